"""A folder on this machine, or a mapped drive."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Literal, Self

from pydantic import ConfigDict, Field

from workbench.schema.sources import SyncPolicy
from workbench.sources import ntfs, posix
from workbench.sources.descriptors import NtPermissions
from workbench.sources.tree import File, Permissions, Tree, TreeConfig
from workbench.store.folder import is_workspace

NAME_SURROGATE = 0x20000000  # in the reparse tag of a junction or link, but not of a OneDrive or deduplicated file


class FolderConfig(TreeConfig):
    model_config = ConfigDict(str_strip_whitespace=False)  # a folder's name may end in a space
    path: str = Field(min_length=1, description="The folder, such as K:\\Mandate")
    permissions: Literal["auto", "posix", "none"] = Field(
        "auto", description="auto reads Windows permissions where there are any; with none, the grant alone counts"
    )

    def resolved(self) -> Self:
        return self.model_copy(update={"path": str(Path(self.path.strip('"')).expanduser().resolve())})

    @property
    def address(self) -> str:
        return self.path

    @property
    def name(self) -> str:
        return Path(self.path).name or self.path


class LocalFolder(Tree):
    Settings = FolderConfig
    policy = SyncPolicy(webhook=True)

    def list_folder(self, folder: str) -> tuple[list[str], list[File]]:
        folders: list[str] = []
        files: list[File] = []
        with os.scandir(self.locate(folder)) as items:
            for item in items:
                try:
                    if item.is_file(follow_symlinks=False):
                        stat = item.stat(follow_symlinks=False)
                        files.append((item.name, _stamp(stat), stat.st_size, stat.st_mtime, stat.st_ctime))
                    elif item.is_dir(follow_symlinks=False) and not _is_junction(item):
                        folders.append(item.name)
                except FileNotFoundError:
                    continue  # deleted during the walk
        return folders, files

    def read_file(self, path: str) -> tuple[bytes, str]:
        with Path(self.locate(path)).open("rb") as file:
            return file.read(), _stamp(os.fstat(file.fileno()))

    def permissions(self) -> Permissions | None:
        if self.config.permissions == "posix":
            return posix.PosixPermissions(self.locate)
        if self.config.permissions == "auto" and ntfs.has_descriptors(self.config.path):
            return NtPermissions(lambda path: ntfs.descriptor(self.locate(path)))
        return None

    def principals(self) -> Iterable[tuple[str, str]]:
        accounts = posix.accounts() if self.config.permissions == "posix" else ()
        return [*super().principals(), *((account.name, f"posix:{account.name}") for account in accounts)]

    def watch(self, stopped: Callable[[], bool]) -> Iterable[object]:
        import watchfiles

        def matters(change: object, path: str) -> bool:
            """A workspace inside the folder changes with every sync."""
            inside = [folder for folder in Path(path).parents if folder.is_relative_to(self.config.path)]
            return not any(map(is_workspace, [Path(path), *inside]))

        return watchfiles.watch(
            self.config.path,
            watch_filter=matters,
            stop_event=SimpleNamespace(is_set=stopped),
            step=500,
            ignore_permission_denied=True,
        )

    def locate(self, path: str) -> str:
        return self._root + path.replace("/", os.sep)

    @cached_property
    def _root(self) -> str:
        root: str = self.config.path.rstrip(os.sep) + os.sep
        return extended(root) if sys.platform == "win32" else root


def extended(path: str) -> str:
    """The form in which Windows takes more than 260 characters, and names that end in a dot or a space."""
    if path.startswith("\\\\?\\"):
        return path
    return "\\\\?\\UNC" + path[1:] if path.startswith("\\\\") else "\\\\?\\" + path


def _is_junction(item: os.DirEntry[str]) -> bool:
    return sys.platform == "win32" and bool(item.stat(follow_symlinks=False).st_reparse_tag & NAME_SURROGATE)


def _stamp(stat: os.stat_result) -> str:
    return f"{stat.st_size}:{stat.st_mtime_ns}"
