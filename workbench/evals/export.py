"""A benchmark as files: JSON Lines, and a task for Inspect AI."""

import json
from collections.abc import Sequence
from importlib.resources import files

from workbench.schema.evals import BenchmarkTask

NOTICE = (
    "The inputs and references in this export are client documents, not anonymized. "
    "Whoever gets it, and any model that it is sent to, can read them."
)


def inputs_text(task: BenchmarkTask) -> str:
    return "\n\n".join(f"=== {one.title} ===\n{one.text}" for one in task.inputs)


def jsonl(tasks: Sequence[BenchmarkTask]) -> bytes:
    """`prompt` is all that a model may see."""
    rows = (
        task.model_dump(mode="json", exclude={"source_blobs"})
        | {"prompt": f"{task.instruction}\n\n{inputs_text(task)}".strip(), "notice": NOTICE}
        for task in tasks
    )
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def inspect_files(tasks: Sequence[BenchmarkTask]) -> dict[str, bytes]:
    script = (files(__package__) / "inspect_task.py").read_bytes()
    return {"task.py": script, "tasks.jsonl": jsonl(tasks), "CONFIDENTIAL.txt": f"{NOTICE}\n".encode()}
