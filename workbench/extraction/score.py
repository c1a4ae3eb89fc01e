"""The structure score, and the decision which values go into a register without review."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from workbench.extraction.definitions import ClassDefinition
from workbench.extraction.result import Check, ExtractedField, Extraction

# For a file outside a workspace. Inside one, the promotion suites decide, and they start from the same figures.
USABLE_SCORE = 0.7
PROMOTED_CONFIDENCE = 0.85
WEIGHTS = {"confidence": 0.35, "coverage": 0.45, "consistency": 0.2}


def scored(definition: ClassDefinition, fields: Mapping[str, ExtractedField], checks: Sequence[Check]) -> Extraction:
    expected = [
        name
        for name, field in definition.fields.items()
        if not field.internal and (name in fields or not field.optional)
    ]
    missing = [name for name in expected if name not in fields]
    failed = [check for check in checks if not check.passed]
    parts = {
        "confidence": fmean(field.confidence for field in fields.values()) if fields else 0.0,
        "coverage": len(fields) / len(expected) if expected else 0.0,
        "consistency": 1 - len(failed) / len(checks) if checks else 1.0,
    }
    score = round(sum(WEIGHTS[part] * value for part, value in parts.items()), 3) if fields else 0.0
    marked = {}
    for name, field in fields.items():
        doubt = next((check.detail for check in failed if name in check.fields), field.doubt)
        marked[name] = field.model_copy(update={"doubt": doubt, "doubted": bool(doubt)})
    extraction = Extraction(
        doc_class=definition.name,
        fields=marked,
        missing=missing,
        checks=list(checks),
        score=score,
        confidence=round(parts["confidence"], 3),
        coverage=round(parts["coverage"], 3),
        consistency=round(parts["consistency"], 3),
    )
    refusals = [f"That is below {USABLE_SCORE}."] if score < USABLE_SCORE else []
    held = {
        name: "The page gives too little to be sure of it."
        for name, field in marked.items()
        if field.doubted or field.confidence < PROMOTED_CONFIDENCE
    }
    return decided(extraction, not (refusals or failed), refusals, held)


def decided(extraction: Extraction, usable: bool, refusals: Sequence[str], held: Mapping[str, str]) -> Extraction:
    """With promotion settled and explained. `held` says why each field that is held back is so."""
    fields = {
        name: field.model_copy(
            update={"doubt": field.doubt if field.doubted else held.get(name), "promoted": usable and name not in held}
        )
        for name, field in extraction.fields.items()
    }
    missing, checks = extraction.missing, extraction.checks
    waiting = [name for name, field in fields.items() if not field.promoted]
    sentences = [
        f"Score {extraction.score:.2f}, from confidence {extraction.confidence:.2f}, "
        f"{len(fields)} of {len(fields) + len(missing)} fields "
        f"and {sum(check.passed for check in checks)} of {len(checks)} checks passed.",
        f"Not found: {', '.join(missing)}." if missing else "",
        *(f"Vetoed: {veto}" for veto in extraction.vetoes),
        *refusals,
        "Nothing is promoted before review."
        if not usable
        else f"For review: {', '.join(waiting)}."
        if waiting
        else "Every value is promoted.",
    ]
    explanation = " ".join(filter(None, sentences))
    return extraction.model_copy(update={"fields": fields, "usable": usable, "explanation": explanation})
