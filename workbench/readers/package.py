"""The ZIP of XML parts that Office and OpenDocument files are."""

import io
import posixpath
import zipfile
from datetime import datetime

from lxml import etree

from workbench.readers import limits
from workbench.schema.artifact import Properties

Element = etree._Element
RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# Strict OOXML has the same elements as the usual kind, in other namespaces.
STRICT = {
    b"http://purl.oclc.org/ooxml/%s/%s" % pair: b"http://schemas.openxmlformats.org/%s/2006/%s" % pair
    for pair in [
        (b"wordprocessingml", b"main"),
        (b"drawingml", b"main"),
        (b"presentationml", b"main"),
        (b"officeDocument", b"relationships"),
        (b"officeDocument", b"math"),
    ]
}


def parse_xml(data: bytes) -> Element:
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))


def iso_time(value: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(value or "")
    except ValueError:
        return None


class Package(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        limits.within(len(self.filelist), limits.MEMBERS, "files inside")
        limits.within(sum(member.file_size for member in self.filelist), limits.UNPACKED_BYTES, "bytes unpacked")

    def xml(self, part: str) -> Element:
        """A part's root, or an empty element where there is no such part."""
        if part not in self.NameToInfo:
            return etree.Element("missing")
        limits.within(self.getinfo(part).file_size, limits.XML_BYTES, "bytes of XML in one part")
        data = self.read(part)
        if b"purl.oclc.org/ooxml" in data[:4096]:
            for strict, usual in STRICT.items():
                data = data.replace(strict, usual)
        return parse_xml(data)

    def links(self, part: str = "") -> dict[str, tuple[str, str]]:
        """The parts that a part refers to: by relationship id, the kind and the name."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.get("TargetMode") != "External"
        }

    def linked(self, kind: str, part: str = "") -> list[str]:
        return [name for found, name in self.links(part).values() if found == kind and name in self.NameToInfo]

    def properties(self) -> Properties:
        core = {etree.QName(e).localname: (e.text or "").strip() or None for e in self.xml("docProps/core.xml")}
        revision = core.get("revision") or ""
        return Properties(
            title=core.get("title"),
            author=core.get("creator"),
            last_modified_by=core.get("lastModifiedBy"),
            created=iso_time(core.get("created")),
            modified=iso_time(core.get("modified")),
            revision=int(revision) if revision.isdecimal() else None,
        )

    @property
    def signed(self) -> bool:
        return any(name.startswith("_xmlsignatures/sig") for name in self.NameToInfo)
