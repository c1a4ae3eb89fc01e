"""Reads each blob once, and makes the files inside it objects of their own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import ibis.expr.types as ir
from ibis import _

from workbench.inference.model import Model
from workbench.readers import read_bytes
from workbench.runner.contract import Context, NewArtifact, NewBlob, Stage, Step
from workbench.runner.inputs import inputs
from workbench.schema.rows import stable_id
from workbench.schema.sources import ArtifactRecord, ChildObject, Enclosure
from workbench.store.database import Store, among
from workbench.store.files import StoredFile, content_hash, pack

PRODUCER = "text"
VERSION = "1"


@dataclass
class Original:
    content_hash: str
    name: str
    file: StoredFile


def blobs(store: Store) -> ir.Table:
    return inputs(store.objects.filter(_.content_hash.notnull()), _.content_hash, "content_hash")


def load_blobs(context: Context, hashes: Sequence[str]) -> dict[str, Original]:
    objects = context.store.objects.filter(among(_.content_hash, hashes))
    named = objects.group_by("content_hash").aggregate(name=_.name.min()).to_pyarrow().to_pylist()
    return {r["content_hash"]: Original(**r, file=context.store.files.blob(r["content_hash"])) for r in named}


def convert(original: Original, model: Model) -> Iterator[object]:
    artifact = read_bytes(original.file.read(), original.name)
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


def load_children(context: Context, ids: Sequence[str]) -> dict[str, list[ChildObject]]:
    children = defaultdict(list)
    for row in _enclosed(context.store).filter(among(_.parent_id, ids)).to_pyarrow().to_pylist():
        children[row["parent_id"]].append(ChildObject(id=stable_id(row["parent_id"], row["name"]), **row))
    return children


def unpack(children: list[ChildObject], model: Model) -> list[ChildObject]:
    return children


STAGE = Stage(
    "convert",
    (
        Step(
            name="convert",
            version=VERSION,
            inputs=blobs,
            load=load_blobs,
            work=convert,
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
