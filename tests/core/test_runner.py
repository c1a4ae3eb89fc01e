import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from ibis import _

from tests.conftest import write_files
from tests.core import toy
from tests.scripted_model import scripted_model
from workbench.errors import InvalidInput
from workbench.inference.model import ModelSettings
from workbench.runner import stages
from workbench.runner.contract import Stage
from workbench.runner.run import Stopped
from workbench.runner.settings import PipelineSettings
from workbench.schema.pipeline import Extraction, Provenance, WorkUnit
from workbench.schema.rows import now


@pytest.fixture
def use(monkeypatch):
    def install(*args, **changes):
        monkeypatch.setattr(stages, "installed", lambda: toy.stages(*args, **changes))

    install()
    return install


def states(ws, stage="toy"):
    rows = ws.tables.processing_states.filter(_.stage == stage).to_pyarrow().to_pylist()
    return {row["path"]: row for row in rows}


def written(ws):
    return {row.entity_id: row.field for row in ws.store.rows(Provenance, ws.store[Provenance])}


def test_bad_files_are_set_aside_with_their_cause_and_hold_up_nothing(ws, tmp_path, use):
    ws.store.settings.update(PipelineSettings, backoff_seconds=0.01, max_attempts=2)
    files = {name: name for name in ("good", "locked", "video", "bug", "~$owner.docx")} | {"copy": "good"}
    report = ws.ingest(write_files(tmp_path / "share", files))
    found = states(ws)
    assert {path: row["status"] for path, row in found.items()} == {
        "good": "done",
        "copy": "done",
        "locked": "quarantined",
        "video": "skipped",
        "bug": "quarantined",
        "~$owner.docx": "skipped",
    }
    assert (found["locked"]["attempts"], found["locked"]["last_error"]["message"]) == (1, "because of locked")
    assert found["bug"]["attempts"] == 2 and "toy.py" in found["bug"]["last_error"]["trace"]
    assert report.units["toy"]["done"] == 1  # the same bytes are worked on once
    assert ws.ingest(tmp_path / "share").work == 0
    assert ws.pipeline.retry([found["bug"]["source_object_id"]]) == 1
    assert ws.run().units["toy"] == {"quarantined": 1}


def test_worker_that_crashes_hangs_or_grows_is_stopped(ws, tmp_path, use):
    ws.store.settings.update(PipelineSettings, max_attempts=1, worker_memory_mb=900)
    use(seconds=lambda file: 1 if file.read() == b"hang" else 120)
    ws.ingest(write_files(tmp_path / "share", {name: name for name in ("crash", "hang", "greedy", "good")}))
    causes = {path: (row["last_error"] or {}).get("message") for path, row in states(ws).items()}
    assert "crashed" in causes["crash"] and "more than 1 s" in causes["hang"] and "900 MB" in causes["greedy"]
    assert written(ws) == {"good": "local"}


def test_outage_backs_off_up_to_the_cap_and_never_quarantines(ws, tmp_path, use):
    ws.store.settings.update(PipelineSettings, backoff_seconds=400, max_backoff_seconds=1000)
    back = tmp_path / "back"
    ws.ingest(write_files(tmp_path / "share", {"a": f"outage {back}", "b": f"needs {back}"}))
    waits = []
    for _attempt in range(3):
        ws.run("toy")
        (retry_at,) = ws.store[WorkUnit].filter(_.status == "failed").next_retry_at.to_list()
        waits.append(round((retry_at - now()).total_seconds(), -2))
    assert waits == [800, 1000, 1000]
    assert states(ws)["b"]["status"] == "pending"
    back.touch()
    assert ws.pipeline.catch_up(patient=True).work == 0
    assert ws.run("toy").units["toy"] == {"done": 2}


