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
        before, after = _excerpt(was, first.old_start, last.old_end), _excerpt(now, first.new_start, last.new_end)
        summary = say("replaced", language, before=before, after=after)
    else:  # one amount, date or name for another: both read the same once they are generalized
        moved = shift(change)
        direction = "detail" if not moved or change.before.isdigit() else "raised" if moved[0] > 0 else "lowered"
        summary = say(f"{direction}_in", language, text=_cut(now))
    return summary + (say("repeated", language, count=len(change.repeats) + 1) if change.repeats else "")


def _excerpt(text: str, start: int, end: int) -> str:
    left, right = text[:start].split(" "), text[end:].split(" ")
    kept = " ".join(left[-CONTEXT - 1 :]) + text[start:end] + " ".join(right[: CONTEXT + 1])
    return ("… " if len(left) > CONTEXT + 1 else "") + _cut(kept + (" …" if len(right) > CONTEXT + 1 else ""))


def _cut(text: str) -> str:
    words = text.split()
    return " ".join(words if len(words) <= LONGEST else [*words[:LONGEST], "…"])
