"""People's moves, merges, splits and corrections, replayed in their order over what was inferred."""

import json
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
from pydantic import BaseModel

from workbench.knowledge.corpus import Ints
from workbench.knowledge.filing import SURE, Filing, Group
from workbench.schema.matters import Correction
from workbench.schema.pipeline import Edit
from workbench.text.references import reference_key

EDITS = "matter."
MOVE, SPLIT, MERGE, CORRECT, UNDO, FIRM = (
    f"{EDITS}{name}" for name in ("move", "split", "merge", "correct", "undo", "firm")
)
BY_PERSON = "matter_edit"


class Anchor(BaseModel):
    """Points at a matter without its inferred id: the one that holds most of these files, or has this reference."""

    files: list[str] = []
    reference: str | None = None


class MatterEdit(BaseModel):
    """The value of an `Edit` of one of the kinds above."""

    matter: Anchor | None = None  # None in a move: to no matter
    other: Anchor | None = None  # the matter that is merged into it
    files: list[str] = []
    folder: str | None = None  # later files in this folder go with the split-off ones
    field: str | None = None
    value: object = None


def standing(edits: Iterable[Edit]) -> list[Edit]:
    """The edits that were not undone, oldest first."""
    edits = sorted(edits, key=lambda edit: edit.sequence)
    undone = {edit.target for edit in edits if edit.kind == UNDO}
    return [edit for edit in edits if edit.id not in undone and edit.kind != UNDO]


def replay(filing: Filing, edits: Sequence[Edit]) -> None:
    if not edits:
        return
    ids = pd.Index(filing.corpus.column("id"))

    def rows_of(files: list[str]) -> Ints:
        rows: Ints = ids.get_indexer(files)
        return rows[rows >= 0]

    def group_of(anchor: Anchor) -> int:
        rows = rows_of(anchor.files)
        known = filing.by_reference.get(reference_key(anchor.reference or ""))
        if known is not None and (filing.groups[known].listed or not (filing.group[rows] >= 0).any()):
            return known
        if len(found := filing.group[rows][filing.group[rows] >= 0]):
            return int(np.bincount(found).argmax())
        # The files no longer look like a matter, but a person has treated them as one.
        number = filing.add(Group(anchor.reference))
        rows = rows[filing.note[rows] != BY_PERSON]
        filing.put(rows, number, 1.0, BY_PERSON)
        return number

    for edit in edits:
        if edit.kind == FIRM:
            continue
        change = MatterEdit.model_validate_json(edit.value)
        if edit.kind == MOVE:
            _pin(filing, rows_of(change.files), group_of(change.matter) if change.matter else -1, edit.author)
        elif edit.kind == SPLIT:
            rows = _with_folder(filing, rows_of(change.files), change.folder)
            title = Correction(field="title", value=json.dumps(change.value), author=edit.author)
            _pin(filing, rows, filing.add(Group(folder=change.folder, corrections=[title])), edit.author)
        elif edit.kind == MERGE and change.matter and change.other:
            _merge(filing, group_of(change.matter), group_of(change.other))
        elif change.matter and change.field:
            correction = Correction(field=change.field, value=json.dumps(change.value), author=edit.author)
            filing.groups[group_of(change.matter)].corrections.append(correction)


def _pin(filing: Filing, rows: Ints, group: int, author: str) -> None:
    """Attachments go with their mail, and so does the rest of its thread unless something else holds it."""
    corpus = filing.corpus
    roots = rows[corpus.files["id"].take(rows).to_numpy() == corpus.files["root_id"].take(rows).to_numpy()]
    following = np.flatnonzero(np.isin(filing.threads, filing.threads[roots]))
    unheld = following[~np.isin(filing.note[following], ["matter_folder", "matter_reference", BY_PERSON])]
    filing.put(unheld, group, 0.92, "matter_thread")
    attached = np.flatnonzero(np.isin(corpus.family, corpus.family[roots]))
    filing.put(np.union1d(rows, attached), group, 1.0, BY_PERSON, author)


def _with_folder(filing: Filing, rows: Ints, folder: str | None) -> Ints:
    if not folder:
        return rows
    sources = filing.corpus.column("source_id")
    inside = pd.Series(filing.corpus.column("root_path"), dtype=str).str.startswith(f"{folder}/").to_numpy()
    return np.union1d(rows, np.flatnonzero(inside & np.isin(sources, sources[rows]) & (filing.note != BY_PERSON)))


def _merge(filing: Filing, kept: int, gone: int) -> None:
    if kept == gone:
        return
    into, other = filing.groups[kept], filing.groups[gone]
    into.reference, into.name = into.reference or other.reference, into.name or other.name
    into.folder = into.folder or other.folder
    into.listed += other.listed
    into.corrections[:0] = [correction for correction in other.corrections if correction.field == "party"]
    filing.groups[gone] = Group()
    filing.by_reference = {key: kept if number == gone else number for key, number in filing.by_reference.items()}
    filing.group[filing.group == gone] = kept
    filing.candidate[filing.candidate == gone] = kept
    settled = (filing.group == kept) & (filing.candidate == kept)
    filing.candidate[settled], filing.confidence[settled] = -1, SURE
