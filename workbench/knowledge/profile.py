"""What a document is: its type, title, language, date, parties and governing law, each with its evidence."""

from dataclasses import dataclass
from datetime import date
from pathlib import PurePosixPath
from typing import Generic, TypeVar

from workbench.extraction.contracts_parties import ContractParty, find_parties
from workbench.knowledge.doc_types import guess_type
from workbench.schema.artifact import Artifact, Span
from workbench.schema.ontology import Ontology, core_ontology
from workbench.text.dates import find_dates
from workbench.text.language import detect_language

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Inferred(Generic[T]):
    value: T
    confidence: float
    evidence: tuple[Span, ...] = ()
    basis: str = "text"  # or "mail_header", "file_name", "wording", "model"


@dataclass(frozen=True, slots=True)
class Profile:
    doc_type: Inferred[str]
    title: Inferred[str]
    language: Inferred[str] | None
    date: Inferred[date] | None
    parties: list[ContractParty]
    governing_law: Inferred[str] | None


def profile(artifact: Artifact, name: str = "", ontology: Ontology | None = None) -> Profile:
    stem = PurePosixPath(name).stem
    guess = guess_type(artifact, stem, ontology or core_ontology())
    title = artifact.mail.subject if artifact.mail else artifact.text[slice(*guess.title)] if guess.title else stem
    language = detect_language(artifact.text)
    dates = (
        [artifact.mail.date.date()]
        if artifact.mail and artifact.mail.date
        else [d.value for d in find_dates(artifact.text[:2000])]
    )
    return Profile(
        Inferred(guess.id, guess.confidence),
        Inferred(title, 0.6),
        Inferred(language, 0.9) if language else None,
        Inferred(dates[0], 0.6) if dates else None,
        [] if artifact.mail else find_parties(artifact.text),
        None,
    )
