"""The text of uploads, kept for a while so that they can be audited and extracted again without OCR."""

from datetime import timedelta
from pathlib import Path

import ibis
from ibis import _

from workbench.registers.settings import ExtractionSettings
from workbench.schema.pipeline import ModelCall
from workbench.schema.registers import ExtractionSnapshot
from workbench.schema.rows import new_id, now
from workbench.store.database import Store, among
from workbench.store.files import StoredArtifact

PRODUCER, VERSION = "snapshot", "1"


def snapshot(store: Store, content_hash: str) -> StoredArtifact | None:
    """An upload's snapshot or else, if the same bytes were synced, the text that the pipeline keeps."""
    own = store.files.artifact(content_hash, PRODUCER, VERSION)
    return own if Path(own.path).exists() else store.artifacts([content_hash]).get(content_hash)


def prune(store: Store) -> int:
    """Remove the snapshots past their retention, and the model's replies about them. Returns how many."""
    limit = now() - timedelta(store.settings[ExtractionSettings].snapshot_retention_days)
    kept = store.query(store[ExtractionSnapshot]).to_pylist()
    if not (expired := [row["content_hash"] for row in kept if row["created_at"] <= limit]):
        return 0
    for content_hash in expired:  # the files first: a stop in between leaves a row by which to try again
        Path(store.files.artifact(content_hash, PRODUCER, VERSION).path).unlink(missing_ok=True)
    synced = store.objects.filter(_.content_hash.notnull()).content_hash
    sources = store[ModelCall].select("id", blob=_.source_blobs.unnest())
    about = store[ModelCall].filter(_.id.isin(sources.filter(among(_.blob, expired), ~_.blob.isin(synced)).id))
    with store.transaction():
        calls = store.rows(ModelCall, about)
        store.delete(ModelCall, about.select("id"))
        # The cost stays, under an id that no request has, or pruning would refill the model's budget.
        emptied = {"reply": "", "source_blobs": []}
        store.append(ModelCall, [call.model_copy(update=emptied | {"id": new_id()}) for call in calls])
        store.delete(ExtractionSnapshot, ibis.memtable({"content_hash": expired}))
    return len(expired)
