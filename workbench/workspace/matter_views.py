"""Matters as one caller may see them."""

from collections import defaultdict
from collections.abc import Collection

from ibis import _

from workbench.access.policy import Access
from workbench.errors import NotFound
from workbench.knowledge.matters import as_matter, describe, evidence_of
from workbench.knowledge.roles import Member, identity_key, members_of
from workbench.schema.matters import Appearance, Fact, Firm, Matter, MatterAssignment, MatterBasis, MatterFacts
from workbench.schema.ontology import load_ontology
from workbench.schema.rows import stable_id
from workbench.store.database import among
from workbench.store.matter_files import listed_by_reference, member_table


class MatterView(Matter):
    """A matter with the reasons for its facts. `appearances` has the detail of `parties`, in the same order."""

    facts: list[Fact]
    appearances: list[Appearance]


def visible_facts(access: Access, ids: Collection[str] | None = None) -> list[MatterFacts]:
    """Where a matter's facts rest on a file that is closed to the caller, it is described anew from her files."""
    store = access.store
    table = store[MatterFacts] if ids is None else store[MatterFacts].filter(among(_.matter_id, ids))
    if access.unrestricted:
        return store.rows(MatterFacts, table)
    whole = store.rows(MatterFacts, access.derived(table))
    places = {m.matter_id: {e.source_object_id for e in evidence_of(m.facts, m.appearances)} for m in whole}
    named = {place for found in places.values() for place in found if place}
    readable = {None, *access.objects.filter(among(_.id, named)).id.to_list()}
    whole = [matter for matter in whole if places[matter.matter_id] <= readable]
    partly = set(table.semi_join(access.matter_ids, "matter_id").matter_id.to_list()) - {m.matter_id for m in whole}
    if "admin" in access.roles:  # listed matters with no file have no grants; she imports the list
        whole += store.rows(MatterFacts, table.filter(_.source_blobs.length() == 0))
    return whole + (_described_anew(access, partly) if partly else [])


def matter_view(access: Access, matter_id: str) -> MatterView:
    store = access.store
    for found in visible_facts(access, [str(matter_id)]):
        stored = store.rows(Matter, store[Matter].filter(_.id == found.matter_id))
        known = {identity_key(party.name): party.party_id for matter in stored for party in matter.parties}
        known |= {party.name: party.party_id for matter in stored for party in matter.parties}
        ids = [
            known.get(party.name) or known.get(identity_key(party.name)) or stable_id(matter_id, party.name)
            for party in found.appearances
        ]
        return MatterView(**dict(as_matter(found, ids)), facts=found.facts, appearances=found.appearances)
    raise NotFound("No such matter.")


def title_of(found: MatterFacts) -> str:
    return next(fact.value for fact in found.facts if fact.field == "title")


def _described_anew(access: Access, ids: set[str]) -> list[MatterFacts]:
    store = access.store
    table = member_table(store, access.at_objects(store.filed, "id").filter(among(_.matter_id, ids))).to_pyarrow()
    members: dict[str, list[Member]] = defaultdict(list)
    for matter_id, member in zip(table["matter_id"].to_pylist(), members_of(table), strict=True):
        members[matter_id].append(member)
    bases = store.rows(MatterBasis, store[MatterBasis].filter(among(_.matter_id, ids)))
    listed, ontology = listed_by_reference(store, bases), load_ontology(store.folder)
    (firm,) = store.rows(Firm, store[Firm])
    assigned = access.at_objects(store[MatterAssignment]).filter(among(_.matter_id, ids))
    insider = set(assigned.filter(_.evidence[0].note == "matter_folder").matter_id.to_list())
    described = []
    for basis in bases:
        # A stray that anyone may read does not open the list's entry, nor what colleagues wrote about the matter.
        own = basis if basis.matter_id in insider else MatterBasis(matter_id=basis.matter_id)
        entries = [entry for reference in own.listed for entry in listed[reference]]
        described.append(describe(members[basis.matter_id], own, entries, firm, ontology))
    return described
