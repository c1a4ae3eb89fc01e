"""Runs a class definition over a document: each field's cues, then its finder, then the machine-readable zone."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from workbench.extraction import accounts, cards, founders, leases, meetings, parties, provisions
from workbench.extraction.cues import by_cues, choose, key
from workbench.extraction.definitions import ClassDefinition, FieldDefinition, Finder
from workbench.extraction.finding import CUE, Finding
from workbench.extraction.identity import Settlement
from workbench.extraction.mrz import Zone
from workbench.extraction.result import Check
from workbench.extraction.sheet import Sheet
from workbench.extraction.values import unlabelled

_FINDERS: dict[Finder, Callable[[Sheet, FieldDefinition, list[Finding]], list[Finding]]] = {
    "first_party": leases.party,
    "second_party": leases.party,
    "premises": leases.premises,
    "payable": accounts.payable,
    "statement_period": accounts.statement_period,
    "seat": parties.seat,
    "founding": parties.founding,
    "addressee": parties.addressee,
    "issuer": parties.issuer,
    "subject": parties.subject,
    "jurisdiction": parties.jurisdiction,
    "attendees": meetings.attendees,
    "subscribers": founders.subscribers,
    "capital": founders.capital,
    "register_number": parties.register_number,
    "account": accounts.account,
    "resolutions": provisions.resolutions,
    "provision": provisions.provision,
    "monthly": leases.monthly,
    "balance": accounts.balance,
    "term_start": leases.term,
    "term_end": leases.term,
    "unlabelled": unlabelled,
    "holder": cards.holder,
    "arabic_name": cards.arabic_name,
    "emirates_number": cards.emirates_number,
}
_SURE_OCR = 0.9


def find_fields(sheet: Sheet, definition: ClassDefinition, zones: list[Zone]) -> tuple[dict[str, Finding], list[Check]]:
    found: dict[str, Finding] = {}
    for name, field in definition.fields.items() if sheet.cells else ():
        candidates = by_cues(sheet, field)
        if field.finder:
            candidates = _FINDERS[field.finder](sheet, field, candidates)
        if field.type == "name":  # one capitalised word is more often a stray label than a name
            candidates = [
                one if " " in str(one.value) else replace(one, confidence=one.confidence * 0.8) for one in candidates
            ]
            candidates = [one for one in candidates if not _is_taken(one, found.values())]
        if best := choose(sheet, candidates):
            as_list = field.type in ("names", "texts") and isinstance(best.value, str)
            found[name] = _as_sure_as_read(sheet, field, replace(best, value=[str(best.value)]) if as_list else best)
    found = _kept_apart(found)
    if not (zones and definition.mrz):
        return found, []
    printed = {part: found[name] for part, name in definition.mrz.items() if name in found}
    settlement = Settlement(sheet, zones, printed)
    for part, name in definition.mrz.items():
        settled = settlement.findings.get(part)
        # A card with no field for the zone's own lines wants the name and nationality as its front prints them.
        if part in ("name", "nationality") and "line1" not in definition.mrz and name in found:
            if settled and sorted(key(settled)) == sorted(key(found[name])):
                found[name] = replace(found[name], confidence=settled.confidence, doubt=None)
        elif settled:
            found[name] = settled
        else:
            found.pop(name, None)
    checks = [
        check.model_copy(update={"fields": [definition.mrz[part] for part in check.fields if part in definition.mrz]})
        for check in settlement.checks
    ]
    return found, checks


def _is_taken(name: Finding, found: Iterable[Finding]) -> bool:
    """Whether an earlier field has a better claim to a name, so that this one must look further."""
    return any(one.confidence > name.confidence and key(one) == key(name) for one in found)


def _kept_apart(found: dict[str, Finding]) -> dict[str, Finding]:
    """One place on the page does not fill two fields, and a company is not among its own founders."""
    single = {key(one) for one in found.values() if isinstance(one.value, str)}
    kept = {}
    for name, one in found.items():
        if isinstance(one.value, list):
            one = replace(one, value=[item for item in one.value if key(replace(one, value=item)) not in single])
        elif twin := next((other for other, each in found.items() if other != name and each.start == one.start), None):
            if found[twin].confidence > one.confidence + 0.1:
                continue
            if found[twin].confidence > one.confidence - 0.1:
                one = replace(one, doubt=f"The same words were taken for {twin}.")
        if one.value != []:
            kept[name] = one
    return kept


def _as_sure_as_read(sheet: Sheet, field: FieldDefinition, found: Finding) -> Finding:
    """Lowers the confidence in a value from a scan, unless OCR was sure of it or read it the same way twice."""
    read = [word.confidence for word in sheet.artifact.words_in(found.start, found.end)]
    quote = sheet.flat[found.start : found.end]
    if not read or sheet.flat.count(quote) > 1:
        return found
    if field.type == "name" and (better := _usual_spelling(sheet, found)):
        return better
    # A misread digit seldom leaves a date or a sum, but a misread letter leaves a name, and prose has many letters.
    if min(read) >= _SURE_OCR and field.type not in ("address", "text", "texts"):
        return found
    return replace(
        found,
        confidence=min(found.confidence, CUE * max(min(read), 0.6), 0.84),
        doubt=found.doubt or "OCR may have misread it.",
    )


def _usual_spelling(sheet: Sheet, found: Finding) -> Finding | None:
    """The same name with one other letter, where the scan has that more than once."""
    quote = sheet.flat[found.start : found.end]
    for index in range(len(quote) if len(quote) > 8 else 0):
        others = list(
            re.finditer(
                rf"{re.escape(quote[:index])}(?!{re.escape(quote[index])})\w{re.escape(quote[index + 1 :])}", sheet.flat
            )
        )
        if len(others) > 1:
            return replace(
                found,
                value=sheet.clean(*others[0].span()),
                start=others[0].start(),
                end=others[0].end(),
                confidence=min(found.confidence, 0.8),
            )
    return None
