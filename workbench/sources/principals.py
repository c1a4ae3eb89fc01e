"""Keeps PrincipalMapping in step with a source, and turns a connector's ACLs into the ones that are stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ibis import _

from workbench.access.groups import refresh_reach
from workbench.access.policy import principal_id
from workbench.schema.access import PrincipalMapping, Reach
from workbench.schema.sources import AccessGrant, Source
from workbench.sources.connector import AND, GRANTEES, UNREADABLE, digest
from workbench.store.database import Store

Acl = Sequence[AccessGrant] | None


def set_mappings(store: Store, owner: str, pairs: Iterable[tuple[str, str]]) -> None:
    """Make these the mappings under one `source_id`. An admin's own stay."""
    wanted = {(principal_id(member), principal_id(principal)) for member, principal in pairs}
    with store.transaction():
        if wanted != _mappings(store, owner):
            mine = store[PrincipalMapping].filter(_.source_id == owner, ~_.manual)
            store.delete(PrincipalMapping, mine.select("source_id", "manual").distinct())
            rows = [PrincipalMapping(source_id=owner, principal=m, source_principal=p) for m, p in sorted(wanted)]
            store.append(PrincipalMapping, rows)
            refresh_reach(store)


def map_grantees(store: Store, source: Source, *, only_if_used: bool = False) -> None:
    """The source's grant is a group that ACLs name, so that a change of it needs no sync."""
    group = GRANTEES + source.id
    if not only_if_used or _mappings(store, group):
        set_mappings(store, group, [(name, group) for name in (group, *source.default_grant)])


def _mappings(store: Store, owner: str) -> set[tuple[str, str]]:
    rows = store.query(store[PrincipalMapping]).to_pylist()
    return {(r["principal"], r["source_principal"]) for r in rows if r["source_id"] == owner and not r["manual"]}


class Acls:
    """For one sync of one source."""

    def __init__(self, store: Store, source_id: str) -> None:
        self.store, self.source_id = store, source_id
        self.names_grantees = False
        self.unknown_denied: set[str] = set()

    def stored(self, acl: Acl) -> tuple[Acl, str]:
        """The ACL to store, and a digest of it."""
        if acl is None or acl is UNREADABLE:
            return acl, "None" if acl is None else "unreadable"
        grants = [plain for grant in acl for plain in self._plain(grant)]
        denies = [grant for grant in grants if grant.access == "deny"]
        # If nobody is known to hold a denied account, then anybody may be the one whom the wall shuts out.
        if unknown := {g.principal for g in denies if ":" in g.principal and g.principal not in self._holders}:
            self.unknown_denied |= unknown
            grants = denies
        return grants, digest([(grant.principal, grant.access, grant.raw) for grant in grants])

    def _plain(self, grant: AccessGrant) -> Iterator[AccessGrant]:
        principal = principal_id(grant.principal)
        if principal == GRANTEES:
            self.names_grantees = True
            names = [GRANTEES + self.source_id]
        elif AND in principal:
            holders = set.intersection(*(self._holders.get(part, set()) for part in principal.split(AND)))
            names = sorted(name for name in holders if ":" not in name)
        else:
            names = [principal]
        return (grant if name == grant.principal else grant.model_copy(update={"principal": name}) for name in names)

    @cached_property
    def _holders(self) -> dict[str, set[str]]:
        holders = defaultdict(set)
        for row in self.store.query(self.store[PrincipalMapping]).to_pylist():
            holders[row["source_principal"]].add(row["principal"])
        for row in self.store.query(self.store[Reach]).to_pylist():
            holders[row["principal"]].add(row["member"])
        return dict(holders)
