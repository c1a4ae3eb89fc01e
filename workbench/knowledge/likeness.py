"""Groups files by the names and the wording that they share, without comparing all pairs."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from scipy.sparse import csr_array as Matrix

from workbench.knowledge.corpus import Corpus, Floats, Ints, Mask, codes, components

_ROUNDS = (0.7, 0.55, 0.45, 0.38, 0.32, 0.28, 0.25, 0.22, 0.2, 0.2, 0.18, 0.18)  # the surest links first
_LEAST_BY_SIZE = (2, 10), (0.18, 0.35)  # two groups have more in common by chance than a file and a group
_QUERY, _CHAMPIONS, _CANDIDATES, _PROFILE = 16, 24, 6, 600
_CHUNK = 4_000


@dataclass(frozen=True)
class Vectors:
    """A row for each file or group: who is named in it, and how it is worded."""

    names: Matrix
    wording: Matrix
    parties: Matrix

    def summed(self, groups: Ints, size: int) -> "Vectors":
        """A row for each group. Rows of group -1 are left out."""
        member = _membership(groups, size)
        return Vectors(member @ self.names, _strongest(member @ self.wording, _PROFILE), member @ self.parties)

    def profiles(self) -> "Vectors":
        return Vectors(_unit(self.names, floor=1.0), _unit(self.wording), self.parties)

    def plus(self, first: "Vectors") -> "Vectors":
        """With another's rows added to the first of these."""
        lift = sparse.eye_array(self.names.shape[0], first.names.shape[0], dtype=np.float32, format="csr")
        return Vectors(self.names + lift @ first.names, self.wording + lift @ first.wording, self.parties)

    def after(self, row: int) -> "Vectors":
        return Vectors(self.names[row:], self.wording[row:], self.parties[row:])


class Likeness:
    """`known` is each file's matter so far, or -1. `extra` gives more words for some rows, as `row` and `key`."""

    def __init__(self, corpus: Corpus, known: Ints, ours: Collection[str], extra: pd.DataFrame, named: Collection[str]):
        rows, words = corpus.flat("words")
        weights = 1 + np.log(corpus.flat("counts")[1].to_numpy().astype(np.float32))
        tags = _tags(corpus, ours)
        more = pd.concat([extra, tags])
        columns, self.terms = codes(pa.concat_arrays([words, pa.array(more["key"].tolist(), words.type)]))
        entries = np.concatenate([weights, np.ones(len(more), np.float32)])
        shape = corpus.size, len(self.terms)
        counts = Matrix((entries, (np.concatenate([rows, more["row"].to_numpy(np.int64)]), columns)), shape=shape)
        files = np.maximum(1, np.bincount(counts.indices, minlength=shape[1]))

        # A word is a name to the degree that it was read as one: "Berg" mostly, "Office" hardly ever.
        as_name = np.bincount(self._columns(corpus.flat("name_words")[1]), minlength=shape[1])
        nameness = np.clip(3 * as_name / files - 0.15, 0, 1)
        nameness[self._columns(pa.array([*set(tags["key"]), *named], words.type))] = 1
        nameness[self._columns(pa.array(list(ours), words.type))] = 0
        spread = _spread(counts, known)
        rarity = np.log1p(corpus.size / files)
        names = _scaled(counts, nameness * rarity * np.where(files > 1, 1, 0.5) / spread)
        wording = _scaled(counts, np.log((corpus.size + 2) / files) / np.sqrt(spread))
        parties = corpus.parties[~corpus.parties["key"].isin(ours)]
        places = parties["row"].to_numpy(), self._columns(pa.array(parties["key"].tolist(), words.type))
        self.vectors = Vectors(
            _unit(names, floor=float(np.log1p(corpus.size / 2))),
            _unit(wording),
            Matrix((np.ones(len(parties), np.float32), places), shape=shape),
        )
        self.known, self.matters = known, int(known.max(initial=-1)) + 1
        self.sums = self.vectors.summed(known, self.matters)

    def grouped(self, units: Ints) -> Ints:
        """Each file's matter or new group, numbered after the matters. `units` stay together; -1 takes no part.

        In each round every group joins its nearest neighbour if that is near enough. A matter joins nothing, so two
        matters never end up as one.
        """
        groups = self.known.copy()
        groups[units >= 0] = self.matters + pd.factorize(units[units >= 0])[0]
        nearest = None
        for threshold in _ROUNDS:
            loose = np.where(groups >= self.matters, groups - self.matters, -1)
            if not (size := int(loose.max(initial=-1)) + 1):
                break
            if nearest is None:
                profiles = self._profiles(np.where(units >= 0, groups, -1))
                nearest = neighbours(profiles.after(self.matters), profiles, self.matters + np.arange(size))
                nearest = nearest.drop_duplicates("row")
            members = np.bincount(pd.Series(loose[loose >= 0]).groupby(units[loose >= 0]).first())
            least = np.interp(members[nearest["row"].to_numpy()], *_LEAST_BY_SIZE)
            links = nearest[nearest["score"] >= np.maximum(threshold, least)]
            if len(links):
                joined = components(self.matters + size, self.matters + links["row"], links["other"])
                groups, nearest = np.where(groups >= 0, pd.factorize(joined)[0][groups], -1), None
        return groups

    def ranked(self, units: Ints, groups: Ints) -> pd.DataFrame:
        """For each unit (`row`), the groups (`other`) that it is most like, best first."""
        profiles = self._profiles(np.where(units >= 0, groups, -1))
        own = self.vectors.summed(units, int(units.max(initial=-1)) + 1).profiles()
        return neighbours(own, profiles, np.full(own.names.shape[0], -1))

    def shared_names(self, rows: Ints, groups: Ints) -> list[list[str]]:
        """For each of these files, the weightiest names that it shares with other files of its group."""
        present = (self.vectors.names > 0).astype(np.float32)
        spread = _membership(groups, int(groups.max(initial=-1)) + 1) @ present
        found: list[list[str]] = []
        for start in range(0, len(rows), _CHUNK):
            chunk = rows[start : start + _CHUNK]
            shared = _strongest(Matrix(self.vectors.names[chunk].multiply(spread[groups[chunk]] > 1)), 3)
            terms = self.terms.take(shared.indices).to_pylist()
            found += [sorted(terms[a:b]) for a, b in zip(shared.indptr, shared.indptr[1:], strict=False)]
        return found

    def _profiles(self, loose: Ints) -> Vectors:
        """The matters with the loose files that have joined them, then the new groups."""
        size = max(self.matters, int(loose.max(initial=-1)) + 1)
        return self.vectors.summed(loose, size).plus(self.sums).profiles()

    def _columns(self, words: pa.Array) -> Ints:
        columns: Ints = pc.index_in(words, self.terms).drop_null().to_numpy()
        return columns


