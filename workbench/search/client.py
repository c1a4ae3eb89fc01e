"""The index as a collection of a Qdrant server."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from qdrant_client import QdrantClient, models
from qdrant_client.http.exceptions import ApiException

from workbench.errors import Unavailable
from workbench.search import index
from workbench.search.index import IDENTITY, MEANING, TERMS, About, Match, Point, Request, Scope, Stored

BATCH = 500  # points a request; a server refuses bodies over 32 MB
SCHEMAS: dict[str, Any] = {
    "kind": models.PayloadSchemaType.KEYWORD,
    "language": models.PayloadSchemaType.KEYWORD,
    "blob": models.IntegerIndexParams(type=models.IntegerIndexType.INTEGER, lookup=True, range=False),
    "owner": models.IntegerIndexParams(type=models.IntegerIndexType.INTEGER, lookup=True, range=False),
    "words": models.TextIndexParams(
        type=models.TextIndexType.TEXT, tokenizer=models.TokenizerType.WHITESPACE, phrase_matching=True
    ),
}


class ClientIndex:
    def __init__(self, client: QdrantClient, collection: str) -> None:
        self._client, self._name = client, collection

    def about(self) -> About:
        with _reaching():
            about, (first, _) = self._about(), self._client.scroll(self._name, limit=2, with_payload=False)
        return About(about["identity"], about["model"], len(first) <= 1)

    def replace(self, blobs: list[int], points: list[Point]) -> None:
        new = [models.PointStruct(id=p.id, vector={TERMS: _sparse(p.terms)}, payload=index.payload(p)) for p in points]
        with _reaching():
            self._about()
            if blobs:
                self._client.delete(self._name, models.Filter(must=[index.one_of(models, "blob", blobs)]))
            for start in range(0, len(new), BATCH):
                self._client.upsert(self._name, new[start : start + BATCH])

    def set_vectors(self, model: str, vectors: dict[int, list[float]]) -> None:
        with _reaching():
            about = self._about()
            present = self._client.retrieve(self._name, list(vectors), with_payload=False)
            new = [models.PointVectors(id=p.id, vector={MEANING: vectors[int(p.id)]}) for p in present]
            if new and about["model"] != model:
                self._client.set_payload(self._name, {"model": None}, [IDENTITY])
                if MEANING in (self._client.get_collection(self._name).config.params.vectors or {}):
                    self._client.delete_vector_name(self._name, MEANING)
                dense = models.DenseVectorConfig(size=len(next(iter(vectors.values()))), distance=models.Distance.DOT)
                self._client.create_vector_name(self._name, MEANING, models.DenseVectorNameConfig(dense=dense))
                self._client.set_payload(self._name, {"model": model}, [IDENTITY])
            for start in range(0, len(new), BATCH):
                self._client.update_vectors(self._name, new[start : start + BATCH])

    def search(self, scope: Scope, requests: list[Request]) -> list[list[Match]]:
        with _reaching():
            dense = self._about()["model"]
            possible = [request for request in requests if request.terms != {} and (dense or not request.vector)]
            queries = [_query(scope, request) for request in possible]
            replies = iter(self._client.query_batch_points(self._name, queries) if queries else [])
        return [
            [index.match(point) for point in next(replies).points] if request in possible else []
            for request in requests
        ]

    def fetch(self, ids: list[int]) -> list[Stored]:
        with _reaching():
            vectors = [MEANING] if self._about()["model"] else False
            return [index.stored(record) for record in self._client.retrieve(self._name, ids, with_vectors=vectors)]

    def optimize(self) -> None:
        """A server optimizes by itself."""

    def clear(self) -> None:
        with _reaching():
            self._client.delete_collection(self._name)

    def close(self) -> None:
        self._client.close()

    def _about(self) -> dict[str, Any]:
        """Asked anew for each call, since another machine may have rebuilt the collection."""
        if not self._client.collection_exists(self._name):
            sparse = {TERMS: models.SparseVectorParams(modifier=models.Modifier.IDF)}
            self._client.create_collection(self._name, vectors_config={}, sparse_vectors_config=sparse)
        for record in self._client.retrieve(self._name, [IDENTITY]):
            return record.payload or {}
        for field, schema in SCHEMAS.items():
            self._client.create_payload_index(self._name, field, schema)
        about = {"identity": uuid.uuid4().hex, "model": None}
        self._client.upsert(self._name, [models.PointStruct(id=IDENTITY, vector={}, payload=about)])
        return about


def _query(scope: Scope, request: Request) -> models.QueryRequest:
    within = index.scope_filter(models, scope)
    conditions = [within, *index.text_conditions(models, request)]
    if request.ids is not None:
        conditions.append(models.HasIdCondition(has_id=list(request.ids)))
    return models.QueryRequest(
        query=_sparse(request.terms) if request.terms else request.vector,
        using=TERMS if request.terms else MEANING if request.vector else None,
        params=models.SearchParams(idf=models.IdfCorpusParams(corpus=within)) if request.terms else None,
        filter=models.Filter(must=conditions),
        limit=request.limit,
        with_payload=["owner"],
    )


def _sparse(terms: dict[int, float]) -> models.SparseVector:
    return models.SparseVector(indices=list(terms), values=list(terms.values()))


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except ApiException as error:
        raise Unavailable(
            f"The Qdrant server did not do as asked. Check [search] in workbench.toml: {error}"
        ) from error
