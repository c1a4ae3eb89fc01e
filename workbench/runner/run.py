"""Runs stages: plans each step, dispatches its due units, and commits what comes back."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any

import ibis
import pyarrow as pa
from filelock import FileLock, Timeout

from workbench.errors import Purged
from workbench.inference.gateway import Gateway
from workbench.inference.model import ModelSettings
from workbench.runner import states
from workbench.runner.alongside import Alongside
from workbench.runner.attempt import Outcome
from workbench.runner.contract import Context, NewArtifact, NewBlob, Progress, Stage, Step
from workbench.runner.dask import DaskExecutor
from workbench.runner.dispatch import Dispatch
from workbench.runner.executor import Executor, LocalExecutor
from workbench.runner.queue import Queue
from workbench.runner.report import RunReport
from workbench.runner.settings import PipelineSettings
from workbench.runner.stages import lineages, version
from workbench.schema.pipeline import WorkUnit
from workbench.schema.rows import Row, now
from workbench.schema.sources import Blob
from workbench.settings import Settings
from workbench.store.files import content_hash

COMMIT_SECONDS = 2
LONGEST_UNCOMMITTED_SECONDS = 30
COMMIT_RESULTS = 20_000
SHORT_WAIT_SECONDS = 5  # a retry that is due this soon is waited for


class Stopped(Exception):
    """`Context.stop` was set. The next run resumes."""


def executor_for(settings: Settings) -> Executor:
    pipeline = settings[PipelineSettings]
    if pipeline.dask_scheduler:
        return DaskExecutor(pipeline.dask_scheduler, pipeline.worker_memory_mb)
    return LocalExecutor(pipeline.workers, pipeline.worker_memory_mb)


@contextmanager
def turn(context: Context, lane: str = "pipeline") -> Iterator[None]:
    """One run at a time in a lane, across processes. Reading and editing go on meanwhile."""
    lock = FileLock(context.store.folder / f"{lane}.lock")
    while not lock.is_locked:
        try:
            lock.acquire(1)
        except Timeout:
            if context.stop.is_set():
                raise Stopped from None
            context.progress(Progress("waiting", 0, 0, "Waiting for another run in this workspace"))
    try:
        yield
    finally:
        lock.release()


class Run:
    """Hold the lane's `turn` while using it.

    `stages` are all the stages, in order. A `patient` run, as the background worker's, honours backoff; one that a
    person starts tries failed units at once. `objects` narrows the run to the units of those source objects.
    """

    def __init__(
        self, context: Context, stages: Sequence[Stage], *, patient: bool = False, objects: pa.Array | None = None
    ):
        self.context, self.store, self.stages = context, context.store, stages
        self.patient, self.objects = patient, objects
        self.gateway = Gateway(context.settings[ModelSettings], context.store)
        self.report = RunReport()

    def all(self, only: Collection[str] | None = None) -> RunReport:
        chosen = [stage for stage in self.stages if only is None or stage.name in only]
        with Alongside(self.context) as alongside:
            ahead = copy(self)
            ahead.context = alongside.context
            for stage in chosen:
                self._stage(stage, [step for step in stage.steps if not step.late])
                for step in stage.steps:
                    if step.head_start and alongside.slots > 1:
                        alongside.start(partial(ahead.step, stage, step))
            waiting_since = time.monotonic()
        for stage in chosen:
            if late := [step for step in stage.steps if step.late]:
                if any(step.head_start for step in late):
                    self.report.seconds[stage.name] += time.monotonic() - waiting_since
                self._stage(stage, late)
        return self.report

    def step(self, stage: Stage, step: Step[Any]) -> pa.Table:
        """Run one step without reporting ProcessingState, as for jobs. Returns its inputs."""
        if step.prepare:
            step.prepare(self.context)
        settings = self.context.settings  # versions are read now, since `prepare` may have fetched a model
        queue = Queue(self.store, step, version(step, settings), lineages(self.stages, settings)[step.name])
        counts = self.report.units.setdefault(stage.name, Counter())
        self.report.seconds.setdefault(stage.name, 0)
        if queue.gone:
            self._retire(step, queue.gone)
            self.store.delete(WorkUnit, ibis.memtable({"step": [step.name] * len(queue.gone), "unit": queue.gone}))
        units = queue.due(patient=self.patient, objects=self.objects)
        final: dict[str, str] = {}
        while units:
            final |= self._work(stage, queue, units)
            waits = {s.unit: (s.next_retry_at - now()).total_seconds() for s in queue.retries if s.next_retry_at}
            queue.retries = []
            units = [unit for unit, seconds in waits.items() if seconds < SHORT_WAIT_SECONDS]
            self.context.stop.wait(max([0, *(waits[unit] for unit in units)]))
        counts.update(final.values())
        if step.finish:
            step.finish(self.context)
        self.report.model_calls = self.gateway.calls
        return queue.inputs

    def _stage(self, stage: Stage, steps: Sequence[Step[Any]]) -> None:
        started = time.monotonic()
        counts = self.report.units.setdefault(stage.name, Counter())
        while True:
            before = counts["done"]
            inputs = {step.name: self.step(stage, step) for step in steps}
            if not stage.repeat or counts["done"] == before:
                break
        if stage.repeat and counts["done"]:  # it may have found objects that the earlier stages have not seen
            for earlier in self.stages[: self.stages.index(stage)]:
                states.report(self.store, earlier, {})
        states.report(self.store, stage, inputs)
        self.report.seconds[stage.name] += time.monotonic() - started

    def _work(self, stage: Stage, queue: Queue, units: Sequence[str]) -> dict[str, str]:
        final: dict[str, str] = {}
        held: list[Outcome] = []
        size, started = 0, time.monotonic()
        committed = started
        for outcomes in Dispatch(self.context, queue.step, self.gateway).outcomes(units, queue.claim):
            for outcome in outcomes:
                self._put_files(outcome)
                size += len(outcome.results or ())
            held += outcomes
            self.context.progress(Progress(stage.name, len(final) + len(held), len(units)))
            # Each commit scans its tables, so a long step commits less often. A stop loses a tenth of it at most.
            interval = min(max(COMMIT_SECONDS, (committed - started) / 10), LONGEST_UNCOMMITTED_SECONDS)
            if size > COMMIT_RESULTS or time.monotonic() - committed > interval:
                final |= self._commit(queue, held)
                held, size, committed = [], 0, time.monotonic()
        final |= self._commit(queue, held)
        if self.context.stop.is_set():
            raise Stopped
        return final

    def _put_files(self, outcome: Outcome) -> None:
        """Files go to disk at once, so that memory holds only rows."""
        purged = set()
        for position, result in enumerate(results := outcome.results or []):
            if isinstance(result, NewBlob):
                try:
                    results[position] = Blob(content_hash=self.store.files.put_blob(result.data), size=len(result.data))
                except Purged:
                    results[position] = None
                    purged.add(content_hash(result.data))
            elif isinstance(result, NewArtifact):
                self.store.files.put_artifact(*result)
                results[position] = None
        if purged:
            results[:] = [result for result in results if getattr(result, "content_hash", None) not in purged]

    def _commit(self, queue: Queue, outcomes: list[Outcome]) -> dict[str, str]:
        if not outcomes:
            return {}
        step, settled = queue.step, queue.settle(outcomes)
        results = {outcome.unit: outcome.results for outcome in outcomes if outcome.results is not None}
        rows: dict[type, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for unit, found in results.items():
            for row in found:
                rows[type(row)][unit].append(row)
        if undeclared := [e.__name__ for e in rows if issubclass(e, Row) and e not in (*step.writes, Blob)]:
            raise TypeError(f"The step {step.name} yields {undeclared}, which are not among its `writes`")
        self._retire(step, [state.unit for state in settled if state.status in ("skipped", "quarantined")])
        with self.store.transaction():
            self.store.upsert(Blob, [blob for blobs in rows[Blob].values() for blob in blobs])
            for entity in step.writes:
                self.store.replace(entity, {step.scope(unit): rows[entity][unit] for unit in results})
            if not step.stored:
                self.store.upsert(WorkUnit, settled)
        if step.stored:
            step.stored(self.context, results)
            self.store.upsert(WorkUnit, settled)
        return {state.unit: state.status for state in settled}

    def _retire(self, step: Step[Any], units: Sequence[str]) -> None:
        if not units:
            return
        with self.store.transaction():
            for entity in step.writes:
                self.store.replace(entity, {step.scope(unit): () for unit in units})
        if step.retire:
            step.retire(self.context, units)
