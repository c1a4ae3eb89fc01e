"""The gate between an extraction and a register."""

from collections import defaultdict
from collections.abc import Mapping

import pandas as pd

from workbench.errors import InvalidInput
from workbench.extraction.result import Extraction
from workbench.extraction.score import decided
from workbench.quality.suites import Suite, load_suites
from workbench.quality.validation import records, validate
from workbench.schema.quality import QualityResult
from workbench.store.database import Store

DOCUMENTS, VALUES = "promotion_documents", "promotion_values"
_BY_ROW = ("expect_column_values_", "expect_column_value_lengths_", "expect_column_pair_values_")
_ACROSS_ROWS = ("_unique", "_increasing", "_decreasing", "_of_type", "_in_type_list")


def gate(store: Store, extractions: Mapping[str, Extraction], *, record: bool = True) -> dict[str, Extraction]:
    """The extractions, with `usable`, `promoted` and the explanation decided by the workspace's suites."""
    found = {key: one for key, one in extractions.items() if one.fields}
    if not found:
        return dict(extractions)
    frames = {DOCUMENTS: document_rows(found), VALUES: value_rows(found)}
    suites = [check_by_row(suite) for suite in load_suites(store.folder).values() if suite.table in frames]
    if absent := frames.keys() - {suite.table for suite in suites}:
        raise InvalidInput(f"No suite guards {', '.join(sorted(absent))}. Restore meta.table in its file.")
    results = [
        result for suite in suites for result in validate(suite, frames[suite.table].drop(columns=["key", "promoted"]))
    ]
    refusals: dict[str, list[str]] = defaultdict(list)
    held: dict[str, dict[str, str]] = defaultdict(dict)
    for result in (one for one in results if one.outcome == "failed"):
        rule = result.expectation
        reason = f"Rule not met: {rule.title()}" + (f" ({rule.limits})." if rule.limits else ".")
        rows = frames[result.suite.table]
        # A failure that names no row holds back all of them.
        for row in (rows.iloc[result.failing] if result.failing else rows).itertuples():
            if result.suite.table == DOCUMENTS:
                refusals[row.key].append(reason)
            else:
                held[row.key].setdefault(row.field, reason)
    if record:
        store.append(QualityResult, records(results, "promotion"))
    return dict(extractions) | {
        key: decided(one, not refusals[key], refusals[key], held[key]) for key, one in found.items()
    }


def check_by_row(suite: Suite) -> Suite:
    """A document's fate must not depend on the others that happen to be in its batch."""
    for position, one in enumerate(suite.expectations, 1):
        if not one.type.startswith(_BY_ROW) or one.type.endswith(_ACROSS_ROWS) or one.kwargs.get("mostly", 1) != 1:
            raise InvalidInput(
                f"Expectation {position} of {suite.name}.json judges rows together. A promotion suite takes only "
                "expectations on single values, with no `mostly`."
            )
    return suite


def document_rows(extractions: Mapping[str, Extraction]) -> pd.DataFrame:
    figures = ("doc_class", "score", "confidence", "coverage", "consistency")
    rows = [
        (
            key,
            one.usable,
            *(getattr(one, name) for name in figures),
            len(one.vetoes),
            len(one.missing),
            len(one.warnings),
        )
        for key, one in extractions.items()
    ]
    return pd.DataFrame(rows, columns=["key", "promoted", *figures, "failed_checks", "missing_fields", "warnings"])


def value_rows(extractions: Mapping[str, Extraction]) -> pd.DataFrame:
    figures = ("type", "text", "currency", "confidence", "doubted", "source", "promoted")
    rows = [
        (key, one.doc_class, name, *(getattr(field, part) for part in figures), bool(field.evidence.quote.strip()))
        for key, one in extractions.items()
        for name, field in one.fields.items()
    ]
    return pd.DataFrame(rows, columns=["key", "doc_class", "field", *figures, "grounded"])
