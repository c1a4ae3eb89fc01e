import shutil

import pytest

import workbench
from tests import make
from tests.conftest import write_files
from tests.versions.share import MATTER, contract, day, prose


def draft(*cap, header="Draft"):
    before, after = contract(extra="Delivery is as in Schedule 1.").split("Liability is capped at EUR 100,000.\n")
    capped = make.para("Liability is capped at EUR ", *cap, ".")
    return make.docx(*before.splitlines(), capped, *after.splitlines(), header=header)


def arrange_files(ws):
    ws.sources.sync()
    ws.pipeline.catch_up(["fetch", "convert", "classify_matter", "relate", "extract_metadata"])


@pytest.fixture(scope="session")
def negotiation(tmp_path_factory):
    """Anna may read everything. Ben may read only the PDF of the final version, which lies in another source."""
    root = tmp_path_factory.mktemp("negotiation")
    by = {"author": "Olga Other", "date": day(5)}
    redline = draft(make.deleted("100,000", **by), make.commented([make.inserted("900,000", **by)], "Our limit", **by))
    final = contract(cap="400,000", extra="Delivery is as in Schedule 1.")
    files = {
        f"share/{MATTER}/first.docx": draft("100,000"),
        f"share/{MATTER}/markup.eml": make.eml(
            "Supply",
            "Our changes are attached.",
            sender="Olga Other <olga@birchwood.test>",
            date=day(6),
            attachments={"markup.docx": redline},
        ),
        f"share/{MATTER}/agreed.docx": draft("400,000", header=None),
        f"share/{MATTER}/costs.docx": make.docx("Schedule 1", prose(9, 2)),
        f"open/{MATTER}/print.pdf": make.pdf(final),
    }
    write_files(root, files)
    with workbench.open(root / "workspace") as ws:
        ws.sources.add_folder(root / "share", ["anna"])
        ws.sources.add_folder(root / "open", ["anna", "ben"])
        arrange_files(ws)
    return root


@pytest.fixture(scope="session")
def ws(negotiation):
    """One copy for all tests, which must leave its chains as they are."""
    with workbench.open(shutil.copytree(negotiation / "workspace", negotiation / "shared")) as copy:
        yield copy


@pytest.fixture(scope="session")
def files(ws):
    """The placed files by name."""
    return {row.name: row for row in ws.store.placed.to_pandas().itertuples()}
