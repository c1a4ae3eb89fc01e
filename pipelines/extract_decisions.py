"""Finds, matter by matter, what changed between versions and why, and the wordings for the playbook."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.decisions.anonymize import Known
from workbench.decisions.cast import Background, Cast
from workbench.decisions.meaning import Meaning
from workbench.decisions.negotiation import Chain, Message, Version
from workbench.decisions.publication import REVIEW, reattach
from workbench.decisions.records import RULES, find_decisions
from workbench.decisions.rewrite import rewritten
from workbench.inference.embeddings import EmbeddingSettings, at_hand
from workbench.inference.model import Model
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.schema.artifact import Artifact
from workbench.schema.decisions import ClausePosition, DecisionRecord, MatterNames
from workbench.schema.documents import DocumentVersion
from workbench.schema.matters import Firm, Matter, MatterFacts, MatterFeatures
from workbench.schema.metadata import DocumentMetadata
from workbench.schema.ontology import firm_ontology, read_extension
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Versioned, stable_id
from workbench.settings import Settings
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact

from .index import fetch_model

MAIL = ("eml", "msg")
NO_DRAFTS = (*MAIL, "xlsx", "xls", "ods", "csv", "tsv", "zip")
# Papers that are written once. Two that look alike are the same form filled in twice, unless a change is tracked.
NOT_NEGOTIATED = (
    *("internal_note", "note", "deadline_note", "checklist", "invoice", "other_admin", "email"),
    *("commercial_register_extract", "land_register_extract", "secure_mailbox_message"),
    *("judgment", "court_order", "court_directive", "hearing_minutes"),
)


@dataclass
class Unit:
    ontology: str
    background: Background
    embedding: EmbeddingSettings | None = None
    versions: dict[str, DocumentVersion] = field(default_factory=dict)
    metadata: dict[str, DocumentMetadata] = field(default_factory=dict)
    texts: dict[str, StoredArtifact] = field(default_factory=dict)
    formats: dict[str, str] = field(default_factory=dict)
    carried: dict[str, set[str]] = field(default_factory=dict)  # version ids by the hash of the mail
    reviews: list[Edit] = field(default_factory=list)


def _members(store: Store) -> ir.Table:
    """The files of each matter. A draft that is in none is a unit of its own, with the threads that it was sent in."""
    columns = ("id", "parent_id", "path", "content_hash", "text_key", "format", "document_id", "version_id")
    filed = store.placed.filter(_.matter_id.notnull()).select(*columns, unit=_.matter_id)
    loose = store.placed.filter(_.matter_id.isnull())
    drafts = loose.filter(_.document_id.isin(loose.filter((_.ordinal > 1) | (_.format == "docx")).document_id))
    covers = loose.select("thread_id", parent_id=_.id).join(drafts.select("parent_id", unit=_.document_id), "parent_id")
    mail = loose.drop("unit").join(covers.select("thread_id", "unit").distinct(), "thread_id")
    return ibis.union(filed, drafts.select(*columns, unit=_.document_id), mail.select(*columns, "unit"))


def matters(store: Store) -> ir.Table:
    members = _members(store)
    versions = store.hashed(DocumentVersion).select(version_id=_.id, version=_.row_hash)
    described = store.hashed(DocumentMetadata).select("document_id", metadata=_.row_hash)
    files = members.join(versions, "version_id").left_join(described, "document_id")
    return ibis.union(
        inputs(files, _.unit, "id", "text_key", "version", "metadata"),
        inputs(store.hashed(Matter), _.id, "row_hash", source_object_id=None),
        inputs(store.hashed(MatterFacts), _.matter_id, "row_hash", source_object_id=None),
        # Not the firm's people, or each new colleague would make every matter due.
        inputs(store[Firm].cross_join(store[Matter].select("id")), _.id, "names", "domains", source_object_id=None),
    )


def load_matters(context: Context, names: Sequence[str]) -> dict[str, Unit]:
    store = context.store
    ontology = read_extension(store.folder)
    embedding = _embedding(context.settings)
    units = {name: Unit(ontology, background, embedding) for name, background in _backgrounds(store, names).items()}
    members = _members(store).filter(among(_.unit, names)).order_by("id").to_pyarrow().to_pylist()
    texts = store.artifacts({row["content_hash"] for row in members})
    documents = among(_.document_id, {row["document_id"] for row in members})
    versions = {row.id: row for row in store.rows(DocumentVersion, store[DocumentVersion].filter(documents))}
    metadata = {row.document_id: row for row in store.rows(DocumentMetadata, store[DocumentMetadata].filter(documents))}
    reviews = defaultdict(list)
    for review in store.rows(Edit, store.edits(REVIEW).filter(among(_.content_hash, texts))):
        reviews[review.content_hash].append(review)
    by_id = {row["id"]: row for row in members}
    mentioned = _mentioned(store, texts)
    for row in members:
        unit, blob, parent = units[row["unit"]], row["content_hash"], by_id.get(row["parent_id"])
        if blob not in unit.texts:
            unit.reviews += reviews[blob]
            unit.background.mentioned |= mentioned[blob]
        unit.texts[blob], unit.formats[blob] = texts[blob], row["format"]
        unit.versions[row["version_id"]] = versions[row["version_id"]]
        if described := metadata.get(row["document_id"]):
            unit.metadata[row["document_id"]] = described
        while parent and parent["format"] not in MAIL:  # a draft in an archive came with the archive's mail
            parent = by_id.get(parent["parent_id"])
        if parent:
            unit.carried.setdefault(parent["content_hash"], set()).add(row["version_id"])
        unit.background.labels.update(PurePosixPath(row["path"].partition("!")[0]).parent.parts)
    return units


def _backgrounds(store: Store, names: Sequence[str]) -> dict[str, Background]:
    firm = next(iter(store.rows(Firm, store[Firm])), Firm())
    backgrounds = {name: Background(firm) for name in names}
    for matter in store.rows(Matter, store[Matter].filter(among(_.id, names))):
        backgrounds[matter.id] = Background(
            firm, matter.id, matter.practice_area, references=matter.reference_numbers, labels={matter.title}
        )
    for facts in store.rows(MatterFacts, store[MatterFacts].filter(among(_.matter_id, names))):
        backgrounds[facts.matter_id].parties = facts.appearances
    return backgrounds


def _mentioned(store: Store, blobs: Iterable[str]) -> dict[str, set[Known]]:
    features = (
        store[MatterFeatures].filter(among(_.content_hash, blobs)).select("content_hash", "mentions", "code_name")
    )
    found: dict[str, set[Known]] = defaultdict(set)
    for row in store.rows(MatterFeatures, features):
        for name in (each for each in row.mentions if each.role not in ("court", "authority")):
            found[row.content_hash].add(Known(name.name, "person" if name.kind == "natural_person" else "organisation"))
        if row.code_name:
            found[row.content_hash].add(Known(row.code_name, "project"))
    return found


def extract_decisions(unit: Unit, model: Model) -> Iterator[Versioned]:
    read = cache(lambda blob: unit.texts[blob].open())
    chains = list(_chains(unit, read))
    if not chains:
        return
    mail = [version for version in unit.versions.values() if unit.formats.get(version.content_hash) in MAIL]
    messages = [_message(version, read(version.content_hash), unit) for version in mail]
    messages.sort(key=lambda message: (message.sent.timestamp() if message.sent else 0, message.content_hash))
    drafts = [file for chain in chains for version in chain.versions for file in version.files.values()]
    cast = Cast(unit.background, [*(each.artifact for each in messages), *drafts])
    found = find_decisions(chains, messages, cast, Meaning(unit.embedding) if unit.embedding else None)
    rows = [*(rewritten(found.records, model, found.names) if model else found.records), *found.positions]
    documents = {blob: version.document_id for version in unit.versions.values() for blob in version.content_hashes}
    reattach(rows, unit.reviews, documents, found.names)
    if rows:
        yield from (*rows, found.matter_names(unit.texts))


def _chains(unit: Unit, read: Callable[[str], Artifact]) -> Iterator[Chain]:
    ontology = firm_ontology(unit.ontology)
    documents = defaultdict(list)
    for version in sorted(unit.versions.values(), key=lambda version: (version.ordinal, version.content_hash)):
        if unit.formats.get(version.content_hash, "eml") not in NO_DRAFTS:
            documents[version.document_id].append(version)
    for document_id, stored in documents.items():
        about = unit.metadata.get(document_id)
        kind = ontology.doc_types.get(about.doc_type) if about else None
        is_contract = kind is not None and kind.group == "contract"
        ours = is_contract and unit.background.parties
        revised = len(stored) > 1 and not (about and about.doc_type in NOT_NEGOTIATED)
        word = (each.content_hash for each in stored if unit.formats[each.content_hash] == "docx")
        if revised or ours or any(unit.texts[blob].open().changes for blob in word):
            versions = [
                Version(
                    each.id,
                    document_id,
                    {blob: read(blob) for blob in each.content_hashes if blob in unit.texts},
                    final=each.status in ("final", "executed"),
                    time=each.sent_at or each.made_at,
                    authors=tuple(filter(None, (each.sent_by_email, each.author))),
                    ontology=ontology,
                )
                for each in stored
            ]
            language = "de" if about and about.language == "de" else "en"
            yield Chain(versions, language, is_contract, about)


def _message(version: DocumentVersion, artifact: Artifact, unit: Unit) -> Message:
    carries = frozenset(id for blob in version.content_hashes for id in unit.carried.get(blob, ()))
    sender = version.sent_by_email or version.sent_by or ""
    return Message(version.content_hash, artifact, sender, version.sent_at, carries)


def _embedding(settings: Settings) -> EmbeddingSettings | None:
    return settings[EmbeddingSettings] if at_hand(settings[EmbeddingSettings]) else None


def _version(settings: Settings) -> str:
    ontology, embedding = read_extension(settings.path.parent) if settings.path else "", _embedding(settings)
    return f"{RULES}-{stable_id(ontology, embedding and embedding.space)[:8]}"


STAGE = Stage(
    "extract_decisions",
    (
        Step(
            name="extract_decisions",
            version=_version,
            inputs=matters,
            load=load_matters,
            prepare=fetch_model,
            work=extract_decisions,
            writes=(DecisionRecord, ClausePosition, MatterNames),
            batch=64,
            uses_model=True,
            seconds=lambda unit: 300 + len(unit.texts),
        ),
    ),
    after=("relate", "extract_metadata"),
)
