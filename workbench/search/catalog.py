"""The indexed files that one caller may read, held in memory until the database changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.access.policy import Access
from workbench.schema.passages import Card
from workbench.search.filters import Filters
from workbench.search.index import Kind, Scope
from workbench.search.passages import key_of
from workbench.search.reach import Reach

FINISHED = ("final", "executed")


@dataclass(frozen=True, slots=True)
class File:
    id: str
    path: str
    content_hash: str
    matter_id: str | None
    document_id: str | None
    version_id: str | None
    ordinal: int | None
    status: str | None
    title: str | None
    doc_type: str | None
    language: str | None
    doc_date: date | None

    @property
    def document(self) -> str:
        """Keyword search answers before files are put into chains."""
        return self.document_id or self.content_hash

    @property
    def preference(self) -> tuple[bool, int, bool, int, str]:
        """The greatest is shown: the latest final, else the latest draft; a file rather than an attachment."""
        return self.status in FINISHED, self.ordinal or 0, "!" not in self.path, -len(self.path), self.path


def searchable(access: Access, files: ir.Table) -> ir.Table:
    """`files` is what the caller sees of `ws.tables.files`. Where that says nothing of a file, its own card does."""
    own = ("title", "doc_type", "language", "doc_date")
    cards = access.store[Card].select("content_hash", **{f"own_{name}": _[name] for name in own})
    described = access.without_holdouts(files).join(cards, "content_hash")
    return described.mutate(**{name: ibis.coalesce(_[name], _[f"own_{name}"]) for name in own}).select(*File.__slots__)


class Catalog:
    def __init__(self, files: Iterable[File], cards: Iterable[dict[str, list[str] | str]]) -> None:
        """`cards` are those of all indexed blobs, readable or not."""
        self.files = sorted(files, key=lambda file: file.preference, reverse=True)
        self._indexed: dict[Kind, set[int]] = {"passage": set(), "file": set()}
        for card in cards:
            self._indexed["passage"].add(key_of(str(card["content_hash"])))
            self._indexed["file"].update(map(key_of, card["source_object_ids"]))
        self.select: Callable[[Filters], Selection] = lru_cache(maxsize=8)(self._select)

    def _select(self, filters: Filters) -> "Selection":
        by_blob, by_matter = defaultdict(list), defaultdict(list)
        blobs, finals, matters = {}, {}, {}
        shown: dict[str, int] = {}
        for file in filter(filters.admit, self.files):
            key, blob = key_of(file.id), key_of(file.content_hash)
            blobs[key] = blob
            by_blob[blob].append(file)
            if shown.setdefault(file.document, blob) != blob and len(by_blob[blob]) == 1:
                finals[blob] = shown[file.document]
            if file.matter_id:
                by_matter[file.matter_id].append(key)
                matters[key] = by_matter[file.matter_id]
        types = {blob: files[0].doc_type for blob, files in by_blob.items()}
        scopes = self._scope("passage", by_blob), self._scope("file", blobs)
        return Selection(dict(by_blob), Reach(*scopes, blobs, finals, types, matters))

    def _scope(self, kind: Kind, allowed: Iterable[int]) -> Scope:
        """By the shorter list, which the index evaluates on every call."""
        admitted = list(allowed)
        others = self._indexed[kind].difference(admitted)
        return Scope(kind, list(others), inverted=True) if len(others) < len(admitted) else Scope(kind, admitted)


@dataclass(frozen=True)
class Selection:
    files: dict[int, list[File]]  # by blob, the preferred place first
    reach: Reach
