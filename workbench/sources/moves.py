"""Recognises a file that was renamed or moved, in a source whose ids do not outlast that."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from workbench.schema.sources import SourceObject
from workbench.sources.connector import Entry

T = TypeVar("T", bound=Entry | SourceObject)


def moves(arrived: Iterable[Entry], gone: Iterable[SourceObject]) -> dict[str, SourceObject]:
    """By a new external id, the object that it continues.

    Of several with one stamp, such as a template in each matter's folder, those pair up whose paths end alike for
    longest. What stays in doubt is not paired.
    """
    new, old = {entry.external_id: entry for entry in arrived}, {item.id: item for item in gone}
    found: dict[str, SourceObject] = {}
    deepest = max((entry.path.count("/") + 1 for entry in new.values()), default=0)
    for length in (None, *range(deepest, -1, -1)):
        candidates = _grouped(old.values(), length)
        for key, entries in _grouped(new.values(), length).items():
            items = candidates.get(key, [])
            if length is None or len(entries) == len(items) == 1:  # at one path, they cannot be told apart anyway
                for entry, item in zip(entries, items, strict=False):
                    found[entry.external_id] = old.pop(item.id)
                    del new[entry.external_id]
    return found


def _grouped(files: Iterable[T], length: int | None) -> dict[tuple[str, ...], list[T]]:
    groups: dict[tuple[str, ...], list[T]] = defaultdict(list)
    for file in files:
        groups[file.stamp, *file.path.split("/")[::-1][:length]].append(file)
    return groups
