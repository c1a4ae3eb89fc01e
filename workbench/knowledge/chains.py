"""Which versions are one document. Likeness joins them; other parties, numbers or dates keep them apart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from workbench.knowledge.cues import cue
from workbench.knowledge.fingerprints import candidate_pairs, resemblance
from workbench.knowledge.marks import annex_label, claim_in
from workbench.knowledge.traits import LONG, Traits
from workbench.knowledge.versions import Version
from workbench.schema.rows import Evidence
from workbench.text.names import fold

_SHORT = 120  # words; below this a text is a snippet or a form letter, and likeness alone says little


@dataclass
class Chain:
    versions: list[Version]
    witness: Version  # the member that says most about who and what this is, against which newcomers are checked
    group: str | None = None  # the group that a person put it in
    links: list[tuple[float, Evidence]] = field(default_factory=list)


def chains(versions: Sequence[Version], groups: Mapping[str, str], in_matter: bool) -> list[Chain]:
    """`groups` holds people's decisions by blob: the same group joins, and different groups never do."""
    members = sorted(
        versions, key=lambda one: (one.traits.parties, fold(one.traits.title), one.traits.length, one.blobs)
    )
    chain_of = [Chain([one], one, next(filter(None, map(groups.get, one.blobs)), None)) for one in members]
    position = {version: n for n, version in enumerate(members)}

    def join(a: int, b: int, strength: float, note: str) -> None:
        kept, gone = sorted((chain_of[a], chain_of[b]), key=lambda chain: -len(chain.versions))
        kept.versions += gone.versions
        kept.links += [*gone.links, *((strength, members[end].main.evidence(note)) for end in (a, b))]
        kept.group = kept.group or gone.group
        kept.witness = max(kept.witness, gone.witness, key=_telling)
        for version in gone.versions:
            chain_of[position[version]] = kept

    first_of_group: dict[str, int] = {}
    for n, group in enumerate([chain.group for chain in chain_of]):
        if group and first_of_group.setdefault(group, n) != n:
            join(first_of_group[group], n, 1.0, "merged_by_person")
    for strength, a, b, note in sorted(_links(members, in_matter), key=lambda link: (-link[0], link[1:])):
        one, other = chain_of[a], chain_of[b]
        if one is other or (one.group and other.group):
            continue
        if note != "similar_text" or not _different(one.witness, other.witness, in_matter):
            join(a, b, strength, note)
    return list({id(chain): chain for chain in chain_of}.values())


def is_template(version: Version) -> bool:
    one = version.traits
    if one.mail or one.signature or len(one.parties) >= 2 or not one.blanks:
        return False
    return one.calls_itself_template or any(cue("versions", "template").search(copy.path) for copy in version.copies)


def label_of(version: Version) -> str | None:
    """Its label as an annex, from its first lines or else from a file name."""
    return version.traits.annex or (None if version.traits.mail else annex_label([c.stem for c in version.copies]))


def _telling(version: Version) -> tuple[object, ...]:
    one = version.traits
    return min(len(one.parties), 2), bool(one.serial), not one.scanned, not _is_draft(version), version.blobs


def _links(members: Sequence[Version], in_matter: bool) -> Iterator[tuple[float, int, int, str]]:
    papers = [n for n, version in enumerate(members) if not version.traits.mail and version.traits.length >= 3]
    first_with: dict[tuple[object, ...], int] = {}
    for n in papers:
        one = members[n].traits
        # A cover sheet with two words on it is no evidence of anything.
        if one.length >= 10 and (twin := first_with.setdefault((one.wording, one.annex), n)) != n:
            yield 1.0, twin, n, "same_text"
    by_wording = {members[n].traits.wording: n for n in papers}
    for n in papers:
        base = by_wording.get(members[n].traits.base_wording or "", n)
        if base != n and not _template_and_contract(members[base], members[n], in_matter):
            # Someone may have marked up another client's contract to make this one.
            replaced = _other_parties(members[base].traits, members[n].traits, every=True)
            if not replaced and not _other_number(members[base], members[n]):
                yield 0.99, base, n, "tracked_lineage"
    for a, b in candidate_pairs([members[n].traits.phrases for n in papers]):
        first, second = members[papers[a]], members[papers[b]]
        if (strength := _likeness(first, second, in_matter)) and not _different(first, second, in_matter):
            yield min(strength, 0.98), papers[a], papers[b], "similar_text"


