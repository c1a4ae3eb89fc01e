"""Cell values: read as people write them, kept in one spelling, and given back typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from workbench.errors import InvalidInput
from workbench.registers.names import WORDS, snake
from workbench.schema.registers import ColumnType
from workbench.store.export import XLSX_CHARACTERS
from workbench.text.amounts import find_amounts, parse_number
from workbench.text.dates import FoundDate, Order, find_dates
from workbench.text.names import fold

Mark = Literal[".", ","]
Typed = date | Decimal | str | None

EMAIL = re.compile(r"[^@\s,;]+@[^@\s,;.]+(?:\.[^@\s,;.]+)+")
TIME = re.compile(r"[T ,] ?\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AP]M|Z|UTC|Uhr|[+-]\d\d:?\d\d)?$", re.IGNORECASE)
WEEKDAY = re.compile(r"[^\W\d]{2,10}\.?, ")
PLAIN = re.compile(r"[-+]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:[eE][-+]?\d\d?)?")
EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
LONGEST_FIGURE = 60
EXCEL_DIGITS = 15
SAMPLE = 200


class Ambiguous(InvalidInput):
    """A date or number that can be read two ways."""


class Content(NamedTuple):
    value: str | None = None
    currency: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, self))


class Habits(NamedTuple):
    """How a file writes what could be read two ways."""

    order: Order | None = None
    decimal: Mark | None = None


UNKNOWN = Habits()


def parse(given: object, type: ColumnType, habits: Habits = UNKNOWN) -> Content:
    if isinstance(given, dict):
        raise InvalidInput("A cell holds a text, a number or a date, not an object.")
    if isinstance(given, int | float | Decimal):
        habits = habits._replace(decimal=".")
    if isinstance(given, datetime):
        given = given.date()
    text = ("; ".join(map(str, given)) if isinstance(given, list) else "" if given is None else str(given)).strip()
    if not text or (type != "TEXT" and text.lower() in WORDS["placeholders"]):
        return Content()
    if type == "DATE":
        return Content(_date(text, habits.order).isoformat())
    if type == "NUMBER":
        return _number(text, habits.decimal)
    if type == "EMAIL" and not EMAIL.fullmatch(text):
        raise InvalidInput(f"{text[:80]!r} is no mail address.")
    if len(text) > XLSX_CHARACTERS:
        raise InvalidInput(f"A cell holds at most {XLSX_CHARACTERS:,} characters.")
    return Content(text.encode(errors="replace").decode())


def typed(value: str | None, type: ColumnType) -> Typed:
    if value is None or type in ("TEXT", "EMAIL"):
        return value
    return date.fromisoformat(value) if type == "DATE" else Decimal(value)


def same(old: Content, new: Content, type: ColumnType) -> bool:
    if old.value is None or new.value is None:
        return old.value == new.value
    if type == "NUMBER":
        return Decimal(old.value) == Decimal(new.value) and new.currency in (None, old.currency)
    return old.value.split() == new.value.split()


def alike(old: Content, new: Content, type: ColumnType) -> bool:
    """Whether two sources agree, whatever their capitals, accents and spacing."""
    if type == "NUMBER" or old.value is None or new.value is None:
        return same(old, new, type) or same(new, old, type)
    first, second = fold(old.value), fold(new.value)
    return first == second or "".join(old.value.lower().split()) == "".join(new.value.lower().split())


def infer_type(head: str, texts: Sequence[str]) -> ColumnType:
    """A column that is mostly dates is one of dates, so that a mistyped day is refused and not kept as text."""
    texts = [text for text in texts if text and text.lower() not in WORDS["placeholders"]]
    words = snake(head).split("_")
    dated = "date" in words or any(word in snake(head) for word in ("datum", *WORDS["expiry_words"]))
    dates = sum(_found_date(text) is not None for text in texts[:SAMPLE])
    if 2 * dates > len(texts[:SAMPLE]) or (dated and (dates or all(map(str.isdigit, texts)))):
        return "DATE"
    if not texts:
        return "TEXT"
    if all(EMAIL.fullmatch(text) for text in texts):
        return "EMAIL"
    identifier = set(words) & set(WORDS["identifier_words"]) or words[-1].endswith(tuple(WORDS["identifier_endings"]))
    counted = words[1:2] == ["of"]  # "Number of shares"
    return "NUMBER" if (counted or not identifier) and all(map(_is_quantity, texts)) else "TEXT"


def date_order(texts: Iterable[str]) -> Order | None:
    """The order that the dates in figures show, if they all show the same."""
    shown: set[Order] = set()
    for text in texts:
        if (parts := re.match(r"(\d\d?)[/-](\d\d?)[/-]\d", text)) and max(map(int, parts.groups())) > 12:
            shown.add("day_first" if int(parts[1]) > 12 else "month_first")
    return shown.pop() if len(shown) == 1 else None


def decimal_mark(texts: Iterable[str]) -> Mark | None:
    shown: set[Mark] = set()
    for text in texts:
        figures = re.sub(r"[^\d.,]", "", text).strip(".,")
        if (marks := re.sub(r"\d", "", figures)) and not EITHER_WAY.fullmatch(figures):
            groups_only = len(marks) > 1 and len(set(marks)) == 1
            shown.add("." if (marks[-1] == ".") != groups_only else ",")
    return shown.pop() if len(shown) == 1 else None


def _found_date(text: str, order: Order | None = None) -> FoundDate | None:
    text = TIME.sub("", text[:LONGEST_FIGURE])
    if weekday := WEEKDAY.match(text):
        text = text[weekday.end() :]
    found = find_dates(text, order)
    return found[0] if found and (found[0].start, found[0].end) == (0, len(text)) else None


def _date(text: str, order: Order | None) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    if not (found := _found_date(text, order)):
        advice = "Format the column as dates" if text.isdigit() else "Write it as 2024-12-31"
        raise InvalidInput(f"{text[:80]!r} is no date. {advice}.")
    if found.ambiguous:
        raise Ambiguous(f"{text!r} can be {found.value} or {found.alternative}. Write it as one of these.")
    return found.value


def _number(text: str, decimal: Mark | None) -> Content:
    signed = re.sub(r"^\((.*)\)$|^(.*\d)-$", r"-\1\2", unicodedata.normalize("NFKC", text).replace("−", "-"))
    figures = re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))", "", signed)
    number, currency = None, None
    if len(text) > LONGEST_FIGURE:
        pass
    elif EITHER_WAY.fullmatch(figures):
        if decimal is None:
            whole = re.sub("[.,]", "", figures)
            raise Ambiguous(f"{text!r} can be {whole} or a fraction. Write {whole}, or add a last digit 0.")
        number = parse_number(figures, three_decimals=decimal in figures)
    elif PLAIN.fullmatch(figures):
        number = Decimal(figures.replace(",", "."))
    elif (sums := find_amounts(signed)) and (sums[0].start, sums[0].end) == (0, len(signed)):
        number, currency = sums[0].value, sums[0].currency
    else:
        number = parse_number(figures)
    if number is None:
        raise InvalidInput(f"{text[:80]!r} is no number. Write it as 1250.50, with or without a currency.")
    return Content(f"{number:f}", currency)


def _is_quantity(text: str) -> bool:
    """Leading zeros and long runs of digits mark an identifier."""
    if re.match(rf"0\d|\+|\d{{{EXCEL_DIGITS + 1}}}|\d+[eE]\d", text):
        return False
    try:
        _number(text, ".")
    except InvalidInput:
        return False
    return True
