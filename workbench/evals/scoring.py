"""Scores an answer by a rubric."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from workbench.evals.reading import Reading
from workbench.schema.evals import Criterion, Grade

ECHO = 90  # percent


def checked(rubric: Sequence[Criterion], answer: str, language: str, instruction: str = "") -> list[Grade]:
    """The deterministic grades. Lines that merely repeat the instruction earn nothing."""
    asked = [line for line in instruction.splitlines() if line.strip()]
    own = (
        line
        for line in answer.splitlines()
        if not process.extractOne(line, asked, scorer=fuzz.ratio, score_cutoff=ECHO)
    )
    reading = Reading("\n".join(own), language)
    graded = (reading.grade(one.check, partly=one.kind != "binary") if one.check else (None, None) for one in rubric)
    return [Grade(check=value, quote=quote) for value, quote in graded]


def total(rubric: Sequence[Criterion], grades: Sequence[Grade]) -> float:
    """The weighted mean of the criteria that have a grade, halved if an essential one is missed."""
    graded = [(one, grade.value) for one, grade in zip(rubric, grades, strict=True) if grade.value is not None]
    weight = sum(one.weight for one, _ in graded)
    score = sum(one.weight * value for one, value in graded) / weight if weight else 0.0
    return score / 2 if any(one.essential and value < 0.5 for one, value in graded) else score
