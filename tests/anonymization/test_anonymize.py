import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.decisions.anonymize import Known, KnownNames, anonymize, names_in
from workbench.errors import InvalidInput

MATTER = KnownNames(
    [
        Known("Zorvath Maschinenbau GmbH", role="Käuferin", aliases=("ZMB",)),
        Known("Quenby Optics Limited", role="the seller"),
        Known("Dr. Jürgen Wolf", kind="person"),
        Known("Project Lantern", kind="project"),
        "M-77/B",
    ]
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Quenby Optics Ltd refused.", "The seller refused."),
        ("We took Quenby's wording.", "We took the seller's wording."),
        ("We asked QUENBY and ZMB.", "We asked the seller and the buyer."),
        ("i told quenby so", "i told the seller so"),
        ("JW and J. Wolf agree with Juergen.", "A person and a person agree with a person."),
        ("Lantern must close soon.", "The project must close soon."),
        ("Write to j.wolf@zorvath.example today.", "Write to a mail address today."),
        ("Das ist für Zorvath wichtig.", "Das ist für die Käuferin wichtig."),
        ("Wir haben mit Quenby gesprochen.", "Wir haben mit dem Verkäufer gesprochen."),
        ("Die Haftung der Zorvath Maschinenbau GmbH bleibt.", "Die Haftung der Käuferin bleibt."),
        ("Das ist Zorvaths Risiko.", "Das ist Risiko der Käuferin."),
    ],
)
def test_known_names_become_roles_in_every_spelling(text, expected):
    assert anonymize(text, MATTER).text == expected


@pytest.mark.parametrize(
    ("text", "secrets"),
    [
        ("Mrs Baker of Green Valley Foods Ltd rang from Reading.", ["Baker", "Green", "Valley", "Foods", "Reading"]),
        ("Rose wants Project Blue Sky signed by 3 May.", ["Rose", "Blue", "Sky", "3 May"]),
        ("The Tamarisk units go to 14 Mill Lane, Exeter EX4 3QP.", ["Tamarisk", "14", "Mill", "Exeter", "EX4"]),
        ("They offered two and a half million pounds, then 750k, then $1.2bn.", ["two", "million", "750", "1.2"]),
        ("Price wants it, but Bill will not move without Young & Partners.", ["Price", "Bill", "Young"]),
        ("Das Produkt Morgentau geht an die Lindner-Gruppe in Bad Soden.", ["Morgentau", "Lindner", "Soden"]),
        ("Our ref. AB-2291/21, call +44 20 7946 0000.", ["AB", "2291", "7946"]),
        ("Herr Schneider und Frau von Hollenbrink waren in Essen.", ["Schneider", "Hollenbrink", "Essen"]),
        ("Laut Weber zahlt die Blaue Welle GmbH & Co. KG nicht.", ["Weber", "Blaue", "Welle", "KG"]),
        ("Das Projekt Kranich kostet zweihunderttausend Euro oder TEUR 180.", ["Kranich", "tausend", "180"]),
        ("Die Halle liegt im Lindenweg 4, 12345 Oberhausen und hat 2.300 qm.", ["Lindenweg", "12345", "2.300"]),
        ("Das LG Fulda hat am 3.4. in der Sache 2 O 41/19 verhandelt.", ["Fulda", "3.4.", "41/19"]),
    ],
)
def test_what_nobody_listed_is_masked_too(text, secrets):
    result = anonymize(text).text
    assert [secret for secret in secrets if secret in result] == []


@pytest.mark.parametrize(
    "text",
    [
        "The Seller's liability under clause 8.1(a) is capped at 20% of the Purchase Price for 12 months.",
        "Completion follows within 180 days, as section 994 of the Companies Act 2006 allows.",
        "See Hadley v Baxendale (1854) 9 Exch 341 and Regulation (EU) 2016/679.",
        "This Agreement is governed by the laws of England and Wales.",
        "8.1 Limitations on Liability",
        "Die Klausel ist nach § 307 Abs. 2 Nr. 1 BGB und § 15 Abs 4 AGG unwirksam.",
        "So BGH, Urteil vom 12. Mai 2010 - VIII ZR 123/09, NJW 2010, 1234.",
        "Die Haftungshöchstgrenze und die Betriebskostenvorauszahlung gelten für drei Jahre.",
    ],
)
def test_the_lesson_and_its_citations_stay(text):
    assert anonymize(text, MATTER).text == text


def test_a_changed_value_still_reads_as_a_change():
    assert anonymize("from £500 to £900").text == "from an amount to another amount"


def test_a_short_name_that_two_parties_share_gets_neither_role():
    known = [Known("Zorvath Holding AG", role="Seller"), Known("Zorvath Services GmbH", role="Buyer")]
    assert anonymize("We told Zorvath.", known).text == "We told a company."


def test_a_namesake_does_not_take_the_company_s_role():
    assert anonymize("We told Mr Quenby.", MATTER).text == "We told a person."


def test_a_role_that_is_itself_a_name_is_not_written():
    assert anonymize("We told Quenby.", [Known("Quenby Ltd", role="Quenby")]).text == "We told a company."


def test_invisible_characters_and_loose_accents_hide_no_name():
    text = unicodedata.normalize("NFD", "We met Zor\u00advath and Jürgen.")
    result = anonymize(text, MATTER)
    assert result.text == "We met the buyer and a person."
    assert [text[start:end] for start, end in result.spans] == ["Zor\u00advath", "Ju\u0308rgen"]


def test_a_code_name_learned_from_the_file_is_found_without_its_cue():
    text = "Der Zeitplan für die Laterne steht."
    assert "Laterne" not in anonymize(text, names_in(["Das ist der Entwurf zum Projekt Laterne."])).text


@pytest.mark.parametrize(("text", "known"), [(b"bytes", []), ("text", "Acme"), ("text", [7])])
def test_wrong_arguments_are_refused(text, known):
    with pytest.raises(InvalidInput):
        anonymize(text, known)


PIECES = [
    "Quenby",
    "Mr",
    "der",
    "the",
    "am",
    "§",
    "12",
    "May",
    "€",
    "A.",
    "GmbH",
    "of",
    "Court",
    "İ",
    "\u200b",
    "ß",
    "²",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", "-", ". ", "\n", ", "])), max_size=12))
def test_spans_are_ordered_and_no_known_name_survives(pieces):
    text = "".join(word + gap for word, gap in pieces)
    result = anonymize(text, MATTER)
    edges = [0, *(edge for span in result.spans for edge in span), len(text)]
    assert edges == sorted(edges)
    assert "Quenby" not in result.text
