"""The pipeline's counts without Ibis or pandas, which take longer to import than `workbench status` may."""

from pathlib import Path

import duckdb

from workbench import offline
from workbench.store.folder import DATABASE
from workbench.store.lease import Lease

STATES = "SELECT stage, status, count(*) FROM processing_states GROUP BY ALL"
SOURCES = "SELECT display_name, kind, status, status_message FROM sources ORDER BY 1"


def glance(folder: Path) -> tuple[int, list[tuple[str, str, int]], list[tuple[str, str, str, str | None]]]:
    """The number of files, those by stage and status, and the sources."""
    path = folder / DATABASE
    lease = Lease(path, lambda: duckdb.connect(path, config=offline.DUCKDB), lambda db: db.close())
    try:
        with lease.hold() as db:
            (files,) = db.execute("SELECT count(*) FROM objects").fetchall()[0]
            return files, db.execute(STATES).fetchall(), db.execute(SOURCES).fetchall()
    finally:
        lease.release()
