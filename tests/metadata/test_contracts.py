from datetime import date

import pytest

import workbench
from tests import make
from workbench.extraction.contracts_date import find_effective_date
from workbench.extraction.contracts_law import find_governing_law
from workbench.extraction.contracts_parties import find_parties
from workbench.extraction.contracts_term import find_term

FILLER = "\nEach party bears its own costs." * 120 + "\n"


@pytest.mark.parametrize(
    ("text", "parties"),
    [
        (
            "This Agreement is made by and between OAKHURST OIL AND GAS, INC., a Delaware "
            "corporation and a subsidiary of Elm "
            'Holdings LLC, with offices at 2 Weir Road, Salem, Oregon ("Seller"), and Jane Q. '
            'Pinder, an individual ("Buyer").',
            [("OAKHURST OIL AND GAS, INC.", "Seller"), ("Jane Q. Pinder", "Buyer")],
        ),
        (
            "zwischen\nder Erlen GmbH & Co. KG, vertreten durch die Erlen Verwaltung GmbH,\n– "
            "nachfolgend „Vermieterin“ –\n"
            "und\nHerrn Paul Birk, Am Wehr 2, 29221 Celle\n– nachfolgend „Mieter“ –",
            [("Erlen GmbH & Co. KG", "Vermieterin"), ("Paul Birk", "Mieter")],
        ),
        (
            "In dem Rechtsstreit\nder Erlen GmbH, Celle,\n– Klägerin –\nProzessbevollmächtigte: "
            "Ahorn Partner mbB\ngegen\n"
            "die Birk AG, Uelzen,\n– Beklagte –\nwegen Werklohn",
            [("Erlen GmbH", "Klägerin"), ("Birk AG", "Beklagte")],
        ),
        (
            "Klägerin: Erlen GmbH, Celle\nBeklagte zu 1: Birk AG, Uelzen\nBeklagter zu 2: Paul Birk, Uelzen",
            [("Erlen GmbH", "Klägerin"), ("Birk AG", "Beklagte"), ("Paul Birk", "Beklagter")],
        ),
        (
            "Pinder Capital LLC\nLadies and Gentlemen:\nYou have asked about Oakhurst Corp. (the "
            "“Company”), advised by Elm Bank plc."
            f"{FILLER}OAKHURST CORP.\nBy: /s/ Tom Ash\nTitle: President\nAccepted:\nPINDER CAPITAL "
            "LLC\nBy: /s/ Jane Pinder\nTitle: Partner",
            [("Pinder Capital LLC", None), ("Oakhurst Corp.", "Company")],
        ),
        (
            "zwischen der Birk GmbH („Birk“) und der Birk AG („Käuferin“)",
            [("Birk GmbH", None), ("Birk AG", "Käuferin")],
        ),
        ('This Agreement is between [Name] ("Seller") and ________ ("Buyer").', []),
    ],
)
def test_parties_and_their_roles(text, parties):
    assert [(party.name, party.role) for party in find_parties(text)] == parties


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("This Agreement is made on May 4, 2020 and is effective as of June 1, 2020.", date(2020, 6, 1)),
        ("This Agreement is entered into this 4t h day of May, 2020.", date(2020, 5, 4)),
        ("This Amendment to the Supply Agreement dated May 4, 2015 is made on June 1, 2020.", date(2020, 6, 1)),
        (
            f"Agreement{FILLER}By: /s/ Tom Ash\nDate: May 4, 2020\nBy: /s/ Jane Pinder\nDate: May 6, 2020",
            date(2020, 5, 6),
        ),
        ("Dieser Vertrag tritt am 1. Juni 2020 in Kraft.", date(2020, 6, 1)),
        ("This Agreement is made on ______. WHEREAS the parties signed a Merger Agreement dated May 4, 2015.", None),
    ],
)
def test_effective_date(text, day):
    found = find_effective_date(text)
    assert (found and found.value) == day


def test_a_date_that_reads_two_ways_is_doubted():
    assert find_effective_date("Dated: 03/04/2024").doubt


@pytest.mark.parametrize(
    ("text", "law"),
    [
        (
            "Oakhurst is organized under the laws of Delaware. This Agreement is governed by the laws of New York.",
            "New York",
        ),
        ("This Agreement is governed by the laws of Canada and of the Province of Ontario.", "Ontario"),
        ("This Agreement is made in Ohio and shall be construed under the laws thereof.", "Ohio"),
        ("It is governed by the law of England and Wales.", "England and Wales"),
        ("Dieser Vertrag unterliegt deutschem Recht.", "Germany"),
        ("The courts of Texas have jurisdiction. Oakhurst complies with the laws of Texas.", None),
    ],
)
def test_governing_law(text, law):
    found = find_governing_law(text)
    assert (found and found.value) == law


def test_two_choices_of_law_are_doubted():
    text = "This Agreement is governed by Ohio law. This Agreement is governed by Texas law."
    assert "Texas" in find_governing_law(text).doubt


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("This Agreement shall expire eighteen (18) months from the date hereof.", "18 months"),
        ("This Agreement terminates on the second anniversary of the Effective Date.", "2 years"),
        ("Die Laufzeit beträgt drei Jahre.", "3 years"),
        ("During the term of this Agreement and for one (1) year thereafter, Employee shall not compete.", None),
        ("This Agreement shall continue for five years after termination of the talks.", None),
        ("This Agreement may be terminated on thirty (30) days notice.", None),
    ],
)
def test_term(text, term):
    found = find_term(text)
    assert (found and found.value) == term


def test_fields_come_typed_and_never_from_deleted_text(tmp_path):
    law = make.para("This Agreement is governed by the laws of ", make.deleted("Ohio"), make.inserted("Texas"), ".")
    opening = 'This Agreement is dated May 4, 2020 between Oakhurst Inc. ("Seller") and Pinder LLC ("Buyer").'
    (tmp_path / "a.docx").write_bytes(make.docx(opening, law))
    fields = workbench.extract(tmp_path / "a.docx", doc_class="GENERIC_LEGAL").fields
    assert {name: field.value for name, field in fields.items()} == {
        "parties": ["Oakhurst Inc.", "Pinder LLC"],
        "effectiveDate": date(2020, 5, 4),
        "governingLaw": "Texas",
    }
