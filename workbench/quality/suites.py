"""Suites are Great Expectations' own JSON. Reading and editing them does not import it."""

import json
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from workbench.errors import InvalidInput, NotFound
from workbench.store.files import write_atomically

FOLDER = "expectations"
LIMITS = {"min_value": "≥", "max_value": "≤", "mostly": ""}


class Expectation(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt key would otherwise switch a rule off unseen

    type: str
    description: str | None = None
    kwargs: dict[str, Any] = {}
    severity: Literal["critical", "warning", "info"] = "critical"
    meta: dict[str, Any] | None = None
    notes: str | list[str] | None = None
    id: str | None = None

    @property
    def thresholds(self) -> dict[str, float]:
        return {name: value for name in LIMITS if isinstance(value := self.kwargs.get(name), int | float)}

    @property
    def limits(self) -> str:
        return " ".join(
            f"{value * 100:g}%" if name == "mostly" else f"{LIMITS[name]} {value:g}"
            for name, value in self.thresholds.items()
        )

    def title(self, language: str = "en") -> str:
        said = (self.meta or {}).get(language) or self.description
        return str(said or f"{self.kwargs.get('column', '')} {self.type.replace('_', ' ')}".strip())


class Suite(BaseModel):
    name: str
    meta: dict[str, Any] = {}
    expectations: list[Expectation] = Field(min_length=1)
    own: bool = Field(default=False, exclude=True)  # the workspace's, and not the shipped one

    @property
    def table(self) -> str:
        return str(self.meta.get("table", self.name))

    def title(self, language: str = "en") -> str:
        return str(self.meta.get(language) or self.meta.get("en") or self.name)


def load_suites(workspace: Path) -> dict[str, Suite]:
    """The shipped suites and the workspace's, by file name. One of the workspace's replaces its namesake."""
    shipped = Path(str(files("workbench.expectations")))
    return {
        path.stem.lower(): _read(path, own=folder != shipped)
        for folder in (shipped, workspace / FOLDER)
        for path in sorted(folder.glob("*.[jJ][sS][oO][nN]"))
    }


def named(suites: Mapping[str, Suite], name: str) -> Suite:
    if name.lower() not in suites:
        raise NotFound(f"There is no suite {name!r}. Choose from {', '.join(suites)}.")
    return suites[name.lower()]


def save(workspace: Path, suite: Suite) -> Path:
    path = workspace / FOLDER / f"{suite.name}.json"
    text = json.dumps(suite.model_dump(exclude_defaults=True), indent=2, ensure_ascii=False)
    write_atomically(path, f"{text}\n".encode())
    return path


def _read(path: Path, own: bool) -> Suite:
    try:
        suite = Suite.model_validate(json.loads(path.read_bytes()))
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors())
        raise InvalidInput(f"{path.name} is no expectation suite. Correct {faults}.") from error
    except ValueError as error:
        raise InvalidInput(f"{path.name} is not valid JSON: {error}") from error
    return suite.model_copy(update={"name": path.stem.lower(), "own": own})
