"""Reads a value of each type from a stretch of text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice, zip_longest

from workbench.extraction.addresses import addresses_in
from workbench.extraction.definitions import FieldDefinition, FieldType
from workbench.extraction.finding import GUESS, HINT, LIKELY, Finding, Period
from workbench.extraction.names import names_at
from workbench.extraction.phrases import STOP, any_of, words
from workbench.extraction.sheet import Sheet, within
from workbench.text.amounts import parse_number
from workbench.text.dates import MONTH, MONTHS, find_dates

_IDENTIFIER = re.compile(
    r"""
    (?<![\w-])
    (?: [A-Z]{2}\d\d(?:[ ]?[A-Z\d]{4}){2,7}(?:[ ]?[A-Z\d]{1,3})?  # an IBAN, in groups or not
      | (?:(?:HR[AB]|[GPV]n?R|FN|CHE)[ ])?                        # a register's prefix
        (?:[A-Z*x•]{1,6}[-./]?){0,3}\d[\dA-Z*]*                   # letters or masked digits, then digits
        (?:[-./][\dA-Z]+|[ ]\d{2,}(?![.,/]\d))*                   # further groups
        (?:[ ][Ba-z](?=\W*$))?
    )(?!\w)
    """,
    re.VERBOSE,
)
_DAY_AND_MONTH = re.compile(
    rf"(?:\d\d?(?:st|nd|rd|th|\.)? ?(?:{MONTH})\.?|(?:{MONTH})\.? \d\d?|\d\d?\.\d\d?\.|\d\d?(?:st|nd|rd|th|\.)?)\Z",
    re.I,
)
_MONTH_AND_YEAR = re.compile(rf"\b({MONTH})\.?[ -]((?:19|20|21)\d\d)\b", re.I)


def _dates(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    yield from within(sheet.dates, start, end)


def _amounts(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    found = within(sheet.amounts, start, end)
    for one, following in zip_longest(found, found[1:]):
        # Of a sum in words and again in figures, the figures have the cents.
        worded = not re.search(r"\d", sheet.text[one.start : one.end])
        repeated = following and worded and re.fullmatch(r"[^\d(]{0,40}\(", sheet.text[one.end : following.start])
        yield replace(following, start=one.start) if following and repeated else one
    if not found and (named := words("money").search(sheet.flat, start, end)):
        sum_ = re.compile(r"\.? ?(\d[\d,.']*\d)").match(sheet.text, named.end(), end)
        if sum_ and (value := parse_number(sum_[1])):
            yield Finding(value, named.start(), sum_.end(), 0.85)
    figures = re.sub(r"(?<=[.,]) ", "", sheet.text[start:end].strip().removesuffix("/-"))
    if not found and re.search(r"\d[.,']\d{3}|^[1-9]\d{2,}$", figures) and (value := parse_number(figures)):
        yield Finding(value, start, end, 0.9)


def _periods(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    found = False
    for last in within(sheet.dates, start, end):
        joiner = words("until").search(sheet.flat, max(start, last.start - 16), last.start)
        dash = re.compile(r"\s?-\s?\Z").search(sheet.flat, max(start, last.start - 3), last.start)
        if sheet.says("party_list", max(start - 12, last.start - 44, 0), last.start):
            joiner = joiner or re.compile(r"\b[au]nd (?:dem )?\Z").search(
                sheet.flat, max(start, last.start - 9), last.start
            )
        if not (link := dash or joiner):
            continue
        edge = _trimmed(sheet, link.start())
        first = next((one for one in within(sheet.dates, max(start, edge - 50), edge) if one.end == edge), None)
        first = first or _without_year(sheet, start, edge, last)
        if first and isinstance(first.value, date) and isinstance(last.value, date):
            found = True
            yield Finding(
                Period(start=first.value, end=last.value), first.start, last.end, 1, doubt=first.doubt or last.doubt
            )
    month = _MONTH_AND_YEAR.search(sheet.text, start, end)
    if month and not found and not within(sheet.dates, start, end):
        link = re.compile(r" ?(?:-|to|bis|through) ?").match(sheet.flat, month.end(), end)
        final = (link and _MONTH_AND_YEAR.match(sheet.text, link.end(), end)) or month
        first_day, last_month = (date(int(one[2]), MONTHS[one[1].lower()], 1) for one in (month, final))
        last_day = (last_month + timedelta(days=31)).replace(day=1) - timedelta(days=1)
        yield Finding(Period(start=first_day, end=last_day), month.start(), final.end(), 0.8)
    for last in () if found else within(sheet.dates, start, end):
        lead = words("month_ended").search(sheet.flat, max(0, last.start - 20), last.start)
        if lead and isinstance(last.value, date) and (last.value + timedelta(days=1)).day == 1:
            yield Finding(Period(start=last.value.replace(day=1), end=last.value), lead.start(), last.end, 0.8)


def _trimmed(sheet: Sheet, end: int) -> int:
    while end and sheet.text[end - 1].isspace():
        end -= 1
    return end


def _without_year(sheet: Sheet, start: int, end: int, last: Finding) -> Finding | None:
    """The first day of "1 to 31 March 2024" or "01.12. - 31.01.2025", which takes what it lacks from the last."""
    part = _DAY_AND_MONTH.search(sheet.text, max(start, end - 16), end)
    if not part or not isinstance(last.value, date):
        return None
    day_only = re.fullmatch(r"(\d\d?)(?:[a-z]{2}|\.)?", part[0])
    for year in (last.value.year, last.value.year - 1):
        for whole in find_dates(f"{day_only[1]}.{last.value.month}.{year}" if day_only else f"{part[0]} {year}"):
            if whole.value <= last.value:
                return Finding(whole.value, *part.span(), 1)
    return None


def _identifiers(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    for match in _IDENTIFIER.finditer(sheet.text, start, end):
        if sum(map(str.isdigit, match[0])) >= 3 and not within(sheet.dates, *match.span()):
            yield Finding(match[0], *match.span(), 1)


def _names(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    taken = start
    for word in re.compile(r"(?<![\w-])\w").finditer(sheet.text, start, end):
        if word.start() >= taken and (name := names_at(sheet, word.start(), end)):
            taken = name.end
            yield name


def _places(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    for place in words("jurisdictions").finditer(sheet.prose, start, end):
        if not sheet.text[place.start()].islower():
            yield Finding(sheet.clean(*place.span()), *place.span(), 1)


def _texts(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    text = re.compile(rf"\w[^\t{STOP}]*").search(sheet.prose, start, end)
    # A bilingual form repeats the value in Arabic, or ends the line with the label in Arabic.
    if text and (latin := re.compile(r"[^ء-ي]*[^ء-ي\s/.,;]|.*\w").match(sheet.text, *text.span())):
        yield Finding(sheet.clean(*latin.span()), *latin.span(), 1)


READERS: dict[FieldType, Callable[[Sheet, int, int], Iterator[Finding]]] = {
    "date": _dates,
    "period": _periods,
    "amount": _amounts,
    "name": _names,
    "names": _names,
    "address": addresses_in,
    "identifier": _identifiers,
    "place": _places,
    "text": _texts,
    "texts": _texts,
}


def unlabelled(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Adds a value that needs no label: one that stands alone in the letterhead, or in a dateline."""
    found = []
    for cell in (cell for row in sheet.rows[: 3 if field.type == "identifier" else 16] for cell in row):
        dateline = re.compile(r"(?:[^\W\d][^\d,]{2,24}, (?:den |am )?)?").match(sheet.text, cell.start, cell.end)
        for one in READERS[field.type](sheet, dateline.end() if dateline else cell.start, cell.end):
            beside_label = cell.column and words("labels").search(
                sheet.flat, sheet.rows[cell.row][cell.column - 1].start, cell.start
            )
            if dateline and (one.start, one.end) == (dateline.end(), cell.end) and not beside_label:
                alone = HINT + 0.02 if field.type == "date" and cell.row < 6 else GUESS
                trust = LIKELY if dateline[0] or field.type == "period" else alone
                found.append(replace(one, confidence=one.confidence * trust))
    if field.type == "date":
        found += islice(
            (replace(one, confidence=0.5) for one in sheet.dates[:8] if _is_plain_day(sheet, field, one)), 1
        )
    return cued + found


def _is_plain_day(sheet: Sheet, field: FieldDefinition, day: Finding) -> bool:
    """Whether nothing beside a date makes it a deadline or one end of a period."""
    before, after = (
        sheet.flat[max(sheet.sentence(day.start)[0], day.start - 30) : day.start],
        sheet.flat[day.end : day.end + 6],
    )
    return not (
        any_of(field.unless).search(before)
        or words("not_the_day").search(before[-14:])
        or re.match(r" ?(?:-|to|bis) ?\d?", after)
    )
