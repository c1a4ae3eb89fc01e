"""Decides, from the runs of words that a blob shares with a held-out answer, whether it gives the answer away."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np

from workbench.evals.wording import Mask, covered, stretches
from workbench.schema.evals import Hiding, Hold, Sparing
from workbench.schema.ontology import Ontology
from workbench.text.names import same_name

NEAR_COPY = 0.5  # of the answer's words
COPY_WITHOUT_NAMES = 0.9
MAIL_QUOTE, PAPER_QUOTE, FOREIGN_QUOTE = 8, 17, 12  # words in a row
PROSE = 0.25  # the share of small words, below which a run is a name or an address


class Suspect(NamedTuple):
    content_hash: str
    hits: Sequence[int]
    is_mail: bool
    document_id: str | None  # None until it is related
    version_id: str | None
    matter_id: str | None
    status: str | None
    notes: Sequence[str | None] | None  # the evidence for its status
    dated: datetime | None
    doc_type: str | None
    parties: Sequence[str] | None


class Verdict(NamedTuple):
    hidden: dict[str, Hiding]
    spared: dict[str, Sparing]  # share wording with the answer, and stay
    shares: dict[str, float]


def judge(hold: Hold, suspects: Sequence[Suspect], ontology: Ontology) -> Verdict:
    """`suspects` has a row for each place of a blob, and includes every version of the answer's document."""
    own = [one for one in suspects if one.content_hash == hold.content_hash and one.document_id]
    documents, versions = {hold.document_id, *(one.document_id for one in own)}, {one.version_id for one in own}
    matters = {one.matter_id for one in suspects if one.document_id in documents} - {None}
    hashes, prose = np.array(hold.hashes, np.int64), np.array(hold.prose, bool)
    masks = {one.content_hash: covered(hashes, one.hits) for one in suspects}
    verdict = Verdict({}, {}, {blob: float(mask.mean()) if len(mask) else 0.0 for blob, mask in masks.items()})
    common = np.zeros(len(prose) if len(hashes) else 0, bool)  # the firm's stock wording
    undecided = []
    for one in suspects:
        blob, share = one.content_hash, verdict.shares[one.content_hash]
        if one.document_id in documents:
            verdict.hidden[blob] = (
                "twin" if one.version_id in versions else "signed" if one.status == "executed" else "draft"
            )
        elif one.document_id is None:
            if share > 0.1 or _quotes(masks[blob], prose, MAIL_QUOTE):
                verdict.hidden[blob] = "waiting"
        elif one.is_mail:
            undecided.append(one)
        elif "template" in (one.notes or ()):
            verdict.spared[blob] = "template"
            common |= masks[blob]
        elif share >= NEAR_COPY and _same_deal(hold, one, share, inside=one.matter_id in matters):
            verdict.hidden[blob] = "copy"
        elif one.matter_id in matters or not (one.matter_id or _is_precedent(hold, one, ontology)):
            undecided.append(one)
        else:
            verdict.spared[blob] = "other_matter"
            common |= masks[blob]
    for one in undecided:
        blob, inside = one.content_hash, one.matter_id in matters
        fewest = PAPER_QUOTE if not one.is_mail else MAIL_QUOTE if inside or not one.matter_id else FOREIGN_QUOTE
        foreign = one.matter_id is not None and not inside
        if _quotes(masks[blob] & ~common if foreign or not one.is_mail else masks[blob], prose, fewest):
            # What was there before the work began is quoted by the answer, and does not quote it.
            if hold.started and one.dated and one.dated < hold.started and verdict.shares[blob] < NEAR_COPY:
                verdict.spared[blob] = "source"
            else:
                verdict.hidden.setdefault(blob, "quote")
        elif foreign or (masks[blob] & common).any():
            verdict.spared[blob] = "other_matter" if foreign else "template"
    verdict.hidden.update(dict.fromkeys(hold.chosen, "chosen"))
    verdict.hidden[hold.content_hash] = "reference"
    for blob in [
        blob for blob in verdict.spared if blob in verdict.hidden or not _quotes(masks[blob], prose, MAIL_QUOTE)
    ]:
        del verdict.spared[blob]
    return verdict


def _quotes(mask: Mask, prose: Mask, fewest: int) -> bool:
    return any(end - start >= fewest and prose[start:end].mean() >= PROSE for start, end in stretches(mask))


def _same_deal(hold: Hold, one: Suspect, share: float, *, inside: bool) -> bool:
    named = all(any(same_name(party, name) for name in one.parties or ()) for party in hold.parties)
    if inside or (named and len(hold.parties) > 1):
        return True
    return share >= COPY_WITHOUT_NAMES and (named or not one.parties)


def _is_precedent(hold: Hold, one: Suspect, ontology: Ontology) -> bool:
    return one.doc_type == hold.doc_type or ontology.group(one.doc_type or "") == "contract"
