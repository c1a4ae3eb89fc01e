"""The substantive changes from one draft to the next. Layout, renumbering and spelling of numbers are none."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rapidfuzz import fuzz

from workbench.knowledge.clauses import Clause
from workbench.knowledge.compare import Difference, compare
from workbench.schema.decisions import ChangeKind, Outcome
from workbench.text.dates import find_dates
from workbench.text.numerals import find_numerals

from .alignment import SHORTEST_MOVE, Alignment
from .cues import listed
from .drafts import Draft, Sentence, plain, squeezed, terms

Range = tuple[int, int]

NEAR = 4  # unchanged words that still join two edits into one change
REWRITTEN = 0.55  # a sentence that keeps less than this share of its words is one change
COVER = 1000  # characters in which a line with a date dates the draft
_BLANK = re.compile(r"[\W_]*|\[[^\]\d]*\]")
_NUMBER = re.compile(r"\d+(?:\.\d+)*")


@dataclass(eq=False)
class Change:
    old: Range
    new: Range
    before: str  # the words that went
    after: str  # the words that came
    was: str  # the whole sentence without this one change
    now: str
    locus: str | None
    clause: Clause  # in the new draft; in the old one if the change took a whole sentence away
    moved_from: str | None = None  # the heading that unchanged words stood under before
    author: str | None = None  # of the tracked change; None in a clean draft
    repeats: list[Range] = field(default_factory=list)  # other places of the same replacement in the new draft

    @property
    def kind(self) -> ChangeKind:
        if self.moved_from:
            return "move"
        return "replacement" if self.before and self.after else "deletion" if self.before else "insertion"


def overlap(first: Range, second: Range) -> bool:
    """Touching counts, since a deletion is a point."""
    return first[0] <= second[1] and second[0] <= first[1]


def find_changes(old: Draft, new: Draft) -> list[Change]:
    """One entry for each point that a lawyer would raise, in the order of the new draft."""
    alignment = Alignment(old.sentences, new.sentences)
    pairs = [(old.sentences[i], new.sentences[j], j in alignment.moved) for j, i in sorted(alignment.old_of.items())]
    renumbered = {(_number(a), _number(b)) for was, now, _ in pairs for a, b in _loci(was, now)}
    places = {sentence.place for sentence in old.sentences} & {sentence.place for sentence in new.sentences}
    found: list[Change] = []
    for was, now, moved in pairs:
        if now.is_heading:
            continue
        if squeezed(was.terms) != squeezed(now.terms):
            found += _edits(old, new, was, now, renumbered)
        elif moved and was.place != now.place and {was.place, now.place} <= places and was.place and now.place:
            text = plain(new.text[now.start : now.end])
            spans = (was.start, was.end), (now.start, now.end)
            found.append(Change(*spans, text, text, text, text, now.locus, now.clause, was.clause.heading))
    for olds, news in alignment.gaps:
        found += _whole_sentences(alignment, olds, news, old, new)
    numbered = any(clause.locus for clause in new.clauses)
    found = [change for change in _without_regrouping(found) if not _is_paperwork(change, numbered)]
    found = _folded(sorted(found, key=lambda change: (change.new, change.old)))
    _credit(found, new)
    return found


def _loci(was: Sentence, now: Sentence) -> list[tuple[str | None, str | None]]:
    return [(was.locus, now.locus), (was.clause.locus, now.clause.locus), (was.clause.section, now.clause.section)]


def _number(locus: str | None) -> str:
    return number[0] if (number := _NUMBER.search(locus or "")) else ""


def _edits(old: Draft, new: Draft, was: Sentence, now: Sentence, renumbered: set[tuple[str, str]]) -> Iterator[Change]:
    a, b = old.text[was.start : was.end], new.text[now.start : now.end]
    comparison = compare(a, b)
    groups: list[list[Difference]] = []
    for edit in comparison.differences:
        if _is_cosmetic(edit, b) or ((edit.old, edit.new) in renumbered and _cites_clause(b[: edit.new_start])):
            continue
        between = b[groups[-1][-1].new_end : edit.new_start] if groups else ""
        if groups and (comparison.similarity < REWRITTEN or (len(between.split()) <= NEAR and ";" not in between)):
            groups[-1].append(edit)
        else:
            groups.append([edit])
    for first, last in ((group[0], group[-1]) for group in groups):
        before, after = a[first.old_start : last.old_end], b[first.new_start : last.new_end]
        if _reading(before) == _reading(after):
            continue
        lead = " " if a[: first.old_start][-1:].isspace() else ""
        trail = " " if a[last.old_end :][:1].isspace() else ""
        undone = b[: first.new_start] + lead + before + trail + b[last.new_end :]
        undone = undone if before else re.sub(r" +([.,;:])", r"\1", undone)
        yield Change(
            (was.start + first.old_start, was.start + last.old_end),
            (now.start + first.new_start, now.start + last.new_end),
            plain(before),
            plain(after),
            plain(undone),
            plain(b),
            locus=now.locus,
            clause=now.clause,
        )


def _reading(text: str) -> str:
    """The same for "twelve (12) per cent" and "12%", and for "shall" and "will"."""
    for numeral in reversed(find_numerals(text)):
        rest = re.sub(rf"^\s*\({numeral.value}\)", "", text[numeral.end :])
        text = f"{text[: numeral.start]}{numeral.value}{rest}"
    text = re.sub(r"(?i)per\s?cent|prozent", "%", text)
    return squeezed("will" if term == "shall" else term for term in terms(text) if term not in listed("style"))


def _is_cosmetic(edit: Difference, sentence: str) -> bool:
    if _reading(edit.old) == _reading(edit.new):
        return True
    left, right = sentence[: edit.new_start][-30:], sentence[edit.new_end :][:30]
    return _reading(f"{left} {edit.old} {right}") == _reading(f"{left} {edit.new} {right}")


def _cites_clause(lead: str) -> bool:
    return not listed("clause_words").isdisjoint([term for term in terms(lead[-60:]) if not term.isdigit()][-2:])


def _whole_sentences(alignment: Alignment, olds: range, news: range, old: Draft, new: Draft) -> Iterator[Change]:
    """Sentences that went or came. Those that stand in for each other under one heading are a replacement."""
    gone, come = _runs(old.sentences, olds, alignment.new_of), _runs(new.sentences, news, alignment.old_of)
    for run in come:
        twin = next((each for each in gone if each[0].place == run[0].place), None)
        if twin:
            gone.remove(twin)
        point = _point(old.sentences, olds.start)
        was_at = (twin[0].start, twin[-1].end) if twin else (point, point)
        was, now = plain(old.text[slice(*was_at)]), plain(new.text[run[0].start : run[-1].end])
        yield Change(was_at, (run[0].start, run[-1].end), was, now, was, now, _locus(run), run[0].clause)
    for run in gone:
        was = plain(old.text[run[0].start : run[-1].end])
        point, locus = _point(new.sentences, news.start), _locus(run)
        # Cited as the new draft numbers it, if the rest of its clause is still there.
        kept = (n for n in range(max(0, olds.start - 1), olds.stop + 1) if n in alignment.new_of)
        neighbour = next((n for n in kept if old.sentences[n].clause is run[0].clause), None)
        if neighbour is not None:
            survivor = new.sentences[alignment.new_of[neighbour]]
            locus = survivor.locus if old.sentences[neighbour].locus == locus else survivor.clause.locus
        yield Change((run[0].start, run[-1].end), (point, point), was, "", was, "", locus, run[0].clause)


def _runs(sentences: Sequence[Sentence], positions: range, paired: dict[int, int]) -> list[list[Sentence]]:
    """Neighbouring unpaired sentences, by clause; by section where its heading is new or gone too."""
    whole = {sentences[n].clause.section for n in positions if n not in paired and sentences[n].is_heading}
    whole -= {sentences[n].clause.section for n in range(positions.start - 1, positions.stop + 1) if n in paired}

    def unit(n: int) -> object:
        clause = sentences[n].clause
        return None if n in paired else clause.section if clause.section and clause.section in whole else clause.start

    runs = ([sentences[n] for n in run] for key, run in groupby(positions, unit) if key is not None)
    return [body for run in runs if (body := [sentence for sentence in run if not sentence.is_heading])]


def _locus(run: Sequence[Sentence]) -> str | None:
    first, last = run[0], run[-1]
    return (
        first.locus
        if first.locus == last.locus
        else first.clause.locus
        if first.clause is last.clause
        else first.clause.section
    )


def _point(sentences: Sequence[Sentence], position: int) -> int:
    return sentences[position - 1].end if position else 0


def _without_regrouping(changes: list[Change]) -> list[Change]:
    """Words that only went from one sentence or list item into its neighbour did not change."""
    dropped: set[Change] = set()
    for _, group in groupby(sorted(changes, key=lambda each: each.new), lambda each: each.clause.heading):
        members = [change for change in group if not change.moved_from]
        gone = {_reading(change.before): change for change in members if not change.after}
        for change in members:
            twin = gone.pop(_reading(change.after), None) if not change.before else None
            if twin and len(terms(change.after)) >= SHORTEST_MOVE - 2 and "" in (twin.now, change.was):
                dropped |= {change, twin}
    return [change for change in changes if change not in dropped]


def _is_paperwork(change: Change, numbered: bool) -> bool:
    """Draft legends, letterheads, signature blocks, and the date and the blanks on the cover."""
    if (change.clause.type == "signatures" and not change.locus) or "____" in change.was + change.now:
        return True
    if change.locus:
        return False
    words = terms(change.now or change.was)
    legend = len(words) <= 15 and not listed("draft_legends").isdisjoint((*words, *terms(change.was)))
    blank = bool(change.before) and bool(_BLANK.fullmatch(change.before))
    dated = len(words) <= 7 and bool(find_dates(change.now or change.was)) and change.clause.start < COVER
    line = change.now or change.was
    letterhead = (
        change.clause.start < COVER and not (change.was and change.now) and not re.search(r"[.;:][\"”“)]?$", line)
    )
    return legend or letterhead or (numbered and (blank or dated))


def _folded(changes: list[Change]) -> list[Change]:
    """A defined term that is renamed throughout is one decision. Equal figures in two clauses are two."""
    keys = [(terms(change.before), terms(change.after)) for change in changes]
    counts = Counter(keys)
    first: dict[object, Change] = {}
    kept = []
    for change, key in zip(changes, keys, strict=True):
        renaming = counts[key] >= 3 and change.before[:1].isupper() and change.after[:1].isupper()
        if renaming and key in first:
            first[key].repeats.append(change.new)
        else:
            first[key] = change
            kept.append(change)
    return kept


def _credit(changes: Sequence[Change], new: Draft) -> None:
    tracked = sorted((each for each in new.artifact.changes if each.author), key=lambda each: each.end)
    for change in changes:
        start, end = change.new
        # A paragraph that was struck out leaves its mark after the line break, and after the next number.
        near = (start - 1, end + (1 if change.now else 12))
        first = bisect_left(tracked, near[0], key=lambda each: each.end)
        marks = [each for each in tracked[first : first + 50] if overlap(near, (each.start, each.end))]
        if marks:
            change.author = max(marks, key=lambda mark: len(mark.text)).author


def outcome(change: Change, later: Sequence[Change]) -> Outcome:
    """What became of a change, given all changes from its own draft to the final version."""
    if not change.now:
        returned = (each for each in later if each.after and fuzz.partial_ratio(change.before, each.after) >= 70)
        back = next((each for each in returned if len(each.after) > len(change.before) / 2), None)
        return "stood" if not back else "reverted" if _reading(change.before) in _reading(back.after) else "modified"
    inside = (change.new[0] + 1, change.new[1] - 1) if change.after else change.new
    touching = [each for each in later if overlap((min(inside), max(inside)), each.old)]
    if not touching:
        return "stood"
    undone = [each for each in touching if _reading(each.after) == _reading(change.before)]
    return "reverted" if any(not each.now or change.was for each in undone) else "modified"
