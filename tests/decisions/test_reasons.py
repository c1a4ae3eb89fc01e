import json
from datetime import UTC, datetime

import pytest

from tests.make import commented, deleted, docx, eml, heading, inserted, para
from workbench.decisions.anonymize import KnownNames
from workbench.decisions.cast import Background, Cast
from workbench.decisions.meaning import Meaning
from workbench.decisions.negotiation import Chain, Message, Version
from workbench.decisions.publication import redacted
from workbench.decisions.records import find_decisions
from workbench.decisions.remarks import categorize
from workbench.decisions.rewrite import rewritten
from workbench.errors import Unavailable
from workbench.inference.embeddings import DEFAULT_MODEL, EmbeddingSettings, fetch
from workbench.inference.model import Model, ModelSettings
from workbench.readers import read_bytes
from workbench.schema.matters import Appearance, Firm

WE, THEY, CLIENT = "Ida Wren <ida@wrenlaw.example>", "Tom Voss <tom@vosslegal.example>", "Uma Ray <uma@zorvath.example>"
BACKGROUND = Background(
    Firm(names=["Wren Law"], domains=["wrenlaw.example"], people=["Ida Wren"]),
    parties=[
        Appearance(name="Zorvath Limited", role="client", domains=["zorvath.example"]),
        Appearance(name="Voss Legal LLP", role="opposing_counsel", domains=["vosslegal.example"]),
    ],
)
CLAUSES = {
    "Payment": "Invoices are due within {days} days.",
    "Liability": "The total liability of the Supplier shall not exceed {cap} per cent of the fees.",
    "Renewal": "This agreement renews for {years} years unless it is cancelled.",
    "Notices": "Notices are delivered by hand.",
}
FIRST, SECOND = {"days": 30, "cap": 100, "years": 3}, {"days": 60, "cap": 150, "years": 2}
RISK = "Otherwise a single outage would leave the customer exposed to losses that it cannot recover."


def day(number):
    return datetime(2024, 5, number, tzinfo=UTC)


def version(number, values, comments=None, author=WE):
    blocks = []
    for title, text in CLAUSES.items():
        said = (comments or {}).get(title)
        text = text.format(**values)
        blocks += [
            heading(title, number=0),
            para(commented(text, said[0], "Ida Wren", replies=said[1:]) if said else text),
        ]
    file = read_bytes(docx(*blocks), "draft.docx")
    return Version(
        f"v{number}", "doc", {f"blob{number}": file}, time=day(10 * number), authors=(author.split("<")[1][:-1],)
    )


def mail(body, sender=WE, sent=20, carries=("v2",)):
    artifact = read_bytes(eml("Draft", body, sender=sender, to=WE, cc=THEY), "mail.eml")
    return Message(f"mail{sent}", artifact, artifact.mail.sender.email, day(sent), frozenset(carries))


def found(*messages, comments=None, versions=None):
    chain = Chain(versions or [version(1, FIRST), version(2, SECOND, comments)])
    return find_decisions([chain], messages, Cast(BACKGROUND, [message.artifact for message in messages]))


def reasons(*messages, **options):
    records = found(*messages, **options).records
    return {record.locus.split()[1]: record for record in records if record.rationale_text}


def test_comment_explains_its_own_change_and_no_other():
    [(clause, record)] = reasons(comments={"Liability": [RISK]}).items()
    assert (clause, record.rationale_text, record.rationale_category) == ("Liability", RISK, "legal_risk")
    assert (record.proposed_by, record.reason_by, record.generalizable) == ("firm", "firm", True)


def test_reply_gives_the_reason_where_the_comment_only_asks():
    record = reasons(comments={"Liability": ["Why this figure?", ("Ida Wren", RISK)]})["Liability"]
    assert record.rationale_text == RISK


