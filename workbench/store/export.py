"""Tables as files. In a spreadsheet, users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

import pyarrow as pa
from pydantic_core import to_json

from workbench.errors import InvalidInput
from workbench.store.files import write_atomically

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
XLSX_ROWS, XLSX_CHARACTERS = 1_048_576, 32_767


def write_table(table: pa.Table, path: Path) -> None:
    kind, rows = path.suffix.lower(), table.to_pylist()
    if kind in (".csv", ".xlsx"):
        data = (to_csv if kind == ".csv" else to_xlsx)([table.column_names, *(list(row.values()) for row in rows)])
    elif kind == ".jsonl":
        data = b"".join(to_json(row) + b"\n" for row in rows)
    elif kind == ".parquet":
        from pyarrow import parquet

        parquet.write_table(table, buffer := io.BytesIO())
        data = buffer.getvalue()
    else:
        raise InvalidInput(f"{path.name} does not end in .csv, .xlsx, .jsonl or .parquet.")
    write_atomically(path, data)


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, for Excel. Text that it would run as a formula gets a leading apostrophe."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell for cell in map(_flat, row)]
        for row in rows
    )
    return buffer.getvalue().encode("utf-8-sig")


def to_xlsx(rows: Sequence[Sequence[object]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    flat = [list(map(_flat, row)) for row in rows]
    if len(flat) > XLSX_ROWS or any(isinstance(c, str) and len(c) > XLSX_CHARACTERS for row in flat for c in row):
        raise InvalidInput("The table has more rows, or a longer cell, than Excel holds. Export it as CSV.")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value))
        text.data_type = "s"
        return text

    for row in flat:
        sheet.append(list(map(cell, row)))
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _flat(value: object) -> object:
    if isinstance(value, datetime):
        return value.replace(tzinfo=None)  # all are UTC, and Excel knows no zones
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    return to_json(value).decode() if isinstance(value, list | dict) else value
