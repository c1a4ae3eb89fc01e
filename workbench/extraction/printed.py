"""The printed part of an identity paper, as a witness for its machine-readable zone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import combinations, product, zip_longest

from workbench.extraction.mrz import Zone
from workbench.schema.vocabulary import vocabulary
from workbench.text.dates import MONTHS, find_dates

_PAIRS: list[str] = vocabulary(__package__, "mrz")["alike"]
_ALIKE = {frozenset(pair) for pair in _PAIRS}
_SPACED_DATE = re.compile(r"(?<!\d)(?=(\d\d)[ .,/-]{0,2}(\d\d)[ .,/-]{0,2}((?:19|20)\d\d)(?!\d))")
_WORDED_DATE = re.compile(r"(?<!\d)(\d\d?)[ .]{0,2}(\d?[^\d\n]{3,18}?)[ .\t-]{0,2}((?:19|20)?\d\d)(?!\d)")


@dataclass(frozen=True, slots=True)
class PrintedDay:
    day: date
    start: int
    end: int
    has_century: bool


class PrintedPage:
    def __init__(self, text: str, zones: list[Zone]) -> None:
        characters = list(text)
        for line in (line for zone in zones for line in zone.lines):
            characters[line.start : line.end] = " " * (line.end - line.start)
        self.text = "".join(characters)

    @cached_property
    def days(self) -> dict[str, PrintedDay]:
        """By their six digits in a zone. Passports print dates with spaces, or with the month in two languages."""
        found = [
            PrintedDay(day, one.start, one.end, str(day.year) in self.text[one.start : one.end])
            for one in find_dates(self.text)
            for day in filter(None, (one.value, one.alternative))
        ]
        for match in _SPACED_DATE.finditer(self.text):
            if day := real_day(int(match[3]), int(match[2]), int(match[1])):
                found.append(PrintedDay(day, match.start(1), match.end(3), True))
        for match in _WORDED_DATE.finditer(self.text):
            month = next((MONTHS[word] for word in re.findall("[a-zäé]+", match[2].lower()) if word in MONTHS), 0)
            if day := real_day(int(match[3]) + 2000 * (len(match[3]) == 2), month, int(match[1])):
                found.append(PrintedDay(day, *match.span(), len(match[3]) == 4))
        return {f"{one.day:%y%m%d}": one for one in sorted(found, key=lambda one: one.has_century)}

    @cached_property
    def numbers(self) -> list[str]:
        return re.findall(r"\b(?=[A-Z]*\d)[A-Z\d]{6,14}\b", self.text)

    @cached_property
    def codes(self) -> set[str]:
        return set(re.findall(r"\b[A-Z]{3}\b", self.text))

    def has_number(self, number: str) -> bool:
        """Whether it is printed, in groups or not, and not as the beginning of a longer one."""
        return bool(re.search("[ .-]?".join(number.replace("<", "")) + r"(?!\w)", self.text, re.IGNORECASE))


def real_day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def spellings(read: str) -> Iterator[str]:
    """What a number may have been before OCR: fillers for trailing Ks, then up to two look-alike characters."""
    yield from (read[:at].ljust(len(read), "<") for at in range(max(1, len(read.rstrip("K<"))), len(read)))
    yield read.replace("O", "0")
    for places in (*combinations(range(len(read)), 1), *combinations(range(len(read)), 2)):
        options = ([pair.replace(read[at], "") for pair in _PAIRS if read[at] in pair] for at in places)
        for characters in product(*options):
            swapped = dict(zip(places, characters, strict=True))
            yield "".join(swapped.get(at, character) for at, character in enumerate(read))


def misread(first: str, second: str, most: int) -> bool:
    """Whether two strings differ in nothing but a few look-alike characters."""
    pairs = [frozenset(pair) for pair in zip_longest(first, second) if pair[0] != pair[1]]
    return len(pairs) <= most and all(pair in _ALIKE for pair in pairs)


def unlikeness(first: str, second: str) -> float:
    """The number of characters that differ, a look-alike counting for less."""
    pairs = (frozenset(pair) for pair in zip_longest(first, second, fillvalue="<"))
    return sum(0.3 if pair in _ALIKE else len(pair) - 1 for pair in pairs)
