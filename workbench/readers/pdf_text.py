"""The text layer of a PDF page: its characters, where they stand, and the lines that they form."""

import ctypes
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as c

from workbench.readers.sheet import RIGHT_TO_LEFT, Line, arrange, join

Rectangle = tuple[float, float, float, float]  # left, top, right, bottom
LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
WORD = re.compile(r"\S+")
UNUSUAL = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b-\u200f\u202a-\u202e\u2066-\u2069\uf0a7\uf0b7\ufb00-\ufffe]")
# PDFium writes U+FFFE for a hyphen that ends a line.
REPLACEMENTS = {"\ufffe": "-", "\x02": "-", "\xad": "-", "\uf0b7": "•", "\uf0a7": "•", "\ufffd": "\ufffd"}
DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "NSM": "R", "EN": "d", "AN": "d", "ES": "s", "CS": "s"}
LEFT_TO_RIGHT = re.compile(r"(?:d[dsn]*)?L(?:[^R]*L)?d*|d(?:s?d)*")


def _plain(found: re.Match[str]) -> str:
    return REPLACEMENTS.get(found[0]) or (unicodedata.normalize("NFKC", found[0]) if found[0].isprintable() else "")


def _clean(raw: str) -> str:
    if raw.isascii() and "  " not in raw and raw.isprintable():
        return raw
    return " ".join(UNUSUAL.sub(_plain, raw).split())


def reading_order(glyphs: list[str]) -> str:
    """Undoes bidirectional layout: glyphs from left to right become text, with numbers and Latin words intact."""
    classes = "".join(DIRECTIONS.get(unicodedata.bidirectional(glyph[0]), "n") for glyph in glyphs)
    backwards = classes.count("R") >= classes.count("L")
    order = list(range(len(glyphs)))
    for stretch in re.finditer(".+" if backwards else r"[Rd][^L]*R|R", classes):
        order[stretch.start() : stretch.end()] = reversed(order[stretch.start() : stretch.end()])
        for forwards in LEFT_TO_RIGHT.finditer(stretch[0][::-1]):
            first, last = stretch.start() + forwards.start(), stretch.start() + forwards.end()
            order[first:last] = reversed(order[first:last])
    return "".join(glyphs[index] for index in order)


