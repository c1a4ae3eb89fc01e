"""A NetDocuments cabinet. Each version of a document is an object."""

import json
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic import Field

from workbench.errors import Unavailable
from workbench.schema.sources import AccessGrant, SourceObject, SyncPolicy
from workbench.sources.connector import GRANTEES, UNREADABLE, Config, Entry, Page, mail_holders, segment
from workbench.sources.hosted import Api, Hosted, Refused, Tokens, Url
from workbench.sources.secrets import SecretRef

FOLDER = "ndfld"
NO_DOCUMENTS = {"ndws", "ndflt", "ndsq", "ndcs"}  # workspaces, filters, saved searches and CollabSpaces
EMPTY = "NetDocuments lists no {}. Check that the application is mapped to a service account with rights."

Json = Mapping[str, Any]


class CabinetConfig(Config):
    url: Url = Field(description="The region's API, such as https://api.eu.netdocuments.com")
    repository: str = Field(pattern=r"^CA-\w+$")
    cabinet: str = Field(pattern=r"^NG-\w+$")
    client_id: str
    client_secret: SecretRef
    refresh_token: SecretRef
    folders: list[str] = Field([], description="The ids of the folders to read. With none, the cabinet's top folders")
    cabinet_rights: bool = Field(
        False, description="Admit all who may view the cabinet. Only if no document in it has narrower rights"
    )

    @property
    def address(self) -> str:
        return " ".join(["NetDocuments", self.cabinet, *sorted(self.folders)])


class Cabinet(Hosted):
    Settings = CabinetConfig
    policy = SyncPolicy(poll_seconds=3_600)  # there is no feed of changes

    def __init__(self, config: CabinetConfig) -> None:
        tokens = Tokens(
            f"{config.url}/v1/OAuth",
            {"grant_type": "refresh_token", "client_id": config.client_id},
            {"client_secret": config.client_secret, "refresh_token": config.refresh_token},
            basic=True,
        )
        super().__init__(config, Api(f"{config.url}/v1", tokens))

    def check(self) -> None:
        if self.config.cabinet not in [cabinet["id"] for cabinet in self.api.get("User/cabinets")]:
            raise Unavailable(EMPTY.format(f"cabinet {self.config.cabinet}"))

    def principals(self) -> Iterator[tuple[str, str]]:
        if not (users := self.api.get(f"Repository/{self.config.repository}/users")):
            raise Unavailable(EMPTY.format("users"))
        for user in users:
            yield from mail_holders([user.get("email")], _principal(user["id"]))
        for group in (entry["principal"] for entry in self._membership):
            members = [member["id"] for member in self.api.get(f"Group/{group}/members")]
            # A group that hides its members looks empty, so one that looks empty is not taken as known.
            yield from ((_principal(member), _principal(group)) for member in members)

    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        self.check()
        acl, seen = self._acl(), set[str]()
        chosen = [self.api.get(f"Folder/{id}/info")["standardAttributes"] for id in self.config.folders]
        for folder in chosen or self._all(f"Cabinet/{self.config.cabinet}/folders"):
            yield from self._folder(folder, "", acl, seen)
        yield Page(complete=True)

    def fetch(self, item: SourceObject) -> bytes:
        return self.api.download(f"Document/{item.external_id}")

    @cached_property
    def _membership(self) -> list[Json]:
        return list(self.api.get(f"cabinet/{self.config.cabinet}/membership"))

    def _acl(self) -> Sequence[AccessGrant]:
        try:
            entries = self._membership
        except Refused:
            return UNREADABLE
        grants = [
            AccessGrant(
                principal=_principal(entry["principal"]),
                principal_kind="group",
                access="deny" if entry["noAccess"] else "allow",
                raw=json.dumps(entry, ensure_ascii=False, sort_keys=True),
            )
            for entry in entries
            if entry["noAccess"] or (entry["view"] and self.config.cabinet_rights)
        ]
        if not self.config.cabinet_rights:
            grants.append(AccessGrant(principal=GRANTEES, principal_kind="source_role"))
        return grants if entries else UNREADABLE

    def _folder(self, folder: Json, above: str, acl: Sequence[AccessGrant], seen: set[str]) -> Iterator[Page]:
        path = f"{above}{segment(folder['name'])}/"
        try:
            items = [item for item in self._all(f"Folder/{folder['id']}") if item["id"] not in seen]
        except Refused:
            yield Page(unlisted=[path])
            return
        seen.update(item["id"] for item in items)  # an item can be filed in several folders
        documents = [item for item in items if item["extension"] not in (FOLDER, *NO_DOCUMENTS)]
        yield Page([entry for document in documents for entry in _versions(document, path, acl)])
        for item in items:
            if item["extension"] == FOLDER:
                yield from self._folder(item, path, acl, seen)

    def _all(self, path: str) -> list[Json]:
        found: list[Json] = []
        link = f"{path}?$select=standardAttributes"
        while link:
            reply = self.api.get(link)
            found += reply["standardList"] or ()
            link = reply.get("next")
        return sorted(found, key=lambda item: item["id"])


def _principal(id: str) -> str:
    return f"netdocuments:{id}"


def _versions(document: Json, folder: str, acl: Sequence[AccessGrant]) -> Iterator[Entry]:
    official = document["officialVer"]
    for version in sorted({official, *range(1, document["versions"] + 1)}):
        yield Entry(
            f"{document['id']}/{version}",
            folder + segment(f"{document['name']}.{document['extension']}"),
            f"{document['modified']}:{document.get('syncMod')}",  # they do not say which version was edited
            mtime=_seconds(document["modified"]) if version == official else None,
            ctime=_seconds(document.get("created", "")),
            acl=acl,
            source_version_label=str(version),
            author_hint=document.get("createdBy"),
        )


def _seconds(date: str) -> float | None:
    """From the form /Date(1480719084784)/."""
    found = re.search(r"\d+", date)
    return int(found[0]) / 1_000 if found else None
