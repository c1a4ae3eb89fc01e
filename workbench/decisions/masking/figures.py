"""Marks what has a shape: dates, amounts, addresses and references. Also finds the citations that must stay."""

import re
from functools import cache

from workbench.decisions.masking.marks import Mark
from workbench.schema.vocabulary import vocabulary
from workbench.text.amounts import find_amounts
from workbench.text.dates import find_dates


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    parts = vocabulary(__package__, "patterns")["parts"]
    while (filled := re.sub(r"<([a-z_]+)>", lambda name: f"(?:{parts[name[1]]})", pattern)) != pattern:
        pattern = filled
    return re.compile(pattern, re.VERBOSE)


def kept(text: str) -> bytearray:
    """For each character, whether it lies in a citation, a clause number, a period or a percentage."""
    inside = bytearray(len(text))
    for pattern in vocabulary(__package__, "patterns")["keep"].values():
        for match in _compiled(pattern).finditer(text):
            inside[match.start() : match.end()] = b"\1" * len(match[0])
    return inside


def mark_figures(text: str, keep: bytearray) -> list[Mark]:
    """The marks may overlap. One that reaches out of a kept stretch counts whole, as in "clause 4,000,000"."""
    marks = [Mark(found.start, found.end, "date") for found in find_dates(text)]
    marks += [Mark(found.start, found.end, "amount") for found in find_amounts(text)]
    for kind, patterns in vocabulary(__package__, "patterns")["mask"].items():
        marks += [Mark(*match.span(), kind) for pattern in patterns for match in _compiled(pattern).finditer(text)]
    return [mark for mark in marks if not all(keep[mark.start : mark.end])]
