"""A text cut into passages, against which the checks of a rubric are run."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from workbench.evals.figures import figures, listed
from workbench.schema.evals import Check
from workbench.search.words import LANGUAGES, located_words, silent, stem, words

HEADING_WORDS = 8
PASSAGE_WORDS = 120
BODY_WORDS = 5
_RUN_IN = re.compile(r"[\W\d]*((?:\w+[ *-]*){1,5})[.:]")


@lru_cache(maxsize=50_000)
def features(item: str, language: str) -> frozenset[str]:
    """The figures of a word or phrase, and the stems of what else it holds."""
    found = figures(item)
    rest = [word for word, at, _ in located_words(item) if not any(one.start <= at < one.end for one in found)]
    telling = [word for word in rest if word not in silent() or word in listed("turning")]
    return frozenset([*(one.key for one in found), *(stem(word, language) for word in telling or rest)])


class Reading:
    """A passage is a paragraph together with the heading above it."""

    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language if language in LANGUAGES else "en"
        self.figures = figures(text)
        self.spans: list[tuple[int, int]] = []
        self._holding: dict[str, set[int]] = defaultdict(set)
        self._headed: dict[str, set[int]] = defaultdict(set)
        starts = [one.start for one in self.figures]
        heading: set[str] = set()
        for start, end, is_heading in _paragraphs(text):
            tokens = list(located_words(text[start:end]))
            if is_heading:
                heading = {stem(word, self.language) for word, _, _ in tokens}
            run_in = _RUN_IN.match(text, start, end)
            above = heading | {stem(word, self.language) for word in words(run_in[1] if run_in else "")}
            for at in range(0, max(len(tokens) - PASSAGE_WORDS // 2, bool(tokens)), PASSAGE_WORDS // 2):
                part = tokens[at : at + PASSAGE_WORDS]
                left, right = start + part[0][1], start + part[-1][2]
                keys = (one.key for one in self.figures[bisect_left(starts, left - 4) : bisect_left(starts, right)])
                for feature in (*heading, *keys, *(stem(word, self.language) for word, _, _ in part)):
                    self._holding[feature].add(len(self.spans))
                for feature in above if not is_heading and len(part) >= BODY_WORDS else ():
                    self._headed[feature].add(len(self.spans))
                self.spans.append((left, right))

    def holding(self, *items: str) -> set[int]:
        """The passages that hold all the items."""
        return self._among(self._holding, *items)

    def grade(self, check: Check, *, partly: bool = False) -> tuple[float, str | None]:
        """From 0 to 1, with the passage that earns it. `partly` gives quarters for a part of the words needed."""
        if check.forbidden and self.holding(*check.forbidden):
            return 0.0, None
        allowed = self.holding(*check.required) if check.required else set(range(len(self.spans)))
        best = min((at for one in check.headings for at in self._among(self._headed, one) & allowed), default=None)
        value = 1.0
        if best is None and check.needed:
            counts = Counter(at for word in check.words for at in sorted(self.holding(word) & allowed))
            best, count = counts.most_common(1)[0] if counts else (None, 0)
            value = min(1, count / check.needed)
            value = int(value * 4) / 4 if partly and count > 1 else float(value == 1)
        elif best is None and not check.headings:
            best = min(allowed, default=None)
        return (value, self.text[slice(*self.spans[best])]) if best is not None and value else (0.0, None)

    def meets(self, check: Check) -> bool:
        return self.grade(check)[0] == 1

    def _among(self, index: dict[str, set[int]], *items: str) -> set[int]:
        wanted = [index.get(feature, set()) for item in items for feature in features(item, self.language)]
        return set.intersection(*wanted) if wanted else set()


def _paragraphs(text: str) -> Iterator[tuple[int, int, bool]]:
    """Lines that were wrapped by hand, and the items of a list, are joined again."""
    opened: tuple[int, int] | None = None
    for line in re.finditer(r"[^\n]*\S", text):
        ended = line[0].rstrip('*_"”“)').endswith((".", "!", "?")) or "\t" in line[0]
        short = len(line[0].split()) <= HEADING_WORDS and not ended and not line[0].endswith((",", ";", ":"))
        if short:
            if opened:
                yield *opened, False
            opened = None
            yield *line.span(), True
            continue
        opened = (opened[0] if opened else line.start(), line.end())
        if ended:
            yield *opened, False
            opened = None
    if opened:
        yield *opened, False
