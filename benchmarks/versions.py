"""Measures documents, order, status, threads and relations on a labelled folder, through a real ingest.

    python benchmarks/versions.py DATA_FOLDER [--no-reply-headers] [--misses]

The folder holds `files/` and a key. `labels.jsonl` has a line for each file with `file`, `chain` and `ordinal`.
`truth.json` has `files` (path, document, ordinal, status), `threads` (lists of paths) and `relations` (from, to, kind).
"""

import argparse
import json
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from math import comb
from pathlib import Path
from typing import Any

import workbench

Row = dict[str, Any]
REPLY_HEADER = re.compile(rb"^(?:In-Reply-To|References):.*\n(?:[ \t].*\n)*", re.IGNORECASE | re.MULTILINE)


def read_key(folder: Path) -> Row:
    if (folder / "truth.json").exists():
        return dict(json.loads((folder / "truth.json").read_text("utf-8")))
    labels = map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    return {"files": [{"path": row["file"], "document": row["chain"], "ordinal": row["ordinal"]} for row in labels]}


def ingest(files: Path, no_reply_headers: bool) -> tuple[dict[str, Row], list[Row]]:
    with tempfile.TemporaryDirectory() as scratch, workbench.open(Path(scratch) / "workspace") as ws:
        if no_reply_headers:
            files = Path(shutil.copytree(files, Path(scratch) / "files", copy_function=shutil.copyfile))
            for mail in files.rglob("*.eml"):
                mail.write_bytes(REPLY_HEADER.sub(b"", mail.read_bytes()))
        ws.ingest(files)
        rows = ws.tables.files.to_pyarrow().to_pylist()
        return {row["path"]: row for row in rows}, ws.tables.relations.to_pyarrow().to_pylist()


def pairwise_f1(ours: Mapping[str, object], theirs: Mapping[str, object]) -> str:
    def pairs(labels: Iterator[object]) -> int:
        return sum(comb(size, 2) for size in Counter(labels).values())

    found = pairs(label for label in ours.values() if label is not None)
    true = pairs(label for label in theirs.values() if label is not None)
    both = pairs((ours[path], theirs[path]) for path in theirs if None not in (ours[path], theirs[path]))
    return f"{2 * both / max(found + true, 1):.3f} ({both} of {true} pairs, {found - both} false)"


def rate(checks: Mapping[str, bool], misses: bool) -> str:
    right = sum(checks.values())
    listed = "".join(f"\n    {name}" for name, ok in checks.items() if misses and not ok)
    return f"{right / max(len(checks), 1):.3f} ({right} of {len(checks)}){listed}"


def figures(key: Row, rows: Mapping[str, Row], relations: list[Row], misses: bool) -> Iterator[tuple[str, str]]:
    files = {file["path"]: file for file in key["files"]}
    ours = {path: defaultdict(lambda: None, rows.get(path, {})) for path in files}
    documents = {path: row["document_id"] for path, row in ours.items()}
    yield "documents, pairwise F1", pairwise_f1(documents, {path: file["document"] for path, file in files.items()})
    in_order = {
        f"{a} before {b}": documents[a] == documents[b] and (ours[a]["ordinal"] or 0) < (ours[b]["ordinal"] or 0)
        for a, b in combinations(sorted(files, key=lambda path: files[path]["ordinal"]), 2)
        if files[a]["document"] == files[b]["document"] and files[a]["ordinal"] < files[b]["ordinal"]
    }
    yield "version pairs in order", rate(in_order, misses)
    if "threads" not in key:
        return
    yield "status", rate({path: ours[path]["status"] == file["status"] for path, file in files.items()}, misses)
    threads = dict.fromkeys(files) | {path: n for n, thread in enumerate(key["threads"]) for path in thread}
    yield "threads, pairwise F1", pairwise_f1({path: row["thread_id"] for path, row in ours.items()}, threads)
    name = {documents[path]: file["document"] for path, file in files.items()}
    drawn = {(name.get(row["from_id"]), row["kind"], name.get(row["to_id"])) for row in relations}
    keyed = {(row["from"], row["kind"], row["to"]) for row in key["relations"]}
    yield "relations found", rate({str(edge): edge in drawn for edge in keyed}, misses)
    # A key cannot list every mention, so `references` has no precision.
    judged = [edge for edge in drawn if edge[1] in ("annex_of", "amends", "supersedes", "responds_to")]
    yield "relations right", rate({str(edge): edge in keyed for edge in judged}, misses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-reply-headers", action="store_true", help="strip In-Reply-To and References first")
    parser.add_argument("--misses", action="store_true", help="list each miss")
    args = parser.parse_args()
    rows, relations = ingest(args.folder / "files", args.no_reply_headers)
    for name, figure in figures(read_key(args.folder), rows, relations, args.misses):
        print(f"{name:<24}{figure}")


if __name__ == "__main__":
    main()
