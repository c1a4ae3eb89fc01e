"""`ws.decisions`: why clauses changed, the review that publishes it, and the playbook that it adds up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import ibis.expr.types as ir
from ibis import _

from workbench.decisions import finder
from workbench.decisions.contents import Contents, contents
from workbench.decisions.draft_check import CheckedClause, check_draft
from workbench.decisions.playbook import Playbook, build
from workbench.decisions.views import ACL_ONLY, FIRMWIDE, OFF
from workbench.errors import InvalidInput, NotFound
from workbench.knowledge.compare import Comparison, compare
from workbench.schema.access import Policy
from workbench.schema.decisions import ClausePosition, DecisionRecord, Visibility
from workbench.schema.ontology import load_ontology
from workbench.schema.rows import Evidence
from workbench.store.database import among
from workbench.workspace.base import operation
from workbench.workspace.decision_reviews import DecisionReviews, fingerprint

if TYPE_CHECKING:
    import pandas as pd

Choice = str | Sequence[str] | None
MOST_RESULTS = 10_000
_AROUND = 400  # characters of a mail on either side of a reason


@dataclass(frozen=True)
class Said:
    """A reason in its author's own words, where it was written."""

    source: str  # "comment" or "mail"
    quote: str
    author: str | None
    path: str
    subject: str | None = None
    before: str = ""  # the rest of the quote's paragraph
    after: str = ""


@dataclass(frozen=True)
class Decision:
    """One record. `redlines` and `reasons` are empty for a caller who may not read its evidence."""

    record: dict[str, Any]
    redlines: list[Comparison]  # of its sentence, and of those of the records that were merged into it
    reasons: list[Said]
    path: str | None  # of the draft that made the change
    fingerprint: str  # of its text, for `approve(seen=)`


