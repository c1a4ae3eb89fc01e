"""The command line. Modules here import the library inside their commands, so that `--help` is quick.

Exit codes: 0 done; 1 a check failed or work is left; 2 wrong usage or input; 3 refused or not found; 4 outage.
"""

import sys

from workbench import errors
from workbench.cli import doctor, evals, files, maintenance, people, pipeline, quality, registers, serving, sources
from workbench.cli.common import app, complain

EXIT_CODES = {errors.Forbidden: 3, errors.NotFound: 3, errors.Unavailable: 4, errors.StorageError: 4}

for commands in (serving, pipeline, files, registers, quality, maintenance, doctor):
    app.add_typer(commands.app)
for name, group in {"sources": sources.app, "users": people.users, "tokens": people.tokens}.items():
    app.add_typer(group, name=name, no_args_is_help=True, rich_help_panel="Administration")
app.add_typer(evals.app, name="evals", no_args_is_help=True)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # a pipe on Windows is not UTF-8 by default
    try:
        app()
    except errors.WorkbenchError as error:
        complain(str(error))
        sys.exit(next((code for kind, code in EXIT_CODES.items() if isinstance(error, kind)), 2))
