import email
import io
import json
import zipfile
import zlib
from contextlib import suppress

import pytest
from ibis import _
from typer.testing import CliRunner

from tests.conftest import write_files
from tests.operations import firm
from tests.operations.firm import LEASE, PERSON, PERSON_WORDS, SALE, SALE_WORDS
from workbench.access.barred import admitted
from workbench.cli import app
from workbench.errors import Forbidden, InvalidInput, NotFound, StorageError
from workbench.runner.queue import requeue
from workbench.schema.matters import ListedMatter, Party
from workbench.schema.registers import Cell
from workbench.store import columns, erasure
from workbench.workspace.purge_plan import MIXED, SHARED
from workbench.workspace.purge_subjects import Person


def unpacked(data):
    yield data
    with suppress(zlib.error):
        yield zlib.decompress(data)
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
        yield from map(archive.read, archive.namelist())
    if data.startswith(b"From:"):
        yield from (part.get_payload(decode=True) or b"" for part in email.message_from_bytes(data).walk())


def traces(ws, words):
    """The words in any byte of the workspace and, as DuckDB compresses text, in any row. Each with where it is."""
    places = [(e.table, str(ws.store.query(ws.store.history(e)).to_pylist()).encode()) for e in columns.entities()]
    ws.close()  # or reading the database file would drop this process's lock on it
    for path in ws.store.folder.rglob("*"):
        if path.is_file():
            where = path.relative_to(ws.store.folder).parts[0]
            places += [(where, data) for data in unpacked(path.read_bytes().strip(b"\0"))]
    return {
        (word, where) for where, data in places for text in [data.lower()] for word in words if word.encode() in text
    }


def paths(ws):
    return set(ws.tables.files.path.to_list())


def test_purged_matter_leaves_no_byte_takes_nothing_else_and_stays_away(worked):
    ws = worked
    before, lease = traces(ws, SALE_WORDS), ws.tables.files.filter(_.path.startswith(LEASE)).order_by("path")
    assert {word for word, _where in before} == set(SALE_WORDS)
    assert {where for _word, where in before} > {"blobs", "artifacts", "index", "workbench.duckdb", "edits", "passages"}
    stays = lease.to_pyarrow()

    plan = ws.maintenance.plan_purge(matter="2024/101")
    assert plan.files == sorted([*(name for name in firm.FILES if name.startswith(SALE)), f"{SALE}/Cover.eml!Note.txt"])
    assert (plan.uploads, plan.kept) == (["vexmoor.docx"], {f"{LEASE}/Terms.docx": SHARED})
    result = ws.maintenance.purge(plan, "Retention ran out")

    assert ws.ingest().work == 0
    assert traces(ws, SALE_WORDS) == set()
    assert lease.to_pyarrow() == stays and len(paths(ws)) == len(stays)
    assert ws.matters.table().title.to_list() == ["The warehouse"]
    assert ws.tables.decisions.status.to_list() == ["approved"]
    assert "Common Bank plc" in ws.store[Party].name.to_list()
    assert ws.search("invoices payable").path[0] == f"{LEASE}/Terms.docx"
    assert admitted(ws.store, [ListedMatter(reference="2024/101")]) == []
    assert ws.maintenance.verify().faults == []
    assert ws.maintenance.purges().select("id", "reason").to_pyarrow().to_pylist() == [
        {"id": result.id, "reason": "Retention ran out"}
    ]


def test_interrupted_purge_of_a_person_is_finished_and_no_copy_comes_back(worked, tmp_path, monkeypatch):
    ws = worked
    assert {word for word, _where in traces(ws, PERSON_WORDS)} == set(PERSON_WORDS)
    before, plan = paths(ws), ws.maintenance.plan_purge(person=PERSON)
    assert plan.files == [f"{LEASE}/Witness.eml", f"{LEASE}/Witness.eml!S.txt"]
    assert (plan.uploads, plan.register_rows) == (["bill.txt"], 1)
    with pytest.raises(InvalidInput, match="must not name"):
        ws.maintenance.purge(plan, "Quillfeather, Ysolde asked")

    def full_disk(*arguments):
        raise StorageError("full")

    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(erasure, "lapsed", full_disk)
        ws.maintenance.purge(plan, "Request 17")
    with pytest.raises(InvalidInput, match="interrupted"):
        ws.maintenance.backup(tmp_path / "backup")
    result = ws.maintenance.verify(heal=True)
    assert ([fault.kind for fault in result.healed], result.faults) == (["purge"], [])

    copies = write_files(tmp_path / "archive", {"Copy.eml": firm.FILES[f"{LEASE}/Witness.eml"]})
    ws.ingest(copies)
    assert "was purged" in ws.pipeline.problems().filter(_.path == "Copy.eml").cause.to_list()[0]
    assert traces(ws, PERSON_WORDS) == set()
    assert paths(ws) == before - set(plan.files) | {"Copy.eml"}
    assert sorted(ws.store[Cell].value.to_list()) == ["AB123", "Tom Reed"]
    assert "The warehouse" in ws.matters.table().title.to_list()
    again = ListedMatter(reference="2024-303", title="Quillfeather, Ysolde v Reed", responsible=[PERSON, "Tom Reed"])
    assert admitted(ws.store, [again]) == [ListedMatter(reference="2024-303", responsible=["Tom Reed"])]

    ws.maintenance.readmit(ws.maintenance.purges().id.to_list()[0])
    ws.ingest()
    assert paths(ws) > before | {"Copy.eml!S.txt"}


def test_archive_of_two_matters_stays_and_loses_the_purged_matters_file(worked):
    ws, bundle = worked, f"{LEASE}/Bundle.zip"
    stale = ws.maintenance.plan_purge(matter="Project Wexlify")
    ws.matters.assign(ws.store.objects.filter(_.name == "Plan.txt").id.to_list(), firm.matter_id(ws, SALE))
    with pytest.raises(InvalidInput, match="changed since its plan"):
        ws.maintenance.purge(stale, "Retention")
    command = ["purge", "--matter", "2024-101", "-w", str(ws.store.folder)]
    ws.close()
    plan = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    assert plan["kept"][bundle] == MIXED and f"{bundle}!Plan.txt" in plan["files"]
    assert f"--confirm {plan['digest']}" in CliRunner().invoke(app, command).stdout
    assert CliRunner().invoke(app, [*command, "--confirm", plan["digest"], "--reason", "Retention"]).exit_code == 0

    requeue(ws.store, "convert")
    ws.run("convert")
    assert {path for path in paths(ws) if "Bundle" in path} == {bundle, f"{bundle}!Rent.txt"}


def test_purge_needs_an_admin_and_one_clear_subject(worked):
    with pytest.raises(Forbidden):
        worked.as_user("anna").maintenance.plan_purge(matter="2024-101")
    with pytest.raises(NotFound):
        worked.maintenance.plan_purge(matter="2024")
    for wrong in ({}, {"person": "Reed"}, {"person": PERSON, "matter": "2024-101"}, {"person": PERSON, "also": [" "]}):
        with pytest.raises(InvalidInput):
            worked.maintenance.plan_purge(**wrong)


def test_a_person_is_named_in_any_usual_spelling_and_not_by_a_namesake():
    person = Person(["Dr. Jörg Öztal", "jo@mail.example"])
    named = (
        "OEZTAL<<JOERG",
        "Öztal, Jörg",
        "Jörg K. Öztals Haus",
        "joerg.oeztal@x.example",
        "Jorg Oztal",
        "JO@mail.example",
    )
    assert all(map(person, named))
    assert not any(map(person, ("Anna Öztal", "Jörg Maier und Eva Öztal", "bojo@mail.example")))
