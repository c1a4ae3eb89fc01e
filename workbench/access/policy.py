"""The one check behind every read: which objects, blobs and derived rows a caller may see."""

import getpass
from collections.abc import Iterable
from functools import cached_property
from typing import get_args

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.errors import Forbidden, NotFound
from workbench.schema.access import EVERYONE, MatterMember, Policy, Principal, Reach
from workbench.schema.evals import Holdout
from workbench.schema.matters import MatterAssignment
from workbench.schema.rows import Derived, Evidence
from workbench.schema.sources import ArtifactRecord, ChildObject, Content, Source, SourceObject
from workbench.schema.taxonomies import Role, label
from workbench.store.database import Store, among

MATTER_RESTRICTED = "matter_restricted"
INPUTS = (Source, SourceObject, Content, ChildObject, ArtifactRecord, MatterAssignment)
RULES = (Principal, Reach, MatterMember, Policy, Holdout)


def principal_id(name: str) -> str:
    return name.strip().lower()


class Access:
    """A caller's view of the store. Its tables are joins, so one that is kept still follows a revocation.

    `user` is None for the unrestricted owner. `hide_holdouts` is for agents, which must not reach a benchmark's
    answers by any call.
    """

    def __init__(self, store: Store, user: str | None = None, *, via: str = "python", hide_holdouts: bool = False):
        self.store = store
        self.user = None if user is None else principal_id(user)
        self.via = via
        self.hide_holdouts = hide_holdouts

    @property
    def unrestricted(self) -> bool:
        return self.user is None and not self.hide_holdouts

    @property
    def name(self) -> str:
        """Who signs edits and audit events."""
        return principal_id(getpass.getuser()) if self.user is None else self.user

    @property
    def roles(self) -> set[Role]:
        """A person holds the roles of her groups too, and an admin holds them all."""
        if self.user is None:
            return set(get_args(Role))
        held = {role for roles in self.store.query(self._role_lists)["roles"].to_pylist() for role in roles}
        return set(get_args(Role)) if "admin" in held else held | {"reader"}

    def require(self, *roles: Role) -> None:
        """Refuse a caller who has none of the roles."""
        if roles and not self.roles.intersection(roles):
            wanted = " or ".join(label(role) for role in roles)
            raise Forbidden(f"This needs the role {wanted}. An administrator can give it to you.")

    def holds(self, principal: ir.StringValue) -> ir.BooleanValue:
        """Whether the caller has the rights of a principal that a grant names."""
        if self.user is None:
            return principal.notnull()
        direct = [self.user, EVERYONE]
        reached = self.store[Reach].filter(_.member.isin(direct)).principal
        disabled = self.store[Principal].filter(_.id == self.user, ~_.active).count() > 0
        return (principal.isin(direct) | principal.isin(reached)) & ~disabled.as_scalar()

    @cached_property
    def objects(self) -> ir.Table:
        """The rows of `Store.objects` that the caller may read."""
        objects = self.store.objects if self.user is None else self._within_matter_walls(self._granted())
        return self.without_holdouts(objects) if self.hide_holdouts else objects

    @cached_property
    def blobs(self) -> ir.Table:
        """One column, `content_hash`: the content that the caller may read at one place or more."""
        return self.objects.filter(_.content_hash.notnull()).select("content_hash")

    @cached_property
    def placed(self) -> ir.Table:
        """The rows of `Store.placed` that the caller may read."""
        return self.at_objects(self.store.placed, "id")

    @cached_property
    def matter_ids(self) -> ir.Table:
        """One column, `matter_id`: the matters in which the caller may read something."""
        assigned = self.at_objects(self.store[MatterAssignment])
        return assigned.filter(_.matter_id.notnull()).select("matter_id").distinct()

    def __getitem__(self, entity: type[Derived]) -> ir.Table:
        return self.derived(self.store[entity])

    def derived(self, table: ir.Table) -> ir.Table:
        """The rows whose `source_blobs` the caller may all read. A row that lists none is the owner's alone."""
        if self.unrestricted:
            return table
        if "matter_id" in table.columns:
            table = table.filter(_.matter_id.isnull() | _.matter_id.isin(self.matter_ids.matter_id))
        sources = _sources(table)
        closed = sources.filter(~_.blob.isin(self.blobs.content_hash))
        return table.filter(_.source_blobs.length() > 0, ~_.source_blobs.hash().isin(closed.key))

    def at_objects(self, table: ir.Table, column: str = "source_object_id") -> ir.Table:
        """The rows about source objects that the caller may read."""
        return table if self.unrestricted else table.filter(table[column].isin(self.objects.id))

    def without_holdouts(self, table: ir.Table) -> ir.Table:
        """The rows that draw on no held-out blob, by their `source_blobs` or else their `content_hash`."""
        held = self.store[Holdout].content_hash
        if "source_blobs" not in table.columns:
            return table.filter(_.content_hash.isnull() | ~_.content_hash.isin(held))
        return table.filter(~_.source_blobs.hash().isin(_sources(table).filter(_.blob.isin(held)).key))

    def check_blob(self, content_hash: str) -> None:
        if not self.blobs.filter(_.content_hash == content_hash).count().execute():
            raise NotFound("No such file.")

    def shown(self, evidence: Iterable[Evidence]) -> list[Evidence]:
        """The evidence whose blob and place the caller may read."""
        evidence = list(evidence)
        if self.unrestricted:
            return evidence
        named = [key for e in evidence for key in (e.content_hash, e.source_object_id) if key]
        found = self.objects.filter(among(_.content_hash, named) | among(_.id, named)).select("id", "content_hash")
        readable = {None, *(key for row in found.to_pyarrow().to_pylist() for key in row.values())}
        return [e for e in evidence if e.content_hash in readable and e.source_object_id in readable]

    def revision(self) -> int:
        """Grows whenever what any caller may read could have changed."""
        return self.store.revision(*INPUTS, *RULES)

    @cached_property
    def _role_lists(self) -> ir.Table:
        principals = self.store[Principal]
        return principals.filter(self.holds(principals.id)).select("roles")

    def _granted(self) -> ir.Table:
        objects = self.store.objects
        entries = objects.select("id", "source_id", "content_hash", entry=_.acl.unnest())
        mine = entries.filter(self.holds(entries.entry.principal))
        defaults = self.store[Source].select("id", principal=_.default_grant.unnest())
        open_sources = defaults.filter(self.holds(defaults.principal))
        allowed = _.id.isin(mine.filter(_.entry.access == "allow").id) | _.acl.isnull() & _.source_id.isin(
            open_sources.id
        )
        # Within one source a deny covers every copy of the content, or a stray copy would undo the wall.
        content = _.source_id + ibis.coalesce(_.content_hash, _.id)
        denied = mine.filter(_.entry.access != "allow").select(content=content)
        return objects.filter(allowed, ~content.isin(denied.content))

    def _within_matter_walls(self, objects: ir.Table) -> ir.Table:
        restricted = self.store[Policy].filter(_.id == MATTER_RESTRICTED, _.enabled).count() > 0
        members = self.store[MatterMember]
        mine = members.filter(self.holds(members.principal)).matter_id
        cleared = self.store[MatterAssignment].filter(_.matter_id.isnull() | _.matter_id.isin(mine))
        return objects.filter(~restricted.as_scalar() | _.id.isin(cleared.source_object_id))


def _sources(table: ir.Table) -> ir.Table:
    """Each distinct list of source blobs, by its hash, unnested. A collision can hide a row but never show one."""
    lists = table.select("source_blobs", key=_.source_blobs.hash()).distinct()
    return lists.select("key", blob=_.source_blobs.unnest())
