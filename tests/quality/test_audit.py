import pytest
from streamlit.testing.v1 import AppTest

from tests.quality.conftest import certificate
from workbench.errors import Forbidden, InvalidInput, NotFound

CLASS = "CERTIFICATE_OF_INCORPORATION"
CORRECTIONS = {
    "alder": {"companyNumber": "01234568"},
    "birch": {"registeredAddress": "1 Mill Lane, Leeds"},
    "cedar": {"jurisdiction": None},
    "secret": {"incorporationDate": "04.05.2020"},
}


def positions(ws, sample):
    items = ws.quality.audit.items(sample)
    return {row.name.split("/")[-1].removesuffix(".txt"): row.position for row in items.itertuples()}


@pytest.fixture(scope="module")
def sample(firm):
    """Ben has found one wrong, one missed and one invented value."""
    ben = firm.as_user("ben")
    id = ben.quality.audit.freeze(name="Spring").id
    for name, position in positions(ben, id).items():
        ben.quality.audit.review(id, position, CORRECTIONS[name])
    yield id
    for name, position in positions(ben, id).items():  # or the suite on the latest audit would go on failing
        frozen = ben.quality.audit.item(id, position).extraction.fields
        ben.quality.audit.review(id, position, {f: frozen[f].text if f in frozen else None for f in CORRECTIONS[name]})


def test_a_seed_draws_the_same_documents_and_a_copy_counts_once(ws):
    audit = ws.as_user("anna").quality.audit
    first, again = (audit.freeze(2, seed=7) for _ in range(2))
    assert (first.population, len(audit.items(first.id))) == (3, 2)
    assert audit.items(first.id).equals(audit.items(again.id))
    assert audit.freeze(unextracted=True).population == 4
    with pytest.raises(InvalidInput, match="no such document"):
        audit.freeze(doc_class="passport")


def test_missed_and_invented_values_count_and_promoted_ones_stand_apart(ws, sample):
    audit = ws.quality.audit
    rows = audit.accuracy(sample, ()).set_index("scope")[["correct", "wrong", "missed", "invented", "documents"]]
    assert rows.T.to_dict("list") == {"all": [14, 1, 1, 1, 4], "promoted": [14, 1, 0, 1, 4]}
    summary = audit.summary(sample)
    assert (summary.accuracy.rate, summary.promoted_wrong.rate, summary.classes.rate) == (14 / 17, 2 / 16, 1)
    assert audit.calibration(sample)["values"].sum() == 16
    wrong = audit.errors(sample).set_index("verdict").loc["wrong"]
    assert (wrong.field, wrong.extracted, wrong.reviewed) == ("companyNumber", "01234567", "01234568")
    assert not ws.quality.check("audit").passed


def test_a_walled_document_is_in_no_list_and_no_figure(ws, sample):
    anna, walled = ws.as_user("anna"), positions(ws, sample)["secret"]
    audit = anna.quality.audit
    assert positions(anna, sample).keys() == {"alder", "birch", "cedar"}
    assert audit.summary(sample).accuracy.values == 13
    (listed,) = (row for row in audit.samples().to_pyarrow().to_pylist() if row["id"] == sample)
    assert (listed["documents"], listed["population"]) == (3, None)
    for call in (audit.item, audit.text, audit.review):
        with pytest.raises(NotFound):
            call(sample, walled)


def test_the_second_review_is_blind_final_and_by_another_person(ws, sample):
    anna, ben, at = ws.as_user("anna").quality.audit, ws.as_user("ben").quality.audit, positions(ws, sample)["alder"]
    item = anna.item(sample, at, blind=True)
    assert (item.extraction, item.review) == (None, None)
    values = {"companyName": "ALDER LIMITED", "companyNumber": "01234567", "incorporationDate": "4 May 2020"}
    values["jurisdiction"] = "England and Wales"
    with pytest.raises(InvalidInput, match="another person"):
        ben.review(sample, at, values, doc_class=CLASS, blind=True)
    with pytest.raises(Forbidden):
        ben.review(sample, at, values, doc_class=CLASS, blind=True, reviewer="carl")
    anna.review(sample, at, values, doc_class=CLASS, blind=True)
    with pytest.raises(InvalidInput, match="cannot be changed"):
        anna.review(sample, at, values, doc_class=CLASS, blind=True)
    ben.review(sample, at, {"companyNumber": "01234567"})
    found = ben.agreement(sample)
    ben.review(sample, at, CORRECTIONS["alder"])
    assert (found.same_value.hits, found.same_value.values) == (4, 5)
    assert [dispute["field"] for dispute in found.disputes] == ["companyNumber"]


def test_a_second_run_is_compared_on_the_same_reviews(ws, sample):
    audit, own = ws.quality.audit, ws.store.folder / "classes"
    own.mkdir()
    (own / "short.yaml").write_text(
        f"name: {CLASS}\nabout: x\ntitles: [certificate of incorporation]\n"
        "fields: {companyName: {type: name, cues: [company name]}}",
        encoding="utf-8",
    )
    audit.run(sample, "Names only")
    (own / "short.yaml").unlink()
    own.rmdir()
    found = audit.compare(sample, "Frozen", "Names only")
    assert (found.first, found.second, found.worse, found.clear) == (14 / 17, 4 / 16, 4, False)
    with pytest.raises(InvalidInput, match="never changes"):
        audit.run(sample, "Names only")
    with pytest.raises(Forbidden):
        ws.as_user("anna").quality.audit.run(sample, "Elsewhere", model="other/model")


def page(ws):
    from workbench.dashboards import quality

    quality.render(ws)


def test_the_page_shows_each_view_and_saves_a_review(ws, sample):
    app = AppTest.from_function(page, args=(ws,), default_timeout=120)
    app.query_params["sample"] = sample
    app.run().button("save-review").click().run()
    assert (app.session_state["confirmation"], list(app.exception)) == ("Saved.", [])
    assert app.segmented_control[0].set_value("figures").run().metric[0].value == "82.4%"
    for view in ("second", "compare", "gates"):
        assert not app.segmented_control[0].set_value(view).run().exception
    app.number_input("promotion_documents-0-min_value").set_value(0.8)
    app.button("save-thresholds").click().run()
    assert ws.quality.suites()["promotion_documents"].expectations[0].limits == "≥ 0.8"


def test_an_upload_is_sampled_for_its_uploader_alone(ws):
    carl = ws.as_user("carl")
    ws.admin.set_user("carl", roles=["analyst"])
    carl.uploads.add(("fir.txt", certificate("Fir", "03330003").encode()))
    carl.uploads.process()
    id = carl.quality.audit.freeze().id
    assert "Fir Limited" in carl.quality.audit.text(id, positions(carl, id)["fir"])
    assert id not in ws.as_user("anna").quality.audit.samples().id.to_list()
    with pytest.raises(NotFound):
        ws.as_user("anna").quality.audit.summary(id)
