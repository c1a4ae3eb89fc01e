"""What a reader makes of a file. All spans are character offsets into `Artifact.text`."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

BlockKind = Literal["heading", "paragraph", "table_row", "footnote", "field"]


class Span(BaseModel):
    start: int
    end: int


class Block(Span):
    """A paragraph or the like. Its text begins with its printed number, if it has one."""

    kind: BlockKind = "paragraph"
    number: str | None = None  # as printed: "8.1", "(2)", "§ 9"
    locus: str | None = None  # the clause that it stands in, as cited: "8.1(a)", "§ 9 Abs. 2"
    level: int = 0  # depth of its heading or number, from 1; 0 for plain text


class Table(Span):
    rows: list[list[str]]
    name: str | None = None


class Page(Span):
    number: int  # from 1
    ocr: bool = False


class Change(Span):
    """A tracked change. The span is empty where the changed text is not part of `Artifact.text`."""

    kind: Literal["insertion", "deletion", "move_from", "move_to"]
    text: str
    author: str | None = None
    date: datetime | None = None


class Comment(Span):
    """A margin comment; the span is its anchor."""

    id: str
    text: str
    author: str | None = None
    date: datetime | None = None
    reply_to: str | None = None


class Address(BaseModel):
    name: str = ""
    email: str = ""


class Mail(BaseModel):
    subject: str = ""
    sender: Address | None = None
    to: list[Address] = []
    cc: list[Address] = []
    date: datetime | None = None
    message_id: str | None = None
    in_reply_to: str | None = None
    references: list[str] = []
    own: list[Span] = []  # the sender's own words
    quoted: list[Span] = []
    signature: list[Span] = []
    disclaimer: list[Span] = []


class Attachment(BaseModel):
    """A file inside a file. The pipeline stores its bytes as a blob, not in the artifact."""

    name: str  # unique within the parent
    data: bytes = Field(default=b"", exclude=True, repr=False)


class Properties(BaseModel):
    """What the file says about itself: useful, but never trusted alone."""

    title: str | None = None
    author: str | None = None
    last_modified_by: str | None = None
    created: datetime | None = None
    modified: datetime | None = None
    revision: int | None = None


class Artifact(BaseModel):
    format: str  # "pdf", "docx", "eml", "image", ...
    mime_type: str
    text: str  # in reading order, tracked changes accepted, without headers and footers
    rejected_text: str | None = None  # with tracked changes rejected; None where there are none
    blocks: list[Block] = []
    tables: list[Table] = []
    pages: list[Page] = []
    headers: list[str] = []
    footers: list[str] = []
    changes: list[Change] = []
    comments: list[Comment] = []
    mail: Mail | None = None
    attachments: list[Attachment] = []
    properties: Properties = Properties()
    signed: bool = False  # carries a digital signature
    warnings: list[str] = []
