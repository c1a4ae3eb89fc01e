"""A document's text seen in the two ways that finders need: as rows of cells, and as sentences."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from workbench.extraction.finding import Finding
from workbench.extraction.phrases import STOP, flatten, words
from workbench.schema.artifact import Artifact
from workbench.text.amounts import find_amounts
from workbench.text.dates import find_dates

ITEM = re.compile(
    r"\s*(?:\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-zA-Z]|[ivx]{1,4}|[IVXLl]{1,4})\)"
    r"|\d{1,2}-(?= [A-Z])|(?:\d{1,2}|[a-z]|[IVXLl]{1,4})\.(?!\d)|\d{1,2}(?:\.\d{1,2})+\.?(?=\s)"
    r"|[A-H]\.(?= (?:[a-z]|(?:The|That|To|It|Any|A)\b))|[•·▪●*–-](?=\s)"
    r"|(?i:first|second|third|fourth|fifth|sixth)(?:ly)?:"
    r"|(?:Erst|Zweit|Dritt|Viert|Fünft|Sechst)ens:)\s*"
)
"""The number or bullet that opens an item of a list."""

_CELL = re.compile(r"[^\s|](?:[^\s|]|[ \u00a0]{1,2}(?=[^\s|]))*")
_ARABIC_RUN = r"[ء-ي][ء-ي /:]{0,60}"
_BILINGUAL = re.compile(rf"(?:({_ARABIC_RUN}) )?([A-Za-z][^ء-ي]*?)(?:[ /]+({_ARABIC_RUN}))?")
_BOOKING_DAY = re.compile(r"(?m)^[0-3]\d\.[01]\d\.?[ \t]+[^\W\d]|[0-3]\d\.[01]\d\.\t")  # "08.12." is no sum
_FULL_LINE = 55
T = TypeVar("T", bound=Finding)


@dataclass(frozen=True, slots=True)
class Cell:
    start: int
    end: int
    row: int
    column: int


class Sheet:
    """`text`, `flat` and `prose` have one length, so a span in one is the same span in the others."""

    def __init__(self, artifact: Artifact) -> None:
        self.artifact = artifact
        # A letterhead is often a running header, so those follow the text.
        self.text = "\n\n".join([artifact.text, *artifact.headers, *artifact.footers])
        self.flat = flatten(self.text)

    @cached_property
    def rows(self) -> list[list[Cell]]:
        lines = (list(self._cell_spans(*line.span())) for line in re.finditer(r"[^\n\f]+", self.text))
        return [
            [Cell(*cell, row, column) for column, cell in enumerate(cells)]
            for row, cells in enumerate(filter(None, lines))
        ]

    def _cell_spans(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        for cell in _CELL.finditer(self.text, start, end):
            # A bilingual form sets its Arabic label so close to the English value that the two arrive as one cell.
            parts = None if cell[0].isascii() else _BILINGUAL.fullmatch(self.text, *cell.span())
            yield from (parts.span(part) for part in (1, 2, 3) if parts[part]) if parts else [cell.span()]

    @cached_property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    def cell_at(self, position: int) -> Cell:
        return self.cells[max(0, bisect_right(self.cells, position, key=lambda cell: cell.start) - 1)]

    def below(self, cell: Cell) -> Cell | None:
        """The cell under this one, where the two rows' cells leave no doubt which that is."""
        if cell.row + 1 == len(self.rows):
            return None
        if self._extent(cell):
            return self._printed_below(cell)
        own, following = self.rows[cell.row], self.rows[cell.row + 1]
        if len(own) != len(following) and not self.is_arabic(cell):
            own, following = ([one for one in row if not self.is_arabic(one)] for row in (own, following))
        column = own.index(cell)
        return following[column] if following and (column == 0 or len(own) == len(following)) else None

    def _extent(self, cell: Cell) -> tuple[float, float, float] | None:
        """The left, right and top edge of a cell that OCR read."""
        boxes = [word.box for word in self.artifact.words_in(cell.start, cell.end)]
        return (min(box.left for box in boxes), max(box.right for box in boxes), boxes[0].top) if boxes else None

    def _printed_below(self, cell: Cell) -> Cell | None:
        left, right, top = self._extent(cell) or (0, 0, 0)
        for other in (other for row in self.rows[cell.row + 1 : cell.row + 4] for other in row):
            extent = self._extent(other)
            if extent and extent[0] < right and left < extent[1] and 0 < extent[2] - top < 0.2:
                return other
        return None

    def is_arabic(self, cell: Cell) -> bool:
        return not re.search(r"[a-z\d]", self.flat[cell.start : cell.end])

    @cached_property
    def prose(self) -> str:
        """`flat` with a space for each line break inside a sentence, and `STOP` wherever a sentence ends."""
        characters = list(self.flat)
        for dot in re.finditer(r"[.!?](?=[\"”)]?\s+[\"“„(§]?[A-ZÄÖÜ0-9ء-ي])", self.text):
            if not self._is_abbreviation(dot.start()):
                characters[dot.start()] = STOP
        for row, following in zip(self.rows, self.rows[1:], strict=False):
            start, end = row[-1].end, following[0].start
            characters[start:end] = " " * (end - start)
            if not self._runs_on(row, following):
                characters[start] = STOP
        return "".join(characters)

    def _is_abbreviation(self, dot: int) -> bool:
        word = re.split(r"[\s(\"]", self.flat[max(0, dot - 12) : dot])[-1]
        short = len(word) == 1 or (word.isdigit() and len(word) == 2) or re.fullmatch(r"(?:[a-z]\.)+[a-z]", word)
        return bool(short or words("abbreviations").fullmatch(word))

    def _runs_on(self, row: list[Cell], following: list[Cell]) -> bool:
        line, after = self.text[row[0].start : row[-1].end], self.text[following[0].start : following[-1].end]
        if ITEM.match(after) and not re.match(r"\d\d?\. \w+ \d{4}|\d\d\.\d\d\.\d", after):
            return False
        if (after[0].islower() and len(after) > 3) or line[-1] == ",":
            return True
        is_table = len(following) > 1 or (len(row) > 1 and not ITEM.match(line))
        if is_table or line[-1] in ".:;" or re.match(r"[^:.,]{1,24}:\s", after):
            return False
        if words("unfinished").fullmatch(line.split()[-1]):
            return True
        return len(line) >= _FULL_LINE and not (line.isupper() and not after.isupper())

    @cached_property
    def _stops(self) -> list[int]:
        return [-1, *(stop.start() for stop in re.finditer(STOP, self.prose)), len(self.text)]

    def sentence(self, position: int) -> tuple[int, int]:
        index = min(max(1, bisect_left(self._stops, position)), len(self._stops) - 1)
        return self._stops[index - 1] + 1, self._stops[index]

    @cached_property
    def paragraphs(self) -> list[tuple[int, int]]:
        """Runs of lines that belong together."""
        spans: list[tuple[int, int]] = []
        for row in self.rows:
            continues = spans and self.prose[spans[-1][1]] != STOP
            spans.append((spans.pop()[0] if continues else row[0].start, row[-1].end))
        return spans

    @cached_property
    def dates(self) -> list[Finding]:
        return [
            Finding(
                one.value, one.start, one.end, 1, doubt=f"It may also be {one.alternative}." if one.ambiguous else None
            )
            for one in find_dates(self.text)
        ]

    @cached_property
    def amounts(self) -> list[Finding]:
        unclear = "Its separator may mark thousands or decimals."
        return [
            Finding(one.value, one.start, one.end, 1, one.currency, unclear if one.ambiguous else None)
            for one in find_amounts(self.text, bare=True)
            if not _BOOKING_DAY.match(self.text, one.start)
        ]

    def says(self, key: str, start: int, end: int) -> bool:
        """Whether a span holds one of the phrases under this key of `vocabulary/words.yaml`."""
        return bool(words(key).search(self.flat, start, end))

    def runs_into(self, position: int) -> bool:
        """Whether the line that begins here continues the sentence of the line above."""
        return self.prose[position - 1 : position] == " "

    def clean(self, start: int, end: int) -> str:
        return " ".join(self.text[start:end].split())

    def scanned(self, position: int) -> bool:
        """Whether the text here came from OCR."""
        return any(page.ocr and page.start <= position < page.end for page in self.artifact.pages)


def within(found: Sequence[T], start: int, end: int) -> Sequence[T]:
    """Those of the sorted findings that begin inside a span."""
    return found[
        bisect_left(found, start, key=lambda one: one.start) : bisect_left(found, end, key=lambda one: one.start)
    ]
