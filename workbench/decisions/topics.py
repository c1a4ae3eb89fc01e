"""How much a remark is about a change, even if it names no clause and shares no word with it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from workbench.schema.vocabulary import vocabulary
from workbench.search.words import parts, stem, words
from workbench.text.numerals import find_numerals

from .changes import Change
from .cues import LANGUAGES, Cues, cues_in, languages_of, listed
from .drafts import Draft, terms
from .masking.lexicon import is_word, key

CHANGED, HEADING, SENTENCE, CLAUSE = 3.0, 2.5, 1.0, 0.5  # the weight of a shared subject, by where the draft has it
CITED, CITES_ANOTHER = 8.0, -3.0
DIRECTIONS = {"added": 1.2, "removed": 1.2, "restored": 2.0, "raised": 0.5, "lowered": 0.5}
HINT = 0.85  # what an everyday word is worth against the topic's own
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


@cache
def _topics(file: str, languages: tuple[str, ...]) -> Cues:
    return Cues([vocabulary(__package__, file)[language] for language in languages])


def _topics_in(text: str, default: str) -> set[str]:
    """German lawyers borrow English terms, but a German "war" or "Tag" is none."""
    languages = languages_of(text)
    if "de" not in languages or (len(languages) > 1 and default != "de"):
        return set(_topics("topics", ("en",)).count(text))
    borrowed = " ".join(word for word in words(text) if not is_word(key(word), "de"))
    return {*_topics("topics", ("de",)).count(text), *_topics("topics", ("en",)).count(borrowed)}


@cache
def _idioms() -> re.Pattern[str]:
    """Words that are not about what they say: figures of speech, and the number of a cited provision."""
    listing = ",".join(vocabulary(__package__, f"reasons.{language}")["idioms"] for language in LANGUAGES)
    idioms, provisions = "|".join(map(str.strip, listing.split(","))), "|".join(sorted(listed("clause_words")))
    return re.compile(rf"(?i)\b(?:{idioms})\b|(?<!\w)(?:{provisions})\.?\s*\d{{1,2}}\b[\d.]*")


@cache
def _citation() -> re.Pattern[str]:
    names = "|".join(sorted(listed("clause_words") - {"abs", "absatz", "schedule"}, key=len, reverse=True))
    number = r"\d+(?:\.\d+)*"
    # "§ 307 BGB" and "section 2 of the … Act" cite a statute, not the draft.
    statute = r"(?![\d.]*\w?(?: Abs\. \d+| ?\(\w+\))* (?:[A-Z]\w*[A-Z]|of the (?:\w+ ){1,5}Act)\b)"
    return re.compile(
        rf"(?:(?<!\w)(?i:{names})\.?\s*|^\W*(?=\d+\.\d+\b))({number}(?:(?:, | and | und ){number})*){statute}"
    )


def cited(text: str) -> set[str]:
    return {number for found in _citation().finditer(text) for number in re.findall(r"\d+(?:\.\d+)*", found[1])}


def measures(text: str) -> set[tuple[int, str]]:
    """Each figure with its unit, if it has one: "two extra years" gives (24, "month")."""
    found = [(int(re.sub(r"\D", "", figure[0])[:18]), figure.end()) for figure in _FIGURE.finditer(text)]
    found += [(numeral.value, numeral.end) for numeral in find_numerals(text)]
    units, measured = vocabulary(__package__, "topics")["units"], set()
    for value, end in found:
        following = terms(text[end : end + 40])[:2]
        scaled = [(value * sizes[word], unit) for word in following for unit, sizes in units.items() if word in sizes]
        if scaled or value > 1:  # "one" and "ein" alone are mostly no figures
            measured.add(scaled[0] if scaled else (value, ""))
    return measured


def shift(change: Change) -> tuple[int, str] | None:
    """By how much the change moves its one figure."""
    was, now = measures(change.was), measures(change.now)
    if len(was - now) != 1 or len(now - was) != 1:
        return None
    (old, old_unit), (new, unit) = (was - now).pop(), (now - was).pop()
    return (new - old, unit) if unit == old_unit else None


def renumbered(change: Change) -> bool:
    """Whether nothing changes but the number of a provision that the sentence refers to."""
    was, now = (_idioms().sub(" ", text) for text in (change.was, change.now))
    return bool(shift(change)) and terms(was) == terms(now)


@lru_cache(maxsize=20_000)
def subjects(text: str, language: str) -> frozenset[str]:
    """Stems, the parts of compounds, figures, and the topics of the vocabulary."""
    found = {f"#{value} {unit}" for value, unit in measures(text)} | {f"#{said}" for said in cues_in("figures", text)}
    found |= {f"@{topic}" for topic in _topics_in(text, language)}
    for word in words(text):
        if len(word) > 2 and not word.isdigit() and word not in listed("filler") and not find_numerals(word):
            found.update((stem(word, language), *(parts(word) if language == "de" else ())))
    return frozenset(found)


@lru_cache(maxsize=4096)
def _reading(text: str, language: str) -> tuple[dict[str, float], dict[str, int], set[str]]:
    """A remark's subjects with their weights, its cues of speech, and the clauses that it cites."""
    literal = _idioms().sub(" ", text)
    said = dict.fromkeys(sorted(subjects(literal, language)), 1.0)
    for topic, count in _topics("hints", languages_of(text)).count(literal).items():
        said[f"@{topic}"] = said.get(f"@{topic}", 0) + HINT * count**0.5
    return said, cues_in("speech", text), cited(text)


