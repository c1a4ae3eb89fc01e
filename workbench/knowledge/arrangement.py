"""Arranges the files of one matter into documents, versions, threads and relations, as rows."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from workbench.knowledge.catalogue import Paper
from workbench.knowledge.chains import Chain, chains
from workbench.knowledge.order import Step, order
from workbench.knowledge.relations import relations
from workbench.knowledge.status import status
from workbench.knowledge.threads import Thread, threads
from workbench.knowledge.versions import Copy, Loader, Version, exact_versions, join_twins
from workbench.schema.documents import CommunicationThread, Document, DocumentVersion, Placement, Relation, TimeRange
from workbench.schema.pipeline import Edit
from workbench.schema.rows import Evidence, Versioned, stable_id

EDITS = "chain."
GROUP, ORDER, STATUS = f"{EDITS}group", f"{EDITS}order", f"{EDITS}status"


@dataclass
class Arrangement:
    documents: list[Document] = field(default_factory=list)
    versions: list[DocumentVersion] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    threads: list[CommunicationThread] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)

    def rows(self) -> list[Versioned]:
        return [*self.documents, *self.versions, *self.placements, *self.threads, *self.relations]


@dataclass
class Inheritance:
    placements: list[Placement] = field(default_factory=list)  # where the files stood before
    foreign: set[str] = field(default_factory=set)  # ids among those that stay with another matter

    def ids(self, column: str, groups: Iterable[Iterable[Version]], matter_id: str | None) -> list[str]:
        """Each group takes the id of the predecessor that it overlaps most; an id goes to one group only."""
        members = [[copy for version in group for copy in version.copies] for group in groups]
        previous = {row.content_hash: getattr(row, column) for row in self.placements}
        if column == "document_id":  # a file that was saved over is a new version of the same document
            previous |= {row.source_object_id: row.document_id for row in self.placements}
        overlaps = Counter(
            (n, old)
            for n, copies in enumerate(members)
            for copy in copies
            if (old := previous.get(copy.content_hash) or previous.get(copy.id))
        )
        ids: dict[int, str] = {}
        taken = set(self.foreign)
        for n, old in sorted(overlaps, key=lambda pair: (-overlaps[pair], pair)):
            if n not in ids and old not in taken:
                ids[n] = old
                taken.add(old)
        taken.update(previous.values())
        for n, (first, *_) in enumerate(members):
            fresh = (stable_id(column, matter_id, first.id, first.content_hash, attempt) for attempt in count())
            ids[n] = ids.get(n) or next(id_ for id_ in fresh if id_ not in taken)
        return [ids[n] for n in range(len(members))]


def arrange(
    copies: Iterable[Copy],
    load: Loader,
    matter_id: str | None = None,
    edits: Sequence[Edit] = (),
    inheritance: Inheritance | None = None,
) -> Arrangement:
    """The same copies give the same arrangement in any order. Only the ids depend on the inheritance."""
    in_matter = matter_id is not None
    found = chains(exact_versions(copies), _decided(edits, GROUP), in_matter)
    found.sort(key=lambda chain: min(version.blobs for version in chain.versions))
    ranks = {blob: (value[0], value[1]) for blob, value in _decided(edits, ORDER).items()}
    steps = [order(join_twins(chain.versions, load), ranks) for chain in found]
    papers = [Paper([step.version for step in chain]) for chain in steps]
    versions = [version for paper in papers for version in paper.versions]
    conversations = threads(versions)
    ids = partial((inheritance or Inheritance()).ids, matter_id=matter_id)
    document_ids = dict(zip(papers, ids("document_id", (paper.versions for paper in papers)), strict=True))
    version_ids = dict(zip(versions, ids("version_id", ([version] for version in versions)), strict=True))
    thread_ids = ids("thread_id", ([message.version for message in one.messages] for one in conversations))
    writer = _Writer(matter_id, version_ids, _decided(edits, STATUS))
    writer.document_of = {version: document_ids[paper] for paper in papers for version in paper.versions}
    for thread, thread_id in zip(conversations, thread_ids, strict=True):
        writer.thread(thread, thread_id)
    for chain, ordered in zip(found, steps, strict=True):
        writer.document(chain, ordered)
    writer.out.relations += [
        Relation(
            from_id=document_ids[link.source],
            to_id=document_ids[link.target],
            kind=link.kind,
            confidence=link.confidence,
            evidence=[link.evidence],
            source_blobs=_blobs([link.evidence], link.source.copy.content_hash, link.target.copy.content_hash),
        )
        for link in relations(papers, conversations, in_matter)
    ]
    return writer.out


@dataclass
class _Writer:
    matter_id: str | None
    version_ids: Mapping[Version, str]
    statuses: Mapping[str, Any]
    document_of: Mapping[Version, str] = field(default_factory=dict)
    thread_of: dict[Version, str] = field(default_factory=dict)
    out: Arrangement = field(default_factory=Arrangement)

    def thread(self, thread: Thread, thread_id: str) -> None:
        mails = [message.version for message in thread.messages]
        times = [mail.sent_at for mail in mails if mail.sent_at]
        self.thread_of |= dict.fromkeys(mails, thread_id)
        self.out.threads.append(
            CommunicationThread(
                id=thread_id,
                matter_id=self.matter_id,
                document_ids=list(dict.fromkeys(self.document_of[mail] for mail in mails)),
                participants=sorted({person for message in thread.messages for person in message.people}),
                subject_norm=thread.messages[0].subject,
                time_range=TimeRange(start=min(times, default=None), end=max(times, default=None)),
                source_blobs=sorted(mail.main.content_hash for mail in mails),
            )
        )
        self.out.relations += [
            Relation(
                from_id=self.document_of[mail],
                to_id=thread_id,
                kind="belongs_to_thread",
                source_blobs=[mail.main.content_hash],
            )
            for mail in mails
        ]

    def document(self, chain: Chain, steps: Sequence[Step]) -> None:
        versions = [step.version for step in steps]
        document_id = self.document_of[versions[0]]
        links = {evidence.content_hash: (strength, evidence) for strength, evidence in sorted(chain.links, key=_first)}
        rows = [self._version(step, versions, position) for position, step in enumerate(steps)]
        for version, row in zip(versions, rows, strict=True):
            why = max((links[blob] for blob in version.blobs if blob in links), key=_first, default=None)
            joined = why if why and len(versions) > 1 else None
            self.out.relations.append(
                Relation(
                    from_id=row.id,
                    to_id=document_id,
                    kind="version_of",
                    confidence=round(0.5 + joined[0] / 2, 2) if joined else 1.0,
                    evidence=[joined[1]] if joined else [],
                    source_blobs=_blobs([joined[1]] if joined else [], row.content_hash),
                )
            )
            self.out.placements += self._placements(version, row)
        self.out.versions += rows
        final = next((row.id for row in reversed(rows) if row.status in ("final", "executed")), None)
        self.out.documents.append(Document(id=document_id, matter_id=self.matter_id, latest_final_version_id=final))

    def _version(self, step: Step, chain: Sequence[Version], position: int) -> DocumentVersion:
        version, one = step.version, step.version.traits
        state, evidence = status(chain, position)
        if corrected := next(filter(None, map(self.statuses.get, version.blobs)), None):
            state, evidence = corrected, [version.main.evidence("corrected_by_person")]
        carrier, mail = version.carriers[0] if version.carriers else (None, one.mail)
        sender = mail.sender if mail else None
        return DocumentVersion(
            id=self.version_ids[version],
            document_id=self.document_of[version],
            matter_id=self.matter_id,
            source_object_ids=sorted(copy.id for copy in version.copies),
            content_hash=version.main.content_hash,
            content_hashes=version.blobs,
            ordinal=position + 1,
            order_evidence=step.evidence,
            status=state,
            status_evidence=evidence,
            redline_against=self.version_ids[step.redline_against] if step.redline_against else None,
            author=(sender.name or sender.email) if one.mail and sender else one.marked_by or one.saved_by,
            made_at=step.made_at,
            sent_by=(sender.name or sender.email) if sender else None,
            sent_by_email=sender.email.lower() or None if sender else None,
            sent_to=[(to.email or to.name).lower() for to in mail.recipients] if mail else [],
            sent_at=version.sent_at,
            sent_in=carrier.content_hash if carrier else None,
            source_blobs=_blobs(evidence, *version.blobs, carrier.content_hash if carrier else None),
        )

    def _placements(self, version: Version, row: DocumentVersion) -> Iterator[Placement]:
        for copy in version.copies:
            yield Placement(
                source_object_id=copy.id,
                content_hash=copy.content_hash,
                matter_id=self.matter_id,
                document_id=row.document_id,
                version_id=row.id,
                ordinal=row.ordinal,
                status=row.status,
                thread_id=self.thread_of.get(version),
            )


def _decided(edits: Sequence[Edit], kind: str) -> dict[str, Any]:
    """The latest value for each blob. An edit with no value takes the earlier ones back."""
    ordered = sorted((edit for edit in edits if edit.kind == kind), key=lambda edit: edit.sequence)
    latest = {edit.content_hash: json.loads(edit.value) for edit in ordered}
    return {blob: value for blob, value in latest.items() if blob and value is not None}


def _blobs(evidence: Iterable[Evidence], *more: str | None) -> list[str]:
    return sorted(set(filter(None, (*more, *(one.content_hash for one in evidence)))))


def _first(pair: tuple[float, Evidence]) -> float:
    return pair[0]
