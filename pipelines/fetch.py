"""Copies each new or changed source object into the blob store."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

import ibis.expr.types as ir
from ibis import _

from workbench.errors import Unsupported
from workbench.inference.model import Model
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.runner.settings import PipelineSettings
from workbench.schema.sources import Blob, Content, Source, SourceObject
from workbench.sources.connector import Connector, connect
from workbench.store.database import Store, among
from workbench.store.files import Files


@dataclass
class Fetch:
    item: SourceObject
    connector: Connector
    files: Files
    skip: str | None  # the reason


def due(store: Store) -> ir.Table:
    return inputs(store[SourceObject].filter(_.deleted_at.isnull()), _.id, "stamp")


def load(context: Context, ids: Sequence[str]) -> dict[str, Fetch]:
    store, settings = context.store, context.settings[PipelineSettings]
    items = store.rows(SourceObject, store[SourceObject].filter(among(_.id, ids)))
    sources = store.rows(Source, store[Source].filter(among(_.id, {item.source_id for item in items})))
    connectors = {source.id: connect(source) for source in sources}
    return {item.id: Fetch(item, connectors[item.source_id], store.files, _skip(item, settings)) for item in items}


def work(fetch: Fetch, model: Model) -> Iterator[object]:
    if fetch.skip:
        raise Unsupported(fetch.skip)
    data = fetch.connector.fetch(fetch.item)
    digest = fetch.files.put_blob(data)
    yield Blob(content_hash=digest, size=len(data))
    yield Content(source_object_id=fetch.item.id, content_hash=digest)


def _skip(item: SourceObject, settings: PipelineSettings) -> str | None:
    if pattern := next((p for p in settings.skip if fnmatchcase(item.name.lower(), p.lower())), None):
        return f"{item.name} is a temporary or system file ({pattern} in pipeline.skip)."
    if (item.size_bytes or 0) > settings.max_file_mb * 2**20:
        return f"{item.name} is larger than {settings.max_file_mb} MB (pipeline.max_file_mb)."
    return None


STAGE = Stage(
    "fetch",
    (
        Step(
            name="fetch", version="1", inputs=due, load=load, work=work, writes=(Content,), batch=2048, in_process=True
        ),
    ),
)
