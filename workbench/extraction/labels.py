"""Finds the value that belongs to a label: after it, beside it or under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from workbench.extraction.addresses import address_block, looks_like_address
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import GUESS, HINT, LIKELY, Finding
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import ITEM, Cell, Sheet, within
from workbench.extraction.values import READERS
from workbench.text.names import legal_form

MOST_CUES = 200
# What may stand between a label and its value: a remark in brackets, or the label again in other languages.
_LABEL_TAIL = re.compile(
    r"[.']?(?:\(s\))?(?: ?\([^()\n]{0,40}\))?(?: ?/[^\d:\t\n]{2,60}(?=:|$))?(?: ?/?[ء-ي ]+(?=[:a-z\d]|$))?[ .*#]*"
)
_SEPARATOR = re.compile(r"[:=]\s*|-\s+")


def ruled_out(sheet: Sheet, field: FieldDefinition, cue: int, value: int) -> bool:
    start = max(sheet.sentence(cue)[0], sheet.cell_at(cue).start - 1, cue - 24)
    return bool(field.unless and any_of(field.unless).search(sheet.prose, start, value))


def by_label(sheet: Sheet, field: FieldDefinition, labels: Sequence[str]) -> Iterator[Finding]:
    matches = [match for label in labels for match in islice(any_of([label]).finditer(sheet.flat), MOST_CUES)]
    # The last word of the line above may pass for the beginning of the label.
    again = (one.re.match(sheet.flat, one.start() + one[0].rfind("\n") + 1) for one in matches if "\n" in one[0])
    matches += list(filter(None, again))
    longest = {match.start(): match for match in sorted(matches, key=lambda match: match.end())}
    for label in longest.values():
        cell = sheet.cell_at(label.start())
        tail = _LABEL_TAIL.match(sheet.flat, label.end(), max(cell.end, label.end()))
        position = tail.end() if tail else label.end()
        if field.type == "amount" and re.fullmatch(r"(?:in )?(?:[A-Z]{3}|[€$£]):?", sheet.text[position : cell.end]):
            position = cell.end  # the currency belongs to the label
        separator = _SEPARATOR.match(sheet.flat, position, cell.end)
        before = ITEM.sub("", sheet.flat[cell.start : label.start()], count=1).strip()
        opens = not before or before[-1] in "/·•,;(" or bool(re.fullmatch(r"[ء-ي\W]+|your|ihre?", before))
        # "Previous account no." is another label, but "12 March 2024 Account no.:" is two fields on one line.
        opens = opens or before[-1].isdigit() or before[-1] == "." or bool(separator and ":" in before)
        if ruled_out(sheet, field, label.start(), position):
            continue
        position = separator.end() if separator else position
        found = None
        if opens and position < cell.end:
            found = _after_label(sheet, field, position, cell, set_off=bool(separator))
        elif opens:
            found = _around_label(sheet, field, sheet.cell_at(label.end() - 1))
        if found := found or _by_longer_label(sheet, field, cell, label.end()):
            yield found


def _by_longer_label(sheet: Sheet, field: FieldDefinition, cell: Cell, position: int) -> Finding | None:
    """The value of a label that only contains the cue, such as "Address of the home you rent"."""
    colon = sheet.text.find(":", position, cell.end)
    end = colon if colon >= 0 else cell.end
    if (
        end - cell.start > 60
        or re.search(r"\d{3}", sheet.text[cell.start : end])
        or any_of(field.unless).search(sheet.flat, cell.start, end)
    ):
        return None
    if 0 <= colon < cell.end - 1:
        found = _in_cell(sheet, field, colon + 1, cell)
    else:
        found = _around_label(sheet, field, cell) if colon >= 0 or len(sheet.rows[cell.row]) > 1 else None
    return found and replace(found, confidence=found.confidence * 0.75)


def _after_label(sheet: Sheet, field: FieldDefinition, position: int, cell: Cell, set_off: bool) -> Finding | None:
    if field.type in ("amount", "date", "period", "identifier"):
        # "Balance on 31 March 2024   1,200.00": a date may qualify the label.
        if field.type == "amount" and (dated := within(sheet.dates, position, min(cell.end, position + 16))):
            position, set_off = dated[0].end, True
            if not within(sheet.amounts, position, cell.end):
                return _around_label(sheet, field, cell)
        found = _in_cell(sheet, field, position, cell)
        return found if found and (set_off or found.start - position <= 6) else None
    if set_off:
        return _in_cell(sheet, field, position, cell)
    # With nothing but a space after it, only a label in a short line of its own is a label.
    alone = cell.end - position < 70 and not sheet.text[position].islower() and sheet.text[cell.end - 1] != ","
    found = _in_cell(sheet, field, position, cell) if alone else None
    return replace(found, confidence=0.85) if found and found.end >= cell.end - 1 else None


def _around_label(sheet: Sheet, field: FieldDefinition, label: Cell) -> Finding | None:
    """The value for a label that fills its cell: to its right, under it, or for an Arabic label to its left."""
    row = sheet.rows[label.row]
    beside = [cell for cell in row[label.column + 1 :] if re.search(r"[^\W_]", sheet.text[cell.start : cell.end])]
    if _heads_columns(sheet, row):
        return _under_label(sheet, field, label)
    if not sheet.is_arabic(label):
        beside = [cell for cell in beside if not sheet.is_arabic(cell)]
    elif label.column and not beside and not sheet.is_arabic(row[0]):
        # In a row of English and Arabic, the value to the left may belong to the English label.
        left = row[label.column - 1]
        found = None if _is_label(sheet, left) else _in_cell(sheet, field, left.start, left)
        return found and replace(found, confidence=GUESS)
    elif label.column and not beside:
        beside = [row[label.column - 1]]
    if field.type == "amount" and len(beside) > 1 and all(_is_figure(sheet, cell) for cell in beside):
        beside = beside[-1:]
    if beside and not _is_label(sheet, beside[0]) and (found := _in_cell(sheet, field, beside[0].start, beside[0])):
        # The first word of the next column's head can pass for a name.
        is_head = field.type == "name" and " " not in str(found.value) and found.end < beside[0].end
        return (is_head and _under_label(sheet, field, label)) or found
    if beside and beside[0].end - beside[0].start < 3 and len(beside) == 1 and label.row + 1 < len(sheet.rows):
        # A speck beside the label, and the value a little lower.
        lower = sheet.rows[label.row + 1][0]
        found = _in_cell(sheet, field, lower.start, lower)
        return found and replace(found, confidence=HINT)
    return _under_label(sheet, field, label) or _over_label(sheet, field, label)


def _over_label(sheet: Sheet, field: FieldDefinition, label: Cell) -> Finding | None:
    """Certificates and forms may print a caption under its value."""
    above = sheet.rows[label.row - 1]
    if not label.row or len(above) != len(sheet.rows[label.row]) or sheet.text[label.end - 1] == ":":
        return None
    cell = above[label.column]
    found = _in_cell(sheet, field, cell.start, cell) if field.type in ("identifier", "date") else None
    return replace(found, confidence=LIKELY) if found and (found.start, found.end) == (cell.start, cell.end) else None


def _heads_columns(sheet: Sheet, row: list[Cell]) -> bool:
    """Three or more short cells with no figure, over a row of as many that has one."""
    heads, *values = (
        [cell for cell in one if not sheet.is_arabic(cell)] for one in sheet.rows[row[0].row : row[0].row + 2]
    )
    if len(heads) < 3 or not values or len(values[0]) != len(heads):
        return False
    if any(legal_form(sheet.text[cell.start : cell.end]) for cell in heads):
        return False
    above, below = (sheet.text[cells[0].start : cells[-1].end] for cells in (heads, values[0]))
    return not re.search(r"[\d:]", above) and bool(re.search(r"\d", below)) and not _is_label(sheet, values[0][0])


def _under_label(sheet: Sheet, field: FieldDefinition, label: Cell) -> Finding | None:
    row, under = sheet.rows[label.row], sheet.below(label)
    if under and sheet.is_arabic(under) and not sheet.is_arabic(label):
        under = sheet.below(under)
    found = _in_cell(sheet, field, under.start, under) if under and not _is_label(sheet, under) else None
    if under and found and (field.type == "address" or found.start - under.start <= 12):
        whole = found.end >= under.end - 3 or field.type in ("address", "amount")
        aligned = len(row) == len(sheet.rows[under.row])
        return replace(found, confidence=found.confidence * (1 if whole and aligned else 0.85))
    # Rows of unlike length: the only value of its type in the next row is probably meant.
    if field.type in ("date", "period", "amount") and len(row) > 1 and label.row + 1 < len(sheet.rows):
        following = sheet.rows[label.row + 1]
        values = list(READERS[field.type](sheet, following[0].start, following[-1].end))
        if len(values) == 1 and not _is_label(sheet, following[0]):
            return replace(values[0], confidence=HINT)
    # A box beside a table: its label has a row to itself, and its sum is the next one with a currency.
    if field.type == "amount" and len(row) == 1:
        end = sheet.rows[label.row : label.row + 3][-1][-1].end
        return next(
            (replace(one, confidence=HINT) for one in within(sheet.amounts, label.end, end) if one.currency), None
        )
    return None


def _is_figure(sheet: Sheet, cell: Cell) -> bool:
    return not re.search(r"[a-z]{4}", sheet.flat[cell.start : cell.end])


def _is_label(sheet: Sheet, cell: Cell) -> bool:
    text = sheet.flat[cell.start : cell.end]
    is_short = len(text.split()) <= 3 and not re.search(r"\d", text)
    return bool(
        re.match(r"[^\d:(]{2,30}:", text) or (is_short and words("labels").fullmatch(text.split()[-1].strip(".:")))
    )


def _address_in_cell(sheet: Sheet, start: int, cell: Cell) -> Finding | None:
    block = address_block(sheet, start, cell)
    small_words = re.findall(r"\b[a-zäöü]{2,}\b", sheet.text[start : cell.end])
    foreign = [word for word in small_words if not (words("inside_address").match(word) or words("units").match(word))]
    if not block or len(foreign) > 1 or "at" in foreign:
        return next(READERS["address"](sheet, start, sheet.sentence(start)[1]), None)
    if looks_like_address(str(block.value)):
        return block
    is_list = re.search("[,،]", sheet.text[start : cell.end]) and not within(sheet.dates, start, cell.end)
    return replace(block, confidence=LIKELY) if is_list else None


def _in_cell(sheet: Sheet, field: FieldDefinition, start: int, cell: Cell) -> Finding | None:
    start = max(start, cell.end - len(sheet.text[start : cell.end].lstrip(": ")))
    if field.type == "address":
        return _address_in_cell(sheet, start, cell)
    row = sheet.rows[cell.row]
    wraps = cell is row[-1] and field.type in ("name", "period", "text") and sheet.prose[cell.end : cell.end + 1] == " "
    end = row[-1].end if field.type == "period" else sheet.sentence(cell.end)[1] if wraps else cell.end
    found = next(READERS[field.type](sheet, start, end), None)
    if found and field.type == "name":
        if not adjoins(sheet, start, found.start):
            return None
        if re.match(r"\.? ?[^\W\d]", sheet.text[found.end : cell.end]) and not words("after_name").match(
            sheet.flat, found.end + 1
        ):
            return replace(found, confidence=0.8)
    return found


def adjoins(sheet: Sheet, cue: int, value: int) -> bool:
    return not re.search(r"[^\W_]{2}", words("weekdays").sub("", words("before_name").sub("", sheet.flat[cue:value])))
