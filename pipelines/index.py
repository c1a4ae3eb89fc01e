"""Cuts passages and makes them searchable: by keywords at once, then by meaning.

Rows are committed first, then the index is written and flushed, and only then does the runner mark the unit as done.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import ibis
import ibis.expr.types as ir
import numpy as np
import pyarrow as pa
from ibis import _

from workbench.errors import Unavailable
from workbench.inference import embeddings
from workbench.inference.embeddings import EmbeddingSettings
from workbench.inference.model import Model
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.runner.queue import requeue
from workbench.schema.metadata import BlobProfile
from workbench.schema.ontology import firm_ontology, load_ontology, read_extension
from workbench.schema.passages import Card, Embedding, Passage
from workbench.search.index import Point
from workbench.search.passages import cut, embedded_text, key_of
from workbench.search.points import points
from workbench.search.shared import index_of
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact

from .profile import PROFILE
from .screen import SCREEN

VERSION = "1"  # of the passages, the terms and the vocabulary
POINTS = 2048  # for one write to the index; searches get their turn in between
BATCH = 64  # texts for one call of the embedding model


@dataclass
class Text:
    card: Card
    artifact: StoredArtifact
    paths: dict[str, str]
    ontology: str  # the firm's additions


def texts(store: Store) -> ir.Table:
    """A new index has a new identity, which makes everything due again."""
    state = index_of(store).about().identity + load_ontology(store.folder).fingerprint
    profiles = store.hashed(BlobProfile).select("content_hash", profile=_.row_hash)
    files = store.converted.left_join(profiles, "content_hash").mutate(state=ibis.literal(state))
    return inputs(files, _.content_hash, "text_key", "id", "path", "profile", "state")


def load_texts(context: Context, hashes: Sequence[str]) -> dict[str, Text]:
    store, ontology = context.store, read_extension(context.store.folder)
    artifacts = store.artifacts(hashes)
    loaded = {key: Text(Card(content_hash=key), artifact, {}, ontology) for key, artifact in artifacts.items()}
    profiles = (
        store[BlobProfile]
        .filter(among(_.content_hash, hashes))
        .mutate(parties=_.parties.map(lambda party: party["name"]))
    )
    for card in store.rows(Card, profiles):
        loaded[card.content_hash].card = card
    files = store.converted.filter(among(_.content_hash, hashes)).select("content_hash", "id", "path")
    for file in files.to_pyarrow().to_pylist():
        loaded[file["content_hash"]].paths[file["id"]] = file["path"]
    return loaded


def cut_text(text: Text, model: Model) -> Iterator[object]:
    artifact, ontology = text.artifact.open(), firm_ontology(text.ontology)
    card = text.card.model_copy(update={"source_object_ids": sorted(text.paths)})
    passages = cut(artifact, card.content_hash, ontology)
    yield from (card, *passages, *points(card, passages, text.paths, ontology))


def index_terms(context: Context, results: Mapping[str, list[object]]) -> None:
    requeue(context.store, VECTORS.name, results)  # the new points have no vectors
    blobs: list[int] = []
    found: list[Point] = []
    for position, (content_hash, rows) in enumerate(results.items(), 1):
        blobs.append(key_of(content_hash))
        found += [each for each in rows if isinstance(each, Point)]
        if len(found) >= POINTS or position == len(results):
            index_of(context.store).replace(blobs, found)
            blobs, found = [], []


def drop_terms(context: Context, hashes: Sequence[str]) -> None:
    index_of(context.store).replace([key_of(content_hash) for content_hash in hashes], [])


def _embeddable(store: Store) -> tuple[ir.Table, ir.Table]:
    """The passages that the model can read, and the embeddings that it has made."""
    settings = store.settings[EmbeddingSettings]
    passages = store[Passage].filter(
        _.text_hash.notnull(), _.language.isin(settings.languages), ibis.literal(settings.on)
    )
    return passages, store[Embedding].filter(_.model == settings.space)


def _unembedded(store: Store) -> ir.Table:
    """A unit is the texts whose hashes begin alike, so no text is in two units and a long file fills all workers."""
    passages, embedded = _embeddable(store)
    return passages.anti_join(embedded, "text_hash").mutate(unit=_.text_hash[:2])


def fetch_model(context: Context) -> None:
    settings = context.settings[EmbeddingSettings]
    if settings.on and not embeddings.at_hand(settings) and _unembedded(context.store).count().execute():
        try:
            embeddings.fetch(settings)
        except Unavailable as error:
            logging.getLogger("workbench").warning("Search works by keywords only. %s", error)


def new_texts(store: Store) -> ir.Table:
    due = _unembedded(store).filter(ibis.literal(embeddings.at_hand(store.settings[EmbeddingSettings])))
    files = store.converted.select("content_hash", "id")
    return inputs(due.select("unit", "text_hash", "content_hash").join(files, "content_hash"), _.unit, "text_hash")


def load_new_texts(context: Context, units: Sequence[str]) -> dict[str, tuple[EmbeddingSettings, dict[str, str]]]:
    settings = context.settings[EmbeddingSettings]
    loaded: dict[str, tuple[EmbeddingSettings, dict[str, str]]] = {unit: (settings, {}) for unit in units}
    due = _unembedded(context.store).filter(among(_.unit, units)).select("unit", "text_hash", "heading", "text")
    for row in due.to_pyarrow().to_pylist():
        loaded[row["unit"]][1][row["text_hash"]] = settings.passage_prefix + embedded_text(row["heading"], row["text"])
    return loaded


def embed(payload: tuple[EmbeddingSettings, dict[str, str]], model: Model) -> Iterator[dict[str, object]]:
    settings, due = payload[0], list(payload[1].items())
    for start in range(0, len(due), BATCH):
        hashes, words = zip(*due[start : start + BATCH], strict=True)
        for text_hash, vector in zip(hashes, embeddings.embedder(settings).embed(words), strict=True):
            yield {"model": settings.space, "text_hash": text_hash, "vector": vector.astype("<f2").tobytes()}


def keep_embeddings(context: Context, results: Mapping[str, list[object]]) -> None:
    if rows := [row for found in results.values() for row in found]:
        context.store.upsert(Embedding, pa.Table.from_pylist(rows))


def _embedded(store: Store) -> ir.Table:
    passages, embedded = _embeddable(store)
    return passages.select("id", "content_hash", "text_hash").join(embedded, "text_hash")


def embedded_blobs(store: Store) -> ir.Table:
    counted = _embedded(store).group_by("content_hash").aggregate(embedded=_.count())
    return inputs(store.converted.join(counted, "content_hash"), _.content_hash, "embedded")


def load_vectors(context: Context, hashes: Sequence[str]) -> dict[str, list[tuple[int, bytes]]]:
    loaded = defaultdict(list)
    found = _embedded(context.store).filter(among(_.content_hash, hashes)).select("content_hash", "id", "vector")
    for row in found.to_pyarrow().to_pylist():
        loaded[row["content_hash"]].append((row["id"], row["vector"]))
    return loaded


def pass_on(vectors: list[tuple[int, bytes]], model: Model) -> list[tuple[int, bytes]]:
    return vectors


def index_vectors(context: Context, results: Mapping[str, list[Any]]) -> None:
    space, found = context.settings[EmbeddingSettings].space, [pair for pairs in results.values() for pair in pairs]
    for start in range(0, len(found), POINTS):
        vectors = {id: np.frombuffer(vector, "<f2").tolist() for id, vector in found[start : start + POINTS]}
        index_of(context.store).set_vectors(space, vectors)


PASSAGES = Step(
    name="passages",
    version=VERSION,
    inputs=texts,
    load=load_texts,
    work=cut_text,
    writes=(Card, Passage),
    stored=index_terms,
    retire=drop_terms,
)
EMBED = Step(
    name="embed",
    version=lambda settings: settings[EmbeddingSettings].space,
    inputs=new_texts,
    load=load_new_texts,
    work=embed,
    batch=64,
    seconds=lambda payload: 600 + len(payload[1]),
    late=True,
    head_start=True,
    prepare=fetch_model,
    stored=keep_embeddings,
)
VECTORS = Step(
    name="vectors",
    version="1",
    inputs=embedded_blobs,
    load=load_vectors,
    work=pass_on,
    in_process=True,
    late=True,
    stored=index_vectors,
    finish=lambda context: index_of(context.store).optimize(),
)
STAGE = Stage("index", (PROFILE, SCREEN, PASSAGES, EMBED, VECTORS), after=("convert",), urgent=True)
