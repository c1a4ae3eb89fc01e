"""Finders for who a document is from, to and about."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rapidfuzz.fuzz import ratio

from workbench.extraction.addresses import address_block, addresses_in, looks_like_address
from workbench.extraction.cues import key
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import CUE, GUESS, HINT, LIKELY, Finding
from workbench.extraction.names import is_company, name_at, names_at
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import Cell, Sheet
from workbench.extraction.values import READERS, unlabelled
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import find_names, find_organisations

_PREAMBLE = 6000
_LETTERHEAD_ROWS = 22


def _whole_name(sheet: Sheet, cell: Cell) -> Finding | None:
    name = names_at(sheet, cell.start, cell.end)
    return name if name and name.end >= cell.end - 1 else None


def subject(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The company that a corporate paper is about: one that stands alone on a line near the top, failing a cue."""
    cued = [one if is_company(one) else replace(one, confidence=one.confidence * 0.75) for one in cued]
    margins = [row for row in sheet.rows[-4:] if row[0].start > len(sheet.artifact.text)]
    found: list[Finding] = []
    for cell in (cell for row in [*sheet.rows[:_LETTERHEAD_ROWS], *margins] for cell in row):
        name = name_at(sheet, cell.start, cell.end)
        alone = name and re.fullmatch(r"\W*(?:\(.*\))?\W*", sheet.text[name.end : cell.end])
        if name and alone and is_company(name) and not sheet.says("former_name", max(0, cell.start - 40), cell.start):
            found.append(replace(name, confidence=LIKELY if found else 0.86))
        elif name and alone and words("the_company").match(sheet.flat[name.end : name.end + 50].lstrip("\n\t (")):
            found.append(replace(name, confidence=LIKELY))
    named = find_organisations(sheet.text[:_PREAMBLE])
    found += [Finding(one.text, one.start, one.end, 0.65) for one in named if not one.institution][:1]
    if (change := words("renamed").search(sheet.prose, 0, _PREAMBLE)) and len({key(one) for one in cued + found}) > 1:
        # Only words that say so tell the new name from the old. Else it is likelier to be named after the change.
        return [
            one if one.confidence > CUE else replace(one, confidence=LIKELY if one.start > change.start() else HINT)
            for one in cued + found
        ]
    return cued + found


