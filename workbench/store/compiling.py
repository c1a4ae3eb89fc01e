"""Compiles an Ibis expression once for each shape, since compiling takes longer than running most queries."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import ibis.expr.operations as ops

Compiler = Callable[[Any], str]
_kept: WeakKeyDictionary[ops.Node, dict[Hashable, str]] = WeakKeyDictionary()  # spares a kept expression even `_shape`


def memtables(op: ops.Node) -> dict[str, ops.InMemoryTable]:
    """The expression's in-memory tables, by the names that `sql` gives them."""
    return {f"memtable_{position}": table for position, table in enumerate(op.find(ops.InMemoryTable))}


def sql(op: ops.Node, options: Hashable, compiler: Compiler) -> str:
    known = _kept.setdefault(op, {})
    if options not in known:
        names = {table: name for name, table in memtables(op).items()}
        known[options] = _compiled(_Query(_shape(op, names), options, [op, names, compiler]))
    return known[options]


@dataclass(frozen=True)
class _Query:
    shape: Hashable
    options: Hashable
    source: list[Any] = field(compare=False)


@lru_cache(1024)
def _compiled(query: _Query) -> str:
    op, names, compiler = query.source
    query.source.clear()  # the cache keeps its keys, and must keep neither data nor a workspace alive
    placeholders = {table: ops.UnboundTable(name, table.schema) for table, name in names.items()}
    return str(compiler((op.replace(placeholders) if placeholders else op).to_expr()))


def _shape(op: ops.Node, names: dict[ops.InMemoryTable, str]) -> Hashable:
    """Every node with all its arguments, literals included, but with no table's data or connection."""
    nodes: list[tuple[type, Hashable]] = []

    def add(node: ops.Node, results: object, /, **arguments: Any) -> Hashable:
        if isinstance(node, ops.InMemoryTable):
            arguments = {"name": names[node], "schema": node.schema}
        elif isinstance(node, ops.DatabaseTable):
            del arguments["source"]
        nodes.append((type(node), _frozen(arguments)))
        return ops.Node, len(nodes)

    op.map(add)
    return tuple(nodes)


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return tuple((key, _frozen(item)) for key, item in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, tuple | list) else value
