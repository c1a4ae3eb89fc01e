"""Numbers written in words, in English and German."""

import re
from dataclasses import dataclass

from workbench.schema.vocabulary import vocabulary

_WORDS = vocabulary(__package__, "numerals")
_VALUES: dict[str, int] = {word: n for words in _WORDS["cardinals"].values() for word, n in words.items()}
_PIECE = "|".join(sorted(_VALUES, key=len, reverse=True))
_JOINER = "|".join(_WORDS["joiners"])
_PIECES = re.compile(_PIECE)

NUMERAL = rf"(?:{_PIECE})(?:,?[\s-]{{0,2}}(?:(?:{_JOINER})\s?)?(?:{_PIECE})){{0,24}}"
"""A pattern for a run of number words, to be compiled with `re.IGNORECASE`."""

_NUMERAL = re.compile(rf"\b{NUMERAL}\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class FoundNumeral:
    start: int
    end: int
    value: int


def from_words(words: str) -> int | None:
    """The number that the words spell, or None if they spell no single number.

    >>> from_words("two hundred and fifty thousand"), from_words("fünfundzwanzig"), from_words("two three")
    (250000, 25, None)
    """
    words = words.strip().lower()
    if not _NUMERAL.fullmatch(words):
        return None
    total = group = 0
    for value in (_VALUES[piece] for piece in _PIECES.findall(words)):
        if value >= 1000:
            total, group = total + (group or 1) * value, 0
        elif value == 100:
            group = (group or 1) * 100
        elif _fits(value, group % 100, units_first="und" in words.replace("hund", "")):
            group += value
        else:
            return None
    return total + group


def _fits(value: int, so_far: int, units_first: bool) -> bool:
    tens, units = (value, so_far) if units_first else (so_far, value)
    return so_far == 0 or (units < 10 and tens >= 20 and tens % 10 == 0)


def from_ordinal(word: str) -> int | None:
    """The number of an ordinal such as "twenty-first" or "einunddreißigsten"."""
    stem = re.sub(r"(?<=t)e[nmrs]?$", "", word.lower())
    for ending, cardinal in _WORDS["ordinals"].items():
        if stem.endswith(ending) and (value := from_words(stem.removesuffix(ending) + cardinal)):
            return value
    return None


def find_numerals(text: str) -> list[FoundNumeral]:
    """Every number in words, in order. The German article "ein" is among them."""
    found = ((match, from_words(match[0])) for match in _NUMERAL.finditer(text))
    return [FoundNumeral(match.start(), match.end(), value) for match, value in found if value is not None]
