"""The server's own worker: syncs sources when they are due, and does whatever work that or an edit makes due."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from workbench.errors import WorkbenchError
from workbench.runner.run import Stopped
from workbench.workspace.core import Workspace

POLL_SECONDS = 2
AFTER_ERROR_SECONDS = 30
log = logging.getLogger("workbench")


@contextmanager
def working(ws: Workspace) -> Iterator[None]:
    stop = threading.Event()
    seen: object = None

    def sync() -> float:
        ws.sources.sync_due(stop)
        return POLL_SECONDS

    def pipeline() -> float:
        nonlocal seen
        if (signal := ws.pipeline.signal()) != seen:
            ws.pipeline.catch_up(patient=True, stop=stop)
            seen = signal
        return POLL_SECONDS

    # A thread each, so that neither a revoked grant nor an uploaded passport waits for a long ingest.
    jobs: list[Callable[[], float]] = [sync, pipeline, lambda: ws.uploads.poll(stop)]
    threads = [threading.Thread(target=_repeat, args=(job, stop), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(10)


def _repeat(job: Callable[[], float], stop: threading.Event) -> None:
    """`job` returns the seconds until its next turn."""
    pause = 0.0
    while not stop.wait(pause):
        try:
            pause = job()
        except Stopped:
            return
        except Exception as error:
            log.error("Background work failed: %s", error, exc_info=not isinstance(error, WorkbenchError))
            pause = AFTER_ERROR_SECONDS
