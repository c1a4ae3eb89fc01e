import io

import pypdfium2
import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

from tests import make
from workbench.errors import Unreadable
from workbench.readers import boxes, limits, page_image, read_bytes
from workbench.readers.pdf_text import reading_order
from workbench.readers.pdf_trust import is_garbled

PROSE = "The Supplier shall deliver the goods to the Buyer in good time and shall bear the risk until they arrive."


def read(*pages, **options):
    return read_bytes(make.pdf(*pages, **options), "file.pdf")


def write(canvas, x, y, text, mode=0):
    line = canvas.beginText(x, y)
    line.setTextRenderMode(mode)
    line.textOut(text)
    line.setTextRenderMode(0)
    canvas.drawText(line)


def test_a_pdf_twin_has_the_blocks_of_its_word_original():
    clauses = [make.heading("Delivery", number=0), *(make.para(PROSE, number=n) for n in (1, 2, 1))]
    original = read_bytes(make.docx(*clauses), "a.docx")
    outlines = [
        [(b.kind, b.number, b.locus, a.text[b.start : b.end].split()) for b in a.blocks]
        for a in (original, read(original.text))
    ]
    assert outlines[0] == outlines[1]


def test_running_headers_and_page_numbers_are_kept_apart():
    contract = read("First.", "Second.", "Third.", header="Supply Agreement")
    assert [contract.text[page.start : page.end] for page in contract.pages] == ["First.", "Second.", "Third."]
    assert (contract.headers, contract.footers) == (["Supply Agreement"], ["Page 1"])


def test_columns_of_figures_become_a_table():
    assert read("Item\tNet\tTax\nRent\t900.00\t171.00").tables[0].rows == [
        ["Item", "Net", "Tax"],
        ["Rent", "900.00", "171.00"],
    ]


def test_columns_of_prose_are_read_one_after_the_other():
    def page(canvas):
        for x, side in ((50, "left"), (320, "right")):
            for row in range(8):
                canvas.drawString(x, 700 - 14 * row, f"this is line {row} on the {side} side of it")

    assert read(page).text.split("\n")[7:9] == [
        "this is line 7 on the left side of it",
        "this is line 0 on the right side of it",
    ]


def test_a_word_parted_by_a_line_break_is_mended():
    def page(canvas):
        for row, line in enumerate(["Die Haftung ist begrenzt. Auch die Haf-", "tung für Vor-", "und Nacharbeiten."]):
            canvas.drawString(60, 700 - 14 * row, line)

    assert read(page).text == "Die Haftung ist begrenzt. Auch die Haftung\nfür Vor-\nund Nacharbeiten."


def test_form_values_stand_beside_their_labels():
    def page(canvas):
        canvas.drawString(60, 700, "Surname")
        canvas.drawString(60, 660, "Resident")
        canvas.acroForm.textfield(name="f1", value="Okafor", x=200, y=694, height=20)
        canvas.acroForm.checkbox(name="f2", checked=True, x=200, y=655, size=16)
        canvas.acroForm.textfield(name="f3", tooltip="Town", value="Leeds", x=200, y=600, height=20)

    assert read(page).text == "Surname\tOkafor\nResident\t☒\nTown\tLeeds"


def test_a_comment_is_anchored_to_its_line():
    def page(canvas):
        canvas.drawString(60, 720, "Price.")
        canvas.drawString(60, 680, "The cap is ten.")
        canvas.textAnnotation("Too low", Rect=(60, 676, 150, 692), relative=1)

    marked = read(page)
    assert [(c.text, marked.text[c.start : c.end]) for c in marked.comments] == [("Too low", "The cap is ten.")]


@pytest.mark.parametrize("trick", ["invisible", "white", "outside"])
def test_text_that_cannot_be_seen_is_left_out_and_flagged(trick):
    def page(canvas):
        canvas.drawString(60, 700, "Amount due: 100.00")
        if trick == "white":
            canvas.setFillGray(1)
        write(
            canvas,
            60,
            {"invisible": 700, "white": 660, "outside": 2000}[trick],
            "Amount due: 900.00",
            3 * (trick == "invisible"),
        )

    bill = read(page)
    assert (bill.text, bill.hidden) == ("Amount due: 100.00", ["Amount due: 900.00"])
    assert "does not show" in bill.warnings[0]


