"""Finders for passages that are wanted word for word: a company's objects, and a board's resolutions."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from workbench.extraction.cues import CUE, HINT
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import Finding
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import ITEM, Sheet

Span = tuple[int, int]
_MOST_ITEMS = 60


def _paragraph_index(sheet: Sheet, position: int) -> int:
    return min(bisect_left(sheet.paragraphs, position, key=lambda span: span[1]), len(sheet.paragraphs) - 1)


def _style(sheet: Sheet, span: Span) -> str | None:
    """What the numbers of one list have in common: "(a)" and "(b)" give the same."""
    item = ITEM.match(sheet.text, *span)
    return item and re.sub(r"[a-z]+", "a", re.sub(r"\d+", "1", re.sub(r"[A-Z][A-Zl]*", "A", item[0].strip())))


def _body(sheet: Sheet, span: Span) -> Span:
    item = ITEM.match(sheet.text, *span)
    text = sheet.text[item.end() if item else span[0] : span[1]]
    return span[1] - len(text.lstrip(" .:,-–\t")), span[1] - len(text) + len(re.sub(r"(?:[;,] (?:and|und))?[\s.;,\"”“]*$", "", text))


def _is_heading(sheet: Sheet, span: Span) -> bool:
    start, end = _body(sheet, span)
    text = sheet.text[start:end]
    return len(text) < 60 and end == span[1] and (text.isupper() or len(text.split()) <= 4 or text.istitle())


def _items(sheet: Sheet, index: int) -> list[Span]:
    """The list that begins with this paragraph, with its sub-items; the paragraph alone if it has no number."""
    paragraphs = sheet.paragraphs[index : index + _MOST_ITEMS]
    if not paragraphs or not (style := _style(sheet, paragraphs[0])):
        return paragraphs[:1]
    outer = next(filter(None, (_style(sheet, span) for span in reversed(sheet.paragraphs[max(0, index - 2) : index]))), None)
    items = []
    for span in paragraphs:
        own = _style(sheet, span)
        if items and own != style and re.match(r"\W*[A-Z]\W", sheet.text[span[0] : span[0] + 4]):
            break
        restarts = items and own == outer == style and _is_heading(sheet, span) and not _is_heading(sheet, items[0])
        if not own or restarts or (own != style and (own == outer or _is_heading(sheet, span))):
            break
        items.append(span)
    return items


def provision(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    """What a cue introduces: the rest of its sentence, or the list or paragraph under it."""
    for confidence, phrases in ((CUE - 0.04, field.cues), (HINT, field.hints)):
        under_heading: list[Finding] = []
        for cue in list(any_of(phrases).finditer(sheet.prose))[:_MOST_ITEMS]:
            index = _paragraph_index(sheet, cue.end())
            paragraph = sheet.paragraphs[index]
            rest = sheet.text[cue.end() : paragraph[1]]
            leads_in = re.search(r"\b(?:are|is|be|ist|sind|follows|formed|established|exists)$", cue[0]) or re.match(r"\s?[:\t]", rest) or rest.rstrip(" -–").endswith(":")
            if leads_in and len(rest.split()) > 3 and not rest.rstrip(" -–").endswith(":"):
                return [_passage(sheet, [(cue.end(), sheet.sentence(cue.end() + 2)[1])], confidence)]
            if leads_in and (items := _items(sheet, index + 1)):
                return [_passage(sheet, items, confidence)]
            if _is_heading(sheet, paragraph) and (items := _items(sheet, index + 1)) and not _is_heading(sheet, items[0]):
                under_heading.append(_passage(sheet, items, min(confidence, 0.8)))
        if under_heading:
            return under_heading[:1]
    return []


def _passage(sheet: Sheet, spans: list[Span], confidence: float) -> Finding:
    bodies = [_body(sheet, span) for span in spans]
    return Finding("; ".join(sheet.clean(*body) for body in bodies), bodies[0][0], bodies[-1][1], confidence)


def resolutions(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    passed: list[Span] = []
    formal = {*_resolved(sheet), *_moved_and_carried(sheet)}
    told = {span for span in _approved(sheet) if not any(span[0] < end and start < span[1] for start, end in formal)}
    # Minutes that say RESOLVED keep that word for their resolutions.
    for span in sorted(formal if "resolved" in sheet.flat and formal else formal | told):
        start, end = _body(sheet, _with_its_list(sheet, span))
        if len(sheet.text[start:end].split()) > 2 and (not passed or start >= passed[-1][1]) and not _failed(sheet, span):
            passed.append((start, end))
    if not passed:
        return cued
    return [Finding([sheet.clean(*span) for span in passed], passed[0][0], passed[-1][1], 0.8)]


def _with_its_list(sheet: Sheet, span: Span) -> Span:
    """A resolution that ends in a colon goes on in the list or line under it."""
    items = _items(sheet, _paragraph_index(sheet, span[1]) + 1) if sheet.text[span[0] : span[1]].endswith(":") else []
    return (span[0], items[-1][1]) if items and not words("resolved").search(sheet.prose, *items[0]) else span


def _failed(sheet: Sheet, span: Span) -> bool:
    """Whether the motion's own paragraph, or a note of the vote right under it, says that it fell."""
    index = _paragraph_index(sheet, span[1])
    end = sheet.paragraphs[index][1]
    for following in sheet.paragraphs[index + 1 : index + 2]:
        is_result = following[1] - following[0] < 70 or words("voting").match(sheet.flat, following[0])
        is_another = ITEM.match(sheet.text, *following) or re.match(r"(?:a|an|eine?|\d+)\s", sheet.flat[slice(*following)])
        end = following[1] if is_result and not is_another else end
    # "Resolved that the offer be rejected" was passed.
    first_stop = sheet.sentence(span[0] + 1)[1]
    own = words("failed").search(sheet.prose, span[0], first_stop)
    is_resolved = words("resolved").search(sheet.prose, max(0, span[0] - 60), span[0] + 1)
    return bool(words("failed").search(sheet.prose, first_stop, end) or (own and not is_resolved and not re.search(r"\b(?:be|is|wird) $", sheet.flat[: own.start()][-6:])))


