"""`ws.sources`: the systems that the workspace reads."""

import json
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import ibis
import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel, ValidationError

from workbench.access.policy import principal_id
from workbench.errors import InvalidInput, NotFound
from workbench.runner.queue import requeue
from workbench.schema.access import PrincipalMapping
from workbench.schema.matters import ListedMatter
from workbench.schema.rows import new_id, stable_id
from workbench.schema.sources import Source, SourceObject, SyncPolicy
from workbench.settings import faults
from workbench.sources import secrets, sync
from workbench.sources.connector import (
    GRANTEES,
    Config,
    connect,
    connector_class,
    installed,
    plain_errors,
    setting_schemas,
)
from workbench.sources.patterns import excluded
from workbench.sources.principals import map_grantees
from workbench.sources.schedule import Schedule
from workbench.sources.sync import Sync, SyncReport
from workbench.store.database import Store
from workbench.workspace.base import Namespace, operation

SHORTEST_INTERVAL = 10


class SourceCounts(BaseModel):
    files: int = 0
    held: int = 0  # missing files whose deletion waits for confirmation


class Sources(Namespace):
    @operation("sources.list", "admin")
    def all(self) -> list[Source]:
        return sorted(sync.sources(self.store).values(), key=lambda source: source.display_name)

    @operation("sources.get", "admin")
    def get(self, id_or_name: str) -> Source:
        found = [s for s in self.all() if id_or_name.casefold() in (s.id, s.display_name.casefold())]
        if len(found) > 1:
            raise InvalidInput(f"Several sources have this name. Give an id: {', '.join(s.id for s in found)}.")
        if not found:
            raise NotFound("No such source.")
        return found[0]

    @operation("sources.counts", "admin")
    def counts(self) -> dict[str, SourceCounts]:
        live = self.store[SourceObject].filter(_.deleted_at.isnull())
        files = dict(live.source_id.value_counts().to_pandas().itertuples(index=False))
        held = sync.held_deletions(self.store)
        return {id: SourceCounts(files=files.get(id, 0), held=held.get(id, 0)) for id in sync.sources(self.store)}

    def kinds(self) -> list[str]:
        return sorted(installed().names)

    def settings(self, kind: str) -> dict[str, dict[str, Any]]:
        """The JSON Schema of each setting of a kind of source, with `required`."""
        return setting_schemas(kind)

    @operation("sources.add", "admin", target="source_kind")
    def add(
        self,
        kind: str,
        config: Mapping[str, object],
        *,
        name: str | None = None,
        grant: Sequence[str] | None = None,
        test: bool = True,
        **policy: object,
    ) -> Source:
        """Add a source, if it answers. `policy` takes the fields of `SyncPolicy`.

        `grant` names who may read the files that have no permissions of their own, or that are open to all. By
        default it is the caller.
        """
        settings = _config(kind, config)
        id = stable_id(kind, settings.address)
        source = Source(
            id=id,
            kind=kind,
            display_name=settings.name,
            config_ref=settings.model_dump_json(),
            sync_policy=connector_class(kind).policy,
            default_grant=[self.access.name],
        )
        if test:
            _check(source)
        with self.store.transaction():
            if known := sync.sources(self.store).get(id):
                raise InvalidInput(f"This is the source {known.display_name!r} already. Change its settings instead.")
            self.store.upsert(Source, [source])
            return self.update(id, name=name, grant=grant, config=None, **policy)

    @operation("sources.add", "admin")
    def add_folder(self, folder: str | Path, grant: Sequence[str] | None = None) -> Source:
        """Add the folder, unless it is a source already. `grant` says who may read it; by default, the caller."""
        path = Path(folder).expanduser().resolve()
        is_folder = path.is_dir()
        with self.store.transaction():
            if (id := stable_id("local_fs", path)) in sync.sources(self.store):
                return self.update(id, grant=grant)
            if not is_folder:
                raise InvalidInput(f"{path} is not a folder.")
            return self.add("local_fs", {"path": str(path)}, grant=grant, test=False)

    @operation("sources.update", "admin", target="source")
    def update(
        self,
        source_id: str,
        *,
        name: str | None = None,
        grant: Sequence[str] | None = None,
        config: Mapping[str, object] | None = None,
        **policy: object,
    ) -> Source:
        """Change what is given. A new grant holds at once."""
        with sync.editing(self.store, source_id) as source:
            before = source.model_copy()
            source.display_name = (name or "").strip() or source.display_name
            if grant is not None:
                names = [grant] if isinstance(grant, str) else grant
                source.default_grant = list(dict.fromkeys(filter(None, map(principal_id, names))))
                map_grantees(self.store, source, only_if_used=True)
            if config is not None:
                settings = _config(source.kind, json.loads(source.config_ref) | dict(config))
                if stable_id(source.kind, settings.address) != source.id:
                    raise InvalidInput("That is the address of another source. Add it, and remove this one.")
                source.config_ref = settings.model_dump_json()
            if source.config_ref != before.config_ref:
                source.scanned_at = None
            source.sync_policy = _policy(source.sync_policy, policy)
            _fetch_again(self.store, before, source)
        return source

    @operation("sources.keep_secret", "admin")
    def keep_secret(self, secret: str, name: str | None = None) -> str:
        """Put a secret into the system's keyring, unless it is a reference already. Returns the reference."""
        return secret if name is None and secrets.is_reference(secret) else secrets.keep(name or new_id(), secret)

    @operation("sources.test", "admin", target="source")
    def test(self, source_id: str) -> None:
        """Raises `Unavailable`, with the cause, if the source does not answer or does not let the account in."""
        _check(self.get(source_id))

    @operation("sources.pause", "admin", target="source")
    def pause(self, source_id: str) -> None:
        """Leave the source alone. Its files stay searchable, with the permissions that were last read."""
        with sync.editing(self.store, source_id) as source:
            source.status = "paused"

    @operation("sources.resume", "admin", target="source")
    def resume(self, source_id: str) -> None:
        with sync.editing(self.store, source_id) as source:
            source.status, source.scanned_at = "active", None

    @operation("sources.remove", "admin", target="source")
    def remove(self, source_id: str) -> None:
        """Its files are gone from search and from every table at once. The source itself is not touched."""
        sync.forget(self.store, self.get(source_id).id)

    @operation("sources.sync", "admin", target="source")
    def sync(
        self, source_id: str | None = None, *, full: bool = False, confirm_deletions: bool = False
    ) -> list[SyncReport]:
        """Read the listing of one source, or of all that are not paused. `full` also reads all grants again."""
        chosen = [self.get(source_id)] if source_id else [s for s in self.all() if s.status != "paused"]
        reports = []
        for source in chosen:
            with sync.turn(self.store, source.id):
                latest = sync.sources(self.store).get(source.id, source)  # another sync may have moved the cursor
                reports.append(Sync(self.store, latest, _read_list).run(full=full, confirm_deletions=confirm_deletions))
        return reports

    @operation("sources.accounts", "admin", target="source")
    def unmapped_accounts(self, source_id: str) -> ir.Table:
        """The accounts and groups in its ACLs that nobody is known to hold: `principal`, `allowed`, `denied`, `raw`."""
        live = self.store[SourceObject].filter(_.source_id == self.get(source_id).id, _.deleted_at.isnull())
        entries = live.select(entry=_.acl.unnest()).unpack("entry")
        foreign = entries.filter(_.principal.contains(":"), ~_.principal.startswith(GRANTEES))
        unknown = foreign.filter(~_.principal.isin(self.store[PrincipalMapping].source_principal))
        return (
            unknown.group_by("principal")
            .aggregate(
                allowed=_.count(where=_.access == "allow"), denied=_.count(where=_.access == "deny"), raw=_.raw.min()
            )
            .order_by(_.denied.desc(), _.allowed.desc(), "principal")
        )

    def sync_due(self, stop: threading.Event) -> None:
        """One turn of the server's worker. With nothing due it costs one small query, and it logs no event."""
        self.ws.require_owner()
        self._schedule.sync_due(stop)

    def notify(self, secrets: Iterable[str]) -> bool:
        """A source says that it has changed, and proves who it is by its secret. Returns whether that fits one."""
        return self._schedule.notify(secrets)

    @cached_property
    def _schedule(self) -> Schedule:
        return Schedule(self.store, lambda source, stop: Sync(self.store, source, _read_list, stop).run())


