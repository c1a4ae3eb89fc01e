import struct
from email.message import EmailMessage

import compressed_rtf
import pytest
from asn1crypto import cms

from tests import make
from workbench.errors import Unreadable
from workbench.readers import mapi, read_bytes


def part(mail, role):
    return "\n".join(mail.text[span.start : span.end] for span in getattr(mail.mail, role))


def test_headers_are_decoded():
    data = make.eml("Rückfrage zu § 9", "Text", sender='"Öz, Jörg" <JOERG@Firm.example>', in_reply_to="<a@b.example>")
    mail = read_bytes(data, "saved-without-suffix").mail
    assert (mail.subject, mail.date, mail.in_reply_to) == ("Rückfrage zu § 9", make.WHEN, "<a@b.example>")
    assert (mail.sender.name, mail.sender.email) == ("Öz, Jörg", "joerg@firm.example")


@pytest.mark.parametrize(
    "history",
    [
        "Von: Ben Brook\nGesendet: Montag, 4. März 2024\nAn: Anna\n\nWe want ten.",
        "-----Original Message-----\nFrom: Ben\n\nWe want ten.",
        "On 4 March 2024, Ben Brook wrote:\n> We want ten.",
        "Am 04.03.2024 um 09:30 schrieb Ben Brook\n<ben@client.example>:\n\nWe want ten.",
    ],
)
def test_quotes_signature_and_disclaimer_are_not_the_senders_words(history):
    disclaimer = "If you are not the intended recipient, delete this."
    body = f"Dear Ben,\n\nTwenty is usual.\n\nKind regards\nAnna\n\n{disclaimer}\n\n{history}"
    mail = read_bytes(make.eml("Cap", body), "a.eml")
    assert [part(mail, role) for role in ("own", "signature", "disclaimer", "quoted")] == [
        "Dear Ben,\n\nTwenty is usual.",
        "Kind regards\nAnna",
        disclaimer,
        history,
    ]


def test_answers_between_quotes_and_a_postscript_are_the_senders_words():
    mail = read_bytes(make.eml("Cap", "> Ten?\nNo.\n> Twenty?\nYes.\n\nRegards\nAnna\n\nPS Not the term."), "a.eml")
    assert part(mail, "own") == "No.\nYes.\nPS Not the term."


def test_an_html_only_body_is_read_with_its_quote():
    markup = "<style>p{}</style><p>Twenty &amp; no less.</p><blockquote><p>We want ten.</p></blockquote>"
    mail = read_bytes(make.eml("Cap", html=markup), "a.eml")
    assert (part(mail, "own"), part(mail, "quoted")) == ("Twenty & no less.", "> We want ten.")


def test_a_mail_inside_a_mail_is_an_attachment_and_a_signature_part_is_none():
    inner, outer = EmailMessage(), EmailMessage()
    inner["Subject"], outer["Subject"] = "Offer: 1/2", "FW"
    inner.set_content("Inner words.")
    outer.set_content("Outer words.")
    outer.add_attachment(inner)
    outer.add_attachment(b"0", maintype="application", subtype="pkcs7-signature", filename="smime.p7s")
    mail = read_bytes(outer.as_bytes(), "a.eml")
    (attached,) = mail.attachments
    assert (mail.text, mail.signed, attached.name) == ("Outer words.", True, "Offer 1 2.eml")
    assert read_bytes(attached.data, attached.name).text == "Inner words."


def test_attachment_names_are_unique_and_harmless():
    data = make.eml("Files", "See.", attachments={"../a!b.txt": b"1", "A_B.txt": b"2", "Anlage ä.txt": b"3"})
    assert [a.name for a in read_bytes(data, "a.eml").attachments] == ["a_b.txt", "A_B (2).txt", "Anlage ä.txt"]


def winmail():
    def attribute(level, key, value):
        return struct.pack("<BHHI", level, key, 6, len(value)) + value + b"\0\0"

    rtf = compressed_rtf.compress(rb"{\rtf1\ansi Gr\'fc\'dfe aus K\u246?ln\par}")
    body = struct.pack("<IHHII", 1, 0x0102, mapi.RTF_BODY, 1, len(rtf)) + rtf + b"\0" * (-len(rtf) % 4)
    files = attribute(2, 0x9002, b"") + attribute(2, 0x8010, b"note.txt\0") + attribute(2, 0x800F, b"Inside")
    return b"\x78\x9f\x3e\x22\0\0" + attribute(1, 0x9003, body) + files


def test_winmail_gives_its_rtf_body_and_its_files():
    mail = read_bytes(make.eml("Outlook", "", attachments={"winmail.dat": winmail()}), "a.eml")
    assert (mail.text, [(a.name, a.data) for a in mail.attachments]) == ("Grüße aus Köln", [("note.txt", b"Inside")])


def test_an_embedded_outlook_message_always_gives_the_same_bytes():
    values = {mapi.SUBJECT: "Grüße", mapi.BODY: "Text", 0x0042: "Jörg Öz", 0x5D02: "j@firm.example"}
    message = mapi.Message(values, attached=[({0x3707: "a.txt", mapi.ATTACHMENT_DATA: b"A"}, None)])
    mail = read_bytes(message.as_eml(), "a.eml")
    assert (mail.mail.subject, mail.mail.sender.name, mail.attachments[0].data) == ("Grüße", "Jörg Öz", b"A")
    assert message.as_eml() == message.as_eml()


def test_a_mailbox_gives_each_mail():
    envelope = b"From anna@firm.example Mon Mar  4 09:30:00 2024\n"
    box = envelope + make.eml("One", ">From here on.") + b"\n" + envelope + make.eml("Two", "Text")
    first, second = read_bytes(box, "Inbox").attachments
    assert (read_bytes(first.data, first.name).text, second.name) == ("From here on.", "Two.eml")


def test_a_signed_container_is_opened_and_an_encrypted_mail_is_refused():
    wrapped = {"content_type": "data", "content": b"The claim"}
    signed = {"version": "v1", "digest_algorithms": [], "encap_content_info": wrapped, "signer_infos": []}
    container = read_bytes(cms.ContentInfo({"content_type": "signed_data", "content": signed}).dump(), "a.txt.p7m")
    assert (container.signed, container.attachments[0].name, container.attachments[0].data) == (
        True,
        "a.txt",
        b"The claim",
    )
    with pytest.raises(Unreadable, match="encrypted"):
        read_bytes(b"From: a@b.example\nContent-Type: multipart/encrypted; boundary=x\n\n--x--", "a.eml")
