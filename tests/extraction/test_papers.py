from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import make
from workbench.errors import InvalidInput
from workbench.extraction import Extraction, extract, extract_artifact, load_classes
from workbench.readers import read_bytes
from workbench.schema.artifact import Artifact

PAPERS = yaml.safe_load((Path(__file__).parent / "papers.yaml").read_text("utf-8"))


def artifact(text):
    return Artifact(format="txt", mime_type="text/plain", text=text)


def changed(paper, old="", new=""):
    assert old in PAPERS[paper]["text"]
    return extract_artifact(artifact(PAPERS[paper]["text"].replace(old, new)))


@pytest.mark.parametrize("name", PAPERS)
def test_class_fields_and_evidence(name):
    paper, extraction = PAPERS[name], changed(name)
    found = {name: f.value if isinstance(f.value, list) else str(f.value) for name, f in extraction.fields.items()}
    assert extraction.doc_class == paper["class"]
    assert {name: found.get(name) for name in paper["fields"]} == paper["fields"]
    assert extraction.vetoes == []
    assert all(paper["text"][f.evidence.start : f.evidence.end] == f.evidence.quote for f in extraction.fields.values())
    assert Extraction.model_validate_json(extraction.model_dump_json()) == extraction


def test_values_are_typed_and_a_sum_has_its_currency():
    fields = changed("uk_tenancy").fields
    assert fields["leaseStart"].value == date(2024, 9, 1)
    assert (fields["monthlyRent"].value, fields["monthlyRent"].currency) == (Decimal(1150), "GBP")


@pytest.mark.parametrize(
    ("paper", "old", "new", "veto"),
    [
        ("german_statement", "DE89", "DE88", "check digits of the IBAN"),
        ("us_statement", "$10,049.75", "$10,094.75", "The entries lead from 8200.00 to 10049.75"),
        ("uk_statement", "forward\t\t\t130.00", "forward\t\t\t310.00", "The entries lead from 120.00 to -130.00"),
        ("german_lease", "30. Juni 2028", "30. Juni 2018", "leaseStart (2023-07-01) is after leaseEnd"),
        ("german_articles", "dreißigtausend", "vierzigtausend", "given as both"),
        ("gulf_memorandum", "AED 300,000", "AED 800,000", "given as both"),
        ("emirates_front", "4471920", "4471921", "check digit of 784"),
    ],
)
def test_a_contradiction_vetoes_whatever_the_score(paper, old, new, veto):
    extraction = changed(paper, old, new)
    assert extraction.score >= 0.7
    assert not extraction.usable
    assert veto in extraction.explanation
    assert not any(field.promoted for field in extraction.fields.values())


def test_a_doubtful_field_waits_while_the_rest_is_promoted():
    text = "Lease\nLandlord: Ada Byrne\nTenant: Tom Okoro\nStart date: 03/04/2024\nMonthly rent: $900"
    extraction = extract_artifact(artifact(text))
    assert extraction.usable
    assert extraction.fields["lessor"].promoted
    assert (extraction.fields["leaseStart"].promoted, extraction.fields["leaseStart"].doubt) == (
        False,
        "It may also be 2024-03-04.",
    )


def test_two_values_for_one_field_wait_for_review():
    field = changed("uk_bill", "Your gas", "Bill date: 9 March 2025\nYour gas").fields["billDate"]
    assert not field.promoted
    assert "9 March 2025" in field.doubt


def test_a_blank_form_has_no_values_and_a_thin_one_is_not_usable():
    blank = "Tenancy Agreement\nLandlord: ________\nTenant: [name]\nRent: £______ per month"
    assert extract_artifact(artifact(blank)).fields == {}
    thin = extract_artifact(artifact(blank.replace("[name]", "Tom Okoro")))
    assert (thin.usable, thin.fields["lessee"].promoted) == (False, False)
    assert "Not found: lessor" in thin.explanation


def test_a_pdf_value_has_its_page_and_box(tmp_path):
    (tmp_path / "lease.pdf").write_bytes(
        make.pdf("Lease\nLandlord: Ada Byrne", "Tenant: Tom Okoro\nMonthly rent\t£900")
    )
    evidence = extract(tmp_path / "lease.pdf").fields["monthlyRent"].evidence
    assert (evidence.quote, evidence.page, evidence.box.page) == ("£900", 2, 2)
    assert 0.1 < evidence.box.left < evidence.box.right < 1


