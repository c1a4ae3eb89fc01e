"""`ws.registers`: tables, their rows and cells, and the way in and out for spreadsheets."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

import ibis.expr.types as ir
import pandas as pd
from ibis import _
from pydantic import BaseModel

from workbench.access.policy import principal_id
from workbench.errors import Forbidden, InvalidInput
from workbench.registers import cells, importing
from workbench.registers.bridge import kind_of
from workbench.registers.cells import LOCK, ROW_ID, Write, Written
from workbench.registers.names import NAME, column_id, find_column
from workbench.registers.records import having, remove
from workbench.registers.values import Content, Habits, Mark, Typed, parse, typed
from workbench.schema.registers import (
    Cell,
    CellChange,
    ColumnType,
    FileLink,
    Register,
    RegisterColumn,
    RegisterKind,
    RegisterRow,
)
from workbench.schema.rows import new_id
from workbench.store.export import to_csv, to_xlsx
from workbench.store.files import write_atomically
from workbench.text.dates import Order
from workbench.text.names import fold
from workbench.workspace.base import operation
from workbench.workspace.document_views import look_up
from workbench.workspace.register_base import named_bytes, named_column
from workbench.workspace.register_reports import RegisterReports


class RowView(BaseModel):
    id: str
    register_id: str
    values: dict[str, Typed]  # by column id; an empty cell has no key
    cells: dict[str, Cell]

    @property
    def name(self) -> str:
        return str(self.values.get(NAME) or "")

    def data(self) -> dict[str, Any]:
        """The row as JSON, with `__lock__<column id>: true` for each locked cell."""
        currencies = {id + importing.CURRENCY: cell.currency for id, cell in self.cells.items() if cell.currency}
        return self.values | currencies | {LOCK + id: True for id, cell in self.cells.items() if cell.locked}


class Registers(RegisterReports):
    """A register is named by its id or its name, a column by its id or by its name in any spelling."""

    @operation("registers.all")
    def all(self) -> list[Register]:
        return sorted(self._registers(), key=lambda one: (get_args(RegisterKind).index(one.kind), fold(one.name)))

    @operation("registers.create", "analyst")
    def create(self, name: str, *, kind: RegisterKind | None = None, grant: Sequence[str] = ()) -> Register:
        """It is open to its creator and to `grant`. Individuals, Companies and Stakeholders are CSP system tables."""
        if not fold(name) or len(name) > 200 or kind not in (None, *get_args(RegisterKind)):
            raise InvalidInput(f"A register needs a short name, and one of the kinds {get_args(RegisterKind)}.")
        with self.store.transaction():
            if any(fold(one.name) == fold(name) for one in self._registers()):
                raise InvalidInput(f"There is a register {name!r} already.")
            me, kind = self.access.name, kind or kind_of(name)
            register = Register(id=new_id(), name=name.strip(), kind=kind, grant=_grant(grant, me), created_by=me)
            self.store.append(Register, [register])
            cells.add_columns(self.store, register.id, [("Name", "TEXT")])
        return register

    @operation("registers.set_grant", "analyst", target="register")
    def set_grant(self, register: str, names: Sequence[str]) -> None:
        """The users and groups who may read the register and the uploads on its rows. Its creator or an admin may."""
        found = self._register(register)
        if found.created_by != self.access.name:
            self.access.require("admin")
        if not (grant := _grant(names)):
            raise InvalidInput("Name at least one user or group.")
        self.store.upsert(Register, [found.model_copy(update={"grant": grant})])

    @operation("registers.columns", target="register")
    def columns(self, register: str) -> list[RegisterColumn]:
        return cells.columns_of(self.store, self._register(register).id)

    @operation("registers.add_column", "analyst", target="register")
    def add_column(self, register: str, name: str, type: ColumnType = "TEXT") -> RegisterColumn:
        if type not in get_args(ColumnType):
            raise InvalidInput(f"A column's type is one of {', '.join(get_args(ColumnType))}.")
        column = named_column(cells.add_columns(self.store, self._register(register).id, [(name, type)]), name)
        if column.type != type:
            raise InvalidInput(f"There is a column {column.name!r} already, of the type {column.type}.")
        return column

    @operation("registers.keep_column", "admin", target="register")
    def keep_column(self, register: str, column: str) -> None:
        """Make a dynamic column an ordinary one, which does not count towards the cap."""
        found = self._column(self._register(register).id, column)
        self.store.upsert(RegisterColumn, [found.model_copy(update={"dynamic": False})])

    @operation("registers.remove_column", "admin", target="register")
    def remove_column(self, register: str, column: str) -> None:
        """Its values stay in the history."""
        with self.store.transaction():
            found = self._column(self._register(register).id, column)
            if found.id == NAME:
                raise InvalidInput("Every register keeps its Name column.")
            rows = look_up(self.store, self.visible.rows, "register_id", [found.register_id])
            self._write_all([Write(row["id"], found, Content()) for row in rows])
            remove(self.store, RegisterColumn, register_id=found.register_id, id=found.id)

    @operation("registers.rows", target="register", query="query")
    def rows(self, register: str, query: str = "", limit: int | None = None, offset: int = 0) -> list[RowView]:
        """In the order in which they were added; with `query`, those that have it in a cell."""
        rows = self.visible.rows.filter(_.register_id == self._register(register).id)
        if query := query.strip().lower():
            rows = rows.filter(_.id.isin(self.visible.cells.filter(_.value.lower().contains(query)).row_id))
        found = self.store.query(rows.order_by("position").limit(limit, offset=offset)).to_pylist()
        return self._views([RegisterRow(**row) for row in found])

    @operation("registers.names", target="register")
    def names(self, register: str) -> dict[str, str]:
        """The name of each row, by row id."""
        rows = look_up(self.store, self.visible.rows, "register_id", [self._register(register).id])
        names = self._names([row["id"] for row in rows])
        return {row["id"]: names.get(row["id"], "") for row in sorted(rows, key=lambda row: row["position"])}

    @operation("registers.row", target="row")
    def row(self, row_id: str) -> RowView:
        return self._views(self._rows(row_id))[0]

    @operation("registers.table", target="register")
    def table(self, register: str) -> pd.DataFrame:
        """The register with typed values, indexed by row id."""
        rows = self.rows(register)
        index = pd.Index([row.id for row in rows], name=ROW_ID)
        return pd.DataFrame([row.values for row in rows], index, [column.id for column in self.columns(register)])

    @operation("registers.add_row", "analyst", target="register")
    def add_row(self, register: str, values: Mapping[str, object] | str) -> RowView:
        """`values` by column, or just the row's name."""
        with self.store.transaction():
            (row_id,) = cells.add_rows(self.store, self._register(register).id, 1)
            return self.patch(row_id, {NAME: values} if isinstance(values, str) else values)

    @operation("registers.remove_row", "analyst", target="row")
    def remove_row(self, row_id: str) -> None:
        with self.store.transaction():
            (row,) = self._rows(row_id)
            if having(self.store, FileLink, "entity_id", row_id):
                raise InvalidInput("This row has documents. Move them to another row first.")
            self._write_all([Write(row_id, c, Content()) for c in cells.columns_of(self.store, row.register_id)])
            self.store.upsert(RegisterRow, [row.model_copy(update={"removed": True})])

    @operation("registers.patch", "analyst", target="row")
    def patch(self, row_id: str, values: Mapping[str, object]) -> RowView:
        """Change cells: all of them, or none if one is locked. None empties one; `__lock__<column>: True` locks it."""
        with self.store.transaction():
            self._write_all(self._writes({row_id: values}))
        return self.row(row_id)

    @operation("registers.bulk_update", "analyst")
    def bulk_update(self, updates: Mapping[str, Mapping[str, object]]) -> Written:
        """`patch` for many rows, by row id. Locked cells are skipped and listed."""
        with self.store.transaction():
            return cells.write(self.store, self._writes(updates), "edit", self.access.name, self._readable)

    @operation("registers.lock", "analyst", target="row")
    def lock(self, row_id: str, column: str, locked: bool = True) -> None:
        (row,) = self._rows(row_id)
        self._write_all([Write(row_id, self._column(row.register_id, column), locked=locked)])

    @operation("registers.history", target="row")
    def history(self, row_id: str) -> ir.Table:
        """Every state of the row's cells, newest first, with the name of the file that a value came from."""
        self._rows(row_id)
        changes = self.visible.on_rows(self.store[CellChange]).filter(_.row_id == row_id)
        named = changes.left_join(self.visible.files.select(file_id=_.id, file=_.name), "file_id")
        return named.drop("file_id_right").order_by(_.changed_at.desc(), _.version.desc(), "column_id")

    @operation("registers.import", "analyst", target="register")
    def import_file(
        self,
        register: str,
        file: str | Path | tuple[str, bytes],
        *,
        key: str = NAME,
        sheet: str | None = None,
        date_order: Order | None = None,
        decimal: Mark | None = None,
        override_locks: bool = False,
    ) -> importing.Imported:
        """Add and update rows from a CSV file or a workbook, given as a path or as (name, bytes).

        Rows are found by `row_id` or else by the column `key`. An empty cell changes nothing. Locked cells are
        skipped and listed, unless an admin says `override_locks`. A register of a new name is created.
        """
        if override_locks:
            self.access.require("admin")
        if date_order not in (None, *get_args(Order)) or decimal not in (None, *get_args(Mark)):
            raise InvalidInput('The date order is day_first or month_first, and the decimal mark "." or ",".')
        name, data = named_bytes(file, importing.LARGEST_MB)
        exists = any(register == one.id or fold(register) == fold(one.name) for one in self._registers())
        grid = importing.read_grid(data, name, self._register(register).name if exists else register, sheet)
        with self.store.transaction():
            found = self._register(register) if exists else self.create(register)
            column = find_column(cells.columns_of(self.store, found.id), key)
            keyed = look_up(self.store, self.visible.cells, "column_id", [column.id if column else column_id(key)])
            keys = {cell["row_id"]: cell["value"] for cell in keyed}
            rows = look_up(self.store, self.visible.rows, "register_id", [found.id])
            return importing.import_grid(
                self.store,
                found,
                grid,
                {row["id"]: keys.get(row["id"]) for row in rows},
                key=key,
                habits=Habits(date_order, decimal),
                override_locks=override_locks,
                author=self.access.name,
                readable=self._readable,
            )

    @operation("registers.export", target="register")
    def export(self, register: str, path: str | Path | None = None, *, format: str = "xlsx") -> bytes:
        """As CSV or XLSX, by the path's suffix if there is one. The file can be edited and imported again."""
        format = Path(path).suffix[1:].lower() if path else format
        if format not in ("csv", "xlsx"):
            raise InvalidInput("A register is exported as .csv or .xlsx.")
        rows, heads = [row.data() | {ROW_ID: row.id} for row in self.rows(register)], {ROW_ID: ROW_ID}
        for column in self.columns(register):
            heads[column.id] = column.name
            if any(column.id + importing.CURRENCY in row for row in rows):
                heads[column.id + importing.CURRENCY] = f"{column.name} currency"
        lines: list[Sequence[object]] = [list(heads.values()), *([row.get(id) for id in heads] for row in rows)]
        data = to_csv(lines) if format == "csv" else to_xlsx(lines)
        if path:
            write_atomically(Path(path), data)
        return data

    def _views(self, rows: Sequence[RegisterRow]) -> list[RowView]:
        views = {row.id: RowView(id=row.id, register_id=row.register_id, values={}, cells={}) for row in rows}
        columns = {c.id: c for c in cells.columns_of(self.store, rows[0].register_id)} if rows else {}
        found = [
            cell for cell in look_up(self.store, self.visible.cells, "row_id", views) if cell["column_id"] in columns
        ]
        for cell in sorted(found, key=lambda cell: columns[cell["column_id"]].position):
            view, column = views[cell["row_id"]], columns[cell["column_id"]]
            view.cells[column.id] = Cell(**cell)
            if cell["value"] is not None:
                view.values[column.id] = typed(cell["value"], column.type)
        return list(views.values())

    def _writes(self, updates: Mapping[str, Mapping[str, object]]) -> list[Write]:
        rows, writes = self._rows(*updates), []
        columns = {id: cells.columns_of(self.store, id) for id in {row.register_id for row in rows}}
        for row in rows:
            its, given, locks = columns[row.register_id], dict(updates[row.id]), []
            for name in [name for name in given if name.startswith(LOCK)]:
                if given.pop(name) is not True:  # or whoever may patch, an agent too, could lift a lock in passing
                    raise InvalidInput(f"{name} can only be set to true. Unlocking is an operation of its own.")
                locks.append(Write(row.id, named_column(its, name.removeprefix(LOCK)), locked=True))
            currencies = {
                column.id: given.pop(name)
                for column in its
                if (name := column.id + importing.CURRENCY) in given and not find_column(its, name)
            }
            for name, value in given.items():
                column = named_column(its, name)
                try:
                    found = parse(value, column.type)
                except InvalidInput as error:
                    raise InvalidInput(f"{column.name}: {error}") from None
                if currency := currencies.pop(column.id, None):
                    found = found._replace(currency=str(currency))
                writes.append(Write(row.id, column, found))
            if currencies:
                raise InvalidInput(f"Give {min(currencies)} together with its currency.")
            writes += locks
        return writes

    def _write_all(self, writes: Sequence[Write]) -> None:
        with self.store.transaction():
            for skipped in cells.write(self.store, writes, "edit", self.access.name, self._readable).skipped:
                why = "is locked" if skipped.reason == "locked" else "comes from a document that is closed to you"
                raise Forbidden(f"The cell in the column {skipped.column_id} {why}. Nothing was changed.")


def _grant(names: Sequence[str], *more: str) -> list[str]:
    return sorted({principal_id(name) for name in (*([names] if isinstance(names, str) else names), *more)} - {""})
