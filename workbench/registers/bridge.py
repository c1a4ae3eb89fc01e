"""The CSP bridge: from the standing values of a document to register entries and a presence record."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from workbench.registers.fields import STANDING, FieldView, Target
from workbench.registers.names import WORDS as COLUMNS
from workbench.registers.records import having, remove
from workbench.schema.registers import DocumentPresence, EntryKind, RegisterEntry, RegisterKind
from workbench.schema.rows import stable_id
from workbench.schema.vocabulary import vocabulary
from workbench.store.database import Store
from workbench.text.names import find_names, fold

WORDS = vocabulary(__package__, "bridge")
TITLE = r"(?:(?:Mr|Mrs|Ms|Miss|Dr|Prof|Herrn?|Frau)\.? )*"
PLACES = {
    "WHO": rf"(?P<who>{TITLE}§\d+(?:(?:,|,? and| und) {TITLE}§\d+)*)",
    "SHARES": r"(?<![\d.,£$€§])(?P<shares>\d{1,3}(?:[,.]\d{3})+|\d+)",
}


class Event(NamedTuple):
    kind: EntryKind
    person: str
    shares: int | None = None


def kind_of(register_name: str) -> RegisterKind:
    kinds: dict[RegisterKind, list[str]] = WORDS["kinds"]
    return next((kind for kind, names in kinds.items() if fold(register_name) in map(fold, names)), "custom")


def propagate(store: Store, file_id: str, doc_class: str, fields: Sequence[FieldView], target: Target | None) -> None:
    """A document counts once a value of it stands, and nothing suggests that it is someone else's."""
    values = {field.name: field.value for field in fields if field.state in STANDING and field.value}
    holder = COLUMNS["holders"].get(doc_class)
    doubted = any(
        field.state == "conflict" or field.stranger or (field.name == holder and field.state == "rejected")
        for field in fields
        if field.name == holder or field.column_id in COLUMNS["identifying"]
    )
    for entity in (DocumentPresence, RegisterEntry):
        if having(store, entity, "file_id", file_id):
            remove(store, entity, file_id=file_id)
    if target is None or target.register.kind == "custom" or doubted or not values:
        return
    origin: dict[str, Any] = {"file_id": file_id, "row_id": target.row_id}
    store.append(DocumentPresence, [DocumentPresence(**origin, doc_class=doc_class)])
    day = next((f.value for f in fields if f.name == "meetingDate" and f.name in values and f.type == "DATE"), None)
    found = {event: text for text in values.get("resolutionsPassed", "").split("; ") for event in events(text)}
    found |= {Event("share_allotment", name): name for name in values.get("subscribers", "").split("; ") if name}
    dated: dict[str, Any] = {"resolved_on": date.fromisoformat(day) if day else None}
    entries = [
        RegisterEntry(id=stable_id(file_id, *event), quote=quote, **origin, **dated, **event._asdict())
        for event, quote in found.items()
    ]
    store.append(RegisterEntry, entries)


def events(resolution: str) -> Iterator[Event]:
    """
    >>> [tuple(e) for e in events("That Jane Miller be appointed as a director of the Company.")]
    [('director_appointment', 'Jane Miller', None)]
    """
    text = " ".join(resolution.replace("§", "s.").split())
    if not text or any(f" {fold(word)} " in f" {fold(text)} " for word in WORDS["unless"]):
        return
    names = find_names(text)
    for number, name in sorted(enumerate(names), key=lambda pair: -pair[1].start):
        text = f"{text[: name.start]}§{number}{text[name.end :]}"
    for kind, pattern in _patterns():
        for match in pattern.finditer(text):
            people = [names[int(number)].text for number in re.findall(r"§(\d+)", match["who"])]
            shares = match.groupdict().get("shares")
            for person in people:  # of shares that go to several, the resolution may not say who gets how many
                yield Event(kind, person, int(re.sub(r"\D", "", shares)) if shares and len(people) == 1 else None)


@cache
def _patterns() -> list[tuple[EntryKind, re.Pattern[str]]]:
    parts = WORDS["parts"] | PLACES
    # These two bring their own leading space, as they may be empty.
    place = re.compile(rf" (ASIDE|KIND)|({'|'.join(parts)})")
    return [
        (kind, re.compile(place.sub(lambda found: str(parts[found[1] or found[2]]), wording), re.IGNORECASE))
        for kind, wordings in WORDS["entries"].items()
        for wording in wordings
    ]
