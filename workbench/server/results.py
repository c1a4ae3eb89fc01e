"""Results as REST, MCP and `--json` give them out."""

import json
from typing import TYPE_CHECKING, Any

from workbench.errors import InvalidInput

if TYPE_CHECKING:
    import ibis.expr.types as ir
    import pandas as pd

LARGEST_PAGE = 200


def records(frame: "pd.DataFrame") -> list[dict[str, Any]]:
    """Rows as plain values, with None for whatever is missing."""
    from pydantic_core import to_json

    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    return list(json.loads(to_json(rows, fallback=lambda value: value.tolist())))


def check_page(limit: int, offset: int) -> None:
    if not (1 <= limit <= LARGEST_PAGE and 0 <= offset < 2**31):
        raise InvalidInput(f"`limit` is from 1 to {LARGEST_PAGE}, and `offset` is 0 or more.")


def page(rows: list[Any], limit: int, offset: int) -> dict[str, Any]:
    """`rows` start at `offset`, and hold one more than `limit` if there is a next page."""
    return {"items": rows[:limit], "next_offset": offset + limit if len(rows) > limit else None}


def table_page(table: "ir.Table", limit: int, offset: int) -> dict[str, Any]:
    check_page(limit, offset)
    return page(table.limit(limit + 1, offset=offset).to_pyarrow().to_pylist(), limit, offset)
