"""Runs of five words: the unit in which one text is found inside another."""

import zlib
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from workbench.schema.artifact import Artifact
from workbench.search.words import words

RUN = 5
PAPER_STRIDE = 4  # one less than RUN, so that the runs kept of a copied passage still cover it without a gap

Mask = NDArray[np.bool_]


def runs(tokens: Sequence[str]) -> list[int]:
    """The hash of the run that starts at each word."""
    return [zlib.crc32(" ".join(tokens[at : at + RUN]).encode()) for at in range(len(tokens) - RUN + 1)]


def shingles(artifact: Artifact) -> list[int]:
    """All runs of a mail, where one sentence can be a quotation, and enough of a paper's to find a passage."""
    text = artifact.text
    if mail := artifact.mail:
        for span in (*mail.signature, *mail.disclaimer):
            text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    remarks = [
        *(one.text for one in artifact.comments),
        *(one.text for one in artifact.changes if one.start == one.end),
    ]
    found = set(runs(words(text))[:: 1 if mail else PAPER_STRIDE])
    return sorted(found.union(*(runs(words(remark)) for remark in remarks)))


def covered(hashes: Sequence[int] | NDArray[np.int64], found: Iterable[int]) -> Mask:
    """Which words of the text with these `runs` stand in a run that was found."""
    if not len(hashes):
        return np.zeros(0, bool)
    return np.convolve(np.isin(hashes, list(found)), np.ones(RUN), "full") > 0


def stretches(mask: Mask) -> Iterator[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return zip(edges[::2], edges[1::2], strict=True)


def share_given(reference: str, *others: str) -> float:
    """The share of the reference's words that the other texts repeat."""
    mask = covered(runs(words(reference)), {one for other in others for one in runs(words(other))})
    return float(mask.mean()) if len(mask) else 0.0
