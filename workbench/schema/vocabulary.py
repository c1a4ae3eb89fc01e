"""Loads the cue words, labels and definitions that are kept as YAML beside the code."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def vocabulary(package: str, name: str) -> Any:
    """The parsed `vocabulary/<name>.yaml` of a package. It is shared between callers, so do not change it."""
    return yaml.load((files(package) / "vocabulary" / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)
