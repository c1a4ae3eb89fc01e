"""Writes the demo's PDFs, its scan and its specimen passport."""

import io
from collections.abc import Mapping, Sequence
from datetime import datetime

import pypdfium2
from PIL import Image
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from workbench.extraction.mrz import check_digit


def pdf(lines: Sequence[str], password: str | None = None) -> bytes:
    """Lines as for `word_file`; a tab starts a second column."""
    canvas = Canvas(buffer := io.BytesIO(), invariant=True, encrypt=password)
    y = 780
    for position, line in enumerate(lines):
        font = (
            ("Helvetica-Bold", 11 if position else 15) if line.startswith("# ") or not position else ("Helvetica", 10)
        )
        canvas.setFont(*font)
        for row in [line] if "\t" in line else simpleSplit(line.removeprefix("# "), *font, 470):
            for column, cell in enumerate(row.split("\t")):
                canvas.drawString(62 + 170 * column, y, cell)
            y -= 13
        y -= 7
    canvas.save()
    return buffer.getvalue()


def scan(lines: Sequence[str]) -> bytes:
    """The page as a copier delivers it: a slightly crooked picture with no text layer."""
    page = _picture(pdf(lines), 200).convert("L").rotate(0.6, Image.Resampling.BICUBIC, fillcolor=255)
    page.save(buffer := io.BytesIO(), "PDF", resolution=200)
    return buffer.getvalue()


def passport(fields: Mapping[str, str]) -> bytes:
    """A specimen of the made-up state that ICAO's own examples use, as a PNG."""
    canvas = Canvas(buffer := io.BytesIO(), pagesize=(500, 350), invariant=True)
    canvas.setFillColorRGB(0.93, 0.95, 0.97)
    canvas.rect(0, 0, 500, 350, stroke=0, fill=1)
    canvas.setFillColorRGB(0.75, 0.79, 0.83)
    canvas.rect(22, 115, 120, 160, stroke=0, fill=1)
    canvas.setFillColorRGB(0, 0, 0)
    canvas.setFont("Helvetica-Bold", 15)
    canvas.drawString(22, 312, "PASSPORT   UTOPIA   SPECIMEN")
    for position, (caption, value) in enumerate(fields.items()):
        x, y = 165 + 165 * (position % 2), 268 - 44 * (position // 2)
        canvas.setFont("Helvetica", 9)
        canvas.drawString(x, y, caption)
        canvas.setFont("Helvetica-Bold", 13)
        canvas.drawString(x, y - 17, value)
    canvas.setFont("Courier-Bold", 17)
    for line, y in zip(_mrz(fields), (62, 32), strict=True):
        canvas.drawString(24, y, line)
    canvas.save()
    _picture(buffer.getvalue(), 180).save(image := io.BytesIO(), "PNG")
    return image.getvalue()


def _mrz(fields: Mapping[str, str]) -> tuple[str, str]:
    born, expires = (
        f"{datetime.strptime(fields[key], '%d %b %Y'):%y%m%d}" for key in ("Date of birth", "Date of expiry")
    )
    number, born, expires, spare = (
        f"{part}{check_digit(part)}" for part in (fields["Passport No."], born, expires, "<" * 14)
    )
    state, name = fields["Nationality"], f"{fields['Surname']}<<{fields['Given names']}".replace(" ", "<")
    total = check_digit(number + born + expires + spare)
    return f"P<{state}{name}".ljust(44, "<"), f"{number}{state}{born}{fields['Sex']}{expires}{spare}{total}"


def _picture(document: bytes, dpi: int) -> Image.Image:
    image: Image.Image = pypdfium2.PdfDocument(document)[0].render(scale=dpi / 72).to_pil()
    return image
