"""What the task namespaces share: the role check and the audit event around each operation."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from workbench.access import ledger
from workbench.errors import Forbidden, NotFound
from workbench.schema.taxonomies import AuditOutcome, Role

if TYPE_CHECKING:
    from workbench.workspace.core import Workspace

F = TypeVar("F", bound=Callable[..., Any])
_inside = ContextVar("inside an operation", default=False)


class Namespace:
    """Read through `self.access`. `self.store` is unrestricted: use it to write, after checking the target."""

    def __init__(self, ws: Workspace) -> None:
        self.ws, self.store, self.access = ws, ws.store, ws.access


def operation(action: str, *roles: Role, target: str | None = None, query: str | None = None) -> Callable[[F], F]:
    """Refuse a caller who has none of the `roles`, and write the outcome to the ledger before any result leaves.

    With `target`, the type of a record, the first argument is logged as its id. `query` names an argument of which
    only length and fingerprint are logged. An operation that another one calls is checked, but not logged again.
    """

    def decorate(method: F) -> F:
        signature = inspect.signature(method)

        @wraps(method)
        def run(self: Any, *args: Any, **kwargs: Any) -> Any:
            if _inside.get():
                self.access.require(*roles)
                return method(self, *args, **kwargs)
            given = signature.bind(self, *args, **kwargs).arguments
            first = given.get([*signature.parameters, None][1] or "")
            target_id = str(first)[:200] if target and first is not None else None
            details = ledger.fingerprint(self.store, str(given.get(query) or "")) if query else {}
            outcome: AuditOutcome = "failed"
            token = _inside.set(True)
            try:
                self.access.require(*roles)
                result = method(self, *args, **kwargs)
                outcome = "allowed"
                return result
            except (Forbidden, NotFound):
                outcome = "denied"
                raise
            finally:
                _inside.reset(token)
                ledger.record(self.access, action, outcome, target, target_id, details)

        return cast(F, run)

    return decorate
