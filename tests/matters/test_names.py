import pytest

from workbench.knowledge.parties import match, resolve
from workbench.schema.matters import Appearance, Fact, Identifier, Matter, MatterFacts, Party
from workbench.text.names import find_names, same_name
from workbench.text.references import find_references


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "between Acme Widgets, Inc., a Delaware Corporation, and BETA (UK) LLC.",
            ["Acme Widgets, Inc.", "BETA (UK) LLC"],
        ),
        (
            "Die Klägerin Weiß Bau GmbH & Co. KG klagt beim Landgericht Bonn.",
            ["Weiß Bau GmbH & Co. KG", "Landgericht Bonn"],
        ),
        ("Herrn Dr. Klaus von Berg hat Anna Meier Unterlagen gesandt.", ["Klaus von Berg", "Anna Meier"]),
        ("vertreten durch Roth Blau Rechtsanwälte", ["Roth Blau Rechtsanwälte"]),
    ],
)
def test_names_are_found_with_their_spans(text, names):
    assert [text[name.start : name.end] for name in find_names(text)] == names


def test_spellings_of_a_name_are_one_but_legal_forms_discriminate():
    assert same_name("Müller & Söhne G.m.b.H.", "MUELLER und SOEHNE")
    assert not same_name("Müller GmbH", "Müller AG")


def test_references_are_found_by_label_or_shape():
    text = "Our ref: AB/2024/017, Ihr Zeichen 55/23, Az. 12 O 345/24, HRB 12345, Ref. 12.03.2024"
    found = [(reference.kind, reference.key) for reference in find_references(text)]
    assert found == [("own", "AB-2024-17"), ("their", "55-23"), ("court", "12-O-345-24"), ("register", "HRB-12345")]


def party(name, number=None, kind="legal_entity"):
    return Appearance(name=name, kind=kind, identifiers=[Identifier(kind="register", value=number)] if number else [])


@pytest.mark.parametrize(
    ("appearances", "entities"),
    [
        ([party("Rot-Weiß Bau GmbH", "HRB 1001"), party("ROTWEISS BAU GMBH"), party("Rot Weiß Bau")], 1),
        ([party("Müller GmbH"), party("Müller AG")], 2),
        ([party("Müller GmbH", "HRB 1001"), party("Müller GmbH", "HRB 2002"), party("Müller GmbH", "HRB 1001")], 2),
        ([party("Müller GmbH", "HRB 1001"), party("Müller GmbH", "HRB 2002"), party("Müller GmbH")], 3),
        ([party("Anna Berg", kind="natural_person"), party("Anna Berg", kind="natural_person")], 2),
        ([party("Anna Berg", "M 17", "natural_person"), party("Berg, Anna", "M 17", "natural_person")], 1),
    ],
)
def test_parties_are_resolved_across_matters(appearances, entities):
    title = [Fact(field="title", value="A matter", confidence=1)]
    matters = [MatterFacts(matter_id=str(n), facts=title, appearances=[one]) for n, one in enumerate(appearances)]
    rows = resolve(matters)
    parties = [row for row in rows if isinstance(row, Party)]
    assert len({(one.normalized_name, one.identity_discriminator) for one in parties}) == len(parties) == entities
    assert resolve(matters, [row for row in rows if isinstance(row, Matter)]) == rows


@pytest.mark.parametrize(
    ("asked", "how"),
    [
        ("hrb 1001", "same_number"),
        ("MEYER STAHL", "same_name"),
        ("Meyer Stahl AG", "other_legal_form"),
        ("Meyer", "part_of_name"),
        ("Maier", "similar"),
        ("Schulz GmbH", None),
    ],
)
def test_the_conflict_check_shows_near_matches(asked, how):
    assert match(asked, party("Meyer Stahl GmbH", "HRB 1001")) == how
