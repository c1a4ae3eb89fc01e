import json
import signal
from collections import Counter

import pytest

import workbench
from tests.conftest import write_files
from tests.operations.isolated import run_isolated
from workbench.errors import InvalidInput
from workbench.runner.settings import PipelineSettings


def test_cluster_that_cannot_see_the_workspace_and_loses_a_worker_gives_the_local_tables(tmp_path):
    resilience = pytest.importorskip("benchmarks.resilience", reason="needs POSIX signals and limits")
    private = tmp_path / "private"
    share = write_files(private / "share", resilience.one_matter())
    run_isolated("tests.operations.cluster", private, tmp_path, needs=["openssl"])
    seen = json.loads((tmp_path / "seen.json").read_text("utf-8"))
    assert (seen["visible"], seen["victim"]) == ([], -signal.SIGKILL)
    hung, greedy, crashed = seen["stopped"]
    assert "more than 1 s" in hung and "400 MB" in greedy and "crashed" in crashed
    with workbench.open(private / "local") as ws:
        ws.ingest(share)
        local = resilience.picture(ws)
    assert local["decision_records"]
    assert not resilience.differences(local, {name: Counter(rows) for name, rows in seen["tables"].items()})


def test_files_never_travel_to_another_machine_unencrypted(ws):
    from workbench.runner.run import executor_for

    ws.store.settings.update(PipelineSettings, dask_scheduler="tcp://cluster.invalid:8786")
    with pytest.raises(InvalidInput, match="tls://"):
        executor_for(ws.store.settings)  # which connects to nothing
