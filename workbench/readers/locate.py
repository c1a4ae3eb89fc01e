"""From a span of an Artifact's text to its place on the page, and the picture of that page."""

from contextlib import closing
from itertools import groupby
from typing import TYPE_CHECKING

from workbench.errors import InvalidInput
from workbench.schema.artifact import Artifact, Box, Page

if TYPE_CHECKING:
    from PIL import Image


def _by_line(found: list[tuple[int, Box]]) -> list[Box]:
    """One box around those that share a line."""
    lines = ([box for _, box in group] for _, group in groupby(found, lambda pair: pair[0]))
    return [
        Box(
            page=line[0].page,
            left=min(box.left for box in line),
            top=min(box.top for box in line),
            right=max(box.right for box in line),
            bottom=max(box.bottom for box in line),
        )
        for line in lines
    ]


def _in_text_layer(artifact: Artifact, page: Page, start: int, end: int, data: bytes) -> list[Box]:
    from workbench.readers import pdf
    from workbench.readers.pdf_annotations import Annotations
    from workbench.readers.pdf_text import TextLayer

    with pdf.opened(data) as document, pdf.PDFIUM, closing(document[page.number - 1]) as drawn:
        layer = TextLayer(drawn)
        lines = pdf.visible_lines(layer, Annotations.of(layer, page.number))
        # The page's lines are read again, and the span is found among them by its letters.
        letters = [
            (letter, (row, place))
            for row, line in enumerate(lines)
            for word, place in layer.placed_words(line)
            for letter in word
            if letter != "-"
        ]

    def bare(first: int, last: int) -> str:
        return "".join(artifact.text[first:last].split()).replace("-", "")

    printed, before, wanted = "".join(letter for letter, _ in letters), bare(page.start, start), bare(start, end)
    at = printed.find(before + wanted)
    at = at + len(before) if at >= 0 else printed.find(wanted, max(len(before) - 200, 0))
    if at < 0:
        return []
    places = dict.fromkeys(place for _, place in letters[at : at + len(wanted)])
    return _by_line([(row, Box(page=page.number, left=a, top=b, right=c, bottom=d)) for row, (a, b, c, d) in places])


def boxes(artifact: Artifact, start: int, end: int, data: bytes | None = None) -> list[Box]:
    """Where a span is printed: one box a line. A PDF's text layer needs the file's bytes; OCR pages do not."""
    found = []
    for page in artifact.pages:
        first, last = max(start, page.start), min(end, page.end)
        if first >= last:
            continue
        if page.ocr:
            words = artifact.words_in(first, last)
            found += _by_line([(artifact.text.rfind("\n", page.start, word.start), word.box) for word in words])
        elif data is not None and artifact.format == "pdf":
            found += _in_text_layer(artifact, page, first, last, data)
    return found


def page_image(artifact: Artifact, data: bytes, number: int = 1, dpi: int = 110) -> "Image.Image":
    """A page of a PDF or image file, turned upright so that `boxes` fit it. `dpi` applies to PDF only."""
    from workbench.readers import image, ocr, pdf

    if artifact.format not in ("pdf", "image") or not 1 <= number <= len(artifact.pages):
        raise InvalidInput(f"This {artifact.format} file has no picture of a page {number}.")
    if artifact.format == "image":
        picture = image.picture(data, number)
    else:
        with pdf.opened(data) as document:
            picture = pdf.render(document, number, dpi)
    return ocr.upright(picture, artifact.pages[number - 1].turn)
