"""The machine-readable zone of ICAO Doc 9303 (TD1, TD2, TD3): finding it in OCR text and cutting it into fields.

OCR drops and doubles fillers, so no field is taken by its column. The run of birth date, sex and expiry date is found
first, since it carries two check digits, and the other fields are counted off from it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Literal

from workbench.schema.vocabulary import vocabulary

_WORDS = vocabulary(__package__, "mrz")
STATES = frozenset(_WORDS["states"].split())
_TO_DIGITS = str.maketrans(_WORDS["letter_for_digit"])
_TO_LETTERS = str.maketrans(_WORDS["digit_for_letter"])
_ALPHABET = ascii_uppercase + digits + "<"
_TO_ALPHABET = str.maketrans(
    ascii_lowercase + "".join(_WORDS["look_alikes"].values()),
    ascii_uppercase + "".join(character * len(others) for character, others in _WORDS["look_alikes"].items()),
)
_DIGIT = f"[0-9{''.join(_WORDS['letter_for_digit'])}]"
_DATES = re.compile(rf"(?=((?:{_DIGIT}|<){{6}}{_DIGIT})(.)({_DIGIT}{{7}}))")
_SIGN = re.compile(r"<[<K]|«[«<]|[MF](?<=\d{7}.)\d{7}")
_WIDTH = {"TD1": 30, "TD2": 36, "TD3": 44}

Format = Literal["TD1", "TD2", "TD3"]


@dataclass(frozen=True, slots=True)
class Piece:
    """Characters of the zone, and their span in the text."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Zone:
    format: Format
    lines: list[Piece]
    code: str  # the kind of document: P, I, A, C or V; empty where the first line was not read
    state: str
    name: Piece | None
    number: Piece | None  # each of these three ends with its check digit
    birth: Piece
    expiry: Piece
    nationality: Piece
    sex: Piece
    optional: Piece | None
    composite: str  # the last check digit; empty where it was not read, or the document has none

    @property
    def width(self) -> int:
        return _WIDTH[self.format]


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    offsets: list[int]

    def cut(self, start: int, end: int | None = None) -> Piece:
        offsets = self.offsets[start:end] or self.offsets[-1:]
        return Piece(self.text[start:end], offsets[0], offsets[-1] + 1)


def check_digit(characters: str) -> str:
    """The 7-3-1 check digit.

    >>> check_digit("520727")
    '3'
    """
    values = (0 if character == "<" else int(character, 36) for character in characters)
    return str(sum(value * weight for value, weight in zip(values, cycle((7, 3, 1)))) % 10)


def holds(field: str) -> bool:
    """Whether a field agrees with the check digit that ends it."""
    return check_digit(field[:-1]) == as_digits(field[-1:])


def as_digits(characters: str) -> str:
    return characters.translate(_TO_DIGITS)


def as_letters(characters: str) -> str:
    return characters.translate(_TO_LETTERS)


def find_zones(text: str) -> list[Zone]:
    """Every zone in a text, the one with most sound check digits first."""
    if not _SIGN.search(text):
        return []
    lines = list(_lines(text))
    zones = [zone for index in range(len(lines)) if (zone := _zone_at(lines, index))]
    return sorted(zones, key=lambda zone: -sum(holds(p.text) for p in (zone.number, zone.birth, zone.expiry) if p))


def _lines(text: str) -> Iterator[_Line]:
    # A reflowed paragraph holds the zone's lines side by side; each is then one long word.
    for row in re.finditer(r"[^\n]{12,}", text):
        words = list(re.finditer(r"[A-Z0-9<]{28,}", row[0]))
        for part in words if len(words) > 1 or (words and len(row[0]) > 60) else [re.match(".*", row[0])]:
            if part is None or len(part[0]) > 90 or sum(map(str.islower, part[0])) > len(part[0]) / 3:
                continue
            kept = [
                (character, row.start() + part.start() + offset)
                for offset, character in enumerate(part[0].translate(_TO_ALPHABET))
                if character in _ALPHABET
            ]
            line = "".join(character for character, _ in kept)
            if len(line) >= 12 and ("<" in line or len(line) >= 28):
                yield _Line(line, [offset for _, offset in kept])


def _zone_at(lines: list[_Line], index: int) -> Zone | None:
    line = lines[index]
    runs = [run for run in _DATES.finditer(line.text) if sum(map(str.isdigit, run[1] + run[3])) >= 8]
    if not runs:
        return None

    def soundness(run: re.Match[str]) -> int:
        return holds(as_digits(run[1])) + holds(as_digits(run[3])) + (run[2] in "MF<") + (run.start() in (0, 13))

    best = max(runs, key=soundness)
    if soundness(best) < 2 + best[2].isdigit():
        return None
    at = best.start()
    birth, expiry = (_digits(line.cut(start, start + 7)) for start in (at, at + 8))
    earlier, later = lines[max(0, index - 2) : index][::-1], lines[index + 1 : index + 3]
    read = _card if at < 6 else _booklet
    return read(line, at, birth, expiry, earlier, later)


