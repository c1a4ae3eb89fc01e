"""What the firm's negotiations add up to, for each clause type, client's role and governing law."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from pydantic import BaseModel

from workbench.schema.decisions import Stance
from workbench.schema.ontology import Ontology

from .charts import bars
from .drafts import terms
from .labels import clause_labels, figure_label, role_label, say
from .topics import measures

if TYPE_CHECKING:
    import altair as alt

K = TypeVar("K", bound=Hashable)
Row = Mapping[str, Any]
STANCES: tuple[Stance, ...] = get_args(Stance)


class Position(BaseModel):
    stance: Stance
    wording: str
    matters: int
    unchanged: int  # of those, where it was accepted as first drafted
    published: bool


class Lesson(BaseModel):
    id: str  # of the decision record
    change_summary: str
    rationale_text: str
    rationale_category: str | None
    reason_by: str | None
    outcome: str
    published: bool

    def caption(self, language: str = "en") -> str:
        return " · ".join(say(id, language) for id in (self.rationale_category, self.reason_by, self.outcome) if id)


class Tally(BaseModel):
    group: str  # a stance, or an outcome
    value: str  # a figure such as "12 month", or a category
    matters: int


class Entry(BaseModel):
    clause_type: str
    labels: dict[str, str]  # of the clause type, by language
    client_role: str | None
    governing_law: str | None
    matters: int
    accepted_unchanged: int
    positions: list[Position]
    lessons: list[Lesson]
    figures: list[Tally]
    reasons: list[Tally]

    def at(self, stance: Stance) -> list[Position]:
        return [position for position in self.positions if position.stance == stance]

    def scope(self, language: str = "en") -> tuple[str, str]:
        """Whom we acted for, and under which law."""
        unknown = say("not_known", language)
        return role_label(self.client_role, language) if self.client_role else unknown, self.governing_law or unknown

    def figures_chart(self, language: str = "en") -> "alt.Chart":
        """The periods and percentages with which we opened, to which we fell back, and on which we settled."""
        return bars(
            [(figure_label(t.value, language), say(t.group, language), t.matters) for t in self.figures],
            STANCES,
            language,
        )

    def reasons_chart(self, language: str = "en") -> "alt.Chart":
        """Why the clause was changed, and what became of the change."""
        outcomes = ("stood", "modified", "reverted", "open")
        return bars(
            [(say(t.value, language), say(t.group, language), t.matters) for t in self.reasons], outcomes, language
        )


class Playbook(BaseModel):
    """It holds counts and anonymized text, and nothing that names a matter."""

    entries: list[Entry]

    @property
    def published(self) -> bool:
        """Whether a curator has approved every word."""
        positions = all(each.published for entry in self.entries for each in entry.positions)
        return positions and all(each.published for entry in self.entries for each in entry.lessons)


def build(positions: Iterable[Row], records: Iterable[Row], ontology: Ontology) -> Playbook:
    def key(row: Row) -> tuple[str, str | None, str | None]:
        return row["clause_type"], row["client_role"], row["governing_law"]

    worded = _grouped((row for row in positions if row["clause_type"]), key)
    decided = _grouped((row for row in records if row["clause_type"]), key)
    entries = [_entry(*each, worded[each], decided[each], ontology) for each in {*worded, *decided}]
    entries = [entry for entry in entries if entry.positions or entry.lessons]
    return Playbook(
        entries=sorted(
            entries, key=lambda e: (e.labels["en"], -e.matters, e.client_role or "~", e.governing_law or "~")
        )
    )


def _entry(
    clause_type: str,
    role: str | None,
    law: str | None,
    worded: Sequence[Row],
    decided: Sequence[Row],
    ontology: Ontology,
) -> Entry:
    positions = [
        Position(
            stance=stance,
            wording=max(same, key=lambda row: (row["published"], row["wording"]))["wording"],
            matters=len(_matters(same)),
            unchanged=len(_matters(row for row in same if row["unchanged"])),
            published=any(row["published"] for row in same),
        )
        for (stance, _), same in _grouped(worded, lambda row: (row["stance"], terms(row["wording"]))).items()
    ]
    explained = [row for row in decided if row["rationale_text"]]
    lessons = {
        (row["change_summary"], row["rationale_text"]): Lesson(**row)
        for row in sorted(explained, key=lambda row: (row["published"], row["id"]))
    }
    by_figure = _grouped(
        ({**row, "figure": figure} for row in worded for figure in _figures(row["wording"])),
        lambda row: (row["stance"], row["figure"]),
    )
    by_reason = _grouped(
        (row for row in explained if row["rationale_category"]), lambda row: (row["outcome"], row["rationale_category"])
    )
    agreed = [row for row in worded if row["stance"] == "agreed"]
    untouched = _matters(row for row in agreed if row["unchanged"]) - _matters(
        row for row in agreed if not row["unchanged"]
    )
    figures = [
        Tally(group=stance, value=figure, matters=len(_matters(rows))) for (stance, figure), rows in by_figure.items()
    ]
    return Entry(
        clause_type=clause_type,
        labels=clause_labels(clause_type, ontology),
        client_role=role,
        governing_law=law,
        matters=len(_matters([*worded, *decided])),
        accepted_unchanged=len(untouched),
        positions=sorted(positions, key=lambda each: (STANCES.index(each.stance), -each.matters, each.wording)),
        lessons=sorted(lessons.values(), key=lambda each: (each.outcome != "stood", each.rationale_text)),
        figures=sorted(figures, key=lambda each: (each.value.split()[1], int(each.value.split()[0]), each.group)),
        reasons=[
            Tally(group=end, value=why, matters=len(_matters(rows))) for (end, why), rows in sorted(by_reason.items())
        ],
    )


def _figures(wording: str) -> list[str]:
    """Read from the wording as the curator left it, so that a figure which she took out is in no chart."""
    return [f"{value} {unit}" for value, unit in measures(wording) if unit]


def _grouped(rows: Iterable[Row], key: Callable[[Row], K]) -> defaultdict[K, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def _matters(rows: Iterable[Row]) -> set[str]:
    """A document that is filed in no matter counts as one of its own."""
    return {row["matter_id"] or row["document_id"] for row in rows}
