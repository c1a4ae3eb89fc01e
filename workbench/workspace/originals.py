"""A file's original bytes: the workspace's copy or, where none is kept, the source's."""

from contextlib import closing, suppress

from ibis import _

from workbench.errors import NotFound, Unavailable
from workbench.readers import read_bytes
from workbench.schema.sources import SourceObject
from workbench.sources.connector import connect, plain_errors
from workbench.sources.sync import sources
from workbench.store.database import Store
from workbench.store.files import content_hash


def original(store: Store, wanted: str) -> bytes:
    """It checks no grant. Only bytes with this very hash come back: newer ones may have other permissions."""
    with suppress(FileNotFoundError):
        return store.files.blob(wanted).read()
    fault: Exception = NotFound("The workspace keeps no copy of this file, and its source no longer has it.")
    for place in store.objects.filter(_.content_hash == wanted).order_by("depth").limit(3).to_pyarrow().to_pylist():
        try:
            found = _enclosed(store, place["parent_id"]) if place["parent_id"] else [_fetched(store, place["id"])]
        except (Unavailable, NotFound):  # its message may name a place that the caller must not know of
            fault = Unavailable("The workspace keeps no copy of this file, and its source does not give it now.")
            continue
        for data in found:
            if content_hash(data) == wanted:
                return data
    raise fault


def _enclosed(store: Store, parent_id: str) -> list[bytes]:
    (parent,) = store.objects.filter(_.id == parent_id).to_pyarrow().to_pylist()
    return [one.data for one in read_bytes(original(store, parent["content_hash"]), parent["name"]).attachments]


def _fetched(store: Store, object_id: str) -> bytes:
    (item,) = store.rows(SourceObject, store[SourceObject].filter(_.id == object_id))
    source = sources(store)[item.source_id]
    if source.status == "paused":
        raise Unavailable("The source is paused.")
    with plain_errors(), closing(connect(source)) as connector:
        return connector.fetch(item)
