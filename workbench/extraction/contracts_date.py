"""The day on which a contract takes effect or, failing that, was made."""

import re
from collections.abc import Iterator

from workbench.extraction.contracts_parties import opening_of, signature_places
from workbench.extraction.contracts_wording import lower, places, sentence, unwrapped, wording
from workbench.extraction.finding import Finding
from workbench.text.dates import FoundDate, find_dates

FILLER = r"[\s:,\"”“_]*(?:(?:as\s+of|on|of|and|this|the|from|at|in\s+\w+|dem|day)[\s:,_]+){0,4}$"
HEAD = 2500
# What the words around a date say it is, and how far that can be trusted.
CONFIDENCE = {"effective": 0.93, "made": 0.88, "defined": 0.8, "start": 0.7, "signed": 0.6, "letter": 0.62, "head": 0.5}


def find_effective_date(text: str, made: bool = False) -> Finding | None:
    """With `made`, the day of making or signing goes before the day of taking effect."""
    text = unwrapped(text)
    found = list(_candidates(text))
    if not found:
        return None
    order = {**CONFIDENCE, "made": 1.0, "signed": 0.95} if made else CONFIDENCE
    # A contract is concluded by its last signature.
    kind, day = max(found, key=lambda one: (order[one[0]], one[1].value.toordinal() if one[0] == "signed" else 0))
    doubt = "Day and month can be read either way." if day.ambiguous else None
    return Finding(day.value, day.start, day.end, CONFIDENCE[kind], doubt=doubt)


def _candidates(text: str) -> Iterator[tuple[str, FoundDate]]:
    opening = opening_of(text)
    signatures = signature_places(text)
    windows = [(0, HEAD), (max(0, opening - 600), opening + 1500)]
    windows += [(max(0, at - 100), at + 160) for at in places(lower(text), "effective", "commenc", "wirkung", "beginn")]
    windows += [(max(0, at - 400), at + 400) for at in signatures] + [(max(0, len(text) - 800), len(text))]
    for day in _dates_in(text, windows):
        early = day.start < HEAD or opening - 600 < day.start < opening + 1500
        signing = any(abs(day.start - at) < 400 for at in signatures) or (not early and day.start > len(text) - 800)
        if kind := _kind(text, day, early, signing):
            yield kind, day


def _dates_in(text: str, windows: list[tuple[int, int]]) -> list[FoundDate]:
    """The dates in parts of a text. The rest is blanked, not cut, so that one date can settle another."""
    kept, position = [], 0
    for start, end in sorted(windows):
        if end > position:
            end = text.find(" ", end + 20) if end < len(text) - 20 else -1
            end = len(text) if end < 0 else end
            kept += ["\0" * max(0, start - position), text[max(start, position) : end]]
            position = end
    return find_dates("".join(kept))


def _kind(text: str, day: FoundDate, early: bool, signing: bool) -> str | None:
    start, _ = sentence(text, day.start, day.end)
    before = text[max(start, day.start - 70) : day.start].replace("”", "").replace('"', "")
    line = text[text.rfind("\n", 0, day.start) + 1 : day.start]
    own = bool(wording("this_document").search(text, start, day.start))
    other = bool(wording("other_documents").search(text, max(start, day.start - (45 if own else 220)), day.start))
    named = bool(wording("effective_after", before=r"[\s,]*\([^()]{0,40}").match(text, day.end))
    effective = wording("effective_before", after=FILLER).search(before)
    if named or (effective and "date" in effective[0].lower()):
        return "effective" if early and not other else "defined"
    if other:
        return None
    if effective and (own or (early and len(line) < 200 and day.start - start < 200)):
        return "effective" if early else "defined"
    if early and wording("made_before", after=FILLER).search(before):
        return "made"
    if wording("start_before", after=FILLER).search(before) and wording("term_subjects").search(text, start, day.start):
        return "start"
    if signing and not early:
        return "signed" if len(line) < 60 or wording("made_before", after=FILLER).search(before) else None
    if early and not line.strip() and re.compile(r"\s*?(\n|\t|$)").match(text, day.end):
        return "letter"
    return "head" if early and own else None
