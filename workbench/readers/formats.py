"""Tells a file's format from its content and hands it to that format's reader."""

import re
from importlib import import_module
from os import PathLike
from pathlib import Path

from workbench.errors import InvalidInput, MissingProgram, Unreadable, Unsupported
from workbench.readers import limits
from workbench.readers.source import Changes, Source
from workbench.schema.artifact import Artifact


def read(path: str | PathLike[str], changes: Changes = "accept") -> Artifact:
    path = Path(path)
    return read_bytes(path.read_bytes(), path.name, changes)


def read_bytes(data: bytes, name: str, changes: Changes = "accept", checkpoints: Path | None = None) -> Artifact:
    if data[:2] == b"PK" and b"word/" in data:
        reader = "docx"
    elif b"%PDF-" in data[:1024]:
        reader = "pdf"
    elif data[:3] in (b"\xff\xd8\xff", b"\x89PN", b"RIF", b"II*", b"MM\0"):
        reader = "image"
    elif name.lower().endswith(".eml"):
        reader = "eml"
    elif b"\0" not in data[:1000]:
        reader = "plain"
    else:
        raise Unsupported(name)
    return import_module(f"workbench.readers.{reader}").read(Source(data, name, changes, checkpoints))
