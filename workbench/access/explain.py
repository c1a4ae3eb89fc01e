"""Why someone can or cannot see a file, and where a wall has a hole."""

from typing import Literal

import ibis
import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel

from workbench.access.policy import MATTER_RESTRICTED, Access
from workbench.schema.access import EVERYONE, MatterMember, Policy, Principal, Reach
from workbench.schema.matters import MatterAssignment
from workbench.schema.sources import Source
from workbench.store.database import Store


class Rule(BaseModel):
    kind: Literal["allow", "default_grant", "deny", "deny_on_copy", "no_grant", "member", "no_member", "disabled"]
    principal: str | None = None  # the user, or the group or account through which the rule reaches her


class Explanation(BaseModel):
    allowed: bool
    rules: list[Rule]


def grants(store: Store) -> ir.Table:
    """Each entry that governs each object, be it from the object's own ACL or from its source's default grant."""
    objects = store.objects.select("id", "source_id", "content_hash", "acl")
    own = objects.mutate(entry=_.acl.unnest()).mutate(principal=_.entry.principal, kind=_.entry.access)
    defaults = store[Source].select(source_id=_.id, principal=_.default_grant.unnest())
    given = objects.filter(_.acl.isnull()).join(defaults, "source_id").mutate(kind=ibis.literal("default_grant"))
    names = ("id", "source_id", "content_hash", "principal", "kind")
    return own.select(*names).union(given.select(*names))


def explain(person: Access, source_object_id: str) -> Explanation:
    """The verdict is the real check's; the rules are its reasons."""
    store = person.store
    allowed = bool(person.objects.filter(_.id == source_object_id).count().execute())
    if store[Principal].filter(_.id == person.user, ~_.active).count().execute():
        return Explanation(allowed=allowed, rules=[Rule(kind="disabled")])
    entries = grants(store)
    mine = entries.filter(person.holds(entries.principal))
    rules = store.rows(Rule, mine.filter(_.id == source_object_id)) or [Rule(kind="no_grant")]
    this = store.objects.filter(_.id == source_object_id).select("source_id", "content_hash")
    copies = mine.filter(_.id != source_object_id, _.kind == "deny").semi_join(this, ["source_id", "content_hash"])
    rules += [Rule(kind="deny_on_copy", principal=name) for name in sorted(set(copies.principal.to_list()))]
    if store[Policy].filter(_.id == MATTER_RESTRICTED, _.enabled).count().execute():
        matter = store[MatterAssignment].filter(_.source_object_id == source_object_id, _.matter_id.notnull())
        members = store[MatterMember].semi_join(matter, "matter_id")
        held = members.filter(person.holds(members.principal)).principal.to_list()
        rules += [Rule(kind="member", principal=name) for name in held]
        if not held and matter.count().execute():
            rules.append(Rule(kind="no_member"))
    return Explanation(allowed=allowed, rules=rules)


def open_copies(store: Store) -> ir.Table:
    """`walled_id`, `open_id` and `principal`: the second file opens the first one's text to an outsider."""
    entries = grants(store)
    allows, denies = entries.filter(_.kind != "deny"), entries.filter(_.kind == "deny")
    files = store.placed.select("id", "version_id", "content_hash", "source_id", "matter_id")
    walled = files.rename("walled_{name}")
    copies = files.rename("open_{name}")
    same = [("walled_content_hash", "open_content_hash"), ("walled_version_id", "open_version_id")]
    pairs = ibis.union(*(walled.join(copies, [on]) for on in same), distinct=True).filter(_.walled_id != _.open_id)
    readers = pairs.join(allows.select("principal", open_id=_.id), "open_id")

    reach = store[Reach].select("member", via=_.principal)
    direct = allows.select("principal", walled_id=_.id)
    inherited = direct.join(reach, direct.principal == reach.via).select(principal=_.member, walled_id=_.walled_id)
    public = direct.filter(_.principal == EVERYONE)
    outsiders = readers.anti_join(direct.union(inherited), ["walled_id", "principal"]).anti_join(public, "walled_id")

    # A deny covers the same bytes in the same source, so it has a hole only elsewhere.
    elsewhere = pairs.filter((_.walled_source_id != _.open_source_id) | (_.walled_content_hash != _.open_content_hash))
    denied = elsewhere.join(denies.select("principal", walled_id=_.id), "walled_id")
    denied = denied.anti_join(denies.select("principal", open_id=_.id), ["open_id", "principal"])

    restricted = store[Policy].filter(_.id == MATTER_RESTRICTED, _.enabled).count().as_scalar() > 0
    strayed = readers.filter(
        restricted, _.walled_matter_id.notnull(), ~_.walled_matter_id.identical_to(_.open_matter_id)
    )
    holes = (hole.select("walled_id", "open_id", "principal") for hole in (outsiders, denied, strayed))
    return ibis.union(*holes, distinct=True)
