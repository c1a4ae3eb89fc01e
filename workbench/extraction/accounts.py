"""Finders for statements and bills: balances with their signs, the entries between them, and the sum to pay."""

import re
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import islice, pairwise

from workbench.extraction.cues import key
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import CUE, GUESS, HINT, LIKELY, Finding, Period
from workbench.extraction.labels import ruled_out
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import Sheet, within
from workbench.extraction.values import READERS, unlabelled
from workbench.text.dates import MONTH

_OPENS_WITH_DAY = re.compile(rf"\d\d?[ ./-]?(?:\d\d?\b|[a-z]{{3}})|(?i:{MONTH}) \d\d?\b|\d{{4}}-")
_MARK = re.compile(r"[ \t]{0,3}(-(?![ \t]*\d)|\(?[a-z]+\b\)?|\))")
_LONGEST_RUN = 7


def signed(sheet: Sheet, amount: Finding) -> Finding:
    """A balance with the sign that banks print after it or around it."""
    if not isinstance(amount.value, Decimal):
        return amount
    mark = _MARK.match(sheet.flat, amount.end)
    label = sheet.flat[max(sheet.sentence(amount.start)[0], amount.start - 40) : amount.start]
    bracketed = mark and mark[1] == ")" and "(" in sheet.flat[amount.start - 1 : amount.end]
    if mark and (mark[1] == "-" or bracketed or words("debit").fullmatch(mark[1].strip("()"))):
        return replace(amount, value=-abs(amount.value), end=mark.end())
    if words("overdrawn").search(label) or re.search(r"[\t:] ?-\s$", label):
        return replace(amount, value=-abs(amount.value))
    return amount


def entries(sheet: Sheet) -> list[list[Finding]]:
    """The sums in each row that begins with a day, oldest row first as far as their dates tell."""
    rows = [row for row in sheet.rows if _OPENS_WITH_DAY.match(sheet.flat, row[0].start, row[0].end)]
    days = [str(one.value) for row in rows for one in within(sheet.dates, row[0].start, row[0].start + 1)]
    sums = [[signed(sheet, one) for one in within(sheet.amounts, row[0].start, row[-1].end)] for row in rows]
    return [row for row in (sums[::-1] if days and days[0] > days[-1] else sums) if row]


def figure(amount: Finding) -> Decimal:
    return amount.value if isinstance(amount.value, Decimal) else Decimal(0)


def running_balances(sheet: Sheet) -> list[Finding]:
    """The balance after each entry, if every one follows from the one before."""
    rows = [row[-2:] for row in entries(sheet) if len(row) > 1]
    steps = (abs(figure(after[1]) - figure(before[1])) == abs(figure(after[0])) for before, after in pairwise(rows))
    return [row[1] for row in rows] if all(steps) else []


def _reckoned(sheet: Sheet) -> list[Finding]:
    """The sums that the run of sums before them leads to, each being added or taken off."""
    amounts = [signed(sheet, one) for one in sheet.amounts[:80]]
    found = []
    for index, one in enumerate(amounts):
        before = [abs(figure(other)) for other in amounts[max(0, index - _LONGEST_RUN) : index]]
        reached = {abs(figure(one))}
        for count, step in enumerate(reversed(before), 1):
            reached = {total + sign * step for total in reached for sign in (1, -1)}
            if count > 1 and 0 in reached and figure(one) and abs(figure(one)) not in before[-count:]:
                found.append(one)
                break
    return found


