"""Which matter each file belongs to: by folder, then reference, thread and copy, and last by names and wording."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import numpy.typing as npt
import pandas as pd

from workbench.knowledge.corpus import Corpus, Ints, Mask, codes, linked, same_texts
from workbench.knowledge.features import words_of
from workbench.knowledge.firm import is_us, our_words
from workbench.knowledge.folders import Layout, meanings, reference_in
from workbench.knowledge.likeness import Likeness
from workbench.schema.matters import Correction, Firm, ListedMatter
from workbench.text.names import fold, telling_words
from workbench.text.references import reference_key

SURE = 0.7  # an assignment below this is doubtful
_FAINT = 0.09, 0.14  # the least likeness that files a stray, with a shared name and without; half of it is a doubt
_CLEAR = 0.7  # the next best matter may reach this share of the best one's score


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
        self._apart: Mask = np.zeros(corpus.size, np.bool_)  # the firm's own affairs
        self._named: set[str] = set()

        self._take_list(listed)
        self._by_folder(listed)
        self._by_reference()
        self._by_thread()
        self._by_house_style()
        self._by_thread()
        self._by_copy()
        self._by_likeness()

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
        self._apart = layout.office
        for folder in sorted(layout.folders, key=lambda folder: (-len(folder.rows), folder.path)):
            number = self._group_of(folder.reference) if folder.reference else self.add(Group())
            group = self.groups[number]
            group.folder, group.name = group.folder or folder.path, group.name or folder.name
            self.put(folder.rows, number, 0.98 if folder.named_by_reference else 0.85, "matter_folder", folder.path)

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
        self._apart |= np.isin(self.corpus.family, tied["unit"][rivals > 2]) & (self.group < 0)
        winners = tied[rivals == 1].set_index("unit").reindex(self.corpus.family).reset_index(drop=True)
        named, weight = winners["group"].fillna(-1).to_numpy(np.int64), winners["weight"].fillna(0).to_numpy()
        texts = winners["text"].to_numpy(object)

        # Saved in one matter's folder under another's reference: perhaps misfiled, perhaps a precedent.
        cites_own = np.isin(self.corpus.family, cited["unit"][cited["group"] == self.group[cited["row"].to_numpy()]])
        odd = (self.group >= 0) & (named >= 0) & (weight == 3) & ~cites_own
        self.candidate[odd], self.confidence[odd] = named[odd], 0.6

        loose = (self.group < 0) & (named >= 0) & (~self._apart | (weight == 3))
        self.put(loose, named[loose], 0.72 + 0.08 * weight[loose], "matter_reference", texts[loose])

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

    def _by_thread(self) -> None:
        filed = pd.DataFrame({"thread": self.threads, "group": self.group}).query("group >= 0").drop_duplicates()
        of_thread = filed.drop_duplicates("thread", keep=False).set_index("thread")["group"]
        group = of_thread.reindex(self.threads).fillna(-1).to_numpy(np.int64)
        loose = (self.group < 0) & (group >= 0)
        self.put(loose, group[loose], 0.92, "matter_thread")

    def _by_house_style(self) -> None:
        """A reference that heads several loose files or one of our letters, and is built like others, is a matter."""
        citations = self.corpus.citations
        heading = citations[citations["leading"] & citations["kind"].isin(["own", "their", "file"])]
        heading = heading[(self.group < 0)[heading["row"].to_numpy()] & ~self._apart[heading["row"].to_numpy()]]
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
        if not (loose := (self.group < 0) & ~self._apart).any():
            return
        rows, hashes = self.corpus.flat("sketch")
        keys = hashes.to_numpy()
        wanted = np.isin(keys, keys[loose[rows]])
        sketch = pd.DataFrame({"row": rows[wanted], "key": keys[wanted], "group": self.group[rows[wanted]]})
        owners = sketch[(sketch["group"] >= 0) | self._apart[sketch["row"].to_numpy()]]  # a template is nobody's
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

    def _by_likeness(self) -> None:
        if not (loose := (self.group < 0) & ~self._apart).any():
            return
        rows, known = np.flatnonzero(loose), len(self.groups)
        likeness = Likeness(self.corpus, self.group.copy(), self.ours, *self._path_words(rows))
        units = np.full(self.corpus.size, -1)
        units[rows] = pd.factorize(self._inseparable(rows)[rows])[0]
        groups = self._matters_among(likeness.grouped(units), likeness.matters)
        ranked = likeness.ranked(units, groups)
        placed = pd.Series(groups[rows]).groupby(units[rows]).first().to_numpy()

        # What is only a little like one matter, and much less like any other, goes there until a person says.
        first, second = (ranked.groupby("row").nth(n).set_index("row").reindex(range(len(placed))) for n in (0, 1))
        least = np.where(first["named"].eq(True), *_FAINT)
        faint = (placed < 0) & (first["score"] >= least) & (second["score"].fillna(0) < 0.5 * first["score"])
        placed = np.where(faint, first["other"], placed).astype(np.int64)
        groups[rows] = placed[units[rows]]

        own = ranked["other"] == placed[ranked["row"]]
        score = ranked[own].set_index("row")["score"].reindex(units[rows]).fillna(0).to_numpy()
        rival = ranked[~own].drop_duplicates("row").set_index("row").reindex(units[rows])
        filed = groups[rows] >= 0
        enough = np.where(filed, _CLEAR * score, np.where(rival["named"].eq(True), *_FAINT) / 2)
        close = rival["score"].fillna(0).to_numpy() > enough

        def numbered(found: Ints) -> Ints:
            return np.where(found >= likeness.matters, found - likeness.matters + known, found)

        self.groups += [Group() for _ in range(int(groups.max()) + 1 - likeness.matters)]
        confidence = np.clip(0.5 + 0.8 * score[filed], 0.5, 0.9).round(1)
        names = np.array([", ".join(shared) or None for shared in likeness.shared_names(rows[filed], groups)], object)
        self.put(rows[filed], numbered(groups[rows[filed]]), confidence, "matter_likeness", names)
        self.confidence[rows[close]] = 0.5
        self.candidate[rows[close]] = numbered(rival["other"].fillna(-1).to_numpy(np.int64))[close]

    def _inseparable(self, rows: Ints) -> Ints:
        """Threads, and the versions of one text between the same parties: chains are built inside a matter."""
        corpus = self.corpus
        leading = corpus.citations[corpus.citations["leading"] & (corpus.citations["kind"] != "code")]
        marks = pd.concat([corpus.parties, corpus.frame("person_words"), leading[["key", "row"]]])
        cast = np.bincount(marks["row"], pd.util.hash_array(marks["key"].to_numpy(object)) >> 24, corpus.size)
        # Standard terms are attached to the mail of many matters, and must not join them.
        alone = rows[np.bincount(corpus.family)[corpus.family[rows]] == 1]
        texts = same_texts(corpus, alone, cast.astype(np.int64))
        return linked(self.threads, pd.DataFrame({"row": alone, "key": texts[alone]}))

    def _path_words(self, rows: Ints) -> tuple[pd.DataFrame, set[str]]:
        """The words in the paths of loose files and in the names of matter folders, and which of them are names."""
        paths = self.corpus.column("path")
        words = [
            (row, word)
            for row in rows
            for part in re.split(r"[/!]", re.sub(r"\.\w+(?=!|$)", "", paths[row]))
            if not meanings(part) and not re.search(r"[a-f]\d[a-f\d]{4}|\d[a-f]\d", part)
            for word in words_of(part)
        ]
        names = {number: telling_words(re.sub(r"\d", " ", g.name)) for number, g in enumerate(self.groups) if g.name}
        firsts = pd.DataFrame({"group": self.group}).groupby("group").head(3)["group"]
        words += [(row, word) for row, number in firsts.items() for word in names.get(number, ())]
        frame = pd.DataFrame(words, columns=["row", "key"]).astype({"row": np.int64, "key": str})
        return frame, {found[0] for found in names.values() if found}

    def _matters_among(self, groups: Ints, known: int) -> Ints:
        """Keeps the new groups that look like a matter, not like the versions of one text or a heap of one kind."""
        corpus = self.corpus
        copies = pd.DataFrame({"row": np.arange(corpus.size), "key": codes(corpus.files["content_hash"])[0]})
        texts = linked(same_texts(corpus, np.flatnonzero(groups >= known)), copies)
        new = pd.DataFrame({"group": groups, "text": texts}).query(f"group >= {known}")
        size = new.groupby("group")["text"].nunique()

        def shared(links: pd.DataFrame) -> pd.Series:
            """For each group, how many keys run through a good part of it."""
            texts = links[["row", "key"]].join(new, on="row", how="inner").groupby(["group", "key"])["text"].nunique()
            common = texts >= np.maximum(2, 0.2 * size.reindex(texts.index.get_level_values("group")).to_numpy())
            return common.groupby("group").sum().reindex(size.index, fill_value=0)

        citations, mail = corpus.citations, corpus.correspondents
        names = corpus.frame("name_words")
        has_mail = size.index.isin(groups[mail["row"].to_numpy()])
        references = shared(citations[citations["leading"] & ~citations["kind"].isin(["code", "register"])])
        sides = corpus.frame("side_words")
        parties = shared(sides[~sides["key"].isin(self.ours)])
        people = shared(names[~names["key"].isin(self.ours)])
        personal = shared(corpus.frame("person_words"))
        kept = size.index[(references > 0) | (parties > 1) | (has_mail & (people > 0)) | (personal > 0)]
        numbers = pd.Series(known + np.arange(len(kept)), kept).reindex(groups).fillna(-1).to_numpy(np.int64)
        return np.where(groups >= known, numbers, groups)


def _digits(keys: pd.Series) -> pd.Series:
    """The references without the initials that are added before and after them."""
    return keys.str.replace(r"^(?:[^\d-]+-)+|(?:-[^\d-]+)+$", "", regex=True)


def _shape(keys: pd.Series) -> pd.Series:
    """How references are built: "M-2024-17" and "K-2023-905" are both "A-Y-9"."""
    letters = keys.str.replace(r"[^\d-]+", "A", regex=True)
    return letters.str.replace(r"\b20[0-4]\d\b", "Y", regex=True).str.replace(r"\d+", "9", regex=True)
