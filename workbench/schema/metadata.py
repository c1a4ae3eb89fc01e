"""What a document is."""

from datetime import date

from workbench.schema.rows import Derived


class DocumentMetadata(Derived):
    """The descriptive fields of a Document, read from one of its versions."""

    table = "document_metadata"
    document_id: str
    version_id: str
    doc_type: str
    title: str
    language: str
    doc_date: date | None = None
    parties: list[str] = []
    provisional: bool = False  # read from a draft, as there is no final version
