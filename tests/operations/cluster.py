"""Run by test_dask: an ingest on a real cluster over TLS, set up as docker-compose.yml does it."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import yaml

import workbench
from benchmarks.resilience import picture
from tests.conftest import wait_until
from workbench.errors import WorkbenchError
from workbench.runner.dask import DaskExecutor
from workbench.runner.settings import PipelineSettings

ADDRESS = "tls://127.0.0.1:8786"


def hoard():
    held = b"x" * 2**29
    time.sleep(len(held))


def outcome(function, *arguments, seconds=120, memory_mb=4096):
    try:
        return DaskExecutor(ADDRESS, memory_mb).call(function, *arguments, seconds=seconds)
    except WorkbenchError as error:
        return str(error)


def main(private, scratch):
    services = yaml.safe_load(Path("docker-compose.yml").read_text("utf-8"))["services"]
    subprocess.run([part.replace("/tls", scratch) for part in services["certificate"]["command"]], check=True)
    os.environ.update(
        {name: value.replace("/tls", scratch) for name, value in services["worker"]["environment"].items()}
    )
    from distributed import Client

    with ExitStack() as stack:

        def start(*command):
            blind = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', private]
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            process = stack.enter_context(subprocess.Popen([*blind, sys.executable, "-m", "dask", *command, *local]))
            stack.callback(process.terminate)
            return process

        start("scheduler", "--protocol", "tls")
        worker = ["worker", ADDRESS, "--nthreads", "1", "--memory-limit", "0", "--local-directory", scratch]
        start(*worker)
        victim = start(*worker, "--no-nanny", "--name", "victim")
        client = stack.enter_context(Client(ADDRESS, timeout=180))
        client.wait_for_workers(2, 180)
        (address,) = (at for at, info in client.scheduler_info()["workers"].items() if info["name"] == "victim")
        threading.Thread(target=lambda: wait_until(lambda: client.processing()[address]) and victim.kill()).start()
        with workbench.open(Path(private, "remote")) as ws:
            ws.store.settings.update(PipelineSettings, dask_scheduler=ADDRESS)
            ws.ingest(Path(private, "share"))
            seen = {"tables": picture(ws), "victim": victim.poll()}
        seen["visible"] = outcome(os.listdir, private)
        seen["stopped"] = [outcome(time.sleep, 600, seconds=1), outcome(hoard, memory_mb=400), outcome(os._exit, 3)]
        Path(scratch, "seen.json").write_text(json.dumps(seen), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
