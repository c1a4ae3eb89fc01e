"""A real workspace with two matters on one kind of contract. Ida works on the closed one and Ben on the live one."""

import io
import json
from datetime import UTC, datetime

import docx as word
import pytest
from streamlit.testing.v1 import AppTest

import workbench
from tests.make import commented, deleted, docx, eml, heading, inserted, para
from workbench.decisions.anonymize import KnownNames
from workbench.decisions.publication import REVIEW, reattach
from workbench.errors import Forbidden, InvalidInput, NotFound
from workbench.schema.access import MatterMember, Policy, Principal
from workbench.schema.decisions import DecisionRecord
from workbench.schema.evals import Holdout
from workbench.schema.matters import ListedMatter, ListedParty
from workbench.schema.pipeline import Edit

IDA = "Ida Wren <ida@wrenlaw.example>"
WHY = "Otherwise one outage would leave Zorvath exposed to losses that it cannot recover."
SECRETS = ("Zorvath", "Quillon", "Wren", "Voss", "2024-0042", "750,000")


def day(number):
    return datetime(2024, 5, number, tzinfo=UTC)


def contract(customer, supplier, number, cap="100", days="30", renewal="three", author="Ida Wren"):
    clauses = {
        "Fees": ["The Customer shall pay a fee of £750,000 a year for the services."],
        "Payment": ["Invoices are due within ", days, " days of receipt."],
        "Limitation of liability": [
            "The liability of the Supplier shall not exceed ",
            *([cap] if isinstance(cap, str) else cap),
            " per cent of the fees.",
        ],
        "Renewal": ["This agreement renews for ", renewal, " years unless it is cancelled."],
        "Force majeure": ["Neither party is in breach for a delay that is beyond its reasonable control."],
        "Governing law": ["This agreement is governed by the laws of Scotland."],
    }
    parties = f'This agreement is made between {supplier} (the "Supplier") and {customer} (the "Customer").'
    blocks = [block for title, runs in clauses.items() for block in (heading(title, number=0), para(*runs))]
    return docx("SERVICES AGREEMENT", parties, *blocks, author=author, modified=day(number))


def write_matter(folder, customer, supplier, why):
    folder.mkdir(parents=True)
    counsel, client = "Tom Voss <tom@vosslegal.example>", f"Uma Ray <uma@{customer.split()[0].lower()}.example>"
    cap = [
        commented([deleted("100", "Ida Wren", day(10)), inserted("150", "Ida Wren", day(10))], why, "Ida Wren", day(10))
    ]
    first = contract(customer, supplier, 2, author="Tom Voss")
    markup = contract(customer, supplier, 10, cap=cap)
    final = contract(customer, supplier, 20, cap="150", days="60", renewal="two")
    mails = [
        eml(
            "Services",
            "Our first draft is attached.",
            sender=counsel,
            to=IDA,
            date=day(2),
            attachments={"Services draft.docx": first},
        ),
        eml(
            "RE: Services",
            "Our mark-up is attached.",
            sender=IDA,
            to=counsel,
            date=day(10),
            attachments={"Services v2.docx": markup},
        ),
        eml(
            "Invoices", "I want 60 days to pay invoices, as our board has decided.", sender=client, to=IDA, date=day(15)
        ),
        eml(
            "RE: Services",
            "Attached is the final version.",
            sender=IDA,
            to=counsel,
            date=day(20),
            attachments={"Services final.docx": final},
        ),
    ]
    for n, mail in enumerate(mails):
        (folder / f"{n}.eml").write_bytes(mail)


def take_in(ws):
    ws.sources.sync()
    ws.pipeline.catch_up(["fetch", "convert", "classify_matter", "relate", "extract_metadata", "extract_decisions"])


