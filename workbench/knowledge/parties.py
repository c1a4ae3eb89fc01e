"""One Party for each real company or person across all matters, and the search by name for a conflict check."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from rapidfuzz import fuzz

from workbench.knowledge.matters import as_matter
from workbench.knowledge.roles import identity_key
from workbench.schema.matters import Appearance, Client, Matter, MatterFacts, Party
from workbench.schema.rows import stable_id
from workbench.text.names import legal_form, normalize, telling_words
from workbench.text.references import reference_key

Match = Literal["same_number", "same_name", "other_legal_form", "part_of_name", "similar"]
Place = tuple[int, int]  # of a matter, and of an appearance in it


@dataclass
class _Entity:
    places: list[Place] = field(default_factory=list)
    seen: list[Appearance] = field(default_factory=list)
    numbers: dict[str, str] = field(default_factory=dict)
    form: str | None = None

    def fits(self, form: str | None, numbers: dict[str, str]) -> bool:
        return len({form, self.form} - {None}) < 2 and all(self.numbers.get(k, v) == v for k, v in numbers.items())


def resolve(matters: Sequence[MatterFacts], before: Iterable[Matter] = ()) -> list[Matter | Party | Client]:
    """The matters with their parties resolved. A party keeps the id that most of its appearances had `before`."""
    by_name: dict[str, list[Place]] = defaultdict(list)
    for m, matter in enumerate(matters):
        for a, appearance in enumerate(matter.appearances):
            by_name[_name_key(appearance)].append((m, a))
    old = {(matter.id, identity_key(party.name)): party.party_id for matter in before for party in matter.parties}
    earlier, taken = set(old.values()), set[str]()
    ids: dict[Place, str] = {}
    rows: list[Matter | Party | Client] = []
    for key in sorted(by_name):
        used: set[str] = set()
        for n, entity in enumerate(_entities(by_name[key], matters)):
            had = Counter(
                old.get((matters[m].matter_id, identity_key(seen.name)))
                for (m, _), seen in zip(entity.places, entity.seen, strict=True)
            )
            fresh = (
                id_
                for attempt in count()
                if (id_ := stable_id("party", key, attempt)) not in earlier and id_ not in taken
            )
            id_ = next((id_ for id_, _ in had.most_common() if id_ and id_ not in taken), None) or next(fresh)
            taken.add(id_)
            ids |= dict.fromkeys(entity.places, id_)
            marks = ["" if n == 0 else None, *entity.numbers.values(), entity.form, id_]
            discriminator = next(mark for mark in marks if mark is not None and mark not in used)
            used.add(discriminator)
            rows.append(_party(Party, id_, discriminator, entity, matters))
            if any(appearance.role == "client" for appearance in entity.seen):
                rows.append(_party(Client, id_, discriminator, entity, matters))
    return rows + [
        as_matter(matter, [ids[m, a] for a in range(len(matter.appearances))]) for m, matter in enumerate(matters)
    ]


def match(query: str, party: Appearance) -> Match | None:
    """How a name or register number that is asked for fits a party. It errs towards showing too much."""
    if any(reference_key(query) == reference_key(identifier.value) for identifier in party.identifiers):
        return "same_number"
    names = [party.name, *party.aliases]
    asked, words = normalize(query), set(telling_words(query))
    if any(
        identity_key(query) == identity_key(n) or sorted(asked.split()) == sorted(normalize(n).split()) for n in names
    ):
        return "other_legal_form" if len({legal_form(query), legal_form(party.name)} - {None}) > 1 else "same_name"
    theirs = {word for name in names for word in telling_words(name)}
    if words & theirs or any(set(asked.split()) <= set(normalize(name).split()) for name in names):
        return "part_of_name"
    close = any(fuzz.ratio(_sound(a), _sound(b)) >= 80 for a in words for b in theirs)
    return "similar" if close or any(fuzz.ratio(asked, normalize(name)) >= 88 for name in names) else None


def _sound(word: str) -> str:
    """Spellings that sound alike: Meier, Mayer and Meyer; Muller and Müller."""
    for spelling, plain in (
        ("y", "i"),
        ("ai", "ei"),
        ("ue", "u"),
        ("oe", "o"),
        ("ae", "a"),
        ("ph", "f"),
        ("dt", "t"),
        ("c", "k"),
    ):
        word = word.replace(spelling, plain)
    return word


def _name_key(appearance: Appearance) -> str:
    if appearance.kind == "natural_person":
        return " ".join(sorted(normalize(appearance.name).split()))  # a list writes "Berg, Anna"
    return identity_key(appearance.name)


def _entities(places: list[Place], matters: Sequence[MatterFacts]) -> list[_Entity]:
    """Parts the bearers of one name. The best identified come first, and one that fits two of them joins neither."""

    def rank(place: Place) -> tuple[object, ...]:
        seen = matters[place[0]].appearances[place[1]]
        return -len(seen.identifiers), not legal_form(seen.name), [i.value for i in seen.identifiers], seen.name, place

    entities: list[_Entity] = []
    for place in sorted(places, key=rank):
        seen = matters[place[0]].appearances[place[1]]
        form, numbers = legal_form(seen.name), {i.kind: reference_key(i.value) for i in seen.identifiers}
        fitting = [entity for entity in entities if entity.fits(form, numbers)]
        proven = [entity for entity in fitting if numbers.items() & entity.numbers.items()]
        if seen.kind == "natural_person":
            fitting = []
        elif len(fitting) > 1:
            fitting = [entity for entity in fitting if (entity.form, entity.numbers) == (form, numbers)]
        if not (chosen := proven or fitting):
            entities.append(_Entity())
        entity = chosen[0] if chosen else entities[-1]
        entity.places.append(place)
        entity.seen.append(seen)
        entity.numbers |= numbers
        entity.form = entity.form or form
    return entities


def _party(
    kind: type[Party | Client], id_: str, discriminator: str, entity: _Entity, matters: Sequence[MatterFacts]
) -> Party | Client:
    seen = [a for a in entity.seen if kind is Party or a.role == "client"]
    names = Counter(appearance.name for appearance in seen)
    main = min(seen, key=lambda a: (a.confidence < 1, not legal_form(a.name), -names[a.name], a.name))
    spellings = sorted({name for appearance in seen for name in (appearance.name, *appearance.aliases)} - {main.name})
    sources = {e.content_hash for appearance in seen for e in appearance.evidence if e.content_hash}
    # A party that only the list or a person names is as private as its matter.
    for (m, _), appearance in zip(entity.places, entity.seen, strict=True):
        if not any(e.content_hash for e in appearance.evidence):
            sources.update(matters[m].source_blobs)
    return kind(
        id=id_,
        name=main.name,
        aliases=spellings,
        normalized_name=normalize(main.name),
        normalized_aliases=sorted({normalize(name) for name in spellings} - {normalize(main.name)}),
        identity_discriminator=discriminator,
        kind=main.kind or "legal_entity",
        identifiers=list({(i.kind, reference_key(i.value)): i for a in seen for i in a.identifiers}.values()),
        confidence=max(appearance.confidence for appearance in seen),
        evidence=main.evidence,
        source_blobs=sorted(sources),
    )
