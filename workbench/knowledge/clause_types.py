"""What kind of clause a heading and a text make: by the ontology's names and cues, and by the fitted model."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain

from workbench.knowledge.clause_model import SENTENCE_END, clause_model
from workbench.knowledge.concepts import cue_index, term_index
from workbench.schema.ontology import Ontology, core_ontology
from workbench.text.phrases import stems

HEADING, SECTION_HEADING, CUE, MODEL = 3.0, 1.6, 1.0, 1.6
FIRST_TYPE, FURTHER_TYPE = 0.8, 1.6  # the score that each needs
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
    sentences = list(map(stems, SENTENCE_END.split(text)))
    words = list(chain.from_iterable(sentences))
    scores: dict[str, float] = defaultdict(float)
    for named, weight in ((heading, HEADING), (section_heading, SECTION_HEADING)):
        for rank, id in enumerate(_named(named or "", ontology)):
            scores[id] += weight * CATCH_ALL.get(id, 1) * 0.9**rank
    for cue, ids in dict(hit.value for hit in cue_index(ontology, "clause_types").among(words)).items():
        for id in ids:
            scores[id] += CUE * (1 if " " in cue else 0.8)
    declined: set[str] = set()
    if "the" in words:  # the model knows English only
        margins = clause_model().margins(sentences)
        declined = set(clause_model().types) - margins.keys()
        for id, margin in margins.items():
            if ontology.clause_types[id].active:
                scores[id] += MODEL + min(margin, 3) / 3
    ranked = sorted(scores.items(), key=lambda item: (-item[1], item[0]))
    return [
        (id, round(score / (score + 1), 2))
        for rank, (id, score) in enumerate(ranked)
        if (score >= FURTHER_TYPE and id not in declined)
        or (rank == 0 and score >= (FURTHER_TYPE if id in declined else FIRST_TYPE))
    ]


@lru_cache(maxsize=4096)
def _named(heading: str, ontology: Ontology) -> tuple[str, ...]:
    return tuple(dict.fromkeys(hit.value for hit in term_index(ontology, "clause_types").among(stems(heading))))