@pytest.fixture(scope="module")
def firm(tmp_path_factory):
    root = tmp_path_factory.mktemp("decisions")
    matters = [
        ("ida", "2024-0042", "Zorvath Limited", "Quillon Systems plc", "closed"),
        ("ben", "2024-0077", "Merrowby Limited", "Halvex Data plc", "active"),
    ]
    with workbench.open(root / "ws") as ws:
        ws.store.upsert(Principal, [Principal(id=name, roles=["curator"]) for name in ("ida", "ben")])
        listed = []
        for user, reference, customer, supplier, status in matters:
            write_matter(root / user / reference, customer, supplier, WHY.replace("Zorvath", customer.split()[0]))
            ws.sources.add_folder(root / user, [user])
            roles = {customer: "client", supplier: "opposing_party", "Voss Legal LLP": "opposing_counsel"}
            parties = [ListedParty(name=name, role=role) for name, role in roles.items()]
            listed.append(ListedMatter(origin="list", reference=reference, parties=parties, status=status))
        ws.store.replace(ListedMatter, {"list": listed})
        take_in(ws)
        yield ws, {name: ws.as_user(name) for name in ("ida", "ben", "reader")}, root


@pytest.fixture
def ws(firm):
    yield firm[0]
    store = firm[0].store
    for entity, rows in ((Edit, store.edits(REVIEW)), (Policy, store[Policy]), (MatterMember, store[MatterMember])):
        store.delete(entity, rows.select(*entity.key))
    store.replace(Holdout, {"test": []})


@pytest.fixture
def ida(ws, firm):
    return firm[1]["ida"].decisions


@pytest.fixture
def ben(ws, firm):
    return firm[1]["ben"].decisions


@pytest.fixture
def reader(ws, firm):
    return firm[1]["reader"].decisions


@pytest.fixture(scope="module")
def ids(firm):
    """The ids of each curator's records, by clause number."""
    return {
        name: {row["locus"][0]: row["id"] for row in rows(firm[1][name].tables.decisions)} for name in ("ida", "ben")
    }


def rows(table):
    return table.to_pyarrow().to_pylist()


def test_record_has_sides_outcome_and_evidence_for_those_who_may_read_it(ida, ids):
    decision = ida.get(ids["ida"]["3"])
    record = decision.record
    assert record["rationale_text"] == WHY.replace("Zorvath", "the customer")
    assert (record["proposed_by"], record["reason_by"], record["outcome"]) == ("firm", "firm", "stood")
    assert (record["client_role"], record["governing_law"], record["status"]) == ("customer", "Scotland", "proposed")
    assert [(said.quote, said.author) for said in decision.reasons] == [(WHY, "Ida Wren")]
    assert [(each.old, each.new) for each in decision.redlines[0].differences] == [("100", "150")]


def test_approved_record_goes_firmwide_as_previewed_and_with_nothing_that_leads_back(ida, reader, ids, firm):
    id, kept = ids["ida"]["3"], firm[1]["reader"].tables.decisions
    assert rows(kept) == []
    with pytest.raises(NotFound):
        reader.get(id)
    ida.approve(id)
    [seen], own = rows(kept), ida.get(id).record
    shown = {name: value for name, value in seen.items() if value is not None and name not in ("status", "published")}
    assert shown == {name: value for name, value in ida.preview(id).items() if value is not None}
    hidden = [own[name] for name in ("matter_id", "document_id", "version_from", "version_to", "signature")]
    assert not [
        each for each in (*SECRETS, *hidden, *own["source_blobs"], "ida") if each in json.dumps(list(shown.values()))
    ]
    assert (reader.get(id).reasons, reader.get(id).redlines, reader.get(id).path) == ([], [], None)
    assert (
        list(reader.search("liability cap outage")["id"]) == list(reader.search("Haftungsbeschränkung")["id"]) == [id]
    )
    assert reader.search(matter_id=own["matter_id"]).empty and reader.search("Zorvath").empty


def test_visibility_can_be_narrowed_to_the_evidence_or_switched_off(ws, ida, reader, ids):
    ida.approve(ids["ida"]["3"])
    tables = ida.table(), reader.table()
    for visibility, counts in (("acl", [3, 0]), ("off", [0, 0]), ("firmwide", [3, 1])):
        ws.decisions.set_visibility(visibility)
        assert ([len(rows(table)) for table in tables], ws.decisions.visibility) == (counts, visibility)
    with pytest.raises(Forbidden):
        ida.set_visibility("off")