class Decisions(DecisionReviews):
    @operation("decisions.table")
    def table(self) -> ir.Table:
        """The records whose evidence the caller may read, and the published ones of other matters without it."""
        return self.views.visible(DecisionRecord)

    @operation("decisions.search", query="query")
    def search(self, query: str = "", *, limit: int = 20, offset: int = 0, **facets: Choice) -> "pd.DataFrame":
        """Records, best first. Facets are `clause_type`, `rationale_category`, `practice_area`, `doc_type`,
        `proposed_by`, `reason_by`, `outcome`, `client_role`, `governing_law`, `language`, `status`, `matter_id`
        and `document_id`. Records that are not generalizable are found only within a matter or document.
        """
        return _page(self._found(query, facets), limit, offset)

    @operation("decisions.facets", query="query")
    def facets(self, query: str = "", *, queue: bool = False, **facets: Choice) -> dict[str, dict[str, int]]:
        """For each facet, how many records of that `search`, or of that `queue`, have each value."""
        return finder.facet_counts((self._queued if queue else self._found)(query, facets))

    @operation("decisions.queue", "curator", query="query")
    def queue(self, query: str = "", *, limit: int = 20, offset: int = 0, **facets: Choice) -> "pd.DataFrame":
        """Like `search`, over all that this curator may review: also the rejected and the not generalizable."""
        return _page(self._queued(query, facets), limit, offset)

    @operation("decisions.wordings", "curator")
    def wordings(self, *, limit: int = 1_000, offset: int = 0, **facets: Choice) -> "pd.DataFrame":
        """The playbook's wordings that this curator may review, with the ids that `approve` takes. Open ones first."""
        found = finder.narrowed(self.access.without_holdouts(self.views.own(ClausePosition)), facets)
        return _page(
            found.order_by(_.status != "proposed", "clause_type", "document_id", "stance", "id"), limit, offset
        )

    @operation("decisions.get", target="decision")
    def get(self, id: str) -> Decision:
        rows = self.views.visible(DecisionRecord).filter((_.id == id) | (_.merged_into == id)).to_pyarrow().to_pylist()
        rows.sort(key=lambda row: row["id"] != id)
        if not rows or rows[0]["id"] != id:
            raise NotFound("No such decision record.")
        evidence = [[Evidence(**each) for each in row["source_evidence"] or ()] for row in rows]
        blobs = {each.content_hash or "" for listed in evidence for each in listed}
        files = self.access.objects.filter(among(_.content_hash, blobs)).order_by(_.depth.desc(), _.path.desc())
        paths = {
            file["content_hash"]: file["path"] for file in files.select("content_hash", "path").to_pyarrow().to_pylist()
        }
        said = {each.quote: each for listed in evidence for each in listed[2:]}
        return Decision(
            rows[0],
            [compare(listed[0].quote or "", listed[1].quote or "") for listed in evidence if listed],
            [self._said(each, paths[each.content_hash]) for each in said.values()],
            paths[evidence[0][1].content_hash] if evidence[0] else None,
            fingerprint(rows[0]),
        )

    @operation("decisions.preview", "curator", target="decision")
    def preview(self, id: str) -> dict[str, Any]:
        """Every field that the rest of the firm gets once the record is approved, and nothing else."""
        return {name: value for name, value in self._item(id).items() if name in FIRMWIDE - {"status", "published"}}

    @operation("decisions.playbook")
    def playbook(
        self,
        clause_type: Choice = None,
        client_role: Choice = None,
        governing_law: Choice = None,
        *,
        published: bool = False,
    ) -> Playbook:
        """From the caller's own matters and what is published of the others; with `published`, only from that."""
        tables = self._counted({"clause_type": clause_type, "client_role": client_role, "governing_law": governing_law})
        positions, records = (
            (table.filter(_.published) if published else table).to_pyarrow().to_pylist() for table in tables
        )
        return build(positions, records, load_ontology(self.store.folder))

    @operation("decisions.contents")
    def contents(self, client_role: Choice = None, governing_law: Choice = None) -> Contents:
        """The playbook's clause types, each with the number of its matters."""
        positions, records = self._counted({"client_role": client_role, "governing_law": governing_law})
        return contents(positions, records, load_ontology(self.store.folder))

    @operation("decisions.export_playbook")
    def export_playbook(
        self, path: str | Path | None = None, *, language: str = "en", drafts: bool = False, **facets: Choice
    ) -> bytes:
        """The playbook as a Word document, also written to `path` if one is given. It takes the facets of `playbook`.

        It holds only approved text, so that it can be circulated. With `drafts` it holds the rest too, and says so.
        """
        from workbench.decisions.playbook_docx import to_docx

        if language not in ("en", "de") or facets.keys() - {"clause_type", "client_role", "governing_law"}:
            raise InvalidInput('Export in "en" or "de", narrowed by clause_type, client_role or governing_law.')
        playbook = self.playbook(
            facets.get("clause_type"), facets.get("client_role"), facets.get("governing_law"), published=not drafts
        )
        if not playbook.entries:
            advice = "" if drafts else " Approve records and wordings first, or export a working copy with the drafts."
            raise InvalidInput(f"The playbook is empty.{advice}")
        data = to_docx(playbook, language)
        if path is not None:
            try:
                self._local(path).write_bytes(data)
            except OSError as error:
                raise InvalidInput(f"{path} cannot be written: {error.strerror}. Is it open in Word?") from error
        return data

    @operation("decisions.check_draft")
    def check_draft(
        self, draft: str | Path | bytes, name: str = "", *, client_role: Choice = None, governing_law: Choice = None
    ) -> list[CheckedClause]:
        """Each clause of a contract, with what the firm has done with its kind before. The draft is not stored."""
        from workbench.readers import read, read_bytes

        artifact = read_bytes(draft, name) if isinstance(draft, bytes) else read(self._local(draft))
        return check_draft(artifact, self.playbook(None, client_role, governing_law), load_ontology(self.store.folder))

    @property
    def visibility(self) -> Visibility:
        """`decision_visibility`: who sees a record besides the workspace's owner."""
        enabled = self.store[Policy].filter(_.enabled).id.to_list()
        return "off" if OFF in enabled else "acl" if ACL_ONLY in enabled else "firmwide"

    @operation("decisions.set_visibility", "admin", target="visibility")
    def set_visibility(self, visibility: Visibility) -> None:
        """With "firmwide" everyone sees approved text, with "acl" only who may read its evidence, with "off" nobody."""
        if visibility not in get_args(Visibility):
            raise InvalidInput(f"`decision_visibility` is firmwide, acl or off, not {visibility!r}.")
        self.store.upsert(
            Policy, [Policy(id=ACL_ONLY, enabled=visibility == "acl"), Policy(id=OFF, enabled=visibility == "off")]
        )

    def _local(self, path: str | Path) -> Path:
        """A server would open the path with its own rights, not its caller's."""
        if self.access.via != "python":
            self.ws.require_owner()
        return Path(path)

    def _found(self, query: str, facets: finder.Filters) -> ir.Table:
        records = finder.narrowed(self.views.visible(DecisionRecord, usable=True), facets)
        if not (facets.get("matter_id") or facets.get("document_id")):
            records = records.filter(_.generalizable)
        return finder.ranked(records, query, load_ontology(self.store.folder))

    def _counted(self, facets: finder.Filters) -> list[ir.Table]:
        positions, records = (
            self.views.visible(e, usable=True, by_matter=True) for e in (ClausePosition, DecisionRecord)
        )
        tables = (finder.narrowed(table, facets) for table in (positions, records.filter(_.generalizable)))
        return [
            table.select(*sorted({*FIRMWIDE, "matter_id", "document_id"}.intersection(table.columns)))
            for table in tables
        ]

    def _queued(self, query: str, facets: finder.Filters) -> ir.Table:
        records = finder.narrowed(self.views.own(DecisionRecord), facets)
        return finder.ranked(records, query, load_ontology(self.store.folder))

    def _said(self, evidence: Evidence, path: str) -> Said:
        artifact, quote = self.store.artifact(evidence.content_hash or ""), evidence.quote or ""
        start, end = evidence.start or 0, evidence.end or 0
        if mail := artifact.mail:
            before = artifact.text[max(0, start - _AROUND) : start].rpartition("\n\n")[2]
            after = artifact.text[end : end + _AROUND].partition("\n\n")[0]
            sender = (mail.sender.name or mail.sender.email) if mail.sender else None
            return Said("mail", artifact.text[start:end], sender, path, mail.subject, before, after)
        authors = (c.author for c in artifact.comments if c.start == start and quote[:20] in " ".join(c.text.split()))
        return Said("comment", quote, next(authors, None), path)


def _page(records: ir.Table, limit: int, offset: int) -> "pd.DataFrame":
    if not 0 < limit <= MOST_RESULTS or offset < 0:
        raise InvalidInput(f"`limit` is from 1 to {MOST_RESULTS:,}, and `offset` is not negative.")
    internal = ("anchor", "signature", "digest", "source_blobs", "merged_blobs")
    return records.drop(*internal).limit(limit, offset=offset).to_pandas()
