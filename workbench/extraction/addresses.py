"""Reads a postal address, in running text or as a block of lines."""

import re
from collections.abc import Iterator

from workbench.extraction.finding import Finding
from workbench.extraction.names import capitalised, is_word, tokens_in
from workbench.extraction.phrases import STOP, flatten, words
from workbench.extraction.sheet import Cell, Sheet, within
from workbench.text.dates import find_dates

_POSTCODE = re.compile(r"\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[\dA-Z] ?[A-Z\d]{3,4}|\d{4,6})\b")
# German nouns have capitals too, so a run of capitalised words does not mark where the address begins.
_GERMAN_ADDRESS = re.compile(
    r"""
    \b(?:(?:Am|An|Auf|Im|In|Zum|Zur|Unter|Hinter|Vor)[ ](?:de[rnm][ ])?)?
    (?:(?:Alte|Neue|Große|Kleine|[A-ZÄÖÜ]\w{2,30}e[nr])[ ])?[A-ZÄÖÜ][\w.-]{2,40}  # the street
    \s\d{1,4}\s?[a-z]?(?:[-–/]\d{1,3})*                                         # the house
    (?:,[^,\n]{1,30})??                                                         # the floor
    (?:,\s*|\s+in\s|\s+)(?:[A-Z]{1,2}-)?\d{4,5}\s                               # the postcode
    (?:(?:Bad|St\.|Sankt)[ ])?[A-ZÄÖÜ][\w-]+(?:[ ](?:am|an[ ]der|im|ob[ ]der)[ ][A-ZÄÖÜ]\w+|[ ]\(\w+\))?
    """,
    re.VERBOSE,
)


def addresses_in(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    """The addresses in running text: runs of capitalised words and numbers that look like one."""
    german = list(_GERMAN_ADDRESS.finditer(sheet.text, start, end))
    if german and not sheet.says("english_streets", start, german[0].end()):
        yield from (Finding(sheet.clean(*one.span()), *one.span(), 1) for one in german)
        return
    run: list[re.Match[str]] = []
    for token in [*tokens_in(sheet, start, end), None]:
        # "Suite 4 at 10 High Street"
        after_unit = token and token[0] == "at" and len(run) == 2 and is_word("units", sheet, run[0])
        if run and token and not _ends_between(sheet, run[-1], token) and (after_unit or _inside_address(sheet, token)):
            run.append(token)
            continue
        while run and not (capitalised(run[-1][0]) or run[-1][0][-1:].isdigit() or run[-1][0][0].isdigit()):
            run.pop()
        if len(run) >= 3 and looks_like_address(sheet.text[run[0].start() : run[-1].end()]):
            first, last = run[0].start(), run[-1].end() - run[-1][0].endswith(".")
            yield Finding(sheet.clean(first, last), first, last, 1)
        opens = token and (capitalised(token[0]) or token[0][0] in "#0123456789" or is_word("units", sheet, token))
        run = [token] if token and opens and not is_word("no_name", sheet, token) else []


def _ends_between(sheet: Sheet, last: re.Match[str], following: re.Match[str]) -> bool:
    after_postcode = re.fullmatch(r"\d{5,6}|\d[A-Z]{2}", last[0]) and "\n" in sheet.text[last.end() : following.start()]
    return bool(after_postcode) or STOP in sheet.prose[last.start() : following.start()]


def _inside_address(sheet: Sheet, token: re.Match[str]) -> bool:
    word = token[0]
    if word[0] == "(" or is_word("after_address", sheet, token):
        return False
    return (
        capitalised(word)
        or word[0] in "#,0123456789"
        or is_word("inside_address", sheet, token)
        or is_word("units", sheet, token)
    )


def looks_like_address(text: str) -> bool:
    street = any(words(key).search(flatten(text)) for key in ("english_streets", "other_streets", "units"))
    numbered = bool(re.search(r"\d", text))
    parts = len(re.findall(r"[,،\n]", text))
    if not street and find_dates(text):
        return False
    return street + numbered + (parts > 0) + bool(_POSTCODE.search(text)) >= 3 or (street and (numbered or parts > 1))


def address_block(sheet: Sheet, start: int, cell: Cell) -> Finding | None:
    """An address that begins in a cell and may go on in the cells under it."""
    lines = [(start, cell.end)]
    for row in sheet.rows[cell.row + 1 : cell.row + 7]:
        # Beside a label, the address goes on in rows of its own; otherwise down its column.
        beside_label = cell.column > 0 and len(sheet.rows[cell.row]) > 1
        if beside_label and len(row) > 1 and len(row) >= len(sheet.rows[cell.row]) and cell.column % 2:
            break
        following = row[min(cell.column, len(row) - 1)]
        if following is not row[-1] and sheet.text[row[following.column + 1].start].isdigit():
            break  # the label of a figure
        if not _is_address_line(sheet, following, lines[-1]):
            if len(row) > 1 and not _POSTCODE.search(sheet.text, *lines[-1]) and not beside_label:
                continue
            break
        lines.append((following.start, following.end))
    value = ", ".join(sheet.clean(*line).rstrip(",.") for line in lines)
    return Finding(value, start, lines[-1][1], 1) if len(value.split()) > 1 else None


def _is_address_line(sheet: Sheet, cell: Cell, previous: tuple[int, int]) -> bool:
    text = sheet.text[cell.start : cell.end]
    if words("countries").fullmatch(sheet.flat[cell.start : cell.end].rstrip(".")):
        return True
    if _is_last_line(sheet, *previous) or ":" in text or len(text) > 60:
        return False
    if sheet.says("after_address", cell.start, cell.end) or re.match(r"§|\d+\.\d* ?\D", text):
        return False
    if within(sheet.dates, cell.start, cell.end) or within(sheet.amounts, cell.start, cell.end):
        return False
    return all(_inside_address(sheet, token) or token[0] in "-–" for token in tokens_in(sheet, cell.start, cell.end))


def _is_last_line(sheet: Sheet, start: int, end: int) -> bool:
    """A country closes an address, and so does a postcode, at the end of its line or before the town."""
    at_end = any(code.end() >= end - 1 for code in _POSTCODE.finditer(sheet.text, start, end))
    before_town = re.search(r"(?:^|, )\d{4,5} [^\d,]+$", sheet.text[start:end])
    return bool(
        (at_end and not sheet.says("units", max(start, end - 14), end))
        or (before_town and not sheet.says("english_streets", start, end))
        or words("countries").fullmatch(sheet.flat, start, end)
    )
