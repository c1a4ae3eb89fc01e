"""The usual shapes of `Step.inputs`."""

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.store.database import Store

CORPUS = "corpus"


def inputs(table: ir.Table, unit: object, *columns: str, source_object_id: object = _.id) -> ir.Table:
    """One input for each row of `table`, fingerprinted by `columns`.

    `unit` and `source_object_id` are expressions on the table; `unit` may be a constant such as `CORPUS`, and
    `source_object_id` may be None. Join several of these with `ibis.union`.
    """
    parts = [table[name].cast("string").fill_null("") for name in columns]
    return table.select(
        source_object_id=ibis.null(str) if source_object_id is None else source_object_id,
        unit=ibis.literal(unit) if isinstance(unit, str) else unit,
        fingerprint=ibis.literal("|").join(parts),
    )


def each_blob(store: Store) -> ir.Table:
    """One unit for each blob that has text, named by its content hash."""
    return inputs(store.converted, _.content_hash, "text_key")


def edits_by_matter(store: Store, prefix: str) -> ir.Table:
    """People's edits of one kind, each as an input of the matters that its anchor is filed in."""
    edits = store.edits(prefix).select("content_hash", "source_object_id", edit=_.id)
    by_object = edits.join(store.filed, edits.source_object_id == store.filed.id).select("unit", "edit")
    by_content = edits.join(store.filed, "content_hash").select("unit", "edit")
    return inputs(by_object.union(by_content), _.unit, "edit", source_object_id=None)
