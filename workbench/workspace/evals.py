"""`ws.evals`: from finished work to a comparison of models. Tasks and benchmarks are in its base classes."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePath
from typing import Any, NamedTuple

import pandas as pd
from ibis import _

from workbench import readers
from workbench.errors import InvalidInput, NotFound, Unreadable, Unsupported
from workbench.evals import answering, statistics, views
from workbench.evals.answering import EvalSettings
from workbench.evals.scoring import total
from workbench.inference.gateway import Gateway
from workbench.inference.model import ModelSettings
from workbench.runner.contract import Progress
from workbench.schema.evals import Answer, BenchmarkTask, Run, Split
from workbench.schema.pipeline import Edit
from workbench.schema.rows import now, stable_id
from workbench.workspace.base import operation
from workbench.workspace.eval_benchmarks import EvalBenchmarks, checked_name
from workbench.workspace.pipeline import OnProgress

SIGNIFICANCE = 0.05
SCORES = ["task_id", "title", "cluster", "task_type", "practice_area", "language", "score", "error"]


class Scored(NamedTuple):
    task: BenchmarkTask
    answer: Answer  # with people's overrides in its grades

    @property
    def score(self) -> float:
        return total(self.task.rubric, self.answer.grades)


class Paired(NamedTuple):
    """The first run less the second, on the tasks that both have done."""

    difference: float
    low: float | None
    high: float | None
    matters: int
    p_value: float
    better: str | None  # None where chance could explain the difference
    tasks: pd.DataFrame


class Evals(EvalBenchmarks):
    @operation("evals.models", "evaluator")
    def models(self) -> list[str]:
        """The models that are set up in workbench.toml. Only an admin can run others."""
        return list(self._configured())

    @operation("evals.run", "evaluator", target="benchmark")
    def run(
        self,
        benchmark: str,
        name: str,
        *,
        model: str | Mapping[str, Any] | None = None,
        answers: str | Path | Mapping[str, bytes] | None = None,
        judge: str | Mapping[str, Any] | None = None,
        split: Split | None = None,
        progress: OnProgress | None = None,
    ) -> pd.DataFrame:
        """Score a `model`, or `answers` made elsewhere: a folder, or files by name, each named after its task's id.

        Each answer is stored as it comes, so the same call again resumes, and tries the failed tasks once more.
        """
        if (model is None) == (answers is None):
            raise InvalidInput("Give either a model or a folder of answers.")
        tasks = self.tasks(benchmark, split)
        writer, grader = self._gateway(model), self._gateway(judge or self.store.settings[EvalSettings].judge)
        files = {} if answers is None else _answer_files(answers, tasks)
        names: dict[str, Any] = {"model": writer and writer.settings.name, "judge": grader and grader.settings.name}
        run = Run(
            name=checked_name(name),
            benchmark=benchmark,
            split=split,
            created_by=self.access.name,
            created_at=now(),
            **names,
        )
        self._begin(run)
        done = set(self.store[Answer].filter(_.run == run.name, _.error.isnull()).task_id.to_list())

        def work(task: BenchmarkTask) -> None:
            answer = Answer(run=run.name, task_id=task.id, source_blobs=task.source_blobs)
            if writer:
                answering.generate(task, writer, answer)
            else:
                _read_answer(files.get(task.id), answer)
            answering.grade(task, grader, answer)
            self.store.upsert(Answer, [answer])

        due = [task for task in tasks if task.id not in done]
        pool = ThreadPoolExecutor(writer.settings.concurrency if writer else 1)
        try:
            for count, _done in enumerate(pool.map(work, due), len(tasks) - len(due) + 1):
                if progress:
                    progress(Progress("gen_evals", count, len(tasks), run.name))
        finally:
            pool.shutdown(cancel_futures=True)
        return self.scores(run.name)

    @operation("evals.answers", "evaluator", target="run")
    def answers(self, run: str) -> list[Scored]:
        found = self.store.rows(Run, self.store[Run].filter(_.name == run))
        try:
            tasks = self.tasks(found[0].benchmark, found[0].split)
        except (IndexError, NotFound):
            raise NotFound(f"There is no run {run!r}.") from None
        return self._scored(run, tasks)

    @operation("evals.scores", "evaluator", target="run")
    def scores(self, run: str) -> pd.DataFrame:
        rows = [
            (
                task.id,
                task.title,
                task.cluster,
                task.task_type,
                task.practice_area,
                task.language,
                one.score,
                answer.error,
            )
            for one in self.answers(run)
            for task, answer in [one]
        ]
        return pd.DataFrame(rows, columns=SCORES)

    @operation("evals.leaderboard", "evaluator", target="benchmark")
    def leaderboard(self, benchmark: str) -> pd.DataFrame:
        """Each run's mean over the caller's tasks, with a 95% interval and its cost. Unfinished runs come last."""
        tasks = self.tasks(benchmark)
        rows: list[tuple[Any, ...]] = []
        for run in self.store.rows(Run, self.store[Run].filter(_.benchmark == benchmark)):
            due = [task for task in tasks if run.split in (None, task.split)]
            if scored := self._scored(run.name, due):
                answers = [one.answer for one in scored]
                estimate = statistics.estimate([one.score for one in scored], [one.task.cluster for one in scored])
                counts = len(scored), len(due) - len(scored), sum(one.error is not None for one in answers)
                costs = _sum([one.cost for one in answers]), _sum([one.judge_cost for one in answers])
                rows.append(
                    (
                        run.name,
                        run.model,
                        run.judge,
                        run.split,
                        *estimate,
                        *counts,
                        sum(one.tokens for one in answers),
                        *costs,
                    )
                )
        columns = [
            "run",
            "model",
            "judge",
            "split",
            "score",
            "low",
            "high",
            "matters",
            "tasks",
            "left",
            "failed",
            "tokens",
            "cost",
            "judge_cost",
        ]
        rows.sort(key=lambda row: (row[columns.index("left")] > 0, -row[columns.index("score")]))
        return pd.DataFrame(rows, columns=columns)

    @operation("evals.compare", "evaluator", target="run")
    def compare(self, first: str, second: str) -> Paired:
        scores = self.scores(first), self.scores(second)[["task_id", "score"]]
        runs = self.store.rows(Run, self.store[Run].filter(_.name.isin([first, second])))
        if len({(run.benchmark, run.judge) for run in runs}) > 1:
            raise InvalidInput("Two runs can be compared only on one benchmark and with one judge.")
        both = pd.merge(*scores, on="task_id", suffixes=("_first", "_second"))
        if both.empty:
            raise InvalidInput("These runs have no task in common.")
        both["difference"] = both["score_first"] - both["score_second"]
        paired = both["difference"].tolist(), both["cluster"].tolist()
        estimate, p_value = statistics.estimate(*paired), statistics.sign_flip_p(*paired)
        better = None if p_value > SIGNIFICANCE else first if estimate.mean > 0 else second
        return Paired(*estimate, p_value, better, both)

    @operation("evals.override", "evaluator", target="run")
    def override(self, run: str, task_id: str, criterion: int, value: float | None, reason: str = "") -> None:
        """Grade a criterion, given by its place in the rubric, from 0 to 1. None withdraws the grade."""
        task = next((one.task for one in self.answers(run) if one.task.id == task_id), None)
        if task is None or not 0 <= criterion < len(task.rubric):
            raise NotFound("This run has no such task or criterion.")
        if value is not None and not 0 <= value <= 1:
            raise InvalidInput("A grade is between 0 and 1.")
        said = {"task": task_id, "criterion": criterion, "value": value}
        anchor = {"content_hash": task.reference_blob, "target": stable_id(run), "reason": reason or None}
        self.store.record_edit(views.OVERRIDE, self.access.name, said, **anchor)

    @operation("evals.agreement", "evaluator", target="run")
    def agreement(self, run: str) -> pd.DataFrame:
        """How far the judge and the checks agree with people, on the criteria that people graded."""
        grades, rows = [grade for one in self.answers(run) for grade in one.answer.grades], []
        for grader in ("judge", "check"):
            pairs = [(grade.person, getattr(grade, grader)) for grade in grades]
            if both := [(person, other) for person, other in pairs if person is not None and other is not None]:
                rows.append((grader, len(both), *statistics.agreement(both)))
        return pd.DataFrame(rows, columns=["grader", "criteria", "agreement", "kappa"])

    def _scored(self, run: str, tasks: Sequence[BenchmarkTask]) -> list[Scored]:
        answers = {one.task_id: one for one in self.store.rows(Answer, self.store[Answer].filter(_.run == run))}
        edits = self.store.edits(views.OVERRIDE).filter(_.target == stable_id(run)).order_by("sequence")
        for said in (json.loads(edit.value) for edit in self.store.rows(Edit, edits)):
            if answer := answers.get(said["task"]):
                answer.grades[said["criterion"]].person = said["value"]
        return [Scored(task, answers[task.id]) for task in tasks if task.id in answers]

    def _begin(self, run: Run) -> None:
        setup = {"benchmark", "split", "model", "judge"}
        with self.store.transaction():
            known = self.store.rows(Run, self.store[Run].filter(_.name == run.name))
            if not known:
                self.store.append(Run, [run])
            elif known[0].model_dump(include=setup) != run.model_dump(include=setup):
                raise InvalidInput(
                    f"The run {run.name!r} has another benchmark, split, model or judge. Choose a new name."
                )

    def _configured(self) -> dict[str, ModelSettings]:
        own = self.store.settings[ModelSettings]
        return ({own.name: own} if own.name else {}) | self.store.settings[EvalSettings].models

    def _gateway(self, model: str | Mapping[str, Any] | None) -> Gateway | None:
        if model is None:
            return None
        if not (settings := self._configured().get(model) if isinstance(model, str) else None):
            self.access.require("admin")  # it sends client documents to a server that nobody has cleared
            settings = answering.model_settings({"name": model} if isinstance(model, str) else model)
        # The budget is the workspace's, whichever model spends it.
        budget = self.store.settings[ModelSettings].model_dump(include={"budget_dollars", "budget_tokens"})
        return Gateway(settings.model_copy(update=budget | {"name": settings.name or model}), self.store)


def _sum(costs: Sequence[float | None]) -> float | None:
    return sum(filter(None, costs)) if any(cost is not None for cost in costs) else None


def _answer_files(
    answers: str | Path | Mapping[str, bytes], tasks: Sequence[BenchmarkTask]
) -> dict[str, tuple[str, bytes]]:
    ids = {task.id for task in tasks}
    if not isinstance(answers, Mapping):
        if not Path(answers).is_dir():
            raise InvalidInput(f"There is no folder {answers}.")
        answers = {path.name: path.read_bytes() for path in Path(answers).glob("*.*") if path.stem.lower() in ids}
    files: dict[str, tuple[str, bytes]] = {}
    for name, data in answers.items():
        if (id := PurePath(name).stem.lower()) in ids and files.setdefault(id, (name, data))[0] != name:
            raise InvalidInput(f"{name} and {files[id][0]} answer the same task. Remove one.")
    if not files:
        raise InvalidInput(f"No file is named after a task's id, such as {tasks[0].id}.docx.")
    return files


def _read_answer(file: tuple[str, bytes] | None, answer: Answer) -> None:
    if file is None:
        answer.error = "No file answers this task."
        return
    try:
        answer.text = readers.read_bytes(file[1], file[0]).text
    except (Unreadable, Unsupported) as error:
        answer.error = str(error)
