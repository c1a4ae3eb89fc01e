"""The type of a document, from its title, wording, layout and file name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from workbench.knowledge.concepts import cue_index, term_index
from workbench.schema.artifact import Artifact
from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.text.phrases import Phrases, stems

HEAD_LINES = 45
BODY = 12_000
TITLE_WORDS = 16
TITLE, FILE_NAME, CUE, LETTER = 6.0, 2.5, 0.7, 4.5


@dataclass(frozen=True, slots=True)
class TypeGuess:
    id: str
    confidence: float
    title: tuple[int, int] | None  # the line that names the type
    cues: tuple[str, ...] = ()


@cache
def signs(name: str) -> Phrases[str]:
    return Phrases({phrase: phrase for phrase in vocabulary(__package__, "doc_signs")[name]})


def head_lines(text: str) -> Iterator[re.Match[str]]:
    return islice(re.compile(r"\S[^\n\t]*").finditer(text, 0, 4000), HEAD_LINES)


def guess_type(artifact: Artifact, name: str, ontology: Ontology) -> TypeGuess:
    if artifact.mail:
        return TypeGuess("email", 0.99, None)
    scores: dict[str, float] = defaultdict(float)
    titles: dict[str, tuple[int, int]] = {}
    terms = term_index(ontology, "doc_types")
    for rank, line in enumerate(head_lines(artifact.text)):
        words = stems(line[0])
        if len(words) <= TITLE_WORDS and (hit := next(terms.among(words), None)):
            score = TITLE * 0.95**rank * (0.5 + 0.5 * (hit.end - hit.start) / len(words))
            if score > scores[hit.value]:
                scores[hit.value], titles[hit.value] = score, line.span()
    if named := next(terms.among(stems(name)), None):
        scores[named.value] += FILE_NAME
    for _, ids in {hit.value for hit in cue_index(ontology, "doc_types").among(stems(artifact.text[:BODY]))}:
        for id in ids:
            scores[id] += CUE
    best = max(scores, key=scores.__getitem__, default="note")
    return TypeGuess(best, 0.6, titles.get(best))
