"""Asks a language model what the rules left open, and accepts only what can be found in the document."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import BaseModel

from workbench.extraction import accounts, leases
from workbench.extraction.cues import key
from workbench.extraction.definitions import ClassDefinition, Classes, FieldDefinition
from workbench.extraction.finding import HINT, Finding
from workbench.extraction.result import Check
from workbench.extraction.score import PROMOTED_CONFIDENCE
from workbench.extraction.sheet import Sheet
from workbench.extraction.values import READERS
from workbench.inference.model import Model, Prompt
from workbench.schema.vocabulary import vocabulary

_AGREED, _MODEL_ALONE = 0.9, 0.8
_OPENING = 3000


class Kind(BaseModel):
    doc_class: str
    quote: str


class Claim(BaseModel):
    name: str
    value: str
    quote: str


class Claims(BaseModel):
    fields: list[Claim]


def locate(text: str, quote: str, start: int = 0, end: int | None = None) -> tuple[int, int] | None:
    """The span of a quote. Only its white space may differ, and it may not begin or end inside a word or number."""
    words = r"\s+".join(map(re.escape, quote.split()))
    found = re.compile(rf"(?<!\w){words}(?!\w|(?<=\d)[.,]\d)").search(text, start, len(text) if end is None else end)
    return found.span() if found and words else None


def _prompt(name: str, **parts: str) -> Prompt:
    wording = vocabulary(__package__, "prompts")[name]
    return Prompt(f"extraction-{name}", wording["version"], wording["instructions"].format(**parts))


def ask_class(model: Model, text: str, classes: Classes, sources: Sequence[str]) -> str | None:
    prompt = _prompt("classify", classes="\n".join(f"- {one.name}: {one.about}" for one in classes.values()))
    answers = model.ask(prompt, text[:_OPENING], Kind, sources=sources)
    return next((one.doc_class for one in answers if one.doc_class in classes and locate(text, one.quote)), None)


def open_fields(definition: ClassDefinition, found: Mapping[str, Finding]) -> dict[str, FieldDefinition]:
    return {
        name: field
        for name, field in definition.fields.items()
        if not field.internal and (name not in found or found[name].confidence < PROMOTED_CONFIDENCE)
    }


def ask_fields(
    model: Model,
    sheet: Sheet,
    definition: ClassDefinition,
    found: Mapping[str, Finding],
    sources: Sequence[str],
    images: Sequence[bytes],
) -> tuple[dict[str, Finding], list[Check]]:
    """The open fields that the model filled, confirmed or disputed, and whether each of its values was grounded."""
    wanted = open_fields(definition, found)
    listing = "\n".join(
        f"- {name} ({field.type}){': ' * bool(field.about)}{field.about}" for name, field in wanted.items()
    )
    answers = model.ask(
        _prompt("fields", about=definition.about, fields=listing), sheet.text, Claims, sources=sources, images=images
    )
    settled, checks = {}, []
    for name, field in wanted.items():
        claims = [claim for answer in answers for claim in answer.fields if claim.name == name and claim.value.strip()]
        if not claims:
            continue
        grounded = [one for claim in claims if (one := _grounded(sheet, field, claim))]
        failure = f"The model gave a value for {name} that is not in the document."
        checks.append(Check.of("grounded", len(grounded) == len(claims), [name], failure))
        if grounded:
            settled[name] = _beside_rules(sheet, _as_one(field, grounded), found.get(name))
    return settled, checks


def _grounded(sheet: Sheet, field: FieldDefinition, claim: Claim) -> Finding | None:
    """The value as the document has it. A date or sum is parsed from the document, never taken from the model."""
    quote = locate(sheet.text, claim.quote)
    span = quote and locate(sheet.text, claim.value, *quote)
    if not (quote and span):
        return None
    if field.type not in ("date", "period", "amount"):
        return Finding(sheet.clean(*span), *span, _MODEL_ALONE)
    typed = [*READERS[field.type](sheet, max(0, quote[0] - 8), quote[1]), *READERS[field.type](sheet, *span)]
    found = next((one for one in typed if one.start < span[1] and span[0] < one.end), None)
    if found and field.finder == "balance":
        found = accounts.signed(sheet, found)
    elif found and field.finder == "monthly":
        found = leases.per_month(sheet, found)
    return found and replace(found, confidence=_MODEL_ALONE)


def _as_one(field: FieldDefinition, grounded: list[Finding]) -> Finding:
    distinct = sorted({key(one): one for one in grounded}.values(), key=lambda one: one.start)
    if field.type in ("names", "texts"):
        return replace(distinct[0], value=[str(one.value) for one in distinct], end=max(one.end for one in distinct))
    return replace(distinct[0], doubt="The model found several values.") if len(distinct) > 1 else distinct[0]


def _beside_rules(sheet: Sheet, claimed: Finding, local: Finding | None) -> Finding:
    if local is None:
        return claimed
    if key(local) != key(claimed):
        return replace(
            claimed, confidence=HINT, doubt=f"The rules read “{sheet.clean(local.start, local.end)[:60]}” instead."
        )
    # Both read the same OCR text, so their agreeing says nothing about a misread letter.
    return local if sheet.scanned(local.start) else replace(claimed, confidence=_AGREED)
