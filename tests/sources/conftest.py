import os
from contextlib import closing
from unittest.mock import patch

import pytest
import smbclient

import workbench
from tests.sources import rigs, servers, vendors
from workbench.access.policy import Access
from workbench.runner.settings import PipelineSettings
from workbench.schema.sources import SourceObject

HOSTED = {rig.kind: rig for rig in (vendors.Graph, vendors.Actaport, vendors.IManage, vendors.NetDocuments)}


class Firm:
    """One workspace for all these tests, since opening one costs more than most of them."""

    def __init__(self, ws):
        self.ws = ws
        ws.store.settings.update(PipelineSettings, backoff_seconds=0)
        for name in ("anna", "ben"):
            ws.admin.set_user(name, email=f"{name}@firm.example")
        columns = ("id", "path", "content_hash", "source_version_label")
        self._views = {name: Access(ws.store, name).objects.select(*columns) for name in (None, "anna", "ben")}

    def add(self, rig, grant=("anna", "ben"), **options):
        self.source = self.ws.sources.add(rig.kind, rig.config, grant=grant, **options)
        return self.source

    def sync(self, **options):
        return self.ws.sources.sync(self.source.id, **options)[0]

    def objects(self, user=None):
        return self.ws.store.query(self._views[user]).to_pylist()

    def ids(self):
        return {row["path"]: row["id"] for row in self.objects()}

    def sees(self, user):
        return {row["path"] for row in self.objects(user)}

    def fetched(self):
        """Runs the fetch stage, and gives each object's path, version and text."""
        self.ws.run("fetch")
        blob = self.ws.store.files.blob
        return {
            (row["path"], row["source_version_label"]): row["content_hash"]
            and blob(row["content_hash"]).read().decode("latin-1")
            for row in self.objects()
        }

    def texts(self):
        return {path: text for (path, _version), text in self.fetched().items()}

    def writes(self):
        return self.ws.store.revision(SourceObject)


@pytest.fixture(scope="package")
def shared_firm(tmp_path_factory):
    with (
        patch.dict(os.environ, {rigs.SECRET.removeprefix("env:"): servers.PASSWORD}),
        workbench.open(tmp_path_factory.mktemp("sources") / "workspace") as ws,
    ):
        yield Firm(ws)


@pytest.fixture
def firm(shared_firm):
    yield shared_firm
    for source in shared_firm.ws.sources.all():
        shared_firm.ws.sources.remove(source.id)


@pytest.fixture(scope="package")
def samba():
    with servers.samba() as server:
        yield server
        smbclient.reset_connection_cache()


@pytest.fixture(scope="package")
def dovecot():
    with servers.dovecot() as server:
        yield server


@pytest.fixture
def rig(request, tmp_path):
    """Parametrize it indirectly with a kind of source."""
    kind = getattr(request, "param", "local_fs")
    if kind in HOSTED:
        with closing(HOSTED[kind]()) as hosted:
            yield hosted
    elif kind == "smb":
        yield rigs.ShareRig(request.getfixturevalue("samba"))
    elif kind == "imap":
        mailbox = rigs.MailRig(request.getfixturevalue("dovecot"))
        with mailbox.client:
            yield mailbox
    else:
        yield (rigs.ExportRig if kind == "ra_micro" else rigs.FolderRig)(tmp_path)


def on(*kinds):
    return pytest.mark.parametrize("rig", kinds, indirect=True)
