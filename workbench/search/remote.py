"""Index calls over HTTP, so that other processes need not take the embedded index from `workbench serve`."""

import hmac
import inspect
import json
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from workbench.errors import StorageError, WorkbenchError
from workbench.search.index import Index

if TYPE_CHECKING:
    import httpx
    from starlette.types import ASGIApp

PATH = "/internal/index"
METHODS = ("about", "replace", "set_vectors", "search", "fetch", "optimize", "clear")


class HostGone(Exception):
    """The server has stopped. Every call may be repeated, so the caller turns to the index itself."""


@cache
def _codecs(method: str) -> tuple[TypeAdapter[Any], TypeAdapter[Any]]:
    """For the arguments and the result of a method of `Index`."""
    function = getattr(Index, method)
    hints = get_type_hints(function)
    arguments = tuple(hints[name] for name in list(inspect.signature(function).parameters)[1:])
    return TypeAdapter(tuple[arguments]), TypeAdapter(hints["return"])  # type: ignore[valid-type]


def index_app(call: Callable[..., Any], token: str) -> "ASGIApp":
    """To be mounted at `PATH`. The calls know no grants, so the token is one that only the workspace's folder holds."""
    from starlette.concurrency import run_in_threadpool
    from starlette.requests import Request
    from starlette.responses import Response
    from starlette.routing import Route, Router

    async def answer(request: Request) -> Response:
        method = request.path_params["method"]
        if not hmac.compare_digest(request.headers.get("authorization", "").encode(), f"Bearer {token}".encode()):
            return Response(status_code=401)
        if method not in METHODS:
            return Response(status_code=404)
        arguments, result = _codecs(method)
        try:
            value = await run_in_threadpool(call, method, *arguments.validate_json(await request.body()))
        except ValidationError:
            return Response("The server runs another version of the workbench. Restart it.", 400)
        except WorkbenchError as error:
            return Response(str(error), 500)
        return Response(result.dump_json(value), media_type="application/json")

    return Router([Route("/{method}", answer, methods=["POST"])])


class RemoteIndex:
    def __init__(self, client: "httpx.Client") -> None:
        self._client = client

    @classmethod
    def at(cls, announcement: str) -> "RemoteIndex":
        import httpx

        host = json.loads(announcement)
        headers = {"authorization": f"Bearer {host['token']}"}
        # trust_env is off, or a proxy setting would send passages off the machine.
        return cls(
            httpx.Client(base_url=host["url"], headers=headers, trust_env=False, timeout=httpx.Timeout(600, connect=5))
        )

    def call(self, method: str, *values: Any) -> Any:
        import httpx

        arguments, result = _codecs(method)
        try:
            reply = self._client.post(f"{PATH}/{method}", content=arguments.dump_json(values))
        except httpx.TransportError as error:
            raise HostGone from error
        if reply.status_code != 200:
            raise StorageError(f"The running server refused an index call ({reply.status_code}). {reply.text[:300]}")
        return result.validate_json(reply.content)

    def close(self) -> None:
        self._client.close()
