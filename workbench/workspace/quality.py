"""`ws.quality`: the Great Expectations gates and their history. The audit is `ws.quality.audit`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import isfinite
from pathlib import Path

import ibis
import ibis.expr.types as ir
import pandas as pd
from ibis import _
from pydantic import BaseModel

from workbench.errors import InvalidInput
from workbench.extraction.result import Extraction
from workbench.quality import promotion, suites, validation
from workbench.quality.frames import Frames
from workbench.quality.suites import Suite
from workbench.schema.quality import QualityResult
from workbench.workspace.audit import Audit
from workbench.workspace.base import Namespace, operation

EXAMPLES = 10
WORST_FIRST = ("failed", "warned", "passed", "empty")


class CheckedExpectation(QualityResult):
    failing: list[str]  # the names of the first rows that missed it. They are never stored


class CheckReport(BaseModel):
    passed: bool  # nothing failed, and something was there to check
    results: list[CheckedExpectation]

    def to_pandas(self) -> pd.DataFrame:
        shown = {"suite", "description", "limits", "outcome", "rows", "unexpected"}
        return pd.DataFrame([one.model_dump(include=shown) for one in self.results]).convert_dtypes()


class Quality(Namespace):
    @cached_property
    def audit(self) -> Audit:
        return Audit(self.ws)

    def gate(self, extractions: Mapping[str, Extraction]) -> Mapping[str, Extraction]:
        """Decide which values are promoted. Every upload passes through this, whoever sent it."""
        return promotion.gate(self.store, extractions)

    @operation("quality.suites", "analyst")
    def suites(self) -> dict[str, Suite]:
        return suites.load_suites(self.store.folder)

    @operation("quality.check", "analyst")
    def check(self, names: Sequence[str] | str = ()) -> CheckReport:
        """Run the named suites, or all, on the rows that the caller may read, and add the counts to the history."""
        known, frames = self.suites(), Frames(self.access, self.ws.tables.files)
        results, failing = [], []
        for name in dict.fromkeys([names] if isinstance(names, str) else names or known):
            suite = suites.named(known, name)
            frame = frames[_sound(suite).table]
            for result in validation.validate(suite, frame):
                results.append(result)
                failing.append(list(frame["name"].iloc[result.failing]) if "name" in frame else [])
        rows = validation.records(results, "check", self.access.user)
        self.store.append(QualityResult, rows)
        outcomes = {row.outcome for row in rows}
        return CheckReport(
            passed="failed" not in outcomes and outcomes != {"empty"},
            results=[
                CheckedExpectation(**row.model_dump(), failing=[*dict.fromkeys(names)][:EXAMPLES])
                for row, names in zip(rows, failing, strict=True)
            ],
        )

    @operation("quality.results", "analyst")
    def results(self) -> ir.Table:
        """Every expectation's counts in every run. They depend on grants, so all but an admin see only their own."""
        rows = self.store[QualityResult]
        return rows if "admin" in self.access.roles else rows.filter(_.viewer == self.access.user)

    @operation("quality.history", "analyst")
    def history(self) -> ir.Table:
        """The worst outcome of each suite in each run, newest first."""
        rank = _.outcome.cases(*((outcome, n) for n, outcome in enumerate(WORST_FIRST)))
        runs = self.results().group_by("run_id", "created_at", "trigger", "suite")
        worst = runs.aggregate(outcome=_.outcome.argmin(rank), rows=_.rows.max())
        return worst.order_by(ibis.desc("created_at"), "suite")

    @operation("quality.edit", "admin", target="suite")
    def edit(self, name: str, thresholds: Mapping[int, Mapping[str, float]] | None = None) -> Path:
        """Copy a suite into the workspace, where it wins, with new `thresholds` by the position of an expectation.

        >>> ws.quality.edit("promotion_values", {0: {"min_value": 0.95}})  # doctest: +SKIP
        """
        suite = suites.named(self.suites(), name)
        for position, changes in (thresholds or {}).items():
            if position not in range(len(suite.expectations)):
                raise InvalidInput(f"{suite.name} has expectations 0 to {len(suite.expectations) - 1}.")
            if changes.keys() - suites.LIMITS.keys() or not all(map(isfinite, changes.values())):
                raise InvalidInput(f"A threshold is a number for one of {', '.join(suites.LIMITS)}.")
            suite.expectations[position].kwargs.update(changes)
            validation.built(suite, position)
        return suites.save(self.store.folder, _sound(suite))


def _sound(suite: Suite) -> Suite:
    return promotion.check_by_row(suite) if suite.table in (promotion.DOCUMENTS, promotion.VALUES) else suite
