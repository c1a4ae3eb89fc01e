"""What the index holds of a blob: a point for each passage, and one for each file that has these bytes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from workbench.schema.ontology import Ontology
from workbench.schema.passages import Card, Passage
from workbench.search.index import Point
from workbench.search.lexicon import concept_term, lexicon
from workbench.search.passages import key_of
from workbench.search.terms import CARD, DEFINED, HEADING, NAME, bm25, count_terms, sparse
from workbench.search.words import stem, words

USUAL_PASSAGE, USUAL_HEADING, USUAL_FILE, USUAL_CARD = 100, 3, 1500, 20  # words
OPENING = 60  # words in which a document says what it is
# A table of contents names every topic and holds none; quoted mail is found better where it was first written.
DISCOUNT = {"contents": 0.3, "quoted": 0.6}


def points(card: Card, passages: Sequence[Passage], paths: Mapping[str, str], ontology: Ontology) -> list[Point]:
    """`paths` maps source objects to their paths. A path goes into its own file's point alone, as grants differ."""
    blob = key_of(card.content_hash)
    found, length = [], 0
    body: Counter[str] = Counter()
    for passage in passages:
        known, own = lexicon(passage.language, ontology), words(passage.text)
        terms = count_terms(own, known)
        body.update(terms)
        length += len(own)
        weights = bm25(terms, len(own) / USUAL_PASSAGE, bias=0.5)
        heading = words(passage.heading or "")
        above = count_terms(heading, known)
        if passage.clause_type:
            above[concept_term("clause_types", passage.clause_type)] += 1
        weights |= bm25(above, len(heading) / USUAL_HEADING, bias=0.4, mark=HEADING)
        if passage.kind == "definition":
            weights |= bm25(Counter(stem(word, passage.language) for word in heading), len(heading) / 2, mark=DEFINED)
        discount = DISCOUNT.get(passage.kind, 1.0)
        weights = {term: weight * discount for term, weight in weights.items()}
        found.append(Point(passage.id, "passage", blob, blob, passage.language, " ".join(own), sparse(weights)))
    if not passages:
        return []

    language = Counter(passage.language for passage in passages).most_common(1)[0][0]
    known = lexicon(language, ontology)
    opening = [word for point in found[:5] for word in point.words.split()][:OPENING]
    parties = words(" ".join(card.parties))
    shared = bm25(body, length / USUAL_FILE)
    for id, path in paths.items():
        label = [*words(card.title or ""), *words(path.rpartition(".")[0] or path)]
        terms = count_terms([*label, *parties], known)
        about = {term: count / 2 for term, count in count_terms(opening, known).items()} | terms
        if card.doc_type:
            about[concept_term("doc_types", card.doc_type)] = 2
        weights = shared | bm25(about, len(label) / USUAL_CARD, bias=0.3, mark=CARD)
        weights |= {NAME + word: 1.0 for word in label} | {NAME + word: 1.0 for word in parties}
        found.append(
            Point(key_of(id), "file", blob, key_of(id), language, " ".join([*label, "|", *parties]), sparse(weights))
        )
    return found
