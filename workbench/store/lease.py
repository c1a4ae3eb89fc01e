"""Takes turns among processes on a resource that admits only one: the DuckDB file, the embedded index."""

import atexit
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock, Timeout

from workbench.errors import Unavailable

R = TypeVar("R")
WATCH_SECONDS = 0.03
PATIENCE_SECONDS = 600


class Lease(Generic[R]):
    """Keeps the resource open until another process asks for it, then closes it between two uses.

    A process asks by holding the gate while it waits for the lock. The last holder must pass the same gate to come
    back, so it cannot starve the others. The operating system frees both locks when a process dies.
    """

    def __init__(self, path: Path, open: Callable[[], R], close: Callable[[R], None]) -> None:
        self._gate = FileLock(f"{path}.gate", thread_local=False)
        self._lock = FileLock(f"{path}.lock", thread_local=False)
        self._knock = Path(f"{path}.knock")  # there while someone waits; looking for it is cheaper than trying the gate
        self._open, self._close = open, close
        self._resource: R | None = None
        self._threads = threading.RLock()
        self._released = threading.Event()
        self._wanted = threading.Event()
        self.depth = 0

    @contextmanager
    def hold(self) -> Iterator[R]:
        """Use the resource. Re-entrant, one thread at a time. Do nothing slow inside."""
        with self._threads:
            if self._resource is None:
                self._resource = self._acquire()
            self.depth += 1
            try:
                yield self._resource
            finally:
                self.depth -= 1
                if self._wanted.is_set():
                    self.release()

    def release(self) -> None:
        """Close the resource unless this thread is using it. The next `hold` opens it again."""
        with self._threads:
            if self._resource is None or self.depth:
                return
            resource, self._resource = self._resource, None
            self._released.set()
            atexit.unregister(self.release)
            try:
                self._close(resource)
            finally:
                self._lock.release()

    def release_soon(self) -> None:
        """Close the resource as soon as the current use ends."""
        self._wanted.set()

    @property
    def closing(self) -> bool:
        return self._wanted.is_set()

    def _acquire(self) -> R:
        try:
            with self._gate.acquire(PATIENCE_SECONDS, poll_interval=0.005):
                with suppress(OSError):  # a full disk must not stop readers
                    self._knock.touch()
                self._lock.acquire(PATIENCE_SECONDS, poll_interval=0.005)
                with suppress(OSError):
                    self._knock.unlink()
        except Timeout:
            raise Unavailable(
                f"Another process has kept {self._lock.lock_file} for {PATIENCE_SECONDS} s. Stop it and try again."
            ) from None
        try:
            resource = self._open()
        except BaseException:
            self._lock.release()
            raise
        self._released, self._wanted = threading.Event(), threading.Event()
        threading.Thread(target=self._watch, args=(self._released, self._wanted), daemon=True, name="lease").start()
        atexit.register(self.release)
        return resource

    def _watch(self, released: threading.Event, wanted: threading.Event) -> None:
        gate = FileLock(self._gate.lock_file)
        while not released.wait(WATCH_SECONDS):
            if not self._knock.exists():
                continue
            try:
                with gate.acquire(blocking=False):
                    pass
            except Timeout:
                wanted.set()
                with self._threads:
                    if not released.is_set():
                        self.release()
