"""From a file, or from its Artifact, to an Extraction."""

import io
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from workbench import readers
from workbench.errors import InvalidInput
from workbench.extraction import grounding
from workbench.extraction.checks import confirmed, consistency
from workbench.extraction.classify import classify, is_contract, opening
from workbench.extraction.contracts import find_contract_fields
from workbench.extraction.definitions import GENERIC_LEGAL, ClassDefinition, Classes, load_classes
from workbench.extraction.finders import find_fields
from workbench.extraction.finding import Finding
from workbench.extraction.mrz import find_zones
from workbench.extraction.result import Evidence, ExtractedField, Extraction, type_of
from workbench.extraction.score import scored
from workbench.extraction.sheet import Sheet
from workbench.inference.model import Model, ModelSettings
from workbench.schema.artifact import Artifact, Box
from workbench.settings import Settings

_ZONE_SEARCH = 20_000
_PAGES_SHOWN = 2


def extract(
    path: str | PathLike[str],
    doc_class: str | None = None,
    *,
    classes: Classes | None = None,
    model: Model | str | None = None,
) -> Extraction:
    """Reads a file, decides its class unless `doc_class` names one, and finds that class's fields.

    `classes` comes from `load_classes`. `model` is a litellm model's name; without it, the environment's model
    settings apply, and they name none by default.
    """
    if doc_class:
        named_class(doc_class, classes or load_classes())  # before OCR, which is slow
    if not isinstance(model, Model):
        settings = Settings()[ModelSettings]
        model = _connected(settings.model_copy(update={"name": model}) if model else settings)
    return extract_artifact(readers.read(path), doc_class, classes=classes, model=model, data=Path(path).read_bytes())


def _connected(settings: ModelSettings) -> Model | None:
    if not settings.name:
        return None
    from workbench.inference.gateway import Gateway

    return Gateway(settings).model


def extract_artifact(
    artifact: Artifact,
    doc_class: str | None = None,
    *,
    classes: Classes | None = None,
    model: Model | None = None,
    data: bytes | None = None,
    sources: Sequence[str] = (),
) -> Extraction:
    """`extract` for a file that has been read, such as a snapshot. It needs no OCR.

    `data` is the file's bytes, which give boxes on a PDF's text pages and pictures for a model with vision. `sources`
    are the blobs that the model's calls are recorded against.
    """
    classes, head = classes or load_classes(), opening(artifact)
    zones = [] if artifact.mail else find_zones(artifact.text[:_ZONE_SEARCH])
    name, sure = (doc_class, True) if doc_class else classify(artifact, head, zones, classes)
    if model and not sure:
        name = grounding.ask_class(model, artifact.text, classes, sources) or name
    definition = named_class(name, classes)
    is_generic = definition.name == GENERIC_LEGAL
    if is_generic and not (doc_class or is_contract(artifact, head, definition)):
        return scored(definition, {}, [])

    sheet = Sheet(artifact)
    found, checks = (find_contract_fields(artifact), []) if is_generic else find_fields(sheet, definition, zones)
    by_model: dict[str, Finding] = {}
    # Check digits and the printed page have had the last word on a machine-readable zone.
    if model and not (zones and definition.mrz) and grounding.open_fields(definition, found):
        pictures = _pictures(artifact, data) if model.vision and data else []
        by_model, grounded = grounding.ask_fields(model, sheet, definition, found, sources, pictures)
        found, checks = found | by_model, checks + grounded
    checks += consistency(sheet, definition, found)
    fields = {
        name: ExtractedField(
            type=type_of(one.value),
            value=one.value,
            currency=one.currency,
            confidence=round(one.confidence, 3),
            evidence=_evidence(sheet, one, data),
            doubt=one.doubt,
            source="model" if name in by_model else "rules",
        )
        for name, field in definition.fields.items()
        if name in found and not field.internal and (one := confirmed(name, found[name], checks))
    }
    return scored(definition, fields, checks).model_copy(update={"warnings": artifact.warnings})


def named_class(doc_class: str, classes: Classes) -> ClassDefinition:
    name = "_".join(doc_class.upper().replace("-", " ").split())
    if name not in classes:
        raise InvalidInput(f"{doc_class!r} is no extraction class. Use one of {', '.join(sorted(classes))}.")
    return classes[name]


def _evidence(sheet: Sheet, found: Finding, data: bytes | None) -> Evidence:
    artifact, quote = sheet.artifact, sheet.text[found.start : found.end]
    if found.start >= len(artifact.text):
        return Evidence(quote=quote)
    end = min(found.end, len(artifact.text))
    return located(artifact, found.start, end, data)


def located(artifact: Artifact, start: int, end: int, data: bytes | None) -> Evidence:
    page = artifact.page_at(start)
    return Evidence(
        quote=artifact.text[start:end],
        start=start,
        end=end,
        page=page.number if page else None,
        box=_box(artifact, start, min(end, page.end), data) if page else None,
    )


def _box(artifact: Artifact, start: int, end: int, data: bytes | None) -> Box | None:
    lines = readers.boxes(artifact, start, end, data)
    if not lines:
        return None
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    if len(words := artifact.words_in(start, end)) == 1:
        # To OCR, a whole line of a machine-readable zone is one word.
        (word,) = words
        step = (right - left) / (word.end - word.start)
        left, right = left + step * max(0, start - word.start), right - step * max(0, word.end - end)
    top, bottom = min(line.top for line in lines), max(line.bottom for line in lines)
    return Box(page=lines[0].page, left=left, top=top, right=right, bottom=bottom)


def _pictures(artifact: Artifact, data: bytes) -> list[bytes]:
    pictures = []
    for page in artifact.pages[:_PAGES_SHOWN] if artifact.format in ("pdf", "image") else ():
        png = io.BytesIO()
        readers.page_image(artifact, data, page.number).convert("RGB").save(png, "PNG")
        pictures.append(png.getvalue())
    return pictures
