"""Base classes of stored entities. Declaring a subclass with a `table` is all that it takes to get a table."""

import hashlib
import uuid
from datetime import UTC, datetime
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

TABLES: dict[str, type["Row"]] = {}


class Value(BaseModel):
    """A nested value, stored as a struct."""

    model_config = ConfigDict(extra="ignore", defer_build=True)


class Row(Value):
    """A row of current state, written with `Store.upsert` or `Store.append`."""

    table: ClassVar[str]
    key: ClassVar[tuple[str, ...]] = ("id",)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "table" in cls.__dict__:
            TABLES[cls.table] = cls


class Versioned(Row):
    """A row that is superseded, never changed. It is written with `Store.replace`.

    Its table also has `scope`, `row_hash`, `created_at` and `superseded_at`. Keep times and random ids out of the
    fields, or every run would supersede every row.
    """


class Derived(Versioned):
    """Knowledge that only those may see who may read every blob that it came from."""

    source_blobs: list[str] = []


class Evidence(Value):
    """A span of a blob's text or, with no span, a fact about a file such as its folder."""

    content_hash: str | None = None
    source_object_id: str | None = None
    start: int | None = None
    end: int | None = None
    quote: str | None = None
    note: str | None = None  # the kind of signal, as an id that the dashboards label


def stable_id(*parts: object) -> str:
    """The same UUID for the same parts."""
    digest = hashlib.sha256("\x1f".join(map(str, parts)).encode("utf-8", "surrogatepass")).digest()
    return str(uuid.UUID(bytes=digest[:16], version=5))


def new_id() -> str:
    return str(uuid.uuid4())


def now() -> datetime:
    return datetime.now(UTC)
