"""Decides a document's class from its opening. Every synced document passes through, so nothing here reads far."""

import re

from workbench.extraction.definitions import GENERIC_LEGAL, ClassDefinition, Classes
from workbench.extraction.mrz import Zone
from workbench.extraction.phrases import any_of, flatten, words
from workbench.schema.artifact import Artifact

EMIRATES_NUMBER = re.compile(r"(?<![\d-])(784)[ -]{0,2}(\d{4})[ -]{0,2}(\d{7})[ -]{0,2}(\d)(?!\d)")
_OPENING = 4000
_TITLE_LINES = 14
_TITLE_LENGTH = 110
_CARD_LENGTH = 2500
_CUES_WITH_TITLE, _CUES_ALONE = 2, 5


def opening(artifact: Artifact) -> str:
    return flatten("\n".join([*artifact.headers[:2], artifact.text[:_OPENING]]))


def cue_count(definition: ClassDefinition, text: str) -> int:
    return sum(cue in text for cue in definition.flat_cues)


def classify(artifact: Artifact, text: str, zones: list[Zone], classes: Classes) -> tuple[str, bool]:
    """The class for a document whose `opening` is `text`, and whether a title or zone says so, not its words alone."""
    # A mail about a lease is no lease. Its attachments are documents of their own.
    if artifact.mail:
        return GENERIC_LEGAL, True
    is_card = len(artifact.text) < _CARD_LENGTH
    if zones and (is_card or any(page.ocr for page in artifact.pages)):
        return _class_of_zone(zones[0], artifact.text), True
    counts = {name: cue_count(one, text) for name, one in classes.items() if name != GENERIC_LEGAL}
    candidates = [name for name, count in counts.items() if count >= min(_CUES_WITH_TITLE, len(classes[name].cues))]
    candidates = [name for name in candidates if is_card or not classes[name].mrz]
    if not candidates:
        return GENERIC_LEGAL, True
    if "EMIRATES_ID" in candidates and "nationality" in text and EMIRATES_NUMBER.search(text) and len(text) < 900:
        return "EMIRATES_ID", True
    lines = [line for line in text.split("\n", 3 * _TITLE_LINES)[:-1] or [text] if line.strip()][:_TITLE_LINES]
    cells = [cell.strip() for line in lines for cell in line.split("\t") if len(cell) <= _TITLE_LENGTH]
    for cell in cells:
        titled = [name for name in candidates if _is_title(classes[name], cell)]
        if titled and not words("about_another").search(cell):
            # The class with the longer title is the narrower one: a firm's "ship lease" before "lease".
            return max(titled, key=lambda name: (_is_title(classes[name], cell) > 12, counts[name])), True
        if titled or (len(cell.split()) <= 6 and words("other_titles").search(cell) and not re.search(r"\d|no\b|:", cell)):
            return GENERIC_LEGAL, True
    best = max(candidates, key=lambda name: counts[name])
    is_letter = re.search(r"^(?:dear|sehr geehrte)", text, re.MULTILINE) and counts[best] < _CUES_ALONE + 2
    return (best, False) if counts[best] >= _CUES_ALONE and not is_letter else (GENERIC_LEGAL, True)


def _is_title(definition: ClassDefinition, cell: str) -> int:
    """The length of the class's title in a line, if the line is little more than that."""
    title = any_of(definition.titles).search(cell)
    if not title or len(cell[: title.start()].split()) > 5 or re.match(r"\s*(?:no\b|number|:)", cell[title.end() :]) and definition.mrz:
        return 0
    return 0 if cell.endswith(".") and len(cell.split()) > 8 and title.start() else len(title[0])


def _class_of_zone(zone: Zone, text: str) -> str:
    if zone.format == "TD3" and zone.code != "V":
        return "PASSPORT"
    return "EMIRATES_ID" if zone.state == "ARE" or (not zone.state and EMIRATES_NUMBER.search(text)) else "GENERIC_KYC"
