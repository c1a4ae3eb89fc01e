"""Finders for a lease. Where no cue points to a value, they reason from what is left; such a value waits for review."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

from workbench.extraction.accounts import figure
from workbench.extraction.addresses import addresses_in
from workbench.extraction.cues import key
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import CUE, GUESS, HINT, LIKELY, Finding
from workbench.extraction.labels import by_label
from workbench.extraction.names import joined, name_at, names_at
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import ITEM, Sheet, within
from workbench.extraction.values import READERS
from workbench.text.names import find_names, legal_form

_PREAMBLE = 6000
_DEFINITION = re.compile(
    r"\([^()]{0,160}\)|(?:^|(?<=[\s,]))-[^\n-]{3,60}-|\"[^\"\n]{3,30}\""
    r"|\b(?:as|als|nachfolgend|nachstehend|hereinafter|im folgenden)\b[^,.;()]{3,50}",
    re.MULTILINE,
)
_LINKING = re.compile(rf"[\s,;:.)\"-]+|{ITEM.pattern}")
_IN_A_YEAR = {"per_month": 12, "per_year": 1, "per_quarter": 4, "per_week": 52}


def party(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The party with this role, else the first (`first_party`) or second one that the lease names."""
    # In a signature block, the name under the role is often that of whoever signs for the party.
    late = max(600, len(sheet.text) * 0.7)
    cued = [one if one.start < late else replace(one, confidence=min(one.confidence, GUESS - 0.1)) for one in cued]
    place = int(field.finder == "second_party")
    in_order = _named_in_order(sheet)
    spare = [replace(one, confidence=GUESS - 0.05 - 0.04 * n) for n, one in enumerate(in_order[:3])]
    return [*_defined(sheet, field), *_in_its_box(sheet, field), *cued, *in_order[place : place + 1], *spare]


def _role(field: FieldDefinition) -> re.Pattern[str]:
    return any_of(cue for cue in field.cues if "_" not in cue.split())


def _in_its_box(sheet: Sheet, field: FieldDefinition) -> Iterator[Finding]:
    """A form heads a box with the role, and labels the party in it just "Name"."""
    for name in sorted(by_label(sheet, field, ["(full|company) name", "firma", "الاسم"]), key=lambda one: one.start):
        row = sheet.cell_at(name.start).row
        heads = (cell for above in sheet.rows[max(0, row - 3) : row][::-1] for cell in above)
        head = next((c for c in heads if c.end - c.start < 40 and sheet.says("party_roles", c.start, c.end)), None)
        if head and _role(field).search(sheet.flat, head.start, head.end):
            yield replace(name, confidence=name.confidence * LIKELY)
            return


def _defined(sheet: Sheet, field: FieldDefinition) -> Iterator[Finding]:
    """The name that an opening such as `between A, of ... (the "Landlord") and B ...` gives the role to."""
    role = _role(field)
    opening = words("party_list").search(sheet.flat, 0, _PREAMBLE)
    floor = opening.end() if opening else 0
    for definition in _DEFINITION.finditer(sheet.flat, floor, floor + _PREAMBLE):
        if not (words("party_roles").search(definition[0]) or re.search(r'"(?:agreement|lease)', definition[0])):
            continue
        if role.search(definition[0]) and not any_of(field.unless).search(definition[0]):
            start = (
                floor if opening else max(floor, next(a for a, b in sheet.paragraphs if b >= definition.start() - 2))
            )
            if names := _leading_names(sheet, max(start, definition.start() - 600), definition.start()):
                yield replace(joined(sheet, names), confidence=CUE + 0.04 if opening else 0.8)
                break
        floor = definition.end()
    for defined in role.finditer(sheet.flat, 0, _PREAMBLE):
        verb = re.compile(r"\"?(?: (?:is|are|means|ist|sind)|,)\s").match(sheet.flat, defined.end())
        if verb and (name := names_at(sheet, verb.end(), sheet.sentence(verb.end())[1] + 1)):
            yield replace(name, confidence=HINT)


def _leading_names(sheet: Sheet, start: int, end: int) -> list[Finding]:
    """The names that open a party's description, or follow an "and" in it, before any representative's."""
    while linking := _LINKING.match(sheet.flat, start, end) or words("party_links").match(sheet.flat, start, end):
        start = linking.end()
    if agent := words("representative").search(sheet.flat, start, end):
        end = agent.start()
    starts = [start, *(line.end() for line in re.compile(r"[\n\t]").finditer(sheet.text, start, end))]
    first = next(filter(None, (name_at(sheet, position, end) for position in starts)), None)
    if first and " " not in str(first.value):  # "Gordon and Elaine Pratt"
        first = names_at(sheet, first.start, end)
    if first is None or legal_form(str(first.value)):
        return [first] if first else []
    names = [first]
    for joiner in re.compile(r"\s(?:and|und|sowie)\s|\n(?=herr|frau|mrs? |ms )").finditer(sheet.flat, start, end):
        name = name_at(sheet, joiner.end(), end) if joiner.start() >= names[-1].end else None
        if name and " " in str(name.value) and not sheet.says("jurisdictions", name.start, name.end):
            names.append(name)
    return names


