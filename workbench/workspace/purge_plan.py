"""What a purge will take, and what it must leave."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape

import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel, Field

from workbench.access.barred import name_bar, reference_bar
from workbench.errors import InvalidInput
from workbench.knowledge import matter_edits
from workbench.knowledge.matter_edits import Anchor, MatterEdit
from workbench.schema.decisions import ClausePosition, DecisionRecord
from workbench.schema.pipeline import Edit, ProcessingState
from workbench.schema.registers import FileRecord
from workbench.schema.sources import ArtifactRecord, Enclosure
from workbench.store import erasure
from workbench.store.database import Store, among
from workbench.workspace.purge_subjects import Claim, Person, Place, of_matter, of_person, places

MAIL = ("eml", "msg")
BUNDLES = ("zip", "mbox")  # they say nothing of their own
SHARED = "has the same bytes as a file that goes, but belongs elsewhere"
MIXED = "also holds files that stay, so its original keeps those that go"
NEAR = "has the surname, but not the name"


class Targets(BaseModel):
    """All that it takes to finish a purge, also one that was interrupted."""

    keys: set[str]
    blobs: set[str]
    shared: set[str]  # blobs that stay for another file's sake
    bars: set[str]
    spared: set[str]  # edits that mention a key and still bear on files that stay
    suspects: set[str]  # matters and parties, which go if nothing is left of them
    references: set[str]  # in the imported list
    names: list[str]


class PurgePlan(BaseModel):
    matter: str | None = None
    person: str | None = None
    also: list[str] = []
    title: str
    files: list[str]  # paths, also of files that have left their source
    uploads: list[str]
    register_rows: int
    rows: dict[str, int]  # by table, superseded ones included
    kept: dict[str, str]  # by path, why it stays
    unread: int  # files that stay and whose text is not known
    digest: str
    targets: Targets = Field(exclude=True, repr=False)

    def _repr_html_(self) -> str:
        rows = [*((name, "goes") for name in (*self.files, *self.uploads)), *self.kept.items()]
        body = "".join(f"<tr><td>{escape(name)}</td><td>{escape(fate)}</td></tr>" for name, fate in rows)
        return f"<h4>Purge of {escape(self.title)}</h4><table>{body}</table>"


def plan(store: Store, matter: str | None, person: str | None, also: Sequence[str]) -> PurgePlan:
    if (matter is None) == (person is None) or (also and person is None):
        raise InvalidInput("Name either a matter, or a person with any other spellings.")
    known, names = places(store), [] if person is None else [person, *also]
    claim = of_person(store, names, known) if matter is None else of_matter(store, matter, known)
    uploads = store.rows(FileRecord, store[FileRecord])
    taking = _Taking(store, known, claim, uploads)
    gone = [file for file in uploads if file.id in claim.uploads or file.content_hash in taking.blobs]
    keys = {*taking.objects, *taking.blobs, *claim.rows, *(file.id for file in gone)}
    edits, spared = _edits(store, claim, taking.objects, keys)
    targets = Targets(
        keys=erasure.with_dependents(store, keys | edits, spared),
        blobs=taking.blobs,
        shared=taking.held - taking.blobs,
        bars={bar for id in taking.objects if (bar := known[id].bar)}
        | {reference_bar(store, reference) for reference in claim.references}
        | {name_bar(store, words) for words in (Person(names).spellings if names else ())},
        spared=spared,
        suspects=claim.matter_ids | claim.party_ids,
        references=claim.references,
        names=names,
    )
    rows = {}
    with store.transaction():
        for entity in erasure.erasable():
            found = set(erasure.mentioning(store, entity, targets.keys | claim.matter_ids, "rowid::VARCHAR"))
            rows[entity.table] = len(found.union(dict(erasure.naming(store, entity, Person(names))) if names else ()))
    unread = store[ProcessingState].filter(_.stage == "convert", _.status == "done").source_object_id
    return PurgePlan(
        matter=matter,
        person=person,
        also=list(also),
        title=claim.title,
        files=sorted(known[id].path for id in taking.objects),
        uploads=sorted(file.name for file in gone),
        register_rows=len(claim.rows),
        rows={table: count for table, count in sorted(rows.items()) if count},
        kept=dict(sorted(taking.kept())),
        unread=len(set(store.objects.filter(~_.id.isin(unread)).id.to_list()) - taking.objects),
        digest=hashlib.sha256(" ".join(sorted(keys | claim.matter_ids)).encode()).hexdigest()[:12],
        targets=targets,
    )


class _Taking:
    """Settles a claim against files that lie inside each other, and bytes that lie in several places."""

    def __init__(self, store: Store, known: dict[str, Place], claim: Claim, uploads: Sequence[FileRecord]) -> None:
        self.known, self.claim, self.uploads = known, claim, uploads
        self.formats = dict(_pairs(store.history(ArtifactRecord).select("content_hash", "format")))
        self.children: dict[str | None, list[str]] = defaultdict(list)
        for id, place in known.items():
            self.children[place.parent_id].append(id)
        self.objects: set[str] = set()
        self.mixed: set[str] = set()
        for id in self.children[None]:
            self._settle(id)

        self.held = {blob for id in self.objects for blob in known[id].blobs}
        self.held |= {file.content_hash for file in uploads if file.id in claim.uploads}
        enclosures = list(_pairs(store.history(Enclosure).select("parent_hash", "content_hash")))
        while inner := {child for parent, child in enclosures if parent in self.held} - self.held:
            self.held |= inner
        staying = [p for id, p in known.items() if id not in self.objects and (p.live or id in claim.foreign)]
        needed = {blob for place in staying for blob in place.blobs}
        needed |= {
            f.content_hash for f in uploads if f.id not in claim.uploads and (f.id in claim.foreign or not f.synced)
        }
        self.blobs = (self.held - needed | claim.blobs) - {known[id].blob for id in self.mixed}
        self.objects |= {id for id, place in known.items() if not place.live and place.blob in self.blobs}
        for id in self.mixed:  # its files are listed as long as their bytes are there
            for child in self.children[id]:
                if known[child].blob not in self.blobs:
                    self.objects.difference_update(self._family(child))

    def kept(self) -> Iterator[tuple[str, str]]:
        reasons = dict.fromkeys(self.claim.near, NEAR) | dict.fromkeys(self.held, SHARED)
        for id, place in self.known.items():
            if id in self.mixed:
                yield place.path, MIXED
            elif place.live and id not in self.objects and place.blob in reasons:
                yield place.path, reasons[place.blob]
        for file in self.uploads:
            if (
                file.id not in self.claim.uploads
                and file.content_hash in reasons
                and file.content_hash not in self.blobs
            ):
                yield file.name, reasons[file.content_hash]

    def _settle(self, id: str) -> None:
        """A mail goes with its attachment, and an archive with the last of its files. Another matter's file stays."""
        for child in self.children[id]:
            self._settle(child)
        place, inside = self.known[id], [child for child in self.children[id] if self.known[child].live]
        format = self.formats.get(place.blob or "")
        claimed = id in self.claim.objects or place.blob in self.claim.blobs
        tainted = any(child in self.objects or child in self.mixed for child in inside)
        if not (claimed or tainted):
            return
        if format in BUNDLES and not (claimed and self.claim.matter_ids):
            whole = self.objects.issuperset(inside)
        else:
            whole = claimed or format in MAIL or not self.claim.matter_ids
        if whole and self.claim.foreign.isdisjoint(each for each in self._family(id) if self.known[each].live):
            self.objects.update(self._family(id))
            self.mixed.difference_update(self._family(id))
        else:
            self.mixed.add(id)

    def _family(self, id: str) -> Iterator[str]:
        yield id
        for child in self.children[id]:
            yield from self._family(child)


