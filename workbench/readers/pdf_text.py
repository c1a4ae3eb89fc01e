"""The text layer of a PDF page: its characters, where they stand, and the lines that they form."""

import ctypes
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as c

from workbench.readers.sheet import MARKER, RIGHT_TO_LEFT, Line, arrange, join

Rectangle = tuple[float, float, float, float]  # left, top, right, bottom
LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
HANGING = re.compile(rf"(?:{MARKER.pattern})\s+(?=\S)")
WORD = re.compile(r"\S+")
LIGATURE = re.compile("[\ufb00-\ufffc]")
UNUSUAL = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b-\u200f\u202a-\u202e\u2066-\u2069\uf0a7\uf0b7\ufb00-\ufffe]")
# PDFium writes U+FFFE for a hyphen that ends a line.
REPLACEMENTS = {"\ufffe": "-", "\x02": "-", "\xad": "-", "\uf0b7": "•", "\uf0a7": "•", "\ufffd": "\ufffd"}
DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "NSM": "R", "EN": "d", "AN": "d", "ES": "s", "CS": "s"}
LAM_ALEF = re.compile("\u0644[\u0622\u0623\u0625\u0627]")
MIRRORED = str.maketrans("()", ")(")
LEFT_TO_RIGHT = re.compile(r"(?:d[dsn]*)?L(?:[^R]*L)?d*|d(?:s?d)*")


def _plain(found: re.Match[str]) -> str:
    return REPLACEMENTS.get(found[0]) or (unicodedata.normalize("NFKC", found[0]) if found[0].isprintable() else "")


