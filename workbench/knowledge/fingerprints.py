"""Samples of a text's phrases: how alike two texts are, and which texts are worth comparing at all."""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Sample = NDArray[np.uint32]

SAMPLE_SIZE = 1024
_PROBES = 64  # how many of a text's phrases go into the index
_WINDOW = 4  # how many neighbours a text meets under one phrase, however many texts share that phrase
_PARTNERS = 12
_WORD = re.compile(r"[^\W_]+")
_LINK = re.compile(r"https?://\S+")


class Resemblance(NamedTuple):
    shared: float  # of all phrases in either text
    contained: float  # of the phrases in the shorter text


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def phrases(text: str) -> Sample:
    """The sorted, distinct hashes of all runs of three words."""
    found = words(_LINK.sub(" ", text))
    codes = {word: zlib.crc32(word.encode()) for word in set(found)}
    hashes = np.fromiter(map(codes.__getitem__, found), np.uint64, len(found))
    mixed = np.zeros(max(len(hashes) - 2, 0), np.uint64)
    for offset in range(3):
        mixed = (mixed ^ (mixed >> np.uint64(29)) ^ hashes[offset : offset + len(mixed)]) * np.uint64(
            0x9E3779B97F4A7C15
        )
    return np.unique((mixed >> np.uint64(32)).astype(np.uint32))


def sample(text: str) -> Sample:
    """The lowest hashes: two texts keep the same phrases, so their samples resemble each other as they do."""
    return phrases(text)[:SAMPLE_SIZE].copy()


def resemblance(a: Sample, b: Sample) -> Resemblance:
    """Of two samples, or of two whole sets of phrases."""
    # Above the end of a full sample nothing is known of its text, so neither side counts there.
    if ends := [side[-1] for side in (a, b) if len(side) == SAMPLE_SIZE]:
        a, b = (side[: side.searchsorted(min(ends), "right")] for side in (a, b))
    if not len(a) or not len(b):
        return Resemblance(0.0, 0.0)
    common = int(np.count_nonzero(b.take(b.searchsorted(a), mode="clip") == a))
    return Resemblance(common / (len(a) + len(b) - common), common / min(len(a), len(b)))


def candidate_pairs(samples: Sequence[Sample]) -> list[tuple[int, int]]:
    """Pairs of positions that share phrases: at most a fixed number for each text.

    Under a phrase that many texts share, each meets only the next few, so put likely relatives side by side.
    """
    count = len(samples)
    if count < 2:
        return []
    hashes = np.concatenate([one[:_PROBES] for one in samples])
    owners = np.repeat(np.arange(count, dtype=np.int64), [min(len(one), _PROBES) for one in samples])
    order = np.argsort(hashes, kind="stable")
    hashes, owners = hashes[order], owners[order]
    met = [(owners[:-step] * count + owners[step:])[hashes[:-step] == hashes[step:]] for step in range(1, _WINDOW + 1)]
    pairs, votes = np.unique(np.concatenate(met), return_counts=True)
    pairs, votes = np.tile(pairs[votes > 1], 2), np.tile(votes[votes > 1], 2)
    half = len(pairs) // 2
    ends = np.concatenate([pairs[:half] // count, pairs[half:] % count])
    ranked = np.lexsort((-votes, ends))
    place = np.arange(len(ranked)) - np.searchsorted(ends[ranked], ends[ranked])
    return [divmod(pair, count) for pair in np.unique(pairs[ranked][place < _PARTNERS]).tolist()]
