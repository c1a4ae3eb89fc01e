import threading
from pathlib import Path

import pytest

from tests import make
from tests.registers.conftest import bill, uploaded
from workbench.errors import InvalidInput, NotFound
from workbench.registers.settings import ExtractionSettings
from workbench.schema.access import AuditEvent
from workbench.schema.pipeline import ModelCall
from workbench.schema.rows import now


def test_the_settings_have_their_defaults_and_their_names_in_the_environment(ws, monkeypatch):
    assert list(dict(ws.store.settings[ExtractionSettings]).values()) == [5000, 3, 180_000, 3, 90]
    monkeypatch.setenv("EXTRACTION_POLL_INTERVAL_MS", "250")
    assert ws.uploads.poll(threading.Event()) == 0.25


def test_the_worker_takes_a_job_from_pending_to_done_and_writes_no_ledger_event(ws):
    file = ws.uploads.add(bill(amount="11.00"), submission="March").id
    assert ws.uploads.get(file).state == "PENDING"
    events = ws.store.revision(AuditEvent)
    ws.uploads.poll(threading.Event())
    assert ws.store.revision(AuditEvent) == events
    assert ws.uploads.table().execute().set_index("id").loc[file, ["state", "submission"]].tolist() == ["DONE", "March"]


def test_a_damaged_file_fails_with_its_cause_and_can_be_typed_in(ws, people):
    with pytest.raises(InvalidInput, match="is empty"):
        ws.uploads.add(("scan.pdf", b""))
    row = ws.registers.add_row(people, "Mira Okafor").id
    file, seen = ws.uploads.add(("C:\\Scans\\torn.pdf", b"%PDF-1.7\nnothing more"), row=row).id, []
    ws.uploads.process(progress=lambda _: seen.append(ws.uploads.get(file).state))
    sheet = ws.uploads.get(file)
    assert (seen[0], sheet.state, sheet.name, "torn.pdf" in sheet.cause) == ("PROCESSING", "FAILED", "torn.pdf", True)
    assert ws.uploads.resolve(file, doc_class="passport").field("documentNumber").state == "missing"
    ws.uploads.correct(file, "documentNumber", "Z0001")
    assert ws.registers.row(row).values["passport_number"] == "Z0001"


def test_a_job_past_its_time_limit_times_out_and_a_retry_finishes_it(ws, monkeypatch):
    from workbench.runner import executor

    monkeypatch.setenv("EXTRACTION_JOB_TIMEOUT_MS", "1")
    monkeypatch.setenv("EXTRACTION_MAX_ATTEMPTS", "1")
    monkeypatch.setattr(executor, "WATCH_SECONDS", 0.001)
    (file,) = uploaded(ws, ("long.pdf", make.pdf(*[f"Page {n} of a long report" for n in range(200)])))
    assert ws.uploads.get(file).state == "TIMED_OUT"
    monkeypatch.undo()
    ws.uploads.retry(file)
    ws.uploads.process()
    assert ws.uploads.get(file).state == "DONE"


def test_a_snapshot_spares_reading_the_file_again_until_it_is_pruned(ws, monkeypatch):
    record = ws.uploads.add(bill(amount="77.70"))
    ws.uploads.process()
    assert "77.70" in ws.uploads.snapshot(record.id)
    original = Path(ws.store.files.blob(record.content_hash).path)
    aside = original.rename(original.with_suffix(".aside"))
    ws.uploads.re_extract(record.id, "BANK_STATEMENT")
    ws.uploads.process()
    aside.rename(original)
    assert ws.uploads.get(record.id).extraction.doc_class == "BANK_STATEMENT"

    call = {"model": "m", "prompt": "p", "input_tokens": 9, "output_tokens": 1, "cost": 0.5, "created_at": now()}
    ws.store.append(ModelCall, [ModelCall(id="a", reply="77.70", source_blobs=[record.content_hash], **call)])
    monkeypatch.setenv("EXTRACTION_SNAPSHOT_RETENTION_DAYS", "0")
    ws.uploads.process()
    with pytest.raises(NotFound):
        ws.uploads.snapshot(record.id)
    assert not list(ws.store.files.artifacts.rglob("*.snapshot.*"))
    assert [(call.reply, call.cost) for call in ws.store.rows(ModelCall, ws.store[ModelCall])] == [("", 0.5)]
    assert ws.uploads.page_image(record.id).startswith(b"\xff\xd8")
