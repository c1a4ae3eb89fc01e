"""Proposes benchmark tasks from each matter's finished work, and settles what the held-out ones hide."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.decisions.cast import Background
from workbench.evals.candidates import RULES, Files, Finder, task_type
from workbench.evals.holdout import MAIL, screen
from workbench.evals.rewrite import rewritten
from workbench.evals.views import HOLDOUT, REVIEW, digest
from workbench.inference.model import Model
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.schema.documents import DocumentVersion, Relation
from workbench.schema.evals import EvalRecord
from workbench.schema.matters import Firm, Matter, MatterFacts, MatterFeatures
from workbench.schema.metadata import BlobProfile, DocumentMetadata
from workbench.schema.ontology import firm_ontology, load_ontology, read_extension
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Versioned
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact


@dataclass
class Unit:
    ontology: str
    files: Files
    texts: dict[str, StoredArtifact] = field(default_factory=dict)


def _members(store: Store) -> ir.Table:
    """The files of each matter. A piece of work that is in none is a unit of its own."""
    ontology = load_ontology(store.folder)
    kinds = [kind for kind in ontology.doc_types if task_type(kind, ontology)]
    work = store[DocumentMetadata].filter(_.doc_type.isin(kinds))
    placed = store.placed.filter(_.matter_id.notnull() | _.document_id.isin(work.document_id))
    columns = ("id", "content_hash", "text_key", "format", "document_id", "version_id")
    return placed.select(*columns, unit=ibis.coalesce(_.matter_id, _.document_id))


def matters(store: Store) -> ir.Table:
    members = _members(store)
    versions = store.hashed(DocumentVersion).select(version_id=_.id, version=_.row_hash)
    described = store.hashed(DocumentMetadata).select("document_id", metadata=_.row_hash)
    files = members.join(versions, "version_id").left_join(described, "document_id")
    firm = store[Firm].select("names", "domains").cross_join(members.select("unit").distinct())
    return ibis.union(
        inputs(files, _.unit, "id", "text_key", "version", "metadata"),
        inputs(store.hashed(Matter), _.id, "row_hash", source_object_id=None),
        inputs(store.hashed(MatterFacts), _.matter_id, "row_hash", source_object_id=None),
        inputs(firm, _.unit, "names", "domains", source_object_id=None),
    )


def load_matters(context: Context, names: Sequence[str]) -> dict[str, Unit]:
    store = context.store
    firm, ontology = next(iter(store.rows(Firm, store[Firm])), Firm()), read_extension(store.folder)
    units = {name: Unit(ontology, Files(Background(firm))) for name in names}
    for matter in store.rows(Matter, store[Matter].filter(among(_.id, names))):
        background = Background(firm, matter.id, matter.practice_area, references=matter.reference_numbers)
        units[matter.id].files.background = background
    for facts in store.rows(MatterFacts, store[MatterFacts].filter(among(_.matter_id, names))):
        units[facts.matter_id].files.background.parties = facts.appearances
    members = _members(store).filter(among(_.unit, names)).drop("id").distinct().to_pyarrow().to_pylist()
    texts = store.artifacts({row["content_hash"] for row in members})
    blobs, documents = among(_.content_hash, texts), among(_.document_id, {row["document_id"] for row in members})
    unit_of = {row["document_id"]: units[row["unit"]] for row in members}
    profiles = {row.content_hash: row for row in store.rows(BlobProfile, store[BlobProfile].filter(blobs))}
    heads = store[MatterFeatures].filter(blobs).select("content_hash", "letterhead").to_pyarrow().to_pydict()
    letterheads = dict(zip(*heads.values(), strict=True))
    edits = store.rows(Edit, store[Edit].filter(_.kind.isin([REVIEW, HOLDOUT]), blobs).order_by("sequence"))
    known = {(edit.content_hash or "", json.loads(edit.value)["mode"]): edit.target or "" for edit in edits}
    for row in members:
        unit, blob = units[row["unit"]], row["content_hash"]
        unit.texts[blob], unit.files.letterheads[blob], unit.files.known_ids = texts[blob], letterheads.get(blob), known
        unit.files.profiles[blob] = profiles.get(blob) or BlobProfile(content_hash=blob, doc_type="note")
        if row["format"] in MAIL:
            unit.files.mail.add(blob)
    for version in store.rows(DocumentVersion, store[DocumentVersion].filter(documents)):
        if version.content_hash in (unit := unit_of[version.document_id]).texts:
            unit.files.versions.append(version)
    for about in store.rows(DocumentMetadata, store[DocumentMetadata].filter(documents)):
        unit_of[about.document_id].files.metadata[about.document_id] = about
    return units


def gen_evals(unit: Unit, model: Model) -> Iterator[Versioned]:
    read = lru_cache(maxsize=64)(lambda blob: unit.texts[blob].open())
    for found in Finder(unit.files, read, firm_ontology(unit.ontology)).records():
        record = rewritten(found, read(found.reference_blob).text, model) if model else found
        record.digest = digest(record)
        yield record
        yield Relation(
            from_id=record.document_id,
            to_id=record.id,
            kind="work_product_of",
            confidence=record.confidence,
            source_blobs=record.source_blobs,
        )


STAGE = Stage(
    "gen_evals",
    (
        Step(
            name="gen_evals",
            version=RULES,
            inputs=matters,
            load=load_matters,
            work=gen_evals,
            writes=(EvalRecord, Relation),
            batch=64,
            uses_model=True,
            seconds=lambda unit: 300 + len(unit.texts),
            # Now that late arrivals have their places, what was hidden on suspicion can be judged.
            prepare=lambda context: screen(context.store),
        ),
    ),
    after=("relate", "extract_metadata"),
)
