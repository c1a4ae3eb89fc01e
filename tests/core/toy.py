"""Three tiny stages, importable by worker processes. A file's text says how its unit behaves."""

import os
import time
from dataclasses import replace
from pathlib import Path

from ibis import _
from pydantic import BaseModel
from workbench.pipelines import fetch

from workbench.errors import MissingProgram, Unavailable, Unreadable, Unsupported
from workbench.inference.model import Prompt
from workbench.runner.contract import Stage, Step
from workbench.runner.inputs import inputs
from workbench.schema.pipeline import Provenance

PROMPT = Prompt("colour", "1", "Name the colour.", entity="Toy")
RAISED = {"locked": Unreadable, "video": Unsupported, "bug": KeyError}
WAITING = {"needs": MissingProgram, "outage": Unavailable}


class Colour(BaseModel):
    colour: str
    confidence: float = 1


def work(file, model):
    text = file.read().decode()
    word, _space, path = text.partition(" ")
    if word in RAISED:
        raise RAISED[word](f"because of {word}")
    if word in WAITING and not Path(path).exists():
        raise WAITING[word](f"{word} until the file is there")
    if word == "crash":
        os._exit(3)
    if word == "hang":
        time.sleep(600)
    if word == "greedy":
        hoard = b"x" * 2**30
        time.sleep(600 + len(hoard))
    answers = model.ask(PROMPT, text, Colour, sources=["blob"])
    yield Provenance(entity_id=text, field=answers[0].colour if answers else "local", extracted_by="toy", confidence=1)


STEP = Step(
    name="toy",
    version="1",
    inputs=lambda store: inputs(store.objects.filter(_.content_hash.notnull()), _.content_hash, "content_hash"),
    load=lambda context, hashes: {digest: context.store.files.blob(digest) for digest in hashes},
    work=work,
    writes=(Provenance,),
    uses_model=True,
)


def nothing(payload, model):
    return ()


def stages(version="1", **changes):
    def idle(name):
        return (replace(STEP, name=name, work=nothing, writes=(), in_process=True, uses_model=False),)

    return (
        fetch.STAGE,
        Stage("toy", (replace(STEP, version=version, **changes),), after=("fetch",)),
        Stage("dependent", idle("dependent"), after=("toy",)),
        Stage("independent", idle("independent"), after=("fetch",)),
    )
