import io
from datetime import date
from string import ascii_uppercase, digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from workbench.extraction import extract, extract_artifact
from workbench.extraction.mrz import check_digit
from workbench.schema.artifact import Artifact, Page

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
PRINT = """PASSPORT
Surname: Lindgren
Given names: Maja Sofia
Passport No: C7203491X
Date of birth: 27 JUN 1981
Date of expiry: 09 NOV 2031
"""


def checked(field):
    return field + check_digit(field)


def zone(
    format="TD3",
    name="LINDGREN<<MAJA<SOFIA",
    number="C7203491X",
    nation="SWE",
    birth="810627",
    expiry="311109",
    sex="F",
    optional="",
):
    nation, first = nation.ljust(3, "<"), checked(number.ljust(9, "<"))
    born, ends = checked(birth), checked(expiry)
    if format == "TD1":
        data = (f"{number[:9]}<{number[9:]}{check_digit(number)}" if len(number) > 9 else first + optional).ljust(
            25, "<"
        )
        last = check_digit(data + born + ends)
        return f"I<{nation}{data}\n{born}{sex}{ends}{nation}{'<' * 11}{last}\n{name:<<30}"
    code, width, rest = ("P", 39, checked(optional.ljust(14, "<"))) if format == "TD3" else ("I", 31, "<" * 7)
    last = check_digit(first + born + ends + rest)
    return f"{code}<{nation}{name:<<{width}}\n{first}{nation}{born}{sex}{ends}{rest}{last}"


def read(text, scanned=False):
    pages = [Page(start=0, end=len(text), number=1, ocr=scanned)]
    return extract_artifact(Artifact(format="image", mime_type="image/png", text=text, pages=pages))


def values(extraction):
    return {name: field.value for name, field in extraction.fields.items()}


def test_check_digits_of_the_examples_in_doc_9303():
    assert (check_digit("520727"), check_digit("AB2134<<<")) == ("3", "5")


names = st.text(ascii_uppercase, min_size=2, max_size=9)
holders = st.fixed_dictionaries(
    {
        "format": st.sampled_from(["TD1", "TD2", "TD3"]),
        "surname": names,
        "given": names,
        "number": st.tuples(st.text(ascii_uppercase, max_size=2), st.text(digits, min_size=6, max_size=7)).map("".join),
        "nation": st.sampled_from(["D", "GBR", "IND", "KOR", "UTO"]),
        "birth": st.dates(date(1940, 1, 1), date(2015, 12, 31)),
        "expiry": st.dates(date(2016, 1, 1), date(2039, 12, 31)),
        "sex": st.sampled_from("MF"),
    }
)


def zone_of(holder):
    name = f"{holder['surname']}<<{holder['given']}"
    days = (f"{holder[part]:%y%m%d}" for part in ("birth", "expiry"))
    return zone(holder["format"], name, holder["number"], holder["nation"], *days, holder["sex"])


@seeded
@given(holders)
def test_every_well_formed_zone_is_read_back(holder):
    text = zone_of(holder)
    extraction = read(text)
    assert extraction.doc_class == ("PASSPORT" if holder["format"] == "TD3" else "GENERIC_KYC")
    assert extraction.usable
    assert values(extraction) == {
        "fullName": f"{holder['given']} {holder['surname']}",
        "nationality": holder["nation"],
        "dateOfBirth": holder["birth"],
        "documentNumber": holder["number"],
        "expiryDate": holder["expiry"],
        "sex": holder["sex"],
        "mrzLine1": text.split()[0],
        "mrzLine2": text.split()[1],
    }


@seeded
@given(st.sampled_from([*range(1, 8), 9, *range(13, 20), *range(21, 28)]), st.integers(1, 9), st.booleans())
def test_one_changed_digit_is_never_promoted(column, step, scanned):
    first, second = zone().split()
    second = f"{second[:column]}{(int(second[column]) + step) % 10}{second[column + 1 :]}"
    extraction = read(f"{first}\n{second}", scanned)
    assert not extraction.usable
    assert not any(field.promoted for field in extraction.fields.values())


@pytest.mark.parametrize("misread", ["LINDGREN<<MAJAKSOFIA<<", "LINDGRENKKMAJA<SOFIAKK", "LINDGREN<KMAJA<S0FIA<K"])
def test_a_filler_read_as_k_is_settled_by_the_printed_name(misread):
    extraction = read(PRINT + zone().replace("LINDGREN<<MAJA<SOFIA<<", misread), scanned=True)
    assert extraction.fields["fullName"].value == "MAJA SOFIA LINDGREN"
    assert extraction.fields["fullName"].promoted


