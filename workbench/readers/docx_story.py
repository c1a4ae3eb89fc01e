"""Walks a Word body, note or header once, with its tracked changes either accepted or rejected."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from workbench.readers.builder import Builder
from workbench.readers.docx_numbering import BULLET, Format, Numbering, Styles, W, is_on, value
from workbench.readers.package import Element, iso_time
from workbench.readers.source import Changes
from workbench.schema.artifact import Block, BlockKind, Change, Span, Table

ChangeKind = Literal["insertion", "deletion", "move_from", "move_to"]
TRACKED: dict[object, ChangeKind] = {
    W + "ins": "insertion",
    W + "del": "deletion",
    W + "moveFrom": "move_from",
    W + "moveTo": "move_to",
}
GONE = {
    "accept": {W + "del", W + "moveFrom", W + "cellDel"},
    "reject": {W + "ins", W + "moveTo", W + "cellIns"},
}
MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
P, R, T, TABLE, ROW, CELL, P_PR, R_PR = (W + tag for tag in ("p", "r", "t", "tbl", "tr", "tc", "pPr", "rPr"))
TEXT = {T, W + "delText", MATH + "t"}
CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
SYMBOLS = {"F0FE": "☒", "F0FD": "☒", "F078": "☒", "F0A8": "☐", "F06F": "☐", "F0FC": "✓", "F0B7": BULLET}
NOTES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}
SILENT = {
    *(W + name + "Pr" for name in ("p", "r", "tc", "sect")),
    FALLBACK,
    W + "sdtPr",
    W + "sdtEndPr",
    W + "instrText",
    W + "delInstrText",
    W + "rt",
}
ANCHORS = {W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference"}


@dataclass
class _Paragraph:
    """Text whose place is not known yet, since a removed paragraph mark joins it to what follows."""

    text: str = ""
    changes: list[Change] = field(default_factory=list)
    anchors: list[tuple[str, int]] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """The rows of a table or the cells of a row, also where a content control wraps them."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag in (W + "sdt", W + "sdtContent", W + "customXml"):
            yield from _within(child, tag)


