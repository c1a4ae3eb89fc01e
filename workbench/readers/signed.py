"""Signature containers (CMS, S/MIME). What they wrap is read; the signature is not verified."""

from pathlib import PurePath

from asn1crypto.cms import ContentInfo

from workbench.errors import Unreadable, Unsupported
from workbench.readers.builder import Builder, attachments
from workbench.readers.source import ENCRYPTED, Source
from workbench.schema.artifact import Artifact


def content(data: bytes) -> bytes:
    container = ContentInfo.load(data)
    if container["content_type"].native != "signed_data":
        raise Unreadable(ENCRYPTED)
    wrapped = container["content"]["encap_content_info"]["content"].native
    if not isinstance(wrapped, bytes):
        raise Unsupported("it is the signature of another file")
    return wrapped


def read(source: Source) -> Artifact:
    builder = Builder()
    files = attachments([(PurePath(source.name).stem, content(source.data))])
    builder.add(files[0].name)
    return builder.finish("p7m", "application/pkcs7-mime", attachments=files, signed=True)
