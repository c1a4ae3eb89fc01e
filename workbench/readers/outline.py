"""Finds clause numbers and headings in blocks, and works out how each block is cited.

Every format goes through here with its numbers as printed, so a PDF and its Word original get the same loci.
"""

import re
from dataclasses import dataclass
from functools import cache

from workbench.schema.artifact import Block
from workbench.schema.vocabulary import vocabulary

ROMAN = re.compile(r"(?=.)X{0,3}(IX|IV|V?I{0,3})", re.IGNORECASE)
NAMED = ("annex", "part", "article", "section")
HEADING_CHARACTERS = 90
TITLE_CHARACTERS = 400


@cache
def words(group: str) -> frozenset[str]:
    return frozenset(word for listed in vocabulary(__package__, "outline")[group].values() for word in listed)


@cache
def _number_pattern() -> re.Pattern[str]:
    ordinal = r"(?:\d{1,3}(?:\.\d{1,3})*[a-z]?|[IVXL]{1,6}|[A-Z](?:[ -]?\d{1,3})?)"
    names = {kind: "|".join(re.escape(f) for w in sorted(words(kind)) for f in (w, w.upper())) for kind in NAMED}
    named = "|".join(rf"(?P<{kind}>(?:{forms})\s+{ordinal})" for kind, forms in names.items())
    mark = r"(?:\d{1,2}|[a-z]|[A-Z]|(?P<twice>[a-z])(?P=twice)|[ivx]{2,6}|[IVX]{2,6})"
    return re.compile(
        rf"\s*(?:(?:{named}|(?P<sign>§\s?\d{{1,3}}[a-z]?)|(?P<dotted>\d{{1,3}}(?:\.(?:\d\d?|[1-9]\d\d(?=\.)))+))[.:]?"
        rf"|(?P<mark>\(?{mark}\)|(?:\d{{1,3}}|[a-zA-Z]|[ivx]{{2,6}}|[IVX]{{2,6}})\.)|(?P<bare>[1-9]\d?))(?:\s+|$)"
    )


def leading_number(text: str) -> re.Match[str] | None:
    """The clause number that a text begins with, unless what follows shows it to be a date, amount or citation."""
    found = _number_pattern().match(text)
    if not found:
        return None
    rest = text[found.end() : found.end() + 120]
    first = rest.split(maxsplit=1)[0].rstrip(".,;:)") if rest else ""
    if found.lastgroup == "mark" and found["mark"].endswith(")"):
        return found
    if first in words("not_after_number") or first[:1] in ("%", "€"):
        return None
    if found.lastgroup == "bare":
        return found if first[:1].isupper() and looks_like_heading(rest) else None
    if found.lastgroup == "mark":
        return None if first[:1].isdigit() or (len(first) == 1 and rest[1:2] == ".") else found
    return None if first[:1].islower() and found.lastgroup != "dotted" else found


def looks_like_heading(text: str) -> bool:
    return len(text) <= HEADING_CHARACTERS and not text.endswith((".", ",", ";", ":")) and "\t" not in text


def _is_title(text: str) -> bool:
    """Whether the words after a number name a clause rather than begin it."""
    if not text or len(text) > HEADING_CHARACTERS or not text[0].isupper():
        return not text
    its = text.split()
    if looks_like_heading(text):
        return len(its) <= 10 and its[-1] not in words("small_words")
    return text[-1] == "." and all(not word[0].islower() or word in words("small_words") for word in its)


@dataclass
class _Level:
    style: str
    label: str
    titled: bool


