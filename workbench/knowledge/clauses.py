"""Cuts a document into its clauses, and gives each a type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.knowledge.clause_types import clause_type, clause_types
from workbench.schema.artifact import Artifact, Block
from workbench.schema.ontology import Ontology

__all__ = ["Clause", "clause_type", "clauses", "sections"]

RUN_IN_HEADING = re.compile(r"[\s.)]*([A-ZÄÖÜ][^.:;\n]{2,70}?)(?:[.:]\s|\s[-–—]\s|[.:]?$|\n)")
MINOR_WORD = 4
LONGEST = 4000  # characters; a longer clause goes on in another with the same locus


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    locus: str | None  # as cited: "8.1", "§ 9 Abs. 2"; None where the document has no numbers
    section: str | None  # the locus of the top-level clause that it belongs to
    heading: str | None  # its own, else its section's
    type: str | None
    confidence: float
    other_types: tuple[str, ...] = ()  # a licence grant may also be exclusive and perpetual


@dataclass(slots=True)
class _Part:
    start: int
    end: int
    locus: str | None = None
    heading: str | None = None
    top: bool = True
    has_text: bool = False


def clauses(artifact: Artifact, ontology: Ontology | None = None) -> list[Clause]:
    """The clauses at the level of "8.1" or "§ 9 Abs. 2", in order and without overlap."""
    found = []
    for first, *rest in _outline(artifact):
        if rest and not first.has_text:
            rest[0].start = first.start
        for part in [first, *rest] if first.has_text or not rest else rest:
            found.append(_typed(artifact, part, first, ontology))
    return found


def sections(artifact: Artifact, ontology: Ontology | None = None) -> list[Clause]:
    """The top-level clauses, such as "8" or "§ 9", each with all that stands under it."""
    found = []
    for parts in _outline(artifact):
        parts[0].end = parts[-1].end
        found.append(_typed(artifact, parts[0], parts[0], ontology))
    return found


def _typed(artifact: Artifact, part: _Part, section: _Part, ontology: Ontology | None) -> Clause:
    above = None if part is section else section.heading
    # The "Licence Agreement" above the first numbered clause is no licence grant.
    is_title = part.start == artifact.blocks[0].start and not part.locus and any(b.number for b in artifact.blocks)
    types = [] if is_title else clause_types(part.heading, artifact.text[part.start : part.end], ontology, above)
    best, confidence = types[0] if types else (None, 0.0)
    others = tuple(id for id, _ in types[1:])
    return Clause(part.start, part.end, part.locus, section.locus, part.heading or above, best, confidence, others)


def _outline(artifact: Artifact) -> list[list[_Part]]:
    """Each section as its opening part and its sub-clauses."""
    outline: list[list[_Part]] = []
    for part in _parts(artifact):
        if part.top or not outline:
            outline.append([part])
        else:
            outline[-1].append(part)
    return outline


def _parts(artifact: Artifact) -> Iterator[_Part]:
    blocks = [block for block in artifact.blocks if block.kind != "footnote"]
    top = min((block.level or 1 for block in blocks if block.number), default=None)
    structured = top is not None or sum(block.kind == "heading" for block in blocks) > 1
    part = None
    for block in blocks:
        depth = (block.level or 1) - (top or 1) if block.number else 0 if block.kind == "heading" else None
        if depth and ", " in (block.locus or ""):
            depth -= 1  # "Schedule 2, 4.1": an annex has sections of its own
        if part is None or not structured or (depth is not None and depth <= 1):
            if part:
                yield part
            heading, has_text = _heading(artifact.text, block)
            locus = (block.locus or block.number) if block.number else None
            part = _Part(block.start, block.end, locus, heading, not depth, has_text)
        elif block.end - part.start > LONGEST and part.has_text:
            yield part
            part = _Part(
                block.start, block.end, part.locus, None if part.top else part.heading, top=False, has_text=True
            )
        else:
            part.end, part.has_text = block.end, True
    if part:
        yield part


def _heading(text: str, block: Block) -> tuple[str | None, bool]:
    """The heading that opens a block, and whether the block holds more than that."""
    words = text[block.start : block.end].lstrip().removeprefix(block.number or "")
    if block.kind == "heading" and not (words.endswith(":") and len(words.split()) > 5):
        return " ".join(words.split()).strip(".:-–— ") or None, False
    match = RUN_IN_HEADING.match(words)
    if not match:
        return None, bool(words.strip())
    parts = match[1].split()
    rest = bool(words[match.end() :].strip())
    titled = all(not word[0].islower() or len(word) <= MINOR_WORD for word in parts) and not parts[-1].islower()
    alone = not rest and block.number is not None and not words.rstrip().endswith((".", ":"))
    if len(parts) <= 8 and (alone or titled or (rest and len(parts) <= 3)):
        return " ".join(parts), rest
    return None, True
