"""Runs functions on a Dask cluster whose workers share no folder with the workspace."""

import io
import multiprocessing
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib.metadata import version
from typing import Any, TypeVar, cast
from urllib.parse import urlsplit

import cloudpickle

from workbench.errors import InvalidInput, MissingProgram, Unavailable
from workbench.runner.executor import LocalExecutor, WorkerDied
from workbench.schema.rows import new_id
from workbench.store.files import StoredFile

T = TypeVar("T")
Client = Any  # `distributed` is an extra, and most of it is untyped
CONNECT_SECONDS = 30
NO_WORKER_SECONDS = 120  # long enough for a supervisor to start one again
POLL_SECONDS = 5
LOOPBACK = ("127.0.0.1", "localhost", "::1")

_clients: dict[str, Client] = {}  # shared by all runs of this process
_connecting = threading.Lock()
_running: dict[str, LocalExecutor] = {}  # on a worker, by the key of the call


class DaskExecutor:
    """Each Dask thread hands its call to a process of its own, under the limits of a local run."""

    def __init__(self, address: str, memory_mb: int) -> None:
        url = urlsplit(address if "://" in address else f"tcp://{address}")
        if url.scheme != "tls" and url.hostname not in LOOPBACK:
            raise InvalidInput(
                f"Files would travel to {address} unencrypted. Give pipeline.dask_scheduler a tls:// address."
            )
        self.address, self._memory_mb = address, memory_mb
        self._calls: dict[str, Any] = {}

    @cached_property
    def slots(self) -> int:
        with self._cluster() as client:
            return self._threads(client)

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        key, parcel = f"workbench-{new_id()}", io.BytesIO()
        _WithFiles(parcel).dump((function, arguments))
        with self._cluster() as client:
            limits = seconds, self._memory_mb
            self._calls[key] = client.submit(_work, key, version("legal-workbench"), *limits, parcel, key=key)
            try:
                result = pickle.loads(self._wait(client, self._calls[key]))
            finally:
                self._calls.pop(key).release()
        if isinstance(result, Exception):
            raise result
        return cast(T, result)

    def abort(self) -> None:
        if calls := dict(self._calls):
            with suppress(Unavailable), self._cluster() as client:
                client.cancel(list(calls.values()))
                client.run(_abort, list(calls), on_error="ignore")

    def _wait(self, client: Client, future: Any) -> bytes:
        """Dask itself moves the call of a lost worker to another."""
        from distributed import KilledWorker

        while True:
            try:
                return cast(bytes, future.result(POLL_SECONDS))
            except TimeoutError:
                self._threads(client)
            except KilledWorker as error:
                raise WorkerDied("Several Dask workers in a row were lost during this work.") from error

    def _threads(self, client: Client) -> int:
        deadline = time.monotonic() + NO_WORKER_SECONDS
        while not (threads := sum(client.nthreads().values())):
            if time.monotonic() > deadline:
                raise Unavailable(f"The Dask scheduler {self.address} has no workers. Start one, and run again.")
            time.sleep(1)
        return int(threads)

    @contextmanager
    def _cluster(self) -> Iterator[Client]:
        """An outage ends the run, and counts against no file."""
        try:
            import distributed
        except ImportError:
            raise MissingProgram("pipeline.dask_scheduler needs the package's `dask` extra. Install it.") from None
        try:
            with _connecting:
                if self.address not in _clients or _clients[self.address].status != "running":
                    _clients[self.address] = distributed.Client(  # type: ignore[no-untyped-call]
                        self.address, timeout=CONNECT_SECONDS, set_as_default=False
                    )
            yield _clients[self.address]
        except (OSError, CancelledError, RuntimeError, TypeError) as error:  # the last two: TLS is not set up
            raise Unavailable(
                f"The Dask scheduler {self.address} did not answer: {error} Check it and pipeline.dask_scheduler."
            ) from error


class _WithFiles(cloudpickle.Pickler):  # type: ignore[misc]
    """Sends the bytes along with each handle."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, StoredFile):
            with suppress(OSError):  # a lost file then fails its own unit, as it does in a local run
                return type(value), (value.path, value.read())
        return super().reducer_override(value)


def _work(key: str, release: str, seconds: float, memory_mb: int, parcel: io.BytesIO) -> bytes:
    """Errors are returned and the parcel is opaque, since Dask logs the arguments of a task that raises."""
    from distributed import get_worker

    multiprocessing.current_process().daemon = False  # as a daemon, which Dask's nanny makes it, it could start none
    _running[key] = executor = LocalExecutor(get_worker().state.nthreads, memory_mb)
    try:
        if release != (own := version("legal-workbench")):
            raise Unavailable(f"A Dask worker runs Legal Workbench {own}, and this is {release}. Install the same.")
        function, arguments = pickle.loads(parcel.getbuffer())
        result = executor.call(function, *arguments, seconds=seconds)
    except Exception as error:
        result = error
    finally:
        del _running[key]
    return cast(bytes, cloudpickle.dumps(result))


def _abort(keys: list[str]) -> None:
    for key in keys:
        if executor := _running.get(key):
            executor.abort()
