"""Derives each table's columns from its entity's fields."""

import importlib
import pkgutil
import types
import typing
from datetime import date, datetime
from functools import cache
from typing import Any, Literal

import ibis
import ibis.expr.datatypes as dt
from pydantic import BaseModel

import workbench.schema
from workbench.schema.rows import TABLES, Row, Versioned

MOMENT = dt.Timestamp(timezone="UTC", scale=6)
SCALARS = {str: dt.string, int: dt.int64, float: dt.float64, bool: dt.boolean, bytes: dt.binary, date: dt.date}
HISTORY = {"scope": dt.string, "row_hash": dt.string, "created_at": MOMENT, "superseded_at": MOMENT}


def entities() -> list[type[Row]]:
    for module in pkgutil.iter_modules(workbench.schema.__path__, "workbench.schema."):
        importlib.import_module(module.name)
    return list(TABLES.values())


@cache
def declared(entity: type[BaseModel]) -> ibis.Schema:
    return ibis.schema({name: _column(field.annotation) for name, field in entity.model_fields.items()})


@cache
def stored(entity: type[Row]) -> ibis.Schema:
    return ibis.schema({**declared(entity), **HISTORY}) if issubclass(entity, Versioned) else declared(entity)


def _column(annotation: Any) -> dt.DataType:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        (column,) = {_column(argument) for argument in arguments if argument is not type(None)}
        return column
    if origin is Literal:
        return _column(type(arguments[0]))
    if origin in (list, tuple):
        return dt.Array(_column(arguments[0]))
    if annotation is datetime:
        return MOMENT
    if annotation in SCALARS:
        return SCALARS[annotation]
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return dt.Struct(dict(declared(annotation)))
    raise TypeError(f"{annotation} has no column type; use a scalar, a list or a Value")
