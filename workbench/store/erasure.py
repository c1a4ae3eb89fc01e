"""Finds and destroys rows and files by what they mention, whatever their table. Only a purge does this.

A key is a content hash or a UUID. It is looked for in the whole of a row, so a new table needs no entry here.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pyarrow as pa

from workbench.errors import StorageError
from workbench.schema import access, sources
from workbench.schema.rows import Row, Versioned
from workbench.store import columns
from workbench.store.backup import copy_database
from workbench.store.database import Store

KEY = re.compile(r"[0-9a-f]{64}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# The ledger is sealed, and taking a user, a group or a source away would change who may read other files.
UNTOUCHED = (
    *(access.AuditEvent, access.Principal, access.Membership, access.PrincipalMapping, access.Reach),
    *(access.Policy, access.Token, sources.Source),
)
LABELS = {"name", "reason"}  # of a register, a batch or an edit, which is of use without it
BLANKED = "[purged]"

Names = Callable[[str], bool]  # whether a text names the person


def erasable() -> list[type[Row]]:
    return [entity for entity in columns.entities() if entity not in UNTOUCHED]


def mentioning(store: Store, entity: type[Row], keys: Collection[str], column: str = "rowid") -> list[str]:
    """One column of the rows, superseded ones too, that hold a key. A `rowid` lasts only within a transaction."""
    if not (text := ", ".join(f'"{name}"::VARCHAR' for name in _text_columns(entity))):
        return []
    held = f"unnest(regexp_extract_all(concat_ws(' ', {text}), '{KEY.pattern}'))"
    sql = f'SELECT DISTINCT found FROM (SELECT {column} AS found, {held} AS key FROM "{entity.table}")'
    return _run(store, f"{sql} SEMI JOIN given ON key = given.value WHERE found IS NOT NULL", keys)


def with_dependents(store: Store, keys: Iterable[str], spared: Collection[str]) -> set[str]:
    """The keys, and the ids of the records that go with them: a file's upload, that upload's job, and so on.

    Inferred rows pass nothing on, or a party to two matters would take the second matter along.
    """
    records = [entity for entity in erasable() if "id" in entity.model_fields and not issubclass(entity, Versioned)]
    found, new = set[str](), set(keys)
    while new:
        found |= new
        ids = {id for entity in records for id in mentioning(store, entity, new, "id")}
        new = {id for id in ids.difference(found, spared) if KEY.fullmatch(id)}
    return found


def lapsed(store: Store, keys: Collection[str], suspects: Iterable[str]) -> set[str]:
    """Of the suspects and the inferred things that ever drew on a key, the ids of those that no longer exist."""
    inferred = [entity for entity in erasable() if issubclass(entity, Versioned) and "id" in entity.model_fields]
    inferred = [entity for entity in inferred if "id" in _text_columns(entity)]
    ids = {*suspects, *(id for entity in inferred for id in mentioning(store, entity, keys, "id"))}
    for entity in inferred:
        sql = f'SELECT id FROM "{entity.table}" WHERE superseded_at IS NULL AND id IN (FROM given)'
        ids.difference_update(_run(store, sql, ids))
    return ids


def naming(store: Store, entity: type[Row], names: Names) -> Iterator[tuple[str, set[str]]]:
    """The `rowid` of each row that names the person, and the columns that do. Exhaust it before the next query."""
    if texts := _text_columns(entity):
        selected = ", ".join(f'"{name}"::VARCHAR' for name in texts)
        with store.backend.connected() as db:
            rows = db.execute(f'SELECT rowid::VARCHAR, {selected} FROM "{entity.table}"')
            while batch := rows.fetchmany(10_000):
                for rowid, *cells in batch:
                    if found := {name for name, cell in zip(texts, cells, strict=True) if cell and names(cell)}:
                        yield rowid, found


def erase(
    store: Store, entities: Iterable[type[Row]], keys: Collection[str], spared: Collection[str], names: Names | None
) -> set[str]:
    """Destroy the rows that hold a key or name the person. Returns the scopes that lost a current row."""
    scopes: set[str] = set()
    with store.transaction() as db:
        for entity in entities:
            table, chosen = f'"{entity.table}"', "rowid IN (SELECT value::BIGINT FROM given)"
            doomed = set(mentioning(store, entity, keys, "rowid::VARCHAR"))
            if spared and "id" in _text_columns(entity):
                doomed -= set(_run(store, f"SELECT rowid::VARCHAR FROM {table} WHERE id IN (FROM given)", spared))
            named = dict(naming(store, entity, names)) if names else {}
            if entity.__module__ == sources.__name__ and issubclass(entity, Versioned):
                # What stays in a source stays listed, also if the person is in its permissions.
                listed = f"SELECT rowid::VARCHAR FROM {table} WHERE superseded_at IS NULL AND {chosen}"
                doomed |= named.keys() - set(_run(store, listed, named))
            elif issubclass(entity, Versioned):
                doomed |= named.keys()
            else:
                doomed |= {rowid for rowid, where in named.items() if where - LABELS}
                for label in LABELS:
                    if rowids := [rowid for rowid, where in named.items() if label in where]:
                        _run(store, f"UPDATE {table} SET {label} = '{BLANKED}' WHERE {chosen}", rowids)
            if issubclass(entity, Versioned):
                scopes.update(
                    _run(store, f"SELECT scope FROM {table} WHERE superseded_at IS NULL AND {chosen}", doomed)
                )
            _run(store, f"DELETE FROM {table} WHERE {chosen}", doomed)
        db.execute("UPDATE revisions SET revision = revision + 1")
    return scopes


def erase_files(store: Store, purged: Collection[str], known: Collection[str], before: float) -> None:
    """Delete the blobs and artifacts of the purged content, and those that a killed run left with no `known` row."""
    try:
        for path in (*store.files.blobs.glob("*/*"), *store.files.artifacts.glob("*/*")):
            blob = path.name.partition(".")[0]
            with suppress(FileNotFoundError):
                # A newer one may be an upload whose row is about to be written.
                if blob in purged or (blob not in known and path.stat().st_mtime <= before):
                    path.unlink()
    except OSError as error:
        raise StorageError(f"{error.filename} could not be deleted: {error.strerror}") from error


def rewrite(store: Store) -> None:
    """Replace the database file by a fresh copy, since deleted text stays in its free blocks and in its log."""
    backend = store.backend
    fresh = Path(f"{backend.path}.partial")
    with backend.connected() as db:
        copy_database(db, fresh)
        db.execute("CHECKPOINT")  # a log that outlived the old file would be replayed on the new one
        backend.lease.release_soon()
        db.close()
        try:
            fresh.replace(backend.path)
        except OSError as error:
            raise StorageError(f"{backend.path} could not be replaced: {error.strerror}") from error


def _text_columns(entity: type[Row]) -> list[str]:
    return [name for name, type in columns.stored(entity).items() if "string" in str(type)]


def _run(store: Store, sql: str, given: Iterable[str]) -> list[str]:
    """The first column of a statement that reads the table `given`."""
    with store.backend.connected() as db:
        db.register("given", pa.table({"value": pa.array(list(given), pa.string())}))
        found = [row[0] for row in db.execute(sql).fetchall()]
        db.unregister("given")
    return found
