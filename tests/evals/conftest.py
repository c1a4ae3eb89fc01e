import pytest

import workbench
from tests.conftest import write_files
from tests.evals import share


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("share"), share.files())


@pytest.fixture(scope="session")
def firm(tmp_path_factory, folder):
    with workbench.open(tmp_path_factory.mktemp("evals") / "ws") as ws:
        ws.ingest(folder, grant=["eva"])
        for user in ("eva", "outsider"):
            ws.admin.set_user(user, roles=["evaluator"])
        yield ws


@pytest.fixture(scope="session")
def ids(firm):
    """The record ids, by the client's first word and the mode."""
    rows = firm.evals.table().to_pyarrow().to_pylist()
    return {("Boreal" if "Boreal" in row["instruction"] else "Fennel", row["mode"]): row["id"] for row in rows}


@pytest.fixture(scope="session")
def benchmark(firm, ids):
    for id in ids.values():
        firm.evals.approve(id)
    return firm.evals.freeze("spring").name
