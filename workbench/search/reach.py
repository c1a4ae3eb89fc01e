"""The part of the index that one caller may search under one set of filters. Files and blobs go by their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from workbench.search.index import Scope


@dataclass(frozen=True, eq=False)
class Reach:
    passages: Scope
    files: Scope
    blobs: Mapping[int, int]  # of each file
    finals: Mapping[int, int] = field(default_factory=dict)  # for a blob, the one that its document should show
    types: Mapping[int, str | None] = field(default_factory=dict)  # of each blob's document
    matters: Mapping[int, Sequence[int]] = field(default_factory=dict)  # for a file, all files of its matter

    def within(self, files: Sequence[int]) -> "Reach":
        blobs = {self.blobs[file] for file in files}
        finals = {blob: self.finals[blob] for blob in blobs if self.finals.get(blob) in blobs}
        return replace(self, passages=Scope("passage", list(blobs)), files=Scope("file", list(files)), finals=finals)
