"""Settles each field of a machine-readable zone against its check digit, the calendar and the printed page."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from rapidfuzz.distance import Hamming, Levenshtein

from workbench.extraction.finding import GUESS, HINT, LIKELY, Finding, Value
from workbench.extraction.mrz import STATES, Piece, Zone, as_letters, composite_holds, holds
from workbench.extraction.mrz_names import settle_name
from workbench.extraction.printed import PrintedPage, misread, real_day, spellings, unlikeness
from workbench.extraction.result import Check
from workbench.extraction.sheet import Sheet
from workbench.schema.vocabulary import vocabulary

_SEXES = vocabulary(__package__, "mrz")["sex"]
_CONFIRMED, _CHECKED = 0.99, 0.92
_LABELS = {"birth": "date of birth", "expiry": "expiry date", "number": "document number"}
_PRINT_ALONE = "It is taken from the printed page alone."


class Settlement:
    """The `findings` and `checks` of the first zone.

    Its parts are name, nationality, birth, number, expiry, sex, line1 and line2. `labelled` holds what the page's own
    labels gave for them.
    """

    def __init__(self, sheet: Sheet, zones: list[Zone], labelled: Mapping[str, Finding]) -> None:
        self.sheet, self.zone, self.labelled = sheet, zones[0], labelled
        self.page = PrintedPage(sheet.text, zones)
        self.scanned = sheet.scanned(self.zone.birth.start)
        self.checks: list[Check] = []
        self._settled: dict[str, str] = {}  # the fields that have a check digit, with it
        expiry = self._day("expiry", self.zone.expiry, date(2079, 12, 31))  # no zone expired before 1980
        last_birthday = min(date.today(), expiry.value if expiry and isinstance(expiry.value, date) else date.max)
        found = {
            "name": self._name(),
            "nationality": self._nationality(),
            "birth": self._day("birth", self.zone.birth, last_birthday),
            "number": self._number(),
            "expiry": expiry,
            "sex": self._sex(),
        }
        self._composite()
        if {zone.birth.text for zone in zones[1:] if holds(zone.birth.text)} - {self.zone.birth.text}:
            self._check("one holder", False, "name", "The file holds the papers of more than one person.")
        self.findings = {part: one for part, one in found.items() if one}
        self.findings |= dict(self._lines())

    def _check(self, name: str, passed: bool, part: str, failure: str) -> str | None:
        self.checks.append(Check.of(name, passed, [part], failure))
        return None if passed else failure

    def _against_print(self, part: str, value: object, rival: object | None) -> str | None:
        label = _LABELS.get(part, part)
        failure = f"The machine-readable zone gives the {label} as {value}, but the page prints {rival}."
        return self._check(f"{label} as printed", rival is None, part, failure)

    def _check_digit(self, part: str, field: str) -> str | None:
        self._settled[part] = field
        failure = f"The check digit of the {_LABELS[part]} does not agree with it."
        return self._check(f"{_LABELS[part]} check digit", holds(field), part, failure)

    def _sure_label(self, part: str) -> Finding | None:
        labelled = self.labelled.get(part)
        return labelled if labelled and labelled.confidence > LIKELY else None

    def _day(self, part: str, piece: Piece, latest: date) -> Finding | None:
        digits, digit, doubt = piece.text[:6], piece.text[6], None
        if "<" in digits:  # the state does not know the day
            return self.labelled.get(part)
        near = [six for six in self.page.days if Hamming.distance(six, digits) <= 2]
        fitting = [six for six in near if holds(six + digit)]
        if (
            self.scanned
            and digits not in near
            and len(fitting) == 1
            and not (holds(piece.text) and _day(digits, latest))
        ):
            digits, doubt = fitting[0], "The zone was misread here; the printed date fits its check digit."
        day = _day(digits, latest)
        if day is None:
            self._check("real day", False, part, f"The machine-readable zone gives an impossible {_LABELS[part]}.")
            printed = self.labelled.get(part) or (self._printed_day(near[0], latest) if len(near) == 1 else None)
            return printed and replace(printed, confidence=GUESS, doubt=_PRINT_ALONE)
        doubt = self._check_digit(part, digits + digit) or doubt
        if same := self._printed_day(digits, latest):
            self._against_print(part, day, None)
            return _finding(same.value, piece, _CONFIRMED, doubt)
        if rival := self._rival_day(part, day):
            doubt = self._against_print(part, day, rival)
        return _finding(day, piece, _CHECKED, doubt)

    def _printed_day(self, digits: str, latest: date) -> Finding | None:
        one = self.page.days.get(digits)
        day = one and (one.day if one.has_century else _day(digits, latest))
        return Finding(day, one.start, one.end, 1) if one and day else None

    def _rival_day(self, part: str, day: date) -> date | None:
        """A printed date that stands where this one should. One look-alike digit on a scan is the OCR's fault."""
        labelled = self._sure_label(part)
        rivals = [labelled.value] if labelled and isinstance(labelled.value, date) else []
        # Nothing on a passport is later than its expiry, or earlier than the birth.
        days = (one.day for one in self.page.days.values() if one.has_century)
        rivals += (other for other in days if (other > day if part == "expiry" else other < day))
        return next(
            (one for one in rivals if not (self.scanned and misread(f"{day:%y%m%d}", f"{one:%y%m%d}", 1))), None
        )

    def _number(self) -> Finding | None:
        piece = self.zone.number
        if piece is None or len(piece.text.strip("<")) < 3:
            return self.labelled.get("number")
        read, digit = piece.text[:-1], piece.text[-1]
        printed = self._printed_number(read, digit)
        # Many states use no letter O in their numbers.
        zeroed = read.replace("O", "0")
        number = printed or (zeroed if self.scanned and not holds(piece.text) and holds(zeroed + digit) else read)
        value = number.replace("<", "")
        doubt = self._check_digit("number", number + digit)
        if printed:
            self._against_print("number", value, None)
        elif rival := self._rival_number(value):
            doubt = self._against_print("number", value, rival)
        elif self.scanned and (number != read or len(read) < 9 or re.search(r"K$|\d[GSLO]", value)):
            # K and a filler, G and 6, S and 8, L and 1 are worth the same to the check digit.
            doubt = doubt or "The printed number could not be read, and the check digit cannot rule out a look-alike."
        return _finding(value, piece, _CONFIRMED if printed else _CHECKED, doubt)

    def _printed_number(self, read: str, digit: str) -> str | None:
        """The number as read, or as OCR may have misread it, if it fits the check digit and the page has it."""
        candidates = [read]
        if self.scanned:
            candidates += (one for one in spellings(read) if "<" not in one.rstrip("<") and one[0] != "<")
        if self.scanned and not (holds(read + digit) and len(read) >= 9):
            padded = (number.ljust(9, "<") for number in self.page.numbers)
            candidates += (number for number in padded if Levenshtein.distance(number, read) <= 2)
        return next((one for one in candidates if holds(one + digit) and self.page.has_number(one)), None)

    def _rival_number(self, value: str) -> str | None:
        labelled = self._sure_label("number")
        rivals = [re.sub(r"\W", "", str(labelled.value))] if labelled else []
        rivals += (one for one in self.page.numbers if len(one) == len(value) and Hamming.distance(one, value) <= 2)
        others = (one for one in rivals if one != value)
        return next((one for one in others if not (self.scanned and (misread(value, one, 3) or one in value))), None)

    def _composite(self) -> None:
        passed = composite_holds(self.zone, **self._settled) if len(self._settled) == 3 else None
        if passed is not None:
            failure = "The last check digit of the machine-readable zone does not agree."
            self._check("composite check digit", passed, "line2", failure)

    def _nationality(self) -> Finding | None:
        piece, state, printed = self.zone.nationality, self.zone.state, self.page.codes
        code = "D" if re.fullmatch(r"[D0O]<[<K]*", piece.text) else as_letters(piece.text).rstrip("<")
        if not code:
            return None

        def distance(other: str) -> float:
            # The issuing state is nearly always the same code, read a second time.
            return 2 * unlikeness(other, piece.text) + unlikeness(other, state or other) - (other in printed)

        if self.scanned and code not in STATES and not (code == state and code in printed):
            nearest = min(sorted(one for one in STATES if len(one) == 3), key=distance)
            code = nearest if unlikeness(nearest, piece.text) <= 1.2 + (nearest == state) else code
        sure = code in printed or (code in STATES and (code == state or not self.scanned))
        return _finding(
            code, piece, _CHECKED, None if sure else "No check digit covers it, and the page does not confirm it."
        )

    def _sex(self) -> Finding | None:
        piece, labelled = self.zone.sex, self.labelled.get("sex")
        if piece.text == "<":
            return None
        if not (sex := _SEXES.get(piece.text)):
            alone = re.search(r"(?<![^\t\n])(?:\w ?/ ?)?([MF])(?![^\t\n])", self.page.text)
            return alone and Finding(alone[1], *alone.span(), HINT, doubt=_PRINT_ALONE)
        printed = labelled and re.fullmatch(r"(?:\w ?/ ?)?([MF])(?:ALE|EMALE)?", str(labelled.value).upper())
        if printed:
            return _finding(
                sex, piece, _CONFIRMED, self._against_print("sex", sex, None if printed[1] == sex else printed[1])
            )
        return _finding(sex, piece, _CHECKED, None if sex == piece.text else f"It was read as {piece.text}.")

    def _name(self) -> Finding | None:
        name = settle_name(self.zone.name, self.page.text, self.scanned) if self.zone.name else None
        labelled = self._sure_label("name")
        if name is None:
            return self.labelled.get("name")
        if name.confidence > _CHECKED:
            self._against_print("name", name.value, None)
        elif labelled and not self.scanned and self.zone.name and self.zone.name.text.endswith("<"):
            return replace(name, doubt=self._against_print("name", name.value, labelled.value))
        return name

    def _lines(self) -> Iterator[tuple[str, Finding]]:
        """The first two lines, as the settled fields spell them. No check digit covers the whole of the first."""
        zone = self.zone
        sure = all(check.passed for check in self.checks) and not any(one.doubt for one in self.findings.values())
        for line in zone.lines:
            second = line.start <= zone.birth.start < line.end
            if second or (line is zone.lines[0] and zone.state):
                text = self._respelled(line)
                checked = not self.scanned or (second and text == line.text and bool(zone.composite))
                confidence = _CHECKED if sure and checked and len(text) == zone.width else LIKELY
                yield f"line{1 + second}", Finding(text, line.start, line.end, confidence)

    def _respelled(self, line: Piece) -> str:
        zone, text = self.zone, line.text
        nationality = self.findings.get("nationality")
        settled = self._settled | ({"nationality": str(nationality.value).ljust(3, "<")} if nationality else {})
        for part, characters in settled.items():
            piece: Piece = getattr(zone, part)
            if line.start <= piece.start < line.end and len(characters) <= 10:
                text = text.replace(piece.text, characters, 1)
        if line is zone.lines[0] and zone.state:
            text = as_letters(text[:5]) + text[5:] if zone.format == "TD1" else as_letters(text)
        # OCR miscounts a long run of fillers.
        fillers = max(re.findall("<{2,}", text), key=len, default="")
        return text.replace(fillers, "<" * max(1, len(fillers) + zone.width - len(text)), 1) if fillers else text


def _finding(value: Value, piece: Piece, confidence: float, doubt: str | None) -> Finding:
    return Finding(value, piece.start, piece.end, HINT if doubt else confidence, doubt=doubt)


def _day(digits: str, latest: date) -> date | None:
    """The day that six digits mean, in the last century that does not put it after `latest`."""
    day = real_day(2000 + int(digits[:2]), int(digits[2:4]), int(digits[4:]))
    return day and (day if day <= latest else real_day(day.year - 100, day.month, day.day))
