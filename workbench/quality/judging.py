"""What a reviewer says stands on a document, and how an extraction compares with it."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from pydantic import BaseModel

from workbench.errors import InvalidInput
from workbench.extraction.definitions import ClassDefinition, FieldType
from workbench.extraction.result import Extraction
from workbench.registers.values import parse
from workbench.schema.quality import Verdict
from workbench.text.dates import find_dates
from workbench.text.names import fold

_ANY_ORDER = ("name", "names", "address")


class Answer(BaseModel):
    type: FieldType
    text: str  # in the spelling of `ExtractedField.text`


class Review(BaseModel):
    """A field with no answer is not on the document."""

    doc_class: str
    answers: dict[str, Answer] = {}
    reviewer: str
    blind: bool = False

    @property
    def texts(self) -> dict[str, str]:
        return {name: answer.text for name, answer in self.answers.items()}


class Judged(NamedTuple):
    field: str | None  # None for the class
    verdict: Verdict
    promoted: bool = False
    confidence: float | None = None


def answers(definition: ClassDefinition, start: Mapping[str, str], given: Mapping[str, object]) -> dict[str, Answer]:
    """The values of `start`, with those `given` in their place. None or an empty text removes one."""
    types = field_types(definition)
    if unknown := given.keys() - types.keys():
        raise InvalidInput(f"{definition.name} has no field {min(unknown)!r}. Its fields are {', '.join(types)}.")
    found = {}
    for name, kind in types.items():
        text = start.get(name)
        if name in given and given[name] != text:
            try:
                text = _spelled(kind, given[name])
            except InvalidInput as error:
                raise InvalidInput(f"{name}: {error}") from error
        if text:
            found[name] = Answer(type=kind, text=text)
    return found


def field_types(definition: ClassDefinition) -> dict[str, FieldType]:
    return {name: field.type for name, field in definition.fields.items() if not field.internal}


def judge(extraction: Extraction, review: Review) -> Iterator[Judged]:
    yield Judged(None, "correct" if extraction.doc_class == review.doc_class else "wrong")
    for name in review.answers.keys() - extraction.fields.keys():
        yield Judged(name, "missed")
    for name, field in extraction.fields.items():
        answer = review.answers.get(name)
        verdict: Verdict = "invented" if not answer else "correct" if agrees(answer, field.text) else "wrong"
        yield Judged(name, verdict, field.promoted, field.confidence)


def side_by_side(first: Review, second: Review) -> Iterator[tuple[str | None, str | None, str | None, bool]]:
    """The class, then each field that either has filled: its name, both values, and whether they agree."""
    yield None, first.doc_class, second.doc_class, first.doc_class == second.doc_class
    for name in first.answers | second.answers:
        answer, other = first.answers.get(name), second.texts.get(name)
        yield name, first.texts.get(name), other, bool(answer and other and agrees(answer, other))


def verdict_pairs(extraction: Extraction, first: Review, second: Review) -> list[tuple[bool, bool]]:
    """For each field that anyone has filled, whether the extraction has it right by the one and by the other."""
    one, other = ({j.field: j.verdict == "correct" for j in judge(extraction, by)} for by in (first, second))
    return [(one.get(name, True), other.get(name, True)) for name in one | other if name]


def agrees(answer: Answer, text: str) -> bool:
    """Capitals, accents, spacing and punctuation do not count, nor does the order of a name's words."""
    if answer.type == "amount":
        (number, _, currency), (other, _, its_currency) = answer.text.partition(" "), text.partition(" ")
        same_currency = currency == its_currency or not (currency and its_currency)
        return (
            same_currency and bool(re.fullmatch(r"-?\d+(\.\d+)?(E\+\d+)?", other)) and Decimal(number) == Decimal(other)
        )
    first, second = (re.findall(r"[^\W_]+", fold(one)) for one in (answer.text, text))
    return "".join(first) == "".join(second) or (answer.type in _ANY_ORDER and sorted(first) == sorted(second))


def _spelled(kind: FieldType, given: object) -> str | None:
    if kind != "period" or not given:
        return str(parse(given, "DATE" if kind == "date" else "NUMBER" if kind == "amount" else "TEXT")) or None
    days = find_dates(re.sub(r"(?<=-\d\d)/", " to ", str(given)))
    if len(days) != 2 or any(day.ambiguous for day in days):
        raise InvalidInput(f"{str(given)[:80]!r} is no clear period. Write it as 2024-01-01/2024-01-31.")
    return f"{days[0].value}/{days[1].value}"
