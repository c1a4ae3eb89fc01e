"""A sync of unchanged files against a bare walk of the same folder.

    python benchmarks/sync.py FOLDER [--files 100000]

A folder that does not exist yet is filled with small files, a hundred to a matter.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import workbench

ROUNDS = 5


def fill(folder: Path, files: int) -> None:
    for number in range(files):
        path = folder / f"Client {number // 1_000}" / f"Matter {number // 100}" / f"Letter {number}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(number), "utf-8")


def bare_walk(folder: Path) -> int:
    files, folders = 0, [str(folder)]
    while folders:
        with os.scandir(folders.pop()) as items:
            for item in items:
                if item.is_dir(follow_symlinks=False):
                    folders.append(item.path)
                else:
                    item.stat(follow_symlinks=False)
                    files += 1
    return files


def timed(work: Callable[[], object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--files", type=int, default=100_000)
    arguments = parser.parse_args()
    if not arguments.folder.exists():
        fill(arguments.folder, arguments.files)
    with tempfile.TemporaryDirectory() as scratch, workbench.open(Path(scratch, "workspace")) as ws:
        source = ws.sources.add_folder(arguments.folder)

        def unchanged() -> None:
            (report,) = ws.sources.sync(source.id)
            if report.changed or report.warning:
                raise SystemExit(f"The folder did not stay as it was: {report}")

        first = timed(lambda: ws.sources.sync(source.id))
        rounds = [(*timed(lambda: bare_walk(arguments.folder)), *timed(unchanged)) for _round in range(ROUNDS)]
    walk_wall, walk_cpu, sync_wall, sync_cpu = map(statistics.median, zip(*rounds, strict=True))
    print(f"{bare_walk(arguments.folder):,} files; medians of {ROUNDS} rounds\n{'':16}{'wall':>8}{'CPU':>8}")
    for name, wall, cpu in (
        ("first sync, s", *first),
        ("bare walk, s", walk_wall, walk_cpu),
        ("later sync, s", sync_wall, sync_cpu),
        ("ratio", sync_wall / walk_wall, sync_cpu / walk_cpu),
    ):
        print(f"{name:16}{wall:8.2f}{cpu:8.2f}")


if __name__ == "__main__":
    main()
