"""`ws.admin`: people, groups, walls, tokens and the ledger."""

from collections.abc import Sequence
from datetime import timedelta
from typing import get_args

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.access import ledger, tokens
from workbench.access.explain import Explanation, explain, open_copies
from workbench.access.groups import refresh_reach
from workbench.access.policy import MATTER_RESTRICTED, Access, principal_id
from workbench.errors import InvalidInput, NotFound
from workbench.schema.access import (
    EVERYONE,
    AuditEvent,
    MatterMember,
    Membership,
    Policy,
    Principal,
    PrincipalMapping,
    Token,
)
from workbench.schema.matters import Matter
from workbench.schema.rows import Row
from workbench.schema.taxonomies import Role
from workbench.workspace.base import Namespace, operation


class Admin(Namespace):
    @operation("admin.principals", "admin")
    def principals(self) -> ir.Table:
        """Users and groups, each with the groups that it is directly in."""
        groups = self.store[Membership].group_by(id=_.member).aggregate(groups=_.group.collect().sort())
        return self.store[Principal].left_join(groups, "id").drop("id_right").order_by("id")

    @operation("admin.set_user", "admin", target="principal")
    def set_user(
        self,
        name: str,
        *,
        email: str | None = None,
        display_name: str | None = None,
        roles: Sequence[Role] | None = None,
        groups: Sequence[str] | None = None,
        active: bool | None = None,
    ) -> Principal:
        """Add a user, or change what is given. She signs in by `email`, and holds the source accounts that have it."""
        given = {"email": email and principal_id(email), "display_name": display_name, "active": active}
        return self._set(name, "user", roles, groups, {key: value for key, value in given.items() if value is not None})

    @operation("admin.set_group", "admin", target="principal")
    def set_group(
        self, name: str, *, roles: Sequence[Role] | None = None, groups: Sequence[str] | None = None
    ) -> Principal:
        """Add or change a group. `groups` are those that it is nested in."""
        return self._set(name, "group", roles, groups, {})

    @operation("admin.mappings", "admin")
    def mappings(self) -> ir.Table:
        return self.store[PrincipalMapping].order_by("principal", "source_principal")

    @operation("admin.map", "admin", target="principal")
    def map(self, name: str, source_principal: str, *, mapped: bool = True) -> None:
        """Give a user or group the rights of an account or group in a source, or take them back."""
        key = {"source_id": "", "principal": principal_id(name), "source_principal": principal_id(source_principal)}
        with self.store.transaction():
            self._replace(PrincipalMapping, key, [PrincipalMapping(**key, manual=True)] if mapped else [])
            refresh_reach(self.store)

    @operation("admin.matter_restricted", "admin")
    def matter_restricted(self) -> bool:
        return bool(self.store[Policy].filter(_.id == MATTER_RESTRICTED, _.enabled).count().execute())

    @operation("admin.restrict_matters", "admin", target="policy")
    def restrict_matters(self, restricted: bool = True) -> None:
        """`matter_restricted` mode: besides a grant, it takes membership of a matter to see anything of it."""
        self.store.upsert(Policy, [Policy(id=MATTER_RESTRICTED, enabled=restricted)])

    @operation("admin.matters", "admin")
    def matters(self) -> dict[str, str]:
        """By id, the matters whose members the caller can set: all. Those closed to her go by their reference alone."""
        matters = self.store[Matter].select("id", "reference_numbers").order_by("reference_numbers").to_pyarrow()
        titles = self.ws.search.names()["matter"]
        return {m["id"]: titles.get(m["id"]) or next(iter(m["reference_numbers"]), "?") for m in matters.to_pylist()}

    @operation("admin.members", "admin", target="matter")
    def members(self, matter_id: str) -> list[str]:
        self._check_matter(matter_id)
        return sorted(self.store[MatterMember].filter(_.matter_id == matter_id).principal.to_list())

    @operation("admin.set_members", "admin", target="matter")
    def set_members(self, matter_id: str, names: Sequence[str]) -> None:
        self._check_matter(matter_id)
        members = [MatterMember(matter_id=matter_id, principal=id) for id in _ids(names)]
        self._replace(MatterMember, {"matter_id": matter_id}, members)

    @operation("admin.explain", "admin", target="source_object")
    def explain(self, source_object_id: str, user: str) -> Explanation:
        """Why this person can or cannot see a file that the caller can see."""
        if not self.access.objects.filter(_.id == source_object_id).count().execute():
            raise NotFound("No such file.")
        return explain(Access(self.store, user), source_object_id)

    @operation("admin.open_copies", "admin")
    def open_copies(self) -> ir.Table:
        """Walled files that have a copy or twin in a more open place: `walled`, `copy` and `open_to`."""
        paths = self.access.objects
        holes = open_copies(self.store).join(paths.select(walled_id=_.id, walled=_.path), "walled_id")
        holes = holes.join(paths.select(open_id=_.id, copy=_.path), "open_id")
        return (
            holes.group_by("walled", "copy").aggregate(open_to=_.principal.collect().sort()).order_by("walled", "copy")
        )

    @operation("admin.create_token", "admin", target="principal")
    def create_token(self, user: str, name: str = "", *, days: float | None = 90) -> str:
        """A bearer token for REST and MCP. It is shown this once."""
        if not self.store[Principal].filter(_.id == principal_id(user), _.kind == "user", _.active).count().execute():
            raise InvalidInput(f"There is no active user {user!r}. Add the user first.")
        return tokens.issue(self.store, principal_id(user), name, None if days is None else timedelta(days))

    @operation("admin.tokens", "admin")
    def tokens(self) -> ir.Table:
        """The tokens and sessions that are still good."""
        good = self.store[Token].filter(_.revoked_at.isnull(), _.expires_at.isnull() | (_.expires_at > ibis.now()))
        return good.drop("digest", "revoked_at").order_by(_.created_at.desc())

    @operation("admin.revoke_token", "admin", target="token")
    def revoke_token(self, token_id: str) -> None:
        if not (found := self.store.rows(Token, self.store[Token].filter(_.id == token_id))):
            raise NotFound("No such token.")
        tokens.revoke(self.store, found[0])

    @operation("admin.activity", "admin")
    def activity(self) -> ir.Table:
        """The ledger, newest first."""
        return self.store[AuditEvent].drop("seal").order_by(_.sequence.desc())

    @operation("admin.verify_ledger", "admin")
    def verify_ledger(self) -> int | None:
        """The number of the first event that was changed or removed, or None if the ledger is whole."""
        return ledger.first_break(self.store)

    def _set(
        self, name: str, kind: str, roles: Sequence[Role] | None, groups: Sequence[str] | None, given: dict[str, object]
    ) -> Principal:
        id = principal_id(name)
        if not id or ":" in id or (id == EVERYONE and kind == "user"):
            raise InvalidInput(f'{name!r} cannot be a name: it is empty, has a ":" or is "{EVERYONE}".')
        if roles is not None:
            if unknown := set(_ids(roles)) - set(get_args(Role)):
                raise InvalidInput(f"There is no role {min(unknown)!r}. Choose from {', '.join(get_args(Role))}.")
            given["roles"] = _ids(roles)
        with self.store.transaction():
            known = {p.id: p for p in self.store.rows(Principal, self.store[Principal])}
            if id in known and known[id].kind != kind:
                raise InvalidInput(f"{id!r} is the name of a {known[id].kind}.")
            if other := next(
                (p.id for p in known.values() if p.email and p.email == given.get("email") and p.id != id), None
            ):
                raise InvalidInput(f"{other!r} has this mail address already.")
            principal = Principal.model_validate(dict(known.get(id, {})) | {"id": id, "kind": kind} | given)
            principal.email = principal.email or None
            self.store.upsert(Principal, [principal])
            if groups is not None:
                if users := [group for group in _ids(groups) if group in known and known[group].kind == "user"]:
                    raise InvalidInput(f"{users[0]!r} is a user, not a group.")
                self.store.append(
                    Principal, [Principal(id=g, kind="group") for g in _ids(groups) if g not in {*known, id}]
                )
                self._replace(Membership, {"member": id}, [Membership(member=id, group=g) for g in _ids(groups)])
            refresh_reach(self.store)
        return principal

    def _replace(self, entity: type[Row], key: dict[str, str], rows: Sequence[Row]) -> None:
        with self.store.transaction():
            self.store.delete(entity, ibis.memtable([key]))
            self.store.append(entity, rows)

    def _check_matter(self, matter_id: str) -> None:
        if not self.store[Matter].filter(_.id == matter_id).count().execute():
            raise NotFound("No such matter.")


def _ids(names: Sequence[str]) -> list[str]:
    return sorted({principal_id(name) for name in ([names] if isinstance(names, str) else names)} - {""})
