"""The history of the quality gates, and audit samples. An audit's reviews are `Edit`s of the kind `audit.review`."""

from datetime import datetime
from typing import Literal

from workbench.schema.rows import Row, Versioned

Outcome = Literal["passed", "warned", "failed", "empty"]
Verdict = Literal["correct", "wrong", "missed", "invented"]


class QualityResult(Row):
    """One expectation in one run. It holds counts and the suite's own words, never a cell."""

    table = "quality_results"
    key = ("run_id", "suite", "position")
    run_id: str
    trigger: Literal["check", "promotion"]
    viewer: str | None = None  # whose grants the rows were read with; None for the owner and the worker
    created_at: datetime
    suite: str
    position: int
    description: str
    limits: str  # its thresholds at the time
    outcome: Outcome
    rows: int
    unexpected: int | None = None  # None where it judges the table as a whole


class AuditSample(Row):
    table = "audit_samples"
    id: str
    name: str
    seed: int
    population: int
    doc_class: str | None = None
    author: str
    created_at: datetime


class AuditItem(Row):
    """A sampled document. It is shown, and named, by the places at which the caller may read its content."""

    table = "audit_items"
    key = ("sample_id", "content_hash")
    sample_id: str
    content_hash: str
    position: int  # from 1, in the order of the draw


class AuditPrediction(Row):
    """What one run extracted from a sampled document. It never changes."""

    table = "audit_predictions"
    key = ("sample_id", "run", "content_hash")
    sample_id: str
    run: str
    content_hash: str
    result: str  # the `workbench.extraction.Extraction` as JSON
    created_at: datetime


class AuditJudgement(Versioned):
    """One run's value against the review. There is none for a field that both leave empty."""

    table = "audit_judgements"
    sample_id: str
    run: str
    content_hash: str
    doc_class: str  # as reviewed
    field: str | None  # None for the class itself
    verdict: Verdict
    promoted: bool = False
    confidence: float | None = None
