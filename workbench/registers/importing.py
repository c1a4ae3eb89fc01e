"""A CSV file or a workbook, as people save them, into a register. Either all of it goes in, or none."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import PurePath

from workbench.errors import InvalidInput
from workbench.readers import read_bytes, sniff
from workbench.registers import values
from workbench.registers.cells import ROW_ID, Readable, Write, Written, add_columns, add_rows, columns_of, write
from workbench.registers.names import NAME, WORDS, bare, column_id, find_column
from workbench.registers.values import Ambiguous, Content, Habits
from workbench.schema.registers import ColumnType, Register, RegisterColumn
from workbench.store.database import Store
from workbench.store.export import FORMULA_STARTS
from workbench.text.names import fold

WORKBOOKS = ("xlsx", "xls", "ods")
LARGEST_MB, MOST_COLUMNS, MOST_CELLS = 50, 500, 2_000_000
TITLE_ROWS = 20
CURRENCY = "_currency"
GUARDED = tuple(f"'{start}" for start in FORMULA_STARTS)
NAME_HEADS, GIVEN_NAME_HEADS, SURNAME_HEADS = (
    [column_id(head) for head in WORDS[heads]] for heads in ("name_heads", "given_name_heads", "surname_heads")
)


class Imported(Written):
    rows_added: int = 0
    rows_matched: int = 0
    columns_added: list[RegisterColumn] = []  # noqa: RUF012
    notes: list[str] = []  # noqa: RUF012


@dataclass
class Grid:
    """A file's table, column by column. Both mappings are by column id."""

    file: str
    heads: dict[str, str]
    texts: dict[str, list[str]]
    workbook: bool
    notes: list[str] = field(default_factory=list)


def read_grid(data: bytes, name: str, register: str, sheet: str | None) -> Grid:
    as_table = f"{PurePath(name).stem}.csv"  # whatever its suffix, text is read as a table
    if (format := sniff(data, as_table)) not in (*WORKBOOKS, "csv"):
        raise InvalidInput(f"{name} is no CSV file or workbook.")
    tables = read_bytes(data, as_table if format == "csv" else name).tables
    named = [table for table in tables if fold(table.name or "") == fold(sheet or register)]
    if len(chosen := named or ([] if sheet else tables)) != 1:
        sheets = ", ".join(repr(table.name) for table in tables if table.name) or "none"
        raise InvalidInput(f"{name}: say which sheet to import. Its sheets are: {sheets}.")
    rows = [[cell[1:] if cell.startswith(GUARDED) else cell for cell in row] for row in chosen[0].rows]
    rows = [row for row in rows if any(map(str.isalnum, "".join(row)))] or rows  # rules and rows of units
    start = _header_row(rows)
    heads, body = rows[start], [row for row in rows[start + 1 :] if row != rows[start]]
    width = max(map(len, rows[start:]))
    if width > MOST_COLUMNS or width * len(body) > MOST_CELLS:
        raise InvalidInput(f"{name} has more than {MOST_COLUMNS} columns or {MOST_CELLS:,} cells. Split it.")
    grid = Grid(name, {}, {}, format != "csv", [f"Left out above the table: {_shown(row)}" for row in rows[:start]])
    if body and fold(next(filter(None, body[-1]))) in WORDS["totals"]:
        grid.notes.append(f"Left out as a total: {_shown(body.pop())}")
    last = max(n for n, head in enumerate(heads) if head)
    if spilled := next((row for row in body if any(row[last + 1 :])), None):
        raise InvalidInput(f"{name}: the row {_shown(spilled)} has more cells than there are column heads.")
    for n, head in enumerate(heads[: last + 1]):
        texts = [row[n] if n < len(row) else "" for row in body]
        if not column_id(head):
            if not any(texts):
                continue
            head = f"Column {n + 1}"
        if (id := column_id(head)) in grid.heads:
            raise InvalidInput(f"{name}: the columns {grid.heads[id]!r} and {head!r} mean the same. Rename one.")
        grid.heads[id], grid.texts[id] = head, texts
    if not body:
        raise InvalidInput(f"{name} has no rows under its column heads.")
    return grid


def import_grid(
    store: Store,
    register: Register,
    grid: Grid,
    known: dict[str, str | None],
    *,
    key: str,
    habits: Habits,
    override_locks: bool,
    author: str,
    readable: Readable,
) -> Imported:
    """`known` has each of the register's rows, with its value in the `key` column. Call it in a transaction."""
    before = columns_of(store, register.id)
    ids = grid.texts.pop(ROW_ID, None)
    types = {id: _type(before, id, grid) for id in grid.texts}
    currencies = {
        id: grid.texts.pop(id + CURRENCY)
        for id in list(grid.texts)
        if types[id] == "NUMBER" and id + CURRENCY in grid.texts and not find_column(before, id + CURRENCY)
    }
    if not ids or NAME in grid.texts:
        grid.texts[NAME], grid.heads[NAME], types[NAME] = _names(grid, types), "Name", "TEXT"
    contents = {id: _parsed(grid, id, types, habits) for id in grid.texts}
    for id, codes in currencies.items():
        pairs = zip(contents[id], codes, strict=True)
        contents[id] = [found._replace(currency=code or found.currency) for found, code in pairs]
    if column_id(key) not in contents and not (ids and all(ids)):
        raise InvalidInput(f"{grid.file} has no column {key!r} by which to find its rows in the register.")
    keys = [found.value for found in contents.get(column_id(key), [])] or [None] * len(ids or ())
    matched = _matched(grid.file, ids or [""] * len(keys), keys, known)
    added = iter(add_rows(store, register.id, matched.count(None)))
    row_ids = [row_id or next(added) for row_id in matched]
    columns = add_columns(store, register.id, [(grid.heads[id], types[id]) for id in contents])
    writes = [
        Write(row_id, column, found, override_lock=override_locks)
        for id, column_contents in contents.items()
        if (column := find_column(columns, id))
        for row_id, found in zip(row_ids, column_contents, strict=True)
        if found.value is not None
    ]
    nameless = sum(row_id is None and not name for row_id, name in zip(matched, grid.texts.get(NAME, ()), strict=False))
    return Imported(
        **dict(write(store, writes, "import", author, readable)),
        rows_added=matched.count(None),
        rows_matched=len(matched) - matched.count(None),
        columns_added=columns[len(before) :],
        notes=grid.notes + [f"Rows without a name: {nameless}."] * bool(nameless),
    )


