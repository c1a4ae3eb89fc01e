"""Reads a query: its terms in both languages, the phrases that must match exactly, and where it names a document."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from workbench.errors import InvalidInput
from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.search.lexicon import Meaning, Phrase, lexicon, phrase
from workbench.search.terms import Weights, number_pairs
from workbench.search.words import LANGUAGES, listed, located_words, parts, silent, stem, words

LONGEST_QUERY = 4000
# What each kind of term counts for, where a plain word of the query counts 1.
REQUEST, PHRASE, PART, PAIR, CONCEPT = 0.2, 0.3, 0.5, 0.5, 0.5
TRANSLATION = 0.9
ALIEN = 0.3  # a word in lower case is hardly a name, so in the other language it is likely a false friend
SYNONYM = 0.65  # a word of the lexicon gives this share of its weight to its meaning

_QUOTED = re.compile(r"[\"“„«»]([^\"“”„«»]+)[\"”“«»]")
# Numbers with the short codes around them: "7 O 123/24", "HRB 12345", "§ 9 Abs. 2 BGB", "INV-24-017".
_CODE = r"(?:§+|[A-Z]{1,5}\b|[A-Z][A-Za-z]{0,3}[A-Z]\b|[A-Z][a-z]{1,2}\.|(?<=\d )[A-Z][a-z]{1,2}(?= \d))"
_NUMBER = r"[^\s,;()\d]{0,20}\d[^\s,;()]*"
_REFERENCE = re.compile(rf"(?<!\w)(?:{_CODE} ?){{0,2}}{_NUMBER}(?: (?:{_CODE}|{_NUMBER}))*")


@dataclass(frozen=True)
class _Known:
    """A phrase of the lexicon among the query's words."""

    positions: range
    stems: Phrase
    meanings: list[Meaning]


