import csv
import io
import subprocess
import sys

import openpyxl
import pytest

import workbench
from workbench.errors import InvalidInput, StorageError
from workbench.runner.settings import PipelineSettings
from workbench.schema.access import Policy
from workbench.store import migrations
from workbench.store.export import to_csv, to_xlsx

WRITER = """
import sys, workbench
from workbench.schema.access import Policy
with workbench.open(sys.argv[1]) as ws:
    for n in range(25):
        ws.store.upsert(Policy, [Policy(id=f"{sys.argv[2]}{n}", enabled=True)])
"""


def test_processes_share_a_workspace_and_a_kept_table_follows(ws):
    kept = ws.store[Policy]
    stream = kept.to_pyarrow_batches()
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, ws.store.folder, name]) for name in "ab"]
    counts = []
    while any(writer.poll() is None for writer in writers):
        counts.append(kept.count().execute())
    assert [writer.returncode for writer in writers] == [0, 0]
    assert counts == sorted(counts) and kept.count().execute() == 50
    assert stream.read_all().num_rows == 0


def test_failed_transaction_leaves_nothing(ws):
    with pytest.raises(KeyError), ws.store.transaction():
        ws.store.upsert(Policy, [Policy(id="a", enabled=True)])
        raise KeyError
    assert ws.store[Policy].count().execute() == 0


def test_older_format_is_migrated_whole_or_not_at_all_and_a_newer_one_is_refused(ws, monkeypatch):
    ws.store.upsert(Policy, [Policy(id="old", enabled=True)])
    ws.close()
    current = migrations.FORMAT_VERSION

    def rename(db):
        db.execute("UPDATE policies SET id = id || 'er'")

    with monkeypatch.context() as later:
        later.setattr(migrations, "FORMAT_VERSION", current + 1)
        later.setitem(migrations.MIGRATIONS, current, lambda db: (rename(db), 1 / 0))
        with pytest.raises(ZeroDivisionError):
            workbench.open(ws.store.folder)
        later.setitem(migrations.MIGRATIONS, current, rename)
        with workbench.open(ws.store.folder) as migrated:
            assert migrated.store[Policy].id.to_list() == ["older"]
    with pytest.raises(StorageError, match="written by a newer"):
        workbench.open(ws.store.folder)


def test_folder_of_other_files_is_not_made_a_workspace(tmp_path):
    (tmp_path / "contract.docx").touch()
    with pytest.raises(InvalidInput, match="holds other files"):
        workbench.open(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["contract.docx"]


def test_settings_name_their_fault_and_the_environment_wins(ws, monkeypatch):
    ws.store.settings.update(PipelineSettings, max_attempts=5)
    assert ws.store.settings[PipelineSettings].max_attempts == 5
    monkeypatch.setenv("WORKBENCH_PIPELINE_MAX_ATTEMPTS", "7")
    assert ws.store.settings[PipelineSettings].max_attempts == 7
    ws.store.settings.path.write_text("[pipeline]\nwokers = 2\n")
    with pytest.raises(InvalidInput, match="wokers"):
        ws.store.settings[PipelineSettings]


def test_formula_stays_text_in_exports():
    rows = [["name", "balance"], ["=cmd()", -5]]
    assert list(csv.reader(io.StringIO(to_csv(rows).decode("utf-8-sig"))))[1] == ["'=cmd()", "-5"]
    name, balance = openpyxl.load_workbook(io.BytesIO(to_xlsx(rows))).active[2]
    assert (name.value, name.data_type, balance.value) == ("=cmd()", "s", -5)