def _digits(piece: Piece) -> Piece:
    return Piece(as_digits(piece.text), piece.start, piece.end)


def _card(line: _Line, at: int, birth: Piece, expiry: Piece, earlier: list[_Line], later: list[_Line]) -> Zone:
    first = next((one for one in earlier if re.search(r"\d.*\d", one.text[5:]) and len(one.text) >= 15), None)
    third = next((one for one in later if _is_name(one)), None)
    nationality = line.cut(at + 15, at + 18)
    code, state, number, optional = "", "", None, None
    if first:
        code, state, start = _heading(first.text, nationality.text)
        number, optional = first.cut(start, start + 10), first.cut(start + 10)
        # A number longer than nine characters has a filler for a check digit, and goes on in the optional data.
        if overflow := re.match(r"[^<]{9}<([^<]{2,})", first.text[start:]):
            whole = first.cut(start, start + overflow.end())
            number = Piece(whole.text.replace("<", ""), whole.start, whole.end)
    return Zone(
        "TD1", [one.cut(0) for one in (first, line, third) if one], code, state, third.cut(0) if third else None,
        number, birth, expiry, nationality, line.cut(at + 7, at + 8), optional,
        as_digits(line.text[-1]) if first and len(line.text) > at + 20 and line.text[-1] != "<" else "",
    )  # fmt: skip


def _booklet(line: _Line, at: int, birth: Piece, expiry: Piece, earlier: list[_Line], later: list[_Line]) -> Zone:
    first = next((one for one in earlier + later if _is_name(one)), None)
    germany = re.search(r"(?<=\d)[D0O]<[<K]{0,2}$", line.text[:at])
    split = germany.start() if germany else at - 3
    nationality, number = line.cut(split, at), line.cut(max(0, split - 10), split)
    code, state, start = _heading(first.text, nationality.text) if first else ("", "", 0)
    tail = line.cut(at + 15)
    if overflow := number.text.endswith("<") and re.match(r"[^<]{2,}", tail.text):
        number = Piece(number.text[:-1] + overflow[0], number.start, number.end)
    long = code == "P" or (code in ("", "V") and len(line.text) > 40)
    has_composite = code != "V" and len(tail.text) > 4 and tail.text[-1] != "<"
    return Zone(
        "TD3" if long else "TD2", [one.cut(0) for one in (first, line) if one], code, state,
        first.cut(start) if first else None, number, birth, expiry, nationality, line.cut(at + 7, at + 8),
        line.cut(at + 15, -1) if has_composite else tail, as_digits(tail.text[-1]) if has_composite else "",
    )  # fmt: skip


def _is_name(line: _Line) -> bool:
    return "<" in line.text and sum(map(str.isdigit, line.text)) <= 4 and sum(map(str.isalpha, line.text)) >= 3


def _heading(line: str, nationality: str) -> tuple[str, str, int]:
    """The document code and issuing state that open a first line, and where the rest begins."""
    line, nationality = as_letters(line[:9]), as_letters(nationality)
    for pattern in (
        rf"([PIACV]).({nationality})",
        r"([PIACV]).(D|O(?=<<))<[<K]?",
        rf".{{0,2}}?([PIACV]).{{0,2}}?({nationality})",
        rf"(.?).?({nationality})",
        r".{0,2}?([PIACV])<([A-Z]{3})",
        r"(.).(.{3})",
    ):
        if found := re.match(pattern, line):
            return (
                found[1] if found[1] in "PIACV" else "",
                "D" if found[2] == "O" else found[2].rstrip("<"),
                found.end(),
            )
    return "", "", 0


def composite_holds(zone: Zone, number: str, birth: str, expiry: str) -> bool | None:
    """Whether the last check digit agrees with these fields; None where too little of the zone was read to tell."""
    if not (zone.composite.isdigit() and zone.optional):
        return None
    number = number if len(number) == 10 else number[:9] + "<"
    # Fillers count as zero, so only where the other characters stand matters.
    optional = zone.optional.text
    if zone.format == "TD1":
        second = next(line.text for line in zone.lines if line.start <= zone.birth.start < line.end)
        rest = second[second.find(zone.nationality.text, 15) + 3 : -1]
        spellings = [number + one[:15].ljust(15, "<") + birth + expiry + rest for one in _readings(optional)]
    else:
        own_digit = zone.format == "TD3"
        body, digit = (optional[:-1], as_digits(optional[-1:])) if own_digit else (optional, "")
        spellings = [number + birth + expiry + one[:14].ljust(14, "<") + digit for one in _readings(body)]
    return any(check_digit(spelling) == zone.composite for spelling in spellings)


def _readings(optional: str) -> list[str]:
    """No field that is wanted lies in the optional data, so its look-alikes are not held against the document."""
    return [optional, as_digits(optional), optional.replace("O", "0"), as_letters(optional)]
