"""Documents, their versions, threads and relations."""

from datetime import datetime

from workbench.schema.rows import Derived, Evidence, Value, Versioned
from workbench.schema.taxonomies import RelationKind, VersionStatus


class Document(Versioned):
    """The logical work product. Its type, title, language, date and parties are in `DocumentMetadata`."""

    table = "documents"
    id: str
    matter_id: str | None
    latest_final_version_id: str | None = None


class DocumentVersion(Derived):
    table = "document_versions"
    id: str
    document_id: str
    matter_id: str | None = None
    source_object_ids: list[str]
    content_hash: str  # the richest of its blobs: the one with tracked changes, the Word file before its PDF
    content_hashes: list[str] = []
    ordinal: int
    order_evidence: list[Evidence] = []
    status: VersionStatus = "unknown"
    status_evidence: list[Evidence] = []
    redline_against: str | None = None
    author: str | None = None  # who last marked it up or saved it; of a mail, its sender
    made_at: datetime | None = None  # from tracked changes, its stamp, its mail or its properties; never the file time
    # The earliest mail that carried it; of a mail, itself.
    sent_by: str | None = None
    sent_by_email: str | None = None
    sent_to: list[str] = []
    sent_at: datetime | None = None
    sent_in: str | None = None  # that mail's content hash


class Placement(Versioned):
    """Where one source object stands among documents, versions and threads."""

    table = "placements"
    source_object_id: str
    content_hash: str
    matter_id: str | None
    document_id: str
    version_id: str
    ordinal: int
    status: VersionStatus
    thread_id: str | None = None


class TraitsRecord(Versioned):
    """Says that the traits of a blob are among the artifacts, and under which version."""

    table = "traits"
    content_hash: str
    version: str


class Relation(Derived):
    table = "relations"
    from_id: str
    to_id: str
    kind: RelationKind
    confidence: float = 1.0
    evidence: list[Evidence] = []


class TimeRange(Value):
    start: datetime | None = None
    end: datetime | None = None


class CommunicationThread(Derived):
    table = "threads"
    id: str
    matter_id: str | None
    document_ids: list[str] = []  # its mails, earliest first
    participants: list[str] = []
    subject_norm: str = ""
    time_range: TimeRange = TimeRange()
