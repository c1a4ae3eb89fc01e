"""The lines at the head of a document that could be its title, and a clean form of a title."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from workbench.knowledge.concepts import term_index
from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.text.phrases import Hit, Phrases, stems

LINE = re.compile(r"[^\s|#*_=](?:[^\n\t|]*[^\s|*])?")
HEAD, HEAD_LINES, TITLE_WORDS, LONGEST = 4000, 50, 18, 140
# Where line breaks are lost, a title survives as a run of capitals or in "This Supply Agreement".
CAPITALS = re.compile(r"\b([A-Z][A-Z-]{3,}(?:,? [A-Z&][A-Z/-]*){0,12}? (?:AGREEMENT|CONTRACT|LEASE|DEED|AMENDMENT))\b")
SELF_NAMED = re.compile(
    r"\b(?:This|THIS)\s+((?:(?:[A-Z][\w/-]*,?|and|of|to|&)\s+){0,10}?(?i:agreement|contract|lease|deed))\b"
)
CLAUSE_NUMBER = re.compile(r"(?:§ ?\d+|\d+\.\d+|[2-9]\.|\d\d\.)\s(?!Nachtrag|Änderung|\w+ \d{4})")
# A bullet, a later cell of a table row, or a label with its value.
LISTED = re.compile(r"[-•–→] |(?<=\t)|[^\n\t]*\t[^\n\t]*\t|(?<=\| )|[^\s:]{1,30}:[ \t]+\S|[^\n:]{1,30}:\*\*")
CHECKBOX = re.compile(r"[☐☑☒□■✓✔✗]|(?:- )?\[[ xX]?\]")
SENTENCE_END = re.compile(r"(?:[^\W\d]{5}\.|\?)\Z")  # "Inc." and "Nr. 2." may end a title
FILE_NAME = re.compile(r"\w\.(?:html?|txt|docx?|pdf)\b")
SPACED = re.compile(r"\b(?:\w ){3,}\w\b")
FILE_MARKS = re.compile(
    r"\(\d+\)|\b(?:v|e|r)\.?\s?\d+(?:\.\d+)?\b|\b\d(?:st|nd|rd|th)\b|\b\d{4}-?\d\d-?\d\d\b", re.IGNORECASE
)
SMALL_WORD = re.compile(
    r"(?<= )(?:And|Of|The|To|For|In|On|Or|A|An|Und|Der|Des|Die|Zum|Zur|Zu|Über|Für|Im|Vom|Von|Auf)\b(?= )"
)
ACRONYM = re.compile(r"\b(?:[B-DF-HJ-NP-TV-XZ]{2,5}|[IVX]+|NDA|SPA|DPA|AGB|AVV|IP|IT|EU|UK|US|AG)\b")


@dataclass(frozen=True, slots=True)
class Line:
    start: int
    end: int
    words: list[str]  # stems


@dataclass(frozen=True, slots=True)
class TitleLine:
    """A line that names a type of document."""

    start: int
    end: int
    type: str
    share: float  # of the line's words that the name takes
    broad: bool  # "Agreement", "Memorandum"
    stamp: bool  # "Exhibit 10.1" or "Anlage K 1", which is put on documents of any type
    subject: bool  # "Re: Lease"


@cache
def signs(name: str) -> Phrases[str]:
    return Phrases({phrase: phrase for phrase in vocabulary(__package__, "doc_signs")[name]})


def opens_with(name: str, words: list[str]) -> Hit[str] | None:
    hit = next(signs(name).among(words[:6]), None)
    return hit if hit and hit.start == 0 else None


def head_lines(text: str) -> list[Line]:
    lines = islice(LINE.finditer(text, 0, HEAD), HEAD_LINES)
    return [Line(*line.span(), stems(_unspaced(line[0][:300]))) for line in lines]


def _unspaced(text: str) -> str:
    """ "U R T E I L" as one word."""
    return SPACED.sub(lambda match: match[0].replace(" ", ""), text)


def title_lines(text: str, lines: list[Line], ontology: Ontology) -> Iterator[TitleLine]:
    for rank, line in enumerate(lines):
        if is_prose(text, line) or SELF_NAMED.match(text, line.start):
            found = (
                pattern.finditer(text, line.start, min(line.end, line.start + 700))
                for pattern in (CAPITALS, SELF_NAMED)
            )
            spans = sorted(match.span(1) for matches in found for match in matches)[:4]
            candidates = [Line(start, end, stems(text[start:end])) for start, end in spans]
        else:
            candidates = [line] if _may_be_title(text, line, rank) else []
        yield from filter(None, (named_type(candidate, ontology) for candidate in candidates))


def is_prose(text: str, line: Line) -> bool:
    return len(line.words) > TITLE_WORDS or (len(line.words) > 7 and text[line.end - 1] in ".,")


def _may_be_title(text: str, line: Line, rank: int) -> bool:
    if text[line.start] in '(“"' or (text[line.start].islower() and len(line.words) > 3):
        return False  # it goes on from the line above
    written = text[line.start : line.end]
    if CHECKBOX.match(written) or (SENTENCE_END.search(written[-6:]) and any(map(str.islower, written.split()))):
        return False
    if FILE_NAME.search(text, line.start, line.end) or (rank and CLAUSE_NUMBER.match(text, line.start)):
        return False
    return rank < 3 or bool(opens_with("subject_labels", line.words)) or not LISTED.match(text, line.start)


def named_type(line: Line, ontology: Ontology) -> TitleLine | None:
    """The type that a line names as its own: "Checklist for the lease" is no lease."""
    subject = opens_with("subject_labels", line.words)
    words = line.words[subject.end :] if subject else line.words
    hits = [hit for hit in term_index(ontology, "doc_types").among(words) if _is_no_lookalike(hit, words)]
    if not hits or (opens_with("other_labels", words) and hits[0].start > 0):
        return None
    inside = {index for hit in hits for index in range(hit.start, hit.end)}
    cut = next((m.start for m in signs("object_markers").among(words) if m.start not in inside), len(words))
    stamps = [hit for hit in hits if hit.value == "other_annex" and opens_with("annex_labels", words[hit.start :])]
    hits = [hit for hit in hits if hit.start < cut and (hit.value != "other_annex" or hit.start <= 1 or hit in stamps)]
    if not hits:
        return None

    def is_broad(hit: Hit[str]) -> bool:
        broad = opens_with("broad_titles", words[hit.start : hit.end])
        return bool(broad and broad.end == hit.end - hit.start)

    def exactness(hit: Hit[str]) -> int:
        if hit in stamps and (hit.start == 0 or len(hits) == 1):
            return 1
        if ontology.doc_types[hit.value].group != "contract":
            return (
                3 if is_broad(hit) and hit.value not in ("note", "client_memo", "internal_note") else 6 - is_broad(hit)
            )
        return {"amendment_agreement": 4, "other_contract": 0 if is_broad(hit) and hit.end < len(words) else 2}.get(
            hit.value, 3
        )

    best = max(hits, key=lambda hit: (exactness(hit), -is_broad(hit)))
    stamp = best in stamps and sum(len(word) > 2 and word.isalpha() for word in words) <= 1 + any(
        signs("date_labels").among(words)
    )
    share = (best.end - best.start) / max(1, sum(word.isalpha() for word in words[:cut]))
    return TitleLine(line.start, line.end, best.value, min(1, share), is_broad(best), stamp, bool(subject))


def _is_no_lookalike(hit: Hit[str], words: list[str]) -> bool:
    """An "Aufrechnung" is no "Rechnung", a "Heizanlage" no "Anlage", and a line with "E-Mail" gives an address."""
    if hit.value == "other_annex" and (ending := next(signs("annex_labels").among([words[hit.start][-5:]]), None)):
        return stems(ending.value) == [words[hit.start]]
    return hit.value != "email" and not opens_with("lookalikes", words[hit.start : hit.end])


def clean_title(title: str) -> str:
    """A title or subject without reply prefixes, draft marks and shouting."""
    title = " ".join(_unspaced(title).replace("**", "").split())
    prefixes = "|".join(vocabulary(__package__, "doc_signs")["reply_prefixes"])
    title = re.sub(
        rf"^(?:(?:{prefixes}|subject|betreff|betr\.?)\s*:\s*|\[[^\]]{{1,20}}\]\s*)+", "", title, flags=re.IGNORECASE
    )
    for hit in reversed(signs("state_words").find(title)):
        before, after = title[: hit.start].rstrip(), title[hit.end :].lstrip()
        if before.endswith(("(", "[")) and (close := re.search(r"[)\]]", after)):
            title = before[:-1] + after[close.end() :]
        elif (before[-1:] in "-–—:," and after[:1] in "-–—:,") or (
            not before and hit.value in ("draft", "Entwurf") and after[:1].isupper()
        ):
            title = f"{before} {after}"
    title = title.strip(" -–—:,;#*_")
    if title.isupper() and len(title) > 5:
        acronyms = {match.start(): match[0] for match in ACRONYM.finditer(title)}
        title = SMALL_WORD.sub(lambda word: word[0].lower(), re.sub(r"(?<=\w['’])S\b", "s", title.title()))
        title = re.sub(r"\w+", lambda word: acronyms.get(word.start(), word[0]), title)
    return title if len(title) <= LONGEST else title[:LONGEST].rsplit(" ", 1)[0] + " …"


def title_of_file(name: str) -> str:
    """ "SPA_final_FINAL_v3(2).docx" gives "SPA"."""
    stem = re.sub(r"\.\w{2,5}$", "", name).replace("_", " ")
    title = FILE_MARKS.sub(" ", stem)
    for hit in reversed(signs("state_words").find(title)):
        title = title[: hit.start] + title[hit.end :]
    return " ".join(title.split()).strip(" -–.,") or stem
