"""Reads what a matter is described from. The pipeline reads all of it, and a caller the part that she may see."""

from collections import defaultdict
from collections.abc import Iterable

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.schema.matters import ListedMatter, MatterBasis, MatterFeatures
from workbench.schema.metadata import BlobProfile
from workbench.store.database import Store, among


def member_table(store: Store, files: ir.Table) -> ir.Table:
    """For rows of `Store.filed`: `matter_id`, `id`, `path`, and the structs `features` and `profile`."""
    features = store[MatterFeatures].select(
        "content_hash",
        "words",
        "mentions",
        "citations",
        "correspondents",
        "letterhead",
        "to_client",
        "code_name",
        "authors",
    )
    profiles = store[BlobProfile].select("content_hash", "doc_type", "title", "doc_date", "parties")
    joined = files.select("matter_id", "id", "path", "content_hash")
    for name, table in (("features", features), ("profile", profiles)):
        packed = table.select(
            "content_hash", **{name: ibis.struct({column: table[column] for column in table.columns})}
        )
        joined = joined.join(packed, "content_hash")
    return joined.drop("content_hash")


def listed_by_reference(store: Store, bases: Iterable[MatterBasis]) -> dict[str, list[ListedMatter]]:
    listed = defaultdict(list)
    wanted = store[ListedMatter].filter(
        among(_.reference, {reference for basis in bases for reference in basis.listed})
    )
    for entry in store.rows(ListedMatter, wanted.order_by("origin")):
        listed[entry.reference].append(entry)
    return listed
