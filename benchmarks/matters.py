"""Measures matter assignment.

    python benchmarks/matters.py DATA_FOLDER [--model NAME]   pairwise F1 on a labelled set
    python benchmarks/matters.py --scale 100000               CPU time of the corpus step on made-up files

DATA_FOLDER holds `files/` and either `labels.jsonl` (file, matter) or `truth.json` (files: path, matter).
"""

import argparse
import json
import random
import tempfile
import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa

import workbench
from workbench.inference.model import ModelSettings
from workbench.knowledge.assignments import assign
from workbench.schema.matters import MatterFeatures
from workbench.store import columns

FILES_PER_MATTER = 50
PLACE = ("id", "root_id", "source_id", "path", "root_path", "matter_id")


def pairs(groups: Iterable[Hashable]) -> int:
    return sum(size * (size - 1) // 2 for group, size in Counter(groups).items() if group is not None)


def agreement(found: Mapping[str, Any], true: Mapping[str, Any]) -> str:
    ours, theirs = pairs(map(found.get, true)), pairs(true.values())
    both = pairs((found[path], matter) for path, matter in true.items() if matter is not None and found.get(path))
    f1, precision, recall = 2 * both / max(1, ours + theirs), both / max(1, ours), both / max(1, theirs)
    return f"F1 {f1:.3f}, precision {precision:.3f}, recall {recall:.3f}"


def labelled(folder: Path, model: str | None) -> None:
    if (folder / "truth.json").exists():
        true = {row["path"]: row["matter"] for row in json.loads((folder / "truth.json").read_text("utf-8"))["files"]}
    else:
        lines = (folder / "labels.jsonl").read_text("utf-8").splitlines()
        true = {row["file"]: row["matter"] for row in map(json.loads, filter(None, lines))}
    with tempfile.TemporaryDirectory() as scratch, workbench.open(Path(scratch) / "workspace") as ws:
        ws.store.settings.update(ModelSettings, name=model)
        ws.sources.sync(ws.sources.add_folder(folder / "files").id)
        for stage in ("fetch", "convert", "classify_matter"):
            ws.run(stage)
        found = {row["path"]: row["matter_id"] for row in ws.tables.files.to_pyarrow().to_pylist()}
        print(f"{len(true)} files: {agreement(found, true)}; {ws.matters.doubtful().count().execute()} doubtful")


def made_up(count: int, loose: float) -> Iterator[dict[str, Any]]:
    """The features of small documents. A party recurs in other matters, and nothing but names ties a stray."""
    chance, matters = random.Random(0), max(1, count // FILES_PER_MATTER)
    for number in range(count):
        matter = number % matters
        names = [f"client{matter // 2}", f"other{matter}", f"person{matter}", f"project{matter}"]
        named = chance.sample(names, 3)
        words = sorted({*named, *(f"word{int(chance.paretovariate(0.25)) % 30_000}" for _ in range(120))})
        folder = "Scans" if chance.random() < loose else f"Clients/2024-{matter + 100:04} Matter"
        path = f"{folder}/{number}.txt"
        features = {"content_hash": str(number), "words": words, "counts": [1] * len(words), "name_words": named}
        features |= {"party_words": named[:2], "side_words": named[:2], "sketch": chance.sample(range(2**32), 16)}
        yield features | dict(zip(PLACE, (str(number), str(number), "share", path, path, None), strict=True))


def scale(count: int) -> None:
    schema = pa.schema([*columns.declared(MatterFeatures).to_pyarrow(), *((name, pa.string()) for name in PLACE)])
    true = {str(number): number % max(1, count // FILES_PER_MATTER) for number in range(count)}
    for name, loose in (("all in folders", 0.0), ("a tenth loose", 0.1), ("all loose", 1.0)):
        files = pa.Table.from_pylist(list(made_up(count, loose)), schema)
        started = time.process_time()
        found = dict(assign(files).files[["id", "matter_id"]].dropna().to_numpy())
        seconds = time.process_time() - started
        print(f"{count} files, {name}: {seconds:.1f} CPU seconds, {agreement(found, true)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("data", nargs="?", type=Path)
    what.add_argument("--scale", type=int)
    parser.add_argument("--model", help="a litellm model that settles the doubtful assignments")
    arguments = parser.parse_args()
    if arguments.scale:
        scale(arguments.scale)
    else:
        labelled(arguments.data, arguments.model)
