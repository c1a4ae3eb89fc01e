"""The source layer: what was seen in the firm's systems, never interpreted."""

from datetime import datetime
from typing import Literal

from workbench.schema.rows import Row, Value, Versioned
from workbench.schema.taxonomies import PrincipalKind, SourceStatus


class SyncPolicy(Value):
    poll_seconds: int = 300
    full_scan_seconds: int = 86_400
    webhook: bool = False
    include: list[str] = []
    exclude: list[str] = []
    keep_originals: bool = True


class Source(Row):
    table = "sources"
    id: str
    kind: str
    display_name: str
    config_ref: str  # the connector's settings as JSON; a secret appears only as a reference
    cursor: str | None = None
    sync_policy: SyncPolicy = SyncPolicy()
    status: SourceStatus = "active"
    status_message: str | None = None
    default_grant: list[str] = []  # who may read the objects for which the source has no ACL
    synced_at: datetime | None = None
    scanned_at: datetime | None = None  # the last sync that listed everything


class AccessGrant(Value):
    principal: str
    principal_kind: PrincipalKind = "user"
    access: Literal["allow", "deny"] = "allow"
    raw: str = ""


class SourceObject(Versioned):
    """A file as its source lists it. `Store.objects` adds `content_hash`, `last_seen` and the attachments."""

    table = "source_objects"
    id: str
    source_id: str
    external_id: str
    path: str
    name: str
    container: str
    stamp: str  # changes whenever the bytes may have changed
    signature: str = ""  # changes whenever anything that the listing says has changed
    mime_type: str | None = None
    size_bytes: int | None = None
    source_version_label: str | None = None
    mtime: datetime | None = None
    ctime: datetime | None = None
    author_hint: str | None = None
    acl: list[AccessGrant] | None = None  # None: the source has no ACLs. Empty: nobody
    first_seen: datetime
    deleted_at: datetime | None = None


class Content(Versioned):
    """The bytes that the last fetch found in a source object."""

    table = "contents"
    source_object_id: str
    content_hash: str


class Blob(Row):
    table = "blobs"
    key = ("content_hash",)
    content_hash: str
    size: int


class ArtifactRecord(Versioned):
    """The current text of a blob. The Artifact itself is a file, found by the first three fields."""

    table = "artifacts"
    content_hash: str
    producer: str
    producer_version: str
    mime_sniffed: str
    format: str
    characters: int
    pages: int
    warnings: list[str] = []


class Enclosure(Versioned):
    """A blob inside a blob: an attachment, a member of an archive, an embedded file."""

    table = "enclosures"
    parent_hash: str
    name: str
    content_hash: str
    size_bytes: int


class ChildObject(Versioned):
    """An enclosure at one place. Path, grants and tombstone are its root's, so that they can never lag behind."""

    table = "child_objects"
    id: str
    parent_id: str
    root_id: str
    inner_path: str  # "!mail.eml!draft.docx"
    name: str
    content_hash: str
    size_bytes: int
    depth: int
