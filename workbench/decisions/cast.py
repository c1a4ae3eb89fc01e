"""Who is who in a matter: the side of each author, and every name that must not get out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from workbench.knowledge.features import domain_label, fits_domain
from workbench.schema.artifact import Artifact
from workbench.schema.decisions import Side
from workbench.schema.matters import Appearance, Firm
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import fold, normalize, same_name
from workbench.text.references import find_references

from .anonymize import Known, KnownNames, names_in
from .cues import listed
from .masking.known import is_generic, is_ordinary
from .masking.lexicon import cues, key, language_of
from .negotiation import Chain

_SIDES: dict[str | None, Side] = {
    "firm": "firm",
    "client": "client",
    "opposing_party": "other_side",
    "opposing_counsel": "other_side",
}
_CAPITALISED = re.compile(r"(?<=[a-z] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*\b")
_OPENING, _CLOSING = 2500, 800  # characters; where a paper names its parties and who signs for them


@dataclass
class Background:
    """What the earlier stages have found out about a matter."""

    firm: Firm = field(default_factory=Firm)
    matter_id: str | None = None
    practice_area: str | None = None
    parties: list[Appearance] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    mentioned: set[Known] = field(default_factory=set)  # in any of its files
    labels: set[str] = field(default_factory=set)  # its title and its folders' names, which often hold a code name


@cache
def _roles() -> dict[str, str]:
    listed = vocabulary(__package__, "roles").items()
    spellings = ((spelling, role) for role, names in listed for spelling in f"{names['en']},{names['de']}".split(","))
    return {fold(spelling + ending): role for spelling, role in spellings for ending in ("", "in")}


def _name_key(name: str) -> frozenset[str]:
    """The same for "Roth, Anna" and "Dr. Anna Roth"."""
    return frozenset(normalize(name).split())


@dataclass(eq=False)
class Cast:
    background: Background
    papers: Sequence[Artifact]  # the matter's mail and drafts
    _affiliations: dict[str, tuple[Appearance | None, str | None]] = field(default_factory=dict)

    @cached_property
    def _addresses(self) -> dict[str, str]:
        """The name that goes with each mail address."""
        mails = (paper.mail for paper in self.papers if paper.mail)
        people = [person for mail in mails for person in (mail.sender, *mail.to, *mail.cc) if person and person.email]
        return {person.email.lower(): person.name for person in sorted(people, key=lambda person: len(person.name))}

    @cached_property
    def _address_of(self) -> dict[frozenset[str], str]:
        return {_name_key(name): email for email, name in self._addresses.items() if name}

    def name_of(self, who: str) -> str:
        return self._addresses.get(who.lower()) or who

    def _affiliation(self, who: str) -> tuple[Appearance | None, str | None]:
        """The party that a person or address belongs to, and its role in the matter."""
        if who not in self._affiliations:
            self._affiliations[who] = self._look_up(who)
        return self._affiliations[who]

    def _look_up(self, who: str) -> tuple[Appearance | None, str | None]:
        firm, name = self.background.firm, self.name_of(who)
        email = who.lower() if "@" in who else self._address_of.get(_name_key(who), "")
        domain, label = email.rpartition("@")[2], domain_label(email) if email else None
        if domain in firm.domains or (not email and _name_key(name) in map(_name_key, (*firm.names, *firm.people))):
            return None, "firm"
        for party in sorted(self.background.parties, key=lambda party: party.role not in _SIDES):
            writes_from = (
                label and party.kind != "natural_person" and (domain in party.domains or fits_domain(party.name, label))
            )
            if writes_from or any(same_name(each, name) for each in (party.name, *party.aliases)):
                return party, party.role
        return None, None

    def side(self, *people: str | None) -> Side | None:
        """The side of the first of these names or addresses that has one."""
        return next(filter(None, (_SIDES.get(self._affiliation(who)[1]) for who in people if who)), None)

    def client_role(self, chain: Chain) -> str | None:
        roles = (_contract_role(party, chain) for party in self.background.parties if party.role == "client")
        return next(filter(None, (_roles().get(fold(role)) for role in roles if role)), None)

    def names(self, chain: Chain) -> KnownNames:
        """The same company is the buyer in one document of a matter and the recipient in another."""
        firm = self.background.firm
        known = [Known(name, "organisation", "firm") for name in firm.names]
        for party in self.background.parties:
            role, aliases = _role(party, chain), tuple(party.aliases)
            known.append(
                Known(party.name, "person" if party.kind == "natural_person" else "organisation", role, aliases)
            )
            known += [Known(identifier.value, "reference") for identifier in party.identifiers]
        for email, name in self._addresses.items():
            # A lawyer stands for her side. A party's manager does not: "the seller's father" would mislead.
            counsel = self._affiliation(email)[1]
            role = counsel if counsel == "opposing_counsel" else None
            known += [Known(each, "person", role) for each in (email, name) if each]
        known += [Known(party.name, aliases=tuple(party.aliases)) for party in chain.parties]
        with_role = [_name_key(name) for each in known if each.role for name in (each.name, *each.aliases)]
        headings = {word for clause in chain.versions[-1].draft.clauses for word in fold(clause.heading or "").split()}

        def adds_a_name(entry: Known) -> bool:
            # A short form that was seen alone must not take the role away from the party that it is short for.
            words = _name_key(entry.name)
            short_form = words and not entry.aliases and any(words <= full for full in with_role)
            mistaken = entry.kind != "project" and fold(entry.name) in headings and is_ordinary(key(entry.name))
            return not (short_form or mistaken)

        return KnownNames(each for each in (*known, *self._mentioned) if each.role or adds_a_name(each))

    @cached_property
    def _mentioned(self) -> list[Known]:
        background = self.background
        texts = list(
            dict.fromkeys([*sorted(background.labels), *(text for each in self.papers for text in _telling(each))])
        )
        references = [*background.references, *(found.text for text in texts for found in find_references(text))]
        domains = {domain_label(email) for email in self._addresses}
        authors = {comment.author for paper in self.papers for comment in paper.comments}
        authors |= {change.author for paper in self.papers for change in paper.changes}
        return [
            *names_in(texts),
            *map(Known, _capitalised(self.papers)),
            *sorted(background.mentioned, key=repr),
            *(Known(reference, "reference") for reference in dict.fromkeys(references)),
            *(Known(label, "organisation") for label in sorted(filter(None, domains))),
            *(Known(author, "person") for author in sorted(filter(None, authors)) if _is_full_name(author)),
        ]


def _role(party: Appearance, chain: Chain) -> str | None:
    """A company that the contract is only about, such as a target, is not "the other side" of it."""
    outside = party.role == "opposing_party" and chain.parties
    return _contract_role(party, chain) or (None if outside else party.role)


def _contract_role(party: Appearance, chain: Chain) -> str | None:
    names = (party.name, *party.aliases)
    return next((each.role for each in chain.parties if any(same_name(each.name, name) for name in names)), None)


def _is_full_name(author: str) -> bool:
    """Word writes "Author" or "Microsoft Office User" where the name was scrubbed."""
    return len(author.split()) > 1 and not re.search(r"(?i)\b(?:user|benutzer|anwender|author|autor)\b", author)


def _capitalised(papers: Sequence[Artifact]) -> list[str]:
    """What English mail and comments write with a capital though no draft does: a pub, a product, a code name."""
    remarks = [paper.text[span.start : span.end] for paper in papers if paper.mail for span in paper.mail.own]
    remarks += [comment.text for paper in papers for comment in paper.comments]
    runs = {run for text in remarks if language_of(text) == "en" for run in _CAPITALISED.findall(text)}
    drafts = (paper.text for paper in papers if runs and not paper.mail)
    defined = {word for text in drafts for word in set(re.findall(r"\b[A-Z][a-z]+", text))}
    usual = {*cues("en").law_words, *cues("en").countries, *cues("en").adjectives, *listed("proper_words")}

    def may_be_a_name(words: list[str]) -> bool:
        new = [key(word) for word in words if word not in defined]
        return len(new) == len(words) and usual.isdisjoint(new) and not all(map(is_generic, new))

    return sorted(run for run in runs if may_be_a_name(run.split()))


def _telling(paper: Artifact) -> Iterator[str]:
    """The parts of a file that introduce names."""
    if mail := paper.mail:
        yield mail.subject
        yield from (paper.text[span.start : span.end][:_OPENING] for span in (*mail.own, *mail.signature))
    else:
        yield from (paper.text[:_OPENING], paper.text[_OPENING:][-_CLOSING:], *paper.headers[:2])
        yield from (comment.text for comment in paper.comments)
