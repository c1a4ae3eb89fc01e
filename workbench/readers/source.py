"""What every reader is given."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Changes = Literal["accept", "reject"]
PASSWORD = "it is locked with a password. Save a copy without the password and add that"
ENCRYPTED = "it is encrypted (S/MIME or PGP). Open it in the mail program and save a decrypted copy"


@dataclass(frozen=True)
class Source:
    data: bytes
    name: str
    format: str
    changes: Changes = "accept"
    checkpoints: Path | None = None  # a folder that keeps each page's OCR, so that a broken-off run resumes
