"""Runs functions in separate processes, under time and memory limits."""

import os
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from typing import Any, Protocol, TypeVar

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count

from workbench.errors import WorkbenchError

T = TypeVar("T")
WATCH_SECONDS = 0.5
IDLE_SECONDS = 300
# One thread a worker: the workers already fill the cores.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# loky takes 300 MB of growth for a leak and restarts the worker, which would reload the OCR model for each page.
ENVIRONMENT = ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}


class TimedOut(WorkbenchError):
    """The worker ran past its time limit, and was stopped."""


class WorkerDied(WorkbenchError):
    """The worker crashed or grew past its memory limit."""


class Executor(Protocol):
    @property
    def slots(self) -> int:
        """How many calls run at once."""

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        """Block until a worker has run the function. Call it from several threads to fill the slots."""

    def abort(self) -> None:
        """Stop the calls that are running."""


class Worker:
    """One process, so that stopping it harms no other work. loky needs no `__main__` guard in the caller."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float, memory_mb: int) -> T:
        try:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(
                    1, timeout=IDLE_SECONDS, initializer=_die_with, initargs=(os.getpid(),), env=ENVIRONMENT
                )
            self._pool.submit(_load, function).result()  # starting up and importing do not count towards the limit
            future: Future[T] = self._pool.submit(function, *arguments)
            deadline = time.monotonic() + seconds
            while not wait([future], WATCH_SECONDS).done:
                if time.monotonic() > deadline:
                    raise TimedOut(f"The work took more than {seconds:g} s and was stopped.")
                if self._memory_mb() > memory_mb:
                    raise WorkerDied(f"The work needed more than {memory_mb} MB of memory and was stopped.")
            return future.result()
        except BrokenProcessPool as error:
            self.stop()
            raise WorkerDied("The worker process crashed.") from error
        except (TimedOut, WorkerDied):
            self.stop()
            raise

    def kill(self) -> None:
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def stop(self) -> None:
        if self._pool is not None:
            self.kill()
            self._pool.shutdown(wait=False)
            self._pool = None

    def _processes(self) -> list[psutil.Process]:
        found: list[psutil.Process] = []
        for pid in list(getattr(self._pool, "_processes", None) or ()):
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(pid)
                found += [process, *process.children(recursive=True)]
        return found

    def _memory_mb(self) -> float:
        """Polled, since Windows has no resource limits, and address-space limits break ONNX Runtime."""
        with suppress(psutil.NoSuchProcess):
            return sum(process.memory_info().rss for process in self._processes()) / 2**20
        return 0


class LocalExecutor:
    def __init__(self, workers: int | None, memory_mb: int) -> None:
        self.slots: int = workers or max(1, min(cpu_count(), psutil.virtual_memory().total // 2**31, 61))
        self._memory_mb = memory_mb
        self._idle = _workers(self.slots)
        self._busy: set[Worker] = set()

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        worker = self._idle.get()
        self._busy.add(worker)
        try:
            return worker.call(function, arguments, seconds, self._memory_mb)
        finally:
            self._busy.discard(worker)
            self._idle.put(worker)

    def warm_up(self, function: Callable[[], object]) -> None:
        """Start the workers, which then import what `function` needs while this process does the same."""
        for _ in range(self.slots):
            threading.Thread(target=self._warm, args=(function,), daemon=True).start()

    def _warm(self, function: Callable[[], object]) -> None:
        with suppress(WorkbenchError):  # the first real call will say what is wrong
            self.call(function, seconds=60)

    def abort(self) -> None:
        for worker in list(self._busy):
            worker.kill()


@cache
def _workers(count: int) -> queue.LifoQueue[Worker]:
    """Shared by all runs of this process, since a worker takes a second or two to start."""
    idle: queue.LifoQueue[Worker] = queue.LifoQueue()
    for _ in range(count):
        idle.put(Worker())
    return idle


def _load(function: object) -> None:
    """Unpickling the argument is all that is wanted."""


def _die_with(parent: int) -> None:
    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(1)
        for child in psutil.Process().children(recursive=True):
            child.kill()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
