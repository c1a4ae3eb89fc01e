"""Search from another process while `workbench serve` ingests.

    python benchmarks/busy_search.py WORKSPACE FOLDER [--user NAME]

WORKSPACE holds the passages to search. FOLDER is added to it, so use a workspace that was made for this.
"""

import argparse
import itertools
import subprocess
import sys
import time

import numpy as np

import workbench

QUERIES = ["limitation of liability", "governing law", "may the recipient keep copies", "termination fee", "cookies"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workspace")
    parser.add_argument("folder")
    parser.add_argument("--user", default="anna")
    options = parser.parse_args()
    command = [sys.executable, "-m", "workbench", "serve", "-w", options.workspace, "--port", "0", "--no-browser"]
    with workbench.open(options.workspace) as ws:
        ws.run()
        caller, queries = ws.as_user(options.user), itertools.cycle(QUERIES)

        def timed(name, going):
            milliseconds = []
            while going(len(milliseconds)):
                time.sleep(0.3)
                started = time.perf_counter()
                caller.search(next(queries))
                milliseconds.append(1000 * (time.perf_counter() - started))
            median, p95 = np.percentile(milliseconds, [50, 95])
            print(f"{name}: {len(milliseconds)} searches, median {median:.0f} ms, p95 {p95:.0f} ms", flush=True)

        caller.search("warming up")
        timed("alone", lambda count: count < 30)
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                server.stdout.readline()
                ws.sources.add_folder(options.folder, [options.user])
                timed("while the server ingests", lambda count: count < 50)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
