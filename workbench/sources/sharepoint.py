"""A SharePoint document library, through Microsoft Graph."""

import json
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import cached_property
from urllib.parse import quote, urlsplit

from pydantic import Field

from workbench.errors import InvalidInput, Unavailable
from workbench.schema.rows import now
from workbench.schema.sources import AccessGrant, SourceObject
from workbench.sources import entra
from workbench.sources.connector import UNREADABLE, Config, Entry, Page, digest, seconds
from workbench.sources.entra import Json
from workbench.sources.hosted import Api, Hosted, Refused, Tokens, Url
from workbench.sources.secrets import SecretRef

PREFER = "deltashowremovedasdeleted, deltatraversepermissiongaps, deltashowsharingchanges"
PAGE_FILES = 200
CALLS_AT_ONCE = 4
SUBSCRIPTION = timedelta(days=7)


class LibraryConfig(Config):
    site: Url = Field(description="The site, such as https://firm.sharepoint.com/sites/Legal")
    tenant: str = Field(pattern=r"^[\w.-]+$", description="The directory (tenant) id")
    client_id: str
    client_secret: SecretRef
    library: str | None = Field(None, description="The library's name. With none, the site's default library")
    notification_url: Url | None = Field(None, description="This server's public address, followed by /hooks/graph")
    graph_url: Url = "https://graph.microsoft.com"
    login_url: Url = "https://login.microsoftonline.com"

    @property
    def address(self) -> str:
        return f"{self.site.partition('://')[2]}/{self.library or ''}".rstrip("/")


