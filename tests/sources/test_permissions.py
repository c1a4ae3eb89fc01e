"""Windows and POSIX permissions, and what the sync makes of them."""

import os
import struct
import sys

import pytest

from tests.conftest import write_files
from tests.sources.conftest import on
from tests.sources.rigs import EVERYONE, READ, descriptor
from workbench.schema.pipeline import WorkUnit
from workbench.schema.sources import ArtifactRecord
from workbench.sources import ntfs, posix

ANNA, BEN, TEAM, STRANGERS = (f"S-1-5-21-1-2-3-{number}" for number in (1001, 1002, 1100, 1200))
OPEN = descriptor(("allow", EVERYONE))
NO_DACL = struct.pack("<BBHIIII", 1, 0, 0x8000, 0, 0, 0, 0)


def entry(kind, condition=b""):
    """An entry of any type, for Ben."""
    body = struct.pack("<IBB6s5I", READ, 1, 5, (5).to_bytes(6), 21, 1, 2, 3, 1002) + condition
    return struct.pack("<BBH", kind, 0, 4 + len(body)) + body


DRIVE = {
    "no dacl": (NO_DACL, "anna ben"),
    "empty dacl": (descriptor(), ""),
    "domain users": (descriptor(("allow", "S-1-5-21-1-2-3-513")), "anna ben"),
    "inherit only": (descriptor(("allow", BEN, READ, 0x8), ("deny", ANNA, READ, 0x8), ("allow", ANNA)), "anna"),
    "attributes only": (descriptor(("allow", BEN, 0x80)), ""),
    "writing denied": (descriptor(("deny", BEN, 0x2), ("allow", BEN)), "ben"),
    "denied": (descriptor(("deny", BEN), ("allow", EVERYONE)), "anna"),
    "unknown group denied": (descriptor(("deny", STRANGERS), ("allow", EVERYONE)), ""),
    "allowed on a condition": (descriptor(entry(9, b"artx"), ("allow", ANNA)), "anna"),
    "denied on a condition": (descriptor(entry(10, b"artx"), ("allow", EVERYONE)), "anna"),
    "entry of unknown type": (descriptor(entry(0x42), ("allow", EVERYONE)), ""),
    "cut off": (OPEN[:-6], ""),
    "team/moved in with an open acl": (OPEN, "anna"),
    "team/own acl for a member": (descriptor(("allow", ANNA)), "anna"),
    "team/own acl for an outsider": (descriptor(("allow", BEN)), ""),
}


@pytest.fixture
def drive(firm, rig, monkeypatch):
    """A folder that answers as a mapped drive does. Only the system call is replaced."""
    descriptors = {"": OPEN, "team/": descriptor(("allow", TEAM))} | {path: sd for path, (sd, _who) in DRIVE.items()}
    monkeypatch.setattr(ntfs, "has_descriptors", lambda root: True)
    monkeypatch.setattr(ntfs, "descriptor", lambda path: descriptors[path.replace("\\", "/").partition("/share/")[2]])
    write_files(rig.root, {path: path for path in DRIVE})
    write_files(rig.root.parent, {"sids.csv": f"anna,{ANNA}\nanna@firm.example,{TEAM}\nBen,{BEN}\n"})
    rig.config["accounts_file"] = str(rig.root.parent / "sids.csv")
    firm.add(rig)
    return descriptors


def test_granting_a_drive_opens_only_what_its_own_permissions_leave_open(firm, drive):
    assert "mapped to nobody" in firm.sync().warning
    seen = {user: firm.sees(user) for user in ("anna", "ben")}
    assert {path: " ".join(u for u in seen if path in seen[u]) for path in DRIVE} == {
        p: w for p, (_, w) in DRIVE.items()
    }
    assert firm.ws.sources.unmapped_accounts(firm.source.id).principal.to_list() == [f"sid:{STRANGERS.lower()}"]
    firm.ws.sources.update(firm.source.id, grant=["anna"])
    assert firm.sees("ben") == {"writing denied"}


def test_a_failed_read_keeps_the_wall_around_copies_and_old_bytes_never_get_a_new_acl(firm, rig, drive):
    rig.put("no dacl", "denied")
    firm.sync()
    firm.fetched()
    drive["denied"], drive["empty dacl"] = None, OPEN
    rig.put("empty dacl", "harmless now")
    firm.sync()
    visible = {row["path"]: row["content_hash"] for row in firm.objects("ben")}
    assert "no dacl" not in visible and visible["empty dacl"] is None
    assert firm.texts()["empty dacl"] == "harmless now"


@pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX ACLs")
def test_posix_permissions_count_on_request(firm, rig, monkeypatch):
    accounts = {posix.Account("anna", os.getuid(), frozenset()), posix.Account("ben", 4242, frozenset({os.getgid()}))}
    monkeypatch.setattr(posix, "accounts", lambda: frozenset(accounts))
    modes = {"all": 0o644, "own": 0o600, "group": 0o640, "but the group": 0o604, "private/all": 0o644, "acl": 0o644}
    write_files(rig.root, {path: path for path in modes})
    for path, mode in (modes | {"": 0o755, "private": 0o700}).items():
        (rig.root / path).chmod(mode)
    entries = [(1, 6, 0), (2, 0, 4242), (4, 4, 0), (16, 4, 0), (32, 4, 0)]  # u::rw, u:ben:-, g::r, m::r, o::r
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *one) for one in entries)
    os.setxattr(rig.root / "acl", "system.posix_acl_access", acl)
    rig.config["permissions"] = "posix"
    firm.add(rig)
    firm.sync()
    assert (firm.sees("anna"), firm.sees("ben")) == (set(modes), {"all", "group"})


@on("smb")
def test_search_finds_a_file_on_samba_exactly_when_samba_would_open_it(firm, rig):
    path, ws = "Deals/Größe.txt", firm.ws
    rig.put(path, "The seller's liability is capped at the purchase price.")
    rig.secure(path, ("deny", rig.sids["ben"]), ("allow", EVERYONE))
    firm.add(rig, grant=["everyone"])

    def verdicts():
        found = [path in list(ws.as_user(user).search("liability").path) for user in ("anna", "ben")]
        assert found == [rig.opens(user, path) for user in ("anna", "ben")]
        return found

    ws.ingest()
    assert verdicts() == [True, False]
    work = ws.store.revision(ArtifactRecord, WorkUnit)
    rig.admit(path, ["ben"])
    firm.sync()
    assert verdicts() == [False, True]
    ws.pipeline.catch_up(["fetch", "convert"])
    assert ws.store.revision(ArtifactRecord, WorkUnit) == work
    rig.put("Other.txt", "So that the share is not empty.")
    rig.delete(path)
    firm.sync()
    assert verdicts() == [False, False]
