import json
import os
import shutil
import subprocess

import pytest

from tests.operations.isolated import ROOT

NEEDED = ("PUBLIC_URL", "OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_SECRET", "JUPYTER_TOKEN", "QDRANT_API_KEY", "FIRM_FILES")
pytestmark = pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose on PATH")


def config(**changes):
    command = ["docker-compose", "--profile", "model", "config", "--format", "json"]
    env = os.environ | dict.fromkeys(NEEDED, "/value") | changes
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def test_services_are_pinned_checked_and_closed():
    services = json.loads(config().stdout)["services"]
    assert all(service["image"].rpartition(":")[2].lstrip("v")[0].isdigit() for service in services.values())
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["certificate"]
    published = {name: port["host_ip"] for name, service in services.items() for port in service.get("ports", ())}
    assert published == {"workbench": "127.0.0.1", "lab": "127.0.0.1"}
    assert [volume["source"] for volume in services["worker"]["volumes"]] == ["tls"]


@pytest.mark.parametrize("name", NEEDED)
def test_nothing_starts_without_its_secret(name):
    refused = config(**{name: ""})
    assert refused.returncode and name in refused.stderr
