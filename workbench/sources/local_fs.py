"""A folder on this machine, or a mapped drive."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from workbench.errors import Unavailable, Unreadable
from workbench.schema.sources import SourceObject
from workbench.sources.connector import Connector, Entry, Page
from workbench.store.folder import KEY

SETTLE_SECONDS = 1.0


class LocalFolder(Connector):
    class Config(BaseModel):
        path: str

    stamp_identifies = True

    def changes(self, cursor: str | None) -> Iterator[Page]:
        entries: list[Entry] = []
        unlisted: list[str] = []
        folders = [""]
        while folders:
            folder = folders.pop()
            try:
                with os.scandir(Path(self.config.path, folder)) as listing:
                    items = list(listing)
                if any(item.name == KEY for item in items):
                    continue  # a workspace holds copies of walled files
                for item in items:
                    path = folder + item.name
                    # Links are not followed: their targets have other permissions, and may lie anywhere.
                    if item.is_dir(follow_symlinks=False):
                        folders.append(path + "/")
                    elif item.is_file(follow_symlinks=False):
                        stat = item.stat()
                        entries.append(Entry(path, path, _stamp(stat), stat.st_size, stat.st_mtime, stat.st_ctime))
            except OSError as error:
                if not folder:
                    raise Unavailable(f"{self.config.path} cannot be listed: {error.strerror}.") from error
                unlisted.append(folder)
        yield Page(entries, unlisted=unlisted, complete=True)

    def fetch(self, item: SourceObject) -> bytes:
        path = Path(self.config.path, item.path)
        try:
            before = path.stat()
            if 0 <= (age := time.time() - before.st_mtime) < SETTLE_SECONDS:
                time.sleep(SETTLE_SECONDS - age)
            data = path.read_bytes()
            if _stamp(path.stat()) != _stamp(before):
                raise Unavailable(f"{item.name} is still being written. It is taken once it is complete.")
        except PermissionError as error:
            raise Unreadable(f"{item.name} cannot be opened: {error.strerror}.") from error
        except OSError as error:
            raise Unavailable(f"{item.name} cannot be opened: {error.strerror}.") from error
        return data


def _stamp(stat: os.stat_result) -> str:
    return f"{stat.st_size}:{stat.st_mtime_ns}"
