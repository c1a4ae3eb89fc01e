"""An Ibis backend whose tables keep working while the database passes between processes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
from ibis.backends.duckdb import Backend

from workbench import offline
from workbench.errors import StorageError
from workbench.store import compiling
from workbench.store.lease import Lease


def _leased(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def run(self: "LeasedBackend", *args: Any, **kwargs: Any) -> Any:
        with self.connected():
            return method(self, *args, **kwargs)

    return run


class LeasedBackend(Backend):  # type: ignore[misc]
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path
        self.lease = Lease(path, self._open, lambda connection: connection.close())
        self._registered: set[str] = set()

    @contextmanager
    def connected(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self.lease.hold() as connection:
            try:
                yield connection
            except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
                self.lease.release_soon()  # DuckDB invalidates the connection after a failed write
                raise StorageError(f"{self.path} could not be written. Is the disk full? {error}") from error
            finally:
                if self.lease.depth == 1 and not self.lease.closing:
                    self._drop_memtables()

    def compile(self, expr: Any, /, *, limit: Any = None, params: Any = None, pretty: bool = False) -> Any:
        compiler = partial(super().compile, limit=limit, params=params, pretty=pretty)
        bound = tuple((parameter.op(), repr(value)) for parameter, value in (params or {}).items())
        return compiling.sql(expr.op(), (limit, pretty, bound), compiler)

    def _open(self) -> duckdb.DuckDBPyConnection:
        try:
            self.con: duckdb.DuckDBPyConnection = duckdb.connect(self.path, config=offline.DUCKDB)
        except duckdb.Error as error:
            raise StorageError(f"{self.path} could not be opened: {error}") from error
        self._post_connect()
        self._registered.clear()
        return self.con

    def _register_in_memory_tables(self, expr: Any) -> None:
        """For one use, where Ibis would keep their data until the process ends."""
        for name, table in compiling.memtables(expr.op()).items():
            self.con.register(name, table.data.to_pyarrow(table.schema))
            self._registered.add(name)

    def _drop_memtables(self) -> None:
        while self._registered:
            self.con.unregister(self._registered.pop())

    def to_pyarrow_batches(self, expr: Any, /, *, chunk_size: int = 1_000_000, **kwargs: Any) -> pa.RecordBatchReader:
        """Materialized, since a kept stream would keep the file locked."""
        return self.to_pyarrow(expr.as_table(), **kwargs).to_reader(chunk_size)

    execute = _leased(Backend.execute)
    to_pyarrow = _leased(Backend.to_pyarrow)
    to_parquet = _leased(Backend.to_parquet)
    to_csv = _leased(Backend.to_csv)
    to_json = _leased(Backend.to_json)
    get_schema = _leased(Backend.get_schema)
    list_tables = _leased(Backend.list_tables)
    _get_schema_using_query = _leased(Backend._get_schema_using_query)
