"""One caller's searches: grants and filters first, then ranking, then a second check against DuckDB."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import ibis.expr.types as ir

from workbench.access.policy import Access
from workbench.errors import InvalidInput, Unavailable
from workbench.inference import embeddings
from workbench.inference.embeddings import EmbeddingSettings
from workbench.knowledge.matters import as_matter
from workbench.schema.documents import Placement
from workbench.schema.matters import Matter, MatterFacts
from workbench.schema.metadata import DocumentMetadata
from workbench.schema.passages import Card, Passage
from workbench.search.catalog import Catalog, File, searchable
from workbench.search.filters import Filters
from workbench.search.folding import Hit, folded, unfolded, varied
from workbench.search.query import Query
from workbench.search.ranking import Ranked, Ranker
from workbench.search.reach import Reach
from workbench.search.semantics import Semantics
from workbench.search.shared import close_index, index_of
from workbench.store.database import Store

WIDENINGS = 3
SPARE = 30  # hits that may move up when repetitions are put back


class Searcher:
    """It builds its expressions once, since compiling one takes longer than a search may."""

    def __init__(self, access: Access, files: ir.Table) -> None:
        self.access, self.store = access, access.store
        self._files = searchable(access, files)
        self._cards = self.store[Card].select("content_hash", "source_object_ids")
        self._matters: tuple[int, list[Matter]] | None = None
        self._catalog: tuple[int, Catalog] | None = None

    def catalog(self) -> Catalog:
        with self.store.backend.connected():
            revision = self.access.revision() + self.store.revision(Card, Placement, DocumentMetadata)
            if self._catalog is None or self._catalog[0] != revision:
                files = [File(**row) for row in self.store.query(self._files).to_pylist()]
                self._catalog = revision, Catalog(files, self.store.query(self._cards).to_pylist())
            return self._catalog[1]

    def find(
        self, query: Query, filters: Filters, limit: int, *, fold: bool = True, unlike: str | None = None
    ) -> tuple[list[Hit], str | None]:
        """The hits, and a notice if search is not at its best. `unlike` is the document from which `query` is taken."""
        reach = self.catalog().select(filters).reach
        if not reach.blobs or not query.words:
            return [], None
        ranker, notice = self._ranker()
        try:
            hits = self._hits(ranker, reach, query, filters, limit, fold, unlike)
        except (Unavailable, InvalidInput) as error:
            if not ranker.semantics:
                raise
            ranker, notice = Ranker(ranker.index), f"Search is by keywords only. {error}"
            hits = self._hits(ranker, reach, query, filters, limit, fold, unlike)
        if fold and hits:
            hits = hits[: limit + SPARE]
            rows = self.passages([hit.id for hit in hits], "text_hash")
            hits = varied(hits, {id: row["text_hash"] for id, row in rows.items()})
        return hits[:limit], notice

    def matters(self, visible: Callable[[Access], list[MatterFacts]]) -> list[Matter]:
        """As the caller's own files describe them. A party's name serves as its id."""
        revision = self.access.revision() + self.store.revision(MatterFacts)
        if self._matters is None or self._matters[0] != revision:
            found = visible(self.access)
            self._matters = revision, [as_matter(each, [party.name for party in each.appearances]) for each in found]
        return self._matters[1]

    def passages(self, ids: Sequence[int], *columns: str) -> dict[int, dict[str, Any]]:
        """Unchecked: the caller holds each one's `content_hash` against the catalog."""
        names = ("id", *columns)
        # SQL, since only this form spares DuckDB from unpacking the text of every row: a join takes thrice as long.
        select = ", ".join(f'"{name}"' for name in names)
        wanted = f"list_contains({[int(id) for id in ids]}::BIGINT[], id)"
        with self.store.backend.connected() as db:
            rows = db.execute(
                f"SELECT {select} FROM {Passage.table} WHERE superseded_at IS NULL AND {wanted}"
            ).fetchall()
        return {row[0]: dict(zip(names, row, strict=True)) for row in rows}

    def _hits(
        self, ranker: Ranker, reach: Reach, query: Query, filters: Filters, limit: int, fold: bool, unlike: str | None
    ) -> list[Hit]:
        rank = ranker.score if unlike else ranker.rank
        hits: list[Hit] = []
        ranked: list[Ranked] = []
        for widening in range(WIDENINGS):  # many drafts of one contract can fill the pool
            before, ranked = len(ranked), rank(reach, query, pool := limit * 5**widening)
            # Grants may have changed while the index was at work.
            hits = (folded if fold else unfolded)(ranked, self.catalog().select(filters).files)
            hits = [hit for hit in hits if hit.file.document != unlike]
            if len(hits) >= limit or len(ranked) < pool or len(ranked) == before:
                break
        return hits

    def _ranker(self) -> tuple[Ranker, str | None]:
        index, settings = index_of(self.store), self.store.settings[EmbeddingSettings]
        about = index.about()
        if about.empty:
            return Ranker(index), "The search index is missing. The next ingest builds it again."
        if not settings.on:
            return Ranker(index), "Search is by keywords only, as the embedding model is turned off."
        if not embeddings.at_hand(settings):
            return Ranker(index), f"Search is by keywords only, as the model {settings.model} could not be downloaded."
        if about.model != settings.space:
            return Ranker(index), "Search is by keywords only, as no passage has been embedded yet."
        return Ranker(index, Semantics(settings)), None


@lru_cache(maxsize=64)
def _slot(store: Store, user: str | None, hide_holdouts: bool) -> list[Searcher]:
    return []


def searcher_for(access: Access, files: Callable[[], ir.Table]) -> Searcher:
    """Shared by all views of one user, since a server makes a new view for each request."""
    slot = _slot(access.store, access.user, access.hide_holdouts)
    if not slot:
        slot.append(Searcher(access, files()))
    return slot[0]


def close_search(store: Store) -> None:
    _slot.cache_clear()
    close_index(store)
