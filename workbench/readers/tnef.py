"""winmail.dat, in which Outlook wraps a mail's body and attachments ([MS-OXTNEF])."""

import io
from collections.abc import Iterator

from workbench.errors import Unreadable
from workbench.readers import limits, mapi
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact

NEW_ATTACHMENT, MESSAGE_PROPERTIES, ATTACHMENT_PROPERTIES = 0x9002, 0x9003, 0x9005
MESSAGE_ATTRIBUTES = {0x8004: mapi.SUBJECT, 0x800C: mapi.BODY, 0x9007: mapi.MESSAGE_CODE_PAGE}
ATTACHMENT_ATTRIBUTES = {0x800F: mapi.ATTACHMENT_DATA, 0x8010: mapi.FILE_NAMES[1]}
SIGNATURE = b"\x78\x9f\x3e\x22"
MANY, NAMED, OBJECT, GUID = 0x1000, 0x8000, 0x000D, 0x0048
VARIABLE_TYPES = (OBJECT, 0x001E, mapi.UNICODE, 0x0102)
WIDE_TYPES = (0x0005, 0x0006, 0x0007, 0x0014, 0x0040)


class _Stream(io.BytesIO):
    def take(self, size: int, padded: bool = False) -> bytes:
        if len(data := self.read(size)) < size:
            raise Unreadable("it is damaged: its winmail.dat is cut short. Ask for the mail again")
        self.read(-size % 4 if padded else 0)
        return data

    def number(self, size: int = 4) -> int:
        return int.from_bytes(self.take(size), "little")


def _properties(data: bytes) -> Iterator[tuple[int, bytes | str]]:
    stream = _Stream(data)
    for _ in range(stream.number()):
        kind, key = stream.number(2), stream.number(2)
        if key >= NAMED:
            stream.take(16)
            stream.take(stream.number() if stream.number() else 4, padded=True)
        many, kind = kind & MANY, kind & ~MANY
        for _ in range(stream.number() if many or kind in VARIABLE_TYPES else 1):
            size = stream.number() if kind in VARIABLE_TYPES else 16 if kind == GUID else 8 if kind in WIDE_TYPES else 4
            raw = stream.take(size, padded=True)
            yield key, mapi.typed(kind, raw[16:] if kind == OBJECT else raw)  # an object opens with its interface's id


def unpack(data: bytes, depth: int = 0) -> mapi.Message:
    limits.within(depth, limits.NESTING, "levels of messages inside messages")
    message, stream = mapi.Message(), _Stream(data[6:])
    files: list[mapi.Values] = []
    while len(header := stream.read(9)) == 9:
        attribute, value = int.from_bytes(header[1:3], "little"), stream.take(int.from_bytes(header[5:], "little"))
        stream.read(2)  # the checksum
        if attribute == NEW_ATTACHMENT:
            files.append({})
        elif attribute == MESSAGE_PROPERTIES:
            message.values.update(_properties(value))
        elif attribute in MESSAGE_ATTRIBUTES:
            message.values.setdefault(MESSAGE_ATTRIBUTES[attribute], value)
        elif files and attribute == ATTACHMENT_PROPERTIES:
            files[-1].update(_properties(value))
        elif files and attribute in ATTACHMENT_ATTRIBUTES:
            files[-1].setdefault(ATTACHMENT_ATTRIBUTES[attribute], value)
    for values in files:
        inner = values.get(mapi.ATTACHMENT_DATA)
        embedded = unpack(inner, depth + 1) if isinstance(inner, bytes) and inner.startswith(SIGNATURE) else None
        message.attached.append((values, embedded))
    return message


def read(source: Source) -> Artifact:
    return unpack(source.data).artifact("tnef", "application/vnd.ms-tnef")
