"""Compares a workspace's files, index and ledger with its database, and gets back what is lost."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ibis import _
from pydantic import BaseModel
from pydantic_core import from_json

from workbench.access import ledger
from workbench.errors import WorkbenchError
from workbench.runner.contract import Progress
from workbench.runner.queue import requeue
from workbench.schema.documents import TraitsRecord
from workbench.schema.passages import Passage
from workbench.schema.pipeline import WorkUnit
from workbench.schema.registers import FileRecord
from workbench.schema.sources import ArtifactRecord, Blob, Source
from workbench.search.shared import index_of
from workbench.store import columns
from workbench.store.backup import checksum, read_manifest
from workbench.store.database import Store
from workbench.store.files import write_atomically
from workbench.workspace import purging
from workbench.workspace.originals import original
from workbench.workspace.purge_subjects import places

INDEX_BATCH = 2_000


class Fault(BaseModel):
    kind: Literal["blob", "artifact", "index", "ledger", "purge"]
    problem: str
    files: list[str] = []  # the paths that it affects
    stored_at: str | None = None  # in the workspace
    content_hash: str | None = None
    step: str | None = None  # which makes it again


class Verification(BaseModel):
    faults: list[Fault]  # those that remain
    healed: list[Fault] = []


def faults(store: Store, progress: Callable[[Progress], None]) -> list[Fault]:
    with store.backend.connected() as db:  # DuckDB checks each block's checksum as it reads it
        for entity in columns.entities():
            db.execute(f'SELECT max(hash(COLUMNS(*))) FROM "{entity.table}"').fetchall()
    found = list(_stored_files(store, progress))
    if found:
        known = places(store).values()
        paths: dict[str | None, list[str]] = {fault.content_hash: [] for fault in found}
        for place in known:
            for blob in place.blobs.intersection(paths):
                paths[blob].append(place.path if place.live and blob == place.blob else f"{place.path} (earlier)")
        for fault in found:
            fault.files = sorted(paths[fault.content_hash])
    if missing := _unindexed(store):
        found.append(Fault(kind="index", problem=f"lacks {missing:,} passages"))
    if (event := ledger.first_break(store)) is not None:
        found.append(Fault(kind="ledger", problem=f"was changed or cut at event {event}"))
    if purging.unfinished(store):
        found.append(Fault(kind="purge", problem="was interrupted"))
    return found


def still_lost(store: Store, lost: list[Fault]) -> list[Fault]:
    return [f for f in lost if f.stored_at and _problem(store.folder / f.stored_at, None if f.step else f.content_hash)]


def recover(store: Store, lost: list[Fault], backup: Path | None) -> None:
    """Copy files back from the backup or the source, and make the steps due that can produce the others."""
    saved = read_manifest(backup).files if backup else {}
    for name in {fault.stored_at or "" for fault in lost}.intersection(saved):
        with suppress(OSError):
            if backup and checksum(backup / name) == saved[name]:
                write_atomically(store.folder / name, (backup / name).read_bytes())
    left = still_lost(store, lost)
    for fault in left:
        if fault.kind == "blob" and (path := store.folder / str(fault.stored_at)).exists():
            path.replace(path.with_suffix(".damaged"))  # so that nobody takes it for the original
    for fault in left:
        # Without its original a conversion would be quarantined, and the file would lose its place.
        with suppress(WorkbenchError):
            if fault.step != "traits":
                store.files.put_blob(original(store, str(fault.content_hash)))
            if fault.step:
                requeue(store, fault.step, [str(fault.content_hash)])
    requeue(store, "release", [str(fault.content_hash) for fault in left])  # where no originals are kept


def _stored_files(store: Store, progress: Callable[[Progress], None]) -> Iterator[Fault]:
    files = store.files
    expected: list[tuple[str, str, str | None]] = [
        (files.blob(blob).path, blob, None) for blob in sorted(_kept_blobs(store))
    ]
    for text in store.rows(ArtifactRecord, store[ArtifactRecord]):
        path = files.artifact(text.content_hash, text.producer, text.producer_version).path
        expected.append((path, text.content_hash, "convert"))
    for traits in store.rows(TraitsRecord, store[TraitsRecord]):
        expected.append(
            (files.artifact(traits.content_hash, "traits", traits.version).path, traits.content_hash, "traits")
        )
    for done, (path, blob, step) in enumerate(expected, 1):
        if problem := _problem(Path(path), None if step else blob):
            name = Path(path).relative_to(store.folder).as_posix()
            yield Fault(
                kind="artifact" if step else "blob", problem=problem, stored_at=name, content_hash=blob, step=step
            )
        progress(Progress("verify", done, len(expected), "Checking files"))


def _problem(path: Path, digest: str | None) -> str | None:
    """A blob is checked against its `digest`. An artifact is JSON, as a rule compressed with a checksum."""
    try:
        if digest:
            return None if checksum(path) == digest else "is damaged"
        data = path.read_bytes()
        from_json(data if data.startswith(b"{") else zlib.decompress(data))
    except FileNotFoundError:
        return "is missing"
    except (OSError, ValueError, zlib.error):
        return "is damaged"
    return None


def _kept_blobs(store: Store) -> set[str]:
    """All but those that only sources hold whose originals are not kept."""
    blobs = set(store[Blob].content_hash.to_list())
    if lending := set(store[Source].filter(~_.sync_policy.keep_originals).id.to_list()):
        known = places(store).values()
        blobs -= {blob for place in known if place.source_id in lending for blob in place.blobs}
        blobs |= {place.blob for place in known if place.source_id not in lending and place.live and place.blob}
        blobs.update(store[FileRecord].filter(~_.synced).content_hash.to_list())
    return blobs


def _unindexed(store: Store) -> int:
    indexed = store[WorkUnit].filter(_.step == "passages", _.status == "done").unit
    ids = store[Passage].filter(_.content_hash.isin(indexed)).id.to_list()
    batches = (ids[start : start + INDEX_BATCH] for start in range(0, len(ids), INDEX_BATCH))
    return sum(len(batch) - len(index_of(store).fetch(batch)) for batch in batches)
