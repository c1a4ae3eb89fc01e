"""The contract vocabulary as patterns, and the text in the form that they are run on."""

import re
from functools import cache, lru_cache

from workbench.schema.vocabulary import vocabulary

SENTENCE_END = re.compile(r"(?<![A-Z])(?<!Inc)(?<!Ltd)(?<!Corp)(?<!Co)(?<!No)\.\s+(?=[A-Z\d(§“\"])|\n\s*\n")
NEW_ITEM = re.compile(r"\(?\d\d?[.)]\s+[^\da-z]|§|gegen\s|und\s+(?:der|die|dem|Herrn?|Frau)\s")
WRAPPED_LINE = range(55, 220)


@cache
def phrases(key: str) -> frozenset[str]:
    lists = vocabulary(__package__, "contracts")[key].values()
    return frozenset(phrase.strip(' "') for listed in lists for phrase in listed.split(","))


@cache
def wording(key: str, before: str = "", after: str = "") -> re.Pattern[str]:
    """A pattern for any phrase of an entry, as whole words, between two other patterns."""
    options = (re.escape(p).replace(r"\ ", r"\s+") for p in sorted(phrases(key), key=lambda p: (-len(p), p)))
    return re.compile(rf"{before}(?<!\w)(?:{'|'.join(options)})(?:(?!\w)|(?<!\w)){after}", re.IGNORECASE)


@lru_cache(maxsize=1)
def unwrapped(text: str) -> str:
    """The text, with every offset unchanged, and a space where a line only broke because it was full."""
    lines = text.replace("\xa0", " ").split("\n")
    return "".join(
        line + (" " if len(line.strip()) in WRAPPED_LINE and not NEW_ITEM.match(following) else "\n")
        for line, following in zip(lines, [*lines[1:], ""], strict=True)
    )[:-1]


def sentence(text: str, start: int, end: int, reach: int = 400) -> tuple[int, int]:
    """The sentence around a span, cut off `reach` characters to either side."""
    floor = max(0, start - reach)
    first = max((stop.end() for stop in SENTENCE_END.finditer(text, floor, start + 1)), default=floor)
    last = SENTENCE_END.search(text, end, end + reach)
    return min(first, start), last.start() if last else min(len(text), end + reach)


def places(lowered: str, *words: str) -> list[int]:
    """Where the words stand in a lower-case text. On long texts this is many times quicker than a pattern."""
    return sorted(match.start() for word in words for match in re.finditer(re.escape(word), lowered))


@lru_cache(maxsize=3)
def lower(text: str) -> str:
    """Lower case with every offset unchanged: only the dotted capital I grows when lowered."""
    return text.replace("İ", "I").lower()
