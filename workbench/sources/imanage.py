"""An iManage Work library, through the Work API v2. Each version of a document is an object."""

import json
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from workbench.errors import Unavailable
from workbench.schema.sources import AccessGrant, SourceObject, SyncPolicy
from workbench.sources.connector import UNREADABLE, Config, Entry, Page, mail_holders, seconds, segment
from workbench.sources.hosted import Api, Hosted, Refused, Tokens, Url
from workbench.sources.secrets import SecretRef

LEVELS = ("no_access", "read", "read_write", "full_access")
KINDS = ("user", "group")

Json = Mapping[str, Any]
Acl = Sequence[AccessGrant]


class WorkConfig(Config):
    url: Url = Field(description="The server, such as https://cloudimanage.com")
    customer_id: int
    library: str = Field(pattern=r"^[\w-]+$")
    username: str
    password: SecretRef
    client_id: str
    client_secret: SecretRef

    @property
    def address(self) -> str:
        return f"{self.url.partition('://')[2]}/{self.customer_id}/{self.library}".lower()

    @property
    def name(self) -> str:
        return f"iManage {self.library}"


class WorkLibrary(Hosted):
    Settings = WorkConfig
    policy = SyncPolicy(poll_seconds=3_600)  # there is no feed of changes, and a new wall moves no date

    def __init__(self, config: WorkConfig) -> None:
        tokens = Tokens(
            f"{config.url}/auth/oauth2/token",
            {"grant_type": "password", "username": config.username, "client_id": config.client_id},
            {"password": config.password, "client_secret": config.client_secret},
        )
        base = f"{config.url}/work/api/v2/customers/{config.customer_id}/libraries/{config.library}"
        super().__init__(config, Api(base, tokens, lambda token: {"X-Auth-Token": token}))

    def check(self) -> None:
        if not _records(self.api.get("workspaces", {"limit": 1})):
            raise Unavailable(f"The account sees no workspace in {self.config.library}. Check its rights.")

    def principals(self) -> Iterator[tuple[str, str]]:
        for user in self._users():
            account = self._principal("user", user["id"])
            yield from mail_holders([user.get("email")] if user.get("allow_logon", True) else [], account)
            if user.get("is_external") is False:
                yield account, self._principal("role", "internal")
        for group in self._all("groups"):
            name = self._principal("group", group["id"])
            yield name, name
            yield from ((self._principal("user", m["id"]), name) for m in self._all(f"groups/{group['id']}/members"))

    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        seen: set[str] = set()
        for workspace in self._all("workspaces"):
            yield from self._container("workspaces", workspace, "", (), seen)
        yield Page(complete=True)

    def fetch(self, item: SourceObject) -> bytes:
        return self.api.download(f"documents/{item.external_id}/download")

    def _container(self, kind: str, container: Json, above: str, parent: Acl, seen: set[str]) -> Iterator[Page]:
        path, acl = f"{above}{segment(container['name'])}/", self._acl(kind, container, parent)
        try:
            folders = self._all(f"folders/{container['id']}/subfolders")
            filed = self._all(f"folders/{container['id']}/documents") if kind == "folders" else []
            # A document can be filed in several folders, and is taken at the first.
            versions = {one["id"]: one for doc in filed if doc["id"] not in seen for one in self._versions(doc)}
        except Refused:
            yield Page(unlisted=[path])
            return
        yield Page(
            [_entry(one, path, self._acl("documents", one, acl)) for id, one in versions.items() if id not in seen]
        )
        seen.update(versions)
        for folder in folders:
            if folder["id"] not in seen:
                seen.add(folder["id"])
                yield from self._container("folders", folder, path, acl, seen)

    def _versions(self, document: Json) -> Iterator[Json]:
        """A folder lists the latest version. An id such as LIB!123.2 ends in the version's number."""
        yield document
        number, _dot, latest = document["id"].rpartition(".")
        for version in range(1, int(latest)):
            try:
                yield self.api.get(f"documents/{number}.{version}")["data"]
            except Refused as refusal:
                if refusal.status not in (403, 404):  # closed to the account, or deleted
                    raise

    def _acl(self, kind: str, item: Json, parent: Acl) -> Acl:
        """The item's own entries, and the deny entries of all that is above it."""
        default = item.get("default_security")
        if default == "inherit" or parent is UNREADABLE:
            return parent
        try:
            data = self.api.get(f"{kind}/{item['id']}/security")["data"]
        except Refused:
            return UNREADABLE
        entries = data if isinstance(data, list) else data.get("acl")
        if entries is None or any(e.get("access_level") not in LEVELS or e.get("type") not in KINDS for e in entries):
            return UNREADABLE
        grants = [
            AccessGrant(
                principal=self._principal(entry["type"], entry["id"]),
                principal_kind=entry["type"],
                access="deny" if entry["access_level"] == "no_access" else "allow",
                raw=json.dumps(entry, ensure_ascii=False, sort_keys=True),
            )
            for entry in entries
        ]
        if default in ("public", "view"):
            internal = self._principal("role", "internal")
            grants.append(AccessGrant(principal=internal, principal_kind="source_role", raw=f"default {default}"))
        return grants + [grant for grant in parent if grant.access == "deny" and grant not in grants]

    def _users(self) -> Iterator[Json]:
        path = f"/api/v2/customers/{self.config.customer_id}/libraries/{self.config.library}/sync/users"
        position: dict[str, str] = {}
        while users := (reply := self.api.get(path, {"limit": 1_000, **position}))["data"]:
            yield from users
            if reply.get("cursor") in (None, position.get("cursor")):
                return
            position = {"cursor": reply["cursor"]}

    def _principal(self, kind: str, id: str) -> str:
        return f"imanage:{self.config.address}:{kind}:{id}"

    def _all(self, path: str) -> list[Json]:
        """Only an empty page is the end, since a server may give fewer records than were asked for."""
        found: dict[str, Json] = {}
        offset = 0
        while page := _records(self.api.get(path, {"limit": 500, "offset": offset})):
            size, offset = len(found), offset + len(page)
            found |= {record["id"]: record for record in page}
            if len(found) == size:  # this call takes no offset, and gave all at once
                break
        return [found[id] for id in sorted(found)]


def _records(reply: Json) -> list[Json]:
    """Servers on a firm's own premises wrap a list once more."""
    return list(reply["data"] if isinstance(reply["data"], list) else reply["data"]["results"])


def _entry(version: Json, folder: str, acl: Acl) -> Entry:
    name = ".".join(filter(None, (version["name"], version.get("extension"))))
    author = version.get("author_description") or version.get("author")
    return Entry(
        version["id"],
        folder + segment(name),
        f"{version.get('size')}:{version['edit_date']}",
        version.get("size"),
        seconds(version["edit_date"]),
        seconds(version.get("create_date")),
        acl,
        source_version_label=version["id"].rpartition(".")[2],
        author_hint=author if isinstance(author, str) else None,
    )
