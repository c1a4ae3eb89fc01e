"""Feeds a step's due units to the workers, and answers their questions to the model."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from typing import Any

from workbench.errors import InvalidInput, StorageError, Unavailable
from workbench.inference.gateway import Gateway
from workbench.runner.attempt import Outcome, Task, attempt, failed
from workbench.runner.contract import Context, Step
from workbench.runner.executor import TimedOut, WorkerDied
from workbench.runner.settings import PipelineSettings

FIRST_CHUNK, LARGEST_CHUNK = 16, 64
QUESTION_ROUNDS = 3  # an answer may lead to another question, as when the class decides which fields to ask for
IO_THREADS = 4


class Dispatch:
    def __init__(self, context: Context, step: Step[Any], gateway: Gateway) -> None:
        self.context, self.step, self.gateway = context, step, gateway
        self.model = gateway.settings if step.uses_model and gateway.settings.name else None
        self.default_seconds = context.settings[PipelineSettings].timeout_seconds
        self.slots = IO_THREADS if step.in_process else context.executor.slots
        if step.concurrency:
            self.slots = min(self.slots, step.concurrency(context.settings))
        self._outage: Unavailable | None = None
        self._aborted = False
        self._chunk = FIRST_CHUNK

    def outcomes(self, units: Sequence[str], claim: Callable[[Sequence[str]], None]) -> Iterator[list[Outcome]]:
        """Outcomes as they arrive, and an empty list each second in which none does."""
        waiting: deque[Task] = deque()
        flying: set[Future[tuple[list[Outcome], list[Task]]]] = set()
        loaded = 0
        extra = self.gateway.settings.concurrency if self.model and not self.step.concurrency else 0
        threads = ThreadPoolExecutor(self.slots + extra)
        try:
            while (waiting or flying or loaded < len(units)) and not self.context.stop.is_set():
                if not waiting and loaded < len(units):
                    batch = units[loaded : loaded + self.step.batch]
                    loaded += len(batch)
                    claim(batch)
                    yield self._load(batch, waiting)
                while waiting and len(flying) < 4 * self.slots + extra:
                    share = (len(waiting) + len(units) - loaded) // (4 * self.slots)
                    size = min(1 if self.model else self._chunk, len(waiting), max(1, share))
                    flying.add(threads.submit(self._run, [waiting.popleft() for _ in range(size)]))
                done, flying = wait(flying, 1, FIRST_COMPLETED)
                waiting.extendleft(task for future in done for task in future.result()[1])
                yield [outcome for future in done for outcome in future.result()[0]]
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            if flying:
                self._aborted = True
                self.context.executor.abort()

    def _load(self, units: Sequence[str], waiting: deque[Task]) -> list[Outcome]:
        """Adds the units' tasks to `waiting`, and returns the outcomes of those that could not be loaded."""
        try:
            payloads = self.step.load(self.context, units)
            waiting.extend([Task(unit, payloads[unit]) for unit in units])
        except (StorageError, InvalidInput):
            raise
        except Exception as error:
            if len(units) == 1 or isinstance(error, Unavailable):
                return [failed(unit, error) for unit in units]
            return self._load(units[: len(units) // 2], waiting) + self._load(units[len(units) // 2 :], waiting)
        return []

    def _run(self, tasks: list[Task]) -> tuple[list[Outcome], list[Task]]:
        """The outcomes of the first tasks, and the tasks that are left."""
        outcomes = self._attempt(tasks)
        # What is left over is sent again, and to a cluster with the bytes of its files.
        self._chunk = min(LARGEST_CHUNK, 2 * self._chunk) if len(outcomes) == len(tasks) else len(outcomes) or 1
        return [self._answered(task, outcome) for task, outcome in zip(tasks, outcomes, strict=False)], tasks[
            len(outcomes) :
        ]

    def _attempt(self, tasks: list[Task]) -> list[Outcome]:
        if self._aborted:
            return []
        if self.step.in_process:
            return attempt(self.step.work, tasks, self.model)
        limit = self.step.seconds or (lambda payload: self.default_seconds)
        try:
            seconds = max(limit(task.payload) for task in tasks)
            return self.context.executor.call(attempt, self.step.work, tasks, self.model, seconds=seconds)
        except (TimedOut, WorkerDied) as error:
            if len(tasks) == 1:
                return [failed(tasks[0].unit, error)]
            return [outcome for task in tasks for outcome in self._attempt([task])]  # finds the one to blame

    def _answered(self, task: Task, outcome: Outcome) -> Outcome:
        for _ in range(QUESTION_ROUNDS):
            if not outcome.questions or self._aborted:
                break
            try:
                if self._outage:
                    raise self._outage
                task.replies |= {question.id: self.gateway.answer(question).reply for question in outcome.questions}
            except (Unavailable, InvalidInput) as error:
                if isinstance(error, Unavailable):
                    self._outage = error  # spare the other units the same wait
                # The local result serves until the model is back.
                return replace(failed(task.unit, error), results=outcome.results, outage=True)
            outcome = next(iter(self._attempt([task])), outcome)
        return outcome
