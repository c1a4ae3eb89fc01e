import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(folder, *options):
    """Runs `workbench serve`, and yields the link that it prints."""
    command = [sys.executable, "-m", "workbench", "serve", "-w", folder, "--no-browser", *(options or ("--port", "0"))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def settle(page):
    """Waits until Streamlit has drawn the page, and returns its text."""
    page.wait_for_selector("[data-testid=stMain] h2", timeout=90_000)
    page.wait_for_timeout(250)
    page.wait_for_selector("[data-test-script-state=notRunning]", timeout=90_000)
    assert page.locator("[data-testid=stException]").count() == 0
    return page.locator("[data-testid=stMain]").inner_text()
