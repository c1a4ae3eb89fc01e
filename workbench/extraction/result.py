"""What an extraction returns. It survives `model_dump_json` and `model_validate_json` with its types intact."""

from datetime import date
from decimal import Decimal
from html import escape
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, TypeAdapter, ValidationInfo

from workbench.extraction.finding import Period, Value
from workbench.schema.artifact import Box

ValueType = Literal["date", "amount", "period", "list", "text"]
_TYPES: dict[ValueType, Any] = {"date": date, "amount": Decimal, "period": Period, "list": list, "text": str}
_ADAPTERS: dict[str, TypeAdapter[Value]] = {name: TypeAdapter(kind) for name, kind in _TYPES.items()}


def type_of(value: Value) -> ValueType:
    return next(name for name, kind in _TYPES.items() if isinstance(value, kind))


def _typed(value: object, info: ValidationInfo) -> Value:
    # Without the declared type, the account number "20240101" could come back as a sum or a day.
    return _ADAPTERS[info.data.get("type", "text")].validate_python(value)


class Evidence(BaseModel):
    """Where a value stands: `artifact.text[start:end] == quote`. A running header or footer has no span."""

    quote: str
    start: int | None = None
    end: int | None = None
    page: int | None = None  # from 1
    box: Box | None = None  # around its lines on that page

    def __str__(self) -> str:
        return self.quote


class ExtractedField(BaseModel):
    type: ValueType
    value: Annotated[Value, BeforeValidator(_typed)]
    currency: str | None = None
    confidence: float
    evidence: Evidence
    promoted: bool = False  # fit for a register with no review
    doubt: str | None = None  # why it waits for review
    doubted: bool = False  # the doubt comes from the page or a check, and not from a threshold
    source: Literal["rules", "model"] = "rules"

    @property
    def text(self) -> str:
        """The value as a person reads it."""
        if isinstance(self.value, list):
            return "; ".join(self.value)
        return f"{self.value} {self.currency}" if self.currency else str(self.value)


class Check(BaseModel):
    """One test of consistency. A failed one vetoes the whole extraction."""

    name: str
    passed: bool
    fields: list[str] = []
    detail: str = ""  # what is wrong

    @classmethod
    def of(cls, name: str, passed: bool, fields: list[str], failure: str) -> Self:
        return cls(name=name, passed=passed, fields=fields, detail="" if passed else failure)


class Extraction(BaseModel):
    doc_class: str
    fields: dict[str, ExtractedField] = {}
    missing: list[str] = []  # fields that such a document usually has
    checks: list[Check] = []
    confidence: float = 0.0
    coverage: float = 0.0
    consistency: float = 1.0
    score: float = 0.0
    usable: bool = False
    explanation: str = ""
    warnings: list[str] = []

    @property
    def vetoes(self) -> list[str]:
        return [check.detail for check in self.checks if not check.passed]

    def _repr_html_(self) -> str:
        rows = [("Field", "Value", "Confidence", "Status", "Page", "As printed")] + [
            (
                name,
                field.text,
                f"{field.confidence:.0%}",
                "Promoted" if field.promoted else f"For review. {field.doubt or ''}",
                str(field.evidence.page or ""),
                field.evidence.quote,
            )
            for name, field in self.fields.items()
        ]
        table = "".join(
            "<tr>" + "".join(f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in row) + "</tr>"
            for tag, row in zip(["th"] + ["td"] * len(self.fields), rows, strict=True)
        )
        meters = " · ".join(
            f'{part} <meter value="{getattr(self, part):.2f}"></meter> {getattr(self, part):.2f}'
            for part in ("score", "confidence", "coverage", "consistency")
        )
        notes = "".join(f"<p>{escape(note)}</p>" for note in (self.explanation, *self.warnings))
        # The class keeps Jupyter from typesetting what stands between two dollar signs.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><h4>{escape(self.doc_class)}</h4>'
            f"<p>{meters}</p>{notes}<table>{table}</table></div>"
        )
