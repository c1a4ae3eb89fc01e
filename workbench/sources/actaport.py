"""Actaport: its matters (Akten), their parties and their documents."""

from collections.abc import Container, Iterator, Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

from pydantic import Field

from workbench.errors import Unavailable
from workbench.schema.matters import Identifier, ListedMatter, ListedParty
from workbench.schema.sources import SourceObject, SyncPolicy
from workbench.schema.taxonomies import PartyRole
from workbench.sources.connector import Config, Entry, ListReader, Page, digest, segment
from workbench.sources.hosted import Api, Hosted, Refused, Tokens, Url
from workbench.sources.secrets import SecretRef

# "Mandant_Gegner" is a client too: the conflict check must know it as one.
ROLES: dict[str, PartyRole] = {
    "Mandant": "client",
    "Mandant_Gegner": "client",
    "Gegner": "opposing_party",
    "Gericht/Behörde": "court",
}


class RealmConfig(Config):
    realm: str = Field(min_length=1, description="The realm of the firm's subscription")
    refresh_token: SecretRef = Field(description="From a sign-in with the scope offline_access")
    client_id: str = "automation"
    url: Url = "https://app.actaport.de"

    @property
    def address(self) -> str:
        return f"Actaport {self.realm}"


class Actaport(Hosted):
    Settings = RealmConfig
    policy = SyncPolicy(poll_seconds=3_600)  # each sync makes two calls for each matter

    def __init__(self, config: RealmConfig) -> None:
        tokens = Tokens(
            f"{config.url}/auth/realms/{quote(config.realm, safe='')}/protocol/openid-connect/token",
            {"grant_type": "refresh_token", "client_id": config.client_id},
            {"refresh_token": config.refresh_token},
        )
        super().__init__(config, Api(f"{config.url}/v1", tokens))

    def check(self) -> None:
        self.api.get("info/me")

    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        for matter in self._matters:
            folder = segment(matter["aktennummer"]) + "/"
            try:
                documents = self._all(f"{_path(matter)}/dokumente/uebersicht")
            except Refused:
                yield Page(unlisted=[folder])
                continue
            # No field is described as marking new bytes, so any change of the record counts.
            yield Page([Entry(str(one["id"]), folder + segment(one["name"]), digest(one)) for one in documents])
        yield Page(complete=True)

    def fetch(self, item: SourceObject) -> bytes:
        return self.api.download(f"documents/{quote(item.external_id, safe='')}")

    def matters(self, read: ListReader) -> list[ListedMatter]:
        names = {str(contact["id"]): contact["anzeigename"] for contact in self._all("kontakte")}
        return [_listed(self._whole(matter), names) for matter in self._matters]

    @cached_property
    def _matters(self) -> list[dict[str, Any]]:
        return self._all("akten")

    def _whole(self, matter: dict[str, Any]) -> dict[str, Any]:
        try:
            return matter | dict(self.api.get(_path(matter)))
        except Refused as refusal:
            if refusal.status not in (403, 404):
                raise
            return matter

    def _all(self, path: str) -> list[dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        page = 0
        while True:
            reply = self.api.get(path, {"page": page, "size": 100})
            size, page = len(found), page + 1
            found |= {str(one.get("id", one.get("aktennummer"))): one for one in reply.get("content") or ()}
            if len(found) >= reply["totalElements"]:
                return list(found.values())
            if len(found) == size:  # also when a deletion shifts the pages, which would hide a record
                raise Unavailable("Actaport's listing broke off before its end.")


def _path(matter: Mapping[str, Any]) -> str:
    """A matter's number is its running number and its year, such as 12/24."""
    return "akten/" + "/".join(quote(part.strip(), safe="") for part in matter["aktennummer"].rsplit("/", 1))


def _listed(matter: Mapping[str, Any], names: Mapping[str, str]) -> ListedMatter:
    involved = matter.get("beteiligte") or []
    parties = [
        ListedParty(
            name=names[id],
            role=ROLES.get((party.get("rolle") or {}).get("hauptrolle", ""), "other"),
            identifiers=[Identifier(kind="client_code", value=id)],
        )
        for party in involved
        if (id := str(party["kontakt"]["id"])) in names
    ]
    others = [matter.get("alternativesAktenzeichen"), *((p.get("details") or {}).get("aktenzeichen") for p in involved)]
    return ListedMatter(
        reference=matter["aktennummer"],
        other_references=list(filter(None, others)),
        title=matter.get("aktenbezeichnung"),
        parties=parties,
    )
