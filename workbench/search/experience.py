"""Who in the firm has worked on the documents that a search found."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from workbench.search.catalog import File
from workbench.search.folding import Hit
from workbench.text.names import normalize

RELEVANT = 0.6  # of the best hit's score
RESPONSIBLE = 0.5  # for being in charge of the matter, where writing or sending the document counts 1


@dataclass(frozen=True)
class Experience:
    person: str
    score: float
    matters: int
    latest: date | None
    titles: list[str]  # of the documents, best first
    document_ids: list[str]


def leading(hits: Sequence[Hit]) -> list[Hit]:
    """The best hit of each document that is really about the query."""
    best = {hit.file.document: hit for hit in reversed(hits) if hit.score >= RELEVANT * hits[0].score}
    return sorted(best.values(), key=lambda hit: -hit.score)


def experience(
    hits: Sequence[Hit], hands: Mapping[str, Iterable[str]], responsible: Mapping[str, list[str]], staff: Iterable[str]
) -> list[Experience]:
    """`hands` are who wrote or sent each document, of any side; `responsible` who leads each matter.

    A matter counts once, by its best document, so that one long negotiation does not outweigh five matters.
    """
    ours = {normalize(name) for name in (*staff, *(name for names in responsible.values() for name in names))}
    names: dict[str, str] = {}
    work: dict[str, dict[File, float]] = defaultdict(dict)
    for hit in hits:
        for name, share in _involved(hit.file, hands, responsible):
            if (key := normalize(name)) in ours:
                names.setdefault(key, name)
                work[key][hit.file] = max(work[key].get(hit.file, 0), share * hit.score / hits[0].score)
    people = [_summed(names[key], files) for key, files in work.items()]
    return sorted(people, key=lambda each: (-each.score, -len(each.titles), each.person))


def _involved(
    file: File, hands: Mapping[str, Iterable[str]], responsible: Mapping[str, list[str]]
) -> Iterator[tuple[str, float]]:
    yield from ((name, 1.0) for name in hands.get(file.document, ()))
    yield from ((name, RESPONSIBLE) for name in responsible.get(file.matter_id or "", ()))


def _summed(person: str, work: Mapping[File, float]) -> Experience:
    files = sorted(work, key=lambda file: -work[file])
    by_matter = {file.matter_id: work[file] for file in reversed(files)}
    return Experience(
        person,
        sum(by_matter.values()),
        len(by_matter.keys() - {None}),
        max((file.doc_date for file in files if file.doc_date), default=None),
        [file.title or file.path for file in files],
        [file.document for file in files],
    )
