"""What belongs to a matter or to a person, before anything that others share is set aside."""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from anyascii import anyascii
from ibis import _

from workbench.errors import InvalidInput, NotFound
from workbench.schema.matters import Matter, MatterAssignment, MatterBasis
from workbench.schema.metadata import DocumentExtraction
from workbench.schema.registers import (
    CellChange,
    ExtractionResult,
    FileLink,
    FileRecord,
    Register,
    RegisterColumn,
    RegisterRow,
)
from workbench.schema.rows import Row, stable_id
from workbench.schema.sources import ChildObject, Content, SourceObject
from workbench.store.database import Store, among
from workbench.text.names import fold, normalize
from workbench.text.references import reference_key

# The columns that say whom a register's row is about.
OWN_NAME = ("name", "full_name", "first_name", "given_names", "last_name", "surname", "email")


@dataclass
class Place:
    """A source object, also one that has left its source."""

    path: str
    source_id: str
    parent_id: str | None = None
    author: str | None = None
    bar: str | None = None  # what keeps it out of a sync
    live: bool = False
    blob: str | None = None
    blobs: set[str] = field(default_factory=set)  # all that it ever held
    matter_id: str | None = None  # its last


@dataclass
class Claim:
    """`foreign` objects and uploads are other matters', and stay."""

    title: str
    objects: set[str] = field(default_factory=set)
    blobs: set[str] = field(default_factory=set)  # these go wherever they are
    uploads: set[str] = field(default_factory=set)
    rows: set[str] = field(default_factory=set)  # of registers
    foreign: set[str] = field(default_factory=set)
    near: set[str] = field(default_factory=set)  # blobs that may be about the person
    matter_ids: set[str] = field(default_factory=set)
    party_ids: set[str] = field(default_factory=set)
    references: set[str] = field(default_factory=set)


class Person:
    """Tells whether a text has one of some names: in any case or order, with or without initials and accents."""

    def __init__(self, names: Sequence[str]) -> None:
        # An umlaut is folded to two letters, and abroad it is written as one.
        names = [*names, *map(anyascii, names)]
        spellings = [(_words(name) if "@" in name else normalize(name)).split() for name in names]
        if not spellings or len(spellings[0]) < 2 or any(len("".join(words)) < 3 for words in spellings):
            raise InvalidInput("Give the person's full name or mail address, and no spelling of under three letters.")
        spellings += [[words[0], words[-1]] for name, words in zip(names, spellings, strict=True) if "@" not in name]
        self.spellings = spellings
        orders = [order for w in spellings for order in (w, w[-1:] + w[:-1], w[1:] + w[:1])]
        self._pattern = re.compile(rf"\b(?:{'|'.join(' (?:[a-z] ){0,2}'.join(order) for order in orders)})s?\b")
        family = fold(names[0].partition(",")[0]).split()[-1:] if "@" not in names[0] else []
        self._surname = re.compile(rf"\b{family[0]}s?\b") if family else None

    def __call__(self, text: str) -> bool:
        return bool(self._pattern.search(_words(text)))

    def nearly(self, text: str) -> bool:
        return bool(self._surname and self._surname.search(_words(text)))


def _words(text: str) -> str:
    return fold(re.sub(r"\\+[nrt]|\.", " ", text))  # the text may be JSON, and a point may part a name in an address


def places(store: Store) -> dict[str, Place]:
    def history(entity: type[Row], *names: str) -> list[tuple[str, ...]]:
        table = store.history(entity).order_by("created_at").select(*names).to_pyarrow()
        return list(zip(*table.to_pydict().values(), strict=True))

    found = {
        id: Place(path, source_id, author=author, bar=stable_id(source_id, external_id))
        for id, path, source_id, author, external_id in history(
            SourceObject, "id", "path", "source_id", "author_hint", "external_id"
        )
    }
    children = history(ChildObject, "id", "content_hash", "root_id", "parent_id", "inner_path")
    for id, _blob, root_id, parent_id, inner_path in children:
        if root := found.get(root_id):
            found[id] = Place(root.path + inner_path, root.source_id, parent_id)
    for id, blob, *_rest in (*history(Content, "source_object_id", "content_hash"), *children):
        if place := found.get(id):
            place.blob = blob
            place.blobs.add(blob)
    for id, matter_id in history(MatterAssignment, "source_object_id", "matter_id"):
        if place := found.get(id):
            place.matter_id = matter_id
    for id in store.objects.id.to_list():
        found[id].live = True
    return found


