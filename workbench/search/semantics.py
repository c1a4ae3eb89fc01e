"""What the embedding model makes of a query."""

from functools import lru_cache

import numpy as np

from workbench.inference.embeddings import EmbeddingSettings, Vectors, embedder, unit
from workbench.search.lexicon import with_gist
from workbench.search.query import Query

DRAFTED = 0.6  # the share of the topics' usual wording in the query's embedding
LIKELY, CERTAIN = 0.33, 0.6  # cosines between a query and a topic's gist
MOST_IMPLIED = 2
WORDY = 5  # words; a shorter query that names a topic describes no other


class Semantics:
    """For one search only, since a query is not to be kept."""

    def __init__(self, settings: EmbeddingSettings) -> None:
        self._settings = settings
        self._known: dict[str, Vectors] = {}

    def imply_topics(self, query: Query) -> None:
        """People describe a clause in everyday words, which are far from a drafter's even for the model."""
        if (
            (query.names_topic and len(query.words) < WORDY)
            or query.references
            or not (text := self._text(query, "en"))
        ):
            return
        topics = with_gist(query.ontology)
        cosines = _embedded_once(self._settings, tuple(topic.gist or "" for topic in topics)) @ self.embed(text)
        for best in np.argsort(-cosines)[:MOST_IMPLIED]:
            if cosines[best] > LIKELY:
                query.imply(topics[best], min(1.0, float(cosines[best] - LIKELY) / (CERTAIN - LIKELY)))

    def vectors(self, query: Query) -> dict[str, Vectors]:
        """By the language of the passages."""
        found = {}
        for language in self._settings.languages:
            if text := self._text(query, language):
                drafted = query.readings[language].drafted
                found[language] = unit(self.embed(text) + (DRAFTED * self.embed(drafted) if drafted else 0))
        return found

    def embed(self, text: str) -> Vectors:
        if text not in self._known:
            self._known[text] = embedder(self._settings).embed([self._settings.query_prefix + text])[0]
        return self._known[text]

    def _text(self, query: Query, language: str) -> str:
        """Translated word by word if the model does not know the query's language."""
        return query.text if query.language in self._settings.languages else query.readings[language].translation


@lru_cache(maxsize=2)
def _embedded_once(settings: EmbeddingSettings, texts: tuple[str, ...]) -> Vectors:
    return embedder(settings).embed([settings.query_prefix + text for text in texts])
