"""A workspace's index, wherever it is at the moment: in this process, in `workbench serve`, or on a Qdrant server."""

import hashlib
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast
from weakref import WeakKeyDictionary

from filelock import FileLock, Timeout
from pydantic import Field

from workbench.search.index import About, Index, Match, Point, Request, Scope, Stored
from workbench.search.remote import HostGone, RemoteIndex, index_app
from workbench.settings import Section
from workbench.store.database import Store
from workbench.store.files import write_atomically
from workbench.store.lease import Lease

if TYPE_CHECKING:
    from starlette.types import ASGIApp


class SearchSettings(Section):
    section = "search"
    qdrant_url: str | None = Field(
        None, description="A Qdrant server; its key is read from QDRANT_API_KEY. None: embedded"
    )


class SharedIndex:
    def __init__(self, folder: Path, qdrant_url: str | None, collection: str) -> None:
        self._folder, self._url, self._collection = folder, qdrant_url, collection
        self._lease: Lease[Index] = Lease(folder / "index", self._embedded, lambda index: index.close())
        self._announcement, self._alive = folder / "index.host", folder / "index.host.lock"
        self._token = secrets.token_urlsafe(32)
        self._hosting = False
        self._remotes: dict[str, RemoteIndex] = {}

    def about(self) -> About:
        return cast(About, self._call("about"))

    def replace(self, blobs: list[int], points: list[Point]) -> None:
        self._call("replace", blobs, points)

    def set_vectors(self, model: str, vectors: dict[int, list[float]]) -> None:
        self._call("set_vectors", model, vectors)

    def search(self, scope: Scope, requests: list[Request]) -> list[list[Match]]:
        return cast(list[list[Match]], self._call("search", scope, requests))

    def fetch(self, ids: list[int]) -> list[Stored]:
        return cast(list[Stored], self._call("fetch", ids))

    def optimize(self) -> None:
        self._call("optimize")

    def clear(self) -> None:
        self._call("clear")

    def close(self) -> None:
        self._lease.release()
        while self._remotes:
            self._remotes.popitem()[1].close()

    def app(self) -> "ASGIApp":
        """What a server mounts at `remote.PATH`. It checks a token of its own."""
        return index_app(self._call_here, self._token)

    @contextmanager
    def hosted_at(self, url: str) -> Iterator[None]:
        """Tells other processes to send their calls to this address. Of two servers, the first is the host."""
        lock = FileLock(self._alive, thread_local=False)
        with suppress(Timeout):
            lock.acquire(1)
            self._hosting = True
            write_atomically(self._announcement, json.dumps({"url": url, "token": self._token}).encode())
        try:
            yield
        finally:
            if lock.is_locked:
                self._announcement.unlink(missing_ok=True)
                self._hosting = False
                lock.release()

    def _call(self, method: str, *arguments: Any) -> Any:
        if host := self._host():
            with suppress(HostGone):
                return host.call(method, *arguments)
        return self._call_here(method, *arguments)

    def _call_here(self, method: str, *arguments: Any) -> Any:
        if self._url:
            return getattr(self._server, method)(*arguments)
        with self._lease.hold() as index:
            return getattr(index, method)(*arguments)

    def _host(self) -> RemoteIndex | None:
        if self._url or self._hosting or not self._announcement.exists():
            return None
        # A server that was killed leaves its announcement behind, and its port may be anybody's by now.
        with suppress(Timeout), FileLock(self._alive).acquire(blocking=False):
            self._announcement.unlink(missing_ok=True)
        try:
            announcement = self._announcement.read_text("utf-8")
        except FileNotFoundError:
            return None
        if announcement not in self._remotes:
            self._remotes[announcement] = RemoteIndex.at(announcement)
        return self._remotes[announcement]

    def _embedded(self) -> Index:
        from workbench.search.edge import EdgeIndex

        return EdgeIndex(self._folder / "index")

    @cached_property
    def _server(self) -> Index:
        from qdrant_client import QdrantClient

        from workbench.search.client import ClientIndex

        client = QdrantClient(
            url=self._url, api_key=os.environ.get("QDRANT_API_KEY"), timeout=120, check_compatibility=False
        )
        return ClientIndex(client, self._collection)


_OPEN: WeakKeyDictionary[Store, SharedIndex] = WeakKeyDictionary()


def index_of(store: Store) -> SharedIndex:
    if store not in _OPEN:
        # Several workspaces may share a server, each with a collection of its own.
        collection = "workbench_" + hashlib.sha256(b"collection" + store.key).hexdigest()[:16]
        _OPEN.setdefault(store, SharedIndex(store.folder, store.settings[SearchSettings].qdrant_url, collection))
    return _OPEN[store]


def close_index(store: Store) -> None:
    if store in _OPEN:
        _OPEN[store].close()
