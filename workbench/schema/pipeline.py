"""The pipeline layer: state, provenance and people's edits."""

from datetime import datetime

from workbench.schema.rows import Derived, Evidence, Row, Value
from workbench.schema.taxonomies import ProcessingStatus


class Failure(Value):
    kind: str
    message: str
    trace: str = ""


class State(Row):
    status: ProcessingStatus
    attempts: int = 0
    next_retry_at: datetime | None = None
    last_error: Failure | None = None
    producer_version: str | None = None


class WorkUnit(State):
    """The queue: how far one step has got with one object, blob, matter or job."""

    table = "work_units"
    key = ("step", "unit")
    step: str
    unit: str
    fingerprint: str


class ProcessingState(State):
    """The state of a stage's units, reported on each of their source objects."""

    table = "processing_states"
    key = ("source_object_id", "stage")
    source_object_id: str
    stage: str


class Provenance(Derived):
    """Why one inferred field of one entity has its value."""

    table = "provenance"
    entity_id: str
    field: str
    extracted_by: str  # "rules/<version>", or "<model>/<prompt version>"
    confidence: float
    evidence: list[Evidence] = []


class ModelCall(Row):
    """A language model's reply. It is the cache, the cost record and the target of `Extraction.raw_output_ref`."""

    table = "model_calls"
    id: str  # hash of the request
    model: str
    prompt: str
    reply: str
    input_tokens: int
    output_tokens: int
    cost: float | None  # US dollars; None where the model's price is unknown
    source_blobs: list[str]
    created_at: datetime


class Extraction(Row):
    """The audit record of a model call whose reply went into knowledge."""

    table = "extractions"
    id: str
    target_entity: str
    target_fields: list[str]
    model: str
    prompt_version: str
    input_artifact_refs: list[str]
    raw_output_ref: str
    confidence: float | None = None
    created_at: datetime


class Edit(Row):
    """A person's correction, lock, approval, merge or holdout. The table is append-only, and inference reads it.

    An edit is anchored to a source object, or to a content hash and perhaps a span, never to an inferred id alone.
    """

    table = "edits"
    id: str
    sequence: int
    kind: str  # "matter.assign", "decision.approve", ...
    source_object_id: str | None = None
    content_hash: str | None = None
    start: int | None = None
    end: int | None = None
    target: str | None = None  # a field, or whatever else tells two edits at one anchor apart
    value: str = "null"  # JSON
    author: str
    reason: str | None = None
    created_at: datetime
