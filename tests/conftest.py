import os
import shutil
import time

import pytest
from hypothesis import settings

import workbench

# The tests that need the embedding model turn it on themselves.
os.environ.setdefault("WORKBENCH_EMBEDDING_MODEL", "none")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def write_files(folder, files):
    """Write {relative path: text or bytes}, dated back a little so that no file looks half-written."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        os.utime(path, (time.time() - 10,) * 2)
    return folder


@pytest.fixture
def ws(tmp_path):
    with workbench.open(tmp_path / "workspace") as workspace:
        yield workspace


@pytest.fixture(scope="session")
def browser():
    """Playwright, driving the Chromium or Chrome on PATH."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
    if program is None:
        pytest.skip("needs Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every program is installed, so a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("WORKBENCH_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report
