"""ZIP archives, and beA exports among them. The files inside become attachments."""

from pathlib import PurePosixPath

from lxml import etree

from workbench.errors import Unreadable
from workbench.readers import xjustiz
from workbench.readers.builder import Builder, attachments
from workbench.readers.package import Package, parse_xml
from workbench.readers.source import PASSWORD, Source
from workbench.schema.artifact import Artifact

LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
ENCRYPTED = 0x1


def read(source: Source) -> Artifact:
    package, builder = Package(source.data), Builder()
    members = [m for m in package.filelist if not m.is_dir() and LITTER.isdisjoint(PurePosixPath(m.filename).parts)]
    if any(member.flag_bits & ENCRYPTED for member in members):
        raise Unreadable(PASSWORD)
    try:
        files = attachments((member.filename, package.read(member)) for member in members)
    except NotImplementedError as error:
        raise Unreadable("it is packed by a method that is not known here. Unpack it and add its files") from error
    warnings = []
    for file in files:
        if file.name.lower().endswith(xjustiz.FILE_NAME):
            try:
                xjustiz.add_message(builder, parse_xml(file.data))
            except etree.XMLSyntaxError:
                warnings.append(f"{file.name} is damaged, so the court message's details are missing.")
    for file in files:
        builder.add(file.name)
    return builder.finish("zip", "application/zip", attachments=files, warnings=warnings)
