"""The names in a stretch of a contract, with what the words around each say about it."""

import re
from dataclasses import dataclass, field

from workbench.extraction.contracts_law import jurisdictions
from workbench.extraction.contracts_names import name_runs
from workbench.extraction.contracts_wording import phrases, wording
from workbench.text.names import find_people, legal_form

QUOTED = re.compile(r"[\"“„‘«»]\s*(?:the\s+)?([^\"“”„«»()]{1,40}?)[,.]?\s*(?:[\"”“«»]|’(?!\w)|'')")
BRACKETED = re.compile(r"\((?:the\s+)?([A-Z][\w&-]*(?: [A-Z]\w*)?)\)")
LABEL_END = r")(?: zu [\d–-]+\)?| \d| \([^()]*\))?[\"”]?(?::|\t|\s+means|\s+shall\s+mean)[\s*]*(?:(?:Herr|Frau)\s)?$"
INITIALS = re.compile(r"(?:\w+ )?(?:[A-Z]\.? ){1,3}[\w'’-]+(?:,? (?:Jr|Sr|II|III)\.?)?")
FULL_STOP = re.compile(r"(?:[)”\"]|\b[a-z]{3,})\.[”\")]?\s+(?=[A-Z\d])")


@dataclass(slots=True)
class Mention:
    name: str
    start: int
    end: int
    formed: bool  # ends in a legal form
    person: bool
    described: bool  # ", a Delaware corporation"
    terms: list[str] = field(default_factory=list)


def mentions(text: str, start: int, end: int) -> list[Mention]:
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
        found.append(Mention(name, first, last, formed, person, described))
    return found


def _is_place(name: str) -> bool:
    return any(hit.end - hit.start >= len(name) - 1 for hit in jurisdictions().find(name))


def only_mentioned(text: str, mention: Mention) -> bool:
    before = text[max(0, mention.start - 40) : mention.start]
    return bool(wording("mentions", after=r"(?:\s+(?:the|der|die|den|herrn|frau))? *$").search(before))


def defined_terms(text: str, start: int, end: int) -> list[str]:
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


def _names_a_party(bracketed: str, name: str) -> bool:
    """Whether a word in brackets without quotes is a role or a short name, rather than a town or the like."""
    return len(bracketed) > 2 and (bracketed.lower() in phrases("roles") or bracketed.isupper() or bracketed in name)


def role_label(text: str, mention: Mention) -> list[str]:
    """The role in "Landlord: X", "Beklagte zu 2: X" or "“Company” means X"."""
    return wording("roles", before="(", after=LABEL_END).findall(text[max(0, mention.start - 60) : mention.start])
