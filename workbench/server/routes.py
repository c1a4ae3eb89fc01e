"""Where each call stands in the REST API, and whether MCP offers it too."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from workbench.server import register_tools, tools
from workbench.workspace.core import Workspace


class Route(NamedTuple):
    method: str
    path: str
    call: Callable[..., Any]  # takes the caller's Workspace first
    mcp: bool = True


ROUTES = [
    Route("GET", "/search", tools.search),
    Route("GET", "/documents", tools.filter_documents),
    Route("GET", "/documents/{document_id}", tools.get_document),
    Route("GET", "/documents/{document_id}/versions", tools.list_versions),
    Route("GET", "/documents/{document_id}/related", tools.related_documents),
    Route("GET", "/comparison", tools.compare_versions),
    Route("GET", "/matters", tools.list_matters),
    Route("GET", "/matters/{matter_id}", tools.get_matter),
    Route("GET", "/entities", tools.resolve_entity),
    Route("GET", "/decisions", tools.search_decisions),
    Route("GET", "/taxonomies", tools.list_taxonomies),
    *(Route(*route) for route in register_tools.ROUTES),
]


def bound(call: Callable[..., Any], carrier: type, caller: Callable[[Any], Workspace]) -> Callable[..., Any]:
    """The call as a framework wants it. It takes the framework's request object, from which `caller` finds the user."""

    @wraps(call)
    def endpoint(carried: Any, **arguments: Any) -> Any:
        return call(caller(carried), **arguments)

    signature = inspect.signature(call)
    first, *rest = signature.parameters.values()
    parameters = [first.replace(name="carried", annotation=carrier), *rest]
    endpoint.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    endpoint.__annotations__ = {p.name: p.annotation for p in parameters} | {"return": signature.return_annotation}
    del endpoint.__wrapped__
    return endpoint
