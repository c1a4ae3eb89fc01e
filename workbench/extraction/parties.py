"""Finders for who a document is from, to and about."""

import re
from collections.abc import Iterator
from dataclasses import replace

from workbench.extraction.cues import CUE, HINT, key
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import Finding
from workbench.extraction.phrases import any_of, words
from workbench.extraction.proper import address_block, joined, looks_like_address, name_at, names_at
from workbench.extraction.sheet import ITEM, Cell, Sheet
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import find_organisations, legal_form

_PREAMBLE = 6000
_LETTERHEAD_ROWS = 22
_DEFINITION = re.compile(r"\([^()]{0,90}\)|(?:^|(?<=[\s,]))-[^\n-]{3,60}-|\"[^\"\n]{3,30}\"|\b(?:as|als|nachfolgend|nachstehend|hereinafter|im folgenden)\b[^,.;()]{3,50}", re.M)


def party(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The name that an opening such as `between A, of ... (the "Landlord") and B ...` gives a role to."""
    role = any_of(field.cues)
    opening = words("party_list").search(sheet.flat, 0, _PREAMBLE)
    found = []
    floor = opening.end() if opening else 0
    for definition in _DEFINITION.finditer(sheet.flat, floor, floor + _PREAMBLE):
        if not (words("roles").search(definition[0]) or re.search('"|agreement', definition[0])) or _is_description(definition[0]):
            continue
        if role.search(definition[0]) and not any_of(field.unless).search(definition[0]):
            start = floor if opening else max(floor, next(a for a, b in sheet.paragraphs if b >= definition.start() - 2))
            if names := _leading_names(sheet, max(start, definition.start() - 600), definition.start()):
                found.append(replace(joined(sheet, names), confidence=CUE + 0.02 if opening else 0.8))
                break
        floor = definition.end()
    for defined in role.finditer(sheet.flat, 0, _PREAMBLE):
        if verb := re.compile(r"\"? (?:is|are|means|ist|sind)\s").match(sheet.flat, defined.end()):
            name = names_at(sheet, verb.end(), sheet.sentence(verb.end())[1] + 1)
            found += [replace(name, confidence=0.8)] if name else []
    # In a signature block, the name under the role is often that of whoever signs for the party.
    return found + [one if one.start < len(sheet.text) * 0.7 else replace(one, confidence=min(one.confidence, HINT)) for one in cued]


def _is_description(bracket: str) -> bool:
    return bool(re.search(r"\d", bracket)) or (bool(re.search("company|gesellschaft|geschaftsf", bracket)) and '"' not in bracket)


def _leading_names(sheet: Sheet, start: int, end: int) -> list[Finding]:
    """The names that open a party's description, or follow an "and" in it, before any representative's."""
    lead = re.compile(rf"(?:[\s,;:.)\"-]+|(?:and|und|genannt|einerseits|of the \w+ part|on the one hand)\b|{ITEM.pattern})*")
    opening = lead.match(sheet.flat, start, end)
    start = opening.end() if opening else start
    if agent := words("representative").search(sheet.flat, start, end):
        end = agent.start()
    first = next(filter(None, (name_at(sheet, at, end) for at in _line_starts(sheet, start, end))), None)
    names = [first] if first else []
    for joiner in re.compile(r"\s(?:and|und|sowie)\s|\n(?=herr|frau|mrs? |ms )").finditer(sheet.flat, start, end):
        if names and joiner.start() >= names[-1].end and not legal_form(str(names[0].value)):
            name = name_at(sheet, joiner.end(), end)
            if name and " " in str(name.value) and not words("jurisdictions").search(sheet.flat, name.start, name.end):
                names.append(name)
    return names


def _line_starts(sheet: Sheet, start: int, end: int) -> list[int]:
    return [start, *(line.end() for line in re.compile(r"[\n\t]").finditer(sheet.text, start, end))]


def _whole_name(sheet: Sheet, cell: Cell) -> Finding | None:
    name = names_at(sheet, cell.start, cell.end)
    return name if name and name.end >= cell.end - 1 else None


def subject(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The company that a corporate paper is about: one that stands alone on a line near the top, failing a cue."""
    cued = [one if legal_form(str(one.value)) else replace(one, confidence=min(one.confidence, 0.6)) for one in cued]
    found = []
    for row in [*sheet.rows[:_LETTERHEAD_ROWS], *(row for row in sheet.rows[-4:] if row[0].start > len(sheet.artifact.text))]:
        for cell in row:
            name = name_at(sheet, cell.start, cell.end)
            if name and legal_form(str(name.value)) and re.fullmatch(r"\W*(?:\(.*\))?\W*", sheet.text[name.end : cell.end]):
                if not words("former_name").search(sheet.flat, max(0, cell.start - 40), cell.start):
                    found.append(replace(name, confidence=0.8 if found else 0.86))
    named = find_organisations(sheet.text[:_PREAMBLE])
    found += [Finding(one.text, one.start, one.end, 0.65) for one in named if not one.institution][:1]
    return cued + found


def issuer(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The bank or supplier: the first name of that trade in the letterhead, else in the small print."""
    top = [cell for row in sheet.rows[:8] for cell in row]
    margins = [cell for row in sheet.rows[8:] if row[0].start > len(sheet.artifact.text) for cell in row]
    rest = [cell for row in sheet.rows[8:][-8:] for cell in row]
    for confidence, cells in ((0.88, [*margins[:1], *top] if sheet.artifact.headers else top), (0.75, margins + rest)):
        for cell in cells:
            if name := _trading_name(sheet, cell):
                return [*cued, _in_full(sheet, replace(name, confidence=confidence))]
    for cell in top[:2]:
        if (name := _whole_name(sheet, cell)) and not words("not_issuer").search(sheet.flat, cell.start, cell.end):
            return [*cued, _in_full(sheet, replace(name, confidence=0.65))]
    return cued


def _trading_name(sheet: Sheet, cell: Cell) -> Finding | None:
    run = re.compile(r"(?:[A-ZÄÖÜ][\w&'’.-]*|&)(?: (?:[A-ZÄÖÜ(][\w&'’.()-]*|&|of|and|und|für|am|plc|eG|mbH))*").match(sheet.text, cell.start, cell.end)
    if not run:
        return None
    end = title.start() if (title := words("not_issuer").search(sheet.flat, *run.span())) else run.end()
    name = name_at(sheet, cell.start, cell.end)
    if name and legal_form(str(name.value)) and name.end <= end + 6:
        end = name.end
    trade = words("issuers").search(sheet.flat, cell.start, end)
    others = re.sub(r"\b(?:and|und|monthly|tax)\b", "", words("issuers").sub("", sheet.flat[cell.start : end]))
    if not trade or not re.search(r"\w{2}", others) or sheet.text[end : end + 1] == ":":
        return None
    end = cell.start + len(sheet.text[cell.start : end].rstrip(" -"))
    return Finding(sheet.clean(cell.start, end), cell.start, end, 1)


def _in_full(sheet: Sheet, brand: Finding) -> Finding:
    """The registered name, where the letterhead shows only a brand that it begins with."""
    if not legal_form(str(brand.value)):
        first_word = sheet.flat[brand.start : brand.end].split()[0]
        for again in list(re.finditer(re.escape(first_word), sheet.flat))[:20]:
            name = name_at(sheet, again.start(), len(sheet.text))
            if name and legal_form(str(name.value)) and key(name).startswith(key(brand)):
                return replace(name, confidence=max(brand.confidence, 0.86))
    return brand


def addressee(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The name, or the address, in the block that shows through an envelope's window."""
    blocks = list(_address_blocks(sheet))
    if field.type == "address":
        return cued + [replace(address, confidence=name.confidence) for name, address in blocks]
    return cued + [name for name, _ in blocks]


def _address_blocks(sheet: Sheet) -> Iterator[tuple[Finding, Finding]]:
    blocks = []
    for cell in (cell for row in sheet.rows[: _LETTERHEAD_ROWS * 2] for cell in row):
        name = _whole_name(sheet, cell)
        if not name or words("not_issuer").search(sheet.flat, cell.start, cell.end) or looks_like_address(sheet.text[cell.start : cell.end]):
            continue
        under = sheet.below(cell)
        while under and under.row - cell.row < 3 and not re.search(r"\d|,", sheet.text[under.start : under.end]) and words("representative").match(sheet.flat, under.start):
            under = sheet.below(under)
        address = under and address_block(sheet, under.start, under)
        if not (under and address and _is_postal(sheet, address)):
            continue
        titled = words("honorifics").search(sheet.flat, max(0, cell.start - 8), name.start)
        is_sender = not titled and (_trading_name(sheet, cell) or (cell.row == 0 and legal_form(str(name.value))))
        if not is_sender:
            plain = len(str(name.value).split()) > 1 and not words("english_streets").search(sheet.flat, name.start, name.end)
            blocks.append((replace(name, confidence=0.88 if titled else 0.85 if plain and cell.row else HINT), address))
    yield from sorted(blocks, key=lambda block: -block[0].confidence)


def _is_postal(sheet: Sheet, address: Finding) -> bool:
    first = sheet.cell_at(address.start)
    has_word = re.search(r"[^\W\d]{3}", sheet.text[first.start : first.end])
    return bool(has_word) and not words("after_address").search(sheet.flat, first.start, first.end) and looks_like_address(str(address.value))


def jurisdiction(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Failing a cue, the registry in the letterhead: a German court, else the narrowest place that is named."""
    found = []
    if court := words("register_court").search(sheet.flat, 0, _PREAMBLE):
        if seat := re.compile(r"\s?(?::\s)?[A-ZÄÖÜ][\w-]+(?: am Main)?").match(sheet.text, court.end()):
            found.append(Finding(sheet.clean(court.start(), seat.end()), court.start(), seat.end(), HINT))
    for kind in vocabulary(__package__, "words")["jurisdictions"].values():
        if place := any_of(kind).search(sheet.prose, 0, _PREAMBLE):
            in_letterhead = sheet.cell_at(place.start()).row < 4
            found.append(Finding(sheet.clean(*place.span()), *place.span(), 0.8 if in_letterhead else 0.65 - 0.05 * len(found)))
            # "The DIFC" in the text and its full name in the letterhead are one place, and Dubai is not a rival.
            if in_letterhead:
                return [one for one in cued if one.confidence > CUE or key(one) == key(found[-1])] + found
    return cued + found
