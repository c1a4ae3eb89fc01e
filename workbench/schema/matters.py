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
    confidence: float = 1.0
    evidence: list[Evidence] = []


class Party(Identity):
    table = "parties"


class Client(Identity):
    table = "clients"


class MatterParty(Value):
    party_id: str
    role: PartyRole
    name: str = ""  # as this matter's files write it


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
    doubtful: bool = False  # waits for a person's look
    candidate_id: str | None = None  # for a doubtful one, the next best matter


class ListedParty(Value):
    name: str
    role: PartyRole = "other"
    kind: EntityKind | None = None  # None: guessed from the name
    identifiers: list[Identifier] = []  # of the kinds "register", "tax" or "client_code"


class ListedMatter(Versioned):
    """A matter as the practice-management system knows it. Its scope is its `origin`."""

    table = "listed_matters"
    origin: str = ""  # the list's name, or the id of the source that supplied it
    reference: str
    other_references: list[str] = []
    title: str | None = None
    parties: list[ListedParty] = []
    practice_area: str | None = None  # an id, or a label in the firm's own words
    matter_kind: MatterKind | None = None
    responsible: list[str] = []
    status: MatterStatus | None = None
    opened: date | None = None
    closed: date | None = None


class Mention(Value):
    """One name in one file. The span is that of its most telling occurrence."""

    name: str
    kind: EntityKind
    start: int
    end: int
    role: PartyRole | None = None  # where the text itself gives it
    side: bool = False  # a party to this contract or lawsuit
    counsel: str | None = None  # the words that name its lawyers
    register_number: str | None = None


class Citation(Value):
    """One reference in one file."""

    key: str
    text: str
    kind: str
    leading: bool  # in the letterhead, subject or page header, as against somewhere in the text


class Correspondent(Value):
    name: str
    email: str
    label: str | None  # the part of the domain that names the organisation; None for public mail
    sender: bool


class MatterFeatures(Derived):
    """What one blob's content says about its matter."""

    table = "matter_features"
    content_hash: str
    words: list[str] = []
    counts: list[int] = []
    name_words: list[str] = []
    party_words: list[str] = []  # the first telling word of each company and each side
    side_words: list[str] = []  # the same of the sides, and of those whose role the text gives
    person_words: list[str] = []  # surnames
    sketch: list[int] = []  # the smallest hashes of its runs of five words
    mentions: list[Mention] = []
    citations: list[Citation] = []
    correspondents: list[Correspondent] = []
    message_ids: list[str] = []  # its own and those that it answers
    letterhead: str | None = None  # how its author's organisation calls itself
    to_client: bool = False  # an engagement letter or a bill
    code_name: str | None = None
    authors: list[str] = []


class Firm(Versioned):
    """Who "we" are. The table has one row."""

    table = "firm"
    names: list[str] = []
    domains: list[str] = []
    people: list[str] = []
    confirmed: bool = False


class Correction(Value):
    field: str  # a field of Matter, or "party"
    value: str  # JSON
    author: str


class MatterBasis(Versioned):
    """What a matter rests on apart from its files' content."""

    table = "matter_bases"
    matter_id: str
    folder: str | None = None  # the path of its main folder
    name: str | None = None  # what that folder calls it
    reference: str | None = None
    listed: list[str] = []  # references in the imported list
    corrections: list[Correction] = []


class Fact(Value):
    """One inferred value of a matter, and why."""

    field: str
    value: str
    confidence: float
    evidence: list[Evidence] = []


class Appearance(ListedParty):
    """A party in one matter, before it is resolved across matters."""

    aliases: list[str] = []
    domains: list[str] = []
    confidence: float = 1.0
    evidence: list[Evidence] = []


class MatterFacts(Derived):
    table = "matter_facts"
    matter_id: str
    facts: list[Fact] = []
    appearances: list[Appearance] = []
    imported: bool = False
