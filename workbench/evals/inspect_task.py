"""An exported benchmark. With inspect-ai and legal-workbench installed, run it in its folder:

inspect eval task.py --model PROVIDER/MODEL [-T split=test]
"""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState, generate

from workbench.evals.scoring import checked, total
from workbench.schema.evals import Criterion

TASKS = Path(__file__).with_name("tasks.jsonl")
METADATA = ("cluster", "split", "task_type", "practice_area", "language", "instruction", "rubric")


@scorer(metrics=[mean(), stderr(cluster="cluster")])
def rubric() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        about = state.metadata
        criteria = [Criterion(**one) for one in about["rubric"]]
        grades = checked(criteria, state.output.completion, about["language"], about["instruction"])
        lines = (f"{grade.value}: {one.criterion}" for one, grade in zip(criteria, grades, strict=True))
        return Score(value=total(criteria, grades), explanation="\n".join(lines))

    return score


@task
def benchmark(split: str | None = None) -> Task:
    rows = map(json.loads, TASKS.read_text("utf-8").splitlines())
    samples = [
        Sample(id=row["id"], input=row["prompt"], target=row["reference"], metadata={key: row[key] for key in METADATA})
        for row in rows
        if split in (None, row["split"])
    ]
    return Task(dataset=samples, solver=generate(), scorer=rubric())
