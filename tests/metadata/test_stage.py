import json

import pytest
from ibis import _

import workbench
from tests import make
from tests.conftest import write_files
from workbench.errors import Forbidden, InvalidInput
from workbench.extraction import Extraction
from workbench.inference.model import Model, ModelSettings
from workbench.knowledge.metadata import Described, blob_profile, describe
from workbench.readers import read_bytes
from workbench.schema.metadata import DocumentClause, DocumentExtraction, DocumentMetadata
from workbench.schema.ontology import core_ontology
from workbench.schema.pipeline import Provenance

STAGES = ["fetch", "convert", "classify_matter", "relate", "extract_metadata"]
TERMS = [
    "The Supplier shall deliver the goods to the mill on the first working day of each month, packed for carriage.",
    "The Customer shall pay each invoice within thirty days and bears the risk once the goods are unloaded there.",
]


def contract(mark, law):
    return make.docx(
        mark,
        "Supply Agreement",
        'This Agreement is dated 4 May 2023 between Oakhurst Ltd (the "Supplier") and Pinder plc (the "Customer").',
        *TERMS,
        make.heading("Governing law", number=0),
        f"This Agreement is governed by the laws of {law}.",
    )


def one(ws, entity, *where):
    [row] = ws.store.rows(entity, ws.access[entity].filter(*where))
    return row


def test_a_document_is_described_from_its_draft_then_its_final_and_follows_ontology_and_corrections(tmp_path):
    share = tmp_path / "share" / "2023-001 Oakhurst"
    write_files(share, {"supply draft v1.docx": contract("DRAFT", "Scotland")})
    with workbench.open(tmp_path / "ws") as ws:
        ws.sources.sync(ws.sources.add_folder(share.parent, ["anna"]).id)
        ws.pipeline.catch_up(STAGES)
        draft = one(ws, DocumentMetadata, True)
        assert (draft.doc_type, draft.title, draft.provisional) == ("other_contract", "Supply Agreement", True)
        assert [(party.name, party.role) for party in draft.party_roles] == [
            ("Oakhurst Ltd", "Supplier"),
            ("Pinder plc", "Customer"),
        ]
        assert (
            one(ws, Provenance, _.field == "doc_date", _.entity_id == draft.document_id).evidence[0].quote
            == "4 May 2023"
        )

        write_files(share, {"supply final.docx": contract("EXECUTION VERSION", "Ireland")})
        ontology = ws.ontology
        assert ontology.add("doc_types", "Supply agreement", "Liefervertrag", group="contract") == "supply_agreement"
        ontology.set_scope("clause_types", ["jurisdiction"])
        ws.sources.sync()
        ws.pipeline.catch_up(STAGES)
        final = one(ws, DocumentMetadata, True)
        assert (final.doc_type, final.governing_law, final.provisional) == ("supply_agreement", "Ireland", False)
        assert one(ws, DocumentClause, _.clause_type == "governing_law").version_id == final.version_id
        extraction = Extraction.model_validate_json(one(ws, DocumentExtraction, True).result)
        assert extraction.fields["governingLaw"].value == "Ireland"
        assert ontology.table().set_index("id").uses["supply_agreement"] == 1
        assert ws.as_user("ben").ontology.table().uses.sum() == 0

        # The correction is anchored to the draft, and still holds for the whole document.
        ws.store.record_edit("document.doc_type", "anna", "purchase_agreement", content_hash=draft.content_hash)
        ws.pipeline.catch_up(["extract_metadata"])
        assert one(ws, DocumentMetadata, True).doc_type == "purchase_agreement"
        assert (
            one(ws, Provenance, _.field == "doc_type", _.entity_id == final.document_id).extracted_by == "person/anna"
        )


def test_only_an_admin_changes_the_ontology_and_a_fault_changes_nothing(tmp_path):
    with workbench.open(tmp_path / "ws") as ws:
        ontology = ws.ontology
        ontology.add("clause_types", "Green lease", cues="energy rating")
        ontology.set_scope("clause_types", ["rent"])
        saved = ontology.text()
        tried = ontology.try_out("1. Rent\n\nIt is due monthly.\n\n2. Other\n\nThe energy rating must not fall.")
        assert list(tried.type[1:]) == ["Green lease"]
        with pytest.raises(Forbidden):
            ws.as_user("ben").ontology.set_scope("clause_types", [])
        with pytest.raises(InvalidInput, match="core concept"):
            ontology.remove("doc_types", "nda")
        with pytest.raises(InvalidInput, match="not valid YAML"):
            ontology.save("doc_types: [")
        assert ontology.text() == saved
        ontology.set_scope("clause_types", [])
        ontology.remove("clause_types", "green_lease")
        assert ontology.current() == core_ontology()


def described(text, answer, names=("x.docx",)):
    asked = []
    model = Model(ModelSettings(name="scripted"), lambda request: asked.append(request) or json.dumps(answer))
    artifact = read_bytes(make.docx(*text), "x.docx")
    document = Described("d", "v", False, blob_profile("hash", artifact, core_ontology()), names=list(names))
    metadata, provenance = describe(document, artifact.text, core_ontology(), model)
    return metadata, {row.field: row.extracted_by for row in provenance}, len(asked)


def test_a_model_settles_an_unsure_type_but_only_with_words_from_the_text():
    answer = {
        "doc_type": "purchase_agreement",
        "evidence": "shall deliver the goods",
        "title": "Sale of Looms",
        "parties": ["Elm Ltd"],
    }
    metadata, by, calls = described(TERMS, answer)
    assert (metadata.doc_type, by["doc_type"], calls) == ("purchase_agreement", "scripted/metadata-1", 1)
    assert (metadata.title, metadata.parties) == ("x", [])
    assert described(TERMS, answer | {"evidence": "hereby sells"})[1]["doc_type"] == "rules/1"
    assert described(TERMS, answer | {"doc_type": "treaty"})[1]["doc_type"] == "rules/1"


def test_a_model_is_not_asked_about_a_clear_document():
    assert described(["Lease", "between Oakhurst Ltd and Pinder plc", *TERMS], {})[2] == 0


def test_one_of_two_names_for_the_same_bytes_does_not_become_the_title():
    assert described(TERMS, {}, names=["Project Wren.docx", "x.docx"])[0].title == "Note"
