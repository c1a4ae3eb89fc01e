"""Recognises the finished tasks of one matter, and proposes an EvalRecord for each."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from functools import cached_property

from workbench.decisions.cast import Background, Cast
from workbench.evals import authorship
from workbench.evals.reading import Reading
from workbench.evals.reference import Reference
from workbench.evals.rubric import Brief, Rubric, notes
from workbench.evals.wording import share_given
from workbench.schema.artifact import Artifact
from workbench.schema.documents import DocumentVersion
from workbench.schema.evals import EvalRecord, Mode, TaskInput
from workbench.schema.metadata import BlobProfile, DocumentMetadata
from workbench.schema.ontology import Ontology
from workbench.schema.rows import stable_id
from workbench.schema.taxonomies import TaskType
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import split_legal_form

RULES = "2"
MOST_INPUTS = 25
MOST_GIVEN = 0.4  # of a reference's words, that one input may repeat
FEWEST_CRITERIA = 3


@dataclass
class Files:
    """What the earlier stages know of one matter."""

    background: Background
    versions: list[DocumentVersion] = field(default_factory=list)
    metadata: dict[str, DocumentMetadata] = field(default_factory=dict)
    profiles: dict[str, BlobProfile] = field(default_factory=dict)
    letterheads: dict[str, str | None] = field(default_factory=dict)
    mail: set[str] = field(default_factory=set)
    known_ids: dict[tuple[str, str], str] = field(default_factory=dict)  # of edited records, by blob and mode


def task_type(doc_type: str, ontology: Ontology) -> TaskType | None:
    types: Mapping[str | None, TaskType] = vocabulary(__package__, "tasks")["task_types"]
    return types.get(doc_type) or types.get(ontology.group(doc_type))


@dataclass
class Finder:
    files: Files
    read: Callable[[str], Artifact]
    ontology: Ontology

    @cached_property
    def chains(self) -> dict[str, list[DocumentVersion]]:
        chains = defaultdict(list)
        for version in sorted(self.files.versions, key=lambda version: (version.ordinal, version.content_hash)):
            chains[version.document_id].append(version)
        return chains

    @cached_property
    def cast(self) -> Cast:
        # Only the addresses are needed, so the texts of a large matter's mail are not kept.
        heads = [
            Artifact(format="", mime_type="", text="", mail=self.read(blob).mail) for blob in sorted(self.files.mail)
        ]
        return Cast(self.files.background, heads)

    def records(self) -> Iterator[EvalRecord]:
        for document_id, chain in self.chains.items():
            about, final = self.files.metadata.get(document_id), _final(chain)
            kind = about and task_type(about.doc_type, self.ontology)
            if about and kind and final and final.content_hash not in self.files.mail:
                yield from self._tasks(about, kind, chain[: chain.index(final) + 1])

    def _tasks(self, about: DocumentMetadata, kind: TaskType, chain: list[DocumentVersion]) -> Iterator[EvalRecord]:
        fewest, records = (vocabulary(__package__, "tasks")[key] for key in ("fewest_words", "records"))
        if about.doc_type == "internal_note" and any(word in about.title.lower() for word in records):
            return
        if len(self.read(chain[-1].content_hash).text.split()) < fewest.get(about.doc_type, fewest["default"]):
            return
        signs = [
            authorship.signs(one, self.read(one.content_hash), self._letterhead(one.content_hash), self.cast)
            for one in chain
        ]
        balances = list(map(authorship.balance, signs))
        if max(balances) <= 0:
            return
        best = signs[balances.index(max(balances))]
        outside = [at for at, balance in enumerate(balances[:-1]) if balance < 0 and kind == "contract_drafting"]
        revision = None
        for at in reversed(outside):  # the last round that left something to do
            revising: TaskType = "contract_review" if outside == [0] else "negotiation"
            if revision := self._record(about, revising, chain, best, at):
                yield revision
                break
        ours_first = balances[0] > 0 or (balances[0] == 0 and not revision) or kind != "contract_drafting"
        if ours_first and (record := self._record(about, kind, chain, best, None)):
            yield record

    def _record(
        self, about: DocumentMetadata, kind: TaskType, chain: list[DocumentVersion], signs: list[str], base: int | None
    ) -> EvalRecord | None:
        final, background = chain[-1], self.files.background
        mode: Mode = "draft" if base is None else "revise"
        artifact, profile = self.read(final.content_hash), self.files.profiles[final.content_hash]
        reference = Reference(artifact, about.language, profile.parties, self.ontology)
        started = cutoff = self._begun(chain[0])
        marked = []
        if base is not None:
            if not (arrived := self._dated(chain[base]) or self._begun(chain[base + 1])):
                return None
            cutoff = max(arrived, self._begun(chain[base + 1]) or arrived)
            marked = [self._input(chain[base], arrived, to_revise=True)]
        inputs = self._inputs(about.document_id, cutoff, artifact.text)
        drafts = list(dict.fromkeys(one.content_hash for one in (chain[base or 0], chain[0]) if one is not final))
        clients = [one.name for one in background.parties if one.role == "client"]
        clients = [name for name in clients if reference.holding(split_legal_form(name)[0])]
        parties = [one.name for one in profile.parties][:4] or clients
        concept, title = self.ontology.doc_types[about.doc_type], profile.title or about.title
        given = Reading("\n".join(self.read(one.content_hash).text for one in inputs), reference.language)
        kinds = [title, *getattr(concept, reference.language)[:6]]
        earlier = [self.read(blob).text for blob in drafts]
        items = Rubric(
            Brief(reference, concept.group == "contract", kinds, parties, given, earlier, bool(marked))
        ).items()
        if len(items) < FEWEST_CRITERIA or (
            marked and not any(i.note for i in items if i.criterion.family == "position")
        ):
            return None
        say = vocabulary(__package__, "wording")[reference.language]
        roles = {one.name: f"{one.name} ({one.role})" for one in profile.parties if one.role}
        lines = [
            say[mode].format(kind=concept.label(reference.language), title=title),
            clients and say["client"].format(client=", ".join(clients)),
            parties and say["parties"].format(parties="; ".join(roles.get(name, name) for name in parties)),
            inputs and say["inputs"],
            *([say["notes"], *said] if (said := notes(items)) else []),
        ]
        known = (
            self.files.known_ids.get((blob, mode))
            for one in self.chains[about.document_id]
            for blob in one.content_hashes
        )
        inputs = [*marked, *inputs]
        return EvalRecord(
            id=next(filter(None, known), stable_id("eval", about.document_id, mode)),
            matter_id=background.matter_id,
            document_id=about.document_id,
            title=title,
            task_type=kind,
            mode=mode,
            doc_type=about.doc_type,
            practice_area=background.practice_area or "other",
            language=reference.language,
            instruction="\n".join(str(line) for line in lines if line),
            cutoff=cutoff,
            started=started,
            input_refs=[one.version_id for one in inputs],
            inputs=inputs,
            reference_output_ref=final.id,
            reference_blob=final.content_hash,
            rubric=[item.criterion for item in items],
            signs=signs,
            extracted_by=f"rules/{RULES}",
            confidence=round(min(0.95, 0.45 + 0.1 * authorship.balance(signs)) - 0.2 * (final.status == "unknown"), 2),
            source_blobs=sorted(
                {final.content_hash, about.content_hash, *drafts, *(one.content_hash for one in inputs)}
            ),
        )

    def _inputs(self, document_id: str, cutoff: datetime | None, reference: str) -> list[TaskInput]:
        """Of each other document the last version before the cut-off. What bears no date might be later."""
        found = []
        for other, chain in self.chains.items():
            dated = [(one, when) for one in chain if cutoff and (when := self._dated(one)) and when < cutoff]
            if other != document_id and dated:
                found.append(self._input(*dated[-1]))
        found.sort(key=lambda one: (one.content_hash not in self.files.mail, one.dated, one.content_hash))
        kept = [
            one
            for one in found[-MOST_INPUTS:]
            if share_given(reference, self.read(one.content_hash).text) <= MOST_GIVEN
        ]
        return sorted(kept, key=lambda one: one.dated)

    def _input(self, version: DocumentVersion, dated: datetime, *, to_revise: bool = False) -> TaskInput:
        title = self.files.profiles[version.content_hash].title or ""
        return TaskInput(
            version_id=version.id, content_hash=version.content_hash, title=title, dated=dated, to_revise=to_revise
        )

    def _letterhead(self, blob: str) -> str | None:
        """A title such as "Legal Opinion" looks like the name of a law firm."""
        letterhead, title = self.files.letterheads.get(blob), self.files.profiles[blob].title
        return None if letterhead and letterhead.casefold() in (title or "").casefold() else letterhead

    def _printed(self, version: DocumentVersion) -> datetime | None:
        day = None if version.content_hash in self.files.mail else self.files.profiles[version.content_hash].doc_date
        return datetime.combine(day, time(), UTC) if day else None

    def _dated(self, version: DocumentVersion) -> datetime | None:
        """The latest of its dates: when a version was surely at hand."""
        return max(filter(None, (version.sent_at, version.made_at, self._printed(version))), default=None)

    def _begun(self, version: DocumentVersion) -> datetime | None:
        """When a version was written. A file's own time may be that of its template, or of a later scan."""
        made, printed = version.made_at or version.sent_at, self._printed(version)
        if printed and not version.sent_at and not (made and timedelta(-1) < printed - made < timedelta(90)):
            return printed
        return made


def _final(chain: Sequence[DocumentVersion]) -> DocumentVersion | None:
    """The final that was signed rather than its scan, whose text has the errors of OCR."""
    if any(one.note == "template" for version in chain for one in version.status_evidence):
        return None
    unsigned = [version for version in chain if version.status != "executed"]
    if unsigned and unsigned[-1].status == "final":
        return unsigned[-1]
    finished = [version for version in chain if version.status in ("final", "executed")]
    return finished[-1] if finished else chain[-1] if chain[-1].status == "unknown" else None
