"""The law that a contract chooses."""

import re
from collections import Counter
from functools import cache

from workbench.extraction.contracts_wording import lower, phrases, places, sentence, wording
from workbench.extraction.finding import Finding
from workbench.schema.vocabulary import vocabulary
from workbench.text.phrases import Phrases

NEAR = 90
ADJECTIVE = re.compile(r"\s+(?:\w+\s+)?")


@cache
def jurisdictions() -> Phrases[tuple[str, bool]]:
    """For each spelling, the jurisdiction's name and whether it is part of a country."""
    names: dict[str, tuple[str, bool]] = {}
    for kind, listed in vocabulary(__package__, "jurisdictions").items():
        for entry in listed.split(";"):
            spellings = [spelling.strip() for spelling in re.split("[:,]", entry)]
            names |= dict.fromkeys(spellings, (spellings[0], kind == "states"))
    return Phrases(names)


def find_governing_law(text: str) -> Finding | None:
    lowered = lower(text)
    choices: list[tuple[float, str, int, int]] = []
    roots = {word[:5].rstrip("s") for word in phrases("law_words")}
    for position in places(lowered, *roots):
        word = wording("law_words").match(lowered, position)
        if not word or not (named := _named_with(text, *word.span())):
            continue
        start, end = sentence(text, *word.span(), reach=300)
        if wording("incorporated", after=r"[\w\s]{0,40}$").search(text, max(0, position - 60), position):
            continue
        start, end = max(start, position - 200), min(end, position + 160)
        if verbs := {verb.lower() for verb in wording("governs").findall(text, start, end)}:
            score = 1.0 + any(verb.startswith(("govern", "constru", "unterlieg", "gilt")) for verb in verbs)
            choices.append((score + bool(wording("this_document").search(text, start, end)) + named[3], *named[:3]))
    if not choices:
        return None
    votes = Counter(name for _, name, _, _ in choices)
    score, name, start, end = max(choices, key=lambda choice: (choice[0], votes[choice[1]]))
    rivals = sorted({other for points, other, _, _ in choices if other != name and points >= score - 0.5})
    if rivals:
        return Finding(name, start, end, 0.55, doubt=f"The text also chooses the law of {', '.join(rivals)}.")
    return Finding(name, start, end, 0.95 if score >= 3 else 0.85 if score >= 2 else 0.65)


def _named_with(text: str, start: int, end: int) -> tuple[str, int, int, float] | None:
    """The jurisdiction in "English law" or "the laws of the State of Ohio", with a small bonus for a state."""
    if wording("laws_thereof", before=r"\s+").match(text, end):
        before = jurisdictions().find(text, sentence(text, start, end)[0], start)[-1:]
    else:
        before = [
            h for h in jurisdictions().find(text, max(0, start - 40), start) if ADJECTIVE.fullmatch(text, h.end, start)
        ]
    if before:
        return before[0].value[0], before[0].start, before[0].end, 0.25 * before[0].value[1]
    hits = jurisdictions().find(text, end, sentence(text, end, end, reach=2 * NEAR)[1])
    if not hits or hits[0].start - end > NEAR:
        return None
    hit = next((hit for hit in hits if hit.value[1] and hit.start - hits[0].end < NEAR / 1.5), hits[0])
    return hit.value[0], hit.start, hit.end, 0.25 * hit.value[1] - 0.5 * (hit.start - end > NEAR / 2)
