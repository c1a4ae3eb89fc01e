"""Finds who founded a company: the subscribers of a memorandum, or those who take its first shares."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from workbench.extraction.accounts import figure
from workbench.extraction.addresses import looks_like_address
from workbench.extraction.cues import key
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import GUESS, Finding
from workbench.extraction.names import is_company
from workbench.extraction.parties import subject
from workbench.extraction.people import LONGEST_LIST, as_list, names_in, unexcused
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import Cell, Sheet

# No comma, since an address or a trade follows the name after one.
_MARKS = r"[:;]|\b(?:we|i|undersigned),|\(\w\)|\b\w\)"
_LABEL = re.compile(r"[^:\d]{2,30}\d?:")
_SHORT_DEED = 8000


def subscribers(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The longest of the lists that the document's cues lead to."""
    taking = dict.fromkeys(
        sheet.sentence(cue.start()) for cue in islice(words("takes_shares").finditer(sheet.flat), LONGEST_LIST)
    )
    lists = [[name for start, end in taking for name in names_in(sheet, start, end + 1, _MARKS)]]
    for cue in list(words("subscribers_heading").finditer(sheet.flat))[-LONGEST_LIST:]:
        end = sheet.sentence(cue.start())[1]
        below = _entries(sheet, sheet.cell_at(max(cue.start(), end - 1)).row + 1)
        lists.append([*names_in(sheet, cue.end(), end + 1, _MARKS), *below])
    longest = max(lists, key=lambda names: len({key(name) for name in names}))
    own = [key(one) for one in subject(sheet, field, [])[:1]]
    if all(key(name) in own for name in longest):
        # A founding deed names few others, and says of those what they are.
        return cued + as_list(sheet, unexcused(sheet, 0, min(len(sheet.text), _SHORT_DEED), "no_founder"), GUESS)
    return cued + as_list(sheet, longest)


def capital(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The value of one share is not the capital. Failing a cue, the largest sum in a sentence about shares is."""

    def is_whole(one: Finding) -> bool:
        return not (
            words("each_share").match(sheet.flat, one.end + 1)
            or re.search(r"(?:shares (?:\w+ )?of|value of|\bje) $", sheet.flat[max(0, one.start - 24) : one.start])
        )

    sums = [
        replace(one, confidence=GUESS)
        for one in sheet.amounts[:40]
        if one.currency and is_whole(one) and sheet.says("shares", *(span := sheet.sentence(one.start)))
        if not any_of(field.unless).search(sheet.flat, span[0], one.start)
    ]
    return [*filter(is_whole, cued), *sorted(sums, key=figure)[-1:]]


def _entries(sheet: Sheet, first_row: int) -> Iterator[Finding]:
    """The name that opens each entry of a table or list, as far as the witnesses or the next clause."""
    begun = counted = False
    for row in sheet.rows[first_row : first_row + LONGEST_LIST]:
        start, end = row[0].start, row[-1].end
        is_column_head = len(row) > 1 and not begun
        if sheet.says("witness", start, min(end, start + 40)) and not is_column_head:
            return
        if _is_heading(sheet, row):
            if begun:
                return
        elif counted and len(row) == 1 and not _opens_prose(sheet, row):
            continue  # an address or a trade, under a name that has its shares beside it
        elif (begun or not sheet.runs_into(start)) and (name := _founder(sheet, row)):
            begun, counted = True, len(row) > 1
            yield name
        elif _opens_prose(sheet, row) and (begun or row[0].row > first_row + 2):
            return


def _is_heading(sheet: Sheet, row: list[Cell]) -> bool:
    start, end = row[0].start, row[-1].end
    is_short = len(row) == 1 and end - start < 50 and not _LABEL.match(sheet.flat, start, end)
    return bool(re.match(r"§|article|clause", sheet.flat[start:end])) or (is_short and sheet.says("agenda", start, end))


def _opens_prose(sheet: Sheet, row: list[Cell]) -> bool:
    line = sheet.text[row[0].start : row[-1].end]
    return len(row) == 1 and len(line) > 70 and not re.search(r"\d", line) and not sheet.runs_into(row[0].start)


def _founder(sheet: Sheet, row: list[Cell]) -> Finding | None:
    above = sheet.rows[row[0].row - 1]
    if words("representative").match(sheet.flat, above[0].start) and sheet.flat[above[-1].end - 1] == ":":
        return None
    is_counter = re.fullmatch(r"\W*(?:\w|\d+|(?:full )?name)\W*", sheet.flat[row[0].start : row[0].end])
    cell = row[1] if is_counter and len(row) > 1 else row[0]
    label = _LABEL.match(sheet.flat, cell.start, cell.end)
    if label and not words("founder_labels").search(label[0]):
        return None
    start = label.end() if label else cell.start
    name = next(names_in(sheet, start, cell.end), None)
    if not name or len(words("before_name").sub("", sheet.flat[start : name.start])) >= 8:
        return None
    is_street = words("english_streets").fullmatch(sheet.flat[name.start : name.end].split()[-1])
    is_address = looks_like_address(str(name.value)) or (is_street and "share" not in sheet.flat[start : cell.end])
    return None if is_address and len(row) == 1 and not label and not is_company(name) else name
