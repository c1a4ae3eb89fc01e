"""Finds a field's value by its definition: beside or under a label, or at the marked place in a phrase."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import Finding
from workbench.extraction.phrases import GAP, STOP, any_of, flatten, pattern, words
from workbench.extraction.proper import address_block, looks_like_address
from workbench.extraction.sheet import ITEM, Cell, Sheet, within
from workbench.extraction.values import READERS

DECISIVE, CUE, HINT, GUESS = 0.95, 0.9, 0.7, 0.6
_LONGEST_VALUE = 220
_MOST_CUES = 200
# What may stand between a label and its value: a remark in brackets, or the label again in other languages.
_LABEL_TAIL = re.compile(r"[.']?(?:\(s\))?(?: ?\([^()\n]{0,40}\))?(?: ?/[^\d:\t\n]{2,60}(?=:|$))?(?: ?/?[ء-ي ]+(?=[:a-z\d]|$))?[ .*#]*")
_SEPARATOR = re.compile(r"[:=]\s*|-\s+")


def by_cues(sheet: Sheet, field: FieldDefinition) -> list[Finding]:
    """Every value that the field's cues point to, with the confidence of its cue."""
    found: list[Finding] = []
    for confidence, phrases in ((DECISIVE, field.decisive), (CUE, field.cues), (HINT, field.hints)):
        labels = [phrase for phrase in phrases if "_" not in phrase.split()]
        cued = list(_by_label(sheet, field, labels)) if labels else []
        for phrase in phrases:
            if "_" in phrase.split():
                cued += _by_phrase(sheet, field, phrase)
        found += (replace(one, confidence=one.confidence * confidence) for one in cued)
    return found


def _ruled_out(sheet: Sheet, field: FieldDefinition, cue: int, value: int) -> bool:
    start = max(sheet.sentence(cue)[0], sheet.cell_at(cue).start - 1, cue - 24)
    return bool(field.unless and any_of(field.unless).search(sheet.prose, start, value))


def _by_label(sheet: Sheet, field: FieldDefinition, labels: Sequence[str]) -> Iterator[Finding]:
    matches = (match for label in labels for match in islice(any_of([label]).finditer(sheet.flat), _MOST_CUES))
    longest = {match.start(): match for match in sorted(matches, key=lambda match: match.end())}
    for label in longest.values():
        cell = sheet.cell_at(label.start())
        tail = _LABEL_TAIL.match(sheet.flat, label.end(), max(cell.end, label.end()))
        position = tail.end() if tail else label.end()
        separator = _SEPARATOR.match(sheet.flat, position, cell.end)
        before = ITEM.sub("", sheet.flat[cell.start : label.start()], count=1).strip()
        opens = not before or before[-1] in "/·•,;(" or bool(re.fullmatch(r"[ء-ي\W]+|your|ihre?", before))
        # "Previous account no." is another label, but "12 March 2024 Account no.:" is two fields on one line.
        opens = opens or before[-1].isdigit() or before[-1] == "." or bool(separator and ":" in before)
        if _ruled_out(sheet, field, label.start(), position):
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
    if end - cell.start > 60 or re.search(r"\d{3}", sheet.text[cell.start : end]) or any_of(field.unless).search(sheet.flat, cell.start, end):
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
    if not sheet.is_arabic(label):
        beside = [cell for cell in beside if not sheet.is_arabic(cell)]
    elif label.column and not beside and not sheet.is_arabic(row[0]):
        # In a row of English and Arabic, the value to the left may belong to the English label.
        left = row[label.column - 1]
        found = None if _is_label(sheet, left) else _in_cell(sheet, field, left.start, left)
        return found and replace(found, confidence=HINT)
    elif label.column and not beside:
        beside = [row[label.column - 1]]
    if field.type == "amount" and len(beside) > 1 and all(_is_figure(sheet, cell) for cell in beside):
        beside = beside[-1:]
    if beside and not _is_label(sheet, beside[0]) and (found := _in_cell(sheet, field, beside[0].start, beside[0])):
        return found
    if beside and beside[0].end - beside[0].start < 3 and len(beside) == 1 and label.row + 1 < len(sheet.rows):
        # A speck beside the label, and the value a little lower.
        lower = sheet.rows[label.row + 1][0]
        found = _in_cell(sheet, field, lower.start, lower)
        return found and replace(found, confidence=HINT)
    under = sheet.below(label)
    while under and sheet.is_arabic(under) and not sheet.is_arabic(label) and under.row - label.row < 2:
        under = sheet.below(under)
    if under and not _is_label(sheet, under) and (found := _in_cell(sheet, field, under.start, under)):
        if field.type == "address" or found.start - under.start <= 12:
            whole = found.end >= under.end - 3 or field.type in ("address", "amount")
            aligned = len(row) == len(sheet.rows[under.row])
            return replace(found, confidence=found.confidence * (1 if whole and aligned else 0.85))
    # Rows of unlike length: the only value of its type in the next row is probably meant.
    if field.type in ("date", "period", "amount") and len(row) > 1 and label.row + 1 < len(sheet.rows):
        following = sheet.rows[label.row + 1]
        values = list(READERS[field.type](sheet, following[0].start, following[-1].end))
        if len(values) == 1 and not _is_label(sheet, following[0]):
            return replace(values[0], confidence=0.7)
    return None


