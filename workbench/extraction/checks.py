"""Tests of whether a document's values agree with each other. A test that cannot be made is left out, not passed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from workbench.extraction.accounts import entries, figure, running_balances
from workbench.extraction.cards import EMIRATES_NUMBER
from workbench.extraction.definitions import ClassDefinition
from workbench.extraction.finding import DECISIVE, GUESS, Finding, Period
from workbench.extraction.result import Check
from workbench.extraction.sheet import Sheet, within

Found = Mapping[str, Finding]
_PROOFS = ("ID number check digit", "balances add up")


def consistency(sheet: Sheet, definition: ClassDefinition, found: Found) -> list[Check]:
    return [
        *_date_order(definition, found),
        *_check_digits(definition, found),
        *_balances(sheet, found),
        *_worded(sheet, found),
    ]


def confirmed(name: str, found: Finding, checks: list[Check]) -> Finding:
    """A value that its own check digits or the document's arithmetic bear out was read rightly, whatever its cue."""
    if found.confidence > GUESS and any(
        check.passed and check.name in _PROOFS and name in check.fields for check in checks
    ):
        return replace(found, confidence=max(found.confidence, DECISIVE), doubt=None)
    return found


def _date_order(definition: ClassDefinition, found: Found) -> Iterator[Check]:
    for earlier, later in definition.in_order:
        if earlier in found and later in found and found[earlier].start != found[later].start:
            first, second = str(found[earlier].value), str(found[later].value)
            yield Check.of(
                "date order", first <= second, [earlier, later], f"{earlier} ({first}) is after {later} ({second})."
            )
    for name, one in found.items():
        if isinstance(one.value, Period):
            yield Check.of("date order", one.value.start <= one.value.end, [name], f"{name} ends before it begins.")


def _check_digits(definition: ClassDefinition, found: Found) -> Iterator[Check]:
    for name, one in found.items():
        if definition.fields[name].type != "identifier":
            continue
        from stdnum import luhn
        from stdnum.iso7064 import mod_97_10

        number = re.sub(r"[ -]", "", str(one.value))
        if re.fullmatch(r"[A-Z]{2}\d\d[A-Z\d]{11,30}", number):
            passed = mod_97_10.is_valid(number[4:] + number[:4])
            yield Check.of(
                "IBAN check digits", passed, [name], f"The check digits of the IBAN {one.value} do not agree."
            )
        elif EMIRATES_NUMBER.fullmatch(number) and definition.fields[name].finder == "emirates_number":
            yield Check.of(
                "ID number check digit",
                luhn.is_valid(number),
                [name],
                f"The check digit of {one.value} does not agree.",
            )


def _balances(sheet: Sheet, found: Found) -> Iterator[Check]:
    opening, closing, credits, debits = (
        one.value if (one := found.get(name)) and isinstance(one.value, Decimal) else None
        for name in ("openingBalance", "closingBalance", "totalCredits", "totalDebits")
    )
    if opening is None or closing is None:
        return
    expected = _ledger(sheet, opening, closing)
    if credits is not None and debits is not None and len({found[name].start for name in found}) == len(found):
        # On a card statement the balance is a debt, so payments in lower it.
        change = abs(credits) - abs(debits)
        totals = closing if closing in (opening + change, opening - change) else opening + change
        # Totals may leave out fees or interest, so entries that add up outweigh them.
        expected = expected if expected == closing else totals
    if expected is not None:
        failure = f"The entries lead from {opening} to {expected}, but the closing balance is {closing}."
        yield Check.of("balances add up", expected == closing, ["closingBalance"], failure)


def _ledger(sheet: Sheet, opening: Decimal, closing: Decimal) -> Decimal | None:
    """Where the entries lead from the opening balance; None unless they can be followed all the way."""
    rows, running = entries(sheet), running_balances(sheet)
    first = next((row for row in rows if len(row) > 1), None)
    if running and first and abs(figure(first[-1]) - opening) == abs(figure(first[-2])):
        last = figure(running[-1])
        return last if len(rows[-1]) > 1 or figure(rows[-1][0]) in (closing, last) else None
    moves = [figure(row[-1]) for row in rows if figure(row[-1]) not in (opening, closing)]
    return closing if moves and opening + sum(moves) == closing else None


def _worded(sheet: Sheet, found: Found) -> Iterator[Check]:
    """A sum that is given in figures and again in words, the one in brackets after the other."""
    for name, one in found.items():
        if not isinstance(one.value, Decimal):
            continue
        pair = within(sheet.amounts, max(0, one.start - 120), one.end + 24)
        for first, second in pairwise(pair):
            worded = [not re.search(r"\d", sheet.text[each.start : each.end]) for each in (first, second)]
            beside = re.fullmatch(r"[ /-]*\((?:in words|in worten)?:? ?", sheet.flat[first.end : second.start])
            if beside and sum(worded) == 1 and one.start in (first.start, second.start):
                passed = str(first.value).partition(".")[0] == str(second.value).partition(".")[0]
                yield Check.of(
                    "words match figures", passed, [name], f"{name} is given as both {first.value} and {second.value}."
                )
