"""From the profiles of a document's versions to its metadata, with people's corrections on top."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import BaseModel

from workbench.inference.model import Model, Prompt
from workbench.knowledge.doc_types import UNSURE, type_by_name
from workbench.knowledge.profile import WITH_PARTIES, Inferred, profile
from workbench.knowledge.titles import clean_title, title_of_file
from workbench.schema.artifact import Artifact, Span
from workbench.schema.metadata import BlobProfile, DocumentMetadata, DocumentParty, Support
from workbench.schema.ontology import Ontology
from workbench.schema.pipeline import Edit, Provenance
from workbench.schema.rows import Evidence
from workbench.schema.vocabulary import vocabulary
from workbench.text.dates import find_dates

RULES = "rules/1"
EDITS = ("document.doc_type", "document.title")
NO_LANGUAGE = "und"
QUOTE, OPENING, WORTH_ASKING = 200, 6000, 200
MODEL_CONFIDENCE = 0.75


@dataclass
class Described:
    """What is known of one document before its text is opened."""

    document_id: str
    version_id: str
    provisional: bool
    profile: BlobProfile  # of the version to read
    filed: bool = True  # in a matter
    others: list[BlobProfile] = field(default_factory=list)  # of its other blobs
    names: list[str] = field(default_factory=list)  # under which the blob to read is found
    edits: list[Edit] = field(default_factory=list)


@dataclass
class _Claim:
    value: Any
    confidence: float
    evidence: list[Evidence]
    by: str = RULES
    blob: str | None = None  # where it comes from another blob than the one that is read


class Answer(BaseModel):
    doc_type: str
    evidence: str
    title: str | None = None
    date: str | None = None
    parties: list[str] = []


def blob_profile(content_hash: str, artifact: Artifact, ontology: Ontology) -> BlobProfile:
    found = profile(artifact, ontology=ontology)
    names = tuple(Span(start=party.start, end=party.end) for party in found.parties)
    fields: dict[str, Inferred[Any] | None] = {
        "doc_type": found.doc_type,
        "title": found.title if found.title.value else None,
        "language": found.language,
        "doc_date": found.date,
        "governing_law": found.governing_law,
        "parties": Inferred(
            [DocumentParty(**asdict(p)) for p in found.parties], min(p.confidence for p in found.parties), names
        )
        if names
        else None,
    }
    known = {name: one for name, one in fields.items() if one}
    support = [
        Support(
            field=name,
            confidence=one.confidence,
            evidence=[_quoted(content_hash, artifact.text, span.start, span.end, one.basis) for span in one.evidence]
            or [Evidence(content_hash=content_hash, note=one.basis)],
        )
        for name, one in known.items()
    ]
    values = {name: one.value for name, one in known.items()}
    return BlobProfile(content_hash=content_hash, source_blobs=[content_hash], support=support, **values)


def describe(
    document: Described, text: str, ontology: Ontology, model: Model
) -> tuple[DocumentMetadata, list[Provenance]]:
    """`text` is that of the version to read. Only a model needs it."""
    read = document.profile
    claims = {one.field: _Claim(getattr(read, one.field), one.confidence, one.evidence) for one in read.support}
    corrections = dict(_corrections(document.edits, ontology))
    if claims["doc_type"].confidence < UNSURE and "doc_type" not in corrections:
        claims["doc_type"] = _second_opinion(document, ontology) or claims["doc_type"]
    claims |= corrections
    if model and len(text) >= WORTH_ASKING and _is_open(claims, ontology):
        for name, claim in _ask(model, read.content_hash, text[:OPENING], ontology):
            if name not in claims or claims[name].confidence <= UNSURE:
                claims[name] = claim
    if "title" not in claims:
        claims["title"] = _title_by_name(
            document, ontology.label("doc_types", claims["doc_type"].value, read.language or "en")
        )
    values = {"language": NO_LANGUAGE} | {name: claim.value for name, claim in claims.items()}
    parties: Any = values.pop("parties", [])
    sources = sorted({read.content_hash, *(claim.blob for claim in claims.values() if claim.blob)})
    metadata = DocumentMetadata.model_validate(
        {
            "document_id": document.document_id,
            "version_id": document.version_id,
            "content_hash": read.content_hash,
            "provisional": document.provisional,
            "source_blobs": sources,
            "parties": [party.name for party in parties],
            "party_roles": parties,
            **values,
        }
    )
    return metadata, [
        Provenance(
            entity_id=document.document_id,
            field=name,
            extracted_by=claim.by,
            confidence=claim.confidence,
            evidence=claim.evidence,
            source_blobs=sources,
        )
        for name, claim in claims.items()
    ]


def _quoted(blob: str, text: str, start: int, end: int, note: str) -> Evidence:
    end = min(end, start + QUOTE)
    return Evidence(content_hash=blob, start=start, end=end, quote=text[start:end], note=note)


def _corrections(edits: Sequence[Edit], ontology: Ontology) -> Iterator[tuple[str, _Claim]]:
    """The last word on each field. A null withdraws a correction."""
    for kind, edit in {edit.kind: edit for edit in sorted(edits, key=lambda edit: edit.sequence)}.items():
        name, value = kind.removeprefix("document."), json.loads(edit.value)
        if value and (name != "doc_type" or value in ontology.doc_types):
            yield name, _Claim(value, 1.0, [Evidence(note="correction")], f"person/{edit.author}")


def _second_opinion(document: Described, ontology: Ontology) -> _Claim | None:
    """The type by another version, as where a scan has lost its title, else by the file's names."""
    other = max(document.others, key=lambda one: (one.confidence("doc_type"), one.content_hash), default=None)
    if other and other.confidence("doc_type") >= UNSURE:
        evidence = next(one.evidence for one in other.support if one.field == "doc_type")
        return _Claim(other.doc_type, other.confidence("doc_type"), evidence, blob=other.content_hash)
    named = {type_by_name(name, ontology) for name in document.names} - {None}
    if len(named) == 1:
        return _Claim(named.pop(), UNSURE, [Evidence(note="file_name")])
    # What has no sign of any type and belongs to no matter is the office's own paper.
    return _Claim("other_admin", 0.4, []) if document.profile.doc_type == "note" and not document.filed else None


