"""Finders for the printed side of an identity card."""

import re
from dataclasses import replace

from rapidfuzz.fuzz import partial_ratio

from workbench.extraction.cues import by_cues, choose
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import CUE, GUESS, Finding
from workbench.extraction.names import name_at
from workbench.extraction.phrases import words
from workbench.extraction.sheet import Sheet
from workbench.schema.vocabulary import vocabulary

EMIRATES_NUMBER = re.compile(r"(?<![\d-])(784)[ -]{0,2}(\d{4})[ -]{0,2}(\d{7})[ -]{0,2}(\d)(?!\d)")


def holder(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The name from separate fields for given names and surname, or from one that says just "Name"."""
    labels = vocabulary(__package__, "words")
    given, surname, plain = (
        choose(sheet, by_cues(sheet, FieldDefinition(type="name", cues=cues)))
        for cues in (labels["given_names"]["all"], labels["surname"]["all"], ("name",))
    )
    given, surname = given or _under_garbled(sheet, "given names"), surname or _under_garbled(sheet, "surname")
    if given and (surname := surname or plain) and given.start != surname.start:
        start, end = min(given.start, surname.start), max(given.end, surname.end)
        return [
            *cued,
            Finding(f"{given.value} {surname.value}", start, end, min(given.confidence, surname.confidence, 0.84)),
        ]
    if plain:
        return [*cued, replace(plain, confidence=min(plain.confidence, 0.84))]
    return cued or _in_capitals(sheet)


def _in_capitals(sheet: Sheet) -> list[Finding]:
    """With no legible label, the first line of several words in capitals that does not name the state or paper."""
    for cell in (cell for row in sheet.rows[:12] for cell in row):
        name = name_at(sheet, cell.start, cell.end)
        text = sheet.text[cell.start : cell.end]
        official = any(sheet.says(kind, cell.start, cell.end) for kind in ("state_words", "jurisdictions"))
        if name and name.end == cell.end and text.isupper() and text.count(" ") > 1 and not official:
            return [replace(name, confidence=GUESS - 0.1)]
    return []


def _under_garbled(sheet: Sheet, label: str) -> Finding | None:
    """A passport's labels are so small that OCR seldom gets them whole, but the name under one is large."""
    for cell in (cell for row in sheet.rows[:20] for cell in row):
        if cell.end - cell.start >= len(label) - 1 and partial_ratio(label, sheet.flat[cell.start : cell.end]) >= 80:
            under = sheet.below(cell)
            if under and (name := name_at(sheet, under.start, under.end)) and name.end >= under.end - 1:
                return replace(name, confidence=GUESS)
    return None


def emirates_number(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The number in its printed form, from the front or from the first line of the zone on the back."""
    in_zone = re.finditer(r"(?<=ARE\d{10})(784)(\d{4})(\d{7})(\d)", sheet.text)
    found = [
        Finding("-".join(one.groups()), *one.span(), CUE) for one in (*EMIRATES_NUMBER.finditer(sheet.text), *in_zone)
    ]
    return found or [replace(one, doubt="It is not fifteen digits that begin with 784.") for one in cued]


def arabic_name(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """The Arabic words after the label, or else the only run of them that is not the card's own wording."""
    found = []
    for run in re.finditer(r"[ء-ي]{2,}(?: [ء-ي]{2,})+", sheet.text):
        label = words("arabic_name").search(sheet.flat, max(0, run.start() - 9), run.end() + 9)
        start = label.end() + 1 if label and label.start() == run.start() else run.start()
        if not sheet.says("arabic_card_words", start, run.end()) and " " in sheet.text[start : run.end()]:
            found.append(Finding(sheet.clean(start, run.end()), start, run.end(), CUE if label else GUESS))
    return found
