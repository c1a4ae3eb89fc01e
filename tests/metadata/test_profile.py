import re
from datetime import date
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import make
from workbench.extraction.contracts import find_contract_fields
from workbench.knowledge.clauses import clauses
from workbench.knowledge.profile import profile
from workbench.knowledge.titles import clean_title, title_of_file
from workbench.readers import read_bytes
from workbench.schema.artifact import Artifact, Block
from workbench.schema.ontology import core_ontology
from workbench.text.language import detect_language

SAMPLES = yaml.safe_load(Path(__file__).with_name("samples.yaml").read_text("utf-8"))


def document(text):
    return read_bytes(make.docx(*text.split(" / ")), "x.docx")


def test_there_are_samples_of_every_core_type():
    assert SAMPLES.keys() == core_ontology().doc_types.keys()


@pytest.mark.parametrize(("doc_type", "text"), [(id, text) for id, texts in SAMPLES.items() for text in texts])
def test_type_is_read_from_the_content(doc_type, text):
    assert profile(document(text)).doc_type.value == doc_type


def test_file_name_counts_only_where_the_content_is_silent():
    assert profile(document("Keys, meters, post"), "Checklist_v2.docx").doc_type.value == "checklist"
    assert profile(document("Mietvertrag / zwischen A und B"), "Rechnung.docx").doc_type.value == "lease_agreement"


def test_a_heading_inside_a_memo_is_not_its_title():
    found = profile(
        document("Haftung des Spediteurs / Bearbeiter: Eva Erlen / 1. Sachverhalt / 2. Frachtvertrag / Kaufvertrag")
    )
    assert found.doc_type.value in ("internal_note", "research_memo")
    assert found.title.value == "Haftung des Spediteurs"


def test_every_value_of_a_contract_has_its_span():
    artifact = document(
        "DRAFT – SUPPLY AGREEMENT / This agreement is dated 4 May 2023 and is effective as of 1 July 2023. / Between / "
        '(1) Oakhurst Mills Ltd, of 2 Weir Road, Leeds (the "Supplier" or "Oakhurst"); and / '
        '(2) Jane Pinder (the "Customer"). / '
        "This agreement is governed by the laws of Scotland."
    )
    found = profile(artifact)
    quote = lambda one: artifact.text[one.evidence[0].start : one.evidence[0].end]  # noqa: E731
    assert (found.title.value, found.language.value) == ("Supply Agreement", "en")
    assert (found.date.value, quote(found.date)) == (date(2023, 5, 4), "4 May 2023")
    assert (found.governing_law.value, quote(found.governing_law)) == ("Scotland", "Scotland")
    assert [(artifact.text[p.start : p.end], p.role, p.aliases) for p in found.parties] == [
        ("Oakhurst Mills Ltd", "Supplier", ("Oakhurst",)),
        ("Jane Pinder", "Customer", ()),
    ]


def test_a_mail_is_described_by_its_headers():
    found = profile(read_bytes(make.eml("AW: WG: Mietvertrag", "Anbei die Fassung vom 1. Mai 2020."), "x.eml"))
    assert (found.doc_type.value, found.title.value, found.language.value) == ("email", "Mietvertrag", "de")
    assert found.date.value == make.WHEN.date()


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (
            "Birk AG / Ihr Schreiben vom 02.01.2024 / Celle, den 09.01.2024 / Sehr geehrte Damen und Herren,",
            date(2024, 1, 9),
        ),
        ("Mietvertrag / zwischen A und B / Das Mietverhältnis beginnt am 1. Mai 2024.", None),
        ("Paul Birk, geboren am 04.05.1980", None),
    ],
)
def test_the_date_is_the_documents_own(text, day):
    found = profile(document(text)).date
    assert (found and found.value) == day


@pytest.mark.parametrize(
    ("printed", "clean"),
    [
        ("DEED OF AMENDMENT TO THE NDA (EXECUTION VERSION)", "Deed of Amendment to the NDA"),
        ("Entwurf Mietvertrag", "Mietvertrag"),
        ("Re: [External] Final account", "Final account"),
        ("U R T E I L", "Urteil"),
    ],
)
def test_titles_lose_their_marks(printed, clean):
    assert clean_title(printed) == clean


def test_file_names_lose_their_marks():
    assert title_of_file("SPA_final_FINAL_v3(2).docx") == "SPA"


def test_languages():
    english, german = "The tenant shall pay the rent to the landlord. ", "Der Mieter zahlt die Miete an den Vermieter. "
    assert detect_language(english * 20 + german) == "en"
    assert detect_language(german) == "de"
    assert detect_language((english + german) * 5) == "mixed"
    assert detect_language("Le locataire paie le loyer dans les délais et pour la durée du bail.") == "fr"
    assert detect_language("4711 / 0815") is None


PIECES = re.split(
    " ", 'between and ( ) " Ltd GmbH Oakhurst , . \n \t (1) By: /s/ Agreement İ 4.5.2020 years law Dear §'
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join))
def test_any_text_gives_spans_inside_it(text):
    artifact = Artifact(format="txt", mime_type="text/plain", text=text, blocks=[Block(start=0, end=len(text))])
    spans = [*profile(artifact).parties, *clauses(artifact), *find_contract_fields(artifact).values()]
    assert all(0 <= span.start <= span.end <= len(text) for span in spans)


@pytest.mark.parametrize(
    ("doc_type", "text"),
    [
        ("engagement_agreement", "Dear Mr Reed / We are pleased to act for you on the sale. / Yours sincerely"),
        ("checklist", "Vollzug / [x] Gesellschafterliste / [ ] Freigabe / [ ] Zahlung"),
        ("internal_note", "Tel. mit Mdt. 12.03. / Will keinen Vergleich, schickt Fotos."),
        ("deadline_note", "Lenz ./. Bauhof / Urteil zugestellt 12.05.2024 / Berufungsfrist endet am 12.06., notiert"),
        ("statement_of_claim", "Landgericht Bonn / Wir erheben Klage und beantragen, die Beklagte zu / verurteilen."),
        ("statement_of_defense", "Landgericht Bonn / In Sachen Lenz ./. Bauhof / beantragen wir Klageabweisung."),
        ("power_of_attorney", "Hiermit bevollmächtige ich die Kanzlei Horn, mich zu vertreten."),
    ],
)
def test_paper_without_a_title_is_known_by_its_operative_words(doc_type, text):
    assert profile(document(text)).doc_type.value == doc_type