class Reading:
    """The query as it is put to the passages of one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.terms: Weights = defaultdict(float)
        self.wording: Weights = defaultdict(float)  # in which the topics asked for are usually drafted
        self.against: Weights = defaultdict(float)
        self.meanings: list[Meaning] = []
        self.translation = ""

    @property
    def drafted(self) -> str:
        return " ".join(each for meaning in self.meanings for each in meaning.wording.get(self.language, []))

    @property
    def wants_definition(self) -> bool:
        return any("definition" in meaning.names["en"] for meaning in self.meanings)

    def want(self, meanings: list[Meaning], weight: float, certainty: float = 1.0) -> None:
        for meaning in meanings:
            rivals = sum(other.scheme == meaning.scheme for other in meanings)
            share = weight / rivals * (CONCEPT if meaning.scheme else 1)
            self.terms[meaning.term] = max(self.terms[meaning.term], share)
            if meaning not in self.meanings:
                self.meanings.append(meaning)
                self.spread(self.wording, meaning.wording, certainty)
                self.spread(self.against, meaning.against)

    def spread(self, terms: Weights, wording: dict[str, list[str]], weight: float = 1.0) -> None:
        for each in wording.get(self.language, []):
            terms[" ".join(phrase(each, self.language))] += weight * len(wording[self.language]) ** -0.5


class Query:
    def __init__(self, text: str, ontology: Ontology, *, literal: bool = True) -> None:
        """Without `literal`, as for a clause that serves as an example, quotes and numbers are plain words."""
        if len(text) > LONGEST_QUERY:
            raise InvalidInput(f"The query has {len(text):,} characters. Shorten it to {LONGEST_QUERY:,}.")
        text = text.encode(errors="replace").decode()  # half a surrogate pair, which JSON allows, stops a tokenizer
        self.text, self.ontology = text, ontology
        self.words = words(text)
        self.language = max(LANGUAGES, key=self._words_of)
        quoted = (words(match[1]) for match in _QUOTED.finditer(text))
        self.quoted = [" ".join(each) for each in quoted if each and literal]
        self.references = list(_references(text)) if literal else []
        self.salience: dict[str, float] = {}  # of its telling words; to be set before `readings` is first used
        self._kept = [word for word in self.words if word not in listed("joiners", self.language)]

    @cached_property
    def readings(self) -> dict[str, Reading]:
        return {language: self._reading(language) for language in LANGUAGES}

    @property
    def telling(self) -> list[str]:
        return sorted(set(self._kept) - silent(self.language) - listed("request"))

    @property
    def names_topic(self) -> bool:
        return any(meaning.wording for known in self._known for meaning in known.meanings)

    def imply(self, topic: Meaning, certainty: float) -> None:
        """Also look for a topic that the query describes without naming it."""
        for reading in self.readings.values():
            reading.want([topic], certainty * SYNONYM, certainty)

    def names(self) -> dict[str, bool]:
        """The words that may be names, as the lexicon does not know them, and whether each is capitalized."""
        legal = {self._kept[position] for known in self._known if known.meanings for position in known.positions}
        cited = {word for reference in self.references for word in reference.split()}
        ordinary = legal | cited | silent() | listed("request") | listed("naming") | listed("documents")
        return {
            word: self.text[start].isupper()
            for word, start, _ in located_words(self.text)
            if word not in ordinary and len(word) > 1 and not word.isdigit()
        }

    def pointer(self) -> "tuple[Query, Query] | None":
        """The two halves of "In the Acme lease: who repairs the roof?", if the query has that shape."""
        halves = re.split(r"[;:]\s", self.text, maxsplit=1)
        if len(halves) == 2 and words(halves[1]):
            document = Query(halves[0], self.ontology)
            typed = any(meaning.scheme == "doc_types" for known in document._known for meaning in known.meanings)
            if typed or listed("documents").intersection(document.words):
                return document, Query(halves[1], self.ontology)
        return None

    def without(self, names: set[str]) -> "Query":
        text = self.text
        for word, start, end in located_words(self.text):
            if word in names:
                text = text[:start] + " " * (end - start) + text[end:]
        return Query(" ".join(text.split()), self.ontology)

    def _words_of(self, language: str) -> int:
        known = lexicon(language, self.ontology).meanings
        return sum(
            bool(word in silent(language) or known.get((stem(word, language),)) or (language == "de" and parts(word)))
            for word in self.words
        )

    @cached_property
    def _known(self) -> list[_Known]:
        """Shorter phrases first."""
        known = lexicon(self.language, self.ontology)
        found = sorted(known.find([stem(word, self.language) for word in self._kept]), key=lambda each: len(each[1]))
        return [_Known(range(start, start + len(stems)), stems, known.meanings[stems]) for start, stems in found]

    def _negation(self, position: int) -> int:
        """How many of the words before this position say that what follows should be absent."""
        stems = tuple(stem(word, self.language) for word in self._kept[:position])
        phrases = (
            phrase(each, self.language)
            for each in vocabulary(__package__, "words")[self.language]["lacking"].split(",")
        )
        return next((len(each) for each in phrases if stems[-len(each) :] == each), 0)

    def _weight(self, word: str) -> float:
        return (
            0 if word in silent(self.language) else REQUEST if word in listed("request") else self.salience.get(word, 1)
        )

    def _reading(self, language: str) -> Reading:
        reading, native = Reading(language), language == self.language
        weights = [self._weight(word) for word in self._kept]
        for known in self._known:
            if any(each.wording for each in known.meanings) and (negation := self._negation(known.positions.start)):
                weights[known.positions.start - negation : known.positions.stop] = [0] * (negation + len(known.stems))
                for meaning in known.meanings:
                    reading.spread(reading.against, meaning.wording)

        gloss = [word if weight else "" for word, weight in zip(self._kept, weights, strict=True)]
        lower = {word for word, start, _ in located_words(self.text) if self.text[start].islower()}
        explained: set[int] = set()
        for known in self._known:
            weight = max(weights[position] for position in known.positions)
            if len(known.stems) > 1 and set(self._kept[known.positions.start : known.positions.stop]) <= silent():
                weight = 1  # "as is"
            if native and weight and len(known.stems) > 1:
                reading.terms[" ".join(known.stems)] += PHRASE
            if known.meanings and weight:
                reading.want(known.meanings, weight * (SYNONYM if native else TRANSLATION))
                explained.update(known.positions)
                for position in known.positions:
                    gloss[position] = _name(known.meanings, language) if position == known.positions.start else ""

        for position, (word, weight) in enumerate(zip(self._kept, weights, strict=True)):
            weight *= 1 - SYNONYM * (position in explained)
            reading.terms[stem(word, language)] += weight * (1 if native or word not in lower else ALIEN)
            for part in parts(word) if self.language == "de" and weight else ():
                meanings = lexicon("de", self.ontology).meanings.get((part,), [])
                if native:
                    reading.terms[part] += PART * weight
                    reading.want(meanings, PART * SYNONYM * weight)
                elif meanings:
                    reading.want(meanings, TRANSLATION * weight)
                    gloss[position] = f"{gloss[position].removeprefix(word)} {_name(meanings, language)}"
        for pair in number_pairs(self.words):
            reading.terms[pair] += PAIR
        reading.translation = " ".join(" ".join(gloss).split())
        return reading


def _name(meanings: list[Meaning], language: str) -> str:
    return next((name for meaning in meanings for name in meaning.names[language]), "")


def _references(text: str) -> Iterator[str]:
    for match in _REFERENCE.finditer(text):
        found = words(match[0])
        # A number alone is a reference only if it is too long for a year or a count.
        if len(found) > 1 or len("".join(found)) > 4:
            yield " ".join(found)
