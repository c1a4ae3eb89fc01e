"""The parties to a contract or to proceedings, with the roles that the document gives them.

Where a sentence introduces them ("between ... and ..."), that sentence decides. Otherwise, as in a letter agreement,
they are the names that are both defined at the start and signed for at the end.
"""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from workbench.extraction.contracts_law import jurisdictions
from workbench.extraction.contracts_names import name_runs
from workbench.extraction.contracts_wording import lower, phrases, places, unwrapped, wording
from workbench.text.names import find_people, legal_form, normalize, same_name

HEAD, PREAMBLE, SEARCHED = 3000, 2200, 30_000
QUOTED = re.compile(r"[\"“„‘«»]\s*(?:the\s+)?([^\"“”„«»()]{1,40}?)[,.]?\s*(?:[\"”“«»]|’(?!\w)|'')")
BRACKETED = re.compile(r"\((?:the\s+)?([A-Z][\w&-]*(?: [A-Z]\w*)?)\)")
ITEM = re.compile(r"(?:(?:^|[\s;,:])\(?(?:\d\d?|[a-z]|[ivx]{1,4})\)|\n\s*\d\d?\.)\s*$")
ARTICLES = re.compile(
    r"(?:[\s:,–—-]|\b(?:the|der|die|dem|den|des|firma|herrn?|frau|undersigned|mrs?\.?|ms\.?)(?=\s))*$", re.IGNORECASE
)
LABEL_END = r")(?: zu [\d–-]+\)?| \d| \([^()]*\))?[\"”]?(?::|\t|\s+means|\s+shall\s+mean)[\s*]*(?:(?:Herr|Frau)\s)?$"
FIRST_ITEM = re.compile(r"\n\s*\(1\)|\bparty a\s*:")
RECITED = re.compile("whereas|that certain|pursuant to|in connection with|transaction")
INITIALS = re.compile(r"(?:\w+ )?(?:[A-Z]\.? ){1,3}[\w'’-]+(?:,? (?:Jr|Sr|II|III)\.?)?")
FULL_STOP = re.compile(r"(?:[)”\"]|\b[a-z]{3,})\.[”\")]?\s+(?=[A-Z\d])")


@dataclass(frozen=True, slots=True)
class ContractParty:
    name: str
    start: int
    end: int
    confidence: float
    role: str | None = None  # as the document defines it: "Seller", "Vermieterin"
    aliases: tuple[str, ...] = ()  # its other defined names, such as a short name


@dataclass(slots=True)
class _Mention:
    name: str
    start: int
    end: int
    formed: bool  # ends in a legal form
    person: bool
    described: bool  # ", a Delaware corporation"
    terms: list[str] = field(default_factory=list)


def find_parties(text: str) -> list[ContractParty]:
    """The parties in the document's order, each once."""
    text = unwrapped(text)
    introduced = _introduced(text)[1]
    if len(introduced) >= 2:
        introduced = sorted((_in_full(text, mention) for mention in introduced), key=lambda mention: mention.start)
        sure = len(introduced) == 2 and all(one.terms and (one.formed or one.person) for one in introduced)
        return [_party(mention, 0.9 if sure else 0.75) for mention in introduced]
    return _defined_and_signing(text, introduced)


def opening_of(text: str) -> int:
    """Where the sentence that introduces the parties stands in an unwrapped text, past any cover and contents."""
    return _introduced(text)[0]


@lru_cache(maxsize=1)
def signature_places(text: str) -> list[int]:
    lowered = lower(text)
    found = places(lowered, *{phrase.split()[0] if "___" in phrase else phrase for phrase in phrases("signing")})
    return [at for at in found if wording("signing").match(lowered, at)][:24]


def _in_full(text: str, mention: _Mention) -> _Mention:
    """The company that a short name in the list of parties stands for."""
    if mention.formed or mention.person:
        return mention
    short = normalize(mention.name)
    for other in _mentions(text, 0, min(HEAD, len(text))):
        if other.formed and short in (normalize(other.name), normalize(other.name).split()[0]):
            return replace(other, terms=[*mention.terms, mention.name])
    return mention


def _party(mention: _Mention, confidence: float) -> ContractParty:
    role = next((term for term in mention.terms if term.lower() in phrases("roles")), None)
    own_words = set(normalize(mention.name).split())
    role = role or next(
        (term for term in mention.terms if term.istitle() and not own_words & set(normalize(term).split())), None
    )
    aliases = tuple(term for term in mention.terms if term != role and term.lower() not in phrases("roles"))
    return ContractParty(mention.name, mention.start, mention.end, confidence, role, aliases)


