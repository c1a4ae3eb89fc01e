"""Describes each document from its latest final version, or else from its latest draft: metadata, clauses, fields."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.extraction import extract_artifact, load_classes
from workbench.extraction.definitions import GENERIC_LEGAL, Classes, firm_classes
from workbench.inference.model import Model
from workbench.knowledge.clauses import clauses
from workbench.knowledge.metadata import EDITS, Described, describe
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.schema.documents import Document, DocumentVersion
from workbench.schema.metadata import BlobProfile, DocumentClause, DocumentExtraction, DocumentMetadata
from workbench.schema.ontology import firm_ontology, load_ontology, read_extension
from workbench.schema.pipeline import Edit, Provenance
from workbench.schema.rows import Versioned
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact


@dataclass
class Unit:
    document: Described
    text: StoredArtifact
    ontology: str  # the firm's file
    classes: Classes | None  # None where the firm has no classes of its own, which spares sending them to a worker


def _definitions(store: Store) -> str:
    """A fingerprint of the firm's ontology and extraction classes."""
    classes = "".join(definition.model_dump_json() for definition in firm_classes(store).values())
    return load_ontology(store.folder).fingerprint + sha256(classes.encode()).hexdigest()[:16]


def _members(store: Store) -> ir.Table:
    """Each placed object, with what decides whether its blob is the one to read."""
    versions = store[DocumentVersion].select(version_id=_.id, richest=_.content_hash)
    finals = store[Document].select(document_id=_.id, final=_.latest_final_version_id)
    placed = store.placed.select(
        "id", "name", "content_hash", "text_key", "document_id", "version_id", "ordinal", "matter_id"
    )
    return placed.join(versions, "version_id").join(finals, "document_id")


def documents(store: Store) -> ir.Table:
    profiles = store.hashed(BlobProfile).select("content_hash", profile=_.row_hash)
    members = _members(store).join(profiles, "content_hash")
    members = members.mutate(definitions=ibis.literal(_definitions(store)))
    columns = ("name", "text_key", "version_id", "ordinal", "richest", "final", "matter_id", "profile", "definitions")
    edits = store[Edit].filter(_.kind.isin(EDITS)).select("content_hash", edit=_.id)
    edited = store.placed.select("content_hash", "document_id").join(edits, "content_hash")
    return inputs(members, _.document_id, *columns).union(inputs(edited, _.document_id, "edit", source_object_id=None))


def load_documents(context: Context, ids: Sequence[str]) -> dict[str, Unit]:
    store = context.store
    rows = _members(store).filter(among(_.document_id, ids)).to_pyarrow().to_pylist()
    blobs = {row["content_hash"] for row in rows}
    profiled = store.rows(BlobProfile, store[BlobProfile].filter(among(_.content_hash, blobs)))
    profiles = {profile.content_hash: profile for profile in profiled}
    members, edits = defaultdict(list), defaultdict(list)
    for row in rows:
        if row["content_hash"] in profiles:
            members[row["document_id"]].append(row)
    for edit in store.rows(Edit, store[Edit].filter(_.kind.isin(EDITS))):
        edits[edit.content_hash].append(edit)
    found = {id: _described(id, own, profiles, edits) for id, own in members.items()}
    texts = store.artifacts(document.profile.content_hash for document in found.values())
    ontology, classes = read_extension(store.folder), firm_classes(store)
    return {
        id: Unit(
            document, texts[document.profile.content_hash], ontology, None if classes is load_classes() else classes
        )
        for id, document in found.items()
    }


def _described(
    id: str, members: list[dict[str, Any]], profiles: dict[str, BlobProfile], edits: dict[str | None, list[Edit]]
) -> Described:
    read = max(
        members,
        key=lambda m: (
            m["version_id"] == m["final"],
            m["ordinal"],
            m["content_hash"] == m["richest"],
            m["content_hash"],
        ),
    )
    blobs = sorted({member["content_hash"] for member in members})
    return Described(
        document_id=id,
        version_id=read["version_id"],
        provisional=read["version_id"] != read["final"],
        profile=profiles[read["content_hash"]],
        filed=read["matter_id"] is not None,
        others=[profiles[blob] for blob in blobs if blob != read["content_hash"]],
        names=sorted({member["name"] for member in members if member["content_hash"] == read["content_hash"]}),
        edits=[edit for blob in blobs for edit in edits[blob]],
    )


def extract_metadata(unit: Unit, model: Model) -> Iterator[Versioned]:
    artifact, ontology = unit.text.open(), firm_ontology(unit.ontology)
    metadata, provenance = describe(unit.document, artifact.text, ontology, model)
    yield metadata
    yield from provenance
    if artifact.mail:
        return
    blob = metadata.content_hash
    origin: dict[str, Any] = {
        "document_id": metadata.document_id,
        "version_id": metadata.version_id,
        "content_hash": blob,
        "source_blobs": [blob],
    }
    for clause in clauses(artifact, ontology):
        # The paragraphs of a letter or a note are no clauses.
        if clause.locus or clause.heading or ontology.group(metadata.doc_type) == "contract":
            yield DocumentClause(
                **origin,
                **{
                    name: getattr(clause, name)
                    for name in ("start", "end", "locus", "section", "heading", "confidence")
                },
                clause_type=clause.type,
                other_types=list(clause.other_types),
            )
    extraction = extract_artifact(artifact, classes=unit.classes)
    if model and not extraction.usable and extraction.doc_class != GENERIC_LEGAL:
        extraction = extract_artifact(artifact, classes=unit.classes, model=model, sources=[blob])
    if extraction.fields:
        yield DocumentExtraction(
            **origin,
            doc_class=extraction.doc_class,
            score=extraction.score,
            usable=extraction.usable,
            result=extraction.model_dump_json(),
        )


STAGE = Stage(
    "extract_metadata",
    (
        Step(
            name="extract_metadata",
            version="1",
            inputs=documents,
            load=load_documents,
            work=extract_metadata,
            writes=(DocumentMetadata, Provenance, DocumentClause, DocumentExtraction),
            uses_model=True,
        ),
    ),
    after=("relate",),
)
