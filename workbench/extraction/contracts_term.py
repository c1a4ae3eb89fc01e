"""How long a contract runs."""

import re
from functools import cache

from workbench.extraction.contracts_wording import lower, places, sentence, wording
from workbench.extraction.finding import Finding
from workbench.schema.vocabulary import vocabulary
from workbench.text.numerals import from_ordinal, from_words

COUNT = re.compile(
    r"(?:(?P<words>[^\W\d_]+(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?)\s*)?"
    r"(?:\(?(?<![\d.,])(?P<figures>\d{1,3})(?:st|nd|rd|th)?\)?(?:\s*\(\w+\))?)?[\s-]*(?:(?:calendar|full|consecutive)\s+)?$"
)
TERM_WORD = re.compile("term|expir|laufzeit")
PROVISO = re.compile(r"[;,] provided[, ]+(?:however|that)")


@cache
def _units() -> dict[str, str]:
    listed = vocabulary(__package__, "contracts")["units"]
    return {word.strip(): unit for unit, words in listed.items() for word in words.split(",")}


def find_term(text: str) -> Finding | None:
    """The term as "3 years" or "18 months", where a sentence says that the contract itself lasts so long."""
    lowered = lower(text).replace("\n", " ")
    found: list[tuple[float, str, int, int]] = []
    for position in places(lowered, *{word[:4] for word in _units()}):
        unit = wording("units").match(lowered, position)
        count = unit and COUNT.search(lowered, max(0, position - 32), position)
        if not unit or not count or not (number := _number(count)):
            continue
        start = count.start("words" if _spelled(count) else "figures")
        if (score := _score(text, lowered, start, unit.end()) - 1.5 * (_units()[unit[0]] == "day")) >= 2:
            found.append((score, f"{number} {_units()[unit[0]]}{'s' * (number != 1)}", start, unit.end()))
    if not found:
        return None
    score, term, start, end = max(found, key=lambda one: one[0])
    rivals = sorted({other for points, other, _, _ in found if other != term and points >= score - 0.5})
    if rivals:
        return Finding(term, start, end, 0.55, doubt=f"The text also gives a period of {', '.join(rivals)}.")
    return Finding(term, start, end, 0.8 if score >= 3 else 0.65)


def _spelled(count: re.Match[str]) -> int | None:
    words = count["words"] or ""
    return from_words(words) or from_ordinal(words) or from_words(words.rpartition(" ")[2])


def _number(count: re.Match[str]) -> int | None:
    return int(count["figures"]) if count["figures"] else _spelled(count)


def _score(text: str, lowered: str, start: int, end: int) -> float:
    first, last = sentence(text, start, end, reach=600)
    subjects = list(wording("term_subjects").finditer(lowered, first, start))
    if (
        not subjects
        or wording("side_periods").search(lowered, first, start)
        or not wording("term_verbs").search(lowered, max(subjects[0].start(), start - 260), end + 30)
    ):
        return 0
    score = 2.0 + bool(TERM_WORD.search(lowered, max(first, start - 200), start))
    score -= 0.5 * ("obligation" in subjects[0][0]) + 1.5 * (start - subjects[-1].end() > 220)
    score -= 2 * bool(wording("not_the_term").search(lowered, max(first, start - 130), start))
    score -= 1.5 * bool(PROVISO.search(lowered, subjects[0].start(), start))
    after = lowered[end : min(last, end + 60)].split(",")[0]
    counted = wording("runs_from", before=r"['’s\s]*(?:period\s+)?").match(after)
    if wording("the_start").search(after) and not (counted and wording("the_end").search(after[:45])):
        return score + 1
    return score - 3 * bool(counted)
