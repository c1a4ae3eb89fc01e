"""Where each field of an extraction stands, given people's verdicts and the row that the file was uploaded to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from workbench.errors import InvalidInput
from workbench.extraction import ExtractedField, Extraction
from workbench.extraction.definitions import Classes
from workbench.registers.cells import content
from workbench.registers.names import NAME, WORDS, column_of, find_column, same_holder
from workbench.registers.values import EMAIL, Content, Habits, alike, parse
from workbench.schema.registers import Cell, CellChange, ColumnType, Register, RegisterColumn

VerdictKind = Literal["accepted", "corrected", "rejected", "kept"]
FieldState = Literal["promoted", "waiting", "conflict", "missing", "absent", "superseded"] | VerdictKind
OPEN = ("waiting", "conflict", "missing")
FOR_THE_REGISTER = ("promoted", "accepted", "corrected")
STANDING = (*FOR_THE_REGISTER, "kept", "superseded")  # the document does say this
TYPES: dict[str, ColumnType] = {"date": "DATE", "amount": "NUMBER"}


class Verdict(BaseModel):
    """`kept`: the value was read rightly, but the register's stays, as for a passport that has been renewed since."""

    kind: VerdictKind
    doc_class: str
    value: str | None = None
    currency: str | None = None
    extracted: str | None = None  # what the reviewer was shown
    row_id: str | None = None  # the row that he saw it beside
    author: str = ""


class FieldView(BaseModel):
    name: str
    type: ColumnType
    state: FieldState
    value: str | None = None
    currency: str | None = None
    extracted: ExtractedField | None = None
    verdict: Verdict | None = None
    reason: str | None = None  # why it waits
    column_id: str | None = None
    current: str | None = None  # what the row says, where it says something else
    current_file_id: str | None = None
    locked: bool = False
    closed: bool = False  # `current` is withheld: it came from a file that the caller may not read
    stranger: bool = False  # it names another holder than the row does

    @property
    def content(self) -> Content:
        return Content(self.value, self.currency)

    @property
    def open(self) -> bool:
        return self.state in OPEN


@dataclass
class Target:
    """The row that a file was uploaded to."""

    file_id: str
    row_id: str
    register: Register
    columns: list[RegisterColumn]
    cells: dict[str, Cell]
    history: list[CellChange]  # oldest first
    chosen: dict[str, str | None]  # an admin's columns for fields

    def replaced(self, column_id: str, value: str | None) -> bool:
        """Whether this value of this file stood in the cell, and someone put another in its place."""
        changes = [change for change in self.history if change.column_id == column_id]
        own = [n for n, change in enumerate(changes) if (change.file_id, change.value) == (self.file_id, value)]
        return bool(own) and own[-1] + 1 < len(changes) and changes[own[-1] + 1].origin in ("edit", "import", "review")


def assess(
    extraction: Extraction, classes: Classes, verdicts: Mapping[str, Verdict], target: Target | None
) -> list[FieldView]:
    definition = classes.get(extraction.doc_class)
    kinds: dict[str, str] = {n: f.type for n, f in definition.fields.items() if not f.internal} if definition else {}
    kinds |= {name: field.type for name, field in extraction.fields.items()}
    fields = [_field(extraction, name, kind, verdicts.get(name)) for name, kind in kinds.items()]
    if target is None:
        return fields
    for field in fields:
        _compare(field, extraction.doc_class, target)
    if any(_holds_the_rest(field, target) for field in fields):
        for field in fields:
            cell = target.cells.get(field.column_id or "")
            new = field.column_id and content(cell).value is None
            if new and field.state in FOR_THE_REGISTER and not _vouched(field, target):
                field.state, field.reason = "waiting", "Other values of this document differ from the row's."
    return fields


def _field(extraction: Extraction, name: str, kind: str, verdict: Verdict | None) -> FieldView:
    found = extraction.fields.get(name)
    field = FieldView(name=name, type=TYPES.get(kind, "TEXT"), state="absent", extracted=found)
    if found:
        field.value, field.currency = found.text if kind != "amount" else f"{found.value:f}", found.currency
        field.state, field.reason = "promoted" if found.promoted else "waiting", found.doubt
        if field.state == "waiting" and not field.reason:
            field.reason = next(iter(extraction.vetoes), "The document as a whole is in doubt.")
    elif not extraction.usable and (name in extraction.missing or not extraction.fields):
        field.state = "missing"
    if verdict and verdict.doc_class == extraction.doc_class:
        field.state, field.verdict, field.reason = verdict.kind, verdict, None
        if verdict.kind != "rejected":
            field.value, field.currency = verdict.value, verdict.currency
    if field.type == "TEXT" and EMAIL.fullmatch(field.value or ""):
        field.type = "EMAIL"
    return field


def _compare(field: FieldView, doc_class: str, target: Target) -> None:
    field.column_id = target.chosen.get(field.name, column_of(doc_class, field.name))
    column = find_column(target.columns, field.column_id) if field.column_id else None
    field.column_id = column.id if column else field.column_id
    if field.value is None:
        return
    settled = field.state in ("rejected", "kept")
    if column and column.type != field.type:
        try:
            given = str(field.content) if column.type == "TEXT" else field.value
            field.value, field.currency = parse(given, column.type, Habits(decimal="."))
            field.type = column.type
        except InvalidInput as error:
            field.column_id = None
            if not settled:
                field.state, field.reason = "waiting", f"It does not fit the column {column.name}: {error}"
            return
    cell = target.cells.get(field.column_id or "")
    field.locked = bool(cell and cell.locked)
    if cell and not alike(content(cell), field.content, field.type):
        if (cell.value is not None and cell.file_id != target.file_id) or cell.locked:
            field.current, field.current_file_id = str(content(cell)), cell.file_id
        if not settled and target.replaced(cell.column_id, field.value):
            field.state = "superseded"
        elif not settled and field.current is not None:
            field.state, field.reason = "conflict", "The register has another value."
    named = target.cells.get(NAME)
    checked = target.register.kind != "custom" and WORDS["holders"].get(doc_class) == field.name
    if checked and named and named.value and not _vouched(field, target) and field.state != "superseded":
        field.stranger = not same_holder(named.value, field.value or "")
        if field.stranger and field.current is None:
            field.current, field.current_file_id = named.value, named.file_id
        if field.stranger and not settled:
            field.state, field.reason = "conflict", "The row bears another name. Is this someone else's document?"


def _vouched(field: FieldView, target: Target) -> bool:
    verdict = field.verdict
    return verdict is not None and verdict.kind in FOR_THE_REGISTER and verdict.row_id == target.row_id


def _holds_the_rest(field: FieldView, target: Target) -> bool:
    """Or one row would mix two people, or the number of one passport with the expiry of another."""
    if field.current is None or field.state == "superseded":
        return False
    other_document = field.current_file_id not in (None, target.file_id)
    return field.stranger or other_document or field.column_id in WORDS["identifying"]
