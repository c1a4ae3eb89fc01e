"""Brings the source layer up to date with a connector's listing."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import ibis
from filelock import FileLock
from ibis import _

from workbench.access.barred import admitted
from workbench.errors import InvalidInput, NotFound, Unavailable, Unreadable, Unsupported
from workbench.schema.matters import ListedMatter
from workbench.schema.pipeline import ProcessingState, WorkUnit
from workbench.schema.rows import now
from workbench.schema.sources import Content, Source, SourceObject
from workbench.schema.sync import HeldDeletion
from workbench.sources.connector import GRANTEES, Connector, ListReader, Page, connect, plain_errors
from workbench.sources.principals import map_grantees, set_mappings
from workbench.sources.reconcile import Changes, Reconciliation
from workbench.store.database import Store

FETCH = "fetch"  # the step that writes Content
FEW, MANY = 20, 1_000  # a deletion waits if it takes all files, more than few and half of them, or more than many
FAULTS = (Unavailable, InvalidInput, Unreadable, Unsupported)


@dataclass
class SyncReport:
    source: str
    listed: int = 0
    changed: int = 0
    removed: int = 0
    held: int = 0  # deletions that wait for confirmation
    failed: bool = False
    warning: str | None = None


class Interrupted(Exception):
    """What was committed stays, and the next sync starts from the old cursor."""


def sources(store: Store) -> dict[str, Source]:
    return {row["id"]: Source.model_validate(row) for row in store.query(store[Source]).to_pylist()}


def held_deletions(store: Store) -> dict[str, int]:
    return {row["source_id"]: row["files"] for row in store.query(store[HeldDeletion]).to_pylist() if row["files"]}


@contextmanager
def editing(store: Store, source_id: str) -> Iterator[Source]:
    """The source as it is stored now, to change and write back in one transaction."""
    with store.transaction():
        if (source := sources(store).get(source_id)) is None:
            raise NotFound("No such source.")
        yield source
        store.upsert(Source, [source])


def turn(store: Store, source_id: str) -> FileLock:
    """Held by whoever writes the source's objects. A second sync waits, since its listing must be the newer one."""
    return FileLock(store.folder / f"sync-{source_id}.lock")


def scan_is_due(source: Source) -> bool:
    return not source.scanned_at or (now() - source.scanned_at).total_seconds() >= source.sync_policy.full_scan_seconds


def forget(store: Store, source_id: str) -> None:
    """Drop a source. Its objects stay as tombstones, so that adding it again finds people's edits."""
    with store.transaction():
        live = store[SourceObject].filter(_.source_id == source_id, _.deleted_at.isnull())
        store.replace(SourceObject, {row.id: [row] for row in _tombstones(store.rows(SourceObject, live))})
        store.replace(ListedMatter, {source_id: []})
        for owner in (source_id, GRANTEES + source_id):
            set_mappings(store, owner, [])
        store.delete(HeldDeletion, ibis.memtable({"source_id": [source_id]}))
        store.delete(Source, ibis.memtable({"id": [source_id]}))


