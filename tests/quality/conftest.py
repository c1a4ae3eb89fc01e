import shutil

import pytest

import workbench
from tests.conftest import write_files


def certificate(name, number, day="4 May 2020"):
    return (
        f"CERTIFICATE OF INCORPORATION\nCompany name: {name} Limited\nCompany number: {number}\n"
        f"Date of incorporation: {day}\nJurisdiction: England and Wales\n"
    )


@pytest.fixture(scope="package")
def firm(tmp_path_factory):
    """Three certificates and a note that Anna and Ben may read, and one certificate that is Ben's alone."""
    root = tmp_path_factory.mktemp("quality")
    shared = {
        "alder.txt": certificate("Alder", "01234567"),
        "copy/alder.txt": certificate("Alder", "01234567"),
        "birch.txt": certificate("Birch", "07654321", "9 June 2011"),
        "cedar.txt": certificate("Cedar", "05550123", "30 March 2017"),
        "note.txt": "The kitchen is closed on Friday while the floor is being mended.",
    }
    with workbench.open(root / "workspace") as ws:
        for name in ("anna", "ben"):
            ws.admin.set_user(name, roles=["analyst"])
        ws.sources.add_folder(write_files(root / "shared", shared), ["anna", "ben"])
        ws.ingest(write_files(root / "walled", {"secret.txt": certificate("Zelkova", "09990001")}), ["ben"])
        ws.ingest()
        yield ws


@pytest.fixture
def ws(firm):
    yield firm
    shutil.rmtree(firm.store.folder / "expectations", ignore_errors=True)
