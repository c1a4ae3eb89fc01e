"""Folds the versions of a document into one."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from workbench.search.catalog import File
from workbench.search.ranking import Ranked

NEARLY = 0.75  # of a document's best score: a version below it lacks what was asked for
REPEATED = 0.7  # what is left of a score once the same words have been shown from another document


@dataclass(frozen=True)
class Hit:
    id: int
    score: float
    file: File
    versions: int = 1  # of its document that match


def unfolded(ranked: Sequence[Ranked], files: Mapping[int, list[File]]) -> list[Hit]:
    """A hit for each place in which a passage stands."""
    return [Hit(each.id, each.score, file) for each in ranked for file in files.get(each.blob, ())]


def varied(hits: Sequence[Hit], wording: Mapping[int, str | None]) -> list[Hit]:
    """Puts repetitions back, so that one template's clause in twenty contracts does not fill the first page."""
    first: dict[object, str] = {}
    scored = [
        hit
        if first.setdefault(wording.get(hit.id) or hit.id, hit.file.document) == hit.file.document
        else replace(hit, score=REPEATED * hit.score)
        for hit in hits
    ]
    return sorted(scored, key=lambda hit: -hit.score)


def folded(ranked: Sequence[Ranked], files: Mapping[int, list[File]]) -> list[Hit]:
    """Each document by one version: the latest final, unless only another version has the words.

    The document keeps the rank of its best version, so a final gains nothing over other documents' drafts.
    """
    ranked = [each for each in ranked if each.blob in files]
    best: dict[str, dict[int, float]] = defaultdict(dict)
    for each in ranked:
        best[files[each.blob][0].document].setdefault(each.blob, each.score)
    lifts, versions = {}, Counter[int]()
    for scores in best.values():
        top = max(scores.values())
        near = [blob for blob, score in scores.items() if score >= NEARLY * top]
        shown = max(near, key=lambda blob: files[blob][0].preference)
        lifts[shown], versions[shown] = top - scores[shown], len({files[blob][0].version_id for blob in scores})
    hits = [
        Hit(each.id, each.score + lifts[each.blob], files[each.blob][0], versions[each.blob])
        for each in ranked
        if each.blob in lifts
    ]
    return sorted(hits, key=lambda hit: -hit.score)
