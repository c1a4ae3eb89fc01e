"""Decides a document's class from its opening. Every synced document passes through, so nothing here reads far."""

import re

from workbench.extraction.definitions import GENERIC_LEGAL, ClassDefinition, Classes
from workbench.extraction.mrz import Zone
from workbench.extraction.phrases import any_of, flatten, words
from workbench.schema.artifact import Artifact

EMIRATES_NUMBER = re.compile(r"(?<![\d-])(784)[ -]{0,2}(\d{4})[ -]{0,2}(\d{7})[ -]{0,2}(\d)(?!\d)")
_OPENING = 3000
_TITLE_LINES = 14
_TITLE_LENGTH = 110
_CARD_LENGTH = 2500
_CUES_WITH_TITLE, _CUES_ALONE, _LETTERHEAD_WORTH = 2, 5, 3
_SUM = re.compile(r"\d[.,]\d\d(?![.,]?\d)")


def opening(artifact: Artifact) -> str:
    return flatten("\n".join([*artifact.headers[:2], artifact.text[:_OPENING]]))


def _cue_count(definition: ClassDefinition, text: str) -> int:
    return sum(cue in text for cue in definition.flat_cues)


def is_contract(artifact: Artifact, text: str, generic: ClassDefinition) -> bool:
    """Whether a document of no other class is worth the contract finders."""
    if artifact.mail or _cue_count(generic, text) < _CUES_WITH_TITLE:
        return False
    return any(
        _title_length(generic, cell) and not words("subject_line").match(cell) for cell in _top_cells(text)
    ) or bool(words("made_between").search(text, 0, 1200))


def classify(artifact: Artifact, text: str, zones: list[Zone], classes: Classes) -> tuple[str, bool]:
    """The class of a document whose `opening` is `text`, and whether that is sure."""
    # A mail about a lease is no lease. Its attachments are documents of their own.
    if artifact.mail:
        return GENERIC_LEGAL, True
    is_card = len(artifact.text) < _CARD_LENGTH
    if zones and (is_card or any(page.ocr for page in artifact.pages)):
        return _class_of_zone(zones[0], artifact.text), True
    counts = {
        name: count
        for name, one in classes.items()
        if name != GENERIC_LEGAL and (is_card or not one.mrz)
        if (count := _cue_count(one, text)) >= min(_CUES_WITH_TITLE, len(one.cues))
    }
    if not counts:
        return GENERIC_LEGAL, True
    if "EMIRATES_ID" in counts and len(text) < 900 and "nationality" in text and EMIRATES_NUMBER.search(text):
        return "EMIRATES_ID", True
    cells = _top_cells(text)
    for cell in cells:
        titled = {name: length for name in counts if (length := _title_length(classes[name], cell))}
        if titled and not _is_about_another(cell):
            # The longer title is the narrower class: a firm's "berth lease agreement" before "lease agreement".
            return max(titled, key=lambda name: counts[name] + titled[name] / 2), True
        if titled or (
            len(cell.split()) <= 6 and not re.search(r"[\d:.]|\bno\b", cell) and words("other_titles").search(cell)
        ):
            return GENERIC_LEGAL, True
    return _by_words_alone(text, cells[:4], counts, classes)


def _is_about_another(cell: str) -> bool:
    return bool(words("subject_line").match(cell) or words("about_another").search(cell))


def _top_cells(text: str) -> list[str]:
    lines = [line for line in text.split("\n", 3 * _TITLE_LINES)[: 3 * _TITLE_LINES] if line.strip()][:_TITLE_LINES]
    return [cell.strip() for line in lines for cell in line.split("\t") if len(cell) <= _TITLE_LENGTH]


def _title_length(definition: ClassDefinition, cell: str) -> int:
    """The length of the class's title in a line, if the line is little more than that."""
    title = any_of(definition.titles).search(cell)
    if not title or len(cell[: title.start()].split()) > 6:
        return 0
    is_label = definition.mrz and re.match(r"\s*(?:no\b|number|:)", cell[title.end() :])
    is_sentence = cell.endswith(".") and len(cell.split()) > 8 and title.start()
    return 0 if is_label or is_sentence else len(title[0])


def _by_words_alone(text: str, top: list[str], counts: dict[str, int], classes: Classes) -> tuple[str, bool]:
    """With no title it takes more cues, and more again in a letter. A statement or bill must also list sums."""
    sums = len(_SUM.findall(text))
    worth = {
        name: count + bool(one.least_sums) + _LETTERHEAD_WORTH * bool(any_of(one.letterhead).search("\n".join(top)))
        for name, count in counts.items()
        if sums >= (one := classes[name]).least_sums and (not one.needs or any_of(one.needs).search(text))
    }
    best = max(worth, key=lambda name: worth[name], default=GENERIC_LEGAL)
    needed = _CUES_ALONE + bool(words("salutation").search(text)) + 2 * (len(text) >= _OPENING)
    needed += 2 * any(map(_is_about_another, top))
    margin = worth.get(best, 0) - needed
    return best if margin >= 0 else GENERIC_LEGAL, not -1 <= margin <= 2


def _class_of_zone(zone: Zone, text: str) -> str:
    if zone.format == "TD3" and zone.code != "V":
        return "PASSPORT"
    return "EMIRATES_ID" if zone.state == "ARE" or (not zone.state and EMIRATES_NUMBER.search(text)) else "GENERIC_KYC"
