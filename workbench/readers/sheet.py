"""A printed page as lines with their places, from a text layer or from OCR. Places are fractions of the page."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

MARKER = re.compile(r"[•▪●·–o-]|§ ?\d+[a-z]?|\(?\w{1,4}\)|\d{1,3}(?:\.\d\d?){0,4}\.?|[A-Za-z]\.|[IVXivx]+\.")
RIGHT_TO_LEFT = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
LATIN = re.compile("[A-Za-z]{2}")
PROSE_WORDS = 5


class Token(NamedTuple):
    """A word from OCR."""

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
    filled: bool = False  # holds the value of a form field
    indexes: tuple[tuple[int, int], ...] = ()  # the ranges of its characters in a PDF's text layer
    start: int = 0  # its offset in the Artifact's text, once it has one

    @classmethod
    def of(cls, tokens: list[Token]) -> "Line":
        texts, lefts, tops, rights, bottoms, _ = zip(*tokens, strict=True)
        return cls(" ".join(texts), min(lefts), min(tops), max(rights), max(bottoms), tokens)

    def level_with(self, other: "Line") -> bool:
        overlap = min(self.bottom, other.bottom) - max(self.top, other.top)
        return overlap > 0.5 * min(self.bottom - self.top, other.bottom - other.top)


@dataclass
class Sheet:
    lines: list[Line]  # in reading order
    aspect: float
    ocr: bool = False
    turn: float = 0

    @property
    def confidence(self) -> float:
        """The mean over the characters that OCR read."""
        tokens = [token for line in self.lines for token in line.tokens]
        return sum(len(t.text) * t.confidence for t in tokens) / max(1, sum(len(t.text) for t in tokens))


def join(cells: list[Line], aspect: float) -> Line:
    """The pieces of one row as one line. A clause number is no column of its own."""
    if len(cells) == 1:
        return cells[0]
    text = cells[0].text
    for index, cell in enumerate(cells[1:]):
        before = cells[index]
        gap = max(cell.left - before.right, before.left - cell.right) * aspect
        near = gap < 0.6 * min(cell.bottom - cell.top, before.bottom - before.top)
        hanging = index == 0 and (len(cells) == 2 or cell.text.count(" ") > 7) and MARKER.fullmatch(text)
        text += (" " if near or hanging else "\t") + cell.text
    return Line(
        text,
        min(cell.left for cell in cells),
        min(cell.top for cell in cells),
        max(cell.right for cell in cells),
        max(cell.bottom for cell in cells),
        [token for cell in cells for token in cell.tokens],
        all(cell.bold for cell in cells),
        any(cell.filled for cell in cells),
        tuple(span for cell in cells for span in cell.indexes),
    )


def _rows(cells: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for cell in sorted(cells, key=lambda cell: cell.top + cell.bottom):
        if (
            rows
            and (cell.level_with(rows[-1][0]) or cell.level_with(rows[-1][-1]))
            and all(cell.left >= c.right - 0.02 or cell.right <= c.left + 0.02 for c in rows[-1])
        ):
            rows[-1].append(cell)
        else:
            rows.append([cell])
    for row in rows:
        if len(row) > 1:
            backwards = all(RIGHT_TO_LEFT.search(cell.text) and not LATIN.search(cell.text) for cell in row)
            row.sort(key=lambda cell: cell.left, reverse=backwards)
    return rows


def arrange(cells: list[Line], aspect: float, flow: list[list[Line]] | None = None) -> list[Line]:
    """Pieces of text in reading order: row by row, unless the page has columns of prose.

    `flow` is the order that the file or the OCR engine gives, which is trusted for columns.
    """
    rows = _rows(cells)
    beside = [prose for row in rows if len(prose := [c for c in row if c.text.count(" ") >= PROSE_WORDS - 1]) > 1]
    if len(beside) < 5 or sum(len(row) > 2 for row in rows) > 2 * len(beside):
        return [join(row, aspect) for row in rows]
    if flow is None:
        gutter = sorted((row[0].right + row[1].left) / 2 for row in beside)[len(beside) // 2]
        flow = []
        for across, group in groupby(rows, lambda row: any(cell.left < gutter < cell.right for cell in row)):
            band = list(group)
            sides = ([c for c in row if (c.left < gutter) == left] for left in (True, False) for row in band)
            flow += band if across else filter(None, sides)
    return [join(row, aspect) for row in flow]
