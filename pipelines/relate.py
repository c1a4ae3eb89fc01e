"""Takes the traits of each blob, then arranges each matter's files into documents, versions, threads and relations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

import ibis.expr.types as ir
from ibis import _

from workbench.inference.model import Model
from workbench.knowledge.arrangement import EDITS, Inheritance, arrange
from workbench.knowledge.traits import Traits, traits
from workbench.knowledge.versions import Copy
from workbench.runner.contract import Context, NewArtifact, Stage, Step
from workbench.runner.inputs import edits_by_matter, inputs
from workbench.schema.documents import (
    CommunicationThread,
    Document,
    DocumentVersion,
    Placement,
    Relation,
    TraitsRecord,
)
from workbench.schema.metadata import BlobProfile
from workbench.schema.ontology import firm_ontology, read_extension
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Versioned
from workbench.schema.sources import ArtifactRecord
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact, StoredFile
from workbench.store.views import UNFILED

PRODUCER = "traits"
TRAITS_VERSION = "2"
VERSION = "1"


class Blob(NamedTuple):
    record: TraitsRecord
    text: StoredArtifact
    profile: BlobProfile
    ontology: str  # the firm's file


class Member(NamedTuple):
    id: str
    path: str
    name: str
    content_hash: str
    parent_id: str | None
    source_version_label: str | None


@dataclass
class Unit:
    matter_id: str | None
    members: list[Member] = field(default_factory=list)  # parents first
    traits: dict[str, StoredFile] = field(default_factory=dict)
    texts: dict[str, StoredArtifact] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)
    inheritance: Inheritance = field(default_factory=Inheritance)


def _profiled(store: Store) -> ir.Table:
    profiles = store.hashed(BlobProfile).select("content_hash", "row_hash")
    texts = store[ArtifactRecord].select("content_hash", "producer_version")
    return texts.join(profiles, "content_hash").select(
        "content_hash", version=f"{TRAITS_VERSION}-" + _.producer_version + "-" + _.row_hash.left(8)
    )


def blobs(store: Store) -> ir.Table:
    return inputs(store.converted.join(_profiled(store), "content_hash"), _.content_hash, "version")


def load_blobs(context: Context, hashes: Sequence[str]) -> dict[str, Blob]:
    store, wanted = context.store, among(_.content_hash, hashes)
    texts, ontology = store.artifacts(hashes), read_extension(store.folder)
    profiles = {row.content_hash: row for row in store.rows(BlobProfile, store[BlobProfile].filter(wanted))}
    return {
        record.content_hash: Blob(record, texts[record.content_hash], profiles[record.content_hash], ontology)
        for record in store.rows(TraitsRecord, _profiled(store).filter(wanted))
    }


def take_traits(blob: Blob, model: Model) -> Iterator[object]:
    found = traits(blob.text.open(), blob.profile, firm_ontology(blob.ontology))
    yield NewArtifact(blob.record.content_hash, PRODUCER, blob.record.version, found.packed())
    yield blob.record


def _members(store: Store) -> ir.Table:
    return store.filed.join(store[TraitsRecord], "content_hash")


def matters(store: Store) -> ir.Table:
    files = inputs(_members(store), _.unit, "id", "path", "content_hash", "version", "source_version_label")
    return files.union(edits_by_matter(store, EDITS))


def load_matters(context: Context, names: Sequence[str]) -> dict[str, Unit]:
    store = context.store
    units = {name: Unit(None if name == UNFILED else name) for name in names}
    members = _members(store).filter(among(_.unit, names)).order_by("depth", "id")
    columns = members.select("unit", "version", *Member._fields).to_pyarrow().to_pydict()
    rows = list(zip(*columns.values(), strict=True))
    texts = store.artifacts(set(columns["content_hash"]))
    edits = defaultdict(list)
    for edit in store.rows(Edit, store.edits(EDITS)):
        edits[edit.content_hash].append(edit)
    for name, version, *fields in rows:
        unit, member = units[name], Member(*fields)
        unit.members.append(member)
        if (blob := member.content_hash) not in unit.texts:
            unit.texts[blob], unit.traits[blob] = texts[blob], store.files.artifact(blob, PRODUCER, version)
            unit.edits += edits[blob]
    _bequeath(store, units)
    return units


def _bequeath(store: Store, units: dict[str, Unit]) -> None:
    """Ids follow their files into another matter. Where the files are parted, the larger part keeps the id."""
    filed = store.filed.select("unit", source_object_id=_.id)
    placed = store[Placement].join(filed, "source_object_id")
    here = placed.filter(among(_.unit, units))
    concerned = placed.filter(_.document_id.isin(here.document_id) | _.thread_id.isin(here.thread_id))
    shares: dict[str, Counter[str]] = defaultdict(Counter)
    for row in concerned.to_pyarrow().to_pylist():
        for id_ in filter(None, (row["document_id"], row["version_id"], row["thread_id"])):
            shares[id_][row["unit"]] += 1
        if row["unit"] in units:
            units[row["unit"]].inheritance.placements.append(Placement(**row))
    for id_, share in shares.items():
        for name in sorted(share, key=lambda name: (-share[name], name))[1:]:
            if name in units:
                units[name].inheritance.foreign.add(id_)


def relate(unit: Unit, model: Model) -> list[Versioned]:
    traits_of = cache(lambda blob: Traits.unpacked(unit.traits[blob].read()))
    copies: dict[str | None, Copy] = {}
    for one in unit.members:
        parent = copies.get(one.parent_id)
        # A file in an archive in a mail came with that mail.
        carrier = parent if parent is None or parent.traits.mail else parent.carrier
        copies[one.id] = Copy(
            one.id, one.path, one.name, one.content_hash, traits_of(one.content_hash), carrier, one.source_version_label
        )
    load = lru_cache(maxsize=8)(lambda blob: unit.texts[blob].open())
    return arrange(copies.values(), load, unit.matter_id, unit.edits, unit.inheritance).rows()


STAGE = Stage(
    "relate",
    (
        Step(
            name="traits",
            version=TRAITS_VERSION,
            inputs=blobs,
            load=load_blobs,
            work=take_traits,
            writes=(TraitsRecord,),
        ),
        Step(
            name="relate",
            version=VERSION,
            inputs=matters,
            load=load_matters,
            work=relate,
            writes=(Document, DocumentVersion, Placement, CommunicationThread, Relation),
            seconds=lambda unit: 300 + len(unit.members) / 10,
        ),
    ),
    after=("classify_matter",),
)
