import io
import random
import subprocess
import sys
from contextlib import suppress
from datetime import date

import openpyxl
import pytest
from openpyxl.comments import Comment

from tests import make
from workbench.errors import InvalidInput, Unreadable, Unsupported, WorkbenchError
from workbench.readers import limits, read, read_bytes


def workbook(fill):
    book = openpyxl.Workbook()
    fill(book.active)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_content_decides_the_format_not_the_name():
    files = [make.pdf("Text."), make.docx("Text."), rb"{\rtf1 Text.}", b"<html><p>Text.</html>", b"Text."]
    assert [(a.format, a.text) for a in (read_bytes(data, "file.doc") for data in files)] == [
        (format, "Text.") for format in ("pdf", "docx", "rtf", "html", "text")
    ]


def test_a_memo_with_from_and_to_is_no_mail():
    assert read_bytes(b"From: Anna\nTo: Ben\nDate: 4 March\n\nText", "memo.txt").mail is None


def test_sheet_cells_stay_as_typed():
    def fill(sheet):
        sheet.append(["NA", "00123", 4711, 0.19, 1250.5, date(2024, 4, 3)])
        sheet["C1"].number_format, sheet["D1"].number_format = "000000", "0%"
        sheet["A1"].comment = Comment("Namibia", "Ben")

    book = read_bytes(workbook(fill), "list.xlsx")
    assert book.tables[0].rows == [["NA", "00123", "004711", "19%", "1250.5", "2024-04-03"]]
    assert [(c.text, c.author) for c in book.comments] == [("Namibia", "Ben")]


def test_a_sheet_with_a_cell_in_the_far_corner_is_refused_at_once():
    def fill(sheet):
        sheet["A1"] = sheet["XFD20000"] = 1

    with pytest.raises(Unreadable, match="cells between the corners"):
        read_bytes(workbook(fill), "list.xlsx")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_csv_is_read_however_it_was_saved(separator, encoding):
    text = 'Liste\r\n\r\nNr|Name|Betrag\r\n007|Müller|"1.200,50"\r\n008|NA|"3,00"\r\n'.replace("|", separator)
    assert read_bytes(text.encode(encoding), "LIST.CSV").tables[0].rows[1:] == [
        ["Nr", "Name", "Betrag"],
        ["007", "Müller", "1.200,50"],
        ["008", "NA", "3,00"],
    ]


@pytest.mark.parametrize(
    ("lines", "loci"),
    [
        (["ARTICLE II", "Section 2.1 Price.", "(h) Eighth.", "(i) Ninth."], ["ARTICLE II", "2.1", "2.1(h)", "2.1(i)"]),
        (["(A) A recital.", "1. Term", "(a) One.", "(i) Deeper."], ["(A)", "1", "1(a)", "1(a)(i)"]),
        (["## § 9 Haftung", "(2) Satz.", "1. März 2024", "§ 280 BGB gilt."], ["§ 9", *["§ 9 Abs. 2"] * 3]),
        (["8 Liability", "Schedule 1", "1.1 Shares.", "1.250,00 EUR"], ["8", "Schedule 1", *["Schedule 1, 1.1"] * 2]),
    ],
)
def test_typed_numbers_give_loci_and_the_text_stays_verbatim(lines, loci):
    typed = read_bytes((text := "\n\n".join(lines)).encode(), "terms.md")
    assert (typed.text, [block.locus for block in typed.blocks]) == (text, loci)


def test_html_keeps_numbers_and_tables_but_not_scripts_or_hidden_text():
    page = read_bytes(
        b"<html><script>x()</script><h1>Terms</h1><ol start=3><li>Third.</ol><p style='display:none'>Unseen</p>"
        b"<table><tr><td>Fee<td>10</table>",
        "terms.html",
    )
    assert (page.text, page.hidden) == ("Terms\n3. Third.\nFee\t10", ["Unseen"])


