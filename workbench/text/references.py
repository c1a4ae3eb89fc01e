"""Matter, court and register numbers, found by their label or by their shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from workbench.schema.vocabulary import vocabulary

# own: "our ref"; their: "your ref"; file: a label that does not say whose; code: no label at all.
ReferenceKind = Literal["own", "their", "file", "court", "register", "code"]

_PART = r"[^\W_]{1,14}"
_JOINED = rf"{_PART}(?:[-–/._]{_PART}){{0,7}}"
_VALUE = rf"(?:[A-Z]{{1,4}} )?{_JOINED}(?: ?/ ?{_JOINED})?"
_DATE = re.compile(r"\d{1,2}[-./]\d{1,2}[-./](?:\d\d|\d{4})|\d{4}[-./]\d\d?[-./]\d\d?(?:T.*)?|\d{1,3}(?:\.\d{3})+")
_CODE = re.compile(r"(?<![\w@./-])[A-Z0-9]{1,10}(?:[-–/.][A-Z0-9]{1,10}){1,6}(?![^\W_]|@)")


@dataclass(frozen=True, slots=True)
class Reference:
    """A reference as written, without its label: `text == source[start:end]`."""

    text: str
    start: int
    end: int
    kind: ReferenceKind

    @property
    def key(self) -> str:
        return reference_key(self.text)


def reference_key(text: str) -> str:
    """The form in which references are compared: "M 2024/017" and "m-2024-17" are both "M-2024-17"."""
    return "-".join(part.lstrip("0") or "0" for part in re.findall(r"\d+|[^\W\d_]+", text.upper()))


def find_references(text: str, *, unlabelled: bool = False) -> list[Reference]:
    """References in reading order. With `unlabelled`, also whatever merely looks like one, as kind "code"."""
    found = [*_shaped(text), *_labelled(text), *(_codes(text) if unlabelled else ())]
    references: list[Reference] = []
    # The sort is stable, so where two start together a shape beats a label, and a label a bare code.
    for reference in sorted(found, key=lambda reference: reference.start):
        if not references or reference.start >= references[-1].end:
            references.append(reference)
    return references


def _shaped(text: str) -> Iterator[Reference]:
    for kind, pattern in _shapes().items():
        for match in pattern.finditer(text):
            yield Reference(match[0], *match.span(), kind)


def _labelled(text: str) -> Iterator[Reference]:
    for match in _labels().finditer(text):
        value = match["value"]
        if sum(map(str.isdigit, value)) >= 3 and not _DATE.fullmatch(value) and not re.fullmatch(r"(19|20)\d\d", value):
            kind = next(kind for kind in vocabulary(__package__, "references")["labels"] if match[kind])
            yield Reference(value, *match.span("value"), kind)


def _codes(text: str) -> Iterator[Reference]:
    for match in _CODE.finditer(text):
        code = match[0]
        numbering = re.fullmatch(r"\d{1,3}(?:[-–.]\d{1,3})+|\d+\.\d\d?|\d{4}[-–/](?:19|20)\d\d", code)
        if sum(map(str.isdigit, code)) >= 4 and not numbering and not _DATE.fullmatch(code):
            yield Reference(code, *match.span(), "code")


@cache
def _shapes() -> dict[ReferenceKind, re.Pattern[str]]:
    shapes = vocabulary(__package__, "references")["shapes"]
    return {kind: re.compile(rf"\b(?:{'|'.join(patterns)})") for kind, patterns in shapes.items()}


@cache
def _labels() -> re.Pattern[str]:
    groups = []
    for kind, languages in vocabulary(__package__, "references")["labels"].items():
        labels = sorted((label for labels in languages.values() for label in labels), key=len, reverse=True)
        groups.append(f"(?P<{kind}>{'|'.join(re.escape(label) for label in labels)})".replace(r"\.", r"\.?"))
    return re.compile(rf"\b(?i:{'|'.join(groups)})(?![^\W\d])[ \t:#|*]{{0,8}}\n?(?P<value>{_VALUE})")
