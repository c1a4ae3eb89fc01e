"""What the embedding model makes of a query."""

from functools import lru_cache

import numpy as np

from workbench.inference.embeddings import EmbeddingSettings, Vectors, embedder, unit
from workbench.search.lexicon import with_gist
from workbench.search.query import Query

DRAFTED = 0.6  # the share of the topics' usual wording in the query's embedding
LIKELY, CERTAIN = 0.33, 0.6  # cosines between a query and a topic's gist
MOST_IMPLIED = 2
WEIGHED = range(3, 15)  # words in a query; each costs a run of the model


class Semantics:
    """For one search only, since a query is not to be kept."""

    def __init__(self, settings: EmbeddingSettings) -> None:
        self._settings = settings
        self._known: dict[str, Vectors] = {}

    def interpret(self, query: Query) -> None:
        self._weigh_words(query)
        self._imply_topics(query)

    def _weigh_words(self, query: Query) -> None:
        """A rare word need not be the point of a question. The model knows which words carry its meaning."""
        words = [word for word in query.telling if not word.isdigit()]
        if len(words) in WEIGHED and query.language in self._settings.languages:
            whole, *each = self.embed(query.text, *words)
            cosines = np.maximum(np.array(each) @ whole, 0.05)
            query.salience = dict(zip(words, (cosines / cosines.mean()).tolist(), strict=True))

    def _imply_topics(self, query: Query) -> None:
        """People describe a clause in everyday words, which are far from a drafter's even for the model."""
        if query.names_topic or query.references or not (text := self._text(query, "en")):
            return
        topics = with_gist(query.ontology)
        cosines = _embedded_once(self._settings, tuple(topic.gist or "" for topic in topics)) @ self.embed(text)[0]
        for best in np.argsort(-cosines)[:MOST_IMPLIED]:
            if cosines[best] > LIKELY:
                query.imply(topics[best], min(1.0, float(cosines[best] - LIKELY) / (CERTAIN - LIKELY)))

    def vectors(self, query: Query) -> dict[str, Vectors]:
        """By the language of the passages."""
        found = {}
        for language in self._settings.languages:
            if text := self._text(query, language):
                drafted = query.readings[language].drafted
                found[language] = unit(
                    self.embed(text)[0] + (DRAFTED * _embedded_once(self._settings, (drafted,))[0] if drafted else 0)
                )
        return found

    def embed(self, *texts: str) -> Vectors:
        if new := [text for text in texts if text not in self._known]:
            vectors = embedder(self._settings).embed(
                [self._settings.query_prefix + text for text in new], together=True
            )
            self._known.update(zip(new, vectors, strict=True))
        return np.array([self._known[text] for text in texts])

    def _text(self, query: Query, language: str) -> str:
        """Translated word by word if the model does not know the query's language."""
        return query.text if query.language in self._settings.languages else query.readings[language].translation


@lru_cache(maxsize=512)
def _embedded_once(settings: EmbeddingSettings, texts: tuple[str, ...]) -> Vectors:
    """For the lexicon's own texts."""
    return embedder(settings).embed([settings.query_prefix + text for text in texts])
