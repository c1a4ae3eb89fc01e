"""ProcessingState: the queue's units, reported on each of their source objects."""

from collections.abc import Mapping
from functools import cache

import ibis
import ibis.expr.types as ir
import pyarrow as pa
from ibis import _

from workbench.runner.contract import Stage
from workbench.runner.queue import WORK_UNITS
from workbench.schema.pipeline import ProcessingState
from workbench.store import columns
from workbench.store.database import Store

WORST_FIRST = ("quarantined", "skipped", "failed", "running", "pending", "done")
MEMBERS = ibis.table({"source_object_id": "string", "unit": "string", "step": "string"}, name="members")
STAGES = ibis.table({"stage": "string", "upstream": "boolean"}, name="these_stages")
OBJECTS = ibis.table({"id": "string"}, name="objects")
STATES = ibis.table(columns.stored(ProcessingState), name=ProcessingState.table)


def severity(status: ir.StringValue) -> ir.IntegerValue:
    """The position in `WORST_FIRST`."""
    return status.cases(*((name, rank) for rank, name in enumerate(WORST_FIRST)))


@cache
def _changed() -> ir.Table:
    units = MEMBERS.left_join(WORK_UNITS, ["step", "unit"]).mutate(status=_.status.fill_null("pending"))
    first = ibis.row_number().over(group_by="source_object_id", order_by=[severity(units.status), units.step.desc()])
    worst = units.filter(first == 0)
    # An object that no step takes up either waits for an earlier stage, or needs nothing from this one.
    blocked = STATES.filter(_.status != "done").semi_join(STAGES.filter(_.upstream), "stage")
    idle = ibis.cases(
        (_.id.isin(blocked.filter(_.status == "skipped").source_object_id), "skipped"),
        (_.id.isin(blocked.source_object_id), "pending"),
        else_="done",
    )
    objects = OBJECTS.mutate(idle=idle).cross_join(STAGES.filter(~_.upstream).select("stage"))
    states = objects.left_join(worst, objects.id == worst.source_object_id).select(
        *("stage", "next_retry_at", "last_error", "producer_version"),
        source_object_id=_.id,
        status=ibis.coalesce(_.status, _.idle),
        attempts=_.attempts.fill_null(0),
    )
    return states.difference(STATES.select(*states.columns))


def report(store: Store, stage: Stage, known: Mapping[str, pa.Table]) -> None:
    """Store the stage's state on each live object. `known` are those of its steps' inputs that are at hand."""
    inputs = {s.name: known[s.name] if s.name in known else store.query(s.inputs(store)) for s in stage.steps}
    members = pa.concat_tables(
        table.select(["source_object_id", "unit"]).append_column("step", pa.repeat(step, len(table)))
        for step, table in inputs.items()
    )
    stages = pa.table({"stage": [stage.name, *stage.after], "upstream": [False] + [True] * len(stage.after)})
    with store.transaction():
        store.upsert(ProcessingState, store.query(_changed(), members=members, these_stages=stages))