class Story(Builder):
    def __init__(self, styles: Styles, numbering: Numbering, mode: Changes) -> None:
        super().__init__()
        self.styles, self.numbering, self.mode, self.gone = styles, numbering, mode, GONE[mode]
        self.changes: list[Change] = []
        self.anchors: dict[str, Span] = {}
        self.notes: list[tuple[str, str]] = []  # kind and id
        self.hidden: list[str] = []
        self.has_hidden = True  # one search of the whole body can spare a look at every run
        self._open = _Paragraph()
        self._fields: list[bool] = []  # for each open field, whether its code rather than its result is being read
        self._note_label = ""
        self._cell_start: int | None = None

    def walk(self, parent: Element) -> None:
        self._blocks(parent)
        self._finish_paragraph()

    def _finish_paragraph(self) -> None:
        if self._open.text or self._open.changes or self._open.anchors or self._open.boxes:
            self._close(Format())

    def note(self, element: Element, label: str) -> None:
        first = len(self.blocks)
        self._note_label = label
        self.walk(element)
        for block in self.blocks[first:]:
            block.kind, block.number, block.level = "footnote", None, 0

    def _blocks(self, parent: Element) -> None:
        for child in parent:
            tag = child.tag
            if tag == P:
                self._paragraph(child)
            elif tag == TABLE:
                self._table(child)
            elif tag in ANCHORS or tag == R or (tag in TRACKED and child.find(P) is None):
                self._inline(child, tag)
            elif tag not in SILENT and tag not in self.gone:
                self._blocks(child)

    def _paragraph(self, paragraph: Element) -> None:
        properties = None
        for child in paragraph:
            tag = child.tag
            if tag == P_PR:
                properties = child
            else:
                self._inline(child, tag)
        if properties is not None:
            if any(mark.tag in self.gone for run in properties.iterchildren(R_PR) for mark in run):
                return
            if self.mode == "reject" and (before := properties.find(f"{W}pPrChange/{P_PR}")) is not None:
                properties = before
        format = self.styles[value(properties, "pStyle")].under(properties)
        if self.mode == "reject" and properties is not None and properties.find(f"{W}numPr/{W}ins") is not None:
            format = Format(heading=format.heading)
        self._close(format)

    def _inline(self, element: Element, tag: object) -> None:
        if tag == R:
            self._run(element)
        elif tag in TEXT:
            if not any(self._fields):
                self._open.text += element.text or ""
        elif tag in CHARACTERS:
            self._open.text += CHARACTERS[str(tag)]
        elif tag in TRACKED:
            self._tracked(element)
        elif tag in ANCHORS:
            self._open.anchors.append((element.get(W + "id", ""), len(self._open.text)))
        elif tag in NOTES:
            self.notes.append((NOTES[str(tag)], element.get(W + "id", "")))
        elif tag == W + "fldChar":
            self._field(element)
        elif tag == W + "sym":
            self._open.text += SYMBOLS.get(element.get(W + "char", "").upper(), "")
        elif tag == W + "txbxContent":
            self._open.boxes.append(element)
        elif tag not in SILENT:
            for child in element:
                self._inline(child, child.tag)

    def _run(self, run: Element) -> None:
        for child in run:
            tag = child.tag
            if tag == T and not self._fields:
                self._open.text += child.text or ""
            elif tag != R_PR:
                self._inline(child, tag)
            elif self.has_hidden and is_on(value(child, "vanish")):
                self.hidden.append("".join(text.text or "" for text in run.iter(T)))
                for mark in run.iterchildren(W + "fldChar", *ANCHORS):
                    self._inline(mark, mark.tag)
                return

    def _field(self, mark: Element) -> None:
        step = mark.get(W + "fldCharType")
        if step == "begin":
            self._fields.append(True)
            for box in mark.iter(W + "checkBox"):
                self._open.text += "☒" if is_on(value(box, "checked") or value(box, "default")) else "☐"
            for choice in mark.iter(W + "ddList"):
                entries = [entry.get(W + "val", "") for entry in choice.iterchildren(W + "listEntry")]
                self._open.text += "".join(entries[int(value(choice, "result") or 0) :][:1])
        elif self._fields:
            self._fields[-1:] = [False] if step == "separate" else []

    def _tracked(self, element: Element) -> None:
        start = len(self._open.text)
        if element.tag in self.gone:
            self._remove(element, element)
            return
        for child in element:
            self._inline(child, child.tag)
        self._record(element, self._open.text[start:], start)

    def _remove(self, mark: Element, content: Element) -> None:
        """Records a change whose text does not stay. Comments on that text keep their place."""
        pieces = []
        for part in content.iter(*TEXT, *CHARACTERS, *ANCHORS, P):
            if part.tag in ANCHORS:
                self._inline(part, part.tag)
            elif next(part.iterancestors(FALLBACK, P_PR), None) is None:
                pieces.append(" " if part.tag == P else CHARACTERS.get(str(part.tag)) or part.text or "")
        self._record(mark, "".join(pieces) if mark is content else "".join(pieces).strip(), len(self._open.text))

    def _record(self, mark: Element, text: str, start: int) -> None:
        if not text:
            return
        kind = TRACKED.get(mark.tag) or ("deletion" if mark.tag == W + "cellDel" else "insertion")
        author, date, end = mark.get(W + "author"), iso_time(mark.get(W + "date")), len(self._open.text)
        last = self._open.changes[-1] if self._open.changes else None
        if last and (last.kind, last.author, last.date, last.end) == (kind, author, date, start):
            last.text, last.end = last.text + text, end
        else:
            self._open.changes.append(Change(start=start, end=end, kind=kind, text=text, author=author, date=date))

    def _close(self, format: Format) -> None:
        paragraph, self._open = self._open, _Paragraph()
        label, self._note_label = self.numbering.label(format) or self._note_label, ""
        body = paragraph.text.strip()
        if label == BULLET and not body:
            label = ""
        text = f"{label} {body}".strip()
        if self._cell_start is not None and text:
            text = text.replace("\t", " ").replace("\n", " ")
            if self.length > self._cell_start:
                self.write(" ")
        end = self.length + len(text)
        if paragraph.changes or paragraph.anchors:
            self._place(paragraph, end - len(body), end)
        if self._cell_start is not None:
            self.write(text)
        elif text:
            # Firms give whole clauses a heading style to number them.
            heading = format.heading and len(body) <= 150 and not (body.endswith((".", ";")) and len(body) > 60)
            kind: BlockKind = "heading" if heading else "paragraph"
            number = label if label and label != BULLET else None
            level = format.heading if heading else (format.depth or 0) + 1 if number else 0
            self.blocks.append(Block(start=self.length, end=end, kind=kind, number=number, level=level))
            self.write(text + "\n")
        for box in paragraph.boxes:
            self.walk(box)

    def _place(self, paragraph: _Paragraph, start: int, end: int) -> None:
        shift = start - (len(paragraph.text) - len(paragraph.text.lstrip()))

        def placed(offset: int) -> int:
            return min(max(offset + shift, start), end)

        for change in paragraph.changes:
            change.start, change.end = placed(change.start), placed(change.end)
        self.changes += paragraph.changes
        for comment, offset in paragraph.anchors:
            self.anchors.setdefault(comment, Span(start=placed(offset), end=0)).end = placed(offset)

    def _stays(self, element: Element, properties: str) -> bool:
        for holder in element.iterchildren(W + properties):
            for mark in holder.iterchildren(*self.gone):
                self._remove(mark, element)
                return False
        return True

    def _table(self, table: Element) -> None:
        rows, start = [], None
        for row in _within(table, ROW):
            if not self._stays(row, "trPr"):
                continue
            self._finish_paragraph()
            if self._cell_start is not None:
                for cell in _within(row, CELL):
                    self.walk(cell)
                continue
            row_start = self.length
            if any(cells := self._row(row)):
                start = row_start if start is None else start
                rows.append(cells)
        if start is not None:
            self.tables.append(Table(start=start, end=self.length - 1, rows=rows))

    def _row(self, row: Element) -> list[str]:
        start, cells, owed = self.length, [], 0
        for cell in _within(row, CELL):
            if not self._stays(cell, "tcPr"):
                continue
            filled = next(cell.iter(*TEXT, W + "sym", W + "ffData", W + "numPr"), None) is not None
            if filled:
                self.write("\t" * owed)
                owed = 0
            first, self._cell_start = len(self.pieces), self.length
            self.walk(cell)
            self._cell_start = None
            span = min(int(value(cell.find(W + "tcPr"), "gridSpan") or 1), 64)
            cells += ["".join(self.pieces[first:])] + [""] * (span - 1)
            owed += span
        if self.length > start:
            if any(cells):
                self.blocks.append(Block(start=start, end=self.length, kind="table_row"))
            self.write("\n")
        return cells
