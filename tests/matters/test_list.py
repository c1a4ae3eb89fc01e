import csv
import io
from datetime import date

import openpyxl
import pytest

from workbench.errors import InvalidInput
from workbench.knowledge.matter_list import read_list
from workbench.readers import read_bytes

ROWS = [
    ["Aktenliste, Stand Mai"],
    [],
    ["AKTEN-NR.", "Kurzrubrum", "Mandant", "Gegner", "Status", "Angelegt am"],
    ["0057/24", "Rößler ./. Blau", "Rößler GmbH", "Blau AG; Grün KG", "laufend", "03.04.2024"],
    [],
    ["58/24", "=Weiß", "Weiß, Anna", "", "Abgelegt", "25.04.2024"],
]


def as_csv(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([date(2024, 4, 3) if cell == "03.04.2024" else cell for cell in row])
    book.active["B6"].data_type = "s"
    book.save(data)
    return data.getvalue()


def read(data, name="list.csv"):
    return read_list(read_bytes(data, name).tables, name)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (as_csv(ROWS), "list.csv"),
        (as_csv(ROWS, ";", "cp1252"), "list.csv"),
        (as_csv(ROWS, "\t", "utf-16"), "list.csv"),
        (as_xlsx(ROWS), "list.xlsx"),
    ],
    ids=["clean", "windows", "unicode text", "workbook"],
)
def test_a_list_reads_the_same_however_it_was_saved(data, name):
    found = read(data, name)
    first, second = found.matters
    assert (first.reference, first.title, first.status, first.opened) == (
        "0057/24",
        "Rößler ./. Blau",
        "active",
        date(2024, 4, 3),
    )
    assert [(p.name, p.role) for p in first.parties] == [
        ("Rößler GmbH", "client"),
        ("Blau AG", "opposing_party"),
        ("Grün KG", "opposing_party"),
    ]
    assert (second.title, second.status, found.warnings) == ("=Weiß", "closed", [])


def test_a_list_may_have_a_row_for_each_party():
    rows = [
        ["Az", "Vorname", "Name", "Rolle", "HRB"],
        ["1/24", "Anna", "Berg", "Mandantin", ""],
        ["1/24", "", "Blau AG", "Gegner", "HRB 77"],
    ]
    (matter,) = read(as_csv(rows)).matters
    assert [(p.name, p.role, len(p.identifiers)) for p in matter.parties] == [
        ("Anna Berg", "client", 0),
        ("Blau AG", "opposing_party", 1),
    ]


def test_what_cannot_be_used_is_reported():
    found = read(
        as_csv([["Ref", "Title", "Opened", "Colour"], ["A1", "Lease", "03/04/2024", "red"], ["", "Loan", "", ""]])
    )
    assert found.matters[0].opened is None
    assert all(word in " ".join(found.warnings) for word in ("Colour", "03/04/2024", "Loan"))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["Fruit", "Price"], ["Pear", "2"]], "holds no matters"),
        ([["Ref", "Title"], ["1", "Lease"], ["1", "Loan"]], "for both"),
    ],
)
def test_an_unusable_list_is_refused_with_the_cause(rows, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(as_csv(rows))
