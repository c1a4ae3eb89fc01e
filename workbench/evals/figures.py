"""Dates, amounts, periods and counts, each with a key that is the same however it is spelled."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from workbench.schema.vocabulary import vocabulary
from workbench.search.words import LANGUAGES, words
from workbench.text.amounts import find_amounts, parse_number
from workbench.text.dates import find_dates
from workbench.text.numerals import find_numerals

_DIGITS = re.compile(r"(?<![\w./-])\d+(?:[.,]\d+)*(?![\d/])")
_LAST_WORD = re.compile(r"(§+|\w+)\W{0,3}$")


class Figure(NamedTuple):
    start: int
    end: int
    key: str

    @property
    def bare(self) -> bool:
        return self.key.startswith("count")


@cache
def listed(kind: str) -> frozenset[str]:
    """A list of words.yaml, in all languages."""
    return frozenset(word for language in LANGUAGES for word in words(vocabulary(__package__, "words")[language][kind]))


@cache
def _unit() -> re.Pattern[str]:
    spellings: dict[str, list[str]] = {}
    for language in LANGUAGES:
        for unit, names in vocabulary(__package__, "words")[language]["units"].items():
            spellings.setdefault(unit, []).extend(re.escape(name).replace("_", r"\s?") for name in names.split())
    units = "|".join(f"(?P<{unit}>{'|'.join(names)})" for unit, names in spellings.items())
    return re.compile(rf"(?i)(?:\s*\(\w+\))?[\s-]*(?:(?:{'|'.join(listed('qualifiers'))})\s+)?(?:{units})(?!\w)")


def figures(text: str) -> list[Figure]:
    """In order, and without overlap.

    >>> figures("two years")[0].key == figures("24 Monate")[0].key
    True
    """
    found = [Figure(one.start, one.end, f"date:{one.value}") for one in find_dates(text)]
    found += [
        Figure(one.start, one.end, f"amount:{one.value.normalize():f}{one.currency}") for one in find_amounts(text)
    ]
    taken, kept = bytearray(len(text)), []
    for figure in (*found, *_quantities(text)):
        if not any(taken[figure.start : figure.end]):
            taken[figure.start : figure.end] = b"\1" * (figure.end - figure.start)
            kept.append(figure)
    return sorted(kept)


def _quantities(text: str) -> Iterator[Figure]:
    numbers = [(one.start, one.end, float(one.value)) for one in find_numerals(text)]
    numbers += [(*match.span(), float(value)) for match in _DIGITS.finditer(text) if (value := parse_number(match[0]))]
    for start, end, number in sorted(numbers):
        if unit := _unit().match(text, end):
            name, number = ("month", number * 12) if unit.lastgroup == "year" else (unit.lastgroup, number)
            yield Figure(start, unit.end(), f"{name}:{number}")
        elif number != 1 and not _is_pointer(text, start):
            yield Figure(start, end, f"count:{number}")


def _is_pointer(text: str, start: int) -> bool:
    before = _LAST_WORD.search(text[max(0, start - 16) : start])
    return bool(before and before[1].lower() in listed("pointers"))
