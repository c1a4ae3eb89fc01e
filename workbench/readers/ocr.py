"""Reads the picture of a page: stands it upright, chooses the engine, and keeps the result for a resumed run."""

import hashlib
from collections.abc import Callable
from functools import cached_property

import numpy as np
from PIL import Image
from pydantic import TypeAdapter

from workbench.readers import ocr_rapid, ocr_tesseract
from workbench.readers.sheet import RIGHT_TO_LEFT, Sheet
from workbench.readers.source import Source

GOOD = 0.8  # the mean confidence below which another way of reading is tried
DOUBTFUL = 0.7  # and below which the Artifact carries a warning
SURE, SPARSE_CHARACTERS = 0.89, 1500
LONGEST_SIDE = 5000
SHEET = TypeAdapter(Sheet)


def upright(image: Image.Image, turn: float) -> Image.Image:
    return image.rotate(turn, Image.Resampling.BILINEAR, expand=True, fillcolor="white") if turn else image


def _is_paper(image: Image.Image) -> bool:
    """Whether a picture is a scanned page, evenly white and without colour, rather than a photo or a card."""
    small = np.asarray(image.resize((96, 96), Image.Resampling.NEAREST).convert("RGB"), dtype=np.int16)
    white = (small.min(axis=2) > 205) & (np.ptp(small, axis=2) < 24)
    return bool(white.mean() > 0.75) and min(image.size) >= 900


def _slant(grey: Image.Image) -> float | None:
    """The turn that lays the lines level, found where rows of ink are sharpest. None for a blank page."""
    small = np.asarray(grey.reduce(max(max(grey.size) // 900, 1)))
    ys, xs = np.nonzero(small < np.median(small[::4, ::4]) - 50)
    if len(xs) < 12:
        return None
    step = max(len(xs) // 20_000, 1)
    ys, xs = ys[::step], xs[::step]

    def sharpness(angle: float) -> float:
        rows = ys * np.cos(np.radians(angle)) - xs * np.sin(np.radians(angle))
        counts = np.bincount((rows - rows.min() + 0.5).astype(np.intp))
        return float((np.diff(counts).astype(float) ** 2).sum())

    rough = max((quarter + half / 2 for quarter in (0, 90) for half in range(-20, 21)), key=sharpness)
    best = round(max((rough + tenth / 10 for tenth in range(-4, 5)), key=sharpness), 1)
    # Turning blurs, and Tesseract follows a slight slant by itself.
    return float(round(best / 90) * 90 if abs(best - round(best / 90) * 90) < 0.3 else best)


def _read_paper(image: Image.Image) -> Sheet:
    grey = image.convert("L")
    turn = _slant(grey)
    if turn is None:
        return Sheet([], image.width / image.height, ocr=True)
    level = upright(grey, turn)
    sheet = ocr_tesseract.read(level, ocr_tesseract.LATIN)
    sheet.turn = turn
    if sheet.confidence < GOOD:
        further, arabic = ocr_tesseract.orientation(level)
        packs = (
            ocr_tesseract.ARABIC
            if "ara" in ocr_tesseract.languages() and (arabic or not further)
            else ocr_tesseract.LATIN
        )
        if further or packs != ocr_tesseract.LATIN:
            again = ocr_tesseract.read(upright(grey, turn + further), packs)
            again.turn = (turn + further) % 360
            sheet = max(sheet, again, key=lambda tried: tried.confidence)
    return sheet


def _legible(sheet: Sheet) -> float:
    return sum(len(token.text) for line in sheet.lines for token in line.tokens if token.confidence > GOOD)


def recognize(image: Image.Image) -> Sheet:
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    installed = ocr_tesseract.languages()
    if not installed.intersection(ocr_tesseract.LATIN):
        return ocr_rapid.read(image)
    arabic = ocr_tesseract.arabic_line if "ara" in installed else None
    if not _is_paper(image):
        sheet = ocr_rapid.read(image, arabic)
        if arabic and sheet.lines and sheet.confidence < GOOD:
            return max(sheet, _read_paper(image), key=_legible)
        return sheet
    sheet = _read_paper(image)
    text = " ".join(line.text for line in sheet.lines)
    if "<<" in text:  # the photocopy of a passport, whose machine-readable zone Tesseract garbles
        return ocr_rapid.read(image, arabic)
    # RapidOCR takes long over a full page, so a second opinion comes more readily on a sparse one.
    doubtful = sheet.confidence < (SURE if len(text) < SPARSE_CHARACTERS else GOOD) or len(text) < 40
    if doubtful and not (RIGHT_TO_LEFT.search(text) and sheet.confidence > DOUBTFUL):
        return max(sheet, ocr_rapid.read(image, arabic), key=_legible)
    return sheet


class Scanner:
    """OCR for the pages of one file."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.warnings: list[str] = []

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(self.source.data).hexdigest()

    def page(self, number: int, picture: Callable[[], Image.Image]) -> Sheet:
        folder = self.source.checkpoints
        kept = folder / f"{self._digest}.ocr.{number}" if folder else None
        if kept and kept.exists():
            sheet = SHEET.validate_json(kept.read_bytes())
        else:
            sheet = recognize(picture())
            if kept:
                kept.parent.mkdir(parents=True, exist_ok=True)
                partial = kept.with_name(f"{kept.name}.part")
                partial.write_bytes(SHEET.dump_json(sheet))
                partial.replace(kept)
        if sheet.lines and sheet.confidence < DOUBTFUL:
            self.warnings.append(f"Page {number} is hard to read (OCR confidence {sheet.confidence:.0%}).")
        return sheet
