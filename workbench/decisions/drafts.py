"""One version of a document, cut into the sentences that are aligned with another version's."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from workbench.knowledge.clauses import Clause, clauses
from workbench.schema.artifact import Artifact, Block
from workbench.schema.ontology import Ontology
from workbench.search.words import fold

from .cues import listed

_STOP = re.compile(r"""(\S*)[.!?]["'”’“)\]]*(\s+)(?=["'“„‘(\[]?[A-ZÄÖÜ§])""")
_THOUSANDS = re.compile(r"(?<=[1-9])[.,](?=\d{3}(?!\d))|(?<=\d0)[.,](?=\d{3}(?!\d))")
_TERM = re.compile(r"\d+(?:\.\d+)*|[^\W\d_]+|[%€£$§<>]")
_CONTENTS_LINE = re.compile(r"(?:\t|\.{4,} ?)\d{1,3}\s*$")
_LABEL = re.compile(r"\W*\w{1,2}(?:\.\d{1,2})*[.)]\W*")  # a clause number that the reader did not take for one
_TYPED_NUMBER = re.compile(r"\s*(§\s*\d+[a-z]?|\d+(?:\.\d+)+\.?|\d+\.|\(\w{1,4}\))\s")


def sentence_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    start += len(text[start:end]) - len(text[start:end].lstrip())
    for stop in _STOP.finditer(text, start, end):
        word = fold(stop[1].lstrip("(["))
        # "1. Februar" and "J. Smith" go on, but "… in Schedule 3. The" cannot be told from them: too long is harmless.
        if word not in listed("abbreviations") and not re.fullmatch(r"\d{1,2}|[a-z]", word):
            yield start, stop.start(2)
            start = stop.end()
    if text[start:end].strip():
        yield start, start + len(text[start:end].rstrip())


def terms(text: str) -> tuple[str, ...]:
    """What is left of a text without its layout, letter case and punctuation."""
    return tuple(_TERM.findall(_THOUSANDS.sub("", fold(text)).replace(",", ".")))


def squeezed(words: Iterable[str]) -> str:
    """The same for "non-compete" and "noncompete", but not for "1 5" and "15"."""
    return "".join(word if word.isalpha() else f" {word} " for word in words)


def plain(text: str) -> str:
    return " ".join(text.split())


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    terms: tuple[str, ...]
    locus: str | None
    clause: Clause
    is_heading: bool

    @property
    def place(self) -> tuple[str, ...]:
        """Where it stands, in words that survive renumbering."""
        return terms(self.clause.heading or "")


class Draft:
    def __init__(self, artifact: Artifact, ontology: Ontology | None = None) -> None:
        self.artifact, self.text, self.ontology = artifact, artifact.text, ontology

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses(self.artifact, self.ontology) or [Clause(0, len(self.text), None, None, None, None, 0.0)]

    def clause_at(self, offset: int) -> Clause:
        return self.clauses[max(0, bisect_right(self.clauses, offset, key=lambda clause: clause.start) - 1)]

    @cached_property
    def sentences(self) -> list[Sentence]:
        found = []
        for block, start, end in self._paragraphs():
            clause = self.clause_at(block.start)
            heading = terms(clause.heading or "")
            for span in sentence_spans(self.text, start, end):
                words = terms(self.text[slice(*span)])
                if words and (block.kind == "table_row" or not _LABEL.fullmatch(self.text, *span)):
                    titles = words == heading and block.kind != "table_row" and all(map(str.isalpha, words))
                    is_heading = block.kind == "heading" or titles
                    found.append(Sentence(*span, words, block.locus or clause.locus, clause, is_heading))
        return found

    def _paragraphs(self) -> list[tuple[Block, int, int]]:
        """Blocks without their numbers. A paragraph that a page break has cut in two is whole again."""
        found: list[tuple[Block, int, int]] = []
        for block in self.artifact.blocks:
            text = self.text[block.start : block.end]
            if block.kind != "table_row" and _CONTENTS_LINE.search(text):
                continue
            goes_on = found and self.artifact.pages and not block.number and text[:1].islower()
            if goes_on and self.text[found[-1][2] - 1 : found[-1][2]] not in ".;:":
                found[-1] = (*found[-1][:2], block.end)
            else:
                body = text.lstrip().removeprefix(block.number or "")
                found.append((block, block.end - len(body), block.end))
        return found

    def before_tracked_changes(self) -> "Draft | None":
        """The text that this redline was made on, for when the firm did not keep that draft."""
        text = self.artifact.rejected_text
        if text is None:
            return None
        known = {
            terms(self.text[b.start : b.end].lstrip().removeprefix(b.number or "")): b for b in self.artifact.blocks
        }
        blocks = []
        for line in re.finditer(r".+", text):
            number = typed[1] if (typed := _TYPED_NUMBER.match(line[0])) else None
            twin = known.get(terms(line[0].lstrip().removeprefix(number or "")))
            level = twin.level if twin else (number.rstrip(".").count(".") + 1 + 2 * ("(" in number) if number else 0)
            kind = twin.kind if twin else "paragraph"
            locus = number.rstrip(".") if number and "(" not in number else None
            blocks.append(Block(start=line.start(), end=line.end(), kind=kind, number=number, locus=locus, level=level))
        return Draft(Artifact(format="txt", mime_type="text/plain", text=text, blocks=blocks), self.ontology)
