"""What a connector is. A firm adds one by exporting a subclass under the entry point group `workbench.connectors`."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any, ClassVar, Final, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from workbench.errors import InvalidInput, Unavailable, WorkbenchError
from workbench.schema.matters import ListedMatter
from workbench.schema.sources import AccessGrant, Source, SourceObject, SyncPolicy

# An ACL that could not be read. It admits nobody, and the deny entries that were read before stay in force.
UNREADABLE: Final[Sequence[AccessGrant]] = []
# In an ACL, stands for those whom the source is granted to.
GRANTEES: Final = "grant:"
# In an ACL, joins principals that a reader must all hold.
AND: Final = "&&"

ListReader = Callable[[bytes, str], list[ListedMatter]]


class Outage(Unavailable):
    """The source as a whole does not answer, so that there is no use in asking for the next file."""


class Entry(NamedTuple):
    """One file of a listing."""

    external_id: str
    path: str  # relative to the source, with "/"
    stamp: str  # changes whenever the bytes may have changed
    size_bytes: int | None = None
    mtime: float | None = None
    ctime: float | None = None
    acl: Sequence[AccessGrant] | None = None  # None: the source has no ACLs. Empty: nobody
    mime_type: str | None = None
    source_version_label: str | None = None
    author_hint: str | None = None


@dataclass
class Page:
    entries: Sequence[Entry] = ()
    unchanged: Sequence[str] = ()  # external ids that are still there
    removed: Sequence[str] = ()  # external ids
    unlisted: Sequence[str] = ()  # folders, ending in "/", whose listing failed: their files are kept, but closed
    cursor: str | None = None  # on the last page: where the next sync goes on. It must hold no names
    complete: bool = False  # on the last page: what no page has named is gone


class Config(BaseModel):
    """A connector's settings. They are stored as they are, so a secret is a `SecretRef`."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, hide_input_in_errors=True)

    @property
    @abstractmethod
    def address(self) -> str:
        """What tells this source from the others of its kind."""

    @property
    def name(self) -> str:
        """What the source is called, unless it is given a name."""
        return self.address

    def resolved(self) -> Self:
        """As it is stored: with what depends on the caller, such as a relative path, settled."""
        return self


class Connector(ABC):
    """Methods raise `Unavailable`, with a message that holds no secret. `fetch` is called from several threads."""

    Settings: ClassVar[type[Config]]
    policy: ClassVar[SyncPolicy] = SyncPolicy()
    stamp_identifies: ClassVar[bool] = False  # ids do not outlast a move, so the same stamp under a new id is one

    def __init__(self, config: Any) -> None:
        self.config = config

    @abstractmethod
    def check(self) -> None:
        """Sign in, and make one cheap call."""

    @abstractmethod
    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        """What changed since the cursor, or everything. In a full scan there is no cursor, and no id is `known`."""

    @abstractmethod
    def fetch(self, item: SourceObject) -> bytes: ...

    def principals(self) -> Iterable[tuple[str, str]]:
        """Pairs of a member and a source principal whose rights it holds. A group with no members holds itself."""
        return ()

    def matters(self, read: ListReader) -> list[ListedMatter]:
        """The matters on which the source is the authority. `read` reads them from a CSV or workbook and its name."""
        return []

    def watch(self, stopped: Callable[[], bool]) -> Iterable[object]:
        """Yields whenever something may have changed, until `stopped`."""
        return ()

    def subscribe(self, secret: str) -> None:  # noqa: B027
        """Have the source send change notifications that carry `secret`. Called once a day."""

    def close(self) -> None:  # noqa: B027
        """Free the connections."""


@cache
def installed() -> EntryPoints:
    return entry_points(group="workbench.connectors")


def connector_class(kind: str) -> type[Connector]:
    if kind not in installed().names:
        raise InvalidInput(f"There is no connector {kind!r}. Choose from {', '.join(sorted(installed().names))}.")
    found: type[Connector] = installed()[kind].load()
    return found


def setting_schemas(kind: str) -> dict[str, dict[str, Any]]:
    """The JSON Schema of each setting, with `required`. Those that are come first."""
    schema = connector_class(kind).Settings.model_json_schema()
    fields = {
        name: field.pop("anyOf", [{}])[0] | field | {"required": name in schema.get("required", ())}
        for name, field in schema["properties"].items()
    }
    return dict(sorted(fields.items(), key=lambda item: not item[1]["required"]))


def connect(source: Source) -> Connector:
    """It makes no call before it is used."""
    kind = connector_class(source.kind)
    return kind(kind.Settings.model_validate_json(source.config_ref))


@contextmanager
def plain_errors() -> Iterator[None]:
    """Around a connector's calls. A library's message may quote a secret or a document, so only its type is kept."""
    try:
        yield
    except WorkbenchError:
        raise
    except Exception as error:
        raise Unavailable(f"The source's reply was not understood ({type(error).__name__}).") from None


def digest(*parts: object) -> str:
    return hashlib.blake2b(json.dumps(parts, sort_keys=True, default=str).encode(), digest_size=12).hexdigest()


def segment(name: str) -> str:
    """A title as one part of a path."""
    return " ".join(name.encode("utf-8", "replace").decode().replace("/", "-").split()) or "-"


def seconds(iso: str | None) -> float | None:
    return datetime.fromisoformat(iso).timestamp() if iso else None


def mail_holders(addresses: Iterable[str | None], principal: str) -> list[tuple[str, str]]:
    """An account is held by whoever has its mail address. Anything else in that field could be a firm's group."""
    return [(principal, principal), *((address, principal) for address in addresses if address and "@" in address)]
