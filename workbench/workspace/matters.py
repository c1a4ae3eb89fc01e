"""`ws.matters`: matters, their files and parties, the conflict check, and the assignments that need a look."""

from typing import get_args

import ibis
import ibis.expr.types as ir
import pandas as pd
import pyarrow as pa
from ibis import _

from workbench.errors import InvalidInput
from workbench.knowledge.matters import as_matter
from workbench.knowledge.parties import Match, match
from workbench.schema.matters import Matter, MatterAssignment
from workbench.schema.metadata import DocumentMetadata
from workbench.store.database import among
from workbench.text.names import fold
from workbench.workspace.base import operation
from workbench.workspace.matter_edits import LONGEST_TEXT, MatterEdits
from workbench.workspace.matter_views import MatterView, matter_view, title_of, visible_facts

SUMMARY = ibis.schema(
    {
        **dict.fromkeys(("id", "title", "practice_area", "matter_kind", "status"), "string"),
        **dict.fromkeys(("reference_numbers", "clients", "opposing_parties", "responsible"), "array<string>"),
        "start": "date",
        "end": "date",
        "imported": "boolean",
    }
)
CONFLICT = ("name", "match", "role", "matter", "reference", "status", "identifiers", "aliases", "matter_id", "party_id")


class Matters(MatterEdits):
    @operation("matters.table", query="query")
    def table(self, query: str = "") -> ir.Table:
        """The matters, latest first, or those with all these words in their title, references or parties."""
        rows, words = [], fold(query).split()
        for found in visible_facts(self.access):
            matter = as_matter(found, [""] * len(found.appearances))
            names = [party.name for party in matter.parties]
            text = (
                fold(" ".join([matter.title, *matter.reference_numbers, *names, *matter.responsible])) if words else ""
            )
            if all(word in text for word in words):
                sides = {
                    column: [party.name for party in matter.parties if party.role == role]
                    for column, role in (("clients", "client"), ("opposing_parties", "opposing_party"))
                }
                rows.append(dict(matter) | dict(matter.time_range) | sides)
        table = ibis.memtable(pa.Table.from_pylist(rows, SUMMARY.to_pyarrow()))
        counts = self._assigned().group_by(id=_.matter_id).aggregate(files=_.count())
        table = table.left_join(counts, "id").select(*SUMMARY, files=_.files.fill_null(0))
        if not self.access.unrestricted:  # so that a table which is kept follows a revocation
            filled = self.store[MatterAssignment].filter(_.matter_id.notnull()).matter_id
            table = table.filter((_.files > 0) | ~_.id.isin(filled))
        return table.order_by(ibis.desc("end"), "title", "id")

    @operation("matters.get", target="matter")
    def get(self, matter_id: str) -> MatterView:
        """One matter, with the evidence for each fact and party."""
        return matter_view(self.access, matter_id)

    @operation("matters.files", target="matter")
    def files(self, matter_id: str | None) -> ir.Table:
        """A matter's files, or those with no matter, each with the reason (`note`, `quote`) and a confidence."""
        if matter_id is None:
            return self._explained().filter(_.matter_id.isnull()).order_by("path")
        matter_view(self.access, matter_id)
        return self._explained().filter(_.matter_id == matter_id).order_by("path")

    @operation("matters.timeline", target="matter")
    def timeline(self, matter_id: str) -> ir.Table:
        """A matter's documents by date, each with its number of versions and the status of the last."""
        matter_view(self.access, matter_id)
        placed = self.access.placed.filter(_.matter_id == matter_id).group_by("document_id")
        documents = placed.aggregate(
            versions=_.version_id.nunique(), status=_.status.argmax(_.ordinal), name=_.name.min()
        )
        about = self.access[DocumentMetadata].select("document_id", "doc_date", "doc_type", "title")
        rows = documents.left_join(about, "document_id")
        return rows.select(
            "doc_date", "doc_type", "versions", "status", "document_id", title=ibis.coalesce(_.title, _.name)
        ).order_by("doc_date", "title", "document_id")

    @operation("matters.doubtful")
    def doubtful(self) -> ir.Table:
        """The files whose matter is in doubt, with `candidate_id`, the next best. `assign` settles one."""
        files = self._explained().filter(_.doubtful)
        return files.filter(_.parent_id.isnull() | ~_.parent_id.isin(files.id)).order_by("confidence", "path")

    @operation("matters.conflict_check", query="name")
    def conflict_check(self, name: str) -> pd.DataFrame:
        """Who a name or register number is, and on which side in which matters. Near matches follow exact ones.

        It covers the matters that the caller may see. Rows with one `party_id` are one company or person.
        """
        if not 2 <= len(fold(name)) <= LONGEST_TEXT:
            raise InvalidInput(f"Give a name or register number of 2 to {LONGEST_TEXT} letters.")
        hits = [
            (found, party, how)
            for found in visible_facts(self.access)
            for party in found.appearances
            if (how := match(name, party))
        ]
        stored = self.store.rows(
            Matter, self.store[Matter].filter(among(_.id, {found.matter_id for found, *_rest in hits}))
        )
        ids = {(matter.id, party.name): party.party_id for matter in stored for party in matter.parties}
        rows = []
        for found, party, how in sorted(
            hits, key=lambda hit: (get_args(Match).index(hit[2]), hit[1].name, title_of(hit[0]))
        ):
            matter = as_matter(found, [""] * len(found.appearances))
            about = matter.title, next(iter(matter.reference_numbers), None), matter.status
            known = [identifier.value for identifier in party.identifiers], party.aliases
            rows.append((party.name, how, party.role, *about, *known, matter.id, ids.get((matter.id, party.name))))
        return pd.DataFrame(rows, columns=list(CONFLICT))

    def _assigned(self) -> ir.Table:
        return self.access.at_objects(self.store[MatterAssignment])

    def _explained(self) -> ir.Table:
        assigned = self._assigned()
        candidate = assigned.candidate_id
        if not self.access.unrestricted:
            candidate = candidate.isin(self.access.matter_ids.matter_id).ifelse(candidate, None)
        why = assigned.evidence[0]
        assigned = assigned.select(
            "matter_id",
            "confidence",
            "doubtful",
            id=_.source_object_id,
            candidate_id=candidate,
            note=why.note,
            quote=why.quote,
        )
        files = self.store.objects.select("id", "path", "parent_id", "content_hash").join(assigned, "id")
        return files.left_join(self.store.placed.select("id", "document_id"), "id").drop("id_right")
