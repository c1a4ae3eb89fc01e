"""The rules by which a record's text goes firm-wide, and how a curator's review finds its record again."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from workbench.schema.decisions import ClausePosition, Publishable
from workbench.schema.pipeline import Edit
from workbench.schema.rows import stable_id

from .anonymize import KnownNames
from .changes import overlap
from .leak_gate import Finding, check

P = TypeVar("P", bound=Publishable)

REVIEW = "decision.review"
# No curator can wave these through. The other findings are suspicions, which she may judge one record at a time.
BLOCKING = frozenset({"known_name", "contact", "hidden_text", "unchecked"})


def findings(texts: Mapping[str, str | None], known: KnownNames) -> dict[str, tuple[Finding, ...]]:
    found = {}
    for name, text in texts.items():
        # At the head of a locus, "5.03" is a clause and no date.
        number = re.match(r"\d{1,2}\.\d{1,2} ", text or "") if name == "locus" else None
        if text and (each := check(text[number.end() if number else 0 :], known).findings):
            found[name] = each
    return found


def redacted(text: str, known: KnownNames) -> str:
    """Blanks what the anonymizer let through and the gate takes for an identifier. A rare word is only flagged."""
    suspects = [each for each in check(text, known).leaks if each.kind != "unknown_word" or not each.text.islower()]
    reach = len(text)
    for finding in sorted(suspects, key=lambda finding: -finding.start):
        if finding.text:
            text, reach = f"{text[: finding.start]}[…]{text[min(finding.end, reach) :]}", finding.start
    return text


def flags(found: Mapping[str, Sequence[Finding]]) -> list[str]:
    return sorted({finding.kind for each in found.values() for finding in each})


def digest(texts: Mapping[str, str | None]) -> str:
    return stable_id(*sorted(texts.items()))


def gated(row: P, known: KnownNames) -> P:
    texts = {name: getattr(row, name) for name in row.texts}
    return row.model_copy(update={"flags": flags(findings(texts, known)), "digest": digest(texts)})


def reattach(
    rows: Sequence[Publishable],
    reviews: Sequence[Edit],
    document_of: Mapping[str, str],
    names: Mapping[str, KnownNames],
) -> None:
    """Gives each reviewed row the id that its review targets, and recalls approvals that now turn out to hold a name.

    A review finds the row with the same words in the same document, whichever file now holds them. If a draft that
    turned up late has split the change in two, it finds the row at the same place of the same file.
    """
    latest = {review.target: review for review in sorted(reviews, key=lambda review: review.sequence)}
    ids = {row.id: row.id for row in rows}
    free = {row.id: row for row in rows if row.id not in latest}
    by_document: dict[str, list[Publishable]] = {}
    for row in free.values():
        by_document.setdefault(row.document_id, []).append(row)
    for matches in (_same_words, _same_place):
        claimed = set(ids.values())
        for target, review in latest.items():
            if target is None or target in claimed:
                continue
            value = json.loads(review.value)
            near = (
                row for row in by_document.get(document_of.get(review.content_hash or "", ""), ()) if row.id in free
            )
            fitting = [row for row in near if row.table == value["table"] and matches(row, review, value)]
            if fitting:
                row = max(fitting, key=lambda row: _same_place(row, review, value))
                ids[free.pop(row.id).id] = target
    for row in rows:
        row.id = ids[row.id]
        if isinstance(row, ClausePosition):
            row.decision_ids = [ids[id] for id in row.decision_ids]
        if (last := latest.get(row.id)) and (value := json.loads(last.value))["status"] == "approved":
            found = findings({name: value.get(name) for name in row.texts}, names[row.document_id])
            row.recalled = last.id if BLOCKING.intersection(flags(found)) else None


def _same_words(row: Publishable, _: Edit, value: Mapping[str, object]) -> bool:
    return row.signature == value["signature"]


def _same_place(row: Publishable, review: Edit, value: Mapping[str, object]) -> bool:
    anchor = row.anchor
    same = anchor.content_hash == review.content_hash and anchor.note == value.get("stance")
    return same and overlap((anchor.start or 0, anchor.end or 0), (review.start or 0, review.end or 0))
