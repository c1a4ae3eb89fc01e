import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.versions.share import Share, contract, copies_of, day, mail, pdf, prose, word
from workbench.knowledge.arrangement import GROUP, ORDER, STATUS, Inheritance, arrange
from workbench.schema.pipeline import Edit

FIRST, SECOND, THIRD = contract(), contract(cap="900,000"), contract(cap="400,000")
COPIES, LOAD = copies_of(
    {
        "1.docx": FIRST,
        "copy of 1.docx": FIRST,
        "2.docx": word(SECOND, FIRST, 5),
        "3.docx": THIRD,
        "3.pdf": pdf(THIRD),
        "scan.pdf": pdf(THIRD, ocr=True),
        "tie.docx": contract(cap="400,001"),
        "other.docx": contract(buyer="Cedar Point Inc."),
        "open.docx": contract(buyer="[Buyer name]"),
        "annex.docx": f"Schedule 1\n{prose(8, 2)}",
        "a.eml": mail("Supply", "A draft.", 1, id="a"),
        "b.eml": mail("Re: Supply", "Our changes.", 6, sender="bob@client.test", to="ann@firm.test", id="b"),
        "c.eml": mail("Price", "Agreed.", 7, reply_to="b"),
        "d.eml": mail("Lunch", "Today?", 7),
    }
)


def up_to_ids(arrangement):
    """The rows as text, with each id replaced by the first path that has it."""
    text = "\n".join(row.model_dump_json() for row in arrangement.rows())
    for place in sorted(arrangement.placements, key=lambda row: row.source_object_id):
        for column in ("document_id", "version_id", "thread_id"):
            text = text.replace(getattr(place, column) or "\0", f"{column} of {place.source_object_id}")
    return sorted(text.splitlines())


AT_ONCE = up_to_ids(arrange(COPIES, LOAD, "m"))


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.permutations(COPIES), st.sets(st.integers(1, len(COPIES) - 1), max_size=3))
def test_any_order_and_batching_of_arrival_gives_the_same_chains_and_threads(arrivals, cuts):
    previous = []
    for cut in [*sorted(cuts), len(arrivals)]:
        arrangement = arrange(arrivals[:cut], LOAD, "m", inheritance=Inheritance(previous))
        previous = arrangement.placements
    assert up_to_ids(arrangement) == AT_ONCE


def test_ids_outlive_the_arrival_of_an_earlier_draft_and_an_earlier_mail():
    early = arrange([copy for copy in COPIES if copy.path in ("2.docx", "3.pdf", "b.eml")], LOAD, "m")
    later = {
        row.source_object_id: row
        for row in arrange(COPIES, LOAD, "m", inheritance=Inheritance(early.placements)).placements
    }
    for row in early.placements:
        now = later[row.source_object_id]
        assert (now.document_id, now.version_id, now.thread_id) == (row.document_id, row.version_id, row.thread_id)


def edited(kind, values):
    blob = {copy.path: copy.content_hash for copy in COPIES}
    edits = [
        Edit(
            id="",
            sequence=n,
            kind=kind,
            content_hash=blob[path],
            value=json.dumps(value),
            author="a",
            created_at=day(0),
        )
        for n, (path, value) in enumerate(values)
    ]
    return {row.source_object_id: row for row in arrange(COPIES, LOAD, "m", edits).placements}


def test_peoples_groups_overrule_likeness_both_ways():
    places = edited(GROUP, [("1.docx", "x"), ("annex.docx", "x"), ("2.docx", "y")])
    assert places["annex.docx"].document_id == places["1.docx"].document_id != places["2.docx"].document_id


def test_a_persons_order_overrules_tracked_changes():
    places = edited(ORDER, [("2.docx", ["x", 0]), ("1.docx", ["x", 1])])
    assert places["2.docx"].ordinal < places["1.docx"].ordinal


def test_the_latest_status_edit_wins_and_an_empty_one_takes_it_back():
    places = edited(STATUS, [("1.docx", "final"), ("1.docx", "executed"), ("2.docx", "final"), ("2.docx", None)])
    assert (places["copy of 1.docx"].status, places["2.docx"].status) == ("executed", "draft")


def test_a_long_chain_is_ordered_by_its_dates():
    drafts = {f"{n * 37 % 50}.docx": word(contract(cap=str(n)), header=f"Draft {day(n):%d %B %Y}") for n in range(50)}
    assert Share(drafts).groups() == [list(drafts)]
