import json
from datetime import date
from decimal import Decimal

import pytest

from tests import make
from workbench.extraction import extract, extract_artifact
from workbench.inference.model import Model, ModelSettings
from workbench.schema.artifact import Artifact

LEASE = """Lease
Landlord: Ada Byrne
Tenant: Tom Okoro
Premises: 4 Mill Lane, Ely CB7 4AA
The keys change hands on
3 June 2025. The price of staying is 10,800 for each year.
"""
START = {"name": "leaseStart", "value": "3 June 2025", "quote": "change hands on 3 June 2025"}


def scripted(*claims, asked=None, **settings):
    def reply(request):
        if asked is not None:
            asked.append(request)
        if request.prompt.name == "extraction-classify":
            return json.dumps({"doc_class": "LEASE_AGREEMENT", "quote": "the tenant"})
        return json.dumps({"fields": claims})

    return Model(ModelSettings(name="scripted", **settings), reply)


def with_model(model, text=LEASE):
    return extract_artifact(Artifact(format="txt", mime_type="text/plain", text=text), model=model)


def test_a_model_fills_what_the_rules_missed_and_its_value_waits_for_review():
    assert "leaseStart" not in with_model(None).fields
    field = with_model(scripted(START)).fields["leaseStart"]
    assert (field.value, field.source, field.promoted) == (date(2025, 6, 3), "model", False)
    assert LEASE[field.evidence.start : field.evidence.end] == field.evidence.quote == "3 June 2025"


def test_a_yearly_sum_from_the_model_becomes_a_monthly_rent():
    claim = {"name": "monthlyRent", "value": "10,800", "quote": "is 10,800 for each year"}
    assert with_model(scripted(claim)).fields["monthlyRent"].value == Decimal(900)


@pytest.mark.parametrize(
    "claim",
    [
        {"value": "1 January 2000", "quote": "commences on 1 January 2000"},
        {"quote": "changes hands on 3 June 2025"},
        {"value": "4 June 2025"},
        {"value": "The keys", "quote": "The keys"},
        {"quote": ""},
    ],
    ids=["invented", "near quote", "value not in its quote", "no date", "no quote"],
)
def test_an_ungrounded_value_is_rejected_and_vetoes(claim):
    extraction = with_model(scripted(START | claim))
    assert "leaseStart" not in extraction.fields
    assert extraction.vetoes == ["The model gave a value for leaseStart that is not in the document."]


def test_part_of_a_number_is_not_grounded():
    assert "monthlyRent" not in with_model(scripted({"name": "monthlyRent", "value": "10", "quote": "is 10"})).fields


def test_a_model_is_not_asked_about_sure_values_and_cannot_change_them():
    asked = []
    extraction = with_model(scripted({"name": "lessor", "value": "Tom Okoro", "quote": "Tom Okoro"}, asked=asked))
    assert extraction.fields["lessor"].value == "Ada Byrne"
    assert "lessor" not in asked[0].prompt.instructions


def test_agreement_promotes_a_weakly_cued_value_and_disagreement_is_shown():
    text = LEASE.replace("The keys change hands", "Signed 1 May 2025. You move in")
    assert not with_model(None, text).fields["leaseStart"].promoted
    assert with_model(scripted(START | {"quote": "3 June 2025"}), text).fields["leaseStart"].promoted
    other = with_model(scripted(START | {"value": "1 May 2025", "quote": "1 May 2025"}), text).fields["leaseStart"]
    assert (other.promoted, other.doubt) == (False, "The rules read “3 June 2025” instead.")


def test_a_document_longer_than_the_context_is_sent_whole_in_parts():
    asked, text = [], LEASE.replace("The keys", "Pets are not allowed.\n" * 300 + "The keys")
    late = Model(
        ModelSettings(name="scripted", context_tokens=2000, output_tokens=200),
        lambda request: asked.append(request) or json.dumps({"fields": [START] * ("June" in request.document)}),
    )
    assert with_model(late, text).fields["leaseStart"].value == date(2025, 6, 3)
    assert len(asked) > 1
    assert "".join(request.document for request in asked) == text


def test_a_model_settles_a_class_that_the_rules_are_unsure_of():
    text = "The landlord gives the tenant the premises for a rent of £900."
    assert with_model(None, text).doc_class == "GENERIC_LEGAL"
    assert with_model(scripted(), text).doc_class == "LEASE_AGREEMENT"


def test_a_model_with_vision_sees_the_page(tmp_path):
    asked = []
    (tmp_path / "lease.pdf").write_bytes(make.pdf(LEASE))
    extract(tmp_path / "lease.pdf", model=scripted(asked=asked, vision=True))
    assert len(asked[0].images) == 1
