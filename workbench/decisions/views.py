"""Decision records and playbook wordings as one caller may see them. Every read of either goes through here."""

from collections.abc import Callable, Set
from functools import cached_property, lru_cache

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
        *("extracted_by", "confidence", "stance", "unchanged"),
    }
)


def switched(store: Store, *policies: str) -> ir.BooleanValue:
    return (store[Policy].filter(_.id.isin(policies), _.enabled).count() > 0).as_scalar()


def reviewed(store: Store, entity: type[Publishable]) -> ir.Table:
    """All rows, with the text of their latest review in place of what the rules now propose.

    `revised` says that the proposal has changed since; it is in the `proposed_*` columns.
    """
    latest = store.edits(REVIEW).group_by(target=_.target)
    reviews = latest.aggregate(
        review_id=_.id.argmax(_.sequence), review=_.value.argmax(_.sequence), reviewed_by=_.author.argmax(_.sequence)
    )
    rows = store[entity]
    both = rows.left_join(reviews, rows.id == reviews.target)
    review = both.review.cast("json")

    def said(name: str, kind: str = "string") -> ir.Value:
        return review[name].unwrap_as(kind)

    def listed(name: str) -> ir.ArrayValue:
        values = review[name].array.map(lambda each: each.unwrap_as("string"))
        return ibis.coalesce(values, ibis.literal([], "array<string>"))

    binds = ~said("follows", "boolean").fill_null(True)  # after a reset, a row follows the rules again
    recalled = (both.recalled == both.review_id).fill_null(False)
    columns = {name: both[name] for name in (*rows.columns, "reviewed_by") if name != "recalled"}
    for name in entity.reviewed:
        columns[f"proposed_{name}"] = both[name]
        columns[name] = binds.ifelse(said(name, str(both[name].type())), both[name])
    columns |= {
        "status": recalled.ifelse("proposed", said("status").fill_null("proposed")),
        "flags": recalled.ifelse(["known_name"], binds.ifelse(listed("flags"), both.flags)),
        "revised": binds & (said("digest") != both.digest),
        "merged_into": said("merged_into"),
        "merged_blobs": listed("merged_blobs"),
        "source_blobs": both.source_blobs.concat(listed("merged_blobs")),  # a merged text draws on all its parts
    }
    columns["published"] = (columns["status"] == "approved") & columns.get("generalizable", True)
    if entity is DecisionRecord:
        columns["reason_by"] = columns["rationale_text"].notnull().ifelse(both.reason_by, None)
    return both.select(**columns)


@lru_cache(maxsize=4)
def _everything(store: Store) -> dict[type[Publishable], ir.Table]:
    """Wording that a client's wish or a tactic brought about is as little a precedent as its record is."""
    records = reviewed(store, DecisionRecord)
    particular = ~_.generalizable & (_.rationale_category != "drafting_error").fill_null(True)
    links = store[ClausePosition].select("id", decision=_.decision_ids.unnest())
    barred = links.filter(_.decision.isin(records.filter(particular | (_.status == "rejected")).id))
    return {DecisionRecord: records, ClausePosition: reviewed(store, ClausePosition).filter(~_.id.isin(barred.id))}


class Views:
    """Who may see what is worked out on three columns, as Ibis is slow on wide tables, and joined back by key."""

    def __init__(self, access: Access) -> None:
        self.access, self.store = access, access.store
        self._built: dict[object, ir.Table] = {}

    def _kept(self, entity: type[Publishable], keep: Callable[[ir.Table], ir.Table]) -> ir.BooleanValue:
        rows = _everything(self.store)[entity]
        key = rows.id + rows.document_id
        return key.isin(keep(rows.select("matter_id", "source_blobs", row=key)).row)

    def _is_own(self, entity: type[Publishable]) -> ir.BooleanValue:
        if self.access.unrestricted:
            return ibis.literal(True)
        return self._kept(entity, self.access.derived) & ~switched(self.store, OFF)

    def own(self, entity: type[Publishable]) -> ir.Table:
        """The rows whose evidence the caller may read, in full."""
        if entity not in self._built:
            self._built[entity] = _everything(self.store)[entity].filter(self._is_own(entity))
        return self._built[entity]

    def visible(self, entity: type[Publishable], *, usable: bool = False, by_matter: bool = False) -> ir.Table:
        """The caller's own rows, and the published ones of other matters as the firm sees them.

        `usable` leaves out what is rejected, merged or held out. `by_matter` keeps the ids by which the playbook counts
        matters: never hand such rows to a caller.
        """
        if (key := (entity, usable, by_matter)) not in self._built:
            self._built[key] = self._visible(
                entity, usable, FIRMWIDE | ({"matter_id", "document_id"} if by_matter else set())
            )
        return self._built[key]

    def _visible(self, entity: type[Publishable], usable: bool, shown: Set[str]) -> ir.Table:
        rows = _everything(self.store)[entity]
        free = self._kept(entity, self.access.without_holdouts)
        wanted = free & ~rows.status.isin(["rejected", "merged"]) if usable else ibis.literal(True)
        if self.access.unrestricted:
            return rows.filter(wanted)
        closed = switched(self.store, OFF, ACL_ONLY)
        firmwide = rows.published & free & ~closed & self.access.holds(ibis.literal(EVERYONE))
        marked = rows.mutate(own=self._is_own(entity), firmwide=firmwide, wanted=wanted).filter(
            _.wanted, _.own | _.firmwide
        )
        columns = {
            name: marked[name] if name in shown else marked.own.ifelse(marked[name], None) for name in rows.columns
        }
        # Sorted by id, since the stored order would show which records belong to one matter.
        return marked.select(**columns).order_by("id")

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
