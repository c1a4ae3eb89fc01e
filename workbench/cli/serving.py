"""Commands that start a server."""

import os
import subprocess
import sys
import threading
import webbrowser
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

import workbench
from workbench import offline
from workbench.cli.common import AsUser, Folder, located, opened, progress_bars, say

app = typer.Typer()
Port = Annotated[int, typer.Option(help="0 takes a free one.", min=0, max=65535)]
Browser = Annotated[bool, typer.Option(help="Open a browser.")]
PORT = 8765


@app.command()
def demo(
    workspace: Folder = None,
    port: Port = PORT,
    browser: Browser = True,
    serving: Annotated[bool, typer.Option("--serve/--no-serve", help="Serve the dashboards afterwards.")] = True,
) -> None:
    """Make a small fictional firm, run the pipeline on it, and open the dashboards."""
    from workbench.demo import build

    folder = located(workspace, "LegalWorkbench-demo")
    say(f"Building the demo in {folder}")
    with progress_bars() as progress:
        build(folder, progress=progress).close()
    if serving:
        serve(folder, port=port, browser=browser)


@app.command()
def serve(
    workspace: Folder = None,
    host: Annotated[str, typer.Option(help="Any but loopback needs sign-in configured.")] = "127.0.0.1",
    port: Port = PORT,
    browser: Browser = True,
    worker: Annotated[bool, typer.Option(help="Sync sources and run the stages in the background.")] = True,
) -> None:
    """Serve the dashboards, REST and MCP."""
    from workbench.server import host as server

    def ready(url: str) -> None:
        say(f"Legal Workbench is at {url}\nPress Ctrl+C to stop.")
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with workbench.open(located(workspace), via="server") as ws:
        server.serve(ws, host, port, worker=worker, ready=ready)


@app.command()
def mcp(workspace: Folder = None, user: AsUser = None) -> None:
    """Serve MCP on standard input and output, for a desktop client."""
    from workbench.server.caller import view
    from workbench.server.mcp import WorkbenchServer

    with opened(workspace) as ws:
        caller = view(ws.store, user, "mcp")
        WorkbenchServer(lambda headers: caller).run()


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def lab(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Option(help="Where your copies go. Default: beside the workspace.")] = None,
    workspace: Folder = None,
) -> None:
    """Open copies of the notebooks in JupyterLab. Further options go to JupyterLab."""
    home = located(workspace).resolve()
    folder = folder or home.with_name(f"{home.name}-notebooks")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for notebook in files("workbench.notebooks").iterdir():
        if notebook.name.endswith(".ipynb") and not (folder / notebook.name).exists():
            (folder / notebook.name).write_bytes(notebook.read_bytes())
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}", *offline.JUPYTERLAB, *context.args]
    chosen = {"WORKBENCH_WORKSPACE": str(home)} if home.exists() else {}
    raise typer.Exit(subprocess.call(command, env=os.environ | chosen))