def _is_figure(sheet: Sheet, cell: Cell) -> bool:
    return not re.search(r"[a-z]{4}", sheet.flat[cell.start : cell.end])


def _is_label(sheet: Sheet, cell: Cell) -> bool:
    text = sheet.flat[cell.start : cell.end]
    return bool(re.match(r"[^\d:(]{2,30}:", text) or (len(text) < 40 and words("labels").search(text) and not re.search(r"\d", text) and len(text.split()) <= 3 and words("labels").fullmatch(text.split()[-1].strip(".:"))))


def _in_cell(sheet: Sheet, field: FieldDefinition, start: int, cell: Cell) -> Finding | None:
    start += len(sheet.text[start : cell.end]) - len(sheet.text[start : cell.end].lstrip(": "))
    if field.type == "address":
        block = address_block(sheet, start, cell)
        small_words = re.findall(r"\b[a-zäöü]{2,}\b", sheet.text[start : cell.end])
        is_prose = sum(not (words("inside_address").match(word) or words("units").match(word)) for word in small_words) > 1
        if block and not is_prose:
            if looks_like_address(str(block.value)):
                return block
            is_list = re.search("[,،]", str(block.value)) and not within(sheet.dates, start, cell.end)
            return replace(block, confidence=0.8) if is_list else None
        return next(READERS["address"](sheet, start, sheet.sentence(start)[1]), None)
    row = sheet.rows[cell.row]
    wraps = cell is row[-1] and field.type in ("name", "period", "text") and sheet.prose[cell.end : cell.end + 1] == " "
    end = row[-1].end if field.type == "period" else sheet.sentence(cell.end)[1] if wraps else cell.end
    found = next(READERS[field.type](sheet, start, end), None)
    if found and field.type == "name":
        if not _adjoins(sheet, start, found.start):
            return None
        if re.match(r"\.? ?[^\W\d]", sheet.text[found.end : cell.end]) and not words("after_name").match(sheet.flat, found.end + 1):
            return replace(found, confidence=0.8)
    return found


@cache
def _parts(phrase: str) -> tuple[list[str], re.Pattern[str] | None, str]:
    """The stretches between the gaps before the value, the pattern after it, and a word that must be in the text."""
    left, right = re.split(r"(?:^|\s)_(?:\s|$)", phrase)
    after = re.compile(rf"[\s.,;:\"'()/-]{{0,5}}{pattern(right)}(?!\w)") if right else None
    plain = [flatten(word).strip("~") for word in phrase.split() if re.fullmatch(r"~?[^\W_ß]+~?", word)]
    return [part.strip() for part in left.split("...")] if left else [], after, max(plain, key=len, default="")


