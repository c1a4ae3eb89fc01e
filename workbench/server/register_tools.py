"""The calls on uploads, extractions and registers."""

from collections.abc import Callable
from typing import Any

# Method, path under /api, call, and whether it is an MCP tool too.
ROUTES: list[tuple[str, str, Callable[..., Any], bool]] = []
