"""Uploads and their extraction jobs, registers, and what the CSP bridge makes of them."""

from datetime import date, datetime
from typing import Literal

from workbench.schema.rows import Row, Value

RegisterKind = Literal["individuals", "companies", "stakeholders", "custom"]
ColumnType = Literal["DATE", "NUMBER", "TEXT", "EMAIL"]
CellOrigin = Literal["edit", "import", "extraction", "review", "withdrawal"]
EntityType = Literal["row", "matter", "submission"]
JobState = Literal["PENDING", "PROCESSING", "DONE", "FAILED", "TIMED_OUT", "OVERFLOW"]
EntryKind = Literal["director_appointment", "director_resignation", "share_allotment"]


class Register(Row):
    """A table of the firm's. Every kind but `custom` is a CSP system table."""

    table = "registers"
    id: str
    name: str
    kind: RegisterKind = "custom"
    grant: list[str]
    created_by: str


class RegisterColumn(Row):
    table = "register_columns"
    key = ("register_id", "id")
    register_id: str
    id: str  # "passport_number"
    name: str
    type: ColumnType
    dynamic: bool = False  # made by an extraction, and so counted towards the cap
    position: int = 0


class RegisterRow(Row):
    table = "register_rows"
    id: str
    register_id: str
    position: int
    removed: bool = False


class Cell(Row):
    table = "cells"
    key = ("row_id", "column_id")
    row_id: str
    column_id: str
    value: str | None = None  # a date in ISO 8601, a number with a point
    currency: str | None = None
    locked: bool = False
    file_id: str | None = None  # the upload that the value came from: only its readers see the cell
    version: int = 0
    origin: CellOrigin = "edit"
    author: str = ""
    changed_at: datetime | None = None


class CellChange(Cell):
    """Every state that a cell has had. The table is append-only."""

    table = "cell_changes"


class Submission(Row):
    """A named batch of one person's uploads."""

    table = "submissions"
    id: str
    name: str
    created_by: str


class FileRecord(Row):
    table = "file_records"
    id: str
    name: str
    content_hash: str
    size_bytes: int
    synced: bool = False  # taken from a source, whose grants go on binding it
    uploaded_by: str
    uploaded_at: datetime


class FileLink(Row):
    table = "file_links"
    key = ("file_id", "entity_type")
    file_id: str
    entity_type: EntityType
    entity_id: str
    role: str = "attachment"
    created_by: str


class ColumnChoice(Value):
    field: str
    column_id: str | None  # None: the field is left out of the register


class ExtractionJob(Row):
    """A file's one job. Until it has an `outcome`, its state is that of its WorkUnit: see `registers.jobs.states`."""

    table = "extraction_jobs"
    id: str  # the file's
    run: int = 1  # one more with each retry or re-extraction
    wanted_class: str | None = None
    outcome: Literal["DONE", "OVERFLOW"] | None = None
    columns: list[ColumnChoice] = []  # how an admin resolved an overflow
    resolved_by: str | None = None
    # Of the latest result, for the review queue.
    doc_class: str | None = None
    score: float | None = None
    usable: bool | None = None
    open_fields: int = 0
    conflicts: int = 0


class ExtractionResult(Row):
    table = "extraction_results"
    key = ("file_id", "run")
    file_id: str
    run: int
    content_hash: str
    result: str  # the `workbench.extraction.Extraction` as JSON, as it left the quality gate
    extracted_by: str  # "rules", or the model's name
    format: str = ""
    turns: list[float] = []  # for each page, so that its picture can be set upright after the snapshot is gone
    created_at: datetime


class ExtractionSnapshot(Row):
    """The text that an upload's fields were read from. It is an artifact file, which pruning can really remove."""

    table = "extraction_snapshots"
    key = ("content_hash",)
    content_hash: str
    created_at: datetime


class RegisterEntry(Row):
    table = "register_entries"
    id: str
    row_id: str
    file_id: str
    kind: EntryKind
    person: str
    shares: int | None = None
    resolved_on: date | None = None
    quote: str


class DocumentPresence(Row):
    """That a row has a document of a class, and nothing of what the document says."""

    table = "document_presence"
    key = ("file_id",)
    file_id: str
    row_id: str
    doc_class: str


class WorkspaceLink(Row):
    """This workspace's part in a group of workspaces that share a key and a folder."""

    table = "workspace_links"
    id: str  # names this workspace's file in the folder
    folder: str
    label: str  # what the others call this workspace
    secret: bytes
