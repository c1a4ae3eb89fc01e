"""Internet mail (RFC 5322 and MIME)."""

import mimetypes
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.header import decode_header
from email.message import Message
from email.utils import collapse_rfc2231_value, getaddresses, parsedate_to_datetime

from workbench.errors import Unreadable
from workbench.readers.mail_body import mail_artifact
from workbench.readers.plain import decode
from workbench.readers.source import ENCRYPTED, Source
from workbench.schema.artifact import Address, Artifact, Mail

MESSAGE_ID = re.compile(r"<[^<>\s]+>")
SIGNATURES = ("pkcs7-signature", "pgp-signature")


def _unencoded(value: str) -> str:
    """A header's text, whether it came as encoded words or as raw bytes."""
    text = " ".join(decode(value.encode("utf-8", "surrogateescape")).split())

    def words(run: re.Match[str]) -> str:
        return "".join(
            decode(part, charset) if isinstance(part, bytes) else part for part, charset in decode_header(run[0])
        )

    return re.sub(r"(?:=\?[^?\s]+\?[bBqQ]\?[^?]*\?=(?: (?==\?))?)+", words, text)


def _date(value: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(re.sub(r"\([^()]*\)", "", value))
    except ValueError:
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def headers(message: Message) -> Mail:
    raw: dict[str, list[str]] = {}
    for name, value in message.raw_items():
        raw.setdefault(name.lower(), []).append(" ".join(str(value).split()))

    def first(name: str) -> str:
        return raw.get(name, [""])[0]

    def addresses(name: str) -> list[Address]:
        # Outlook parts addresses with semicolons, which a strict reading takes for the end of a group.
        pairs = getaddresses([value.replace(";", ",").strip(", ") for value in raw.get(name, [])])
        return [Address(name=_unencoded(name), email=_unencoded(email).lower()) for name, email in pairs if email]

    return Mail(
        subject=_unencoded(first("subject")),
        sender=next((a for a in addresses("from") if "@" in a.email), None) or next(iter(addresses("from")), None),
        to=addresses("to"),
        cc=addresses("cc"),
        bcc=addresses("bcc"),
        date=_date(first("date")),
        message_id=next(iter(MESSAGE_ID.findall(_unencoded(first("message-id")))), None),
        in_reply_to=next(iter(MESSAGE_ID.findall(_unencoded(first("in-reply-to")))), None),
        references=MESSAGE_ID.findall(_unencoded(first("references"))),
    )


def _file_name(part: Message) -> str:
    # `get_filename` turns raw bytes in a name into question marks, so the parameters are read from a decoded copy.
    copy = Message()
    for name, value in part.raw_items():
        copy[name] = decode(str(value).encode("utf-8", "surrogateescape")).replace("\n", "")
    given = copy.get_param("filename", "", "content-disposition") or copy.get_param("name", "")
    return _unencoded(collapse_rfc2231_value(given))


def mail_file_name(subject: str, suffix: str) -> str:
    return (re.sub(r'[\\/:*?"<>|\s]+', " ", subject).strip()[:100] or "message") + suffix


@dataclass
class Parts:
    """What a MIME tree holds."""

    files: list[tuple[str, bytes]] = field(default_factory=list)
    signed: bool = False

    def body(self, part: Message) -> str:
        """The text of a part; its files are collected on the way."""
        kind, name = part.get_content_type(), _file_name(part)
        if kind == "multipart/encrypted":
            raise Unreadable(ENCRYPTED)
        if kind.endswith(SIGNATURES):
            self.signed = True
            return ""
        if part.is_multipart():
            return self._multipart(part, kind, name)
        data = part.get_payload(decode=True)
        data = data if isinstance(data, bytes) else b""
        shown = not name and part.get_content_disposition() != "attachment"
        if shown and (kind in ("text/plain", "text/html") or kind.startswith("multipart/")):
            return self._text(part, decode(data, part.get_content_charset()))
        if shown and kind in ("text/rtf", "application/rtf"):
            from workbench.readers.rtf import mail_text

            return mail_text(data)
        if kind.endswith("pkcs7-mime"):
            from workbench.readers.signed import content

            self.signed = True
            return self.body(message_from_bytes(content(data)))
        if kind.endswith("ms-tnef") or name.lower() == "winmail.dat":
            from workbench.readers.tnef import unpack

            text, inner = unpack(data).content()
            self.files += inner.files
            return text
        if data:
            self.files.append((name or "attachment" + (mimetypes.guess_extension(kind) or ""), data))
        return ""

    def _multipart(self, part: Message, kind: str, name: str) -> str:
        children = [child for child in part.get_payload() if isinstance(child, Message)]
        if kind in ("message/rfc822", "message/global"):
            for child in children:
                data = child.as_bytes(policy=policy.compat32.clone(max_line_length=None))
                self.files.append((name or mail_file_name(headers(child).subject, ".eml"), data))
            return ""
        texts = [text for child in children if (text := self.body(child)).strip()]
        if kind != "multipart/alternative" or not texts:
            return "\n\n".join(dict.fromkeys(text.strip() for text in texts))
        # The plain form is preferred, unless it is only a note that the mail needs HTML.
        return texts[0] if len(texts[0]) * 3 > len(texts[-1]) else texts[-1]

    @staticmethod
    def _text(part: Message, text: str) -> str:
        if part.get_content_subtype() == "html":
            from workbench.readers.html import mail_text

            return mail_text(text)
        if str(part.get_param("format", "")).lower() == "flowed":
            joint = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
            return re.sub(r"(?<!^--) \n(?![>\n])", joint, text, flags=re.MULTILINE)
        return text


def read(source: Source) -> Artifact:
    message = message_from_bytes(source.data.removeprefix(b"\xef\xbb\xbf").lstrip())
    parts = Parts()
    body = parts.body(message)
    return mail_artifact("eml", "message/rfc822", headers(message), body, parts.files, parts.signed)
