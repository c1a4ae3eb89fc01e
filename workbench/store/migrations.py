"""Creates a workspace's tables, and brings those of an older format up to date."""

from __future__ import annotations

import hashlib
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING

from duckdb import DuckDBPyConnection

from workbench.errors import StorageError
from workbench.store import columns, views

if TYPE_CHECKING:
    from workbench.store.database import Store

FORMAT_VERSION = 1

# MIGRATIONS[n] turns format n into format n + 1. A new table or a new optional column needs none.
MIGRATIONS: dict[int, Callable[[DuckDBPyConnection], None]] = {}


def migrate(store: Store) -> None:
    """All in one transaction: a stop in the middle leaves the workspace as it was."""
    entities = columns.entities()
    layout = repr(sorted((e.table, str(columns.stored(e))) for e in entities)) + inspect.getsource(views)
    digest = hashlib.sha256(layout.encode()).hexdigest()
    with store.transaction() as db:
        db.execute("CREATE TABLE IF NOT EXISTS workspace (format_version INTEGER, layout VARCHAR)")
        found, found_layout = db.execute("SELECT * FROM workspace").fetchone() or (FORMAT_VERSION, None)
        if found > FORMAT_VERSION:
            raise StorageError(
                f"{store.folder} has format {found}, written by a newer Legal Workbench. This one reads up to format "
                f"{FORMAT_VERSION}. Upgrade the package; the workspace was not changed."
            )
        if (found, found_layout) == (FORMAT_VERSION, digest):
            return
        for version in range(found, FORMAT_VERSION):
            MIGRATIONS[version](db)
        db.execute("CREATE TABLE IF NOT EXISTS revisions (table_name VARCHAR, revision BIGINT)")
        present = set(db.execute("SELECT table_name, column_name FROM duckdb_columns() WHERE NOT internal").fetchall())
        tables = {table for table, _ in present}
        sql_type = store.backend.compiler.type_mapper.to_string
        for entity in entities:
            new = [
                f'"{n}" {sql_type(t)}' for n, t in columns.stored(entity).items() if (entity.table, n) not in present
            ]
            if entity.table not in tables:
                db.execute(f'CREATE TABLE "{entity.table}" ({", ".join(new)})')
                db.execute("INSERT INTO revisions VALUES (?, 0)", [entity.table])
                continue
            for column in new:
                db.execute(f'ALTER TABLE "{entity.table}" ADD COLUMN {column}')
        for name, view in views.VIEWS.items():
            db.execute(f'CREATE OR REPLACE VIEW "{name}" AS {store.backend.compile(view(store))}')
        db.execute("DELETE FROM workspace")
        db.execute("INSERT INTO workspace VALUES (?, ?)", [FORMAT_VERSION, digest])
