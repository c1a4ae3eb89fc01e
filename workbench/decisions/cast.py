"""Who is who in a matter: the side of each author, and every name that must not get out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from workbench.extraction.contracts_parties import ContractParty, find_parties
from workbench.knowledge.features import domain_label, fits_domain
from workbench.schema.artifact import Artifact
from workbench.schema.decisions import Side
from workbench.schema.matters import Party
from workbench.schema.taxonomies import PartyRole
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import normalize, same_name
from workbench.text.phrases import Phrases
from workbench.text.references import find_references

from .anonymize import Known, KnownNames, names_in
from .negotiation import Chain

_SIDES: dict[str, Side] = {
    "firm": "firm",
    "client": "client",
    "opposing_party": "other_side",
    "opposing_counsel": "other_side",
}
_OPENING, _CLOSING = 2500, 800  # characters; where a paper names its parties and who signs for them


@dataclass(frozen=True)
class MatterFacts:
    """What the earlier stages have found."""

    id: str | None = None
    practice_area: str | None = None
    parties: Sequence[tuple[Party, PartyRole]] = ()
    references: Sequence[str] = ()
    labels: Sequence[str] = ()  # its title and the names of its folders, which often hold a code name
    firm_names: Sequence[str] = ()
    firm_domains: Sequence[str] = ()


@cache
def _roles() -> Phrases[str]:
    spellings = {
        spelling + ending: role
        for role, names in vocabulary(__package__, "roles").items()
        for spelling in f"{names['en']},{names['de']}".split(",")
        for ending in ("", "in")
    }
    return Phrases(spellings)


def role_label(role: str, language: str) -> str:
    return str(vocabulary(__package__, "roles")[role]["de" if language == "de" else "en"]).split(",")[0]


@dataclass(eq=False)
class Cast:
    facts: MatterFacts
    papers: Sequence[Artifact]  # the matter's mail, and at least one file of each of its other documents
    _parties: dict[Chain, list[ContractParty]] = field(default_factory=dict)
    _sides: dict[str, Side | None] = field(default_factory=dict)

    @cached_property
    def _addresses(self) -> dict[str, str]:
        """The name that goes with each mail address."""
        mails = (paper.mail for paper in self.papers if paper.mail)
        people = [person for mail in mails for person in (mail.sender, *mail.to, *mail.cc) if person and person.email]
        return {person.email.lower(): person.name for person in sorted(people, key=lambda person: len(person.name))}

    @cached_property
    def _address_of(self) -> dict[frozenset[str], str]:
        return {frozenset(normalize(name).split()): email for email, name in self._addresses.items() if name}

    def name_of(self, who: str) -> str:
        return self._addresses.get(who.lower()) or who

    def _affiliation(self, who: str) -> tuple[Party | None, str | None]:
        """The party that a person or address belongs to, and its role in the matter."""
        email = who.lower() if "@" in who else self._address_of.get(frozenset(normalize(who).split()), "")
        domain, label = email.rpartition("@")[2], domain_label(email) if email else None
        if any(domain == own or domain.endswith(f".{own}") for own in self.facts.firm_domains):
            return None, "firm"
        if any(same_name(who, name) for name in self.facts.firm_names):
            return None, "firm"
        for party, role in sorted(self.facts.parties, key=lambda entry: entry[1] not in _SIDES):
            for name in (party.name, *party.aliases):
                if same_name(name, self.name_of(who)) or (
                    label and party.kind == "legal_entity" and fits_domain(name, label)
                ):
                    return party, role
        return None, None

    def side(self, *people: str | None) -> Side | None:
        """The side of the first of these names or addresses that has one."""
        for who in filter(None, people):
            if who not in self._sides:
                self._sides[who] = _SIDES.get(self._affiliation(who)[1] or "")
            if self._sides[who]:
                return self._sides[who]
        return None

    def _contract_role(self, party: Party, chain: Chain) -> str | None:
        if chain not in self._parties:
            self._parties[chain] = find_parties(chain.latest.draft.text)
        names = (party.name, *party.aliases)
        return next((each.role for each in self._parties[chain] if any(same_name(each.name, n) for n in names)), None)

    def client_role(self, chain: Chain) -> str | None:
        roles = (self._contract_role(party, chain) for party, role in self.facts.parties if role == "client")
        return next((hit.value for role in roles if role for hit in _roles().find(role)), None)

    def names(self, chain: Chain) -> KnownNames:
        """The same company is the buyer in one document of a matter and the recipient in another."""

        def role(party: Party | None, in_matter: str | None) -> str | None:
            return (party and self._contract_role(party, chain)) or in_matter

        known = [Known(name, "organisation", "firm") for name in self.facts.firm_names]
        for party, in_matter in self.facts.parties:
            person = party.kind == "natural_person"
            known.append(
                Known(party.name, "person" if person else "organisation", role(party, in_matter), tuple(party.aliases))
            )
            known += [Known(identifier.value, "reference") for identifier in party.identifiers]
        for email, name in self._addresses.items():
            speaks_for = role(*self._affiliation(email))
            known += [Known(each, "person", speaks_for) for each in (email, name) if each]
        parties = self._parties.setdefault(chain, find_parties(chain.latest.draft.text))
        known += [Known(party.name, role=party.role) for party in parties]
        return KnownNames([*known, *self._mentioned])

    @cached_property
    def _mentioned(self) -> list[Known]:
        texts = list(dict.fromkeys([*self.facts.labels, *(text for paper in self.papers for text in _telling(paper))]))
        references = [*self.facts.references, *(found.text for text in texts for found in find_references(text))]
        labels = {domain_label(email) for email in self._addresses} - {None}
        authors = {each.author for paper in self.papers for each in (*paper.comments, *paper.changes)}
        return [
            *names_in(texts),
            *(Known(reference, "reference") for reference in dict.fromkeys(references)),
            *(Known(label, "organisation") for label in sorted(map(str, labels))),
            *(Known(author, "person") for author in sorted(filter(None, authors)) if _is_full_name(author)),
        ]


def _is_full_name(author: str) -> bool:
    """Word writes "Author" or "Microsoft Office User" where the name was scrubbed."""
    return len(author.split()) > 1 and not re.search(r"(?i)\b(?:user|benutzer|anwender|author|autor)\b", author)


def _telling(paper: Artifact) -> Iterator[str]:
    """The parts of a file that introduce names."""
    if mail := paper.mail:
        spans: Iterable[tuple[int, int]] = ((span.start, span.end) for span in (*mail.own, *mail.signature))
        yield from (mail.subject, *(paper.text[start : min(end, start + _OPENING)] for start, end in spans))
    else:
        yield from (paper.text[:_OPENING], paper.text[_OPENING:][-_CLOSING:], *paper.headers[:2])
        yield from (comment.text for comment in paper.comments)
