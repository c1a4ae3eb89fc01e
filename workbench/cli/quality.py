"""The quality gates."""

from typing import Annotated

import typer

from workbench.cli.common import AsUser, Folder, Json, opened, print_json, print_table, say

app = typer.Typer()


@app.command()
def check(
    suites: Annotated[list[str] | None, typer.Argument(help="The suites to run. Default: all.")] = None,
    names: Annotated[bool, typer.Option("--names", help="Also name the first files that miss a rule.")] = False,
    copy: Annotated[bool, typer.Option("--copy", help="Run nothing: copy the suites into the workspace.")] = False,
    workspace: Folder = None,
    user: AsUser = None,
    json: Json = False,
) -> None:
    """Run the Great Expectations suites. Exits with 1 if one fails, or if there was nothing to check."""
    with opened(workspace, user) as ws:
        if copy:
            for name in suites or ws.quality.suites():
                say(ws.quality.edit(name))
            return
        report = ws.quality.check(suites or ())
    if json:
        print_json(report.model_dump(exclude=None if names else {"results": {"__all__": {"failing"}}}))
    else:
        print_table(
            ("Suite", "Expectation", "Limit", "Outcome", "Rows", "Missing it", *(["Such as"] if names else [])),
            (
                (one.suite, one.description, one.limits, one.outcome, one.rows, one.unexpected)
                + (("\n".join(one.failing),) if names else ())
                for one in report.results
            ),
        )
        failed = sum(one.outcome == "failed" for one in report.results)
        say("Passed." if report.passed else f"Failed: {failed}." if failed else "There was nothing to check.")
    raise typer.Exit(0 if report.passed else 1)
