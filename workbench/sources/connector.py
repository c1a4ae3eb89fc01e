"""What a connector is. A firm adds one by exporting a subclass under the entry point group `workbench.connectors`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from workbench.errors import InvalidInput
from workbench.schema.sources import AccessGrant, Source, SourceObject


class Entry(NamedTuple):
    """One file of a listing."""

    external_id: str
    path: str  # relative to the source, with "/"
    stamp: str  # changes whenever the bytes may have changed
    size_bytes: int | None = None
    mtime: float | None = None
    ctime: float | None = None
    acl: Sequence[AccessGrant] | None = None  # None: the source has no ACLs. Empty: nobody, also if unreadable
    mime_type: str | None = None
    source_version_label: str | None = None
    author_hint: str | None = None


@dataclass
class Page:
    entries: Sequence[Entry] = ()
    removed: Sequence[str] = ()  # external ids
    unlisted: Sequence[str] = ()  # folders whose listing failed: what they held is kept
    cursor: str | None = None  # where to go on once this page is stored
    complete: bool = False  # the last page of a listing of everything


class Connector(ABC):
    Config: ClassVar[type[BaseModel]]
    stamp_identifies: ClassVar[bool] = False  # ids are paths, and the same stamp at a new path means a move

    def __init__(self, config: Any) -> None:
        self.config = config

    @abstractmethod
    def changes(self, cursor: str | None) -> Iterator[Page]:
        """What changed since the cursor or, with none, everything. Raises `Unavailable` in an outage."""

    @abstractmethod
    def fetch(self, item: SourceObject) -> bytes: ...

    def principals(self) -> Iterable[tuple[str, str]]:
        """Pairs of a member and the source principal whose rights it holds."""
        return ()


def connector_class(kind: str) -> type[Connector]:
    known = entry_points(group="workbench.connectors")
    if kind not in known.names:
        raise InvalidInput(f"There is no connector {kind!r}. Choose from {', '.join(sorted(known.names))}.")
    found: type[Connector] = known[kind].load()
    return found


def connect(source: Source) -> Connector:
    kind = connector_class(source.kind)
    return kind(kind.Config.model_validate_json(source.config_ref))
