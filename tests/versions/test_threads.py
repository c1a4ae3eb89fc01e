import pytest

from tests.versions.share import Share, mail, prose
from workbench.knowledge.threads import split_subject

BACK = {"sender": "bob@client.test", "to": "ann@firm.test"}


@pytest.mark.parametrize(
    ("subject", "parts"),
    [
        ("AW: WG: Re: Kaufpreis", ("Kaufpreis", "reply")),
        ("[EXTERNAL] Fwd: RE[2]: Price", ("Price", "forward")),
        ("Rent: review", ("Rent: review", None)),
    ],
)
def test_prefixes_are_taken_off_a_subject(subject, parts):
    assert split_subject(subject) == parts


def test_a_reply_responds_and_a_forward_refers():
    share = Share(
        {
            "1.eml": mail("Price", "What now?", 1, id="a"),
            "2.eml": mail("Re: Price", "Accept.", 2, id="b", reply_to="a", **BACK),
            "3.eml": mail("Fw: Re: Price", "See below.", 3, to="cy@firm.test", reply_to="b"),
        }
    )
    assert share.groups("thread_id") == [["1.eml", "2.eml", "3.eml"]]
    assert share.relations() == {("2.eml", "responds_to", "1.eml"), ("3.eml", "references", "2.eml")}
    assert (share.rows.threads[0].subject_norm, len(share.rows.threads[0].participants)) == ("Price", 3)


def test_without_headers_the_quoted_text_finds_the_mail_under_any_subject():
    question = prose(1, 1)
    reply = f"Agreed.\n\nOn 2 March 2024 at 09:00, Ann <ann@firm.test> wrote:\n> {question}\n"
    files = {"1.eml": mail("Price", question, 1), "2.eml": mail("Price", prose(2, 1), 2)}
    share = Share(files | {"3.eml": mail("Our answer", reply, 3, **BACK)})
    assert share.groups("thread_id") == [["1.eml", "3.eml"], ["2.eml"]]


def test_without_headers_or_quotes_a_subject_joins_only_the_same_people_at_about_the_same_time():
    share = Share(
        {
            "1.eml": mail("Update", "News.", 1),
            "2.eml": mail("Update", "Other news.", 2, to="eve@other.test"),
            "3.eml": mail("AW: Update", "Danke.", 3, **BACK),
            "4.eml": mail("Re: Update", "A year on.", 400, **BACK),
        }
    )
    assert share.groups("thread_id") == [["1.eml", "3.eml"], ["2.eml"], ["4.eml"]]


def test_two_replies_to_a_mail_that_was_never_filed_are_one_thread():
    share = Share({"1.eml": mail("Re: A", "Yes.", 1, reply_to="lost"), "2.eml": mail("B", "No.", 2, reply_to="lost")})
    assert (share.groups("thread_id"), share.relations()) == ([["1.eml", "2.eml"]], set())


def test_a_mail_saved_twice_is_one_document_but_a_reused_id_joins_nothing():
    files = {"sent.eml": mail("A", "Yes.", 1, id="x"), "inbox.eml": mail("[EXT] A", "Yes.", 1, id="x")}
    assert Share(files | {"z.eml": mail("B", "No.", 2, id="x")}).groups() == [["inbox.eml", "sent.eml"], ["z.eml"]]
