import pypdfium2 as pdfium
import pypdfium2.raw as c
from workbench.readers.layout import Line, Pages, Sheet
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact


def read(source: Source) -> Artifact:
    sheets = []
    for page in pdfium.PdfDocument(source.data):
        tp = page.get_textpage()
        w, h = page.get_size()
        lines, at = [], 0
        for raw in tp.get_text_range().split("\r\n"):
            if text := raw.strip():
                try:
                    a, b = tp.get_charbox(at, loose=True), tp.get_charbox(at + len(raw.rstrip()) - 1, loose=True)
                except pdfium.PdfiumError:
                    a = b = (0, h / 2, w, h / 2)
                lines.append(Line(text.replace("\ufffe", "-"), a[0] / w, 1 - b[3] / h, b[2] / w, 1 - b[1] / h))
            at += len(raw) + 2
        if lines:
            sheets.append(Sheet(lines, w / h))
        else:
            from workbench.readers.ocr import recognize

            sheets.append(recognize(page.render(scale=200 / 72).to_pil()))
    pages = Pages(sheets)
    return pages.finish("pdf", "application/pdf", pages=pages.pages, headers=pages.headers, footers=pages.footers)
