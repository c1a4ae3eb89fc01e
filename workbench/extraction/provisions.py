"""Finders for passages that are wanted word for word: a company's objects, and a board's resolutions."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, zip_longest

from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import GUESS, HINT, LIKELY, Finding
from workbench.extraction.phrases import any_of, words
from workbench.extraction.sheet import ITEM, Sheet, within

Span = tuple[int, int]
_MOST_ITEMS = 60
_OUTCOME = re.compile(r" [(-][^()]{3,40}\)?\.?$")
_AFTER_LABEL = re.compile(r" ?\d*\s?(?:[:\t-]|\.? ?$)")


def _paragraph_index(sheet: Sheet, position: int) -> int:
    return min(bisect_left(sheet.paragraphs, position, key=lambda span: span[1]), len(sheet.paragraphs) - 1)


def _style(sheet: Sheet, span: Span) -> str | None:
    """What the numbers of one list have in common: "(a)" and "(b)" give the same."""
    item = ITEM.match(sheet.text, *span)
    return item and re.sub(r"[a-z]+", "a", re.sub(r"\d+", "1", re.sub(r"[A-Z][A-Zl]*", "A", item[0].strip())))


def _body(sheet: Sheet, span: Span) -> Span:
    item = ITEM.match(sheet.text, *span)
    text = sheet.text[item.end() if item else span[0] : span[1]]
    return span[1] - len(text.lstrip(" .:,-–\t")), span[1] - len(text) + len(
        re.sub(r"(?:[;,] (?:and|und))?[\s.;,\"”“]*$", "", text)
    )


def _is_heading(sheet: Sheet, span: Span) -> bool:
    start, end = _body(sheet, span)
    text = sheet.text[start:end]
    return len(text) < 60 and end == span[1] and (text.isupper() or len(text.split()) <= 4 or text.istitle())


def _items(sheet: Sheet, index: int) -> list[Span]:
    """The list that begins with this paragraph, with its sub-items; the paragraph alone if it has no number."""
    paragraphs = sheet.paragraphs[index : index + _MOST_ITEMS]
    if not paragraphs or not (style := _style(sheet, paragraphs[0])):
        return paragraphs[:1]
    outer = next(
        filter(None, (_style(sheet, span) for span in reversed(sheet.paragraphs[max(0, index - 2) : index]))), None
    )
    items: list[Span] = []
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
    for confidence, phrases in ((LIKELY, field.cues), (HINT, field.hints)):
        under_heading: list[Finding] = []
        for cue in (cue for phrase in phrases for cue in islice(any_of([phrase]).finditer(sheet.prose), _MOST_ITEMS)):
            index = _paragraph_index(sheet, cue.end())
            paragraph = sheet.paragraphs[index]
            rest = sheet.text[cue.end() : paragraph[1]]
            leads_in = (
                re.search(
                    r"\b(?:are|is|be|ist|sind|follows|formed|established|exists|business of|to|in|bezweckt)$", cue[0]
                )
                or re.match(r"\s?[:\t]", rest)
                # A heading that shares its line with the text: "3. Objects. The Company ..."
                or (rest.startswith(". ") and cue.start() - paragraph[0] < 14)
                or rest.rstrip(" -–").endswith(":")
            )
            cell = sheet.cell_at(cue.start())
            if cell.end - cue.end() < 30 and (beside := sheet.rows[cell.row][cell.column + 1 :]):
                rest, cue_end = sheet.text[cell.end : paragraph[1]], beside[0].start
                leads_in = leads_in or beside[0].end - cue_end > 30
            else:
                cue_end = cue.end()
            if leads_in and len(rest.split()) > 3 and not rest.rstrip(" -–").endswith(":"):
                cell, end = sheet.cell_at(cue_end + 2), sheet.sentence(cue_end + 2)[1]
                in_table = cell is not sheet.rows[cell.row][-1]
                return [_passage(sheet, [(cue_end, cell.end if in_table else end)], confidence)]
            if leads_in and (items := _items(sheet, index + 1)):
                return [_passage(sheet, items, confidence)]
            if (
                _is_heading(sheet, paragraph)
                and (items := _items(sheet, index + 1))
                and not _is_heading(sheet, items[0])
            ):
                under_heading.append(_passage(sheet, items, confidence))
        if under_heading:
            return under_heading[:1]
    return _left_over(sheet)


def _left_over(sheet: Sheet) -> list[Finding]:
    """A short deed has few clauses, and the one that is about none of the usual things gives the objects."""
    sentences = dict.fromkeys(sheet.sentence(cell.start) for cell in sheet.cells[2:_MOST_ITEMS])
    sentences |= dict.fromkeys(sheet.sentence(end - 2) for _, end in sheet.paragraphs[2:_MOST_ITEMS])
    for start, end in sorted(sentences) if len(sheet.text) < 4000 else ():
        start = max(start, sheet.text.rfind("\t", start, end))
        is_sentence = len(re.findall(r"\b[a-zäöü]{2,}\b", sheet.text[start:end])) > 3
        if is_sentence and not sheet.says("usual_clauses", start, end) and not within(sheet.dates, start, end):
            return [_passage(sheet, [(start, end)], GUESS)]
    return []


def _passage(sheet: Sheet, spans: list[Span], confidence: float) -> Finding:
    bodies = [_body(sheet, span) for span in spans]
    return Finding("; ".join(sheet.clean(*body) for body in bodies), bodies[0][0], bodies[-1][1], confidence)


def resolutions(sheet: Sheet, field: FieldDefinition, cued: list[Finding]) -> list[Finding]:
    passed: list[Span] = []
    formal = {*_resolved(sheet), *_moved_and_carried(sheet)}
    told = {span for span in _approved(sheet) if not any(span[0] < end and start < span[1] for start, end in formal)}
    # Minutes that say RESOLVED keep that word for their resolutions.
    for span in sorted(formal if "resolved" in sheet.flat and formal else formal | told) or _numbered(sheet):
        start, end = _body(sheet, _with_its_list(sheet, span))
        if (
            len(sheet.text[start:end].split()) > 2
            and (not passed or start >= passed[-1][1])
            and not _failed(sheet, span)
        ):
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
        is_remark = following[1] - following[0] < 24 and not ITEM.match(sheet.text, *following)
        vote = words("voting").match(sheet.flat, following[0])
        # "The proposal to sell was lost" is about another motion.
        is_note = vote and not re.match(r" (?:to|that|by) ", sheet.flat[vote.end() : vote.end() + 6])
        end = following[1] if is_remark or is_note else end
    # "Resolved that the offer be rejected" was passed.
    first_stop = sheet.sentence(span[0] + 1)[1]
    own = words("failed").search(sheet.prose, span[0], first_stop)
    is_resolved = words("resolved").search(sheet.prose, max(0, span[0] - 60), span[0] + 1)
    return bool(
        words("failed").search(sheet.prose, first_stop, end)
        or (
            own
            and not is_resolved
            and not re.search(r"\b(?:be|is|wird) $", sheet.flat[max(0, own.start() - 6) : own.start()])
        )
    )


def _resolved(sheet: Sheet) -> Iterator[Span]:
    for index, paragraph in enumerate(sheet.paragraphs):
        start, end = _body(sheet, paragraph)[0], paragraph[1]
        cues = [
            cue
            for cue in words("resolved").finditer(sheet.prose, start, end)
            if not sheet.flat.endswith("not ", 0, cue.start())
        ]
        # The first paragraph is the title, which says "Resolution" too.
        if not cues and index and (label := words("resolution_heading").match(sheet.prose, start, end)):
            cues = list(filter(None, [_AFTER_LABEL.match(sheet.flat, label.end(), end)]))
        for cue, following in zip_longest(cues, cues[1:]):
            stop = sheet.sentence(following.start())[0] if following else end
            stop = following.start() if following and stop <= cue.end() else stop
            rest = sheet.text[cue.end() : stop].rstrip(" -–")
            _, colon, wording = rest.partition(":")
            leads_on = rest.endswith(":") or len(rest.split()) <= 2 or words("following").search(cue[0])
            has_wording = len(wording.split()) > 3
            if has_wording or not leads_on:
                after_colon = colon and len(rest) - len(wording) < 40 and not rest.endswith(":")
                yield cue.end() + (len(rest) - len(wording) if after_colon else 0), stop
            else:
                yield from _introduced(sheet, index + 1)


def _introduced(sheet: Sheet, index: int) -> Iterator[Span]:
    """The resolutions under a lead-in, with or without headings of their own, as far as the closing words."""
    taken = False
    for position, span in enumerate(sheet.paragraphs[index : index + _MOST_ITEMS], index):
        start = _body(sheet, span)[0]
        if (words("closing").match(sheet.flat, start) and not ITEM.match(sheet.text, *span)) or words(
            "resolved"
        ).search(sheet.prose, *span):
            return
        if _is_heading(sheet, span):
            if taken and not _is_heading(sheet, sheet.paragraphs[index]):
                return
            continue
        continues = (
            _style(sheet, span)
            or sheet.flat.startswith("that ", start)
            or _is_heading(sheet, sheet.paragraphs[position - 1])
        )
        if taken and not continues:
            if words("voting").search(sheet.flat, *span) or (
                span[1] - span[0] < 90 and not sheet.text[span[0] : span[1]].endswith(".")
            ):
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
        last = sheet.sentence(end - 2)[0]
        if (
            start < last
            and end - last < 30
            and sheet.says("carried", last, end)
            and not words("motion").search(sheet.prose, start, end)
        ):
            yield start, last  # `_failed` drops it if that sentence says "not carried"
            continue
        outcome = _OUTCOME.search(sheet.flat, max(start, end - 44), end)
        if outcome and sheet.says("carried", *outcome.span()) and not sheet.says("failed", *outcome.span()):
            yield start, outcome.start()
            continue
        motion = words("motion").search(sheet.prose, start, end)
        if motion and not words("resolved").search(sheet.prose, start, end):
            stop = sheet.sentence(motion.end())[1]
            following = sheet.paragraphs[min(index + 1, len(sheet.paragraphs) - 1)]
            that = re.compile(r"\b(?:that|to|dass)\b|:").search(sheet.flat, motion.end(), stop)
            if that and words("carried").search(
                sheet.prose, motion.end(), following[1] if following[1] - following[0] < 70 else end
            ):
                yield that.start(), stop


def _numbered(sheet: Sheet) -> list[Span]:
    """Where no word marks the resolutions, the numbered sentences of a paper that is one."""
    return [span for span in sheet.paragraphs[:_MOST_ITEMS] if _style(sheet, span) and not _is_heading(sheet, span)]


def _approved(sheet: Sheet) -> Iterator[Span]:
    for cue in words("approved").finditer(sheet.prose):
        yield sheet.sentence(cue.start())
