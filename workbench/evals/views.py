"""EvalRecords with people's reviews and holdouts applied, as one caller may see them."""

from functools import lru_cache

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.access.policy import Access
from workbench.decisions.views import OFF, switched
from workbench.schema.evals import EvalRecord, Hold
from workbench.schema.rows import stable_id
from workbench.store.database import Store

REVIEW, HOLDOUT, OVERRIDE = "eval.review", "eval.holdout", "eval.override"
# A review fixes all of these, so that a later run of the rules cannot pair an approved rubric with another reference.
REVIEWED = (
    *("task_type", "instruction", "rubric", "cutoff", "inputs", "input_refs"),
    *("reference_output_ref", "reference_blob", "source_blobs"),
)


def digest(record: EvalRecord) -> str:
    return stable_id(record.model_dump_json(include=set(REVIEWED)))


@lru_cache(maxsize=4)
def _reviewed(store: Store) -> ir.Table:
    rows = store[EvalRecord]
    shape = ibis.Schema({name: rows[name].type() for name in (*REVIEWED, "digest")})
    latest = store.edits(REVIEW).group_by("target")
    reviews = latest.aggregate(said=_.value.argmax(_.sequence), reviewed_by=_.author.argmax(_.sequence))
    said = reviews.said.cast("json")
    reviews = reviews.select(
        "target", "reviewed_by", status=said["status"].unwrap_as("string"), review=said["fixed"].cast(shape.as_struct())
    )
    both = rows.left_join(reviews, rows.id == reviews.target)
    binds = both.review["digest"].notnull()  # not after a reset
    columns = {name: both[name] for name in (*rows.columns, "reviewed_by")}
    columns |= {name: binds.ifelse(both.review[name], both[name]) for name in REVIEWED}
    return both.select(
        **columns | {"holdout": both.id.isin(store[Hold].id)},
        status=both.status.fill_null("proposed"),
        revised=binds & (both.review["digest"] != both.digest),
    )


def within(access: Access, table: ir.Table) -> ir.Table:
    """Nothing of a benchmark is anonymized, so nothing is firm-wide: a row needs the right to all its files."""
    if access.unrestricted:
        return table
    key = table.source_blobs.hash()
    narrow = table.select(*{"matter_id", "source_blobs"}.intersection(table.columns))
    allowed = access.derived(narrow).select(key=_.source_blobs.hash())
    seen = table.filter(key.isin(allowed.key), ~switched(access.store, OFF))
    if "matter_id" in table.columns:
        return seen.filter(_.matter_id.isnull() | _.matter_id.isin(access.matter_ids.matter_id))
    return seen


def records(access: Access) -> ir.Table:
    return within(access, _reviewed(access.store))
