"""Finds each sentence of one draft in the next, through renumbering, edits and moves."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz.distance import Indel, LCSseq
from rapidfuzz.process import cdist

from .drafts import Sentence, squeezed

IN_PLACE, ELSEWHERE = 0.4, 0.62  # the share of words that an edited sentence must keep to be the same sentence
SAME_HEADING = 0.15
SHORTEST_MOVE = 5  # words; a shorter sentence turns up twice by chance
_BAND = 1500  # unmatched sentences are compared with this many neighbours, which keeps the work linear


class Alignment:
    def __init__(self, old: Sequence[Sentence], new: Sequence[Sentence]) -> None:
        self.old, self.new = old, new
        self.old_of: dict[int, int] = {}
        self.new_of: dict[int, int] = {}
        self.moved: set[int] = set()  # positions in the new draft
        self._codes: dict[object, int] = {}
        self.gaps = list(self._pair_unchanged())
        self._pair_moved()
        for olds, news in self.gaps:
            self._pair_similar(olds, news, IN_PLACE)
        in_place = set(self.old_of)
        self._pair_similar(self._long(old), self._long(new), ELSEWHERE)
        self.moved |= self.old_of.keys() - in_place

    def _code(self, value: object) -> int:
        return self._codes.setdefault(value, len(self._codes))

    def _pair(self, i: int, j: int) -> None:
        self.new_of[i], self.old_of[j] = j, i

    def _long(self, sentences: Sequence[Sentence]) -> list[int]:
        return [n for n, sentence in enumerate(sentences) if len(sentence.terms) >= SHORTEST_MOVE]

    def _pair_unchanged(self) -> Iterator[tuple[range, range]]:
        """Pairs the longest series of equal sentences, and yields the stretches between them."""
        old, new = ([self._code(squeezed(each.terms)) for each in side] for side in (self.old, self.new))
        i = j = 0
        for run in LCSseq.editops(old, new).as_matching_blocks():
            if (i, j) != (run.a, run.b):
                yield range(i, run.a), range(j, run.b)
            for n in range(run.size):
                self._pair(run.a + n, run.b + n)
            i, j = run.a + run.size, run.b + run.size

    def _pair_moved(self) -> None:
        waiting: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
        for i, sentence in enumerate(self.old):
            if i not in self.new_of:
                waiting[sentence.terms].append(i)
        for j, sentence in enumerate(self.new):
            if j not in self.old_of and (twins := waiting.get(sentence.terms)):
                same_place = self.old[twins[0]].place == sentence.place
                if same_place or len(sentence.terms) >= SHORTEST_MOVE:
                    self._pair(twins.popleft(), j)
                    self.moved.add(j)

    def _pair_similar(self, olds: Sequence[int], news: Sequence[int], least: float) -> None:
        olds, news = [i for i in olds if i not in self.new_of], [j for j in news if j not in self.old_of]
        if not olds or not news:
            return
        old_words = [[self._code(term) for term in self.old[i].terms] for i in olds]
        new_words = [[self._code(term) for term in self.new[j].terms] for j in news]
        candidates = []
        for first in range(0, len(olds), _BAND):
            low = max(0, first * len(news) // len(olds) - _BAND)
            rows, columns = old_words[first : first + _BAND], new_words[low : low + 3 * _BAND]
            alike = cdist(rows, columns, scorer=Indel.normalized_similarity, score_cutoff=least - SAME_HEADING)
            best = np.argsort(-alike, axis=1, kind="stable")[:, :4]
            for row, column in ((row, int(column)) for row, top in enumerate(best) for column in top):
                i, j = olds[first + row], news[low + column]
                was, now = self.old[i], self.new[j]
                score = alike[row, column] + SAME_HEADING * (was.place == now.place) - 0.2 * (was.place != now.place)
                if max(score, alike[row, column] - 0.1) >= least and was.is_heading == now.is_heading:
                    candidates.append((-score, i, j))
        for _, i, j in sorted(candidates):
            if i not in self.new_of and j not in self.old_of:
                self._pair(i, j)
