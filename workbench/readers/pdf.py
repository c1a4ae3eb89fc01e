"""PDF: each page is read from its text layer if that can be trusted, and by OCR if not."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property, partial
from threading import RLock
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as c
from PIL import Image

from workbench.errors import Unreadable
from workbench.readers import limits
from workbench.readers.builder import attachments
from workbench.readers.layout import Pages
from workbench.readers.pdf_annotations import Annotations, embedded, pdf_time
from workbench.readers.pdf_text import TextLayer
from workbench.readers.pdf_trust import Drawing, is_garbled
from workbench.readers.sheet import Line, Sheet, arrange
from workbench.readers.source import PASSWORD, Source
from workbench.schema.artifact import Artifact, Comment, Properties

if TYPE_CHECKING:
    from workbench.readers.ocr import Scanner

PDFIUM = RLock()  # PDFium is not safe for threads, not even on different documents
LONGEST_SIDE = 4200


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    with PDFIUM:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (c.FPDF_ERR_PASSWORD, c.FPDF_ERR_SECURITY):
                raise Unreadable(PASSWORD) from error
            raise
        if document.get_formtype() == c.FORMTYPE_ACRO_FORM:
            document.init_forms()
    try:
        yield document
    finally:
        with PDFIUM:
            document.close()


def page_count(data: bytes) -> int:
    with opened(data) as document, PDFIUM:
        return len(document)


def render(document: pdfium.PdfDocument, number: int, dots_per_inch: float, forms: bool = True) -> Image.Image:
    with PDFIUM, closing(document[number - 1]) as page:
        scale = min(dots_per_inch / 72, LONGEST_SIDE / max(page.get_size()))
        with closing(page.render(scale=scale, may_draw_forms=forms, draw_annots=forms)) as bitmap:
            picture: Image.Image = bitmap.to_pil().convert("RGB")
        return picture


def visible_lines(layer: TextLayer, notes: Annotations) -> list[Line]:
    Drawing(layer).take_hidden()
    return layer.lines([value for _, value in notes.values])


class _Reader:
    def __init__(self, source: Source, document: pdfium.PdfDocument) -> None:
        self.source, self.document = source, document
        self.hidden: list[str] = []
        self.warnings: list[str] = []
        self.files: list[tuple[str, bytes]] = []
        self.comments: list[tuple[Comment, Line, int]] = []

    @cached_property
    def scanner(self) -> "Scanner":
        from workbench.readers.ocr import Scanner

        scanner = Scanner(self.source)
        scanner.warnings = self.warnings
        return scanner

    def sheet(self, number: int) -> Sheet:
        with PDFIUM, closing(self.document[number - 1]) as page:
            layer = TextLayer(page)
            notes = Annotations.of(layer, number)
            drawing = Drawing(layer)
            values = [value for _, value in notes.values]
            trusted, hidden = self._examine(drawing, number)
            lines = layer.lines(values)
        if hidden := hidden + layer.outside:
            self.hidden += hidden
            self.warnings.append(f"Page {number} holds text that the page does not show. It was left out.")
        self.files += notes.files
        self.comments += [(comment, area, number) for comment, area in notes.comments]
        sheet = Sheet(lines, layer.aspect)
        if not trusted:
            resolution = min(max(drawing.dots_per_inch or 300, 200), 300)
            scanned = self.scanner.page(number, partial(render, self.document, number, resolution, forms=False))
            if scanned.lines:
                sheet = scanned
                if values:
                    sheet.lines = arrange(sheet.lines + values, sheet.aspect)
        notes.name_lone_values(sheet.lines)
        return sheet

    def _examine(self, drawing: Drawing, number: int) -> tuple[bool, list[str]]:
        """Whether the text layer can stand for the page, and the text in it that the page does not show."""
        hidden = drawing.take_hidden()
        trusted = not drawing.is_scan()
        if is_garbled(drawing.layer.text) or drawing.layer.lacks_unicode():
            self.warnings.append(f"Page {number} has a garbled text layer, so it was read by OCR.")
            drawing.layer.text, trusted = "", False
        elif trusted and drawing.amounts() and (wrong := drawing.contradicted(render(self.document, number, 200))):
            hidden += wrong
            drawing.layer.text, trusted = "", False
        return trusted, hidden


def _properties(document: pdfium.PdfDocument) -> Properties:
    def entry(key: str) -> str:
        try:
            return str(document.get_metadata_value(key)).strip()
        except UnicodeError:
            return ""

    return Properties(
        title=entry("Title") or None,
        author=entry("Author") or None,
        created=pdf_time(entry("CreationDate")),
        modified=pdf_time(entry("ModDate")),
    )


def _is_signed(document: pdfium.PdfDocument) -> bool:
    """An empty signature field is no signature. Whether a signature is valid is not checked."""
    fields = (c.FPDF_GetSignatureObject(document, index) for index in range(c.FPDF_GetSignatureCount(document)))
    return any(c.FPDFSignatureObj_GetContents(field, None, 0) for field in fields)


def read(source: Source) -> Artifact:
    with opened(source.data) as document:
        reader = _Reader(source, document)
        with PDFIUM:
            limits.within(count := len(document), limits.PAGES, "pages")
            properties, signed = _properties(document), _is_signed(document)
            for index in range(document.count_attachments()):
                reader.files += embedded(document.get_attachment(index))
            if document.get_formtype() == c.FORMTYPE_XFA_FULL:
                reader.warnings.append("This is a dynamic XFA form: print it to PDF to have its values read.")
        sheets = [reader.sheet(number) for number in range(1, count + 1)]
    pages = Pages(sheets)
    for comment, area, number in reader.comments:
        marked = [line for line in sheets[number - 1].lines if line.level_with(area)]
        comment.start = marked[0].start if marked else pages.pages[number - 1].start
        comment.end = marked[-1].start + len(marked[-1].text) if marked else comment.start
    return pages.artifact(
        "pdf",
        "application/pdf",
        comments=[comment for comment, _, _ in reader.comments],
        attachments=attachments(reader.files),
        properties=properties,
        signed=signed,
        hidden=reader.hidden,
        warnings=reader.warnings,
    )
