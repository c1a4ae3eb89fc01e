"""Finds who attended a meeting: under a label, in a table's column, or in the minutes' prose."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import GUESS, Finding
from workbench.extraction.names import is_company, name_at
from workbench.extraction.people import LONGEST_LIST, as_list, names_in, unexcused
from workbench.extraction.phrases import words
from workbench.extraction.sheet import ITEM, Cell, Sheet

_PREAMBLE = 2500
_MARKS = r"[,;:\t]"


def attendees(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    names = [name for cue in islice(words("present").finditer(sheet.flat), LONGEST_LIST) for name in _at(sheet, cue)]
    return cued + (as_list(sheet, [*names, *_taking_part(sheet)]) or as_list(sheet, _named_first(sheet), GUESS))


def _named_first(sheet: Sheet) -> list[Finding]:
    """Where nothing says who was present: the people named before the business begins, if there are several."""
    business = [words(kind).search(sheet.prose, sheet.rows[0][-1].end) for kind in ("resolved", "approved", "motion")]
    end = min([_PREAMBLE, *(sheet.sentence(cue.start())[0] for cue in business if cue)])
    numbered = (
        start for start, _ in sheet.paragraphs[3:] if re.match(r"1\W+(?:\w+ ){5}", sheet.flat[start : start + 80])
    )
    names = [one for one in unexcused(sheet, 0, min(end, next(numbered, end)), "absent") if not is_company(one)]
    return names if len(names) > 1 and not sheet.says("in_writing", 0, _PREAMBLE) else []


def _at(sheet: Sheet, cue: re.Match[str]) -> Iterable[Finding]:
    cell = sheet.cell_at(cue.start())
    first = sheet.rows[cell.row][0]
    opens = not ITEM.sub("", sheet.flat[cell.start : cue.start()], count=1).strip()
    rest = sheet.text[cue.end() : cell.end].strip()
    if sheet.says("absent", max(cell.start, cue.start() - 6), cue.end()):
        return []
    if words("only_as_label").fullmatch(cue[0]):
        # "Chair" opens the list only as a label near the top; it also stands beside a name and under a signature.
        is_label = opens and not cell.column and sheet.text[cue.end() : cue.end() + 1] in (":", "\t")
        return _listed(sheet, cue.end(), cell) if is_label and cue.start() < _PREAMBLE else []
    if opens and cell.column and not sheet.says("labels", first.start, cell.start):
        return names_in(sheet, first.start, first.end)
    if rest == ":" or (opens and (not rest or rest[0] == ":" or (rest[0].isupper() and len(rest) < 40))):
        return _listed(sheet, cue.end(), cell)
    start, end = sheet.sentence(cue.start())
    after = list(names_in(sheet, cue.end(), _before_absentees(sheet, cue.end(), end + 1), _MARKS))
    return after or (name for name in names_in(sheet, start, cue.start(), _MARKS) if not is_company(name))


def _before_absentees(sheet: Sheet, start: int, end: int) -> int:
    absent = words("absent").search(sheet.flat, start, end)
    return max(start, *(sheet.flat.rfind(mark, start, absent.start()) for mark in ";,\t")) if absent else end


def _taking_part(sheet: Sheet) -> Iterator[Finding]:
    """The people in sentences such as "A took the chair, and B joined by telephone"."""
    for start, end in {sheet.sentence(cue.start()) for cue in words("took_part").finditer(sheet.prose, 0, _PREAMBLE)}:
        names = names_in(sheet, start, _before_absentees(sheet, start, end + 1), rf"{_MARKS}|\n")
        yield from (name for name in names if not is_company(name))


def _listed(sheet: Sheet, start: int, label: Cell) -> Iterator[Finding]:
    """The names after a label and in the lines under it, as far as the next label or heading."""
    heads = sheet.rows[label.row]
    if any(sheet.says("absent", cell.start, cell.end) for cell in heads[1:]) and start >= label.end - 1:
        # The absentees have a column of their own.
        cell = sheet.below(label)
        while cell and cell.row < label.row + LONGEST_LIST and (names := _people(sheet, cell.start, cell.end)):
            yield from names
            cell = sheet.below(cell)
        return
    yield from _people(sheet, start, _before_absentees(sheet, start, sheet.rows[label.row][-1].end))
    for row in sheet.rows[label.row + 1 : label.row + LONGEST_LIST]:
        start, end = row[0].start, row[-1].end
        if _ends_list(sheet, row):
            return
        if sheet.says("absent", start, end):
            continue
        names = _people(sheet, start, end)
        is_column_head = end - start < 60 and all(
            sheet.says("roles", cell.start, cell.end) or sheet.says("labels", cell.start, cell.end) for cell in row
        )
        if not (names or is_column_head or sheet.runs_into(start)):
            return
        yield from names


def _people(sheet: Sheet, start: int, end: int) -> list[Finding]:
    """After a person, a company is whom that person is from."""
    names = list(names_in(sheet, start, end, _MARKS))
    return names[:1] + [name for name in names[1:] if not is_company(name)]


def _ends_list(sheet: Sheet, row: list[Cell]) -> bool:
    start, end = row[0].start, row[-1].end
    line, first = sheet.text[start:end], sheet.text[start : row[0].end]
    above = sheet.text[sheet.rows[row[0].row - 1][0].start : start]
    is_label = re.match(r"[^:]{2,30}:", first) or (len(row) > 1 and first.isupper() and not name_at(sheet, start, end))
    is_heading = line.endswith(":") or (line.isupper() and not above.isupper()) or sheet.says("agenda", start, end)
    is_prose = len(re.findall(r"\b[a-zäöü]{3,}\b", re.sub(r"\(.*?\)", "", line))) > 5
    opens_absentees = words("absent").match(sheet.flat, start)
    return bool(opens_absentees or is_heading or is_prose or (is_label and not sheet.says("roles", start, row[0].end)))
