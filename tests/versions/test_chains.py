import textwrap

import pytest

from tests.versions.share import Share, contract, day, mail, pdf, prose, word
from workbench.knowledge.fingerprints import candidate_pairs, sample
from workbench.schema.artifact import Comment, Properties

FIRST, SECOND, THIRD = contract(), contract(cap="900,000"), contract(cap="400,000")


def printed(text):
    lines = [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, 70)]
    return "\n".join([*lines[:9], "Page 1 of 2", *lines[9:]]).replace("Liability", "Liabi-\nlity")


def test_a_copy_an_attachment_and_a_pdf_twin_are_one_version():
    resaved = word(FIRST, properties=Properties(revision=7))
    files = {"a.docx": FIRST, "b.docx": resaved, "a.pdf": pdf(printed(FIRST))}
    share = Share(files | {"m.eml": mail("Supply", "Enclosed.", 3), "m.eml!x.docx": FIRST})
    assert ["a.docx", "a.pdf", "b.docx", "m.eml!x.docx"] in share.groups("version_id")
    assert (share["a.pdf"].sent_by_email, share["a.pdf"].sent_at) == ("ann@firm.test", day(3))


@pytest.mark.parametrize(
    "other",
    [
        SECOND,
        FIRST.replace("is capped", "is not capped"),
        FIRST.replace("100,000", "100.000"),
        FIRST.replace('"Supplier"', '"X"').replace('"Buyer"', '"Supplier"').replace('"X"', '"Buyer"'),
    ],
)
def test_a_pdf_that_differs_by_a_word_is_another_version(other):
    share = Share({"a.docx": FIRST, "a.pdf": pdf(printed(other))})
    assert (len(share.groups()), len(share.groups("version_id"))) == (1, 2)


@pytest.mark.parametrize("terms", [SECOND, THIRD, FIRST + "\nTime is of the essence."])
def test_a_pdf_joins_the_clean_copy_and_not_the_redline_that_reads_the_same(terms):
    share = Share({"markup.docx": word(terms, FIRST, 5), "clean.docx": terms, "print.pdf": pdf(terms)})
    assert ["clean.docx", "print.pdf"] in share.groups("version_id")


def test_a_figure_added_in_a_pdf_is_not_taken_for_a_page_number():
    before, after = contract(extra="Notice is given days ahead."), contract(extra="Notice is given 30 days ahead.")
    assert len(Share({"a.docx": before, "a.pdf": pdf(printed(after))}).groups("version_id")) == 2


def test_comments_alone_make_a_new_version():
    remark = Comment(start=0, end=5, id="1", text="Too low", author="Olga Other", date=day(2))
    share = Share({"b.docx": FIRST, "a.docx": word(FIRST, comments=[remark])})
    assert share.groups() == [["b.docx", "a.docx"]]
    assert share["a.docx"].author == "Olga Other"


def test_tracked_changes_order_drafts_against_their_names():
    share = Share({"FINAL v9.docx": FIRST, "v2.docx": word(SECOND, FIRST, 5), "v1.docx": word(THIRD, SECOND, 9)})
    assert share.groups() == [["FINAL v9.docx", "v2.docx", "v1.docx"]]
    assert share["v1.docx"].redline_against == share["v2.docx"].id
    assert {row.status for row in share.rows.versions} == {"draft"}
    assert share.rows.documents[0].latest_final_version_id is None


def test_a_draft_that_restores_the_first_wording_still_comes_last():
    share = Share({"c.docx": FIRST, "b.docx": word(SECOND, FIRST, 5), "a.docx": word(FIRST, SECOND, 9)})
    assert share.groups() == [["c.docx", "b.docx", "a.docx"]]


def test_covering_mail_orders_clean_drafts_and_names_the_final():
    share = Share(
        {
            "1.eml": mail("Supply", "Here is the execution version.", 9),
            "1.eml!a.docx": THIRD,
            "2.eml": mail("Hello", "Here is a draft. I will send the final version later.", 1),
            "2.eml!b.docx": FIRST,
        }
    )
    assert ["2.eml!b.docx", "1.eml!a.docx"] in share.groups()
    assert (share["2.eml!b.docx"].status, share["1.eml!a.docx"].status) == ("draft", "final")
    assert share["1.eml!a.docx"].status_evidence[0].note == "mailed_as_final"


