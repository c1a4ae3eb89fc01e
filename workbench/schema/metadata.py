"""What a document is, and what it holds."""

from datetime import date

from workbench.schema.rows import Derived, Evidence, Value


class DocumentParty(Value):
    name: str
    role: str | None = None  # as the document defines it: "Seller", "Klägerin"
    aliases: list[str] = []
    start: int
    end: int
    confidence: float


class Support(Value):
    """Why one field of a profile has its value."""

    field: str
    confidence: float
    evidence: list[Evidence] = []


class BlobProfile(Derived):
    """What one blob says of itself. No file name goes into it: a name may be walled off where the bytes are not."""

    table = "profiles"
    content_hash: str
    doc_type: str
    title: str | None = None
    language: str | None = None
    doc_date: date | None = None
    parties: list[DocumentParty] = []
    governing_law: str | None = None
    support: list[Support] = []

    def confidence(self, field: str) -> float:
        return next((one.confidence for one in self.support if one.field == field), 0.0)


class DocumentMetadata(Derived):
    """The descriptive fields of a Document, read from one of its versions."""

    table = "document_metadata"
    document_id: str
    version_id: str
    content_hash: str = ""  # the blob that was read
    doc_type: str
    title: str
    language: str  # "und" where the text gives no sign
    doc_date: date | None = None
    parties: list[str] = []
    party_roles: list[DocumentParty] = []
    governing_law: str | None = None
    provisional: bool = False  # read from a draft, as there is no final version


class DocumentClause(Derived):
    """A clause of the version that a document's metadata was read from. Its span is in that blob's text."""

    table = "clauses"
    document_id: str
    version_id: str
    content_hash: str
    start: int
    end: int
    locus: str | None = None
    section: str | None = None
    heading: str | None = None
    clause_type: str | None = None
    other_types: list[str] = []
    confidence: float = 0.0


class DocumentExtraction(Derived):
    """The typed fields of a synced document, as an upload of the same file would get them."""

    table = "document_extractions"
    document_id: str
    version_id: str
    content_hash: str
    doc_class: str
    score: float
    usable: bool
    result: str  # the `workbench.extraction.Extraction` as JSON
