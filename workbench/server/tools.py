"""The calls that programs can make. Each is an MCP tool and a REST endpoint, and only shapes a Workspace's answer."""

from dataclasses import asdict
from datetime import date
from typing import Any, Literal, get_args

from workbench.schema import taxonomies
from workbench.schema.ontology import Scheme
from workbench.server.results import check_page, page, records, table_page
from workbench.workspace.core import Workspace

Json = dict[str, Any]
HIT = ["text", "title", "locus", "path", "doc_type", "doc_date", "status", "page", "score", "document_id", "version_id"]
TEXT_PAGE = 8_000
FIXED = {
    "party_roles": taxonomies.PartyRole,
    "matter_kinds": taxonomies.MatterKind,
    "version_statuses": taxonomies.VersionStatus,
    "relation_kinds": taxonomies.RelationKind,
    "rationale_categories": taxonomies.RationaleCategory,
    "task_types": taxonomies.TaskType,
}


def search(
    ws: Workspace,
    query: str,
    matter: str | None = None,
    client: str | None = None,
    doc_type: str | None = None,
    language: str | None = None,
    status: taxonomies.VersionStatus | None = None,
    since: date | None = None,
    until: date | None = None,
    versions: Literal["latest", "all"] = "latest",
    limit: int = 10,
    offset: int = 0,
) -> Json:
    """Passages of the firm's documents, best first. Put a phrase in double quotes to match it exactly."""
    check_page(limit, offset)
    named: Json = {"matter": matter, "client": client, "doc_type": doc_type, "language": language, "status": status}
    hits = ws.search(query, offset + limit + 1, versions=versions, since=since, until=until, **named)
    return page(records(hits[HIT][offset:]), limit, offset) | {"notice": hits.attrs.get("notice")}


def filter_documents(
    ws: Workspace,
    matter_id: str | None = None,
    doc_type: str | None = None,
    status: taxonomies.VersionStatus | None = None,
    since: date | None = None,
    until: date | None = None,
    limit: int = 20,
    offset: int = 0,
) -> Json:
    """Documents by their metadata, newest first."""
    table = ws.documents.table()
    equal = {"matter_id": matter_id, "doc_type": doc_type, "status": status}
    conditions = [table[name] == value for name, value in equal.items() if value]
    conditions += [table.doc_date >= since] if since else []
    conditions += [table.doc_date <= until] if until else []
    chosen = table.filter(conditions) if conditions else table
    return table_page(chosen.order_by(table.doc_date.desc(), "document_id"), limit, offset)


def get_document(ws: Workspace, document_id: str, version_id: str | None = None, offset: int = 0) -> Json:
    """A document's metadata and a page of its text: of the latest final version, unless another is named."""
    check_page(1, offset)
    document = ws.documents.get(document_id)
    version_id = version_id or document.latest_final_version_id or document.versions[-1].id
    text, end = ws.documents.text(version_id), offset + TEXT_PAGE
    shown = {"version_id": version_id, "text": text[offset:end], "next_offset": end if end < len(text) else None}
    return document.model_dump(exclude={"versions"}) | shown


def list_versions(ws: Workspace, document_id: str, limit: int = 20, offset: int = 0) -> Json:
    """A document's versions, earliest first, each with its status and files."""
    return _sliced([v.model_dump(exclude_none=True) for v in ws.documents.get(document_id).versions], limit, offset)


def compare_versions(ws: Workspace, old_version_id: str, new_version_id: str, limit: int = 50, offset: int = 0) -> Json:
    """What changed between two versions, word by word."""
    return _sliced([asdict(d) for d in ws.documents.compare(old_version_id, new_version_id).differences], limit, offset)


def related_documents(ws: Workspace, document_id: str, limit: int = 20, offset: int = 0) -> Json:
    """The annexes, amendments, replies and cited documents of a document."""
    return _sliced([related.model_dump() for related in ws.documents.related(document_id)], limit, offset)


def list_matters(ws: Workspace, query: str = "", limit: int = 20, offset: int = 0) -> Json:
    """Matters, or those with these words in their title, reference numbers or parties."""
    return table_page(ws.matters.table(query), limit, offset)


def get_matter(ws: Workspace, matter_id: str) -> Json:
    """A matter with its references, parties and responsible lawyers."""
    return ws.matters.get(matter_id).model_dump(exclude={"source_blobs"})


def resolve_entity(ws: Workspace, name: str, limit: int = 20, offset: int = 0) -> Json:
    """Who a name is, and on which side in which matters. Near matches are included."""
    return _sliced(records(ws.matters.conflict_check(name)), limit, offset)


def search_decisions(
    ws: Workspace,
    query: str = "",
    clause_type: str | None = None,
    rationale_category: taxonomies.RationaleCategory | None = None,
    limit: int = 10,
    offset: int = 0,
) -> Json:
    """Anonymized records of why clauses were changed in past negotiations."""
    check_page(limit, offset)
    facets = {"clause_type": clause_type, "rationale_category": rationale_category}
    found = ws.decisions.search(query, limit=limit + 1, offset=offset, **facets)
    shown = ["id", "locus", "clause_type", "change_summary", "rationale_category", "rationale_text", "outcome"]
    return page(records(found[[*shown, "proposed_by", "document_id"]]), limit, offset)


def list_taxonomies(ws: Workspace, language: Literal["en", "de"] = "en") -> Json:
    """The ids that filters take, with their labels."""
    ontology = ws.ontology.current()
    concepts = {scheme: {c.id: c.label(language) for c in ontology.in_scope(scheme)} for scheme in get_args(Scheme)}
    return {
        **concepts,
        **{name: {id: taxonomies.label(id, language) for id in get_args(ids)} for name, ids in FIXED.items()},
    }


def _sliced(rows: list[Json], limit: int, offset: int) -> Json:
    check_page(limit, offset)
    return page(rows[offset : offset + limit + 1], limit, offset)