def test_a_real_k_stays_in_the_name():
    extraction = read(PRINT.replace("Sofia", "Kirk") + zone(name="LINDGREN<<MAJA<KIRK"), scanned=True)
    assert extraction.fields["fullName"].value == "MAJA KIRK LINDGREN"


def test_a_filler_read_as_k_in_the_number_passes_the_check_digit_but_not_the_page():
    lines = zone(number="C7203491").replace("C7203491<", "C7203491K")
    assert read(PRINT.replace("491X", "491") + lines, scanned=True).fields["documentNumber"].value == "C7203491"
    assert not read(lines, scanned=True).fields["documentNumber"].promoted


def test_an_impossible_date_with_a_sound_check_digit_gives_way_to_the_print_and_vetoes():
    extraction = read(PRINT + zone(birth="810631"), scanned=True)
    assert extraction.fields["dateOfBirth"].value == date(1981, 6, 27)
    assert extraction.vetoes == ["The machine-readable zone gives an impossible date of birth."]
    assert "dateOfBirth" not in read(zone(birth="810631")).fields


def test_a_misread_digit_is_mended_by_the_print_that_fits_the_check_digit():
    field = read(PRINT + zone().replace("810627", "810827"), scanned=True).fields["dateOfBirth"]
    assert (field.value, field.promoted) == (date(1981, 6, 27), False)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"expiry": "331109"}, "expiryDate"),
        ({"birth": "790101"}, "dateOfBirth"),
        ({"number": "Z99887766"}, "documentNumber"),
        ({"name": "BERG<<OLLE"}, "fullName"),
    ],
)
def test_a_zone_that_contradicts_the_page_is_vetoed(change, field):
    extraction = read(PRINT + zone(**change))
    assert extraction.score >= 0.7
    assert not extraction.usable
    assert "but the page prints" in extraction.fields[field].doubt


def test_one_name_only_and_a_long_card_number_are_valid():
    extraction = read(zone("TD1", name="SUHARTINI", number="592041173860", nation="D"))
    assert extraction.usable
    assert [values(extraction)[name] for name in ("fullName", "documentNumber", "nationality")] == [
        "SUHARTINI",
        "592041173860",
        "D",
    ]


def test_the_century_of_birth_comes_from_the_print():
    extraction = read(PRINT.replace("1981", "1921") + zone(birth="210627"))
    assert extraction.fields["dateOfBirth"].value == date(1921, 6, 27)


def test_spelled_out_umlauts_agree_with_the_print():
    assert read(PRINT.replace("Lindgren", "Größer") + zone(name="GROESSER<<MAJA<SOFIA")).fields["fullName"].promoted


def test_two_people_in_one_file_are_vetoed():
    assert "more than one person" in read(zone() + "\n" + zone(name="BERG<<OLLE", birth="700101")).explanation


def test_an_emirates_id_takes_its_dates_from_the_back_and_its_name_from_the_front():
    front = "Resident Identity Card\nName: Maja Sofia Lindgren\nNationality: Sweden\n"
    extraction = read(front + zone("TD1", number="100200300", optional="784198112345677").replace("I<SWE", "ILARE"))
    assert extraction.doc_class == "EMIRATES_ID"
    assert values(extraction) == {
        "idNumber": "784-1981-1234567-7",
        "nameEn": "Maja Sofia Lindgren",
        "nationality": "Sweden",
        "dateOfBirth": date(1981, 6, 27),
        "expiryDate": date(2031, 11, 9),
    }


def test_a_photographed_passport_is_read_and_each_value_is_boxed(tmp_path):
    image = Image.new("RGB", (900, 420), "#dde6d5")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(26)
    pen.multiline_text((40, 20), PRINT, "black", font, spacing=16)
    for row, line in enumerate(zone().split()):
        for column, character in enumerate(line):
            pen.text((40 + 19 * column, 335 + 44 * row), character, "black", font, anchor="mm")
    png = io.BytesIO()
    image.save(png, "PNG")
    (tmp_path / "photo.png").write_bytes(png.getvalue())
    extraction = extract(tmp_path / "photo.png")
    number = extraction.fields["documentNumber"]
    assert (extraction.doc_class, number.value, number.evidence.page) == ("PASSPORT", "C7203491X", 1)
    assert number.evidence.box.top > 0.8 and number.evidence.box.right < 0.35
