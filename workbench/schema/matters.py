"""Matters and the people and companies in them."""

from datetime import date

from workbench.schema.rows import Derived, Evidence, Value, Versioned
from workbench.schema.taxonomies import EntityKind, MatterKind, MatterStatus, PartyRole


class Identifier(Value):
    kind: str
    value: str


class Identity(Derived):
    id: str
    name: str
    aliases: list[str] = []
    normalized_name: str
    normalized_aliases: list[str] = []
    identity_discriminator: str = ""
    kind: EntityKind = "legal_entity"
    identifiers: list[Identifier] = []


class Party(Identity):
    table = "parties"


class Client(Identity):
    table = "clients"


class MatterParty(Value):
    party_id: str
    role: PartyRole


class DateRange(Value):
    start: date | None = None
    end: date | None = None


class Matter(Derived):
    table = "matters"
    id: str
    reference_numbers: list[str] = []
    title: str
    client_ids: list[str] = []
    practice_area: str = "other"
    matter_kind: MatterKind = "advisory"
    parties: list[MatterParty] = []
    responsible: list[str] = []
    status: MatterStatus = "unknown"
    time_range: DateRange = DateRange()
    imported: bool = False


class MatterAssignment(Versioned):
    """One row for each converted source object, also where it belongs to no matter."""

    table = "matter_assignments"
    source_object_id: str
    matter_id: str | None
    confidence: float
    evidence: list[Evidence] = []
    producer_version: str
