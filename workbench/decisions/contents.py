"""What the playbook covers, counted in the database so that no wording has to be loaded."""

from typing import TYPE_CHECKING

import ibis
import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel

from workbench.schema.ontology import Ontology

from .charts import bars
from .labels import clause_labels, say

if TYPE_CHECKING:
    import altair as alt


class Coverage(BaseModel):
    clause_type: str
    labels: dict[str, str]  # by language
    matters: int
    accepted_unchanged: int
    client_roles: list[str]
    governing_laws: list[str]
    published: bool  # some of it is approved
    unpublished: bool  # some of it is not


class Contents(BaseModel):
    clause_types: list[Coverage]  # the most negotiated first

    def chart(self, language: str = "en", most: int = 15) -> "alt.Chart":
        """The clauses that the firm has most experience of, and how often they went through untouched."""
        groups = ("negotiated", "accepted_unchanged")
        counts = [
            (each.labels[language], say(group, language), n)
            for each in self.clause_types[:most]
            for group, n in zip(groups, (each.matters - each.accepted_unchanged, each.accepted_unchanged), strict=True)
        ]
        return bars(counts, groups, language, stack=True)


def contents(positions: ir.Table, records: ir.Table, ontology: Ontology) -> Contents:
    columns = ("clause_type", "client_role", "governing_law", "published")
    matter, agreed = _.matter_id.coalesce(_.document_id), _.stance == "agreed"
    never = ibis.literal(False)
    rows = ibis.union(
        positions.select(*columns, matter=matter, agreed=agreed, changed=agreed & ~_.unchanged),
        records.filter(_.rationale_text.notnull()).select(*columns, matter=matter, agreed=never, changed=never),
    )
    by_type = rows.filter(_.clause_type.notnull()).group_by("clause_type")
    counted = by_type.aggregate(
        matters=_.matter.nunique(),
        accepted_unchanged=_.matter.nunique(where=_.agreed) - _.matter.nunique(where=_.changed),
        client_roles=_.client_role.collect(distinct=True).coalesce(ibis.literal([], "array<string>")),
        governing_laws=_.governing_law.collect(distinct=True).coalesce(ibis.literal([], "array<string>")),
        published=_.published.any(),
        unpublished=~_.published.all(),
    )
    found = [
        Coverage(**row, labels=clause_labels(row["clause_type"], ontology)) for row in counted.to_pyarrow().to_pylist()
    ]
    return Contents(
        clause_types=sorted(found, key=lambda c: (c.accepted_unchanged - c.matters, -c.matters, c.clause_type))
    )
