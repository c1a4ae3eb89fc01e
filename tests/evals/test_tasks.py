import pytest

from tests.conftest import write_files
from tests.evals import share
from workbench.errors import Forbidden, InvalidInput, NotFound
from workbench.evals.reading import Reading
from workbench.evals.wording import share_given
from workbench.schema.evals import Check, Holdout

STOCK = share.clauses()["Confidentiality"]


def found(ws, query):
    return {path.split("/", 1)[1] for path in ws.search(query, limit=50, versions="all")["path"]}


def test_own_work_gives_a_drafting_and_a_revising_task_and_outside_paper_none(firm, ids):
    assert set(ids) == {("Boreal", "draft"), ("Boreal", "revise"), ("Fennel", "draft")}
    assert firm.evals.table().count().execute() == 3
    draft, revise = (firm.evals.get(ids["Boreal", mode]) for mode in ("draft", "revise"))
    assert (draft.task_type, revise.task_type) == ("contract_drafting", "negotiation")
    assert all(one.dated <= task.cutoff for task in (draft, revise) for one in task.inputs)
    assert [one.title for one in draft.inputs] == ["Gears"] and revise.inputs[0].to_revise
    assert set(firm.tables.relations.filter(lambda t: t.kind == "work_product_of").to_id.to_list()) == set(ids.values())


def test_the_rubric_tells_the_final_from_drafts_other_matters_and_the_instruction(firm, ids):
    task = firm.evals.get(ids["Boreal", "revise"])
    inputs, reference = firm.evals.papers(task.id)
    assert firm.evals.score(task.id, reference) == 1
    for text in (inputs[0].text, firm.evals.papers(ids["Fennel", "draft"])[1], task.instruction, ""):
        assert firm.evals.score(task.id, text) <= 0.5
    assert all(reference[one.start : one.end] == one.quote for one in task.rubric)
    assert "£52,500" in task.instruction and share_given(reference, task.instruction) < 0.2


@pytest.mark.parametrize(
    ("asked", "written", "met"),
    [
        ("two years", "24 months", True),
        ("twenty per cent", "20%", True),
        ("£1,500,000", "GBP 1.5 million", True),
        ("thirty days", "thirty (30) business days", True),
        ("1 March 2024", "March 1, 2024", True),
        ("two years", "two months", False),
    ],
)
def test_a_figure_counts_in_any_spelling(asked, written, met):
    answer = Reading(f"## Liability\n\nThe limit on all claims is {written} in total.", "en")
    assert answer.meets(Check(required=[asked], words=["liability"], needed=1)) is met


def test_an_edit_binds_until_it_is_reset_and_a_bad_one_is_refused(firm, ids):
    id = ids["Fennel", "draft"]
    before = firm.evals.get(id)
    edited = firm.evals.edit(id, instruction='Draft it "well".', rubric=before.rubric[:2])
    assert (edited.instruction, edited.rubric, edited.cutoff) == ('Draft it "well".', before.rubric[:2], before.cutoff)
    with pytest.raises(InvalidInput, match="itself fails"):
        firm.evals.edit(
            id, rubric=[{"criterion": "x", "description": "", "weight": 1, "check": {"required": ["zebra"]}}]
        )
    with pytest.raises(InvalidInput, match="repeats"):
        firm.evals.edit(id, instruction=firm.evals.papers(id)[1])
    firm.evals.reset(id)
    assert firm.evals.get(id).rubric == before.rubric


def test_grants_and_roles_apply(firm, ids):
    assert firm.as_user("eva").evals.table().count().execute() == 3
    assert firm.as_user("outsider").evals.table().count().execute() == 0
    with pytest.raises(NotFound):
        firm.as_user("outsider").evals.hold_out(ids["Boreal", "draft"])
    with pytest.raises(Forbidden):
        firm.as_user("nobody").evals.approve(ids["Boreal", "draft"])
    firm.decisions.set_visibility("off")
    assert firm.as_user("eva").evals.table().count().execute() == 0
    firm.decisions.set_visibility("firmwide")


def test_a_holdout_hides_the_answer_and_what_arrives_later_but_no_precedent(firm, ids, folder):
    id = ids["Boreal", "draft"]
    before = found(firm, STOCK) | found(firm, share.SECRET)
    preview = firm.evals.preview_holdout(id)
    assert set(preview[preview["hidden"]]["reason"]) == {"reference", "draft", "quote"}
    assert set(preview[~preview["hidden"]]["reason"]) == {"template", "other_matter"}
    assert not firm.evals.leak_check(id).attrs["passed"]

    firm.evals.hold_out(id)
    assert {path for path in found(firm, STOCK) if path.endswith(".docx")} == {
        "2024-002 Fennel Bakeries/Supply final.docx",
        "Supply template.docx",
    }
    assert not found(firm, "gearboxes") and found(firm, "windmill")
    assert firm.evals.get(id).holdout and firm.evals.leak_check(id).attrs["passed"]
    assert "gearboxes" in firm.as_user("eva").documents.text(firm.evals.get(id).reference_output_ref)
    assert firm.as_user("eva", hide_holdouts=True).evals.table().count().execute() == 1

    write_files(
        folder,
        {"Inbox/late.eml": share.mail("Depot", f"It says: {share.SECRET}", share.OLAF, share.ANNA, share.on(1, 6))},
    )
    seen = set()
    firm.ingest(folder, progress=lambda at: seen.update(found(firm, "gearboxes")))
    assert not seen | found(firm, "gearboxes")

    firm.evals.release(id)
    assert firm.store[Holdout].count().execute() == 0
    assert found(firm, STOCK) | found(firm, share.SECRET) == before | {"late.eml"}
