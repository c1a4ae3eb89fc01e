"""Which folders are matters, whatever the depth or scheme of the share."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import pairwise

import numpy as np
import pandas as pd

from workbench.knowledge.corpus import Corpus, Ints, Mask
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import fold
from workbench.text.references import find_references, reference_key

_NUMBER = re.compile(r"(?<![^\W_])(?:[A-Z]{1,5}[-_.]?)?\d+(?:(?:[-–_./]|-[A-Z]{1,4}-)\d+)*(?![^\W_])")
_DATE = re.compile(
    r"(?:19|20)\d\d(?:([-_.]?)[01]\d\1[0-3]\d|[-_.](?:0\d|1[0-2])|[-–_](?:19|20)\d\d)?|\d\d?\.\d\d?\.\d{2,4}"
)
_SORTING = ("containers", "sections", "unsorted", "office")


@dataclass(frozen=True)
class MatterFolder:
    path: str
    name: str  # with the client's name, where that is the folder above
    reference: str | None
    rows: Ints
    named_by_reference: bool


@dataclass
class _Folder:
    name: str
    path: str
    own: list[Ints] = field(default_factory=list)
    children: dict[str, "_Folder"] = field(default_factory=dict)

    @cached_property
    def rows(self) -> Ints:
        return np.concatenate([*self.own, *(child.rows for child in self.children.values())])

    @property
    def sectioned(self) -> bool:
        return any("sections" in meanings(name) for name in self.children)


@lru_cache(maxsize=65536)
def meanings(name: str) -> frozenset[str]:
    """The lists of `folders.yaml` that a name belongs to. One that is only a date, number or letter sorts anything."""
    words = {word for word in re.findall(r"[a-z]{2,}", fold(name)) if word not in _words("fillers") | _words("months")}
    if not words:
        return frozenset({"containers"})
    if words <= _words("unsorted") | _words("office") | _words("sections") | _words("containers"):
        whole = [kind for kind in _SORTING if words <= _words(kind)]
        return frozenset(whole or [kind for kind in _SORTING if words & _words(kind)])
    return frozenset()


def folder_status(path: str) -> str | None:
    words = {word for name in path.split("/")[:-1] if meanings(name) for word in fold(name).split()}
    return "closed" if words & _words("closed") else "active" if words & _words("open") else None


def reference_in(name: str, listed: Collection[str] = ()) -> str | None:
    """The matter reference in a folder's name. Dates, court numbers and the "01" that sorts a folder are none."""
    if any(reference.kind in ("court", "register") for reference in find_references(name)):
        name = re.sub(r"\b\w{1,4} [A-Z]\w{0,3} \d+/\d\d|HR[AB] ?\d+", "", name)
    name = re.sub(r"\b\d{1,3} [A-Z][A-Za-z]{0,2} \d+[-_.]\d\d\b", "", name)  # as a folder must spell "12 O 345/24"
    numbers = list(_NUMBER.finditer(name))
    for number in numbers:
        if reference_key(number[0]) in listed and not (number[0].isdigit() and len(number[0]) < 3):
            return number[0]
    for number in numbers:
        digits = sum(map(str.isdigit, number[0]))
        at_edge = not name[: number.start()].strip("([ ") or name[number.start() - 1] in "([" or not number[0].isdigit()
        numbering = re.fullmatch(r"\d\d?(?:\.\d\d?)+", number[0])
        enough = digits >= (4 if number[0].isdigit() else 3) and (at_edge or digits > 5)
        if enough and not numbering and not _DATE.fullmatch(number[0]):
            return number[0]
    return None


