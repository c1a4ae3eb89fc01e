"""Who takes part in one matter, and on which side."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import pyarrow as pa
from pydantic import BaseModel

from workbench.knowledge.features import fits_domain, is_law_firm
from workbench.knowledge.firm import is_us, our_labels
from workbench.schema.matters import Appearance, Firm, Identifier, MatterFeatures, Mention
from workbench.schema.metadata import BlobProfile
from workbench.schema.rows import Evidence
from workbench.schema.taxonomies import EntityKind, PartyRole
from workbench.text.names import fold, kind_of, legal_form, normalize, telling_words
from workbench.text.references import reference_key

_MOST = 40
# Whom an outsider calls "our client" is on the other side. Whom it calls "the other side" may be anyone.
_SAID_BY_OTHERS: dict[PartyRole | None, PartyRole | None] = {"client": "opposing_party", "opposing_party": None}


class Member(BaseModel):
    """A file of a matter."""

    id: str
    path: str
    features: MatterFeatures
    profile: BlobProfile

    def evidence(self, note: str, quote: str | None = None, mention: Mention | None = None) -> Evidence:
        start, end = (mention.start, mention.end) if mention else (None, None)
        return Evidence(content_hash=self.features.content_hash, start=start, end=end, quote=quote, note=note)


def members_of(table: pa.Table) -> list[Member]:
    return [Member.model_validate(row) for row in table.to_pylist()]


@dataclass
class _Named:
    """All that one matter's files say of one name."""

    kind: EntityKind
    spellings: Counter[str] = field(default_factory=Counter)
    registers: Counter[str] = field(default_factory=Counter)
    cues: Counter[PartyRole] = field(default_factory=Counter)
    files: set[str] = field(default_factory=set)
    side_in: set[str] = field(default_factory=set)
    domains: set[str] = field(default_factory=set)
    client: float = 0
    why: dict[str, Evidence] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return min(self.spellings, key=lambda s: (s.isupper(), not legal_form(s), " " not in s, -self.spellings[s], s))

    def absorb(self, other: "_Named") -> None:
        for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True):
            if isinstance(mine, Counter | set):
                mine.update(theirs)
        self.client += other.client
        self.why = other.why | self.why


def identity_key(name: str) -> str:
    """Spaces and hyphens do not count: "Industrie-Technik" is "Industrietechnik"."""
    stem = re.sub(r"\b(?:gesellschaft|rechtsanwaelte|kanzlei|solicitors)\b", "", normalize(name))
    return stem.replace(" ", "") or normalize(name)


def appearances(members: Sequence[Member], firm: Firm, folder: Evidence | None) -> list[Appearance]:
    """`folder` quotes the path of the matter's folder, in which the client tends to come first."""
    found = _collect(members, firm)
    _weigh_mail(found, members, firm)
    parties = [n for n in found if not n.cues.keys() & {"court", "authority", "notary"} and not is_law_firm(n.name)]
    if folder:
        words = fold(folder.quote or "").split()
        named = [n for n in parties if (n.side_in or n.domains or legal_form(n.name)) and _short(n) in words]
        if first := min(named, key=lambda n: (words.index(_short(n)), -len(n.side_in), -len(n.files)), default=None):
            first.client += 3
            first.why["client_folder"] = folder.model_copy(update={"note": "client_folder"})
    ranked = sorted(parties, key=lambda n: (-_client_score(n), -len(n.files), n.name))
    client = ranked[0] if ranked and _client_score(ranked[0]) >= 1 else None
    lead = _client_score(ranked[0]) - max([0, *map(_client_score, ranked[1:2])]) if client else 0
    result = []
    for named_one in sorted(found, key=lambda n: (n is not client, -len(n.files), n.name)):
        if role := _role(named_one, client, len(members)):
            sure = min(0.95, 0.5 + 0.1 * lead) if role in ("client", "opposing_party") else 0.7
            result.append(_appearance(named_one, role, round(sure, 1)))
    return result[:_MOST]


def _short(named: _Named) -> str:
    words = telling_words(named.name) or [""]
    return words[-1] if named.kind == "natural_person" else words[0]


def _client_score(named: _Named) -> float:
    return named.client + 2 * min(3, named.cues["client"]) - 2 * min(3, named.cues["opposing_party"])


def _mentions(member: Member) -> Iterator[Mention]:
    yield from member.features.mentions
    for party in member.profile.parties:
        if legal_form(party.name) or kind_of(party.name) == "natural_person":
            yield Mention(name=party.name, kind=kind_of(party.name), start=0, end=0, side=True)


def _is_from_outside(features: MatterFeatures, firm: Firm) -> bool:
    if sender := next((person for person in features.correspondents if person.sender), None):
        return bool(firm.domains) and sender.label not in our_labels(firm)
    head = features.letterhead
    return bool(head and firm.names and is_law_firm(head) and not is_us(head, firm))


