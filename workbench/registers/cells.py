"""The one way to write a register's cells. Locks and history are kept here, so no caller can forget them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from workbench.errors import InvalidInput
from workbench.registers.names import column_id, find_column
from workbench.registers.records import having
from workbench.registers.values import Content, same
from workbench.schema.registers import Cell, CellChange, CellOrigin, ColumnType, RegisterColumn, RegisterRow
from workbench.schema.rows import new_id, now
from workbench.store.database import Store

DYNAMIC_COLUMNS = 50
ROW_ID = "row_id"  # the column by which an exported file finds its rows again
LOCK = "__lock__"

Readable = Callable[[Collection[str]], Collection[str]]  # those of some file ids that the writer may read


class Write(NamedTuple):
    row_id: str
    column: RegisterColumn
    content: Content | None = None  # None leaves the value as it is
    locked: bool | None = None  # likewise the lock
    file_id: str | None = None
    override_lock: bool = False


class Skipped(BaseModel):
    row_id: str
    column_id: str
    value: str  # what was not written
    reason: Literal["locked", "hidden"]


class Written(BaseModel):
    changed: int = 0
    skipped: list[Skipped] = []


def content(cell: Cell | None) -> Content:
    return Content(cell.value, cell.currency) if cell else Content()


def write(
    store: Store, writes: Sequence[Write], origin: CellOrigin, author: str, readable: Readable = lambda ids: ids
) -> Written:
    """A cell from a file that the writer may not read is skipped whatever its value, or a guess could be tested."""
    skipped: list[Skipped] = []
    changes: list[Cell] = []
    with store.transaction():
        cells = {(c.row_id, c.column_id): c for c in having(store, Cell, "row_id", *{w.row_id for w in writes})}
        sources = {cell.file_id for cell in cells.values() if cell.file_id}
        closed = sources - set(readable(sources)) if sources else set()
        stamp = {"origin": origin, "author": author, "changed_at": now()}
        for row_id, column, new, locked, file_id, override_lock in writes:
            old = cells.get((row_id, column.id)) or Cell(row_id=row_id, column_id=column.id)
            update: dict[str, object] = {}
            if new is not None and not same(content(old), new, column.type):
                # A sum that a person retypes without its currency keeps it.
                kept = old.currency if new.value and origin in ("edit", "import") else None
                update = {"value": new.value, "currency": new.currency or kept, "file_id": file_id}
            if old.file_id in closed or (update and old.locked and not override_lock):
                reason: Literal["locked", "hidden"] = "hidden" if old.file_id in closed else "locked"
                skipped.append(Skipped(row_id=row_id, column_id=column.id, value=str(new or ""), reason=reason))
                continue
            if locked not in (None, old.locked):
                update["locked"] = locked
            if update:
                cells[row_id, column.id] = old.model_copy(update=update | stamp | {"version": old.version + 1})
                changes.append(cells[row_id, column.id])
        if changes:
            store.upsert(Cell, changes)
            store.append(CellChange, changes)
    return Written(changed=len(changes), skipped=skipped)


def columns_of(store: Store, register_id: str) -> list[RegisterColumn]:
    return sorted(having(store, RegisterColumn, "register_id", register_id), key=lambda column: column.position)


def add_columns(
    store: Store, register_id: str, wanted: Iterable[tuple[str, ColumnType]], *, dynamic: bool = False
) -> list[RegisterColumn]:
    """All the register's columns, with one more for each name that none of them has in any spelling."""
    with store.transaction():
        columns = columns_of(store, register_id)
        before = len(columns)
        for name, type in wanted:
            if column_id(name) in ("", ROW_ID) or len(name) > 200:
                raise InvalidInput(f"{name[:80]!r} cannot name a column. Use a few words, other than {ROW_ID}.")
            if not find_column(columns, name):
                named: dict[str, Any] = {"id": column_id(name), "name": name.strip(), "type": type, "dynamic": dynamic}
                position = columns[-1].position + 1 if columns else 0
                columns.append(RegisterColumn(register_id=register_id, position=position, **named))
        store.append(RegisterColumn, columns[before:])
    return columns


def add_rows(store: Store, register_id: str, count: int) -> list[str]:
    with store.transaction():
        last = store.query(store[RegisterRow].aggregate(rows=store[RegisterRow].count()))["rows"][0].as_py()
        rows = [RegisterRow(id=new_id(), register_id=register_id, position=last + n) for n in range(count)]
        store.append(RegisterRow, rows)
    return [row.id for row in rows]
