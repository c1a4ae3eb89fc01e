"""A matter's documents, indexed by what others cite them by: date, number, kind and title."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from workbench.knowledge.chains import is_template, label_of
from workbench.knowledge.citations import Citation, is_vague, noun_of
from workbench.knowledge.cues import cue
from workbench.knowledge.fingerprints import words
from workbench.knowledge.traits import Traits
from workbench.knowledge.versions import Copy, Version
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import fold

_CROWD = 50  # a key that so many documents share identifies none of them


@dataclass(frozen=True, eq=False)
class Paper:
    """A document as relations see it."""

    versions: Sequence[Version]

    @cached_property
    def copy(self) -> Copy:
        """The latest version whose text did not come from OCR."""
        return next((one for one in reversed(self.versions) if not one.traits.scanned), self.versions[-1]).main

    @property
    def traits(self) -> Traits:
        return self.copy.traits

    @cached_property
    def dates(self) -> set[date]:
        return {day for one in self.versions for day in (one.traits.doc_date, one.traits.stamp.dated) if day}

    @property
    def dated(self) -> date | None:
        return max(self.dates, default=None)

    @cached_property
    def title(self) -> str:
        return fold(self.traits.title or self.copy.stem)

    @cached_property
    def label(self) -> str | None:
        return next(filter(None, map(label_of, reversed(self.versions))), None)

    @cached_property
    def nouns(self) -> set[str]:
        """What its title says that it is: "Amendment to the Lease" is no lease."""
        return _nouns(cue("versions", "about").split(self.traits.title)[0])

    @cached_property
    def subjects(self) -> set[str]:
        """The kinds of document that its title speaks of."""
        return _nouns(f"{self.traits.title} {self.traits.headline}") - self.nouns

    @cached_property
    def places(self) -> set[str]:
        """Its folders, and the mails that carried it."""
        copies = [copy for version in self.versions for copy in version.copies]
        return {copy.carrier.content_hash if copy.carrier else copy.folder for copy in copies}

    @cached_property
    def is_amendment(self) -> bool:
        one, called = self.traits, cue("relations", "amendment")
        titled = one.group == "contract" and (called.search(one.title) or called.match(one.headline))
        return one.doc_type == "amendment_agreement" or bool(titled)

    def is_after(self, other: "Paper") -> bool:
        return bool(self.dates and other.dates) and min(self.dates) > max(other.dates)

    def shared_parties(self, other: "Paper") -> int:
        """How many of the other's parties this one names in its opening."""
        opening = set(self.traits.opening.split())
        return sum(set(name.split()) <= opening for name in other.traits.parties)


class Catalogue:
    def __init__(self, papers: Iterable[Paper], in_matter: bool) -> None:
        self.in_matter = in_matter
        self._index: dict[tuple[str, object], list[Paper]] = {}
        for paper in papers:
            if is_template(paper.versions[-1]):
                continue
            one = paper.traits
            keys: set[tuple[str, object]] = {
                *(("date", day) for day in paper.dates),
                *(("kind", kind) for kind in (one.doc_type, one.group)),
                *(("noun", noun) for noun in paper.nouns),
                *(("mentions", cited.label) for cited in one.citations if cited.label != paper.label),
                ("number", one.serial),
            }
            for key in keys:
                self._index.setdefault(key, []).append(paper)

    def find(self, source: Paper, facet: str, *values: object) -> list[Paper]:
        """The other documents with one of these values. Outside a matter, they must have both parties in common."""
        lists = [self._index.get((facet, value), []) for value in values]
        found = dict.fromkeys(paper for papers in lists if len(papers) <= _CROWD for paper in papers)
        return [one for one in found if one is not source and (self.in_matter or source.shared_parties(one) >= 2)]

    def resolve(self, source: Paper, citation: Citation) -> tuple[Paper, float] | None:
        """The one document that a citation means, and how sure that is."""
        kinds = known.kinds if (known := noun_of(citation.noun)) else frozenset()

        def fit(paper: Paper) -> tuple[bool, bool, bool, bool]:
            one = paper.traits
            titled = len(paper.title.split()) > 1 and citation.phrase.endswith(paper.title)
            return titled, one.doc_type in kinds, citation.noun in paper.nouns, one.group in kinds

        def fitting(papers: Iterable[Paper]) -> list[Paper]:
            return [paper for paper in dict.fromkeys(papers) if any(fit(paper)) and not paper.is_after(source)]

        numbered = self.find(source, "number", citation.number) if citation.number else []
        found = numbered if len(citation.number or "") > 3 else fitting(numbered)
        if not found and citation.dated:
            of_the_day = self.find(source, "date", citation.dated)
            catch_all = vocabulary(__package__, "citations")["catch_all"]
            found = fitting(of_the_day) or [paper for paper in of_the_day if paper.traits.doc_type in catch_all]
            if not found and citation.verb in ("amends", "supersedes"):
                found = [paper for paper in of_the_day if not paper.traits.mail and not paper.is_after(source)]
        if found:
            confidence = 0.9
        elif citation.number:
            return None  # it names a paper that is not filed
        elif citation.verb != "supersedes" and (fit(source)[0] or (not is_vague(citation) and any(fit(source)[1:3]))):
            return None  # it speaks of itself
        else:
            found = fitting([*self.find(source, "kind", *sorted(kinds)), *self.find(source, "noun", citation.noun)])
            if is_vague(citation):
                compound = citation.noun not in vocabulary(__package__, "citations")["vague"]
                found = [paper for paper in found if fit(paper)[0] or (compound and fit(paper)[2])]
            if citation.dated:
                # Drafts do not carry the day of signing, but a paper dated years apart is another one.
                found = [one for one in found if not one.dated or abs((one.dated - citation.dated).days) <= 60]
            confidence = 0.6
        if confidence < 0.9 and any(fit(source)[:3]) and citation.verb == "supersedes":
            found = [paper for paper in found if paper.dates and not paper.dates & source.dates]
        best = unique_best(found, lambda paper: (fit(paper), not paper.is_amendment, source.shared_parties(paper)))
        return (best, confidence) if best else None


def _nouns(title: str) -> set[str]:
    return {noun.stem for word in words(title) if (noun := noun_of(word))}


def unique_best(papers: Iterable[Paper], merit: Callable[[Paper], tuple[object, ...]]) -> Paper | None:
    """None on a tie: no relation is better than a guessed one."""
    ranked = sorted(papers, key=merit, reverse=True)
    return ranked[0] if ranked and (len(ranked) == 1 or merit(ranked[0]) != merit(ranked[1])) else None
