"""Finds the installed stages, and puts them in order."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from workbench.errors import InvalidInput
from workbench.inference.model import ModelSettings
from workbench.runner.contract import Stage, Step
from workbench.settings import Settings


@cache
def installed() -> tuple[Stage, ...]:
    return tuple(in_order([entry.load() for entry in entry_points(group="workbench.stages")]))


def load() -> None:
    installed()


def in_order(stages: Sequence[Stage]) -> Iterator[Stage]:
    done: set[str] = set()
    while waiting := [stage for stage in stages if stage.name not in done]:
        ready = [stage for stage in waiting if done.issuperset(stage.after)]
        if not ready:
            raise InvalidInput(f"The stage {waiting[0].name} follows a stage that is not installed, or itself.")
        stage = min(ready, key=lambda stage: (not stage.urgent, stage.name))
        done.add(stage.name)
        yield stage


def version(step: Step[Any], settings: Settings) -> str:
    own = step.version if isinstance(step.version, str) else step.version(settings)
    model = settings[ModelSettings].name if step.uses_model else None
    return f"{own}+{model}" if model else own


def lineages(stages: Sequence[Stage], settings: Settings) -> dict[str, str]:
    """For each step, a digest of its version and the versions of everything before it that it depends on."""
    of_stage: dict[str, str] = {}
    of_step: dict[str, str] = {}
    for stage in stages:
        digest = "".join(of_stage[name] for name in stage.after)
        for step in stage.steps:
            digest = hashlib.sha256(f"{digest}{step.name}{version(step, settings)}".encode()).hexdigest()[:12]
            of_step[step.name] = digest
        of_stage[stage.name] = digest
    return of_step
