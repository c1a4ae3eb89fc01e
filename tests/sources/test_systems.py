"""What is particular to each system."""

import logging
import threading
from contextlib import closing

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from tests.sources.conftest import on
from tests.sources.rigs import SECRET
from tests.sources.servers import PASSWORD
from tests.sources.vendors import Graph
from workbench.errors import Unavailable
from workbench.schema.matters import ListedMatter
from workbench.server import hooks
from workbench.sources import schedule
from workbench.workspace.sources import Sources


def fill(rig, count=3):
    for number in range(count):
        rig.put(f"1-24/{number}.txt", f"text {number}")


@on("imap")
def test_a_new_uidvalidity_skips_and_doubles_nothing_and_no_mail_is_marked_as_read(firm, rig):
    fill(rig)
    firm.add(rig)
    firm.sync()
    ids, texts = firm.ids(), firm.texts()
    validity = rig.client.select_folder("1-24")[b"UIDVALIDITY"]
    assert rig.client.search("SEEN") == []
    rig.client.select_folder("INBOX")
    rig.client.delete_folder("1-24")
    for number in (2, 0, 1):
        rig.put(f"1-24/{number}.txt", f"text {number}")
    assert rig.client.select_folder("1-24")[b"UIDVALIDITY"] != validity
    rig.client.append("INBOX", b"Subject: =?utf-8?q?Gr=C3=BC=C3=9Fe_12/24?=\r\nFrom: <\xff@@\r\n\r\nHallo")
    firm.sync()
    after = firm.texts()
    assert after.pop("INBOX/Grüße 12-24.eml").endswith("Hallo")
    assert after == texts and ids.items() < firm.ids().items() and len(firm.objects()) == 4


@on("imap")
def test_a_mailbox_takes_oauth2_and_starttls_and_refuses_an_unknown_certificate(firm, rig, dovecot):
    with pytest.raises(Unavailable, match="not trusted"):
        firm.ws.sources.add("imap", rig.config | {"ca_file": None})
    with closing(Graph()) as provider:
        provider.faults["token"] = [{"access_token": PASSWORD}]  # which is what this Dovecot takes as a token
        oauth = {
            "password": None,
            "token_url": provider.url + Graph.SIGN_IN,
            "client_id": "app",
            "refresh_token": SECRET,
        }
        firm.ws.sources.add("imap", rig.config | oauth | {"security": "starttls", "port": dovecot.plain})
        assert b"grant_type=refresh_token" in provider.requests[0].body


