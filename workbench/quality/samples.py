"""Audit samples in the store: the draw, the runs, the reviews, and the judgements that follow from them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import ibis.expr.types as ir
from ibis import _

from workbench.access.policy import Access
from workbench.errors import InvalidInput
from workbench.extraction.result import Extraction
from workbench.quality import population
from workbench.quality.judging import Review, judge
from workbench.quality.promotion import gate
from workbench.schema.pipeline import Edit
from workbench.schema.quality import AuditItem, AuditJudgement, AuditPrediction, AuditSample
from workbench.schema.rows import Row, new_id, now
from workbench.store.database import Store, among

FROZEN = "Frozen"
REVIEW = "audit.review"
LARGEST = 2_000


@dataclass
class Reviews:
    first: Review | None = None  # the latest, which the figures rest on
    second: Review | None = None
    before_second: Review | None = None  # the first as it stood then: settling a dispute must not raise agreement
    reviewers: set[str] = field(default_factory=set)


def readable(access: Access, entity: type[Row]) -> ir.Table:
    """The rows of an audit table that are about content which the caller may read today."""
    return access.store[entity].filter(_.content_hash.isin(population.places(access).content_hash))


def draw(access: Access, name: str, size: int, seed: int, doc_class: str | None, unextracted: bool) -> AuditSample:
    """A simple random sample without replacement. The same seed draws the same documents from the same set."""
    if not 1 <= size <= LARGEST:
        raise InvalidInput(f"A sample has 1 to {LARGEST:,} documents.")
    store, candidates = access.store, population.extracted(access, unextracted)
    if doc_class:
        candidates = candidates.filter(_.doc_class == doc_class)
    shuffled = candidates.mutate(population=_.count()).order_by((_.content_hash + f"/{seed}").hexdigest("sha256"))
    if not (drawn := shuffled.limit(size).to_pyarrow().to_pylist()):
        raise InvalidInput("There is no such document to sample. Upload or sync some first.")
    sample = AuditSample(
        id=new_id(),
        name=name,
        seed=seed,
        population=drawn[0]["population"],
        doc_class=doc_class,
        author=access.name,
        created_at=now(),
    )
    frozen = {row["content_hash"]: Extraction.model_validate_json(row["result"]) for row in drawn}
    gated = gate(store, frozen, record=False)
    items = [AuditItem(sample_id=sample.id, content_hash=blob, position=n) for n, blob in enumerate(frozen, 1)]
    with store.transaction():
        store.append(AuditSample, [sample])
        store.append(AuditItem, items)
        add_run(store, sample.id, FROZEN, gated)
    return sample


def add_run(store: Store, sample_id: str, run: str, extractions: Mapping[str, Extraction]) -> None:
    moment = now()
    rows = [
        AuditPrediction(
            sample_id=sample_id, run=run, content_hash=blob, result=one.model_dump_json(), created_at=moment
        )
        for blob, one in extractions.items()
    ]
    with store.transaction():
        check_new_run(store, sample_id, run)
        store.append(AuditPrediction, rows)
        _judge(store, sample_id, extractions.keys())


def check_new_run(store: Store, sample_id: str, run: str) -> None:
    if store[AuditPrediction].filter(_.sample_id == sample_id, _.run == run).count().execute():
        raise InvalidInput(f"This sample has a run named {run!r}, and a run never changes. Choose another name.")


def add_review(store: Store, sample_id: str, content_hash: str, review: Review, author: str) -> None:
    with store.transaction():
        so_far = reviews(store, sample_id, [content_hash])[content_hash]
        if review.blind and (refusal := no_second_review(so_far, review.reviewer)):
            raise InvalidInput(refusal)
        store.record_edit(REVIEW, author, review.model_dump(), content_hash=content_hash, target=sample_id)
        if not review.blind:
            _judge(store, sample_id, [content_hash])


def no_second_review(so_far: Reviews, reviewer: str) -> str | None:
    """Why this person cannot give the blind second review, if so."""
    if not so_far.first:
        return "This document has no first review yet."
    if so_far.second:
        return "This document has its second review, which cannot be changed."
    return "The second review must come from another person." if reviewer in so_far.reviewers else None


def reviews(store: Store, sample_id: str, blobs: Collection[str]) -> dict[str, Reviews]:
    edits = store[Edit].filter(_.kind == REVIEW, _.target == sample_id, among(_.content_hash, blobs))
    found: dict[str, Reviews] = defaultdict(Reviews)
    for row in edits.order_by("sequence").select("content_hash", "value").to_pyarrow().to_pylist():
        review, so_far = Review.model_validate_json(row["value"]), found[row["content_hash"]]
        so_far.reviewers.add(review.reviewer)
        if review.blind:
            so_far.second, so_far.before_second = review, so_far.first
        else:
            so_far.first = review
    return found


def predictions(store: Store, sample_id: str, blobs: Collection[str]) -> dict[str, dict[str, Extraction]]:
    """By content, then by run."""
    rows = store[AuditPrediction].filter(_.sample_id == sample_id, among(_.content_hash, blobs))
    found: dict[str, dict[str, Extraction]] = defaultdict(dict)
    for row in store.rows(AuditPrediction, rows):
        found[row.content_hash][row.run] = Extraction.model_validate_json(row.result)
    return found


def _judge(store: Store, sample_id: str, blobs: Collection[str]) -> None:
    reviewed = {blob: one.first for blob, one in reviews(store, sample_id, blobs).items() if one.first}
    scopes = {
        f"{sample_id}/{blob}": [
            AuditJudgement(
                sample_id=sample_id, run=run, content_hash=blob, doc_class=reviewed[blob].doc_class, **one._asdict()
            )
            for run, extraction in runs.items()
            for one in judge(extraction, reviewed[blob])
        ]
        for blob, runs in predictions(store, sample_id, reviewed).items()
    }
    store.replace(AuditJudgement, scopes)
