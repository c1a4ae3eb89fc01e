"""Word-level comparison of two texts. Line breaks and spacing never count as a change."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal

from rapidfuzz.distance import LCSseq

# An amount, date or clause number is one token, so "1,000,000" changes as a whole.
_TOKEN = re.compile(r"\d+(?:[.,/]\d+)+|\w+|\S")
_SAME_MARKS = str.maketrans("‘’‚“”„–—‑", "'''\"\"\"---")
_ANCHOR_WORDS = 5
_LARGEST_TABLE = 400_000_000  # cells of the bit-parallel table for one gap: 50 MB

_Run = tuple[int, int, int]  # start in the old tokens, start in the new tokens, length


@dataclass(frozen=True)
class Difference:
    """One changed stretch. Spans are character offsets; the span of an absent side is empty."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int
    old: str
    new: str

    @property
    def kind(self) -> Literal["insertion", "deletion", "replacement"]:
        return "replacement" if self.old and self.new else "deletion" if self.old else "insertion"


@dataclass(frozen=True, repr=False)
class Comparison:
    old: str
    new: str
    differences: tuple[Difference, ...]
    similarity: float  # the share of both texts' words that is unchanged

    def html(self, context: int | None = None) -> str:
        """An escaped redline. With `context`, unchanged text is cut to that many characters around each change."""
        parts, position = [], 0
        for change in self.differences:
            parts.append(escape(_shortened(self.new[position : change.new_start], context)))
            if change.old:
                lead = " " if not change.new and self.old[change.old_start - 1 : change.old_start].isspace() else ""
                parts.append(f'{lead}<del style="color:#b3261e;background:#fde7e5">{escape(change.old)}</del>')
            if change.new:
                parts.append(f'<ins style="color:#0b5a2a;background:#dff5e4">{escape(change.new)}</ins>')
            position = change.new_end
        parts.append(escape(_shortened(self.new[position:], context)))
        # A blank line would end the HTML block in a Markdown renderer, which would then interpret the user's text.
        body = "".join(parts).replace("\r", "").replace("\n", "<br>")
        return f'<div class="comparison tex2jax_ignore" style="white-space:pre-wrap;line-height:1.6">{body}</div>'

    def _repr_html_(self) -> str:
        return self.html(context=300)

    def __repr__(self) -> str:
        return f"Comparison({len(self.differences)} differences, {self.similarity:.0%} unchanged)"


def compare(old: str, new: str) -> Comparison:
    """What changed from `old` to `new`.

    >>> [(d.old, d.new) for d in compare("The cap is EUR 1,000,000.", "The cap is EUR 2,500,000.").differences]
    [('1,000,000', '2,500,000')]
    """
    (old_spans, old_words), (new_spans, new_words) = _tokens(old), _tokens(new)
    numbers: dict[str, int] = {}
    a, b = ([numbers.setdefault(word, len(numbers)) for word in words] for words in (old_words, new_words))
    runs = _without_coincidences(_joined(_common_runs(a, b)), len(a), len(b))
    differences, i, j = [], 0, 0
    for next_i, next_j, length in [*runs, (len(a), len(b), 0)]:
        if (i, j) != (next_i, next_j):
            was, now = _span(old_spans, i, next_i), _span(new_spans, j, next_j)
            differences.append(Difference(*was, *now, old[slice(*was)], new[slice(*now)]))
        i, j = next_i + length, next_j + length
    similarity = 2 * sum(length for _, _, length in runs) / (len(a) + len(b)) if a or b else 1.0
    return Comparison(old, new, tuple(differences), similarity)


def _tokens(text: str) -> tuple[list[tuple[int, int]], list[str]]:
    found = list(_TOKEN.finditer(text.translate(_SAME_MARKS)))
    return [match.span() for match in found], [match.group() for match in found]


def _span(spans: Sequence[tuple[int, int]], first: int, stop: int) -> tuple[int, int]:
    if first < stop:
        return spans[first][0], spans[stop - 1][1]
    point = spans[first - 1][1] if first else 0
    return point, point


def _common_runs(a: list[int], b: list[int]) -> Iterator[_Run]:
    """Phrases that occur once in each text pin the alignment, so only the short gaps between them need a table."""
    i = j = 0
    for anchor_i, anchor_j in [*_anchors(a, b), (len(a), len(b))]:
        if (anchor_i, anchor_j) != (i, j):
            yield from ((i + x, j + y, length) for x, y, length in _gap_runs(a[i:anchor_i], b[j:anchor_j]))
        if anchor_i < len(a):
            yield anchor_i, anchor_j, 1
        i, j = anchor_i + 1, anchor_j + 1


def _anchors(a: list[int], b: list[int]) -> list[tuple[int, int]]:
    """The longest series of unique shared phrases that is in the same order in both texts."""
    in_a, in_b = _unique_phrases(a), _unique_phrases(b)
    pairs = [(i, in_b[phrase]) for phrase, i in in_a.items() if phrase in in_b]
    ends: list[int] = []
    lengths = []
    for _, j in pairs:
        length = bisect_left(ends, j)
        ends[length : length + 1] = [j]
        lengths.append(length)
    series, wanted = [], len(ends) - 1
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == wanted:
            series.append(pair)
            wanted -= 1
    return series[::-1]


def _unique_phrases(words: list[int]) -> dict[tuple[int, ...], int]:
    seen: dict[tuple[int, ...], int] = {}
    for position, phrase in enumerate(zip(*(words[n:] for n in range(_ANCHOR_WORDS)), strict=False)):
        seen[phrase] = -1 if phrase in seen else position
    return {phrase: position for phrase, position in seen.items() if position >= 0}


def _gap_runs(a: list[int], b: list[int]) -> Iterator[_Run]:
    if len(a) * len(b) > _LARGEST_TABLE:
        # Long and without one shared unique phrase: unrelated or purely repetitive, so halves lose next to nothing.
        i, j = len(a) // 2, len(b) // 2
        yield from _gap_runs(a[:i], b[:j])
        yield from ((i + x, j + y, length) for x, y, length in _gap_runs(a[i:], b[j:]))
    else:
        yield from ((run.a, run.b, run.size) for run in LCSseq.editops(a, b).as_matching_blocks() if run.size)


def _joined(runs: Iterator[_Run]) -> list[_Run]:
    joined: list[_Run] = []
    for i, j, length in runs:
        if joined and (joined[-1][0] + joined[-1][2], joined[-1][1] + joined[-1][2]) == (i, j):
            joined[-1] = (joined[-1][0], joined[-1][1], joined[-1][2] + length)
        else:
            joined.append((i, j, length))
    return joined


def _without_coincidences(runs: list[_Run], old_length: int, new_length: int) -> list[_Run]:
    """Drops a stray "of the" between two longer changes, so that a rewritten sentence reads as one change."""
    kept: list[_Run] = []
    for run in [*runs, (old_length, new_length, 0)]:
        while kept and kept[-1][2] <= 3:
            before = _gap(kept[-2] if len(kept) > 1 else (0, 0, 0), kept[-1])
            if min(before, _gap(kept[-1], run)) <= kept[-1][2]:
                break
            kept.pop()
        kept.append(run)
    return kept[:-1]


def _gap(left: _Run, right: _Run) -> int:
    return max(right[0] - left[0], right[1] - left[1]) - left[2]


def _shortened(text: str, context: int | None) -> str:
    if context is None or len(text) <= 2 * context + 20:
        return text
    head, tail = re.sub(r"\s\S*\Z", "", text[:context]), re.sub(r"\A\S*\s", "", text[len(text) - context :])
    return f"{head}\n[…]\n{tail}"
