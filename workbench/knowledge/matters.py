"""The facts of one matter: what its files show, overruled by the imported list, overruled by people."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import lru_cache

from workbench.knowledge.concepts import term_index
from workbench.knowledge.firm import our_labels
from workbench.knowledge.folders import folder_status, reference_in
from workbench.knowledge.roles import Member, appearances, identity_key
from workbench.schema.matters import (
    Appearance,
    Correction,
    DateRange,
    Fact,
    Firm,
    ListedMatter,
    Matter,
    MatterBasis,
    MatterFacts,
    MatterParty,
)
from workbench.schema.ontology import Ontology
from workbench.schema.rows import Evidence
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import kind_of, legal_form, normalize, split_legal_form
from workbench.text.phrases import Phrases, stem
from workbench.text.references import reference_key

LISTS = ("reference_numbers", "responsible")


def describe(
    members: Sequence[Member], basis: MatterBasis, listed: Sequence[ListedMatter], firm: Firm, ontology: Ontology
) -> MatterFacts:
    members = sorted(members, key=lambda member: (member.path, member.features.content_hash))
    inside = (m for m in members if basis.folder and m.path.startswith(f"{basis.folder}/"))
    folder = next(
        (m.evidence("matter_folder", basis.folder).model_copy(update={"source_object_id": m.id}) for m in inside), None
    )
    parties = appearances(members, firm, folder)
    for entry in listed:
        parties = _with_listed(parties, entry)
    for correction in basis.corrections:
        if correction.field == "party":
            parties = _with_corrected(parties, correction)

    facts = [*_references(members, basis, folder), *_responsible(members, firm), *_dates(members)]
    facts += [_title(members, basis, folder, parties), *_kind_and_area(members, parties, ontology)]
    if folder and (status := folder_status(basis.folder or "")):
        facts.append(Fact(field="status", value=status, confidence=0.7, evidence=[folder]))
    if listed:
        facts = _overruled(facts, list(_listed_facts(listed, ontology)), keep="reference_numbers")
    for correction in basis.corrections:
        if correction.field != "party":
            value, why = json.loads(correction.value), [Evidence(note="matter_edit", quote=correction.author)]
            values = value if isinstance(value, list) else [value]
            facts = [fact for fact in facts if fact.field != correction.field]
            facts += [Fact(field=correction.field, value=one, confidence=1, evidence=why) for one in values]

    shown = evidence_of(facts, parties)
    shown += [folder] if folder else [member.evidence("") for member in members[:1]]
    return MatterFacts(
        matter_id=basis.matter_id,
        facts=facts,
        appearances=parties,
        imported=bool(listed),
        source_blobs=sorted({e.content_hash for e in shown if e.content_hash}),
    )


def evidence_of(facts: Sequence[Fact], parties: Sequence[Appearance]) -> list[Evidence]:
    return [e for fact in facts for e in fact.evidence] + [e for party in parties for e in party.evidence]


def as_matter(found: MatterFacts, party_ids: Sequence[str]) -> Matter:
    """`party_ids` has one id for each of the appearances."""
    one = {fact.field: fact.value for fact in found.facts if fact.field not in LISTS}
    many = {name: [fact.value for fact in found.facts if fact.field == name] for name in LISTS}
    parties = [
        MatterParty(party_id=id_, role=party.role, name=party.name)
        for id_, party in zip(party_ids, found.appearances, strict=True)
    ]
    return Matter.model_validate(
        one
        | many
        | {
            "id": found.matter_id,
            "parties": parties,
            "client_ids": [party.party_id for party in parties if party.role == "client"],
            "time_range": DateRange.model_validate(one),
            "imported": found.imported,
            "source_blobs": found.source_blobs,
        }
    )


def _overruled(facts: list[Fact], better: list[Fact], keep: str) -> list[Fact]:
    fields = {fact.field for fact in better} - {keep}
    same = {reference_key(fact.value) for fact in better if fact.field == keep}
    return better + [
        f for f in facts if f.field not in fields and (f.field != keep or reference_key(f.value) not in same)
    ]


def _references(members: Sequence[Member], basis: MatterBasis, folder: Evidence | None) -> Iterator[Fact]:
    """The firm's own reference first, as its papers spell it, then those of courts and of the other side."""
    seen: dict[str, Fact] = {}
    files: Counter[str] = Counter()
    own = reference_key(basis.reference or "")
    for member in members:
        for cited in member.features.citations:
            if cited.key == own or (cited.leading and cited.kind not in ("code", "register")):
                files[cited.key] += 1
                why = [member.evidence("matter_reference", cited.text)]
                seen.setdefault(
                    cited.key, Fact(field="reference_numbers", value=cited.text, confidence=0.8, evidence=why)
                )
    if basis.reference and folder and own not in seen:
        seen[own] = Fact(field="reference_numbers", value=basis.reference, confidence=0.9, evidence=[folder])
    for key in sorted(seen, key=lambda key: (key != own, -files[key], key))[:12]:
        if key == own or files[key] > 1 or len(seen) <= 4:
            yield seen[key]


