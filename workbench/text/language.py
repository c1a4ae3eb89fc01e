"""The language of a text, from its function words."""

import re
from collections import Counter
from functools import cache

from workbench.schema.vocabulary import vocabulary

WORD = re.compile(r"[^\W\d_]+")
WINDOW = 1500
WINDOWS = 8
MIXED = 0.3  # a second language's share; quotations and a mail's footer stay below it


@cache
def _languages_by_word() -> dict[str, list[str]]:
    languages: dict[str, list[str]] = {}
    for language, words in vocabulary(__package__, "languages").items():
        for word in words.split():
            languages.setdefault(word, []).append(language)
    return languages


def detect_language(text: str) -> str | None:
    """An ISO 639-1 code, `mixed` for a bilingual text, or None where the text gives no sign."""
    step = max(WINDOW, len(text) // WINDOWS)
    sample = " ".join(text[start : start + WINDOW] for start in range(0, len(text), step))
    known = _languages_by_word()
    words = Counter(word for word in WORD.findall(sample.lower()) if word in known)
    votes: Counter[str] = Counter()
    for word, count in words.items():
        for language in known[word]:
            votes[language] += count
    if not votes:
        return None
    first, count = votes.most_common(1)[0]
    # Related languages share words, so only words that are foreign to the first count for a second.
    foreign = sum(n for word, n in words.items() if first not in known[word])
    return "mixed" if foreign >= 8 and foreign >= MIXED * (count + foreign) else first