def _collect(members: Sequence[Member], firm: Firm) -> list[_Named]:
    found: dict[tuple[str, str | None], _Named] = {}
    staff = {normalize(person) for person in firm.people}
    for member in members:
        theirs = _is_from_outside(member.features, firm)
        addressed = member.features.to_client and not theirs
        for mention in _mentions(member):
            name = " ".join(mention.name.split())
            if is_us(name, firm) or normalize(name) in staff:
                continue
            named = found.setdefault((identity_key(name), legal_form(name)), _Named(mention.kind))
            named.spellings[name] += 1
            named.files.add(member.features.content_hash)
            note = "party_cue" if mention.role else "party_side" if mention.side else "party_named"
            if note not in named.why:
                named.why[note] = member.evidence(note, mention.name, mention if mention.end else None)
            if mention.register_number:
                named.registers[mention.register_number] += 1
                named.why.setdefault("party_register", member.evidence("party_register", mention.register_number))
            if role := _SAID_BY_OTHERS.get(mention.role, mention.role) if theirs else mention.role:
                named.cues[role] += 1
            if mention.side:
                named.side_in.add(member.features.content_hash)
            ours = mention.counsel and any(normalize(us) in normalize(mention.counsel) for us in firm.names)
            if ours or (addressed and not is_law_firm(name)):
                note, addressed = "client_represented" if ours else "client_addressed", False
                named.client += 0 if note in named.why else 4
                named.why.setdefault(note, member.evidence(note, mention.name, mention))
    return _joined(found)


def _joined(found: dict[tuple[str, str | None], _Named]) -> list[_Named]:
    """Within one matter a short form is the one full name that it fits: "Dr. Berg" is "Anna Berg"."""
    by_word: dict[tuple[str, str], list[_Named]] = {}
    kept = []
    for named in sorted(found.values(), key=lambda n: (not legal_form(n.name), -len(normalize(n.name)), n.name)):
        peers = by_word.setdefault((named.kind, _short(named)), [])
        words, form = set(normalize(named.name).split()), legal_form(named.name)
        fuller = [
            peer
            for peer in peers
            if (
                words <= set(normalize(peer.name).split())
                and (form is None or (form == legal_form(peer.name) and len(named.files) < len(peer.files) / 3))
            )
        ]
        if len(fuller) == 1:
            fuller[0].absorb(named)
        else:
            peers.append(named)
            kept.append(named)
    return kept


def _weigh_mail(found: list[_Named], members: Sequence[Member], firm: Firm) -> None:
    """Lawyers write to their own client, and to the other side through its lawyers."""
    ours = our_labels(firm)
    mails: dict[str, list[Member]] = {}
    domains: dict[str, set[str]] = {}
    for member in members:
        people = member.features.correspondents
        outside = {person.label for person in people if person.label and person.label not in ours}
        if len(outside) == 1 and any(person.label in ours for person in people):
            mails.setdefault(min(outside), []).append(member)
        for person in people:
            if person.label in outside:
                domains.setdefault(person.label, set()).add(person.email.rpartition("@")[2])
    for label in sorted(domains):
        fitting = [n for n in found if n.kind == "legal_entity" and fits_domain(n.name, label)]
        signed = [
            m for m in members
            if m.features.letterhead and any(p.sender and p.label == label for p in m.features.correspondents)
        ]  # fmt: skip
        if not fitting and signed:
            name = signed[0].features.letterhead or ""
            fitting = [
                _Named("legal_entity", Counter([name]), why={"party_named": signed[0].evidence("party_named", name)})
            ]
            found += fitting
        if named := max(fitting, key=lambda n: len(n.files), default=None):
            named.domains |= domains[label]
            if label in mails:
                named.client += min(2, 1 + 0.2 * len(mails[label]))
                named.why["client_mail"] = mails[label][0].evidence("client_mail", min(domains[label]))


def _role(named: _Named, client: _Named | None, files: int) -> PartyRole | None:
    """None for a name that is only mentioned in passing."""
    if named is client:
        return "client"
    cue = named.cues.most_common(1)[0][0] if named.cues else None
    often = len(named.files) >= max(2, 0.1 * files)
    if cue in ("court", "authority"):
        return cue if often or (named.why["party_cue"].start is not None and files < 10) else None
    if cue in ("notary", "advisor", "opposing_counsel"):
        return cue
    if is_law_firm(named.name):
        return "opposing_counsel" if named.domains or often or files < 20 else None
    shared = len(named.side_in & client.side_in) if client and _short(named) != _short(client) else 0
    # A target company or a signatory is a side in a paper or two; the other side is one in most.
    if shared and client and shared >= 0.4 * len(client.side_in):
        return "opposing_party"
    if cue == "opposing_party" or (cue == "client" and client and named.cues["client"] < 2):
        return "opposing_party" if cue == "opposing_party" else "other"
    if cue == "client":
        return "client" if named.cues["client"] > 2 and not named.side_in else "other"
    return "other" if named.side_in or named.domains or (often and legal_form(named.name)) else None


def _appearance(named: _Named, role: PartyRole, confidence: float) -> Appearance:
    registers = sorted(named.registers, key=lambda number: (-named.registers[number], reference_key(number)))
    why = [e for note, e in named.why.items() if role == "client" or not note.startswith("client_")]
    return Appearance(
        name=named.name,
        role=role,
        kind=named.kind,
        identifiers=[Identifier(kind="register", value=number) for number in registers[:1]],
        aliases=sorted(set(named.spellings) - {named.name}),
        domains=sorted(named.domains),
        confidence=confidence,
        evidence=[e for e in why if e.note != "party_named"] or why,
    )
