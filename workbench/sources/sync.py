"""Brings the source layer up to date with a connector's listing."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime

import ibis
from ibis import _

from workbench.errors import Unavailable
from workbench.schema.pipeline import ProcessingState
from workbench.schema.rows import now, stable_id
from workbench.schema.sources import Source, SourceObject
from workbench.sources.connector import Entry, connect
from workbench.store.database import Store, among

MASS_DELETION = 20  # so many files, if they are more than half of the source, wait for confirmation


@dataclass
class SyncReport:
    source: str
    listed: int = 0
    changed: int = 0
    removed: int = 0
    warning: str | None = None


def sync(store: Store, source: Source, *, confirm_deletions: bool = False) -> SyncReport:
    report = SyncReport(source.display_name)
    stored = store[SourceObject].filter(_.source_id == source.id)
    live = stored.filter(_.deleted_at.isnull()).select("external_id", "signature").to_pyarrow()
    signatures = dict(zip(live["external_id"].to_pylist(), live["signature"].to_pylist(), strict=True))
    unseen = set(signatures)
    try:
        for page in connect(source).changes(source.cursor):
            report.listed += len(page.entries)
            unseen.difference_update(entry.external_id for entry in page.entries)
            changed = [e for e in page.entries if signatures.get(e.external_id) != _signature(e)]
            removed = list(page.removed)
            if page.complete:
                missing = [key for key in unseen if not key.startswith(tuple(page.unlisted))]
                mass = not report.listed or len(missing) > max(MASS_DELETION, len(signatures) / 2)
                if missing and mass and not confirm_deletions:
                    report.warning = f"{len(missing)} files are missing. They are kept until you confirm the deletion."
                else:
                    removed += missing
            keys = [*removed, *(entry.external_id for entry in changed)]
            before = {o.external_id: o for o in store.rows(SourceObject, stored.filter(among(_.external_id, keys)))}
            rows = [_object(source, entry, before.get(entry.external_id)) for entry in changed]
            rows += [before[key].model_copy(update={"deleted_at": now()}) for key in removed if key in before]
            with store.transaction():
                store.replace(SourceObject, {row.id: [row] for row in rows})
                if rows:
                    store.delete(ProcessingState, ibis.memtable({"source_object_id": [row.id for row in rows]}))
                source.cursor, source.synced_at = page.cursor, now()
                source.status, source.status_message = "active", report.warning
                store.upsert(Source, [source])
            report.changed += len(changed)
            report.removed += len(removed)
    except Unavailable as error:
        source.status, source.status_message = "error", str(error)
        store.upsert(Source, [source])
        report.warning = str(error)
    return report


def _signature(entry: Entry) -> str:
    return hashlib.blake2b(f"{entry.path}|{entry.stamp}|{entry.acl}".encode(), digest_size=12).hexdigest()


def _object(source: Source, entry: Entry, before: SourceObject | None) -> SourceObject:
    container, _slash, name = entry.path.rpartition("/")
    times = {key: datetime.fromtimestamp(t, UTC) for key, t in (("mtime", entry.mtime), ("ctime", entry.ctime)) if t}
    return SourceObject(
        **entry._asdict() | times,
        id=before.id if before else stable_id(source.id, entry.external_id),
        source_id=source.id,
        name=name,
        container=container,
        signature=_signature(entry),
        first_seen=before.first_seen if before else now(),
    )
