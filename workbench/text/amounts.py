"""Finds sums of money in text, in figures or in words, whichever way their digits are grouped."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from workbench.schema.vocabulary import vocabulary
from workbench.text.numerals import NUMERAL, from_words

_WORDS = vocabulary(__package__, "amounts")
_CODES: dict[str, str] = {
    spelling.lower(): code for code, spellings in _WORDS["currencies"].items() for spelling in (code, *spellings)
}


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    return "|".join(f"(?i:{re.escape(one)})" if one.islower() else re.escape(one) for one in longest_first)


_SPELLINGS = [spelling for code, spellings in _WORDS["currencies"].items() for spelling in (code, *spellings)]
_CURRENCY = rf"(?P<currency>{_any_of(_SPELLINGS)})"
_LETTER = r"[^\W\d_]"
_FIGURES = re.compile(
    r"\d(?<!\d\d)(?<!\d[.,]\d)(?!(?<=\d/1)00\b)"
    r"(?:\d{0,2}(?:(?:[.,'’٬\u00a0\u202f]\d{3}(?!\d))+|(?:,\d\d)+,\d{3}|(?: \d{3})+(?=,\d\d| ?(?:€|EUR|CHF)))|\d{0,17})"
    r"(?:[.,٫]\d{1,4})?(?![.,]?\d)(?:[.,][-–—]{1,2})?"
)
_BEFORE = re.compile(rf"(?:(?<!{_LETTER})|(?=[$€£])){_CURRENCY}\)?[^\S\n\t]{{0,2}}[-−–(]?\Z")
_AFTER = re.compile(rf"[^\S\n\t]?{_CURRENCY}(?!{_LETTER})")
_SCALE = re.compile(rf" ?({_any_of(_WORDS['scales'])})(?![\w²])")
_MINUS = re.compile(r"(?<![\w.,)])(?<!\d )[-−–]\Z")
_NAMES = sorted((one for one in _SPELLINGS if one.islower()), key=len, reverse=True)
_NUMERAL_BEFORE = re.compile(rf"\b({NUMERAL})(?:\sand\s(?:(?P<cents>\d\d)|no)/100)?\s\Z", re.I)
_NUMERAL_AFTER = re.compile(rf"\s({NUMERAL})\b", re.I)
_LAST_OF_CURRENCY = {spelling[-1].lower() for spelling in _SPELLINGS}


@dataclass(frozen=True, slots=True)
class FoundAmount:
    start: int
    end: int
    value: Decimal
    currency: str | None = None  # ISO 4217, or "$" for a dollar of no stated country
    ambiguous: bool = False  # 1.250 read as 1250 in a text that otherwise has a decimal point, or the reverse


def parse_number(figures: str, three_decimals: bool = False) -> Decimal | None:
    """The value of a number in figures. One mark before three last digits groups them, unless `three_decimals`.

    >>> [str(parse_number(one)) for one in ("1.234,56", "1,234.56", "1'250.-", "25.000", "0.125")]
    ['1234.56', '1234.56', '1250', '25000', '0.125']
    """
    figures = figures.strip()
    if not _FIGURES.fullmatch(figures.lstrip("-−+")):
        return None
    plain = re.sub(r"[.,][-–—]+$|[\s'’٬+]", "", figures).replace("٫", ".").replace("−", "-")
    *groups, last = re.split("[.,]", plain)
    marks = re.findall("[.,]", plain)
    fraction = bool(marks) and (
        len(last) != 3
        or len(set(marks)) == 2
        or (len(marks) == 1 and (three_decimals or int(groups[0]) == 0 or len(groups[0].lstrip("-")) > 3))
    )
    return Decimal("".join(groups) + ("." if fraction else "") + last)


def find_amounts(text: str, bare: bool = False) -> list[FoundAmount]:
    """Every sum with a currency, in order. With `bare`, also numbers that have two decimals and no currency.

    >>> [(str(one.value), one.currency) for one in find_amounts("EUR 2,5 Mio. or five thousand pounds")]
    [('2500000', 'EUR'), ('5000', 'GBP')]
    """
    found = list(_in_figures(text, bare))
    found += _in_words(text)
    found.sort(key=lambda one: one.start)
    return [one for n, one in enumerate(found) if n == 0 or one.start >= found[n - 1].end]


def _in_figures(text: str, bare: bool) -> Iterator[FoundAmount]:
    decimal_marks: set[str] | None = None
    taken = 0
    for match in _FIGURES.finditer(text):
        start, end = match.span()
        lead = text[max(0, start - 4) : start].rstrip(" \u00a0-−–()")[-1:].lower()
        before = _BEFORE.search(text, max(taken, start - 24), start) if lead in _LAST_OF_CURRENCY else None
        scale = _SCALE.match(text, end)
        after = None if before else _AFTER.match(text, scale.end() if scale else end)
        # In "2024 EUR 500" the currency belongs to the second number.
        if after and re.match(r" ?\d", text[after.end() : after.end() + 2]) and not re.search(r"[.,]", match[0]):
            after = None
        named = before or after
        if not named and not (bare and re.search(r"[.,٫]\d\d$", match[0])):
            continue
        currency = _CODES[named["currency"].lower()] if named else None
        value = parse_number(match[0], three_decimals=currency in _WORDS["three_decimals"])
        if value is None:
            continue
        if scale and named:
            value, end = Decimal(int(value * _WORDS["scales"][scale[1].lower()])), scale.end()
        negative = bool(before and before[0][-1] in "-−–")
        start, end = before.start() if before else start, after.end() if after else end
        if _MINUS.search(text, max(0, start - 1), start):
            negative, start = True, start - 1
        ambiguous = False
        if (lone := re.fullmatch(r"\d{1,3}([.,])\d{3}", match[0])) and value >= 1000:
            if decimal_marks is None:
                decimal_marks = set(re.findall(r"\d[.,]\d{3}([.,])\d\d(?!\d)", text))
            ambiguous = decimal_marks == {lone[1]}
        taken = end
        yield FoundAmount(start, end, -value if negative else value, currency, ambiguous)


def _in_words(text: str) -> Iterator[FoundAmount]:
    # A plain search for each name is many times quicker than one pattern for them all. "İ" grows in lower case.
    lowered = text.replace("İ", "I").lower()
    seen: set[int] = set()
    for name in (name for name in _NAMES if name in lowered):
        for currency in re.finditer(rf"{re.escape(name)}\b", lowered):
            start, end = currency.span()
            if end in seen or lowered[start - 1 : start].isalpha():
                continue
            seen.add(end)
            numeral = _NUMERAL_BEFORE.search(text, max(0, start - 120), start) or _NUMERAL_AFTER.match(text, end)
            if numeral and (whole := from_words(numeral[1])):
                cents = numeral.groupdict().get("cents")
                value = Decimal(f"{whole}.{cents}" if cents else whole)
                yield FoundAmount(min(start, numeral.start(1)), max(end, numeral.end(1)), value, _CODES[name])