@on("smb", "imap", "sharepoint")
def test_a_secret_reaches_neither_the_workspace_nor_a_log_nor_an_error(firm, rig, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    fill(rig, 1)
    firm.add(rig)
    firm.sync()
    firm.fetched()
    monkeypatch.setenv(SECRET.removeprefix("env:"), "wrong-horse-8")
    warning = firm.sync().warning
    assert "refused the sign-in" in warning
    kept = warning + caplog.text + firm.ws.sources.get(firm.source.id).model_dump_json()
    assert "horse" not in kept and "tempauth" not in kept


@on("sharepoint", "actaport", "imanage", "netdocuments")
def test_throttling_and_expired_tokens_are_waited_out_and_a_broken_listing_deletes_nothing(firm, rig):
    fill(rig)
    listing = r"root/delta|uebersicht|/documents$|Folder/"
    rig.faults[listing] = [(429, {"Retry-After": "0"}), (401, {})]
    firm.add(rig)
    assert (firm.sync().warning, len(firm.ids())) == (None, 3)
    short = {"value": [], "content": [], "totalElements": 3}
    for fault in (short, b"<html>Maintenance</html>"):
        rig.faults[listing] = [None, fault]
        assert firm.sync(full=True).failed
    assert len(firm.sees("anna")) == 3


@on("sharepoint")
def test_sharepoint_admits_by_an_items_own_entries_and_entra_groups_but_never_by_a_link(firm, rig):
    fill(rig)
    rig.groups = {"team": ["partners"], "partners": ["ben"]}
    rig.admit("1-24/1.txt", ["team"])
    rig.admit("1-24/2.txt", ["anna"])
    rig.extra["2.txt"] = [
        {"roles": ["read"], "link": {"scope": "organization", "type": "view"}},
        {"roles": ["read"], "grantedToV2": {"user": {"id": "ben"}}, "expirationDateTime": "2020-01-01T00:00:00Z"},
        {"roles": ["owner"], "grantedToV2": {"group": {"id": "team"}, "siteUser": {"loginName": "c:0o.c|x|team_o"}}},
        {"roles": ["sp.limited access"], "grantedToV2": {"user": {"id": "ben"}}},
    ]
    firm.add(rig)
    firm.sync()
    assert firm.sees("ben") == {"1-24/0.txt", "1-24/1.txt"}
    rig.groups["partners"] = []
    rig.admit("1-24", ["anna"])  # delta names the folder alone
    firm.sync()
    assert (firm.sees("anna"), firm.sees("ben")) == ({"1-24/0.txt", "1-24/2.txt"}, set())
    assert "1-24" not in firm.ws.sources.get(firm.source.id).cursor


@on("sharepoint")
def test_sharepoint_follows_deleted_folders_outlives_its_cursor_and_stays_on_its_host(firm, rig):
    fill(rig, 1)
    rig.put("2-24/a.txt", "a")
    firm.add(rig)
    firm.sync()
    ids, rig.requests[:] = firm.ids(), []
    firm.sync()
    assert not [request for request in rig.requests if "/items/" in request.path]
    rig.delete("2-24")
    assert firm.sync().removed == 1
    rig.restore("2-24")
    assert firm.sync().changed == 1 and firm.ids() == ids
    rig.delete("2-24/a.txt")
    rig.oldest_token = next(rig.clock)
    assert firm.sync().removed == 1
    with closing(Graph()) as other:
        rig.faults["root/delta"] = [{"value": [], "@odata.nextLink": f"{other.url}/v1.0/users"}]
        assert "another host" in firm.sync().warning and not other.requests


@on("sharepoint")
def test_a_change_notification_with_the_sources_secret_makes_a_sync_due(firm, rig, monkeypatch):
    monkeypatch.setattr(schedule, "REST", 0)
    monkeypatch.setattr(schedule, "SUBSCRIPTION_SECONDS", 0)
    rig.config["notification_url"] = rig.url + hooks.GRAPH
    firm.add(rig, webhook=True)
    worker, stop = Sources(firm.ws), threading.Event()
    server = TestClient(Starlette(routes=[hooks.graph_route(worker)]))
    assert server.post(hooks.GRAPH, params={"validationToken": "Testing: 1"}).text == "Testing: 1"
    assert server.post(hooks.GRAPH, content=b"{").status_code == 400
    worker.sync_due(stop)
    fill(rig, 1)
    for secret, status, files in (("another", 403, 0), (rig.subscriptions[0]["clientState"], 202, 1)):
        assert server.post(hooks.GRAPH, json={"value": [{"clientState": secret}]}).status_code == status
        worker.sync_due(stop)
        assert len(firm.ids()) == files
    assert len(rig.subscriptions) == 1 and rig.requests[-1].method == "PATCH"


@on("imanage", "netdocuments")
def test_each_version_is_an_object_and_no_access_wins(firm, rig):
    rig.at("1-24/deed.txt").versions = [b"first", b"second"]
    rig.root.denied = ["WALL" if rig.kind == "imanage" else "UG-WALL"]
    rig.admit("1-24/deed.txt", ["anna", "ben"]) if rig.kind == "imanage" else rig.config.update(cabinet_rights=True)
    firm.add(rig, grant=[])
    firm.sync()
    assert {version: text for (_path, version), text in firm.fetched().items()} == {"1": "first", "2": "second"}
    assert (len(firm.objects("anna")), firm.objects("ben")) == (2, [])


@on("actaport", "ra_micro")
def test_a_practice_management_system_lists_matters_and_clients_until_it_is_removed(firm, rig):
    def listed():
        return firm.ws.store.rows(ListedMatter, firm.ws.store[ListedMatter])

    fill(rig, 1)
    firm.add(rig)
    firm.sync()
    with rig.empty():
        firm.sync()
    (matter,) = listed()
    assert (matter.origin, matter.reference, matter.title) == (firm.source.id, "1/24", "Grün ./. Weiß")
    assert {party.name: party.role for party in matter.parties} == {"Grün GmbH": "client", "Weiß AG": "opposing_party"}
    firm.ws.sources.remove(firm.source.id)
    assert listed() == []