class TextLayer:
    """`text` has one character for each of PDFium's, so an index into it finds that character's box."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page = page
        self.textpage = page.get_textpage()
        self.handle = self.textpage.raw
        self.text: str = self.textpage.get_text_range()
        if len(self.text) != (count := self.textpage.count_chars()):
            codes = (c.FPDFText_GetUnicode(self.handle, index) for index in range(count))
            self.text = "".join(
                "\ufffe" if code == 2 else "\ufffd" if 0xD800 <= code < 0xE000 or code > 0x10FFFF else chr(code)
                for code in codes
            )
        self._left, bottom, right, self._top = page.get_bbox()
        self._width, self._height = max(right - self._left, 1), max(self._top - bottom, 1)
        self._rotation = page.get_rotation()
        self.aspect: float = self._height / self._width if self._rotation % 180 else self._width / self._height
        self._box = c.FS_RECTF()
        self._sides = [ctypes.c_double() for _ in range(4)]
        self._font = ctypes.create_string_buffer(128)

    def place(self, left: float, top: float, right: float, bottom: float) -> Rectangle:
        """PDF coordinates as fractions of the page as it is shown."""
        left, right = (left - self._left) / self._width, (right - self._left) / self._width
        top, bottom = (self._top - top) / self._height, (self._top - bottom) / self._height
        if self._rotation:
            for _ in range(self._rotation // 90):
                left, top, right, bottom = 1 - bottom, left, 1 - top, right
        return left, top, right, bottom

    def box(self, index: int) -> Rectangle:
        box = self._box
        c.FPDFText_GetLooseCharBox(self.handle, index, box)
        return self.place(box.left, box.top, box.right, box.bottom)

    def piece(self, start: int, end: int) -> Line:
        left, top, right, bottom = self.box(start)
        left2, top2, right2, bottom2 = self.box(end - 1)
        return Line(
            _clean(self.text[start:end]),
            left if left < left2 else left2,
            top if top < top2 else top2,
            right if right > right2 else right2,
            bottom if bottom > bottom2 else bottom2,
            indexes=((start, end),),
        )

    def words(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        return (word.span() for word in WORD.finditer(self.text, start, end))

    def _is_bold(self, index: int) -> bool:
        c.FPDFText_GetFontInfo(self.handle, index, self._font, 128, None)
        return b"Bold" in self._font.value

    def _may_have_gaps(self, line: Line, start: int, end: int) -> bool:
        """A quick test that spares most lines of prose a look at each word."""
        if (line.right - line.left) * self.aspect > 0.53 * (line.bottom - line.top) * len(line.text):
            return " " in line.text
        runs = c.FPDFText_CountRects(self.handle, start, end - start)
        if runs < 2 or runs > 12:
            return False
        left, top, right, bottom = self._sides
        wide, before = (line.bottom - line.top) * self._height, None
        for run in range(runs):
            c.FPDFText_GetRect(self.handle, run, left, top, right, bottom)
            if before is not None and abs(left.value - before) > wide:
                return True
            before = right.value
        return False

    def _cells(self, line: Line, start: int, end: int) -> list[Line]:
        words = list(self.words(start, end))
        gaps = [abs(self.box(after[0])[0] - self.box(before[1] - 1)[2]) for before, after in pairwise(words)]
        wide = (line.bottom - line.top) / self.aspect
        if len(gaps) > 3 and max(gaps) < 1.3 * min(gaps):  # justified, not tabulated
            wide *= 2
        cuts = [0, *(index for index, gap in enumerate(gaps, 1) if gap > wide), len(words)]
        if len(cuts) == 2:
            return [line]
        return [cell for a, b in pairwise(cuts) if (cell := self.piece(words[a][0], words[b - 1][1])).text]

    def _logical(self, start: int, end: int) -> str:
        """A line with Arabic or Hebrew in the order of reading, worked out from where its glyphs stand."""
        glyphs: list[tuple[float, str]] = []
        for box, run in groupby(range(start, end), self.box):
            glyphs.append(((box[0] + box[2]) / 2, "".join(self.text[index] for index in run)))
        return _clean(reading_order([text for _, text in sorted(glyphs, key=lambda glyph: glyph[0]) if text]))

    def placed_words(self, line: Line) -> Iterator[tuple[str, Rectangle]]:
        """A line's words with their boxes; the whole line's box where its words were filled in or reordered."""
        if line.filled or RIGHT_TO_LEFT.search(line.text):
            yield "".join(line.text.split()), (line.left, line.top, line.right, line.bottom)
            return
        for word in (self.piece(*word) for span in line.indexes for word in self.words(*span)):
            yield word.text, (word.left, word.top, word.right, word.bottom)

    def lines(self, values: list[Line]) -> list[Line]:
        """The page's lines in reading order, with the values of its form fields among them."""
        flow, ordered, above = [], True, -1.0
        bidirectional = RIGHT_TO_LEFT.search(self.text)
        for found in LINE.finditer(self.text):
            start, end = found.span()
            line = self.piece(start, end)
            if not line.text:
                continue
            cells = [line]
            if bidirectional and RIGHT_TO_LEFT.search(line.text):
                line.text = self._logical(start, end)
            elif self._may_have_gaps(line, start, end):
                cells = self._cells(line, start, end) or cells
            if end - start < 90 and self._is_bold(end - 1) and self._is_bold(start):
                for cell in cells:
                    cell.bold = True
            flow.append(cells)
            ordered, above = ordered and line.top + line.bottom > 2 * above, line.bottom
        if ordered and not values:
            return [join(cells, self.aspect) for cells in flow]
        flow += [[value] for value in values]
        return arrange([cell for cells in flow for cell in cells], self.aspect, flow)
