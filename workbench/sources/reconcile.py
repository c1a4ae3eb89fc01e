"""Compares a connector's listing with the stored objects, and says which rows to write."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import ibis
import pyarrow as pa
from ibis import _

from workbench.schema.rows import new_id, now, stable_id
from workbench.schema.sources import AccessGrant, SourceObject
from workbench.sources.connector import UNREADABLE, Entry, Page
from workbench.sources.moves import moves
from workbench.sources.principals import Acl, Acls
from workbench.store import columns
from workbench.store.database import Store

CLOSED = "closed"  # the signature of an object that lies in a folder which could not be listed

_ALL = ibis.table(columns.stored(SourceObject), name=SourceObject.table).filter(_.superseded_at.isnull())
_OWN = _ALL.semi_join(ibis.table({"source_id": "string"}, name="this_source"), "source_id")
_KEYS = ibis.table({"key": "string"}, name="keys")
_SIGNATURES = _OWN.filter(_.deleted_at.isnull()).select("external_id", "signature")
_STAMPS = _OWN.select("stamp")
_BY = {
    name: _OWN.filter(_OWN[name].isin(_KEYS.key)).select(*columns.declared(SourceObject))
    for name in ("id", "external_id", "stamp")
}


@dataclass
class Changes:
    rows: list[SourceObject] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # ids whose fetched bytes may not be what their new ACL is for


class Reconciliation:
    """Feed it each page, then ask for the rest. Only one may run for a source at a time."""

    def __init__(self, store: Store, source_id: str, *, stamp_identifies: bool) -> None:
        self.store, self.source_id, self.stamp_identifies = store, source_id, stamp_identifies
        self.acls = Acls(store, source_id)
        self._source = pa.table({"source_id": [source_id]})
        live = store.query(_SIGNATURES, this_source=self._source)
        self._signatures: dict[str, str] = dict(zip(*(column.to_pylist() for column in live.columns), strict=True))
        self.known = {key for key, signature in self._signatures.items() if signature != CLOSED}
        self.size = len(self._signatures)
        self.listed = self.unreadable = 0
        self.unlisted: list[str] = []
        self.missing: list[SourceObject] = []
        self._unseen = set(self._signatures)
        self._removed: set[str] = set()
        self._complete = False
        self._arrived: dict[str, tuple[Entry, str]] = {}  # perhaps moves, which shows only at the end

    def take(self, page: Page) -> Changes:
        self._unseen.difference_update(page.unchanged, (entry.external_id for entry in page.entries))
        self._removed.update(page.removed)
        self.listed += len(page.entries) + len(page.unchanged)
        self.unlisted += page.unlisted
        self._complete |= page.complete
        barred = self.store.files.barred
        acls: dict[int, tuple[Acl, str]] = {}  # most files share their ACL, and one object stands for it
        changed: dict[str, tuple[Entry, str]] = {}
        for entry in page.entries:
            if (key := id(entry.acl)) not in acls:
                acls[key] = self.acls.stored(entry.acl)
            acl, acl_digest = acls[key]
            self.unreadable += acl is UNREADABLE
            signature = hashlib.blake2b(f"{entry.path}|{entry.stamp}|{acl_digest}".encode(), digest_size=12).hexdigest()
            if self._signatures.get(entry.external_id) == signature:
                continue
            if barred and stable_id(self.source_id, entry.external_id) in barred:
                continue
            waits = self.stamp_identifies and entry.external_id not in self._signatures and entry.stamp in self._stamps
            (self._arrived if waits else changed)[entry.external_id] = entry._replace(acl=acl), signature
        return self._changes(changed, {})

    def rest(self) -> Changes:
        """The moves, and the closing of what could not be listed. Afterwards, `missing` holds what is gone."""
        gone = self._unseen if self._complete else self._unseen & self._removed
        unlisted = tuple(self.unlisted)
        absent = [item for item in self._stored("external_id", gone) if not item.deleted_at]
        missing = [item for item in absent if not item.path.startswith(unlisted)]
        moved = moves((entry for entry, _signature in self._arrived.values()), missing)
        taken = {item.id for item in moved.values()}
        self.missing = [item for item in missing if item.id not in taken]
        changes = self._changes(self._arrived, moved)
        changes.rows += [
            item.model_copy(update={"acl": _denies(item), "signature": CLOSED})
            for item in absent
            if item.path.startswith(unlisted) and item.signature != CLOSED
        ]
        return changes

    def _changes(self, changed: Mapping[str, tuple[Entry, str]], moved: Mapping[str, SourceObject]) -> Changes:
        # Of several rows with one external id, the live one counts, or else the one that was deleted last.
        stored = sorted(self._stored("external_id", changed), key=lambda item: item.deleted_at or now())
        before = {item.external_id: item for item in stored} | dict(moved)
        if self.stamp_identifies:  # restored at another place
            strangers = [e for key, (e, _s) in changed.items() if key not in before and e.stamp in self._stamps]
            used = {item.id for item in before.values()}
            alike = self._stored("stamp", {entry.stamp for entry in strangers})
            before |= moves(strangers, [item for item in alike if item.deleted_at and item.id not in used])
        ids = {key: stable_id(self.source_id, key) for key in changed if key not in before}
        moved_away = {item.id for item in self._stored("id", ids.values())}
        changes = Changes()
        for key, (entry, signature) in changed.items():
            old = before.get(key)
            id = old.id if old else new_id() if ids[key] in moved_away else ids[key]
            row = self._row(id, entry, signature, old)
            changes.rows.append(row)
            self._signatures[key] = signature
            if old and old.acl != row.acl and (old.stamp, old.external_id) != (row.stamp, row.external_id):
                changes.outdated.append(id)
        return changes

    def _row(self, id: str, entry: Entry, signature: str, old: SourceObject | None) -> SourceObject:
        container, _slash, name = entry.path.rpartition("/")
        given: dict[str, Any] = entry._asdict() | {"mtime": _moment(entry.mtime), "ctime": _moment(entry.ctime)}
        if entry.acl is UNREADABLE and old:
            given["acl"] = _denies(old)
        return SourceObject(
            **given,
            id=id,
            source_id=self.source_id,
            name=name,
            container=container,
            signature=signature,
            first_seen=old.first_seen if old else now(),
        )

    def _stored(self, column: str, keys: Iterable[str]) -> Sequence[SourceObject]:
        if not (wanted := list(keys)):
            return []
        found = self.store.query(_BY[column], this_source=self._source, keys=pa.table({"key": wanted}))
        return [SourceObject.model_validate(row) for row in found.to_pylist()]

    @cached_property
    def _stamps(self) -> set[str]:
        return set(self.store.query(_STAMPS, this_source=self._source)["stamp"].to_pylist())


def _denies(item: SourceObject) -> list[AccessGrant]:
    """They also close the copies of the file, so they must outlast a failure to read them again."""
    return [grant for grant in item.acl or () if grant.access == "deny"]


def _moment(seconds: float | None) -> datetime | None:
    """Scanners and old archives leave times that no calendar holds."""
    return datetime.fromtimestamp(seconds, UTC) if seconds and 0 < seconds < 2**34 else None
