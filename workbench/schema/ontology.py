"""Document types, practice areas, services and clause types, and a firm's additions to them."""

import re
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal, get_args

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from workbench.errors import InvalidInput
from workbench.schema.vocabulary import vocabulary

Scheme = Literal["doc_types", "practice_areas", "services", "clause_types"]
SCHEMES: tuple[Scheme, ...] = get_args(Scheme)
ONTOLOGY_FILE = "ontology.yaml"


def _phrases(value: object) -> object:
    if isinstance(value, str):
        return [phrase for part in re.split(r"[,;\n]", value) if (phrase := " ".join(part.split()))]
    return value or []


PhraseList = Annotated[tuple[str, ...], BeforeValidator(_phrases)]


class Entry(BaseModel):
    """What a file says about one concept. A list may be written as one text with commas."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    group: str | None = None  # of a document type: contract, pleading, ...
    en: PhraseList = ()  # its label, then other names for it, as titles and headings have them
    de: PhraseList = ()
    cues: PhraseList = ()  # wording that is typical of its text, in any language
    active: bool = True


class Concept(Entry):
    id: str
    core: bool = True

    @property
    def terms(self) -> tuple[str, ...]:
        return self.en + self.de

    def label(self, language: str = "en") -> str:
        return (self.de + self.en if language == "de" else self.terms)[0]


class Extension(BaseModel):
    """A firm's file: new concepts, more names and cues for core ones, and `active: false` for those out of scope."""

    model_config = ConfigDict(extra="forbid")

    doc_types: dict[str, Entry] = {}
    practice_areas: dict[str, Entry] = {}
    services: dict[str, Entry] = {}
    clause_types: dict[str, Entry] = {}

    @classmethod
    def parse(cls, text: str) -> "Extension":
        try:
            return cls.model_validate(yaml.safe_load(text) or {})
        except yaml.YAMLError as error:
            raise InvalidInput(f"{ONTOLOGY_FILE} is not valid YAML: {error}") from error
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, e['loc'])) or 'the file'}: {e['msg']}" for e in error.errors())
            raise InvalidInput(f"{ONTOLOGY_FILE} cannot be used. Correct {faults}") from error

    def to_yaml(self) -> str:
        changes = self.model_dump(mode="json", exclude_defaults=True)
        return yaml.safe_dump(changes, allow_unicode=True, sort_keys=False) if changes else ""


class Ontology(BaseModel):
    """Every concept by its id, including those out of scope, since stored rows may still name them."""

    model_config = ConfigDict(frozen=True)

    doc_types: dict[str, Concept]
    practice_areas: dict[str, Concept]
    services: dict[str, Concept]
    clause_types: dict[str, Concept]

    @cached_property
    def fingerprint(self) -> str:
        return sha256(self.model_dump_json().encode()).hexdigest()[:16]

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def concepts(self, scheme: Scheme) -> dict[str, Concept]:
        concepts: dict[str, Concept] = getattr(self, scheme)
        return concepts

    def in_scope(self, scheme: Scheme) -> list[Concept]:
        return [concept for concept in self.concepts(scheme).values() if concept.active]

    def label(self, scheme: Scheme, id: str, language: str = "en") -> str:
        concept = self.concepts(scheme).get(id)
        return concept.label(language) if concept else id.replace("_", " ").capitalize()

    def group(self, doc_type: str) -> str | None:
        """The group of a document type; None for one that the firm has removed."""
        return self.doc_types[doc_type].group if doc_type in self.doc_types else None

    def extended(self, extension: Extension) -> "Ontology":
        return Ontology(**{scheme: self._extended(scheme, getattr(extension, scheme)) for scheme in SCHEMES})

    def _extended(self, scheme: Scheme, entries: dict[str, Entry]) -> dict[str, Concept]:
        concepts = dict(self.concepts(scheme))
        groups = sorted({concept.group for concept in concepts.values() if concept.group})
        for id, entry in entries.items():
            where = f"{ONTOLOGY_FILE}, {scheme}.{id}"
            if old := concepts.get(id):
                if entry.group not in (None, old.group):
                    raise InvalidInput(f"{where}: a core id keeps its group. Add a concept of your own instead.")
                if not entry.active and (id.startswith("other") or id in ("email", "note")):
                    raise InvalidInput(f"{where}: this id takes what fits nothing else, so it must stay in scope.")
                more = {key: (*getattr(old, key), *getattr(entry, key)) for key in ("en", "de", "cues")}
                concepts[id] = old.model_copy(update={**more, "active": entry.active})
                continue
            if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", id):
                raise InvalidInput(f"{where}: write the id in English snake_case, such as side_letter.")
            if not entry.en + entry.de:
                raise InvalidInput(f"{where}: this is no core id, so it needs a label under `en` or `de`.")
            if entry.group not in groups and (groups or entry.group):
                raise InvalidInput(
                    f"{where}: choose a group from {', '.join(groups)}."
                    if groups
                    else f"{where}: only document types have a group."
                )
            concepts[id] = Concept(id=id, core=False, **entry.model_dump())
        return concepts


@cache
def core_ontology() -> Ontology:
    return Ontology(
        **{
            scheme: {id: Concept(id=id, **entry) for id, entry in vocabulary(__package__, scheme).items()}
            for scheme in SCHEMES
        }
    )


@lru_cache(maxsize=8)
def firm_ontology(extension: str) -> Ontology:
    """The core ontology with the YAML text of a firm's file applied."""
    return core_ontology().extended(Extension.parse(extension)) if extension.strip() else core_ontology()


def read_extension(folder: Path) -> str:
    path = folder / ONTOLOGY_FILE
    try:
        return path.read_text("utf-8-sig") if path.exists() else ""
    except UnicodeDecodeError as error:
        raise InvalidInput(f"{ONTOLOGY_FILE} is not saved as UTF-8. Save it again in that encoding.") from error


def load_ontology(folder: Path) -> Ontology:
    """The ontology of the workspace in `folder`."""
    return firm_ontology(read_extension(folder))
