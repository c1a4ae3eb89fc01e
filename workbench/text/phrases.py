"""Finds many phrases in one pass over a text, whatever their letter case, umlaut spelling and inflection."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

WORD = re.compile(r"[^\W_]+")
UMLAUTS = (("ä", "a"), ("ö", "o"), ("ü", "u"), ("ae", "a"), ("oe", "o"), ("ue", "u"))
ENDING = re.compile(r"(?<=\w{4})(?:e[nmrs]?|s)$")
SHORTEST_HEAD = 6  # a shorter word ends too many others that have nothing to do with it


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """A light stem for English and German alike: "Verträge" and "Vertrags" give "vertrag"."""
    word = word.casefold()
    for spelling, plain in UMLAUTS:
        word = word.replace(spelling, plain)
    if word.endswith("ies") and len(word) > 5:
        return word[:-3] + "y"
    return ENDING.sub("", ENDING.sub("", word))


def stems(text: str) -> list[str]:
    return list(map(stem, WORD.findall(text)))


class Hit(NamedTuple, Generic[T]):
    start: int
    end: int
    value: T


class Phrases(Generic[T]):
    """Phrases with a value each. The longest wins.

    `compounds` are the phrases that may also end a longer word, or True for all: "Vorratskaufvertrag" is a
    "Kaufvertrag", but "competition" is no "petition".
    """

    def __init__(self, values: Mapping[str, T], compounds: bool | Iterable[str] = False) -> None:
        self._values = {key: value for phrase, value in values.items() if (key := tuple(stems(phrase)))}
        lengths: dict[str, set[int]] = {}
        for key in self._values:
            lengths.setdefault(key[0], set()).add(len(key))
        self._lengths = {word: sorted(found, reverse=True) for word, found in lengths.items()}
        heads = (values if compounds else ()) if isinstance(compounds, bool) else compounds
        self._heads = {words[0] for words in map(stems, heads) if len(words) == 1 and len(words[0]) >= SHORTEST_HEAD}

    def among(self, words: Sequence[str]) -> Iterator[Hit[T]]:
        """The phrases in a list of stems, with positions in that list."""
        done = 0
        known = self._lengths
        for start in [
            i for i, word in enumerate(words) if word in known or (self._heads and len(word) > SHORTEST_HEAD)
        ]:
            if start < done:
                continue
            word = words[start]
            keys = [tuple(words[start : start + length]) for length in self._lengths.get(word, ())]
            if self._heads:
                keys += [(word[cut:],) for cut in range(3, min(len(word), 40)) if word[cut:] in self._heads]
            for key in keys:
                if key in self._values:
                    done = start + len(key)
                    yield Hit(start, done, self._values[key])
                    break

    def find(self, text: str, start: int = 0, end: int | None = None) -> list[Hit[T]]:
        """The phrases in `text[start:end]`, with character offsets into `text`."""
        words = list(WORD.finditer(text, start, len(text) if end is None else end))
        hits = self.among([stem(word[0]) for word in words])
        return [Hit(words[hit.start].start(), words[hit.end - 1].end(), hit.value) for hit in hits]
