"""All files with their features, as columns and sparse matrices, so that no rule loops over files."""

from functools import cached_property
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from scipy.sparse.csgraph import connected_components

Ints = npt.NDArray[np.int64]
Floats = npt.NDArray[np.floating[Any]]
Mask = npt.NDArray[np.bool_]

_SAME_TEXT = 6  # hashes that two sketches share

OBJECT_COLUMNS = ("id", "root_id", "source_id", "path", "content_hash")
FEATURE_COLUMNS = (
    *("words", "counts", "name_words", "party_words", "side_words", "person_words", "sketch"),
    *("citations", "correspondents", "message_ids", "letterhead"),
)


class Corpus:
    """`files` has the `OBJECT_COLUMNS`, the `FEATURE_COLUMNS` and `root_path`.

    Rows are put in one order, whatever the order of arrival. Every tie is broken by it.
    """

    def __init__(self, files: pa.Table) -> None:
        self.files = files.sort_by([(column, "ascending") for column in ("path", "content_hash", "id")])
        self.size = files.num_rows

    def column(self, name: str) -> npt.NDArray[Any]:
        values: npt.NDArray[Any] = self.files[name].to_numpy(zero_copy_only=False)
        return values

    def flat(self, name: str) -> tuple[Ints, pa.Array]:
        """The items of a list column, each with its row."""
        lists = self.files[name].combine_chunks()
        return pc.list_parent_indices(lists).to_numpy(), pc.list_flatten(lists)

    def frame(self, name: str) -> pd.DataFrame:
        """The same as a frame: `row`, and the items' fields or `key`."""
        rows, items = self.flat(name)
        table = pa.Table.from_struct_array(items) if pa.types.is_struct(items.type) else pa.table({"key": items})
        return table.to_pandas().assign(row=rows)

    @cached_property
    def citations(self) -> pd.DataFrame:
        return self.frame("citations")

    @cached_property
    def correspondents(self) -> pd.DataFrame:
        return self.frame("correspondents")

    @cached_property
    def parties(self) -> pd.DataFrame:
        return self.frame("party_words")

    @cached_property
    def family(self) -> Ints:
        """The same number for a mail and all that is attached to it."""
        return codes(self.files["root_id"])[0]


def same_texts(corpus: Corpus, rows: Ints, apart: Ints | int = 0) -> Ints:
    """The same number for those of `rows` that are versions of one text, unless they differ in `apart`."""
    owners, hashes = corpus.flat("sketch")
    wanted = np.isin(owners, rows)
    links = pd.DataFrame({"row": owners[wanted], "key": hashes.to_numpy()[wanted]})
    links["apart"] = np.broadcast_to(apart, corpus.size)[links["row"]]
    links["first"] = links.groupby(["key", "apart"])["row"].transform("first")
    shared = links.groupby(["row", "first"]).size().reset_index(name="hashes").query(f"hashes >= {_SAME_TEXT}")
    return components(corpus.size, shared["row"], shared["first"])


def codes(values: pa.Array | pa.ChunkedArray) -> tuple[Ints, pa.Array]:
    """A number for each value, counted in order of first occurrence, and the distinct values."""
    encoded = pc.dictionary_encode(values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values)
    return encoded.indices.to_numpy().astype(np.int64), encoded.dictionary


def components(size: int, first: npt.ArrayLike, second: npt.ArrayLike) -> Ints:
    edges = sparse.coo_array((np.ones(np.size(first), np.bool_), (first, second)), shape=(size, size))
    labels: Ints = connected_components(edges, directed=False)[1].astype(np.int64)
    return labels


def linked(groups: Ints, links: pd.DataFrame) -> Ints:
    """The groups of rows, joined where two of their rows have the same `key` in `links`."""
    members = pd.Series(groups[links["row"].to_numpy()])
    leaders = members.groupby(links["key"].to_numpy()).transform("first")
    return components(len(groups), members, leaders)[groups]
