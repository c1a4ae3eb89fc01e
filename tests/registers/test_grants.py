import pytest

from tests import make
from tests.conftest import write_files
from tests.registers.conftest import bill, passport, uploaded
from workbench.errors import Forbidden, NotFound


def test_an_upload_inherits_its_registers_grant_and_is_otherwise_the_uploaders_alone(ws, people):
    ana, ben, rita = map(ws.as_user, ("ana", "ben", "rita"))
    row = ana.registers.add_row(people, "Mira Okafor").id
    own = ana.uploads.add(bill(amount="1.10"), submission="Mine").id
    (shared,) = uploaded(ana, bill(amount="2.20"), row=row)
    kept = rita.uploads.table()
    assert {own, shared} & set(kept.id.to_list()) == {shared}
    for closed in (ben.uploads.get, ben.uploads.download, ben.uploads.snapshot, ben.uploads.accept):
        with pytest.raises(NotFound):
            closed(shared)
    with pytest.raises(NotFound):
        ben.uploads.add(bill(), row=row)
    with pytest.raises(Forbidden):
        rita.registers.patch(row, {"name": "x"})
    ws.registers.set_grant(people, ["ana"])
    assert shared not in kept.id.to_list()


def test_what_came_from_a_matter_or_a_source_stays_behind_its_wall(ws, people, tmp_path):
    statement = make.pdf(
        "Harbour Bank plc\nAccount statement\nAccount holder:\tMira Okafor\nAccount number:\t12345678\n"
        "Opening balance:\tGBP 100.00\nTotal paid in:\tGBP 50.00\nTotal paid out:\tGBP 20.00\n"
        "Closing balance:\tGBP 310.00"
    )
    folder = write_files(tmp_path / "share", {"2025-014 Okafor v Quill/statement.pdf": statement})
    ws.sources.sync(ws.sources.add_folder(folder, ["ben"]).id)
    ws.pipeline.catch_up(["fetch", "convert", "classify_matter", "relate", "extract_metadata"])
    ws.registers.set_grant(people, ["ana", "ben"])
    ana, ben = ws.as_user("ana"), ws.as_user("ben")
    (matter,) = ws.access.matter_ids.matter_id.to_list()
    row = ws.registers.add_row(people, "Mira Okafor").id
    walled = ws.uploads.add(passport(number="W11122233"), row=row, matter=matter).id
    ws.uploads.process()
    (other,) = uploaded(ana, passport(number="W99988877"), row=row)
    assert ben.registers.row(row).values["passport_number"] == "W11122233"
    assert list(ana.registers.row(row).values) == ["name"]
    seen = [
        ana.registers.history(row).value.to_list(),
        ana.uploads.get(other),
        ana.registers.export(people, format="csv"),
    ]
    assert "W111" not in str(seen)
    assert ana.registers.rows(people, "W111") == []
    for overwrite in (
        lambda: ana.registers.patch(row, {"passport_number": "W11122233"}),
        lambda: ana.uploads.accept(other, "documentNumber", replaces="W11122233"),
    ):
        with pytest.raises(Forbidden, match="closed to you"):
            overwrite()

    (synced,) = ben.uploads.queue().execute().query("origin == 'synced'").id
    for id in (walled, synced):
        with pytest.raises(NotFound):
            ana.uploads.page_image(id)
    assert ben.uploads.get(synced).extraction.fields["closingBalance"].evidence.box.page == 1
    ben.uploads.correct(synced, "closingBalance", "130.00")
    assert ben.uploads.accept(synced).field("closingBalance").value == "130.00"
    assert synced not in ws.uploads.queue().id.to_list()
    ben.uploads.link(synced, row)
    ws.uploads.process()
    assert str(ben.registers.row(row).values["closing_balance"]) == "130.00"
    assert list(ana.registers.row(row).values) == ["name"]
