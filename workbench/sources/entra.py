"""Microsoft Entra: its users and groups as principals, and a drive item's permissions as an ACL."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from workbench.schema.sources import AccessGrant
from workbench.sources.connector import mail_holders, seconds
from workbench.sources.hosted import Api

READING_ROLES = {"read", "write", "owner", "sp.full control"}
SID = "onPremisesSecurityIdentifier"

Json = Mapping[str, Any]


def pages(api: Api, link: str, **headers: str) -> Iterator[Json]:
    while link:
        page = api.get(link, headers=headers)
        yield page
        link = page.get("@odata.nextLink")


def values(api: Api, link: str) -> list[Json]:
    return [value for page in pages(api, link) for value in page["value"]]


def directory(api: Api, tenant: str) -> Iterator[tuple[str, str]]:
    """Those synced from Active Directory also hold their SIDs, which serves the firm's file servers too."""
    users = values(api, f"users?$select=id,mail,userPrincipalName,userType,accountEnabled,{SID}&$top=999")
    # With no token, this lists all groups with their members in a few calls. A large group spans several pages.
    groups = [group for group in values(api, f"groups/delta?$select={SID},members") if "@removed" not in group]
    for user in users:
        if user.get("accountEnabled") is not False:
            yield from mail_holders([user.get("mail"), user.get("userPrincipalName")], f"entra:{user['id']}")
            if user.get("userType") != "Guest":
                yield f"entra:{user['id']}", _staff(tenant)
    for group in groups:
        members = [member["id"] for member in group.get("members@delta", ()) if "@removed" not in member]
        yield from ((f"entra:{id}", f"entra:{group['id']}") for id in (group["id"], *members))
    yield from ((f"entra:{one['id']}", f"sid:{one[SID]}") for one in (*users, *groups) if one.get(SID))


def acl(permissions: Iterable[Json], tenant: str, drive: str) -> list[AccessGrant]:
    grants = []
    for permission in permissions:
        # A link admits those who were sent it, and nobody knows who they are.
        if "link" in permission or READING_ROLES.isdisjoint(permission.get("roles", ())) or _expired(permission):
            continue
        holder = permission.get("grantedToV2", {})
        raw = json.dumps({"roles": permission["roles"], "grantedToV2": holder}, ensure_ascii=False, sort_keys=True)
        login = holder.get("siteUser", {}).get("loginName", "")
        if "spo-grid-all-users" in login or login == "c:0(.s|true":  # "Everyone except external users", "Everyone"
            grants.append(AccessGrant(principal=_staff(tenant), principal_kind="source_role", raw=raw))
        elif id := holder.get("user", {}).get("id"):
            grants.append(AccessGrant(principal=f"entra:{id}", raw=raw))
        elif id := holder.get("group", {}).get("id"):
            only_owners = ":owners" if login.endswith("_o") else ""
            grants.append(AccessGrant(principal=f"entra:{id}{only_owners}", principal_kind="group", raw=raw))
        elif id := holder.get("siteGroup", {}).get("id"):
            grants.append(AccessGrant(principal=f"sitegroup:{drive}:{id}", principal_kind="group", raw=raw))
    return sorted(grants, key=lambda grant: grant.principal)


def _expired(permission: Json) -> bool:
    end = permission.get("expirationDateTime")
    return bool(end) and not str(end).startswith("0001") and (seconds(end) or 0) < time.time()


def _staff(tenant: str) -> str:
    return f"entra:{tenant}:members"
