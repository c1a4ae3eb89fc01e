"""From the lines of printed pages to paragraphs, with running headers and footers taken out."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from workbench.readers.builder import Builder
from workbench.readers.outline import leading_number, looks_like_heading
from workbench.schema.artifact import Block, Box, Page, Table, Word

PAGE_NUMBER = re.compile(r"(?i)[-–\s]*(?:(?:page|seite|s\.)\s*)?\d{1,4}(?:\s*(?:of|von|/)\s*\d{1,4})?[-–\s]*")
DIGITS = re.compile(r"\d+")
MARGIN = 0.11
SENTENCE_END = (".", ":", ";", "!", "?", ".”", '."', ".“", ".)", "; and", "; or", ", and", ", or")


class Token(NamedTuple):
    """A word from OCR. Like a Line, it is measured in fractions of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    confidence: float


@dataclass(slots=True)
class Line:
    text: str  # a tab stands for the gap between two columns of a table or form
    left: float
    top: float
    right: float
    bottom: float
    tokens: list[Token] = field(default_factory=list)
    bold: bool = False


@dataclass
class Sheet:
    """One printed page, its lines in reading order."""

    lines: list[Line]
    aspect: float
    ocr: bool = False
    turn: float = 0
    fields: list[str] = field(default_factory=list)  # form values that have no place in a line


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
    for sheet, edge in zip(sheets, edges, strict=True):
        running = {id(line): (key, line) for key, line in edge if seen[key] >= often or PAGE_NUMBER.fullmatch(line.text)}
        if running and len(running) < len(sheet.lines):
            sheet.lines = [line for line in sheet.lines if id(line) not in running]
            for key, line in running.values():
                (headers if line.top < 0.5 else footers).setdefault(DIGITS.sub("#", key), line.text)
    return list(headers.values()), list(footers.values())


def _breaks(above: Line, line: Line, edge: float, pitch: float | None) -> bool:
    """Whether a line begins a new paragraph. `pitch` is the usual step between lines, or None across a page break."""
    height, step = above.bottom - above.top, line.bottom - above.bottom
    if "\t" in line.text or "\t" in above.text or line.text[0] in "•▪●·":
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

    def _add_page(self, number: int, sheet: Sheet) -> None:
        start, words, lines = self.length, [], sheet.lines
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
            offset = self.length
            for token in line.tokens:
                box = Box(page=number, left=token.left, top=token.top, right=token.right, bottom=token.bottom)
                words.append(Word(start=offset, end=offset + len(token.text), box=box, confidence=token.confidence))
                offset += len(token.text) + 1
            self.write(line.text + "\n")
        for text in sheet.fields:
            self._end_paragraph()
            self.add(text, "field")
            self._start = self.length
        end = max(self.length - 1, start)
        self.pages.append(
            Page(start=start, end=end, number=number, ocr=sheet.ocr, words=words, turn=sheet.turn, aspect=sheet.aspect)
        )

    def _end_paragraph(self) -> None:
        if lines := self._paragraph:
            block = Block(start=self._start, end=self.length - 1)
            if "\t" in lines[0].text:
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
