"""From a file, or from its Artifact, to an Extraction."""

from pathlib import Path

from workbench.errors import InvalidInput
from workbench.extraction.checks import consistency
from workbench.extraction.classify import classify, cue_count, opening
from workbench.extraction.contracts import find_contract_fields
from workbench.extraction.definitions import GENERIC_LEGAL, ClassDefinition, Classes, load_classes
from workbench.extraction.finders import find_fields
from workbench.extraction.finding import Finding
from workbench.extraction.mrz import find_zones
from workbench.extraction.result import Check, Evidence, ExtractedField, Extraction, type_of
from workbench.extraction.score import scored
from workbench.extraction.sheet import Sheet
from workbench.readers import read
from workbench.schema.artifact import Artifact

_ZONE_SEARCH = 20_000
_CONTRACT_CUES = 2


def extract(path: str | Path, doc_class: str | None = None, *, classes: Classes | None = None) -> Extraction:
    return extract_artifact(read(path), doc_class, classes=classes)


def extract_artifact(artifact: Artifact, doc_class: str | None = None, *, classes: Classes | None = None) -> Extraction:
    classes = classes or load_classes()
    head = opening(artifact)
    zones = [] if artifact.mail else find_zones(artifact.text[:_ZONE_SEARCH])
    definition = _named(doc_class, classes) if doc_class else classes[classify(artifact, head, zones, classes)[0]]
    checks: list[Check] = []
    found: dict[str, Finding] = {}
    if definition.name != GENERIC_LEGAL:
        sheet = Sheet(artifact)
        found, checks = find_fields(sheet, definition, zones)
        checks += consistency(sheet, definition, found)
    elif doc_class or (not artifact.mail and cue_count(definition, head) >= _CONTRACT_CUES):
        found = find_contract_fields(artifact)
    fields = {name: _field(artifact, found[name]) for name, field in definition.fields.items() if name in found and not field.internal}
    return scored(definition, fields, checks)


def _named(doc_class: str, classes: Classes) -> ClassDefinition:
    name = "_".join(doc_class.upper().replace("-", " ").split())
    if name not in classes:
        raise InvalidInput(f"{doc_class!r} is no extraction class. Use one of {', '.join(sorted(classes))}.")
    return classes[name]


def _field(artifact: Artifact, found: Finding) -> ExtractedField:
    return ExtractedField(type=type_of(found.value), value=found.value, currency=found.currency, confidence=round(found.confidence, 3), evidence=Evidence(quote=artifact.text[found.start:found.end], start=found.start, end=found.end), doubt=found.doubt)
