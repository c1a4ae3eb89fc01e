"""Finders for lists of people: who attended a meeting, and who founded a company."""

import re
from collections.abc import Iterable, Iterator

from workbench.extraction.cues import key
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import Finding
from workbench.extraction.phrases import words
from workbench.extraction.proper import looks_like_address, name_at
from workbench.extraction.sheet import ITEM, Cell, Sheet
from workbench.text.names import legal_form

_LONGEST_LIST = 40
# Nothing on the page confirms that a list is complete, so one is promoted only on a second source.
_LIST = 0.8


def _in_full(sheet: Sheet, name: Finding) -> Finding:
    """The whole name of someone who is called by the surname alone."""
    if " " in str(name.value):
        return name
    titled = (name_at(sheet, title.start(), name.start) for title in words("honorifics").finditer(sheet.flat, 0, name.start))
    return next((one for one in titled if one and str(one.value).endswith(f" {name.value}")), name)


def _as_list(sheet: Sheet, names: Iterable[Finding]) -> list[Finding]:
    names = [_in_full(sheet, name) for name in names]
    distinct = list({key(name): name for name in reversed(list(names))}.values())
    distinct.sort(key=lambda name: name.start)
    if not distinct:
        return []
    return [Finding([str(name.value) for name in distinct], distinct[0].start, distinct[-1].end, _LIST)]


def _names_in(sheet: Sheet, start: int, end: int, after: str) -> Iterator[Finding]:
    """The names that open a stretch of text, or follow a form of address or one of the marks in `after`."""
    item = ITEM.match(sheet.text, start, end)
    starts = {item.end() if item else start}
    starts |= {mark.end() for mark in re.compile(after).finditer(sheet.flat, start, end)}
    starts |= {title.start() for title in words("honorifics").finditer(sheet.flat, start, end)}
    taken = start
    for position in sorted(starts):
        name = name_at(sheet, position, end) if position >= taken else None
        if not name or words("representative").search(sheet.flat, max(start, position - 24), name.start):
            continue
        titled = words("honorifics").search(sheet.flat, position, name.start)
        is_place = any(words(kind).search(sheet.flat, name.start, name.end) for kind in ("jurisdictions", "units", "other_streets"))
        is_place = is_place or re.match(r" \d+[a-z]?,", sheet.flat[name.end : name.end + 7])
        if titled or legal_form(str(name.value)) or (" " in str(name.value) and not is_place):
            taken = name.end
            yield name


