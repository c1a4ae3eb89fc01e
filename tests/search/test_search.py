"""`ws.search` on a real workspace."""

import pytest

from workbench.errors import InvalidInput, NotFound
from workbench.schema.decisions import DecisionRecord
from workbench.schema.evals import Holdout
from workbench.schema.rows import Evidence

FINAL, DRAFT = "2024-0042 Norwold/Supply Agreement v2 final.docx", "2024-0042 Norwold/Supply Agreement v1.docx"
LICENCE, LEASE = "Brackwater/Licence.txt", "Hofgut/Mietvertrag.txt"


def paths(found):
    return list(dict.fromkeys(found["path"]))


def test_a_clause_is_found_by_its_name_though_it_uses_other_words(firm):
    hits = firm.as_user("anna").search("liability cap", 2)
    assert set(hits["path"]) == {FINAL, LICENCE}
    assert all("exceed" in text for text in hits["text"])
    assert "keywords only" in hits.attrs["notice"]


@pytest.mark.parametrize(
    ("query", "path", "word"),
    [
        ("rent deposit", LEASE, "Kaution"),
        ("notice period for termination", LEASE, "Kündigungsfrist"),
        ("Frist für die Kündigung", LEASE, "Kündigungsfrist"),
        ("Versicherung des Lieferanten", FINAL, "insurer"),
        ("5 O 731/22", "Hofgut/Notiz A.txt", "Gericht"),
        ('liability "as is"', LICENCE, "as is"),
        ("dredging", "Mail/note.eml", "this morning"),
        ("brackwater liability cap", LICENCE, "total liability"),
        ("Quillfeather liability cap", FINAL, "aggregate liability"),
        ("In the agreement with Ottley Foods: what is the cap?", LICENCE, "total liability"),
    ],
)
def test_the_best_hit(firm, query, path, word):
    best = firm.search(query).iloc[0]
    assert (best["path"], word in best["text"]) == (path, True)


def test_versions_fold_into_the_final_unless_only_a_draft_has_the_words(firm):
    hits = firm.search("turbines delivery")
    assert paths(hits)[0] == FINAL and DRAFT not in paths(hits)
    assert hits["versions"][0] == 2
    assert paths(firm.search("gantry crane")) == [DRAFT]
    assert {FINAL, DRAFT} <= set(firm.search("turbines delivery", versions="all")["path"])


def test_nobody_finds_a_walled_text_or_the_name_of_a_walled_copy(firm):
    anna, ben = firm.as_user("anna"), firm.as_user("ben")
    for secret in ("Zephyrine", "Nightjar", "Wexcombe"):
        assert anna.search(secret, versions="all").empty
        assert not ben.search(secret).empty
    assert paths(anna.search("office opens", versions="all")) == ["Misc/handbook.txt"]
    assert paths(ben.search("liability", 1)) == ["2024-0077 Nightjar/Offer.txt"]
    assert firm.as_user("carl").search("liability").empty


def test_a_client_that_only_a_walled_file_names_is_no_facet_of_the_matters_open_files(firm):
    anna = firm.as_user("anna")
    assert firm.search.facets("Tuesday")["client"] == {"Ravensmoor Holdings Ltd": 1}
    assert anna.search.facets("Tuesday")["matter"] and not anna.search.facets("Tuesday")["client"]
    assert "Ravensmoor" not in str(anna.search.names())
    assert anna.search("Tuesday", client="Ravensmoor").empty


def test_a_held_out_final_gives_way_to_its_draft_at_once(firm):
    held = Holdout(content_hash=firm.search("turbines")["content_hash"][0], eval_record_id="task", reason="answer")
    firm.store.replace(Holdout, {"test": [held]})
    try:
        assert paths(firm.search("turbines", versions="all")) == [DRAFT]
    finally:
        firm.store.replace(Holdout, {"test": []})
    assert paths(firm.search("turbines")) == [FINAL]


def test_a_hit_that_is_barred_while_the_index_answers_is_dropped(firm, monkeypatch):
    from workbench.search.ranking import Ranker

    held = Holdout(content_hash=firm.search("Kaution")["content_hash"][0], eval_record_id="task", reason="answer")
    rank = Ranker.rank

    def rank_then_bar(*arguments):
        ranked = rank(*arguments)
        firm.store.replace(Holdout, {"test": [held]})
        return ranked

    monkeypatch.setattr(Ranker, "rank", rank_then_bar)
    try:
        assert firm.search("Kaution").empty
    finally:
        firm.store.replace(Holdout, {"test": []})


