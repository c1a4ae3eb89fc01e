"""A linear model that recognises 37 kinds of commercial clause in English sentences.

It is fitted on CUAD v1 (The Atticus Project, CC BY 4.0) by `benchmarks/fit_clause_types.py`.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np

SENTENCE_END = re.compile(r"(?<=[a-z)”\"]{2}\.)\s+(?=[A-Z\d(])")
FILE = "clause_model.npz"


def features(words: Sequence[str]) -> set[str | tuple[str, str]]:
    """A sentence's stems, and their pairs."""
    return {*words, *pairwise(words)}


class ClauseModel:
    def __init__(self) -> None:
        with (files(__package__) / "vocabulary" / FILE).open("rb") as file, np.load(file) as stored:
            self.types: list[str] = stored["types"].tolist()
            self._weights, self._bias = stored["weights"].astype(np.float32), stored["bias"]
            keys = [tuple(name.split()) if " " in name else name for name in stored["features"].tolist()]
        self._rows = {key: row for row, key in enumerate(keys)}

    def margins(self, sentences: Sequence[Sequence[str]]) -> dict[str, float]:
        """The types that one of the sentences has, each with how far it is past the threshold, in log-odds."""
        known = self._rows
        rows = [[known[key] for key in known.keys() & features(words)] for words in sentences if len(words) > 5]
        scores = [self._weights[found].sum(axis=0) for found in rows if len(found) > 3]
        if not scores:
            return {}
        best = np.max(scores, axis=0) + self._bias
        return {self.types[index]: float(best[index]) for index in np.flatnonzero(best > 0)}


@cache
def clause_model() -> ClauseModel:
    return ClauseModel()
