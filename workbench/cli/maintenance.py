"""Commands that keep a workspace safe, and the one that destroys."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.common import Folder, Json, located, opened, print_json, print_table, progress_bars, say
from workbench.errors import InvalidInput

if TYPE_CHECKING:
    from workbench.workspace.purge_plan import PurgePlan

app = typer.Typer()
PANEL = "Maintenance"


@app.command(rich_help_panel=PANEL)
def backup(to: Annotated[Path, typer.Argument(help="A new folder.")], workspace: Folder = None) -> None:
    """Copy the workspace, also while it is in use."""
    with opened(workspace) as ws, progress_bars() as progress:
        manifest = ws.maintenance.backup(to, progress=progress)
    say(f"Backed up {len(manifest.files):,} files ({manifest.size_bytes / 1e6:,.1f} MB) to {to}.")


@app.command(rich_help_panel=PANEL)
def restore(saved: Annotated[Path, typer.Argument(metavar="BACKUP")], workspace: Folder = None) -> None:
    """Make a workspace from a backup. The workspace folder must be new."""
    from workbench.workspace import maintenance

    with progress_bars() as progress:
        maintenance.restore(saved, located(workspace), progress=progress).close()
    say(f"Restored to {located(workspace)}. Repeat any purge that was made after this backup.")


@app.command(rich_help_panel=PANEL)
def verify(
    heal: Annotated[bool, typer.Option("--heal", help="Get back what the sources and stages can supply.")] = False,
    saved: Annotated[Path | None, typer.Option("--backup", help="Heal, first from this backup.")] = None,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Check the database, the stored files, the index and the ledger."""
    with opened(workspace) as ws, progress_bars() as progress:
        result = ws.maintenance.verify(heal=heal, backup=saved, progress=progress)
    if json:
        print_json(result)
    elif result.faults or result.healed:
        rows = (
            (f"The {fault.kind} {fault.problem}", "\n".join(fault.files) or fault.stored_at, state)
            for state, faults in (("healed", result.healed), ("not healed", result.faults))
            for fault in faults
        )
        print_table(("Fault", "Of", "State"), rows)
        if result.faults and not saved:
            say("A backup may have what is lost: use --backup." if heal else "Use --heal to get back what is lost.")
    else:
        say("The database, the stored files, the index and the ledger are whole.")
    if result.faults:
        raise typer.Exit(1)


@app.command(rich_help_panel=PANEL)
def reindex(workspace: Folder = None) -> None:
    """Build the search index afresh. Nothing is embedded twice."""
    with opened(workspace) as ws, progress_bars() as progress:
        ws.search.reindex(progress=progress)
    say("The index is rebuilt.")


@app.command(rich_help_panel=PANEL)
def purge(
    matter: Annotated[str | None, typer.Option(help="A reference number, title or id.")] = None,
    person: Annotated[str | None, typer.Option(help="A full name or mail address.")] = None,
    also: Annotated[list[str] | None, typer.Option(help="Another name or address of the person.")] = None,
    confirm: Annotated[str | None, typer.Option(help="The code that the plan shows.")] = None,
    reason: Annotated[str, typer.Option(help="For the ledger. Needed with --confirm.")] = "",
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Show what erasing a matter or a person would take. With --confirm, erase it for good."""
    with opened(workspace) as ws:
        plan = ws.maintenance.plan_purge(matter=matter, person=person, also=also or ())
        if confirm is None:
            return print_json(plan) if json else _show(plan)
        if confirm != plan.digest:
            raise InvalidInput("That is not the code of what this purge would take now. Run it without --confirm.")
        with progress_bars() as progress:
            result = ws.maintenance.purge(plan, reason, progress=progress)
    if json:
        return print_json(result)
    for table, count in result.remains.items():
        say(f"The name remains in {count:,} rows of {table}.")
    return say(f"Purge {result.id} is done. The sources and earlier backups still hold the files.")


@app.command(rich_help_panel=PANEL)
def purges(
    readmit: Annotated[str | None, typer.Option(help="Let the files of the purge with this id come back.")] = None,
    workspace: Folder = None,
) -> None:
    """List the purges."""
    with opened(workspace) as ws:
        if readmit:
            ws.maintenance.readmit(readmit)
        purged = ws.maintenance.purges().to_pyarrow().to_pylist()
    rows = ((p["id"], f"{p['created_at']:%Y-%m-%d}", p["by"], p["reason"], "yes" * p["barring"]) for p in purged)
    print_table(("Id", "Date", "By", "Reason", "Keeps files out"), rows)


def _show(plan: "PurgePlan") -> None:
    say(f"A purge of {plan.title} would take {len(plan.files):,} files and {len(plan.uploads):,} uploads:")
    for name in (*plan.files, *plan.uploads):
        say(f"  {name}")
    say(f"With them go {plan.register_rows:,} register rows, and these rows are destroyed or worked out again:")
    print_table(("Table", "Rows"), plan.rows.items())
    if plan.kept:
        print_table(("Stays", "Because it"), plan.kept.items())
    if plan.unread:
        say(f"{plan.unread:,} other files have not been read, so their text was not searched.")
    say(f'Nothing was changed. To go ahead, repeat the command with: --confirm {plan.digest} --reason "..."')