def test_only_a_curator_who_may_read_the_evidence_reviews(ben, reader, ids):
    with pytest.raises(NotFound):
        ben.approve(ids["ida"]["3"])
    with pytest.raises(Forbidden):
        reader.reject(ids["ida"]["3"])


def test_edit_withdraws_the_approval_and_passes_the_gate(ida, reader, ids):
    id = ids["ida"]["3"]
    seen = ida.get(id).fingerprint
    ida.approve(id, seen=seen)
    assert ida.edit(id, rationale_text="Quillon had many outages.")["rationale_text"][0].kind == "known_name"
    assert rows(reader.table()) == []
    with pytest.raises(InvalidInput, match="cannot be published"):
        ida.approve(id, accept_findings=True)
    ida.edit(id, rationale_text="The customer has 400 employees and cannot bear an outage.")
    with pytest.raises(InvalidInput, match="changed since"):
        ida.approve(id, accept_findings=True, seen=seen)
    with pytest.raises(InvalidInput, match="doubts"):
        ida.approve(id)
    assert ida.approve_many([id]).held_back == {id: "flagged"}
    ida.approve(id, accept_findings=True)
    assert len(rows(reader.table())) == 1


def test_live_and_restricted_matters_are_never_approved_in_bulk(ws, ida, ids):
    closed, other, live = ids["ida"]["3"], ids["ida"]["4"], ids["ben"]["3"]
    result = ws.decisions.approve_many([closed, live])
    assert (result.approved, result.held_back) == ([closed], {live: "matter_not_cleared"})
    ws.store.upsert(MatterMember, [MatterMember(matter_id=ida.get(closed).record["matter_id"], principal="ida")])
    assert ws.decisions.approve_many([other]).held_back == {other: "matter_not_cleared"}


def test_clients_instruction_stays_in_its_matter_and_so_does_the_wording_that_it_caused(ida, reader, ids):
    id = ids["ida"]["2"]
    ida.approve(id, accept_findings=True)
    assert rows(reader.table()) == []
    assert id not in set(ida.search()["id"]) and "client_instruction" not in ida.facets()["rationale_category"]
    assert id in set(ida.search(matter_id=ida.get(id).record["matter_id"])["id"])
    assert "60 days" not in ida.playbook().model_dump_json()


def test_playbook_counts_matters_also_where_wording_went_through_unchanged(ws):
    entries = {entry.clause_type: entry for entry in ws.decisions.playbook(client_role="customer").entries}
    cap, untouched = entries["limitation_of_liability"], entries["force_majeure"]
    assert [(each.stance, "150" in each.wording, each.matters) for each in cap.positions] == [
        ("opening", True, 2),
        ("agreed", True, 2),
    ]
    assert (len(cap.lessons), cap.accepted_unchanged, untouched.accepted_unchanged) == (1, 0, 2)
    assert [each.stance for each in untouched.positions] == ["agreed"]
    counts = {
        each.clause_type: (each.matters, each.accepted_unchanged) for each in ws.decisions.contents().clause_types
    }
    assert (counts["limitation_of_liability"], counts["force_majeure"]) == ((2, 0), (2, 2))
    assert "150 %" in cap.figures_chart().to_json()


def test_firm_gets_only_the_approved_playbook_also_in_word(ws, ida, reader, ids):
    assert reader.playbook().entries == []
    with pytest.raises(InvalidInput, match="Approve"):
        ws.decisions.export_playbook()
    ida.approve_many([ids["ida"]["3"], *ida.wordings()["id"]])
    [cap] = reader.playbook("limitation_of_liability").entries
    assert (cap.matters, len(cap.lessons)) == (1, 1)
    document = word.Document(io.BytesIO(ws.decisions.export_playbook()))
    text = " ".join(document.element.itertext())
    assert "150 per cent" in text and "cannot recover" in text
    assert not [secret for secret in SECRETS if secret in text]
    working = word.Document(io.BytesIO(ida.export_playbook(language="de", drafts=True)))
    assert "Verhandlungsleitfaden" in working.paragraphs[0].text