def _mentions(text: str, start: int, end: int) -> list[_Mention]:
    found = []
    for first, last in name_runs(text, start, end):
        name = " ".join(text[first:last].split())
        plain = name.lower().removeprefix("the ")
        formed = legal_form(name) is not None or (" " in plain and plain.split()[-1] in phrases("organisations"))
        if (
            plain in phrases("roles") | phrases("organisations")
            or len(plain) < 2
            or plain == "the"
            or not plain.strip("x")
        ):
            continue
        if not formed and (plain.split()[-1] in phrases("things") or _is_place(name)):
            continue
        lead = text[max(0, first - 6) : first].split()[-1:]
        if formed and (lead in (["a"], ["an"], ["A"], ["AN"]) or _is_place(name.rsplit(" ", 1)[0])):
            continue
        titled = " ".join([*lead, name.title() if name.isupper() else name])
        person = (
            not formed
            and " " in name
            and bool(INITIALS.fullmatch(name) or any(p.start <= 10 for p in find_people(titled)))
        )
        described = bool(wording("descriptions", before=r"[\s,(]*").match(text, last))
        found.append(_Mention(name, first, last, formed, person, described))
    return found


def _is_place(name: str) -> bool:
    return any(hit.end - hit.start >= len(name) - 1 for hit in jurisdictions().find(name))


def _only_mentioned(text: str, mention: _Mention) -> bool:
    before = text[max(0, mention.start - 40) : mention.start]
    return bool(wording("mentions", after=r"(?:\s+(?:the|der|die|den|herrn|frau))? *$").search(before))


def _bracketed(text: str, start: int, position: int) -> bool:
    opened = text.rfind("(", start, position)
    return (opened > text.rfind(")", start, position) and position - opened < 250) or text[position - 1] in '“„"'


def _names_a_party(bracketed: str, name: str) -> bool:
    """Whether a word in brackets without quotes is a role or a short name, rather than a town or the like."""
    return len(bracketed) > 2 and (bracketed.lower() in phrases("roles") or bracketed.isupper() or bracketed in name)


def _terms(text: str, start: int, end: int) -> list[str]:
    """The names that the words after a party define for it."""
    tail = text[start : min(end, start + 450)]
    tail = re.split(r"(?i)\btogether with (?=[A-Z]|the [A-Z])|\beach\b|\bgemeinsam\b|\bzusammen\b", tail)[0]
    stop = FULL_STOP.search(tail)
    tail = tail[: stop.start() + 1] if stop else tail
    terms = QUOTED.findall(tail) or [
        term for term in BRACKETED.findall(tail) if _names_a_party(term, text[max(0, start - 80) : start])
    ]
    if not terms:
        defined = wording("definers", after=r"\s+(?:(?:the|auch|als|der|die)\s+)*((?-i:[A-Z])[\w&-]*)").search(tail)
        captioned = wording(
            "roles", before=r"(?:[\n\t–—-]|,) *(", after=r")(?=\s*(?:(?-i:[^\sa-zäöü])|und|and|gegen|$))"
        ).findall(tail)
        terms = [defined[1]] if defined else captioned[-1:]
    terms = [" ".join(term.split()) for term in terms]
    return [
        term
        for term in terms
        if term and term.lower().split()[-1] not in phrases("things") - {"party"} and term.lower() != "party"
    ]


@lru_cache(maxsize=1)
def _introduced(text: str) -> tuple[int, list[_Mention]]:
    """The best of the sentences that introduce parties: a cover page has their names, but not their roles."""
    best: tuple[float, int, list[_Mention]] = (0, 0, [])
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


def _listed(text: str, start: int) -> list[_Mention]:
    stop = wording("preamble_ends").search(text, start, start + PREAMBLE)
    end = stop.start() if stop else min(len(text), start + PREAMBLE)
    parties: list[_Mention] = []
    for mention in _mentions(text, start, end):
        if _bracketed(text, start, mention.start) or _only_mentioned(text, mention):
            continue
        since = parties[-1].end if parties else start
        gap = text[since : mention.start]
        if (
            FULL_STOP.search(gap + "A")
            and not ITEM.search(ARTICLES.sub("", gap) + " ")
            and not re.search(r"(?i)\band\W*$", gap)
        ):
            break
        if any(
            normalize(mention.name) in map(normalize, [p.name, *_terms(text, p.end, mention.start)]) for p in parties
        ):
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
        party.terms = _terms(text, party.end, following) or _label(text, party)
    return parties


