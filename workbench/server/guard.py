"""Stands before every route. It is plain ASGI, since HTTP middleware would leave Streamlit's websocket open."""

from urllib.parse import urlencode, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from workbench.access import ledger
from workbench.access.policy import Access
from workbench.search import remote
from workbench.server import hooks
from workbench.server.caller import Callers
from workbench.server.settings import ServerSettings

LOOPBACK = {"127.0.0.1", "localhost", "::1"}
OPEN = ("/health", "/auth/login", "/auth/callback", hooks.GRAPH)
PROGRAMS = {"/api/": "rest", "/mcp": "mcp"}
NO_TOKEN = """<!doctype html><meta charset="utf-8"><title>Legal Workbench</title>
<body style="font-family:sans-serif;margin:4rem"><h1>Legal Workbench</h1>
<p>Open the link that <code>workbench serve</code> printed when it started.</p>
<p lang="de">Öffnen Sie den Link, den <code>workbench serve</code> beim Start ausgegeben hat.</p>"""


class Guard:
    def __init__(self, app: ASGIApp, callers: Callers, settings: ServerSettings) -> None:
        self.app, self.callers, self.settings = app, callers, settings
        self.public = urlsplit(settings.public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None if scope["type"] == "lifespan" else await run_in_threadpool(self._refusal, HTTPConnection(scope))
        if answer and scope["type"] == "websocket":
            await WebSocketClose(1008)(scope, receive, send)
        else:
            await (answer or self.app)(scope, receive, send)

    def _refusal(self, request: HTTPConnection) -> Response | None:
        path, host = request.scope["path"], request.headers.get("host", "")
        # Any other name may be a stranger's that was pointed at this machine.
        if request.url.hostname not in LOOPBACK and host.lower() != self.public.netloc.lower():
            return JSONResponse({"detail": "This server does not go by that name."}, 421)
        if path in OPEN or path.startswith(remote.PATH + "/"):  # the index checks a token of its own
            return None
        origin = request.headers.get("origin")
        if origin and origin.partition("://")[2].lower() not in {host.lower(), self.public.netloc.lower() or None}:
            return JSONResponse({"detail": "Requests from other sites are refused."}, 403)
        via = next((via for prefix, via in PROGRAMS.items() if path.startswith(prefix)), "dashboard")
        if via == "dashboard" and (token := request.query_params.get("token")) and self.callers.find(token, via):
            rest = urlencode([(key, value) for key, value in request.query_params.multi_items() if key != "token"])
            return signed_in(self.callers, self.settings, token, f"/{path.lstrip('/')}{'?' if rest else ''}{rest}")
        secret = self.callers.secret(request.headers)
        if self.callers.find(secret, via):
            return self._too_large(request)
        if secret or via != "dashboard":
            ledger.record(Access(self.callers.store, "(unknown)", via=via), "sign_in", "denied")
        if via != "dashboard":
            return JSONResponse({"detail": "Send a valid bearer token."}, 401, {"WWW-Authenticate": "Bearer"})
        if self.settings.team:
            return RedirectResponse("/auth/login?" + urlencode({"next": f"{path}?{request.url.query}"}))
        return HTMLResponse(NO_TOKEN, 401)

    def _too_large(self, request: HTTPConnection) -> Response | None:
        if "multipart" in request.headers.get("content-type", "") and "content-length" not in request.headers:
            return JSONResponse({"detail": "An upload needs a Content-Length."}, 411)
        if int(request.headers.get("content-length", 0)) > self.settings.max_upload_mb * 2**20:
            return JSONResponse(
                {"detail": f"The limit is {self.settings.max_upload_mb} MB (server.max_upload_mb)."}, 413
            )
        return None


def signed_in(callers: Callers, settings: ServerSettings, token: str, target: str) -> Response:
    """Moves the token into a cookie, and so out of the address bar and the history."""
    local = target.startswith("/") and target[1:2] not in ("/", "\\") and target.isprintable()
    response = RedirectResponse(target if local else "/", 303)
    secure = (settings.public_url or "").startswith("https:")
    response.set_cookie(callers.cookie, token, httponly=True, samesite="lax", secure=secure)
    return response
