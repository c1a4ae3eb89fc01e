"""The layout of a workspace folder. Light enough for `workbench status`."""

import secrets
from pathlib import Path

from filelock import FileLock

from workbench.errors import InvalidInput, StorageError
from workbench.settings import FILE_NAME
from workbench.store.files import write_atomically

DATABASE = "workbench.duckdb"
KEY = "workspace.key"
MANIFEST = "backup.json"  # only a backup has one
CREATING = "creating.lock"
TEMPLATE = """\
# Settings of this workspace. `workbench settings` lists them all.

# [model]
# name = "ollama_chat/qwen3:32b"   # any litellm model; with none, everything runs on local rules
"""


def is_workspace(path: Path) -> bool:
    return (path / KEY).is_file()


def prepare(path: Path) -> Path:
    """The absolute path of the workspace, which is created if need be."""
    path = path.expanduser().resolve()
    if (path / MANIFEST).exists():
        raise InvalidInput(f"{path} is a backup, which opening would change. Use `workbench restore`.")
    if is_workspace(path):
        return path
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        foreign = [p for p in path.iterdir() if p.name not in (FILE_NAME, CREATING) and p.suffix != ".partial"]
        if foreign and not is_workspace(path):
            raise InvalidInput(f"{path} holds other files and is no workspace. Name a new or empty folder.")
        with FileLock(path / CREATING):
            if not is_workspace(path):
                path.chmod(0o700)
                if not (path / FILE_NAME).exists():
                    write_atomically(path / FILE_NAME, TEMPLATE.encode())
                write_atomically(path / KEY, secrets.token_bytes(32))
    except OSError as error:
        raise StorageError(f"The workspace {path} could not be created: {error.strerror}") from error
    return path
