"""Times the commands, REST endpoints, MCP tools and dashboard pages on existing workspaces.

    python benchmarks/interfaces.py WORKSPACE [WORKSPACE ...]

It adds the user "benchmark" and grants her every source, so use workspaces that were made for it.
Figures are medians in milliseconds; all but the commands are warm.
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import anyio
import httpx
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from playwright.sync_api import sync_playwright

import workbench
from workbench.schema.sources import Source
from workbench.server.routes import ROUTES

WORKBENCH = [sys.executable, "-m", "workbench"]
PAGES = "search?q=liability matters document decisions playbook review registers quality evals benchmarks"
ADMINISTRATION = "sources people activity ontology"


def median(call, times=3):
    seconds = []
    for _ in range(times):
        started = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - started)
    return round(1000 * statistics.median(seconds))


def commands(folder):
    with tempfile.TemporaryDirectory() as scratch:
        lines = [
            "--help",
            "status",
            "doctor",
            "search liability",
            "ingest",
            "check",
            "verify",
            "sources list",
            "users list",
        ]
        for words in [
            *(line.split() for line in lines),
            ["export", "files", f"{scratch}/f.csv"],
            ["backup", f"{scratch}/b"],
        ]:
            command = [*WORKBENCH, "-w", folder, *words]
            yield (
                f"workbench {words[0]}",
                median(lambda command=command: subprocess.run(command, capture_output=True), 1),
            )


def calls(url, token, known):
    headers = {"authorization": f"Bearer {token}"}
    asked = {}
    with httpx.Client(base_url=f"{url}/api", headers=headers, timeout=600) as http:
        for route in ROUTES:
            needed = route.call.__code__.co_varnames[
                1 : route.call.__code__.co_argcount - len(route.call.__defaults__ or ())
            ]
            if route.method == "GET" and set(needed) <= set(known):
                arguments = {name: known[name] for name in needed}
                path = route.path.format(**arguments)
                yield (
                    f"GET /api{route.path}",
                    median(lambda p=path, a=arguments: http.get(p, params=a).raise_for_status()),
                )
                if route.mcp:
                    asked[route.call.__name__] = arguments

    async def tools():
        found = []
        http = httpx2.AsyncClient(headers=headers, timeout=600)
        async with http, Client(streamable_http_client(f"{url}/mcp", http_client=http)) as agent:
            for name, arguments in asked.items():
                await agent.call_tool(name, arguments)
                started = time.perf_counter()
                assert not (await agent.call_tool(name, arguments)).is_error
                found.append((f"MCP {name}", round(1000 * (time.perf_counter() - started))))
        return found

    yield from anyio.run(tools)


def pages(url, token):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(600_000)
        page.goto(f"{url}/?token={token}")

        def load(name):
            page.goto(f"{url}/{name}")
            page.wait_for_selector("[data-testid=stMain] :is(h2, h3)")
            page.wait_for_selector("[data-test-script-state=notRunning]")

        for name in ["", *PAGES.split(), *ADMINISTRATION.split()]:
            yield f"page /{name}", median(lambda name=name: load(name))


def measure(folder):
    with workbench.open(folder) as ws:
        ws.admin.set_user("benchmark", roles=["admin"])
        granted = [
            source.model_copy(update={"default_grant": [*source.default_grant, "benchmark"]})
            for source in ws.sources.all()
        ]
        ws.store.upsert(Source, granted)
        token, files = ws.admin.create_token("benchmark"), ws.tables.files
        (file,) = files.filter(files.ordinal == 2, files.matter_id.notnull()).limit(1).to_pyarrow().to_pylist()
        old, new, *_ = (version.id for version in ws.documents.get(file["document_id"]).versions)
    known = file | {"query": "liability", "name": "Limited", "old_version_id": old, "new_version_id": new}
    yield from commands(folder)
    command = [*WORKBENCH, "serve", "-w", folder, "--port", "0", "--no-browser", "--no-worker"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://[^/]+", server.stdout.readline())[0]
            yield from calls(url, token, known)
            yield from pages(url, token)
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workspaces", type=Path, nargs="+")
    for folder in parser.parse_args().workspaces:
        print(folder)
        for name, milliseconds in measure(folder):
            print(f"  {name:45} {milliseconds:7,}", flush=True)


if __name__ == "__main__":
    main()
