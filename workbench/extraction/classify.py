"""Decides a document's class from its opening. Every synced document passes through, so nothing here reads far."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from workbench.extraction.cards import EMIRATES_NUMBER
from workbench.extraction.definitions import GENERIC_LEGAL, ClassDefinition, Classes
from workbench.extraction.finders import find_fields
from workbench.extraction.mrz import Zone
from workbench.extraction.phrases import any_of, flatten, words
from workbench.extraction.sheet import Sheet
from workbench.schema.artifact import Artifact

_OPENING = 3000
_TITLE_LINES = 14
_TITLE_LENGTH = 110
_CARD_LENGTH = 2500
_CUES_WITH_TITLE, _CUES_ALONE, _LETTERHEAD_WORTH = 2, 5, 3
_SHORTFALL = 2
_THIS_DEED = re.compile(r"\s*this ([a-z ]{5,40}?) (?:\([^()]*\) )?(?:is |made|dated)")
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
        if (count := _cue_count(one, text)) >= min(_CUES_WITH_TITLE - (is_card and not one.mrz), len(one.cues))
    }
    if not counts:
        return GENERIC_LEGAL, True
    if "EMIRATES_ID" in counts and len(text) < 900 and "nationality" in text and EMIRATES_NUMBER.search(text):
        return "EMIRATES_ID", True
    cells = _top_cells(text)
    # A letter may carry the extract that it certifies.
    cells = [cell for cell in cells if words("extract_of").match(cell)] + cells
    # A deed may have no title but its first words: "This lease is made on ...".
    if (named := _THIS_DEED.match(text)) and _opens_title(named[1], counts, classes):
        cells = [named[1], *cells]
    for cell, following in zip_longest(cells, cells[1:], fillvalue=""):
        # A title may run over two lines.
        if len(cell.split()) <= 3 and _opens_title(both := f"{cell} {following}", counts, classes):
            cell = cell if _opens_title(cell, counts, classes) else both
        titled = {name: length for name in counts if (length := _title_length(classes[name], cell))}
        if titled and not _is_about_another(cell):
            # The longer title is the narrower class: a firm's "berth lease agreement" before "lease agreement".
            return max(titled, key=lambda name: counts[name] + titled[name] / 2), True
        is_title = len(cell.split()) <= 6 and not re.search(r"[\d:.]|\bno\b", cell)
        # A bank or a supplier may write its statement as a letter, whose sums then tell.
        is_open = words("bare_title").fullmatch(cell) or words("salutation").match(cell)
        if titled or (is_title and words("other_titles").search(cell) and not is_open):
            return GENERIC_LEGAL, True
    return _by_words_alone(artifact, text, counts, classes)


def _opens_title(lines: str, names: Iterable[str], classes: Classes) -> bool:
    return any(any_of(classes[name].titles).match(lines) for name in names)


def _is_about_another(cell: str) -> bool:
    about = words("about_another").search(cell) and not words("own_notice").search(cell)
    return bool(words("subject_line").match(cell) or about)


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


def _by_words_alone(artifact: Artifact, text: str, counts: dict[str, int], classes: Classes) -> tuple[str, bool]:
    """With no title it takes more cues, and more again in a letter. A statement or bill must also list sums."""
    sums, top = len(_SUM.findall(text)), _top_cells(text)[:4]
    worth = {
        name: count + bool(one.least_sums) + _LETTERHEAD_WORTH * bool(any_of(one.letterhead).search("\n".join(top)))
        for name, count in counts.items()
        if sums >= (one := classes[name]).least_sums and (not one.needs or any_of(one.needs).search(text))
    }
    best = max(worth, key=lambda name: worth[name], default=GENERIC_LEGAL)
    needed = _CUES_ALONE + bool(words("salutation").search(text)) + 2 * (len(text) >= _OPENING)
    needed += 2 * any(_is_about_another(cell) or words("bare_title").fullmatch(cell) is not None for cell in top)
    needed += 4 * (
        best in worth and not classes[best].least_sums and any(map(words("salutation").match, _top_cells(text)))
    )
    margin = worth.get(best, 0) - needed
    is_close = margin >= -_SHORTFALL and best in worth and len(artifact.text) < _CARD_LENGTH
    return best if margin >= 0 or (
        is_close and _fills(artifact, classes[best])
    ) else GENERIC_LEGAL, not -1 <= margin <= 2


def _fills(artifact: Artifact, definition: ClassDefinition) -> bool:
    """A short paper that avoids its class's words still gives itself away by having that class's fields."""
    sheet = Sheet(artifact)
    if definition.mrz or (sheet.says("salutation", 0, len(sheet.flat)) and not definition.least_sums):
        return False
    found = find_fields(sheet, definition, [])[0]
    return all(name in found for name, field in definition.fields.items() if not field.internal)


def _class_of_zone(zone: Zone, text: str) -> str:
    if zone.format == "TD3" and zone.code != "V":
        return "PASSPORT"
    return "EMIRATES_ID" if zone.state == "ARE" or (not zone.state and EMIRATES_NUMBER.search(text)) else "GENERIC_KYC"
