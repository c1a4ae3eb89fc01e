"""Intervals and tests that treat the matter, not the task, as the unit of chance."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 4000
EXACT_UP_TO = 12  # matters


class Estimate(NamedTuple):
    mean: float
    low: float | None  # of a 95% interval; None with a single matter
    high: float | None
    matters: int


def _by_matter(values: Sequence[float], clusters: Sequence[str]) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    codes = np.unique(clusters, return_inverse=True)[1]
    return np.bincount(codes, values).astype(np.float64), np.bincount(codes)


def estimate(values: Sequence[float], clusters: Sequence[str]) -> Estimate:
    """A bootstrap over matters. Plain percentiles are too narrow for few, so they are widened as Student's t is."""
    from scipy.special import ndtr, stdtrit

    sums, sizes = _by_matter(values, clusters)
    count, mean = len(sums), float(np.mean(values))
    if count < 2:
        return Estimate(mean, None, None, count)
    drawn = np.random.default_rng(0).integers(count, size=(RESAMPLES, count))
    tail = ndtr(np.sqrt(count / (count - 1)) * stdtrit(count - 1, 0.025))
    low, high = np.quantile(sums[drawn].sum(1) / sizes[drawn].sum(1), [tail, 1 - tail])
    return Estimate(mean, float(low), float(high), count)


def sign_flip_p(differences: Sequence[float], clusters: Sequence[str]) -> float:
    """The chance of so large a difference if, in each matter, either run could as well have been the other."""
    sums = _by_matter(differences, clusters)[0]
    if len(sums) <= EXACT_UP_TO:
        signs = np.array(list(product((1, -1), repeat=len(sums))))
    else:
        signs = np.vstack([np.ones(len(sums)), np.random.default_rng(0).choice((1, -1), (RESAMPLES, len(sums)))])
    return float(np.mean(np.abs(signs @ sums) >= abs(sums.sum()) - 1e-12))


def agreement(pairs: Sequence[tuple[float, float]]) -> tuple[float, float | None]:
    """How often two graders agree that a criterion is met, and Cohen's kappa where it is defined."""
    first, second = (np.array(pairs) >= 0.5).T
    same = float(np.mean(first == second))
    chance = float(first.mean() * second.mean() + (1 - first.mean()) * (1 - second.mean()))
    return same, (same - chance) / (1 - chance) if chance < 1 else None
