import random

from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.knowledge.compare import compare


def changes(old, new):
    return [(d.kind, d.old, d.new) for d in compare(old, new).differences]


def test_an_amount_changes_as_a_whole():
    assert changes("The cap is EUR 1,000,000.", "The cap is EUR 1,500,000.") == [
        ("replacement", "1,000,000", "1,500,000")
    ]


def test_line_breaks_and_kinds_of_quote_are_no_change():
    assert changes('the "Seller" shall\npay', "the “Seller”  shall pay") == []


def test_a_rewritten_sentence_is_one_change():
    old = "Clause 4. Buyer bears every cost of the notary and all duties. Clause 5."
    new = "Clause 4. Each party pays half of the fees that arise here. Clause 5."
    assert len(changes(old, new)) == 1


def test_markup_in_a_text_is_shown_as_text():
    page = compare("a <b>x</b>\n\n# c", "a <script>x</script>\n\n# c")._repr_html_()
    assert "<script" not in page and "<b>" not in page and "\n" not in page


def test_each_of_many_changes_in_a_long_agreement_is_found():
    rng = random.Random(1)
    old = [f"w{rng.randrange(900)}" for _ in range(40_000)]
    new = ["changed" if n % 100 == 50 else word for n, word in enumerate(old)]
    assert [d.new for d in compare(" ".join(old), " ".join(new)).differences] == ["changed"] * 400


texts = st.lists(st.sampled_from(["the", "buyer", "pays", "5", ".", "not"]), max_size=40).map(" ".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(texts, texts)
def test_applying_the_differences_gives_the_new_text(old, new):
    rebuilt = old
    for d in reversed(compare(old, new).differences):
        assert (old[d.old_start : d.old_end], new[d.new_start : d.new_end]) == (d.old, d.new)
        rebuilt = f"{rebuilt[: d.old_start]} {d.new} {rebuilt[d.old_end :]}"
    assert rebuilt.split() == new.split()
