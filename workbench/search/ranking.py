"""Ranks passages: the index proposes candidates by words, meaning and exact phrase, and all signals make one score."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from workbench.search.index import Index, Match, Request, Scope
from workbench.search.lexicon import concept_term
from workbench.search.narrowing import narrow
from workbench.search.query import Query, Reading
from workbench.search.reach import Reach
from workbench.search.semantics import Semantics
from workbench.search.terms import CARD, DEFINED, HEADING, Weights, sparse

Scores = NDArray[np.float64]

SMALLEST_POOL = 60
LEADERS = 10  # so many of the best bring their neighbours along, and show what the query is about
MOST_PHRASES = 8
UNRELATED, RELATED = 0.15, 0.45  # cosines: no credit up to the first, full credit only from the second
ALONE = 0.25  # the cosine that a passage needs if it shares no word with the query


@dataclass(frozen=True)
class Blend:
    """The weight of each signal, where the best match by words scores 1."""

    heading: float = 0.3
    clause_type: float = 0.8
    wording: float = 1.3
    meaning: float = 0.45
    feedback: float = 0.45
    file: float = 0.4
    card: float = 0.3
    doc_type: float = 0.5
    neighbour: float = 0.25
    against: float = 0.25
    reference: float = 1.0
    quoted: float = 4.0  # more than all others together


BLEND = Blend()


@dataclass(frozen=True)
class Ranked:
    id: int
    blob: int
    score: float


@dataclass(frozen=True)
class Ranker:
    index: Index
    semantics: Semantics | None = None

    def rank(self, reach: Reach, query: Query, limit: int) -> list[Ranked]:
        """At least `limit` passages if so many match, best first. Those of the documents that the query names lead."""
        named = narrow(self.index, reach, query)
        if named is None:
            return self.score(reach, query, limit)
        files = sorted(named.files.keys() & reach.blobs.keys(), key=named.files.__getitem__)
        fits = {reach.blobs[file]: named.files[file] for file in files}
        first = self.score(reach.within(files), named.question, limit)
        rest = [each for each in self.score(reach, query, limit) if each.blob not in fits] if len(first) < limit else []
        lift = rest[0].score if rest else 0.0
        return best_first(replace(each, score=each.score * fits[each.blob] ** 2 + lift) for each in first) + rest

    def score(self, reach: Reach, query: Query, limit: int) -> list[Ranked]:
        pool, vectors = max(SMALLEST_POOL, limit), {}
        if self.semantics:
            self.semantics.interpret(query)
            vectors = self.semantics.vectors(query)
        by_words = [Request(pool, sparse(_terms(each)), language=name) for name, each in query.readings.items()]
        by_meaning = [
            Request(pool, vector=vector.tolist(), language=name if len(vectors) > 1 else None)
            for name, vector in vectors.items()
        ]
        phrases = [*query.quoted, *query.references][:MOST_PHRASES]
        own = sparse(query.readings[query.language].terms)
        exact = [Request(pool, phrase=each) for each in phrases]  # a phrase may consist of stop words alone
        best_exact = [replace(each, terms=own) for each in exact]
        proposed = self.index.search(reach.passages, [*by_words, *by_meaning, *best_exact, *exact])
        bodies, cards, in_path = self._files(reach, query, pool)

        blob_of = {match.id: match.owner for matches in proposed for match in matches}
        if finals := {reach.finals[blob] for blob in blob_of.values() if blob in reach.finals} - set(blob_of.values()):
            more = self.index.search(Scope("passage", list(finals)), by_words)
            blob_of |= {match.id: match.owner for matches in more for match in matches}
        blob_of |= {blob + 1: blob for blob, _ in cards.most_common(LEADERS)}
        near = {match.id + step for matches in proposed for match in matches[:LEADERS] for step in (-1, 1)}
        against = [Request(pool, sparse(each.against), language=name) for name, each in query.readings.items()]
        by_words = [request for request, matches in zip(by_words, proposed, strict=False) if matches]
        groups = [by_words, by_meaning, against, *([each] for each in exact)]
        found = self._among(reach.passages, list(blob_of.keys() | near), groups)
        blob_of |= {match.id: match.owner for matches in found[:2] for match in matches}
        if not blob_of:
            return []

        ids = sorted(blob_of)
        blobs = [blob_of[id] for id in ids]
        words, cosines, contrary = (_aligned(ids, matches) for matches in found[:3])
        in_file, on_card = (np.array([scores[blob] for blob in blobs], float) for scores in (bodies, cards))
        lexical = _scaled(words)
        score = lexical + BLEND.file * _scaled(in_file) + BLEND.card * on_card / max(on_card.max(), words.max(), 1e-9)
        asked = query.readings[query.language].terms
        score += BLEND.doc_type * np.array(
            [concept_term("doc_types", reach.types.get(b) or "") in asked for b in blobs]
        )
        embedded = np.isin(ids, [match.id for match in found[1]])
        # Where there is no embedding the words stand in for it, or such passages would always come last.
        meaning = np.maximum(cosines - UNRELATED, 0) / (max(cosines.max(), RELATED) - UNRELATED)
        score += BLEND.meaning * np.where(embedded, meaning, lexical)
        score += BLEND.feedback * np.where(embedded, self._echo(reach.passages, ids, score * embedded), lexical)
        adjacent = np.diff(ids) == 1
        score += BLEND.neighbour * (_with_neighbours(score, adjacent) - score)
        score *= 1 - BLEND.against * _with_neighbours(_scaled(contrary), adjacent)
        wanted = (words > 0) | (cosines >= ALONE)
        # A file that matches by its title or path alone is shown by its first passage.
        wanted |= (on_card > 0) & (np.subtract(ids, blobs) == 1) & ~np.isin(blobs, np.array(blobs)[wanted])
        for phrase, matches in zip(phrases, found[3:], strict=True):
            holds = np.isin(ids, [match.id for match in matches])
            wanted |= holds
            if phrase in query.quoted:
                score += BLEND.quoted * holds
            else:
                holders = {blob for blob, held in zip(blobs, holds, strict=True) if held} | in_path[phrase]
                score += BLEND.reference * (np.isin(blobs, list(holders)) + holds / 2) / len(query.references)
        return best_first(Ranked(ids[each], blobs[each], float(score[each])) for each in np.flatnonzero(wanted))

    def _files(self, reach: Reach, query: Query, pool: int) -> tuple[Counter[int], Counter[int], dict[str, set[int]]]:
        """By blob: the score of its whole text; that of its title, parties and path; and the references in those."""
        readings, references = query.readings.items(), query.references[:MOST_PHRASES]
        requests = [Request(pool, sparse(_terms(each)), language=name) for name, each in readings]
        requests += [Request(pool, sparse(_marked(CARD, each.terms)), language=name) for name, each in readings]
        own = sparse(_marked(CARD, query.readings[query.language].terms))
        found = self.index.search(reach.files, requests + [Request(pool, own, phrase=each) for each in references])

        def by_blob(lists: Sequence[list[Match]]) -> Counter[int]:
            matches = sorted((match for each in lists for match in each), key=lambda match: match.score)
            return Counter({reach.blobs[match.id]: match.score for match in matches if match.id in reach.blobs})

        in_path = {
            each: set(by_blob([matches])) for each, matches in zip(references, found[len(requests) :], strict=True)
        }
        return by_blob(found[: len(readings)]), by_blob(found[len(readings) : len(requests)]), in_path

    def _among(self, scope: Scope, ids: list[int], groups: list[list[Request]]) -> list[list[Match]]:
        """Each group of requests again, for these passages, so that every candidate has every score."""
        requests = [replace(request, ids=ids, limit=len(ids)) for group in groups for request in group]
        found = iter(self.index.search(scope, requests) if ids else [[] for _ in requests])
        return [[match for _ in group for match in next(found)] for group in groups]

    def _echo(self, scope: Scope, ids: list[int], score: Scores) -> Scores:
        """Likeness to the best passages so far, which know the drafter's words better than the query does."""
        leaders = [ids[each] for each in np.argsort(-score)[:LEADERS] if score[each] > 0]
        vectors = [point.vector for point in self.index.fetch(leaders) if point.vector] if leaders else []
        if not vectors:
            return np.zeros(len(ids))
        [found] = self._among(scope, ids, [[Request(0, vector=np.mean(vectors, axis=0).tolist())]])
        return _scaled(np.maximum(_aligned(ids, found), 0))