def test_filters_narrow_and_facets_count_documents(firm):
    anna = firm.as_user("anna")
    assert paths(anna.search("liability", doc_type="license_agreement")) == [LICENCE]
    assert paths(anna.search("liability", until="31.12.2022", doc_type="contract")) == [LICENCE]
    assert paths(anna.search("liability", since="2024-03-04", status="Draft")) == [DRAFT]
    assert paths(anna.search("agreement", language="DE")) == [LEASE]
    assert anna.search("liability", matter="no such matter").empty
    for narrowed in ({"matter": "2024/0042"}, {"matter": "turbines"}, {"client": "Norwold"}):
        assert paths(anna.search("liability", **narrowed)) == [FINAL]
    assert anna.search("liability", client="Norwold Energy GmbH").empty
    facets = anna.search.facets("liability")
    assert facets["language"] == {"en": 2}
    assert facets["year"] == {"2021": 1, "2024": 1}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"limit": 0}, "limit"),
        ({"versions": "some"}, "latest"),
        ({"colour": "red"}, "no filter 'colour'"),
        ({"status": "done"}, "no status 'done'"),
        ({"since": "03/04/2024"}, "certain date"),
    ],
)
def test_a_wrong_argument_is_named(firm, arguments, cause):
    with pytest.raises(InvalidInput, match=cause):
        firm.search("liability", **arguments)


@pytest.mark.parametrize("query", ["", " ?! ", '"', "xylophone", "'; DROP TABLE passages; --"])
def test_a_query_that_matches_nothing_gives_an_empty_frame_with_its_columns(firm, query):
    hits = firm.search(query)
    assert hits.empty and {"path", "text", "score", "document_id", "version_id"} <= set(hits.columns)


def test_more_like_this_finds_the_clause_in_other_readable_documents(firm):
    anna = firm.as_user("anna")
    cap = anna.search("Quillfeather liability cap")["passage_id"][0]
    similar = anna.search.similar(cap)
    assert (similar["path"][0], "total liability" in similar["text"][0]) == (LICENCE, True)
    assert not {FINAL, DRAFT, "2024-0077 Nightjar/Offer.txt"} & set(similar["path"])
    for unknown in (cap, "12", "x", "9" * 19):
        with pytest.raises(NotFound):
            firm.as_user("ben").search.similar(unknown)


def test_who_has_done_this_names_only_people_of_readable_matters(firm):
    assert set(firm.search.who("liability cap")["person"]) == {"Anna Adler", "Ben Berg"}
    [person] = firm.as_user("anna").search.who("liability cap").itertuples()
    assert (person.person, person.matters, person.titles) == ("Anna Adler", 1, ["Supply Agreement"])
    assert firm.as_user("carl").search.who("liability cap").empty


def test_what_an_opposing_counsel_accepted_is_our_changes_that_stood(firm):
    hit = firm.search("turbines").iloc[0]
    shared = {"matter_id": hit["matter_id"], "document_id": hit["document_id"], "source_blobs": [hit["content_hash"]]}
    shared |= {"version_from": hit["version_id"], "version_to": hit["version_id"], "anchor": Evidence()}
    shared |= {"signature": "", "locus": "2", "change_summary": "Raised", "extracted_by": "test", "confidence": 1}
    cases = [("firm", "stood"), ("firm", "reverted"), ("other_side", "stood")]
    records = [DecisionRecord(id=f"{side} {end}", proposed_by=side, outcome=end, **shared) for side, end in cases]
    firm.store.replace(DecisionRecord, {"test": records})
    found = set(firm.as_user("anna").search.accepted("Harrow Pike")["id"])
    assert found & {record.id for record in records} == {"firm stood"}
    with pytest.raises(NotFound):
        firm.as_user("ben").search.accepted("Harrow Pike")


def test_the_page_shows_marked_passages_and_similar_clauses(firm):
    from streamlit.testing.v1 import AppTest

    def page(ws):
        from workbench.dashboards.search import render

        render(ws)

    app = AppTest.from_function(page, args=(firm.as_user("anna"),), default_timeout=60).run()
    app.text_input(key="search-query").set_value("Quillfeather liability cap").run()
    assert "<mark>aggregate liability</mark>" in app.get("html")[0].proto.body
    app.button(key="search-like-0").click().run()
    assert not app.exception and LICENCE in app.get("html")[0].proto.body
