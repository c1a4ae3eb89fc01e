"""Measures proposed tasks, rubrics and holdouts on a share with a key.

    python benchmarks/evals.py DATA_FOLDER [--workspace FOLDER] [--model NAME]

DATA_FOLDER holds `files/` and `truth.json`. The half of the matters that comes first by hash was used for tuning.
"""

import argparse
import hashlib
import json
import os
import tempfile
import time
from pathlib import Path
from typing import Any

import workbench
from workbench.evals.scoring import checked, total
from workbench.evals.wording import share_given


def rubrics(ws: workbench.Workspace, record_id: str, files: list[dict[str, Any]]) -> dict[str, float]:
    task = ws.evals.get(record_id)
    inputs, reference = ws.evals.papers(record_id)
    plain = [one.model_copy(update={"essential": False}) for one in task.rubric]

    def score(blob: str, rubric: Any = task.rubric) -> float:
        return total(rubric, checked(rubric, ws.store.artifact(blob).text, task.language, task.instruction))

    others = {f["content_hash"] for f in files if f["doc_type"] == task.doc_type and f["matter_id"] != task.matter_id}
    first = min((f for f in files if f["document_id"] == task.document_id), key=lambda f: f["ordinal"])
    figures = {
        "reference": score(task.reference_blob),
        "instruction alone": ws.evals.score(record_id, task.instruction),
        "given by instruction": share_given(reference, task.instruction),
        "late inputs": sum(task.cutoff is None or one.dated > task.cutoff for one in task.inputs),
    }
    if others:
        figures["other matter"] = max(map(score, others))
        figures["other matter, no essentials"] = max(score(blob, plain) for blob in others)
    if first["version_id"] != task.reference_output_ref:
        figures["first draft"] = score(first["content_hash"])
    if task.mode == "revise":
        figures["markup unchanged"] = score(task.inputs[0].content_hash)
    else:
        figures["given by inputs"] = share_given(reference, *(one.text for one in inputs))
    return figures


def measure(ws: workbench.Workspace, truth: dict[str, Any]) -> None:
    files = ws.tables.files.to_pyarrow().to_pylist()
    by_path = {f["path"]: f for f in files}
    key = {by_path[f["path"]]["version_id"]: f for f in truth["files"] if f["status"] in ("final", "executed")}
    matter_of = {f["document"]: f["matter"] for f in truth["files"]}
    matters = sorted(set(filter(None, matter_of.values())), key=lambda name: hashlib.sha256(name.encode()).digest())
    records = ws.evals.table().to_pyarrow().to_pylist()
    named = {r["id"]: key.get(r["reference_output_ref"], {}).get("document") for r in records}
    tuned = set(matters[: len(matters) // 2])
    for part, is_tuned in (("tuned on", True), ("unseen", False)):
        tasks = [task for task in truth["tasks"] if (matter_of[task["document"]] in tuned) == is_tuned]
        ids = [id for id, document in named.items() if (matter_of.get(document) in tuned) == is_tuned]
        found = sum(task["document"] in named.values() for task in tasks)
        print(f"{part}: {found} of {len(tasks)} tasks, {len(ids)} records")
        figures = [rubrics(ws, id, files) for id in ids]
        for name in sorted({name for one in figures for name in one}):
            values = [one[name] for one in figures if name in one]
            print(f"  {name}: {min(values):.2f} to {max(values):.2f} (n = {len(values)})")

    def reached() -> set[str]:
        hits = [(q, set(ws.search(q["query"], limit=30)["path"])) for q in truth["queries"]]
        found = {
            f["document"]
            for q, paths in hits
            for f in truth["files"]
            if f["path"] in paths and f["document"] in q["documents"]
        }
        return found - set(named.values())

    before, started = reached(), time.process_time()
    for id in named:
        ws.evals.hold_out(id)
    print(f"hold_out: {(time.process_time() - started) / len(named):.2f} CPU seconds each")
    print(f"other documents still found: {len(before & reached())} of {len(before)}")
    print(f"leak checks passed: {sum(ws.evals.leak_check(id).attrs['passed'] for id in named)} of {len(named)}")
    for id in named:
        ws.evals.release(id)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--workspace", type=Path, help="keep the workspace here")
    parser.add_argument("--model", help="a litellm model that words instructions and adds criteria")
    given = parser.parse_args()
    if given.model:
        os.environ["WORKBENCH_MODEL_NAME"] = given.model
    with tempfile.TemporaryDirectory() as scratch, workbench.open(given.workspace or Path(scratch) / "ws") as ws:
        ws.ingest(given.folder / "files")
        measure(ws, json.loads((given.folder / "truth.json").read_text("utf-8")))


if __name__ == "__main__":
    main()
