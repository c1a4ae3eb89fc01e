"""Calls to a hosted system: signing in, throttling, and keeping the token from any other host."""

import logging
import re
import ssl
import threading
import time
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any

import httpx
from pydantic import AfterValidator

from workbench.errors import Unavailable
from workbench.sources.connector import Connector, Outage
from workbench.sources.secrets import keep, reveal

LOOPBACK = ("127.0.0.1", "localhost", "::1")
ATTEMPTS = 5
LONGEST_WAIT_SECONDS = 120  # a source that asks for more is left alone until the next sync
BUSY = (429, 502, 503, 504)

# It logs each address, and the address of a download is as good as a token.
logging.getLogger("httpx").setLevel(logging.WARNING)


def _protected(text: str) -> str:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        raise ValueError("it is not an address") from None
    if url.userinfo or not url.host or not (url.scheme == "https" or (url.scheme == "http" and url.host in LOOPBACK)):
        raise ValueError("it must start with https://, and hold no password")
    return text.rstrip("/")


Url = Annotated[str, AfterValidator(_protected)]


class Refused(Unavailable):
    """The source answers, but not to this call."""

    def __init__(self, response: httpx.Response) -> None:
        self.status = response.status_code
        super().__init__(f"{response.url.host} answered {self.status} {httpx.codes.get_reason_phrase(self.status)}.")


@cache
def _trust() -> ssl.SSLContext:
    """The system's certificates, among which is that of a firm's own authority."""
    return ssl.create_default_context()


def _client(url: str) -> httpx.Client:
    return httpx.Client(verify=_trust(), timeout=60, trust_env=httpx.URL(url).host not in LOOPBACK)


def _send(client: httpx.Client, method: str, url: str | httpx.URL, **options: Any) -> httpx.Response:
    host = httpx.URL(url).host
    for attempt in range(ATTEMPTS):
        try:
            response = client.request(method, url, **options)
        except httpx.HTTPError as error:
            if attempt or isinstance(error, httpx.ConnectError | httpx.TimeoutException):
                cause = "its certificate is not trusted" if "CERTIFICATE" in str(error) else type(error).__name__
                raise Outage(f"{host} does not answer ({cause}).") from None
            continue  # a reply that broke off, or a kept connection that the server has closed
        if response.status_code not in BUSY:
            return response
        asked = response.headers.get("retry-after") or response.headers.get("x-ratelimit-retryafter", "")
        wait = float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else 2**attempt
        if wait > LONGEST_WAIT_SECONDS or attempt == ATTEMPTS - 1:
            break
        time.sleep(wait)
    raise Outage(f"{host} is busy or down. It is tried again later.")


class Tokens:
    """OAuth 2 access tokens. `secrets` are the form's fields that are given by reference."""

    def __init__(
        self, url: str, form: Mapping[str, str | None], secrets: Mapping[str, str | None], *, basic: bool = False
    ) -> None:
        self.url, self.form, self.secrets, self.basic = url, form, secrets, basic
        self._lock = threading.Lock()
        self._token, self._expires = "", 0.0
        self._renewed: dict[str, str] = {}

    def get(self, rejected: str | None = None) -> str:
        with self._lock:
            if self._token == rejected or time.monotonic() >= self._expires:
                self._sign_in()
            return self._token

    def _sign_in(self) -> None:
        form = {name: value for name, value in self.form.items() if value}
        form |= {name: reveal(reference) for name, reference in self.secrets.items() if reference} | self._renewed
        auth = (form.pop("client_id"), form.pop("client_secret")) if self.basic else None
        with _client(self.url) as client:
            response = _send(client, "POST", self.url, data=form, auth=auth, headers={"Accept": "application/json"})
        if not response.is_success:
            # Only the code: the description beside it may quote what was sent.
            code = re.search(r'"error"\s*:\s*"((?:invalid|unauthorized|unsupported)_[a-z_]+)"', response.text)
            cause = code[1] if code else response.status_code
            raise Outage(f"{response.url.host} refused the sign-in ({cause}). Check the account and its secret.")
        reply = response.json()
        self._token, self._expires = reply["access_token"], time.monotonic() + 0.9 * float(reply.get("expires_in", 300))
        reference, renewed = self.secrets.get("refresh_token"), reply.get("refresh_token")
        if reference and renewed and renewed != form["refresh_token"]:
            self._renewed = {"refresh_token": renewed}
            if reference.startswith("keyring:"):
                keep(reference.removeprefix("keyring:"), renewed)


class Api:
    def __init__(self, base: str, tokens: Tokens, header: Callable[[str], dict[str, str]] | None = None) -> None:
        self.base, self.tokens = httpx.URL(base + "/"), tokens
        self.header = header or (lambda token: {"Authorization": f"Bearer {token}"})
        self.client = _client(base)

    def get(
        self, path: str, parameters: Mapping[str, int | str] | None = None, headers: Mapping[str, str] | None = None
    ) -> Any:
        url = self.base.join(path)
        return self.call("GET", url.copy_merge_params(parameters) if parameters else url, headers or {}).json()

    def download(self, path: str) -> bytes:
        response = self.call("GET", path, {"Accept": "*/*"}, redirects=True)
        for _hop in range(5):
            if not response.has_redirect_location:
                break
            target = response.url.join(response.headers["location"])
            if target.scheme != "https" and target.host != self.base.host:
                raise Unavailable("The source sent the download to an address that is not encrypted.")
            response = _send(self.client, "GET", target)  # the address is the permission; the token must not follow
        if response.status_code != 200:
            raise Refused(response)
        return response.content

    def call(
        self,
        method: str,
        path: str | httpx.URL,
        headers: Mapping[str, str],
        body: object = None,
        *,
        redirects: bool = False,
    ) -> httpx.Response:
        url = self.base.join(path)
        if (url.scheme, url.netloc) != (self.base.scheme, self.base.netloc):
            raise Outage(f"{self.base.host} pointed to another host for its next page. It was not followed.")
        token = None
        for _attempt in range(2):
            token = self.tokens.get(rejected=token)
            sent = {"Accept": "application/json", **headers, **self.header(token)}
            response = _send(self.client, method, url, headers=sent, json=body)
            if response.is_success or (redirects and response.has_redirect_location):
                return response
            if response.status_code != 401:
                raise Refused(response)
        raise Outage(f"{self.base.host} does not accept the account's token. Check the rights that it was given.")


class Hosted(Connector):
    """A connector that talks to one `Api`."""

    def __init__(self, config: Any, api: Api) -> None:
        super().__init__(config)
        self.api = api

    def close(self) -> None:
        self.api.client.close()
