"""Word documents: the body, notes, headers, tracked changes and comments."""

import posixpath
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from workbench.errors import Unreadable
from workbench.readers.builder import attachments
from workbench.readers.docx_numbering import Numbering, Styles, W, is_on, numeral
from workbench.readers.docx_story import TRACKED, Story
from workbench.readers.package import Element, Package, iso_time
from workbench.readers.source import Changes, Source
from workbench.schema.artifact import Artifact, Comment, Span

MIME_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
W15 = "{http://schemas.microsoft.com/office/word/2012/wordml}"


class _Document:
    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        main = next(iter(self.package.linked("officeDocument")), "word/document.xml")
        self.links = [link for link in self.package.links(main).values() if link[1] in self.package.NameToInfo]
        self.root = self.package.xml(main)
        if self.root.tag != W + "document":
            raise Unreadable("it is damaged: the Word file has no body. Restore it from a backup")
        self.styles = Styles(self.part("styles"))
        self.numbering = self.part("numbering")

    def names(self, *kinds: str) -> list[str]:
        return [name for kind, name in self.links if kind in kinds]

    def part(self, kind: str) -> Element:
        return self.package.xml(next(iter(self.names(kind)), ""))

    @cached_property
    def numbering_aside(self) -> Numbering:
        """Lists in headers and comments count apart from the body's."""
        return Numbering(self.numbering)

    @cached_property
    def notes(self) -> dict[tuple[str, str], Element]:
        return {
            (kind, note.get(W + "id", "")): note for kind in ("footnote", "endnote") for note in self.part(kind + "s")
        }

    def story(self, root: Element, mode: Changes, numbering: Numbering | None = None) -> Story:
        story = Story(self.styles, numbering or Numbering(self.numbering), mode)
        story.has_hidden = next(root.iter(W + "vanish"), None) is not None
        story.walk(root)
        return story

    def body(self, mode: Changes) -> Story:
        story = self.story(self.root, mode)
        story.has_hidden = True
        counts: Counter[str] = Counter()
        for kind, note_id in dict.fromkeys(story.notes):
            if (note := self.notes.get((kind, note_id))) is not None:
                counts[kind] += 1
                story.note(note, numeral(counts[kind], "decimal" if kind == "footnote" else "lowerRoman"))
        return story

    def margins(self, kind: str, mode: Changes) -> list[str]:
        texts = (self.story(self.package.xml(name), mode, self.numbering_aside).text for name in self.names(kind))
        return list(dict.fromkeys(filter(None, texts)))

    def comments(self, anchors: dict[str, Span], length: int) -> Iterator[Comment]:
        elements = self.part("comments").findall(W + "comment")
        if not elements:
            return
        owners = {p.get(W14 + "paraId"): e.get(W + "id", "") for e in elements for p in e.iter(W + "p")}
        owners.pop(None, None)
        threads = {owners.get(e.get(W15 + "paraId")): e for e in self.part("commentsExtended")}
        for element in elements:
            comment_id = element.get(W + "id", "")
            thread = threads.get(comment_id, element)
            parent = owners.get(thread.get(W15 + "paraIdParent"))
            anchor = anchors.get(comment_id) or anchors.get(parent or "") or Span(start=0, end=0)
            yield Comment(
                start=min(anchor.start, length),
                end=min(anchor.end, length),
                id=comment_id,
                text=self.story(element, "accept", self.numbering_aside).text,
                author=element.get(W + "author"),
                date=iso_time(element.get(W + "date")),
                reply_to=parent,
                resolved=is_on(thread.get(W15 + "done")),
            )


def read(source: Source) -> Artifact:
    document = _Document(source.data)
    story = document.body(source.changes)
    length = max(story.length - 1, 0)
    for change in story.changes:
        change.start, change.end = min(change.start, length), min(change.end, length)
    rejected = None
    if story.changes or next(document.root.iter(*map(str, TRACKED)), None) is not None:
        rejected = (story if source.changes == "reject" else document.body("reject")).text
    # A Word file with no text of its own is mostly a wrapper around a pasted scan.
    inside = document.names("package", "aFChunk", *([] if story.blocks else ["image"]))
    return story.finish(
        "docx",
        MIME_TYPE,
        rejected_text=rejected,
        changes=story.changes,
        comments=list(document.comments(story.anchors, length)),
        headers=document.margins("header", source.changes),
        footers=document.margins("footer", source.changes),
        hidden=[text for text in story.hidden if text.strip()],
        attachments=attachments((posixpath.basename(name), document.package.read(name)) for name in inside),
        properties=document.package.properties(),
        signed=document.package.signed,
    )
