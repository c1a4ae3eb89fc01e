"""XML files, above all the XJustiz message that comes with mail from German courts (beA)."""

from lxml import etree

from workbench.readers.builder import Builder
from workbench.readers.package import Element, parse_xml
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact
from workbench.schema.vocabulary import vocabulary

FILE_NAME = "xjustiz_nachricht.xml"


def _values(root: Element) -> list[tuple[str, str]]:
    elements = (element for element in root.iter("{*}*") if element.text and element.text.strip())
    return [(etree.QName(element).localname, " ".join((element.text or "").split())) for element in elements]


def add_message(builder: Builder, root: Element) -> None:
    labels = vocabulary(__package__, "xjustiz")
    rows = [(labels[name.lower()], value) for name, value in _values(root) if name.lower() in labels]
    for person in root.iter("{*}vollerName"):
        rows.append(("Beteiligter", " ".join(filter(None, map(person.findtext, ("{*}vorname", "{*}nachname"))))))
    for reference in root.iter("{*}aktenzeichen.strukturiert"):
        parts = ("abteilung", "register/{*}code", "laufendeNummer", "jahr")
        division, register, number, year = (reference.findtext("{*}" + part) or "" for part in parts)
        rows.append(("Aktenzeichen", f"{division} {register} {number}/{year}".strip()))
    for label, value in dict.fromkeys(rows):
        builder.add(f"{label}: {value}", "field")


def read(source: Source) -> Artifact:
    root, builder = parse_xml(source.data.lstrip()), Builder()
    if "xjustiz" in str(root.tag).lower():
        add_message(builder, root)
    if not builder.blocks:
        for name, value in _values(root):
            builder.add(f"{name}: {value}", "field")
    return builder.finish("xml", "application/xml")
