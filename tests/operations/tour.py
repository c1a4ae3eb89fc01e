"""Run by test_offline: `workbench demo` under strace, while a browser opens every page."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.serving import settle

PORT = 8765
CALLS = "connect,sendto,sendmsg,sendmmsg,bind"


def main(scratch):
    strace = ["strace", "-f", "-qq", "--seccomp-bpf", "-s", "0", "-e", f"trace={CALLS}", "-o", scratch / "trace"]
    demo = [sys.executable, "-m", "workbench", "demo", "-w", scratch / "demo", "--no-browser", "--port", str(PORT)]
    requests, pages = set(), []
    with subprocess.Popen([*strace, *demo], stdout=subprocess.PIPE, text=True) as traced:
        try:
            link = next(found[0] for line in traced.stdout if (found := re.search(r"http\S+", line)))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
                page = browser.new_page()
                page.on("request", lambda request: requests.add(request.url))
                page.goto(link)
                settle(page)
                links = page.locator("[data-testid=stSidebarNavLink]")
                waiting = [
                    *links.evaluate_all("all => all.map(a => a.href)"),
                    f"http://127.0.0.1:{PORT}/search?q=liability",
                ]
                for address in waiting:
                    print(address, flush=True)  # names the page that fails
                    page.goto(address)
                    settle(page)
                    pages.append(address)
                    # One record of each kind, as these have the charts and the pictures of pages.
                    for inner in page.locator("[data-testid=stMain] a").evaluate_all("all => all.map(a => a.href)"):
                        kind = inner.partition("=")[0]
                        if inner.startswith(link[: link.index("?")]) and not any(a.startswith(kind) for a in waiting):
                            waiting.append(inner)
        finally:
            for server in psutil.Process(traced.pid).children():
                server.terminate()
    (scratch / "browser.json").write_text(json.dumps({"requests": sorted(requests), "pages": pages}), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