def _shown(row: Sequence[str]) -> str:
    return repr(", ".join(filter(None, row))[:80])


def _header_row(rows: Sequence[Sequence[str]]) -> int:
    """The first row with a head that names rows or, failing that, the first that is as full as any."""
    filled = [sum(map(bool, row)) for row in rows[:TITLE_ROWS]]
    heads = {ROW_ID, *NAME_HEADS, *SURNAME_HEADS}
    fullest = filled.index(max(filled))
    for n, row in enumerate(rows[:fullest]):
        if 2 * filled[n] > max(filled) and any(column_id(cell) in heads for cell in row if not cell.endswith(":")):
            return n
    return fullest


def _type(columns: Sequence[RegisterColumn], id: str, grid: Grid) -> ColumnType:
    return column.type if (column := find_column(columns, id)) else values.infer_type(id, grid.texts[id])


def _names(grid: Grid, types: dict[str, ColumnType]) -> list[str]:
    given, surname, whole = (
        next((id for id in heads if id in grid.texts), None) for heads in (GIVEN_NAME_HEADS, SURNAME_HEADS, NAME_HEADS)
    )
    # In German lists, "Name" beside "Vorname" is the surname. An exported register has the whole name there.
    if given and surname and (surname == NAME or NAME not in grid.texts):
        pairs = zip(grid.texts[given], grid.texts[surname], strict=True)
        return [last if f" {first} " in f" {last} " else f"{first} {last}".strip() for first, last in pairs]
    chosen = whole or surname or next((id for id in grid.texts if types[id] == "TEXT"), next(iter(grid.texts)))
    if chosen != NAME:
        grid.notes.append(f"The rows are named by the column {grid.heads[chosen]!r}.")
    return grid.texts[chosen]


def _parsed(grid: Grid, id: str, types: dict[str, ColumnType], told: Habits) -> list[Content]:
    """What a column leaves open, the file's other columns of its type may settle."""
    texts, type = grid.texts[id], types[id]
    kin = [text for other in grid.texts if types[other] == type for text in grid.texts[other]]
    habits = told
    if type == "DATE":
        habits = Habits(order=told.order or values.date_order(texts) or values.date_order(kin))
    elif type == "NUMBER":
        shown = values.decimal_mark(texts) or ("." if grid.workbook else values.decimal_mark(kin))
        habits = Habits(decimal=told.decimal or shown)
    found: dict[str, Content] = {}
    for n, text in enumerate(texts):
        if text in found:
            continue
        try:
            found[text] = _checked(text, id, type, habits)
        except InvalidInput as error:
            option = "date order" if type == "DATE" else "decimal mark"
            hint = f" Or state the file's {option}." if isinstance(error, Ambiguous) else ""
            row = grid.texts[NAME][n] if NAME in grid.texts else n + 1
            raise InvalidInput(f"{grid.file}, column {grid.heads[id]!r}, row {row!r}: {error}{hint}") from None
    return [found[text] for text in texts]


def _checked(text: str, id: str, type: ColumnType, habits: Habits) -> Content:
    if type == "TEXT" and re.fullmatch(r"\d[.,]\d+E\+\d\d", text):
        raise InvalidInput(
            f"Excel has shortened a long number to {text}. Format the column as text, and type it again."
        )
    found = values.parse(text, type, habits)
    if type == "DATE" and "birth" in bare(id) and found.value and found.value > date.today().isoformat():
        raise InvalidInput(f"{text!r} would be {found.value}, which has not come yet. Write the year in full.")
    return found


def _matched(
    file: str, ids: Sequence[str], keys: Sequence[str | None], known: dict[str, str | None]
) -> list[str | None]:
    """For each line, its row in the register, or None for a new one."""
    rows_with, claimed = defaultdict(list), set(ids)
    for row_id, value in known.items():
        if value and row_id not in claimed:
            rows_with[fold(value)].append(row_id)
    lines = Counter(id if id in known else fold(key or "") for id, key in zip(ids, keys, strict=True))
    matched: list[str | None] = []
    for id, key in zip(ids, keys, strict=True):
        by = id if id in known else fold(key or "")
        rows = [id] if id in known else rows_with.get(by, [])
        if len(rows) > 1 or (rows and lines[by] > 1):
            raise InvalidInput(
                f"{file}: {key or id!r} stands more than once in the file or the register, so its rows cannot be "
                f"told apart. Name another key column, or start from an export, whose {ROW_ID} column is unique."
            )
        matched.append(rows[0] if rows else None)
    return matched
