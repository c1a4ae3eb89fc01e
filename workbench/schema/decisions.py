"""Why a clause changed, and the wordings that the playbook counts."""

from typing import ClassVar, Literal

from workbench.schema.rows import Derived, Evidence
from workbench.schema.taxonomies import RationaleCategory

ChangeKind = Literal["insertion", "deletion", "replacement", "move"]
Side = Literal["firm", "client", "other_side"]
Outcome = Literal["stood", "modified", "reverted", "open"]
Stance = Literal["opening", "fallback", "agreed"]
Visibility = Literal["firmwide", "acl", "off"]
ReviewStatus = Literal["proposed", "approved", "rejected", "merged"]


class Publishable(Derived):
    """Anonymized text that goes firm-wide once a curator approves it. Her review is an `Edit` that targets its id."""

    texts: ClassVar[tuple[str, ...]]  # its free-text fields, which pass the leak gate
    reviewed: ClassVar[tuple[str, ...]]  # all that a curator may edit, and that her approval fixes

    id: str
    matter_id: str | None
    document_id: str
    # These come from closed lists, so that no name can travel in them.
    clause_type: str | None = None
    doc_type: str | None = None
    practice_area: str | None = None
    client_role: str | None = None
    governing_law: str | None = None
    language: str = "en"
    flags: list[str] = []  # the kinds of the leak gate's findings
    anchor: Evidence  # its place in a draft
    signature: str  # a hash of its original words, which finds it again in another file of the same document
    digest: str = ""  # a hash of its `texts`
    recalled: str | None = None  # the id of an approval whose text holds what is now known to be a name


class DecisionRecord(Publishable):
    table = "decision_records"
    texts = ("locus", "change_summary", "rationale_text")
    reviewed = (*texts, "rationale_category", "generalizable")
    version_from: str
    version_to: str
    locus: str
    change_summary: str
    rationale_category: RationaleCategory | None = None
    rationale_text: str | None = None
    generalizable: bool = False
    change_kind: ChangeKind = "replacement"
    proposed_by: Side | None = None
    reason_by: Side | None = None
    outcome: Outcome = "open"
    author: str | None = None  # of the tracked change
    reason_author: str | None = None
    # First the sentence before and after the change, then each reason, whose `note` is "comment" or "mail".
    source_evidence: list[Evidence] = []
    extracted_by: str
    confidence: float


class ClausePosition(Publishable):
    """One wording of one clause in one negotiation."""

    table = "clause_positions"
    texts = reviewed = ("wording",)
    stance: Stance
    wording: str
    unchanged: bool = False  # agreed as it was first drafted
    decision_ids: list[str] = []  # the changes that led to it


class MatterNames(Derived):
    """What the leak gate looks for in a curator's edit. No view shows it, and it says of no name where it stood."""

    table = "matter_names"
    document_ids: list[str]
    names: list[str]
