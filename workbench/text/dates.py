"""Finds whole dates in text, in figures or in words, and says which of them can be read two ways."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from workbench.schema.vocabulary import vocabulary
from workbench.text.numerals import NUMERAL, from_ordinal, from_words

Order = Literal["day_first", "month_first"]

_WORDS = vocabulary(__package__, "dates")
MONTHS: dict[str, int] = {
    name: number
    for months in _WORDS["months"].values()
    for number, names in enumerate(months, 1)
    for name in names.split()
}
MONTH = "|".join(sorted(MONTHS, key=len, reverse=True))
"""A pattern for a month's name, to be compiled with `re.IGNORECASE`."""

_CENTURY_PIVOT = 50
_YEAR = rf"(?P<year>\d{{4}}(?!\d)|(?=two|zwei|nineteen|neunzehn|one thousand){NUMERAL}\b)"
_DAY = r"(?P<day>\d{1,2})(?:\s?(?:st|nd|rd|th)|er|\.)?"
_ORDINAL = r"(?P<ordinal>(?:(?:twenty|thirty)[ -])?[a-zäöüß]+(?:st|nd|rd|th|te[nmr]?))"
# Three letters are enough to pick out the words worth a look-up, and far quicker than trying every name.
_STEMS = {name[:3] for name in MONTHS}
_MONTH_WORD = re.compile(
    r"(?<![^\W\d_])(?:{})[^\W\d_]*".format(
        "|".join(
            f"[{first}{first.upper()}](?i:{'|'.join(sorted(stem[1:] for stem in _STEMS if stem[0] == first))})"
            for first in sorted({stem[0] for stem in _STEMS})
        )
    )
)
_DAY_YEAR = re.compile(rf"\.?[\s-]{{0,2}}(?:the\s)?(?:{_DAY}|{_ORDINAL})(?:\s?,\s{{0,2}}|\s{{1,2}}|-){_YEAR}", re.I)
_JUST_YEAR = re.compile(
    rf"\.?(?:\s?/\s?[^\W\d_]{{3,9}})?\s?[,/-]?\s{{0,2}}(?:in the year (?:of our lord )?|de |A\.D\.,? )?"
    rf"(?:{_YEAR}|['’]?(?P<short>\d\d)(?![.,:/]?\d))",
    re.I,
)
_DAY_BEFORE = re.compile(
    rf"(?:(?<!\d)(?<!\d[.,]){_DAY}|\b{_ORDINAL})(?:\s+day)?(?:\s+(?:of|de))?[\s/-]{{0,2}}(?:[^\W\d_]{{3,9}}\s?/\s?)?\Z",
    re.I,
)
_FIGURES = re.compile(r"(\d(?<!\d\d)(?<!\d[./]\d)\d{0,3})(?:([/-])(\d\d?)\2|\. ?(\d\d?)\. ?)(\d{1,4})(?![./]?\d)")
_SIGNS: dict[Order, re.Pattern[str]] = {
    "day_first": re.compile("|".join(_WORDS["day_first"])),
    "month_first": re.compile("|".join(_WORDS["month_first"])),
}


@dataclass(frozen=True, slots=True)
class FoundDate:
    start: int
    end: int
    value: date
    alternative: date | None = None  # with day and month swapped, where nothing in the text rules that out

    @property
    def ambiguous(self) -> bool:
        return self.alternative is not None


def find_dates(text: str, order: Order | None = None) -> list[FoundDate]:
    """Every date with a day, month and year, in order.

    03/04/2024 is settled by `order`, else by the text's other dates, else by its language and country. Failing those
    it is read day first and marked as ambiguous. A date that begins with its year is never swapped.

    >>> [str(found.value) for found in find_dates("From 03/04/2024 to 03/31/2025, signed 1. März 2024")]
    ['2024-03-04', '2025-03-31', '2024-03-01']
    """
    found: list[FoundDate] = []
    open_dates: list[FoundDate] = []
    in_figures: set[Order] = set()
    in_words: set[Order] = set()
    for worded, worded_order in _worded(text):
        found.append(worded)
        in_words.add(worded_order)
    for match in _FIGURES.finditer(text):
        first, second, third = match[1], match[3] or match[4], match[5]
        dotted = match[4] is not None
        if len(first) == 4:
            if len(third) <= 2 and (value := _date(first, int(second), int(third))):
                found.append(FoundDate(*match.span(), value))
            continue
        # 8.1.12 is a clause, not a day.
        if len(first) > 2 or not (len(third) == 4 or (len(third) == 2 and (not dotted or len(first + second) == 4))):
            continue
        day_first, month_first = _date(third, int(second), int(first)), _date(third, int(first), int(second))
        if day_first and month_first and day_first != month_first and not dotted:
            open_dates.append(FoundDate(*match.span(), day_first, month_first))
        elif value := day_first or month_first:
            found.append(FoundDate(*match.span(), value))
            if not (day_first and month_first):
                in_figures.add("day_first" if day_first else "month_first")
    if open_dates:
        order = order or _settle(text, in_figures, in_words)
        for one in open_dates:
            value = one.alternative if order == "month_first" else one.value
            found.append(FoundDate(one.start, one.end, value) if order and value else one)
    return sorted(found, key=lambda one: one.start)


def parse_date(text: str, order: Order | None = None) -> date | None:
    """The date that a short text such as a cell holds; None if it holds none, several or an ambiguous one."""
    found = find_dates(text, order)
    return found[0].value if len(found) == 1 and not found[0].ambiguous else None


def _settle(text: str, in_figures: set[Order], in_words: set[Order]) -> Order | None:
    evidence = in_figures or {order for order, signs in _SIGNS.items() if signs.search(text)} or in_words
    return next(iter(evidence)) if len(evidence) == 1 else None


def _worded(text: str) -> Iterator[tuple[FoundDate, Order]]:
    taken = 0
    for word in _MONTH_WORD.finditer(text):
        if word.start() < taken or not (month := MONTHS.get(word[0].lower())):
            continue
        after = _DAY_YEAR.match(text, word.end())
        if after and (value := _date(after["year"], month, _day(after))):
            yield FoundDate(word.start(), after.end(), value), "month_first"
        elif after := _JUST_YEAR.match(text, word.end()):
            before = _DAY_BEFORE.search(text, max(0, word.start() - 32), word.start())
            if before and (value := _date(after["year"] or after["short"], month, _day(before))):
                taken = after.end()
                yield FoundDate(before.start(), after.end(), value), "day_first"


def _day(match: re.Match[str]) -> int:
    return int(match["day"]) if match["day"] else from_ordinal(match["ordinal"]) or 0


def _date(year: str, month: int, day: int) -> date | None:
    number = int(year) if year.isdecimal() else from_words(year) or 0
    if len(year) == 2:
        number += 2000 if number < _CENTURY_PIVOT else 1900
    try:
        return date(number, month, day) if 1800 <= number < 2200 else None
    except ValueError:
        return None
