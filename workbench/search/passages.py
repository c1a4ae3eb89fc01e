"""Cuts an Artifact into passages: at clauses first, so that an edit in one clause leaves all other passages alike."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from workbench.knowledge.clauses import clause_type, clauses
from workbench.schema.artifact import Artifact
from workbench.schema.ontology import Ontology
from workbench.schema.passages import Passage, PassageKind
from workbench.search.words import LANGUAGES, listed, silent
from workbench.text.language import detect_language

SHORTEST, LONGEST = 250, 1000  # characters; the longest about fills the embedding model's window
# Where a long clause may be cut, and how gladly.
_BREAKS = {
    re.compile(r"[.:;][\"”)]?(?: and| or)?[ \t]*\n\s*"): 3.0,
    re.compile(r"(?<=\w{3}|\w\w[)”\"])\.\s*(?=[A-ZÄÖÜ(“\"]|\d{1,3}[A-ZÄÖÜ])"): 2.2,
    re.compile(r";\s+"): 1.5,
    re.compile(r",\s+(?=(?:\w+ )?\(\w{1,4}\))|\n\s*"): 1.0,
    re.compile(r",\s+"): 0.5,
    re.compile(r"\s+"): 0.0,
}
# A numbered heading inside a block, in text that has lost its layout: "... hereof.  Section 5.3 No Solicitation. (a)"
_CAPTION = re.compile(
    r"(?:^|(?<=\s\s)|(?<=\.\s))(?:(?i:section)\s)?(?P<number>\d{1,2}\.\d{1,2}\.?)\s+"
    r"(?P<heading>[A-Z][^.\n\d]{2,110}?)(?:\.\s|\.?[ \xa0]*$)",
    re.MULTILINE,
)
_PARAGRAPH_END = re.compile(r"\.[\"”]?[ \t\xa0]*\n\s*")
_LEADING_NUMBER = re.compile(r"^(?:[§\d. \t]|\(\w{1,4}\))+(?=[A-ZÄÖÜ“\"„])", re.MULTILINE)
_CONTENTS_LINE = re.compile(r"[^\W\d][\s.]{1,200}+\d{1,3}(?=[ \xa0]*$|\s\s|\s(?i:section))", re.MULTILINE)


@dataclass(frozen=True)
class _Piece:
    start: int
    end: int
    kind: PassageKind = "text"
    locus: str | None = None
    section: str | None = None
    heading: str | None = None
    clause_type: str | None = None


def key_of(name: str) -> int:
    """A blob's or file's number in the index. A passage's id is its blob's key plus its position from 1."""
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()) >> 2


def cut(artifact: Artifact, content_hash: str, ontology: Ontology) -> list[Passage]:
    text = artifact.text
    wholes = _merged(_wholes(artifact, ontology))
    found = [(piece, text[piece.start : piece.end]) for whole in wholes for piece in _split(text, whole)]
    apart = [(_Piece(note.start, note.end, "comment"), note.text) for note in artifact.comments]
    margins = [*artifact.headers, *artifact.footers, *([artifact.mail.subject] if artifact.mail and not found else [])]
    for piece, words in [*apart, (_Piece(0, 0, "margin"), "\n".join(dict.fromkeys(margins)))]:
        found += [(piece, words[part.start : part.end]) for part in _split(words, _Piece(0, len(words)))]

    language, key = detect_language(text), key_of(content_hash)
    page_starts = [page.start for page in artifact.pages]
    passages = []
    for ordinal, (piece, words) in enumerate(found):
        own = language if language != "mixed" and len(words) < SHORTEST else detect_language(words)
        kind = "contents" if len(_CONTENTS_LINE.findall(words)) > max(2, len(words) / 120) else piece.kind
        passage = Passage(
            id=key + ordinal + 1,
            content_hash=content_hash,
            ordinal=ordinal,
            kind=kind,
            start=piece.start,
            end=piece.end,
            page=artifact.pages[max(bisect_right(page_starts, piece.start) - 1, 0)].number if page_starts else None,
            locus=piece.locus,
            heading=piece.heading,
            clause_type=piece.clause_type,
            language=next((each for each in (own, language) if each in LANGUAGES), "en"),
            text=words,
            text_hash=None,
        )
        if kind not in ("contents", "margin"):
            passage.text_hash = hashlib.blake2b(
                embedded_text(passage.heading, words).encode(), digest_size=16
            ).hexdigest()
        passages.append(passage)
    return passages


def embedded_text(heading: str | None, text: str) -> str:
    """Without its number, its layout and its document's title, so that drafts and twins share one embedding."""
    plain = " ".join(_LEADING_NUMBER.sub("", text).split())
    return f"{heading}: {plain}" if heading and heading not in plain[: len(heading) + 40] else plain


