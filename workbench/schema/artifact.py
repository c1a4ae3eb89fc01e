"""What a reader makes of a file. All spans are character offsets into `Artifact.text`."""

from bisect import bisect_right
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


class Box(BaseModel):
    """A rectangle on a page, in fractions of the upright page's width and height, from the top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Word(Span):
    """A word that OCR read. The words of one line follow each other, with no line break in the text between them."""

    box: Box
    confidence: float  # 0 to 1


class Page(Span):
    number: int  # from 1
    ocr: bool = False
    words: list[Word] = []  # OCR pages only
    turn: float = 0  # degrees anticlockwise by which the page was turned to stand upright
    aspect: float | None = None  # width over height, upright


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
    resolved: bool = False


class Address(BaseModel):
    name: str = ""
    email: str = ""


class Mail(BaseModel):
    subject: str = ""
    sender: Address | None = None
    to: list[Address] = []
    cc: list[Address] = []
    bcc: list[Address] = []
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
    hidden: list[str] = []  # text that the file holds but does not show; never part of `text`
    warnings: list[str] = []

    def page_at(self, offset: int) -> Page | None:
        """The page that an offset lies on, or None for a format without pages."""
        index = bisect_right(self.pages, offset, key=lambda page: page.start)
        return self.pages[max(index - 1, 0)] if self.pages else None

    def words_in(self, start: int, end: int) -> list[Word]:
        """The OCR words that a span touches; none where the text did not come from OCR."""
        pages = (page for page in self.pages if page.start < end and page.end > start)
        return [word for page in pages for word in page.words if word.start < end and word.end > start]
