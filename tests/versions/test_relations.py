import pytest

from tests.versions.share import Share, contract, prose

LEASE = contract(
    "LEASE AGREEMENT\nDated 3 May 2020", extra="The service charge is set out in Schedule 2 (Running costs)."
)
LOAN = contract("LOAN AGREEMENT\nDated 9 June 2021", seed=2)


def relations(files, matter="m"):
    return Share({"lease.docx": LEASE, "loan.docx": LOAN} | files, matter).relations()


@pytest.mark.parametrize(
    ("name", "head"),
    [("x.docx", "Schedule 2\nCosts"), ("Schedule 2.docx", "Costs"), ("x.docx", "Annex\nRunning costs")],
)
def test_an_annex_belongs_to_the_contract_that_names_it(name, head):
    assert relations({name: f"{head}\n{prose(9, 2)}"}) == {(name, "annex_of", "lease.docx")}


def test_an_amendment_amends_the_contract_and_only_refers_to_the_earlier_amendment():
    first = contract("AMENDMENT NO. 1\nDated 1 July 2022", seed=3, extra="The Lease dated 3 May 2020 is amended.")
    second = contract(
        "AMENDMENT NO. 2 TO THE LEASE\nDated 1 July 2023", seed=4, extra="Amendment No. 1 stays in force."
    )
    assert relations({"1.docx": first, "2.docx": second}) == {
        ("1.docx", "amends", "lease.docx"),
        ("2.docx", "amends", "lease.docx"),
        ("2.docx", "references", "1.docx"),
    }


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("This agreement supersedes the loan agreement dated 9 June 2021.", "supersedes"),
        ("Der Darlehensvertrag vom 09.06.2021 wird hiermit aufgehoben.", "supersedes"),
        ("This agreement does not replace the loan agreement dated 9 June 2021.", "references"),
        ("This agreement supersedes the loan agreement dated 9 June 2011.", None),
    ],
)
def test_a_contract_supersedes_the_one_that_it_says(sentence, kind):
    new = contract("SETTLEMENT AGREEMENT\nDated 1 July 2024", seed=5, extra=sentence)
    assert relations({"new.docx": new}) == ({("new.docx", kind, "loan.docx")} if kind else set())


def test_a_restated_contract_is_a_new_document_however_alike():
    restated = contract(
        "LOAN AGREEMENT\nDated 2 May 2024", seed=2, extra="It replaces the agreement dated 9 June 2021."
    )
    assert relations({"new.docx": restated}) == {("new.docx", "supersedes", "loan.docx")}


def test_a_memo_that_reports_a_replacement_only_refers():
    memo = "Memorandum\n1 July 2024\nThe new deed supersedes the loan agreement dated 9 June 2021."
    assert relations({"memo.docx": memo}) == {("memo.docx", "references", "loan.docx")}


def test_pleadings_answer_each_other_and_an_exhibit_goes_with_the_first_that_names_it():
    files = {
        "claim.docx": f"Particulars of Claim\n1 March 2024\n{prose(1)} See Exhibit C-1.",
        "defence.docx": f"Statement of Defence\n1 April 2024\n{prose(2)} Exhibit C-1 is disputed.",
        "reply.docx": f"Reply to Defence\n1 May 2024\n{prose(3)}",
        "c1.docx": f"Exhibit C-1\n{prose(4, 1)}",
    }
    assert Share(files).relations() == {
        ("defence.docx", "responds_to", "claim.docx"),
        ("reply.docx", "responds_to", "defence.docx"),
        ("c1.docx", "annex_of", "claim.docx"),
    }


def test_a_letter_answers_the_letter_of_the_date_that_it_names():
    def letter(dated, body):
        return f"{dated}\nDear Sirs\n{body}\nYours faithfully"

    files = {
        "1.docx": letter("1 March 2024", "Please pay by Friday."),
        "2.docx": letter("8 March 2024", "We enclose the keys."),
    }
    answer = letter("20 March 2024", "Thank you for your letter of 1 March 2024. We disagree.")
    assert Share(files | {"3.docx": answer}).relations() == {("3.docx", "responds_to", "1.docx")}


def test_outside_a_matter_a_matching_date_between_strangers_is_no_relation():
    memo = "Memorandum\n1 July 2024\nSee the loan agreement dated 9 June 2021."
    assert relations({"memo.docx": memo}, None) == set()