class Sync:
    """One sync. Hold the source's `turn` while it is made and run."""

    def __init__(self, store: Store, source: Source, read_list: ListReader, stop: threading.Event | None = None):
        self.store, self.source, self.read_list = store, source, read_list
        self.stop = stop or threading.Event()
        self.report = SyncReport(source.display_name)
        self.warnings: list[str] = []

    def run(self, *, full: bool = False, confirm_deletions: bool = False) -> SyncReport:
        try:
            self._go_on()
            try:
                with closing(connect(self.source)) as connector:
                    self._principals(connector)
                    self._objects(connector, full, confirm_deletions)
            except FAULTS as error:
                self._fail(error)
                with self.store.transaction():
                    self._conclude(self._go_on())
        except Interrupted as reason:
            self.warnings = [str(reason)]
        self.report.warning = " ".join(self.warnings) or None
        return self.report

    def _principals(self, connector: Connector) -> None:
        try:
            with plain_errors():
                pairs = list(connector.principals())
        except FAULTS as error:
            self._fail(error)  # the last known members serve, so that a file's new wall is not kept waiting
        else:
            with self.store.transaction():
                self._go_on()
                set_mappings(self.store, self.source.id, pairs)

    def _objects(self, connector: Connector, full: bool, confirmed: bool) -> None:
        held = held_deletions(self.store).get(self.source.id, 0)
        full = full or bool(held) or scan_is_due(self.source)
        listing = Reconciliation(self.store, self.source.id, stamp_identifies=connector.stamp_identifies)
        cursor = None
        for page in self._pages(connector, listing, full):
            changes, cursor = listing.take(page), page.cursor
            with self.store.transaction():
                self._write(self._go_on(), changes, listing)
        changes = listing.rest()
        missing = len(listing.missing)
        mass = missing > min(MANY, max(FEW, listing.size / 2)) or (missing == listing.size and not listing.listed)
        # A confirmation is for the number that was shown, not for a share that has gone since.
        self.report.held = missing if mass and not (confirmed and missing <= (held or missing)) else 0
        gone = [] if self.report.held else _tombstones(listing.missing)
        self._warn(listing)
        matters = self._matters(connector)
        with self.store.transaction():
            source = self._go_on()
            self._write(source, changes, listing)
            self.store.replace(SourceObject, {row.id: [row] for row in gone})
            if matters:  # an empty list is more likely a fault than a firm with no matters
                self.store.replace(ListedMatter, {source.id: admitted(self.store, matters)})
            if held != self.report.held:
                self.store.upsert(HeldDeletion, [HeldDeletion(source_id=source.id, files=self.report.held)])
            source.cursor, source.synced_at = cursor, now()
            source.scanned_at = source.synced_at if full else source.scanned_at
            self._conclude(source)
        self.report.removed = len(gone)

    def _pages(self, connector: Connector, listing: Reconciliation, full: bool) -> Iterator[Page]:
        with plain_errors():
            yield from connector.changes(None, ()) if full else connector.changes(self.source.cursor, listing.known)

    def _matters(self, connector: Connector) -> list[ListedMatter]:
        try:
            with plain_errors():
                return [m.model_copy(update={"origin": self.source.id}) for m in connector.matters(self.read_list)]
        except FAULTS as error:
            self._fail(error)
            return []

    def _write(self, source: Source, changes: Changes, listing: Reconciliation) -> None:
        self.report.listed = listing.listed
        if not changes.rows:
            return
        if listing.acls.names_grantees:
            map_grantees(self.store, source)
        self.store.replace(SourceObject, {row.id: [row] for row in changes.rows})
        self.store.delete(ProcessingState, ibis.memtable({"source_object_id": [row.id for row in changes.rows]}))
        if ids := changes.outdated:
            self.store.replace(Content, {f"{FETCH}:{id}": [] for id in ids})
            self.store.delete(WorkUnit, ibis.memtable({"step": [FETCH] * len(ids), "unit": ids}))
        self.report.changed += len(changes.rows)

    def _warn(self, listing: Reconciliation) -> None:
        """With numbers only: the admin who reads this may stand outside the wall."""
        counts = {
            "Files that are missing, and are kept until you confirm the deletion": self.report.held,
            "Folders that could not be listed, and whose files admit nobody meanwhile": len(listing.unlisted),
            "Files whose permissions could not be read, and that admit nobody meanwhile": listing.unreadable,
            "Denied accounts that are mapped to nobody, and whose files admit nobody until they are": len(
                listing.acls.unknown_denied
            ),
        }
        self.warnings += [f"{text}: {count:,}." for text, count in counts.items() if count]

    def _fail(self, error: Exception) -> None:
        self.report.failed = True
        self.warnings = list(dict.fromkeys([*self.warnings, str(error)]))

    def _conclude(self, source: Source) -> None:
        source.status = "error" if self.report.failed else "active"
        source.status_message = " ".join(self.warnings) or None
        self.store.upsert(Source, [source])

    def _go_on(self) -> Source:
        """The source as it is stored now, with whatever an admin has changed meanwhile."""
        source = sources(self.store).get(self.source.id)
        if source is None or source.config_ref != self.source.config_ref:
            raise Interrupted("The source was changed or removed during the sync.")
        if source.status == "paused":
            raise Interrupted("The source is paused.")
        if self.stop.is_set():
            raise Interrupted("The sync was stopped.")
        return source


def _tombstones(items: Sequence[SourceObject]) -> list[SourceObject]:
    moment = now()
    return [item.model_copy(update={"deleted_at": moment}) for item in items]
