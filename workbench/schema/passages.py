"""What search keeps in DuckDB. The index is made from these rows and can be made again."""

from datetime import date
from typing import Literal

from workbench.schema.rows import Row, Versioned

PassageKind = Literal["text", "definition", "contents", "comment", "quoted", "margin"]


class Passage(Versioned):
    """A clause or a part of one. It belongs to a blob, and is granted with it."""

    table = "passages"
    id: int
    content_hash: str
    ordinal: int
    kind: PassageKind = "text"
    start: int  # in the Artifact's text; a comment has its anchor's span, a header or footer an empty one
    end: int
    page: int | None = None
    locus: str | None = None
    heading: str | None = None
    clause_type: str | None = None
    language: str  # by which it is stemmed
    text: str
    text_hash: str | None  # of what is embedded; None where embedding would tell nothing


class Card(Versioned):
    """What a blob says about itself. Nothing here comes from another version, which its reader might not be granted."""

    table = "cards"
    content_hash: str
    source_object_ids: list[str] = []  # the files under which it was indexed
    language: str | None = None
    title: str | None = None
    doc_type: str | None = None
    doc_date: date | None = None
    parties: list[str] = []


class Embedding(Row):
    table = "embeddings"
    key = ("model", "text_hash")
    model: str
    text_hash: str
    vector: bytes  # little-endian float16
