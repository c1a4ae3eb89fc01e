"""Finders for sums and terms whose meaning depends on the words around them."""

import re
from dataclasses import replace
from decimal import Decimal

from workbench.extraction.cues import CUE, HINT
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import Finding, Period
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import Sheet, within
from workbench.extraction.values import READERS

_IN_A_YEAR = {"per_month": 12, "per_year": 1, "per_quarter": 4, "per_week": 52}
_CENT = Decimal("0.01")


def monthly(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Each sum as a monthly one, by the period named right after it or else nearest before it."""
    found = []
    for one in cued:
        period = _period_of(sheet, one)
        if not isinstance(one.value, Decimal) or one.value <= 0:
            continue
        if period is None:
            found.append(replace(one, confidence=min(one.confidence, HINT)))
        elif period == "per_month":
            found.append(one)
        else:
            doubt = "It is worked out from a weekly rent." if period == "per_week" else one.doubt
            found.append(replace(one, value=(one.value * _IN_A_YEAR[period] / 12).quantize(_CENT), doubt=doubt))
    return found


def _period_of(sheet: Sheet, amount: Finding) -> str | None:
    start, end = sheet.sentence(amount.start)
    # "£24,000 a year, payable monthly": what follows "payable" is how it is paid, not what it is for.
    after = re.split(r"payable|paid|zahlbar|instal", re.sub(r"\(.*?\)", "", sheet.flat[amount.end : min(end, amount.end + 160)]))
    cell = sheet.cell_at(amount.start)
    heading = sheet.rows[max(0, cell.row - 1)][0].start
    for text, last in ((after[0][:24], False), (sheet.flat[start : amount.start], True), (" ".join(after), False), (sheet.flat[heading:start], True)):
        named = [(match.start(), period) for period in _IN_A_YEAR for match in words(period).finditer(text)]
        if named:
            return (max if last else min)(named)[1]
    return None


def signed(sheet: Sheet, amount: Finding) -> Finding:
    """A balance with the sign that banks print after it or around it."""
    if not isinstance(amount.value, Decimal):
        return amount
    mark = re.compile(r"[ \t]{0,3}(-(?![ \t]*\d)|\(?[a-z]+\b\)?|\))").match(sheet.flat, amount.end)
    cell = sheet.cell_at(amount.start)
    label = sheet.flat[sheet.rows[cell.row][0].start : amount.start]
    if mark and (mark[1] == "-" or (mark[1] == ")" and label.endswith("(")) or words("debit").fullmatch(mark[1].strip("()"))):
        return replace(amount, value=-abs(amount.value), end=mark.end())
    if re.search(r"\b(?:overdrawn|soll)\b|-\s$", label[-30:]) and amount.value > 0 and not re.search(r"\w -\s$", label):
        return replace(amount, value=-amount.value)
    return amount


def balance(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Balances with their signs. Of several that are carried forward or dated, the last is the closing one."""
    cued = [signed(sheet, one) for one in cued]
    if field.internal:
        return sorted(cued, key=lambda one: one.start)[:1]
    decisive = [one for one in cued if one.confidence > CUE]
    if decisive or not cued:
        return cued or _last_running_balance(sheet)
    best = max(cued, key=lambda one: (one.confidence, one.start))
    return [best, *(one for one in cued if one.value == best.value and one is not best)]


def entries(sheet: Sheet) -> list[list[Finding]]:
    """The sums in each row that begins with a day, oldest row first as far as their dates tell."""
    rows = [row for row in sheet.rows if re.match(r"\d\d?[ ./-](?:\d\d?\b|[a-z]{3})|[a-z]{3} \d\d?\b|\d{4}-", sheet.flat[row[0].start : row[0].end])]
    days = [one.value for row in rows for one in within(sheet.dates, row[0].start, row[0].end)[:1]]
    sums = [[signed(sheet, one) for one in within(sheet.amounts, row[0].start, row[-1].end)] for row in rows]
    return [row for row in (sums[::-1] if days and str(days[0]) > str(days[-1]) else sums) if row]


def _last_running_balance(sheet: Sheet) -> list[Finding]:
    return [replace(row[-1], confidence=0.6) for row in entries(sheet)[-1:] if len(row) > 1]


def term(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Adds the first or the last day of a term that is given as "from A to B"."""
    for period in READERS["period"](sheet, 0, len(sheet.text)):
        row = sheet.rows[max(0, sheet.cell_at(period.start).row - 1)]
        start = min(sheet.sentence(period.start)[0], row[0].start)
        days = within(sheet.dates, period.start, period.end)
        if isinstance(period.value, Period) and len(days) == 2 and words("term").search(sheet.flat, start, period.end + 20):
            if not any_of(field.unless).search(sheet.flat, sheet.sentence(period.start)[0], period.start):
                return [*cued, replace(days[field.finder == "term_end"], confidence=CUE)]
    return cued
