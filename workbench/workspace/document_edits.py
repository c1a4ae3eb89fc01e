"""People's corrections to documents. Each is anchored to the files' content, so that it outlives every re-run."""

from collections.abc import Mapping, Sequence
from typing import get_args

from workbench.errors import InvalidInput, NotFound
from workbench.knowledge.arrangement import GROUP, ORDER, STATUS
from workbench.schema.documents import Placement
from workbench.schema.ontology import load_ontology
from workbench.schema.rows import new_id
from workbench.schema.taxonomies import VersionStatus
from workbench.workspace.base import Namespace, operation
from workbench.workspace.document_views import (
    DocumentView,
    VersionView,
    document_views,
    documents_with,
    look_up,
    version_view,
)

DOC_TYPE, TITLE = "document.doc_type", "document.title"
LONGEST_TITLE = 300


class DocumentEdits(Namespace):
    @operation("documents.merge", "curator", target="document")
    def merge(self, document_id: str, other_id: str, reason: str | None = None) -> DocumentView:
        """Make one document of two in the same matter. Their versions are put in order afresh."""
        first, second = self._document(document_id), self._document(other_id)
        if first.id == second.id:
            raise InvalidInput("Choose two different documents to merge.")
        if first.matter_id != second.matter_id:
            raise InvalidInput("These documents are in different matters. Move one of them first.")
        self._record({GROUP: dict.fromkeys(self._blobs("document_id", first.id, second.id), new_id())}, reason)
        return self._document_of(first.versions[0])

    @operation("documents.split", "curator", target="document")
    def split(self, document_id: str, version_ids: Sequence[str], reason: str | None = None) -> DocumentView:
        """Make these versions a document of their own, and return it."""
        document = self._document(document_id)
        leaving = self._among(document, version_ids)
        if not 0 < len(leaving) < len(document.versions):
            raise InvalidInput("Choose at least one version to split off, and leave at least one.")
        groups = dict.fromkeys(self._blobs("document_id", document.id), new_id())
        groups |= dict.fromkeys(self._blobs("version_id", *version_ids), new_id())
        self._record({GROUP: groups}, reason)
        return self._document_of(leaving[0])

    @operation("documents.reorder", "curator", target="document")
    def reorder(self, document_id: str, version_ids: Sequence[str], reason: str | None = None) -> DocumentView:
        """Put the versions in this order, earliest first."""
        document = self._document(document_id)
        if len(self._among(document, version_ids)) != len(document.versions):
            raise InvalidInput(f"Name all {len(document.versions)} versions of the document, earliest first.")
        ordering = new_id()
        ranks = {blob: [ordering, n] for n, id_ in enumerate(version_ids) for blob in self._blobs("version_id", id_)}
        self._record({ORDER: ranks}, reason)
        return self._document_of(document.versions[0])

    @operation("documents.correct_status", "curator", target="version")
    def correct_status(self, version_id: str, status: str, reason: str | None = None) -> DocumentView:
        version = version_view(self.access, version_id)
        if status not in get_args(VersionStatus):
            raise InvalidInput(f"There is no status {status!r}. Choose from {', '.join(get_args(VersionStatus))}.")
        self._record({STATUS: dict.fromkeys(self._blobs("version_id", version_id), status)}, reason)
        return self._document_of(version)

    @operation("documents.correct_type", "curator", target="document")
    def correct_type(self, document_id: str, doc_type: str, reason: str | None = None) -> DocumentView:
        document = self._document(document_id)
        known = [concept.id for concept in load_ontology(self.store.folder).in_scope("doc_types")]
        if doc_type not in known:
            raise InvalidInput(f"There is no document type {doc_type!r}. Choose from {', '.join(known)}.")
        self._record({DOC_TYPE: dict.fromkeys(self._blobs("document_id", document_id), doc_type)}, reason)
        return self._document_of(document.versions[0])

    @operation("documents.correct_title", "curator", target="document")
    def correct_title(self, document_id: str, title: str, reason: str | None = None) -> DocumentView:
        document, title = self._document(document_id), " ".join(title.split())
        if not 0 < len(title) <= LONGEST_TITLE:
            raise InvalidInput(f"A title has 1 to {LONGEST_TITLE} characters.")
        self._record({TITLE: dict.fromkeys(self._blobs("document_id", document_id), title)}, reason)
        return self._document_of(document.versions[0])

    @operation("documents.reset", "curator", target="document")
    def reset(self, document_id: str, reason: str | None = None) -> DocumentView:
        """Take back all that people corrected on this document. The edits stay on record."""
        document = self._document(document_id)
        nothing = dict.fromkeys(self._blobs("document_id", document_id))
        self._record(dict.fromkeys((GROUP, ORDER, STATUS, DOC_TYPE, TITLE), nothing), reason)
        return self._document_of(document.versions[0])

    def _document(self, document_id: str) -> DocumentView:
        if found := document_views(self.access, [document_id]).get(document_id):
            return found
        raise NotFound("No such document.")

    def _document_of(self, version: VersionView) -> DocumentView:
        """Where the version's file is now."""
        for document in documents_with(self.access, "id", version.files[0].id):
            return document
        raise NotFound("No such document.")

    def _among(self, document: DocumentView, version_ids: Sequence[str]) -> list[VersionView]:
        versions = {version.id: version for version in document.versions}
        if isinstance(version_ids, str) or len(set(version_ids)) < len(version_ids):
            raise InvalidInput("Give a list of version ids, each of them once.")
        if not versions.keys() >= set(version_ids):
            raise NotFound("No such version in this document.")
        return [versions[id_] for id_ in version_ids]

    def _blobs(self, column: str, *ids: str) -> list[str]:
        """Also those that the caller cannot read: a twin left behind would undo the correction."""
        return sorted({row["content_hash"] for row in look_up(self.store, self.store[Placement], column, ids)})

    def _record(self, edits: Mapping[str, Mapping[str, object]], reason: str | None) -> None:
        with self.store.transaction():
            for kind, values in edits.items():
                for blob, value in values.items():
                    self.store.record_edit(kind, self.access.name, value, content_hash=blob, reason=reason)
        stages = ["extract_metadata"] if edits.keys() <= {DOC_TYPE, TITLE} else ["relate", "extract_metadata"]
        self.ws.pipeline.catch_up(stages)
