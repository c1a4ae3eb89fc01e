"""Tells ordinary English and German words from names, by word lists and by splitting compounds."""

import gzip
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from workbench.schema.vocabulary import vocabulary
from workbench.text.names import fold

Language = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = ("en", "de")

_LONGEST_WORD = 70
_LINKS = ("", "s", "es", "n", "en", "e")
_INFLECTIONS: dict[Language, tuple[str, ...]] = {
    "en": ("", "s", "es"),
    "de": ("", "s", "es", "e", "en", "n", "in", "er", "ern"),
}


@lru_cache(maxsize=100_000)
def key(word: str) -> str:
    """The spelling under which a word is looked up."""
    return fold(word).replace(" ", "")


@cache
def wordlist(name: str) -> frozenset[str]:
    packed = (files(__package__) / "wordlists" / f"{name}.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode("ascii").split())


@dataclass(frozen=True)
class Cues:
    """One language's vocabulary file, as look-up keys."""

    determiners: frozenset[str]
    function_words: frozenset[str]
    agent_verbs: frozenset[str]
    auxiliaries: frozenset[str]
    titles: frozenset[str]
    particles: frozenset[str]
    place_prepositions: frozenset[str]
    code_name_cues: frozenset[str]
    terms: frozenset[str]
    law_words: frozenset[str]
    countries: frozenset[str]
    adjectives: frozenset[str]
    abbreviations: frozenset[str]
    name_words: frozenset[str]
    naming_nouns: frozenset[str]
    shortenings: frozenset[str]
    short_modifiers: frozenset[str]
    abstract_endings: tuple[str, ...]
    name_endings: tuple[str, ...]
    street_endings: tuple[str, ...]
    heads: dict[str, str]


@cache
def cues(language: Language) -> Cues:
    lists = dict(vocabulary(__package__, language))
    heads = {key(word): kind for kind, words in lists.pop("heads").items() for word in words.split()}
    abstract, named, street = (
        tuple(map(key, lists.pop(f"{name}_endings", "").split())) for name in ("abstract", "name", "street")
    )
    sets = {name: frozenset(map(key, words.split())) for name, words in lists.items()}
    return Cues(**sets, abstract_endings=abstract, name_endings=named, street_endings=street, heads=heads)


def language_of(text: str, default: Language = "en") -> Language:
    """The language whose words the text uses. It has to work on a heading of one word, so it asks the word lists."""
    lead = 0
    for word in map(key, re.findall(r"[^\W\d_]{2,}", text[:400])):
        lead += 2 * (is_grammar(word, "de") - is_grammar(word, "en"))
        if word not in wordlist("english"):
            lead += is_term(word, "de") or (not is_listed_name(word) and is_word(word, "de"))
        elif word in wordlist("english_common"):
            lead -= not is_term(word, "de")
    return "de" if lead > 0 else "en" if lead < 0 else default


def is_grammar(word: str, language: Language) -> bool:
    return word in cues(language).function_words or word in cues(language).determiners


def is_abbreviation(word: str) -> bool:
    return any(word in cues(language).abbreviations for language in LANGUAGES)


def is_listed_name(word: str) -> bool:
    """Whether people or places are called so. It may be an ordinary word too."""
    return (
        any(word in wordlist(name) for name in ("given_names", "surnames", "places"))
        or word in cues("en").name_words
        or word in cues("de").name_words
    )


@lru_cache(maxsize=100_000)
def is_term(word: str, language: Language) -> bool:
    """Whether the word belongs to the language of contracts, or is too abstract to be a name."""
    vocab = cues(language)
    stems = [word.removesuffix(ending) for ending in _INFLECTIONS[language] if word.endswith(ending)]
    if language == "en" and word.endswith("ies"):
        stems.append(word[:-3] + "y")
    if word in vocab.terms or word in vocab.shortenings:
        return True
    if is_listed_name(word) and (language == "de" or word not in wordlist("english_common")):
        return False
    if any(stem in vocab.terms for stem in stems):
        return is_word(word, language)
    if language == "en":
        return is_word(word, "en") and any(len(stem) > 5 and stem.endswith(vocab.abstract_endings) for stem in stems)
    heads = (stem[cut:] for stem in stems for cut in range(3, len(stem) - 2))
    return (word.endswith(vocab.abstract_endings) or any(head in vocab.terms for head in heads)) and is_word(word, "de")


def is_german_noun(word: str) -> bool:
    return word.capitalize() in wordlist("german")


def is_simple_word(word: str, language: Language) -> bool:
    """Whether the word stands in the language's list as it is."""
    if word in cues(language).terms or word in cues(language).shortenings or is_grammar(word, language):
        return True
    return word in wordlist("english") if language == "en" else word in wordlist("german") or is_german_noun(word)


@lru_cache(maxsize=100_000)
def is_word(word: str, language: Language) -> bool:
    """Whether the word is listed, or is regularly built from listed ones."""
    if is_simple_word(word, language):
        return True
    if len(word) > _LONGEST_WORD or is_listed_name(word):
        return False
    if language == "de":
        return not word.endswith(cues("de").name_endings) and _is_compound(word)
    stems = [word.removeprefix(prefix) for prefix in cues("en").short_modifiers]
    return word.removesuffix("s") in cues("en").terms or any(len(s) > 5 and s in wordlist("english") for s in stems)


@lru_cache(maxsize=100_000)
def _is_compound(word: str) -> bool:
    # Almost any name splits into rare words of three letters, so short parts must be terms or particles.
    for cut in range(2, len(word) - 2):
        first, rest = word[:cut], word[cut:]
        if _is_modifier(first) and (_is_part(rest) or _is_compound(rest)):
            return True
    return False


def _is_part(part: str) -> bool:
    return part in cues("de").terms or (len(part) > 3 and is_simple_word(part, "de"))


def _is_modifier(part: str) -> bool:
    stems = [part.removesuffix(link) for link in _LINKS if part.endswith(link)]
    return (
        part in cues("de").function_words
        or any(len(stem) > 2 and (_is_part(stem) or stem in cues("en").terms) for stem in stems)
        or (len(part) > 3 and part + "en" in wordlist("german"))
        or part in cues("de").short_modifiers
    )
