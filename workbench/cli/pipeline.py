"""Commands that fill a workspace and ask it."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from workbench.cli.common import AsUser, Folder, Json, existing, opened, print_json, print_table, progress_bars, say

if TYPE_CHECKING:
    from workbench import Workspace
    from workbench.runner.report import RunReport

app = typer.Typer()
STATUSES = ("done", "running", "pending", "failed", "quarantined", "skipped")
PROBLEMS_SHOWN = 20


@app.command()
def ingest(
    folder: Annotated[Path | None, typer.Argument(help="With none, all sources are synced.")] = None,
    grant: Annotated[list[str] | None, typer.Option(help="A user or group that may read the files.")] = None,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Add a folder, sync it and run all stages. Run it again to take up changes."""
    with opened(workspace, create=folder is not None) as ws:
        with progress_bars() as progress:
            report = ws.ingest(folder, grant, progress=progress)
        _conclude(ws, report, json)


@app.command()
def run(
    stage: Annotated[str | None, typer.Argument(help="With none, all stages.")] = None,
    retry: Annotated[bool, typer.Option("--retry", help="Try quarantined and skipped files again.")] = False,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Do the work that is due, without syncing."""
    with opened(workspace) as ws:
        if retry:
            ws.pipeline.retry()
        with progress_bars() as progress:
            report = ws.run(stage, progress=progress)
        _conclude(ws, report, json)


@app.command()
def status(workspace: Folder = None, json: Json = False) -> None:
    """Show the sources, and how many files stand where."""
    from workbench.schema.taxonomies import StageName, label
    from workbench.store.glance import glance

    total, states, sources = glance(existing(workspace))
    stages: dict[str, Counter[str]] = {stage: Counter() for stage in get_args(StageName)}
    for stage, state, files in states:
        stages.setdefault(stage, Counter())[state] = files
    for counts in stages.values():
        counts += Counter(pending=total - counts.total())  # files that the stage has not come to
    if json:
        keys = ("name", "kind", "status", "message")
        return print_json({"sources": [dict(zip(keys, source, strict=True)) for source in sources], "stages": stages})
    print_table(("Source", "Kind", "Status", ""), ((name, label(k), label(s), note) for name, k, s, note in sources))
    say("")
    rows = ([label(stage), *(counts[state] or "" for state in STATUSES)] for stage, counts in stages.items())
    return print_table(("Stage", *map(label, STATUSES)), rows)


@app.command()
def search(
    query: str,
    limit: Annotated[int, typer.Option("--limit", "-n")] = 10,
    matter: Annotated[str | None, typer.Option(help="A reference number or title.")] = None,
    client: str | None = None,
    doc_type: Annotated[str | None, typer.Option("--type")] = None,
    language: str | None = None,
    status: str | None = None,
    since: Annotated[str | None, typer.Option(help="A date, as 2024-01-31.")] = None,
    until: str | None = None,
    all_versions: Annotated[bool, typer.Option("--all-versions")] = False,
    user: AsUser = None,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Find passages, best first."""
    from workbench.server.results import records

    filters: dict[str, Any] = {"matter": matter, "client": client, "doc_type": doc_type, "language": language}
    with opened(workspace, user) as ws:
        hits = ws.search(
            query,
            limit,
            versions="all" if all_versions else "latest",
            status=status,
            since=since,
            until=until,
            **filters,
        )
    if notice := hits.attrs.get("notice"):
        typer.echo(notice, err=True)
    if json:
        return print_json(records(hits))
    for rank, hit in enumerate(records(hits), 1):
        say(f"{rank}. " + ", ".join(filter(None, (hit["title"], hit["locus"]))))
        say(f"   {hit['path']}\n   {' '.join(hit['snippet'].split())}\n")
    return say("Nothing found.") if hits.empty else None


@app.command()
def export(
    table: Annotated[str, typer.Argument(help="files, documents, decisions, relations, eval_records, clauses, ...")],
    to: Annotated[Path, typer.Argument(help="A .csv, .xlsx, .jsonl or .parquet file.")],
    user: AsUser = None,
    workspace: Folder = None,
) -> None:
    """Write one of the tables to a file."""
    with opened(workspace, user) as ws:
        say(f"Wrote {ws.tables.export(table, to):,} rows to {to}.")


def _conclude(ws: "Workspace", report: "RunReport", json: bool) -> None:
    states = Counter(ws.tables.files.state.to_list())
    problems = ws.pipeline.problems().filter(lambda problem: problem.status != "skipped")
    listed = problems.select("path", "stage", "status", "cause").limit(None if json else PROBLEMS_SHOWN)
    rows = listed.to_pyarrow().to_pylist()
    if json:
        print_json(
            {
                "work": report.work,
                "files": states,
                "problems": rows,
                "stages": report.units,
                "warnings": report.warnings,
            }
        )
    else:
        say(f"{states.total():,} files: " + ", ".join(f"{states[s]:,} {s}" for s in STATUSES if states[s]) + ".")
        say(
            f"{report.work:,} units of work in {sum(report.seconds.values()):.1f} s."
            if report.work
            else "Nothing to do."
        )
        for warning in report.warnings:
            say(warning)
        if rows:
            print_table(("File", "Stage", "Status", "Cause"), (row.values() for row in rows))
    if report.warnings or states["failed"]:
        raise typer.Exit(1)