def test_no_value_comes_from_deleted_text_and_a_header_is_quoted_without_a_span():
    balance = make.para("Closing balance: ", make.deleted("£999.00"), make.inserted("£10.00"))
    data = make.docx("Bank statement", "Account number: 1234567", balance, header="Fellside Bank plc")
    fields = extract_artifact(read_bytes(data, "statement.docx")).fields
    assert fields["closingBalance"].value == 10
    assert (fields["bankName"].value, fields["bankName"].evidence.start) == ("Fellside Bank plc", None)


def test_a_mail_that_quotes_a_lease_is_no_lease():
    extraction = extract_artifact(read_bytes(make.eml("Lease", PAPERS["uk_tenancy"]["text"]), "mail.eml"))
    assert (extraction.doc_class, extraction.fields, extraction.usable) == ("GENERIC_LEGAL", {}, False)


def test_a_contract_gets_the_generic_fields():
    text = (
        "SERVICES AGREEMENT\nThis Agreement is made on 4 May 2023 between Alder Ltd and Birch GmbH.\n"
        "This Agreement is governed by the laws of the State of New York."
    )
    extraction = extract_artifact(artifact(text))
    assert (extraction.doc_class, extraction.fields["governingLaw"].value) == ("GENERIC_LEGAL", "New York")


def test_a_named_class_overrules_and_an_unknown_one_is_refused():
    assert extract_artifact(artifact("Tenant: Tom Okoro"), "lease agreement").fields["lessee"].value == "Tom Okoro"
    with pytest.raises(InvalidInput, match=r"no extraction class.*PASSPORT"):
        extract("never-opened.pdf", "VISA")


def test_markup_in_a_value_is_shown_as_text():
    extraction = changed("gulf_memorandum", "building materials", "<script>alert(1)</script>")
    assert "&lt;script&gt;" in extraction._repr_html_()
    assert "<script>" not in extraction._repr_html_()


POLICY = """
name: INSURANCE_CERTIFICATE
about: a certificate of insurance
titles: [certificate of insurance]
cues: [insured, policy]
fields:
  insured: {type: name, cues: [insured, policyholder]}
  policyNumber: {type: identifier, cues: [policy no|number]}
  expiry: {type: date, cues: [cover ends ... _]}
"""


def test_a_firm_adds_a_class_with_one_file(tmp_path):
    (tmp_path / "policy.yml").write_text(POLICY, encoding="utf-8-sig")
    text = "Certificate of Insurance\nInsured: Alder Ltd\nPolicy No. PI-20931\nCover ends at noon on 1 May 2026."
    extraction = extract_artifact(artifact(text), classes=load_classes(tmp_path))
    assert extraction.doc_class == "INSURANCE_CERTIFICATE"
    assert [field.value for field in extraction.fields.values()] == ["Alder Ltd", "PI-20931", date(2026, 5, 1)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: name", "type: person", r"policy\.yaml.*fields\.insured\.type"),
        ("cues: [insured, policy]", "cues: [insured", "not valid YAML"),
        ("... _]", "_ _]", "one _"),
        ("fields:", "in_order: [[start, expiry]]\nfields:", "start, which is no date field"),
    ],
)
def test_a_faulty_definition_is_refused_with_the_cause(tmp_path, old, new, message):
    (tmp_path / "policy.yaml").write_text(POLICY.replace(old, new), encoding="utf-8")
    with pytest.raises(InvalidInput, match=message):
        load_classes(tmp_path)


PIECES = [piece for paper in PAPERS.values() for piece in paper["text"].replace("\t", "\n").split("\n")]


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.integers(0, 90), st.sampled_from("\n\t :")), max_size=12))
def test_scraps_of_any_papers_give_true_quotes_in_every_class(scraps):
    text = "".join(piece[:length] + gap for piece, length, gap in scraps)
    for doc_class in load_classes():
        for field in extract_artifact(artifact(text), doc_class).fields.values():
            assert text[field.evidence.start : field.evidence.end] == field.evidence.quote != ""
