"""The phrase notation of class definitions, and the folding that makes it blind to case and accents.

commenc~ on|from _        ~ is any beginning or ending of a word, | a choice, _ the place of the value
(the) term ... until _    (word) may be left out, ... is any gap inside the sentence
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from workbench.schema.vocabulary import vocabulary

STOP = "¶"
"""Stands for the end of a sentence in `Sheet.prose`."""

GAP = 160
_BETWEEN_WORDS = r"[\s.,:/'\"()-]{0,4}"
_SPECIAL = {"ß": "s", "ة": "ه", "ى": "ي", "’": "'", "‘": "'", "–": "-", "—": "-", "：": ":", STOP: " ", "\r": " "}
_SPECIAL |= dict.fromkeys("“”„«»", '"')


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        self[code] = _SPECIAL.get(character) or unicodedata.normalize("NFKD", character.lower())[0]
        return self[code]


_FOLDING = _Folding()


def flatten(text: str) -> str:
    """Lower case without accents, one character for one, so that spans carry over."""
    return text.translate(_FOLDING)


def pattern(phrase: str) -> str:
    """The regular expression, over flattened text, for a phrase or one side of it."""
    parts, started = [], False
    for word in phrase.split():
        if word == "...":
            parts.append(rf"\b[^{STOP}]{{0,{GAP}}}?\b")
            continue
        optional = word.startswith("(") and word.endswith(")")
        choices = [_word(choice) for choice in (word[1:-1] if optional else word).split("|")]
        either = f"(?:{'|'.join(choices)})"
        if started:
            parts.append(f"(?:{_BETWEEN_WORDS}{either}){'?' * optional}")
        else:
            parts.append(f"(?:{either}{_BETWEEN_WORDS})?" if optional else either)
        started = started or not optional
    return "".join(parts)


def _word(word: str) -> str:
    # OCR gives ß as B, and Swiss German spells it out.
    letters = "(?:ss?|b)".join(re.escape(flatten(part)) for part in word.split("ß"))
    return letters.replace(r"\~", r"\w{0,24}").replace("'", "'?")


@cache
def _compiled(phrases: tuple[str, ...]) -> re.Pattern[str]:
    choices = "|".join(pattern(phrase) for phrase in sorted(phrases, key=len, reverse=True))
    return re.compile(rf"(?<!\w)(?:{choices or '(?!)'})(?![^\W\d_])")


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words."""
    return _compiled(tuple(phrases))


@cache
def words(key: str) -> re.Pattern[str]:
    """Matches any phrase listed under this key, in any language, in `vocabulary/words.yaml`."""
    return any_of(phrase for phrases in vocabulary(__package__, "words")[key].values() for phrase in phrases)
