"""What the finders of attendees and founders share: picking the names out of a line, and making a list of them."""

import re
from collections.abc import Iterable, Iterator

from workbench.extraction.cues import key
from workbench.extraction.finding import LIKELY, Finding
from workbench.extraction.names import is_company, name_at
from workbench.extraction.phrases import words
from workbench.extraction.sheet import ITEM, Sheet, within
from workbench.text.names import find_names

LONGEST_LIST = 40
_JOINER = re.compile(r"(?: \([^()]{3,30}\))?(?:,? (?:and|und)|,) ")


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
    is_sum = within(sheet.amounts, name.start, name.end)
    is_office = words("offices").fullmatch(sheet.flat[name.start : name.end].split()[-1])
    return " " in str(name.value) and not (is_office or is_sum or is_place or is_country or has_house_number)


def as_list(sheet: Sheet, names: Iterable[Finding], confidence: float = LIKELY) -> list[Finding]:
    """One finding for all the names. Nothing on a page shows that a list is complete, so it waits for review."""
    distinct: dict[str, Finding] = {}
    for name in sorted((_in_full(sheet, name) for name in names), key=lambda name: name.start):
        distinct.setdefault(key(name), name)
    listed = list(distinct.values())
    return (
        [Finding([str(name.value) for name in listed], listed[0].start, listed[-1].end, confidence)] if listed else []
    )


def _in_full(sheet: Sheet, name: Finding) -> Finding:
    """The whole name of someone who is called by the surname alone."""
    if " " in str(name.value):
        return name
    titles = words("honorifics").finditer(sheet.flat, 0, name.start)
    earlier = (name_at(sheet, title.start(), name.start) for title in titles)
    return next((one for one in earlier if one and str(one.value).endswith(f" {name.value}")), name)


def _beside(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    name = name_at(sheet, start, end)
    while name and (joiner := _JOINER.match(sheet.flat, name.end, end)) and (name := name_at(sheet, joiner.end(), end)):
        yield name


def unexcused(sheet: Sheet, start: int, end: int, excuse: str) -> list[Finding]:
    """Everyone named in a stretch, but for those whose clause, or whose heading, has a word listed under `excuse`."""
    starts = {start + one.start for one in find_names(sheet.text[start:end]) if not one.institution}
    starts |= {title.start() for title in words("honorifics").finditer(sheet.flat, start, end)}
    # A name that no list of given names knows gives itself away by standing in a list or column with one that is.
    for known in sorted(starts)[:LONGEST_LIST]:
        cell = sheet.cell_at(known)
        starts |= {one.start for one in _beside(sheet, known, min(end, cell.end))}
        if len(row := sheet.rows[cell.row]) > 1 and known - cell.start < 8:
            for other in sheet.rows[max(0, cell.row - 3) : cell.row + 4]:
                if len(other) == len(row) and sheet.text[other[1].start].isdigit() and start <= other[0].start < end:
                    starts.add(other[cell.column].start)
    names: list[Finding] = []
    for position in sorted(starts)[: 3 * LONGEST_LIST]:
        name = name_at(sheet, position, end) if not names or position >= names[-1].end else None
        if not name or not (is_company(name) or _could_be_person(sheet, name)):
            continue
        first, last = sheet.sentence(name.start)
        first = max(first, sheet.flat.rfind(";", first, name.start))
        # What follows a name is about it only as far as the next mark.
        after = re.compile(r"[,;\t]|\Z").search(sheet.flat, name.end + 2, max(last, name.end + 2))
        above = sheet.rows[max(0, sheet.cell_at(name.start).row - 1)]
        heading = (above[0].start, above[-1].end) if above[-1].end - above[0].start < 30 else (0, 0)
        places = ((first, name.start), (name.end, after.start() if after else last), heading)
        if not any(sheet.says(excuse, *span) for span in places):
            names.append(name)
    return names
