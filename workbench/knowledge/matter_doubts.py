"""Lets the firm's language model choose between the matters that a doubtful file may belong to."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from pydantic import BaseModel

from workbench.inference.model import Model, Prompt
from workbench.knowledge.filing import SURE, Filing
from workbench.schema.vocabulary import vocabulary

BY_MODEL = "matter_model"
_NAMES = 12
_SHORTEST_QUOTE = 8


class Choice(BaseModel):
    matter: int  # from 1; 0 for neither
    quote: str


def settle_doubts(filing: Filing, model: Model, text_of: Callable[[str], str]) -> None:
    """The model picks among the candidates, never beyond them, and must quote the file. It overrules no folder."""
    corpus = filing.corpus
    open_ = (filing.confidence < SURE) & (filing.note != "matter_folder")
    rows = np.flatnonzero(open_ & (corpus.column("id") == corpus.column("root_id")))
    if not len(rows):
        return
    prompt = Prompt("matter", entity="MatterAssignment", **vocabulary(__package__, "matters")["prompt"])
    hashes = corpus.column("content_hash")
    names = corpus.frame("name_words")
    names = names[~names["key"].isin(filing.ours) & ~open_[names["row"].to_numpy()]]
    names = names.assign(group=filing.group[names["row"].to_numpy()])
    for row in rows:
        options = [int(group) for group in (filing.group[row], filing.candidate[row]) if group >= 0]
        shown = [_main_names(names[names["group"] == group]) for group in options]
        lines = [
            f"Matter {n}: {filing.groups[group].name or ''} ({', '.join(main['key'])})"
            for n, (group, main) in enumerate(zip(options, shown, strict=True), 1)
        ]
        text = text_of(hashes[row])
        sources = {hashes[row], *(hashes[first] for main in shown for first in main["row"])}
        answers = model.ask(prompt, "\n".join([*lines, "", "File:", text]), Choice, sources=sources) if options else []
        grounded = [
            a for a in answers if 0 < a.matter <= len(options) and len(a.quote) >= _SHORTEST_QUOTE and a.quote in text
        ]
        if len({answer.matter for answer in grounded}) == 1:
            family = open_ & (corpus.family == corpus.family[row])
            filing.put(family, options[grounded[0].matter - 1], SURE, BY_MODEL)
            filing.quote[row] = grounded[0].quote[:300]


def _main_names(names: pd.DataFrame) -> pd.DataFrame:
    counted = names.groupby("key").agg(files=("row", "size"), row=("row", "first")).reset_index()
    return counted.sort_values(["files", "key"], ascending=[False, True]).head(_NAMES)
