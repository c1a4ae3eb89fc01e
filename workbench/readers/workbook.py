"""Workbooks: XLSX, XLSB, XLS and ODS. Each sheet is a heading and a table."""

import io
import re
from collections.abc import Iterator
from datetime import datetime, time

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from workbench.errors import Unreadable
from workbench.readers import limits
from workbench.readers.builder import Builder
from workbench.readers.package import RELATIONSHIP, Package
from workbench.readers.source import PASSWORD, Source
from workbench.schema.artifact import Artifact, Comment, Properties

MIME_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "xls": "application/vnd.ms-excel",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
}
PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}
# The formats without which a number would say something else: leading zeros and percentages.
TELLING_FORMAT = re.compile(r"00[0\\ /-]*|.*0\s?\\?\s?%")
Cell = tuple[int, int]


def _cell(reference: str) -> Cell:
    column = 0
    for letter in filter(str.isalpha, reference):
        column = column * 26 + ord(letter) - ord("A") + 1
    return int("".join(filter(str.isdigit, reference)) or 1) - 1, column - 1


def _typed(value: object, format: str = "") -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if format.endswith("%"):
            return f"{value * 100:.13g}%"
        if format and value >= 0 and value == int(value):
            digits = str(int(value)).zfill(format.count("0"))
            extra = len(digits) - format.count("0")
            return digits[:extra] + format.replace("\\", "").replace("0", "{}").format(*digits[extra:])
        return str(int(value)) if value == int(value) else f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


class _Details:
    """What an XLSX holds beyond the values that calamine gives."""

    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        links = self.package.links("xl/workbook.xml")
        sheets = self.package.xml("xl/workbook.xml").iterfind("{*}sheets/*")
        self.parts = {s.get("name"): links.get(s.get(RELATIONSHIP + "id", ""), ("", ""))[1] for s in sheets}
        styles = self.package.xml("xl/styles.xml")
        codes = PERCENT_FORMATS | {f.get("numFmtId", ""): f.get("formatCode", "") for f in styles.iter("{*}numFmt")}
        used = (codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/*"))
        self.styles = {str(index): code for index, code in enumerate(used) if TELLING_FORMAT.fullmatch(code)}

    def formats(self, sheet: str) -> dict[Cell, str]:
        cells = self.package.xml(self.parts.get(sheet, "")).iter("{*}c") if self.styles else iter(())
        return {_cell(c.get("r", "")): code for c in cells if (code := self.styles.get(c.get("s", "")))}

    def notes(self, sheet: str) -> Iterator[tuple[Cell, str | None, str]]:
        for part in self.package.linked("comments", self.parts.get(sheet, "")):
            root = self.package.xml(part)
            authors = {str(index): author.text for index, author in enumerate(root.iter("{*}author"))}
            for note in root.iter("{*}comment"):
                text = "".join(run.text or "" for run in note.iter("{*}t")).strip()
                yield _cell(note.get("ref", "")), authors.get(note.get("authorId", "")), text

    def check_size(self) -> None:
        """calamine makes room for every cell between a sheet's corners, so that is checked beforehand."""
        for part in filter(self.package.NameToInfo.__contains__, self.parts.values()):
            with self.package.open(part) as stream:
                if corner := re.search(rb'dimension ref="\w+:(\w+)"', stream.read(4096)):
                    row, column = _cell(corner[1].decode())
                    limits.within((row + 1) * (column + 1), limits.CELLS, "cells between the corners of a sheet")


def read(source: Source) -> Artifact:
    details = _Details(source.data) if source.format == "xlsx" else None
    if details:
        details.check_size()
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
    except PasswordError as error:
        raise Unreadable(PASSWORD) from error
    builder, warnings = Builder(), []
    comments: list[Comment] = []
    for sheet in workbook.sheets_metadata:
        if sheet.typ != SheetTypeEnum.WorkSheet:
            continue
        formats = details.formats(sheet.name) if details else {}
        values = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
        rows = [[_typed(v, formats.get((y, x), "")).strip() for x, v in enumerate(row)] for y, row in enumerate(values)]
        if not (filled := [y for y, row in enumerate(rows) if any(row)]):
            continue
        if sheet.visible != SheetVisibleEnum.Visible:
            warnings.append(f"The sheet “{sheet.name}” is hidden in the workbook. It was read all the same.")
        builder.add(sheet.name, "heading", 1)
        margin = next(x for x in range(len(rows[0])) if any(row[x] for row in rows))
        builder.add_table((rows[y][margin:] for y in filled), sheet.name)
        blocks = dict(zip(filled, builder.blocks[-len(filled) :], strict=True))
        for (y, _), author, text in details.notes(sheet.name) if details else ():
            row = blocks.get(y) or builder.tables[-1]
            comments.append(Comment(start=row.start, end=row.end, id=str(len(comments)), text=text, author=author))
    properties = details.package.properties() if details else Properties()
    return builder.finish(
        source.format, MIME_TYPES[source.format], comments=comments, properties=properties, warnings=warnings
    )