def _responsible(members: Sequence[Member], firm: Firm) -> Iterator[Fact]:
    """Those of us who write the matter's mail and papers, most active first."""
    ours, staff = our_labels(firm), {normalize(person): person for person in firm.people}
    work: Counter[str] = Counter()
    why: dict[str, Evidence] = {}
    for member in members:
        people = [(p.name, 2 if p.sender else 1) for p in member.features.correspondents if p.label in ours]
        for name, weight in [*people, *((author, 1) for author in member.features.authors)]:
            if person := staff.get(normalize(" ".join(reversed(name.split(", "))))):
                work[person] += weight
                why.setdefault(person, member.evidence("matter_writer", name))
    for person, amount in work.most_common(3):
        if amount >= 0.2 * work.total():
            yield Fact(field="responsible", value=person, confidence=0.7, evidence=[why[person]])


def _dates(members: Sequence[Member]) -> Iterator[Fact]:
    dated = sorted((m for m in members if m.profile.doc_date), key=lambda m: m.profile.doc_date or date.min)
    for field, member in zip(("start", "end"), dated[:1] + dated[-1:], strict=False):
        yield Fact(
            field=field, value=str(member.profile.doc_date), confidence=0.8, evidence=[member.evidence("matter_date")]
        )


def _title(members: Sequence[Member], basis: MatterBasis, folder: Evidence | None, parties: list[Appearance]) -> Fact:
    if folder and basis.name:
        parts = (part.replace(reference_in(part) or "\0", "") for part in basis.name.split(" / "))
        names = [re.sub(r"\(\s*\)|\[\s*\]|^\d{3}\b", "", part).strip(" -–_.,") for part in parts]
        title = re.sub(r"\.[-_]\.", "./.", " / ".join(filter(None, names))).replace("_", " ")
        if re.search(r"[^\W\d]{2}", title):
            return Fact(field="title", value=" ".join(title.split()), confidence=0.9, evidence=[folder])
    sides = [next((p for p in parties if p.role == role), None) for role in ("client", "opposing_party")]
    named = [party for party in sides if party] or [party for party in parties if party.role == "other"][:2]
    titles = Counter(m.features.code_name for m in members if m.features.code_name)
    titles = titles or Counter(m.profile.title for m in members if m.profile.title)
    subject = titles.most_common(1)[0][0] if titles else None
    why = [m.evidence("matter_subject", subject) for m in members if subject in (m.features.code_name, m.profile.title)]
    words = [" / ".join(split_legal_form(party.name)[0] for party in named), (subject or "")[:80]]
    title = ": ".join(filter(None, words)) or (basis.reference if basis.listed or folder else None) or "Untitled matter"
    return Fact(field="title", value=title, confidence=0.5, evidence=why[:1] if subject else [])


def _kind_and_area(members: Sequence[Member], parties: list[Appearance], ontology: Ontology) -> Iterator[Fact]:
    cues, area_of_word = vocabulary(__package__, "matters"), _area_of_word(ontology)
    in_scope = {concept.id for concept in ontology.in_scope("practice_areas")}
    votes: dict[str, Counter[str]] = {"matter_kind": Counter(), "practice_area": Counter()}
    why: dict[tuple[str, str], Evidence] = {}

    def vote(field: str, value: str | None, weight: int, member: Member, note: str, quote: str) -> None:
        if value and (field == "matter_kind" or value in in_scope):
            votes[field][value] += weight
            if (field, value) not in why or (weight > 1 and why[field, value].note != note):
                why[field, value] = member.evidence(note, quote)

    kind_words = {word: kind for kind, words in cues["kind_words"].items() for word in words}
    for member in {member.features.content_hash: member for member in members}.values():
        type_ = member.profile.doc_type
        group = ontology.doc_types[type_].group if type_ in ontology.doc_types else None
        kind = cues["kind_of_document"].get(type_) or cues["kind_of_document"].get(group)
        vote("matter_kind", kind, 8 if kind == "litigation" else 4, member, "matter_document_type", type_)
        vote("practice_area", cues["area_of_document"].get(type_), 8, member, "matter_document_type", type_)
        for word in member.features.words:
            if word in kind_words:
                vote("matter_kind", kind_words[word], 1, member, "matter_wording", word)
            if area := area_of_word(word):
                vote("practice_area", area, 1, member, "matter_wording", word)
    for field, counted in votes.items():
        for value, amount in counted.most_common(1):
            if amount >= 3:
                confidence = round(0.4 + 0.5 * amount / counted.total(), 1)
                yield Fact(field=field, value=value, confidence=confidence, evidence=[why[field, value]])


