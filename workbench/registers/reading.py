"""The part of an extraction job that runs in a worker process."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.extraction import Extraction, extract_artifact
from workbench.extraction.definitions import Classes
from workbench.inference.model import Model
from workbench.readers import read_bytes
from workbench.schema.registers import ExtractionJob, FileRecord
from workbench.store.files import StoredArtifact, StoredFile, pack


@dataclass
class Paper:
    file: FileRecord
    job: ExtractionJob
    original: StoredFile | None  # a source may keep no originals
    snapshot: StoredArtifact | None
    classes: Classes
    seconds: float


@dataclass
class Reading:
    run: int
    extraction: Extraction
    format: str
    turns: list[float]
    snapshot: bytes | None  # None where it was read from one


def read_paper(paper: Paper, model: Model) -> Iterator[Reading]:
    data = paper.original.read() if paper.original else None
    artifact = paper.snapshot.open() if paper.snapshot else read_bytes(data or b"", paper.file.name)
    extraction = extract_artifact(
        artifact,
        paper.job.wanted_class,
        classes=paper.classes,
        model=model or None,
        data=data,
        sources=[paper.file.content_hash],
    )
    if artifact.attachments:
        extraction.warnings = [*extraction.warnings, "The files inside it were not read. Upload each by itself."]
    turns = [page.turn for page in artifact.pages]
    yield Reading(paper.job.run, extraction, artifact.format, turns, None if paper.snapshot else pack(artifact))
