"""Copies each new or changed source object into the blob store, and drops the copies that are not to be kept."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import ibis.expr.types as ir
from ibis import _

from workbench.errors import MissingProgram, Unsupported, WorkbenchError
from workbench.inference.model import Model
from workbench.runner.contract import Context, Stage, Step
from workbench.runner.inputs import inputs
from workbench.runner.queue import requeue
from workbench.runner.settings import PipelineSettings
from workbench.schema.pipeline import WorkUnit
from workbench.schema.registers import FileRecord
from workbench.schema.sources import Blob, Content, Source, SourceObject
from workbench.sources.connector import Connector, Outage, connect, plain_errors
from workbench.sources.patterns import excluded
from workbench.sources.sync import FETCH, sources
from workbench.store.database import Store, among
from workbench.store.files import Files
from workbench.workspace.originals import original

from . import convert

RELEASE = "release"


class Paused(MissingProgram):
    """The file waits, with no attempt counted."""


@dataclass
class Line:
    """The connection to one source, for one run."""

    source: Source
    connector: Connector
    outage: Outage | None = None  # spares the rest of a batch the same wait


@dataclass
class Fetch:
    item: SourceObject
    line: Line
    files: Files
    skip: str | None  # the reason


_lines: dict[Path, dict[str, Line]] = {}  # by workspace, in which one run goes on at a time


def _listed(store: Store) -> ir.Table:
    live = store[SourceObject].filter(_.deleted_at.isnull())
    return live.mutate(excluded=excluded(live, sources(store).values()))


def due(store: Store) -> ir.Table:
    """A move that was inferred from a stamp is checked by reading the file again."""
    return inputs(_listed(store), _.id, "stamp", "external_id", "name", "excluded")


def load(context: Context, ids: Sequence[str]) -> dict[str, Fetch]:
    store, settings = context.store, context.settings[PipelineSettings]
    with store.transaction():
        rows, stored = _listed(store).filter(among(_.id, ids)).to_pyarrow().to_pylist(), sources(store)
    lines = _lines.setdefault(store.folder, {})
    for id in {row["source_id"] for row in rows}:
        lines[id] = Line(stored[id], lines[id].connector if id in lines else connect(stored[id]))
    return {
        item.id: Fetch(item, lines[item.source_id], store.files, _skip(item, row["excluded"], settings))
        for row in rows
        for item in [SourceObject.model_validate(row)]
    }


def work(fetch: Fetch, model: Model) -> Iterator[object]:
    line = fetch.line
    if fetch.skip:
        raise Unsupported(fetch.skip)
    if line.source.status == "paused":
        raise Paused("Its source is paused.")
    if line.outage:
        raise Outage(*line.outage.args)
    try:
        with plain_errors():
            data = line.connector.fetch(fetch.item)
    except Outage as outage:
        line.outage = outage
        raise
    digest = fetch.files.put_blob(data)
    yield Blob(content_hash=digest, size=len(data))
    yield Content(source_object_id=fetch.item.id, content_hash=digest)


def _skip(item: SourceObject, is_excluded: bool, settings: PipelineSettings) -> str | None:
    if is_excluded:
        return f"{item.name} is left out by its source's include and exclude patterns."
    if pattern := next((p for p in settings.skip if fnmatchcase(item.name.lower(), p.lower())), None):
        return f"{item.name} is a temporary or system file ({pattern} in pipeline.skip)."
    if (item.size_bytes or 0) > settings.max_file_mb * 2**20:
        return f"{item.name} is larger than {settings.max_file_mb} MB (pipeline.max_file_mb)."
    return None


def hang_up(context: Context) -> None:
    for line in _lines.pop(context.store.folder, {}).values():
        line.connector.close()


def _borrowed(store: Store) -> ir.Table | None:
    """The objects whose bytes no source and no upload wants kept. None where all sources keep theirs."""
    if not (lending := [id for id, source in sources(store).items() if not source.sync_policy.keep_originals]):
        return None
    fetched = store.objects.filter(_.content_hash.notnull())
    kept = fetched.filter(~_.source_id.isin(lending)).select("content_hash")
    return fetched.anti_join(kept.union(store[FileRecord].select("content_hash")), "content_hash")


def _read(store: Store) -> ir.Table:
    done = store[WorkUnit].filter(_.step == "convert", _.status == "done", _.producer_version == convert.VERSION)
    return done.select(content_hash=_.unit)


def finish(context: Context) -> None:
    """Gets back the dropped copies that have to be converted again, as after an upgrade."""
    hang_up(context)
    store = context.store
    if (borrowed := _borrowed(store)) is not None:
        for digest in borrowed.anti_join(_read(store), "content_hash").order_by("depth").content_hash.to_list():
            if not Path(store.files.blob(digest).path).exists() and not context.stop.is_set():
                with suppress(WorkbenchError):  # the conversion then fails, and can be tried again
                    store.files.put_blob(original(store, digest))
                    requeue(store, RELEASE, [digest])


def releasable(store: Store) -> ir.Table:
    if (borrowed := _borrowed(store)) is None:
        return inputs(store[Blob].limit(0), _.content_hash, "content_hash", source_object_id=None)
    # A root is fetched anew whenever one of these changes, and brings its attachments along.
    roots = store[SourceObject].select(root_id=_.id, fetched=_.stamp + _.external_id + _.name)
    read = borrowed.semi_join(_read(store), "content_hash").join(roots, "root_id")
    return inputs(read, _.content_hash, "id", "fetched", source_object_id=None)


def release(path: str, model: Model) -> list[object]:
    Path(path).unlink(missing_ok=True)
    return []


STAGE = Stage(
    "fetch",
    (
        Step(
            name=FETCH,
            version="1",
            inputs=due,
            load=load,
            work=work,
            writes=(Content,),
            batch=2048,
            in_process=True,
            prepare=hang_up,
            finish=finish,
        ),
        Step(
            name=RELEASE,
            version="1",
            inputs=releasable,
            load=lambda context, hashes: {digest: context.store.files.blob(digest).path for digest in hashes},
            work=release,
            in_process=True,
            late=True,
        ),
    ),
)
