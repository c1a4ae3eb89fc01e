"""What folders and shares have in common: the walk, the wait for a file that is being written, and the accounts."""

import csv
import re
import time
from abc import abstractmethod
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote, unquote

from charset_normalizer import from_bytes
from pydantic import Field, field_validator

from workbench.errors import InvalidInput, Unavailable
from workbench.schema.sources import AccessGrant, SourceObject
from workbench.sources.connector import Config, Connector, Entry, Outage, Page
from workbench.store.folder import KEY

PAGE_FILES, PAGE_SECONDS = 10_000, 5
SETTLE_SECONDS = 1.0
SURROGATE = re.compile("[\ud800-\udfff]")

File = tuple[str, str, int, float, float]  # name, stamp, size, mtime, ctime


class Permissions(Protocol):
    """What passes from a folder to its items is the implementation's own affair."""

    outside: Any

    def folder(self, path: str, parent: Any) -> Any: ...

    def file(self, path: str, parent: Any) -> Sequence[AccessGrant]: ...


class TreeConfig(Config):
    accounts_file: str | None = Field(None, description="A CSV file with a user or mail address and a SID in each row")

    @field_validator("accounts_file")
    @classmethod
    def _absolute(cls, path: str | None) -> str | None:
        return str(Path(path).expanduser().resolve()) if path else None


class Tree(Connector):
    """Paths are relative and use "/". A folder's ends in "/", and the root's is empty."""

    stamp_identifies = True

    @abstractmethod
    def list_folder(self, folder: str) -> tuple[list[str], list[File]]:
        """The names of its folders, and its files. Links are left out: their targets may lie anywhere."""

    @abstractmethod
    def read_file(self, path: str) -> tuple[bytes, str]:
        """The bytes, and the stamp that the file has after they were read."""

    @abstractmethod
    def permissions(self) -> Permissions | None: ...

    def check(self) -> None:
        self._list("")
        list(self.principals())

    def changes(self, cursor: str | None, known: Container[str]) -> Iterator[Page]:
        entries: list[Entry] = []
        unlisted: list[str] = []
        started = time.monotonic()
        permissions = self.permissions()
        folders = [("", permissions.outside if permissions else None)]
        while folders:
            folder, parent = folders.pop()
            if (listing := self._list(folder)) is None:
                unlisted.append(_readable(folder))
                continue
            names, files = listing
            if any(file[0] == KEY for file in files):
                continue  # a workspace holds copies of walled files
            rights = permissions.folder(folder, parent) if permissions else None
            folders += [(f"{folder}{name}/", rights) for name in names]
            for name, stamp, size, mtime, ctime in files:
                id = path = folder + name
                acl = permissions.file(path, rights) if permissions else None
                if not path.isascii() and SURROGATE.search(path):
                    id, path = "/" + quote(path, errors="surrogatepass"), _readable(path)
                entries.append(Entry(id, path, stamp, size, mtime, ctime, acl))
            if len(entries) >= PAGE_FILES or time.monotonic() - started > PAGE_SECONDS:
                yield Page(entries)
                entries, started = [], time.monotonic()
        yield Page(entries, unlisted=unlisted, complete=True)

    def fetch(self, item: SourceObject) -> bytes:
        id = item.external_id
        if item.mtime and 0 <= (age := time.time() - item.mtime.timestamp()) < SETTLE_SECONDS:
            time.sleep(SETTLE_SECONDS - age)
        try:
            data, stamp = self.read_file(unquote(id[1:], errors="surrogatepass") if id.startswith("/") else id)
        except OSError as error:
            raise Unavailable(f"{item.name} cannot be opened: {error.strerror}.") from None
        # Other bytes may also have other permissions, so they wait for the listing that reads both.
        if stamp != item.stamp:
            raise Unavailable(f"{item.name} is still being written. A later sync takes it, once it is complete.")
        return data

    def principals(self) -> Iterable[tuple[str, str]]:
        if not (path := self.config.accounts_file):
            return []
        try:
            text = str(from_bytes(Path(path).read_bytes()).best() or "")
        except OSError as error:
            raise Unavailable(f"The accounts file {path} cannot be opened: {error.strerror}.") from None
        pairs = []
        for row in csv.reader(re.sub("[;\t]", ",", text).splitlines()):
            cells = [cell.strip() for cell in row if cell.strip()]
            names = [f"sid:{cell}" if re.fullmatch(r"(?i)s-1(-\d+)+", cell) else cell for cell in cells]
            if names and names[-1].startswith("sid:"):  # a SID alone is a group that has no members
                pairs += [(name, names[-1]) for name in names[:-1] or names]
        if not pairs:
            raise InvalidInput(f"The accounts file {path} has no row with a user and then a SID.")
        return pairs

    def _list(self, folder: str) -> tuple[list[str], list[File]] | None:
        try:
            return self.list_folder(folder)
        except OSError as error:
            if not folder:
                raise Outage(f"{self.config.address} cannot be listed: {error.strerror}.") from None
            if isinstance(error, FileNotFoundError | NotADirectoryError):  # moved during the walk, or the share is gone
                self._list("")
            return None


def _readable(path: str) -> str:
    """A name that is not Unicode was most likely written by an old Windows program."""
    return SURROGATE.sub(lambda found: bytes([ord(found[0]) & 0xFF]).decode("cp1252", "replace"), path)
