"""Finds the cue phrases of a vocabulary file in a text.

Phrases are separated by commas. `*` stands for the rest of a word, on either side (German compounds need both),
and `..` for up to six words in between. Letter case, umlauts and punctuation do not count.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from workbench.schema.vocabulary import vocabulary
from workbench.search.words import fold, words

LANGUAGES = ("en", "de")
_GAP = 6


class Cues:
    def __init__(self, groups: Sequence[Mapping[str, str]]) -> None:
        self._by_first: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        self._parts: set[str] = set()
        for group in groups:
            for label, phrases in group.items():
                for phrase in phrases.split(","):
                    if parts := tuple(re.findall(r"\.\.|[\w*§]+", fold(phrase))):
                        self._by_first[parts[0]].append((label, parts))
                        self._parts.update(parts)
        self._fitting = lru_cache(maxsize=50_000)(self._parts_that_fit)

    def count(self, text: str) -> dict[str, int]:
        """For each label, at how many words of the text one of its phrases begins."""
        fitting = [self._fitting(word) for word in words(text)]
        counts: dict[str, int] = {}
        for position, parts in enumerate(fitting):
            phrases = (entry for part in parts for entry in self._by_first.get(part, ()))
            for label in sorted({label for label, phrase in phrases if _continues(phrase, fitting, position)}):
                counts[label] = counts.get(label, 0) + 1
        return counts

    def _parts_that_fit(self, word: str) -> frozenset[str]:
        word = word[:60]
        forms = {word}
        for start in range(len(word)):
            lead = "*" if start else ""
            forms.add(f"*{word[start:]}")
            for end in range(start + 1, len(word) + 1):
                forms.update((f"{lead}{word[start:end]}*", f"*{word[start:end]}*"))
        return frozenset(forms & self._parts)


def _continues(phrase: tuple[str, ...], fitting: Sequence[frozenset[str]], position: int) -> bool:
    if not phrase:
        return True
    if phrase[0] == "..":
        return any(_continues(phrase[1:], fitting, position + skipped) for skipped in range(_GAP + 1))
    return position < len(fitting) and phrase[0] in fitting[position] and _continues(phrase[1:], fitting, position + 1)


def cues_in(section: str, text: str) -> dict[str, int]:
    """Counts the cues of one section of `vocabulary/reasons.*.yaml`, in the language of the text.

    A German "will" is an instruction and an English one is not. A few words of no clear language meet all cues.
    """
    return _cues(section, languages_of(text)).count(text)


def languages_of(text: str) -> tuple[str, ...]:
    """Works on a few words too, for which it may name both."""
    said = words(text)
    fillers = {language: sum(word in listed("filler", (language,)) for word in said) for language in LANGUAGES}
    most = max(fillers.values())
    return tuple(language for language in LANGUAGES if fillers[language] == most)


@cache
def _cues(section: str, languages: tuple[str, ...]) -> Cues:
    return Cues([vocabulary(__package__, f"reasons.{language}")[section] for language in languages])


@cache
def listed(section: str, languages: tuple[str, ...] = LANGUAGES) -> frozenset[str]:
    """A plain list of words in the same files."""
    lists = (vocabulary(__package__, f"reasons.{language}")[section] for language in languages)
    return frozenset(fold(" ".join(lists)).replace(",", " ").split())
