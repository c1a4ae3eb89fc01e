"""Scans and photos: JPEG, PNG, WebP, GIF, BMP, multi-page TIFF, and HEIC with its extra."""

import io
from functools import partial

from PIL import Image, ImageOps

from workbench.errors import MissingProgram, Unreadable, Unsupported
from workbench.readers import limits
from workbench.readers.layout import Pages
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact

SMALLEST_SIDE = 32


def _open(data: bytes) -> Image.Image:
    if data[4:8] == b"ftyp" and data[8:12] != b"avif":
        try:
            from pillow_heif import register_heif_opener
        except ImportError as error:
            raise MissingProgram("reading HEIC photos needs an extra: install legal-workbench[heic]") from error
        register_heif_opener()
    try:
        return Image.open(io.BytesIO(data))
    except Image.DecompressionBombError as error:
        raise Unreadable(f"it has more than the limit of {limits.PIXELS:,} pixels. Save it smaller") from error


def _count(image: Image.Image) -> int:
    """Only a TIFF's further frames are pages; elsewhere they are animation or previews."""
    return int(getattr(image, "n_frames", 1)) if image.format == "TIFF" else 1


def page_count(data: bytes) -> int:
    return _count(_open(data))


def _frame(image: Image.Image, number: int) -> Image.Image:
    image.seek(number - 1)
    limits.within(image.width * image.height, limits.PIXELS, "pixels on a page")
    across, down = (float(dots) for dots in image.info.get("dpi", (1, 1)))
    frame = ImageOps.exif_transpose(image)
    if frame.mode.startswith("I;16"):
        frame = frame.point(lambda value: value / 256)
    if frame.has_transparency_data:
        frame = Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame.convert("RGBA"))
    frame = frame.convert("RGB")
    if down and 1.5 < across / down < 2.5:  # a fax has half as many lines as columns to the inch
        frame = frame.resize((frame.width, round(frame.height * across / down)))
    return frame


def picture(data: bytes, number: int) -> Image.Image:
    return _frame(_open(data), number)


def read(source: Source) -> Artifact:
    from workbench.readers.ocr import Scanner

    image = _open(source.data)
    if min(image.size) < SMALLEST_SIDE:
        raise Unsupported("it is a picture too small to hold text")
    limits.within(count := _count(image), limits.PAGES, "pages")
    scanner = Scanner(source)
    pages = Pages([scanner.page(number, partial(_frame, image, number)) for number in range(1, count + 1)])
    if not pages.blocks:
        raise Unsupported("it is a picture with no legible text")
    return pages.artifact("image", Image.MIME.get(image.format or "", "image/*"), warnings=scanner.warnings)
