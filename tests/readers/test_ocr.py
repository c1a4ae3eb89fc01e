import io

import pypdfium2
import pytest
from PIL import Image

from tests import make
from workbench.errors import Unreadable, Unsupported
from workbench.readers import boxes, limits, ocr, ocr_tesseract, page_image, read_bytes

LETTER = (
    "§ 4 Kündigung\n"
    "(1) Der Mieter kann das Mietverhältnis mit einer Frist von drei Monaten kündigen.\n"
    "(2) Die Kündigung bedarf der Schriftform und muss dem Vermieter zugehen.\n"
    "Miete\t1.250,00 EUR"
)
needs_tesseract = pytest.mark.skipif("deu" not in ocr_tesseract.languages(), reason="Tesseract with German is missing")


def assert_is_the_letter(scan, data):
    assert "Frist von drei Monaten kündigen" in scan.text
    assert scan.text.endswith("Miete\t1.250,00 EUR")
    start = scan.text.index("1.250,00")
    (word,) = scan.words_in(start, start + 8)
    assert (scan.text[word.start : word.end], word.confidence > 0.8) == ("1.250,00", True)
    (box,) = boxes(scan, start, start + 8)
    picture = page_image(scan, data).convert("L")
    sides = (box.left, box.top, box.right, box.bottom)
    assert picture.crop([side * size for side, size in zip(sides, picture.size * 2, strict=True)]).getextrema()[0] < 128


@needs_tesseract
def test_a_slanted_and_sideways_page_is_turned():
    scan = read_bytes(data := make.scan(LETTER, turn=273, dpi=200), "scan.pdf")
    assert_is_the_letter(scan, data)
    assert scan.pages[0].turn == pytest.approx(87, abs=0.3)


def test_without_tesseract_even_an_upside_down_page_is_read(monkeypatch):
    monkeypatch.setattr(ocr_tesseract, "languages", frozenset)
    scan = read_bytes(data := make.scan(LETTER, format="WEBP", turn=178), "photo")
    assert_is_the_letter(scan, data)
    assert [block.locus for block in scan.blocks[:3]] == ["§ 4", "§ 4 Abs. 1", "§ 4 Abs. 2"]


def test_ocr_is_decided_page_by_page():
    bundle = pypdfium2.PdfDocument(make.pdf("A typed cover page.", ""))
    bundle.import_pages(pypdfium2.PdfDocument(make.scan("The second page was signed on paper and then scanned.")))
    bundle.save(buffer := io.BytesIO())
    mixed = read_bytes(buffer.getvalue(), "bundle.pdf")
    assert [page.ocr for page in mixed.pages] == [False, False, True]
    assert mixed.text == "A typed cover page.\nThe second page was signed on paper and then scanned."


def test_a_broken_off_run_resumes_at_the_page_where_it_stopped(monkeypatch, tmp_path):
    pages = [f"This is the {nth} page of a fax that came in from the court." for nth in ("first", "second")]
    fax, recognize, seen = make.scan(*pages, format="TIFF"), ocr.recognize, []

    def stopped_once(image):
        seen.append(image)
        if len(seen) == 2:
            raise KeyboardInterrupt
        return recognize(image)

    monkeypatch.setattr(ocr, "recognize", stopped_once)
    with pytest.raises(KeyboardInterrupt):
        read_bytes(fax, "fax.tif", checkpoints=tmp_path)
    assert read_bytes(fax, "fax.tif", checkpoints=tmp_path).text.split("\n") == pages
    assert len(seen) == 3


def test_a_blank_picture_is_no_success_and_a_huge_one_is_refused(monkeypatch):
    Image.new("L", (1000, 1000), 255).save(buffer := io.BytesIO(), "PNG")
    with pytest.raises(Unsupported, match="no legible text"):
        read_bytes(buffer.getvalue(), "blank.png")
    monkeypatch.setattr(limits, "PIXELS", 500_000)
    with pytest.raises(Unreadable, match="1,000,000 pixels"):
        read_bytes(buffer.getvalue(), "blank.png")
