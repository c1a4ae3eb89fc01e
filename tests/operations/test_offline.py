import json
import os
import re

from tests.operations.isolated import run_isolated
from tests.operations.tour import PORT
from workbench.inference import embeddings


def calls_out(trace):
    """Each call to an internet address other than the server's own, be it a name server on loopback."""
    own = re.compile(rf'htons\({PORT}\), sin_addr=inet_addr\("127\.0\.0\.1"\)')
    # Libraries bind a free port on loopback to learn whether IPv6 works.
    probe = re.compile(r'bind\(.*htons\(0\).*"(::1|127\.0\.0\.1)"')
    return [line for line in trace if "AF_INET" in line and not own.search(line) and not probe.search(line)]


def test_demo_and_every_page_attempt_no_connection_beyond_the_server(tmp_path):
    embeddings.fetch(embeddings.EmbeddingSettings())
    env = os.environ | {"WORKBENCH_EMBEDDING_MODEL": embeddings.DEFAULT_MODEL}
    run_isolated("tests.operations.tour", tmp_path, needs=["strace", "chromium"], env=env)
    trace = (tmp_path / "trace").read_text("utf-8").splitlines()
    browser = json.loads((tmp_path / "browser.json").read_text("utf-8"))
    assert any(f"htons({PORT})" in line for line in trace), "the trace saw nothing"
    assert calls_out(trace) == []
    assert len(browser["pages"]) > 10
    own = (f"http://127.0.0.1:{PORT}/", f"blob:http://127.0.0.1:{PORT}/", "data:")
    assert [url for url in browser["requests"] if not url.startswith(own)] == []
