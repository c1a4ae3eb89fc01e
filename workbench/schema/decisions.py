"""Why a clause changed, and the wordings that the playbook counts."""

from typing import Literal

from workbench.schema.rows import Derived, Evidence, Value
from workbench.schema.taxonomies import RationaleCategory

ChangeKind = Literal["insertion", "deletion", "replacement", "move"]
Side = Literal["firm", "client", "other_side"]
Outcome = Literal["stood", "modified", "reverted", "open"]


class DecisionRecord(Derived):
    table = "decision_records"
    id: str
    matter_id: str | None
    document_id: str
    version_from: str
    version_to: str
    locus: str
    change_summary: str
    rationale_category: RationaleCategory | None = None
    rationale_text: str | None = None
    generalizable: bool = False
    source_evidence: list[Evidence] = []
    extracted_by: str
    confidence: float
