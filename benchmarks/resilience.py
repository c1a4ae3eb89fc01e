"""Disturbs ingests, and checks that the next run ends with the tables of an undisturbed one.

    python -m benchmarks.resilience [DATA_FOLDER] --kills 50 --full-disks 8

Half of the files are ingested and a curator works on them; the faults then hit the ingest of the other half. With no
folder, the files are one matter of the demo firm. Needs Linux or macOS.
"""

import argparse
import json
import multiprocessing
import os
import random
import re
import resource
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import workbench
from tests.scripted_model import scripted_model
from workbench.demo.share import share
from workbench.errors import StorageError
from workbench.inference.model import ModelSettings
from workbench.runner import stages
from workbench.runner.settings import PipelineSettings
from workbench.search.shared import SharedIndex
from workbench.store import columns, files
from workbench.store.database import Store

QUERY = "agreement"
TITLE = "Corrected by a curator"
# What tells of the attempts and not of the result.
PROCESS = {"audit_events", "work_units", "attempts"}
UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
CLOCK = {"created_at", "first_seen", "synced_at", "scanned_at", "next_retry_at"}
DISK_FULL = 4  # the exit code of a run that ended with a StorageError
Picture = dict[str, Counter[str]]


def picture(ws: workbench.Workspace) -> Picture:
    """Every table's current rows without ids and times, how the ids group the files, and what users then see."""
    found = {
        entity.table: _rows(ws.store.query(ws.store[entity]).to_pylist())
        for entity in columns.entities()
        if entity.table not in PROCESS
    }
    groups = defaultdict(list)
    for file in ws.store.query(ws.store.placed).to_pylist():
        for column in ("matter_id", "document_id", "version_id", "thread_id"):
            groups[column, file[column]].append(file["path"])
    found["groups"] = Counter(f"{column} {sorted(paths)}" for (column, _id), paths in groups.items())
    found["reviews"] = _rows(ws.tables.decisions.to_pyarrow().to_pylist())
    found["search"] = _rows(ws.search(QUERY, 100, versions="all")[["content_hash", "text"]].to_dict("records"))
    found["faults"] = Counter(fault.kind for fault in ws.maintenance.verify().faults)
    return found


def _rows(rows: Iterable[dict[str, Any]]) -> Counter[str]:
    kept = ({name: value for name, value in row.items() if name not in CLOCK | PROCESS} for row in rows)
    return Counter(UUID.sub("id", json.dumps(row, default=repr)) for row in kept)


def differences(expected: Picture, found: Picture) -> dict[str, list[str]]:
    """For each table that differs, a row that is missing and one that is too many."""
    return {
        name: [next(iter(rows), "") for rows in (expected[name] - found[name], found[name] - expected[name])]
        for name in expected
        if expected[name] != found[name]
    }


def curate(ws: workbench.Workspace) -> None:
    """A correction of a document and of a matter, an approval, and a locked register cell."""
    placed = ws.store.placed.order_by("path").to_pyarrow().to_pylist()
    ws.documents.correct_title(placed[0]["document_id"], TITLE)
    if matter := placed[0]["matter_id"]:
        ws.matters.correct(matter, title=TITLE)
    for record in ws.tables.decisions.order_by("locus").limit(1).id.to_list():
        ws.decisions.approve(record, accept_findings=True)
    ws.registers.lock(ws.registers.add_row(ws.registers.create("People").id, TITLE).id, "Name")


