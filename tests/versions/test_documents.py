import shutil

import pytest

import workbench
from tests.conftest import write_files
from tests.versions.conftest import arrange_files
from tests.versions.share import MATTER
from workbench.errors import Forbidden, InvalidInput, NotFound


def test_a_negotiation_reads_as_one_document_with_its_history(ws, files):
    document = ws.documents.get(files["first.docx"].document_id)
    first, markup, final = document.versions
    assert [[file.name for file in version.files] for version in document.versions] == [
        ["first.docx"],
        ["markup.docx"],
        ["agreed.docx", "print.pdf"],
    ]
    assert (markup.redline_against, markup.author, markup.sent_by) == (first.id, "Olga Other", "Olga Other")
    assert document.latest_final_version_id == final.id
    assert [(d.old, d.new) for d in ws.documents.compare(first.id, final.id).differences] == [("100,000", "400,000")]
    assert ws.documents.text(markup.id, "reject") == ws.documents.text(first.id)
    assert [(one.kind, one.direction) for one in ws.documents.related(document.id)] == [
        ("annex_of", "incoming"),
        ("references", "incoming"),
    ]
    reasons = {reason.note: reason for reason in ws.documents.why(document.id)}
    assert {"tracked_against", "pdf_twin", "stamped_draft"} <= reasons.keys()
    assert "Schedule 1" in reasons["annex_label"].quote
    assert ws.documents.preview(final.id).startswith(b"\x89PNG")
    assert ws.documents.download(final.id).name == "agreed.docx"
    assert len(ws.documents.thread(files["markup.eml"].thread_id)) == 1
    assert sorted(ws.documents.table().versions.to_list()) == [1, 1, 3]


def test_an_open_pdf_gives_away_nothing_of_its_walled_twin_or_the_drafts(ws, files):
    ben, printed = ws.as_user("ben").documents, files["print.pdf"]
    document = ben.get(printed.document_id)
    assert [[file.name for file in version.files] for version in document.versions] == [["print.pdf"]]
    assert (document.versions[0].author, ben.related(document.id)) == (None, [])
    assert (ben.read(printed.version_id).format, ben.download(printed.version_id).name) == ("pdf", "print.pdf")
    assert {reason.path for reason in ben.why(document.id)} <= {printed.path, None}
    assert ben.table().select("versions", "path").to_pyarrow().to_pylist() == [{"versions": 1, "path": printed.path}]
    closed = [
        (ben.get, files["costs.docx"].document_id),
        (ben.thread, files["markup.eml"].thread_id),
        *((call, files["markup.docx"].version_id) for call in (ben.text, ben.download, ben.preview)),
        (lambda id_: ben.compare(printed.version_id, id_), files["first.docx"].version_id),
        (lambda id_: ben.download(printed.version_id, id_), files["agreed.docx"].id),
    ]
    for call, id_ in closed:
        with pytest.raises(NotFound) as forbidden:
            call(id_)
        with pytest.raises(NotFound) as unknown:
            call("no-such-id")
        assert str(forbidden.value) == str(unknown.value)
    with pytest.raises(Forbidden):
        ben.correct_status(printed.version_id, "draft")


def test_corrections_survive_a_later_file_and_can_be_taken_back(negotiation, files, tmp_path, request):
    ws = workbench.open(shutil.copytree(negotiation / "workspace", tmp_path / "workspace"))
    request.addfinalizer(ws.close)
    document_id = files["first.docx"].document_id
    first, markup, final = (files[name].version_id for name in ("first.docx", "markup.docx", "agreed.docx"))
    alone = ws.documents.split(document_id, [first])
    ws.documents.reorder(document_id, [final, markup])
    ws.documents.correct_status(markup, "executed")
    ws.documents.correct_type(document_id, "loan_agreement")
    late = write_files(tmp_path / "late", {f"{MATTER}/copy.docx": ws.documents.download(final).data})
    ws.sources.add_folder(late)
    arrange_files(ws)
    document = ws.documents.get(document_id)
    assert [(version.id, len(version.files)) for version in document.versions] == [(final, 3), (markup, 1)]
    assert (document.latest_final_version_id, document.doc_type) == (markup, "loan_agreement")
    assert len(ws.documents.merge(alone.id, document_id).versions) == 3
    assert [version.id for version in ws.documents.reset(document_id).versions] == [first, markup, final]


def test_an_impossible_correction_is_refused_with_its_cause(ws, files):
    row, documents = files["first.docx"], ws.documents
    for cause, call in {
        "two different": lambda: documents.merge(row.document_id, row.document_id),
        "at least one": lambda: documents.split(row.document_id, []),
        "all 3 versions": lambda: documents.reorder(row.document_id, [row.version_id]),
        "1 to 300": lambda: documents.correct_title(row.document_id, " "),
        "no status": lambda: documents.correct_status(row.version_id, "signed"),
        "no document type": lambda: documents.correct_type(row.document_id, "menu"),
    }.items():
        with pytest.raises(InvalidInput, match=cause):
            call()
