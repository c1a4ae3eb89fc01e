"""From the lines of printed pages to paragraphs, with running headers and footers taken out."""

import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from workbench.readers.builder import Builder
from workbench.readers.outline import leading_number, looks_like_heading, words
from workbench.readers.sheet import Line, Sheet
from workbench.schema.artifact import Artifact, Block, Box, Page, Table, Word

PAGE_NUMBER = re.compile(r"(?i)[-–\s]*(?:(?:page|seite|s\.)\s*)?\d{1,4}(?:\s*(?:of|von|/)\s*\d{1,4})?[-–\s]*")
DIGITS = re.compile(r"\d+")
MARGIN = 0.11
SENTENCE_END = (".", ":", ";", "!", "?", ".”", '."', ".“", ".)", "; and", "; or", ", and", ", or")


def _key(line: Line, number: int) -> str:
    """A line's text without the page number that it may hold."""
    return DIGITS.sub(lambda digits: "#" if abs(int(digits[0][:9]) - number) <= 3 else digits[0], line.text)


def _take_margins(sheets: list[Sheet]) -> tuple[list[str], list[str]]:
    """Removes page numbers, and the lines at the edge that most pages repeat."""
    edges = [
        [(_key(line, number), line) for line in sheet.lines if line.bottom < MARGIN or line.top > 1 - MARGIN]
        for number, sheet in enumerate(sheets, 1)
    ]
    seen = Counter(key for edge in edges for key in {key for key, _ in edge})
    often = max(2, min(len(sheets) * 0.6, 8))
    headers: dict[str, str] = {}
    footers: dict[str, str] = {}
    heights = {key: line.top for edge in edges[1:] for key, line in edge}
    for sheet, edge in zip(sheets, edges, strict=True):
        running = {
            id(line): (key, line)
            for key, line in edge
            # A letter repeats its date and addressee on later pages, but not where they stand on the first.
            if (seen[key] >= often and (sheet is not sheets[0] or abs(line.top - heights[key]) < 0.012))
            or PAGE_NUMBER.fullmatch(line.text)
        }
        if running and len(running) < len(sheet.lines):
            sheet.lines = [line for line in sheet.lines if id(line) not in running]
            for key, line in running.values():
                (headers if line.top < 0.5 else footers).setdefault(DIGITS.sub("#", key), line.text)
    return list(headers.values()), list(footers.values())


def _join_hyphenated(sheets: list[Sheet]) -> None:
    """Mends words that a line break parts. The document's own spelling elsewhere says if the hyphen belongs."""
    breaks = [
        (above, line, above.text.rpartition(" ")[2][:-1], tail)
        for sheet in sheets
        for above, line in pairwise(sheet.lines)
        if above.text[-1] == "-" and above.text[-2:-1].isalpha() and line.text[0].islower() and "\t" not in above.text
        if (tail := line.text.split(maxsplit=1)[0]) not in words("after_open_hyphen")
    ]
    if not breaks:
        return
    text = " ".join(line.text for sheet in sheets for line in sheet.lines)
    known = set(text.lower().replace(",", " ").replace(".", " ").split())
    votes = [
        (f"{head}{tail}".lower().strip(".,") in known) - (f"{head}-{tail}".lower().strip(".,") in known)
        for _, _, head, tail in breaks
    ]
    hyphenates = sum(votes) > 0
    for (above, line, _, tail), vote in zip(breaks, votes, strict=True):
        if not above.text:
            continue
        cut = -1 if vote > 0 or (vote == 0 and hyphenates) else None
        above.text, line.text = above.text[:cut] + tail, line.text[len(tail) + 1 :]
        if above.tokens and line.tokens:
            head, rest = above.tokens[-1], line.tokens.pop(0)
            above.tokens[-1] = head._replace(
                text=head.text[:cut] + tail, confidence=min(head.confidence, rest.confidence)
            )
    for sheet in sheets:
        sheet.lines = [line for line in sheet.lines if line.text]


