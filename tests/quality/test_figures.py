import ibis
import numpy as np
import pytest
from ibis import _

from workbench.errors import InvalidInput
from workbench.extraction import load_classes
from workbench.quality import figures, judging


def rates(hits):
    """`hits` has an axis each for audits, their documents and their fields."""
    audit, document, _field = np.indices(hits.shape).reshape(3, -1)
    rows = ibis.memtable({"audit": audit, "content_hash": document, "hit": hits.ravel()})
    return figures.rates(rows, _.hit, ["audit"]).order_by("audit").to_pandas()


def test_one_value_a_document_gives_about_the_wilson_interval():
    (found,) = rates((np.arange(100) < 80).reshape(1, 100, 1)).itertuples()
    assert (found.rate, found.low, found.high) == pytest.approx((0.8, 0.711, 0.867), abs=0.002)


def test_errors_that_share_documents_widen_the_interval():
    spread, together = np.ones((2, 30, 6), bool)
    spread[:, 0] = together[:5] = False
    width = rates(np.array([spread, together])).eval("high - low")
    assert width[1] > 2 * width[0]


@pytest.mark.parametrize(("whole", "single"), [(0.0, 0.1), (0.1, 0.0), (0.03, 0.02), (0.01, 0.0)])
def test_the_interval_holds_the_true_rate_in_about_nineteen_audits_of_twenty(whole, single):
    random = np.random.default_rng(1)
    found = rates((random.random((500, 40, 1)) >= whole) & (random.random((500, 40, 6)) >= single))
    truth = (1 - whole) * (1 - single)
    assert ((found.low <= truth) & (truth <= found.high)).mean() >= 0.92


def test_runs_are_compared_document_by_document():
    few, many = (figures.compare([(4, 5, 5, 5)] * n + [(5, 5, 5, 5)] * (20 - n)) for n in (2, 8))
    assert (few.difference, few.p_value, few.clear) == (pytest.approx(0.02), 0.5, False)
    assert (many.better, many.worse, many.p_value, many.clear) == (8, 0, 2 / 256, True)
    assert 0 < many.low < many.difference < many.high


def test_kappa_takes_chance_out():
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert figures.kappa(pairs) == pytest.approx(0.4)
    assert figures.kappa([(True, True)] * 9) is None


@pytest.mark.parametrize(
    ("field", "typed", "extracted", "same"),
    [
        ("closingBalance", "1.234,50 €", "1234.5 EUR", True),
        ("closingBalance", "1234.50", "1234.50 EUR", True),
        ("closingBalance", "1234.50 USD", "1234.50 EUR", False),
        ("closingBalance", "-1234.50", "1234.50", False),
        ("statementPeriod", "01.03.2024 bis 31.03.2024", "2024-03-01/2024-03-31", True),
        ("statementPeriod", "2024-03-01/2024-03-30", "2024-03-01/2024-03-31", False),
        ("accountHolder", "Müller, Jana", "JANA MUELLER", True),
        ("accountNumber", "1234 5678", "12345678", True),
        ("accountNumber", "5678 1234", "1234 5678", False),
    ],
)
def test_a_reviewer_may_spell_a_value_her_own_way(field, typed, extracted, same):
    answer = judging.answers(load_classes()["BANK_STATEMENT"], {}, {field: typed})[field]
    assert judging.agrees(answer, extracted) is same


@pytest.mark.parametrize("values", [{"billDate": "03/04/2024"}, {"amount": "lots"}, {"colour": "red"}])
def test_an_unclear_answer_is_refused_by_name(values):
    with pytest.raises(InvalidInput, match=next(iter(values))):
        judging.answers(load_classes()["UTILITY_BILL"], {}, values)
