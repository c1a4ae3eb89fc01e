"""The day on which a contract takes effect or, failing that, was made."""

import re
from collections.abc import Iterator
from dataclasses import replace

from workbench.extraction.contracts_parties import opening_of
from workbench.extraction.contracts_signatures import signature_places
from workbench.extraction.contracts_wording import lower, phrases, places, sentence, unwrapped, wording
from workbench.extraction.finding import Finding
from workbench.text.dates import FoundDate, find_dates

FILLER = r"[\s:,\"”“_]*(?:(?:as\s+of|on|of|and|this|the|from|at|in\s+\w+|dem|day)[\s:,_]+){0,4}$"
CITED = r"\b(?:the|an?|your|certain|existing)\s+(?:(?!this)[\w&-]+,?\s+){1,9}?"
DATED = r"\W*(?:\([^)]*\)\W*)?(?:dated|effective|entered\s+into)" + FILLER
CITED_IN_GERMAN = re.compile(r"\S +(?![Dd]ieser)\w*(?:[Vv]ertrag|[Vv]ereinbarung)\w* vom $")
DEFINED = re.compile(r"effective date\W+(?:is|means|shall be)\s+$", re.IGNORECASE)
STARTS = re.compile("commenc|begin", re.IGNORECASE)
LINE_END = re.compile(r" *(?:\n|\t|\||$)")
NO_DATE = re.compile(r"[;()]|\b(?:and|shall|und)\b")
SPLIT_ORDINAL = re.compile(r"(?<=\d)([tsnr]) ([htd])\b")
HEAD = 2500
# What the words around a date say it is, and how far that can be trusted.
CONFIDENCE = {
    "effective": 0.93,
    "made": 0.88,
    "defined": 0.8,
    "start": 0.63,
    "signed": 0.65,
    "letter": 0.62,
    "head": 0.5,
}


def find_effective_date(text: str, made: bool = False) -> Finding | None:
    """With `made`, the day of making or signing goes before the day of taking effect."""
    text = unwrapped(text)
    order = {**CONFIDENCE, "made": 1.0, "signed": 0.95, "start": 0.0} if made else CONFIDENCE
    found = list(_candidates(text, whole=False))
    if not any(kind == "made" or (kind == "effective" and not made) for kind, _ in found):
        found = [(kind, day) for kind, day in _candidates(text, whole=True) if order[kind]]
    if not found:
        return None
    # A contract is concluded by its last signature.
    kind, day = max(found, key=lambda one: (order[one[0]], one[1].value.toordinal() if one[0] == "signed" else 0))
    if re.fullmatch(r"[\d/-]+", text[day.start : day.end]):  # only the whole text settles the order of day and month
        day = next((other for other in find_dates(text) if other.start == day.start), day)
    doubt = "Day and month can be read either way." if day.ambiguous else None
    return Finding(day.value, day.start, day.end, CONFIDENCE[kind], doubt=doubt)


def _candidates(text: str, whole: bool) -> Iterator[tuple[str, FoundDate]]:
    """The dates of the opening and, with `whole`, those near a cue or a signature further on."""
    opening = opening_of(text)
    signatures = signature_places(text) if whole else []
    windows = [(0, HEAD), (max(0, opening - 600), opening + 1500)]
    if whole:
        windows += [(max(0, at - 100), at + 300) for at in places(lower(text), *phrases("near_dates"))]
        windows += [(max(0, at - 400), at + 400) for at in signatures] + [(max(0, len(text) - 800), len(text))]
    for day in _dates_in(text, windows):
        early = day.start < HEAD or opening - 600 < day.start < opening + 1500
        signing = any(abs(day.start - at) < 400 for at in signatures) or (not early and day.start > len(text) - 800)
        if kind := _kind(text, day, early, signing):
            yield kind, day


def _dates_in(text: str, windows: list[tuple[int, int]]) -> Iterator[FoundDate]:
    position = 0
    for start, end in sorted(windows):
        if end > position:
            start = max(start, position)
            position = stop.start() if (stop := NO_DATE.search(text, end)) else len(text)
            # Text taken from a PDF often has a space inside a raised "th".
            for day in find_dates(SPLIT_ORDINAL.sub(r"\1\2 ", text[start:position])):
                yield replace(day, start=start + day.start, end=start + day.end)


def _kind(text: str, day: FoundDate, early: bool, signing: bool) -> str | None:
    start, _ = sentence(text, day.start, day.end)
    before = text[max(start, day.start - 70) : day.start].replace("”", "").replace('"', "")
    line = text[text.rfind("\n", 0, day.start) + 1 : day.start].strip()
    own = bool(wording("this_document").search(text, start, day.start))
    other = _of_another(text[start : day.start], own)
    named = bool(wording("effective_after", before=r"[\s,]*\([^()]{0,40}").match(text, day.end))
    effective = wording("effective_before", after=FILLER).search(before)
    if named or (effective and "date" in effective[0].lower()) or DEFINED.search(before):
        return "effective" if early and not other else None if other and not own else "defined"
    if other:
        return None
    if effective and (own or (early and day.start - start < 200)):
        return "effective" if early else "defined"
    made = wording("made_before", after=FILLER).search(before)
    if made and (early or wording("this_document", after=r"\s+is\s+").search(before)):
        return "made"
    if wording("start_before", after=FILLER).search(before) and STARTS.search(text, start, day.start):
        return "start"
    if wording("concluded").search(text, max(start, day.start - 200), day.start) and (own or signing):
        return "signed"
    if signing and not early:
        return "signed" if len(line) < 60 or made else None
    alone = len(line) < 60 and LINE_END.match(text, day.end)
    if early and (alone or (not line and day.start < 200)):
        return "letter"
    return "head" if early and (own or day.start < 300) else None


def _of_another(lead: str, own: bool) -> bool:
    """Whether the words before a date tie it to another document or event."""
    cited = wording("instruments", before=CITED, after=DATED).search(lead[-200:])
    return bool(
        cited or CITED_IN_GERMAN.search(lead) or wording("other_documents").search(lead[-45 if own else -220 :])
    )
