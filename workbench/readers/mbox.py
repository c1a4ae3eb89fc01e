"""Mailboxes in one file. Each mail becomes an attachment."""

import re
from email.parser import BytesHeaderParser

from workbench.readers import limits
from workbench.readers.builder import Builder, attachments
from workbench.readers.eml import headers, mail_file_name
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact

# A header must follow, since not every program escapes a "From " that begins a line of the body.
ENVELOPE = re.compile(rb"^From .*\n(?=[!-9;-~]+:)", re.MULTILINE)
ESCAPED = re.compile(rb"^>(>*From )", re.MULTILINE)


def read(source: Source) -> Artifact:
    mails = [ESCAPED.sub(rb"\1", mail) for mail in ENVELOPE.split(source.data)[1:]]
    limits.within(len(mails), limits.MEMBERS, "mails")
    subjects = (headers(BytesHeaderParser().parsebytes(mail[:65536])).subject for mail in mails)
    files = attachments((mail_file_name(subject, ".eml"), mail) for subject, mail in zip(subjects, mails, strict=True))
    builder = Builder()
    for file in files:
        builder.add(file.name)
    return builder.finish("mbox", "application/mbox", attachments=files)