class Library(Hosted):
    Settings = LibraryConfig

    def __init__(self, config: LibraryConfig) -> None:
        form = {"grant_type": "client_credentials", "client_id": config.client_id}
        tokens = Tokens(
            f"{config.login_url}/{config.tenant}/oauth2/v2.0/token",
            form | {"scope": f"{config.graph_url}/.default"},
            {"client_secret": config.client_secret},
        )
        super().__init__(config, Api(f"{config.graph_url}/v1.0", tokens))
        self._items: dict[str, Json] = {}

    def check(self) -> None:
        entra.values(self.api, f"drives/{self._drive}/root/permissions")
        self.api.get("users?$select=id&$top=1")

    def principals(self) -> Iterable[tuple[str, str]]:
        return entra.directory(self.api, self.config.tenant)

    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        """The cursor holds the delta link, a digest of each folder, and the files whose permissions are still unread.

        Delta does not name the files of a folder that was renamed, moved, deleted or shared anew. So after such a
        change all items are enumerated, which is cheap, and the permissions are read again below that folder only.
        """
        state = json.loads(cursor) if cursor else {"link": None, "folders": {}, "unread": []}
        try:
            changed, link = self._delta(state["link"])
        except Refused as refusal:
            if refusal.status != 410 or not cursor:
                raise
            yield from self.changes(None, ())
            return
        self._items = dict(changed)
        folders, touched = self._folders(changed, state["folders"])
        wanted = {*changed, *state["unread"]}
        if complete := bool(touched or not cursor):
            listed = self._delta(None)[0] if cursor else changed
            self._items |= listed
        else:
            listed = {id: item for id in wanted if (item := self._item(id))}
        files = {id: item for id, item in listed.items() if "file" in item and "deleted" not in item}
        due = {
            id
            for id, item in files.items()
            if id in wanted or id not in known or any(above["id"] in touched for above in self._ancestry(item))
        }
        unread: list[str] = []
        ordered = sorted(due)
        for start in range(0, len(ordered), PAGE_FILES):
            ids = ordered[start : start + PAGE_FILES]
            entries = [self._entry(files[id], acl) for id, acl in zip(ids, self._acls(ids), strict=True)]
            unread += [entry.external_id for entry in entries if entry.acl is UNREADABLE]
            yield Page(entries)
        yield Page(
            unchanged=list(files.keys() - due),
            removed=list(wanted - files.keys()),
            cursor=json.dumps({"link": link, "folders": folders, "unread": unread}),
            complete=complete,
        )

    def fetch(self, item: SourceObject) -> bytes:
        return self.api.download(f"drives/{self._drive}/items/{item.external_id}/content")

    def subscribe(self, secret: str) -> None:
        if not (url := self.config.notification_url):
            raise InvalidInput("The source has no notification_url.")
        own = {"notificationUrl": url, "resource": f"/drives/{self._drive}/root"}
        term = {"expirationDateTime": (now() + SUBSCRIPTION).isoformat()}
        for subscription in entra.values(self.api, "subscriptions"):
            if own.items() <= subscription.items():
                self.api.call("PATCH", f"subscriptions/{subscription['id']}", {}, term)
                return
        body = own | term | {"changeType": "updated", "clientState": secret}
        self.api.call("POST", "subscriptions", {"Prefer": "includesecuritywebhooks"}, body)

    @cached_property
    def _drive(self) -> str:
        address = urlsplit(self.config.site)
        path = f":{quote(address.path, safe='/%')}" if address.path else ""
        site = self.api.get(f"sites/{address.hostname}{path}")["id"]
        if not self.config.library:
            return str(self.api.get(f"sites/{site}/drive")["id"])
        drives = {drive["name"].casefold(): drive["id"] for drive in entra.values(self.api, f"sites/{site}/drives")}
        if self.config.library.casefold() not in drives:
            raise InvalidInput(f"The site has no library {self.config.library!r}.")
        return str(drives[self.config.library.casefold()])

    def _delta(self, link: str | None) -> tuple[dict[str, Json], str]:
        items: dict[str, Json] = {}
        for page in entra.pages(self.api, link or f"drives/{self._drive}/root/delta", Prefer=PREFER):
            items |= {item["id"]: item for item in page["value"]}  # an item can repeat, and the last one counts
        if "@odata.deltaLink" not in page:
            raise Unavailable("SharePoint's listing broke off before its end.")
        return items, page["@odata.deltaLink"]

    def _folders(self, changed: dict[str, Json], before: dict[str, str]) -> tuple[dict[str, str], set[str]]:
        """The digests of all folders, and the folders whose files may have changed with no word of it."""
        deleted = {id for id, item in changed.items() if "deleted" in item}
        named = [id for id, item in changed.items() if id not in deleted and "file" not in item]
        digests = {
            id: digest(changed[id].get("name"), _parent(changed[id]), [grant.raw for grant in acl])
            for id, acl in zip(named, self._acls(named), strict=True)
        }
        reported = Counter(_parent(item) for id, item in changed.items() if id not in deleted)
        touched = (deleted & before.keys()) | {
            id
            for id in named
            # A restored folder comes with more files than are reported.
            if (
                before[id] != digests[id]
                if id in before
                else changed[id].get("folder", {}).get("childCount", 0) > reported[id]
            )
        }
        return {id: value for id, value in (before | digests).items() if id not in deleted}, touched

    def _item(self, id: str) -> Json | None:
        if id not in self._items:
            try:
                self._items[id] = self.api.get(f"drives/{self._drive}/items/{id}")
            except Refused as refusal:
                if refusal.status != 404:
                    raise
                return None
        return self._items[id]

    def _ancestry(self, item: Json) -> list[Json]:
        """The item and its folders, up to the root. Delta gives no paths."""
        line = [item]
        while "root" not in line[-1]:
            parent = self._item(above) if (above := _parent(line[-1])) else None
            if parent is None or "deleted" in parent or parent in line:
                raise Unavailable("SharePoint's folders changed during the listing. It is read again later.")
            line.append(parent)
        return line

    def _acls(self, ids: Sequence[str]) -> list[Sequence[AccessGrant]]:
        """Each item is asked for its own, since Graph does not say where inheritance is broken."""

        def read(id: str) -> Sequence[AccessGrant]:
            try:
                permissions = entra.values(self.api, f"drives/{drive}/items/{id}/permissions")
            except Refused:
                return UNREADABLE
            return entra.acl(permissions, self.config.tenant, drive) if permissions else UNREADABLE

        drive = self._drive
        with ThreadPoolExecutor(CALLS_AT_ONCE) as threads:
            return list(threads.map(read, ids))

    def _entry(self, item: Json, acl: Sequence[AccessGrant]) -> Entry:
        modified = item.get("lastModifiedDateTime")
        return Entry(
            item["id"],
            "/".join(part["name"] for part in reversed(self._ancestry(item)[:-1])),
            item["file"].get("hashes", {}).get("quickXorHash") or f"{item.get('size')}:{modified}",
            item.get("size"),
            seconds(modified),
            seconds(item.get("createdDateTime")),
            acl,
            mime_type=item["file"].get("mimeType"),
            author_hint=item.get("lastModifiedBy", {}).get("user", {}).get("displayName"),
        )


def _parent(item: Json) -> str | None:
    parent: str | None = item.get("parentReference", {}).get("id")
    return parent
