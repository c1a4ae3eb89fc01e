"""From the features of all files to each file's matter, with ids that last from run to run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
import pandas as pd
import pyarrow as pa

from workbench.inference.model import Model
from workbench.knowledge.corpus import Corpus
from workbench.knowledge.filing import SURE, Filing
from workbench.knowledge.firm import infer_firm
from workbench.knowledge.matter_doubts import settle_doubts
from workbench.knowledge.matter_edits import FIRM, replay, standing
from workbench.knowledge.strays import file_by_likeness
from workbench.schema.matters import Firm, ListedMatter, MatterBasis
from workbench.schema.pipeline import Edit
from workbench.schema.rows import stable_id
from workbench.text.references import reference_key


@dataclass
class Assigned:
    firm: Firm
    bases: list[MatterBasis]
    files: pd.DataFrame  # id, content_hash, matter_id, confidence, doubtful, candidate_id, note, quote


def assign(
    files: pa.Table,
    listed: Sequence[ListedMatter] = (),
    edits: Sequence[Edit] = (),
    before: Sequence[MatterBasis] = (),
    model: Model | None = None,
    text_of: Callable[[str], str] | None = None,
) -> Assigned:
    """`files` is as `Corpus` wants it, with each file's `matter_id` of the run before. `text_of` serves the model."""
    corpus, edits = Corpus(files), standing(edits)
    confirmed = [Firm.model_validate_json(edit.value) for edit in edits if edit.kind == FIRM]
    firm = infer_firm(corpus, confirmed[-1] if confirmed else None)
    filing = Filing(corpus, firm, sorted(listed, key=lambda matter: (matter.reference, matter.origin)))
    file_by_likeness(filing)
    replay(filing, edits)
    if model and text_of:
        settle_doubts(filing, model, text_of)
    ids = _inherited_ids(filing, before)
    bases = [MatterBasis(matter_id=id_, **vars(group)) for id_, group in zip(ids, filing.groups, strict=True) if id_]
    of_group = np.array([*ids, None], object)
    columns = {
        "id": corpus.column("id"),
        "content_hash": corpus.column("content_hash"),
        "matter_id": of_group[filing.group],
        "confidence": filing.confidence.round(2),
        "doubtful": filing.confidence < SURE,
        "candidate_id": of_group[filing.candidate],
        "note": filing.note,
        "quote": filing.quote,
    }
    return Assigned(firm, bases, pd.DataFrame(columns))


def _inherited_ids(filing: Filing, before: Sequence[MatterBasis]) -> list[str | None]:
    """Each matter takes the id of the predecessor that it overlaps most. A group with no file and no entry has none."""
    placed = pd.DataFrame({"group": filing.group, "old": filing.corpus.column("matter_id")}).query("group >= 0")
    overlaps = placed.dropna().groupby(["group", "old"]).size().reset_index(name="files")
    heirs = overlaps.sort_values(["files", "group", "old"], ascending=[False, True, True])[["group", "old"]]
    by_reference = {reference_key(basis.reference): basis.matter_id for basis in before if basis.reference}
    namesakes = [(n, by_reference.get(reference_key(g.reference or ""))) for n, g in enumerate(filing.groups)]
    first_rows = dict(placed.reset_index().drop_duplicates("group")[["group", "index"]].to_numpy().tolist())
    ids: list[str | None] = [None] * len(filing.groups)
    taken: set[str] = set()
    for number, old in [*heirs.to_numpy().tolist(), *namesakes]:
        if old and old not in taken and not ids[number] and (number in first_rows or filing.groups[number].listed):
            ids[number] = old
            taken.add(old)
    # Memberships name matter ids, so a new matter must never get the id of an earlier one.
    taken |= {basis.matter_id for basis in before}
    files = filing.corpus.column("id")
    for number, group in enumerate(filing.groups):
        if not ids[number] and (number in first_rows or group.listed):
            seed = reference_key(group.reference) if group.reference else files[first_rows[number]]
            fresh = next(id_ for n in count() if (id_ := stable_id("matter", seed, n)) not in taken)
            ids[number] = fresh
            taken.add(fresh)
    return ids
