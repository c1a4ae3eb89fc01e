"""`ws.documents`: a document, its versions, what changed between them, what it relates to, and why we think so."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Literal

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.errors import InvalidInput, NotFound
from workbench.knowledge.compare import Comparison, compare
from workbench.knowledge.marks import RENDERED
from workbench.readers import page_image
from workbench.schema.artifact import Artifact
from workbench.schema.documents import DocumentVersion, Relation
from workbench.schema.metadata import DocumentMetadata
from workbench.schema.pipeline import Provenance
from workbench.schema.rows import Evidence
from workbench.schema.taxonomies import label
from workbench.schema.vocabulary import vocabulary
from workbench.workspace.base import operation
from workbench.workspace.document_edits import DocumentEdits
from workbench.workspace.document_views import (
    DocumentView,
    Download,
    FileView,
    Reason,
    Related,
    VersionView,
    document_views,
    documents_with,
    look_up,
    version_view,
)
from workbench.workspace.originals import original

_QUOTE_MARGIN = 60


class Documents(DocumentEdits):
    """A document or version that the caller may not read raises the same `NotFound` as one that does not exist."""

    @operation("documents.table")
    def table(self) -> ir.Table:
        """One row for each document: document_id, matter_id, title, doc_type, doc_date, versions, status, path."""
        chains = self.access.placed.group_by("document_id", "matter_id").aggregate(
            versions=_.version_id.nunique(),
            status=_.status.argmax(_.ordinal),
            path=_.path.first(order_by=[_.ordinal.desc(), _.depth, _.path]),
            name=_.name.first(order_by=[_.ordinal.desc(), _.depth, _.path]),
        )
        described = self.access[DocumentMetadata].select("document_id", "title", "doc_type", "doc_date")
        return chains.left_join(described, "document_id").select(
            "document_id",
            "matter_id",
            ibis.coalesce(_.title, _.name).name("title"),
            *("doc_type", "doc_date", "versions", "status", "path"),
        )

    @operation("documents.get", target="document")
    def get(self, document_id: str) -> DocumentView:
        """The document with its versions, earliest first."""
        return self._document(document_id)

    @operation("documents.version", target="version")
    def version(self, version_id: str) -> VersionView:
        return version_view(self.access, version_id)

    @operation("documents.read", target="version")
    def read(self, version_id: str) -> Artifact:
        """Text, tracked changes and comments, from the richest of the version's files that the caller may read."""
        return self.store.artifact(self._file(version_id).content_hash)

    @operation("documents.text", target="version")
    def text(self, version_id: str, changes: Literal["accept", "reject"] = "accept") -> str:
        if changes not in ("accept", "reject"):
            raise InvalidInput(f'`changes` is "accept" or "reject", not {changes!r}.')
        artifact = self.read(version_id)
        return artifact.text if changes == "accept" or artifact.rejected_text is None else artifact.rejected_text

    @operation("documents.compare", target="version")
    def compare(self, old_version_id: str, new_version_id: str) -> Comparison:
        """Word by word, tracked or not. The versions may be of different documents."""
        return compare(self.text(old_version_id), self.text(new_version_id))

    @operation("documents.related", target="document")
    def related(self, document_id: str) -> list[Related]:
        """The documents that this one amends, answers, cites and so on, and those that do so to it."""
        self._document(document_id)
        links = [
            (link, link.to_id if link.from_id == document_id else link.from_id) for link in self._links(document_id)
        ]
        others = document_views(self.access, {other for _link, other in links})
        found = [
            Related(
                kind=link.kind,
                direction="outgoing" if link.from_id == document_id else "incoming",
                document_id=other,
                title=others[other].title,
                doc_date=others[other].doc_date,
                confidence=link.confidence,
            )
            for link, other in links
            if other in others
        ]
        return sorted(found, key=lambda one: (one.kind == "references", one.kind, one.direction, str(one.doc_date)))

    @operation("documents.thread", target="thread")
    def thread(self, thread_id: str) -> list[DocumentView]:
        """The mails of a thread that the caller may read, earliest first."""
        if not (mails := documents_with(self.access, "thread_id", thread_id)):
            raise NotFound("No such thread.")
        return sorted(mails, key=lambda mail: ((sent := mail.versions[0].sent_at) is None, sent or 0, mail.title))

    @operation("documents.why", target="document")
    def why(self, document_id: str, language: str = "en") -> list[Reason]:
        """The evidence for description, chain, order, status and relations, as far as the caller may read it."""
        document = self._document(document_id)
        ids = [version.id for version in document.versions]
        chain = look_up(self.store, self.store[DocumentVersion], "document_id", [document_id])
        versions = [DocumentVersion(**row) for row in chain if row["id"] in ids]
        # Chain and order are found by comparing all versions and their mails, so they would tell of a closed one.
        sent = {version.id: version.sent_at for version in document.versions}
        whole = sent == {row["id"]: row["sent_at"] for row in chain}
        found: list[tuple[str, str, Evidence]] = []
        related = {one.document_id for one in self.related(document_id)}
        for link in self._links(document_id):
            other = link.to_id if link.from_id == document_id else link.from_id
            if other in related or (whole and other in ids):
                found += [("chain" if other in ids else "relation", other, one) for one in link.evidence]
        for version in sorted(versions, key=lambda version: version.ordinal):
            found += [("order", version.id, one) for one in version.order_evidence if whole]
            found += [("status", version.id, one) for one in version.status_evidence]
        return [*self._described(document_id, language), *self._reasons(found, language)]

    @operation("documents.download", target="version")
    def download(self, version_id: str, file_id: str | None = None) -> Download:
        """The original bytes of one of the version's files; by default of the one whose text is shown."""
        file = self._file(version_id, file_id)
        return Download(file.name, original(self.store, file.content_hash))

    @operation("documents.preview", target="version")
    def preview(self, version_id: str, page: int = 1, file_id: str | None = None) -> bytes:
        """A page as a PNG; by default from the first of the version's files that is a PDF or an image."""
        printed = [file.id for file in self.version(version_id).files if file.format in RENDERED]
        file = self._file(version_id, file_id or next(iter(printed), None))
        image = page_image(self.store.artifact(file.content_hash), self.download(version_id, file.id).data, page)
        png = BytesIO()
        image.save(png, "PNG")
        return png.getvalue()

    def _file(self, version_id: str, file_id: str | None = None) -> FileView:
        for file in self.version(version_id).files:
            if file_id in (None, file.id):
                return file
        raise NotFound("No such file.")

    def _links(self, document_id: str) -> list[Relation]:
        links = self.access[Relation]
        rows = [row for end in ("from_id", "to_id") for row in look_up(self.store, links, end, [document_id])]
        return sorted((Relation(**row) for row in rows), key=lambda link: (link.kind, link.from_id, link.to_id))

    def _described(self, document_id: str, language: str) -> Iterator[Reason]:
        rows = look_up(self.store, self.access[Provenance], "entity_id", [document_id])
        described = sorted((Provenance(**row) for row in rows), key=lambda row: row.field)
        shown = self.access.shown(one for row in described for one in row.evidence) if described else []
        for row in described:
            if evidence := [one for one in row.evidence if one in shown]:
                yield Reason(
                    about="description",
                    subject_id=document_id,
                    note=row.field,
                    text=f"{_wording(row.field, language)}: {_wording(evidence[0].note, language)}",
                    quote=" … ".join(" ".join(one.quote.split()) for one in evidence if one.quote) or None,
                )

    def _reasons(self, found: list[tuple[str, str, Evidence]], language: str) -> list[Reason]:
        blobs = {one.content_hash for *_about, one in found if one.content_hash}
        rows = look_up(self.store, self.access.objects, "content_hash", blobs)
        rows.sort(key=lambda row: (row["depth"], row["path"]), reverse=True)  # so that a file beats an attachment
        paths = {row[key]: row["path"] for row in rows for key in ("id", "content_hash")}
        text_of = cache(lambda blob: self.store.artifact(blob).text)
        reasons = []
        for about, subject_id, one in found:
            if path := paths.get(one.source_object_id or one.content_hash):
                quote = None
                if one.start is not None and one.end is not None:
                    around = text_of(one.content_hash)[max(0, one.start - _QUOTE_MARGIN) : one.end + _QUOTE_MARGIN]
                    quote = " ".join(around.split())
                fields = {"about": about, "subject_id": subject_id, "note": one.note, "path": path, "quote": quote}
                reasons.append(Reason.model_validate(fields | {"text": _wording(one.note, language)}))
        return reasons


def _wording(note: str | None, language: str) -> str:
    wordings: dict[str, str] = vocabulary("workbench.knowledge", "version_notes").get(note, {})
    return wordings.get(language) or wordings.get("en") or label(note, language)
