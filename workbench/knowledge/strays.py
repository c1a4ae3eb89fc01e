"""Files what no folder, reference or thread has placed, by names and wording, and forms new matters from the rest."""

import re

import numpy as np
import pandas as pd

from workbench.knowledge.corpus import Ints, codes, linked, same_texts
from workbench.knowledge.features import words_of
from workbench.knowledge.filing import Filing, Group
from workbench.knowledge.folders import meanings
from workbench.knowledge.likeness import Likeness
from workbench.text.names import telling_words

_FAINT = 0.09, 0.14  # the least likeness that files a stray, with a shared name and without
_CLEAR = 0.7  # the next best matter may reach this share of the best one's score


def file_by_likeness(filing: Filing) -> None:
    if not (loose := (filing.group < 0) & ~filing.apart).any():
        return
    rows, known = np.flatnonzero(loose), len(filing.groups)
    likeness = Likeness(filing.corpus, filing.group.copy(), filing.ours, *_path_words(filing, rows))
    units = np.full(filing.corpus.size, -1)
    units[rows] = pd.factorize(_inseparable(filing, rows)[rows])[0]
    groups = _matters_among(filing, likeness.grouped(units), likeness.matters)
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
    enough = np.where(filed, _CLEAR * score, np.where(rival["named"].eq(True), _FAINT[0] / 2, _FAINT[1]))
    close = rival["score"].fillna(0).to_numpy() > enough

    def numbered(found: Ints) -> Ints:
        return np.where(found >= likeness.matters, found - likeness.matters + known, found)

    filing.groups += [Group() for _ in range(int(groups.max()) + 1 - likeness.matters)]
    confidence = np.clip(0.5 + 0.8 * score[filed], 0.5, 0.9).round(1)
    names = np.array([", ".join(shared) or None for shared in likeness.shared_names(rows[filed], groups)], object)
    filing.put(rows[filed], numbered(groups[rows[filed]]), confidence, "matter_likeness", names)
    filing.confidence[rows[close]] = 0.5
    filing.candidate[rows[close]] = numbered(rival["other"].fillna(-1).to_numpy(np.int64))[close]


def _inseparable(filing: Filing, rows: Ints) -> Ints:
    """Threads, and the versions of one text between the same parties: chains are built inside a matter."""
    corpus = filing.corpus
    leading = corpus.citations[corpus.citations["leading"] & (corpus.citations["kind"] != "code")]
    marks = pd.concat([corpus.parties, corpus.frame("person_words"), leading[["key", "row"]]])
    cast = np.bincount(marks["row"], pd.util.hash_array(marks["key"].to_numpy(object)) >> 24, corpus.size)
    # Standard terms are attached to the mail of many matters, and must not join them.
    alone = rows[np.bincount(corpus.family)[corpus.family[rows]] == 1]
    texts = same_texts(corpus, alone, cast.astype(np.int64))
    return linked(filing.threads, pd.DataFrame({"row": alone, "key": texts[alone]}))


def _path_words(filing: Filing, rows: Ints) -> tuple[pd.DataFrame, set[str]]:
    """The words in the paths of loose files and in the names of matter folders, and which of them are names."""
    paths = filing.corpus.column("path")
    words = [
        (row, word)
        for row in rows
        for part in re.split(r"[/!]", re.sub(r"\.\w+(?=!|$)", "", paths[row]))
        if not meanings(part) and not re.search(r"[a-f]\d[a-f\d]{4}|\d[a-f]\d", part)
        for word in words_of(part)
    ]
    names = {number: telling_words(re.sub(r"\d", " ", g.name)) for number, g in enumerate(filing.groups) if g.name}
    firsts = pd.DataFrame({"group": filing.group}).groupby("group").head(3)["group"]
    words += [(row, word) for row, number in firsts.items() for word in names.get(number, ())]
    frame = pd.DataFrame(words, columns=["row", "key"]).astype({"row": np.int64, "key": str})
    return frame, {found[0] for found in names.values() if found}


def _matters_among(filing: Filing, groups: Ints, known: int) -> Ints:
    """Keeps the new groups that look like a matter, not like the versions of one text or a heap of one kind."""
    corpus = filing.corpus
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
    parties = shared(sides[~sides["key"].isin(filing.ours)])
    people = shared(names[~names["key"].isin(filing.ours)])
    personal = shared(corpus.frame("person_words"))
    kept = size.index[(references > 0) | (parties > 1) | (has_mail & (people > 0)) | (personal > 0)]
    numbers = pd.Series(known + np.arange(len(kept)), kept).reindex(groups).fillna(-1).to_numpy(np.int64)
    return np.where(groups >= known, numbers, groups)
