"""What a finder returns: a typed value and the place in the text that it came from."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from pydantic import BaseModel, ConfigDict


class Period(BaseModel):
    """Two days and those between them. Prints as 2024-01-01/2024-01-31."""

    model_config = ConfigDict(frozen=True)

    start: date
    end: date

    def __str__(self) -> str:
        return f"{self.start}/{self.end}"


# How far a value is trusted, by what pointed to it. Only the first two are enough for promotion.
DECISIVE, CUE, LIKELY, HINT, GUESS = 0.95, 0.9, 0.8, 0.7, 0.6

Value = date | Decimal | Period | str | list[str]


@dataclass(frozen=True, slots=True)
class Finding:
    """`start` and `end` are offsets into `Artifact.text`; for a list they cover all its items."""

    value: Value
    start: int
    end: int
    confidence: float
    currency: str | None = None
    doubt: str | None = None  # why a person should look at it, whatever the confidence
