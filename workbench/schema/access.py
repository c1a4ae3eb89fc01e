"""Who is who, and what they did."""

from datetime import datetime

from workbench.schema.rows import Row
from workbench.schema.taxonomies import AuditOutcome, PrincipalKind, Role

EVERYONE = "everyone"


class Principal(Row):
    """A person or group of the firm. Ids are lower case."""

    table = "principals"
    id: str
    kind: PrincipalKind = "user"
    display_name: str = ""
    email: str | None = None
    roles: list[Role] = []
    active: bool = True


class Membership(Row):
    table = "memberships"
    key = ("member", "group")
    member: str
    group: str


class PrincipalMapping(Row):
    """`principal` holds the rights of `source_principal`: it is that account, or a member of that group."""

    table = "principal_mappings"
    key = ("source_id", "principal", "source_principal")
    source_id: str
    principal: str  # a firm id, a mail address, or another principal of the source
    source_principal: str  # as the source's ACLs name it, unique across sources: "sid:s-1-5-21-..."
    manual: bool = False  # set by an admin, so a sync leaves it alone


class Reach(Row):
    """Every principal whose rights a member holds, through any depth of groups and mappings."""

    table = "reach"
    key = ("member", "principal")
    member: str
    principal: str


class MatterMember(Row):
    table = "matter_members"
    key = ("matter_id", "principal")
    matter_id: str
    principal: str


class Policy(Row):
    """A switch that queries join on, so that a change also binds the tables that a notebook has kept."""

    table = "policies"
    id: str
    enabled: bool


class AuditEvent(Row):
    table = "audit_events"
    id: str
    sequence: int
    actor_principals: list[str]
    action: str
    target_type: str | None = None
    target_id: str | None = None
    outcome: AuditOutcome
    details: str = "{}"  # JSON; never the text of a query
    created_at: datetime
    seal: str = ""  # HMAC of this event and the seal before it


class Token(Row):
    """A bearer token or a browser session. Only its hash is kept."""

    table = "tokens"
    id: str
    digest: str
    user: str
    name: str
    created_at: datetime
    expires_at: datetime | None = None
    revoked_at: datetime | None = None