def best_first(passages: Iterable[Ranked]) -> list[Ranked]:
    return sorted(passages, key=lambda each: (-each.score, each.id))


def _terms(reading: Reading) -> Weights:
    terms = dict(reading.terms) | _marked(HEADING, reading.terms, BLEND.heading)
    terms |= {
        HEADING + m.term: BLEND.clause_type * reading.terms[m.term]
        for m in reading.meanings
        if m.scheme == "clause_types"
    }
    if reading.wants_definition:
        terms |= _marked(DEFINED, reading.terms)
    for term, weight in reading.wording.items():
        terms[term] = terms.get(term, 0) + BLEND.wording * weight
    return terms


def _marked(mark: str, terms: Weights, factor: float = 1.0) -> Weights:
    return {mark + term: factor * weight for term, weight in terms.items()}


def _aligned(ids: list[int], matches: list[Match]) -> Scores:
    scores = {match.id: match.score for match in matches}
    return np.array([scores.get(id, 0.0) for id in ids])


def _scaled(scores: Scores) -> Scores:
    return scores / max(float(scores.max()), 1e-9)


def _with_neighbours(scores: Scores, adjacent: NDArray[np.bool_]) -> Scores:
    before, after = np.r_[0, scores[:-1] * adjacent], np.r_[scores[1:] * adjacent, 0]
    return np.asarray(np.maximum(scores, np.maximum(before, after)))
