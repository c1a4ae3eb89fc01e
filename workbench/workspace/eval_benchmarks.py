"""The part of `ws.evals` that freezes and exports benchmarks."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pandas as pd
from ibis import _

from workbench.errors import InvalidInput, NotFound, StorageError
from workbench.evals import export, sampling, views
from workbench.schema.evals import Benchmark, BenchmarkTask, Hold, Split
from workbench.schema.rows import now
from workbench.store.files import write_atomically
from workbench.workspace.base import operation
from workbench.workspace.eval_records import EvalRecords, Task

LONGEST_NAME = 80


class Export(NamedTuple):
    data: bytes  # JSON Lines, or the folder for Inspect AI as a ZIP archive
    tasks: int
    content_hash: str  # the benchmark's own only if nothing was left out
    notice: str

    def __repr__(self) -> str:
        return f"{self.tasks} tasks, {self.content_hash[:12]}. {self.notice}"


def checked_name(name: str) -> str:
    if not 0 < len(name.strip()) <= LONGEST_NAME or not name.isprintable():
        raise InvalidInput(f"Give a name of 1 to {LONGEST_NAME} characters.")
    return name.strip()


class EvalBenchmarks(EvalRecords):
    @operation("evals.freeze", "evaluator")
    def freeze(
        self,
        name: str,
        *,
        practice_areas: Sequence[str] = (),
        task_types: Sequence[str] = (),
        languages: Sequence[str] = (),
        size: int | None = None,
        dev_share: float = 0.0,
        seed: int = 0,
    ) -> Benchmark:
        """Copy approved tasks, with their texts, into a benchmark that never changes."""
        name = checked_name(name)
        if not 0 <= dev_share < 1 or (size is not None and size < 1):
            raise InvalidInput("`dev_share` is at least 0 and below 1, and `size` is at least 1.")
        approved = self._records.filter(_.status == "approved")
        for column, wanted in {"practice_area": practice_areas, "task_type": task_types, "language": languages}.items():
            if wanted:
                approved = approved.filter(_[column].isin([wanted] if isinstance(wanted, str) else list(wanted)))
        chosen = sampling.sample(self.store.rows(Task, approved), size, seed)
        if not chosen:
            raise InvalidInput("No approved task fits. Approve some tasks first, or choose more widely.")
        clusters = [task.matter_id or task.document_id for task in chosen]
        splits = sampling.splits(clusters, dev_share, seed)
        tasks = []
        for task, cluster in zip(chosen, clusters, strict=True):
            inputs, reference = self._papers(task)
            frozen = {"benchmark": name, "cluster": cluster, "split": splits[cluster], "reference": reference}
            tasks.append(BenchmarkTask.model_validate(dict(task) | frozen | {"inputs": inputs}))
        digest = sampling.content_hash(tasks)
        benchmark = Benchmark(name=name, digest=digest, size=len(tasks), created_by=self.access.name, created_at=now())
        with self.store.transaction():
            if self.store[Benchmark].filter(_.name == name).count().execute():
                raise InvalidInput(f"The name {name!r} is taken. A benchmark is frozen, so choose another.")
            self.store.append(Benchmark, [benchmark])
            self.store.replace(BenchmarkTask, {name: tasks})
        return benchmark

    @operation("evals.benchmarks", "evaluator")
    def benchmarks(self) -> pd.DataFrame:
        """Those of which the caller may read a task or more, with the counts of these tasks, newest first."""
        tasks = views.within(self.access, self.store[BenchmarkTask]).mutate(held=_.id.isin(self.store[Hold].id))
        counts = tasks.group_by(name=_.benchmark).aggregate(
            tasks=_.count(),
            matters=_.cluster.nunique(),
            dev=_.count(where=_.split == "dev"),
            held_out=_.count(where=_.held),
        )
        return self.store[Benchmark].drop("size").join(counts, "name").order_by(_.created_at.desc()).to_pandas()

    @operation("evals.tasks", "evaluator", target="benchmark")
    def tasks(self, benchmark: str, split: Split | None = None) -> list[BenchmarkTask]:
        rows = views.within(self.access, self.store[BenchmarkTask].filter(_.benchmark == benchmark))
        tasks = [
            task for task in self.store.rows(BenchmarkTask, rows.order_by("title", "id")) if split in (None, task.split)
        ]
        if not tasks:
            raise NotFound(f"There is no benchmark {benchmark!r}" + (f" with tasks in {split!r}." if split else "."))
        return tasks

    @operation("evals.export", "evaluator", target="benchmark")
    def export(
        self,
        benchmark: str,
        path: str | Path | None = None,
        *,
        format: Literal["jsonl", "inspect"] = "jsonl",
        split: Split | None = None,
    ) -> Export:
        """The tasks that the caller may read. `path` is a file for "jsonl", and a folder for "inspect"."""
        if format not in ("jsonl", "inspect"):
            raise InvalidInput(f'The format is "jsonl" or "inspect", not {format!r}.')
        tasks = self.tasks(benchmark, split)
        files = {"": export.jsonl(tasks)} if format == "jsonl" else export.inspect_files(tasks)
        if path is not None:
            if Path(path).exists() and Path(path).is_dir() != (format == "inspect"):
                raise StorageError(f"{path} is in the way. Name a file for jsonl, and a folder for inspect.")
            for name, data in files.items():
                write_atomically(Path(path) / name, data)
        data = files[""] if format == "jsonl" else _zipped(files)
        return Export(data, len(tasks), sampling.content_hash(tasks), export.NOTICE)


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
