"""Documents as one caller may see them. What comes from a blob that is closed to the caller is left out."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

import ibis
import ibis.expr.types as ir
import pyarrow as pa
from pydantic import BaseModel

from workbench.access.policy import Access
from workbench.errors import NotFound
from workbench.schema.documents import DocumentVersion
from workbench.schema.metadata import DocumentMetadata
from workbench.schema.taxonomies import RelationKind, VersionStatus
from workbench.store.database import Store


class FileView(BaseModel):
    id: str
    path: str
    name: str
    content_hash: str
    format: str
    pages: int


class VersionView(BaseModel):
    id: str
    document_id: str
    ordinal: int
    status: VersionStatus
    files: list[FileView]  # the first is the one whose text is shown
    redline_against: str | None = None
    author: str | None = None
    made_at: datetime | None = None
    sent_by: str | None = None
    sent_to: list[str] = []
    sent_at: datetime | None = None


class DocumentView(BaseModel):
    id: str
    matter_id: str | None
    thread_id: str | None
    title: str
    doc_type: str | None = None
    language: str | None = None
    doc_date: date | None = None
    parties: list[str] = []
    provisional: bool = False
    latest_final_version_id: str | None
    versions: list[VersionView]  # earliest first


class Related(BaseModel):
    kind: RelationKind
    direction: Literal["outgoing", "incoming"]  # outgoing: the document asked about amends, cites, ... this one
    document_id: str
    title: str
    doc_date: date | None
    confidence: float


class Reason(BaseModel):
    about: Literal["description", "chain", "order", "status", "relation"]
    subject_id: str  # the document itself, one of its versions, or a related document
    note: str
    text: str
    path: str | None = None
    quote: str | None = None


class Download(NamedTuple):
    name: str
    data: bytes


def look_up(store: Store, table: ir.Table, column: str, values: Iterable[str]) -> list[dict[str, Any]]:
    """The rows with one of the values. These go in as data, so that the costly access check is compiled only once."""
    wanted = ibis.table({"value": str}, name="wanted")
    data = pa.table({"value": pa.array(list(values), pa.string())})
    return list(store.query(table.filter(table[column].isin(wanted.value)), wanted=data).to_pylist())


def documents_with(access: Access, column: str, value: str) -> list[DocumentView]:
    """The documents with a readable file that has this value in a column of `Store.placed`."""
    ids = {row["document_id"] for row in look_up(access.store, access.placed, column, [value])}
    return list(document_views(access, ids).values())


def document_views(access: Access, document_ids: Iterable[str]) -> dict[str, DocumentView]:
    """Those of the documents of which the caller may read a file."""
    store, ids = access.store, list(document_ids)
    with store.backend.connected():  # one lease, so that no run commits between the reads
        files = look_up(store, access.placed, "document_id", ids)
        versions = [DocumentVersion(**row) for row in look_up(store, store[DocumentVersion], "document_id", ids)]
        described = look_up(store, access[DocumentMetadata], "document_id", ids)
        blobs = {blob for version in versions for blob in version.source_blobs}
        readable = {row["content_hash"] for row in look_up(store, access.blobs, "content_hash", blobs)}
    files_of: dict[str, list[dict[str, Any]]] = {}
    for file in files:
        files_of.setdefault(file["version_id"], []).append(file)
    chains: dict[str, list[VersionView]] = {}
    for version in sorted(versions, key=lambda version: version.ordinal):
        if version.id in files_of:
            view = _version_view(version, files_of[version.id], readable)
            view.redline_against = view.redline_against if view.redline_against in files_of else None
            chains.setdefault(version.document_id, []).append(view)
    metadata = {row["document_id"]: row for row in described}
    return {
        id_: DocumentView(
            id=id_,
            matter_id=files_of[chain[0].id][0]["matter_id"],
            thread_id=files_of[chain[0].id][0]["thread_id"],
            latest_final_version_id=next((v.id for v in reversed(chain) if v.status in ("final", "executed")), None),
            versions=chain,
            **{"title": chain[-1].files[0].name, **metadata.get(id_, {})},
        )
        for id_, chain in chains.items()
    }


def version_view(access: Access, version_id: str) -> VersionView:
    for document in documents_with(access, "version_id", version_id):
        for version in document.versions:
            if version.id == version_id:
                return version
    raise NotFound("No such version.")


def _version_view(version: DocumentVersion, files: Sequence[dict[str, Any]], readable: set[str]) -> VersionView:
    shown = {"id", "document_id", "ordinal", "status"}
    if version.content_hash in readable:
        shown |= {"author", "redline_against"}
    if version.sent_in in readable:
        shown |= {"sent_by", "sent_to", "sent_at"}
    if readable.issuperset(version.source_blobs):
        shown.add("made_at")
    ordered = sorted(
        files, key=lambda f: (version.content_hashes.index(f["content_hash"]), "!" in f["path"], f["path"])
    )
    return VersionView(**version.model_dump(include=shown), files=[FileView(**file) for file in ordered])
