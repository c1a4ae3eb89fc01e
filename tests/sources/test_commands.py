"""The command line and the dashboard page."""

import json
from contextlib import nullcontext

import keyring
import pytest
from streamlit.testing.v1 import AppTest
from typer.testing import CliRunner

from tests.sources.conftest import on
from tests.sources.servers import PASSWORD
from workbench.cli import app, sources
from workbench.errors import Unavailable


def page(ws):
    from workbench.dashboards import sources

    sources.render(ws)


def test_a_source_is_added_tested_paused_synced_and_removed_by_command(firm, rig, monkeypatch):
    def run(*arguments):
        return CliRunner().invoke(app, ["sources", *arguments])

    monkeypatch.setattr(sources, "opened", lambda *given, **options: nullcontext(firm.ws))
    rig.put("a.txt", "a")
    assert "client_secret" in run("kinds", "sharepoint").output
    assert (
        run("add", "local_fs", f"path={rig.root}", "exclude=*.mp4;HR", "--name", "K", "--grant", "Anna").exit_code == 0
    )
    with rig.down():
        assert isinstance(run("test", "k").exception, Unavailable) and run("sync").exit_code == 4
    steps = [("pause", "K"), ("sync", "K"), ("resume", "K"), ("set", "K", "poll_seconds=60"), ("sync",)]
    assert [run(*step).exit_code for step in steps] == [0, 1, 0, 0, 0]
    (listed,) = json.loads(run("list", "--json").output)
    assert (listed["files"], listed["default_grant"]) == (1, ["anna"])
    assert {"poll_seconds": 60, "exclude": ["*.mp4", "HR"]}.items() <= listed["sync_policy"].items()
    assert (run("remove", "K", "--yes").exit_code, firm.ids()) == (0, {})


@pytest.fixture
def vault(monkeypatch):
    kept = {}
    monkeypatch.setattr(keyring, "set_password", lambda service, name, secret: kept.update({name: secret}))
    monkeypatch.setattr(keyring, "get_password", lambda service, name: kept.get(name))
    return kept


@on("actaport")
def test_the_page_adds_a_source_with_its_secret_in_the_keyring_and_confirms_a_deletion(firm, rig, vault):
    rig.put("1-24/a.txt", "a")
    shown = AppTest.from_function(page, args=(firm.ws,), default_timeout=120).run()
    shown.selectbox("kind").set_value("actaport").run()
    for name, value in (rig.config | {"refresh_token": PASSWORD}).items():
        shown.text_input(f"new-actaport-0-{name}").set_value(value)
    shown.button("add").click().run()
    (source,) = firm.ws.sources.all()
    assert list(vault.values()) == [PASSWORD] and PASSWORD not in source.config_ref
    shown.button(f"sync-{source.id}").click().run()
    rig.delete("1-24/a.txt")
    shown.button(f"sync-{source.id}").click().run()
    assert len(firm.ids()) == 1
    shown.button(f"confirm-{source.id}").click().run()
    assert firm.ids() == {}
    shown.toggle[0].set_value(True).run()
    shown.text_input(f"{source.id}-grant").set_value("Anna, ben")
    shown.button(f"save-{source.id}").click().run()
    (saved,) = firm.ws.sources.all()
    assert (saved.default_grant, saved.sync_policy, saved.config_ref) == (
        ["anna", "ben"],
        source.sync_policy,
        source.config_ref,
    )
    shown.button(f"remove-{source.id}").click().run()
    assert (firm.ws.sources.all(), list(shown.exception)) == ([], [])
