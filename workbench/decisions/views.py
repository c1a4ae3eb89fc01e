"""Decision records and playbook wordings as one caller may see them. Every read of either goes through here."""

from functools import cached_property

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.access.policy import MATTER_RESTRICTED, Access
from workbench.schema.access import EVERYONE, MatterMember, Policy
from workbench.schema.decisions import ClausePosition, DecisionRecord, Publishable
from workbench.schema.matters import Matter, MatterAssignment
from workbench.store.database import Store

from .publication import REVIEW

# Two switches rather than a setting, so that a table which a notebook has kept follows a change.
ACL_ONLY, OFF = "decisions_acl_only", "decisions_off"

FACETS = ("clause_type", "doc_type", "practice_area", "client_role", "governing_law", "language")
# All that a firm-wide reader gets. A column that is not named here is empty for him, also one that is added later.
FIRMWIDE = frozenset(
    {
        *("id", "status", "published", *FACETS, *DecisionRecord.texts, *ClausePosition.texts),
        *("rationale_category", "generalizable", "change_kind", "proposed_by", "reason_by", "outcome"),
        *("extracted_by", "confidence", "stance", "figures", "unchanged"),
    }
)


def switched(store: Store, policy: str) -> ir.BooleanValue:
    return (store[Policy].filter(_.id == policy, _.enabled).count() > 0).as_scalar()


def reviewed(store: Store, entity: type[Publishable]) -> ir.Table:
    """All rows, with the text of their latest review in place of what the rules now propose.

    `revised` says that the proposal has changed since; it is in the `proposed_*` columns.
    """
    edits = store.edits(REVIEW)
    latest = edits.filter(edits.sequence.isin(edits.group_by("target").aggregate(last=_.sequence.max()).last))
    rows = store[entity]
    both = rows.left_join(
        latest.select("target", review_id=_.id, review=_.value.cast("json"), reviewed_by=_.author), rows.id == _.target
    )

    def said(name: str, kind: str = "string") -> ir.Value:
        return both.review[name].unwrap_as(kind)

    def listed(name: str) -> ir.ArrayValue:
        return ibis.coalesce(
            both.review[name].array.map(lambda each: each.unwrap_as("string")), ibis.literal([], "array<string>")
        )

    # After a reset, a row follows the rules again.
    has_review = ~said("follows", "boolean").fill_null(True)
    recalled = (both.recalled == both.review_id).fill_null(False)
    table = both.mutate(
        **{f"proposed_{name}": both[name] for name in entity.reviewed},
        **{name: has_review.ifelse(said(name, str(both[name].type())), both[name]) for name in entity.reviewed},
        status=recalled.ifelse("proposed", said("status").fill_null("proposed")),
        flags=recalled.ifelse(["known_name"], has_review.ifelse(listed("flags"), both.flags)),
        revised=has_review & (said("digest") != both.digest),
        merged_into=said("merged_into"),
        # A merged text draws on the evidence of all its parts.
        merged_blobs=listed("merged_blobs"),
        source_blobs=both.source_blobs.concat(listed("merged_blobs")),
    )
    return table.drop("target", "review", "review_id", "recalled")


class Views:
    def __init__(self, access: Access) -> None:
        self.access, self.store = access, access.store

    @cached_property
    def _all_records(self) -> ir.Table:
        records = reviewed(self.store, DecisionRecord)
        return records.mutate(
            published=(_.status == "approved") & _.generalizable,
            reason_by=_.rationale_text.notnull().ifelse(_.reason_by, None),
        )

    @cached_property
    def _all_positions(self) -> ir.Table:
        """Wording that a client's wish or a tactic brought about is as little a precedent as its record is."""
        particular = self._all_records.filter(
            (_.status == "rejected") | ~_.generalizable & (_.rationale_category != "drafting_error").fill_null(True)
        )
        links = self.store[ClausePosition].select("id", decision=_.decision_ids.unnest())
        barred = links.filter(_.decision.isin(particular.id))
        positions = reviewed(self.store, ClausePosition).filter(~_.id.isin(barred.id))
        return positions.mutate(published=_.status == "approved")

    def _entitled(self, table: ir.Table) -> ir.Table:
        table = self.access.derived(table)
        return table if self.access.unrestricted else table.filter(~switched(self.store, OFF))

    @cached_property
    def own_records(self) -> ir.Table:
        """Those whose evidence the caller may read, in full."""
        return self._entitled(self._all_records)

    @cached_property
    def own_positions(self) -> ir.Table:
        return self._entitled(self._all_positions)

    def _with_published(self, everything: ir.Table, own: ir.Table, *also: str) -> ir.Table:
        if self.access.unrestricted:
            return own
        open_to_firm = ~switched(self.store, OFF) & ~switched(self.store, ACL_ONLY)
        others = self.access.without_holdouts(everything).filter(
            _.published, open_to_firm, self.access.holds(ibis.literal(EVERYONE)), ~_.id.isin(own.id)
        )
        # Sorted by id, since the stored order would show which records belong to one matter.
        return own.union(stripped(others, *also)).order_by("id")

    @cached_property
    def records(self) -> ir.Table:
        """The caller's own records, and those of other matters as the firm sees them."""
        return self._with_published(self._all_records, self.own_records)

    @cached_property
    def searchable(self) -> ir.Table:
        own = self.access.without_holdouts(self.own_records).filter(~_.status.isin(["rejected", "merged"]))
        return self._with_published(self._all_records.filter(~_.status.isin(["rejected", "merged"])), own)

    def counted(self, entity: type[Publishable]) -> ir.Table:
        """For the playbook, which counts by matter. Never hand these rows to a caller: they keep the matter's id."""
        everything = self._all_records.filter(_.generalizable) if entity is DecisionRecord else self._all_positions
        everything = everything.filter(~_.status.isin(["rejected", "merged"]))
        own = self.access.without_holdouts(self._entitled(everything))
        return self._with_published(everything, own, "matter_id", "document_id")

    @cached_property
    def cleared_for_bulk(self) -> ir.Table:
        """One column, `matter_id`: the matters that are closed, and have neither a member list nor a deny entry."""
        entries = self.store.objects.select("id", entry=_.acl.unnest())
        denied = entries.filter(entries.entry.access != "allow")
        walled = self.store[MatterAssignment].filter(_.matter_id.notnull(), _.source_object_id.isin(denied.id))
        return (
            self.store[Matter]
            .filter(
                _.status == "closed",
                ~_.id.isin(self.store[MatterMember].matter_id),
                ~_.id.isin(walled.matter_id),
                ~switched(self.store, MATTER_RESTRICTED),
            )
            .select(matter_id=_.id)
        )


def stripped(table: ir.Table, *also: str) -> ir.Table:
    """The rows as a firm-wide reader gets them."""
    hidden = {name: kind for name, kind in table.schema().items() if name not in FIRMWIDE and name not in also}
    return table.mutate(**{name: ibis.null(kind) for name, kind in hidden.items()})