def _likeness(first: Version, second: Version, in_matter: bool) -> float:
    """The share of common phrases if that is enough for these two, else 0."""
    a, b = first.traits, second.traits
    texts = [(x, y) for x in (a.phrases, a.base) for y in (b.phrases, b.base) if x is not None and y is not None]
    shared, contained = max(resemblance(x, y) for x, y in texts)
    titles = _bare(a.title), _bare(b.title)
    titled = all(titles) and fuzz.token_sort_ratio(*titles) >= 90
    named = bool(_names(first) & _names(second))
    same_people = len(set(a.parties) & set(b.parties)) >= 2
    if min(a.length, b.length) < _SHORT:
        whole = in_matter or named or (titled and bool(a.parties))
        return shared if whole and shared >= (0.4 if titled or named else 0.6) else 0.0
    if titled + named + same_people + (a.scanned or b.scanned) >= 2:
        # A draft that gained long schedules still holds nearly all of the earlier one.
        grown = contained >= 0.7 and (titled or named)
        needed = 0.1 if grown else 0.25 if titled or named else 0.4
    elif titled or named:
        needed = 0.45
    else:
        # One publisher's forms share their boilerplate, so under two titles most of the text must be the same.
        needed = 0.65 if all(titles) and fuzz.token_set_ratio(*titles) < 90 else 0.55
    return shared if shared >= needed else 0.0


def _different(first: Version, second: Version, in_matter: bool) -> bool:
    a, b = first.traits, second.traits
    if _template_and_contract(first, second, in_matter) or _other_number(first, second) or _other_parties(a, b):
        return True
    if _follows_on(a, b) or _follows_on(b, a):
        return True
    if a.doc_date and b.doc_date and a.doc_date != b.doc_date and not (_is_draft(first) or _is_draft(second)):
        # Letters, invoices and orders are issued once. A contract gets a new date from draft to draft.
        issued = all(one.group not in ("contract", None) and one.length < LONG for one in (a, b))
        if (issued and not _renumbered(first, second)) or (a.signature and b.signature):
            return True
    if _absent(a.protagonist, a, b) and _absent(b.protagonist, b, a):
        return resemblance(a.phrases, b.phrases).shared < 0.6
    return False


def _follows_on(later: Traits, earlier: Traits) -> bool:
    """Whether one amends or replaces the other, as restated articles do, however much of its text it keeps."""

    def acts_on_it(one: Traits) -> bool:
        return any(c.dated == earlier.doc_date and c.verb in ("amends", "supersedes") for c in one.citations)

    return bool(earlier.doc_date) and earlier.stamp.claim != "draft" and acts_on_it(later) and not acts_on_it(earlier)


def _template_and_contract(first: Version, second: Version, in_matter: bool) -> bool:
    def filled_in(form: Version, other: Version) -> bool:
        if is_template(form):
            return not is_template(other) and (
                len(other.traits.parties) >= 2 or other.traits.blanks * 2 < form.traits.blanks
            )
        # Inside a matter, a text with blanks for the parties is that matter's first draft.
        return not in_matter and form.traits.form and len(other.traits.parties) >= 2

    return filled_in(first, second) or filled_in(second, first)


def _other_number(first: Version, second: Version) -> bool:
    pairs = ((first.traits.serial, second.traits.serial), (label_of(first), label_of(second)))
    return any(a and b and a != b for a, b in pairs)


def _other_parties(a: Traits, b: Traits, every: bool = False) -> bool:
    """Whether each names a party that the other does not. A party that is only added makes no new document."""
    # Standard terms name only their publisher, and outlive a change of its name.
    terms = max(len(a.parties), len(b.parties)) < 2 and min(a.length, b.length) >= LONG
    if terms or not (a.parties and b.parties):
        return False
    test = all if every else any
    return test(_absent(name, a, b) for name in a.parties) and test(_absent(name, b, a) for name in b.parties)


def _absent(name: str | None, one: Traits, other: Traits) -> bool:
    if not name or name in other.parties or name == other.protagonist:
        return False
    # Only OCR excuses a near miss: "Fund II" is not "Fund III".
    if one.scanned or other.scanned:
        return fuzz.partial_ratio(name, other.opening) < 85
    return not set(name.split()) <= set(other.opening.split())


def _is_draft(version: Version) -> bool:
    one = version.traits
    named = any(claim_in(copy.stem) == "draft" for copy in version.copies)
    return one.stamp.claim == "draft" or bool(one.markup or one.blanks) or named


def _renumbered(first: Version, second: Version) -> bool:
    """Whether the names are one name with a version number or "final" added."""
    marked = any(version_number(copy.stem) or claim_in(copy.stem) for copy in (*first.copies, *second.copies))
    return marked and bool(_names(first) & _names(second))


def version_number(label: str) -> tuple[int, ...] | None:
    found = re.findall(rf"{cue('versions', 'numbered').pattern}[ ._-]?(\d{{1,2}}(?:\.\d{{1,2}})?)(?!\d)", label, re.I)
    return tuple(map(int, found[-1].split("."))) if found else None


def _names(version: Version) -> set[str]:
    """File names without what changes from version to version. Scanners' names and hashes say nothing."""
    names = {
        _bare(copy.stem) for copy in version.copies if not re.fullmatch(r"[a-z]{0,4}[\da-f_ -]+", copy.stem.lower())
    }
    return {name for name in names if len(name) >= 3}


def _bare(label: str) -> str:
    for key in ("draft", "draft_name", "final", "executed", "numbered"):
        label = cue("versions", key).sub(" ", label)
    return " ".join(re.findall(r"[a-z]+", fold(label)))
