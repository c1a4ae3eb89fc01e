import random

import pytest

from tests.make import GERMAN, deleted, docx, heading, inserted, para, pdf, table
from workbench.decisions.anonymize import anonymize
from workbench.decisions.changes import find_changes, outcome
from workbench.decisions.drafts import Draft
from workbench.decisions.summaries import summarize
from workbench.readers import read_bytes

FEES = ("Fees", "The Customer shall pay each invoice within 30 days.")
CAP = ("Liability", "Neither party is liable for more than the fees of twelve months.")
AUDIT = ("Audit", "The Supplier may inspect the books of the Customer once a year.")
LAW = ("Governing law", "This agreement is governed by the law of Scotland.")


def draft(*clauses, **options):
    blocks = []
    for title, *texts in clauses:
        runs = [text if isinstance(text, list) else [text] for text in texts]
        blocks += [heading(title, number=0), *(para(*each, number=1) for each in runs)]
    return Draft(read_bytes(docx(*blocks, **options), "draft.docx"))


def changed(old, new):
    return [(change.locus, change.before, change.after) for change in find_changes(old, new)]


def edited(old, new):
    return changed(draft(("Terms", old)), draft(("Terms", new)))


def test_new_clause_is_one_change_and_the_renumbering_after_it_is_none():
    new = ("Insurance", "The Supplier shall insure the goods.", "It shall show the policy on request.")
    [(locus, before, after)] = changed(draft(FEES, CAP, LAW), draft(FEES, new, CAP, LAW))
    assert (locus, before) == ("2", "")
    assert "insure the goods" in after and "show the policy" in after


def test_moved_clause_is_no_change_but_an_edit_inside_it_is():
    assert changed(draft(FEES, CAP, AUDIT, LAW), draft(AUDIT, FEES, CAP, LAW)) == []
    twice = ("Audit", AUDIT[1].replace("once", "twice"))
    assert changed(draft(FEES, CAP, AUDIT, LAW), draft(twice, FEES, CAP, LAW)) == [("1.1", "once", "twice")]


def test_sentence_that_goes_under_another_heading_is_a_move():
    duty, rest = "The goods are stored at its own cost and risk.", "Each order is confirmed in writing."
    old = draft(("Duties of the Supplier", rest, duty), CAP, AUDIT, ("Duties of the Customer", FEES[1]))
    new = draft(("Duties of the Supplier", rest), CAP, AUDIT, ("Duties of the Customer", FEES[1], duty))
    [change] = find_changes(old, new)
    assert (change.kind, change.moved_from) == ("move", "Duties of the Supplier")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Notice is given within twelve months.", "Notice is given within twelve (12) months."),
        ("The cap is 20 per cent of the price.", "The cap is 20% of the price."),
        ('A "non-compete" binds the Seller.', "A “Noncompete” binds  the Seller"),
        ("The Seller shall deliver [the goods].", "Seller will deliver the goods."),
    ],
)
def test_formatting_is_no_decision(old, new):
    assert edited(old, new) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The Seller shall insure the goods.", "The Seller may insure the goods."),
        ("The Seller shall insure the goods.", "The Seller shall not insure the goods."),
        ("The fee is £500 a day.", "The fee is €500 a day."),
        ("Interest runs at 1.5 per cent.", "Interest runs at 15 per cent."),
        ("The fee is 10.00 a unit.", "The fee is 1,000 a unit."),
    ],
)
def test_small_edit_that_changes_the_meaning_is_found(old, new):
    assert len(edited(old, new)) == 1


def test_two_points_in_one_sentence_are_two_changes():
    sentence = "No claim lies unless it exceeds {} pounds and is notified to the other party within {} months."
    assert edited(sentence.format(500, 6), sentence.format(900, 9)) == [("1.1", "500", "900"), ("1.1", "6", "9")]


def test_splitting_a_paragraph_changes_nothing():
    assert changed(draft(("Terms", f"{FEES[1]} {CAP[1]}")), draft(("Terms", FEES[1], CAP[1]))) == []


def test_reference_that_follows_renumbering_is_no_change_but_a_corrected_one_is():
    def refers(number):
        return "Termination", f"A breach of clause {number} is always material."

    assert changed(draft(FEES, CAP, refers(1)), draft(CAP, FEES, refers(2))) == []
    assert changed(draft(FEES, CAP, refers(1)), draft(FEES, CAP, refers(2))) == [("3.1", "1", "2")]


