"""Looks up the ontology's concepts by their names and cues."""

from functools import lru_cache

from workbench.schema.ontology import Ontology, Scheme
from workbench.text.phrases import Phrases, stems


@lru_cache(maxsize=16)
def term_index(ontology: Ontology, scheme: Scheme) -> Phrases[str]:
    """The id for each name. A firm's own concept takes a name that a core one also has."""
    concepts = ontology.in_scope(scheme)
    return Phrases(
        {term: c.id for c in concepts for term in c.terms}, compounds=[term for c in concepts for term in c.de]
    )


@lru_cache(maxsize=16)
def cue_index(ontology: Ontology, scheme: Scheme) -> Phrases[tuple[str, tuple[str, ...]]]:
    """Each cue, with the ids that it speaks for."""
    cues: dict[tuple[str, ...], tuple[str, tuple[str, ...]]] = {}
    for concept in ontology.in_scope(scheme):
        for cue in concept.cues:
            key = tuple(stems(cue))
            cues[key] = (cue, tuple(dict.fromkeys((*cues.get(key, ("", ()))[1], concept.id))))
    return Phrases({value[0]: value for value in cues.values()})
