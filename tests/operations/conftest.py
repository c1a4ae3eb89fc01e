import shutil

import pytest

import workbench
from tests.operations import firm


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    return firm.build(tmp_path_factory.mktemp("firm"))


@pytest.fixture
def worked(original, tmp_path):
    """A copy of the workspace in which people have worked. Its source is shared, so leave that as it is."""
    with workbench.open(shutil.copytree(original / "workspace", tmp_path / "workspace")) as ws:
        yield ws
