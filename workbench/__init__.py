"""Legal Workbench: a law firm's files as searchable, reviewable knowledge.

`open`, `read`, `extract` and `anonymize` are the ways in. Each loads its libraries when it is first used.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from workbench import offline

if TYPE_CHECKING:
    from workbench.decisions.anonymize import anonymize
    from workbench.extraction import extract
    from workbench.readers import read
    from workbench.workspace.core import Workspace

__all__ = ["Workspace", "anonymize", "extract", "open", "read"]
_HOMES = {"Workspace": "workspace.core", "anonymize": "decisions.anonymize", "extract": "extraction", "read": "readers"}

offline.apply()


def open(folder: str | Path, *, via: str = "python") -> "Workspace":
    """The workspace in this folder, created if need be, as its unrestricted owner. `via` goes into the ledger."""
    from workbench.access.policy import Access
    from workbench.store.database import Store
    from workbench.workspace.core import Workspace

    return Workspace(Access(Store(Path(folder)), via=via))


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'workbench' has no attribute {name!r}")
    return getattr(import_module(f"workbench.{_HOMES[name]}"), name)
