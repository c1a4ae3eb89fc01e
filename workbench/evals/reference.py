"""A final version as the rubric sees it: sections, sentences and the words that tell them apart."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from workbench.decisions.drafts import sentence_spans
from workbench.evals.figures import listed
from workbench.evals.reading import Reading
from workbench.knowledge.clauses import Clause, sections
from workbench.schema.artifact import Artifact
from workbench.schema.metadata import DocumentParty
from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.search.words import located_words, silent, stem, words

Span = tuple[int, int]
_PARTY_LINE = 400  # characters; a longer paragraph does more than introduce a party


@cache
def legal_stems(ontology: Ontology, language: str) -> frozenset[str]:
    """The words that any lawyer has at hand."""
    phrases = [phrase for one in ontology.clause_types.values() for phrase in (*one.terms, *one.cues)]
    synonyms = vocabulary("workbench.search", "synonyms")
    return frozenset(stem(word, language) for word in words(" ".join([*phrases, *synonyms, *synonyms.values()])))


def party_lines(text: str, parties: Sequence[DocumentParty]) -> list[Span]:
    lines = [(text.rfind("\n", 0, one.start) + 1, (text + "\n").find("\n", one.end)) for one in parties]
    return [(start, end) for start, end in lines if end - start < _PARTY_LINE]


class Reference(Reading):
    def __init__(self, artifact: Artifact, language: str, parties: Sequence[DocumentParty], ontology: Ontology) -> None:
        super().__init__(artifact.text, language)
        self.artifact, self.ontology = artifact, ontology
        headings = {block.start for block in artifact.blocks if block.kind == "heading"}
        # The opening words of an unnumbered paragraph are no heading.
        self.sections = [
            one if one.locus or one.start in headings else replace(one, heading=None)
            for one in sections(artifact, ontology)
        ]
        self.legal = legal_stems(ontology, self.language)
        self._party_lines = party_lines(self.text, parties)
        self._cast = {word for one in parties for word in words(f"{one.name} {one.role or ''}")}

    @cached_property
    def sentences(self) -> list[Span]:
        """Of the body: no headings, clause numbers or lines that introduce a party."""
        found: list[Span] = []
        for block in self.artifact.blocks:
            if block.kind != "heading" and not any(start <= block.start < end for start, end in self._party_lines):
                numbered = block.number and self.text.startswith(block.number, block.start)
                found += sentence_spans(
                    self.text, block.start + (len(block.number or "") if numbered else 0), block.end
                )
        return sorted(found)

    def sentence_at(self, offset: int) -> Span | None:
        at = bisect_right(self.sentences, offset, key=lambda span: span[0]) - 1
        return self.sentences[at] if at >= 0 and offset <= self.sentences[at][1] else None

    def section_at(self, offset: int) -> Clause | None:
        at = bisect_right(self.sections, offset, key=lambda section: section.start) - 1
        return self.sections[at] if at >= 0 else None

    def telling(self, text: str) -> dict[str, int]:
        """The words of substance in a text as they are printed, one for each stem, with their offsets."""
        found: dict[str, tuple[str, int]] = {}
        for word, start, end in located_words(text):
            if (
                len(word) > 3
                and word.isalpha()
                and not any(word in dull for dull in (silent(), listed("empty"), self._cast))
            ):
                if text[max(0, start - 4) : start].lower() == "non-":  # or a note would ask for the opposite
                    start -= len("non-")
                found.setdefault(stem(word, self.language), (text[start:end], start))
        return dict(found.values())

    def key_words(self, span: Span, count: int, without: Span = (0, 0)) -> list[str]:
        """Terms of art and rare words first, in the order of the text. None is in `without` or in a figure."""
        text = self.text[slice(*span)]
        first = bisect_right(self.figures, span[0], key=lambda one: one.end)
        skipped = [without, *(one[:2] for one in self.figures[first : first + 40])]
        found = {w: at for w, at in self.telling(text).items() if not any(a <= span[0] + at < b for a, b in skipped)}
        ranked = sorted(found, key=lambda word: (not self.is_legal(word), len(self.holding(word)), -len(word)))
        return sorted(ranked[:count], key=found.__getitem__)

    def is_legal(self, word: str) -> bool:
        return all(stem(part, self.language) in self.legal for part in words(word))
