"""Outlook's message properties, as both MSG files and winmail.dat hold them ([MS-OXPROPS])."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, message_from_string
from email.message import EmailMessage
from email.utils import format_datetime, formataddr

from compressed_rtf import decompress

from workbench.readers import eml, html, rtf
from workbench.readers.builder import attachments
from workbench.readers.mail_body import mail_artifact
from workbench.readers.plain import code_page, decode
from workbench.schema.artifact import Address, Artifact, Mail

MESSAGE_CLASS, SUBJECT, TRANSPORT_HEADERS = 0x001A, 0x0037, 0x007D
BODY, RTF_BODY, HTML_BODY = 0x1000, 0x1009, 0x1013
MESSAGE_ID, REFERENCES, IN_REPLY_TO = 0x1035, 0x1039, 0x1042
MESSAGE_CODE_PAGE, INTERNET_CODE_PAGE = 0x3FFD, 0x3FDE
RECIPIENT_TYPE, ATTACHMENT_DATA = 0x0C15, 0x3701
# Where several properties may hold a value, the best comes first.
TIMES = (0x0039, 0x0E06, 0x3007)
SENDER_NAMES, SENDER_ADDRESSES = (0x0042, 0x0C1A), (0x5D02, 0x5D01, 0x0065, 0x0C1F)
RECIPIENT_NAMES, RECIPIENT_ADDRESSES = (0x3001,), (0x39FE, 0x3003)
FILE_NAMES = (0x3707, 0x3704, 0x3001)
WINDOWS_CODE_PAGES = {28591: 1252, 28605: 1252, 28592: 1250, 28596: 1256, 20866: 1251, 50220: 932}
UNICODE = 0x001F

Values = dict[int, bytes | str]  # by property id; only Unicode strings are decoded yet


def typed(kind: int, raw: bytes) -> bytes | str:
    return raw.decode("utf-16-le", "replace") if kind == UNICODE else raw


def _number(values: Values, key: int) -> int:
    raw = values.get(key, b"")
    return int.from_bytes(raw[: 8 if key in TIMES else 4], "little") if isinstance(raw, bytes) else 0


@dataclass
class Message:
    values: Values = field(default_factory=dict)
    recipients: list[Values] = field(default_factory=list)
    attached: list[tuple[Values, "Message | None"]] = field(default_factory=list)

    def _text(self, values: Values, *keys: int, encoding: int = MESSAGE_CODE_PAGE) -> str:
        raw = next((values[key] for key in keys if values.get(key)), "")
        internet = _number(self.values, INTERNET_CODE_PAGE)
        page = _number(self.values, encoding) or WINDOWS_CODE_PAGES.get(internet, internet)
        return decode(raw, code_page(page) if page else None) if isinstance(raw, bytes) else decode(raw.encode())

    def _address(self, values: Values, names: tuple[int, ...], addresses: tuple[int, ...]) -> Address:
        # Inside Exchange an address may be a directory path instead.
        email = next((text for key in addresses if "@" in (text := self._text(values, key))), "")
        return Address(name=self._text(values, *names).strip("' "), email=email.lower())

    def mail(self) -> Mail:
        mail = eml.headers(message_from_string(self._text(self.values, TRANSPORT_HEADERS)))
        mail.subject = " ".join(self._text(self.values, SUBJECT).split()) or mail.subject
        sender = self._address(self.values, SENDER_NAMES, SENDER_ADDRESSES)
        mail.sender = mail.sender or (sender if sender.name or sender.email else None)
        for kind, listed in enumerate((mail.to, mail.cc, mail.bcc), 1):
            if not listed:
                rows = (row for row in self.recipients if _number(row, RECIPIENT_TYPE) & 3 == kind)
                listed += [self._address(row, RECIPIENT_NAMES, RECIPIENT_ADDRESSES) for row in rows]
        if not mail.date and (ticks := next(filter(None, (_number(self.values, key) for key in TIMES)), 0)):
            mail.date = datetime(1601, 1, 1, tzinfo=UTC) + timedelta(seconds=ticks // 10**7)
        mail.message_id = mail.message_id or self._text(self.values, MESSAGE_ID) or None
        mail.in_reply_to = mail.in_reply_to or self._text(self.values, IN_REPLY_TO) or None
        mail.references = mail.references or eml.MESSAGE_ID.findall(self._text(self.values, REFERENCES))
        return mail

    def _body(self) -> str:
        if (plain := self._text(self.values, BODY)).strip():
            return plain
        if markup := self._text(self.values, HTML_BODY, encoding=INTERNET_CODE_PAGE):
            return html.mail_text(markup)
        packed = self.values.get(RTF_BODY)
        return rtf.mail_text(decompress(packed)) if packed else ""

    def content(self) -> tuple[str, eml.Parts]:
        """The body and the files. A signed mail keeps both inside its one attachment."""
        parts = eml.Parts()
        for values, inner in self.attached:
            data = values.get(ATTACHMENT_DATA)
            if inner:
                parts.files.append((eml.mail_file_name(inner.mail().subject, ".eml"), inner.as_eml()))
            elif data and isinstance(data, bytes):
                parts.files.append((self._text(values, *FILE_NAMES), data))
        if ".smime" in self._text(self.values, MESSAGE_CLASS).lower() and len(parts.files) == 1:
            from workbench.readers.signed import content

            wrapped, parts.signed = parts.files.pop()[1], True
            return parts.body(message_from_bytes(content(wrapped) if wrapped[:1] == b"0" else wrapped)), parts
        return self._body(), parts

    def as_eml(self) -> bytes:
        """An embedded message has no bytes of its own, so it is written out as an Internet mail."""
        mail, (body, parts), message = self.mail(), self.content(), EmailMessage()
        people = {"From": [mail.sender] if mail.sender else [], "To": mail.to, "Cc": mail.cc, "Bcc": mail.bcc}
        fields = {
            name: ", ".join(
                formataddr((a.name, a.email.encode("ascii", "ignore").decode() or "unknown")) for a in listed
            )
            for name, listed in people.items()
        }
        fields |= {"Subject": mail.subject, "Date": format_datetime(mail.date) if mail.date else ""}
        fields |= {"Message-ID": mail.message_id or "", "In-Reply-To": mail.in_reply_to or ""}
        fields |= {"References": " ".join(mail.references)}
        for name, value in fields.items():
            if value:
                message[name] = " ".join(value.split())
        message.set_content(body)
        for file in attachments(parts.files):
            message.add_attachment(file.data, maintype="application", subtype="octet-stream", filename=file.name)
        if parts.files:
            message.set_boundary("=_embedded-message")  # a random one would give other bytes at every reading
        return message.as_bytes()

    def artifact(self, format: str, mime_type: str) -> Artifact:
        body, parts = self.content()
        return mail_artifact(format, mime_type, self.mail(), body, parts.files, parts.signed)