def test_content_alone_orders_drafts_that_build_on_each_other():
    drafts = {f"{name}.docx": contract(extra=prose(7, n)) for n, name in enumerate("dbca")}
    assert Share(drafts).groups() == [["d.docx", "b.docx", "c.docx", "a.docx"]]


def test_the_signed_scan_follows_the_final_and_is_the_latest_final():
    misread = printed(THIRD).replace("goods", "qoods").replace("Birchwood", "Birchw0od")
    files = {"1.docx": word(FIRST, header="Draft 2 March 2024"), "2.docx": word(THIRD, header="Agreed form")}
    share = Share(files | {"0.pdf": pdf(misread, ocr=True)})
    assert share.groups() == [["1.docx", "2.docx", "0.pdf"]]
    assert [row.status for row in share.rows.versions] == ["draft", "final", "executed"]
    assert share.rows.documents[0].latest_final_version_id == share["0.pdf"].id


@pytest.mark.parametrize(
    ("name", "file", "status"),
    [
        ("a.pdf", pdf(FIRST, signed=True), "executed"),
        ("a.pdf", pdf(f"{FIRST}\n/s/ Ann Alder"), "executed"),
        ("a signed.pdf", pdf(FIRST), "executed"),
        ("a unsigned.pdf", pdf(FIRST), "final"),
        ("a signed.docx", word(FIRST), "final"),
        ("a.pdf", pdf(f"ENTWURF\n{FIRST}", ocr=True), "draft"),
        ("a final.docx", word(contract(cap="[●]")), "draft"),
        ("a.docx", word(FIRST), "unknown"),
        ("a.docx", word(contract("SUPPLY AGREEMENT\nAGREED TERMS\nExecuted as a deed")), "unknown"),
        ("a.docx", word(contract("Execution version\nSUPPLY AGREEMENT")), "final"),
        ("Comments on the draft.docx", word(f"Memorandum\nItem\tComments\n{prose(3)}"), "final"),
        ("a.docx", word(f"Memorandum\nComments on draft\n{prose(3)}"), "final"),
    ],
)
def test_the_status_of_a_lone_file(name, file, status):
    assert Share({name: file})[name].status == status


@pytest.mark.parametrize("matter", ["m", None])
def test_contracts_from_one_template_stay_apart_from_it_and_from_each_other(matter):
    form = contract(buyer="[Client name]").replace("Alderney Mills Ltd", "[Counterparty name]")
    files = {"Templates/s.docx": form, "b1.docx": FIRST, "b2.docx": word(SECOND, FIRST)}
    files |= {"c1.docx": contract(buyer="Cedar Point Inc."), "c2.docx": contract(buyer="Cedar Point Inc.", cap="5")}
    share = Share(files, matter)
    assert sorted(map(sorted, share.groups())) == [["Templates/s.docx"], ["b1.docx", "b2.docx"], ["c1.docx", "c2.docx"]]
    assert share["Templates/s.docx"].status == "unknown"


def test_a_draft_with_a_blank_for_the_buyer_does_not_tie_two_buyers_together():
    files = {"0.docx": contract(buyer="[Buyer name]"), "b.docx": FIRST, "c.docx": contract(buyer="Cedar Point Inc.")}
    share = Share(files)
    assert share["b.docx"].document_id != share["c.docx"].document_id


@pytest.mark.parametrize(
    "heads",
    [
        ("Amendment No. 1", "Amendment No. 2"),
        ("First Amendment", "Second Amendment"),
        ("Rechnung Nr. 24-17", "Rechnung Nr. 24-18"),
        ("Schedule 1", "Schedule 2"),
        ("Invoice\n1 March 2024", "Invoice\n1 April 2024"),
    ],
)
def test_the_members_of_a_series_are_separate_documents(heads):
    assert len(Share({f"{n}.docx": f"{head}\n{prose(1)}" for n, head in enumerate(heads)}).groups()) == 2


def test_alike_snippets_and_empty_files_outside_a_matter_stay_apart():
    files = {f"{name}.txt": f"{prose(1, 2)} {name}" for name in ("alpha", "beta")}
    assert len(Share(files | {"x.pdf": pdf(""), "y.docx": ""}, None).groups()) == 4


def test_thousands_of_near_copies_give_a_linear_number_of_candidates():
    common = prose(1, 3)
    pairs = candidate_pairs([sample(f"{common} number {n}") for n in range(3000)])
    assert 2999 <= len(pairs) <= 12 * 3000