class Subjects:
    """The changes of one round, indexed by what they are about."""

    def __init__(self, changes: Sequence[Change], old: Draft, new: Draft, language: str, restored: set[Change]) -> None:
        self.changes, self.language, self._restored = changes, language, restored
        self._old, self._shifts = old, {change: shift(change) for change in changes}
        sections: dict[object, set[str]] = defaultdict(set)
        for clause in new.clauses:
            sections[clause.section or clause.start] |= subjects(new.text[clause.start : clause.end], language)
        spread = Counter(subject for found in sections.values() for subject in found)
        size = max(len(sections), 8)
        self._index: dict[str, list[tuple[Change, float]]] = defaultdict(list)
        for change in changes:
            for subject, weight in self._weights(change, old if not change.now else new).items():
                rarity = math.log(1 + size / max(1, spread[subject])) / math.log(1 + size)
                self._index[subject].append(
                    (change, weight * rarity * (0.35 if subject in listed("commonplace") else 1))
                )

    def _weights(self, change: Change, draft: Draft) -> dict[str, float]:
        clause, changed = change.clause, f"{change.before} ; {change.after}"
        # The more words a change has, the less each one says about it.
        thinning = min(1.0, max(0.6, 8 / max(1, len(terms(changed)))))
        weights: dict[str, float] = {}
        for text, weight in (
            (draft.text[clause.start : clause.end], CLAUSE),
            (f"{change.was} ; {change.now}", SENTENCE),
            (clause.heading or "", HEADING),
            (changed, CHANGED * thinning),
        ):
            for subject in subjects(text, self.language):
                # A topic of the vocabulary is chosen to tell clauses apart, wherever in the clause it stands.
                weights[subject] = max(
                    weights.get(subject, 0), weight * (1.7 if "@" in subject and weight <= SENTENCE else 1)
                )
        was, now = measures(change.was), measures(change.now)
        for value, unit in measures(changed) - was - now:  # cut off from its unit, "30" is any thirty
            weights[f"#{value} {unit}"] = CHANGED * thinning * (0.45 if value <= 100 else 1)
        for value, unit in was ^ now:
            telling = 1.5 if value > 100 else 1 if unit else 0.6
            weights[f"#{value} {unit}"] = CHANGED * thinning * telling * (1 if (value, unit) in now else 0.7)
        if moved := self._shifts[change]:  # "six more months" for twelve → eighteen
            weights.setdefault(f"#{abs(moved[0])} {moved[1]}", 2.0 if moved[1] or abs(moved[0]) > 100 else 0.5)
        return weights

    def scores(self, text: str) -> dict[Change, float]:
        scores: dict[Change, float] = defaultdict(float)
        said, speech, numbers = _reading(text, self.language)
        for subject, share in said.items():
            for change, weight in self._index.get(subject, ()):
                scores[change] += weight * share
        for change in self.changes if numbers or speech.keys() & DIRECTIONS else ():
            if numbers:
                scores[change] += max(self._citation_score(number, change) for number in numbers)
            by = (self._shifts[change] or (0, ""))[0]
            fits = (not change.before, not change.after, change in self._restored, by > 0, by < 0)
            scores[change] += sum(
                DIRECTIONS[cue] for cue, fit in zip(DIRECTIONS, fits, strict=True) if fit and cue in speech
            )
        return scores

    def _citation_score(self, number: str, change: Change) -> float:
        """A mail may use the numbers of either draft."""
        best = CITES_ANOTHER
        for locus, weight in ((change.locus, 1.0), (self._old.clause_at(change.old[0]).locus, 0.7)):
            own = _FIGURE.search(locus or "")
            if own and all(a == b for a, b in zip(own[0].split("."), number.split("."), strict=False)):
                best = max(best, CITED * weight * (1 if own[0] == number else 0.7))
        return best