def test_new_version_requeues_that_stage_and_its_dependents_only(ws, tmp_path, use):
    ws.ingest(write_files(tmp_path / "share", {"a": "a", "b": "b"}))
    use("2")
    assert {stage: counts["done"] for stage, counts in ws.run().units.items()} == {
        "fetch": 0,
        "toy": 2,
        "dependent": 2,
        "independent": 0,
    }
    assert states(ws)["a"]["producer_version"] == "2"
    assert ws.tables.history("provenance").count().execute() == 2  # rows that did not change are not rewritten


def test_changed_and_deleted_files_supersede_their_rows(ws, tmp_path, use):
    share = write_files(tmp_path / "share", {"a": "first", "b": "gone", "c": "stays"})
    ws.ingest(share)
    write_files(share, {"a": "the second"})
    (share / "b").unlink()
    ws.ingest(share)
    assert set(written(ws)) == {"the second", "stays"}
    history = ws.tables.history("provenance")
    assert set(history.filter(_.superseded_at.notnull()).entity_id.to_list()) == {"first", "gone"}


def test_run_can_be_narrowed_stopped_and_resumed(ws, tmp_path, use):
    ws.sources.sync(ws.sources.add_folder(write_files(tmp_path / "share", {"x/a": "a", "y/b": "b"})).id)
    ws.run("fetch")
    ws.run("toy", _.path.startswith("x/"))
    assert set(written(ws)) == {"a"}
    (stop := threading.Event()).set()
    with pytest.raises(Stopped):
        ws.pipeline.catch_up(stop=stop)
    assert ws.run("toy").work == 1 and set(written(ws)) == {"a", "b"}
    with pytest.raises(InvalidInput, match="no stage 'toys'"):
        ws.run("toys")


def test_model_answers_are_recorded_and_cached_and_an_outage_keeps_the_local_result(ws, tmp_path, use):
    ws.store.settings.update(PipelineSettings, backoff_seconds=60)
    replies = [503, 503, 503, {"colour": "red", "confidence": 0.8}]
    with scripted_model(lambda request: replies.pop(0)) as model:
        ws.store.settings.update(ModelSettings, **model.settings)
        ws.ingest(write_files(tmp_path / "share", {"a": "a"}))
        assert written(ws) == {"a": "local"} and states(ws)["a"]["status"] == "failed"
        assert ws.run().model_calls == 1 and written(ws) == {"a": "red"}
        use("2")
        assert ws.run().model_calls == 0 and written(ws) == {"a": "red"}
    (record,) = ws.store.rows(Extraction, ws.store[Extraction])
    assert (record.target_entity, record.confidence, record.input_artifact_refs) == ("Toy", 0.8, ["blob"])


def test_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import os\nfrom workbench.runner.executor import LocalExecutor\n"
        "print(LocalExecutor(1, 999).call(os.getpid, seconds=60) != os.getpid())\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True, cwd=Path.cwd()).split() == ["True"]


def test_version_that_changes_while_a_step_prepares_is_not_worked_twice(ws, tmp_path, use):
    fetched = []
    use(lambda settings: f"model at hand: {bool(fetched)}", prepare=fetched.append)
    assert ws.ingest(write_files(tmp_path / "share", {"a": "a"})).work
    assert ws.run().work == 0


def test_step_with_a_head_start_runs_beside_the_stages_and_its_error_is_not_lost(ws, tmp_path, monkeypatch):
    ws.store.settings.update(PipelineSettings, workers=2)
    begun, seen = threading.Event(), []
    fetch, _toy, _dependent, other = toy.stages()
    (idle,) = other.steps
    slow = replace(idle, name="slow", late=True, head_start=True, prepare=lambda context: begun.set())
    waiting = replace(other, steps=(replace(idle, prepare=lambda context: seen.append(begun.wait(60))),))
    monkeypatch.setattr(stages, "installed", lambda: (fetch, Stage("slow", (replace(idle, name="a"), slow)), waiting))
    assert ws.ingest(write_files(tmp_path / "share", {"a": "a"})).units["slow"] == {"done": 2}
    assert seen == [True] and states(ws, "slow")["a"]["status"] == "done"
    slow = replace(slow, prepare=lambda context: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ws.run()