@pytest.mark.parametrize("comment", ["IW to check.", "Agreed.", "Changed to 150 per cent.", "Bitte noch prüfen."])
def test_note_that_gives_no_reason_is_not_taken_for_one(comment):
    records = found(comments={"Liability": [comment]}).records
    assert len(records) == 3
    assert {(record.rationale_text, record.rationale_category) for record in records} == {(None, None)}


def test_comment_left_in_from_an_earlier_round_does_not_explain_a_later_change():
    comments = {"Liability": [RISK]}
    versions = [version(1, FIRST), version(2, SECOND, comments), version(3, SECOND | {"cap": 125}, comments)]
    assert [record.version_to for record in found(versions=versions).records if record.rationale_text] == ["v2"]


def test_author_may_give_the_reason_a_round_later_when_asked():
    def draft(number, *runs):
        file = read_bytes(docx(heading("Liability", number=0), para("The cap is ", *runs, " per cent.")), "a.docx")
        return Version(f"v{number}", "doc", {f"blob{number}": file})

    asked = commented("150", "Why?", "Tom Voss", replies=[("Ida Wren", RISK)])
    versions = [draft(1, "100"), draft(2, deleted("100", "Ida Wren"), inserted("150", "Ida Wren")), draft(3, asked)]
    assert [(r.version_to, r.rationale_text) for r in found(versions=versions).records] == [("v2", RISK)]


def test_comment_that_asks_for_a_change_explains_it_in_the_next_draft():
    versions = [version(1, FIRST, {"Liability": [RISK]}), version(2, SECOND)]
    assert list(reasons(versions=versions)) == ["Liability"]


def test_mail_that_names_no_clause_finds_its_change_and_the_evidence_is_its_span():
    said = "A rollover that long is unusual in this market."
    message = mail(f"Dear Tom\n\nDraft attached. {said}\n\nKind regards")
    [(clause, record)] = reasons(message).items()
    evidence = record.source_evidence[-1]
    assert (clause, record.rationale_category, evidence.note) == ("Renewal", "market_standard", "mail")
    assert message.text[evidence.start : evidence.end] == said


def test_one_paragraph_can_explain_two_changes():
    body = "The cap was too low because one outage costs more. In return we accept slower payment of invoices."
    categories = {clause: record.rationale_category for clause, record in reasons(mail(body)).items()}
    assert categories == {"Liability": "legal_risk", "Payment": "negotiation_concession"}


def test_mail_may_cite_the_clause_by_its_number_but_a_statute_is_no_clause():
    assert list(reasons(mail("Clause 3 was a mistake of ours."))) == ["Renewal"]
    assert reasons(mail("That would be unlawful under section 3 of the Widgets Act.")) == {}


@pytest.mark.parametrize(
    "body",
    [
        "I have also extended the time for payment of invoices to 60 days.",
        "Can we discuss the liability cap on Tuesday?",
        f"Draft attached.\n\nOn Monday, Tom Voss wrote:\n> The liability cap is too low. {RISK}",
    ],
)
def test_announcements_questions_and_quoted_history_are_no_reasons(body):
    assert reasons(mail(body)) == {}


def test_mail_from_before_the_earlier_draft_explains_nothing():
    assert reasons(mail(f"The liability cap is too low. {RISK}", sent=2, carries=())) == {}


def test_clients_wish_is_an_instruction_and_not_generalizable():
    record = reasons(mail("Please give them 60 days to pay, I promised Tom Voss as much.", CLIENT, 15, ()))["Payment"]
    assert (record.rationale_category, record.reason_by, record.generalizable) == (
        "client_instruction",
        "client",
        False,
    )
    assert "60 days" in record.rationale_text and "Voss" not in record.rationale_text