def _named_in_order(sheet: Sheet) -> list[Finding]:
    """Both parties, if the lease names two after its title, leaving out agents, guarantors and witnesses."""
    title = words("other_titles").search(sheet.flat, 0, 600)
    names: dict[str, Finding] = {}
    taken = title.end() if title else 0
    for one in find_names(sheet.text[:_PREAMBLE]):
        name = names_at(sheet, one.start, sheet.sentence(one.start)[1] + 1) if one.start >= taken else None
        lead = max(sheet.sentence(one.start)[0], one.start - 30)
        if name and " " in str(name.value) and not sheet.says("third_party", lead, name.end + 12):
            names.setdefault(key(name), replace(name, confidence=GUESS))
            taken = name.end
    return list(names.values()) if len(names) > 1 else []


def premises(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Failing a cue, the first address that is neither in the letterhead nor said to be someone's."""
    cued = [
        replace(one, confidence=GUESS - 0.1)
        if sheet.says("third_party", max(sheet.sentence(one.start)[0], one.start - 60), one.start)
        else one
        for one in cued
    ]
    for start, end in sheet.paragraphs[1:200]:
        for address in addresses_in(sheet, start, end):
            lead = sheet.flat[max(start, address.start - 40) : address.start]
            has_owner = words("someones").search(lead) or re.search(r"(?:\bof|,)\s$", lead)
            in_letterhead = sheet.says("other_titles", end, 200) or sheet.says("term", end, min(end + 30, 120))
            if not has_owner and not in_letterhead:
                return [*cued, replace(address, confidence=GUESS)]
    return cued


def term(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Adds the first or last day of "from A to B", or of any two days that lie a whole number of months apart."""
    side = int(field.finder == "term_end")

    def allowed(start: int, end: int) -> bool:
        return not any_of(field.unless).search(sheet.flat, sheet.sentence(start)[0], end)

    for period in READERS["period"](sheet, 0, len(sheet.text)):
        above = sheet.rows[max(0, sheet.cell_at(period.start).row - 1)][0].start
        days = within(sheet.dates, period.start, period.end)
        named = words("term").search(sheet.flat, min(sheet.sentence(period.start)[0], above), period.end + 20)
        if len(days) == 2 and named and allowed(period.start, period.start):
            return [*cued, replace(days[side], confidence=CUE)]
    for pair in combinations(sheet.dates[:30], 2):
        first, last = (day.value for day in pair)
        whole = isinstance(first, date) and isinstance(last, date) and (last + timedelta(days=1)).day == first.day
        if (
            whole
            and not sheet.says("signing", max(0, pair[0].start - 16), pair[0].start)
            and str(first) < str(last)
            and pair[1].start - pair[0].end < 300
            and allowed(pair[side].start, pair[side].end + 30)
        ):
            return [*cued, replace(pair[side], confidence=HINT + 0.05)]
    plain = (day for day in sheet.dates[:8] if not sheet.says("not_the_term", sheet.sentence(day.start)[0], day.start))
    in_term = [
        day
        for day in plain
        if sheet.says("term", sheet.sentence(day.start)[0], day.start) and allowed(day.start, day.start)
    ]
    return cued + [replace(day, confidence=GUESS) for day in in_term[side : side + 1]]


def monthly(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The cued sums as monthly ones; failing those, the largest sum that recurs."""
    recurring = [
        replace(per_month(sheet, one), confidence=GUESS)
        for one in sheet.amounts[:60]
        if _period_of(sheet, one) and not any_of(field.unless).search(sheet.flat, _clause_start(sheet, one), one.start)
        if not sheet.says("one_off", *sheet.sentence(one.start)) or sheet.says("per_month", one.end, one.end + 24)
    ]
    largest = sorted(recurring, key=figure)[-1:]
    # What is a small part of another recurring sum is the rent of a pet or a parking space.
    least = figure(largest[0]) / 8 if largest else 0
    return [one for one in (per_month(sheet, each) for each in cued) if figure(one) > least] + largest


def _clause_start(sheet: Sheet, amount: Finding) -> int:
    start = sheet.sentence(amount.start)[0]
    return max(start, sheet.flat.rfind(", ", start, amount.start))


def per_month(sheet: Sheet, amount: Finding) -> Finding:
    """A sum as a monthly one, by the period named right after it or else nearest before it."""
    period = _period_of(sheet, amount)
    if period is None:
        return replace(amount, confidence=min(amount.confidence, HINT), doubt="No period is named for it.")
    if period == "per_month":
        return amount
    doubt = "It is worked out from a weekly rent." if period == "per_week" else amount.doubt
    return replace(amount, value=round(figure(amount) * _IN_A_YEAR[period] / 12, 2), doubt=doubt)


def _period_of(sheet: Sheet, amount: Finding) -> str | None:
    start, end = sheet.sentence(amount.start)
    # "£24,000 a year, payable monthly": what follows "payable" is how it is paid, not what it is for.
    # What follows the next label or sum is about that.
    following = re.compile(r"\t[^\t\d]*[:\t]|\Z").search(sheet.flat, amount.end, max(end, amount.end))
    end = following.start() if following else end
    after = words("payable").split(re.sub(r"\(.*?\)", "", sheet.flat[amount.end : min(end, amount.end + 160)]))
    heading = sheet.rows[max(0, sheet.cell_at(amount.start).row - 1)]
    above = sheet.flat[heading[0].start : start] if not within(sheet.amounts, heading[0].start, start) else ""
    for text, nearest in (
        (after[0][:24], min),
        (sheet.flat[start : amount.start], max),
        (" ".join(after), min),
        (above, max),
        (sheet.flat[sheet.rows[sheet.cell_at(start).row][0].start : start], min),
    ):
        if named := [(match.start(), period) for period in _IN_A_YEAR for match in words(period).finditer(text)]:
            return nearest(named)[1]
    return None
