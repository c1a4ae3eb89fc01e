"""Benchmark tasks drawn from finished work, and what holding one out hides."""

from typing import Literal

from workbench.schema.rows import Derived, Value, Versioned
from workbench.schema.taxonomies import TaskType


class Criterion(Value):
    criterion: str
    description: str
    weight: float
    kind: Literal["binary", "scale_1_5"] = "binary"


class EvalRecord(Derived):
    table = "eval_records"
    id: str
    matter_id: str | None
    task_type: TaskType
    instruction: str
    input_refs: list[str]
    reference_output_ref: str
    rubric: list[Criterion]
    holdout: bool = False
    extracted_by: str
    confidence: float


class Holdout(Versioned):
    """A blob that gives away a held-out answer. Search, playbooks and MCP leave it out, and what is derived from it."""

    table = "holdouts"
    content_hash: str
    eval_record_id: str
    reason: str
