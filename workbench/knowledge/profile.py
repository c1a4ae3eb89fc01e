"""What a document is: its type, title, language, date, parties and governing law, each with its evidence."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Generic, TypeVar

from workbench.extraction.contracts_date import find_effective_date
from workbench.extraction.contracts_law import find_governing_law
from workbench.extraction.contracts_parties import ContractParty, find_parties
from workbench.knowledge.doc_types import UNSURE, TypeGuess, guess_type, type_by_name
from workbench.knowledge.titles import Line, clean_title, head_lines, opens_with, signs, title_of_file
from workbench.schema.artifact import Artifact, Span
from workbench.schema.ontology import Ontology, core_ontology
from workbench.text.dates import find_dates
from workbench.text.language import detect_language
from workbench.text.names import legal_form
from workbench.text.phrases import Phrases, stems

T = TypeVar("T")

HEAD, FOOT = 1500, 600
WITH_PARTIES = ("contract", "pleading", "court")


@dataclass(frozen=True, slots=True)
class Inferred(Generic[T]):
    value: T
    confidence: float
    evidence: tuple[Span, ...] = ()
    basis: str = "text"  # or "wording", "mail_header", "page_header", "file_name"


@dataclass(frozen=True, slots=True)
class Profile:
    doc_type: Inferred[str]
    title: Inferred[str]  # empty where neither text nor name gives one
    language: Inferred[str] | None
    date: Inferred[date] | None
    parties: list[ContractParty]
    governing_law: Inferred[str] | None


def profile(artifact: Artifact, name: str = "", ontology: Ontology | None = None) -> Profile:
    """`name` is the file's name. It counts only where the content leaves the type or title open."""
    ontology = ontology or core_ontology()
    lines = head_lines(artifact.text) if not artifact.mail else []
    guess = guess_type(artifact, lines, ontology)
    doc_type = _doc_type(artifact, guess)
    if name and guess.confidence < UNSURE and (named := type_by_name(name, ontology)):
        doc_type = Inferred(named, UNSURE, basis="file_name")
    group = ontology.doc_types[doc_type.value].group
    language = detect_language(f"{artifact.mail.subject}\n{_own_words(artifact)}" if artifact.mail else artifact.text)
    law = find_governing_law(artifact.text) if group == "contract" else None
    return Profile(
        doc_type,
        _title(artifact, lines, guess, name),
        Inferred(language, 0.95 if len(artifact.text) > 200 else 0.7, basis="wording") if language else None,
        _date(artifact, group == "contract"),
        find_parties(artifact.text) if group in WITH_PARTIES else [],
        Inferred(str(law.value), law.confidence, (Span(start=law.start, end=law.end),)) if law else None,
    )


def _own_words(artifact: Artifact) -> str:
    own = artifact.mail.own if artifact.mail else []
    return "\n".join(artifact.text[span.start : span.end] for span in own) or artifact.text


def _doc_type(artifact: Artifact, guess: TypeGuess) -> Inferred[str]:
    if guess.title:
        return Inferred(guess.id, guess.confidence, (Span(start=guess.title.start, end=guess.title.end),))
    cues = Phrases(dict.fromkeys(guess.cues)).find(artifact.text, 0, 10_000)[:3] if guess.cues else []
    spans = tuple(Span(start=hit.start, end=hit.end) for hit in cues)
    return Inferred(guess.id, guess.confidence, spans, "mail_header" if artifact.mail else "wording")


def _title(artifact: Artifact, lines: list[Line], guess: TypeGuess, name: str) -> Inferred[str]:
    if artifact.mail and (subject := clean_title(artifact.mail.subject)):
        return Inferred(subject, 0.99, basis="mail_header")
    named = guess.title if guess.title and not guess.title.stamp else None
    line = named or _subject_line(artifact, lines)
    if line and (title := clean_title(artifact.text[line.start : line.end])):
        return Inferred(title, 0.9 if named else 0.6, (Span(start=line.start, end=line.end),))
    return Inferred(title_of_file(name), 0.4 if name else 0.0, basis="file_name")


def _subject_line(artifact: Artifact, lines: list[Line]) -> Line | None:
    """A labelled subject, else the line above a salutation, else a heading, else a short first line."""

    def is_plain(line: Line) -> bool:
        text = artifact.text[line.start : line.end].strip()
        address = any(len(word) == 5 and word.isdigit() for word in line.words) or legal_form(text)
        words = sum(word.isalpha() and len(word) > 2 for word in line.words)
        dated = words < 4 and find_dates(text)
        return 0 < words <= 14 and not (
            address or dated or text.endswith(".") or opens_with("other_labels", line.words)
        )

    for above, line in zip([None, *lines], lines, strict=False):
        if opens_with("subject_labels", line.words) and len(line.words) > 1:
            return line
        if opens_with("salutations", line.words):
            return above if above and is_plain(above) else None
    headings = {block.start for block in artifact.blocks[:12] if block.kind == "heading" and not block.number}
    return next(filter(is_plain, [*(line for line in lines if line.start in headings), *lines[:2]]), None)


def _date(artifact: Artifact, is_contract: bool) -> Inferred[date] | None:
    """The day on which the document was written or signed."""
    if artifact.mail and artifact.mail.date:
        return Inferred(artifact.mail.date.date(), 0.99, basis="mail_header")
    text = artifact.text
    found = find_effective_date(text, made=True) if is_contract else None
    stamped = find_dates("\n".join(artifact.headers[:2]))
    if found and isinstance(found.value, date) and not (stamped and found.confidence < 0.65):
        return Inferred(
            found.value, 0.4 if found.doubt else found.confidence, (Span(start=found.start, end=found.end),)
        )
    candidates = []
    foot = max(HEAD, len(text) - FOOT)
    shift = foot - HEAD
    for day in find_dates(f"{text[: HEAD - 1]}|{text[foot:]}" if shift else text):
        day = replace(day, start=day.start + shift, end=day.end + shift) if day.start >= HEAD else day
        start = text.rfind("\n", max(0, day.start - 200), day.start) + 1 or max(0, day.start - 200)
        line = text[start : day.end + 200].split("\n")[0]
        lead = stems(text[start : day.start])[-3:]
        if any(hit.end == len(lead) for hit in signs("other_dates").among(lead)) or (
            lead[-1:] == ["vom"] and len(line) > 60
        ):
            continue
        labelled = any(hit.end == len(lead) for hit in signs("date_labels").among(lead))
        short = len(line) < 110 and not line.rstrip().endswith(".")
        if text[day.start - 1 : day.start] == "\t" and not labelled:
            continue  # a cell of a table
        if (
            labelled
            or ((short or not lead) and day.start < HEAD)
            or len(line) < 40
            or (day.start < 250 and not is_contract)
        ):
            confidence = (
                0.4
                if day.ambiguous
                else 0.85
                if labelled and (short or day.start < 400)
                else 0.7
                if short or not lead
                else 0.5
            )
            candidates.append(Inferred(day.value, confidence, (Span(start=day.start, end=day.end),)))
    if candidates and not (is_contract and stamped):
        return max(candidates, key=lambda candidate: candidate.confidence)
    return Inferred(stamped[0].value, 0.5, basis="page_header") if stamped else None