def test_white_text_on_a_dark_band_is_read():
    def page(canvas):
        canvas.rect(50, 690, 300, 30, fill=1)
        canvas.setFillGray(1)
        canvas.drawString(60, 700, "Statement of account")

    assert read(page).text == "Statement of account"


def layered(shown, layer):
    def page(canvas):
        canvas.drawImage(ImageReader(Image.open(io.BytesIO(make.scan(shown, format="PNG")))), 0, 0, 595.3, 841.9)
        write(canvas, 60, 740, layer, mode=3)

    return read(page)


def test_a_true_ocr_layer_counts():
    scan = layered(line := "The amount that is now due is 1,250.00 in all", line)
    assert (scan.text, scan.pages[0].ocr, scan.warnings) == (line, False, [])


def test_an_ocr_layer_that_contradicts_the_scan_is_replaced():
    line = "The amount that is now due is {} in all".format
    scan = layered(line("1,250.00"), line("7,250.00"))
    assert (scan.text, scan.hidden) == (line("1,250.00"), ["7,250.00"])


@pytest.mark.parametrize(
    "text",
    [
        " ".join(PROSE),
        "#%4&!",
        "\x03\x11\x05 \x17\x12\x04" * 9,
        "".join(chr(ord(c) - 29) if c.isalpha() else c for c in PROSE),
    ],
)
def test_a_garbled_or_letter_spaced_layer_is_noticed(text):
    assert is_garbled(text)


@pytest.mark.parametrize("text", [PROSE, "12.03. 1.200,00 4 5 6 7 8 9 " * 9, "عقد إيجار بين الطرفين " * 9, "§ 1"])
def test_a_sound_layer_is_trusted(text):
    assert not is_garbled(text)


def test_a_letter_spaced_page_is_read_by_ocr():
    def page(canvas):
        line = canvas.beginText(60, 700)
        line.setWordSpace(-3.3)  # spaces that take no room part the letters in the text layer only
        for word in ("The", "Supplier", "shall", "deliver", "the", "goods", "in", "good", "time"):
            line.textOut(" ".join(word))
            line.moveCursor(canvas.stringWidth(word + " "), 0)
        canvas.drawText(line)

    spaced = read(page)
    assert (spaced.text, spaced.pages[0].ocr) == ("The Supplier shall deliver the goods in good time", True)


def test_arabic_comes_in_logical_order_with_digits_intact():
    printed = "درهم"[::-1] + " 25,000.50 " + "بمبلغ"[::-1] + " Nur LLC " + "شركة"[::-1]
    assert reading_order(list(printed)) == "شركة Nur LLC بمبلغ 25,000.50 درهم"


def test_an_owner_password_does_not_stop_reading_but_a_user_password_does():
    assert read("Open.", encrypt=StandardEncryption("", "owner", canCopy=0)).text == "Open."
    with pytest.raises(Unreadable, match=r"file\.pdf: it is locked with a password"):
        read("Shut.", encrypt=StandardEncryption("user"))


def test_embedded_files_become_attachments():
    document = pypdfium2.PdfDocument(make.pdf("Cover."))
    document.new_attachment("Brief.txt").set_data(b"Inside")
    document.save(buffer := io.BytesIO())
    assert [(a.name, a.data) for a in read_bytes(buffer.getvalue(), "akte.pdf").attachments] == [
        ("Brief.txt", b"Inside")
    ]


def test_a_span_maps_to_its_page_and_box():
    data = make.pdf("Cover.", "Rent\t900.00\nDeposit\t900.00")
    lease = read_bytes(data, "lease.pdf")
    start = lease.text.rindex("900.00")
    (box,) = boxes(lease, start, start + 6, data)
    assert (box.page, lease.page_at(start).number) == (2, 2)
    assert (box.left, box.bottom) == pytest.approx((230 / 595, 1 - 713 / 842), abs=0.005)
    assert page_image(lease, data, 2, dpi=72).size == (596, 842)


def test_too_many_pages_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    with pytest.raises(Unreadable, match="3 pages, and the limit is 2"):
        read("A.", "B.", "C.")
