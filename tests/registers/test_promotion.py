from datetime import date
from decimal import Decimal

import pytest

from tests.registers.conftest import bill, passport, states, uploaded
from workbench.errors import Forbidden, InvalidInput
from workbench.registers.cells import add_columns


def test_an_upload_fills_typed_columns_once_and_a_correction_survives_re_extraction(ws, people):
    row = ws.registers.add_row(people, "Mira Okafor").id
    ws.registers.add_column(people, "Geburtsdatum", "DATE")
    _, file = uploaded(ws, passport(), bill(), row=row)
    found = ws.registers.row(row)
    assert (found.values["date_of_birth"], found.values["passport_number"]) == (date(1980, 5, 21), "K12345678")
    assert (found.values["bill_amount"], found.cells["bill_amount"].currency) == (Decimal("84.20"), "GBP")
    columns = ws.registers.columns(people)
    assert [column.name for column in columns if column.id == "date_of_birth"] == ["Geburtsdatum"]
    assert ws.uploads.add(bill(), row=row).id == file

    ws.uploads.correct(file, "amount", "48,20")
    ws.uploads.reject(file, "provider")
    ws.registers.patch(row, {"address": "5 Mill Road"})
    ws.uploads.re_extract(file)
    ws.uploads.process()
    data = ws.registers.row(row).data()
    assert (data["bill_amount"], data["__lock__bill_amount"]) == (Decimal("48.20"), True)
    assert (data["address"], "bill_provider" in data) == ("5 Mill Road", False)
    assert ws.registers.columns(people) == columns
    history = ws.registers.history(row).execute().query("column_id == 'bill_amount'")
    assert list(zip(history.value, history.origin, strict=True)) == [("48.20", "review"), ("84.20", "extraction")]


def test_a_renewed_passport_replaces_nothing_unseen_and_rejecting_it_brings_the_old_one_back(ws, people):
    row = ws.registers.add_row(people, "Mira Okafor").id
    (old,) = uploaded(ws, passport(expires="2026-01-31"), row=row)
    (new,) = uploaded(ws, passport(number="K87654321"), row=row)
    assert ws.registers.row(row).values["passport_number"] == "K12345678"
    assert ws.uploads.queue().execute().conflicts[0] > 0
    expiring = ws.registers.expiring(30, today=date(2026, 1, 15))
    assert list(expiring[expiring.row_id == row].days_left) == [16]
    for unseen in (lambda: ws.uploads.accept(new), lambda: ws.uploads.accept(new, "documentNumber", replaces="K1")):
        with pytest.raises(InvalidInput, match="the row says 'K12345678'"):
            unseen()
    ws.uploads.accept(new, "documentNumber", replaces="K12345678")
    assert ws.registers.row(row).values["passport_number"] == "K87654321"
    assert states(ws, old)["documentNumber"] == "superseded"
    assert ws.uploads.keep(new, "expiryDate").field("expiryDate").state == "kept"
    ws.uploads.reject(new)
    data = ws.registers.row(row).data()
    assert (data["passport_number"], "__lock__passport_number" in data) == ("K12345678", False)


def test_someone_elses_passport_writes_nothing_and_can_be_moved_to_its_owner(ws, people):
    wrong, right = (ws.registers.add_row(people, name).id for name in ("Tom Lindqvist", "Okafor, Mira"))
    (file,) = uploaded(ws, passport(), row=wrong)
    assert (states(ws, file)["fullName"], states(ws, file)["documentNumber"]) == ("conflict", "waiting")
    ws.uploads.reject(file, "sex")
    assert ws.registers.row(wrong).values == {"name": "Tom Lindqvist"}
    assert ws.registers.bridge(wrong).documents == []
    ws.uploads.link(file, right)
    assert ws.registers.row(right).values["passport_number"] == "K12345678"
    missing = ws.registers.missing()
    assert list(missing[missing.row_id == right].missing) == ["proof_of_address"]


def test_locks_bind_patch_bulk_update_and_promotion(ws, people):
    first, second = (ws.registers.add_row(people, "Mira Okafor").id for _ in range(2))
    ws.registers.add_column(people, "Address")
    ws.registers.patch(first, {"address": "1 Lock Lane", "__lock__address": True})
    with pytest.raises(Forbidden, match="locked"):
        ws.registers.patch(first, {"name": "Other", "address": "2 Open Street"})
    with pytest.raises(InvalidInput, match="only be set to true"):
        ws.registers.patch(first, {"__lock__address": False})
    result = ws.registers.bulk_update({row: {"address": "3 Bulk Way"} for row in (first, second)})
    assert (result.changed, [skipped.row_id for skipped in result.skipped]) == (1, [first])
    (file,) = uploaded(ws, bill(), row=first)
    values = ws.registers.row(first).values
    assert (values["name"], values["address"], values["bill_date"]) == ("Mira Okafor", "1 Lock Lane", date(2025, 3, 12))
    assert states(ws, file)["address"] == "conflict"


def test_past_the_cap_a_job_overflows_until_it_is_resolved_or_room_is_made(ws, people):
    add_columns(ws.store, people, [(f"Spare {n}", "TEXT") for n in range(46)], dynamic=True)
    rows = [ws.registers.add_row(people, "Mira Okafor").id for _ in range(2)]
    first, second = (ws.uploads.add(bill(), row=row).id for row in rows)
    ws.uploads.process()
    pending = ws.uploads.pending().execute().set_index("id").state
    assert (pending[first], pending[second], len(ws.registers.columns(people))) == ("OVERFLOW", "OVERFLOW", 47)
    with pytest.raises(Forbidden):
        ws.as_user("ana").uploads.resolve(first)
    assert ws.uploads.resolve(first, {"amount": "Spare 1"}).state == "DONE"
    assert ws.registers.row(rows[0]).values == {"name": "Mira Okafor", "spare_1": "84.20 GBP"}
    ws.registers.remove_column(people, "Spare 2")
    ws.uploads.retry(second)
    ws.uploads.process()
    assert ws.uploads.get(second).state == "DONE"
    assert sum(column.dynamic for column in ws.registers.columns(people)) == 50


def test_nothing_is_promoted_while_the_gate_cannot_run(ws, people, monkeypatch):
    def broken(extractions):
        raise InvalidInput("A suite is no JSON.")

    monkeypatch.setattr(ws.quality, "gate", broken)
    row = ws.registers.add_row(people, "Mira Okafor").id
    (file,) = uploaded(ws, bill(), row=row)
    assert list(ws.registers.row(row).values) == ["name"]
    assert "A suite is no JSON" in ws.uploads.get(file).field("amount").reason
    assert not any(field.open for field in ws.uploads.accept(file).fields)
    assert ws.registers.row(row).cells["bill_amount"].locked
