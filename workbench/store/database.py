"""The record: DuckDB, read through Ibis and written through four methods."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import ibis
import ibis.expr.operations as ops
import ibis.expr.types as ir
import pyarrow as pa
from ibis import _
from pydantic import BaseModel

from workbench.errors import NotFound
from workbench.schema.artifact import Artifact
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Row, Versioned, new_id, now
from workbench.schema.sources import ArtifactRecord
from workbench.settings import Settings
from workbench.store import columns, folder
from workbench.store.backend import LeasedBackend
from workbench.store.files import Files, StoredArtifact
from workbench.store.migrations import migrate

M = TypeVar("M", bound=BaseModel)


def among(column: ir.Value | ibis.Deferred, values: Iterable[str]) -> ir.BooleanValue:
    """`column.isin(values)` for any number of strings, sent as data and not as SQL text."""
    return column.isin(ibis.memtable(pa.table({"value": pa.array(list(values), pa.string())})).value)


class Store:
    """Unrestricted access to a workspace. Whatever serves a caller goes through `workbench.access`."""

    def __init__(self, path: Path) -> None:
        self.folder = folder.prepare(path)
        self.settings = Settings(self.folder)
        self.files = Files(self.folder)
        self.backend = LeasedBackend(self.folder / folder.DATABASE)
        self._tables: dict[type[Row], ir.Table] = {}
        self._in_transaction = False
        try:
            migrate(self)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.backend.lease.release()

    @cached_property
    def key(self) -> bytes:
        """The workspace's secret, for fingerprints and seals."""
        return (self.folder / folder.KEY).read_bytes()

    def __getitem__(self, entity: type[Row]) -> ir.Table:
        """The current rows of an entity."""
        if entity not in self._tables:
            table = self.history(entity)
            if issubclass(entity, Versioned):
                table = table.filter(_.superseded_at.isnull()).select(*columns.declared(entity))
            self._tables[entity] = table
        return self._tables[entity]

    def history(self, entity: type[Row]) -> ir.Table:
        """Every row, also superseded ones, with `scope`, `row_hash`, `created_at` and `superseded_at`."""
        return self._bound(entity.table, columns.stored(entity))

    def hashed(self, entity: type[Versioned]) -> ir.Table:
        """The current rows with their `row_hash`, which makes a good fingerprint."""
        return self.history(entity).filter(_.superseded_at.isnull()).select(*columns.declared(entity), "row_hash")

    @cached_property
    def objects(self) -> ir.Table:
        """Live source objects and their attachments, with `content_hash`, `parent_id`, `root_id` and `depth`."""
        return self._view("objects")

    @cached_property
    def converted(self) -> ir.Table:
        """The `objects` that have text, with `format` and a `text_key` that changes whenever the text may have."""
        return self._view("converted")

    @cached_property
    def filed(self) -> ir.Table:
        """The `converted` that are classified, with `matter_id` and `unit`: the matter's id, or `UNFILED`."""
        return self._view("filed")

    @cached_property
    def placed(self) -> ir.Table:
        """The `filed` that have `document_id`, `version_id`, `ordinal`, `status` and `thread_id`."""
        return self._view("placed")

    def rows(self, kind: type[M], table: ir.Table) -> list[M]:
        return [kind.model_validate(row) for row in table.to_pyarrow().to_pylist()]

    def query(self, table: ir.Table, **unbound: pa.Table) -> pa.Table:
        """Run an expression with data for its `ibis.table(..., name=)` placeholders.

        For hot paths: an expression that is built once is also compiled only once, whatever the data.
        """
        sql = self.backend.compile(table)
        with self.backend.connected() as db:
            self.backend._register_in_memory_tables(table)
            for name, data in unbound.items():
                db.register(name, data)
            try:
                return db.sql(sql).to_arrow_table()
            finally:
                for name in unbound:
                    db.unregister(name)

    def revision(self, *entities: type[Row]) -> int:
        """A number that grows when any process changes one of the tables. Cheap enough to guard a cache."""
        with self.backend.connected() as db:
            revisions = dict(db.execute("SELECT table_name, revision FROM revisions").fetchall())
        return sum(revisions[entity.table] for entity in entities)

    def artifacts(self, content_hashes: Iterable[str]) -> dict[str, StoredArtifact]:
        """Handles on the current text of those blobs that have one."""
        records = self[ArtifactRecord]
        found = records.filter(among(records.content_hash, content_hashes))
        keys = found.select("content_hash", "producer", "producer_version").to_pyarrow().to_pylist()
        return {k["content_hash"]: self.files.artifact(*k.values()) for k in keys}

    def artifact(self, content_hash: str) -> Artifact:
        if stored := self.artifacts([content_hash]).get(content_hash):
            return stored.open()
        raise NotFound("This file has not been read yet.")

    @contextmanager
    def transaction(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """All writes inside take effect together, and nobody else writes meanwhile. Re-entrant; keep it short."""
        with self.backend.connected() as db:
            if self._in_transaction:
                yield db
                return
            db.begin()
            self._in_transaction = True
            try:
                yield db
                db.commit()
            except BaseException:
                with suppress(duckdb.Error):  # a failed commit has already rolled back
                    db.rollback()
                raise
            finally:
                self._in_transaction = False

    def replace(self, entity: type[Versioned], scopes: Mapping[str, Iterable[Row]]) -> None:
        """Make these the rows of each scope. Rows that did not change stay as they are; the others are superseded."""
        if not scopes:
            return
        records = {
            (scope, digest): row.model_dump() | {"scope": scope, "row_hash": digest}
            for scope, rows in scopes.items()
            for row in rows
            for digest in [hashlib.blake2b(row.model_dump_json().encode(), digest_size=12).hexdigest()]
        }
        batch = pa.Table.from_pylist(list(records.values()), columns.stored(entity).to_pyarrow())
        same = "old.scope = batch.scope AND old.row_hash = batch.row_hash"
        moment = [now()]
        with self._writing(entity, batch=batch, scopes=pa.table({"scope": list(scopes)})) as write:
            write(
                f'UPDATE "{entity.table}" old SET superseded_at = ? WHERE superseded_at IS NULL '
                f"AND scope IN (SELECT scope FROM scopes) AND NOT EXISTS (FROM batch WHERE {same})",
                moment,
            )
            if records:
                write(
                    f'INSERT INTO "{entity.table}" BY NAME SELECT * REPLACE (?::TIMESTAMPTZ AS created_at) FROM batch '
                    f'ANTI JOIN (FROM "{entity.table}" WHERE superseded_at IS NULL) old ON {same}',
                    moment,
                )

    def upsert(self, entity: type[Row], rows: Iterable[Row] | pa.Table) -> None:
        """Write rows of current state over those with the same key."""
        if not isinstance(rows, pa.Table):
            rows = {tuple(getattr(row, name) for name in entity.key): row for row in rows}.values()
        batch = self._arrow(entity, rows)
        with self.transaction():
            self._delete(entity, batch.select(entity.key))
            self.append(entity, batch)

    def append(self, entity: type[Row], rows: Iterable[Row] | pa.Table) -> None:
        if batch := self._arrow(entity, rows):
            with self._writing(entity, batch=batch) as write:
                write(f'INSERT INTO "{entity.table}" BY NAME FROM batch', [])

    def delete(self, entity: type[Row], matching: ir.Table) -> None:
        """Destroy the rows that equal a row of `matching` in all its columns. Knowledge is superseded instead."""
        with self.transaction():
            self._delete(entity, matching.to_pyarrow())

    def record_edit(self, kind: str, author: str, value: object = None, **anchor: Any) -> Edit:
        """Append a person's edit. `anchor` holds the other fields of `Edit`."""
        with self.transaction():
            sequence = (self[Edit].sequence.max().to_pyarrow().as_py() or 0) + 1
            text = json.dumps(value, default=str, ensure_ascii=False)
            edit = Edit(
                id=new_id(), sequence=sequence, kind=kind, author=author, value=text, created_at=now(), **anchor
            )
            self.append(Edit, [edit])
        return edit

    def edits(self, prefix: str) -> ir.Table:
        """The edits whose kind starts with `prefix`. Of two at one anchor, the higher `sequence` wins."""
        return self[Edit].filter(_.kind.startswith(prefix))

    def _delete(self, entity: type[Row], keys: pa.Table) -> None:
        if keys:
            same = " AND ".join(f'old."{name}" = batch."{name}"' for name in keys.column_names)
            with self._writing(entity, batch=keys) as write:
                write(f'DELETE FROM "{entity.table}" old WHERE EXISTS (FROM batch WHERE {same})', [])

    @contextmanager
    def _writing(self, entity: type[Row], **batches: pa.Table) -> Iterator[Any]:
        changed = 0

        def write(sql: str, parameters: Sequence[object]) -> None:
            nonlocal changed
            changed += db.execute(sql, parameters).fetchall()[0][0]

        with self.transaction() as db:
            for name, batch in batches.items():
                db.register(name, batch)
            yield write
            for name in batches:
                db.unregister(name)
            if changed:
                db.execute("UPDATE revisions SET revision = revision + 1 WHERE table_name = ?", [entity.table])

    def _arrow(self, entity: type[Row], rows: Iterable[Row] | pa.Table) -> pa.Table:
        if isinstance(rows, pa.Table):
            return rows
        return pa.Table.from_pylist([row.model_dump() for row in rows], columns.declared(entity).to_pyarrow())

    def _bound(self, name: str, schema: ibis.Schema) -> ir.Table:
        return ops.DatabaseTable(name, schema=schema, source=self.backend, namespace=ops.Namespace()).to_expr()

    def _view(self, name: str) -> ir.Table:
        return self._bound(name, self.backend.get_schema(name))
