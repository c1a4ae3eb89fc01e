"""The audit ledger: append-only, each event sealed together with the one before it."""

import hmac
import json
from collections.abc import Mapping

from ibis import _

from workbench.access.policy import Access
from workbench.schema.access import AuditEvent
from workbench.schema.rows import new_id, now
from workbench.schema.taxonomies import AuditOutcome
from workbench.store.database import Store
from workbench.store.files import write_atomically

HEAD = "ledger.head"  # the newest seal, kept outside the database so that cutting off the end shows too

FIELDS = AuditEvent.model_fields
INSERT = f"INSERT INTO audit_events ({', '.join(FIELDS)}) VALUES ({', '.join('?' * len(FIELDS))})"


def fingerprint(store: Store, query: str) -> dict[str, object]:
    """All that the ledger keeps of a query. It is keyed, because a client's name is easy to guess."""
    return {"characters": len(query), "fingerprint": _hmac(store, query)}


def record(
    access: Access,
    action: str,
    outcome: AuditOutcome,
    target_type: str | None = None,
    target_id: str | None = None,
    details: Mapping[str, object] | None = None,
) -> None:
    """Raises if the event cannot be written; the caller must then give out no result."""
    store = access.store
    with store.backend.connected():
        with store.transaction() as db:
            # SQL, not Ibis: this runs on every call, and building the expression would cost more than the write.
            newest = "SELECT sequence, seal FROM audit_events ORDER BY sequence DESC LIMIT 1"
            sequence, previous = db.execute(newest).fetchone() or (0, "")
            head = _head(store)
            if head[0] > sequence:  # go on from the true end, so that the gap stays visible
                sequence, previous = head
            event = AuditEvent(
                id=new_id(),
                sequence=sequence + 1,
                actor_principals=[access.name],
                action=action,
                target_type=target_type,
                target_id=target_id,
                outcome=outcome,
                details=json.dumps({"via": access.via, **(details or {})}, default=str),
                created_at=now(),
            )
            event.seal = _seal(store, previous, event)
            db.execute(INSERT, list(event.model_dump().values()))
        write_atomically(store.folder / HEAD, f"{event.sequence} {event.seal}".encode())


def first_break(store: Store) -> int | None:
    """The sequence number at which the ledger was changed or cut, or None if it is whole."""
    expected, previous = 1, ""
    with store.backend.connected():
        end, _head_seal = _head(store)
        events = store[AuditEvent].order_by(_.sequence).to_pyarrow()
    for batch in events.to_batches(10_000):
        for event in map(AuditEvent.model_validate, batch.to_pylist()):
            if event.sequence != expected or event.seal != _seal(store, previous, event):
                return expected
            expected, previous = expected + 1, event.seal
    return expected if expected <= end else None


def _head(store: Store) -> tuple[int, str]:
    path = store.folder / HEAD
    sequence, _space, seal = path.read_text("ascii").partition(" ") if path.exists() else ("", "", "")
    return int(sequence or 0), seal


def _seal(store: Store, previous: str, event: AuditEvent) -> str:
    fields = event.model_dump(exclude={"seal"}) | {"created_at": event.created_at.timestamp()}
    return _hmac(store, previous + json.dumps(fields, sort_keys=True))


def _hmac(store: Store, text: str) -> str:
    return hmac.new(store.key, text.encode("utf-8", "surrogatepass"), "sha256").hexdigest()
