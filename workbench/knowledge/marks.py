"""What a file shows of its own state: a draft stamp, signatures, blanks still to fill, and its number in a series."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Literal

from workbench.knowledge.cues import cue, phrase_pattern
from workbench.schema.artifact import Artifact
from workbench.schema.vocabulary import vocabulary
from workbench.text.dates import find_dates

Claim = Literal["draft", "final", "executed"]

RENDERED = ("pdf", "image")
OPENING = 1500  # characters in which a document names itself and its parties
_COVER_LINES = 10
_SEGMENTS = re.compile(r"[\n\t|•·()\[\]]| [-–—/] ")
_BRACKETED = re.compile(r"\[([^\[\]\n]{0,80})\](?![(\[])|<<[^<>\n]{1,60}>>|\{\{[^{}\n]{1,60}\}\}|\b[Xx]{3,}\b")
_BULLET = re.compile(r"[●•*_.]{1,2}|_+")
_CONFORMED = re.compile(r"(?<!\S)/s/\s*\w")
_GEZEICHNET = re.compile(r"\bgez\.(?= [A-ZÄÖÜ])")
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_RULE = re.compile(r"_{8,}")


@dataclass(frozen=True, slots=True)
class Stamp:
    """A line such as "Draft of 3 May 2024" in a header or on the cover."""

    claim: Claim | None = None
    dated: date | None = None


def stamp(artifact: Artifact) -> Stamp:
    cover = [line for line in artifact.text[:OPENING].splitlines() if line.strip()][:_COVER_LINES]
    margins = [*artifact.headers, *artifact.footers]
    found = [one for line in (*margins, *cover) if len(line) < 160 and (one := _stamp_in(line, line in margins))]
    claimed = next((one for one in found if one.claim), Stamp())
    bare = (dates[0].value for line in artifact.headers if (dates := find_dates(line)))
    dated = claimed.dated or next((one.dated for one in found if one.dated), None) or next(bare, None)
    return Stamp(claimed.claim, dated)


def claim_in(name: str) -> Claim | None:
    """What a file's name calls the text. "Comments on the final lease" calls it nothing."""
    own, *subject = cue("versions", "about").split(name)
    return "draft" if not subject and cue("versions", "draft_name").search(own) else _claim(own)


def _claim(label: str) -> Claim | None:
    """A "final draft" is a draft."""
    if cue("versions", "draft").search(label):
        return "draft"
    if cue("versions", "executed").search(label) and not cue("versions", "unsigned").search(label):
        return "executed"
    return "final" if cue("versions", "final").search(label) else None


def _stamp_in(line: str, in_margin: bool) -> Stamp | None:
    dates = find_dates(line)
    undated = line
    for found in reversed(dates):
        undated = undated[: found.start] + undated[found.end :]
    dated = dates[0].value if dates else None
    for segment in _SEGMENTS.split(undated):
        claim = _claim(cue("versions", "about").split(segment)[0])
        if not claim or segment.rstrip().endswith(":"):
            continue
        rest = _LETTERS.findall(cue("versions", "filler").sub("", cue("versions", claim).sub("", segment)))
        if len(rest) <= (3 if claim == "draft" or in_margin else 0):
            return Stamp(claim, dated)
    return Stamp(None, dated) if dated and cue("versions", "version_date").match(line.lstrip(" *_#")) else None


def blanks(text: str) -> Iterator[int]:
    """Where the text still waits for a name, a figure or a decision."""
    for match in _BRACKETED.finditer(text):
        inside = match[1]
        if inside is None or _BULLET.fullmatch(inside.strip()) or cue("versions", "blank").search(inside):
            yield match.start()


def signature_mark(artifact: Artifact, deed: bool) -> str | None:
    """What signing left in the text: a conformed signature, or the line of a signing service.

    "gez." counts only on a `deed`, a paper that takes effect by signing: many an ordinary letter ends with it.
    """
    # The signature page can stand before long schedules, and a signing service marks every page.
    if _CONFORMED.search(artifact.text):
        return "/s/"
    if artifact.format not in RENDERED:
        return None
    edges = "\n".join([*artifact.headers, *artifact.footers, artifact.text[:200], artifact.text[-OPENING:]])
    match = cue("versions", "signature").search(edges) or (_GEZEICHNET.search(edges) if deed else None)
    return match[0] if match else None


def is_signable(text: str) -> bool:
    ending = text[-OPENING:]
    return bool(_RULE.search(ending) or cue("versions", "signing").search(ending))


@cache
def annex_label_pattern() -> re.Pattern[str]:
    number = cue("relations", "number").pattern
    return re.compile(
        rf"(?P<word>{cue('relations', 'annex').pattern})[ _]?(?:{number}\.? ?)?"
        r"(?P<label>(?:[a-z]{1,3}[ -]?)?\d{1,3}(?:\.\d{1,2})*(?!\d)|(?-i:[IVX]{1,4}|[A-Z])(?![^\W_]))",
        re.IGNORECASE,
    )


def label_key(match: re.Match[str]) -> str:
    """The label with its word: "Schedule 1" and "Exhibit 1" are two annexes."""
    return f"{match['word']} {re.sub(r'[ -]', '', match['label'])}".lower()


def annex_label(lines: list[str]) -> str | None:
    """The label with which one of these lines begins, as "anlage k1"."""
    matches = (annex_label_pattern().match(line.strip(" *_#")) for line in lines)
    return next((label_key(match) for match in matches if match), None)


def serial(heading: str) -> str | None:
    """Which of a series this is: "2" for "Second Amendment" and for "Amendment No. 2"."""
    noun = cue("versions", "series").search(heading)
    if not noun:
        return None
    before, after = heading[: noun.start()], heading[noun.end() :]
    number = cue("relations", "number").pattern
    if figure := re.match(rf"[ :]*(?:{number}|#)?[.: ]*([a-z]{{0,4}}-?\d[\w/-]*)", after, re.IGNORECASE):
        return None if find_dates(after[: figure.end() + 20]) and not figure[0].strip()[0].isalpha() else figure[1]
    if figure := re.search(r"\b(\d{1,2})(?:\.|st|nd|rd|th) ?$", before):
        return figure[1]
    return next((str(n) for n, pattern in _ordinals() if pattern.search(before)), None)


@cache
def _ordinals() -> list[tuple[int, re.Pattern[str]]]:
    return [
        (number, re.compile(rf"\b{phrase_pattern(word)}\b", re.IGNORECASE))
        for language in vocabulary(__package__, "versions").values()
        for number, word in enumerate(language.get("ordinals", ()), 1)
    ]