@lru_cache(maxsize=4)
def _area_of_word(ontology: Ontology) -> Callable[[str], str | None]:
    cues = Phrases({cue: area.id for area in ontology.in_scope("practice_areas") for cue in area.cues}, compounds=True)
    return lru_cache(maxsize=200_000)(lambda word: next((hit.value for hit in cues.among([stem(word)])), None))


def _listed_facts(listed: Sequence[ListedMatter], ontology: Ontology) -> Iterator[Fact]:
    main = listed[0]
    area = main.practice_area
    if area and area not in ontology.practice_areas:
        area = next((hit.value for hit in term_index(ontology, "practice_areas").find(area)), "other")
    status = main.status or ("closed" if main.closed else None)
    values = [("title", main.title), ("practice_area", area), ("matter_kind", main.matter_kind), ("status", status)]
    values += [(name, str(day)) for name, day in (("start", main.opened), ("end", main.closed)) if day]
    references = (reference for entry in listed for reference in (entry.reference, *entry.other_references))
    values += [("reference_numbers", reference) for reference in dict.fromkeys(references)]
    values += [("responsible", name) for name in dict.fromkeys(n for entry in listed for n in entry.responsible)]
    for field, value in values:
        if value:
            yield Fact(
                field=field, value=value, confidence=1, evidence=[Evidence(note="matter_list", quote=main.origin)]
            )


def _same(name: str, party: Appearance) -> bool:
    forms = {legal_form(name), legal_form(party.name)} - {None}
    return len(forms) < 2 and any(identity_key(name) == identity_key(known) for known in (party.name, *party.aliases))


def _with_listed(parties: list[Appearance], entry: ListedMatter) -> list[Appearance]:
    """The list's parties come first. Where it names the client, an inferred client is none, nor is its opponent."""
    why = Evidence(note="matter_list", quote=entry.origin)
    clients = [party.name for party in entry.parties if party.role == "client"]
    guessed = [party for party in parties if party.role == "client" and party.confidence < 1]
    if clients and any(not any(_same(name, party) for name in clients) for party in guessed):
        doubted = ("client", "opposing_party")
        parties = [
            p.model_copy(update={"role": "other"}) if p.role in doubted and p.confidence < 1 else p for p in parties
        ]
    merged = []
    for party in entry.parties:
        seen = next((p for p in parties if _same(party.name, p)), None) or Appearance(name=party.name)
        parties = [p for p in parties if p is not seen]
        kinds = {identifier.kind for identifier in party.identifiers}
        merged.append(
            Appearance(
                name=party.name,
                role=party.role,
                kind=party.kind or seen.kind or kind_of(party.name),
                identifiers=party.identifiers + [i for i in seen.identifiers if i.kind not in kinds],
                aliases=sorted({seen.name, *seen.aliases} - {party.name}),
                domains=seen.domains,
                evidence=[why, *(e for e in seen.evidence if not (e.note or "").startswith("client_"))],
            )
        )
    return merged + parties


def _with_corrected(parties: list[Appearance], correction: Correction) -> list[Appearance]:
    name, role = json.loads(correction.value)
    seen = next((p for p in parties if _same(name, p)), None) or Appearance(name=name, kind=kind_of(name))
    others = [party for party in parties if party is not seen]
    if role is None:
        return others
    why = [Evidence(note="matter_edit", quote=correction.author), *seen.evidence]
    return [seen.model_copy(update={"role": role, "confidence": 1.0, "evidence": why}), *others]
