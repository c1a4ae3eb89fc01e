"""A small fictional firm, put through the real pipeline."""

from pathlib import Path

import workbench
from workbench.demo.share import share, specimens
from workbench.errors import InvalidInput
from workbench.store.files import write_atomically
from workbench.workspace.core import Workspace
from workbench.workspace.pipeline import OnProgress

SHARE = "Demo firm"
CLIENTS = {"Individuals": "Colin Weatherall", "Companies": "Kestrelwood Foods Limited"}


def build(folder: str | Path, *, progress: OnProgress | None = None) -> Workspace:
    """The demo workspace in this folder, with the firm's files inside it. A second call finds nothing to do."""
    ws = workbench.open(folder)
    files = ws.store.folder / SHARE
    if not files.exists() and ws.sources.all():
        raise InvalidInput(f"{ws.store.folder} holds real files. Name another folder for the demo with -w.")
    for name, data in share():
        if not (files / name).exists():
            write_atomically(files / name, data)
    ws.ingest(files, progress=progress)
    _onboard_client(ws)
    return ws


def _onboard_client(ws: Workspace) -> None:
    """One individual and one company, each with the papers that bear the name."""
    if not ws.registers.all():
        person, company = (
            ws.registers.add_row(ws.registers.create(register).id, name).id for register, name in CLIENTS.items()
        )
        for name, data in specimens():
            ws.uploads.add((name, data), row=company if name.startswith("Certificate") else person)
    ws.uploads.process()