def _edits(store: Store, claim: Claim, objects: set[str], keys: set[str]) -> tuple[set[str], set[str]]:
    """The edits that go though they may hold no key, and those that stay though they may hold one."""

    def points_here(anchor: Anchor | None) -> bool:
        if anchor is None or not anchor.files:
            return anchor is not None and anchor.reference in claim.references
        taken = len(objects.intersection(anchor.files)) / len(anchor.files)
        return taken > 0.5 if claim.matter_ids else taken == 1

    # A review holds a record's whole text, which may have come from a mail that goes while the draft stays.
    records = [id for e in (DecisionRecord, ClausePosition) for id in erasure.mentioning(store, e, keys, "id")]
    going, spared = set(store[Edit].filter(among(_.target, records)).id.to_list()), set[str]()
    for edit in store.rows(Edit, store.edits(matter_edits.EDITS)):
        if edit.kind not in (matter_edits.UNDO, matter_edits.FIRM):
            change = MatterEdit.model_validate_json(edit.value)
            moot = bool(change.files) and objects.issuperset(change.files)
            here = edit.kind != matter_edits.SPLIT and points_here(change.matter)
            (going if moot or here else spared).add(edit.id)
    return going, spared


def _pairs(table: ir.Table) -> Iterator[tuple[str, str]]:
    return zip(*table.to_pyarrow().to_pydict().values(), strict=True)
