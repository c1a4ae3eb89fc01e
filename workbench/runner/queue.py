"""The queue: which units of a step are due, and what an outcome makes of a unit's state."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from functools import cache
from typing import Any

import ibis
import ibis.expr.types as ir
import pyarrow as pa
import pyarrow.compute as pc
from ibis import _

from workbench.runner.attempt import Outcome
from workbench.runner.contract import Step
from workbench.runner.settings import PipelineSettings
from workbench.schema.pipeline import WorkUnit
from workbench.schema.rows import now
from workbench.store import columns
from workbench.store.database import Store, among

INPUTS = ibis.table({"source_object_id": "string", "unit": "string", "fingerprint": "string"}, name="step_inputs")
WORK_UNITS = ibis.table(columns.stored(WorkUnit), name=WorkUnit.table)
STEP = ibis.table({"step": "string", "lineage": "string"}, name="this_step")


@ibis.udf.scalar.builtin  # type: ignore[untyped-decorator]
def md5_number_lower(text: str) -> ibis.expr.datatypes.uint64:
    """Unlike DuckDB's `hash`, it is the same in every release."""


@cache
def _changes() -> ir.Table:
    """The units that are not finished with their present inputs. Those that are gone have no fingerprint."""
    distinct = INPUTS.select("unit", "fingerprint").distinct()
    folded = distinct.group_by("unit").aggregate(digest=md5_number_lower(distinct.fingerprint).bit_xor())
    wanted = folded.cross_join(STEP).select("unit", fingerprint=_.lineage + ":" + _.digest.cast("string"))
    known = WORK_UNITS.semi_join(STEP, "step").rename(known_unit="unit", known="fingerprint")
    both = wanted.outer_join(known, wanted.unit == known.known_unit)
    same = both.fingerprint.identical_to(both.known)
    return both.filter(~same | _.status.isin(["pending", "running", "failed"])).select(
        "fingerprint",
        unit=ibis.coalesce(_.unit, _.known_unit),
        attempts=same.ifelse(both.attempts, 0),
        next_retry_at=same.ifelse(both.next_retry_at, None),
        stale=~same,
    )


class Queue:
    """The plan for one step. `lineage` stands for its version and those of all the steps that it depends on."""

    def __init__(self, store: Store, step: Step[Any], version: str, lineage: str) -> None:
        self.store, self.step, self.version = store, step, version
        self.settings = store.settings[PipelineSettings]
        self.max_attempts = step.attempts(store.settings) if step.attempts else self.settings.max_attempts
        self.inputs = store.query(step.inputs(store).select(*INPUTS.columns))
        this_step = pa.table({"step": [step.name], "lineage": [lineage]})
        changes = store.query(_changes(), step_inputs=self.inputs, this_step=this_step).sort_by("unit").to_pylist()
        self.gone = [row["unit"] for row in changes if row["fingerprint"] is None]
        self._open = {row["unit"]: row for row in changes if row["fingerprint"] is not None}
        self.retries: list[WorkUnit] = []

    def due(self, *, patient: bool, objects: pa.Array | None = None) -> list[str]:
        """The units to run, marked as pending. `patient` leaves out those whose backoff has not run out."""
        moment = now()
        due = [u for u, row in self._open.items() if not patient or (row["next_retry_at"] or moment) <= moment]
        self._mark([unit for unit, row in self._open.items() if row["stale"]], "pending")
        if objects is None:
            return due
        chosen = set(self.inputs.filter(pc.field("source_object_id").isin(objects))["unit"].to_pylist())
        return [unit for unit in due if unit in chosen]

    def claim(self, units: Sequence[str]) -> None:
        """A unit that is still `running` when the next run starts was interrupted, and is simply due again."""
        self._mark(units, "running")

    def settle(self, outcomes: Iterable[Outcome]) -> list[WorkUnit]:
        """The units' new states, for the caller to store together with their rows."""
        return [self._state(outcome) for outcome in outcomes]

    def _state(self, outcome: Outcome) -> WorkUnit:
        row = self._open[outcome.unit]
        row["attempts"] += outcome.status != "pending"
        state = WorkUnit(
            step=self.step.name,
            unit=outcome.unit,
            fingerprint=row["fingerprint"],
            status=outcome.status,
            attempts=row["attempts"],
            last_error=outcome.failure,
            producer_version=self.version,
        )
        if outcome.status == "failed" and state.attempts >= self.max_attempts and not outcome.outage:
            state.status = "quarantined"
        elif outcome.status in ("failed", "pending"):
            doubled = self.settings.backoff_seconds * 2 ** min(state.attempts - 1, 40)
            wait = min(self.settings.max_backoff_seconds, doubled if outcome.status == "failed" else 60)
            state.next_retry_at = now() + timedelta(seconds=wait)
            if outcome.status == "failed" and state.attempts < self.max_attempts:
                self.retries.append(state)
        return state

    def _mark(self, units: Sequence[str], status: str) -> None:
        if units:
            fixed = {"step": self.step.name, "status": status}
            rows = [self._open[unit] | fixed for unit in units]
            self.store.upsert(WorkUnit, pa.Table.from_pylist(rows, columns.stored(WorkUnit).to_pyarrow()))


def requeue(store: Store, step: str, units: Iterable[str] | None = None) -> None:
    """Make some or all of a step's units due again, with no attempts counted."""
    known = store[WorkUnit].filter(_.step == step)
    chosen = known if units is None else known.filter(among(known.unit, units))
    with store.transaction():
        reset = chosen.select("step", "unit", fingerprint=ibis.literal(""), status=ibis.literal("pending"), attempts=0)
        store.upsert(WorkUnit, reset.to_pyarrow())
