"""Reads a practice-management list, a row for each matter or for each party, from the tables of a CSV or workbook."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

from workbench.errors import InvalidInput
from workbench.schema.artifact import Table
from workbench.schema.matters import Identifier, ListedMatter, ListedParty
from workbench.schema.vocabulary import vocabulary
from workbench.text.dates import find_dates, parse_date
from workbench.text.names import fold
from workbench.text.references import reference_key

_TITLE_ROWS = 15
_IDENTIFIERS = {"client_code": "client_code", "client_register": "register", "client_tax": "tax"}


@dataclass
class MatterList:
    matters: list[ListedMatter] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_list(tables: Sequence[Table], name: str) -> MatterList:
    """Rows with one reference are one matter, also across sheets. What could not be used is in the warnings."""
    result, matters = MatterList(), dict[str, dict[str, Any]]()
    for table in tables:
        top = next((n for n, row in enumerate(table.rows[:_TITLE_ROWS]) if _is_heading(row)), None)
        if top is None:
            result.warnings += [f"The sheet “{table.name}” has no column of matter references."] * (len(tables) > 1)
            continue
        heading = table.rows[top]
        columns = _columns(heading)
        used = {n for numbers in columns.values() for n in numbers}
        if unused := [cell for n, cell in enumerate(heading) if cell.strip() and n not in used]:
            result.warnings.append(f"These columns were not read: {', '.join(unused)}.")
        rows = [
            {
                key: [row[n].strip() for n in numbers if n < len(row) and row[n].strip()]
                for key, numbers in columns.items()
            }
            for row in table.rows[top + 1 :]
            if any(row) and row != heading
        ]
        dates = _dates({cell for row in rows for key in ("opened", "closed") for cell in row.get(key, ())})
        for row in rows:
            if not row["reference"] or not reference_key(row["reference"][0]):
                first = next((cell for cells in row.values() for cell in cells), None)
                result.warnings += [f"The row “{first}” has no reference, and was left out."] * bool(first)
                continue
            matter = matters.setdefault(reference_key(row["reference"][0]), {"reference": row["reference"][0]})
            result.warnings += _add(matter, row, dates, name)
    if not matters:
        raise InvalidInput(
            f"{name} holds no matters. It needs a heading such as “Matter number” or “Aktenzeichen”, "
            "one more such as “Title” or “Client”, and a row for each matter."
        )
    result.matters = [ListedMatter(**matter) for matter in matters.values()]
    result.warnings = list(dict.fromkeys(result.warnings))
    return result


def _add(matter: dict[str, Any], row: dict[str, list[str]], dates: dict[str, date | None], name: str) -> Iterator[str]:
    one = {key: cells[0] for key, cells in row.items() if cells}
    for key in ("title", "practice_area", "status", "matter_kind", "opened", "closed"):
        if key not in one:
            continue
        value: object = one[key]
        if key in ("opened", "closed"):
            value = dates[one[key]]
        elif key in ("status", "matter_kind"):
            value = _meaning(key).get(_plain(one[key]))
        if value is None:
            yield f"“{one[key]}” is not clear as “{key.replace('_', ' ')}”, and was left out."
        elif matter.setdefault(key, value) != value and key == "title" and "party" not in one:
            raise InvalidInput(
                f"{name} has the reference {matter['reference']} for both “{matter['title']}” and “{value}”. "
                "Give each matter a reference of its own, such as the client's number and the matter's together."
            )
    for key in ("other_references", "responsible"):
        matter[key] = list(dict.fromkeys([*matter.get(key, ()), *_items(row.get(key, ()))]))
    identifiers = [Identifier(kind=kind, value=one[key]) for key, kind in _IDENTIFIERS.items() if key in one]
    named = [(party, role) for role in _cues()["roles"] for party in _items(row.get(role, ()))]
    if "party" in one:
        role = _meaning("roles").get(_plain(one.get("role", "")), "other")
        named.append((f"{one.get('given_name', '')} {one['party']}".strip(), role))
    # A number belongs to the row's one party or one client. With several, it cannot be told whose it is.
    owners = named[-1:] if "party" in one else [pair for pair in named if pair[1] == "client"]
    parties = matter.setdefault("parties", [])
    for pair in named:
        if pair not in ((party.name, party.role) for party in parties):
            parties.append(ListedParty(name=pair[0], role=pair[1], identifiers=identifiers if owners == [pair] else []))


def _is_heading(row: list[str]) -> bool:
    columns = _columns(row)
    return "reference" in columns and len(columns) > 1


def _columns(heading: list[str]) -> dict[str, list[int]]:
    cells = [_plain(cell).rstrip("0123456789") for cell in heading]  # "Gegner 2"
    columns: dict[str, list[int]] = {}
    for key, names in (_cues()["columns"] | _cues()["roles"]).items():
        taken = {n for numbers in columns.values() for n in numbers}
        found = [
            n
            for name in dict.fromkeys(map(_plain, names))
            for n, cell in enumerate(cells)
            if cell == name and n not in taken
        ]
        if found:
            columns[key] = found if key in (*_cues()["roles"], "other_references", "responsible") else found[:1]
    if "party" in columns and "role" not in columns:  # "Name" with no role beside it names the matter
        columns.setdefault("title", columns.pop("party"))
    return columns


def _dates(cells: set[str]) -> dict[str, date | None]:
    """One date such as 25/03/2024 settles the order of day and month for the whole column."""
    text = "\n".join(sorted(cells))
    settled = {text[found.start : found.end]: found.value for found in find_dates(text) if not found.ambiguous}
    return {cell: settled.get(cell) or parse_date(cell) for cell in cells}


def _items(cells: Sequence[str]) -> list[str]:
    return [item.strip() for cell in cells for item in re.split(r"[;\n|]", cell) if re.search(r"\w", item)]


def _plain(text: str) -> str:
    return fold(text).replace(" ", "")


def _cues() -> Any:
    return vocabulary(__package__, "matter_list")


@cache
def _meaning(key: str) -> dict[str, Any]:
    return {_plain(word): id_ for id_, words in _cues()[key].items() for word in (id_, *words)}
