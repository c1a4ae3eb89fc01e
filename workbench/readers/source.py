"""What every reader is given."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Changes = Literal["accept", "reject"]
PASSWORD = "it is locked with a password. Save a copy without the password and add that"


@dataclass(frozen=True)
class Source:
    data: bytes
    name: str
    changes: Changes = "accept"
    checkpoints: Path | None = None  # a folder that keeps each page's OCR, so that a broken-off run resumes