@contextmanager
def at_each_write(hook: Callable[[], object]) -> Iterator[None]:
    """Calls the hook as each transaction, file write and index call begins."""

    def hooked(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *args, **kwargs: (hook(), function(*args, **kwargs))[1]

    with (
        patch.object(Store, "transaction", hooked(Store.transaction)),
        patch.object(SharedIndex, "_call_here", hooked(SharedIndex._call_here)),
        patch.object(files, "write_atomically", hooked(files.write_atomically)),
    ):
        yield


def doomed(folder: Path, source: Path, moment: int, delay: float, room: int | None) -> None:
    """An ingest that is killed `delay` after its write number `moment` begins or, with `room`, runs out of disk."""
    writes = count()

    def strike() -> None:
        if next(writes) != moment:
            return
        if room is None:
            threading.Timer(delay, os.kill, (os.getpid(), signal.SIGKILL)).start()
        else:
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    try:
        with at_each_write(strike), workbench.open(folder) as ws:
            ws.ingest(source)
    except StorageError:
        os._exit(DISK_FULL)
    os._exit(0)


def faulty_reader(work: Callable[..., Any], marker: Path, hang: bool, original: Any, model: Any) -> Any:
    """Hangs or crashes on the first file that it is given."""
    if not marker.exists():
        marker.touch()
        time.sleep(3600 * hang)
        os._exit(1)
    return work(original, model)


class Trials:
    def __init__(self, corpus: dict[str, bytes], scratch: Path, seed: int) -> None:
        self.source, self.start, self.folder = scratch / "share", scratch / "start", scratch / "trial"
        self.random = random.Random(seed)
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload([__name__, "workbench.workspace.core", "workbench.pipelines.index"])
        names = sorted(corpus)
        self._write({name: corpus[name] for name in names[::2]})
        with workbench.open(self.start) as ws:
            ws.store.settings.update(PipelineSettings, workers=1, backoff_seconds=0.01)
            ws.ingest(self.source)
            curate(ws)
        self._write({name: corpus[name] for name in names[1::2]})
        writes = count()
        self._reset()
        with at_each_write(lambda: next(writes)), workbench.open(self.folder) as ws:
            ws.ingest(self.source)
        self.writes = next(writes)
        self.expected = self._finish()
        assert any(TITLE in row for row in self.expected["document_metadata"]), "the correction was lost"
        assert any('"approved"' in row for row in self.expected["reviews"]) or not self.expected["reviews"]
        assert self.expected["search"] and not self.expected["faults"]

    def kill(self) -> dict[str, list[str]]:
        return self._interrupted(None, -signal.SIGKILL)

    def full_disk(self) -> dict[str, list[str]]:
        return self._interrupted(self.random.choice([64, 4096]), DISK_FULL)

    def reader(self, hang: bool) -> dict[str, list[str]]:
        self._reset()
        marker = self.folder.with_name(f"reader-{hang}")

        def changed(step: Any) -> Any:
            work = partial(faulty_reader, step.work, marker, hang)
            limit = lambda payload: 2 if hang and not marker.exists() else 600  # noqa: E731
            return replace(step, work=work, seconds=limit) if step.name == "convert" else step

        faulty = tuple(replace(stage, steps=tuple(map(changed, stage.steps))) for stage in stages.installed())
        with patch.object(stages, "installed", lambda: faulty), workbench.open(self.folder) as ws:
            ws.ingest(self.source)
        assert marker.exists()
        return differences(self.expected, self._finish())

    def model_server(self) -> dict[str, list[str]]:
        """The server fails for a whole run. Both sides of the comparison name it."""
        pictures = []
        replies: Iterator[object] = iter(())
        with scripted_model(lambda request: next(replies, {})) as model:
            for script in ([], [503] * 1000):
                self._reset()
                replies = iter(script)
                with workbench.open(self.folder) as ws:
                    ws.store.settings.update(ModelSettings, **model.settings)
                    ws.ingest(self.source)
                    assert ("failed" in ws.tables.files.state.to_list()) == bool(script), "the model was not asked"
                replies = iter(())
                pictures.append(self._finish())
        return differences(*pictures)

    def deleted_index(self) -> dict[str, list[str]]:
        self._reset()
        shutil.rmtree(self.folder / "index")
        return differences(self.expected, self._finish())

    def _interrupted(self, room: int | None, exit_code: int) -> dict[str, list[str]]:
        code: int | None = 0
        while code == 0:  # the run was over before its moment
            self._reset()
            moment, delay = self.random.randrange(self.writes), self.random.uniform(0, 0.03)
            process = self._forks.Process(target=doomed, args=(self.folder, self.source, moment, delay, room))
            process.start()
            process.join()
            code = process.exitcode
        ending = {} if code == exit_code else {"ending": [f"exit code {code} at write {moment}"]}
        return ending | differences(self.expected, self._finish())

    def _finish(self) -> Picture:
        with workbench.open(self.folder) as ws:
            ws.ingest(self.source)
            return picture(ws)

    def _reset(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.start, self.folder)

    def _write(self, corpus: dict[str, bytes]) -> None:
        for name, data in corpus.items():
            files.write_atomically(self.source / name, data)
            os.utime(self.source / name, (time.time() - 60,) * 2)


def one_matter() -> dict[str, bytes]:
    demo = dict(share())
    folder = next(iter(demo)).rpartition("/Drafts/")[0]
    return {name: data for name, data in demo.items() if name.startswith(folder)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--full-disks", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    corpus = (
        one_matter()
        if options.data is None
        else {
            path.relative_to(options.data).as_posix(): path.read_bytes()
            for path in options.data.rglob("*")
            if path.is_file()
        }
    )
    with tempfile.TemporaryDirectory() as scratch:
        trials = Trials(corpus, Path(scratch), options.seed)
        print(f"{len(corpus)} files, {trials.writes} writes in the disturbed ingest", flush=True)
        faults: dict[str, tuple[Callable[[], dict[str, list[str]]], int]] = {
            "hung reader": (partial(trials.reader, True), 1),
            "crashed reader": (partial(trials.reader, False), 1),
            "failing model server": (trials.model_server, 1),
            "deleted index": (trials.deleted_index, 1),
            "kill -9": (trials.kill, options.kills),
            "full disk": (trials.full_disk, options.full_disks),
        }
        failed = 0
        for name, (trial, times) in faults.items():
            same = 0
            for number in range(1, times + 1):
                same += not (found := trial())
                print(f"  {name} {number}: {found or 'same'}", file=sys.stderr, flush=True)
            print(f"{name}: {same} of {times} ended with the same tables", flush=True)
            failed += times - same
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
