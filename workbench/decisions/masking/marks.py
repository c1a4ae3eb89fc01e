"""A stretch of text that has to go, and the plain text in which it is looked for."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    kind: str  # one of `kinds` in vocabulary/wording.yaml
    role: str | None = None
    genitive: bool = False  # a name with the German "s"


def visible(text: str) -> tuple[str, Sequence[int]]:
    """The text as it is seen, and for each of its characters and its end the offset in the input.

    Soft hyphens, zero-width characters and decomposed accents would otherwise split a name in two.
    """
    if text.isascii() or not any(unicodedata.category(char) in ("Cf", "Mn") for char in set(text)):
        return text, range(len(text) + 1)
    chars: list[str] = []
    offsets: list[int] = []
    for offset, char in enumerate(text):
        category = unicodedata.category(char)
        if category == "Mn" and chars:
            chars[-1] = unicodedata.normalize("NFC", chars[-1] + char)[0]
        elif category != "Cf":
            chars.append(char)
            offsets.append(offset)
    return "".join(chars), [*offsets, len(text)]
