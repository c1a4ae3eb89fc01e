"""Reads each blob once, and makes the files inside it objects of their own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import ibis.expr.types as ir
from ibis import _

from workbench.errors import Unreadable, WorkbenchError
from workbench.inference.model import Model
from workbench.readers import limits, page_count, read_bytes
from workbench.runner.contract import Context, NewArtifact, NewBlob, Stage, Step
from workbench.runner.inputs import inputs
from workbench.runner.settings import PipelineSettings
from workbench.schema.artifact import Artifact
from workbench.schema.rows import stable_id
from workbench.schema.sources import ArtifactRecord, ChildObject, Enclosure
from workbench.store.database import Store, among
from workbench.store.files import StoredFile, content_hash, pack

PRODUCER = "text"
VERSION = "1"
PAGES_A_TIMEOUT = 20  # a file gets the time limit once more for so many pages
SMALLEST_SCAN_BYTES = 10_000  # a page; a file too small for that many is not worth counting


@dataclass
class Original:
    content_hash: str
    name: str
    file: StoredFile
    seconds: float


@dataclass
class Contents:
    children: list[ChildObject] = field(default_factory=list)
    level_size: int = 0  # how many files lie at their depth in the whole of the outermost file


def blobs(store: Store) -> ir.Table:
    return inputs(store.objects.filter(_.content_hash.notnull()), _.content_hash, "content_hash")


def load_blobs(context: Context, hashes: Sequence[str]) -> dict[str, Original]:
    objects = context.store.objects.filter(among(_.content_hash, hashes))
    named = objects.group_by("content_hash").aggregate(name=_.name.min()).to_pyarrow().to_pylist()
    timeout = context.settings[PipelineSettings].timeout_seconds
    names = {row["content_hash"]: row["name"] for row in named}
    files = {key: context.store.files.blob(key) for key in names}
    pages = {key: most for key, file in files.items() if (most := file.size // SMALLEST_SCAN_BYTES) > PAGES_A_TIMEOUT}
    if pages:
        with suppress(WorkbenchError):  # a file that crashes the count is found out when it is read
            pages = context.executor.call(count_pages, {key: files[key] for key in pages}, seconds=timeout)
    seconds = {key: timeout * (1 + pages.get(key, 0) / PAGES_A_TIMEOUT) for key in files}
    return {key: Original(key, name, files[key], seconds[key]) for key, name in names.items()}


def count_pages(files: dict[str, StoredFile]) -> dict[str, int]:
    pages = {}
    for key, file in files.items():
        with suppress(WorkbenchError):
            pages[key] = min(page_count(file.read()), limits.PAGES)
    return pages


def _read(original: Original) -> Artifact:
    """Each page's OCR is kept beside the blob until the file is through, so that a stopped worker loses one page."""
    if original.file.data is not None:  # a worker on another machine leaves no text on its disk
        return read_bytes(original.file.data, original.name)
    folder = Path(original.file.path).parent
    try:
        return read_bytes(original.file.read(), original.name, checkpoints=folder)
    finally:  # which a worker that is killed never reaches
        for page in folder.glob(f"{original.content_hash}.ocr.*"):
            page.unlink(missing_ok=True)


def convert(original: Original, model: Model) -> Iterator[object]:
    artifact = _read(original)
    yield NewArtifact(original.content_hash, PRODUCER, VERSION, pack(artifact))
    yield ArtifactRecord(
        content_hash=original.content_hash,
        producer=PRODUCER,
        producer_version=VERSION,
        mime_sniffed=artifact.mime_type,
        format=artifact.format,
        characters=len(artifact.text),
        pages=len(artifact.pages),
        warnings=artifact.warnings,
    )
    for attachment in artifact.attachments:
        yield NewBlob(attachment.data)
        yield Enclosure(
            parent_hash=original.content_hash,
            name=attachment.name,
            content_hash=content_hash(attachment.data),
            size_bytes=len(attachment.data),
        )


def _enclosed(store: Store) -> ir.Table:
    roots = store.objects.filter(_.depth == 0).select(root_id=_.id, root_path=_.path)
    parents = store.objects.join(roots, "root_id").select(
        "root_id",
        parent_id=_.id,
        parent_hash=_.content_hash,
        prefix=_.path.substr(_.root_path.length()),
        depth=_.depth + 1,
    )
    return parents.join(store[Enclosure], "parent_hash").mutate(inner_path=_.prefix + "!" + _.name)


def containers(store: Store) -> ir.Table:
    return inputs(_enclosed(store), _.parent_id, "inner_path", "content_hash", source_object_id=_.parent_id)


def load_children(context: Context, ids: Sequence[str]) -> dict[str, Contents]:
    contents: dict[str, Contents] = defaultdict(Contents)
    enclosed = _enclosed(context.store).mutate(level_size=_.name.count().over(group_by=[_.root_id, _.depth]))
    for row in enclosed.filter(among(_.parent_id, ids)).to_pyarrow().to_pylist():
        its = contents[row["parent_id"]]
        its.level_size = row.pop("level_size")
        its.children.append(ChildObject(id=stable_id(row["parent_id"], row["name"]), **row))
    return contents


def unpack(contents: Contents, model: Model) -> list[ChildObject]:
    """The limits stop an archive that holds itself, or many copies of a next one that does the same."""
    if any(child.depth > limits.NESTING for child in contents.children):
        raise Unreadable(f"Its files are nested deeper than the limit of {limits.NESTING} levels. Unpack it by hand.")
    if contents.level_size > limits.MEMBERS:
        raise Unreadable(f"It is part of an archive with more than {limits.MEMBERS:,} files. Split that archive.")
    return contents.children


STAGE = Stage(
    "convert",
    (
        Step(
            name="convert",
            version=VERSION,
            inputs=blobs,
            load=load_blobs,
            work=convert,
            seconds=lambda original: original.seconds,
            writes=(ArtifactRecord, Enclosure),
        ),
        Step(
            name="unpack",
            version="1",
            inputs=containers,
            load=load_children,
            work=unpack,
            writes=(ChildObject,),
            in_process=True,
        ),
    ),
    after=("fetch",),
    repeat=True,
)
