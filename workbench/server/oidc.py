"""Sign-in through the firm's OpenID Connect provider. It ends in a session token like any other."""

import os
from datetime import timedelta
from html import escape
from typing import Any, cast

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from ibis import _
from joserfc.errors import JoseError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from workbench.access import ledger, tokens
from workbench.access.policy import Access, principal_id
from workbench.schema.access import Principal
from workbench.server.caller import Callers
from workbench.server.guard import signed_in
from workbench.server.settings import ServerSettings


def sign_in_app(callers: Callers, settings: ServerSettings) -> Starlette:
    """To be mounted at /auth."""
    store = callers.store
    provider = OAuth().register(
        "firm",
        client_id=settings.oidc_client_id,
        client_secret=os.environ.get(settings.oidc_secret_env),
        server_metadata_url=f"{(settings.oidc_issuer or '').rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": "openid email profile", "code_challenge_method": "S256"},
    )

    async def login(request: Request) -> Response:
        request.session["next"] = request.query_params.get("next", "/")
        callback = f"{(settings.public_url or '').rstrip('/')}/auth/callback"
        return cast(Response, await provider.authorize_redirect(request, callback))

    async def callback(request: Request) -> Response:
        try:
            claims = (await provider.authorize_access_token(request)).get("userinfo") or {}
        except (AuthlibBaseError, JoseError):
            claims = {}
        return await run_in_threadpool(admit, claims, request.session.pop("next", "/"))

    def admit(claims: dict[str, Any], target: str) -> Response:
        address = principal_id(str(claims.get(settings.oidc_claim) or ""))
        # Some providers leave `email_verified` out; one that says "false" lets anyone claim any address.
        verified = settings.oidc_claim != "email" or str(claims.get("email_verified", True)).lower() == "true"
        users = store[Principal].filter(_.email == address, _.kind == "user", _.active).id.to_list()
        if not (address and verified and users):
            ledger.record(Access(store, address or "(unknown)", via="dashboard"), "sign_in", "denied")
            return _page(f"{address or 'This account'} has no access. Ask an administrator to add you.", 403)
        ledger.record(Access(store, users[0], via="dashboard"), "sign_in", "allowed")
        session = tokens.issue(store, users[0], tokens.SESSION, timedelta(hours=settings.session_hours))
        return signed_in(callers, settings, session, target)

    def logout(request: Request) -> Response:
        if (token := tokens.find(store, callers.secret(request.headers))) and token.name == tokens.SESSION:
            tokens.revoke(store, token)
        response = _page("You are signed out.", 200)
        response.delete_cookie(callers.cookie)
        return response

    secret = os.urandom(32).hex()
    return Starlette(
        routes=[Route("/login", login), Route("/callback", callback), Route("/logout", logout)],
        middleware=[Middleware(SessionMiddleware, secret, session_cookie="workbench_sign_in", max_age=600)],
    )


def _page(message: str, status: int) -> Response:
    body = f'<body style="font-family:sans-serif;margin:4rem"><p>{escape(message)}</p><a href="/">Sign in</a>'
    return HTMLResponse(f'<!doctype html><meta charset="utf-8"><title>Legal Workbench</title>{body}', status)