def of_matter(store: Store, wanted: str, known: dict[str, Place]) -> Claim:
    """`wanted` is an id, a reference or a title. The matter may be one whose files have all left their source."""
    states = store.rows(Matter, store.history(Matter).order_by("created_at"))
    matters, existing = {matter.id: matter for matter in states}, set(store[Matter].id.to_list())
    ids = {
        id
        for id, matter in matters.items()
        if wanted == id
        or fold(wanted) == fold(matter.title)
        or reference_key(wanted) in map(reference_key, matter.reference_numbers)
    }
    if not ids or not fold(wanted):
        raise NotFound("There is no such matter. Give its reference, its whole title or its id.")
    if len(choices := ids & existing or ids) > 1:
        listed = "; ".join(sorted(f"{matters[id].title} ({id})" for id in choices))
        raise InvalidInput(f"Several matters answer to that. Give the id of one: {listed}.")
    matter = matters[min(choices)]
    # Before its files were all in, it may have gone by another id.
    ids = {id for id in ids - existing if {*matters[id].reference_numbers} & {*matter.reference_numbers}} | choices
    claim = Claim(matter.title, matter_ids=ids)
    claim.party_ids = {party.party_id for state in states if state.id in ids for party in state.parties}
    claim.objects = {id for id, place in known.items() if place.matter_id in ids}
    claim.foreign = {id for id, place in known.items() if place.matter_id and place.matter_id not in ids}

    bases = {b.matter_id: b for b in store.rows(MatterBasis, store.history(MatterBasis).order_by("created_at"))}
    own = [bases[id] for id in ids if id in bases]
    claim.references = {reference for basis in own for reference in (*basis.listed, basis.reference) if reference}
    # A file that could not be read is in no matter, and a deleted one may be in a former one. The folder tells.
    folders = {bases[id].folder: id in ids for id in (*existing, *ids) if id in bases and bases[id].folder}
    sources = {known[id].source_id for id in claim.objects}
    for id, place in known.items():
        if place.matter_id not in existing and place.parent_id is None and place.source_id in sources:
            nearest = next((name for name in map(str, PurePosixPath(place.path).parents) if name in folders), None)
            if folders.get(nearest):
                claim.objects.add(id)

    for link in store.rows(FileLink, store[FileLink].filter(_.entity_type == "matter")):
        (claim.uploads if link.entity_id in ids else claim.foreign).add(link.file_id)
    return claim


def of_person(store: Store, names: Sequence[str], known: dict[str, Place]) -> Claim:
    """Every file that names the person, in whichever matter, and the register rows about the person."""
    person, claim = Person(names), Claim(names[0])
    for path in store.files.artifacts.glob("*/*.*.*"):
        data = path.read_bytes()
        with suppress(zlib.error):  # not every producer compresses
            data = zlib.decompress(data)
        if person(text := data.decode(errors="replace")):
            claim.blobs.add(path.name.partition(".")[0])
        elif person.nearly(text):
            claim.near.add(path.name.partition(".")[0])
    # On a form the parts of a name stand apart, and only its extraction has them together.
    for entity in (DocumentExtraction, ExtractionResult):
        results = store.history(entity).select("content_hash", "result").to_pyarrow().to_pylist()
        claim.blobs |= {row["content_hash"] for row in results if person(row["result"])}
    claim.objects = {id for id, place in known.items() if person(place.path) or person(place.author or "")}
    claim.rows = _register_rows(store, person)
    claim.uploads = set(store[FileLink].filter(among(_.entity_id, claim.rows)).file_id.to_list())
    claim.uploads |= {file.id for file in store.rows(FileRecord, store[FileRecord]) if person(file.name)}
    return claim


def _register_rows(store: Store, person: Person) -> set[str]:
    """A company's row stays, and loses the cells that name the person."""
    people = store[Register].filter(_.kind != "companies").id
    columns = store[RegisterColumn].filter(_.register_id.isin(people))
    own = columns.filter(_.id.isin(OWN_NAME)).select("register_id", "position", column_id=_.id)
    cells = store[CellChange].join(store[RegisterRow].select("register_id", row_id=_.id), "row_id")
    cells = cells.join(own, ["register_id", "column_id"]).filter(_.value.notnull()).order_by("position", "version")
    values = defaultdict(list)
    for cell in cells.select("row_id", "value").to_pyarrow().to_pylist():
        values[cell["row_id"]].append(cell["value"])
    return {row_id for row_id, parts in values.items() if person(" ".join(parts))}