def _title_by_name(document: Described, label: str) -> _Claim:
    # Of two names for the same bytes, one may lie behind a wall.
    titles = set(map(title_of_file, document.names))
    if len(titles) == 1:
        return _Claim(titles.pop(), 0.4, [Evidence(note="file_name")])
    return _Claim(label, 0.2, [])


def _is_open(claims: dict[str, _Claim], ontology: Ontology) -> bool:
    doc_type = claims["doc_type"]
    needs_parties = ontology.group(doc_type.value) in WITH_PARTIES
    return doc_type.confidence <= UNSURE or (needs_parties and "parties" not in claims)


def _ask(model: Model, blob: str, text: str, ontology: Ontology) -> Iterator[tuple[str, _Claim]]:
    """What the model says, as far as the text bears it out."""
    wording = vocabulary(__package__, "metadata_prompt")
    types = {concept.id: concept.label() for concept in ontology.in_scope("doc_types")}
    listed = "\n".join(f"{id}: {label}" for id, label in types.items())
    prompt = Prompt(
        "metadata", wording["version"], wording["instructions"].format(types=listed), DocumentMetadata.table
    )

    def locate(quote: str | None) -> re.Match[str] | None:
        words = (quote or "").split()
        return re.search(r"(?<!\w)" + r"\s+".join(map(re.escape, words)) + r"(?!\w)", text) if words else None

    def claim(value: object, *spans: tuple[int, int]) -> _Claim:
        return _Claim(
            value, MODEL_CONFIDENCE, [_quoted(blob, text, *span, "text") for span in spans], model.credit(prompt)
        )

    for answer in model.ask(prompt, text, Answer, sources=[blob])[:1]:
        if answer.doc_type in types and (shown := locate(answer.evidence)):
            yield "doc_type", claim(answer.doc_type, shown.span())
        if (title := locate(answer.title)) and clean_title(title[0]):
            yield "title", claim(clean_title(title[0]), title.span())
        if dated := locate(answer.date):
            for day in find_dates(text):
                if dated.start() <= day.start < dated.end() and not day.ambiguous:
                    yield "doc_date", claim(day.value, (day.start, day.end))
        if names := [name for name in map(locate, dict.fromkeys(answer.parties)) if name]:
            parties = [
                DocumentParty(
                    name=" ".join(name[0].split()), start=name.start(), end=name.end(), confidence=MODEL_CONFIDENCE
                )
                for name in names
            ]
            yield "parties", claim(parties, *(name.span() for name in names))
