"""Turns the cue phrases of a vocabulary file into patterns."""

import re
from functools import cache

from workbench.schema.vocabulary import vocabulary

_GAP = r",?\s(?:\S+(?<![a-z]{4}\.)\s){0,10}?"  # a few words, none of which ends the sentence


def phrase_pattern(phrase: str) -> str:
    pattern = re.escape(phrase).replace(r"\ \.\.\ ", _GAP)
    return pattern.replace(r"\*", r"[^\W\d_]*").replace(r"\ ", r"[\s_-]+")


@cache
def cue(file: str, key: str) -> re.Pattern[str]:
    """Matches any phrase under `key`, in any language, as whole words. Digits and underscores end a word."""
    phrases = {phrase for language in vocabulary(__package__, file).values() for phrase in language.get(key, ())}
    either = "|".join(phrase_pattern(phrase) for phrase in sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))
    return re.compile(rf"(?<![^\W\d_])(?:{either})(?![^\W\d_])", re.IGNORECASE)
