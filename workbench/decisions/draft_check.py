"""Sets the firm's past positions and decisions beside each clause of a draft."""

import math
from collections import defaultdict
from collections.abc import Sequence

from pydantic import BaseModel
from rapidfuzz.distance import Indel

from workbench.schema.artifact import Artifact
from workbench.schema.ontology import Ontology
from workbench.text.language import detect_language

from .drafts import Draft, terms
from .playbook import Entry, Lesson, Playbook, Position
from .positions import PARTICULARS, Provision, provisions
from .topics import subjects

MOST_LESSONS = 5
COMPARABLE = 0.45  # the share of words from which a redline against past wording can be read


class CheckedClause(BaseModel):
    locus: str | None
    heading: str | None
    text: str
    clause_type: str | None
    entries: list[Entry] = []  # the playbook for this type of clause
    lessons: list[Lesson] = []  # those nearest to this wording first
    nearest: Position | None = None  # the past wording that it is most like
    same_as_nearest: bool = False


def check_draft(artifact: Artifact, playbook: Playbook, ontology: Ontology) -> list[CheckedClause]:
    by_type: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in playbook.entries:
        by_type[entry.clause_type].append(entry)
    language = "de" if detect_language(artifact.text) == "de" else "en"
    found = provisions(Draft(artifact, ontology)).values()
    return [
        _checked(each, by_type, language)
        for each in found
        if each.type not in PARTICULARS[:2] and each.type != "signatures"
    ]


def _checked(provision: Provision, by_type: dict[str | None, list[Entry]], language: str) -> CheckedClause:
    entries = [entry for clause_type in provision.types for entry in by_type[clause_type]]
    about, words = subjects(provision.text, language), terms(provision.text)

    def nearness(lesson: Lesson) -> float:
        said = subjects(f"{lesson.change_summary} {lesson.rationale_text}", language)
        return len(about & said) / math.sqrt(1 + len(said))

    lessons = sorted((lesson for entry in entries for lesson in entry.lessons), key=nearness, reverse=True)
    nearest = _nearest(words, [position for entry in entries for position in entry.positions])
    return CheckedClause(
        locus=provision.locus,
        heading=provision.heading,
        text=provision.text,
        clause_type=provision.type,
        entries=entries,
        lessons=lessons[:MOST_LESSONS],
        nearest=nearest,
        same_as_nearest=bool(nearest and terms(nearest.wording) == words),
    )


def _nearest(words: tuple[str, ...], positions: Sequence[Position]) -> Position | None:
    scored = [
        (Indel.normalized_similarity(words, terms(each.wording)), each.stance == "agreed", each.matters)
        for each in positions
    ]
    return positions[scored.index(max(scored))] if scored and max(scored)[0] >= COMPARABLE else None
