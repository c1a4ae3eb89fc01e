"""Reads and deletes by key, with no access check. Each query is built once, since building costs more than running."""

from functools import cache
from typing import TypeVar

import ibis
import ibis.expr.types as ir
import pyarrow as pa

from workbench.schema.rows import Row
from workbench.store import columns
from workbench.store.database import Store

R = TypeVar("R", bound=Row)
KEYS = ibis.table({"key": str}, name="record_keys")


@cache
def _with_keys(entity: type[Row], column: str) -> ir.Table:
    table = ibis.table(columns.declared(entity), name=entity.table)
    return table.filter(table[column].isin(KEYS["key"]))


def having(store: Store, entity: type[R], column: str, *keys: str) -> list[R]:
    found = store.query(_with_keys(entity, column), record_keys=pa.table({"key": pa.array(keys, pa.string())}))
    return [entity.model_validate(row) for row in found.to_pylist()]


def one(store: Store, entity: type[R], id: str) -> R:
    (row,) = having(store, entity, "id", id)
    return row


def remove(store: Store, entity: type[Row], **equal: str) -> None:
    store.delete(entity, ibis.memtable([equal]))
