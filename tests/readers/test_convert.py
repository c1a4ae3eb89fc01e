from pathlib import Path

import pytest
from workbench.pipelines import convert

import workbench
from tests import make
from tests.conftest import write_files
from workbench.readers import limits
from workbench.runner.contract import Context
from workbench.runner.executor import LocalExecutor
from workbench.store.files import content_hash

BUNDLE = make.pdf(*(f"This is page {number}." for number in range(600)))


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("convert")
    nested = make.archive({"inner.zip": make.archive({"deepest.txt": "Text"})})
    files = {
        "mail.eml": make.eml("Drafts", "See.", attachments={"draft.docx": make.docx("Text"), "bad.pdf": b"%PDF-1.7"}),
        "scan.png": make.scan("This page was signed on paper, and then it was scanned.", format="PNG"),
        "bundle.pdf": BUNDLE,
        "nested.zip": nested,
    }
    with workbench.open(folder / "workspace") as ws:
        ws.sources.sync(ws.sources.add_folder(write_files(folder / "share", files)).id)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(limits, "NESTING", 1)
            ws.pipeline.catch_up(["fetch", "convert"])
        yield ws


def states(ws):
    return {row["path"]: row["state"] for row in ws.tables.files.to_pyarrow().to_pylist()}


def test_each_attachment_has_its_own_state(converted):
    found = states(converted)
    assert found["mail.eml!bad.pdf"] == "quarantined"
    assert found["mail.eml"] == found["mail.eml!draft.docx"] == found["scan.png"] == "pending"  # for the next stage


def test_unpacking_stops_at_the_nesting_limit(converted):
    nested = {path: state for path, state in states(converted).items() if path.startswith("nested.zip")}
    assert nested == {"nested.zip": "pending", "nested.zip!inner.zip": "quarantined"}


def test_the_time_limit_grows_with_the_pages(converted):
    context = Context(converted.store, LocalExecutor(None, 4096))
    (original,) = convert.load_blobs(context, [content_hash(BUNDLE)]).values()
    assert original.seconds == 600 * (1 + 600 / convert.PAGES_A_TIMEOUT)


def test_no_page_of_ocr_is_left_behind(converted):
    assert not list(Path(converted.store.files.blobs).rglob("*.ocr.*"))
