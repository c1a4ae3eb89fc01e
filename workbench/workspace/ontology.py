"""`ws.ontology`: the firm's document types, practice areas, services and clause types."""

from collections.abc import Callable, Sequence

import pandas as pd
from ibis import _

from workbench.errors import InvalidInput, NotFound
from workbench.knowledge.clauses import clauses
from workbench.knowledge.profile import profile
from workbench.readers import read_bytes
from workbench.schema.matters import Matter
from workbench.schema.metadata import DocumentClause, DocumentMetadata
from workbench.schema.ontology import (
    ONTOLOGY_FILE,
    SCHEMES,
    Entry,
    Extension,
    Ontology,
    Scheme,
    core_ontology,
    firm_ontology,
    load_ontology,
    read_extension,
)
from workbench.schema.rows import Derived
from workbench.store.files import write_atomically
from workbench.text.names import fold
from workbench.workspace.base import Namespace, operation

Phrases = str | Sequence[str]
USED_IN: dict[Scheme, tuple[type[Derived], str]] = {
    "doc_types": (DocumentMetadata, "doc_type"),
    "practice_areas": (Matter, "practice_area"),
    "clause_types": (DocumentClause, "clause_type"),
}


class OntologyEditor(Namespace):
    """A change is saved at once, and reaches the documents at the next run."""

    def current(self) -> Ontology:
        return load_ontology(self.store.folder)

    @operation("ontology.table")
    def table(self, scheme: Scheme = "doc_types", language: str = "en") -> pd.DataFrame:
        """One row for each concept. `uses` counts the documents, matters or clauses that the caller may see."""
        concepts = self.current().concepts(_known(scheme))
        uses: dict[str, int] = {}
        if scheme in USED_IN:
            entity, column = USED_IN[scheme]
            counted = self.access[entity].group_by(id=_[column]).aggregate(uses=_.count())
            uses = {row["id"]: row["uses"] for row in counted.to_pyarrow().to_pylist()}
        return pd.DataFrame(
            {"id": id, "label": concept.label(language), "uses": uses.get(id, 0), **concept.model_dump(mode="json")}
            for id, concept in concepts.items()
        )

    @operation("ontology.add", "admin", target="scheme")
    def add(
        self,
        scheme: Scheme,
        en: Phrases = (),
        de: Phrases = (),
        *,
        id: str | None = None,
        group: str | None = None,
        cues: Phrases = (),
    ) -> str:
        """Add a concept of the firm's own, and return its id. `en` and `de` are its label, then its other names."""
        entry = Entry.model_validate({"en": en, "de": de, "group": group, "cues": cues})
        if not entry.en + entry.de:
            raise InvalidInput("Give the new concept a name in English or German.")
        new = id or fold((entry.en + entry.de)[0]).replace(" ", "_")

        def insert(entries: dict[str, Entry]) -> None:
            if new in entries or new in core_ontology().concepts(scheme):
                raise InvalidInput(f"{new} exists already. Give it more names instead, or choose another id.")
            entries[new] = entry

        self._change(scheme, insert)
        return new

    @operation("ontology.own_entry", "admin", target="scheme")
    def own_entry(self, scheme: Scheme, id: str) -> Entry:
        """What the firm's file says about a concept."""
        self._check(scheme, [id])
        entries: dict[str, Entry] = getattr(Extension.parse(self.text()), scheme)
        return entries.get(id, Entry())

    @operation("ontology.set_names", "admin", target="scheme")
    def set_names(self, scheme: Scheme, id: str, en: Phrases = (), de: Phrases = (), cues: Phrases = ()) -> None:
        """Set the firm's own names and cues for a concept. A core concept keeps its label and names beside them."""
        self._check(scheme, [id])

        def rename(entries: dict[str, Entry]) -> None:
            entries[id] = Entry.model_validate(dict(entries.get(id, Entry())) | {"en": en, "de": de, "cues": cues})

        self._change(scheme, rename)

    @operation("ontology.set_scope", "admin", target="scheme")
    def set_scope(self, scheme: Scheme, excluded: Sequence[str]) -> None:
        """Take exactly these concepts out of scope: nothing is given their type any more."""
        self._check(scheme, excluded)

        def scope(entries: dict[str, Entry]) -> None:
            for id in [*entries, *excluded]:
                entries[id] = entries.get(id, Entry()).model_copy(update={"active": id not in excluded})

        self._change(scheme, scope)

    @operation("ontology.remove", "admin", target="scheme")
    def remove(self, scheme: Scheme, id: str) -> None:
        """Remove a concept of the firm's own."""
        self._check(scheme, [id])
        if id in core_ontology().concepts(scheme):
            raise InvalidInput(f"{id} is a core concept and cannot be removed. Take it out of scope instead.")
        self._change(scheme, lambda entries: entries.pop(id, None))

    @operation("ontology.text", "admin")
    def text(self) -> str:
        """The firm's file as it is, also if it has faults."""
        return read_extension(self.store.folder)

    @operation("ontology.save", "admin")
    def save(self, text: str) -> None:
        """Replace the firm's file, unless the new text has a fault. Both texts stay in the table of edits."""
        firm_ontology(text)
        with self.store.transaction():
            path = self.store.folder / ONTOLOGY_FILE
            before = path.read_text("utf-8-sig", errors="replace") if path.exists() else ""
            self.store.record_edit("ontology.save", self.access.name, {"before": before, "after": text})
            write_atomically(path, text.encode())

    @operation("ontology.try_out")
    def try_out(self, text: str, language: str = "en") -> pd.DataFrame:
        """The types that a pasted text would get: the document's in the first row, then each clause's."""
        if not text.strip():
            raise InvalidInput("Paste the text of a document or a clause.")
        ontology, artifact = self.current(), read_bytes(text.encode(), "sample.txt")
        found = profile(artifact, ontology=ontology)
        rows = [
            (found.title.value, ontology.label("doc_types", found.doc_type.value, language), found.doc_type.confidence)
        ]
        rows += [
            (text_of, ontology.label("clause_types", clause.type, language), clause.confidence)
            for clause in clauses(artifact, ontology)
            if clause.type and (text_of := " ".join(artifact.text[clause.start : clause.end].split())[:120])
        ]
        return pd.DataFrame(rows, columns=["text", "type", "confidence"])

    def _check(self, scheme: Scheme, ids: Sequence[str]) -> None:
        if unknown := sorted(set(ids) - set(self.current().concepts(_known(scheme)))):
            raise NotFound(f"There is no {', '.join(unknown)} among the {scheme.replace('_', ' ')}.")

    def _change(self, scheme: Scheme, change: Callable[[dict[str, Entry]], object]) -> None:
        with self.store.transaction():
            extension = Extension.parse(self.text())
            entries = getattr(extension, _known(scheme))
            change(entries)
            core = core_ontology().concepts(scheme)
            setattr(
                extension, scheme, {id: entry for id, entry in entries.items() if id not in core or entry != Entry()}
            )
            self.save(extension.to_yaml())


def _known(scheme: Scheme) -> Scheme:
    if scheme not in SCHEMES:
        raise InvalidInput(f"There is no scheme {scheme!r}. Choose from {', '.join(SCHEMES)}.")
    return scheme