def _wholes(artifact: Artifact, ontology: Ontology) -> Iterator[_Piece]:
    """Clauses, definitions and quoted mail. Together they cover the whole text."""
    text = artifact.text
    starts = {0: _Piece(0, 0)}
    for clause in clauses(artifact, ontology):
        starts[clause.start] = _Piece(0, 0, "text", clause.locus, clause.section, clause.heading, clause.type)
    for match in _CAPTION.finditer(text):
        heading, known = " ".join(match["heading"].split()), starts.get(match.start())
        if not (known and known.heading == heading) and _is_title(heading):
            locus = match["number"].rstrip(".")
            starts[match.start()] = _Piece(0, 0, "text", locus, locus, heading, clause_type(heading, "", ontology)[0])
    outline = sorted(starts)
    for match in _definition().finditer(text):
        position = bisect_right(outline, match.start())
        within, bound = starts[outline[position - 1]], outline[position] if position < len(outline) else len(text)
        starts[match.start()] = replace(within, kind="definition", heading=" ".join(match["term"].split()))
        if stop := _PARAGRAPH_END.search(text, match.end(), bound):
            starts.setdefault(stop.end(), within if within.kind == "text" else _Piece(0, 0))
    quoted = artifact.mail.quoted if artifact.mail else []
    for span in quoted:
        starts.setdefault(span.start, _Piece(0, 0))
        starts.setdefault(span.end, _Piece(0, 0))
    for start, end in pairwise([*sorted(starts), len(text)]):
        kind = "quoted" if any(span.start <= start < span.end for span in quoted) else starts[start].kind
        yield replace(starts[start], start=start, end=end, kind=kind)


def _is_title(words: str) -> bool:
    return all(not word[0].islower() or word in silent() for word in words.split())


@cache
def _definition() -> re.Pattern[str]:
    verbs = "|".join(sorted(listed("defining")))
    number = r"(?:[\d.]+|\(\w{1,4}\))?[ \t\xa0]*"
    term = r"[“\"„](?P<term>[^“”\"„]{2,60})[”\"“]"
    return re.compile(
        rf"(?:^|(?<=\.\s)){number}(?:[^.\n“\"„]{{0,60}}[ ,])?{term}[^.\n]{{0,80}}?\b(?:{verbs})\b", re.MULTILINE
    )


def _merged(pieces: Iterator[_Piece]) -> Iterator[_Piece]:
    """Joins short neighbours within a section, and a bare heading to what follows it."""
    held = None
    for piece in pieces:
        if held and _joins(held, piece):
            lead = piece if held.heading is None or held.kind != piece.kind else held
            held = replace(lead, start=held.start, end=piece.end)
            continue
        if held:
            yield held
        held = piece
    if held:
        yield held


def _joins(held: _Piece, piece: _Piece) -> bool:
    length, more = held.end - held.start, piece.end - piece.start
    if held.kind == "definition" or (held.kind == "quoted") != (piece.kind == "quoted"):
        return False
    if length < SHORTEST / 4:
        return held.section == piece.section or held.locus is None
    alike = (held.section, held.heading, held.kind) == (piece.section, piece.heading, piece.kind)
    return alike and min(length, more) < SHORTEST and length + more <= LONGEST


def _split(text: str, piece: _Piece) -> Iterator[_Piece]:
    words = text[piece.start : piece.end]
    start = piece.start + len(words) - len(words.lstrip())
    end = piece.start + len(words.rstrip())
    if end - start > LONGEST:
        middle = _best_break(text, start, end)
        yield from _split(text, replace(piece, start=start, end=middle))
        yield from _split(text, replace(piece, start=middle, end=end))
    elif any(character.isalnum() for character in words):
        yield replace(piece, start=start, end=end)


def _best_break(text: str, start: int, end: int) -> int:
    middle = (start + end) // 2
    reach = min((end - start) // 2 - SHORTEST // 2, LONGEST // 2)
    best, position = -2.0, middle
    for pattern, gladness in _BREAKS.items():
        if gladness > best:
            for match in pattern.finditer(text, middle - reach, middle + reach):
                if (score := gladness - 1.5 * abs(match.end() - middle) / reach) > best:
                    best, position = score, match.end()
    return position
