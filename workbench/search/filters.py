"""What a search may be narrowed by."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING

from workbench.errors import InvalidInput
from workbench.schema.matters import Matter
from workbench.schema.taxonomies import PartyRole
from workbench.search.words import words
from workbench.text.dates import parse_date
from workbench.text.names import legal_form, normalize

if TYPE_CHECKING:
    from workbench.search.catalog import File

OneOrMore = str | Iterable[str] | None


@dataclass(frozen=True)
class Filters:
    """None admits every value. A file with no date fails a filter by date."""

    matter_id: frozenset[str] | None = None
    document_id: frozenset[str] | None = None
    doc_type: frozenset[str] | None = None
    language: frozenset[str] | None = None
    status: frozenset[str] | None = None
    since: date | None = None
    until: date | None = None

    def admit(self, file: "File") -> bool:
        return (
            (self.matter_id is None or file.matter_id in self.matter_id)
            and (self.document_id is None or file.document_id in self.document_id)
            and (self.doc_type is None or file.doc_type in self.doc_type)
            and (self.language is None or file.language in self.language)
            and (self.status is None or file.status in self.status)
            and (self.since is None or (file.doc_date is not None and file.doc_date >= self.since))
            and (self.until is None or (file.doc_date is not None and file.doc_date <= self.until))
        )


def chosen(values: OneOrMore, name: str = "", known: Collection[str] | None = None) -> frozenset[str] | None:
    """An empty choice, as a form gives it, is no filter."""
    found = frozenset(value.strip() for value in ([values] if isinstance(values, str) else values or ())) - {""}
    if known is not None:
        found = frozenset(value.lower() for value in found)
        if unknown := found.difference(known):
            raise InvalidInput(f"There is no {name} {min(unknown)!r}. Choose from {', '.join(sorted(known))}.")
    return found or None


def matters_called(matters: Iterable[Matter], names: Collection[str]) -> frozenset[str]:
    """By id, reference number or title, however these are spaced."""
    wanted = [words(name) for name in names]
    return frozenset(
        matter.id
        for matter in matters
        if any(words(name) in wanted for name in (matter.id, matter.title, *matter.reference_numbers))
    )


def matters_with(matters: Iterable[Matter], role: PartyRole, names: Collection[str]) -> frozenset[str]:
    """Those in which a party of this name has the role. "Acme" finds Acme Tools Ltd; "Acme AG" does not."""

    def named(name: str, party: str) -> bool:
        wanted, form = set(normalize(name).split()), legal_form(name)
        return bool(wanted) and wanted <= set(normalize(party).split()) and form in (None, legal_form(party) or form)

    return frozenset(
        matter.id
        for matter in matters
        if any(party.role == role and named(name, party.name) for party in matter.parties for name in names)
    )


def day(value: date | str | None) -> date | None:
    if not isinstance(value, str):
        return value.date() if isinstance(value, datetime) else value
    found = parse_date(value)
    if value.strip() and found is None:
        raise InvalidInput(f"{value!r} is not one certain date. Write it as 2024-03-31.")
    return found
