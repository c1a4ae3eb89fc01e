"""Finds the margin comments and replies that explain a change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from workbench.schema.artifact import Comment

from .changes import Change, Range, overlap
from .drafts import plain, sentence_spans
from .negotiation import Round, Version
from .remarks import Reason, weigh

ON_THE_CHANGE, ASKS_FOR_IT = 10.0, 3.0  # on the scale of a mail's fit


def reasons_in_comments(rounds: Sequence[Round]) -> dict[Change, list[Reason]]:
    found: dict[Change, list[Reason]] = defaultdict(list)
    used: set[tuple[str, str]] = set()
    for round_ in rounds:
        for change, reason in _from_comments(round_, used):
            found[change].append(reason)
    return found


def _from_comments(round_: Round, used: set[tuple[str, str]]) -> Iterator[tuple[Change, Reason]]:
    """A comment stays in the file from draft to draft, but it speaks of the round in which it first appeared.

    One on words that its own draft left alone asks for a change, and so explains the next round.
    """
    document = round_.new.document_id
    for version, is_new in ((round_.new, True), (round_.old, False)):
        carried = {plain(comment.text) for each in round_.earlier(version) for _, comment, _ in each.comments}
        for content_hash, comment, anchor in version.comments:
            said = plain(comment.text)
            text, force = _reason_in(comment)
            if not force or said in carried or (not is_new and (document, said) in used):
                continue
            changes = _commented(round_, version, anchor, text, is_new)
            for change in changes or (_defended(round_, comment, anchor) if is_new else []):
                used.add((document, said))
                span, author = (comment.start, comment.end), comment.author or ""
                yield (
                    change,
                    Reason(
                        text, content_hash, span, "comment", author, force, ON_THE_CHANGE if is_new else ASKS_FOR_IT
                    ),
                )


def _reason_in(comment: Comment) -> tuple[str, float]:
    sentences = [plain(comment.text[slice(*span)]) for span in sentence_spans(comment.text, 0, len(comment.text))]
    kept = [sentence for sentence in sentences if not weigh(sentence).housekeeping]
    return " ".join(kept), max((weigh(sentence).force for sentence in kept), default=0)


def _defended(round_: Round, comment: Comment, anchor: Range) -> list[Change]:
    """The author of an earlier change says only now why he made it, as when he is asked."""
    draft, earlier = round_.new.draft, round_.previous
    marked = plain(draft.text[slice(*anchor)])
    while earlier and marked:
        own = (
            change for change in earlier.changes if change.author and change.author == comment.author and change.after
        )
        here = (change for change in own if change.clause.heading == draft.clause_at(anchor[0]).heading)
        if found := [change for change in here if change.after in marked or marked in change.after]:
            return found
        earlier = earlier.previous
    return []


def _commented(round_: Round, version: Version, anchor: Range, text: str, is_new: bool) -> list[Change]:
    def spans(change: Change) -> list[Range]:
        return [change.new, *change.repeats] if is_new else [change.old]

    touched = [c for c in round_.changes if any(overlap((anchor[0] - 1, anchor[1] + 1), span) for span in spans(c))]
    if len(touched) == 1:
        return touched
    scores = round_.subjects.scores(text)
    if not touched:
        clause = version.draft.clause_at(anchor[0])
        # A deleted clause is a point at the end of the one before.
        near = [c for c in round_.changes if overlap((clause.start - 1, clause.end), spans(c)[0])]
        touched = [c for c in near if scores.get(c, 0) >= 1 or (is_new and len(near) == 1 and c.clause is clause)]
    best = max((scores.get(change, 0) for change in touched), default=0)
    return [change for change in touched if scores.get(change, 0) >= best - 1]
