"""PowerPoint decks: each slide is a page, followed by its speaker's notes."""

from workbench.readers.builder import Builder
from workbench.readers.package import RELATIONSHIP, Element, Package
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact, BlockKind, Page

MIME_TYPE = "application/vnd.openxmlformats-officedocument.presentationml.presentation"
A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")


def _paragraphs(shape: Element) -> list[str]:
    runs = (paragraph.iter(A + "t", A + "br") for paragraph in shape.iter(A + "p"))
    return ["".join("\n" if run.tag == A + "br" else run.text or "" for run in its) for its in runs]


def _add_shapes(builder: Builder, slide: Element, kind: BlockKind) -> None:
    for shape in slide.iter(P + "sp", A + "tbl"):
        role = next((holder.get("type", "") for holder in shape.iter(P + "ph")), "")
        if shape.tag == A + "tbl":
            builder.add_table([" ".join(_paragraphs(c)) for c in row.iter(A + "tc")] for row in shape.iter(A + "tr"))
        elif role not in FURNITURE:
            title = role in ("title", "ctrTitle")
            for text in _paragraphs(shape):
                builder.add(text, "heading" if title else kind, int(title))


def read(source: Source) -> Artifact:
    package, builder = Package(source.data), Builder()
    main = package.linked("officeDocument")[0]
    links, starts = package.links(main), []
    for entry in package.xml(main).iter(P + "sldId"):
        starts.append(builder.length)
        slide = links[entry.get(RELATIONSHIP + "id", "")][1]
        _add_shapes(builder, package.xml(slide), "paragraph")
        for notes in package.linked("notesSlide", slide):
            _add_shapes(builder, package.xml(notes), "footnote")
    last = max(builder.length - 1, 0)
    pages = [
        Page(start=min(start, last), end=min(max(end - 1, start), last), number=number)
        for number, (start, end) in enumerate(zip(starts, [*starts[1:], builder.length], strict=False), 1)
    ]
    return builder.finish("pptx", MIME_TYPE, pages=pages, properties=package.properties(), signed=package.signed)
