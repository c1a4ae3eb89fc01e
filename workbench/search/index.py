"""What search needs of a vector index. Qdrant Edge, a Qdrant server and a running `workbench serve` each provide it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Kind = Literal["passage", "file"]

TERMS, MEANING = "terms", "meaning"  # the names of a point's sparse and dense vector
IDENTITY = 0  # the point that describes the index; of no kind, so no search finds it


@dataclass(frozen=True)
class Point:
    """A passage, or a file as a whole."""

    id: int
    kind: Kind
    blob: int
    owner: int  # what a reader must be granted: the key of a passage's blob, or of the file
    language: str
    words: str  # folded, for exact phrases
    terms: dict[int, float]


@dataclass(frozen=True, eq=False)
class Scope:
    """The points that take part in a search. Term frequencies come from these alone, so scores betray no others."""

    kind: Kind
    owners: list[int]
    inverted: bool = False  # all but `owners`


@dataclass(frozen=True)
class Request:
    """Ranks by `terms` or by `vector`, or with neither lists by id. The other fields only narrow the result."""

    limit: int
    terms: dict[int, float] | None = None
    vector: list[float] | None = None
    language: str | None = None
    phrase: str | None = None
    ids: list[int] | None = None


@dataclass(frozen=True)
class Match:
    id: int
    score: float
    owner: int


@dataclass(frozen=True)
class Stored:
    id: int
    words: str
    vector: list[float] | None


@dataclass(frozen=True)
class About:
    identity: str  # drawn anew for each index, so that the marks made for a lost one are seen to be void
    model: str | None  # whose embeddings it holds
    empty: bool


class Index(Protocol):
    def about(self) -> About:
        """Creates the index if there is none."""

    def replace(self, blobs: list[int], points: list[Point]) -> None:
        """Removes the points of these blobs, adds the new ones, and flushes."""

    def set_vectors(self, model: str, vectors: dict[int, list[float]]) -> None:
        """Gives existing points their embedding, and flushes. Another model's embeddings are dropped."""

    def search(self, scope: Scope, requests: list[Request]) -> list[list[Match]]:
        """The best matches of each request, best first."""

    def fetch(self, ids: list[int]) -> list[Stored]:
        """Those of the points that exist."""

    def optimize(self) -> None:
        """Compacts after an ingest."""

    def clear(self) -> None:
        """Drops everything, the identity too."""

    def close(self) -> None: ...


def scope_filter(models: Any, scope: Scope) -> Any:
    """`models` is `qdrant_edge` or `qdrant_client.models`, which name their filters alike."""
    kind = models.FieldCondition(key="kind", match=models.MatchValue(value=scope.kind))
    if not scope.inverted:  # the owners tell the kind, and asking for it too would treble the time
        return models.Filter(must=[one_of(models, "owner", scope.owners)])
    return models.Filter(must=[kind], must_not=[one_of(models, "owner", scope.owners)] if scope.owners else None)


def one_of(models: Any, field: str, keys: Sequence[int]) -> Any:
    return models.FieldCondition(key=field, match=models.MatchAny(any=list(keys)))


def text_conditions(models: Any, request: Request) -> list[Any]:
    conditions = []
    if request.language:
        conditions.append(models.FieldCondition(key="language", match=models.MatchValue(value=request.language)))
    if request.phrase:
        conditions.append(models.FieldCondition(key="words", match=models.MatchPhrase(phrase=request.phrase)))
    return conditions


def payload(point: Point) -> dict[str, Any]:
    return {name: getattr(point, name) for name in ("kind", "blob", "owner", "language", "words")}


def match(point: Any) -> Match:
    return Match(point.id, point.score, point.payload["owner"])


def stored(record: Any) -> Stored:
    return Stored(record.id, record.payload["words"], (record.vector or {}).get(MEANING))
