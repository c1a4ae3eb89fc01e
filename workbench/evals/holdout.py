"""Keeps the `Holdout` rows true to the held-out answers and the files."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

import ibis
import ibis.expr.types as ir
import pyarrow as pa
from ibis import _

from workbench.evals.giveaways import Suspect, Verdict, judge
from workbench.evals.reference import party_lines
from workbench.evals.wording import runs
from workbench.schema.documents import DocumentVersion, Placement
from workbench.schema.evals import EvalRecord, Hold, Holdout, Shingles
from workbench.schema.metadata import BlobProfile
from workbench.schema.ontology import load_ontology
from workbench.schema.sources import ArtifactRecord
from workbench.search.words import located_words
from workbench.store.database import Store

MAIL = ("eml", "msg")
BATCH = 25  # answers for one pass over the fingerprints
UNSCREENED = "unscreened"
_PROBES = ibis.table({"hold": "string", "hash": "int64"}, name="probes")
_ANSWERS = ibis.table({"hold": "string", "content_hash": "string", "document_id": "string"}, name="answers")


def hold_for(store: Store, record: EvalRecord) -> Hold:
    text = store.artifact(record.reference_blob).text
    profiles = store.rows(BlobProfile, store[BlobProfile].filter(_.content_hash == record.reference_blob))
    parties = profiles[0].parties if profiles else []
    lines, tokens = party_lines(text, parties), list(located_words(text))
    return Hold(
        id=record.id,
        content_hash=record.reference_blob,
        source_blobs=[record.reference_blob],
        document_id=record.document_id,
        title=record.title,
        doc_type=record.doc_type,
        started=record.started,
        parties=[one.name for one in parties],
        hashes=runs([word for word, _start, _end in tokens]),
        prose=[text[at].islower() and not any(a <= at < b for a, b in lines) for _word, at, _end in tokens],
    )


@lru_cache(maxsize=4)
def _suspects(store: Store) -> ir.Table:
    stored = store[Shingles].select("content_hash", hash=_.hashes.unnest())
    hits = stored.join(_PROBES, "hash").group_by("hold", "content_hash").aggregate(hits=_.hash.collect())
    places = store[Placement].select("content_hash", "document_id", "version_id", "matter_id", "status").distinct()
    homes = _ANSWERS.drop("document_id").join(places, "content_hash").select("hold", "document_id")
    chains = homes.union(_ANSWERS.select("hold", "document_id")).join(places, "document_id")
    found = hits.select("hold", "content_hash").union(chains.select("hold", "content_hash"), distinct=True)
    versions = store[DocumentVersion].select(
        version_id=_.id, notes=_.status_evidence.map(lambda one: one["note"]), made=ibis.coalesce(_.sent_at, _.made_at)
    )
    profiles = store[BlobProfile].select(
        "content_hash", "doc_type", "doc_date", parties=_.parties.map(lambda one: one["name"])
    )
    formats = store[ArtifactRecord].select("content_hash", is_mail=_.format.isin(MAIL))
    joined = (
        found.left_join(hits, ["hold", "content_hash"], rname="hits_{name}")
        .left_join(places, "content_hash", rname="place_{name}")
        .left_join(profiles, "content_hash", rname="profile_{name}")
        .left_join(formats, "content_hash", rname="format_{name}")
        .left_join(versions, "version_id")
    )
    dated = ibis.greatest(joined.made, joined.doc_date.cast(joined.made.type()))
    return joined.mutate(dated=dated).select("hold", *Suspect._fields)


def verdicts(store: Store, holds: Sequence[Hold]) -> dict[str, Verdict]:
    probes = [{"hold": hold.id, "hash": one} for hold in holds for one in set(hold.hashes)]
    answers = [{"hold": one.id, "content_hash": one.content_hash, "document_id": one.document_id} for one in holds]
    rows = store.query(
        _suspects(store),
        probes=pa.Table.from_pylist(probes, _PROBES.schema().to_pyarrow()),
        answers=pa.Table.from_pylist(answers),
    )
    suspects = defaultdict(list)
    for row in rows.to_pylist():
        suspects[row.pop("hold")].append(Suspect(**row | {"hits": row["hits"] or []}))
    ontology = load_ontology(store.folder)
    return {hold.id: judge(hold, suspects[hold.id], ontology) for hold in holds}


def enforce(store: Store, holds: Sequence[Hold]) -> None:
    """Store the holds, and hide what gives them away, in one step."""
    with store.transaction():
        revision = _revision(store)
        scopes = {
            id: [Holdout(content_hash=blob, eval_record_id=id, reason=why) for blob, why in verdict.hidden.items()]
            for id, verdict in verdicts(store, holds).items()
        }
        store.upsert(Hold, [hold.model_copy(update={"screened": revision}) for hold in holds])
        store.replace(Holdout, scopes)


def release(store: Store, id: str) -> None:
    with store.transaction():
        store.delete(Hold, ibis.memtable({"id": [id]}))
        store.replace(Holdout, {id: ()})
        screen(store)


def screen(store: Store) -> None:
    """Bring every hold up to date. While there is one, a blob that has no fingerprint is hidden unseen."""
    holds = store.query(store[Hold].select("id", "screened")).to_pylist()
    revision = _revision(store)
    stale = (hold["id"] for hold in holds if hold["screened"] != revision)
    while batch := list(islice(stale, BATCH)):
        with store.transaction():  # read again, or one that was released meanwhile would come back
            if current := store.rows(Hold, store[Hold].filter(_.id.isin(batch))):
                enforce(store, current)
    unseen = store[ArtifactRecord].anti_join(store[Shingles], "content_hash").content_hash.to_list() if holds else []
    store.replace(
        Holdout, {UNSCREENED: [Holdout(content_hash=blob, eval_record_id="", reason="waiting") for blob in unseen]}
    )


def _revision(store: Store) -> int:
    return store.revision(Shingles, Placement, DocumentVersion, BlobProfile)