def test_rtf_keeps_numbers_tables_notes_and_headers():
    text = read_bytes(
        rb"{\rtf1{\fonttbl{\f0 Arial;}}{\header Kanzlei}{\listtext 1.\tab}Fr\'fch.{\footnote Note}\par"
        rb"\intbl Fee\cell 10\cell\row\pard End.}",
        "a.rtf",
    )
    assert (text.text, text.headers) == ("1. Früh.\nFee\t10\nEnd.\n1 Note", ["Kanzlei"])


def test_slides_are_pages_in_the_order_of_the_deck():
    spaces = " ".join(
        f'xmlns:{prefix}="http://schemas.openxmlformats.org/{name}ml/2006/main"'
        for prefix, name in (("p", "presentation"), ("a", "drawing"))
    )
    slide = f"<p:sld {spaces}><p:sp><a:p><a:r><a:t>{{}}</a:t></a:r></a:p></p:sp></p:sld>".format
    order = '<p:sldId r:id="r1"/><p:sldId r:id="r0"/>'
    parts = {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": make.relationships(("officeDocument", "ppt/presentation.xml")),
        "ppt/presentation.xml": f'<p:presentation {spaces} xmlns:r="{make.OFFICE}">{order}</p:presentation>',
        "ppt/_rels/presentation.xml.rels": make.relationships(("slide", "a.xml"), ("slide", "b.xml")),
    }
    deck = read_bytes(make.archive(parts | {"ppt/a.xml": slide("Last"), "ppt/b.xml": slide("First")}), "deck.pptx")
    assert [deck.text[page.start : page.end] for page in deck.pages] == ["First", "Last"]


def test_a_bea_export_gives_its_case_number_and_files():
    message = '<n xmlns="http://www.xjustiz.de"><aktenzeichen.freitext>7 O 12/24</aktenzeichen.freitext></n>'
    export = read_bytes(
        make.archive({"xjustiz_nachricht.xml": message, "a/Urteil.txt": "U", "__MACOSX/x": ""}), "a.zip"
    )
    assert export.text.startswith("Aktenzeichen: 7 O 12/24")
    assert [file.name for file in export.attachments] == ["xjustiz_nachricht.xml", "a/Urteil.txt"]


def test_an_archive_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    with pytest.raises(Unreadable, match="5,000 bytes unpacked"):
        read_bytes(make.archive({"a.txt": "a" * 5000}), "a.zip")


@pytest.mark.parametrize(
    ("data", "error", "cause"),
    [
        (b"", Unreadable, "empty"),
        (b" \n ", Unreadable, "no text"),
        (make.docx(), Unreadable, "no text"),
        (make.docx("Text")[:400], Unreadable, "damaged"),
        (b"%PDF-1.7\nrubbish", Unreadable, "damaged"),
        (b"\0" * 4096, Unreadable, "damaged"),
        (b"MZ\x90\0" + b"\0" * 300, Unsupported, "no document"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(data, error, cause):
    with pytest.raises(error, match=f"^file.pdf: .*{cause}"):
        read_bytes(data, "file.pdf")


def test_damage_anywhere_gives_a_typed_error_or_true_spans():
    chance = random.Random(0)
    for whole in (make.docx("Text"), make.pdf("Text"), make.eml("A", html="<p>Text", attachments={"a.txt": b"a"})):
        for _ in range(40):
            data = bytearray(whole)
            data[chance.randrange(len(data))] = chance.randrange(256)
            with suppress(WorkbenchError):
                artifact = read_bytes(bytes(data), "file")
                assert all(0 <= block.start < block.end <= len(artifact.text) for block in artifact.blocks)
                assert artifact.model_dump_json()


def test_a_missing_file_or_unknown_mode_is_the_callers_error(tmp_path):
    with pytest.raises(InvalidInput, match="cannot be opened"):
        read(tmp_path / "none.pdf")
    with pytest.raises(InvalidInput, match="accept"):
        read_bytes(b"Text", "a.txt", "keep")


def test_importing_the_readers_loads_no_engine():
    check = "import sys, workbench.readers; print(*{'pypdfium2', 'lxml', 'onnxruntime', 'PIL'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, check=True).stdout.strip() == b""
