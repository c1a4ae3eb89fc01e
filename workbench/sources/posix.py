"""Which of this machine's accounts may read a file, by its mode, its POSIX ACL and those of the folders above it."""

import errno
import os
import struct
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.errors import InvalidInput
from workbench.schema.sources import AccessGrant
from workbench.sources.connector import GRANTEES, UNREADABLE

READ, PASS = 4, 1
USER, OWNING_GROUP, GROUP = 2, 4, 8  # tags of the entries in an ACL


class Account(NamedTuple):
    name: str
    uid: int
    groups: frozenset[int]


class Readers(NamedTuple):
    accounts: frozenset[Account]
    anybody: bool  # no entry shuts anybody out, so that it does not matter which account a user has


class Mode(NamedTuple):
    bits: int
    uid: int
    gid: int
    acl: bytes


def accounts() -> frozenset[Account]:
    if sys.platform == "win32":
        raise InvalidInput("Windows has no POSIX permissions. Set permissions to auto.")
    import pwd

    return frozenset(
        Account(user.pw_name, user.pw_uid, frozenset(os.getgrouplist(user.pw_name, user.pw_gid)))
        for user in pwd.getpwall()
    )


class PosixPermissions:
    def __init__(self, locate: Callable[[str], str]) -> None:
        self.locate = locate
        self.outside = Readers(accounts(), anybody=True)

    def folder(self, path: str, parent: Readers | None) -> Readers | None:
        return _readers(self._mode(path), parent, READ | PASS)

    def file(self, path: str, parent: Readers | None) -> Sequence[AccessGrant]:
        mode = self._mode(path)
        return _acl(_readers(mode, parent, READ), f"{mode.uid}:{mode.gid} {mode.bits:03o}") if mode else UNREADABLE

    def _mode(self, path: str) -> Mode | None:
        try:
            stat = os.lstat(self.locate(path))
            return Mode(stat.st_mode & 0o777, stat.st_uid, stat.st_gid, _extended(self.locate(path)))
        except OSError:
            return None


def _extended(path: str) -> bytes:
    if sys.platform != "linux":
        return b""
    try:
        return os.getxattr(path, "system.posix_acl_access")
    except OSError as error:
        if error.errno in (errno.ENODATA, errno.ENOTSUP):
            return b""
        raise


@lru_cache(4096)
def _readers(mode: Mode | None, parent: Readers | None, wanted: int) -> Readers | None:
    """The check of acl(5). With an ACL, the group bits are the mask."""
    if mode is None or parent is None:
        return None
    owner, mask, other = (mode.bits >> shift & wanted == wanted for shift in (6, 3, 0))
    entries = list(struct.iter_unpack("<HHI", mode.acl[4:])) or [(OWNING_GROUP, wanted, 0)]
    passed = [(tag, id, mask and bits & wanted == wanted) for tag, bits, id in entries]
    users = {id: admits for tag, id, admits in passed if tag == USER} | {mode.uid: owner}
    groups = [(id if tag == GROUP else mode.gid, admits) for tag, id, admits in passed if tag in (GROUP, OWNING_GROUP)]

    def admitted(account: Account) -> bool:
        return users.get(account.uid, any([admits for id, admits in groups if id in account.groups] or [other]))

    anybody = parent.anybody and other and all(users.values()) and all(admits for _id, admits in groups)
    return Readers(frozenset(filter(admitted, parent.accounts)), anybody)


@lru_cache(4096)
def _acl(readers: Readers | None, raw: str) -> Sequence[AccessGrant]:
    if readers is None:
        return UNREADABLE
    if readers.anybody:
        return (AccessGrant(principal=GRANTEES, principal_kind="source_role", raw=raw),)
    return tuple(AccessGrant(principal=f"posix:{name}", raw=raw) for name in sorted(a.name for a in readers.accounts))
