import pytest
from streamlit.testing.v1 import AppTest

import workbench
from tests.conftest import write_files
from tests.matters.share import SHARE, STRAYS
from workbench.errors import Forbidden, InvalidInput, NotFound
from workbench.runner import stages

QUARRY, BAKERY, HAULAGE = (
    f"Clients/{name}"
    for name in ("2024-0310 Zelkova quarry", "2024-0422 Pindlewick flour", "2023-0905 Marrowby lorries")
)
NOTE = "Scans/note.txt"


@pytest.fixture(scope="module")
def firm(tmp_path_factory):
    """Anna may read the share, and Ben only the scans. The later stages are left out, to save time."""
    root = tmp_path_factory.mktemp("matters")
    needed = [stage for stage in stages.installed() if stage.name in ("fetch", "convert", "classify_matter")]
    with pytest.MonkeyPatch.context() as patch, workbench.open(root / "workspace") as ws:
        patch.setattr(stages, "installed", lambda: needed)
        ws.sources.add_folder(write_files(root / "share", SHARE), ["anna"])
        ws.sources.add_folder(
            write_files(root / "scans", STRAYS | {NOTE: "Marrowby rang about the invoice.\n"}), ["ben"]
        )
        ws.ingest()
        yield ws, root / "share"


def files(ws):
    return ws.tables.files.to_pandas().set_index("path")


def matter_in(ws, folder):
    return files(ws)["matter_id"][f"{folder}/letter.txt"]


def test_a_matter_has_its_facts_and_their_evidence(firm):
    ws, _ = firm
    matter = ws.matters.get(matter_in(ws, QUARRY))
    assert (matter.title, matter.reference_numbers, matter.responsible) == (
        "Zelkova quarry",
        ["2024-0310"],
        ["Ida Wren"],
    )
    assert [(p.name, p.role) for p in matter.parties] == [
        ("Zelkova Mining Limited", "client"),
        ("Marrowby Stone Limited", "opposing_party"),
    ]
    assert matter.matter_kind == "transaction"
    assert matter.appearances[0].identifiers[0].value == "07700111"
    for why in (e for party in matter.appearances for e in party.evidence if e.start is not None):
        assert ws.store.artifact(why.content_hash).text[why.start : why.end] == why.quote
    assert ws.matters.table("zelkova 0310").title.to_list() == ["Zelkova quarry"]


def test_the_conflict_check_finds_one_company_on_both_sides(firm):
    found = firm[0].matters.conflict_check("MARROWBY STONE")
    assert dict(found[["reference", "role"]].to_numpy()) == {"2024-0310": "opposing_party", "2023-0905": "client"}
    assert found["party_id"].nunique() == 1


def test_a_reader_of_a_stray_learns_nothing_from_the_rest_of_its_matter(firm):
    ws, _ = firm
    ben = ws.as_user("ben")
    seen = ben.matters.table().to_pandas().to_csv() + ben.matters.get(matter_in(ws, BAKERY)).model_dump_json()
    assert not [word for word in ("Pindlewick", "Ostrava", "flour", "quarry") if word in seen]
    assert ben.matters.conflict_check("Ostrava").empty
    assert "Pindlewick flour" in ws.as_user("anna").matters.table().title.to_list()
    with pytest.raises(NotFound):
        ws.as_user("carl").matters.get(matter_in(ws, BAKERY))
    with pytest.raises(Forbidden):
        ben.matters.merge(matter_in(ws, BAKERY), matter_in(ws, QUARRY))


def test_bad_edits_are_refused(firm):
    ws, _ = firm
    quarry = matter_in(ws, QUARRY)
    for attempt in (
        lambda: ws.matters.merge(quarry, quarry),
        lambda: ws.matters.correct(quarry, status="asleep"),
        lambda: ws.matters.split(quarry, ws.matters.files(quarry).id.to_list(), "All of it"),
        lambda: ws.matters.confirm_firm(["Wren Oakes"], ["not a domain"]),
        lambda: ws.matters.conflict_check("?"),
    ):
        with pytest.raises(InvalidInput):
            attempt()
    assert ws.matters.edits().empty


def page(ws):
    from workbench.dashboards import matters

    matters.render(ws)


def test_every_view_of_the_page_draws(firm):
    ws, _ = firm
    one = {"matter": matter_in(ws, QUARRY)}
    views = [{"view": view, "name": "Marrowby"} for view in ("list", "conflicts", "doubtful", "unfiled", "firm")]
    for parameters in views + [one | {"view": view} for view in ("timeline", "parties", "files", "why", "correct")]:
        app = AppTest.from_function(page, args=(ws,), default_timeout=120)
        app.query_params.update(parameters)
        app.run()
        assert not app.exception and not app.error, parameters
        assert app.dataframe or app.button or app.info


def test_edits_survive_a_re_run_and_can_be_undone(firm):
    ws, share = firm
    quarry, bakery, haulage = (matter_in(ws, folder) for folder in (QUARRY, BAKERY, HAULAGE))
    (doubt,) = ws.matters.doubtful().to_pyarrow().to_pylist()
    assert doubt["path"] == NOTE
    ws.matters.assign([doubt["id"]], bakery)
    drafts = ws.matters.split(bakery, list(files(ws).filter(like=f"{BAKERY}/Drafts/", axis=0)["id"]), "Flour papers")
    merged = ws.matters.merge(quarry, haulage).id
    ws.matters.correct(merged, title="Stone and lorries", status="closed")

    write_files(share, {f"{BAKERY}/Drafts/late.txt": "A late draft.", f"{HAULAGE}/late.txt": "A late note."})
    ws.ingest()
    now = files(ws)["matter_id"]
    assert (now[NOTE], now[f"{BAKERY}/Drafts/late.txt"], now[f"{HAULAGE}/late.txt"]) == (bakery, drafts, merged)
    assert set(ws.matters.table().title.to_list()) == {"Stone and lorries", "Flour papers", "Pindlewick flour"}
    assert ws.matters.doubtful().count().execute() == 0

    ws.matters.undo(ws.matters.edits(merged).query("kind == 'merge'")["id"].item())
    assert matter_in(ws, QUARRY) != matter_in(ws, HAULAGE)


def test_the_list_overrules_inference_and_a_person_the_list(firm):
    ws, _ = firm
    ws.matters.import_list(
        b"Matter no;Title;Client;Practice area\n2024/422;Flour supply;Ostrava Flour GmbH;Tax law\n"
        b"2025/1;New;Yarrow Ltd;\n"
    )
    matter = ws.matters.correct_party(matter_in(ws, BAKERY), "Pindlewick Bakeries", "advisor")
    assert (matter.title, matter.practice_area, matter.imported) == ("Flour supply", "tax", True)
    assert {p.name: p.role for p in matter.parties} == {
        "Ostrava Flour GmbH": "client",
        "Pindlewick Bakeries Limited": "advisor",
    }
    assert list(ws.matters.conflict_check("Yarrow")["matter"]) == ["New"]
    assert ws.as_user("anna").matters.conflict_check("Yarrow").empty
    assert ws.matters.confirm_firm(["Wren & Oakes"], ["Ida@Wren-Oakes.example"]).domains == ["wren-oakes.example"]
