"""Finds a field's value by its definition: beside or under a label, or at the marked place in a phrase."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from workbench.extraction.addresses import address_block
from workbench.extraction.definitions import FieldDefinition
from workbench.extraction.finding import CUE, DECISIVE, HINT, Finding
from workbench.extraction.labels import MOST_CUES, adjoins, by_label, ruled_out
from workbench.extraction.phrases import GAP, STOP, any_of, flatten, pattern
from workbench.extraction.sheet import Sheet
from workbench.extraction.values import READERS

_LONGEST_VALUE = 220
_FAR = re.compile(r"(?s).{60}|;|[a-z], [a-z]+ [a-z]+ ")


def by_cues(sheet: Sheet, field: FieldDefinition) -> list[Finding]:
    """Every value that the field's cues point to, with the confidence of its cue."""
    found: list[Finding] = []
    for confidence, phrases in ((DECISIVE, field.decisive), (CUE, field.cues), (HINT, field.hints)):
        labels = [phrase for phrase in phrases if "_" not in phrase.split()]
        cued = list(by_label(sheet, field, labels)) if labels else []
        for phrase in phrases:
            if "_" in phrase.split():
                cued += _by_phrase(sheet, field, phrase)
        found += (replace(one, confidence=one.confidence * confidence) for one in cued)
    for form in field.forms:
        found += (Finding(one[0], *one.span(), HINT + 0.02) for one in islice(form.finditer(sheet.text), 2) if one[0])
    return found


@cache
def _parts(phrase: str) -> tuple[list[str], re.Pattern[str] | None, str]:
    """The stretches between the gaps before the value, the pattern after it, and a word that must be in the text."""
    left, right = re.split(r"(?:^|\s)_(?:\s|$)", phrase)
    after = re.compile(rf"[\s.,;:\"'()/-]{{0,5}}{pattern(right)}(?!\w)") if right else None
    plain = [flatten(word).strip("~") for word in phrase.split() if re.fullmatch(r"~?[^\W_ß]+~?", word)]
    return [part.strip() for part in left.split("...")] if left else [], after, max(plain, key=len, default="")


def _by_phrase(sheet: Sheet, field: FieldDefinition, phrase: str) -> Iterator[Finding]:
    before, after, needed = _parts(phrase)
    if needed not in sheet.prose:
        return
    if not before:
        yield from _before_words(sheet, field, phrase, after)
        return
    for cue in islice(any_of(before[:1]).finditer(sheet.prose), MOST_CUES):
        ends = [cue.end()]
        for part in filter(None, before[1:]):
            limit = min(sheet.sentence(cue.end())[1], ends[0] + GAP) if ends else 0
            ends = [later.end() for later in any_of([part]).finditer(sheet.prose, ends[0], limit)] if ends else []
        values = (one for end in ends for one in _values_after(sheet, field, end, gap=not before[-1]))
        found = next((one for one in values if after is None or after.match(sheet.prose, one.end)), None)
        if found and not ruled_out(sheet, field, cue.start(), found.start):
            # Across a gap, the words may as well lead to another value of the type in the same sentence.
            first, last = sheet.sentence(found.start)
            others = READERS[field.type](sheet, first if field.type == "amount" else cue.end(), last)
            if "..." in phrase and len(list(islice(others, 2))) > 1:
                found = replace(found, confidence=found.confidence * 0.92)
            # So may words that are far off, or in another clause.
            elif not before[-1] and field.type != "address" and _FAR.search(sheet.flat, ends[0], found.start):
                found = replace(found, confidence=found.confidence * 0.88)
            yield _with_following_lines(sheet, found) if field.type == "address" else found


def _before_words(
    sheet: Sheet, field: FieldDefinition, phrase: str, after: re.Pattern[str] | None
) -> Iterator[Finding]:
    """The values for a phrase that begins with its value."""
    for cue in islice(any_of([phrase.removeprefix("_ ").removeprefix("... ")]).finditer(sheet.prose), MOST_CUES):
        start = max(sheet.sentence(max(0, cue.start() - 3))[0], cue.start() - _LONGEST_VALUE)
        for found in list(READERS[field.type](sheet, start, cue.start()))[-1:]:
            if after and after.match(sheet.prose, found.end) and not ruled_out(sheet, field, found.start, found.start):
                yield found


def _values_after(sheet: Sheet, field: FieldDefinition, start: int, gap: bool) -> Iterator[Finding]:
    row = sheet.rows[sheet.cell_at(start - 1).row]
    # A value may stand on a line of its own after the words that lead to it, but not after a row of column heads.
    opening = re.compile(rf"[\s:,\"'|-]*(?:{STOP}[\s\"'|]*)?").match(sheet.prose, start)
    first = opening.end() if opening and len(row) == 1 and sheet.text[start : start + 1] != "." else start
    end = min(sheet.sentence(first)[1] + 1, first + _LONGEST_VALUE + GAP * gap, len(sheet.text))
    if len(row) > 2 and sheet.cell_at(start - 1).column + 2 < len(row):
        end = min(end, row[sheet.cell_at(start - 1).column + 1].end)
    for found in READERS[field.type](sheet, first, end):
        if not (found.start - first <= GAP if gap else adjoins(sheet, first, found.start)):
            return
        yield found


def _with_following_lines(sheet: Sheet, address: Finding) -> Finding:
    cell = sheet.cell_at(address.start)
    fills_line = address.start == cell.start and address.end >= cell.end - 1 and sheet.text[cell.end - 1] != "."
    return (fills_line and address_block(sheet, cell.start, cell)) or address


def key(finding: Finding) -> str:
    """What two spellings of one value have in common."""
    if isinstance(finding.value, str | list):
        return re.sub(r"[\W_]", "", flatten("".join(finding.value)))
    return str(finding.value).removesuffix(".00")


def choose(sheet: Sheet, found: Sequence[Finding]) -> Finding | None:
    """The best supported value. It gains by being cued in several places, and a rival as well cued casts doubt."""
    places: dict[str, list[Finding]] = {}
    for one in sorted(found, key=lambda one: (-round(one.confidence, 2), one.start)):
        if not any(one.start < other.end and other.start < one.end for other in places.setdefault(key(one), [])[:8]):
            places[key(one)].append(one)
    if not places:
        return None
    ranked = sorted(places.items(), key=lambda item: (-round(item[1][0].confidence, 2), -min(2, len(item[1]))))
    name, (best, *again) = ranked[0]
    for other, (rival, *_) in ranked[1:]:
        same = isinstance(best.value, str) and (name in other or other in name)
        if not same and rival.confidence > best.confidence - 0.03:
            quote = sheet.clean(rival.start, rival.end)[:60]
            return replace(best, confidence=min(best.confidence, HINT), doubt=f"The document also gives “{quote}”.")
    return replace(best, confidence=min(0.98, best.confidence + 0.05 * min(2, len(again))))
