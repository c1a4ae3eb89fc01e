"""Which matter each file belongs to: by folder, then by reference, thread and copy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import numpy.typing as npt
import pandas as pd

from workbench.knowledge.corpus import Corpus, Ints, Mask, linked
from workbench.knowledge.firm import is_us, our_words
from workbench.knowledge.folders import Layout, reference_in
from workbench.schema.matters import Correction, Firm, ListedMatter
from workbench.text.names import fold
from workbench.text.references import reference_key

SURE = 0.7  # an assignment below this is doubtful


@dataclass
class Group:
    """A matter before it has an id."""

    reference: str | None = None
    folder: str | None = None
    name: str | None = None
    listed: list[str] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)


class Filing:
    """For each row of the corpus its group (-1 for none), how sure that is, why, and the next best group."""

    def __init__(self, corpus: Corpus, firm: Firm, listed: Sequence[ListedMatter] = ()) -> None:
        self.corpus, self.firm, self.ours = corpus, firm, our_words(firm)
        self.groups: list[Group] = []
        self.group: Ints = np.full(corpus.size, -1)
        self.candidate: Ints = np.full(corpus.size, -1)
        self.confidence = np.full(corpus.size, 0.8)
        self.note = np.full(corpus.size, "matter_none", object)
        self.quote = np.full(corpus.size, None, object)
        self.by_reference: dict[str, int] = {}
        self.threads = linked(corpus.family, corpus.frame("message_ids"))
        self.apart: Mask = np.zeros(corpus.size, np.bool_)  # the firm's own affairs

        self._take_list(listed)
        self._by_folder(listed)
        self._dissolve_heaps()
        self._doubt_folder(self._of_thread(), "matter_thread", self.quote.copy())
        self._by_reference()
        self._by_thread()
        self._by_house_style()
        self._by_thread()
        self._by_copy()

    def put(
        self, rows: Ints | Mask, group: npt.ArrayLike, confidence: npt.ArrayLike, note: str, quote: object = None
    ) -> None:
        self.group[rows], self.confidence[rows], self.candidate[rows] = group, confidence, -1
        self.note[rows], self.quote[rows] = note, quote

    def add(self, group: Group) -> int:
        self.groups.append(group)
        return len(self.groups) - 1

    def _group_of(self, reference: str) -> int:
        if (key := reference_key(reference)) not in self.by_reference:
            self.by_reference[key] = self.add(Group(reference))
        return self.by_reference[key]

    def _take_list(self, listed: Sequence[ListedMatter]) -> None:
        for matter in listed:
            group = self.groups[self._group_of(matter.reference)]
            group.listed = sorted({*group.listed, matter.reference})
        for matter in listed:
            for other in matter.other_references:
                self.by_reference.setdefault(reference_key(other), self._group_of(matter.reference))

    def _by_folder(self, listed: Sequence[ListedMatter]) -> None:
        titles = pd.Series({matter.reference: fold(matter.title) for matter in listed if matter.title}, dtype=object)
        unique = {title: str(reference) for reference, title in titles.drop_duplicates(keep=False).items()}
        layout = Layout(self.corpus, set(self.by_reference), unique, self.ours)
        self.apart = layout.office
        for folder in sorted(layout.folders, key=lambda folder: (-len(folder.rows), folder.path)):
            number = self._group_of(folder.reference) if folder.reference else self.add(Group())
            group = self.groups[number]
            group.folder, group.name = group.folder or folder.path, group.name or folder.name
            self.put(folder.rows, number, 0.98 if folder.named_by_reference else 0.85, "matter_folder", folder.path)

    def _dissolve_heaps(self) -> None:
        """A folder with no reference is no matter if much of it belongs, by thread or reference, to larger ones."""
        unnumbered = np.array([not group.reference for group in self.groups] + [False])[self.group]
        if not unnumbered.any():
            return
        sizes = np.bincount(self.group[self.group >= 0], minlength=len(self.groups))
        filed = pd.DataFrame({"thread": self.threads, "other": self.group}).query("other >= 0")
        ties = filed[unnumbered[filed.index]].reset_index(names="row")[["row", "thread"]].merge(filed.drop_duplicates())
        cited = self.corpus.citations[self.corpus.citations["leading"]]
        cited = cited.assign(other=cited["key"].map(self.by_reference)).dropna(subset="other")
        ties = pd.concat([ties[["row", "other"]], cited[["row", "other"]]]).astype(np.int64)
        rows, others = ties["row"].to_numpy(), ties["other"].to_numpy()
        away = np.unique(rows[unnumbered[rows] & (sizes[others] > sizes[self.group[rows]])])
        heaps = np.flatnonzero(np.bincount(self.group[away], minlength=len(sizes)) >= np.maximum(1, 0.4 * sizes))
        self.put(np.isin(self.group, heaps), -1, 0.8, "matter_none")

    def _by_reference(self) -> None:
        cited = self._citations()
        cited["group"] = self._looked_up(cited)
        cited = cited.dropna(subset="group").astype({"group": int})
        cited["weight"] = 1 + (cited["kind"] != "code") + cited["leading"]
        cited["unit"] = self.corpus.family[cited["row"].to_numpy()]
        cited = cited.sort_values("weight", ascending=False, kind="stable").drop_duplicates(["unit", "group"])
        tied = cited[cited["weight"] == cited.groupby("unit")["weight"].transform("max")]
        rivals = tied.groupby("unit")["group"].transform("size")
        # A list of deadlines or a time sheet names many matters and belongs to none.
        self.apart |= np.isin(self.corpus.family, tied["unit"][rivals > 2]) & (self.group < 0)
        winners = tied[rivals == 1].set_index("unit").reindex(self.corpus.family).reset_index(drop=True)
        named, weight = winners["group"].fillna(-1).to_numpy(np.int64), winners["weight"].fillna(0).to_numpy()
        texts = winners["text"].to_numpy(object)

        cites_own = np.isin(self.corpus.family, cited["unit"][cited["group"] == self.group[cited["row"].to_numpy()]])
        self._doubt_folder(np.where((weight == 3) & ~cites_own, named, -1), "matter_reference", texts)

        loose = (self.group < 0) & (named >= 0) & (~self.apart | (weight == 3))
        self.put(loose, named[loose], 0.72 + 0.08 * weight[loose], "matter_reference", texts[loose])

    def _doubt_folder(self, other: Ints, note: str, quotes: npt.NDArray[np.object_]) -> None:
        """A file in one matter's folder that points to another is misfiled if it names none of this one's parties."""
        odd = (self.note == "matter_folder") & (other >= 0) & (other != self.group) & (self.candidate < 0)
        if not odd.any():
            return
        parties, names = self.corpus.parties, self.corpus.frame("name_words")
        parties = parties[~odd[parties["row"].to_numpy()] & ~parties["key"].isin(self.ours)]
        parties = parties.assign(group=self.group[parties["row"].to_numpy()])[["key", "group"]].drop_duplicates()
        names = names[odd[names["row"].to_numpy()]]

        def names_party_of(groups: Ints) -> Mask:
            rows = names.assign(group=groups[names["row"].to_numpy()]).merge(parties)["row"].to_numpy()
            return np.isin(self.corpus.family, self.corpus.family[rows])

        moved, folder = odd & names_party_of(other) & ~names_party_of(self.group), self.group.copy()
        self.put(moved, other[moved], 0.6, note, quotes[moved])
        self.candidate[odd], self.confidence[odd] = np.where(moved, folder, other)[odd], 0.6

    def _citations(self) -> pd.DataFrame:
        """The references in the files, and in the names of those that lie loose."""
        paths = self.corpus.column("path")
        in_names = [
            (reference_key(found), found, "code", True, row)
            for row in np.flatnonzero(self.group < 0)
            if (found := reference_in(re.split(r"[/!]", paths[row])[-1].rpartition(".")[0], self.by_reference))
            and reference_key(found) in self.by_reference
        ]
        citations = self.corpus.citations[self.corpus.citations["kind"] != "register"]
        named = pd.DataFrame(in_names, columns=citations.columns).astype(citations.dtypes)
        return pd.concat([citations, named], ignore_index=True)

    def _looked_up(self, cited: pd.DataFrame) -> pd.Series:
        """The matter of each reference: its own, its own with initials added, or one that heads its files alone."""
        labelled = cited["kind"] != "code"
        found = cited["key"].map(self.by_reference).astype(float)
        found = found.where(labelled | (cited["key"].str.len() > 5))  # a bare "12/23" is a month as likely
        keys = pd.Series(list(self.by_reference), dtype=str)
        by_digits = pd.Series(list(self.by_reference.values()), _digits(keys), dtype=float)
        by_digits = by_digits[~by_digits.index.duplicated(keep=False) & (by_digits.index.str.len() > 3)]
        unknown = found.isna() & cited["kind"].isin(["own", "their", "file"])
        found = found.fillna(_digits(cited["key"][unknown]).map(by_digits))

        heading = cited[found.isna() & cited["leading"] & labelled]
        filed = heading.assign(group=self.group[heading["row"].to_numpy()]).query("group >= 0")
        learned = filed.drop_duplicates(["key", "group"]).drop_duplicates("key", keep=False).set_index("key")["group"]
        return found.fillna(cited["key"][cited["leading"]].map(learned))

    def _of_thread(self) -> Ints:
        """For each file, the matter that holds more of its thread's mail than any other."""
        mail = pd.DataFrame({"thread": self.threads, "group": self.group, "family": self.corpus.family})
        counts = (
            mail.query("group >= 0").drop_duplicates().groupby(["thread", "group"]).size().reset_index(name="mails")
        )
        most = counts[counts["mails"] == counts.groupby("thread")["mails"].transform("max")]
        of_thread = most.drop_duplicates("thread", keep=False).set_index("thread")["group"]
        groups: Ints = of_thread.reindex(self.threads).fillna(-1).to_numpy(np.int64)
        return groups

    def _by_thread(self) -> None:
        group = self._of_thread()
        loose = (self.group < 0) & (group >= 0)
        self.put(loose, group[loose], 0.92, "matter_thread")

    def _by_house_style(self) -> None:
        """A reference that heads several loose files or one of our letters, and is built like others, is a matter."""
        citations = self.corpus.citations
        heading = citations[citations["leading"] & citations["kind"].isin(["own", "their", "file"])]
        heading = heading[(self.group < 0)[heading["row"].to_numpy()] & ~self.apart[heading["row"].to_numpy()]]
        heading = heading.assign(shape=_shape(heading["key"]), unit=self.corpus.family[heading["row"].to_numpy()])
        heading["files"] = heading.groupby("key")["unit"].transform("nunique")
        heads = pd.Series(self.corpus.column("letterhead")[heading["row"].to_numpy()], heading.index)
        from_us = heads.isin([name for name in heads.dropna().unique() if is_us(name, self.firm)])
        heading = heading[(heading["files"] > 1) | (from_us & (heading["kind"] == "own"))]
        keys = pd.concat([pd.Series(list(self.by_reference), dtype=str), heading["key"]]).drop_duplicates()
        styles = _shape(keys).value_counts()
        heading = heading[heading["shape"].map(styles) >= 3]
        # The other side's reference stands beside ours in the letters that pass between us.
        units = linked(self.corpus.family, heading)[heading["row"].to_numpy()]
        crossed = heading.assign(unit=units).groupby("unit")["key"].transform("nunique") > 3
        heading = heading.assign(party=np.where(crossed, heading["key"], units.astype(str)))
        heading = heading.sort_values(["files", "key"], ascending=[False, True], kind="stable")
        heading["main"] = heading.groupby("party")["text"].transform("first")
        for main in heading["main"].unique():
            self._group_of(main)
        if len(heading):
            self._by_reference()

    def _by_copy(self) -> None:
        """A loose file whose text is, in good part, found in one matter alone, unless it names strangers."""
        if not (loose := (self.group < 0) & ~self.apart).any():
            return
        rows, hashes = self.corpus.flat("sketch")
        keys = hashes.to_numpy()
        wanted = np.isin(keys, keys[loose[rows]])
        sketch = pd.DataFrame({"row": rows[wanted], "key": keys[wanted], "group": self.group[rows[wanted]]})
        owners = sketch[(sketch["group"] >= 0) | self.apart[sketch["row"].to_numpy()]]  # a template is nobody's
        owners = owners[["key", "group"]].drop_duplicates().drop_duplicates("key", keep=False).query("group >= 0")
        found = sketch[loose[sketch["row"].to_numpy()]].drop(columns="group").merge(owners)
        votes = found.groupby(["row", "group"]).size().reset_index(name="votes")
        votes = votes[(votes["votes"] >= 5) & (votes["votes"] > 0.8 * votes.groupby("row")["votes"].transform("sum"))]
        parties = self.corpus.parties[~self.corpus.parties["key"].isin(self.ours)]
        known = parties.assign(group=self.group[parties["row"].to_numpy()])[["key", "group"]].drop_duplicates()
        strangers = votes.merge(parties).merge(known, how="left", indicator=True).query("_merge == 'left_only'")
        votes = votes[~votes["row"].isin(strangers["row"])]
        self.put(votes["row"].to_numpy(), votes["group"].to_numpy(), 0.88, "matter_copy")
        self._by_thread()


def _digits(keys: pd.Series) -> pd.Series:
    """The references without the initials that are added before and after them."""
    return keys.str.replace(r"^(?:[^\d-]+-)+|(?:-[^\d-]+)+$", "", regex=True)


def _shape(keys: pd.Series) -> pd.Series:
    """How references are built: "M-2024-17" and "K-2023-905" are both "A-Y-9"."""
    letters = keys.str.replace(r"[^\d-]+", "A", regex=True)
    return letters.str.replace(r"\b20[0-4]\d\b", "Y", regex=True).str.replace(r"\d+", "9", regex=True)
