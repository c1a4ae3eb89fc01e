"""What every connector must do."""

import pytest

from tests.sources.conftest import on
from workbench.sources import tree
from workbench.sources.connector import connector_class, installed

every_connector = on(*sorted(installed().names))
FILES = {
    "1-24/lease.txt": "first lease",
    "1-24/deed.txt": "a deed",
    "1-24/memo.txt": "one memo",
    "2-24/writ.txt": "the writ!",
}


def plain(path):
    return path.removeprefix("root/").removesuffix(".eml")


def ids(firm):
    return {plain(path): id for path, id in firm.ids().items()}


def readers(firm, path):
    return [user for user in ("anna", "ben") if path in map(plain, firm.sees(user))]


@pytest.fixture
def filled(firm, rig):
    for path, text in FILES.items():
        rig.put(path, text)
    firm.add(rig)
    return firm


@every_connector
def test_a_stopped_sync_resumes_and_files_keep_their_ids_through_every_change(filled, rig, monkeypatch):
    firm, kind = filled, connector_class(rig.kind)
    changes = kind.changes

    def killed(self, cursor, known):
        for page in changes(self, cursor, known):
            yield page
            if page.entries:
                raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(tree, "PAGE_FILES", 1)
        patch.setattr(kind, "changes", killed)
        firm.sync()
    early, stored = ids(firm), firm.ws.sources.get(firm.source.id)
    assert early and (stored.cursor, stored.synced_at) == (None, None)
    assert firm.sync().warning is None
    first = ids(firm)
    assert first.keys() == FILES.keys() and early.items() <= first.items() and len(firm.objects()) == len(FILES)

    writes = firm.writes()
    assert (firm.sync().changed, firm.writes()) == (0, writes)

    rig.put("1-24/lease.txt", "the second lease")
    rig.put("2-24/reply.txt", "a new reply")
    rig.move("1-24/deed.txt", "2-24/deed.txt")
    rig.delete("1-24/memo.txt")
    renamed = "2-24/claim.txt" if hasattr(rig, "rename") else "2-24/writ.txt"  # a mail has no name of its own
    if hasattr(rig, "rename"):
        rig.rename("2-24/writ.txt", renamed)
    assert firm.sync().warning is None
    second = ids(firm)
    assert second.keys() == {"1-24/lease.txt", "2-24/reply.txt", "2-24/deed.txt", renamed}
    assert (second["2-24/deed.txt"], second[renamed]) == (first["1-24/deed.txt"], first["2-24/writ.txt"])
    assert (second["1-24/lease.txt"] == first["1-24/lease.txt"]) == (rig.kind != "imap")

    rig.restore("1-24/memo.txt")
    rig.rename_folder("2-24", "3-24")
    firm.sync()
    expected = {path.replace("2-24", "3-24"): id for path, id in second.items()}
    assert ids(firm) == expected | {"1-24/memo.txt": first["1-24/memo.txt"]}
    texts = sorted(text.splitlines()[-1] for text in firm.texts().values())
    assert texts == ["a deed", "a new reply", "one memo", "the second lease", "the writ!"]


@every_connector
def test_grants_follow_the_source_and_no_fault_deletes_or_opens_anything(filled, rig):
    firm, lease = filled, "1-24/lease.txt"
    firm.sync()
    before = ids(firm)
    assert readers(firm, lease) == ["anna", "ben"]
    if hasattr(rig, "admit"):
        rig.admit(lease, ["anna"])
        assert firm.sync().changed == 1
        assert readers(firm, "1-24/deed.txt") == ["anna", "ben"]
    else:
        firm.ws.sources.update(firm.source.id, grant=["anna"])
    assert readers(firm, lease) == ["anna"]

    with rig.down():
        assert firm.sync().failed
    assert firm.ws.sources.get(firm.source.id).status == "error"
    with rig.empty():
        assert firm.sync(full=True).warning
    assert (ids(firm), readers(firm, lease)) == (before, ["anna"])

    if hasattr(rig, "blind"):
        with rig.blind(lease):
            assert "could not be read" in firm.sync().warning
        assert (ids(firm), readers(firm, lease)) == (before, [])
    assert firm.sync().warning is None
    assert (firm.ws.sources.get(firm.source.id).status, readers(firm, lease)) == ("active", ["anna"])
