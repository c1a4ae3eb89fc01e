"""Blobs and artifacts: immutable files, named by the content that they came from."""

import hashlib
import uuid
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from workbench.errors import Purged, StorageError
from workbench.schema.artifact import Artifact


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the whole file or none, wherever the writer is stopped."""
    partial = path.with_name(f"{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise StorageError(f"{path} could not be written: {error.strerror}") from error


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass
class StoredFile:
    """A handle that is cheap to send to a worker. For one on another machine, the executor fills in `data`."""

    path: str
    data: bytes | None = None

    def read(self) -> bytes:
        return self.data if self.data is not None else Path(self.path).read_bytes()

    @property
    def size(self) -> int:
        return len(self.data) if self.data is not None else Path(self.path).stat().st_size


class StoredArtifact(StoredFile):
    def open(self) -> Artifact:
        """Parse the artifact, keeping no reference to it."""
        return Artifact.model_validate_json(zlib.decompress(self.read()))

    @cached_property
    def artifact(self) -> Artifact:
        return self.open()


def pack(artifact: Artifact) -> bytes:
    return zlib.compress(artifact.model_dump_json(exclude_defaults=True).encode(), 1)


class Files:
    def __init__(self, folder: Path) -> None:
        self.blobs = folder / "blobs"
        self.artifacts = folder / "artifacts"
        self.purges = folder / "purges"  # a list for each purge, named by its id

    @property
    def barred(self) -> frozenset[str]:
        """What purges keep out: content hashes, the `stable_id` of source and external id, and `access.barred`'s."""
        return _lines(frozenset(self.purges.glob("*.txt")))

    def blob(self, content_hash: str) -> StoredFile:
        return StoredFile(f"{self.blobs}/{content_hash[:2]}/{content_hash}")

    def artifact(self, content_hash: str, producer: str, version: str) -> StoredArtifact:
        name = f"{content_hash}.{producer}.{version}"
        return StoredArtifact(f"{self.artifacts}/{content_hash[:2]}/{name}")

    def put_blob(self, data: bytes) -> str:
        digest = content_hash(data)
        path = Path(self.blob(digest).path)
        if not path.exists() or path.stat().st_size != len(data):  # a power cut can leave a short file
            if digest in self.barred:
                raise Purged("This file was purged from the workspace, and is not stored again.")
            write_atomically(path, data)
        return digest

    def put_artifact(self, content_hash: str, producer: str, version: str, data: bytes) -> None:
        write_atomically(Path(self.artifact(content_hash, producer, version).path), data)


@lru_cache(4)
def _lines(paths: frozenset[Path]) -> frozenset[str]:
    return frozenset(line for path in paths for line in path.read_text("ascii").split())
