"""What the finders of attendees and founders share: picking the names out of a line, and making a list of them."""

import re
from collections.abc import Iterable, Iterator

from workbench.extraction.cues import key
from workbench.extraction.finding import LIKELY, Finding
from workbench.extraction.names import is_company, name_at
from workbench.extraction.phrases import words
from workbench.extraction.sheet import ITEM, Sheet

LONGEST_LIST = 40


def names_in(sheet: Sheet, start: int, end: int, marks: str = "") -> Iterator[Finding]:
    """The names that open a stretch of text, or follow a form of address, a joining word or one of the `marks`."""
    item = ITEM.match(sheet.text, start, end)
    starts = {item.end() if item else start}
    starts |= {title.start() for title in words("honorifics").finditer(sheet.flat, start, end)}
    if marks:
        leads = (re.compile(marks), words("before_listed_name"))
        starts |= {lead.end() for pattern in leads for lead in pattern.finditer(sheet.flat, start, end)}
    taken = start
    for position in sorted(starts):
        name = name_at(sheet, position, end) if position >= taken else None
        if not name or sheet.says("representative", max(start, position - 24), name.start):
            continue
        if sheet.says("honorifics", position, name.start) or is_company(name) or _could_be_person(sheet, name):
            taken = name.end
            yield name


def _could_be_person(sheet: Sheet, name: Finding) -> bool:
    is_place = any(sheet.says(kind, name.start, name.end) for kind in ("units", "other_streets"))
    is_country = words("jurisdictions").fullmatch(sheet.flat, name.start, name.end)
    has_house_number = re.match(r" \d+[a-z]?,", sheet.flat[name.end : name.end + 7])
    return " " in str(name.value) and not (is_place or is_country or has_house_number)


def as_list(sheet: Sheet, names: Iterable[Finding]) -> list[Finding]:
    """One finding for all the names. Nothing on a page shows that a list is complete, so it waits for review."""
    distinct: dict[str, Finding] = {}
    for name in sorted((_in_full(sheet, name) for name in names), key=lambda name: name.start):
        distinct.setdefault(key(name), name)
    listed = list(distinct.values())
    return [Finding([str(name.value) for name in listed], listed[0].start, listed[-1].end, LIKELY)] if listed else []


def _in_full(sheet: Sheet, name: Finding) -> Finding:
    """The whole name of someone who is called by the surname alone."""
    if " " in str(name.value):
        return name
    titles = words("honorifics").finditer(sheet.flat, 0, name.start)
    earlier = (name_at(sheet, title.start(), name.start) for title in titles)
    return next((one for one in earlier if one and str(one.value).endswith(f" {name.value}")), name)
