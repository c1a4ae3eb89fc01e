import shutil
from pathlib import Path

import pytest
from ibis import _
from typer.testing import CliRunner

import workbench
from tests.conftest import write_files
from tests.operations.firm import LEASE, SALE
from workbench.cli import app
from workbench.errors import Forbidden, InvalidInput, StorageError
from workbench.store import columns
from workbench.workspace.maintenance import restore

OWN_FILES = {"ontology.yaml": "# the firm's\n", "classes/README.txt": "ours", "expectations/README.txt": "ours"}


def blob(ws, name):
    (content_hash,) = set(ws.store.objects.filter(_.name == name).content_hash.to_list())
    return Path(ws.store.files.blob(content_hash).path)


def artifacts(ws, name):
    return list(ws.store.files.artifacts.glob(f"*/{blob(ws, name).name}.*"))


def rows(ws):
    changing = ("audit_events", "work_units")
    stored = (entity for entity in columns.entities() if entity.table not in changing)
    return {entity.table: sorted(map(str, ws.store.query(ws.store.history(entity)).to_pylist())) for entity in stored}


def test_backup_in_the_middle_of_an_ingest_restores_and_goes_on(worked, tmp_path):
    ws, saved = worked, tmp_path / "it's saved"
    write_files(ws.store.folder, OWN_FILES)

    def back_up(progress):
        if progress.stage == "convert" and not saved.exists():
            ws.maintenance.backup(saved)

    ws.ingest(write_files(tmp_path / "more", {"New.txt": "A late letter on the harbour."}), progress=back_up)
    with pytest.raises(InvalidInput, match="is a backup"):
        workbench.open(saved)
    with restore(saved, tmp_path / "restored") as restored:
        assert {name: (restored.store.folder / name).read_text("utf-8") for name in OWN_FILES} == OWN_FILES
        restored.run()
        assert restored.maintenance.verify().faults == []  # the ledger too, so key and head came along
        assert rows(restored)["edits"] == rows(ws)["edits"] and rows(restored)["cells"] == rows(ws)["cells"]
        assert restored.search("harbour").path[0] == "New.txt"
        assert set(restored.tables.decisions.status.to_list()) == {"approved"}


def test_nothing_is_overwritten_and_a_damaged_backup_restores_nothing(worked, tmp_path):
    ws, saved = worked, tmp_path / "saved"
    with pytest.raises(InvalidInput, match="inside the workspace"):
        ws.maintenance.backup(ws.store.folder / "backup")
    with pytest.raises(Forbidden):
        ws.as_user("anna").maintenance.backup(saved)
    ws.maintenance.backup(saved)
    with pytest.raises(InvalidInput, match="not empty"):
        restore(saved, ws.store.folder)
    next(saved.glob("artifacts/*/*")).write_bytes(b"rot")
    with pytest.raises(StorageError, match="damaged"):
        restore(saved, tmp_path / "restored")
    assert not list(tmp_path.glob("restored*"))


def test_verify_heals_from_source_stages_and_backup_and_names_the_rest(worked, tmp_path):
    ws = worked
    ws.maintenance.backup(tmp_path / "saved")
    before = rows(ws)
    for name in ("Cover.eml", "Note.txt"):  # the second is inside the first
        blob(ws, name).write_bytes(b"x" * blob(ws, name).stat().st_size)
    for path in (blob(ws, "Lease v1.docx"), *artifacts(ws, "Lease v1.docx"), *artifacts(ws, "Note.txt")):
        path.unlink()
    artifacts(ws, "Lease v2.docx")[0].write_bytes(b"")
    next(path for path in ws.store.files.blobs.glob("*/*") if b"plovdish" in path.read_bytes()).unlink()
    ws.close()
    shutil.rmtree(ws.store.folder / "index")

    found = CliRunner().invoke(app, ["verify", "-w", str(ws.store.folder)])
    assert found.exit_code == 1 and f"{LEASE}/Lease v1.docx" in found.stdout
    result = ws.maintenance.verify(heal=True)
    assert sorted(fault.kind for fault in result.healed) == ["artifact"] * 5 + ["blob"] * 3 + ["index"]
    assert [(fault.problem, fault.files) for fault in result.faults] == [
        ("is missing", [f"{SALE}/Withdrawn.txt (earlier)"])
    ]
    assert ws.maintenance.verify(backup=tmp_path / "saved").faults == []
    assert rows(ws) == before

    with ws.store.transaction() as db:
        db.execute("UPDATE audit_events SET action = 'other' WHERE sequence = 3")
    assert [fault.problem for fault in ws.maintenance.verify(heal=True).faults] == ["was changed or cut at event 3"]
