"""Says what a change did, in anonymized words."""

from collections.abc import Callable

from workbench.knowledge.compare import compare

from .changes import Change
from .labels import say
from .topics import shift

CONTEXT = 5  # words on either side
LONGEST = 90  # words of one quotation

Masker = Callable[[str], str]


def summarize(change: Change, mask: Masker, language: str) -> str:
    """Whole sentences are anonymized first and cut afterwards, so that no cut hides a name from the anonymizer."""
    was, now = mask(change.was), mask(change.now)
    if change.moved_from:
        return say("moved", language, heading=mask(change.moved_from), text=_cut(now))
    if not was or not now:
        return say("added" if now else "deleted", language, text=_cut(now or was))
    differences = compare(was, now).differences
    if differences:
        first, last = differences[0], differences[-1]
        # What stands before the first difference and after the last is the same in both.
        left, right = now[: first.new_start].split(), now[last.new_end :].split()
        cut = max(0, len(left) - CONTEXT), max(0, len(right) - CONTEXT)
        summary = say("replaced", language, before=_excerpt(was, *cut), after=_excerpt(now, *cut))
    else:  # one amount, date or name for another: both read the same once they are generalized
        moved = shift(change)
        year_or_id = change.before.isdigit() and len(change.before) > 3
        direction = "detail" if not moved or year_or_id else "raised" if moved[0] > 0 else "lowered"
        summary = say(f"{direction}_in", language, text=_cut(now))
    return summary + (say("repeated", language) if change.repeats else "")


def _excerpt(text: str, skip: int, drop: int) -> str:
    words = text.split()
    return _cut(" ".join(["…"] * bool(skip) + words[skip : len(words) - drop] + ["…"] * bool(drop)))


def _cut(text: str) -> str:
    words = text.split()
    return " ".join(words if len(words) <= LONGEST else [*words[:LONGEST], "…"])