class _Outline:
    """The numbers that are open at a point in the document, outermost first."""

    def __init__(self) -> None:
        self.open: list[_Level] = []
        self.locus: str | None = None

    def enter(self, kind: str, number: str, titled: bool) -> None:
        style = self._style(kind, number)
        styles = [level.style for level in self.open]
        if style in styles:
            del self.open[styles.index(style) :]
        elif style == "annex":
            self.open.clear()
        elif style in ("part", "article", "sign"):
            self._keep("annex", "part")
        elif style.startswith("decimal") and style != "decimal1":
            self._keep("annex", "part", "article", "sign", "section", *(f"decimal{n}" for n in range(int(style[7:]))))
        elif style in ("decimal1", "section") and not (style == "decimal1" and "sign" in styles):
            # Lettered recitals end where the clauses begin; a lettered heading stands above them.
            self._keep(
                "annex",
                "part",
                "article",
                "section",
                *(v.style for v in self.open if v.titled and v.style in ("I.", "A.")),
            )
        self.open.append(_Level(style, number.rstrip(".:"), titled))
        self.locus = self._cite()

    def _keep(self, *styles: str) -> None:
        self.open = [level for level in self.open if level.style in styles]

    def _style(self, kind: str, number: str) -> str:
        core = number.strip("().:")
        if kind in ("dotted", "section") and "." in core.split()[-1]:
            return f"decimal{min(core.split()[-1].count('.') + 1, 9)}"
        if kind in (*NAMED, "sign"):
            return kind
        if core.isdigit():
            return number.replace(core, "1") if number.endswith(")") else "decimal1"
        letter, roman = ("a", "i") if core.islower() else ("A", "I")
        letters = number.replace(core, letter)
        # "(i)" after "(h)" is a letter.
        follows = any(v.style == letters and ord(v.label.strip("()")[0]) + 1 == ord(core[0]) for v in self.open)
        if ROMAN.fullmatch(core) and not (follows and len(set(core)) == 1):
            return number.replace(core, roman)
        return number.replace(core, letter * 2) if len(core) == 2 and not follows else letters

    def _cite(self) -> str:
        annex, cited = "", ""
        for level in self.open:
            core = level.label.strip("()")
            if level.style == "annex":
                annex = level.label
            elif level.style.startswith("decimal") and level.style != "decimal1":
                cited = core.split()[-1]
            elif cited.startswith(("§", "Artikel")):
                unit = "lit." if core.isalpha() else "Nr." if "Abs." in cited else "Abs."
                cited += f" {unit} {core}"
            elif level.style == "part":
                cited = level.label if level is self.open[-1] else ""
            elif not cited or level.style in (*NAMED, "sign"):
                cited = level.label.replace("§", "§ ").replace("  ", " ")
            else:
                cited = cited.rstrip(")") if "(" not in cited else cited
                cited += f"({core})" if level.label.endswith(")") else f".{core}"
        return ", ".join(filter(None, (annex, cited)))


def mark_clauses(text: str, blocks: list[Block]) -> None:
    """Fills in `number`, `locus` and `level`, and turns blocks that only name a clause into headings."""
    outline = _Outline()
    numbered_heading = 0
    for block in blocks:
        if block.kind in ("footnote", "field"):
            continue
        opening = text[block.start : min(block.end, block.start + 200)]
        found = leading_number(opening)
        if found and block.kind == "table_row" and (found.lastgroup == "bare" or block.end - block.start < 80):
            found = None
        if found and found.lastgroup:
            rest = opening[found.end() :].strip(" -–—:\n")
            block.number = " ".join(found[0].split()).rstrip(":")
            if block.kind == "heading":
                numbered_heading = block.level
            elif block.kind == "paragraph" and not block.number.endswith(")") and _is_title(rest):
                block.kind = "heading"
            # A document that is itself an exhibit says so at its top, and its clauses are cited without that.
            if found.lastgroup != "annex" or outline.open or block.start > TITLE_CHARACTERS:
                outline.enter(found.lastgroup, block.number, block.kind == "heading")
            block.level = len(outline.open) or 1
        elif block.number and block.number[0].isdigit():
            outline.enter("dotted" if "." in block.number.rstrip(".") else "bare", block.number, False)
            block.level = len(outline.open)
        elif block.kind == "heading":
            if 0 < block.level <= numbered_heading:
                outline.open = [level for level in outline.open if level.style == "annex"]
                outline.locus = outline.open[0].label if outline.open else None
            block.level = block.level or 1
        elif block.kind == "paragraph" and opening.isupper() and len(opening) > 3 and looks_like_heading(opening):
            block.kind, block.level = "heading", 1
        if outline.locus:
            block.locus = outline.locus
