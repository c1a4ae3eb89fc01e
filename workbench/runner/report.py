"""What a run did."""

from collections import Counter
from dataclasses import dataclass, field
from html import escape

from workbench.schema.taxonomies import label


@dataclass
class RunReport:
    """Units of work by stage and outcome. A run with nothing to do has `work == 0`."""

    units: dict[str, Counter[str]] = field(default_factory=dict)
    seconds: dict[str, float] = field(default_factory=dict)
    model_calls: int = 0
    warnings: list[str] = field(default_factory=list)

    @property
    def work(self) -> int:
        return sum(counts.total() - counts["pending"] for counts in self.units.values())

    def _repr_html_(self) -> str:
        outcomes = ("done", "skipped", "quarantined", "failed", "pending")
        head = "".join(f"<th>{name}</th>" for name in ("Stage", *map(label, outcomes), "Seconds"))
        body = "".join(
            f"<tr><th>{escape(label(stage))}</th>{''.join(f'<td>{counts[o]}</td>' for o in outcomes)}"
            f"<td>{self.seconds[stage]:.1f}</td></tr>"
            for stage, counts in self.units.items()
        )
        return f"<table><tr>{head}</tr>{body}</table>" + "".join(f"<p>{escape(w)}</p>" for w in self.warnings)
