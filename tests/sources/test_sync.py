"""The sync that all connectors share, on a folder."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests import make
from tests.conftest import wait_until, write_files
from workbench.errors import Forbidden, InvalidInput, NotFound, Unavailable
from workbench.runner.queue import requeue
from workbench.schema.access import AuditEvent
from workbench.sources import schedule, tree
from workbench.sources.local_fs import LocalFolder, extended
from workbench.workspace.originals import original
from workbench.workspace.sources import Sources


def during_the_walk(monkeypatch, action):
    """Runs it once, after the first page is stored."""
    changes, actions = LocalFolder.changes, [action]

    def interrupted(self, cursor, known):
        for page in changes(self, cursor, known):
            yield page
            while actions:
                actions.pop()()

    monkeypatch.setattr(tree, "PAGE_FILES", 1)
    monkeypatch.setattr(LocalFolder, "changes", interrupted)


def test_a_mass_deletion_waits_for_a_confirmation_of_that_very_number(firm, rig):
    write_files(rig.root, {f"old/{n}.txt": "x" for n in range(25)} | {"kept.txt": "x"})
    firm.add(rig)
    firm.sync()
    (rig.root / "old").rename(rig.bin)
    assert (firm.sync().held, len(firm.ids())) == (25, 26)
    with rig.empty():
        assert firm.sync(confirm_deletions=True).removed == 0
    assert firm.sync(confirm_deletions=True).removed == 25
    assert (set(firm.ids()), firm.ws.sources.counts()[firm.source.id].held) == ({"kept.txt"}, 0)


def test_copies_of_one_template_keep_their_own_ids_and_a_freed_path_gets_a_new_one(firm, rig):
    write_files(rig.root, {"2023/a/form.txt": "form", "2023/b/form.txt": "form"})
    for path in rig.root.rglob("*.txt"):
        os.utime(path, (1e9, 1e9))
    firm.add(rig)
    firm.sync()
    before = firm.ids()
    rig.rename_folder("2023", "Archive")
    firm.sync()
    rig.put("2023/a/form.txt", "another form")
    firm.sync()
    after = firm.ids()
    assert after.pop("2023/a/form.txt") not in before.values()
    assert after == {path.replace("2023", "Archive"): id for path, id in before.items()}


def test_a_pause_and_a_new_grant_during_a_sync_both_stand(firm, rig, monkeypatch):
    write_files(rig.root, {"a.txt": "a", "later/b.txt": "b"})
    sources, id = firm.ws.sources, firm.add(rig).id
    during_the_walk(monkeypatch, lambda: (sources.update(id, grant=["ben"]), sources.pause(id)))
    assert firm.sync().warning == "The source is paused."
    assert (sources.get(id).status, sources.sync(), firm.texts()) == ("paused", [], {"a.txt": None})
    sources.resume(id)
    firm.sync()
    assert (firm.texts(), firm.sees("anna")) == ({"a.txt": "a", "later/b.txt": "b"}, set())


def test_a_second_sync_waits_for_the_first_and_a_removed_source_stays_removed(firm, rig, monkeypatch):
    write_files(rig.root, {"a.txt": "a", "later/b.txt": "b"})
    sources, id, second = firm.ws.sources, firm.add(rig).id, []
    with ThreadPoolExecutor() as threads:
        during_the_walk(monkeypatch, lambda: (rig.put("c.txt", "cc"), second.append(threads.submit(firm.sync))))
        assert (firm.sync().changed, second[0].result().changed) == (2, 1)
    before = firm.ids()
    during_the_walk(monkeypatch, lambda: sources.remove(id))
    assert "removed" in firm.sync().warning
    assert (sources.all(), firm.ids()) == ([], {})
    firm.add(rig)
    firm.sync()
    assert firm.ids() == before


def test_a_folder_that_cannot_be_listed_keeps_its_files_but_closes_them(firm, rig, monkeypatch):
    write_files(rig.root, {"a.txt": "a", "walled/b.txt": "b"})
    firm.add(rig)
    firm.sync()
    listing = LocalFolder.list_folder
    with monkeypatch.context() as patch:
        patch.setattr(LocalFolder, "list_folder", lambda self, folder: listing(self, folder and "a.txt/"))
        assert "could not be listed" in firm.sync().warning
    assert (len(firm.ids()), firm.sees("anna")) == (2, {"a.txt"})
    firm.sync()
    assert len(firm.sees("anna")) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes as a name")
def test_odd_names_are_read_while_links_workspaces_and_half_written_files_are_not(firm, rig, tmp_path):
    write_files(rig.root, {os.fsdecode(b"M\xfcller/Ma\xdf.txt"): "old", "scan.txt": "half", "ws/workspace.key": "k"})
    (rig.root / "elsewhere").symlink_to(write_files(tmp_path / "private", {"secret.txt": "s"}))
    firm.add(rig)
    firm.sync()
    rig.put("scan.txt", "half and the rest")
    assert firm.texts() == {"Müller/Maß.txt": "old", "scan.txt": None}
    firm.sync()
    assert firm.texts()["scan.txt"] == "half and the rest"


def test_windows_paths_get_the_form_that_has_no_length_limit():
    assert extended("K:\\Mandate\\") == "\\\\?\\K:\\Mandate\\"
    assert extended(extended("\\\\files\\k\\")) == "\\\\?\\UNC\\files\\k\\"


def test_patterns_leave_files_out_and_take_them_in_again(firm, rig):
    write_files(rig.root, {"A (1)/Personnel/pay.txt": "1", "A (1)/x.MP4": "2", "A (1)/y.txt": "3", "B/z.txt": "4"})
    firm.add(rig, include=["a (?)"], exclude=["personnel", "*.mp4"])
    firm.sync()
    assert set(firm.texts().values()) == {None, "3"}
    signal = firm.ws.pipeline.signal()
    firm.ws.sources.update(firm.source.id, include=[], exclude=["A (1)\\y.txt"])
    assert firm.ws.pipeline.signal() != signal
    assert set(firm.texts().values()) == {"1", "2", None, "4"}


def test_originals_that_are_not_kept_are_dropped_once_read_and_fetched_on_demand(firm, rig):
    archive = make.archive({"inner.txt": b"An enclosed note."})
    write_files(rig.root, {"bundle.zip": archive})
    firm.add(rig, keep_originals=False)
    firm.sync()
    firm.ws.pipeline.catch_up(["fetch", "convert"])
    store, hashes = firm.ws.store, {row["path"]: row["content_hash"] for row in firm.objects()}
    requeue(store, "convert")
    assert firm.ws.pipeline.catch_up(["fetch", "convert"]).units["convert"] == {"done": 2}
    assert [Path(store.files.blob(digest).path).exists() for digest in hashes.values()] == [False, False]
    assert original(store, hashes["bundle.zip"]) == archive
    assert original(store, hashes["bundle.zip!inner.txt"]) == b"An enclosed note."
    rig.put("bundle.zip", "other bytes")
    with pytest.raises(Unavailable, match="keeps no copy"):
        original(store, hashes["bundle.zip"])


def test_the_worker_is_idle_until_a_watched_folder_changes_and_retries_after_an_outage(firm, rig, monkeypatch):
    monkeypatch.setattr(schedule, "REST", 0)
    monkeypatch.setattr(schedule, "FIRST_RETRY_SECONDS", 0)
    worker, stop, store = Sources(firm.ws), threading.Event(), firm.ws.store
    rig.put("a.txt", "a")
    id = firm.add(rig, webhook=False).id
    try:
        with rig.down():
            worker.sync_due(stop)
        assert firm.ws.sources.get(id).status == "error"
        events = store.revision(AuditEvent)
        worker.sync_due(stop)
        rig.put("b.txt", "bb")
        worker.sync_due(stop)
        assert (set(firm.ids()), store.revision(AuditEvent)) == ({"a.txt"}, events)
        firm.ws.sources.update(id, webhook=True)
        wait_until(lambda: (rig.put("b.txt", "bb"), worker.sync_due(stop)) and "b.txt" in firm.ids())
    finally:
        stop.set()


def test_bad_settings_are_refused_with_the_cause_and_without_the_secret(firm, rig):
    sources = firm.ws.sources
    with pytest.raises(InvalidInput, match=r"password: .*env:NAME") as refusal:
        sources.add("smb", {"path": r"\\files\k", "username": "u", "password": "hunter2"}, test=False)
    assert "hunter2" not in str(refusal.value)
    with pytest.raises(InvalidInput, match="https://"):
        sources.add("actaport", {"realm": "r", "refresh_token": "env:X", "url": "http://firm.example"}, test=False)
    with pytest.raises(InvalidInput, match="at least 10 seconds"):
        firm.add(rig, poll_seconds=0)
    with pytest.raises(NotFound):
        sources.sync("nothing")
    with pytest.raises(Forbidden):
        firm.ws.as_user("anna").sources.add(rig.kind, rig.config)
    assert sources.all() == []
