"""Extraction jobs, as one step on the runner's queue."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.errors import WorkbenchError
from workbench.extraction import Extraction
from workbench.extraction.definitions import firm_classes
from workbench.inference.model import ModelSettings
from workbench.registers import snapshots
from workbench.registers.promotion import promote
from workbench.registers.reading import Paper, Reading, read_paper
from workbench.registers.records import having, one
from workbench.registers.settings import ExtractionSettings
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.runner.queue import requeue
from workbench.runner.run import Run
from workbench.schema.pipeline import WorkUnit
from workbench.schema.registers import ExtractionJob, ExtractionResult, ExtractionSnapshot, FileRecord
from workbench.schema.rows import now
from workbench.store.database import Store

STEP = "extract_upload"
Gate = Callable[[Mapping[str, Extraction]], Mapping[str, Extraction]]  # decides, by file id, what is promoted


def units(store: Store) -> ir.Table:
    return store[WorkUnit].filter(_.step == STEP)


def states(store: Store) -> ir.Table:
    """The jobs, each with `state`, `attempts` and the `cause` of its last failure."""
    queued = units(store).select("status", "attempts", "last_error", id=_.unit)
    jobs = store[ExtractionJob].left_join(queued, "id")
    given_up = jobs.status.isin(["quarantined", "skipped"])
    in_queue = ibis.cases(
        (jobs.status == "running", "PROCESSING"),
        (given_up & (jobs.last_error.kind == "TimedOut"), "TIMED_OUT"),
        (given_up, "FAILED"),
        else_="PENDING",
    )
    return jobs.select(
        *("id", "doc_class", "score", "usable", "open_fields", "conflicts"),
        state=ibis.coalesce(jobs.outcome, in_queue),
        attempts=_.attempts.fill_null(0),
        cause=_.last_error.message,
    )


def enqueue_again(store: Store, file_id: str, **changes: object) -> None:
    with store.transaction():
        job = one(store, ExtractionJob, file_id)
        fresh = {"run": job.run + 1, "outcome": None, "resolved_by": None}
        store.upsert(ExtractionJob, [job.model_copy(update=fresh | changes)])
        requeue(store, STEP, [file_id])


def run(context: Context, gate: Gate, *, patient: bool) -> None:
    step = Step(
        name=STEP,
        version="1",
        inputs=unfinished,
        load=_load,
        work=read_paper,
        stored=partial(_store, gate),
        batch=4,
        uses_model=True,
        seconds=lambda paper: paper.seconds,
        attempts=lambda settings: settings[ExtractionSettings].max_attempts,
        concurrency=lambda settings: settings[ExtractionSettings].max_concurrent,
    )
    stage = Stage("uploads", (step,))
    Run(context, [stage], patient=patient).step(stage, step)


def unfinished(store: Store) -> ir.Table:
    """A finished job leaves the queue, unless its local result only serves until the model is back."""
    interrupted = units(store).filter(_.status == "failed").unit
    jobs = store[ExtractionJob].filter(_.outcome.isnull() | _.id.isin(interrupted))
    return inputs(jobs, _.id, "run", source_object_id=None)


def _load(context: Context, ids: Sequence[str]) -> dict[str, Paper]:
    store, seconds = context.store, context.settings[ExtractionSettings].job_timeout_ms / 1000
    jobs, classes = {job.id: job for job in having(store, ExtractionJob, "id", *ids)}, firm_classes(store)
    papers = {}
    for file in having(store, FileRecord, "id", *ids):
        blob, text = store.files.blob(file.content_hash), snapshots.snapshot(store, file.content_hash)
        papers[file.id] = Paper(file, jobs[file.id], blob if Path(blob.path).exists() else None, text, classes, seconds)
    return papers


def _store(gate: Gate, context: Context, results: Mapping[str, list[object]]) -> None:
    store = context.store
    readings = {id: found for id, all in results.items() for found in all if isinstance(found, Reading)}
    if not readings:
        return
    decided = _gated(gate, {id: reading.extraction for id, reading in readings.items()})
    for file in sorted(having(store, FileRecord, "id", *readings), key=lambda file: file.uploaded_at):
        reading = readings[file.id]
        store.upsert(ExtractionSnapshot, [ExtractionSnapshot(content_hash=file.content_hash, created_at=now())])
        if reading.snapshot:
            store.files.put_artifact(file.content_hash, snapshots.PRODUCER, snapshots.VERSION, reading.snapshot)
        result = ExtractionResult(
            file_id=file.id,
            run=reading.run,
            content_hash=file.content_hash,
            result=decided[file.id].model_dump_json(),
            extracted_by=context.settings[ModelSettings].name or "rules",
            format=reading.format,
            turns=reading.turns,
            created_at=now(),
        )
        with store.transaction():
            job = one(store, ExtractionJob, file.id)
            if job.run == reading.run:  # or someone has asked for another run meanwhile
                store.upsert(ExtractionResult, [result])
                store.upsert(ExtractionJob, [job.model_copy(update={"outcome": "DONE"})])
                promote(store, file)


def _gated(gate: Gate, extractions: Mapping[str, Extraction]) -> Mapping[str, Extraction]:
    try:
        return gate(extractions)
    except WorkbenchError as error:
        for extraction in extractions.values():
            extraction.usable = False
            for field in extraction.fields.values():
                field.promoted, field.doubt = False, f"The quality gate could not run. {error}"
        return extractions
