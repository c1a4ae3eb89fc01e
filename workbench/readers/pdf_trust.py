"""Whether a page's text layer says what the page shows."""

import ctypes
import re
import string
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from itertools import groupby
from typing import Any

import pypdfium2.raw as c
from PIL import Image

from workbench.readers.pdf_text import WORD, Rectangle, TextLayer
from workbench.readers.sheet import Line

NO_LETTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
AMOUNT = re.compile(r"\d{1,3}(?:[.,]\d{3})+(?:[.,]\d\d)?\b|\b\d+[.,]\d\d\b(?![.,]\d)")
AMOUNTS_CHECKED = 12
SCAN_AREA = 0.4
STAMP_CHARACTERS = 200
OUTLINED_PATHS = 150


def is_garbled(text: str) -> bool:
    """Whether a font has no usable map to Unicode, or the text is set letter by letter."""
    sample = text[max(len(text) // 2 - 400, 0) :][:800]
    words = sample.split()
    printed = "".join(words)
    if not printed.isprintable() and len(NO_LETTER.findall(printed)) > 0.2 * len(printed):
        return True
    if "\ufffd" in printed and printed.count("\ufffd") > 0.2 * len(printed):
        return True
    if len(printed) < 2 * len(words) and sum(len(w) == 1 and w.isalpha() and w < "\u2e80" for w in words) > max(
        12, 0.6 * len(words)
    ):
        return True
    if len(printed) < 40 and not any(map(str.isalpha, printed)):
        symbols = [character for character in printed if character in string.punctuation]
        return len(set(symbols)) > 3 and len(symbols) > 0.6 * len(printed)
    lower = printed.lower()
    vowels = sum(map(lower.count, "aeiou"))
    if vowels > 0.2 * len(printed):
        return False
    latin = sum("a" <= letter <= "z" for letter in lower)
    return latin > max(40, 0.4 * len(printed)) and vowels < 0.2 * latin


def _address(pointer: Any) -> int | None:
    return ctypes.addressof(pointer.contents) if pointer else None


def _crop(picture: Image.Image, box: Rectangle, margin: float = 0) -> Image.Image:
    left, top, right, bottom = (side * size for side, size in zip(box, picture.size * 2, strict=True))
    margin *= bottom - top
    return picture.crop((int(left - margin), int(top - margin), int(right + margin) + 1, int(bottom + margin) + 1))


class Drawing:
    """What a page draws: pictures, paths, and text that is invisible or as pale as paper."""

    def __init__(self, layer: TextLayer) -> None:
        self.layer = layer
        self.invisible: set[int | None] = set()
        self.pale: set[int | None] = set()
        self.pictured = 0.0  # the share of the page that pictures cover
        self.dots_per_inch = 0.0
        self.paths = 0
        self._colour = [ctypes.c_uint() for _ in range(4)]
        page = layer.page.raw
        self._visit((c.FPDFPage_GetObject(page, index) for index in range(c.FPDFPage_CountObjects(page))), 1.0)

    def _visit(self, objects: Iterator[Any], scale: float) -> None:
        red, green, blue, alpha = self._colour
        for item in objects:
            kind = c.FPDFPageObj_GetType(item)
            if kind == c.FPDF_PAGEOBJ_TEXT:
                if c.FPDFTextObj_GetTextRenderMode(item) in (
                    c.FPDF_TEXTRENDERMODE_INVISIBLE,
                    c.FPDF_TEXTRENDERMODE_CLIP,
                ):
                    self.invisible.add(_address(item))
                elif c.FPDFPageObj_GetFillColor(item, red, green, blue, alpha):
                    if not alpha.value:
                        self.invisible.add(_address(item))
                    elif red.value > 240 and green.value > 240 and blue.value > 240:
                        self.pale.add(_address(item))
            elif kind == c.FPDF_PAGEOBJ_PATH:
                self.paths += 1
            elif kind in (c.FPDF_PAGEOBJ_IMAGE, c.FPDF_PAGEOBJ_FORM):
                matrix = c.FS_MATRIX()
                c.FPDFPageObj_GetMatrix(item, matrix)
                area = scale * abs(matrix.a * matrix.d - matrix.b * matrix.c)
                if kind == c.FPDF_PAGEOBJ_FORM:
                    self._visit(
                        (c.FPDFFormObj_GetObject(item, i) for i in range(c.FPDFFormObj_CountObjects(item))), area
                    )
                elif area:
                    self._picture(item, area)

    def _picture(self, item: Any, area: float) -> None:
        width, height = self.layer.page.get_size()
        share = area / max(width * height, 1)
        self.pictured += share
        across, down = ctypes.c_uint(), ctypes.c_uint()
        if share > 0.1 and c.FPDFImageObj_GetImagePixelSize(item, across, down):
            self.dots_per_inch = max(self.dots_per_inch, 72 * (across.value * down.value / area) ** 0.5)

    def is_scan(self) -> bool:
        """Whether the page's content is in pictures or outlines, with at most a stamp or page number as text."""
        if self.pictured < 0.02 and self.paths < OUTLINED_PATHS:
            return self.paths > 10 and not self.layer.text.strip()
        characters = len("".join(self.layer.text.split()))
        if self.pictured > SCAN_AREA:
            return characters < (20 if self.invisible else STAMP_CHARACTERS)
        return characters < (100 if self.pictured > 0.1 else 20)

    @cached_property
    def _picture_of_page(self) -> Image.Image:
        page = self.layer.page
        with closing(page.render(scale=800 / max(page.get_size()), grayscale=True)) as bitmap:
            picture: Image.Image = bitmap.to_pil().copy()
        return picture

    def take_hidden(self) -> list[str]:
        """Blanks out the text that a reader of the page cannot see, and returns it. An OCR layer stays."""
        if not self.invisible and not self.pale:
            return []
        layer = self.layer
        owners = [_address(c.FPDFText_GetTextObject(layer.handle, index)) for index in range(len(layer.text))]
        shown = sum(owner is not None and owner not in self.invisible for owner in owners)
        ocr_layer = self.pictured > 0.1 and (shown < STAMP_CHARACTERS or 4 * shown < len(owners))
        characters, taken = list(layer.text), []
        for owner, run in groupby(range(len(owners)), owners.__getitem__):
            if owner not in self.invisible and owner not in self.pale:
                continue
            indexes = list(run)
            start, end = indexes[0], indexes[-1] + 1
            if not (piece := layer.piece(start, end)).text:
                continue
            if owner in self.pale or ocr_layer:
                ink = _crop(
                    self._picture_of_page, (piece.left, piece.top, piece.right, piece.bottom), 0.3 * ocr_layer
                ).tobytes()
                if (len(piece.text) < 3 and ocr_layer) or (
                    ink and max(ink) - min(ink) > 24 and (ocr_layer or sum(ink) < 190 * len(ink))
                ):
                    continue
            taken.append(piece.text)
            characters[start:end] = " " * (end - start)
        layer.text = "".join(characters)
        return taken

    def contradicted(self, picture: Image.Image) -> list[str]:
        """The amounts in an OCR layer that the picture beneath plainly shows otherwise."""
        from workbench.readers.ocr_rapid import read_strips

        pieces = self.amounts()
        strips = read_strips([_crop(picture, (p.left, p.top, p.right, p.bottom), 0.25) for p in pieces])
        return [
            piece.text
            for piece, (seen, confidence) in zip(pieces, strips, strict=True)
            if confidence > 0.9 and (digits := re.sub(r"\D", "", seen)) and re.sub(r"\D", "", piece.text) != digits
        ]

    def amounts(self) -> list[Line]:
        """The amounts to check, where the text is a layer over or under a scan."""
        if self.pictured < SCAN_AREA:
            return []
        words = [word for word in WORD.finditer(self.layer.text) if AMOUNT.search(word[0])]
        words.sort(key=lambda word: -len(word[0]))
        return [self.layer.piece(*word.span()) for word in words[:AMOUNTS_CHECKED]]
