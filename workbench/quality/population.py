"""The documents whose extraction a caller may audit, uploaded or synced."""

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.access.policy import Access
from workbench.extraction.definitions import GENERIC_LEGAL
from workbench.extraction.result import Extraction
from workbench.registers.grants import Visible
from workbench.schema.metadata import DocumentExtraction, DocumentMetadata
from workbench.schema.registers import ExtractionResult


def places(access: Access) -> ir.Table:
    """A row for each readable content: `content_hash`, a `name`, and the `id` that `ws.uploads` knows it by."""
    uploaded = Visible(access).files.select("content_hash", "name", "id", rank=0)
    synced = access.objects.filter(_.content_hash.notnull())
    synced = synced.select("content_hash", name=_.path, id=_.content_hash, rank=1)
    return _first(uploaded.union(synced), "content_hash", "rank", "name", "id").drop("rank")


def uploaded(access: Access) -> ir.Table:
    """The latest result of each readable upload, as it left the gate: `id`, `name`, `content_hash`, `result`."""
    latest = _first(access.store[ExtractionResult], "file_id", _.run.desc())
    files = Visible(access).files.select("name", file_id=_.id)
    return latest.join(files, "file_id").select("name", "content_hash", "result", id=_.file_id)


def extracted(access: Access, unextracted: bool = False) -> ir.Table:
    """A row for each content, so that a file with five copies is no likelier to be drawn than one with none."""
    parts = [
        uploaded(access).select("content_hash", "result", rank=0),
        access[DocumentExtraction].select("content_hash", "result", rank=1),
    ]
    if unextracted:
        nothing = ibis.literal(Extraction(doc_class=GENERIC_LEGAL).model_dump_json())
        described = access[DocumentMetadata].filter(_.doc_type != "email")
        parts.append(described.select("content_hash", result=nothing, rank=2))
    rows = _first(ibis.union(*parts), "content_hash", "rank", "result")
    return rows.select("content_hash", "result", doc_class=_.result.re_extract('"doc_class":"([^"]*)"', 1))


def _first(table: ir.Table, key: str, *order: object) -> ir.Table:
    return table.filter(ibis.row_number().over(group_by=key, order_by=order) == 0)
