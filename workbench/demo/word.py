"""Writes the demo's Word files, with real tracked changes and comments."""

import io
from collections.abc import Sequence
from datetime import datetime

import docx
from docx.document import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.run import Run

Change = tuple[str, str, str | None]  # old words, new words, comment


def word_file(lines: Sequence[str], author: str, when: datetime, changes: Sequence[Change] = ()) -> bytes:
    """The first line is the title, and one that starts with "# " is a heading. `changes` are tracked on the lines."""
    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.last_modified_by = author
    properties.created = properties.modified = when
    properties.comments = ""
    document.add_heading(lines[0], 0)
    for line in lines[1:]:
        if line.startswith("# "):
            document.add_heading(line[2:], 1)
        elif change := next((change for change in changes if change[0] in line), None):
            _redline(document, line, change, author, when)
        else:
            document.add_paragraph(line)
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _redline(document: Document, line: str, change: Change, author: str, when: datetime) -> None:
    old, new, comment = change
    before, _, after = line.partition(old)
    paragraph = document.add_paragraph()
    first, deleted, inserted, last = (paragraph.add_run(text) for text in (before, old, new, after))
    stamp = {qn("w:author"): author, qn("w:date"): f"{when:%Y-%m-%dT%H:%M:%SZ}"}
    if comment:
        document.add_comment([first, last], comment, author)._comment_elm.attrib.update(list(stamp.items()))
    for text in deleted.element.findall(qn("w:t")):
        text.tag = qn("w:delText")
    _track(deleted, "w:del", stamp | {qn("w:id"): str(100 + 2 * len(document.paragraphs))})
    _track(inserted, "w:ins", stamp | {qn("w:id"): str(101 + 2 * len(document.paragraphs))})


def _track(run: Run, tag: str, attributes: dict[str, str]) -> None:
    wrapper = OxmlElement(tag, attributes)
    run.element.addprevious(wrapper)
    wrapper.append(run.element)
