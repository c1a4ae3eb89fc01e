"""Who is behind a request. Only its token says so, never an argument."""

import hmac
import secrets
from collections.abc import Mapping
from functools import lru_cache

from starlette.requests import cookie_parser

from workbench.access import tokens
from workbench.access.policy import Access
from workbench.errors import Forbidden
from workbench.store.database import Store
from workbench.workspace.core import Workspace


class Callers:
    """The `owner_token` lasts as long as the server, as Jupyter's does. A team server has none."""

    hosted: "Callers | None" = None  # Streamlit runs a script, which can be handed nothing

    def __init__(self, store: Store, port: int, *, team: bool) -> None:
        self.store = store
        self.owner_token = None if team else secrets.token_urlsafe(24)
        self.cookie = f"workbench_{port}"  # browsers share cookies between the ports of a host
        self._view = lru_cache(256)(lambda user, via: view(store, user, via))

    def secret(self, headers: Mapping[str, str]) -> str:
        scheme, _, bearer = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return bearer.strip()
        return cookie_parser(headers.get("cookie", "")).get(self.cookie, "")

    def find(self, secret: str, via: str) -> Workspace | None:
        if self.owner_token and hmac.compare_digest(secret.encode(), self.owner_token.encode()):
            return self._view(None, via)
        token = tokens.find(self.store, secret) if secret else None
        return self._view(token.user, via) if token else None

    def workspace(self, headers: Mapping[str, str], via: str) -> Workspace:
        if ws := self.find(self.secret(headers), via):
            return ws
        raise Forbidden("You are not signed in any more. Load the page again.")


def view(store: Store, user: str | None, via: str) -> Workspace:
    return Workspace(Access(store, user, via=via, hide_holdouts=via == "mcp"))


def dashboard_workspace(headers: Mapping[str, str]) -> Workspace:
    """Asked on every redraw, so that a revoked session ends also while its websocket is open."""
    if Callers.hosted is None:
        raise Forbidden("Start the dashboards with `workbench serve`.")
    return Callers.hosted.workspace(headers, "dashboard")
