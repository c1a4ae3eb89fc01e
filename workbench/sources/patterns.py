"""A sync policy's include and exclude patterns."""

import re
from collections.abc import Iterable, Sequence

import ibis
import ibis.expr.types as ir

from workbench.schema.sources import Source

WILDCARDS = {"*": ".*", "?": ".", "\\": "/"}


def excluded(objects: ir.Table, sources: Iterable[Source]) -> ir.BooleanValue:
    """Whether its source's patterns leave an object out."""
    left_out = ibis.literal(False)
    for source in sources:
        policy, own = source.sync_policy, objects.source_id == source.id
        if policy.include:
            left_out |= own & ~objects.path.re_search(_expression(policy.include))
        if policy.exclude:
            left_out |= own & objects.path.re_search(_expression(policy.exclude))
    return left_out


def _expression(patterns: Sequence[str]) -> str:
    """A pattern fits a name, a folder or a run of folders anywhere in the path, in any letter case."""
    parts = ("".join(WILDCARDS.get(c) or re.escape(c) for c in p.strip().strip("/\\")) for p in patterns)
    return f"(?is)(^|/)({'|'.join(parts)})(/|$)"
