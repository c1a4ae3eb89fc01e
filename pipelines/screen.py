"""Fingerprints each blob, and hides those that give away a held-out answer. It runs before a blob is indexed."""

from collections.abc import Iterator, Sequence

from workbench.evals.holdout import screen
from workbench.evals.wording import shingles
from workbench.inference.model import Model
from workbench.runner.contract import Context, Step
from workbench.runner.inputs import each_blob
from workbench.schema.evals import Shingles
from workbench.store.files import StoredArtifact


def load_texts(context: Context, hashes: Sequence[str]) -> dict[str, tuple[str, StoredArtifact]]:
    return {blob: (blob, text) for blob, text in context.store.artifacts(hashes).items()}


def fingerprint(blob: tuple[str, StoredArtifact], model: Model) -> Iterator[Shingles]:
    yield Shingles(content_hash=blob[0], hashes=shingles(blob[1].open()))


SCREEN = Step(
    name="screen",
    version="1",
    inputs=each_blob,
    load=load_texts,
    work=fingerprint,
    writes=(Shingles,),
    finish=lambda context: screen(context.store),
)
