"""The terms by which a text is found, and their BM25 weights. Qdrant adds the inverse document frequency."""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from workbench.search.lexicon import Lexicon
from workbench.search.words import listed, parts, silent, stem

Weights = dict[str, float]

# A mark in front of a term tells the field in which it stands. Each field thus has frequencies of its own.
HEADING, DEFINED, CARD, NAME = "^", "=", "@", "!"
SATURATION = 1.2


def count_terms(words: Sequence[str], known: Lexicon) -> Counter[str]:
    """Stems, parts of compounds, the lexicon's phrases and meanings, and numbers with their neighbours."""
    language = known.language
    joiners, quiet = listed("joiners", language), silent(language)
    terms = Counter(stem(word, language) for word in words if word not in quiet)
    terms.update([term for word in terms.keys() & known.loanwords.keys() for term in known.loanwords[word]])
    terms.update(number_pairs(words))
    for _, found in known.find([stem(word, language) for word in words if word not in joiners]):
        terms.update(meaning.term for meaning in known.meanings[found])
        if len(found) > 1:
            terms[" ".join(found)] += 1
    if language == "de":
        pieces = [part for word in words for part in parts(word)]
        terms.update(pieces)
        terms.update(meaning.term for part in pieces for meaning in known.meanings.get((part,), ()))
    return terms


def number_pairs(words: Sequence[str]) -> Iterator[str]:
    """A number says little alone and much beside its neighbour: "§ 626", "626 BGB", "4187/23"."""
    return (f"{first}_{second}" for first, second in pairwise(words) if first.isdigit() or second.isdigit())


def bm25(terms: Mapping[str, float], length: float, *, bias: float = 0.75, mark: str = "") -> Weights:
    """`length` is relative to the usual one. A fixed yardstick keeps a weight independent of the other documents."""
    damping = SATURATION * (1 - bias + bias * length)
    return {mark + term: count * (SATURATION + 1) / (count + damping) for term, count in terms.items()}


def sparse(weights: Mapping[str, float]) -> dict[int, float]:
    return {zlib.crc32(term.encode()): weight for term, weight in weights.items() if weight}