def test_term_renamed_throughout_is_one_change():
    renamed = [(title, text.replace("Customer", "Client")) for title, text in (FEES, AUDIT)]
    old = draft(FEES, AUDIT, ("Data", "All data belong to the Customer at all times."))
    [change] = find_changes(old, draft(*renamed, ("Data", "All data belong to the Client at all times.")))
    assert len(change.repeats) == 2


def test_deleted_sub_clause_is_cited_by_the_number_that_it_had():
    [(locus, before, after)] = changed(draft(FEES, (*CAP, AUDIT[1])), draft(FEES, CAP))
    assert (locus, before, after) == ("2.2", AUDIT[1], "")


def test_changed_table_cell_is_found():
    old, new = (Draft(read_bytes(docx("Rates", table(["Partner", rate])), "a.docx")) for rate in ("400", "450"))
    assert [change[1:] for change in changed(old, new)] == [("400", "450")]


def test_tracked_change_has_its_author_and_an_untracked_one_is_still_found():
    fees = (
        "Fees",
        ["The Customer shall pay each invoice within ", deleted("30", "Bo Ek"), inserted("60", "Bo Ek"), " days."],
    )
    hidden = ("Liability", CAP[1].replace("twelve", "six"))
    changes = find_changes(draft(FEES, CAP), draft(fees, hidden))
    assert [(change.after, change.author) for change in changes] == [("60", "Bo Ek"), ("six", None)]


def test_redline_without_its_base_still_gives_its_changes():
    deposit = ("Kaution", ["Die Kaution beträgt ", deleted("sechs"), inserted("drei"), " Monatsmieten."])
    redline = draft(("Miete", "Die Miete ist monatlich zu zahlen."), deposit, numbering=GERMAN)
    assert changed(redline.before_tracked_changes(), redline) == [("§ 2 Abs. 1", "sechs", "drei")]


def test_pdf_with_the_same_words_differs_in_nothing():
    long = (
        "Fees",
        "The Customer shall pay each invoice of the Supplier, with any tax that is due on it, " * 2 + "promptly.",
    )
    printed = Draft(read_bytes(pdf(f"1 Fees\n1.1 {long[1]}", f"2 Liability\n2.1 {CAP[1]}"), "a.pdf"))
    assert changed(draft(long, CAP), printed) == []


@pytest.mark.parametrize(("finally_", "became"), [("60", "stood"), ("45", "modified"), ("30", "reverted")])
def test_outcome_says_what_became_of_a_change(finally_, became):
    first, second, final = (draft(("Fees", FEES[1].replace("30", days)), CAP) for days in ("30", "60", finally_))
    [change] = find_changes(first, second)
    assert outcome(change, find_changes(second, final)) == became


def test_clause_that_is_struck_out_and_put_back_is_reverted():
    full, without = draft(FEES, AUDIT, CAP), draft(FEES, CAP)
    [gone], [come] = find_changes(full, without), find_changes(without, full)
    assert (outcome(gone, [come]), outcome(come, [gone])) == ("reverted", "reverted")


def test_summary_keeps_periods_and_says_only_the_direction_of_an_amount():
    def summary(old, new):
        [change] = find_changes(draft(("Terms", old)), draft(("Terms", new)))
        return summarize(change, lambda text: anonymize(text).text, "en")

    assert "within 30 days.” → “" in summary(FEES[1], FEES[1].replace("30", "60"))
    lowered = summary("The price is £2,640,000 in cash.", "The price is £2,170,000 in cash.")
    assert "lowered" in lowered and not any(character.isdigit() for character in lowered)


def test_every_edit_of_a_long_shuffled_agreement_is_found_once():
    chance = random.Random(1)
    words = [a + b + c for a in "bdfklmnprst" for b in "aeiou" for c in ("nd", "lt", "rm", "sk")]
    old = [
        (f"Subject {a} {b}", " ".join(chance.choices(words, k=25)).capitalize() + " in 10 days.")
        for a in words[:20]
        for b in words[:20]
    ]
    new = [(title, text.replace("10", "15") if n % 2 else text) for n, (title, text) in enumerate(old)]
    chance.shuffle(new)
    assert [change[1:] for change in changed(draft(*old), draft(*new))] == [("10", "15")] * 200
