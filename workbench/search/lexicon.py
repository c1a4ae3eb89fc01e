"""Legal terms in English and German: which words mean the same, and how a clause of some name is usually drafted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.search.words import LANGUAGES, listed, stem, words

Phrase = tuple[str, ...]
SHORTEST_LOANWORD = 6


@dataclass(frozen=True, eq=False)
class Meaning:
    """Words that stand for each other. A topic is a meaning that also has wording."""

    term: str  # what the index holds for any of its names
    names: dict[str, list[str]]
    wording: dict[str, list[str]] = field(default_factory=dict)
    against: dict[str, list[str]] = field(default_factory=dict)
    gist: str | None = None
    scheme: str | None = None  # of the ontology, if it comes from there


@lru_cache(maxsize=4096)
def phrase(text: str, language: str) -> Phrase:
    joiners = listed("joiners", language)
    return tuple(stem(word, language) for word in words(text) if word not in joiners)


class Lexicon:
    """The phrases of one language."""

    def __init__(self, language: str, ontology: Ontology) -> None:
        self.language = language
        self.meanings: dict[Phrase, list[Meaning]] = {}
        for meaning in _meanings(ontology):
            for name in dict.fromkeys(phrase(name, language) for name in meaning.names[language]):
                self.meanings.setdefault(name, []).append(meaning)
            for wording in [*meaning.wording.get(language, []), *meaning.against.get(language, [])]:
                self.meanings.setdefault(phrase(wording, language), [])
        self.meanings.pop((), None)
        # Mail and letterheads mix the languages. Short words are left out, as many are false friends.
        self.loanwords: dict[str, list[str]] = {}
        for meaning in _meanings(ontology):
            for foreign in (each for other, names in meaning.names.items() if other != language for each in names):
                found = phrase(foreign, language)
                if len(found) == 1 and len(found[0]) >= SHORTEST_LOANWORD and found not in self.meanings:
                    self.loanwords.setdefault(found[0], []).append(meaning.term)
        self._beginnings = {known[:length] for known in self.meanings for length in range(1, len(known) + 1)}

    def find(self, stems: Sequence[str]) -> Iterator[tuple[int, Phrase]]:
        """Each known phrase with its position, also where phrases overlap."""
        beginnings, known = self._beginnings, self.meanings
        for start, first in enumerate(stems):
            found: Phrase = (first,)
            while found in beginnings:
                if found in known:
                    yield start, found
                if start + len(found) == len(stems):
                    break
                found = (*found, stems[start + len(found)])


@lru_cache(maxsize=8)
def lexicon(language: str, ontology: Ontology) -> Lexicon:
    return Lexicon(language, ontology)


def with_gist(ontology: Ontology) -> list[Meaning]:
    return [meaning for meaning in _meanings(ontology) if meaning.gist]


def concept_term(scheme: str, id: str) -> str:
    return f"#{scheme} {id}"


@lru_cache(maxsize=4)
def _meanings(ontology: Ontology) -> list[Meaning]:
    found = [
        Meaning(f"#{english}", {"en": _items(english), "de": _items(german)})
        for english, german in vocabulary(__package__, "synonyms").items()
    ]
    for topic in vocabulary(__package__, "topics"):
        names, wording, against = [
            {each: _items(f"{topic[each]}|".split("|")[side]) for each in LANGUAGES} for side in range(3)
        ]
        found.append(Meaning(f"#topic {names['en'][0]}", names, wording, against, topic.get("gist")))
    for scheme in ("clause_types", "doc_types"):
        found += [
            Meaning(concept_term(scheme, concept.id), {"en": list(concept.en), "de": list(concept.de)}, scheme=scheme)
            for concept in ontology.in_scope(scheme)
        ]
    return found


def _items(line: str) -> list[str]:
    return [item.strip() for item in line.split(",") if item.strip()]
