"""Words, passages, queries and highlights: the parts that need no index."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import make
from workbench.errors import InvalidInput
from workbench.readers import read_bytes
from workbench.schema.ontology import core_ontology, firm_ontology
from workbench.search.catalog import File
from workbench.search.folding import Hit, varied
from workbench.search.highlights import highlights, marked_html, snippet
from workbench.search.lexicon import lexicon
from workbench.search.passages import LONGEST, cut
from workbench.search.query import Query
from workbench.search.terms import count_terms
from workbench.search.words import located_words, parts, stem, words

ONTOLOGY = core_ontology()
FILLER = "The supplier shall keep the pumps in good working order and shall report each fault to the customer. "


def passages(data, name="file.txt"):
    return cut(read_bytes(data.encode() if isinstance(data, str) else data, name), "hash", ONTOLOGY)


def marked(query, text, language="en"):
    return [text[start:end] for start, end in highlights(Query(query, ONTOLOGY), text, language)]


@pytest.mark.parametrize(
    ("compound", "expected"),
    [
        ("Kündigungsfrist", ["Kündigung", "Frist"]),
        ("Gerichtskostenvorschusses", ["Gericht", "Kosten", "Vorschuss"]),
        ("Aufzugswartung", ["Aufzug", "Wartung"]),
    ],
)
def test_german_compounds_are_found_by_their_parts(compound, expected):
    assert {stem(word, "de") for word in words(" ".join(expected))} <= set(parts(*words(compound)))


@pytest.mark.parametrize("word", ["Mitgliedschaft", "Vereinbarung"])
def test_endings_are_no_parts(word):
    assert parts(*words(word)) == ()


def test_spellings_of_a_reference_or_an_umlaut_are_the_same_terms():
    assert words("INV24/017") == words("inv-24-017")
    assert {stem(*words(word), "de") for word in ("Kündigung", "KUENDIGUNGEN", "Ku\u0308ndi\u00adgung")} == {"kundig"}


def test_a_firms_own_clause_type_joins_its_names_in_both_languages():
    ontology = firm_ontology("clause_types: {mooring: {en: mooring rights, de: Liegeplatz}}")
    german = count_terms(words("Der Liegeplatz ist frei."), lexicon("de", ontology))
    assert german.keys() & Query("mooring rights", ontology).readings["de"].terms.keys() == {"#clause_types mooring"}


def test_passages_follow_the_clauses_and_carry_their_heading():
    found = passages(
        make.docx(
            *(make.heading("Maintenance", number=0), make.para(FILLER * 3, number=1)),
            *(make.heading("Liability", number=0), make.para("The cap is ten pounds. " * 60, number=1)),
        ),
        "file.docx",
    )
    assert [passage.heading for passage in found] == ["Maintenance", "Liability", "Liability"]
    assert all(passage.text.endswith(".") for passage in found)


def test_a_new_clause_leaves_the_embeddings_of_the_renumbered_ones_alone():
    def hashes(*topics):
        blocks = [
            block
            for topic in topics
            for block in (
                make.heading(topic, number=0),
                *(make.para(f"{topic} {n}: {FILLER * 3}", number=1) for n in "ab"),
            )
        ]
        return {passage.text_hash for passage in passages(make.docx(*blocks), "file.docx")}

    assert hashes("Pumps", "Valves") < hashes("Hoses", "Pumps", "Valves")


def test_a_definition_is_a_passage_under_its_term():
    found = passages(
        f"1. Definitions\n\n“Site” means the yard at the harbour.\n\n“Works” means the pumps.\n\n2. Duties\n\n{FILLER}"
    )
    assert [each.heading for each in found if each.kind == "definition"] == ["Site", "Works"]


def test_comments_and_quoted_mail_are_passages_of_their_own_kind():
    word = passages(make.docx(make.para(make.commented("The cap is low.", "Ask the insurer"))), "file.docx")
    assert [(each.kind, each.text) for each in word] == [("text", "The cap is low."), ("comment", "Ask the insurer")]
    mail = make.eml("Re: Cap", "We agree.\n\nOn 3 May 2024, Ben Berg <ben@example.org> wrote:\n> Is the cap fine?\n")
    assert [each.kind for each in passages(mail, "mail.eml")] == ["text", "quoted"]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(
        st.sampled_from([FILLER, "\n", "\n\n2.1 Title. ", "“A b” means x. ", "x" * 700, "§ 3 ", "; "]), max_size=40
    )
)
def test_passages_are_verbatim_bounded_and_lose_no_letter(pieces):
    artifact = read_bytes(("Start " + "".join(pieces)).encode(), "file.txt")
    found = [each for each in cut(artifact, "hash", ONTOLOGY) if each.kind != "margin"]
    assert all(each.text == artifact.text[each.start : each.end] and len(each.text) <= LONGEST for each in found)
    assert "".join(words(" ".join(each.text for each in found))) == "".join(words(artifact.text))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=60))
def test_any_text_is_a_query_and_highlights_stay_inside_it(text):
    spans = highlights(Query(text, ONTOLOGY), text, "de")
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(0 <= start < end <= len(text) for _, start, end in located_words(text))


@pytest.mark.parametrize(
    ("query", "references"),
    [
        ("Urteil in 3 O 55/21", ["3 o 55 21"]),
        ("§ 307 Abs. 2 BGB Haftung", ["§ 307 abs 2 bgb"]),
        ("invoice INV-2031-7", ["inv 2031 7"]),
        ("payment within 30 days in 2024", []),
    ],
)
def test_references_are_told_from_plain_numbers(query, references):
    assert Query(query, ONTOLOGY).references == references


@pytest.mark.parametrize("query", ["liability cap without carve-outs", "a cap that does not contain exceptions"])
def test_what_a_query_rules_out_counts_against_a_passage(query):
    reading = Query(query, ONTOLOGY).readings["en"]
    assert "except" in reading.against and "except" not in reading.wording


def test_the_same_words_from_further_documents_are_put_back():
    hits = [
        Hit(id, score, File(name, name, name, *[None] * 9))
        for id, score, name in [(1, 3, "a"), (2, 3, "b"), (3, 2.5, "c")]
    ]
    assert [hit.id for hit in varied(hits, {1: "same", 2: "same", 3: "other"})] == [1, 3, 2]


def test_an_overlong_query_is_refused():
    with pytest.raises(InvalidInput, match="Shorten"):
        Query("cap " * 2000, ONTOLOGY)


def test_highlights_mark_inflections_synonyms_translations_and_phrases():
    assert marked("terminate the lease", "Termination of this tenancy needs notice.") == ["Termination", "tenancy"]
    assert marked("rent deposit", "Die Kaution beträgt drei Monatsmieten.", "de") == ["Kaution", "Monatsmieten"]
    assert marked('"of the essence"', "Time is of the essence.") == ["of the essence"]


def test_a_snippet_shows_the_match_and_html_stays_text():
    text = FILLER * 6 + "<b>The penalty</b> is high. " + FILLER * 4
    spans = highlights(Query("penalty", ONTOLOGY), text, "en")
    assert "penalty" in snippet(text, spans) and len(snippet(text, spans)) < 400
    assert "&lt;b&gt;The <mark>penalty</mark>&lt;/b&gt;" in marked_html(text, spans)
