"""Benchmark tasks drawn from finished work, what holding one out hides, and benchmarks with their runs."""

from datetime import datetime
from typing import Literal

from workbench.schema.rows import Derived, Row, Value, Versioned
from workbench.schema.taxonomies import TaskType

Mode = Literal["draft", "revise"]
Family = Literal["party", "figure", "position", "point", "clause", "authority", "formality", "other"]
Basis = Literal["instruction", "inputs", "legal_knowledge"]
Split = Literal["dev", "test"]
Hiding = Literal["reference", "twin", "signed", "draft", "copy", "quote", "chosen", "waiting"]
Sparing = Literal["template", "other_matter", "source"]


class Check(Value):
    """What one passage of an answer must hold. Words are compared by their stems, and figures by their values."""

    required: list[str] = []
    words: list[str] = []
    needed: int = 0  # how many of the `words`
    headings: list[str] = []  # a passage under one of these will do as well
    forbidden: list[str] = []  # no passage may hold all of these


class Criterion(Value):
    criterion: str
    description: str
    weight: float
    kind: Literal["binary", "scale_1_5"] = "binary"
    family: Family = "other"
    basis: Basis = "legal_knowledge"  # where the writer of an answer can get it from
    essential: bool = False  # an answer that misses it keeps half its points
    start: int | None = None  # in the reference's text
    end: int | None = None
    quote: str | None = None
    check: Check | None = None  # None: only a judge model or a person can score it


class TaskInput(Value):
    version_id: str
    content_hash: str
    title: str
    dated: datetime
    to_revise: bool = False


class EvalRecord(Derived):
    table = "eval_records"
    id: str
    matter_id: str | None
    document_id: str
    title: str
    task_type: TaskType
    mode: Mode = "draft"
    doc_type: str
    practice_area: str = "other"
    language: str = "en"
    instruction: str
    cutoff: datetime | None = None  # None where the work bears no date; it then has no inputs
    started: datetime | None = None  # the time of the document's first version
    input_refs: list[str]
    inputs: list[TaskInput] = []
    reference_output_ref: str
    reference_blob: str
    rubric: list[Criterion]
    holdout: bool = False
    signs: list[str] = []  # why it is taken for the firm's own work
    digest: str = ""  # of what a review fixes
    extracted_by: str
    confidence: float


class Shingles(Versioned):
    """Hashes of a blob's runs of words, by which a held-out answer is found in it."""

    table = "shingles"
    content_hash: str
    hashes: list[int]


class Hold(Row):
    """A held-out answer. It outlives its record and its file, until someone releases it."""

    table = "holds"
    id: str  # of the EvalRecord
    content_hash: str  # of the reference
    source_blobs: list[str]
    document_id: str
    title: str
    doc_type: str
    started: datetime | None
    parties: list[str]
    hashes: list[int]  # of the run of words that starts at each word
    prose: list[bool]  # for each word: small, and outside the lines that name the parties
    chosen: list[str] = []  # blobs that the evaluator hid herself
    screened: int = -1  # the revision of the files that its `Holdout` rows stand for


class Holdout(Versioned):
    """A blob that gives away a held-out answer. Search, playbooks and MCP leave it out, and what is derived from it."""

    table = "holdouts"
    content_hash: str
    eval_record_id: str
    reason: str


class Paper(Value):
    title: str
    text: str


class BenchmarkTask(Derived):
    """A frozen copy of an EvalRecord with its texts. Nothing that happens to the record or the files changes it."""

    table = "benchmark_tasks"
    benchmark: str
    id: str  # of the EvalRecord
    title: str
    cluster: str  # its matter when it was frozen
    split: Split = "test"
    task_type: TaskType
    practice_area: str
    language: str
    cutoff: datetime | None
    instruction: str
    inputs: list[Paper]
    reference: str
    reference_blob: str
    rubric: list[Criterion]


class Benchmark(Row):
    table = "benchmarks"
    key = ("name",)
    name: str
    digest: str
    size: int
    created_by: str
    created_at: datetime


class Run(Row):
    table = "benchmark_runs"
    key = ("name",)
    name: str
    benchmark: str
    split: Split | None
    model: str | None  # None for answers made elsewhere
    judge: str | None
    created_by: str
    created_at: datetime


class Grade(Value):
    """One criterion of one answer, from 0 to 1. A person's word outranks the judge's, and the judge's the check's."""

    check: float | None = None
    judge: float | None = None
    person: float | None = None
    quote: str | None = None  # the passage of the answer that earned it

    @property
    def value(self) -> float | None:
        return next((one for one in (self.person, self.judge, self.check) if one is not None), None)


class Answer(Row):
    table = "benchmark_answers"
    key = ("run", "task_id")
    run: str
    task_id: str
    text: str = ""
    error: str | None = None  # why there is no answer; it scores nothing
    grades: list[Grade] = []
    tokens: int = 0
    cost: float | None = None  # US dollars; None where the price is unknown
    judge_cost: float | None = None
    source_blobs: list[str]
