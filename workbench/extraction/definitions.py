"""Extraction classes. Each is one YAML file: those in `classes/`, and any in a folder of the firm's."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from workbench.errors import InvalidInput
from workbench.extraction.phrases import flatten

if TYPE_CHECKING:
    from workbench.store.database import Store

GENERIC_LEGAL = "GENERIC_LEGAL"

FieldType = Literal["date", "period", "amount", "name", "names", "address", "identifier", "place", "text", "texts"]
Finder = Literal[
    "unlabelled", "addressee", "issuer", "subject", "seat", "jurisdiction", "founding", "subscribers", "provision",
    "attendees", "resolutions", "first_party", "second_party", "premises", "term_start", "term_end", "monthly",
    "balance", "statement_period", "payable", "holder", "arabic_name", "emirates_number", "capital",
    "register_number", "account",
]  # fmt: skip


def _phrase(phrase: str) -> str:
    parts = phrase.split()
    if parts.count("_") > 1 or not any(character.isalpha() for character in phrase):
        raise ValueError("a phrase needs a word, and may hold one _ for the value")
    return phrase


Phrases = tuple[Annotated[str, AfterValidator(_phrase)], ...]


class _Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class FieldDefinition(_Definition):
    type: FieldType
    about: str = ""  # what a language model is told
    decisive: Phrases = ()  # these overrule the cues
    cues: Phrases = ()
    hints: Phrases = ()  # used failing all else, and never promoted
    unless: Phrases = ()  # words just before a cue or a value that rule it out
    forms: tuple[re.Pattern[str], ...] = ()  # regular expressions for a number that needs no label
    finder: Finder | None = None
    optional: bool = False  # often not on such a document, so that its absence costs no coverage
    internal: bool = False  # read for the checks alone


class ClassDefinition(_Definition):
    name: str = Field(pattern=r"^[A-Z][A-Z0-9_]*$")
    about: str
    titles: Phrases = ()
    cues: tuple[str, ...] = ()
    # These three help where a document has no title.
    letterhead: Phrases = ()  # words in the first lines that tell the issuer's trade
    needs: Phrases = ()  # it has one of these
    least_sums: int = 0  # it has this many sums of money
    fields: dict[str, FieldDefinition] = Field(min_length=1)
    mrz: dict[str, str] = {}  # the field that each part of a machine-readable zone fills
    in_order: tuple[tuple[str, str], ...] = ()  # pairs of date fields, the earlier first

    @cached_property
    def flat_cues(self) -> list[str]:
        return [flatten(cue) for cue in self.cues]

    @model_validator(mode="after")
    def _names_its_own_fields(self) -> Self:
        for name in (name for pair in self.in_order for name in pair):
            if name not in self.fields or self.fields[name].type != "date":
                raise ValueError(f"in_order names {name}, which is no date field of this class")
        if unknown := set(self.mrz.values()) - set(self.fields):
            raise ValueError(f"mrz names {', '.join(sorted(unknown))}, which is no field of this class")
        return self


Classes = Mapping[str, ClassDefinition]


def load_classes(folder: str | Path | None = None) -> Classes:
    """The built-in classes, and those defined in a folder. One of the folder's replaces a built-in one of its name."""
    if folder is None:
        return _built_in()
    if not Path(folder).is_dir():
        raise InvalidInput(f"{folder} is not a folder. Name the folder that holds the class definitions.")
    return {**_built_in(), **_read_folder(Path(folder))}


def firm_classes(store: "Store") -> Classes:
    """The built-in classes, and those in a workspace's `classes` folder."""
    folder = store.folder / "classes"
    return load_classes(folder if folder.is_dir() else None)


@cache
def _built_in() -> Classes:
    return _read_folder(Path(__file__).parent / "classes")


def _read_folder(folder: Path) -> Classes:
    classes: dict[str, ClassDefinition] = {}
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml")):
        try:
            # The base loader keeps the label "no" a word.
            definition = ClassDefinition.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))
        except yaml.YAMLError as error:
            raise InvalidInput(f"{path.name} is not valid YAML in UTF-8: {error}") from error
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors())
            raise InvalidInput(f"{path.name} is no class definition. Correct {faults}.") from error
        if classes.setdefault(definition.name, definition) is not definition:
            raise InvalidInput(f"{path.name} defines {definition.name} a second time. Keep one file for a class.")
    return classes
