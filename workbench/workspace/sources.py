"""`ws.sources`: the systems that the workspace reads."""

import threading
from collections.abc import Sequence
from pathlib import Path

from workbench.access.policy import principal_id
from workbench.errors import InvalidInput
from workbench.schema.rows import now, stable_id
from workbench.schema.sources import Source
from workbench.sources.local_fs import LocalFolder
from workbench.sources.sync import SyncReport, sync
from workbench.workspace.base import Namespace, operation


class Sources(Namespace):
    @operation("sources.list", "admin")
    def all(self) -> list[Source]:
        return self.store.rows(Source, self.store[Source].order_by("display_name"))

    @operation("sources.add", "admin")
    def add_folder(self, folder: str | Path, grant: Sequence[str] | None = None) -> Source:
        """Add the folder, unless it is a source already. `grant` says who may read it; by default, the caller."""
        path = Path(folder).expanduser().resolve()
        id = stable_id("local_fs", path)
        source = next((source for source in self.all() if source.id == id), None)
        if source is None:
            if not path.is_dir():
                raise InvalidInput(f"{path} is not a folder.")
            config = LocalFolder.Config(path=str(path)).model_dump_json()
            source = Source(
                id=id, kind="local_fs", display_name=path.name, config_ref=config, default_grant=[self.access.name]
            )
        if grant is not None:
            source.default_grant = [principal_id(name) for name in ([grant] if isinstance(grant, str) else grant)]
        self.store.upsert(Source, [source])
        return source

    @operation("sources.sync", "admin", target="source")
    def sync(self, source_id: str | None = None, *, confirm_deletions: bool = False) -> list[SyncReport]:
        """Read the listing of one source, or of all that are not paused."""
        chosen = [s for s in self.all() if s.id == source_id or (source_id is None and s.status != "paused")]
        return [sync(self.store, source, confirm_deletions=confirm_deletions) for source in chosen]

    def sync_due(self, stop: threading.Event) -> None:
        """One turn of the server's worker: sync the sources whose poll interval has run out."""
        for source in self.store.rows(Source, self.store[Source]):
            age = (now() - source.synced_at).total_seconds() if source.synced_at else float("inf")
            if source.status == "active" and age > source.sync_policy.poll_seconds and not stop.is_set():
                sync(self.store, source)