def account(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """A number that the IBAN contains is the account's own, however weak its label."""
    ibans = [key(one) for one in cued if re.match(r"[A-Z]{2}\d\d", str(one.value))]
    inner = [one for one in cued if len(key(one)) > 6 and any(iban[2:].endswith(key(one)) for iban in ibans)]
    if not inner or any(one.confidence > CUE for one in cued):
        return cued
    return [replace(one, confidence=LIKELY) for one in inner[:1]]


def balance(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Of several balances that are carried forward or dated, the first is the opening and the last the closing one."""
    cued = [signed(sheet, one) for one in cued]
    if field.internal:
        return sorted((one for one in cued if one.confidence > HINT), key=lambda one: one.start)[:1]
    running = running_balances(sheet)
    last = [replace(running[-1], confidence=0.8)] if len(running) > 1 else []
    last = last or [replace(row[-1], confidence=GUESS) for row in entries(sheet)[-1:] if len(row) > 1]
    if len(running) < 2:
        reckoned = [one for one in _reckoned(sheet) if (cell := sheet.cell_at(one.start)) is sheet.rows[cell.row][-1]]
        # With an opening balance, money in and money out, each of them can be worked out from the others.
        named = [one for one in reckoned if any(one.value == other.value for other in cued)]
        last += [replace(one, confidence=HINT - 0.04) for one in (named or reckoned)[-1:]]
    if not cued or any(one.confidence > CUE for one in cued):
        return cued + last
    best = max(cued, key=lambda one: (one.confidence, one.start))
    return [best, *(one for one in cued if one.value == best.value), *last]


def statement_period(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Failing a cue, two days in one sentence or under "From" and "To", above the entries."""
    found = unlabelled(sheet, field, cued)
    top = sheet.rows[:20][-1][-1].end
    found += (replace(one, confidence=HINT) for one in islice(READERS["period"](sheet, 0, top), 1))
    for cell in (
        cell for row in sheet.rows[:10] for cell in row if not _OPENS_WITH_DAY.match(sheet.flat, row[0].start)
    ):
        found += (replace(one, confidence=GUESS + 0.05) for one in READERS["period"](sheet, cell.start, cell.end))
    balances = [one for one in sheet.dates if sheet.says("balance", sheet.cell_at(one.start).start, one.start)]
    if len(balances) == 2 and isinstance(balances[0].value, date) and isinstance(balances[1].value, date):
        days = sorted((balances[0].value, balances[1].value))
        found.append(Finding(Period(start=days[0], end=days[1]), balances[0].start, balances[1].end, GUESS))
    for first, last in pairwise(sheet.dates[:6]):
        if (
            isinstance(first.value, date)
            and isinstance(last.value, date)
            and 6 <= (last.value - first.value).days <= 366
        ):
            above = sheet.rows[max(0, sheet.cell_at(first.start).row - 1)][0].start
            opens = words("period_opens").search(sheet.flat, above, first.start)
            if (
                opens
                and words("period_closes").search(sheet.flat, opens.end(), last.start)
                and last.start - first.end < 60
            ):
                found.append(Finding(Period(start=first.value, end=last.value), first.start, last.end, HINT))
            elif (last.value + timedelta(days=1)).day == first.value.day and last.start - first.end < 120:
                found.append(Finding(Period(start=first.value, end=last.value), first.start, last.end, GUESS + 0.02))
    return found


def payable(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Adds each sum that the sums above it add up to; of those, the last is what remains to be paid."""
    amounts = [signed(sheet, one) for one in sheet.amounts[:80]]
    totals = []
    for index, one in enumerate(amounts):
        above = [figure(other) for other in amounts[max(0, index - 12) : index]]
        sums = {sum(above[-count:]) for count in range(2, len(above) + 1)}
        sums |= {above[-2] - abs(above[-1])} if len(above) > 1 else set()
        excluded = any_of(field.unless).search(sheet.flat, sheet.sentence(one.start)[0], one.start)
        if figure(one) in sums and figure(one) and not excluded and figure(one) != above[-1]:
            totals.append(replace(one, confidence=HINT + 0.05))
    # A gross total with a credit taken off further down is not the sum payable.
    later = totals[-1] if totals else None
    overtaken = later and not any(one.value == later.value for one in cued)
    cued = [
        replace(one, confidence=HINT)
        if later and overtaken and one.confidence <= CUE and one.start < later.start
        else one
        for one in cued
    ]
    reckoned = [one for one in _reckoned(sheet) if not ruled_out(sheet, field, one.start, one.start)]
    return cued + (totals[-1:] or [replace(one, confidence=GUESS) for one in reckoned[-1:]])
