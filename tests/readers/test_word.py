import io
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import make
from tests.make import Xml, commented, deleted, heading, inserted, para
from workbench.errors import MissingProgram
from workbench.readers import libreoffice, read_bytes

needs_libreoffice = pytest.mark.skipif(not libreoffice.program(), reason="LibreOffice is not installed")
ODT = "application/vnd.oasis.opendocument.text"
MARK = '<w:rPr><w:{} w:id="900" w:author="Ben"/></w:rPr>'


def read(*blocks, changes="accept", **options):
    return read_bytes(make.docx(*blocks, **options), "draft.docx", changes)


def test_tracked_changes_are_accepted_and_listed_apart():
    draft = read(para("The cap is ", deleted("ten", "Ben"), inserted("twenty", "Ben"), " per cent.", number=0))
    assert draft.text == "1 The cap is twenty per cent."
    assert draft.rejected_text == "1 The cap is ten per cent."
    assert [(c.kind, c.text, draft.text[c.start : c.end], c.author, c.date) for c in draft.changes] == [
        ("deletion", "ten", "", "Ben", make.WHEN),
        ("insertion", "twenty", "twenty", "Ben", make.WHEN),
    ]


def test_moved_text_stands_once_on_either_side():
    blocks = para(make.tracked("moveFrom", "Notices. "), "Law."), para("Costs.", make.tracked("moveTo", " Notices."))
    assert read(*blocks).text == "Law.\nCosts. Notices."
    assert read(*blocks, changes="reject").text == "Notices. Law.\nCosts."


def test_an_inserted_clause_renumbers_those_after_it():
    new = para(inserted("Audit."), number=0, properties=MARK.format("ins"))
    draft = read(para("Price.", number=0), new, para("Law.", number=0))
    assert draft.text == "1 Price.\n2 Audit.\n3 Law."
    assert draft.rejected_text == "1 Price.\n2 Law."


def test_a_deleted_table_row_leaves_the_table():
    row = '<w:tr><w:trPr><w:del w:id="1" w:author="Ben"/></w:trPr><w:tc>{}</w:tc></w:tr></w:tbl>'
    table = make.table(["Rent", "900"]).markup.replace("</w:tbl>", row.format(para(deleted("Deposit")).markup))
    draft = read(Xml(table))
    assert draft.tables[0].rows == [["Rent", "900"]]
    assert [(change.kind, change.text) for change in draft.changes] == [("deletion", "Deposit")]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.lists(st.tuples(st.sampled_from("=+-"), st.text("ab <&", min_size=1)), max_size=5), max_size=4))
def test_any_redline_gives_its_two_texts_and_true_spans(paragraphs):
    build = {"=": make.run, "+": inserted, "-": deleted}
    draft = read("Title", *(para(*(build[kind](text) for kind, text in runs)) for runs in paragraphs))
    for text, gone in ((draft.text, "-"), (draft.rejected_text or draft.text, "+")):
        wanted = " ".join("".join(text for kind, text in runs if kind != gone) for runs in paragraphs)
        assert text.split() == ["Title", *wanted.split()]
    for change in draft.changes:
        assert draft.text[change.start : change.end].strip() == change.text.strip() * (change.kind == "insertion")


def test_numbers_are_those_that_word_prints():
    levels = [0, 1, 2, 3, 3, 1, 0, 1]
    draft = read(*(para("Some words follow.", number=n) for n in levels), para("Again.", number=0, list_id=2))
    assert [block.number for block in draft.blocks] == ["1", "1.1", "(a)", "(i)", "(ii)", "1.2", "2", "2.1", "1"]
    assert draft.blocks[4].locus == "1.1(a)(ii)"


def test_a_level_with_no_number_prints_none():
    draft = read(para("Plain.", number=0), para("First.", number=1), numbering=[("none", "%1"), ("upperRoman", "%2.")])
    assert draft.text == "Plain.\nI. First."


def test_german_clauses_are_cited_by_paragraph_and_absatz():
    clauses = heading("Haftung", number=0), para("Eins.", number=1), para("Zwei.", number=1), para("drei.", number=2)
    assert [b.locus for b in read(*clauses, numbering=make.GERMAN).blocks] == [
        "§ 1",
        "§ 1 Abs. 1",
        "§ 1 Abs. 2",
        "§ 1 Abs. 2 lit. a",
    ]


