"""`workbench evals`: tasks, holdouts, benchmarks and runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from workbench.cli.common import AsUser, Folder, Json, complain, opened, print_json, print_table, progress_bars, say

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer(help="Build holdout benchmarks from finished work, and score models on them.")
Split = Annotated[Literal["dev", "test"] | None, typer.Option(help="Only this part of the benchmark.")]
Several = Annotated[list[str] | None, typer.Option(help="Only these. Repeat it for several.")]


def show(frame: "pd.DataFrame", as_json: bool = False) -> None:
    rows = frame.round(3).astype(object).where(frame.notna(), None)
    if as_json:
        print_json(rows.to_dict("records"))
    else:
        print_table(list(rows.columns), rows.itertuples(index=False))


@app.command("list")
def list_tasks(workspace: Folder = None, as_json: Json = False, user: AsUser = None) -> None:
    """The proposed tasks."""
    with opened(workspace, user) as ws:
        tasks = ws.evals.table().select("id", "title", "task_type", "language", "status", "holdout")
        show(tasks.order_by("title").to_pandas(), as_json)


@app.command()
def approve(ids: list[str], workspace: Folder = None) -> None:
    """Fix tasks as they stand, so that benchmarks can take them."""
    with opened(workspace) as ws:
        for id in ids:
            ws.evals.approve(id)
    say(f"Approved {len(ids)}.")


@app.command()
def hold_out(id: str, workspace: Folder = None, yes: Annotated[bool, typer.Option(help="Do not ask.")] = False) -> None:
    """Show what gives a task's answer away, then take it out of search, playbooks and MCP."""
    with opened(workspace) as ws:
        show(ws.evals.preview_holdout(id).drop(columns="content_hash"))
        if yes or typer.confirm("Hold it out?", abort=True):
            ws.evals.hold_out(id)


@app.command()
def release(id: str, workspace: Folder = None) -> None:
    """Restore what a holdout hides."""
    with opened(workspace) as ws:
        ws.evals.release(id)


@app.command()
def leaks(id: str, workspace: Folder = None, as_json: Json = False) -> None:
    """Search for a task's answer. Exits with 1 if it is found."""
    with opened(workspace) as ws:
        report = ws.evals.leak_check(id)
    show(report[["path", "leak", "reason", "words"]], as_json)
    raise typer.Exit(int(not report.attrs["passed"]))


@app.command()
def freeze(
    name: str,
    workspace: Folder = None,
    practice_area: Several = None,
    task_type: Several = None,
    language: Several = None,
    size: int | None = None,
    dev_share: float = 0.0,
    seed: int = 0,
) -> None:
    """Make a benchmark of approved tasks."""
    with opened(workspace) as ws:
        made = ws.evals.freeze(
            name,
            practice_areas=practice_area or (),
            task_types=task_type or (),
            languages=language or (),
            size=size,
            dev_share=dev_share,
            seed=seed,
        )
    say(f"{made.name}: {made.size} tasks, content hash {made.digest}")


@app.command()
def export(
    benchmark: str,
    path: Path,
    workspace: Folder = None,
    format: Literal["jsonl", "inspect"] = "jsonl",
    split: Split = None,
    user: AsUser = None,
) -> None:
    """Write a benchmark as a JSON Lines file, or as a folder for Inspect AI."""
    with opened(workspace, user) as ws:
        written = ws.evals.export(benchmark, path, format=format, split=split)
    say(f"{written.tasks} tasks, content hash {written.content_hash}")
    complain(written.notice)


@app.command()
def run(
    benchmark: str,
    name: str,
    workspace: Folder = None,
    model: Annotated[str | None, typer.Option(help="A litellm model, or one under [evals.models].")] = None,
    answers: Annotated[Path | None, typer.Option(help="A folder of answers, each named after its task's id.")] = None,
    judge: str | None = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Score a model or a folder of answers. The same command again resumes. Exits with 1 if a task failed."""
    with opened(workspace) as ws, progress_bars() as bars:
        scores = ws.evals.run(benchmark, name, model=model, answers=answers, judge=judge, split=split, progress=bars)
    show(scores[["task_id", "title", "score", "error"]], as_json)
    raise typer.Exit(int(scores["error"].notna().any()))


@app.command()
def leaderboard(benchmark: str, workspace: Folder = None, as_json: Json = False) -> None:
    """The runs of a benchmark, with 95% intervals and cost."""
    with opened(workspace) as ws:
        show(ws.evals.leaderboard(benchmark), as_json)


@app.command()
def compare(first: str, second: str, workspace: Folder = None, as_json: Json = False) -> None:
    """Whether one run is better than another, task by task."""
    import pandas as pd

    with opened(workspace) as ws:
        paired = ws.evals.compare(first, second)
    show(pd.DataFrame([paired._asdict() | {"tasks": len(paired.tasks)}]), as_json)