def test_draft_is_checked_clause_by_clause(ida):
    checked = {each.clause_type: each for each in ida.check_draft(contract("A Ltd", "B Ltd", 1, cap="50"), "new.docx")}
    cap = checked["limitation_of_liability"]
    assert "outage" in cap.lessons[0].rationale_text
    assert ("150" in cap.nearest.wording, cap.same_as_nearest) == (True, False)
    assert checked["force_majeure"].same_as_nearest


def test_held_out_work_leaves_search_and_playbook(ws, ida, reader, ids):
    ida.approve(ids["ida"]["3"])
    blobs = ida.get(ids["ida"]["3"]).record["source_blobs"]
    ws.store.replace(
        Holdout, {"test": [Holdout(content_hash=blob, eval_record_id="task", reason="draft") for blob in blobs]}
    )
    assert ida.search().empty and rows(reader.table()) == []
    assert ida.playbook().entries == []
    assert {entry.matters for entry in ws.decisions.playbook().entries} == {1}


def test_merge_makes_one_record_and_can_be_undone(ws, ida, ids):
    cap, renewal = ids["ida"]["3"], ids["ida"]["4"]
    with pytest.raises(InvalidInput, match="two matters"):
        ws.decisions.merge(cap, [ids["ben"]["3"]])
    ida.merge(cap, [renewal])
    assert list(ida.search()["locus"]) == ["3 Limitation of liability; 4 Renewal"]
    assert len(ida.get(cap).redlines) == 2
    ida.reset(cap)
    ida.reject(renewal)
    assert list(ida.search()["locus"]) == ["3 Limitation of liability"]


def page(ws, name):
    from importlib import import_module

    import_module(f"workbench.dashboards.{name}").render(ws)


def test_curator_approves_on_the_decisions_page_and_the_playbook_page_shows_it(ws, ids, firm):
    id = ids["ida"]["3"]
    app = AppTest.from_function(page, args=(firm[1]["ida"], "decisions"), default_timeout=120)
    app.query_params.update(review="1", decision=id)
    assert any("<mark" in html.proto.body for html in app.run().get("html"))
    assert not app.button(f"approve-{id}").click().run().exception
    app = AppTest.from_function(page, args=(firm[1]["reader"], "playbook"), default_timeout=120)
    app.query_params["clause_type"] = "limitation_of_liability"
    assert any("leave the customer exposed" in html.proto.body for html in app.run().get("html"))


def test_approval_is_recalled_when_its_text_turns_out_to_hold_a_name(ws, ida, ids):
    id = ids["ida"]["3"]
    ida.edit(id, rationale_text="The outage risk lay with Kestrel.")
    ida.approve(id, accept_findings=True)
    [record] = ws.store.rows(DecisionRecord, ws.store[DecisionRecord].filter(lambda table: table.id == id))
    reviews = ws.store.rows(Edit, ws.store.edits(REVIEW))
    reattach([record], reviews, {}, {record.document_id: KnownNames(["Kestrel Freight Limited"])})
    assert record.recalled == max(reviews, key=lambda review: review.sequence).id


def test_approved_text_survives_a_late_draft_and_mail_and_a_revision_is_proposed(ws, ida, reader, ids, firm):
    id, folder = ids["ida"]["4"], firm[2] / "ida" / "2024-0042"
    ida.approve(id)
    approved = rows(reader.table())
    between = contract("Zorvath Limited", "Quillon Systems plc", 14, cap="150", renewal="two")
    said = "A rollover of three years is unusual in this market."
    late = eml(
        "RE: Services",
        said,
        sender=IDA,
        to="tom@vosslegal.example",
        date=day(14),
        attachments={"Services v3.docx": between},
    )
    (folder / "late.eml").write_bytes(late)
    take_in(ws)
    record = ida.get(id).record
    assert (record["status"], record["revised"], record["proposed_rationale_text"]) == ("approved", True, said)
    texts = ("id", "locus", "change_summary", "rationale_text")
    assert rows(reader.table().select(texts)) == [{name: approved[0][name] for name in texts}]
    ida.reset(id)
    assert ida.get(id).record["rationale_text"] == said
