"""Takes Microsoft Graph's change notifications. They carry no data that is used: they only make a sync due."""

import json

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from workbench.workspace.sources import Sources

GRAPH = "/hooks/graph"
LARGEST_BODY = 2**20


def graph_route(sources: Sources) -> Route:
    """It stands outside the guard, since Graph signs in by the secret in each notification."""

    async def receive(request: Request) -> Response:
        if token := request.query_params.get("validationToken"):  # Graph tries the address before it subscribes
            return PlainTextResponse(token[:2_000], headers={"X-Content-Type-Options": "nosniff"})
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_BODY:
                return Response(status_code=413)
        try:
            secrets = {str(notification.get("clientState")) for notification in json.loads(body)["value"]}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return Response(status_code=400)
        return Response(status_code=202 if sources.notify(secrets) else 403)

    return Route(GRAPH, receive, methods=["POST"])
