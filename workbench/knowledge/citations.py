"""Finds where a text speaks of another document: "the Lease dated 3 May 2020", "Rechnung Nr. 17", "Schedule 2"."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from workbench.knowledge.cues import cue
from workbench.knowledge.marks import annex_label_pattern, label_key
from workbench.schema.vocabulary import vocabulary
from workbench.text.dates import FoundDate
from workbench.text.names import fold

Verb = Literal["supersedes", "amends", "responds_to"]

_VERBS: tuple[Verb, ...] = ("supersedes", "amends", "responds_to")
_MOST = 200
_REACH = 110  # characters from a noun to its date, which the parties' names may stand between
_WORD = re.compile(r"[^\W\d_]{3,}")
# A full stop after a figure or a short abbreviation ("3. Mai", "Nr. 4") ends no sentence.
_SENTENCE_END = re.compile(r"(?:(?<=[^\W\d]{4})|(?<=\d{4})|(?<=[)\"”]))[.;!?]\s|\n\s*\n")


@dataclass(frozen=True, slots=True)
class Citation:
    start: int
    end: int
    noun: str  # as the vocabulary has it, or the whole compound; empty for a bare annex label
    phrase: str  # the folded words around it, which may hold the cited title
    dated: date | None = None
    number: str | None = None
    label: str | None = None
    verb: Verb | None = None


class Noun(NamedTuple):
    stem: str
    kinds: frozenset[str]  # the document types or groups that it can name
    vague: bool


def citations(text: str, dates: list[FoundDate]) -> list[Citation]:
    """Each distinct citation once; where there are too many, the precise ones."""
    found: dict[tuple[object, ...], Citation] = {}
    for one in (*_by_noun(text, dates), *_by_label(text)):
        found.setdefault((one.noun, one.dated, one.number, one.label, one.verb, is_vague(one) and one.phrase), one)
    return sorted(found.values(), key=lambda one: (not (one.dated or one.number or one.label), is_vague(one)))[:_MOST]


def is_vague(citation: Citation) -> bool:
    noun = noun_of(citation.noun)
    return not noun or noun.vague


@lru_cache(maxsize=65536)
def noun_of(word: str) -> Noun | None:
    for ending in ("", *vocabulary(__package__, "citations")["endings"]):
        stem = word.casefold().removesuffix(ending)
        if not stem.endswith(_endings()):
            continue
        found = [
            (noun, kind) for noun, kind in _nouns() if (stem.endswith(noun[1:]) if noun[0] == "*" else stem == noun)
        ]
        if found:
            kinds = frozenset(kind for _, kind in found)
            return Noun(stem, kinds - {"contract"} or kinds, all(noun.lstrip("*") in _vague() for noun, _ in found))
    return None


def _by_noun(text: str, dates: list[FoundDate]) -> Iterator[Citation]:
    known = {word: found for word in set(_WORD.findall(text)) if (found := noun_of(word))}
    nouns = [match for match in _WORD.finditer(text) if match[0] in known]
    starts = [found.start for found in dates]
    plain: set[tuple[str, str]] = set()
    for position, match in enumerate(nouns):
        start, end = match.span()
        before = text[max(0, start - 50) : start].split()[-4:]
        if before and cue("relations", "this").fullmatch(before[-1]):
            continue
        theirs = any(map(cue("relations", "yours").fullmatch, before[-2:]))
        # A date belongs to the nearest noun before it.
        limit = min(end + _REACH, nouns[position + 1].start() if position + 1 < len(nouns) else len(text))
        following = dates[at] if (at := bisect_left(starts, end)) < len(dates) and starts[at] <= limit else None
        if following and _SENTENCE_END.search(text, end, following.start):
            following = None
        number = _number().match(text, end)
        noun, phrase = known[match[0]].stem, fold(" ".join([*before, known[match[0]].stem]))
        if following or number:
            end = following.end if following else number.end() if number else end
        elif known[match[0]].vague and ((noun, phrase) in plain or len(plain) > _MOST):
            continue
        plain.add((noun, phrase))
        label = annex_label_pattern().search(text, end, end + 45) if following or number else None
        yield Citation(
            start,
            end,
            noun,
            phrase,
            following.value if following else None,
            number["number"] if number else None,
            label_key(label) if label and not _SENTENCE_END.search(text, end, label.start()) else None,
            _verb(text, start, end) or ("responds_to" if following and theirs else None),
        )


def _by_label(text: str) -> Iterator[Citation]:
    for match in annex_label_pattern().finditer(text):
        around = text[max(0, match.start() - 60) : match.end() + 60]
        yield Citation(*match.span(), "", fold(around), label=label_key(match))


def _verb(text: str, start: int, end: int) -> Verb | None:
    before = _SENTENCE_END.split(text[max(0, start - 160) : start])[-1]
    after = _SENTENCE_END.split(text[end : end + 120])[0]
    # Only the part of the sentence around the citation can deny the verb.
    if cue("relations", "denied").search(f"{before[-60:]} {after.split(',')[0]}"):
        return None
    return next((verb for verb in _VERBS if cue("relations", verb).search(f"{before} {after}")), None)


@cache
def _nouns() -> list[tuple[str, str]]:
    return [(noun, kind) for kind, nouns in vocabulary(__package__, "citations")["nouns"].items() for noun in nouns]


@cache
def _endings() -> tuple[str, ...]:
    return tuple({noun.lstrip("*") for noun, _ in _nouns()})


@cache
def _vague() -> frozenset[str]:
    return frozenset(vocabulary(__package__, "citations")["vague"])


@cache
def _number() -> re.Pattern[str]:
    word = cue("relations", "number").pattern
    return re.compile(rf"\s+(?:{word}\.?|#)\s*(?P<number>[a-z]{{0,4}}-?\d[\w/-]*)", re.IGNORECASE)
