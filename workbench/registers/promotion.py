"""Brings a row in line with an upload's extraction and the verdicts on it. Doing so twice changes nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from workbench.extraction import Extraction
from workbench.extraction.definitions import firm_classes
from workbench.registers import bridge
from workbench.registers.cells import DYNAMIC_COLUMNS, Write, add_columns, columns_of, content, write
from workbench.registers.fields import FOR_THE_REGISTER, FieldView, Target, Verdict, assess
from workbench.registers.names import find_column, title
from workbench.registers.records import having, one
from workbench.registers.values import alike
from workbench.schema.pipeline import Edit
from workbench.schema.registers import (
    Cell,
    CellChange,
    ExtractionJob,
    ExtractionResult,
    FileLink,
    FileRecord,
    Register,
    RegisterRow,
)
from workbench.store.database import Store

REVIEW = "extraction.review"
EXTRACTOR = "extraction"  # the author of a promoted value


def verdicts_on(store: Store, content_hash: str, *subjects: str) -> dict[str, Verdict]:
    """The latest verdict on each field. A subject is an upload's id, or a synced blob's hash."""
    verdicts = {}
    for edit in sorted(having(store, Edit, "content_hash", content_hash), key=lambda edit: edit.sequence):
        subject, _, field = (edit.target or "").partition("/")
        if edit.kind == REVIEW and subject in subjects:
            verdicts[field] = Verdict.model_validate_json(edit.value)
    return verdicts


@dataclass
class Case:
    """One upload, as it stands at one moment."""

    store: Store
    file: FileRecord

    @cached_property
    def job(self) -> ExtractionJob:
        return one(self.store, ExtractionJob, self.file.id)

    @cached_property
    def result(self) -> ExtractionResult | None:
        results = having(self.store, ExtractionResult, "file_id", self.file.id)
        return max(results, key=lambda result: result.run, default=None)

    @cached_property
    def extraction(self) -> Extraction | None:
        return Extraction.model_validate_json(self.result.result) if self.result else None

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        blob = self.file.content_hash
        return verdicts_on(self.store, blob, self.file.id, *([blob] if self.file.synced else []))

    @cached_property
    def target(self) -> Target | None:
        store, file_id = self.store, self.file.id
        links = [link for link in having(store, FileLink, "file_id", file_id) if link.entity_type == "row"]
        if not links:
            return None
        row = one(store, RegisterRow, links[0].entity_id)
        return Target(
            file_id=file_id,
            row_id=row.id,
            register=one(store, Register, row.register_id),
            columns=columns_of(store, row.register_id),
            cells={cell.column_id: cell for cell in having(store, Cell, "row_id", row.id)},
            history=sorted(having(store, CellChange, "row_id", row.id), key=lambda change: change.version),
            chosen={choice.field: choice.column_id for choice in self.job.columns},
        )

    @cached_property
    def fields(self) -> list[FieldView]:
        return assess(self.extraction, firm_classes(self.store), self.verdicts, self.target) if self.extraction else []

    @property
    def without_column(self) -> list[FieldView]:
        columns = self.target.columns if self.target else []
        return [
            field
            for field in self.fields
            if field.state in FOR_THE_REGISTER and field.column_id and not find_column(columns, field.column_id)
        ]


def promote(store: Store, file: FileRecord, reviewer: str | None = None, reviewed: Collection[str] = ()) -> Case:
    """`reviewed` are the fields that `reviewer` has just seen beside their cells: these alone replace a value."""
    with store.transaction():
        case = Case(store, file)
        if case.target and case.extraction:
            _fill(case, case.target, reviewer, reviewed)
            case = Case(store, file)
        if extraction := case.extraction:
            bridge.propagate(store, file.id, extraction.doc_class, case.fields, case.target)
            summary: dict[str, object] = {
                **extraction.model_dump(include={"doc_class", "score", "usable"}),
                "open_fields": sum(field.open for field in case.fields),
                "conflicts": sum(field.state == "conflict" for field in case.fields),
            }
            if case.job.outcome:
                summary["outcome"] = "OVERFLOW" if case.without_column else "DONE"
            case.job = case.job.model_copy(update=summary)
            store.upsert(ExtractionJob, [case.job])
    return case


def withdraw(case: Case, cells: Collection[Cell], author: str) -> None:
    """Take a file's values out of its row. Each cell gets back what it held before, if that still stands."""
    assert case.target is not None
    columns, writes = {column.id: column for column in case.target.columns}, []
    for cell in cells:
        changes = [change for change in case.target.history if change.column_id == cell.column_id]
        first = next(n for n, change in enumerate(changes) if change.file_id == case.file.id)
        before = changes[first - 1] if first and _stands(case.store, changes[first - 1]) else None
        locked, file_id = (before.locked, before.file_id) if before else (False, None)
        writes.append(Write(cell.row_id, columns[cell.column_id], content(before), locked, file_id, True))
    if writes:
        write(case.store, writes, "withdrawal", author)


def _stands(store: Store, earlier: CellChange) -> bool:
    if earlier.file_id is None:
        return True
    case = Case(store, one(store, FileRecord, earlier.file_id))
    same_row = case.target is not None and case.target.row_id == earlier.row_id
    return same_row and any(f.column_id == earlier.column_id and f.state == "superseded" for f in case.fields)


def _fill(case: Case, target: Target, reviewer: str | None, reviewed: Collection[str]) -> None:
    store, file_id = case.store, case.file.id
    for field in case.fields:
        if field.name in reviewed and field.verdict and field.state in ("conflict", "superseded"):
            field.state = field.verdict.kind
    new = [(title(field.column_id or ""), field.type) for field in case.without_column]
    if new and len(new) + sum(column.dynamic for column in target.columns) <= DYNAMIC_COLUMNS:
        target.columns = add_columns(store, target.register.id, new, dynamic=True)

    promoted, vouched = [], []
    for field in case.fields:
        column = find_column(target.columns, field.column_id) if field.column_id else None
        if column is None or field.state not in FOR_THE_REGISTER:
            continue
        cell, just_now = target.cells.get(column.id), field.name in reviewed
        agrees = alike(content(cell), field.content, column.type)
        if field.verdict and (just_now or not agrees):
            # Where another source says the same, its spelling and its readers stay.
            others = agrees and cell is not None and cell.file_id != file_id
            vouched.append(Write(target.row_id, column, None if others else field.content, True, file_id, just_now))
        elif not agrees:
            promoted.append(Write(target.row_id, column, field.content, None, file_id))
    if promoted:
        write(store, promoted, "extraction", EXTRACTOR)
    if vouched:
        write(store, vouched, "review", reviewer or EXTRACTOR)

    states = {field.column_id: field.state for field in case.fields}
    unfounded = [
        cell
        for cell in target.cells.values()
        if cell.file_id == file_id
        and (state := states.get(cell.column_id)) not in (*FOR_THE_REGISTER, "conflict", "kept", "superseded")
        and (state == "rejected" or not cell.locked)
    ]
    withdraw(case, unfounded, reviewer or EXTRACTOR)
