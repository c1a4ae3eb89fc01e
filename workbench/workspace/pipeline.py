"""`ws.pipeline`: running the stages, and seeing where they stand."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

import ibis
import ibis.expr.types as ir
import pandas as pd
from ibis import _

from workbench.errors import InvalidInput
from workbench.runner import stages
from workbench.runner.contract import Context, Progress
from workbench.runner.executor import LocalExecutor
from workbench.runner.queue import requeue
from workbench.runner.report import RunReport
from workbench.runner.run import Run, executor_for, turn
from workbench.schema.matters import ListedMatter
from workbench.schema.pipeline import Edit, ProcessingState, WorkUnit
from workbench.schema.sources import SourceObject
from workbench.store.database import among
from workbench.workspace.base import Namespace, operation

OnProgress = Callable[[Progress], None]


class Pipeline(Namespace):
    @contextmanager
    def context(
        self, progress: OnProgress | None = None, stop: threading.Event | None = None, lane: str = "pipeline"
    ) -> Iterator[Context]:
        """Waits for the lane's turn."""
        context = Context(self.store, executor_for(self.store.settings), stop=stop or threading.Event())
        context.progress = progress or context.progress
        with turn(context, lane):
            yield context

    def warm_up(self) -> None:
        """Have the local workers start, as work is about to come."""
        if isinstance(executor := executor_for(self.store.settings), LocalExecutor):
            executor.warm_up(stages.load)

    def catch_up(
        self,
        only: Collection[str] | None = None,
        *,
        where: object = None,
        patient: bool = False,
        progress: OnProgress | None = None,
        stop: threading.Event | None = None,
    ) -> RunReport:
        """Do the due work of some or all stages, with no role check: an operation calls it to apply an edit."""
        installed = stages.installed()
        if unknown := set(only or ()) - {stage.name for stage in installed}:
            raise InvalidInput(
                f"There is no stage {min(unknown)!r}. Choose from {', '.join(s.name for s in installed)}."
            )
        objects = None if where is None else self.ws.tables.files.filter(where).id.to_pyarrow()
        with self.context(progress, stop) as context:
            return Run(context, installed, patient=patient, objects=objects).all(only)

    def signal(self) -> object:
        """A value that changes whenever new work may be due."""
        retries = self.store[WorkUnit].filter(_.next_retry_at <= ibis.now()).next_retry_at.max()
        edited = sorted(
            path.stat().st_mtime_ns for kind in ("*.toml", "*.yaml") for path in self.store.folder.glob(kind)
        )
        return self.store.revision(SourceObject, Edit, ListedMatter, WorkUnit), retries.to_pyarrow(), edited

    def progress(self) -> list[Progress]:
        """For each stage that has work in hand, its units. Not logged: pages ask for it every few seconds."""
        self.access.require("admin")
        units = self.store[WorkUnit].group_by("step")
        waiting = _.status.isin(["pending", "running"]) & _.last_error.isnull()
        counts = units.aggregate(total=_.count(), left=_.count(where=waiting)).filter(_.left > 0)
        stage_of = {step.name: stage.name for stage in stages.installed() for step in stage.steps}
        rows = [row for row in self.store.query(counts).to_pylist() if row["step"] in stage_of]
        return [Progress(stage_of[row["step"]], row["total"] - row["left"], row["total"]) for row in rows]

    @operation("pipeline.counts")
    def counts(self) -> dict[str, int]:
        """How many files, documents, matters and decision records the caller may see."""
        tables = {
            "files": self.access.objects,
            "documents": self.access.placed.select("document_id").distinct(),
            "matters": self.access.matter_ids,
            "decisions": self.ws.tables.decisions,
        }
        return {name: int(table.count().execute()) for name, table in tables.items()}

    @operation("pipeline.status")
    def status(self) -> pd.DataFrame:
        """How many of the caller's files stand in each status of each stage."""
        names = ibis.memtable({"stage": [stage.name for stage in stages.installed()]})
        due = self.access.objects.select(source_object_id=_.id).cross_join(names)
        states = due.left_join(self.store[ProcessingState], ["source_object_id", "stage"])
        return states.group_by("stage", status=_.status.fill_null("pending")).aggregate(files=_.count()).to_pandas()

    @operation("pipeline.problems")
    def problems(self) -> ir.Table:
        """The files that failed, are quarantined, were skipped or wait for a program, each with its cause."""
        states = self.ws.tables.processing_states.filter(_.last_error.notnull())
        return states.select(
            "path", "stage", "status", "attempts", "next_retry_at", "source_object_id", cause=_.last_error.message
        ).order_by("status", "path")

    @operation("pipeline.retry", "admin")
    def retry(self, source_object_ids: Sequence[str] | None = None) -> int:
        """Make the failed, quarantined and skipped work on these files, or on all, due again. Returns how much."""
        count = 0
        for step in (step for stage in stages.installed() for step in stage.steps):
            stuck = self.store[WorkUnit].filter(_.step == step.name, _.last_error.notnull())
            if source_object_ids is not None:
                chosen = step.inputs(self.store).filter(among(_.source_object_id, source_object_ids))
                stuck = stuck.semi_join(chosen, "unit")
            if units := stuck.unit.to_list():
                requeue(self.store, step.name, units)
                count += len(units)
        return count
