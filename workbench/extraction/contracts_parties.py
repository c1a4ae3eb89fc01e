"""The parties to a contract or to proceedings, with the roles that the document gives them.

Where a sentence introduces them ("between ... and ..."), that sentence decides. Otherwise, as in a letter agreement,
they are the names that are both defined at the start and signed for at the end.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from workbench.extraction.contracts_mentions import (
    FULL_STOP,
    Mention,
    defined_terms,
    mentions,
    only_mentioned,
    role_label,
)
from workbench.extraction.contracts_signatures import signatories
from workbench.extraction.contracts_wording import lower, phrases, places, unwrapped, wording
from workbench.text.names import legal_form, normalize, same_name

HEAD, PREAMBLE, SEARCHED = 3000, 2200, 30_000
ITEM = re.compile(r"(?:(?:^|[\s;,:])\(?(?:\d\d?|[a-z]|[ivx]{1,4})\)|\n\s*\d\d?\.)\s*$")
ARTICLES = re.compile(
    r"(?:[\s:,–—-]|\b(?:the|der|die|dem|den|des|firma|herrn?|frau|undersigned|mrs?\.?|ms\.?)(?=\s))*$", re.IGNORECASE
)
FIRST_ITEM = re.compile(r"\n\s*\(1\)|\bparty a\s*:")
RECITED = re.compile("whereas|that certain|pursuant to|in connection with|transaction")


@dataclass(frozen=True, slots=True)
class ContractParty:
    name: str
    start: int
    end: int
    confidence: float
    role: str | None = None  # as the document defines it: "Seller", "Vermieterin"
    aliases: tuple[str, ...] = ()  # its other defined names, such as a short name


def find_parties(text: str) -> list[ContractParty]:
    """The parties in the document's order, each once."""
    text = unwrapped(text)
    introduced = _introduced(text)[1]
    if len(introduced) >= 2:
        introduced = sorted((_in_full(text, mention) for mention in introduced), key=lambda mention: mention.start)
        sure = len(introduced) == 2 and all(one.terms and (one.formed or one.person) for one in introduced)
        return [_party(mention, 0.84 if sure else 0.7) for mention in introduced]
    return _defined_and_signing(text, introduced)


def opening_of(text: str) -> int:
    """Where the sentence that introduces the parties stands in an unwrapped text, past any cover and contents."""
    return _introduced(text)[0]


def _in_full(text: str, mention: Mention) -> Mention:
    """The company that a short name in the list of parties stands for."""
    if mention.formed or mention.person:
        return mention
    short = normalize(mention.name)
    for other in mentions(text, 0, min(HEAD, len(text))):
        if other.formed and short in (normalize(other.name), normalize(other.name).split()[0]):
            return replace(other, terms=[*mention.terms, mention.name])
    return mention


def _party(mention: Mention, confidence: float) -> ContractParty:
    role = next((term for term in mention.terms if term.lower() in phrases("roles")), None)
    own_words = set(normalize(mention.name).split())
    role = role or next(
        (term for term in mention.terms if term.istitle() and not own_words & set(normalize(term).split())), None
    )
    aliases = tuple(term for term in mention.terms if term != role and term.lower() not in phrases("roles"))
    return ContractParty(mention.name, mention.start, mention.end, confidence, role, aliases)


def _bracketed(text: str, start: int, position: int) -> bool:
    opened = text.rfind("(", start, position)
    return (opened > text.rfind(")", start, position) and position - opened < 250) or text[position - 1] in '“„"'


@lru_cache(maxsize=1)
def _introduced(text: str) -> tuple[int, list[Mention]]:
    """The best of the sentences that introduce parties: a cover page has their names, but not their roles."""
    best: tuple[float, int, list[Mention]] = (0, 0, [])
    lowered = lower(text[:SEARCHED])
    starts = places(lowered, *phrases("openers"))
    openers = {match.end(): match for at in starts if (match := wording("openers").match(lowered, at))}
    openers |= {match.end(): match for match in FIRST_ITEM.finditer(lowered, 0, HEAD)}
    contents = "contents" in lowered[:HEAD] or "inhalt" in lowered[:HEAD]
    for end, opener in sorted(openers.items())[:10]:
        before = lowered[max(0, opener.start() - 250) : opener.start()]
        if end > HEAD and not (contents or re.search(r"\b(?:made|entered into|dated)\b[^.]*$", before)):
            continue
        parties = _listed(text, end)
        score = min(len(parties), 2) + 0.4 * min(2, sum(bool(party.terms) for party in parties))
        score -= 0.8 * sum(
            not (party.formed or party.person or party.terms or party.described) for party in parties[:2]
        )
        if best[0] >= 2 and not any(same_name(a.name, b.name) for a in parties for b in best[2]):
            score -= 1
        if RECITED.search(before) and "this" not in before[-150:]:
            score -= 2.2
        if score > max(0.5, best[0] + 0.1):
            best = (score, opener.start(), parties)
        if best[0] >= 2.4:
            break
    return best[1:]


