"""The playbook as a Word document."""

import io
import re
from collections.abc import Sequence
from datetime import date
from itertools import groupby

import docx
from docx.document import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from .labels import figure_label, say
from .playbook import STANCES, Entry, Playbook

MOST = 5  # wordings of one stance, and twice as many reasons: the rest would bury them
_INK = RGBColor(0x1F, 0x4E, 0x79)
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_docx(playbook: Playbook, language: str = "en") -> bytes:
    document = docx.Document()
    _set_up(document, say("internal" if playbook.published else "not_cleared", language), language)
    document.add_heading(say("playbook", language), 0)
    today = date.today().strftime("%d.%m.%Y" if language == "de" else "%d %B %Y")
    document.add_paragraph(say("playbook_intro", language, date=today))
    entries = sorted(playbook.entries, key=lambda entry: entry.labels[language])
    document.add_heading(say("overview", language), 1)
    _table(
        document,
        [say(id, language) for id in ("clause", "client_role", "governing_law", "matters", "accepted_unchanged")],
        [[e.labels[language], *e.scope(language), str(e.matters), str(e.accepted_unchanged)] for e in entries],
        (5.5, 3, 3.5, 2, 2.6),
    )
    for n, (label, same) in enumerate(groupby(entries, key=lambda entry: entry.labels[language]), 1):
        document.add_heading(f"{n}. {label}", 1).paragraph_format.page_break_before = n == 1
        for entry in same:
            _entry(document, entry, language)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _set_up(document: Document, legend: str, language: str) -> None:
    properties, section = document.core_properties, document.sections[0]
    properties.title, properties.author, properties.comments = say("playbook", language), "", ""
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = Cm(2.2)
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size, normal.paragraph_format.space_after = "Calibri", Pt(10.5), Pt(5)
    normal.element.get_or_add_rPr().append(
        OxmlElement("w:lang", {qn("w:val"): "de-DE" if language == "de" else "en-GB"})
    )
    for name in ("Title", "Heading 1", "Heading 2", "Heading 3"):
        document.styles[name].font.color.rgb = _INK
    section.header.paragraphs[0].add_run(legend).bold = True
    footer = section.footer.paragraphs[0]
    footer.add_run(say("page", language)).element.addnext(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))


def _entry(document: Document, entry: Entry, language: str) -> None:
    role, law = entry.scope(language)
    document.add_heading(say("entry_scope", language, role=role, law=law), 2)
    shown: dict[str, str] = {}  # a wording is printed once, and referred to after that
    for stance in STANCES:
        if not (positions := entry.at(stance)):
            continue
        document.add_heading(say(stance, language), 3)
        if figures := [tally for tally in entry.figures if tally.group == stance and len(positions) > 1]:
            counts = ", ".join(f"{figure_label(tally.value, language)} ({tally.matters})" for tally in figures)
            document.add_paragraph(say("figures_seen", language, figures=counts))
        columns = ["wording", "matters", *(["accepted_unchanged"] if stance == "agreed" else [])]
        rows = [
            [shown.get(each.wording, each.wording), str(each.matters), str(each.unchanged)][: len(columns)]
            for each in positions[:MOST]
        ]
        if len(positions) == 1:
            shown.setdefault(positions[0].wording, say("as_under", language, heading=say(stance, language)))
        _table(document, [say(id, language) for id in columns], rows, (12, 2, 2.6) if stance == "agreed" else (14.6, 2))
        _rest(document, len(positions) - MOST, language)
    if entry.lessons:
        document.add_heading(say("why", language), 3)
    for lesson in entry.lessons[: 2 * MOST]:
        paragraph = document.add_paragraph(style="List Bullet")
        paragraph.add_run(f"{lesson.caption(language)}\n").bold = True
        paragraph.add_run(_NOT_XML.sub("", f"{lesson.rationale_text}\n"))
        paragraph.add_run(_NOT_XML.sub("", lesson.change_summary)).italic = True
    _rest(document, len(entry.lessons) - 2 * MOST, language)


def _rest(document: Document, count: int, language: str) -> None:
    if count > 0:
        document.add_paragraph(say("more_online", language, count=count))


def _table(document: Document, head: Sequence[str], rows: Sequence[Sequence[str]], widths: Sequence[float]) -> None:
    table = document.add_table(0, len(head), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Cm(width)
    for n, texts in enumerate([head, *rows]):
        row = table.add_row()
        for cell, text in zip(row.cells, texts, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph.add_run(_NOT_XML.sub("", text)).bold = n == 0
            paragraph.paragraph_format.keep_with_next = n == 0
            if n == 0:
                cell._tc.get_or_add_tcPr().append(OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:fill"): "DEE8F3"}))
        if n == 0:
            row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