def _resolved(sheet: Sheet) -> Iterator[Span]:
    for index, paragraph in enumerate(sheet.paragraphs):
        start, end = _body(sheet, paragraph)
        cues = list(words("resolved").finditer(sheet.prose, start, paragraph[1]))
        label = words("resolution_heading").match(sheet.prose, start, paragraph[1])
        if label and (mark := re.compile(r" ?\d*\s?(?:[:\t-]|\.? ?$)").match(sheet.flat, label.end(), paragraph[1])) and not cues and index:
            cues = [mark]
        for cue, following in zip(cues, [*cues[1:], None], strict=False):
            stop = sheet.sentence(following.start())[0] if following else paragraph[1]
            stop = stop if stop > cue.end() or not following else following.start()
            rest = sheet.text[cue.end() : stop]
            colon = rest.find(":", 0, 90)
            introduces = rest.rstrip(" -–").endswith(":") or len(rest.split()) <= 2 or "follow" in cue[0] or "folgend" in cue[0]
            if not introduces or (colon >= 0 and len(rest[colon:].split()) > 4):
                first = cue.end() + colon + 1 if 0 <= colon < 40 and not rest.rstrip().endswith(":") else cue.end()
                yield first, stop
                if not rest.rstrip().endswith(":"):
                    continue
            yield from _introduced(sheet, index + 1)


def _introduced(sheet: Sheet, index: int) -> Iterator[Span]:
    """The resolutions under a lead-in, with or without headings of their own, as far as the closing words."""
    taken = False
    for position, span in enumerate(sheet.paragraphs[index : index + _MOST_ITEMS], index):
        start = _body(sheet, span)[0]
        if words("closing").match(sheet.flat, start) and not ITEM.match(sheet.text, *span) or words("resolved").search(sheet.prose, *span):
            return
        if _is_heading(sheet, span):
            if taken and not _is_heading(sheet, sheet.paragraphs[index]):
                return
            continue
        continues = _style(sheet, span) or sheet.flat.startswith("that ", start) or _is_heading(sheet, sheet.paragraphs[position - 1])
        if taken and not continues:
            if words("voting").search(sheet.flat, *span) or (span[1] - span[0] < 90 and not sheet.text[span[0] : span[1]].endswith(".")):
                continue
            return
        taken = True
        yield span


def _moved_and_carried(sheet: Sheet) -> Iterator[Span]:
    for index, (start, end) in enumerate(sheet.paragraphs):
        row = sheet.rows[sheet.cell_at(start).row]
        if len(row) > 1 and any(words("carried").match(sheet.flat, cell.start) for cell in row[1:]):
            wording = max(row, key=lambda cell: cell.end - cell.start)
            yield wording.start, wording.end
            continue
        motion = words("motion").search(sheet.prose, start, end)
        if motion and not words("resolved").search(sheet.prose, start, end):
            stop = sheet.sentence(motion.end())[1]
            following = sheet.paragraphs[min(index + 1, len(sheet.paragraphs) - 1)]
            that = re.compile(r"\b(?:that|to|dass)\b|:").search(sheet.flat, motion.end(), stop)
            if that and words("carried").search(sheet.prose, motion.end(), following[1] if following[1] - following[0] < 70 else end):
                yield that.start(), stop


def _approved(sheet: Sheet) -> Iterator[Span]:
    for cue in words("approved").finditer(sheet.prose):
        yield sheet.sentence(cue.start())
