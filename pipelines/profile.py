"""Takes the profile of each blob once, for every later stage to use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.inference.model import Model
from workbench.knowledge.metadata import blob_profile
from workbench.runner.contract import Context, Step
from workbench.runner.inputs import inputs
from workbench.schema.metadata import BlobProfile
from workbench.schema.ontology import firm_ontology, load_ontology, read_extension
from workbench.store.database import Store
from workbench.store.files import StoredArtifact


class Blob(NamedTuple):
    content_hash: str
    text: StoredArtifact
    ontology: str  # the firm's file


def blobs(store: Store) -> ir.Table:
    # As part of the step's version, the ontology would make every later stage due, whether a profile changed or not.
    ontology = ibis.literal(load_ontology(store.folder).fingerprint)
    return inputs(store.converted.mutate(ontology=ontology), _.content_hash, "text_key", "ontology")


def load_blobs(context: Context, hashes: Sequence[str]) -> dict[str, Blob]:
    ontology = read_extension(context.store.folder)
    return {blob: Blob(blob, text, ontology) for blob, text in context.store.artifacts(hashes).items()}


def take_profile(blob: Blob, model: Model) -> Iterator[BlobProfile]:
    yield blob_profile(blob.content_hash, blob.text.open(), firm_ontology(blob.ontology))


PROFILE = Step(name="profile", version="1", inputs=blobs, load=load_blobs, work=take_profile, writes=(BlobProfile,))
