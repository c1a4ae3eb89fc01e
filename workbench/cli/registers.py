"""Commands on registers and uploads."""

from pathlib import Path
from typing import Annotated, Any

import typer

from workbench.cli.common import AsUser, Folder, Json, opened, print_json, print_table, progress_bars, say
from workbench.errors import InvalidInput

app = typer.Typer()
group = typer.Typer(help="Import, export and list registers.")
app.add_typer(group, name="registers", no_args_is_help=True)


@group.command("import")
def import_file(
    register: Annotated[str, typer.Argument(help="Its name. A new one is created.")],
    file: Annotated[Path, typer.Argument(help="A CSV file or a workbook.")],
    key: Annotated[str, typer.Option(help="The column by which rows are found again.")] = "name",
    sheet: str | None = None,
    date_order: Annotated[str | None, typer.Option(help="day_first or month_first, for 03/04/2024.")] = None,
    decimal: Annotated[str | None, typer.Option(help='The decimal mark, "." or ",", for 1.250.')] = None,
    override_locks: Annotated[bool, typer.Option("--override-locks", help="Overwrite locked cells too.")] = False,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Add and update rows. Exits with 1 if locked cells were skipped."""
    habits: dict[str, Any] = {"date_order": date_order, "decimal": decimal}
    with opened(workspace, create=True) as ws:
        done = ws.registers.import_file(register, file, key=key, sheet=sheet, override_locks=override_locks, **habits)
        names = ws.registers.names(register) if done.skipped else {}
    if json:
        print_json(done)
    else:
        counts = f"Rows added: {done.rows_added}. Rows matched: {done.rows_matched}. Cells written: {done.changed}."
        say("\n".join([counts, *(f"New column: {c.name} ({c.type})" for c in done.columns_added), *done.notes]))
        if done.skipped:
            say("These cells are locked, and were kept. --override-locks overwrites them.")
            print_table(
                ("Row", "Column", "In the file"), ((names[s.row_id], s.column_id, s.value) for s in done.skipped)
            )
    raise typer.Exit(1 if done.skipped else 0)


@group.command()
def export(register: str, file: Path, workspace: Folder = None, user: AsUser = None) -> None:
    """Write a register to a .csv or .xlsx file, which can be edited and imported again."""
    with opened(workspace, user) as ws:
        ws.registers.export(register, file)
    say(f"Wrote {file}.")


@group.command("list")
def list_registers(workspace: Folder = None, user: AsUser = None, json: Json = False) -> None:
    """List the registers."""
    with opened(workspace, user) as ws:
        registers = ws.registers.all()
    if json:
        print_json(registers)
    else:
        print_table(("Name", "Kind", "Open to"), ((one.name, one.kind, ", ".join(one.grant)) for one in registers))


@app.command()
def upload(
    files: list[Path],
    register: Annotated[str | None, typer.Option(help="The register that --row is in.")] = None,
    row: Annotated[str | None, typer.Option(help="The row's name or id.")] = None,
    matter: Annotated[str | None, typer.Option(help="The matter's id.")] = None,
    submission: Annotated[str | None, typer.Option(help="A name for this batch.")] = None,
    doc_class: Annotated[str | None, typer.Option("--class", help="Such as PASSPORT. Default: worked out.")] = None,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Upload files and extract their fields. Exits with 1 if one failed or needs review."""
    with opened(workspace, create=True) as ws, progress_bars() as progress:
        if register:
            rows = [
                id for id, name in ws.registers.names(register).items() if (row or "?").lower() in (id, name.lower())
            ]
            if len(rows) != 1:
                raise InvalidInput(f"--row must name one row of {register}, and {row!r} names {len(rows)}.")
            row = rows[0]
        added = [
            ws.uploads.add(file, row=row, matter=matter, submission=submission, doc_class=doc_class) for file in files
        ]
        ws.uploads.process(progress=progress)
        sheets = [ws.uploads.get(file.id) for file in added]
    waiting = [", ".join(field.name for field in sheet.fields if field.open) for sheet in sheets]
    if json:
        print_json(sheets)
    else:
        lines = (
            (
                s.name,
                s.state,
                s.extraction and s.extraction.doc_class,
                s.extraction and s.extraction.score,
                s.cause or w,
            )
            for s, w in zip(sheets, waiting, strict=True)
        )
        print_table(("File", "State", "Class", "Score", "For review"), lines)
    raise typer.Exit(1 if any(waiting) or any(sheet.state != "DONE" for sheet in sheets) else 0)
