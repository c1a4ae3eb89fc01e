import os
import shutil
import socket
import subprocess
import sys
import time

import pytest
from hypothesis import settings

import workbench

# The tests that need the embedding model turn it on themselves.
os.environ.setdefault("WORKBENCH_EMBEDDING_MODEL", "none")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


MAIN = sys.modules["__main__"]
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODELFILE = '''FROM ./weights
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.2)
    return value


def write_files(folder, files):
    """Write {relative path: text or bytes}, dated back a little so that no file looks half-written."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        os.utime(path, (time.time() - 10,) * 2)
    return folder


@pytest.fixture(autouse=True)
def own_main_module():
    """Streamlit's AppTest leaves its script as `__main__`, which a process that is started later would run."""
    yield
    sys.modules["__main__"] = MAIN


@pytest.fixture
def ws(tmp_path):
    with workbench.open(tmp_path / "workspace") as workspace:
        yield workspace


@pytest.fixture
def browser():
    """Playwright, driving the Chromium or Chrome on PATH. It keeps an event loop running, so it lasts one test."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
    if program is None:
        pytest.skip("needs Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def model_server(tmp_path_factory):
    """The [model] settings for a real Ollama on loopback, serving a very small instruction-tuned model."""
    if not shutil.which("ollama"):
        pytest.skip("needs ollama on PATH")
    from huggingface_hub import snapshot_download

    home, address = tmp_path_factory.mktemp("ollama"), f"127.0.0.1:{free_port()}"
    # Copied, since Ollama refuses the links of the download cache.
    shutil.copytree(
        snapshot_download(SMALL_MODEL, allow_patterns=["*.json", "model.safetensors", "*.txt"]), home / "weights"
    )
    (home / "Modelfile").write_text(MODELFILE, "utf-8")
    env = os.environ | {
        "HOME": str(home),
        "OLLAMA_HOST": address,
        "OLLAMA_MODELS": str(home / "models"),
        "OLLAMA_NO_CLOUD": "1",
    }
    quiet = {"env": env, "cwd": home, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["ollama", "serve"], **quiet) as server:
        try:
            wait_until(lambda: subprocess.run(["ollama", "list"], **quiet).returncode == 0)
            subprocess.run(["ollama", "create", "small", "-f", "Modelfile"], check=True, **quiet)
            yield {
                "name": "ollama_chat/small",
                "api_base": f"http://{address}",
                "context_tokens": 2048,
                "output_tokens": 128,
            }
        finally:
            server.terminate()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every program is installed, so a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("WORKBENCH_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report
