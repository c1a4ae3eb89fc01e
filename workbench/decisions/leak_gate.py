"""Decides whether a text may be shown firm-wide: anonymized text, a model's prose or a curator's edit.

The anonymizer looks for what must go. The gate works the other way round: each word and figure has to be accounted
for, and what is not is a finding. The two share word lists, but no rule.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.known import Known, KnownNames, is_generic, is_ordinary
from workbench.decisions.masking.lexicon import LANGUAGES, Language, cues, key
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import find_names
from workbench.text.numerals import from_words

MAX_LENGTH = 200_000
_TOKEN = re.compile(r"\d+(?:[.,:/'’-]\d+)*|[^\W\d_]+(?:&[A-Z]\b)?|[§%€£$¥₹@]")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?!\s+[A-ZÄÖÜ]))+")
_SMALL = re.compile(r"\d{1,2}(?:[.:/-]\d{1,2}){0,3}|\d,\d")
_LIKE_A_DATE = re.compile(r"\d\d\.\d\d\.\d\d|\d+/\d+/\d+|0\d\.\d+|\d+\.0\d")
_STATUTE = re.compile(r"[A-ZÄÖÜ]\w*[a-zäöü]\w*[GOVB]|[IVX]+")
_GENERALIZED = re.compile(r"an(?:other)? amount|a number of|etliche\w*|ein\w* (?:ander\w+ )?(?:Betrag|Anzahl)\w*", re.I)


@dataclass(frozen=True)
class Finding:
    kind: str  # known_name, name, unknown_word, figure, contact, hidden_text, party_fact or unchecked
    start: int
    end: int
    text: str  # the words themselves: show a finding only to those who may read the evidence
    message: str


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]

    @property
    def passed(self) -> bool:
        return not self.findings

    @property
    def leaks(self) -> tuple[Finding, ...]:
        """The findings that may be an identifier. The others describe a party, which a person has to weigh."""
        return tuple(finding for finding in self.findings if finding.kind != "party_fact")

    def __bool__(self) -> bool:
        return self.passed


def check(text: str, known: Iterable[str | Known] | KnownNames = ()) -> Verdict:
    """Everything in the text that could identify a client. It never raises: a text that it cannot check fails.

    >>> [finding.text for finding in check("The seller wants 12 months, and so does Zorvath.").findings]
    ['Zorvath']
    """
    try:
        if len(text) > MAX_LENGTH:
            return _unchecked(f"it is longer than {MAX_LENGTH:,} characters")
        tokens = list(_TOKEN.finditer(text))
        found = [
            *_known(text, tokens, _secrets(KnownNames.of(known))),
            *_hidden(text),
            *_figures(text, tokens),
            *_words(text, tokens),
            *(
                _finding(text, "name", name.start, name.end, "reads like a name")
                for name in find_names(text)
                if _telling(name.text)
            ),
            *_party_facts(text),
        ]
    except Exception as error:  # whatever went wrong, the text is not cleared
        return _unchecked(f"the check failed with {type(error).__name__}")
    first_at = {(finding.start, finding.kind == "party_fact"): finding for finding in reversed(found)}
    return Verdict(tuple(first_at[place] for place in sorted(first_at)))


def _unchecked(cause: str) -> Verdict:
    return Verdict((Finding("unchecked", 0, 0, "", f"The text could not be checked: {cause}."),))


def _finding(text: str, kind: str, start: int, end: int, what: str) -> Finding:
    return Finding(kind, start, end, text[start:end], f"“{text[start:end]}” {what}.")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(vocabulary(__package__, "leak_gate")[name].lower().split())


def _telling(name: str) -> bool:
    return not all(is_generic(key(word)) or key(word) in lexicon.wordlist("english_common") for word in name.split())


@dataclass(frozen=True)
class _Secrets:
    wholes: frozenset[str]  # each name with nothing between its letters, so that no spacing hides it
    words: frozenset[str]
    coined: tuple[str, ...]  # words of no dictionary, looked for inside other words and misspelt
    initials: frozenset[str]
    longest: int


@lru_cache(maxsize=16)
def _secrets(known: KnownNames) -> _Secrets:
    wholes, words, initials = set[str](), set[str](), set[str]()
    for entry in known.entries:
        for name in (entry.name, *entry.aliases):
            wholes.add(key(name))
            parts = [key(part) for part in re.findall(r"[^\W\d_]{2,}", name)]
            telling = [part for part in parts if not is_generic(part)]
            if "@" not in name and entry.kind != "reference":
                words.update(telling[:1], (w for w in telling if lexicon.is_listed_name(w) or not is_ordinary(w)))
                letters = "".join(part[0] for part in telling)
                if len(letters) > 1 and (entry.kind == "person" or not lexicon.is_abbreviation(letters)):
                    initials.add(letters)
    coined = tuple(word for word in words if len(word) > 4 and not is_ordinary(word))
    return _Secrets(
        frozenset(wholes - {""}), frozenset(words), coined, frozenset(initials), max(map(len, wholes), default=0)
    )


def _known(text: str, tokens: list[re.Match[str]], secrets: _Secrets) -> Iterator[Finding]:
    keys = [key(token[0]) for token in tokens]
    for at, (token, word) in enumerate(zip(tokens, keys, strict=True)):
        coined = not is_ordinary(word)
        spelt = word in secrets.words or word.removesuffix("s") in secrets.words
        if (
            (spelt and (coined or token[0][0].isupper()))
            or (token[0].isupper() and word in secrets.initials)
            or (
                len(word) > 7
                and word not in lexicon.wordlist("english")
                and any(one in word for one in secrets.coined)
                and not lexicon.is_simple_word(word, "de")
            )
            or (
                coined
                and len(word) > 4
                and process.extractOne(word, secrets.coined, scorer=OSA.distance, score_cutoff=1)
            )
        ):
            yield _finding(text, "known_name", *token.span(), "is, or is close to, a name in this matter")
        run = ""
        for last in range(at, min(at + secrets.longest, len(keys)) if word else at):
            run += keys[last]
            if len(run) > secrets.longest:
                break
            if run in secrets.wholes and (
                len(run) > 11
                or (not is_ordinary(run) and last > at + 1)
                or not text[token.start() : tokens[last].end()].islower()
            ):
                yield _finding(
                    text, "known_name", token.start(), tokens[last].end(), "is a name or reference of this matter"
                )


def _hidden(text: str) -> Iterator[Finding]:
    for char in set(text):
        unseen = unicodedata.category(char) in ("Cf", "Mn", "Co", "Cc") and not char.isspace()
        if unseen or (char.isalpha() and not unicodedata.name(char, "").startswith("LATIN")):
            at = text.index(char)
            yield Finding(
                "hidden_text", at, at + 1, char, f"The character U+{ord(char):04X} is invisible or of another script."
            )


def _figures(text: str, tokens: list[re.Match[str]]) -> Iterator[Finding]:
    words = ["", *(token[0].lower() for token in tokens), ""]
    for at, token in enumerate(tokens, 1):
        before, word, after = words[at - 1 : at + 2]
        cited = (
            any(
                near[0] in vocabulary(__package__, "leak_gate")["citations"].split()
                for near in tokens[max(0, at - 11) : at + 1]
            )
            if word[0].isdigit() or word in _listed("months")
            else False
        )
        if word == "@" or (word in ("www", "http", "https")):
            yield _finding(text, "contact", *token.span(), "belongs to a mail or web address")
        elif word[0].isdigit() or (from_words(word) and not word.startswith("ein") and after in _listed("money")):
            if before in _listed("money") or after in _listed("money"):
                yield _finding(text, "figure", *token.span(), "is an amount")
            elif not (cited or _is_harmless(before, word, after, words[max(0, at - 6) : at])):
                yield _finding(text, "figure", *token.span(), "is no period, percentage or provision")
        elif any(large in word for large in _listed("large_numbers")) and not word.endswith(
            ("sands", "sende", "senden")
        ):
            yield _finding(text, "figure", *token.span(), "is a large number in words")
        elif (
            token[0][0].isupper()
            and not cited
            and (
                word in _listed("months")
                or (word == "may" and (before in ("in", "of", "by", "until") or before.isdigit() or after.isdigit()))
            )
        ):
            yield _finding(text, "figure", *token.span(), "is part of a date")


def _is_harmless(before: str, figure: str, after: str, earlier: list[str]) -> bool:
    if before in _listed("before_figure") or ("§" in earlier and len(figure) < 5):
        return not re.search(r"[.,]\d{3}", figure)
    if after in _listed("after_figure") and re.fullmatch(r"\d{1,3}(?:[.,-]\d{1,2})?", figure):
        return True
    return bool(_SMALL.fullmatch(figure)) and not _LIKE_A_DATE.fullmatch(figure)


def _words(text: str, tokens: list[re.Match[str]]) -> Iterator[Finding]:
    language = lexicon.language_of(text)
    for at, token in enumerate(tokens):
        written, word = token[0], key(token[0])
        if not written[0].isalpha() or len(written) < 2 or _STATUTE.fullmatch(written):
            continue
        earlier = [key(one[0]) for one in tokens[max(0, at - 4) : at]]
        if (
            lexicon.is_abbreviation(word)
            or lexicon.is_abbreviation(word.removesuffix("s"))
            or (written.isupper() and "" in earlier and "§" in text[max(0, token.start() - 30) : token.start()])
        ):
            continue
        if written.islower():
            if len(word) > 3 and not is_ordinary(word):
                yield _finding(text, "unknown_word", *token.span(), "is in no dictionary")
        elif earlier and earlier[-1] in ("mr", "mrs", "ms", "dr", "herr", "herrn", "frau"):
            yield _finding(text, "name", *token.span(), "follows a title")
        elif (
            written.isupper()
            and len(word) < 4
            and not any(lexicon.is_grammar(word, one) or lexicon.is_term(word, one) for one in LANGUAGES)
        ):
            yield _finding(text, "name", *token.span(), "may be someone's initials")
        elif is_generic(word):
            continue
        elif not (lexicon.is_word(word, language) or word in lexicon.wordlist("english_common")):
            yield _finding(text, "unknown_word", *token.span(), "is in no dictionary, so it may be a name")
        elif _may_be_a_name(word, earlier, language, text[max(0, token.start() - 8) : token.start()]):
            yield _finding(text, "name", *token.span(), "may be a name here")


def _may_be_a_name(word: str, earlier: list[str], language: Language, lead: str) -> bool:
    if earlier and earlier[-1] in cues(language).code_name_cues:
        return True
    opens = not lead.strip() or bool(re.search(r"(?:[.!?:\n\d)]\s*|[“„\"(])$", lead))
    common = word in lexicon.wordlist("english_common" if language == "en" else "german")
    if lexicon.is_listed_name(word):
        nearest = next((one for one in reversed(earlier[-2:]) if lexicon.is_grammar(one, language)), "")
        governed = nearest in cues(language).determiners
        return not (opens and common) and not (governed and (common or language == "de"))
    return language == "en" and not opens and not common and not word.endswith("s")


@cache
def _any_word(words: str) -> re.Pattern[str]:
    """A pattern for one of a rule's lists."""
    party = vocabulary(__package__, "leak_gate")["party"]
    if words == "#":
        return re.compile(
            rf"\b\d+\b(?!\s?%|\.\d)|{_GENERALIZED.pattern}|\b(?:hundred|dozen|\w+ty|\w+zig|\w*hundert)\b(?<!party)(?<!ity)(?<!anty)(?<!alty)(?<!erty)",
            re.I,
        )
    stems = "|".join(re.escape(word).replace(r"\*", r"\w{0,30}") for word in (party if "@" in words else words).split())
    return re.compile(rf"\b(?:{stems})" + (r"['’]s\b" if words == "@'s" else r"\b"), re.I)


def _party_facts(text: str) -> Iterator[Finding]:
    for sentence in _SENTENCE.finditer(text):
        for topic, rules in vocabulary(__package__, "leak_gate")["facts"].items():
            if any(all(_any_word(words).search(sentence[0]) for words in rule) for rule in rules):
                yield Finding(
                    "party_fact", *sentence.span(), sentence[0], f"This sentence describes a party: its {topic}."
                )
                break
