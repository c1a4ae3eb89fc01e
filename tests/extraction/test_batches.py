from collections import defaultdict
from pathlib import Path
from statistics import fmean

import pytest

from benchmarks import fields
from workbench.extraction import extract_artifact
from workbench.readers import read_bytes

BATCHES = sorted(Path(fields.__file__).with_name("papers").glob("*.yaml"))


def extracted(text):
    return extract_artifact(read_bytes(text.encode(), "paper.txt"))


def test_papers_that_avoid_the_usual_labels_are_read():
    marks = defaultdict(list)
    for batch in BATCHES:
        for path, label in fields.papers(batch):
            fields.judge(path, label, None, marks)
    assert all(marks["class right"])
    assert fmean(marks["other classes' fields right"]) > 0.95
    assert fmean(marks["promoted values wrong"]) < 0.005


def test_a_balance_that_only_arithmetic_points_to_waits_for_review():
    text = "Alder Bank\nBank statement\nAccount no: 12345678\nA 500.00\nUp 120.00\nDown 45.50\nNow 574.50\nX 9.00"
    balance = extracted(text).fields["closingBalance"]
    assert (str(balance.value), balance.promoted) == ("574.50", False)


@pytest.mark.parametrize(
    "text",
    [
        "Service levels\nFault\tResponse\nCritical\t30 minutes\nIt is resolved when the directors agree.",
        "Dear Sirs\nThe tenant of 4 Mill Lane, Ely CB7 4DT has paid the landlord no rent since 1 May 2024.",
    ],
)
def test_a_paper_that_only_uses_the_words_of_a_class_is_not_of_it(text):
    assert extracted(text).doc_class == "GENERIC_LEGAL"


def test_a_long_lease_may_have_no_title_but_its_first_words():
    opening = "THIS LEASE is made on 2 May 2024 between Alder Estates Limited (the Landlord) and Birch Bakery Limited"
    text = f"{opening} (the Tenant).\n" + "The Tenant shall keep the windows clean.\n" * 200
    assert extracted(text).fields["lessee"].value == "Birch Bakery Limited"
