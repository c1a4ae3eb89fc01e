from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.text.amounts import find_amounts, parse_number
from workbench.text.dates import find_dates, parse_date
from workbench.text.numerals import find_numerals, from_ordinal, from_words

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
days = st.dates(date(1900, 1, 1), date(2099, 12, 31))
sums = st.decimals(0, 10**10, places=2)
ENGLISH = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
GERMAN = [
    "Januar",
    "Februar",
    "März",
    "April",
    "Mai",
    "Juni",
    "Juli",
    "August",
    "September",
    "Oktober",
    "November",
    "Dezember",
]


def values(text):
    return [str(one.value) for one in find_dates(text)]


@seeded
@given(days)
def test_a_date_is_found_with_its_span_in_every_usual_spelling(day):
    english, german = ENGLISH[day.month - 1], GERMAN[day.month - 1]
    for spelling in (
        day.isoformat(),
        f"{day:%d.%m.%Y}",
        f"{day.day} {english} {day.year}",
        f"{english} {day.day}, {day.year}",
        f"{day.day}. {german} {day.year}",
        f"{day.day:02}-{english[:3].upper()}-{day.year}",
    ):
        text = f"Signed on {spelling}, in two copies."
        (found,) = find_dates(text)
        assert (found.value, text[found.start : found.end], found.ambiguous) == (day, spelling, False)


@seeded
@given(days)
def test_a_slashed_date_is_either_right_or_flagged(day):
    for spelling in (f"{day:%d/%m/%Y}", f"{day:%m/%d/%Y}"):
        (found,) = find_dates(spelling)
        assert day in (found.value, found.alternative)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("03/04/2024 until 25/12/2024", "2024-04-03"),
        ("03/04/2024 until 12/25/2024", "2024-03-04"),
        ("03/04/2024 ist das Datum", "2024-04-03"),
        ("03/04/2024, £40", "2024-04-03"),
        ("03/04/2024, Austin, TX 78701", "2024-03-04"),
        ("03/04/2024 or May 1, 2024", "2024-03-04"),
    ],
)
def test_day_and_month_are_settled_by_other_dates_language_or_country(text, expected):
    first = find_dates(text)[0]
    assert (str(first.value), first.ambiguous) == (expected, False)


@pytest.mark.parametrize("text", ["03/04/2024", "03/04/2024, 25/12/2024 and 12/25/2024"])
def test_an_unsettled_date_is_flagged(text):
    assert find_dates(text)[0].alternative == date(2024, 3, 4)
    assert parse_date(text) is None


def test_iso_is_never_swapped():
    assert values("2024-03-04 and 25/12/2024")[0] == "2024-03-04"
    assert values("2024-25-12") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("this twenty-first day of June, two thousand and nineteen", ["2019-06-21"]),
        ("am einunddreißigsten Mai zweitausendvierundzwanzig", ["2024-05-31"]),
        ("12 JAN /JANV 85", ["1985-01-12"]),
        ("١٥ مارس ٢٠٢٤", ["2024-03-15"]),
        ("clause 8.1.12 of March 2024, which the buyer may 30 days later cite; 30.02.2024", []),
    ],
)
def test_worded_and_foreign_dates(text, expected):
    assert values(text) == expected


@seeded
@given(sums)
def test_a_sum_is_the_same_however_its_digits_are_grouped(value):
    english = f"{value:,}"
    german = english.translate(str.maketrans(",.", ".,"))
    for spelling, currency in (
        (f"£{english}", "GBP"),
        (f"{german} €", "EUR"),
        ("CHF " + english.replace(",", "'"), "CHF"),
    ):
        text = f"The price is {spelling} net."
        (found,) = find_amounts(text)
        assert (found.value, found.currency, text[found.start : found.end]) == (value, currency, spelling)
    assert parse_number(english) == parse_number(german) == parse_number(str(value)) == value


@pytest.mark.parametrize(
    ("text", "value", "currency"),
    [
        ("-£12.50", "-12.50", "GBP"),
        ("EUR 2,5 Mio.", "2500000", "EUR"),
        ("Rs. 1,50,000/-", "150000", "INR"),
        ("KWD 12.500", "12.500", "KWD"),
        ("25.000,- Euro", "25000", "EUR"),
        ("fünfundzwanzigtausend Euro", "25000", "EUR"),
        ("Dirhams Eighty Four Thousand", "84000", "AED"),
        ("Nine Hundred Five and 25/100 Dollars", "905.25", "$"),
    ],
)
def test_sums_with_signs_scales_and_words(text, value, currency):
    assert [(one.value, one.currency) for one in find_amounts(text)] == [(Decimal(value), currency)]


def test_a_lone_separator_that_the_text_uses_for_decimals_is_flagged():
    assert [one.ambiguous for one in find_amounts("EUR 1,200.50 and EUR 1.250")] == [False, True]


def test_numbers_without_a_currency_are_sums_only_on_request():
    assert find_amounts("Balance 1,200.50 on 31.01.2024") == []
    assert [one.value for one in find_amounts("Balance 1,200.50 on 31.01.2024", bare=True)] == [Decimal("1200.50")]


def test_numbers_in_words():
    assert (from_words("two hundred and five thousand"), from_words("dreihundertzwölf")) == (205_000, 312)
    assert (from_ordinal("thirtieth"), from_ordinal("siebten"), from_words("two three")) == (30, 7, None)
    assert [(one.start, one.value) for one in find_numerals("for twenty-four months")] == [(4, 24)]


@seeded
@given(
    st.lists(st.sampled_from([*"0123456789.,/-' \n€$", "May", "EUR", "Mio.", "euro", "zwei", "٣", "İ"])).map("".join)
)
def test_any_text_gives_spans_in_order_and_no_error(text):
    for found in (find_dates(text), find_amounts(text, bare=True)):
        assert all(0 <= one.start < one.end <= len(text) for one in found)
        assert [one.start for one in found] == sorted(one.start for one in found)
