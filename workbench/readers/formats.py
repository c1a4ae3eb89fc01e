"""Tells a file's format from its content and hands it to that format's reader."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from os import PathLike
from pathlib import Path, PurePath
from types import ModuleType

from workbench.errors import InvalidInput, Unreadable, Unsupported, WorkbenchError
from workbench.readers import limits
from workbench.readers.source import PASSWORD, Changes, Source
from workbench.schema.artifact import Artifact

READERS = {
    "plain": ["text"],
    "workbook": ["xlsx", "xls", "ods"],
    "libreoffice": ["doc", "odt", "ppt", "odp", "wpd"],
    "archive": ["zip"],
    "delimited": ["csv"],
    "xjustiz": ["xml"],
    "signed": ["p7m"],
}
SIGNATURES = {b"{\\rtf": "rtf", b"\x78\x9f\x3e\x22": "tnef", b"\xffWPC": "wpd"}
OFFICE_FOLDERS = {"word": "docx", "xl": "xlsx", "ppt": "pptx"}
OPEN_DOCUMENTS = {b".text": "odt", b".spreadsheet": "ods", b".presentation": "odp"}
STREAMS = {"__properties_version1.0": "msg", "WordDocument": "doc", "Workbook": "xls", "Book": "xls"}
STREAMS |= {"PowerPoint Document": "ppt"}
IMAGES = {"jpg", "jpx", "png", "apng", "gif", "webp", "tif", "bmp", "heic", "avif"}
BINARY_SUFFIXES = {".pdf", ".docx", ".xlsx", ".pptx", ".msg", ".zip", ".doc", ".xls", ".jpg", ".png", ".tif", ".tiff"}
UNOPENED = {b"!BDN": "Outlook mailbox (PST)", b"7z\xbc\xaf": "7-Zip archive", b"Rar!": "RAR archive"}
CMS = b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07"
CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
MAIL_HEADER = re.compile(r"(?im)^(from|to|subject|date|message-id|mime-version|received|content-type)[ \t]*:")
HEADER_BLOCK = re.compile(r"(?:[!-9;-~]+[ \t]*:.*\n(?:[ \t].*\n)*)+")
HTML = re.compile(r"(?i)<(?:!doctype html|html|body|head|table|div|p|h1)[\s>]")


def _in_zip(data: bytes) -> str:
    from workbench.readers.package import Package

    package = Package(data)
    if "[Content_Types].xml" in package.NameToInfo:
        for main in package.linked("officeDocument"):
            return OFFICE_FOLDERS.get(main.partition("/")[0], "docx")
    if "mimetype" in package.NameToInfo and "META-INF/manifest.xml" in package.NameToInfo:
        if b"encryption-data" in package.read("META-INF/manifest.xml"):
            raise Unreadable(PASSWORD)
        kind = package.read("mimetype")
        return next((format for mark, format in OPEN_DOCUMENTS.items() if mark in kind), "zip")
    return "zip"


def _in_compound_file(data: bytes) -> str:
    from olefile import OleFileIO

    compound = OleFileIO(io.BytesIO(data))
    if compound.exists("EncryptedPackage"):
        raise Unreadable(PASSWORD)
    for stream, format in STREAMS.items():
        if compound.exists(stream):
            return format
    raise Unsupported("it is a Windows system file that holds no document")


def _in_text(head: str, suffix: str) -> str:
    head = head.lstrip("\ufeff \r\n")
    after_envelope = head.partition("\n")[2] if head.startswith("From ") else head
    if block := HEADER_BLOCK.match(after_envelope + "\n"):
        names = {name.lower() for name in MAIL_HEADER.findall(block[0])}
        # A memo also opens with From, To and Date, but has nothing that a mail program adds.
        if names - {"from", "to", "subject", "date"} or (names and (suffix == ".eml" or head != after_envelope)):
            return "mbox" if head != after_envelope and suffix != ".eml" else "eml"
        if len(names) > 2 and "@" in block[0] and suffix not in (".txt", ".md"):
            return "eml"
    if head.startswith("<") and suffix != ".md" and HTML.search(head):
        return "html"
    if head.startswith("<?xml") or (head.startswith("<") and suffix == ".xml"):
        return "xml"
    return {".csv": "csv", ".tsv": "csv", ".html": "html", ".htm": "html"}.get(suffix, "text")


def sniff(data: bytes, name: str = "") -> str:
    """A file's format. Its name counts only between kinds of text, which content cannot tell apart."""
    head, suffix = data[:32768], PurePath(name).suffix.lower()
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _in_zip(data)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return _in_compound_file(data)
    if format := next((format for mark, format in SIGNATURES.items() if head.startswith(mark)), None):
        return format
    if head.startswith(b"0") and CMS in head[:20]:
        return "p7m"
    if head.startswith(b"%PDF-"):
        return "pdf"
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):
        return _in_text(head.decode("utf-16", "replace"), suffix)
    format = _in_text(head.decode("utf-8", "replace"), suffix)
    if format not in ("eml", "mbox") and re.search(rb"%PDF-\d\.\d[\r\n]", head[:1024]):
        return "pdf"
    binary = head[:32].count(0) > 1 or len(CONTROL.findall(head)) > 2 + len(head) // 200
    if format in ("eml", "mbox") or not binary:
        return format
    import filetype

    kind = filetype.guess(head)
    if kind and kind.extension in IMAGES:
        return "image"
    if container := UNOPENED.get(head[:4]):
        raise Unreadable(f"it is a {container}, which is not opened. Unpack or export what it holds and add that")
    if not kind and suffix in BINARY_SUFFIXES:
        raise Unreadable(f"it is damaged: its content is not that of a {suffix} file. Restore it from a backup")
    raise Unsupported(f"it holds no document ({kind.mime if kind else 'unknown binary data'})")