def _has_a_place(text: str, gap: str, mention: _Mention, first: bool) -> bool:
    """Whether a name stands where the list of parties goes on, given the text since the last party."""
    lead = ARTICLES.sub("", gap)
    defined = bool(re.compile(r"[\s,]*\((?:[^()]{0,40}[\"“„]|here)").match(text, mention.end))
    vouched = mention.formed or mention.person or defined
    likely = vouched or mention.described
    if not lead:
        return first or vouched
    if ITEM.search(lead + " ") or _label(text, mention):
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


def _opens_line(text: str, mention: _Mention) -> bool:
    """Whether a name and its address open a line, as in the head of a pleading."""
    lead = ARTICLES.sub("", text[text.rfind("\n", 0, mention.start) + 1 : mention.start][-40:]).strip().lower()
    return text.startswith(",", mention.end) and (not lead or lead in phrases("separators"))


def _label(text: str, mention: _Mention) -> list[str]:
    """The role in "Landlord: X", "Beklagte zu 2: X" or "“Company” means X"."""
    return wording("roles", before="(", after=LABEL_END).findall(text[max(0, mention.start - 60) : mention.start])


def _defined_and_signing(text: str, introduced: list[_Mention]) -> list[ContractParty]:
    scored: list[tuple[float, _Mention]] = [(4.0, mention) for mention in introduced]
    head = [m for m in _mentions(text, 0, min(HEAD, len(text))) if not _only_mentioned(text, m)]
    for mention in head:
        named = [other.start for other in head if other.start > mention.end and other.formed]
        close = mention.described or re.compile(r"[\s,]*\(").match(text, mention.end) or _opens_line(text, mention)
        mention.terms = _label(text, mention) or (
            _terms(text, mention.end, min([*named, mention.end + 220])) if close else []
        )
        if (mention.formed or mention.person) and _label(text, mention):
            scored.append((4.5, mention))
        elif (mention.formed or mention.person) and not _bracketed(text, 0, mention.start):
            scored.append((1.0 * mention.formed + 1.5 * bool(mention.terms) + 0.5 * mention.person, mention))
        elif _label(text, mention) or (mention.terms and re.compile(r",\s+an?\s").match(text, mention.end)):
            scored.append((2.0, mention))
    totals: dict[str, tuple[float, _Mention]] = {}
    for score, mention in scored:
        if score > totals.get(normalize(mention.name), (0, None))[0]:
            totals[normalize(mention.name)] = (score, mention)
    for key, mention in {normalize(m.name): m for m in reversed(_signatories(text))}.items():
        score, known = totals.get(key, (0.0, mention))
        totals[key] = (score + 2.25, known)
    ranked = sorted(totals.values(), key=lambda one: -one[0])
    chosen = [
        (score, mention)
        for rank, (score, mention) in enumerate(ranked)
        if score >= (2 if rank < 2 else 4.5) or (rank == 0 and mention.formed)
    ]
    parties = [_party(mention, 0.7 if score >= 4 else 0.5) for score, mention in chosen]
    return sorted(parties, key=lambda party: party.start)


def _signatories(text: str) -> list[_Mention]:
    """Who is signed for: the company above a signature, or the person who signs for no company."""
    found = []
    floor = 0
    for at in signature_places(text):
        if at - floor < 8:
            continue
        companies = [m for m in _mentions(text, max(floor, at - 160), at) if m.formed and not _only_mentioned(text, m)]
        below = _mentions(text, at + 3, min(len(text), at + 90))
        if text[at : at + 3].lower() in ("for", "für"):
            found += [m for m in below if m.formed][:1]
        elif companies:
            found += companies[-2:] if text.count("\n", companies[0].end, companies[-1].end) == 0 else companies[-1:]
        signer = next((m for m in below if m.person or text[m.start - 4 : m.start].strip() == "/s/"), None)
        if signer and not companies and not signer.formed and not _holds_office(text, signer):
            found.append(signer)
        floor = at
    return found


def _holds_office(text: str, signer: _Mention) -> bool:
    """Whether a person signs for someone else: after "By:", or above a title that no other signer could claim."""
    line = text[text.rfind("\n", 0, signer.start) + 1 : signer.start]
    if line.count("/s/") > 1:
        return line.lower().count("by") > 1 or "by" not in line.lower()
    if wording("roles", before=r"(?m)^\W*", after=r"\W*$").search(text, max(0, signer.start - 40), signer.start):
        return bool(wording("offices").search(text, signer.end, signer.end + 80))
    return "by" in line.lower()[-12:] or bool(wording("offices").search(text, signer.end, signer.end + 80))
