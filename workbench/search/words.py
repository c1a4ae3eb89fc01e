"""Words as the index sees them: folded, stemmed by language, and German compounds split."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import Stemmer

from workbench.schema.vocabulary import vocabulary

LANGUAGES = {"en": "english", "de": "german"}
SHORTEST_PART = 4

# Letters and digits part company, so that "RE24/0871" and "RE 24-0871" are the same words.
_WORD = re.compile(r"[^\W\d_]+|\d+|§")
_HIDDEN = re.compile("[\u00ad\u200b\u0300-\u036f]")
_PRINTED = re.compile("[^\\W\\d_]+(?:[\u00ad\u200b\u0300-\u036f]+[^\\W\\d_]*)*|\\d+|§")
_STEMMERS = {language: Stemmer.Stemmer(name, 0) for language, name in LANGUAGES.items()}
_STEMMING = threading.Lock()  # a stemmer keeps state


def fold(text: str) -> str:
    """Without case, accents and ligatures."""
    return text.lower() if text.isascii() else _HIDDEN.sub("", unicodedata.normalize("NFKD", text)).casefold()


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def located_words(text: str) -> Iterator[tuple[str, int, int]]:
    """The words of `words`, each with the span of the printed word that it stands in."""
    for match in _PRINTED.finditer(text):
        printed = match[0]
        for word in (printed.lower(),) if printed.isascii() else words(printed):
            yield word, match.start(), match.end()


@cache
def listed(kind: str, language: str | None = None) -> frozenset[str]:
    """A list of words.yaml, in one language or in all."""
    lists = vocabulary(__package__, "words")
    return frozenset(word for each in ([language] if language else LANGUAGES) for word in words(lists[each][kind]))


@cache
def silent(language: str | None = None) -> frozenset[str]:
    """The words that are no search terms."""
    return listed("joiners", language) | listed("stop", language)


@lru_cache(maxsize=200_000)
def stem(word: str, language: str) -> str:
    with _STEMMING:
        return str(_STEMMERS[language].stemWord(word))


@lru_cache(maxsize=100_000)
def parts(word: str) -> tuple[str, ...]:
    """The stems that a German compound is made of, or the root of a verb form; none for a simple word."""
    return _halves(word) or _verb_root(word)


def _verb_root(word: str) -> tuple[str, ...]:
    known, lists = _compounding()[0], vocabulary(__package__, "compounds")
    if stem(word, "de") not in known:
        for prefix, ending in product(["", *lists["prefixes"].split()], lists["verb_endings"].split()):
            if word.startswith(prefix) and word.endswith(ending):
                root = word[len(prefix) : -len(ending)]
                if len(root) >= SHORTEST_PART and root in known:
                    return (root,)
    return ()


def _halves(word: str) -> tuple[str, ...]:
    if len(word) < 2 * SHORTEST_PART:
        return ()
    known, links, endings = _compounding()
    root = len(word) - max((len(ending) for ending in endings if word.endswith(ending)), default=0)
    best: tuple[int, str, str] | None = None
    for cut in range(SHORTEST_PART - 1, min(len(word) - SHORTEST_PART, root - 3) + 1):
        head, tail = word[:cut], word[cut:]
        heads = [head, *(head.removesuffix(link) for link in links if head.endswith(link))]
        known_head = next((each for each in heads if stem(each, "de") in known), None)
        known_tail = stem(tail, "de") in known
        if not (known_tail or (known_head and min(cut, len(tail) - 1, root - cut) >= SHORTEST_PART)):
            continue
        if known_head or (cut > SHORTEST_PART and len(stem(tail, "de")) >= SHORTEST_PART):
            covered = len(known_head or "") + known_tail * len(tail)
            if best is None or covered > best[0]:
                best = covered, known_head or head, tail
    if best is None:
        return ()
    return tuple(part for half in best[1:] for part in (stem(half, "de"), *parts(half)))


@cache
def _compounding() -> tuple[frozenset[str], list[str], frozenset[str]]:
    compounds = vocabulary(__package__, "compounds")
    german = words(" ".join([compounds["parts"], *vocabulary(__package__, "synonyms").values()]))
    known = frozenset(stem(word, "de") for word in german if len(word) > 2 and word not in silent("de"))
    return known, compounds["links"], frozenset(words(compounds["endings"]))