class Layout:
    """The matter folders of all sources, and the files that lie among the firm's own affairs."""

    def __init__(self, corpus: Corpus, listed: Collection[str], titles: dict[str, str], ours: Collection[str]) -> None:
        self.corpus, self.listed, self.titles, self.ours = corpus, listed, titles, ours
        self.office: Mask = np.zeros(corpus.size, np.bool_)
        found = [folder for root in self._trees() for folder in self._below(root, None, None, tidy=True)]
        self.folders = _regular(found)

    def _trees(self) -> list[_Folder]:
        parents = pd.Series(self.corpus.column("root_path"), dtype=str).str.replace(r"/?[^/]*$", "", regex=True)
        roots: dict[str, _Folder] = {}
        places = pd.DataFrame({"parent": parents, "source": self.corpus.column("source_id")})
        for (parent, source), rows in places.groupby(["parent", "source"]).indices.items():
            node = roots.setdefault(source, _Folder("", ""))
            for name in filter(None, parent.split("/")):
                node = node.children.setdefault(name, _Folder(name, f"{node.path}/{name}".lstrip("/")))
            node.own.append(rows)
        return list(roots.values())

    def _below(self, parent: _Folder, client: _Folder | None, number: str | None, tidy: bool) -> Iterator[MatterFolder]:
        """`client` and `number` are the named folder above and its number. Not `tidy` below an inbox or the like."""
        for node in parent.children.values():
            kinds = meanings(node.name)
            reference = self._reference(node, number)
            if reference and not kinds & {"unsorted", "office"} and (tidy or not kinds or not reference.isdigit()):
                if self._holds_matters(node, reference):
                    yield from self._below(node, node, reference, tidy)
                else:
                    yield MatterFolder(node.path, _name(node, client), reference, node.rows, True)
            elif not kinds and not _words("heaps").isdisjoint(fold(node.name).split()):
                yield from self._below(node, client, number, tidy=False)
            elif kinds or not tidy:
                sorts = "containers" in kinds or (client is None and not kinds & {"unsorted", "office"})
                if "office" in kinds and not sorts and client is None:
                    self.office[node.rows] = True
                yield from self._below(node, client, number, tidy and sorts)
            elif self._holds_matters(node, None) or not self._coheres(node, parent):
                yield from self._below(node, node if self._names_party(node) else client, None, tidy)
            else:
                reference = self.titles.get(fold(node.name)) or self._usual_reference(node)
                yield MatterFolder(node.path, _name(node, client), reference, node.rows, False)

    def _reference(self, node: _Folder, number: str | None) -> str | None:
        if number and (serial := re.match(r"\d{3,5}(?![\d./-]\d|\d)", node.name)) and not _DATE.fullmatch(serial[0]):
            return f"{number}-{serial[0]}"
        return reference_in(node.name, self.listed)

    def _holds_matters(self, node: _Folder, reference: str | None) -> bool:
        """Whether this is a client's or a team's folder, and not one matter with subfolders by topic."""
        if reference and reference_key(reference) in self.listed:
            return False
        inner = [child for child in _named_children(node) if self._reference(child, reference)]
        if sum(len(child.rows) for child in inner) >= len(node.rows) / 2:
            return True
        if reference and not reference.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ-").isdigit():
            return False  # a number with a year or a suffix is a matter's, not a client's
        named = list(_named_children(node))
        if not named or any(cue in f"{node.name.lower()} " for cue in vocabulary(__package__, "folders")["one_matter"]):
            return False
        references = [reference_key(found) for child in named if (found := self._usual_reference(child))]
        if len(references) > 1 or (
            reference and reference_key(self._usual_reference(node) or "") == reference_key(reference)
        ):
            return len(set(references)) > 1
        if sum(len(child.rows) for child in named) < 0.6 * len(node.rows):
            return False
        if len(named) == 1:
            return not reference and not node.own and len(node.children) == 1
        if not node.sectioned and sum(child.sectioned for child in named) > 1:
            return True
        sides = [parties for child in named if (parties := self._main_parties(child))]
        return not any(len(a & b) > 1 for a, b in pairwise(sides)) if sides else not node.sectioned

    def _coheres(self, node: _Folder, parent: _Folder) -> bool:
        """A folder of one matter has one reference or party that runs through it. A heap has many."""
        references = self._own_references.within(node.rows)
        if sum(count > 1 for count in references.values()) > 2 and max(references.values()) < 0.4 * references.total():
            return False
        if node.sectioned or self._names_party(node):
            return True
        parties, files = self._parties.within(node.rows), self._parties.having(node.rows)
        if files >= 3:
            return max(parties.values()) >= max(2, 0.4 * files)
        return len(node.rows) < 50 and (len(parent.children) > 1 or bool(parent.name))

    def _names_party(self, node: _Folder) -> bool:
        names = self._names.within(node.rows)
        return any(names[word] >= 0.25 * len(node.rows) for word in fold(node.name).split())

    def _main_parties(self, node: _Folder) -> set[str]:
        ranked = self._parties.within(node.rows).most_common(3)
        return {word for word, count in ranked if count >= 0.4 * ranked[0][1]}

    def _usual_reference(self, node: _Folder) -> str | None:
        references = self._own_references.within(node.rows)
        for key, count in references.most_common(1):
            if count > references.total() / 2 and (count > 1 or key in self.listed):
                return self._spellings[key]
        return None

    @cached_property
    def _heading(self) -> pd.DataFrame:
        citations = self.corpus.citations
        return citations[
            citations["leading"] & (citations["kind"].isin(["own", "file"]) | citations["key"].isin(self.listed))
        ]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return dict(self._heading.drop_duplicates("key")[["key", "text"]].to_numpy())

    @cached_property
    def _own_references(self) -> "_Keys":
        return _Keys(self._heading.drop_duplicates("row"), self.corpus.size)

    @cached_property
    def _parties(self) -> "_Keys":
        return _Keys(self.corpus.parties[~self.corpus.parties["key"].isin(self.ours)], self.corpus.size)

    @cached_property
    def _names(self) -> "_Keys":
        names = self.corpus.frame("name_words")
        return _Keys(names[~names["key"].isin(self.ours)], self.corpus.size)