def _listed(text: str, start: int) -> list[Mention]:
    stop = wording("preamble_ends").search(text, start, start + PREAMBLE)
    end = stop.start() if stop else min(len(text), start + PREAMBLE)
    parties: list[Mention] = []
    for mention in mentions(text, start, end):
        if _bracketed(text, start, mention.start) or only_mentioned(text, mention):
            continue
        since = parties[-1].end if parties else start
        gap = text[since : mention.start]
        if (
            FULL_STOP.search(gap + "A")
            and not ITEM.search(ARTICLES.sub("", gap) + " ")
            and not re.search(r"(?i)\band\W*$", gap)
        ):
            break
        if any(_is_named_again(text, party, mention) for party in parties):
            continue
        if len(parties) > 1 and gap.strip() == "and" and not (parties[-1].formed or parties[-1].person):
            # The list already had its "and", so this one stands inside a name.
            name = " ".join(text[parties[-1].start : mention.end].split())
            parties[-1] = replace(mention, name=name, start=parties[-1].start)
        elif _has_a_place(text, gap, mention, first=not parties):
            parties.append(mention)
        elif len(gap) > 700:
            break
    for party, following in zip(parties, [*(p.start for p in parties[1:]), end], strict=False):
        party.terms = defined_terms(text, party.end, following) or role_label(text, party)
    return parties


def _is_named_again(text: str, party: Mention, mention: Mention) -> bool:
    short_names = [] if mention.formed else defined_terms(text, party.end, mention.start)
    return any(same_name(mention.name, name) for name in (party.name, *short_names))


def _identity(mention: Mention) -> tuple[str, str | None]:
    return normalize(mention.name), legal_form(mention.name)


def _has_a_place(text: str, gap: str, mention: Mention, first: bool) -> bool:
    """Whether a name stands where the list of parties goes on, given the text since the last party."""
    lead = ARTICLES.sub("", gap)
    defined = bool(re.compile(r"[\s,]*\((?:[^()]{0,40}[\"“„]|here)").match(text, mention.end))
    vouched = mention.formed or mention.person or defined
    likely = vouched or mention.described
    if not lead:
        return first or vouched
    if ITEM.search(lead + " ") or role_label(text, mention):
        return likely
    if separator := wording("separators", after="$").search(lead):
        closed = lead[: separator.start()]
        if separator[0].lower() == "with":
            return mention.formed and defined
        return (
            vouched or not closed.strip() or closed.rstrip(" ")[-1] in ")\n" or (likely and closed.rstrip()[-1] in ",;")
        )
    if lead[-1] in ')“”"' or "\n" in gap[len(lead) :]:
        return mention.formed or (vouched and (defined or mention.described))
    if defined and (mention.formed or mention.person):
        return True
    return mention.formed and mention.described and (first or gap.rstrip()[-1] in ",;")


def _opens_line(text: str, mention: Mention) -> bool:
    """Whether a name and its address open a line, as in the head of a pleading."""
    lead = ARTICLES.sub("", text[text.rfind("\n", 0, mention.start) + 1 : mention.start][-40:]).strip().lower()
    return text.startswith(",", mention.end) and (not lead or lead in phrases("separators"))


def _defined_and_signing(text: str, introduced: list[Mention]) -> list[ContractParty]:
    scored: list[tuple[float, Mention]] = [(4.0, mention) for mention in introduced]
    head = [m for m in mentions(text, 0, min(HEAD, len(text))) if not only_mentioned(text, m)]
    for mention in head:
        named = [other.start for other in head if other.start > mention.end and other.formed]
        close = mention.described or re.compile(r"[\s,]*\(").match(text, mention.end) or _opens_line(text, mention)
        mention.terms = role_label(text, mention) or (
            defined_terms(text, mention.end, min([*named, mention.end + 220])) if close else []
        )
        if (mention.formed or mention.person) and role_label(text, mention):
            scored.append((4.5, mention))
        elif (mention.formed or mention.person) and not _bracketed(text, 0, mention.start):
            joined = bool(re.search(r"\),? (?:and|und) $", text[max(0, mention.start - 8) : mention.start]))
            introduced_here = 1.5 * bool(mention.terms) + joined + 0.25 * mention.described
            scored.append((1.0 * mention.formed + 0.5 * mention.person + introduced_here, mention))
        elif role_label(text, mention) or (mention.terms and re.compile(r",\s+an?\s").match(text, mention.end)):
            scored.append((2.0, mention))
    totals: dict[tuple[str, str | None], tuple[float, Mention]] = {}
    for score, mention in scored:
        if score > totals.get(_identity(mention), (0, None))[0]:
            totals[_identity(mention)] = (score, mention)
    for key, mention in {_identity(m): m for m in reversed(signatories(text))}.items():
        score, known = totals.get(key, (0.0, mention))
        totals[key] = (score + 2.25, known)
    ranked = sorted(totals.values(), key=lambda one: -one[0])
    chosen = [
        (score, mention)
        for rank, (score, mention) in enumerate(ranked)
        if score >= (2 if rank < 2 else 4.5) or (rank == 0 and mention.formed)
    ]
    parties = [_party(mention, 0.65 if score >= 4 else 0.5) for score, mention in chosen]
    return sorted(parties, key=lambda party: party.start)