def neighbours(own: Vectors, others: Vectors, selves: Ints) -> pd.DataFrame:
    """`row`, `other`, `score` and whether they share a name (`named`), best first.

    A row is tried only against the rows that are strongest in one of its own strongest terms.
    """
    query = sparse.hstack([_strongest(own.names, _QUERY), _strongest(own.wording, _QUERY)], format="csr")
    both = sparse.hstack([others.names, others.wording], format="csr")
    champions = _strongest(
        _scaled(both, np.bincount(query.indices, minlength=query.shape[1]) > 0).T.tocsr(), _CHAMPIONS
    )
    frames = [
        pd.DataFrame(
            {
                "row": np.empty(0, np.int64),
                "other": np.empty(0, np.int64),
                "score": np.empty(0),
                "named": np.empty(0, np.bool_),
            }
        )
    ]
    for start in range(0, query.shape[0], _CHUNK):
        pairs = _strongest(query[start : start + _CHUNK] @ champions, _CANDIDATES + 1).tocoo()
        keep = pairs.col != selves[pairs.row + start]
        row, other = pairs.row[keep] + start, pairs.col[keep]
        names, wording = _dots(own.names[row], others.names[other]), _dots(own.wording[row], others.wording[other])
        parties = own.parties[row]
        strangers = (np.diff(parties.indptr) > 0) & (_dots(parties, others.names[other]) == 0)
        # One template filled in for two clients is alike in wording alone.
        score = np.where(strangers, 0.5 * names + 0.12 * wording, np.maximum(0.5 * (names + wording), 0.8 * wording))
        frames.append(
            pd.DataFrame({"row": row, "other": other, "score": score.round(4), "named": (names > 0.02) & ~strangers})
        )
    return pd.concat(frames, ignore_index=True).sort_values(["row", "score", "other"], ascending=[True, False, True])


def _tags(corpus: Corpus, ours: Collection[str]) -> pd.DataFrame:
    """References and other people's addresses, as terms that count as names."""
    mail, citations = corpus.correspondents, corpus.citations
    theirs: Mask = ~mail["label"].str.split("-").str[0].isin(ours).to_numpy()
    citations = citations[citations["leading"] | (citations["kind"] != "code")]
    return pd.concat([mail[theirs].rename(columns={"email": "key"})[["row", "key"]], citations[["row", "key"]]])


def _spread(counts: Matrix, known: Ints) -> Floats:
    """In how many known matters each term occurs, at least 1."""
    member = _membership(known, int(known.max(initial=0)) + 1)
    spread: Floats = np.maximum(1, np.bincount((member @ counts).indices, minlength=counts.shape[1]))
    return spread


def _membership(groups: Ints, size: int) -> Matrix:
    rows = np.flatnonzero(groups >= 0)
    return Matrix((np.ones(len(rows), np.float32), (groups[rows], rows)), shape=(size, len(groups)))


def _scaled(matrix: Matrix, columns: Floats | Mask) -> Matrix:
    data = matrix.data * columns.astype(np.float32)[matrix.indices]
    scaled = Matrix((data, matrix.indices.copy(), matrix.indptr.copy()), shape=matrix.shape)
    scaled.eliminate_zeros()
    return scaled


def _unit(matrix: Matrix, floor: float = 1e-6) -> Matrix:
    """Rows of length 1. A row shorter than `floor` stays shorter, so that little evidence does not look like much."""
    squares = Matrix((matrix.data**2, matrix.indices, matrix.indptr), shape=matrix.shape).sum(axis=1)
    data = matrix.data / np.repeat(np.maximum(np.sqrt(squares), floor), np.diff(matrix.indptr))
    return Matrix((data.astype(np.float32), matrix.indices, matrix.indptr), shape=matrix.shape)


def _strongest(matrix: Matrix, count: int) -> Matrix:
    """The `count` largest entries of each row."""
    lengths = np.diff(matrix.indptr)
    matrix.sort_indices()
    if lengths.max(initial=0) <= count:
        return matrix
    rows = np.repeat(np.arange(len(lengths)), lengths)
    order = np.argsort(rows - matrix.data.astype(np.float64) / (2 * matrix.data.max()), kind="stable")
    keep = np.sort(order[np.arange(len(order)) - matrix.indptr[rows] < count])
    starts = np.concatenate([[0], np.cumsum(np.minimum(lengths, count))])
    return Matrix((matrix.data[keep], matrix.indices[keep], starts), shape=matrix.shape)


def _dots(first: Matrix, second: Matrix) -> Floats:
    dots: Floats = first.multiply(second).sum(axis=1)
    return dots
