import pytest

from workbench.errors import InvalidInput
from workbench.schema.ontology import SCHEMES, core_ontology, firm_ontology, load_ontology


def test_every_core_concept_has_a_label_in_both_languages():
    ontology = core_ontology()
    assert [c.id for scheme in SCHEMES for c in ontology.concepts(scheme).values() if not (c.en and c.de)] == []


def test_a_firm_adds_names_but_a_core_id_keeps_its_label():
    nda = firm_ontology("doc_types: {nda: {en: hush paper}}").doc_types["nda"]
    assert (nda.label(), nda.label("de"), nda.en[-1]) == (
        "Non-disclosure agreement",
        "Vertraulichkeitsvereinbarung",
        "hush paper",
    )


def test_a_file_saved_by_notepad_is_read(tmp_path):
    (tmp_path / "ontology.yaml").write_bytes(
        "services:\r\n  mediation:\r\n    de: Güteverfahren\r\n".encode("utf-8-sig")
    )
    assert load_ontology(tmp_path).label("services", "mediation") == "Güteverfahren"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("doc_types: [", "not valid YAML"),
        ("doctypes: {}", "doctypes"),
        ("doc_types: {nda: {group: court}}", "keeps its group"),
        ("doc_types: {other_contract: {active: false}}", "stay in scope"),
        ("doc_types: {Side Letter: {en: x, group: contract}}", "snake_case"),
        ("doc_types: {charter: {en: Charter}}", "choose a group"),
        ("doc_types: {ndaa: {active: false}}", "no core id"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        firm_ontology(text)