def _clean(raw: str) -> str:
    if "  " not in raw and raw.isprintable() and (raw.isascii() or not LIGATURE.search(raw)):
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
        self._box, self._last = c.FS_RECTF(), c.FS_RECTF()
        self._sides = [ctypes.c_double() for _ in range(4)]
        self._pitch = 0.53  # the width of a character of prose over its height; it grows with what the page shows
        self.outside: list[str] = []  # the lines that `lines` found beyond the page's edge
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
        first, last = self._box, self._last
        c.FPDFText_GetLooseCharBox(self.handle, start, first)
        c.FPDFText_GetLooseCharBox(self.handle, end - 1, last)
        # This runs for every line, and `min` and `max` would double its time.
        left, top, right, bottom = self.place(
            a if (a := first.left) < (b := last.left) else b,
            a if (a := first.top) > (b := last.top) else b,
            a if (a := first.right) > (b := last.right) else b,
            a if (a := first.bottom) < (b := last.bottom) else b,
        )
        return Line(_clean(self.text[start:end]), left, top, right, bottom, [], False, False, ((start, end),))

    def words(self, start: int, end: int) -> list[tuple[int, int]]:
        return [word.span() for word in WORD.finditer(self.text, start, end)]

    def lacks_unicode(self) -> bool:
        """Whether most of a few characters come from a font that does not say which letters its glyphs are."""
        sample = [
            index for index in range(0, len(self.text), len(self.text) // 6 + 1) if not self.text[index].isspace()
        ]
        return 2 * sum(c.FPDFText_HasUnicodeMapError(self.handle, index) == 1 for index in sample) > len(sample)

    def _is_bold(self, index: int) -> bool:
        c.FPDFText_GetFontInfo(self.handle, index, self._font, 128, None)
        return b"Bold" in self._font.value

    def _may_have_gaps(self, line: Line, start: int, end: int) -> bool:
        """A quick test that spares most lines of prose a look at each word."""
        left = line.left
        if end - start > 60 and (number := HANGING.match(self.text, start)):
            start = number.end()
            left = self.box(start)[0]
        height = line.bottom - line.top
        if (line.right - left) * self.aspect > self._pitch * height * min(end - start, len(line.text)):
            return True
        runs = c.FPDFText_CountRects(self.handle, start, end - start)
        if runs < 2 or runs > 12:
            return False
        sides, before = self._sides, None
        for run in range(runs):
            c.FPDFText_GetRect(self.handle, run, *sides)
            if before is not None and abs(sides[0].value - before) > height * self._height:
                return True
            before = sides[2].value
        return False

    def _gaps(self, words: list[tuple[int, int]]) -> list[float]:
        if self._rotation:
            return [abs(self.box(after[0])[0] - self.box(before[1] - 1)[2]) for before, after in pairwise(words)]
        gaps, box, handle, measure = [], self._box, self.handle, c.FPDFText_GetLooseCharBox
        for (_, end), (start, _) in pairwise(words):
            measure(handle, end - 1, box)
            right = box.right
            measure(handle, start, box)
            gaps.append(abs(box.left - right) / self._width)
        return gaps

    def _cells(self, line: Line, start: int, end: int) -> list[Line]:
        words = self.words(start, end)
        gaps = self._gaps(words)
        height = (line.bottom - line.top) / self.aspect
        wide = height
        if len(gaps) > 3 and (usual := sorted(gaps)[len(gaps) // 2]) < 1.5 * height:
            wide = max(height, 2 * usual)  # justified lines stretch every space
        if not gaps or max(gaps) <= wide:
            if len(line.text) > 60 and height and not line.text.isupper():
                self._pitch = max(self._pitch, min(1.02 * (line.right - line.left) / height / len(line.text), 0.86))
            return [line]
        cuts = [0, *(index for index, gap in enumerate(gaps, 1) if gap > wide), len(words)]
        return [cell for a, b in pairwise(cuts) if (cell := self.piece(words[a][0], words[b - 1][1])).text]

    def _logical(self, start: int, end: int) -> str:
        """A line with Arabic or Hebrew in the order of reading, worked out from where its glyphs stand."""
        printed = (index for index in range(start, end) if not self.text[index].isspace())
        placed = sorted((box, "".join(self.text[index] for index in run)) for box, run in groupby(printed, self.box))
        glyphs, edge = [], 1.0
        for (left, top, right, bottom), letters in placed:
            if (gap := (left - edge) * self.aspect / max(bottom - top, 1e-6)) > 0.1:
                glyphs.append("\t" if gap > 1.5 else " ")
            edge = max(edge, right) if glyphs else right
            # PDFium turns the letters of a ligature round along with the rest of the line.
            turned = RIGHT_TO_LEFT.match(letters) and not LAM_ALEF.match(letters)
            glyphs.append(letters[::-1] if turned else letters)
        text = "\t".join(map(_clean, reading_order(glyphs).split("\t"))).strip()
        # Writers disagree on whether a mirrored bracket is stored as it looks or as it was typed.
        return text.translate(MIRRORED) if 0 <= text.find(")") < text.find("(") else text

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
        bidirectional = not self.text.isascii() and RIGHT_TO_LEFT.search(self.text)
        for found in LINE.finditer(self.text):
            start, end = found.span()
            line = self.piece(start, end)
            if not line.text:
                continue
            if line.bottom < 0 or line.top > 1 or line.right < 0 or line.left > 1:
                self.outside.append(line.text)
                continue
            cells = [line]
            if bidirectional and RIGHT_TO_LEFT.search(line.text):
                line.text = self._logical(start, end)
            elif " " in line.text and self._may_have_gaps(line, start, end):
                cells = self._cells(line, start, end) or cells
            if end - start < 90 and not line.text[0].islower() and self._is_bold(end - 1) and self._is_bold(start):
                for cell in cells:
                    cell.bold = True
            flow.append(cells)
            ordered, above = ordered and line.top + line.bottom > 2 * above, line.bottom
        if ordered and not values:
            return [cells[0] if len(cells) == 1 else join(cells, self.aspect) for cells in flow]
        flow += [[value] for value in values]
        return arrange([cell for cells in flow for cell in cells], self.aspect, flow)
