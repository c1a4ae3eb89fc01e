"""Runs slow steps beside the stages. Between two steps the workers would otherwise stand idle."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Self, TypeVar

from workbench.runner.contract import Context, Progress

T = TypeVar("T")


class Alongside:
    """An executor that lends its work one worker while the block runs, and all of them once the block has ended."""

    def __init__(self, context: Context) -> None:
        self._main, self._ended = context, False
        self.slots = context.executor.slots
        self.context = Context(context.store, self, self._progress)
        self._lent = threading.Semaphore(1)
        self._thread = ThreadPoolExecutor(1)
        self._started: list[Future[object]] = []

    def __enter__(self) -> Self:
        return self

    def start(self, work: Callable[[], object]) -> None:
        self._started.append(self._thread.submit(work))

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        self._ended = True
        self._lent.release(self.slots)
        try:
            while error is None and not self._main.stop.is_set() and wait(self._started, 0.2).not_done:
                pass
        finally:
            self.context.stop.set()
            self._thread.shutdown(cancel_futures=True)
        for future in self._started if error is None and not self._main.stop.is_set() else ():
            future.result()

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        with self._lent:
            return self._main.executor.call(function, *arguments, seconds=seconds)

    def abort(self) -> None:
        self._main.executor.abort()

    def _progress(self, progress: Progress) -> None:
        if self._ended:
            self._main.progress(progress)
