"""A mailbox. Its folders are only ever opened for reading, so that nothing is marked as read."""

import ssl
import threading
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from email import message_from_bytes, policy
from typing import Any, Literal, Self

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError
from pydantic import Field, model_validator

from workbench.errors import Unavailable
from workbench.schema.sources import SourceObject
from workbench.sources.connector import Config, Connector, Entry, Outage, Page, digest, segment
from workbench.sources.hosted import Tokens, Url
from workbench.sources.secrets import SecretRef, reveal

HEADERS = "BODY.PEEK[HEADER.FIELDS (MESSAGE-ID DATE FROM SUBJECT)]"
LEFT_OUT = {b"\\noselect", b"\\nonexistent", b"\\trash", b"\\junk"}
PAGE_MAILS = 500


class MailboxConfig(Config):
    host: str = Field(min_length=1)
    username: str = Field(min_length=1)
    password: SecretRef | None = Field(None, description="Or, for OAuth 2, the token address and what follows it")
    port: int = Field(993, ge=1, le=65_535)
    security: Literal["tls", "starttls"] = "tls"
    ca_file: str | None = Field(None, description="The certificate of the firm's own authority, as a PEM file")
    token_url: Url | None = None
    client_id: str | None = None
    client_secret: SecretRef | None = None
    refresh_token: SecretRef | None = Field(None, description="With none, the application signs in as itself")
    scope: str | None = None

    @model_validator(mode="after")
    def _one_way_in(self) -> Self:
        if bool(self.password) == bool(self.token_url and self.client_id):
            raise ValueError("give either password, or token_url and client_id")
        return self

    @property
    def address(self) -> str:
        return f"{self.username} ({self.host})".lower()


class Mailbox(Connector):
    Settings = MailboxConfig
    stamp_identifies = True  # a move and a new UIDVALIDITY both give a mail a new UID

    def __init__(self, config: MailboxConfig) -> None:
        super().__init__(config)
        self._lock = threading.Lock()
        self._client: IMAPClient | None = None
        self._selected: tuple[str, int] | None = None

    def check(self) -> None:
        with self._session() as client:
            client.list_folders()

    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        with self._session() as client:
            folders = client.list_folders()
        for flags, delimiter, folder in folders:
            if LEFT_OUT.isdisjoint(flag.lower() for flag in flags):
                parts = folder.split(delimiter.decode()) if delimiter else [folder]
                path = "".join(f"{segment(part)}/" for part in parts)
                try:
                    yield from self._folder(folder, path, known)
                except Outage:
                    raise
                except Unavailable:
                    yield Page(unlisted=[path])
        yield Page(complete=True)

    def fetch(self, item: SourceObject) -> bytes:
        validity, uid, folder = item.external_id.split(":", 2)
        with self._session() as client:
            # Under another UIDVALIDITY the same number is another mail.
            found = client.fetch([uid], ["BODY.PEEK[]"]) if self._select(client, folder) == int(validity) else {}
        if (data := found.get(int(uid), {}).get(b"BODY[]")) is None:
            raise Unavailable(f"{item.name} is no longer at its place. The next sync finds it.")
        return bytes(data)

    def close(self) -> None:
        if self._client:
            with suppress(IMAPClientError, OSError):
                self._client.logout()
        self._client = self._selected = None

    def _folder(self, folder: str, path: str, known: Container[str]) -> Iterator[Page]:
        with self._session() as client:
            validity = self._select(client, folder)
            ids = {uid: f"{validity}:{uid}:{folder}" for uid in client.search("UNDELETED")}
        yield Page(unchanged=[id for id in ids.values() if id in known])
        new = sorted(uid for uid, id in ids.items() if id not in known)
        for start in range(0, len(new), PAGE_MAILS):
            with self._session() as client:
                found = client.fetch(new[start : start + PAGE_MAILS], [HEADERS, "RFC822.SIZE", "INTERNALDATE"])
            yield Page([_entry(ids[uid], path, mail) for uid, mail in found.items() if b"RFC822.SIZE" in mail])

    def _select(self, client: IMAPClient, folder: str) -> int:
        if not self._selected or self._selected[0] != folder:
            self._selected = None
            self._selected = folder, int(client.select_folder(folder, readonly=True)[b"UIDVALIDITY"])
        return self._selected[1]

    @contextmanager
    def _session(self) -> Iterator[IMAPClient]:
        host = self.config.host
        with self._lock:
            try:
                yield self._client or self._sign_in()
            except LoginError:
                self.close()
                raise Outage(f"{host} refused the sign-in. Check the account and its secret.") from None
            except ssl.SSLCertVerificationError as error:
                raise Outage(f"The certificate of {host} is not trusted: {error.verify_message}.") from None
            except (IMAPClientAbortError, OSError):
                self._client = self._selected = None
                raise Outage(
                    f"{host} does not answer with {self.config.security} on port {self.config.port}."
                ) from None
            except IMAPClientError:
                raise Unavailable(f"{host} refused a command.") from None

    def _sign_in(self) -> IMAPClient:
        config = self.config
        secret = reveal(config.password) if config.password else self._token()
        try:
            trust = ssl.create_default_context(cafile=config.ca_file)
        except OSError:
            raise Outage(f"{config.ca_file} is not a certificate file that can be read.") from None
        client = IMAPClient(config.host, config.port, ssl=config.security == "tls", ssl_context=trust, timeout=60)
        client.normalise_times = False
        try:
            if config.security == "starttls":
                client.starttls(trust)
            if not config.password:
                client.oauth2_login(config.username, secret)
            elif (config.username + secret).isascii():
                client.login(config.username, secret)
            else:  # LOGIN knows only ASCII
                client.plain_login(config.username, secret)
        except BaseException:
            with suppress(OSError):
                client.shutdown()
            raise
        self._client = client
        return client

    def _token(self) -> str:
        config = self.config
        grant = "refresh_token" if config.refresh_token else "client_credentials"
        form = {"grant_type": grant, "client_id": config.client_id, "scope": config.scope}
        secrets = {"client_secret": config.client_secret, "refresh_token": config.refresh_token}
        return Tokens(config.token_url, form, secrets).get()


def _entry(id: str, folder: str, mail: Mapping[bytes, Any]) -> Entry:
    raw = next((value for key, value in mail.items() if key.startswith(b"BODY[")), None) or b""
    headers = message_from_bytes(raw)

    def text(name: str) -> str:
        """Decoded as unstructured text, which no malformed address can break."""
        value = next((value for key, value in headers.raw_items() if key.lower() == name), "")
        return segment(str(policy.default.header_fetch_parse("subject", value)))

    size, arrived = mail[b"RFC822.SIZE"], mail.get(b"INTERNALDATE")
    path = f"{folder}{text('subject')[:120]}.eml"
    moment = arrived.timestamp() if arrived else None
    return Entry(id, path, digest(raw, size), size, moment, mime_type="message/rfc822", author_hint=text("from"))