@pytest.mark.parametrize(
    ("category", "english", "german"),
    [
        ("legal_risk", "A court could strike the whole clause down.", "Die Klausel wäre vor Gericht angreifbar."),
        ("market_standard", "That is customary for loans like this.", "Das ist in der Branche so üblich."),
        ("negotiation_concession", "We accept this in exchange for the cap.", "Im Gegenzug bleibt die Frist."),
        ("regulatory_requirement", "The statute makes this mandatory.", "Das ist gesetzlich vorgeschrieben."),
        ("drafting_error", "This was a typo.", "Das war ein Tippfehler."),
        ("client_instruction", "Our client insists on it.", "Die Mandantin besteht darauf."),
        ("tactical", "This is a bargaining chip to trade later.", "Das ist reine Verhandlungsmasse."),
    ],
)
def test_each_category_is_known_in_both_languages(category, english, german):
    assert (categorize(english), categorize(german)) == (category, category)


def test_what_the_gate_still_takes_for_a_name_is_blanked():
    assert (
        redacted("The buyer and Zorvath want 12 months.", KnownNames(["Zorvath Ltd"]))
        == "The buyer and […] want 12 months."
    )


def rewrite(text):
    asked = []

    def reply(request):
        asked.append(request.document)
        return json.dumps({"rationales": [{"n": 1, "text": text, "category": "legal_risk"}]})

    comments = {"Liability": [f"{RISK} Zorvath would carry that risk."], "Renewal": ["That is the usual period."]}
    findings = found(comments=comments)
    records = rewritten(findings.records, Model(ModelSettings(name="firm/model"), reply), findings.names)
    return records, asked


def test_model_rewrites_reasons_in_one_call_and_sees_no_name():
    prose = "A single outage could expose the customer to losses that it cannot recover."
    (payment, liability, renewal), [asked] = rewrite(prose)
    assert (liability.rationale_text, liability.extracted_by) == (prose, "firm/model/rationales-1")
    assert (payment.rationale_text, renewal.rationale_text) == (None, "That is the usual period.")
    assert "Zorvath" not in asked and "Invoices" not in asked


@pytest.mark.parametrize(
    "prose",
    [
        "A single outage could expose Zorvath to losses that it cannot recover.",
        "An outage of 14 days could expose the customer to losses that it cannot recover.",
        "The board preferred a friendly tone for reputational reasons.",
        "",
    ],
)
def test_prose_that_leaks_or_invents_is_dropped_for_the_authors_words(prose):
    liability = rewrite(prose)[0][1]
    assert liability.rationale_text.startswith(RISK) and liability.extracted_by.startswith("rules")


def test_writers_own_whereabouts_explain_no_change():
    assert not reasons(mail("I am in Lisbon until Friday because a customer will not pay our invoices."))


def test_greeting_and_list_number_are_no_part_of_a_reason():
    said = "A rollover that long is unusual in this market."
    assert [reasons(mail(lead + said))["Renewal"].rationale_text for lead in ("Hi Tom, ", "- ", "2. ")] == [said] * 3


def test_ordinary_word_that_mail_uses_as_a_name_is_masked():
    record = reasons(mail("We accept slower payment of invoices in return, as settled at the Lantern."))["Payment"]
    assert "Lantern" not in record.rationale_text


def test_figure_that_goes_part_of_the_way_back_is_a_concession():
    comments = {"Liability": ["This is the figure that the two managers arrived at yesterday."]}
    versions = [version(1, FIRST), version(2, SECOND), version(3, SECOND | {"cap": 125}, comments)]
    assert reasons(versions=versions)["Liability"].rationale_category == "negotiation_concession"


def test_embedding_model_finds_the_change_of_a_mail_that_shares_no_word_with_it():
    settings = EmbeddingSettings(model=DEFAULT_MODEL)
    try:
        fetch(settings)
    except Unavailable as error:
        pytest.skip(str(error))
    message = mail("Otherwise the vendor would hardly be answerable for anything.")
    chain, cast = Chain([version(1, FIRST), version(2, SECOND)]), Cast(BACKGROUND, [message.artifact])
    records = find_decisions([chain], [message], cast, Meaning(settings)).records
    assert not reasons(message)
    assert [record.locus for record in records if record.rationale_text] == ["2 Liability"]
