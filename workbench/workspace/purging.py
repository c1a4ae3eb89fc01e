"""Carries out a purge. Every step may be repeated, so one that was interrupted is finished from its journal."""

import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

import ibis
from ibis import _
from pydantic import BaseModel

from workbench.access.barred import admitted
from workbench.errors import WorkbenchError
from workbench.registers import exchange
from workbench.runner import stages
from workbench.runner.contract import Context
from workbench.runner.queue import requeue
from workbench.runner.run import Run
from workbench.schema.matters import Firm, ListedMatter
from workbench.schema.pipeline import WorkUnit
from workbench.schema.registers import FileLink, FileRecord
from workbench.schema.rows import Versioned
from workbench.schema.sources import ArtifactRecord, Blob, ChildObject, Content, Enclosure, SourceObject
from workbench.store import columns, erasure
from workbench.store.database import Store, among
from workbench.store.files import write_atomically
from workbench.workspace.purge_plan import Targets
from workbench.workspace.purge_subjects import Person

JOURNAL = "purge.journal"
OBSERVED = (SourceObject, Content, ChildObject, Enclosure, ArtifactRecord, ListedMatter)


class Journal(BaseModel):
    id: str
    targets: Targets


def unfinished(store: Store) -> Journal | None:
    path = store.folder / JOURNAL
    return Journal.model_validate_json(path.read_bytes()) if path.exists() else None


def begin(store: Store, journal: Journal) -> None:
    write_atomically(store.folder / JOURNAL, journal.model_dump_json().encode())


def destroy(context: Context, journal: Journal) -> None:
    """Takes away the inputs, lets the stages work out what remains without them, and then clears the history."""
    store, targets, started = context.store, journal.targets, time.time()
    person = Person(targets.names) if targets.names else None
    write_atomically(store.files.purges / f"{journal.id}.txt", "\n".join(targets.blobs | targets.bars).encode())

    # The queue is left alone for now: it is how the runner knows which rows to retire.
    records = [entity for entity in erasure.erasable() if not issubclass(entity, Versioned | WorkUnit)]
    with store.transaction():
        _unlist(store, targets, person)
        erasure.erase(store, [*OBSERVED, *records], targets.keys, targets.spared, person)
    Run(context, stages.installed(), patient=True).all()

    lapsed = erasure.lapsed(store, targets.keys, targets.suspects)
    lapsed.difference_update(store[FileLink].entity_id.to_list())  # an upload that stays keeps its wall
    targets.keys = erasure.with_dependents(store, targets.keys | lapsed, targets.spared)
    begin(store, journal)  # the rows by which these keys were found are about to go
    with store.transaction():
        _redo(store, erasure.erase(store, erasure.erasable(), targets.keys, targets.spared, person))
        # An early guess at who the firm is may be a client's name, and names no source.
        store.delete(Firm, store.history(Firm).filter(_.superseded_at.notnull()).select("row_hash", "superseded_at"))
        # The message of a blob that stays may have the name under which it was also filed here.
        shared = _.step == "convert", _.last_error.notnull(), among(_.unit, targets.shared)
        requeue(store, "convert", store[WorkUnit].filter(*shared).unit.to_list())
    Run(context, stages.installed(), patient=True).all()
    known = {*store[Blob].content_hash.to_list(), *store[FileRecord].content_hash.to_list()}
    erasure.erase_files(store, targets.blobs, known, started)


def finish(store: Store, journal: Journal) -> dict[str, int]:
    """Returns, by table, how many rows still name the person."""
    with suppress(WorkbenchError):  # a shared folder that is away must not hold up the erasure
        exchange.publish(store)  # linked workspaces were told who has which papers
    erasure.rewrite(store)
    for partial in store.folder.glob("*.partial"):  # a killed purge may have left its journal so
        with suppress(FileNotFoundError):
            if partial.stat().st_mtime <= store.files.purges.joinpath(f"{journal.id}.txt").stat().st_mtime:
                partial.unlink()
    (store.folder / JOURNAL).unlink()
    if not journal.targets.names:
        return {}
    person = Person(journal.targets.names)
    counts = {entity.table: len(list(erasure.naming(store, entity, person))) for entity in columns.entities()}
    return {table: count for table, count in counts.items() if count}


def _unlist(store: Store, targets: Targets, person: Person | None) -> None:
    """Takes the matter off the imported list, or the person off its matters."""
    if targets.references:
        store.delete(ListedMatter, ibis.memtable({"reference": sorted(targets.references)}))
    lists = defaultdict(list)
    for matter in admitted(store, store.rows(ListedMatter, store[ListedMatter])):
        # The bars know no initials.
        matter.title = None if person and person(matter.title or "") else matter.title
        matter.parties = [party for party in matter.parties if not (person and person(party.name))]
        matter.responsible = [name for name in matter.responsible if not (person and person(name))]
        lists[matter.origin].append(matter)
    store.replace(ListedMatter, lists)


def _redo(store: Store, scopes: Iterable[str]) -> None:
    """Makes the units due that lost a row."""
    steps, units = set(store[WorkUnit].select("step").distinct().step.to_list()), defaultdict(list)
    for step, _colon, unit in (scope.partition(":") for scope in scopes):
        units[step].append(unit)
    for step in steps.intersection(units):
        requeue(store, step, units[step])
