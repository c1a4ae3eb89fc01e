"""A backup is a folder: a copy of the workspace without its index, and a manifest with each file's checksum."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from duckdb import DuckDBPyConnection
from pydantic import BaseModel, ValidationError

from workbench.errors import InvalidInput, StorageError
from workbench.schema.rows import new_id, now
from workbench.store.database import Store
from workbench.store.folder import DATABASE, KEY, MANIFEST

# The index is made again from the database, and the rest belongs to running processes.
LEFT_OUT = ("index", "index.*", f"{DATABASE}*", "*.lock", "*.gate", "*.partial")


class Manifest(BaseModel):
    created_at: datetime
    size_bytes: int
    files: dict[str, str]  # SHA-256 by path


def back_up(store: Store, target: Path) -> Manifest:
    """The database is copied as of one moment. Blobs and artifacts follow: each was written before its row."""
    target = target.expanduser().resolve()
    if target.is_relative_to(store.folder):
        raise InvalidInput(f"{target} is inside the workspace, and would be lost with it. Name another folder.")
    entries = [path for path in store.folder.iterdir() if not any(map(path.match, LEFT_OUT))]
    with _building(target) as building:
        checksums = {KEY: _copy(store.folder / KEY, building / KEY)}  # first: no sync reads a folder that has one
        with store.backend.connected() as db:  # so that the ledger's head is that of the copy
            copy_database(db, building / DATABASE)
            checksums |= {path.name: _copy(path, building / path.name) for path in entries if path.is_file()}
        checksums[DATABASE] = checksum(building / DATABASE)
        for path in (path for entry in entries for path in entry.rglob("*") if path.suffix != ".partial"):
            name = path.relative_to(store.folder).as_posix()
            with suppress(FileNotFoundError):  # a snapshot that has just run out
                if path.is_file():
                    checksums[name] = _copy(path, building / name)
        size = sum((building / name).stat().st_size for name in checksums)
        manifest = Manifest(created_at=now(), size_bytes=size, files=checksums)
        (building / MANIFEST).write_text(manifest.model_dump_json(indent=1), "utf-8")
    return manifest


def restore(backup: Path, target: Path) -> Manifest:
    """The workspace appears only if every file is as it was backed up."""
    manifest = read_manifest(backup)
    with _building(target.expanduser().resolve()) as building:
        for name, expected in manifest.files.items():
            if not (building / name).resolve().is_relative_to(building):
                raise InvalidInput(f"{backup / MANIFEST} names a file outside the backup: {name}.")
            if not (backup / name).is_file() or _copy(backup / name, building / name) != expected:
                raise StorageError(f"The backup is damaged: {name} is missing or changed. Nothing was restored.")
    return manifest


def read_manifest(backup: Path) -> Manifest:
    try:
        return Manifest.model_validate_json((backup / MANIFEST).read_bytes())
    except (OSError, ValidationError):
        raise InvalidInput(f"{backup} is no finished backup: it has no readable {MANIFEST}.") from None


def copy_database(db: DuckDBPyConnection, target: Path) -> None:
    """Through DuckDB: this takes in its log and no deleted row, and opening the file itself would drop its lock."""
    for leftover in (target, Path(f"{target}.wal")):
        leftover.unlink(missing_ok=True)
    ((own,),) = db.execute("SELECT current_database()").fetchall()
    db.execute("ATTACH '{}' AS duplicate".format(str(target).replace("'", "''")))
    db.execute(f'COPY FROM DATABASE "{own}" TO duplicate')
    db.execute("CHECKPOINT duplicate")
    db.execute("DETACH duplicate")


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _copy(source: Path, target: Path) -> str:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target)
    return checksum(target)


@contextmanager
def _building(target: Path) -> Iterator[Path]:
    """A private folder that takes the target's name once it is whole."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise InvalidInput(f"{target} is not empty. Name a new folder; nothing is overwritten.")
    building = target.with_name(f"{target.name}.{new_id()[:8]}.partial")
    try:
        building.mkdir(mode=0o700, parents=True)
        yield building
        if target.exists():
            target.rmdir()
        building.rename(target)
    except OSError as error:
        raise StorageError(f"{target} could not be written: {error.strerror} ({error.filename}).") from error
    finally:
        shutil.rmtree(building, ignore_errors=True)
