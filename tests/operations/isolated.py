"""Runs a module in a network namespace of its own, which has loopback and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run_isolated(module, *arguments, needs=(), env=None):
    if missing := [program for program in ("unshare", "ip", *needs) if not shutil.which(program)]:
        pytest.skip(f"needs {', '.join(missing)} on PATH")
    inside = ["unshare", "--map-root-user", "--net", "--mount", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    trial = ["strace", "-o", os.devnull, "true"] if "strace" in needs else ["true"]
    if subprocess.run([*inside, *trial], capture_output=True).returncode:
        pytest.skip("needs the right to make namespaces and to trace in them")
    # A proxy would make a call to the outside look like one to the proxy.
    direct = {name: value for name, value in (env or os.environ).items() if not name.lower().endswith("_proxy")}
    subprocess.run([*inside, sys.executable, "-m", module, *arguments], cwd=ROOT, env=direct, check=True)
