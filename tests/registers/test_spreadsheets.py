from datetime import date
from decimal import Decimal

import pytest

from workbench.errors import Forbidden, InvalidInput
from workbench.store.export import to_xlsx

HEADS = ["Name", "Date of birth", "Phone", "Fee", "Mail"]
ROWS = [
    ["Jörg Müller", date(1971, 2, 14), "0171", Decimal("1250.50"), "jm@example.com"],
    ["NA", date(1980, 4, 3), "555", Decimal("1250"), "na@example.com"],
]
SAVED = {
    "german.csv": "Mandanten 2025;;;;\r\n\r\nNAME;Geburtsdatum;Phone;Fee;Mail\r\nJörg Müller;14.02.1971;0171;1.250,50;"
    "jm@example.com\r\n;;;;\r\nNA;03.04.1980;555;1.250;na@example.com\r\nSumme;;;2.500,50;".encode("cp1252"),
    "american.txt": "name\tdateOfBirth\tphone\tfee\tmail\nJörg Müller\t2/14/1971 0:00\t0171\t1,250.50\tjm@example.com\n"
    "NA\t4/3/1980 0:00\t555\t1,250\tna@example.com".encode("utf-16"),
    "book.xlsx": to_xlsx([["Clients"], [], HEADS, *ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_list_reads_the_same_however_it_was_saved(ws, people, name):
    ws.registers.import_file(people, (name, SAVED[name]))
    assert ws.registers.table(people).to_numpy().tolist() == ROWS
    assert [column.type for column in ws.registers.columns(people)] == ["TEXT", "DATE", "TEXT", "NUMBER", "EMAIL"]
    assert ws.registers.import_file(people, (name, SAVED[name])).changed == 0


def test_what_is_ambiguous_or_wrong_is_refused_whole(ws, people):
    for text, message in {
        "Name,Due\nAl,03/04/2024": "'Due', row 'Al': '03/04/2024' can be .* date order",
        "Name;Fee\nAl;1.250": "decimal mark",
        "Name,Due\nAl,2024-01-01\nBo,2024-01-02\nCy,2024-02-30": "row 'Cy'.*no date",
        "Name,DOB,Date of birth\nAl,,": "mean the same",
        "Name,DOB\nAl,25978": "Format the column as dates",
        "Name,City\nMiller, Al,York": "more cells",
        "Name,IBAN\nAl,1.23457E+19": "Excel has shortened",
    }.items():
        with pytest.raises(InvalidInput, match=message):
            ws.registers.import_file(people, ("list.csv", text.encode()))
    assert (ws.registers.rows(people), len(ws.registers.columns(people))) == ([], 1)
    ws.registers.import_file(people, ("list.csv", b"Name,Due\nAl,03/04/2024"), date_order="month_first")
    assert ws.registers.rows(people)[0].values["due"] == date(2024, 3, 4)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_an_export_keeps_formulas_as_text_and_imports_unchanged(ws, people, format):
    ws.registers.add_column(people, "Fee", "NUMBER")
    for _ in range(2):
        ws.registers.add_row(people, {"name": "=cmd()", "fee": "EUR 1.200,50"})
    data = ws.registers.export(people, format=format)
    assert format == "xlsx" or b",'=cmd(),1200.50,EUR" in data
    result = ws.registers.import_file(people, (f"again.{format}", data))
    assert (result.rows_matched, result.changed, result.columns_added) == (2, 0, [])
    with pytest.raises(InvalidInput, match="more than once"):
        ws.registers.import_file(people, ("list.csv", b"Name,Fee\n=cmd(),5"))


def test_an_import_keeps_locks_unless_an_admin_overrides_them(ws, people):
    ws.registers.add_column(people, "City")
    row = ws.registers.add_row(people, {"name": "Al Ray", "city": "York", "__lock__city": True}).id
    file = "list.csv", b"First name,Surname,City\nAl,Ray,Leeds"
    assert [(one.column_id, one.value) for one in ws.registers.import_file(people, file).skipped] == [("city", "Leeds")]
    with pytest.raises(Forbidden):
        ws.as_user("ana").registers.import_file(people, file, override_locks=True)
    ws.registers.import_file(people, file, override_locks=True)
    assert (ws.registers.row(row).values["city"], ws.registers.row(row).cells["city"].locked) == ("Leeds", True)