def attendees(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    names: list[Finding] = []
    for cue in list(words("present").finditer(sheet.flat))[:_LONGEST_LIST]:
        cell = sheet.cell_at(cue.start())
        opens = not ITEM.sub("", sheet.flat[cell.start : cue.start()], count=1).strip()
        if words("absent").search(sheet.flat, max(cell.start, cue.start() - 6), cue.end()):
            continue
        if opens and cell.column and not words("labels").search(sheet.flat, sheet.rows[cell.row][0].start, cell.start):
            # A column that says "Present" beside each name.
            first = sheet.rows[cell.row][0]
            names += list(_names_in(sheet, first.start, first.end, "$^"))
        elif opens and (cue.end() >= cell.end - 1 or sheet.text[cue.end()] == ":" or sheet.text[cue.end() + 1].isupper() and cell.end - cell.start < 50):
            names += _listed(sheet, cue.end(), cell)
        elif sheet.text[cue.end() : cell.end].strip() == ":":
            names += _listed(sheet, cue.end(), cell)
        else:
            start, end = sheet.sentence(cue.start())
            absent = words("absent").search(sheet.flat, cue.end(), end)
            end = max(sheet.flat.rfind(";", cue.end(), absent.start()), cue.end()) if absent else end
            after = list(_names_in(sheet, cue.end(), end + 1, r"[,;:]|\b(?:and|und|sowie|were)\b"))
            names += after or (name for name in _names_in(sheet, start, cue.start(), r",|\b(?:and|und|with)\b") if not legal_form(str(name.value)))
    return cued + _as_list(sheet, [*names, *_taking_part(sheet)])


def _taking_part(sheet: Sheet) -> Iterator[Finding]:
    """The people in sentences such as "A took the chair, and B joined by telephone"."""
    for start, end in dict.fromkeys(sheet.sentence(cue.start()) for cue in words("took_part").finditer(sheet.prose, 0, 2500)):
        for part in re.compile(r"[^;]+").finditer(sheet.flat, start, end + 1):
            if not words("absent").search(part[0]):
                names = _names_in(sheet, *part.span(), r"[,:]|\b(?:and|und|with|by|mit)\b")
                yield from (name for name in names if not legal_form(str(name.value)))


def _listed(sheet: Sheet, start: int, label: Cell) -> Iterator[Finding]:
    """The names after a label and in the lines under it, as far as the next label or heading."""
    for row in sheet.rows[label.row : label.row + _LONGEST_LIST]:
        first, end = max(start, row[0].start), row[-1].end
        line = sheet.flat[first:end]
        own_row = row[0].row == label.row
        absent = words("absent").search(line)
        if absent and not own_row and not re.search(r"\w{3}", line[: absent.start()]):
            return
        if not own_row and line.endswith(":"):
            return
        labelled = not own_row and (re.match(r"[^:\t]{2,30}:", sheet.flat[first : row[0].end]) or (len(row) > 1 and sheet.text[row[0].start : row[0].end].isupper() and not name_at(sheet, first, end)))
        if labelled and not words("roles").search(line[:30]):
            return
        if absent:
            end = first + max(line.rfind(mark, 0, absent.start()) for mark in ";.,\t") if own_row else first
        if not own_row and len(re.findall(r"\b[a-zäöü]{3,}\b", re.sub(r"\(.*?\)", "", sheet.text[first:end]))) > 5:
            return
        names = list(_names_in(sheet, first, end, r"[,;:\t]|\b(?:and|und|sowie)\b")) if end > first else []
        # After a person, a company is whom that person is from.
        names = names[:1] + [name for name in names[1:] if not legal_form(str(name.value))]
        is_heading = names and not own_row and sheet.text[first:end].isupper() and not sheet.text[sheet.rows[row[0].row - 1][0].start : first].isupper()
        is_heading = is_heading or (not own_row and words("agenda").search(line))
        is_column_head = all(words("roles").search(sheet.flat, cell.start, cell.end) or words("labels").search(sheet.flat, cell.start, cell.end) for cell in row)
        if is_heading or not (names or own_row or absent or (is_column_head and len(line) < 60) or sheet.prose[first - 1] == " "):
            return
        yield from names


def subscribers(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    lists = []
    for cue in list(words("subscribers_heading").finditer(sheet.flat))[-_LONGEST_LIST:]:
        start, end = sheet.sentence(cue.start())
        names = list(_names_in(sheet, cue.end(), end + 1, r"[:;]|\b(?:and|und|are|is|sind|namely)\b|^,|(?<=undersigned),|\(\w\)|\b\w\)"))
        lists.append(names + list(_founders_below(sheet, sheet.cell_at(max(cue.start(), end - 1)).row + 1)))
    in_prose = []
    for cue in list(words("takes_shares").finditer(sheet.flat))[:_LONGEST_LIST]:
        start, end = sheet.sentence(cue.start())
        in_prose += _names_in(sheet, start, end + 1, r"\b(?:we|i),|[;:]|\b(?:and|und|by|übernimmt|ubernimmt)\b")
    best = max((in_prose, *lists), key=lambda names: len({key(name) for name in names}))
    return cued + _as_list(sheet, best)


def _founders_below(sheet: Sheet, first_row: int) -> Iterator[Finding]:
    """The name that opens each entry of a table or list, as far as the witnesses or the next clause."""
    found = False
    for row in sheet.rows[first_row : first_row + _LONGEST_LIST]:
        start, end = row[0].start, row[-1].end
        line = sheet.flat[start:end]
        if words("witness").search(line[:40]) and not (len(row) > 1 and not found):
            return
        cell = row[1] if len(row) > 1 and re.fullmatch(r"\W*(?:\w|\d+|(?:full )?name)\W*", sheet.flat[start : row[0].end]) else row[0]
        label = re.compile(r"([^:\d]{2,30}\d?):").match(sheet.flat, cell.start, cell.end)
        if label and not re.search("name|subscriber|party|partner|shareholder", label[1]):
            continue
        if words("agenda").search(line) and len(line) < 50 and not label and len(row) == 1 or re.match(r"§|article|clause", line):
            if found:
                return
            continue
        if sheet.prose[start - 1] == " " and not found:
            continue
        name = next(_names_in(sheet, label.end() if label else cell.start, cell.end, "$^"), None)
        opens = name and len(words("before_name").sub("", sheet.flat[label.end() if label else cell.start : name.start])) < 8
        is_address = name and not legal_form(str(name.value)) and len(row) == 1 and not label and (
            looks_like_address(str(name.value)) or words("english_streets").fullmatch(sheet.flat[name.start : name.end].split()[-1]) and "share" not in line
        )
        if name and opens and not is_address:
            found = True
            yield name
        elif len(line) > 70 and len(row) == 1 and not re.search(r"\d", line) and sheet.prose[start - 1] != " " and (found or row[0].row > first_row + 2):
            return
