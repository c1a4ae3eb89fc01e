"""Chooses the tasks of a benchmark, splits them by matter, and hashes what is frozen."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

from workbench.schema.evals import BenchmarkTask, EvalRecord, Split
from workbench.schema.rows import stable_id

R = TypeVar("R", bound=EvalRecord)
_CONTENT = {"split", "task_type", "language", "instruction", "inputs", "reference", "rubric"}


def sample(records: Iterable[R], size: int | None, seed: int) -> list[R]:
    """Takes from each combination of practice area, task type and language in turn, so that rare ones are in."""
    strata = defaultdict(list)
    for record in sorted(records, key=lambda record: stable_id(seed, record.reference_blob, record.mode)):
        strata[record.practice_area, record.task_type, record.language].append(record)
    return [record for turn in zip_longest(*strata.values()) for record in turn if record][:size]


def splits(clusters: Sequence[str], dev_share: float, seed: int) -> dict[str, Split]:
    """A split for each matter, given one entry for each task. Tasks of one matter give each other away."""
    found: dict[str, Split] = {}
    taken = 0
    for cluster, size in sorted(Counter(clusters).items(), key=lambda item: stable_id(seed, item[0])):
        fits = taken + size / 2 <= dev_share * len(clusters) and taken + size < len(clusters)
        found[cluster] = "dev" if fits else "test"
        taken += size * fits
    return found


def content_hash(tasks: Iterable[BenchmarkTask]) -> str:
    digests = sorted(hashlib.sha256(task.model_dump_json(include=_CONTENT).encode()).digest() for task in tasks)
    return hashlib.sha256(b"".join(digests)).hexdigest()
