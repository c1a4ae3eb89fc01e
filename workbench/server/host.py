"""One process for the dashboards, REST, MCP, the index and the background worker."""

import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from importlib.resources import files

import streamlit
import uvicorn
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route
from streamlit.web.bootstrap import load_config_options

from workbench import offline
from workbench.errors import InvalidInput
from workbench.search import remote
from workbench.search.shared import index_of
from workbench.server import background, hooks
from workbench.server.caller import Callers
from workbench.server.guard import LOOPBACK, Guard
from workbench.server.mcp import WorkbenchServer
from workbench.server.rest import rest_app
from workbench.server.settings import ServerSettings
from workbench.workspace.core import Workspace

LOOK = {
    "theme.primaryColor": "#1f4e79",
    "theme.baseFontSize": 15,
    "theme.headingFontSizes": ["2rem", "1.8rem", "1.3rem", "1.15rem", "1.05rem", "1rem"],
    "client.showErrorDetails": "none",  # a traceback may quote a document; it goes to the server's log
    "server.fileWatcherType": "none",
    "runner.magicEnabled": False,
}


def serve(ws: Workspace, host: str, port: int, *, worker: bool = True, ready: Callable[[str], object] = print) -> None:
    """Blocks until interrupted. `ready` gets the link to open. Port 0 takes a free one."""
    ws.require_owner()
    settings = ws.store.settings[ServerSettings]
    if host not in LOOPBACK and not settings.team:
        raise InvalidInput(
            f"Serving on {host} needs sign-in. Set public_url, oidc_issuer and oidc_client_id under [server] first."
        )
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InvalidInput(
            f"Port {port} on {host} cannot be used: {error.strerror}. Name another with --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # inherited; without it each reply waits 40 ms
    port = listener.getsockname()[1]
    local = f"http://{'[::1]' if ':' in host else '127.0.0.1'}:{port}"
    Callers.hosted = callers = Callers(ws.store, port, team=settings.team)

    dashboards = streamlit.App(str(files("workbench.dashboards") / "main.py"))
    load_config_options(
        offline.STREAMLIT | LOOK | {"server.port": port, "server.maxUploadSize": settings.max_upload_mb}
    )
    dashboards_running = dashboards.lifespan()
    agents = WorkbenchServer(lambda headers: callers.workspace(headers, "mcp"))
    guarded = TransportSecuritySettings(enable_dns_rebinding_protection=False)  # the guard checks Host and Origin
    mcp = agents.streamable_http_app(json_response=True, stateless_http=True, transport_security=guarded)
    index = index_of(ws.store)
    routes = [
        Route("/health", PlainTextResponse("ok")),
        hooks.graph_route(ws.sources),
        Route("/mcp", mcp),
        Mount("/api", rest_app(callers)),
        Mount(remote.PATH, index.app()),
    ]
    if settings.team:
        from workbench.server.oidc import sign_in_app

        routes.append(Mount("/auth", sign_in_app(callers, settings)))

    @asynccontextmanager
    async def running(app: Starlette) -> AsyncIterator[None]:
        async with dashboards_running(app), agents.session_manager.run():
            with ExitStack() as stack:
                if host in LOOPBACK or host in ("0.0.0.0", "::"):
                    stack.enter_context(index.hosted_at(local))
                if worker:
                    stack.enter_context(background.working(ws))
                ready(str(settings.public_url) if settings.team else f"{local}/?token={callers.owner_token}")
                yield

    app = Guard(Starlette(routes=[*routes, Mount("/", dashboards)], lifespan=running), callers, settings)
    # No access log: addresses hold queries and tokens.
    config = uvicorn.Config(app, access_log=False, log_level="warning", timeout_graceful_shutdown=2)
    # uvicorn raises the signal again once it has shut down; by default that would skip closing the workspace.
    signal.signal(signal.SIGTERM, lambda *received: sys.exit(0))
    uvicorn.Server(config).run([listener])