def _breaks(above: Line, line: Line, edge: float, pitch: float | None) -> bool:
    """Whether a line begins a new paragraph. `pitch` is the usual step between lines, or None across a page break."""
    height, step = above.bottom - above.top, line.bottom - above.bottom
    if "\t" in line.text or "\t" in above.text or line.text[0] in "•▪●·" or line.filled or above.filled:
        return True
    if pitch is not None and step > max(1.3 * pitch, 1.25 * height):
        return True
    ended = above.text.endswith(SENTENCE_END)
    first_word = line.text.find(" ") + 1 or len(line.text)
    room = edge - above.right - (line.right - line.left) * (first_word + 4) / len(line.text)
    if line.text[0].islower() and line.text[1:2] not in (")", "."):
        return False
    return room > 0.02 or (above.bold and not line.bold and not ended) or (ended and bool(leading_number(line.text)))


class Pages(Builder):
    def __init__(self, sheets: list[Sheet]) -> None:
        super().__init__()
        self.headers, self.footers = _take_margins(sheets)
        _join_hyphenated(sheets)
        self.pages: list[Page] = []
        self._paragraph: list[Line] = []
        self._start = 0
        self._edge = 1.0
        for number, sheet in enumerate(sheets, 1):
            self._add_page(number, sheet)
        self._end_paragraph()
        for page in self.pages:
            page.start, page.end = min(page.start, max(self.length - 1, 0)), min(page.end, max(self.length - 1, 0))
        self._find_tables()

    def artifact(self, format: str, mime_type: str, **fields: Any) -> Artifact:
        return self.finish(format, mime_type, pages=self.pages, headers=self.headers, footers=self.footers, **fields)

    def _add_page(self, number: int, sheet: Sheet) -> None:
        start, read, lines = self.length, [], sheet.lines
        steps = sorted(step for a, b in pairwise(lines) if (step := b.bottom - a.bottom) > 0.004)
        height = median(line.bottom - line.top for line in lines) if lines else 0
        pitch = min(steps[len(steps) // 4], 2.4 * height) if steps else 0
        edge = max((line.right for line in lines), default=1)
        left = [line.right for line in lines if line.right < 0.52]
        columns = sum(right > 0.42 for right in left) > 8 and sum(line.left > 0.48 for line in lines) > 8
        for index, line in enumerate(lines):
            if self._paragraph and _breaks(self._paragraph[-1], line, self._edge, pitch if index else None):
                self._end_paragraph()
            self._edge = max(left) if columns and line.right < 0.52 else max(edge, 0.75)
            self._paragraph.append(line)
            offset = line.start = self.length
            for token in line.tokens:
                box = Box(page=number, left=token.left, top=token.top, right=token.right, bottom=token.bottom)
                offset = line.start + line.text.index(token.text, offset - line.start)
                read.append(Word(start=offset, end=offset + len(token.text), box=box, confidence=token.confidence))
                offset += len(token.text)
            self.write(line.text + "\n")
        end = max(self.length - 1, start)
        self.pages.append(
            Page(start=start, end=end, number=number, ocr=sheet.ocr, words=read, turn=sheet.turn, aspect=sheet.aspect)
        )

    def _end_paragraph(self) -> None:
        if lines := self._paragraph:
            block = Block(start=self._start, end=self.length - 1)
            if lines[0].filled:
                block.kind = "field"
            elif "\t" in lines[0].text:
                block.kind = "table_row"
            elif len(lines) == 1 and lines[0].bold and looks_like_heading(lines[0].text):
                block.kind = "heading"
            self.blocks.append(block)
        self._paragraph, self._start = [], self.length

    def _find_tables(self) -> None:
        text = self.text
        for is_row, group in groupby(self.blocks, lambda block: block.kind == "table_row"):
            if is_row and len(rows := list(group)) > 1:
                cells = [text[row.start : row.end].split("\t") for row in rows]
                self.tables.append(Table(start=rows[0].start, end=rows[-1].end, rows=cells))
