"""What `ws.registers` and `ws.uploads` share: finding a record that the caller may see."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from workbench.errors import InvalidInput, NotFound
from workbench.registers.cells import columns_of
from workbench.registers.grants import Visible
from workbench.registers.names import find_column
from workbench.schema.registers import FileRecord, Register, RegisterColumn, RegisterRow
from workbench.text.names import fold
from workbench.workspace.base import Namespace
from workbench.workspace.document_views import look_up


class RegisterNamespace(Namespace):
    @cached_property
    def visible(self) -> Visible:
        return Visible(self.access)

    def _registers(self) -> list[Register]:
        return [Register(**row) for row in self.store.query(self.visible.registers).to_pylist()]

    def _register(self, register: str) -> Register:
        """By id or by name."""
        found = [one for one in self._registers() if register == one.id or fold(register) == fold(one.name)]
        if len(found) > 1:
            raise InvalidInput(f"Several registers are called {register!r}. Give the id of one.")
        if not found:
            raise NotFound("No such register.")
        return found[0]

    def _rows(self, *ids: str) -> list[RegisterRow]:
        rows = [RegisterRow(**row) for row in look_up(self.store, self.visible.rows, "id", ids)]
        if len(rows) < len(set(ids)):
            raise NotFound("No such row.")
        return rows

    def _column(self, register_id: str, name: str) -> RegisterColumn:
        return named_column(columns_of(self.store, register_id), name)

    def _file(self, file_id: str) -> FileRecord:
        if found := look_up(self.store, self.visible.files, "id", [file_id]):
            return FileRecord(**found[0])
        raise NotFound("No such file.")

    def _readable(self, file_ids: Collection[str]) -> set[str]:
        return {file["id"] for file in look_up(self.store, self.visible.files, "id", file_ids)}


def named_column(columns: list[RegisterColumn], name: str) -> RegisterColumn:
    if column := find_column(columns, name):
        return column
    raise InvalidInput(f"There is no column {name[:80]!r}. The columns are: {', '.join(c.id for c in columns)}.")


def named_bytes(file: str | Path | tuple[str, bytes], largest_mb: int) -> tuple[str, bytes]:
    """The name comes without the folders that some browsers send, and without control characters."""
    given = file[0] if isinstance(file, tuple) else str(file)
    name = "".join(filter(str.isprintable, given.replace("\\", "/").rpartition("/")[2])).strip()[-255:] or "upload"
    try:
        size = len(file[1]) if isinstance(file, tuple) else Path(file).stat().st_size
        if not 0 < size <= largest_mb * 2**20:
            raise InvalidInput(f"{name} is larger than {largest_mb} MB." if size else f"{name} is empty.")
        return name, file[1] if isinstance(file, tuple) else Path(file).read_bytes()
    except OSError as error:
        raise InvalidInput(f"{given} cannot be opened: {error.strerror}.") from error
