"""The one place that runs Great Expectations. Its results quote cells, so only counts and row numbers leave here."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import pandas as pd

from workbench.errors import InvalidInput
from workbench.quality.suites import Expectation, Suite
from workbench.schema.quality import Outcome, QualityResult
from workbench.schema.rows import new_id, now

# Its context keeps the frame under test in state that all threads share.
_turn = threading.Lock()
_COUNTS_TOTAL = "expect_table_row_count"


@dataclass
class Result:
    suite: Suite
    position: int
    outcome: Outcome
    rows: int = 0
    unexpected: int | None = None
    failing: list[int] = field(default_factory=list)  # positions in the frame

    @property
    def expectation(self) -> Expectation:
        return self.suite.expectations[self.position]


def validate(suite: Suite, frame: pd.DataFrame) -> list[Result]:
    """An expectation that met no row is `empty`, where Great Expectations would let it pass."""
    with _turn:
        return [
            _run(suite, position, frame.reset_index(drop=True))
            if len(frame) or one.type.startswith(_COUNTS_TOTAL)
            else Result(suite, position, "empty")
            for position, one in enumerate(suite.expectations)
        ]


def records(
    results: Iterable[Result], trigger: Literal["check", "promotion"], viewer: str | None = None
) -> list[QualityResult]:
    run_id, moment = new_id(), now()
    return [
        QualityResult(
            run_id=run_id,
            trigger=trigger,
            viewer=viewer,
            created_at=moment,
            suite=one.suite.name,
            position=one.position,
            description=one.expectation.title(),
            limits=one.expectation.limits,
            outcome=one.outcome,
            rows=one.rows,
            unexpected=one.unexpected,
        )
        for one in results
    ]


def built(suite: Suite, position: int) -> Any:
    """One at a time, since an `ExpectationSuite` drops an invalid expectation and goes on."""
    from great_expectations.exceptions.exceptions import GreatExpectationsError
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    one = suite.expectations[position]
    try:
        return ExpectationConfiguration(type=one.type, kwargs=dict(one.kwargs)).to_domain_obj()
    except (GreatExpectationsError, ValueError, TypeError) as error:
        cause = " ".join(str(error).split())
        raise InvalidInput(f"Correct expectation {position + 1} of {suite.name}.json: {cause}") from error


def _run(suite: Suite, position: int, frame: pd.DataFrame) -> Result:
    batch = _batches().get_batch({"dataframe": frame})
    wanted = {"result_format": "COMPLETE", "partial_unexpected_count": 0, "return_unexpected_index_query": False}
    found = batch.validate(built(suite, position), result_format=wanted)
    if not found.success and not found.result:
        # The exception's own words may quote a cell.
        raise InvalidInput(
            f"Expectation {position + 1} of {suite.name}.json cannot be applied to the table {suite.table}. "
            f"Check its column, condition and type of value. The columns are {', '.join(frame.columns)}."
        )
    rows = found.result.get("element_count", len(frame))
    outcome: Outcome = "passed" if rows else "empty"
    if not found.success:
        outcome = "failed" if suite.expectations[position].severity == "critical" else "warned"
    failing = list(found.result.get("unexpected_index_list") or [])
    return Result(suite, position, outcome, rows, found.result.get("unexpected_count"), failing)


@cache
def _batches() -> Any:
    """In memory, with no Data Docs, no analytics, and no cloud account taken from the environment."""
    import great_expectations as gx
    from great_expectations.data_context.types import base

    config = base.DataContextConfig(
        store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        analytics_enabled=False,
        progress_bars=base.ProgressBarsConfig(globally=False),
    )
    source = gx.get_context(config, mode="ephemeral").data_sources.add_pandas("workbench")
    return source.add_dataframe_asset("table").add_batch_definition_whole_dataframe("all")
