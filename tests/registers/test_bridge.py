import pytest

import workbench
from tests.registers.conftest import passport, uploaded
from workbench.errors import Forbidden
from workbench.registers.bridge import events
from workbench.registers.names import same_holder

KEY = "a long key that both admins know"
IN, OUT, SHARES = "director_appointment", "director_resignation", "share_allotment"


@pytest.mark.parametrize(
    ("resolution", "expected"),
    [
        ("That Jane Miller be and is hereby appointed as a director of the Company.", [(IN, "Jane Miller", None)]),
        (
            "To appoint Mr Peter Stone and Ms Anna Weber as directors.",
            [(IN, "Peter Stone", None), (IN, "Anna Weber", None)],
        ),
        ("That the resignation of David Clark as a director be accepted.", [(OUT, "David Clark", None)]),
        (
            "That 1,500 ordinary shares of £1 each be allotted to Oakfield Holdings Limited.",
            [(SHARES, "Oakfield Holdings Limited", 1500)],
        ),
        ("Frau Julia Becker wird zur Geschäftsführerin bestellt.", [(IN, "Julia Becker", None)]),
        ("That Jane Miller be appointed as auditor, reporting to the directors.", []),
        ("That Jane Miller, a director, be appointed as chair.", []),
        ("That the directors be authorised to allot up to 500 shares to Jane Miller.", []),
        ("That Jane Miller be not appointed as a director.", []),
    ],
)
def test_only_a_plain_resolution_makes_an_entry(resolution, expected):
    assert list(events(resolution)) == expected


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Müller, Hans", "HANS PETER MUELLER", True),
        ("Mr H P Müller", "Hans Peter Müller", True),
        ("Anna Müller", "Hans Müller", False),
        ("Müller", "Hans Müller", False),
        ("Müller GmbH", "Müller AG", False),
        ("Oak Trading Ltd", "OAK TRADING LIMITED", True),
    ],
)
def test_holders(first, second, same):
    assert same_holder(first, second) == same


def test_a_board_resolution_makes_entries_that_go_when_it_is_rejected(ws):
    row = ws.registers.add_row(ws.registers.create("Companies").id, "Oak Trading Ltd").id
    minutes = (
        "Oak Trading Limited\nMinutes of a meeting of the board of directors held on 3 March 2025\n"
        "Present: David Clark, Anna Weber\nIT WAS RESOLVED that Jane Miller be appointed as a director of the Company."
    )
    (file,) = uploaded(ws, ("minutes.txt", minutes.encode()), row=row, doc_class="BOARD_RESOLUTION")
    ws.uploads.accept(file)
    assert [(e.kind, e.person, str(e.resolved_on)) for e in ws.registers.entries(row)] == [
        (IN, "Jane Miller", "2025-03-03")
    ]
    ws.uploads.reject(file)
    assert dict(ws.registers.bridge(row)) == {"documents": [], "entries": [], "matches": []}


def test_overseers_and_linked_workspaces_learn_that_a_document_exists_and_no_more(ws, people, tmp_path):
    uploaded(ws, passport(number="L55566677"), row=ws.registers.add_row(people, "Mira Okafor").id)
    (record,) = ws.as_user("olga").registers.presence("l555 66677").to_dict("records")
    assert (record["doc_class"], record["name"]) == ("PASSPORT", "")
    with pytest.raises(Forbidden):
        ws.as_user("ana").registers.presence()

    (shared := tmp_path / "exchange").mkdir()
    link = ws.registers.link_workspaces(shared, KEY, "London")
    assert not any(word in next(shared.iterdir()).read_text("utf-8") for word in ("L555", "OKAFOR", "1980-05"))
    with workbench.open(tmp_path / "other") as other:
        listed = b"Name,Passport No.,DOB\nM. Okafor,L55566677,21.05.1980\nSomeone Else,L55566677,01.01.1990"
        other.registers.import_file("Individuals", ("list.csv", listed))
        same, namesake = other.registers.names("Individuals")
        other.registers.link_workspaces(shared, "another key, just as long as that", "Dubai")
        assert other.registers.matches(same) == []
        other.registers.link_workspaces(shared, KEY, "Dubai")
        assert [(match.workspace, match.documents) for match in other.registers.matches(same)] == [
            ("London", ["PASSPORT"])
        ]
        assert other.registers.matches(namesake) == []
        ws.registers.unlink_workspaces(link)
        assert other.registers.matches(same) == []
