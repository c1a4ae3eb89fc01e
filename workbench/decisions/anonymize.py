"""Replaces whatever identifies a client in English or German text, and keeps what makes the lesson useful."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace

from workbench.decisions.masking import figures, lexicon, wording
from workbench.decisions.masking.known import TOKEN, Kind, Known, KnownNames, is_generic
from workbench.decisions.masking.lexicon import Language
from workbench.decisions.masking.marks import Mark, visible
from workbench.decisions.masking.names import Reading
from workbench.errors import InvalidInput

__all__ = ["Anonymized", "Known", "KnownNames", "anonymize", "names_in"]

_LINE = re.compile(r"[^\n]*\n*")
_LEARNED: dict[str, Kind] = {"person": "person", "organisation": "organisation", "project": "project"}


@dataclass(frozen=True)
class Anonymized:
    """Holds no original words: the spans mean something only to someone who has the input."""

    text: str
    spans: list[tuple[int, int]]  # (start, end) in the input, in order
    kinds: list[str]  # of each span: "person", "amount", "date" and so on


def anonymize(text: str, known: Iterable[str | Known] | KnownNames = (), *, language: str | None = None) -> Anonymized:
    """The text with parties as their roles, and other names, dates, amounts and references in general words.

    For many texts of one matter, pass one `KnownNames`. `language` settles lines that show none of their own.

    >>> anonymize("Acme's cap of £2m lasts 12 months.", [Known("Acme Ltd", role="Seller")]).text
    "The seller's cap of an amount lasts 12 months."
    """
    if not isinstance(text, str):
        raise InvalidInput(f"anonymize takes text, not {type(text).__name__}. Read a file with workbench.read first.")
    plain, offsets = visible(text)
    languages = _languages(plain, language)
    marks = _marks(plain, KnownNames.of(known or ()), languages)
    ends = [end for end, _ in languages]
    rewritten = wording.rewrite(plain, [(mark, languages[bisect_right(ends, mark.start)][1]) for mark in marks])
    return Anonymized(rewritten, [(offsets[m.start], offsets[m.end]) for m in marks], [m.kind for m in marks])


def names_in(texts: Iterable[str]) -> list[Known]:
    """The people, companies and code names that a matter's texts introduce with a title, a legal form or "Project".

    Given as `known`, they are then found where nothing marks them as names: "Falke" after "Projekt Falke".
    """
    found: dict[Known, None] = {}
    for text in texts:
        plain = visible(text)[0]
        for mark in _marks(plain, KnownNames(), _languages(plain, None)):
            name = " ".join(plain[mark.start : mark.end - mark.genitive].split())
            words = [lexicon.key(word) for word in TOKEN.findall(name)]
            if mark.kind in _LEARNED and len(words) > 1 and not all(len(w) < 2 or is_generic(w) for w in words):
                found[Known(name, _LEARNED[mark.kind])] = None
    return list(found)


def _languages(text: str, given: str | None) -> list[tuple[int, Language]]:
    """Where each line ends, and its language: mail and bilingual contracts change it from line to line."""
    default: Language = "de" if given == "de" else "en" if given == "en" else lexicon.language_of(text)
    return [(line.end(), lexicon.language_of(line[0], default)) for line in _LINE.finditer(text) if line[0]]


def _marks(text: str, known: KnownNames, languages: list[tuple[int, Language]]) -> list[Mark]:
    keep = figures.kept(text)
    shaped, told = figures.mark_figures(text, keep), known.mark(text, keep)
    taken = bytearray(keep)
    for mark in shaped:
        taken[mark.start : mark.end] = b"\1" * (mark.end - mark.start)
    named = Reading(text, languages, taken).marks(told)
    groups: list[list[Mark]] = []
    reach = -1
    for mark in sorted([*shaped, *told, *named], key=lambda mark: mark.start):
        if mark.start >= reach:
            groups.append([])
        groups[-1].append(mark)
        reach = max(reach, mark.end)
    known_marks = set(told)
    return [_merged(text, group, known_marks) for group in groups]


def _merged(text: str, group: list[Mark], told: set[Mark]) -> Mark:
    """One mark for those that overlap. It has a known role only if the known name is all of it but for titles."""
    start, end = group[0].start, max(mark.end for mark in group)
    widest = max(group, key=lambda mark: mark.end - mark.start)
    known = max((mark for mark in group if mark in told), key=lambda mark: mark.end - mark.start, default=None)
    if known and widest.kind in wording.NAMES:
        rest = TOKEN.findall(f"{text[start : known.start]} {text[known.end : end]}")
        agrees = widest.kind == known.kind and all(len(word) == 1 or is_generic(lexicon.key(word)) for word in rest)
        if agrees or not rest:
            widest = replace(known, kind=widest.kind) if known.kind == "name" else known
    return replace(widest, start=start, end=end)
