"""Commands on a single file, with no workspace."""

from pathlib import Path
from typing import Annotated

import typer

import workbench
from workbench.cli.common import Json, print_json, print_table, say

app = typer.Typer()


@app.command()
def read(
    file: Path,
    reject: Annotated[bool, typer.Option("--reject-changes", help="The text before its tracked changes.")] = False,
    json: Json = False,
) -> None:
    """Print a file's text. With --json, also its clauses, tracked changes and comments."""
    artifact = workbench.read(file, changes="reject" if reject else "accept")
    if json:
        print_json(artifact)
    else:
        say(artifact.text)


@app.command()
def extract(
    file: Path,
    doc_class: Annotated[str | None, typer.Option("--class", help="Such as PASSPORT. Default: worked out.")] = None,
    json: Json = False,
) -> None:
    """Print a file's typed fields. Exits with 1 if they need review."""
    found = workbench.extract(file, doc_class=doc_class)
    if json:
        print_json(found)
    else:
        say(f"{found.doc_class}. {found.explanation}")
        rows = (
            (
                name,
                field.text,
                f"{field.confidence:.0%}",
                field.evidence.page,
                "" if field.promoted else field.doubt or "Review",
            )
            for name, field in found.fields.items()
        )
        print_table(("Field", "Value", "Confidence", "Page", "Doubt"), rows)
    raise typer.Exit(0 if found.usable else 1)
