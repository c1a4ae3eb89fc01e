"""How close a remark is in meaning to each change, where an embedding model can read the language."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from workbench.inference.embeddings import EmbeddingSettings, Vectors, embedder

from .changes import Change

CHANCE = 0.12  # the cosine that any two sentences about one contract reach
WORTH = 14.0  # turns what lies above it into the scale of a fit


@dataclass
class Meaning:
    settings: EmbeddingSettings
    _vectors: dict[str, Vectors] = field(default_factory=dict)

    def fits(self, remark: str, changes: Sequence[Change]) -> dict[Change, float]:
        """Only what stands out counts: a remark about the deal at large is somewhat close to every change."""
        clauses = [f"{change.clause.heading or ''}. {change.now or change.was}" for change in changes]
        said = self._embedded([self.settings.query_prefix + remark])[0]
        cosines = self._embedded([self.settings.passage_prefix + clause for clause in clauses]) @ said
        usual = max(CHANCE, float(np.median(cosines))) if len(changes) > 3 else 2 * CHANCE
        return {c: WORTH * (float(each) - usual) for c, each in zip(changes, cosines, strict=True) if each > usual}

    def _embedded(self, texts: Sequence[str]) -> Vectors:
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors.update(zip(new, embedder(self.settings).embed(new), strict=True))
        return np.array([self._vectors[text] for text in texts])