class _Keys:
    """The keys of each file, for counting them folder by folder."""

    def __init__(self, frame: pd.DataFrame, size: int) -> None:
        self.keys: list[str] = frame["key"].tolist()
        self.starts = np.searchsorted(frame["row"].to_numpy(), np.arange(size + 1))

    def within(self, rows: Ints) -> Counter[str]:
        spans = zip(self.starts[rows].tolist(), self.starts[rows + 1].tolist(), strict=True)
        return Counter(key for start, end in spans for key in self.keys[start:end])

    def having(self, rows: Ints) -> int:
        return int((self.starts[rows + 1] > self.starts[rows]).sum())


def _named_children(node: _Folder) -> Iterator[_Folder]:
    """The subfolders that are named after something, also below a year or the like."""
    for child in node.children.values():
        kinds = meanings(child.name)
        if not kinds or (kinds == {"containers"} and (reference_in(child.name) or not child.children)):
            yield child
        elif "containers" in kinds:
            yield from _named_children(child)


def _name(node: _Folder, client: _Folder | None) -> str:
    if client is None or not set(fold(client.name).split()).isdisjoint(fold(node.name).split()):
        return node.name
    return f"{client.name} / {node.name}"


def _regular(folders: list[MatterFolder]) -> list[MatterFolder]:
    """Where a share files by reference, a folder far from those is somebody's heap of copies."""
    numbered = [folder for folder in folders if folder.named_by_reference]
    if sum(len(folder.rows) for folder in numbered) < 0.7 * sum(len(folder.rows) for folder in folders):
        return folders
    tops = {folder.path.partition("/")[0] if "/" in folder.path else "" for folder in numbered}
    return [folder for folder in folders if folder.reference or "" in tops or folder.path.partition("/")[0] in tops]


@cache
def _words(key: str) -> frozenset[str]:
    entry = vocabulary(__package__, "folders")[key]
    return frozenset((entry if isinstance(entry, str) else " ".join(entry.values())).split())
