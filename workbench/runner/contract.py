"""What a stage is. A firm adds one by exporting a `Stage` under the entry point group `workbench.stages`."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from workbench.inference.model import Model
from workbench.schema.rows import Versioned
from workbench.settings import Settings

if TYPE_CHECKING:
    import ibis.expr.types as ir

    from workbench.runner.executor import Executor
    from workbench.store.database import Store

P = TypeVar("P")


class NewBlob(NamedTuple):
    """Bytes for the blob store."""

    data: bytes


class NewArtifact(NamedTuple):
    """A file for the artifact store, found again with `store.files.artifact(content_hash, producer, version)`."""

    content_hash: str
    producer: str
    version: str
    data: bytes


class Progress(NamedTuple):
    stage: str
    done: int
    total: int  # 0 where it is not known
    note: str = ""


@dataclass
class Context:
    store: Store
    executor: Executor
    progress: Callable[[Progress], None] = lambda progress: None
    stop: threading.Event = field(default_factory=threading.Event)

    @property
    def settings(self) -> Settings:
        return self.store.settings


@dataclass(frozen=True, kw_only=True)
class Step(Generic[P]):
    """Work on one kind of unit: an object, a blob, a matter, the corpus or a job.

    `inputs` is an Ibis table with the columns `source_object_id`, `unit` and `fingerprint`: a row for each thing that
    the unit's result depends on. The unit is due when that set of fingerprints, or a version, has changed. Its state
    is reported on the source objects named; a row for an edit names none. When a unit is no longer among the inputs,
    its rows are superseded.

    `load` reads the store for a batch of due units and gives each one a picklable payload. Pass handles from
    `store.artifacts`, not texts. `work` runs in a worker process with no database. The rows that it yields, of the
    entities in `writes`, replace the unit's earlier ones. It may also yield `NewBlob`, `NewArtifact`, and anything
    else for `stored`. It raises `Unsupported` to skip the unit, `Unreadable` to quarantine it, `MissingProgram` to
    let it wait, and `Unavailable` to be tried again; any other error is tried again, then quarantined.
    """

    name: str
    version: str | Callable[[Settings], str]
    inputs: Callable[[Store], ir.Table]
    load: Callable[[Context, Sequence[str]], Mapping[str, P]]
    work: Callable[[P, Model], Iterable[object]]
    writes: tuple[type[Versioned], ...] = ()
    batch: int = 2_048  # units for each call of `load`
    uses_model: bool = False  # `work` gets the firm's model, and naming another one makes the step due
    late: bool = False  # slow, and no other stage waits for it: run it after all of them
    head_start: bool = False  # a late step that may begin on one worker while the other stages run
    in_process: bool = False  # `work` runs in threads of this process: for input and output, never for parsing
    seconds: Callable[[P], float] | None = None  # a unit's time limit, where the setting's would not do
    attempts: Callable[[Settings], int] | None = None  # likewise, how often a unit is tried
    concurrency: Callable[[Settings], int] | None = None  # at most so many units at a time

    # Hooks, run in this process.
    prepare: Callable[[Context], None] | None = None  # before the due work is selected
    stored: Callable[[Context, Mapping[str, list[object]]], None] | None = None  # rows committed, not yet marked done
    retire: Callable[[Context, Sequence[str]], None] | None = None  # these units are gone, skipped or quarantined
    finish: Callable[[Context], None] | None = None  # after the step, also if nothing was due

    def scope(self, unit: str) -> str:
        """The `scope` under which the unit's rows are stored."""
        return f"{self.name}:{unit}"


@dataclass(frozen=True)
class Stage:
    name: str
    steps: tuple[Step[Any], ...]
    after: tuple[str, ...] = ()  # a new version of one of these makes this stage due too
    repeat: bool = False  # run the steps until none has work, as when attachments have attachments
    urgent: bool = False  # run as soon as the stages in `after` have run
