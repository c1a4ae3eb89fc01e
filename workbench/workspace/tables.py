"""`ws.tables`: the workspace as Ibis tables, each holding the current rows that the caller may see."""

from pathlib import Path
from typing import get_args

import ibis.expr.types as ir
from ibis import _

from workbench.errors import InvalidInput
from workbench.runner.states import WORST_FIRST, severity
from workbench.schema.documents import CommunicationThread, Placement, Relation
from workbench.schema.matters import MatterAssignment
from workbench.schema.metadata import BlobProfile, DocumentClause, DocumentExtraction, DocumentMetadata
from workbench.schema.pipeline import ProcessingState, Provenance
from workbench.schema.rows import TABLES
from workbench.schema.sources import ArtifactRecord, Blob
from workbench.schema.taxonomies import StageName
from workbench.store.export import write_table
from workbench.workspace.base import Namespace, operation


class Tables(Namespace):
    @property
    @operation("tables.files")
    def files(self) -> ir.Table:
        """One row for each live source object, attachments included."""
        states = self.store[ProcessingState].group_by(id=_.source_object_id)
        worst = states.aggregate(rank=severity(_.status).min(), stages=_.count())
        finished = (_.rank < WORST_FIRST.index("done")) | (_.stages >= len(get_args(StageName)))
        worst = worst.filter(finished).select("id", state=_.rank.cases(*enumerate(WORST_FIRST)))
        assigned = self.store[MatterAssignment].select("matter_id", id=_.source_object_id)
        placed = self.store[Placement].drop("matter_id").rename(id="source_object_id")
        facts = ("doc_type", "title", "language", "doc_date")
        described = self.access[DocumentMetadata].select("document_id", *facts)
        files = (
            self.access.objects.left_join(worst, "id", rname="state_{name}")
            .left_join(assigned, "id", rname="assigned_{name}")
            .left_join(placed, ["id", "content_hash"], rname="placed_{name}")
        )
        files = files.left_join(described, "document_id", rname="described_{name}")
        # Where the document is described from a version that is closed to the caller, the file speaks for itself.
        files = files.left_join(
            self.store[BlobProfile].select("content_hash", *facts), "content_hash", rname="own_{name}"
        )
        whole = _.described_document_id.notnull()
        return files.mutate(**{name: whole.ifelse(_[name], _[f"own_{name}"]) for name in facts}).select(
            "path",
            _.state.fill_null("pending").name("state"),
            *("matter_id", "document_id", "version_id", "ordinal", "status", "doc_type", "title", "language"),
            *("doc_date", "thread_id", "id", "source_id", "parent_id", "content_hash", "size_bytes", "mtime"),
        )

    @property
    @operation("tables.source_objects")
    def source_objects(self) -> ir.Table:
        """The files as their sources list them. Only an admin sees who else may read them."""
        return self.access.objects if "admin" in self.access.roles else self.access.objects.drop("acl")

    @property
    @operation("tables.blobs")
    def blobs(self) -> ir.Table:
        readable = self.store[Blob].semi_join(self.access.blobs, "content_hash")
        texts = self.store[ArtifactRecord].select("content_hash", "mime_sniffed")
        return readable.left_join(texts, "content_hash").select("content_hash", "size", "mime_sniffed")

    @property
    @operation("tables.matters")
    def matters(self) -> ir.Table:
        return self.ws.matters.table()

    @property
    @operation("tables.threads")
    def threads(self) -> ir.Table:
        return self.access[CommunicationThread]

    @property
    @operation("tables.processing_states")
    def processing_states(self) -> ir.Table:
        states = self.store[ProcessingState]
        return states.join(self.access.objects.select("path", source_object_id=_.id), "source_object_id")

    @property
    @operation("tables.relations")
    def relations(self) -> ir.Table:
        relations = self.access[Relation]
        return relations if self.access.unrestricted else relations.drop("evidence")

    @property
    @operation("tables.decisions")
    def decisions(self) -> ir.Table:
        return self.ws.decisions.table()

    @property
    @operation("tables.documents")
    def documents(self) -> ir.Table:
        return self.ws.documents.table()

    @property
    @operation("tables.clauses")
    def clauses(self) -> ir.Table:
        return self.access[DocumentClause]

    @property
    @operation("tables.extractions")
    def extractions(self) -> ir.Table:
        return self.access[DocumentExtraction]

    @property
    @operation("tables.eval_records")
    def eval_records(self) -> ir.Table:
        return self.ws.evals.table()

    @property
    @operation("tables.provenance")
    def provenance(self) -> ir.Table:
        provenance = self.access[Provenance]
        return provenance if self.access.unrestricted else provenance.drop("evidence")

    @operation("tables.export", target="table")
    def export(self, name: str, path: str | Path) -> int:
        """Write one of these tables as CSV, XLSX, JSON Lines or Parquet. Returns the number of rows."""
        names = [name for name, member in vars(Tables).items() if isinstance(member, property)]
        if name not in names:
            raise InvalidInput(f"There is no table {name!r}. Choose from {', '.join(names)}.")
        rows = getattr(self, name).to_pyarrow()
        write_table(rows, Path(path))
        return len(rows)

    @operation("tables.history", target="table")
    def history(self, name: str) -> ir.Table:
        """Any stored table with its superseded rows. For the owner only, as no grant applies to what is gone."""
        self.ws.require_owner()
        if name not in TABLES:
            raise InvalidInput(f"There is no table {name!r}. Choose from {', '.join(sorted(TABLES))}.")
        return self.store.history(TABLES[name])
