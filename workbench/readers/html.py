"""Web pages, and the HTML bodies of mails."""

import re

from lxml import etree

from workbench.readers.builder import Builder
from workbench.readers.docx_numbering import BULLET, numeral
from workbench.readers.package import Element
from workbench.readers.plain import decode
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact, Properties

SILENT = {"head", "script", "style", "template", "noscript", "svg", "del"}
BLOCKS = {"p", "div", "li", "ul", "ol", "dl", "dt", "dd", "blockquote", "pre", "hr", "table", "tr", "td", "th"}
BLOCKS |= {"section", "article", "header", "footer", "main", "nav", "aside", "address", "center", "caption", "form"}
HEADINGS = {f"h{level}": level for level in range(1, 7)}
LIST_FORMATS = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
CHARSET = re.compile(rb"""<meta[^>]+charset=["']?([\w-]+)""", re.IGNORECASE)
SPACE = re.compile(r"\s+")


class _Page(Builder):
    def __init__(self, mail: bool) -> None:
        super().__init__()
        self.mail = mail
        self.hidden: list[str] = []
        self._open: list[str] = []
        self._label = ""
        self._quoted = False

    def flush(self, heading: int = 0) -> None:
        text = "\n".join(" ".join(line.split()) for line in "".join(self._open).strip().split("\n"))
        self._open = []
        if text:
            text, self._label = self._label + text, ""
            text = "> " + text.replace("\n", "\n> ") if self._quoted else text
            self.add(text, "heading" if heading else "paragraph", heading)

    def walk(self, element: Element, verbatim: bool = False) -> None:
        tag = str(element.tag)
        if tag in SILENT:
            return
        if INVISIBLE.search(element.get("style", "")) or element.get("hidden") is not None:
            self.hidden += filter(None, [" ".join("".join(map(str, element.itertext())).split())])
            return
        if tag == "br":
            self._open.append("\n")
        elif tag in BLOCKS or tag in HEADINGS:
            self.flush()
            quoted = self._quoted
            self._quoted |= self.mail and tag == "blockquote"
            if not (tag == "table" and self._table(element)):
                self._content(element, verbatim or tag == "pre")
            self.flush(HEADINGS.get(tag, 0))
            self._quoted = quoted
            if self.mail and tag == "p" and self.pieces and self.pieces[-1] != "\n":
                self.write("\n")
        else:
            self._content(element, verbatim)

    def _content(self, element: Element, verbatim: bool) -> None:
        start = element.get("start", "")
        count = int(start) if start.isdecimal() else 1
        self._text(element.text, verbatim)
        for child in element:
            if child.tag == "li":
                self.flush()
                number = numeral(count, LIST_FORMATS.get(element.get("type", ""), "decimal"))
                self._label = f"{number}. " if element.tag == "ol" else f"{BULLET} "
                count += 1
            self.walk(child, verbatim)
            self._text(child.tail, verbatim)

    def _text(self, text: str | None, verbatim: bool) -> None:
        if text:
            self._open.append(text if verbatim else SPACE.sub(" ", text))

    def _table(self, table: Element) -> bool:
        """Adds a table of data. One that only lays out the page is left to be read as paragraphs."""
        rows = [list(row.iterchildren("td", "th")) for row in table.iter("tr")]
        layout = next(table.iterdescendants("table", "blockquote", *HEADINGS), None) is not None
        if layout or self._quoted or all(len(row) < 2 for row in rows):
            return False
        for caption in table.iterchildren("caption"):
            self.walk(caption)
        self.add_table([text for cell in row for text in self._cell(cell)] for row in rows)
        return True

    def _cell(self, cell: Element) -> list[str]:
        inner = _Page(mail=False)
        inner.walk(cell)
        self.hidden += inner.hidden
        span = cell.get("colspan", "")
        return [inner.text] + [""] * (min(int(span), 64) - 1 if span.isdecimal() else 0)


def _parse(markup: str, mail: bool) -> tuple[_Page, str | None]:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.encode("utf-8", "replace") or b" ", parser)
    page = _Page(mail)
    if root is None:
        return page, None
    page.walk(root)
    page.flush()
    return page, (root.findtext("head/title") or "").strip() or None


def mail_text(markup: str) -> str:
    """An HTML body as a mail program would write it in plain text, with ">" before quotes."""
    return _parse(markup, mail=True)[0].text


def read(source: Source) -> Artifact:
    declared = CHARSET.search(source.data[:4096])
    page, title = _parse(decode(source.data, declared[1].decode() if declared else None), mail=False)
    return page.finish("html", "text/html", hidden=page.hidden, properties=Properties(title=title))
