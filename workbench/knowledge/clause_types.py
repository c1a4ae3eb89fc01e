"""What kind of clause a heading and a text make."""

from collections import defaultdict
from functools import lru_cache

from workbench.knowledge.concepts import cue_index, term_index
from workbench.schema.ontology import Ontology, core_ontology
from workbench.text.phrases import stems

HEADING, SECTION_HEADING, CUE = 3.0, 1.6, 1.0
CATCH_ALL = {"miscellaneous": 0.3, "subject_matter": 0.6}  # headings that say little of what stands under them


def clause_type(heading: str | None, text: str, ontology: Ontology | None = None) -> tuple[str | None, float]:
    """The most likely type of a clause, with its confidence."""
    types = clause_types(heading, text, ontology)
    return types[0] if types else (None, 0.0)


def clause_types(
    heading: str | None, text: str, ontology: Ontology | None = None, section_heading: str | None = None
) -> list[tuple[str, float]]:
    """Every type that a clause has, the most likely first."""
    ontology = ontology or core_ontology()
    scores: dict[str, float] = defaultdict(float)
    for words, weight in ((heading, HEADING), (section_heading, SECTION_HEADING)):
        for rank, id in enumerate(_named(words or "", ontology)):
            scores[id] += weight * CATCH_ALL.get(id, 1) * 0.9**rank
    for cue, ids in dict(hit.value for hit in cue_index(ontology, "clause_types").among(stems(text))).items():
        for id in ids:
            scores[id] += CUE * (1 if " " in cue else 0.8)
    ranked = sorted(scores.items(), key=lambda item: -item[1])
    return [
        (id, round(score / (score + 1), 2))
        for rank, (id, score) in enumerate(ranked)
        if score >= (1.6 if rank else 0.8)
    ]


@lru_cache(maxsize=4096)
def _named(heading: str, ontology: Ontology) -> tuple[str, ...]:
    return tuple(dict.fromkeys(hit.value for hit in term_index(ontology, "clause_types").among(stems(heading))))
