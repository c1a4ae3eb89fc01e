"""Turns the cue phrases of a vocabulary file into patterns."""

import re
from functools import cache

from workbench.schema.vocabulary import vocabulary


def phrase_pattern(phrase: str) -> str:
    return re.escape(phrase).replace(r"\*", r"[^\W\d_]*").replace(r"\ ", r"[\s_-]+")


@cache
def cue(file: str, key: str) -> re.Pattern[str]:
    """Matches any phrase under `key`, in any language, as whole words. Digits and underscores end a word."""
    phrases = {phrase for language in vocabulary(__package__, file).values() for phrase in language.get(key, ())}
    either = "|".join(phrase_pattern(phrase) for phrase in sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))
    return re.compile(rf"(?<![^\W\d_])(?:{either})(?![^\W\d_])", re.IGNORECASE)
