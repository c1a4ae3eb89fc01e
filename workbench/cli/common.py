"""The options and the output that all commands share."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import workbench
from workbench.errors import InvalidInput

if TYPE_CHECKING:
    from workbench.runner.contract import Progress

Folder = Annotated[
    Path | None,
    typer.Option("--workspace", "-w", help="The workspace folder. Default: LegalWorkbench in your home folder."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsUser = Annotated[str | None, typer.Option("--as", help="See only what this user may see.")]

# Local variables in a traceback may hold privileged text.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
_given: dict[str, Path | None] = {"workspace": None}


@app.callback()
def before(
    workspace: Annotated[
        Path | None, typer.Option("--workspace", "-w", envvar="WORKBENCH_WORKSPACE", help="The workspace folder.")
    ] = None,
) -> None:
    """Turns a law firm's files into searchable, reviewable knowledge. Start with `workbench demo`."""
    _given["workspace"] = workspace


def located(folder: Path | None, default: str = "LegalWorkbench") -> Path:
    """The default is not the current folder, which may be a share that others can read."""
    return (folder or _given["workspace"] or Path.home() / default).expanduser()


def existing(folder: Path | None) -> Path:
    from workbench.store.folder import is_workspace

    if not is_workspace(path := located(folder)):
        raise InvalidInput(f"There is no workspace at {path}. Name one with -w, or make it with `workbench ingest`.")
    return path


@contextmanager
def opened(folder: Path | None, user: str | None = None, *, create: bool = False) -> Iterator["workbench.Workspace"]:
    with workbench.open(located(folder) if create else existing(folder), via="cli") as ws:
        yield ws if user is None else ws.as_user(user)


def harmless(text: object) -> str:
    """Without the control characters by which a document could steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", "" if text is None else str(text))


def say(text: object) -> None:
    print(harmless(text), flush=True)


def complain(text: str) -> None:
    typer.secho(harmless(text), err=True, fg="red")


def print_json(value: object) -> None:
    from pydantic_core import to_json

    print(to_json(value, indent=2, inf_nan_mode="null").decode())


def print_table(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(*(Column(name, overflow="fold") for name in columns), box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*(Text(harmless(cell)) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 200
    console.print(table)


@contextmanager
def progress_bars() -> Iterator[Callable[["Progress"], None]]:
    """A bar with the time left for each stage, on standard error."""
    from rich import progress
    from rich.console import Console

    from workbench.schema.taxonomies import label

    console = Console(stderr=True)
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    tasks: dict[str, progress.TaskID] = {}
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        *columns,
        console=console,
        disable=not console.is_terminal,
    ) as bars:

        def show(at: "Progress") -> None:
            if at.stage not in tasks:
                tasks[at.stage] = bars.add_task("")
            elif bars.tasks[tasks[at.stage]].completed > at.done:  # the stage's next step
                bars.reset(tasks[at.stage])
            bars.update(
                tasks[at.stage], description=at.note or label(at.stage), completed=at.done, total=at.total or None
            )

        yield show
