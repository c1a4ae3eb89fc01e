"""The calls on uploads, extractions and registers."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Body, Form, UploadFile
from pydantic import BaseModel

from workbench.errors import InvalidInput
from workbench.server.results import check_page, page, table_page
from workbench.server.tools import Json
from workbench.workspace.core import Workspace
from workbench.workspace.registers import RowView

MOST_UPDATES = 1_000
Named = Annotated[str | None, Form()]


class RowUpdate(BaseModel):
    row_id: str
    values: Json


class Resolution(BaseModel):
    columns: dict[str, str] = {}
    doc_class: str | None = None


def upload_file(
    ws: Workspace,
    file: UploadFile,
    row: Named = None,
    matter: Named = None,
    submission: Named = None,
    doc_class: Named = None,
    role: Annotated[str, Form()] = "attachment",
) -> Json:
    """Upload a file to a row, a matter or a named submission. Its extraction is enqueued."""
    given = (file.filename or "", file.file.read())
    record = ws.uploads.add(given, row=row, matter=matter, submission=submission, role=role, doc_class=doc_class)
    return record.model_dump()


def list_uploads(ws: Workspace, row_id: str | None = None, limit: int = 20, offset: int = 0) -> Json:
    """Uploaded files, or those on one row, newest first, each with the state of its extraction."""
    table = ws.uploads.table()
    table = table.filter(table.row_id == row_id).order_by(table.uploaded_at.desc()) if row_id else table
    return table_page(table.drop("content_hash"), limit, offset)


def get_extraction_quality(ws: Workspace, fileId: str) -> Json:
    """A file's structure score from 0 to 1, what it is made of, and where each extracted field stands."""
    sheet = ws.uploads.get(fileId)
    found: Json = {"file_id": sheet.id, "name": sheet.name, "state": sheet.state, "cause": sheet.cause}
    if sheet.extraction:
        found |= sheet.extraction.model_dump(exclude={"fields", "checks"}) | {"vetoes": sheet.extraction.vetoes}
    found["fields"] = {
        field.name: field.model_dump(include={"value", "currency", "state", "reason", "column_id"}, exclude_none=True)
        | ({"confidence": field.extracted.confidence} if field.extracted else {})
        for field in sheet.fields
    }
    return found


def list_pending_extractions(ws: Workspace, limit: int = 50, offset: int = 0) -> Json:
    """The jobs that wait, run, have failed or have overflowed. For admins."""
    return table_page(ws.uploads.pending().drop("content_hash"), limit, offset)


def resolve_extraction(ws: Workspace, id: str, resolution: Resolution | None = None) -> Json:
    """Close an overflowed or failed job by hand. `columns` names an existing column for each field to keep."""
    return ws.uploads.resolve(id, **dict(resolution or Resolution())).model_dump(include={"id", "state"})


def retry_extraction(ws: Workspace, id: str) -> Json:
    """Enqueue a failed, timed out or overflowed job again."""
    ws.uploads.retry(id)
    return {"id": id, "state": "PENDING"}


def list_registers(ws: Workspace) -> Json:
    """The registers, with their columns."""
    return {
        "items": [
            register.model_dump(include={"id", "name", "kind"})
            | {"columns": [c.model_dump(include={"id", "name", "type"}) for c in ws.registers.columns(register.id)]}
            for register in ws.registers.all()
        ]
    }


def list_rows(ws: Workspace, register_id: str, query: str = "", limit: int = 20, offset: int = 0) -> Json:
    """A register's rows, or those with this text in a cell. `__lock__<column>: true` marks a locked cell."""
    check_page(limit, offset)
    return page([_row(row) for row in ws.registers.rows(register_id, query, limit + 1, offset)], limit, offset)


def add_row(ws: Workspace, register_id: str, values: Json) -> Json:
    """Add a row, with values by column."""
    return _row(ws.registers.add_row(register_id, values))


def get_row(ws: Workspace, row_id: str) -> Json:
    """One row of a register."""
    return _row(ws.registers.row(row_id))


def patch_row(ws: Workspace, row_id: str, values: Json) -> Json:
    """Set cells by column id; null empties one. If one of them is locked, nothing is changed."""
    return _row(ws.registers.patch(row_id, values))


def bulk_update_rows(ws: Workspace, updates: Annotated[list[RowUpdate], Body(embed=True)]) -> Json:
    """Set cells of many rows. Locked cells stay as they are, and are listed under `skipped`."""
    by_row = {update.row_id: update.values for update in updates}
    if not len(updates) == len(by_row) <= MOST_UPDATES:
        raise InvalidInput(f"Name each row once, and at most {MOST_UPDATES:,} rows in a call.")
    return ws.registers.bulk_update(by_row).model_dump()


def unlock_cell(ws: Workspace, row_id: str, column_id: str) -> Json:
    """Lift a cell's lock."""
    ws.registers.lock(row_id, column_id, locked=False)
    return get_row(ws, row_id)


def bridge_kyc_documents(ws: Workspace, row_id: str) -> Json:
    """For an Individual, Company or Stakeholder: its documents, its register entries, and where else it is known."""
    return ws.registers.bridge(row_id).model_dump()


def _row(row: RowView) -> Json:
    return {"id": row.id, "register_id": row.register_id, "data": row.data()}


# Method, path under /api, call, and whether it is an MCP tool too. No agent lifts a lock.
ROUTES: list[tuple[str, str, Callable[..., Any], bool]] = [
    ("POST", "/files", upload_file, False),
    ("GET", "/files", list_uploads, True),
    ("GET", "/files/{fileId}/extraction-quality", get_extraction_quality, True),
    ("GET", "/extraction/pending", list_pending_extractions, False),
    ("POST", "/extraction/pending/{id}/resolve", resolve_extraction, False),
    ("POST", "/extraction/pending/{id}/retry", retry_extraction, False),
    ("GET", "/registers", list_registers, True),
    ("GET", "/registers/{register_id}/rows", list_rows, True),
    ("POST", "/registers/{register_id}/rows", add_row, False),
    ("GET", "/rows/{row_id}", get_row, False),
    ("PATCH", "/rows/{row_id}", patch_row, True),
    ("PATCH", "/rows", bulk_update_rows, True),
    ("DELETE", "/rows/{row_id}/locks/{column_id}", unlock_cell, False),
    ("POST", "/rows/{row_id}/bridge", bridge_kyc_documents, True),
]