def _config(kind: str, given: Mapping[str, object]) -> Config:
    try:
        return connector_class(kind).Settings.model_validate(given).resolved()
    except ValidationError as error:
        raise InvalidInput(f"Check the source's settings. {faults(error).lstrip(': ')}") from None


def _policy(policy: SyncPolicy, given: Mapping[str, object]) -> SyncPolicy:
    if unknown := given.keys() - SyncPolicy.model_fields.keys():
        raise InvalidInput(f"A sync policy has no {min(unknown)}. It has {', '.join(SyncPolicy.model_fields)}.")
    try:
        policy = SyncPolicy.model_validate(dict(policy) | {k: v for k, v in given.items() if v is not None})
    except ValidationError as error:
        raise InvalidInput(f"Check the sync policy. {faults(error)}") from None
    if min(policy.poll_seconds, policy.full_scan_seconds) < SHORTEST_INTERVAL:
        raise InvalidInput(f"An interval is at least {SHORTEST_INTERVAL} seconds.")
    policy.include, policy.exclude = (
        [p.strip() for p in given if p.strip()] for given in (policy.include, policy.exclude)
    )
    return policy


def _fetch_again(store: Store, before: Source, after: Source) -> None:
    """Makes the files due that a new policy treats otherwise, which also wakes the server's worker."""
    if before.sync_policy != after.sync_policy:
        own = store[SourceObject].filter(_.source_id == after.id, _.deleted_at.isnull())
        retention = ibis.literal(before.sync_policy.keep_originals != after.sync_policy.keep_originals)
        if ids := own.filter(retention | (excluded(own, [before]) != excluded(own, [after]))).id.to_list():
            requeue(store, sync.FETCH, ids)


def _check(source: Source) -> None:
    with plain_errors(), closing(connect(source)) as connector:
        connector.check()


def _read_list(data: bytes, name: str) -> list[ListedMatter]:
    from workbench.knowledge.matter_list import read_list
    from workbench.readers import read_bytes

    return read_list(read_bytes(data, name).tables, name).matters
