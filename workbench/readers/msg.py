"""Outlook's MSG files ([MS-OXMSG])."""

import io
import struct
from typing import Any

from olefile import OleFileIO

from workbench.readers import limits, mapi
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact

EMBEDDED = "__substg1.0_3701000d"
# The bytes before the first entry of a property stream.
TOP_HEADER, EMBEDDED_HEADER, ROW_HEADER = 32, 24, 8
FIXED_TYPES = (0x0003, 0x0040)  # integer and time


def _values(file: OleFileIO, storage: Any, path: list[str], header: int) -> mapi.Values:
    values: mapi.Values = {}
    for entry in storage.kids:
        name = entry.name.lower()
        if name == "__properties_version1.0":
            table = file.openstream([*path, name]).read()[header:]
            rows = struct.iter_unpack("<HH4x8s", table[: len(table) // 16 * 16])
            values |= {key: raw for kind, key, raw in rows if kind in FIXED_TYPES}
        elif name.startswith("__substg1.0_") and len(name) == 20 and not name.endswith("000d"):
            values[int(name[12:16], 16)] = mapi.typed(int(name[16:], 16), file.openstream([*path, name]).read())
    return values


def _message(file: OleFileIO, storage: Any, path: list[str]) -> mapi.Message:
    limits.within(len(path) // 2, limits.NESTING, "levels of messages inside messages")
    message = mapi.Message(_values(file, storage, path, EMBEDDED_HEADER if path else TOP_HEADER))
    for entry in storage.kids:
        place = [*path, entry.name]
        if entry.name.startswith("__recip_version1.0_"):
            message.recipients.append(_values(file, entry, place, ROW_HEADER))
        elif entry.name.startswith("__attach_version1.0_"):
            inner, values = entry.kids_dict.get(EMBEDDED), _values(file, entry, place, ROW_HEADER)
            is_message = inner is not None and "__properties_version1.0" in inner.kids_dict
            message.attached.append((values, _message(file, inner, [*place, EMBEDDED]) if is_message else None))
    return message


def read(source: Source) -> Artifact:
    file = OleFileIO(io.BytesIO(source.data))
    return _message(file, file.root, []).artifact("msg", "application/vnd.ms-outlook")
