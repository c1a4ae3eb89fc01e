"""Who may read a file, by its Windows security descriptor and those of the folders above it (MS-DTYP 2.4)."""

import struct
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.schema.access import EVERYONE
from workbench.schema.sources import AccessGrant
from workbench.sources.connector import AND, GRANTEES, UNREADABLE

DACL_SECURITY_INFORMATION = 4
DACL_PRESENT = 0x4
INHERIT_ONLY = 0x8
ALLOWED, DENIED, ALLOWED_IF, DENIED_IF = 0, 1, 9, 10
READ = 0x1 | 0x10000000 | 0x80000000  # read data or list, generic all, generic read
PASS = READ | 0x20 | 0x20000000  # traverse, generic execute
# Everyone, Authenticated Users, Network and Users. Domain Users ends in -513.
CROWDS = {"S-1-1-0", "S-1-5-11", "S-1-5-2", "S-1-5-32-545"}
GUESTS = {"S-1-5-7", "S-1-5-32-546"}  # Anonymous and Guests: no user of the workbench is either

Way = frozenset[str]  # principals that together lead in; none at all is the way of the crowd


class Rights(NamedTuple):
    ways: frozenset[tuple[Way, str]]  # each with the entry that opened its last door
    denied: frozenset[tuple[str, str]]


OPEN = Rights(frozenset({(Way(), "no DACL")}), frozenset())


class NtPermissions:
    """`read` gives the self-relative descriptor of a path, or None if it cannot be read."""

    def __init__(self, read: Callable[[str], bytes | None]) -> None:
        self.read = read
        self.outside = OPEN

    def folder(self, path: str, parent: Rights | None) -> Rights | None:
        return rights(self.read(path), parent, PASS) if parent else None

    def file(self, path: str, parent: Rights | None) -> Sequence[AccessGrant]:
        return _acl(rights(self.read(path), parent, READ) if parent else None)


@lru_cache(4096)
def rights(descriptor: bytes | None, parent: Rights, mask: int) -> Rights | None:
    """The item's own entries count. A reader must also get through its folder, since a moved file keeps its ACL."""
    own: dict[Way, str] = {}
    denied = set(parent.denied)
    try:
        for kind, sid, raw in _entries(descriptor or b"", mask):
            crowd = sid in CROWDS or (sid.startswith("S-1-5-21-") and sid.endswith("-513"))
            if kind == ALLOWED:
                own[Way() if crowd else Way({f"sid:{sid.lower()}"})] = raw
            elif kind != ALLOWED_IF and sid not in GUESTS:  # a condition is taken to deny, and never to allow
                denied.add((EVERYONE if crowd else f"sid:{sid.lower()}", raw))
    except (struct.error, ValueError):
        return None
    ways = {outer | inner: raw for inner, raw in own.items() for outer, _raw in parent.ways}
    shortest = {(way, raw) for way, raw in ways.items() if not any(other and other < way for other in ways)}
    return Rights(frozenset(shortest), frozenset(denied))


def _entries(descriptor: bytes, mask: int) -> Iterator[tuple[int, str, str]]:
    """The type, SID and text of each entry that bears on the rights in `mask`."""
    revision, _reserved, control, _owner, _group, _sacl, at = struct.unpack_from("<BBHIIII", descriptor)
    if revision != 1:
        raise ValueError("not a security descriptor")
    if not control & DACL_PRESENT or not at:
        yield ALLOWED, "S-1-1-0", "no DACL"
        return
    (count,) = struct.unpack_from("<4xH", descriptor, at)
    at += 8
    for _entry in range(count):
        kind, flags, size = struct.unpack_from("<BBH", descriptor, at)
        entry, at = descriptor[at : at + size], at + size
        if flags & INHERIT_ONLY:
            continue
        if kind not in (ALLOWED, DENIED, ALLOWED_IF, DENIED_IF):
            raise ValueError("an entry of unknown type may be a wall")
        granted, version, length, authority = struct.unpack_from("<4xIBB6s", entry)
        parts = ("S", version, int.from_bytes(authority), *struct.unpack_from(f"<{length}I", entry, 16))
        sid = "-".join(map(str, parts))
        if granted & mask:
            yield kind, sid, f"{sid}:{kind}/{flags:#x}/{granted:#010x}"


@lru_cache(4096)
def _acl(rights: Rights | None) -> Sequence[AccessGrant]:
    if rights is None:
        return UNREADABLE
    allowed = sorted((AND.join(sorted(way)) or GRANTEES, raw) for way, raw in rights.ways)
    return (
        *(AccessGrant(principal=name, principal_kind="source_role", raw=raw) for name, raw in allowed),
        *(
            AccessGrant(principal=name, principal_kind="source_role", access="deny", raw=raw)
            for name, raw in sorted(rights.denied)
        ),
    )
