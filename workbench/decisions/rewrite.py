"""Lets the firm's language model turn authors' words into prose. What it writes must be grounded and pass the gate."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from pydantic import BaseModel

from workbench.inference.model import Model, Prompt
from workbench.schema.decisions import DecisionRecord
from workbench.schema.taxonomies import RationaleCategory
from workbench.schema.vocabulary import vocabulary
from workbench.text.language import detect_language

from .anonymize import KnownNames
from .cues import cues_in
from .drafts import plain
from .leak_gate import check
from .publication import gated
from .remarks import NOT_GENERALIZABLE
from .topics import measures, subjects

GROUNDED = 0.25  # the share of its subjects that a rewritten reason must have from the author's words or the change
TOKENS_PER_ANSWER = 160


class Rationale(BaseModel):
    n: int
    text: str
    category: RationaleCategory


class Rationales(BaseModel):
    rationales: list[Rationale]


def rewritten(records: Sequence[DecisionRecord], model: Model, names: Mapping[str, KnownNames]) -> list[DecisionRecord]:
    """The same records. The model sees only anonymized text, and no change that nobody explained."""
    better = {}
    for prompt, batch in _batches(records, model):
        lines = (
            {"n": n, "clause": r.locus, "change": r.change_summary, "reason": r.rationale_text}
            for n, r in batch.items()
        )
        material = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
        sources = {blob for record in batch.values() for blob in record.source_blobs}
        for answer in model.ask(prompt, material, Rationales, sources=sources):
            for rationale in answer.rationales:
                record = batch.get(rationale.n)
                if record and _acceptable(plain(rationale.text), record, names[record.document_id]):
                    better[record.id] = gated(
                        _revised(record, rationale, model.credit(prompt)), names[record.document_id]
                    )
    return [better.get(record.id, record) for record in records]


def _batches(records: Sequence[DecisionRecord], model: Model) -> Iterator[tuple[Prompt, dict[int, DecisionRecord]]]:
    wording = vocabulary(__package__, "prompts")["rationales"]
    size = max(1, model.settings.output_tokens // TOKENS_PER_ANSWER)
    explained = sorted((record for record in records if record.rationale_text), key=lambda record: record.language)
    for language, group in groupby(explained, key=lambda record: record.language):
        instructions = wording["instructions"].format(language=wording["languages"][language])
        prompt, same = Prompt("rationales", wording["version"], instructions, "DecisionRecord"), list(group)
        for first in range(0, len(same), size):
            yield prompt, dict(enumerate(same[first : first + size], 1))


def _acceptable(text: str, record: DecisionRecord, known: KnownNames) -> bool:
    own_words = record.rationale_text or ""
    source = f"{record.locus} ; {record.change_summary} ; {own_words}"
    said, given = subjects(text, record.language), subjects(source, record.language)
    # A reason that came in another language shares only topics and figures with its translation.
    translated = detect_language(own_words) not in (record.language, None)
    grounded = (
        bool(said & given)
        if translated
        else len(said & given) >= GROUNDED * len(said) and bool(said & subjects(own_words, record.language))
    )
    verdict, before = check(text, known), check(own_words, known)
    return (
        grounded
        and len(text) <= 3 * len(own_words) + 300
        and measures(text) <= measures(source)
        and detect_language(text) in (record.language, None)
        and not verdict.leaks
        and (verdict.passed or not before.passed)
    )


def _revised(record: DecisionRecord, rationale: Rationale, credit: str) -> DecisionRecord:
    """The model settles the category only where neither a clear cue nor the client's authorship has."""
    settled = record.reason_by == "client" or cues_in("strong", record.rationale_text or "").keys() == {
        record.rationale_category
    }
    category = record.rationale_category if settled else rationale.category
    update = {"rationale_text": plain(rationale.text), "rationale_category": category, "extracted_by": credit}
    return record.model_copy(update={**update, "generalizable": category not in NOT_GENERALIZABLE})