def register_number(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Failing a cue, the first long number that fills a cell and is not said to be another kind."""
    found = [one for one in unlabelled(sheet, field, cued) if not re.fullmatch(r"(?:19|20)\d\d", str(one.value))]
    for cell in sheet.cells[:40]:
        one = next(READERS["identifier"](sheet, cell.start, cell.end), None)
        if one and (one.start, one.end) == (cell.start, cell.end) and sum(map(str.isdigit, str(one.value))) > 4:
            heads = (other for row in sheet.rows[max(0, cell.row - 1) : cell.row] for other in row)
            labels = [*sheet.rows[cell.row][: cell.column][-1:], *(head for head in heads if sheet.below(head) == cell)]
            if not any(sheet.says("other_number", label.start, label.end) for label in labels):
                return [*found, replace(one, confidence=HINT + 0.02 if len(sheet.rows[cell.row]) == 1 else GUESS)]
    in_prose = (
        replace(one, confidence=GUESS - 0.1)
        for one in READERS["identifier"](sheet, 0, min(len(sheet.text), _PREAMBLE))
        if sum(map(str.isdigit, str(one.value))) > 6
        and not sheet.says("other_number", max(0, one.start - 24), one.start)
    )
    return [*found, *islice(in_prose, 1)]


def issuer(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The bank or supplier: the first name of that trade in the letterhead, else in the small print."""
    top = [cell for row in sheet.rows[:8] for cell in row]
    margins = [cell for row in sheet.rows[8:] if row[0].start > len(sheet.artifact.text) for cell in row]
    rest = [cell for row in sheet.rows[8:][::-1][:60] for cell in row if not re.match(r"\d", sheet.flat[row[0].start])]
    for confidence, cells in ((0.86, [*margins[:1], *top] if sheet.artifact.headers else top), (0.75, margins + rest)):
        for cell in cells:
            if name := _trading_name(sheet, cell):
                in_letterhead = cell.row < 2 and is_company(name)
                return [
                    *cued,
                    _in_full(sheet, replace(name, confidence=confidence if in_letterhead else min(confidence, 0.8))),
                ]
    for lead in words("issued_by").finditer(sheet.flat):
        cell = sheet.cell_at(lead.start())
        if name := _trading_name(sheet, replace(cell, start=min(cell.end, lead.end() + 1))):
            return [*cued, replace(name, confidence=HINT)]
    for cell in top[:2]:
        if (name := _whole_name(sheet, cell)) and not sheet.says("not_issuer", cell.start, cell.end):
            return [*cued, _in_full(sheet, replace(name, confidence=0.65))]
    # In the middle of a sentence, as long as that is no entry on a statement.
    for cell in [*top, *rest]:
        for word in re.compile(r"\b[a-z]+ (?=[A-Z])").finditer(sheet.text, cell.start, cell.end):
            if name := _trading_name(sheet, replace(cell, start=word.end())):
                return [*cued, replace(name, confidence=GUESS)]
    return cued


def _trading_name(sheet: Sheet, cell: Cell) -> Finding | None:
    run = re.compile(
        r"(?:[A-ZÄÖÜ][\w&'’.-]*|&)(?: (?:[A-ZÄÖÜ(][\w&'’.()-]*|&|of|and|und|für|am|plc|eGen|eG|mbH))*"
    ).match(sheet.text, cell.start, cell.end)
    if not run:
        return None
    end = title.start() if (title := words("not_issuer").search(sheet.flat, *run.span())) else run.end()
    name = name_at(sheet, cell.start, cell.end)
    if name and is_company(name) and name.end <= end + 6:
        end = name.end
    trade = words("issuers").search(sheet.flat, cell.start, end)
    others = re.sub(r"\b(?:and|und|monthly|tax)\b", "", words("issuers").sub("", sheet.flat[cell.start : end]))
    if not trade or not re.search(r"\w{2}", others) or sheet.text[end : end + 1] == ":":
        return None
    end = cell.start + len(re.sub(r"(?: (?:of|and|und|für|am|&))?[ -]*$", "", sheet.text[cell.start : end]))
    return Finding(sheet.clean(cell.start, end), cell.start, end, 1)


def _in_full(sheet: Sheet, brand: Finding) -> Finding:
    """The registered name, where the letterhead shows only a brand that it begins with."""
    if not is_company(brand):
        first_word = sheet.flat[brand.start : brand.end].split()[0]
        for again in list(re.finditer(re.escape(first_word), sheet.flat))[:20]:
            name = name_at(sheet, again.start(), len(sheet.text))
            if name and is_company(name) and key(name).startswith(key(brand)):
                return replace(name, confidence=max(brand.confidence, 0.8))
    return brand


def addressee(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The name, or the address, in the block that shows through an envelope's window."""
    blocks = list(_address_blocks(sheet))
    if field.type == "address":
        later = [one for start, end in sheet.paragraphs[2:_LETTERHEAD_ROWS] for one in addresses_in(sheet, start, end)]
        return [
            *cued,
            *(replace(address, confidence=name.confidence) for name, address in blocks),
            *(replace(one, confidence=GUESS - 0.1) for one in later[:1]),
        ]
    titled = (
        name_at(sheet, title.start() if kind == "honorifics" else title.end(), len(sheet.text))
        for kind in ("honorifics", "greeting")
        for title in words(kind).finditer(sheet.flat, 0, 1500)
        if not sheet.says("representative", max(0, title.start() - 12), title.start())
    )
    spoken_to = [replace(name, confidence=GUESS) for name in titled if name and " " in str(name.value)]
    # The issuer's own name stands on the payment slip under labels that are meant for the customer's.
    senders = [key(one) for one in issuer(sheet, field, []) if one.confidence > HINT]
    others = [one for one in cued if not any(ratio(key(one), sender) > 90 for sender in senders)]
    top = sheet.rows[:10][-1][-1].end
    named = [
        one
        for each in find_names(sheet.text[:top])
        if (one := name_at(sheet, each.start, top))
        if one and not words("issuers").search(sheet.flat, one.start, one.end)
    ]
    return (
        others
        + [name for name, _ in blocks]
        + spoken_to[:1]
        + [replace(one, confidence=GUESS - 0.1) for one in named[:1]]
    )


def _address_blocks(sheet: Sheet) -> Iterator[tuple[Finding, Finding]]:
    blocks = []
    for cell in (cell for row in sheet.rows[: _LETTERHEAD_ROWS * 4] for cell in row):
        name = _whole_name(sheet, cell)
        if (
            not name
            or words("not_issuer").search(sheet.flat, cell.start, cell.end)
            or looks_like_address(sheet.text[cell.start : cell.end])
        ):
            continue
        under = sheet.below(cell)
        while under and under.row - cell.row < 3 and _is_aside(sheet, under):
            under = sheet.below(under)
        address = under and address_block(sheet, under.start, under)
        if not (under and address and _is_postal(sheet, address)):
            continue
        titled = words("honorifics").search(sheet.flat, max(0, cell.start - 8), name.start)
        is_sender = not titled and (_trading_name(sheet, cell) or (cell.row == 0 and is_company(name)))
        if not is_sender:
            plain = len(str(name.value).split()) > 1 and not words("english_streets").search(
                sheet.flat, name.start, name.end
            )
            blocks.append((replace(name, confidence=0.88 if titled else 0.81 if plain and cell.row else HINT), address))
    yield from sorted(blocks, key=lambda block: -block[0].confidence)


def _is_aside(sheet: Sheet, cell: Cell) -> bool:
    """A line between a name and its address: "c/o ...", "Attn ...", or specks that OCR took for letters."""
    return cell.end - cell.start < 4 or bool(words("representative").match(sheet.flat, cell.start))


def _is_postal(sheet: Sheet, address: Finding) -> bool:
    first = sheet.cell_at(address.start)
    line = sheet.text[first.start : first.end]
    has_word = re.search(r"[^\W\d]{3}", line) and len(re.findall(r"\b[a-z]{2,}\b", line)) < 3
    return (
        bool(has_word)
        and not words("after_address").search(sheet.flat, first.start, first.end)
        and looks_like_address(str(address.value))
    )


def jurisdiction(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Failing a cue, the registry in the letterhead: a German court, else the narrowest place that is named."""
    found = []
    court = words("register_court").search(sheet.flat, 0, _PREAMBLE)
    if court and (town := re.compile(r"\s?(?::\s)?[A-ZÄÖÜ][\w-]+(?: am Main)?").match(sheet.text, court.end())):
        found.append(Finding(sheet.clean(court.start(), town.end()), court.start(), town.end(), HINT))
    for kind in vocabulary(__package__, "words")["jurisdictions"].values():
        if place := any_of(kind).search(sheet.prose, 0, _PREAMBLE):
            in_letterhead = sheet.cell_at(place.start()).row < 4
            found.append(
                Finding(sheet.clean(*place.span()), *place.span(), 0.8 if in_letterhead else 0.65 - 0.05 * len(found))
            )
            # "The DIFC" in the text and its full name in the letterhead are one place, and Dubai is not a rival.
            if in_letterhead:
                return [one for one in cued if one.confidence > CUE or key(one) == key(found[-1])] + found
    return cued + found


def founding(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Nothing happens to a company before it is formed, so the earliest day is a fair guess, or a confirmation."""
    days = [one for one in sheet.dates if not words("other_day").search(sheet.flat, max(0, one.start - 36), one.start)]
    return cued + [replace(one, confidence=HINT + 0.02) for one in sorted(days, key=lambda one: str(one.value))[:1]]


def seat(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """Failing a cue, an address right under the company's name, or the first that is nobody else's."""
    own = [address for name, address in _address_blocks(sheet) if is_company(name)]
    others = (
        address
        for start, end in sheet.paragraphs[3:_LETTERHEAD_ROWS]
        for address in addresses_in(sheet, start, end)
        if re.search(r"\b(?!(?:19|20)\d\d\b)\d", str(address.value))
        and not sheet.says("not_the_seat", max(0, start - 30), address.end)
    )
    return cued + [replace(address, confidence=GUESS) for address in own[:1] or islice(others, 1)]
