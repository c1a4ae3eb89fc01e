"""Finds, matter by matter, what changed between versions and why, and the wordings for the playbook."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import PurePosixPath

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.decisions.cast import Cast, MatterFacts
from workbench.decisions.negotiation import Chain, Message, Version
from workbench.decisions.publication import REVIEW, reattach
from workbench.decisions.records import RULES, find_decisions
from workbench.decisions.rewrite import rewritten
from workbench.inference.model import Model
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.schema.artifact import Artifact
from workbench.schema.decisions import ClausePosition, DecisionRecord, MatterNames
from workbench.schema.documents import DocumentVersion
from workbench.schema.matters import Matter, Party
from workbench.schema.metadata import DocumentMetadata
from workbench.schema.ontology import firm_ontology, read_extension
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Versioned, stable_id
from workbench.settings import Settings
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact

MAIL = ("eml", "msg")
NO_DRAFTS = (*MAIL, "xlsx", "xls", "ods", "csv", "tsv", "zip")


@dataclass
class Unit:
    ontology: str
    facts: MatterFacts = field(default_factory=MatterFacts)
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


def _parties(store: Store) -> ir.Table:
    listed = store[Matter].select(unit=_.id, party=_.parties.unnest())
    return listed.select("unit", id=listed.party.party_id).join(store.hashed(Party), "id")


def matters(store: Store) -> ir.Table:
    members = _members(store)
    versions = store.hashed(DocumentVersion).select(version_id=_.id, version=_.row_hash)
    described = store.hashed(DocumentMetadata).select("document_id", metadata=_.row_hash)
    files = members.join(versions, "version_id").left_join(described, "document_id")
    return ibis.union(
        inputs(files, _.unit, "id", "text_key", "version", "metadata"),
        inputs(store.hashed(Matter), _.id, "row_hash", source_object_id=None),
        # Not the row's hash, which changes whenever the party turns up in another matter.
        inputs(_parties(store), _.unit, "name", "aliases", "identifiers", source_object_id=None),
    )


def load_matters(context: Context, names: Sequence[str]) -> dict[str, Unit]:
    store = context.store
    ontology = read_extension(store.folder)
    units = {name: Unit(ontology) for name in names}
    members = _members(store).filter(among(_.unit, names)).order_by("id").to_pyarrow().to_pylist()
    texts = store.artifacts({row["content_hash"] for row in members})
    documents = among(_.document_id, {row["document_id"] for row in members})
    versions = {row.id: row for row in store.rows(DocumentVersion, store[DocumentVersion].filter(documents))}
    metadata = {row.document_id: row for row in store.rows(DocumentMetadata, store[DocumentMetadata].filter(documents))}
    reviews = defaultdict(list)
    for review in store.rows(Edit, store.edits(REVIEW).filter(among(_.content_hash, texts))):
        reviews[review.content_hash].append(review)
    by_id = {row["id"]: row for row in members}
    folders: dict[str, set[str]] = defaultdict(set)
    for row in members:
        unit, blob, parent = units[row["unit"]], row["content_hash"], by_id.get(row["parent_id"])
        if blob not in unit.texts:
            unit.reviews += reviews[blob]
        unit.texts[blob], unit.formats[blob] = texts[blob], row["format"]
        unit.versions[row["version_id"]] = versions[row["version_id"]]
        if described := metadata.get(row["document_id"]):
            unit.metadata[row["document_id"]] = described
        while parent and parent["format"] not in MAIL:  # a draft in an archive came with the archive's mail
            parent = by_id.get(parent["parent_id"])
        if parent:
            unit.carried.setdefault(parent["content_hash"], set()).add(row["version_id"])
        folders[row["unit"]].update(PurePosixPath(row["path"].partition("!")[0]).parent.parts)
    facts = _facts(store, names)
    for name, unit in units.items():
        known = facts.get(name, facts[None])
        unit.facts = replace(known, labels=[*known.labels, *sorted(folders[name])])
    return units


def _facts(store: Store, ids: Sequence[str]) -> dict[str | None, MatterFacts]:
    firm = MatterFacts()
    parties = {party.id: party for party in store.rows(Party, _parties(store).filter(among(_.unit, ids)))}
    facts: dict[str | None, MatterFacts] = {None: firm}
    for matter in store.rows(Matter, store[Matter].filter(among(_.id, ids))):
        facts[matter.id] = replace(
            firm,
            id=matter.id,
            practice_area=matter.practice_area,
            parties=[(parties[each.party_id], each.role) for each in matter.parties if each.party_id in parties],
            references=matter.reference_numbers,
            labels=[matter.title],
        )
    return facts


def extract_decisions(unit: Unit, model: Model) -> Iterator[Versioned]:
    read = cache(lambda blob: unit.texts[blob].open())
    chains = list(_chains(unit, read))
    if not chains:
        return
    mail = [version for version in unit.versions.values() if unit.formats.get(version.content_hash) in MAIL]
    messages = [_message(version, read(version.content_hash), unit) for version in mail]
    messages.sort(key=lambda message: (message.sent.timestamp() if message.sent else 0, message.content_hash))
    papers = sorted({version.content_hash for version in unit.versions.values()} & unit.texts.keys())
    found = find_decisions(chains, messages, Cast(unit.facts, [read(blob) for blob in papers]))
    rows = [*(rewritten(found.records, model, found.names) if model else found.records), *found.positions]
    documents = {blob: version.document_id for version in unit.versions.values() for blob in version.content_hashes}
    reattach(rows, unit.reviews, documents, found.names)
    if rows:
        yield from (*rows, found.matter_names(papers))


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
        if len(stored) > 1 or read(stored[0].content_hash).changes or (is_contract and unit.facts.parties):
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
            yield Chain(versions, language, about.doc_type if about else None, is_contract)


def _message(version: DocumentVersion, artifact: Artifact, unit: Unit) -> Message:
    carries = frozenset(id for blob in version.content_hashes for id in unit.carried.get(blob, ()))
    sender = version.sent_by_email or version.sent_by or ""
    return Message(version.content_hash, artifact, sender, version.sent_at, carries)


def _version(settings: Settings) -> str:
    return f"{RULES}-{stable_id(read_extension(settings.path.parent) if settings.path else '')[:8]}"


STAGE = Stage(
    "extract_decisions",
    (
        Step(
            name="extract_decisions",
            version=_version,
            inputs=matters,
            load=load_matters,
            work=extract_decisions,
            writes=(DecisionRecord, ClausePosition, MatterNames),
            batch=64,
            uses_model=True,
            seconds=lambda unit: 300 + len(unit.texts),
        ),
    ),
    after=("relate", "extract_metadata"),
)
