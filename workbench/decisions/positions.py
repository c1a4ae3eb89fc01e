"""Follows each clause through a negotiation: how we opened, where we fell back to, and what was agreed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from workbench.knowledge.clause_types import clause_type
from workbench.schema.decisions import Stance

from .cast import Cast
from .changes import Change, Range, overlap
from .drafts import Draft, plain, terms
from .negotiation import Chain, Version

PARTICULARS = ("parties", "recitals", "definitions", "signatures", "effective_date", "premises", "subject_matter")
LONGEST = 4000  # characters; anything longer is a schedule, not a wording to hold up

_Key = tuple[tuple[str, ...], int]


@dataclass(frozen=True)
class Wording:
    stance: Stance
    clause_type: str
    text: str
    version: Version
    span: Range
    changes: list[Change]  # those that this wording still shows
    unchanged: bool = False


@dataclass(frozen=True)
class Provision:
    """All that stands under one heading."""

    locus: str | None
    heading: str | None
    types: list[str]  # its own first, then those of its sub-clauses
    text: str
    span: Range

    @property
    def type(self) -> str | None:
        return next(iter(self.types), None)


def provisions(draft: Draft) -> dict[_Key, Provision]:
    """By heading, which outlasts renumbering."""
    found = {}
    seen: Counter[tuple[str, ...]] = Counter()
    body = (each for each in draft.sentences if not each.is_heading and "____" not in draft.text[each.start : each.end])
    for name, run in groupby(body, key=lambda sentence: sentence.place or (sentence.clause.type or "",)):
        sentences = list(run)
        first, last = sentences[0], sentences[-1]
        types = Counter(sentence.clause.type for sentence in sentences if sentence.clause.type)
        # Sub-clauses of several types are filed under what their heading says.
        by_heading = clause_type(first.clause.heading, "", draft.ontology)[0] if len(types) > 1 else None
        found[name, seen[name]] = Provision(
            first.clause.locus if first.clause is last.clause else first.clause.section,
            first.clause.heading,
            list(dict.fromkeys(filter(None, (by_heading, *(each for each, _ in types.most_common()))))),
            " ".join(plain(draft.text[sentence.start : sentence.end]) for sentence in sentences),
            (first.start, last.end),
        )
        seen[name] += 1
    return found


def wordings(chain: Chain, cast: Cast) -> Iterator[Wording]:
    """Of contracts that were negotiated or are our client's. Any other in the folder shows no position of ours."""
    typed = chain.typed
    if not chain.is_contract or not typed or not (len(typed) > 1 or chain.rounds or cast.client_role(chain)):
        return
    drafts = [provisions(version.draft) for version in typed]
    changes = {round_.new: round_.changes for round_ in chain.rounds}
    last = typed.index(chain.final) if chain.final in typed else None
    for key, clause in {key: clause for draft in drafts for key, clause in draft.items()}.items():
        if clause.type is None or clause.type in PARTICULARS:
            continue
        standing: list[Change] = []
        offered: set[tuple[str, ...]] = set()
        touched = False
        for n, (version, draft) in enumerate(zip(typed, drafts, strict=True)):
            if not (here := draft.get(key)) or len(here.text) > LONGEST:
                continue
            made = [
                change
                for change in changes.get(version, ())
                if overlap(here.span, change.new) and terms(change.clause.heading or "") in (key[0], ())
            ]
            standing = [
                change for change in standing + made if change in made or (change.after in here.text and change.after)
            ]
            touched |= bool(made)
            movers = {cast.side(change.author, *version.authors) for change in made}
            ours = movers if made else {cast.side(*version.authors)} if n == 0 else set()
            if ours & {"firm", "client"} and terms(here.text) not in offered:
                yield Wording(
                    "fallback" if offered else "opening", clause.type, here.text, version, here.span, standing
                )
                offered.add(terms(here.text))
            if n == last:
                yield Wording("agreed", clause.type, here.text, version, here.span, standing, n > 0 and not touched)
