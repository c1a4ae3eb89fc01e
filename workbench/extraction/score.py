"""The structure score, and the decision which values go into a register without review."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from workbench.extraction.definitions import ClassDefinition
from workbench.extraction.result import Check, ExtractedField, Extraction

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
    usable = score >= USABLE_SCORE and not failed
    decided = {}
    for name, field in fields.items():
        doubt = next((check.detail for check in failed if name in check.fields), field.doubt)
        if not doubt and field.confidence < PROMOTED_CONFIDENCE:
            doubt = "The page gives too little to be sure of it."
        decided[name] = field.model_copy(update={"doubt": doubt, "promoted": usable and not doubt})
    waiting = [name for name, field in decided.items() if not field.promoted]
    sentences = [
        f"Score {score:.2f}, from confidence {parts['confidence']:.2f}, {len(fields)} of {len(expected)} fields "
        f"and {len(checks) - len(failed)} of {len(checks)} checks passed.",
        f"Not found: {', '.join(missing)}." if missing else "",
        *(f"Vetoed: {check.detail}" for check in failed),
        f"That is below {USABLE_SCORE}." if score < USABLE_SCORE else "",
        "Nothing is promoted before review."
        if not usable
        else f"For review: {', '.join(waiting)}."
        if waiting
        else "Every value is promoted.",
    ]
    return Extraction(
        doc_class=definition.name,
        fields=decided,
        missing=missing,
        checks=list(checks),
        score=score,
        usable=usable,
        confidence=round(parts["confidence"], 3),
        coverage=round(parts["coverage"], 3),
        consistency=round(parts["consistency"], 3),
        explanation=" ".join(filter(None, sentences)),
    )
