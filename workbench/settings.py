"""`workbench.toml`. Each part of the product declares its own section beside the code that reads it."""

import os
import tomllib
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from workbench.errors import InvalidInput

FILE_NAME = "workbench.toml"


class Section(BaseModel):
    """`[name]` in the file. `WORKBENCH_<NAME>_<FIELD>` in the environment wins over it."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    section: ClassVar[str]
    env_prefix: ClassVar[str | None] = None


S = TypeVar("S", bound=Section)


class Settings:
    """The settings of a workspace or, with no folder, the defaults and the environment."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = folder / FILE_NAME if folder else None

    def __getitem__(self, section: type[S]) -> S:
        prefix = section.env_prefix or f"WORKBENCH_{section.section.upper()}_"
        from_env = {
            name: os.environ[key] for name in section.model_fields if (key := prefix + name.upper()) in os.environ
        }
        return self._validated(section, self._read().get(section.section, {}) | from_env)

    def update(self, section: type[Section], **values: object) -> None:
        """Write values to the file, keeping its comments. None goes back to the default."""
        import tomlkit

        from workbench.store.files import write_atomically

        assert self.path is not None
        document = tomlkit.parse(self.path.read_text("utf-8-sig"))
        table = document.setdefault(section.section, tomlkit.table())
        for name, value in values.items():
            if value is None:
                table.pop(name, None)
            else:
                table[name] = value
        self._validated(section, table.unwrap())
        write_atomically(self.path, tomlkit.dumps(document).encode())

    def _read(self) -> dict[str, Any]:
        if self.path is None or not self.path.exists():
            return {}
        try:
            return tomllib.loads(self.path.read_text("utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise InvalidInput(f"{self.path} is not valid TOML in UTF-8: {error}") from error

    def _validated(self, section: type[S], values: dict[str, Any]) -> S:
        try:
            return section.model_validate(values)
        except ValidationError as error:
            raise InvalidInput(
                f"Check [{section.section}] in {FILE_NAME} or the environment: {faults(error)}"
            ) from None


def faults(error: ValidationError) -> str:
    """Which fields are wrong and why, without their values, which may be secret."""
    return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
