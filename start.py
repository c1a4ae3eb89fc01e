"""Sets everything up inside this folder, then runs a command. It needs only Python 3.11 or later.

python start.py demo      or any other `workbench` command
python start.py test      further arguments go to pytest
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent


def uv() -> str:
    """The installer: the machine's own, or one in a small environment here."""
    scripts = PROJECT / ".uv" / ("Scripts" if os.name == "nt" else "bin")
    search = os.pathsep.join([str(scripts), os.environ.get("PATH", "")])
    if not shutil.which("uv", path=search):
        venv.create(scripts.parent, with_pip=True)
        subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", "uv"], check=True)
    return str(shutil.which("uv", path=search))


def main(arguments: list[str]) -> int:
    run = [uv(), "run", "--project", str(PROJECT), "--python", sys.executable]
    if arguments[:1] == ["test"]:
        return subprocess.call([*run, "pytest", "-n", "auto", "--maxprocesses", "4", *arguments[1:]], cwd=PROJECT)
    return subprocess.call([*run, "--no-dev", "workbench", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
