"""One attempt at some units. This is the part that runs inside a worker."""

import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from workbench.errors import MissingProgram, StorageError, Unavailable, Unreadable, Unsupported, WorkbenchError
from workbench.inference.model import Model, ModelSettings, Request
from workbench.schema.pipeline import Failure
from workbench.schema.taxonomies import ProcessingStatus

CHUNK_SECONDS = 1.0
VERDICTS: dict[type[Exception], ProcessingStatus] = {
    Unsupported: "skipped",
    Unreadable: "quarantined",
    MissingProgram: "pending",
}


@dataclass
class Task:
    unit: str
    payload: Any
    replies: dict[str, str] = field(default_factory=dict)  # the model's, by request id


@dataclass
class Outcome:
    unit: str
    results: list[object] | None = None  # None: what the unit stored before stays
    status: ProcessingStatus = "done"
    failure: Failure | None = None
    outage: bool = False  # not the unit's fault, so never a reason to quarantine it
    questions: list[Request] = field(default_factory=list)


def failed(unit: str, error: BaseException) -> Outcome:
    status: ProcessingStatus = next((status for kind, status in VERDICTS.items() if isinstance(error, kind)), "failed")
    trace = "" if isinstance(error, WorkbenchError) else "".join(traceback.format_tb(error.__traceback__))
    failure = Failure(kind=type(error).__name__, message=str(error)[:1_000], trace=trace[-2_000:])
    return Outcome(unit, None, status, failure, outage=isinstance(error, Unavailable))


def attempt(
    work: Callable[[Any, Model], Iterable[object]], tasks: Sequence[Task], settings: ModelSettings | None
) -> list[Outcome]:
    """The outcomes of the first tasks. It stops after about a second, so that slow units spread over the workers."""
    outcomes, started = [], time.monotonic()
    for task in tasks:
        outcomes.append(_attempt(work, task, settings))
        if time.monotonic() - started > CHUNK_SECONDS:
            break
    return outcomes


def _attempt(work: Callable[[Any, Model], Iterable[object]], task: Task, settings: ModelSettings | None) -> Outcome:
    questions: dict[str, Request] = {}

    def reply(request: Request) -> str | None:
        if request.id not in task.replies:
            questions[request.id] = request
        return task.replies.get(request.id)

    try:
        results = list(work(task.payload, Model(settings, reply)))
    except StorageError:
        raise
    except Exception as error:
        return failed(task.unit, error)
    return Outcome(task.unit, results, questions=list(questions.values()))
