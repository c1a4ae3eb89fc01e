"""What lies on top of a PDF page: form values, comments and pinned files."""

import ctypes
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as c

from workbench.readers.package import iso_time
from workbench.readers.pdf_text import TextLayer
from workbench.readers.sheet import Line
from workbench.schema.artifact import Comment

DATE = re.compile(r"(?:D:)?(\d{8})(\d{2,6})?(Z|[+-]\d\d)?'?(\d\d)?")
UNSEEN = c.FPDF_ANNOT_FLAG_HIDDEN | c.FPDF_ANNOT_FLAG_NOVIEW


def pdf_time(value: str) -> datetime | None:
    if not (found := DATE.match(value)):
        return None
    day, time, zone, minutes = found.groups("")
    return iso_time(f"{day}T{time or '00'}{zone}{minutes if len(zone) > 1 else ''}")


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(c.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace").replace("\r\n", "\n").replace("\r", "\n").strip()


@dataclass
class Annotations:
    values: list[tuple[str, Line]] = field(default_factory=list)  # each with its field's name
    comments: list[tuple[Comment, Line]] = field(default_factory=list)  # each with the area that it marks
    files: list[tuple[str, bytes]] = field(default_factory=list)

    @classmethod
    def of(cls, layer: TextLayer, number: int) -> "Annotations":
        found = cls()
        for index in range(c.FPDFPage_GetAnnotCount(layer.page)):
            annotation = c.FPDFPage_GetAnnot(layer.page, index)
            kind = c.FPDFAnnot_GetSubtype(annotation)
            if kind not in (c.FPDF_ANNOT_LINK, c.FPDF_ANNOT_POPUP) and not c.FPDFAnnot_GetFlags(annotation) & UNSEEN:
                found._add(layer, annotation, kind, f"{number}.{index}")
            c.FPDFPage_CloseAnnot(annotation)
        return found

    def _add(self, layer: TextLayer, annotation: Any, kind: int, key: str) -> None:
        box = c.FS_RECTF()
        c.FPDFAnnot_GetRect(annotation, box)
        (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
        area = Line("", *layer.place(left, top, right, bottom), filled=True)
        if kind == c.FPDF_ANNOT_WIDGET:
            if form := layer.page.pdf.formenv:
                self._add_value(form.raw, annotation, area)
        elif kind == c.FPDF_ANNOT_FILEATTACHMENT:
            if pinned := c.FPDFAnnot_GetFileAttachment(annotation):
                self.files += embedded(pdfium.PdfAttachment(pinned, layer.page.pdf))
        elif text := _string(c.FPDFAnnot_GetStringValue, annotation, b"Contents"):
            if _string(c.FPDFAnnot_GetStringValue, annotation, b"IT").lower() == "freetexttypewriter":
                area.text = " ".join(text.split())
                self.values.append(("", area))
                return
            parent, reply_to = c.FPDFAnnot_GetLinkedAnnot(annotation, b"IRT"), None
            if parent:
                reply_to = f"{key.partition('.')[0]}.{c.FPDFPage_GetAnnotIndex(layer.page, parent)}"
                c.FPDFPage_CloseAnnot(parent)
            author = _string(c.FPDFAnnot_GetStringValue, annotation, b"T") or None
            date = pdf_time(_string(c.FPDFAnnot_GetStringValue, annotation, b"M"))
            self.comments.append(
                (Comment(start=0, end=0, id=key, text=text, author=author, date=date, reply_to=reply_to), area)
            )

    def _add_value(self, form: Any, annotation: Any, area: Line) -> None:
        kind = c.FPDFAnnot_GetFormFieldType(form, annotation)
        if kind in (c.FPDF_FORMFIELD_CHECKBOX, c.FPDF_FORMFIELD_RADIOBUTTON):
            area.text = "☒" if c.FPDFAnnot_IsChecked(form, annotation) else "☐"
        elif kind in (c.FPDF_FORMFIELD_TEXTFIELD, c.FPDF_FORMFIELD_COMBOBOX, c.FPDF_FORMFIELD_LISTBOX):
            area.text = " ".join(_string(c.FPDFAnnot_GetFormFieldValue, form, annotation).split())
        if area.text:
            name = _string(c.FPDFAnnot_GetFormFieldAlternateName, form, annotation)
            self.values.append(
                (" ".join((name or _string(c.FPDFAnnot_GetFormFieldName, form, annotation)).split()), area)
            )

    def name_lone_values(self, lines: list[Line]) -> None:
        """Gives a value with no label printed beside it the name of its field."""
        alone = {id(line) for line in lines}
        for name, value in self.values:
            if name and id(value) in alone:
                value.text = f"{name}\t{value.text}"


def embedded(attachment: pdfium.PdfAttachment) -> list[tuple[str, bytes]]:
    try:
        return [(attachment.get_name(), bytes(attachment.get_data()))]
    except pdfium.PdfiumError:  # a link to a file outside the PDF
        return []
