"""Takes the features of each blob, files every object in a matter, describes each matter and resolves the parties."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import ibis.expr.types as ir
import pandas as pd
import pyarrow as pa
from ibis import _

from workbench.inference.model import Model, ModelSettings
from workbench.knowledge.assignments import assign
from workbench.knowledge.corpus import FEATURE_COLUMNS, OBJECT_COLUMNS
from workbench.knowledge.features import matter_features
from workbench.knowledge.matter_edits import EDITS
from workbench.knowledge.matters import describe
from workbench.knowledge.parties import resolve
from workbench.knowledge.roles import members_of
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import CORPUS, each_blob, inputs
from workbench.schema.matters import (
    Client,
    Firm,
    ListedMatter,
    Matter,
    MatterAssignment,
    MatterBasis,
    MatterFacts,
    MatterFeatures,
    Party,
)
from workbench.schema.metadata import BlobProfile
from workbench.schema.ontology import firm_ontology, load_ontology, read_extension
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Evidence, Versioned
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact
from workbench.store.matter_files import listed_by_reference, member_table

from .profile import PROFILE

VERSION = "5"
OUTCOME = ("content_hash", "matter_id", "confidence", "doubtful", "candidate_id", "note", "quote", "producer_version")


class Everything(NamedTuple):
    files: pa.Table
    assignments: pd.DataFrame  # of the run before
    listed: list[ListedMatter]
    edits: list[Edit]
    bases: list[MatterBasis]
    texts: dict[str, StoredArtifact]


class Changes(NamedTuple):
    """The assignments that differ from the run before, by source object. Writing all would cost more than the work."""

    scopes: dict[str, list[MatterAssignment]]


class OneMatter(NamedTuple):
    files: pa.Table
    basis: MatterBasis
    listed: list[ListedMatter]
    firm: Firm
    ontology: str


def load_blobs(context: Context, hashes: Sequence[str]) -> dict[str, tuple[str, StoredArtifact]]:
    return {blob: (blob, text) for blob, text in context.store.artifacts(hashes).items()}


def take_features(blob: tuple[str, StoredArtifact], model: Model) -> list[MatterFeatures]:
    return [matter_features(blob[1].open(), blob[0])]


def _featured(store: Store) -> ir.Table:
    return store.converted.join(store.hashed(MatterFeatures), "content_hash")


def corpus(store: Store) -> ir.Table:
    return inputs(_featured(store), CORPUS, "id", "path", "row_hash").union(
        inputs(store.hashed(ListedMatter), CORPUS, "row_hash", source_object_id=None),
        inputs(store.edits(EDITS), CORPUS, "id", source_object_id=None),
    )


def load_corpus(context: Context, units: Sequence[str]) -> dict[str, Everything]:
    store = context.store
    why = _.evidence[0]
    before = store[MatterAssignment].mutate(
        id=_.source_object_id, content_hash=why.content_hash, note=why.note, quote=why.quote
    )
    roots = store.objects.select(root_id=_.id, root_path=_.path)
    files = _featured(store).join(roots, "root_id").left_join(before.select("id", "matter_id"), "id")
    table = files.select(*OBJECT_COLUMNS, *FEATURE_COLUMNS, "root_path", "matter_id").to_pyarrow()
    everything = Everything(
        table,
        before.select("id", *OUTCOME).to_pyarrow().to_pandas(),
        store.rows(ListedMatter, store[ListedMatter]),
        store.rows(Edit, store.edits(EDITS)),
        store.rows(MatterBasis, store[MatterBasis]),
        store.artifacts(table["content_hash"].to_pylist()) if context.settings[ModelSettings].name else {},
    )
    return {CORPUS: everything}


def classify(given: Everything, model: Model) -> Iterator[object]:
    found = assign(
        given.files, given.listed, given.edits, given.bases, model, lambda blob: given.texts[blob].open().text
    )
    yield from (found.firm, *found.bases)
    now, before = found.files.assign(producer_version=VERSION).set_index("id"), given.assignments.set_index("id")
    same = now[list(OUTCOME)].astype(object).fillna("") == before.reindex(now.index)[list(OUTCOME)].astype(
        object
    ).fillna("")
    scopes: dict[str, list[MatterAssignment]] = {id_: [] for id_ in before.index[~before.index.isin(now.index)]}
    for row in pa.Table.from_pandas(now[~same.all(axis=1)].reset_index()).to_pylist():
        scopes[row["id"]] = [
            MatterAssignment(source_object_id=row["id"], evidence=[Evidence(source_object_id=row["id"], **row)], **row)
        ]
    yield Changes(scopes)


def store_changes(context: Context, results: Mapping[str, list[object]]) -> None:
    for changes in results.get(CORPUS, []):
        if isinstance(changes, Changes):
            context.store.replace(MatterAssignment, changes.scopes)


def drop_assignments(context: Context, units: Sequence[str]) -> None:
    ids = context.store[MatterAssignment].source_object_id.to_list()
    context.store.replace(MatterAssignment, dict.fromkeys(ids, ()))


def matters(store: Store) -> ir.Table:
    features = store.hashed(MatterFeatures).select("content_hash", features=_.row_hash)
    profiles = store.hashed(BlobProfile).select("content_hash", profile=_.row_hash)
    files = store.filed.filter(_.matter_id.notnull()).join(features, "content_hash").join(profiles, "content_hash")
    bases = store.hashed(MatterBasis).cross_join(store.hashed(Firm).select(firm=_.row_hash))
    bases = bases.mutate(ontology=_.firm + load_ontology(store.folder).fingerprint)
    listed = store[MatterBasis].select("matter_id", reference=_.listed.unnest())
    return inputs(files, _.matter_id, "id", "path", "features", "profile").union(
        inputs(bases, _.matter_id, "row_hash", "ontology", source_object_id=None),
        inputs(listed.join(store.hashed(ListedMatter), "reference"), _.matter_id, "row_hash", source_object_id=None),
    )


def load_matters(context: Context, ids: Sequence[str]) -> dict[str, OneMatter]:
    store = context.store
    files = member_table(store, store.filed.filter(among(_.matter_id, ids))).to_pyarrow()
    rows = defaultdict(list)
    for row, matter_id in enumerate(files["matter_id"].to_pylist()):
        rows[matter_id].append(row)
    bases = store.rows(MatterBasis, store[MatterBasis].filter(among(_.matter_id, ids)))
    listed = listed_by_reference(store, bases)
    (firm,), ontology = store.rows(Firm, store[Firm]), read_extension(store.folder)
    return {
        basis.matter_id: OneMatter(
            files.take(pa.array(rows[basis.matter_id], pa.int64())),
            basis,
            [entry for reference in basis.listed for entry in listed[reference]],
            firm,
            ontology,
        )
        for basis in bases
    }


def describe_matter(matter: OneMatter, model: Model) -> list[MatterFacts]:
    return [
        describe(members_of(matter.files), matter.basis, matter.listed, matter.firm, firm_ontology(matter.ontology))
    ]


def described(store: Store) -> ir.Table:
    return inputs(store.hashed(MatterFacts), CORPUS, "row_hash", source_object_id=None)


def load_described(context: Context, units: Sequence[str]) -> dict[str, tuple[list[MatterFacts], list[Matter]]]:
    store = context.store
    return {
        CORPUS: (store.rows(MatterFacts, store[MatterFacts].order_by("matter_id")), store.rows(Matter, store[Matter]))
    }


def resolve_parties(given: tuple[list[MatterFacts], list[Matter]], model: Model) -> Sequence[Versioned]:
    return resolve(*given)


STAGE = Stage(
    "classify_matter",
    (
        PROFILE,
        Step(
            name="matter_features",
            version=VERSION,
            inputs=each_blob,
            load=load_blobs,
            work=take_features,
            writes=(MatterFeatures,),
        ),
        # The two corpus steps run in this process: they parse nothing, and copying their input would cost most.
        Step(
            name="classify_matter",
            version=VERSION,
            inputs=corpus,
            load=load_corpus,
            work=classify,
            writes=(Firm, MatterBasis),
            uses_model=True,
            in_process=True,
            stored=store_changes,
            retire=drop_assignments,
        ),
        Step(
            name="describe_matter",
            version=VERSION,
            inputs=matters,
            load=load_matters,
            work=describe_matter,
            writes=(MatterFacts,),
            batch=128,
            seconds=lambda matter: 300 + len(matter.files) / 10,
        ),
        Step(
            name="resolve_parties",
            version=VERSION,
            inputs=described,
            load=load_described,
            work=resolve_parties,
            writes=(Matter, Party, Client),
            in_process=True,
        ),
    ),
    after=("convert",),
)