def test_comments_keep_their_anchor_and_replies():
    draft = read(para("Pay ", commented("in 30 days", "Too long", replies=[("Ben", "Agreed")]), ".", number=0))
    first, reply = draft.comments
    assert draft.text[first.start : first.end] == draft.text[reply.start : reply.end] == "in 30 days"
    assert (first.text, reply.text, reply.author, reply.reply_to) == ("Too long", "Agreed", "Ben", first.id)


def test_controls_boxes_notes_and_headers_are_each_read_once():
    box = f"<w:txbxContent>{para('Boxed').markup}</w:txbxContent>"
    shape = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    control = Xml(f"<w:sdt><w:sdtPr/><w:sdtContent>{make.run('Chosen').markup}</w:sdtContent></w:sdt>")
    note = Xml('<w:r><w:footnoteReference w:id="1"/></w:r>')
    draft = read(para(control, Xml(f"<w:r>{shape}</w:r>"), note), footnotes=["Noted", "Unused"], header="Draft 3")
    assert draft.text == "Chosen\nBoxed\n1 Noted"
    assert (draft.blocks[-1].kind, draft.headers) == ("footnote", ["Draft 3"])


def test_field_codes_and_hidden_text_stay_out():
    step = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    field = Xml(step("begin") + make.run("REF x", "instrText").markup + step("separate") + make.run("8.1").markup)
    hidden = Xml("<w:r><w:rPr><w:vanish/></w:rPr><w:t>fallback: 5%</w:t></w:r>")
    draft = read(para("See ", field, Xml(step("end")), hidden))
    assert (draft.text, draft.hidden) == ("See 8.1", ["fallback: 5%"])


def test_an_entity_does_not_pull_in_a_local_file(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("classified", encoding="utf-8")
    package = zipfile.ZipFile(io.BytesIO(make.docx("Text MARK")))
    parts = {name: package.read(name) for name in package.namelist()}
    declaration = f'<!DOCTYPE d [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'.encode()
    parts["word/document.xml"] = declaration + parts["word/document.xml"].replace(b"MARK", b"&x;")
    assert read_bytes(make.archive(parts), "a.docx").text == "Text"


@needs_libreoffice
def test_legacy_files_keep_changes_comments_and_numbers():
    draft = make.docx(para(commented("Cap: ", "Why?"), deleted("ten"), inserted("twenty"), number=0))
    legacy = read_bytes(libreoffice.convert(draft, "docx", "doc"), "misnamed.bin")
    assert (legacy.format, legacy.text, legacy.rejected_text) == ("doc", "1 Cap: twenty", "1 Cap: ten")
    assert [comment.text for comment in legacy.comments] == ["Why?"]


@needs_libreoffice
def test_a_linked_picture_is_not_fetched():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)
            return False

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        odf = "urn:oasis:names:tc:opendocument:xmlns"
        names = " ".join(
            f'xmlns:{n}="{odf}:{full}:1.0"' for n, full in [("o", "office"), ("t", "text"), ("d", "drawing")]
        )
        link = f'xmlns:x="http://www.w3.org/1999/xlink" x:href="http://127.0.0.1:{server.server_port}/logo.png"'
        body = f'<t:p>Text<d:frame t:anchor-type="as-char"><d:image {link}/></d:frame></t:p>'
        entry = '<m:file-entry m:full-path="{}" m:media-type="{}"/>'.format
        entries = entry("/", ODT) + entry("content.xml", "text/xml")
        parts = {
            "mimetype": ODT,
            "META-INF/manifest.xml": f'<m:manifest xmlns:m="{odf}:manifest:1.0">{entries}</m:manifest>',
            "content.xml": f"<o:document-content {names}><o:body><o:text>{body}</o:text></o:body></o:document-content>",
        }
        text = read_bytes(make.archive(parts), "letter.odt").text
        server.shutdown()
    assert (text, asked) == ("Text", [])


def test_without_libreoffice_a_legacy_file_waits(monkeypatch):
    monkeypatch.setattr(libreoffice, "program", lambda: None)
    odt = make.archive({"mimetype": ODT, "META-INF/manifest.xml": "<m/>"})
    with pytest.raises(MissingProgram, match=r"old\.odt.*needs LibreOffice"):
        read_bytes(odt, "old.odt")
