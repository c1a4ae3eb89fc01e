"""Decides when the server syncs a source: on its intervals, on a sign of change, and again after an error."""

import hmac
import logging
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field

from filelock import Timeout

from workbench.errors import WorkbenchError
from workbench.schema.rows import now
from workbench.schema.sources import Source
from workbench.sources.connector import connect, plain_errors
from workbench.sources.sync import SyncReport, scan_is_due, sources, turn
from workbench.store.database import Store

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 30, 3_600  # slow enough that a wrong password locks no account at once
SUBSCRIPTION_SECONDS = 86_400
REST = 4  # after a sync, a busy folder waits so many times its length
log = logging.getLogger("workbench")


@dataclass
class Attention:
    """What the server remembers of a source, while its settings stay the same and it is not paused."""

    settings: object
    woken: threading.Event = field(default_factory=threading.Event)
    watcher: threading.Thread | None = None
    failures: int = 0
    not_before: float = 0
    subscribed_until: float = 0


class Schedule:
    def __init__(self, store: Store, sync: Callable[[Source, threading.Event], SyncReport]) -> None:
        self.store, self.sync = store, sync
        self._revision = -1
        self._sources: dict[str, Source] = {}
        self._attention: dict[str, Attention] = {}

    def sync_due(self, stop: threading.Event) -> None:
        if (revision := self.store.revision(Source)) != self._revision:
            self._revision, self._sources = revision, sources(self.store)
            self._attention = {id: self._attend(s) for id, s in self._sources.items() if s.status != "paused"}
        for id, attention in self._attention.items():
            source = self._sources[id]
            if source.sync_policy.webhook and not attention.watcher:
                attention.watcher = threading.Thread(target=self._watch, args=(source, attention, stop))
                attention.watcher.start()
            if not stop.is_set() and time.monotonic() >= attention.not_before and _is_due(source, attention):
                with suppress(Timeout), turn(self.store, id).acquire(blocking=False):  # another process is at it
                    self._sync(id, attention, stop)

    def secret(self, source_id: str) -> str:
        """What a change notification for the source must carry."""
        return hmac.new(self.store.key, f"notification {source_id}".encode(), "sha256").hexdigest()

    def notify(self, secrets: Iterable[str]) -> bool:
        """Wake the sources whose secrets these are. Returns whether there is one."""
        given = [secret.encode("utf-8", "replace") for secret in secrets]
        woken = False
        for id, attention in self._attention.items():
            own = self.secret(id).encode()
            if any(hmac.compare_digest(own, secret) for secret in given):
                attention.woken.set()
                woken = True
        return woken

    def _attend(self, source: Source) -> Attention:
        settings = source.config_ref, source.sync_policy.webhook
        known = self._attention.get(source.id)
        if known is None or known.settings != settings:
            return Attention(settings)
        if known.failures and source.status == "active":  # somebody else's sync went well
            known.failures, known.not_before = 0, 0
        return known

    def _sync(self, source_id: str, attention: Attention, stop: threading.Event) -> None:
        if (source := sources(self.store).get(source_id)) is None:
            return
        attention.woken.clear()
        started, failed = time.monotonic(), True
        try:
            failed = self.sync(source, stop).failed
        finally:
            attention.failures = attention.failures + 1 if failed else 0
            retry = min(LAST_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2 ** min(attention.failures - 1, 20))
            rest = min(REST * (time.monotonic() - started), source.sync_policy.poll_seconds)
            attention.not_before = time.monotonic() + (retry if failed else rest)
        if not failed and attention.watcher and not attention.watcher.is_alive():
            attention.watcher = None  # the folder may be back
        if not failed and source.sync_policy.webhook and started >= attention.subscribed_until:
            try:
                with plain_errors(), closing(connect(source)) as connector:
                    connector.subscribe(self.secret(source.id))
                attention.subscribed_until = started + SUBSCRIPTION_SECONDS
            except WorkbenchError as error:
                log.warning("%s sends no change notifications, and is polled: %s", source.display_name, error)

    def _watch(self, source: Source, attention: Attention, stop: threading.Event) -> None:
        def stopped() -> bool:
            replaced = self._attention.get(source.id) is not attention
            return replaced or stop.is_set() or not threading.main_thread().is_alive()

        try:
            with closing(connect(source)) as connector:
                for _change in connector.watch(stopped):
                    attention.woken.set()
        except Exception as error:
            log.warning("%s is not watched, and is polled (%s).", source.display_name, type(error).__name__)


def _is_due(source: Source, attention: Attention) -> bool:
    if attention.woken.is_set() or source.status == "error" or not source.synced_at or scan_is_due(source):
        return True
    return (now() - source.synced_at).total_seconds() >= source.sync_policy.poll_seconds