def _by_phrase(sheet: Sheet, field: FieldDefinition, phrase: str) -> Iterator[Finding]:
    before, after, needed = _parts(phrase)
    if needed not in sheet.prose:
        return
    if not before:
        for cue in any_of([phrase.removeprefix("_ ").removeprefix("... ")]).finditer(sheet.prose):
            start = max(sheet.sentence(max(0, cue.start() - 3))[0], cue.start() - _LONGEST_VALUE)
            for found in list(READERS[field.type](sheet, start, cue.start()))[-1:]:
                if after and after.match(sheet.prose, found.end) and not _ruled_out(sheet, field, found.start, found.start):
                    yield found
        return
    for cue in islice(any_of(before[:1]).finditer(sheet.prose), _MOST_CUES):
        ends = [cue.end()]
        for part in filter(None, before[1:]):
            limit = min(sheet.sentence(cue.end())[1], ends[0] + GAP) if ends else 0
            ends = [later.end() for later in any_of([part]).finditer(sheet.prose, ends[0], limit)] if ends else []
        values = (found for end in ends for found in _values_after(sheet, field, end, gap=not before[-1]))
        found = next((one for one in values if after is None or after.match(sheet.prose, one.end)), None)
        if found and not _ruled_out(sheet, field, cue.start(), found.start):
            # Across a gap, the words may as well lead to another value of the type in the same sentence.
            if "..." in phrase and len(list(islice(READERS[field.type](sheet, cue.end(), sheet.sentence(found.start)[1]), 2))) > 1:
                found = replace(found, confidence=found.confidence * 0.92)
            yield _with_following_lines(sheet, found) if field.type == "address" else found


def _values_after(sheet: Sheet, field: FieldDefinition, start: int, gap: bool) -> Iterator[Finding]:
    row = sheet.rows[sheet.cell_at(start - 1).row]
    # A value may stand on a line of its own after the words that lead to it, but not after a row of column heads.
    opening = re.compile(rf"[\s:,\"'|-]*(?:{STOP}[\s\"'|]*)?").match(sheet.prose, start)
    first = opening.end() if opening and len(row) == 1 and sheet.text[start : start + 1] != "." else start
    end = min(sheet.sentence(first)[1] + 1, first + _LONGEST_VALUE + GAP * gap, len(sheet.text))
    if len(row) > 2 and sheet.cell_at(start - 1).column + 2 < len(row):
        end = min(end, row[sheet.cell_at(start - 1).column + 1].end)
    for found in READERS[field.type](sheet, first, end):
        if not (found.start - first <= GAP if gap else _adjoins(sheet, first, found.start)):
            return
        yield found


def _with_following_lines(sheet: Sheet, address: Finding) -> Finding:
    cell = sheet.cell_at(address.start)
    fills_line = address.start == cell.start and address.end >= cell.end - 1 and sheet.text[cell.end - 1] != "."
    return (fills_line and address_block(sheet, cell.start, cell)) or address


def _adjoins(sheet: Sheet, cue: int, value: int) -> bool:
    return not re.search(r"[^\W_]{2}", words("before_name").sub("", sheet.flat[cue:value]))


def key(finding: Finding) -> str:
    """What two spellings of one value have in common."""
    if isinstance(finding.value, str | list):
        return re.sub(r"[\W_]", "", flatten("".join(finding.value)))
    return str(finding.value).removesuffix(".00")


def choose(sheet: Sheet, found: Sequence[Finding]) -> Finding | None:
    """The best supported value. It gains by being cued in several places, and a rival as well cued casts doubt."""
    places: dict[str, list[Finding]] = {}
    for one in sorted(found, key=lambda one: (-round(one.confidence, 2), one.start)):
        if not any(one.start < other.end and other.start < one.end for other in places.setdefault(key(one), [])[:8]):
            places[key(one)].append(one)
    if not places:
        return None
    ranked = sorted(places.items(), key=lambda item: (-round(item[1][0].confidence, 2), -min(2, len(item[1]))))
    name, (best, *again) = ranked[0]
    for other, (rival, *_) in ranked[1:]:
        same = isinstance(best.value, str) and (name in other or other in name)
        if not same and rival.confidence > best.confidence - 0.03:
            quote = sheet.clean(rival.start, rival.end)[:60]
            return replace(best, confidence=min(best.confidence, HINT), doubt=f"The document also gives “{quote}”.")
    return replace(best, confidence=min(0.98, best.confidence + 0.05 * min(2, len(again))))
