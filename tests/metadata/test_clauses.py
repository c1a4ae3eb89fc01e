from itertools import pairwise

from tests import make
from workbench.knowledge.clauses import clause_type, clauses, sections
from workbench.readers import read_bytes
from workbench.text.phrases import Phrases

CONTRACT = make.docx(
    "Licence Agreement",
    make.heading("Liability", number=0),
    make.para("Neither party's aggregate liability exceeds the fees:", number=1),
    make.para("paid in the last year.", number=2),
    make.para("Claims lapse after a year.", number=1),
    make.heading("General", number=0),
    make.para("Severability. The remaining provisions stay in force.", number=1),
)


def test_clauses_carry_locus_heading_and_type_and_do_not_overlap():
    artifact = read_bytes(CONTRACT, "x.docx")
    found = clauses(artifact)
    assert [(c.locus, c.section, c.heading, c.type) for c in found[1:]] == [
        ("1.1", "1", "Liability", "limitation_of_liability"),
        ("1.2", "1", "Liability", "limitation_of_liability"),
        ("2.1", "2", "Severability", "severability"),
    ]
    assert found[0].type is None
    assert artifact.text[found[1].start : found[1].end].endswith("paid in the last year.")
    assert all(a.end <= b.start for a, b in pairwise(found))


def test_a_section_holds_all_its_clauses():
    artifact = read_bytes(CONTRACT, "x.docx")
    section = sections(artifact)[1]
    assert (section.locus, artifact.text[section.start : section.end][-19:]) == ("1", "lapse after a year.")


def test_german_clauses_are_cited_and_typed_by_compound_headings():
    data = make.docx(
        make.heading("Mieterhaftung", number=0), make.para("Es gilt das Gesetz.", number=1), numbering=make.GERMAN
    )
    [clause] = clauses(read_bytes(data, "x.docx"))
    assert (clause.locus, clause.type) == ("§ 1 Abs. 1", "limitation_of_liability")


def test_a_clause_without_a_heading_is_typed_by_its_wording():
    text = (
        "Either party may terminate this Agreement at any time without cause upon thirty days "
        "prior written notice to the other."
    )
    assert clause_type(None, text)[0] == "termination_for_convenience"
    assert clause_type(None, "The weather was fine.") == (None, 0.0)


def test_phrases_match_inflected_forms_and_only_the_compounds_named():
    phrases = Phrases({"Kaufvertrag": 1, "petition": 2, "third party": 3}, compounds=["Kaufvertrag"])
    text = "Autokaufvertraege, competition, THIRD PARTIES"
    assert [(text[h.start : h.end], h.value) for h in phrases.find(text)] == [
        ("Autokaufvertraege", 1),
        ("THIRD PARTIES", 3),
    ]