def _reader(format: str) -> ModuleType:
    module = next((module for module, formats in READERS.items() if format in formats), format)
    return import_module(f"workbench.readers.{module}")


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Puts the file's name into an error, and takes a parser's failure to mean that the file is damaged."""
    try:
        yield
    except WorkbenchError as error:
        raise type(error)(f"{name}: {error}.") from error
    except Exception as error:
        if isinstance(error, MemoryError | ImportError) or (isinstance(error, OSError) and error.errno):
            raise
        cause = f"{type(error).__name__}: {str(error)[:200]}"
        raise Unreadable(f"{name}: it is damaged ({cause}). Open it and save it again.") from error


def page_count(data: bytes, name: str = "") -> int:
    """How many pages may need OCR, found without reading them; 0 for formats that never do."""
    with _naming(name):
        format = sniff(data, name)
        return int(_reader(format).page_count(data)) if format in ("pdf", "image") else 0


def read_bytes(data: bytes, name: str, changes: Changes = "accept", checkpoints: Path | None = None) -> Artifact:
    """Reads a file from memory. `checkpoints` is a folder that keeps each page's OCR for a later call.

    Raises Unreadable (damaged, empty, locked, past a limit), Unsupported (no document) or MissingProgram.
    """
    if changes not in ("accept", "reject"):
        raise InvalidInput(f'changes must be "accept" or "reject", not {changes!r}.')
    with _naming(name):
        limits.within(len(data), limits.FILE_BYTES, "bytes")
        if not data:
            raise Unreadable("it is empty")
        format = sniff(data, name)
        artifact: Artifact = _reader(format).read(Source(data, name, format, changes, checkpoints))
        if not (
            artifact.text.strip() or artifact.attachments or artifact.changes or artifact.comments or artifact.mail
        ):
            raise Unreadable("it is empty: no text was found in it")
    return artifact


def read(path: str | PathLike[str], changes: Changes = "accept") -> Artifact:
    """Reads a file, with its tracked changes accepted or rejected. It raises what `read_bytes` does."""
    file = Path(path)
    try:
        with _naming(file.name):
            limits.within(file.stat().st_size, limits.FILE_BYTES, "bytes")
        data = file.read_bytes()
    except OSError as error:
        raise InvalidInput(f"{file} cannot be opened: {error.strerror}.") from error
    return read_bytes(data, file.name, changes)
