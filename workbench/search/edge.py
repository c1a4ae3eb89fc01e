"""The index as Qdrant Edge, inside this process. One process at a time may have it open."""

import logging
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import qdrant_edge as edge
from qdrant_edge import UpdateOperation

from workbench.errors import StorageError
from workbench.search import index
from workbench.search.index import IDENTITY, MEANING, TERMS, About, Match, Point, Request, Scope, Stored

# Kilobytes of vectors in a segment. Below this a full scan takes milliseconds and is exact,
# while building a graph would add minutes to an ingest.
GRAPH_THRESHOLD = 200_000


class EdgeIndex:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._about: dict[str, Any] = {}
        if folder.exists():
            try:
                self._load()
            except Exception as error:  # Edge raises nothing narrower
                logging.getLogger(__name__).warning("The index is damaged and will be rebuilt: %s", error)
        if not self._about:
            self._create()

    def about(self) -> About:
        if not self._folder.exists():  # deleted while open
            self.clear()
        return About(self._about["identity"], self._about["model"], self._shard.info().points_count <= 1)

    def replace(self, blobs: list[int], points: list[Point]) -> None:
        new = [edge.Point(point.id, {TERMS: _sparse(point.terms)}, index.payload(point)) for point in points]
        with self._writing() as update:
            update(UpdateOperation.delete_points_by_filter(edge.Filter([index.one_of(edge, "blob", blobs)])))
            update(UpdateOperation.upsert_points(new))

    def set_vectors(self, model: str, vectors: dict[int, list[float]]) -> None:
        present = [
            cast(int, point.id) for point in self._shard.retrieve(list(vectors), with_payload=False, with_vector=False)
        ]
        if not present:
            return
        with self._writing() as update:
            if self._about["model"] != model:
                self._describe(None)
                update(UpdateOperation.delete_vector_name(MEANING))
                size, half = len(vectors[present[0]]), edge.VectorStorageDatatype.Float16
                update(UpdateOperation.create_dense_vector(MEANING, size, edge.Distance.Dot, datatype=half))
                self._describe(model)
            update(UpdateOperation.update_vectors([edge.PointVectors(id, {MEANING: vectors[id]}) for id in present]))

    def search(self, scope: Scope, requests: list[Request]) -> list[list[Match]]:
        return [self._search(scope, request) for request in requests]

    def fetch(self, ids: list[int]) -> list[Stored]:
        vectors = [MEANING] if self._about["model"] else False
        return [
            index.stored(record) for record in self._shard.retrieve(list(ids), with_payload=True, with_vector=vectors)
        ]

    def optimize(self) -> None:
        with self._writing():
            self._shard.optimize()

    def clear(self) -> None:
        self.close()
        self._create()

    def close(self) -> None:
        with suppress(Exception):  # every write was flushed, and the folder may be gone
            self._shard.close()

    def _search(self, scope: Scope, request: Request) -> list[Match]:
        if request.terms == {} or (request.vector and not self._about["model"]):
            return []
        within, frequencies = _prepared(scope)
        conditions = [within, *index.text_conditions(edge, request)]
        if request.ids is not None:
            conditions.append(edge.HasIdCondition(set(request.ids)))
        query, params = edge.Query.Nearest(request.vector, MEANING) if request.vector else None, None
        if request.terms is not None:
            query, params = edge.Query.Nearest(_sparse(request.terms), TERMS), frequencies
        found = self._shard.query(
            edge.QueryRequest(
                request.limit, query=query, filter=edge.Filter(conditions), params=params, with_payload=["owner"]
            )
        )
        return [index.match(point) for point in found]

    def _load(self) -> None:
        self._shard = edge.EdgeShard.load(str(self._folder))
        for record in self._shard.retrieve([IDENTITY], with_payload=True, with_vector=False):
            self._about = record.payload or {}
        if not self._about:
            self.close()

    def _create(self) -> None:
        if self._folder.exists():
            shutil.rmtree(self._folder)
        self._folder.mkdir(parents=True)
        config = edge.EdgeConfig(
            sparse_vectors={TERMS: edge.EdgeSparseVectorParams(modifier=edge.Modifier.Idf)},
            optimizers=edge.EdgeOptimizersConfig(indexing_threshold=GRAPH_THRESHOLD, default_segment_number=1),
            wal_enabled=False,  # DuckDB is the record, and marks a file only after the flush
        )
        schemas: dict[str, Any] = {
            "kind": edge.PayloadSchemaType.Keyword,
            "language": edge.PayloadSchemaType.Keyword,
            "blob": edge.IntegerIndexParams(lookup=True, range=False),
            "owner": edge.IntegerIndexParams(lookup=True, range=False),
            "words": edge.TextIndexParams(tokenizer=edge.TokenizerType.Whitespace, phrase_matching=True),
        }
        self._about = {"identity": uuid.uuid4().hex}
        with self._writing():
            self._shard = edge.EdgeShard.create(str(self._folder), config)
            for name, schema in schemas.items():
                self._shard.update(UpdateOperation.create_field_index(name, schema))
            self._describe(None)

    def _describe(self, model: str | None) -> None:
        self._about = {**self._about, "model": model}
        self._shard.update(UpdateOperation.upsert_points([edge.Point(IDENTITY, {}, self._about)]))

    @contextmanager
    def _writing(self) -> Iterator[Callable[[UpdateOperation], None]]:
        try:
            yield lambda operation: self._shard.update(operation)
            self._shard.flush()
        except Exception as error:
            raise StorageError(
                f"The index in {self._folder} could not be written. Is the disk full? {error}"
            ) from error


@lru_cache(maxsize=32)
def _prepared(scope: Scope) -> tuple[edge.Filter, edge.SearchParams]:
    within = index.scope_filter(edge, scope)
    return within, edge.SearchParams(idf=edge.IdfParams(within))


def _sparse(terms: dict[int, float]) -> edge.SparseVector:
    return edge.SparseVector(list(terms), list(terms.values()))
