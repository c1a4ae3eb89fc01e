"""The REST API, mounted at /api."""

from importlib.metadata import version
from urllib.parse import quote

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer

from workbench import errors
from workbench.access import ledger
from workbench.server.caller import Callers
from workbench.server.routes import ROUTES, Route, bound
from workbench.workspace.core import Workspace

STATUS: dict[type[Exception], int] = {
    errors.NotFound: 404,
    errors.Forbidden: 403,
    errors.InvalidInput: 422,
    errors.Unreadable: 422,
    errors.Unsupported: 415,
}
INERT = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}


def download(ws: Workspace, version_id: str) -> Response:
    """The original file."""
    name, data = ws.documents.download(version_id)
    disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(data, media_type="application/octet-stream", headers=INERT | disposition)


def preview(ws: Workspace, version_id: str, page: int = 1) -> Response:
    """A page as a PNG."""
    return Response(ws.documents.preview(version_id, page), media_type="image/png", headers=INERT)


FILES = [Route("GET", "/versions/{version_id}/file", download), Route("GET", "/versions/{version_id}/preview", preview)]


def rest_app(callers: Callers) -> FastAPI:
    # No Swagger page: it loads its scripts from a CDN. The bearer scheme is only declared here; the guard checks it.
    bearer = Depends(HTTPBearer(auto_error=False))
    app = FastAPI(
        title="Legal Workbench",
        version=version("legal-workbench"),
        docs_url=None,
        redoc_url=None,
        dependencies=[bearer],
    )

    def caller(request: Request) -> Workspace:
        return callers.workspace(request.headers, "rest")

    for route in (*ROUTES, *FILES):
        endpoint = bound(route.call, Request, caller)
        app.add_api_route(route.path, endpoint, methods=[route.method], operation_id=route.call.__name__)

    @app.exception_handler(errors.WorkbenchError)
    def refused(request: Request, error: errors.WorkbenchError) -> Response:
        status = next((status for kind, status in STATUS.items() if isinstance(error, kind)), 503)
        return JSONResponse({"detail": str(error)}, status)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        ledger.record(caller(request).access, request.scope["route"].operation_id, "failed")
        return JSONResponse({"detail": "; ".join(f"{e['loc'][-1]}: {e['msg']}" for e in error.errors())}, 422)

    return app
