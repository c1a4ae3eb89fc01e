"""What one file's content says about its matter. Features depend on the bytes alone, so copies share them."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from heapq import nsmallest
from typing import cast

from workbench.schema.artifact import Address, Artifact, Mail, Span
from workbench.schema.matters import Citation, Correspondent, MatterFeatures, Mention
from workbench.schema.taxonomies import PartyRole
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import Name, find_names, fold, legal_form, normalize, telling_words
from workbench.text.references import Reference, find_references

_READ = 60_000  # characters; a longer paper has said whose it is by then
_HEAD = 900  # a letterhead or caption
_MAX_WORDS = 300
_MAX_MENTIONS = 40
_MAX_REFERENCES = 40
_SKETCH = 16


def matter_features(artifact: Artifact, content_hash: str) -> MatterFeatures:
    body, mail = artifact.text[:_READ], artifact.mail
    margin = "\n".join([mail.subject if mail else "", *artifact.headers[:4], *artifact.footers[:4]])[:2000]
    text = f"{body}\n\n{margin}"
    tokens = words_of(text)
    references = find_references(text, unlabelled=True)
    mentions = _mentions(text, references, mail.quoted if mail else ())
    people = _correspondents(mail) if mail else []
    code_name = _cue("code_name", r"\b(?i:{}) ([A-ZÄÖÜ][a-zäöüß]{{2,}})").search(text)
    names = [mention.name for mention in mentions if mention.role not in ("court", "authority")]
    names += [person.name for person in people] + [person.label or "" for person in people]
    name_words = {word for name in [*names, code_name[1] if code_name else ""] for word in telling_words(name)}
    counts = Counter(tokens)
    words = sorted({word for word, _ in counts.most_common(_MAX_WORDS)} | set(tokens[:60]) | name_words)
    parties = [m for m in mentions if (m.side or legal_form(m.name)) and not is_law_firm(m.name)]
    authors = [artifact.properties.author, artifact.properties.last_modified_by]
    return MatterFeatures(
        content_hash=content_hash,
        source_blobs=[content_hash],
        words=words,
        counts=[counts[word] or 1 for word in words],
        name_words=sorted(name_words),
        party_words=_short_names(parties),
        side_words=_short_names(m for m in mentions if m.side or m.role in ("client", "opposing_party")),
        person_words=_short_names(m for m in mentions if m.kind == "natural_person" and m.start < _HEAD),
        sketch=nsmallest(_SKETCH, {zlib.crc32(" ".join(tokens[i : i + 5]).encode()) for i in range(len(tokens) - 4)})
        if len(tokens) >= 30 and not mail
        else [],
        mentions=mentions,
        citations=_citations(references, len(body)),
        correspondents=people,
        message_ids=sorted({i.strip("<> ") for i in (mail.message_id, mail.in_reply_to, *mail.references) if i})
        if mail
        else [],
        letterhead=_letterhead(artifact, references),
        to_client=not mail and bool(_cue("to_client", r"(?i)\b(?:{})").search(text, 0, _HEAD)),
        code_name=code_name[0] if code_name else None,
        authors=sorted({author for author in authors if author}),
    )


def _short_names(mentions: Iterable[Mention]) -> list[str]:
    return sorted({word for mention in mentions for word in telling_words(mention.name)[:1]})


def words_of(text: str) -> list[str]:
    return [_folded(word) for word in re.findall(r"[^\W\d_]{3,30}", text)]


def domain_label(email: str) -> str | None:
    """The part of an address that names its organisation: "acme" for "x@mail.acme.co.uk". None for public mail."""
    cues = vocabulary(__package__, "matters")
    parts = email.lower().rpartition("@")[2].split(".")[:-1]
    while len(parts) > 1 and parts[-1] in cues["domain_endings"]:
        parts.pop()
    return parts[-1] if parts and parts[-1] not in cues["public_mail"] else None


def fits_domain(name: str, label: str) -> bool:
    """Whether a domain is made from this name, as "smith-jones" or "smithlaw" is from "Smith & Jones LLP"."""
    words, squashed = telling_words(name), label.replace("-", "")
    if words and (words[0] in label.split("-") or (len(words[0]) > 3 and words[0] in squashed)):
        return True
    initials = "".join(word[0] for word in normalize(name).split())
    return squashed == normalize(name).replace(" ", "") or (len(initials) > 1 and initials == label.split("-")[0])


def is_law_firm(name: str) -> bool:
    return bool(_cue("law_firm", r"(?i)\b(?:{})\b").search(name))


@lru_cache(maxsize=200_000)
def _folded(word: str) -> str:
    return fold(word).replace(" ", "")


@cache
def _cue(key: str, pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.format(_either(vocabulary(__package__, "matters")[key])))


def _either(cues: Iterable[str]) -> str:
    return "|".join(re.escape(cue) for cue in sorted(cues, key=len, reverse=True))


@cache
def _role_before() -> re.Pattern[str]:
    cues = vocabulary(__package__, "matters")
    roles = "|".join(f"(?P<{role}>{_either(words)})" for role, words in cues["role_before"].items())
    return re.compile(rf"(?i)\b(?:{roles})(?:[ \t:,.*|]+(?:{_either(cues['role_fillers'])})){{0,3}}[ \t:,.*|]+$")


def _mentions(text: str, references: list[Reference], quoted: Sequence[Span]) -> list[Mention]:
    names = find_names(text)
    companies = [name for name in names if legal_form(name.text)]
    registers = [reference for reference in references if reference.kind == "register"]
    opening = _cue("opening", r"(?i)\b(?:{})\b").search(text, 0, _HEAD)
    found: dict[tuple[str, str | None], Mention] = {}
    for name in names:
        key = normalize(name.text), legal_form(name.text)
        if key not in found and len(found) >= _MAX_MENTIONS:
            continue
        mention = found.setdefault(key, Mention(name=name.text, kind=name.kind, start=name.start, end=name.end))
        limit = min(next((c.start for c in companies if c.start > name.start), len(text)), name.end + 260)
        if key[1] and not mention.register_number:
            mention.register_number = next(
                (" ".join(r.text.split()) for r in registers if name.end <= r.start < limit), None
            )
        # "Our client" in quoted history is somebody else's client.
        second_hand = not name.institution and any(span.start <= name.start < span.end for span in quoted)
        if not mention.role and not second_hand and (role := _role(text, name)):
            mention.role, mention.start, mention.end = role, name.start, name.end
        if name.start < 2 * _HEAD and not name.institution and _is_side(text, name, limit, opening):
            mention.side = True
            if counsel := _cue("represented", r"(?i)\b(?:{})\W+([^,;]{{3,60}})").search(text, name.end, limit + 60):
                mention.counsel = " ".join(counsel[1].split())
    return list(found.values())


def _role(text: str, name: Name) -> PartyRole | None:
    if name.institution:
        # A court that is followed by a register number only keeps the register.
        keeps_register = any(
            r.kind == "register" for r in find_references(text[max(0, name.start - 30) : name.end + 40])
        )
        keeps_register |= bool(_cue("register", r"(?i)(?:{})").search(text, max(0, name.start - 70), name.end + 40))
        return None if keeps_register else name.institution
    cue = _role_before().search(text[max(0, name.start - 50) : name.start])
    return cast(PartyRole, cue.lastgroup) if cue else None


def _is_side(text: str, name: Name, limit: int, opening: re.Match[str] | None) -> bool:
    """Whether the name stands in a list of parties: after "between", or with a role such as "Seller" set off."""
    before = text[max(0, name.start - 24) : name.start]
    listed = _cue("joining", r"(?i)(?:^|\n|\(\w\)|\b({}))[\s:*]*(?:\w{{2,5}}\.? ){{0,2}}$").search(before)
    if not listed or is_law_firm(name.text):
        return False
    opened = opening and opening.start() - 300 < name.start < opening.end() + 500
    role = _cue("sides", r"(?i)(?:[\"“„(–-]|, |\n)\s?(?:the )?(?:{})\b(?! \w)").search(text, name.end, limit)
    return bool(role or (opened and (listed[1] or legal_form(name.text))))


def _citations(references: list[Reference], body: int) -> list[Citation]:
    best: dict[str, Citation] = {}
    for reference in sorted(references, key=lambda r: (r.kind == "code", _HEAD <= r.start < body)):
        leading = not _HEAD <= reference.start < body
        best.setdefault(
            reference.key, Citation(key=reference.key, text=reference.text, kind=reference.kind, leading=leading)
        )
    return list(best.values())[:_MAX_REFERENCES]


def _correspondents(mail: Mail) -> list[Correspondent]:
    addresses: list[tuple[Address | None, bool]] = [
        (mail.sender, True),
        *((a, False) for a in [*mail.to, *mail.cc][:20]),
    ]
    return [
        Correspondent(name=a.name, email=a.email.lower(), label=domain_label(a.email), sender=sends)
        for a, sends in addresses
        if a and "@" in a.email
    ]


def _letterhead(artifact: Artifact, references: list[Reference]) -> str | None:
    """A mail's signature line that fits the sender's domain, or the first line of a paper that has "our reference"."""
    if mail := artifact.mail:
        label = domain_label(mail.sender.email) if mail.sender else None
        own = artifact.text[: min((span.start for span in mail.quoted), default=_READ)]
        lines = [line for line in _short_lines(own)[-15:] if label and fits_domain(line, label)]
        lines = [line for line in lines if mail.sender and normalize(line) != normalize(mail.sender.name)]
        squashed = (label or "").replace("-", "")
        return max(
            lines,
            key=lambda line: (
                normalize(line).replace(" ", "") == squashed,
                bool(legal_form(line)) or is_law_firm(line),
            ),
            default=None,
        )
    if any(reference.kind == "own" and reference.start < _HEAD for reference in references):
        return next(iter(_short_lines("\n".join([*artifact.headers[:1], artifact.text[:120]]))), None)
    return None


def _short_lines(text: str) -> list[str]:
    parts = (part.strip(" #*") for part in re.split(r"[\n\t|·•]", text))
    return [
        part
        for part in parts
        if re.fullmatch(r"[A-ZÄÖÜ][^@:\d]{2,60}", part) and len(part.split()) <= 7 and not part.endswith(",")
    ]
