"""Tesseract, which is quick on pages of print."""

import os
import re
import shutil
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from workbench.errors import Unreadable
from workbench.readers.outline import words
from workbench.readers.sheet import RIGHT_TO_LEFT, Line, Sheet, Token, arrange

LATIN = ("eng", "deu")
ARABIC = ("ara", "eng")
WINDOWS_FOLDERS = (r"%ProgramFiles%\Tesseract-OCR", r"%LOCALAPPDATA%\Programs\Tesseract-OCR")
SPECKS = ".,;'‘’`´~_"
MISREAD_SECTION_SIGN = re.compile(r"[8$S] \d{1,3}[a-z]? [A-ZÄÖÜ][a-zäöüß]{3,}[^\d.]{0,50}")
MISREAD_DOT = re.compile(r"\d\d?:\d [A-Z]")
BIDI_MARKS = dict.fromkeys(map(ord, "\u200e\u200f"))


@cache
def languages() -> frozenset[str]:
    """The installed language packs; none where Tesseract is missing."""
    # Tesseract's Windows installer does not put it on the PATH.
    folders = [os.environ.get("PATH", ""), *(str(Path(os.path.expandvars(f))) for f in WINDOWS_FOLDERS)]
    if not (program := shutil.which("tesseract", path=os.pathsep.join(folders))):
        return frozenset()
    import pytesseract

    os.environ["OMP_THREAD_LIMIT"] = "1"
    pytesseract.pytesseract.tesseract_cmd = program
    return frozenset(pytesseract.get_languages())


def _uncompressed(image: Image.Image) -> Image.Image:
    image.format = "PPM"  # pytesseract saves an image in its own format, and PNG takes a tenth of a second
    return image


def orientation(image: Image.Image) -> tuple[int, bool]:
    """The anticlockwise turn that stands a page upright, and whether its script is Arabic."""
    import pytesseract

    try:
        found = pytesseract.image_to_osd(
            _uncompressed(image), config="-c min_characters_to_try=20", output_type=pytesseract.Output.DICT
        )
    except pytesseract.TesseractError:  # too little text, or the "osd" pack is missing
        return 0, False
    return int(found["orientation"]), found["script"] == "Arabic"


def read(image: Image.Image, packs: tuple[str, ...], one_line: bool = False) -> Sheet:
    import pytesseract

    # Trying each doubtful line in negative as well is only worth its time where the page has dark bands.
    dark = (np.asarray(image.reduce(max(image.width // 70, 1))) < 110).mean() > 0.003
    try:
        table = pytesseract.image_to_data(
            _uncompressed(image),
            lang="+".join(pack for pack in packs if pack in languages()),
            config=f"--psm {7 if one_line else 3} -c tessedit_do_invert={int(dark)}",
        )
    except pytesseract.TesseractError as error:
        raise Unreadable(f"Tesseract could not read a page: {error.message}") from error
    width, height = image.size
    rows = (row.split("\t") for row in table.translate(BIDI_MARKS).splitlines()[1:])
    flow = []
    for _, group in groupby((row for row in rows if len(row) == 12 and row[11].strip(" |")), lambda row: row[2:5]):
        tokens = []
        for row in group:
            x, y, w, h = map(int, row[6:10])
            tokens.append(
                Token(
                    "".join(row[11].split()),
                    x / width,
                    y / height,
                    (x + w) / width,
                    (y + h) / height,
                    float(row[10]) / 100,
                )
            )
        if tokens := _mended(tokens):
            flow.append(_cells(tokens, width / height))
    return Sheet(arrange([cell for row in flow for cell in row], width / height, flow), width / height, ocr=True)


def arabic_line(strip: Image.Image) -> tuple[str, float] | None:
    """The text and confidence of a line, if it is legible Arabic."""
    paper = int(np.median(np.asarray(strip)))
    sheet = read(ImageOps.expand(strip, 12, paper), ("ara",), one_line=True)
    text = " ".join(token.text for line in sheet.lines for token in line.tokens)
    arabic = len(RIGHT_TO_LEFT.findall(text)) > max(2, 0.6 * len(text))
    return (text, sheet.confidence) if arabic and sheet.confidence > 0.6 else None


def _mended(tokens: list[Token]) -> list[Token]:
    """A line without specks of dust, and with the clause number that it opens with put right."""
    tokens = [token for token in tokens if token.text.strip(SPECKS) or (len(token.text) > 2 and token.confidence > 0.6)]
    text = " ".join(token.text for token in tokens)
    if MISREAD_SECTION_SIGN.fullmatch(text) and text.split()[2] not in words("not_after_number"):
        tokens[0] = tokens[0]._replace(text="§")
    elif MISREAD_DOT.match(text):
        tokens[0] = tokens[0]._replace(text=tokens[0].text.replace(":", "."))
    return tokens


def _cells(tokens: list[Token], aspect: float) -> list[Line]:
    heights = sorted(token.bottom - token.top for token in tokens)
    wide = 1.5 * heights[len(heights) * 2 // 3] / aspect
    cells = [[tokens[0]]]
    for before, token in pairwise(tokens):
        if max(token.left - before.right, before.left - token.right) > wide:
            cells.append([])
        cells[-1].append(token)
    return [Line.of(cell) for cell in cells]
