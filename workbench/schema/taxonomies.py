"""Fixed vocabularies: stable English ids, with English and German labels.

Document types, practice areas and clause types, which a firm extends, are in `ontology`.
"""

from typing import Literal

from workbench.schema.vocabulary import vocabulary

SourceStatus = Literal["active", "paused", "error"]
PrincipalKind = Literal["user", "group", "source_role"]
Role = Literal["admin", "curator", "analyst", "evaluator", "overseer", "reader"]
EntityKind = Literal["legal_entity", "natural_person"]
MatterKind = Literal["transaction", "litigation", "advisory", "regulatory", "internal"]
MatterStatus = Literal["active", "closed", "unknown"]
PartyRole = Literal["client", "opposing_party", "opposing_counsel", "court", "authority", "notary", "advisor", "other"]
VersionStatus = Literal["draft", "final", "executed", "unknown"]
RelationKind = Literal[
    "version_of",
    "annex_of",
    "references",
    "amends",
    "supersedes",
    "responds_to",
    "belongs_to_thread",
    "work_product_of",
]
RationaleCategory = Literal[
    "legal_risk",
    "market_standard",
    "negotiation_concession",
    "regulatory_requirement",
    "drafting_error",
    "client_instruction",
    "tactical",
]
TaskType = Literal[
    "contract_drafting",
    "contract_review",
    "negotiation",
    "due_diligence",
    "legal_opinion",
    "claim_drafting",
    "defense_drafting",
    "legal_research",
    "summarization",
    "legal_translation",
    "compliance_review",
    "other",
]
ProcessingStatus = Literal["pending", "running", "done", "failed", "quarantined", "skipped"]
StageName = Literal[
    "fetch", "convert", "classify_matter", "relate", "extract_metadata", "extract_decisions", "gen_evals", "index"
]
AuditOutcome = Literal["allowed", "denied", "failed"]


def label(id: str | None, language: str = "en") -> str:
    """What people call an id. An id with no label is shown as words."""
    if id is None:
        return ""
    labels: dict[str, str] = vocabulary("workbench.schema", "labels").get(id, {})
    return labels.get(language) or id.replace("_", " ").capitalize()
