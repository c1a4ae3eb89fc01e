"""Settles each field of a machine-readable zone against its check digit, the calendar and the printed page."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import combinations, product

from rapidfuzz.distance import Hamming, Levenshtein

from workbench.extraction.finding import Finding
from workbench.extraction.mrz import STATES, Piece, Zone, as_letters, composite_holds, holds
from workbench.extraction.mrz_names import settle_name
from workbench.extraction.result import Check
from workbench.extraction.sheet import Sheet
from workbench.schema.vocabulary import vocabulary
from workbench.text.dates import MONTHS, find_dates

_WORDS = vocabulary(__package__, "mrz")
_ALIKE = {frozenset(pair) for pair in _WORDS["alike"]}
_CONFIRMED, _CHECKED, _UNCONFIRMED = 0.99, 0.92, 0.7
_SPACED_DATE = re.compile(r"(?<!\d)(?=(\d\d)[ .,/-]{0,2}(\d\d)[ .,/-]{0,2}((?:19|20)\d\d)(?!\d))")
_WORDED_DATE = re.compile(r"(?<!\d)(\d\d?)[ .]{0,2}(\d?[^\d\n]{3,18}?)[ .\t-]{0,2}((?:19|20)?\d\d)(?!\d)")
_LABELS = {"birth": "date of birth", "expiry": "expiry date", "number": "document number"}


class Settlement:
    """`printed` holds what the page's own labels gave for the parts of the zone: birth, expiry, number and so on."""

    def __init__(self, sheet: Sheet, zone: Zone, zones: list[Zone], printed: Mapping[str, Finding]) -> None:
        self.sheet, self.zone, self.printed = sheet, zone, printed
        self.scanned = sheet.scanned(zone.birth.start)
        self.checks: list[Check] = []
        self._settled: dict[str, str] = {}
        page = list(sheet.text)
        for line in (line for one in zones for line in one.lines):
            page[line.start : line.end] = " " * (line.end - line.start)
        self.page = "".join(page)
        expiry = self._day("expiry", zone.expiry, None)
        found = {
            "name": self._name(),
            "nationality": self._nationality(),
            "birth": self._day("birth", zone.birth, expiry),
            "number": self._number(),
            "expiry": expiry,
            "sex": self._sex(),
        }
        self._composite()
        self.findings = {part: one for part, one in found.items() if one}
        self.findings |= dict(self._lines())
        if others := {one.birth.text for one in zones if holds(one.birth.text)} - {zone.birth.text}:
            self._check("one holder", not others, "name", "The file holds the papers of more than one person.")

    def _check(self, name: str, passed: bool, part: str, failure: str) -> None:
        self.checks.append(Check(name=name, passed=passed, fields=[part], detail="" if passed else failure))

    def _against_print(self, part: str, value: object, rival: object | None) -> str | None:
        label = _LABELS.get(part, part)
        failure = f"The machine-readable zone gives the {label} as {value}, but the page prints {rival}."
        self._check(f"{label} as printed", rival is None, part, failure)
        return failure if rival else None

    def _check_digit(self, part: str, passed: bool) -> str | None:
        failure = f"The check digit of the {_LABELS[part]} does not agree with it."
        self._check(f"{_LABELS[part]} check digit", passed, part, failure)
        return None if passed else failure

    @cached_property
    def _printed_days(self) -> list[Finding]:
        """Dates as passports print them, with spaces or with the month in two languages. Confidence 1: a full year."""
        found = [
            Finding(day, one.start, one.end, float(str(day.year) in self.page[one.start : one.end]))
            for one in find_dates(self.page)
            for day in filter(None, (one.value, one.alternative))
        ]
        for match in _SPACED_DATE.finditer(self.page):
            if day := _calendar(int(match[3]), int(match[2]), int(match[1])):
                found.append(Finding(day, match.start(1), match.end(3), 1))
        for match in _WORDED_DATE.finditer(self.page):
            month = next((MONTHS[word] for word in re.findall("[a-zäé]+", match[2].lower()) if word in MONTHS), 0)
            if day := _calendar(int(match[3]) + (2000 if len(match[3]) == 2 else 0), month, int(match[1])):
                found.append(Finding(day, *match.span(), float(len(match[3]) == 4)))
        return found

    def _day(self, part: str, piece: Piece, expiry: Finding | None) -> Finding | None:
        digits = piece.text[:6]
        if "<" in digits:  # the state does not know the day
            return self.printed.get(part)
        days = {_six(one): one for one in sorted(self._printed_days, key=lambda one: one.confidence)}
        day = _with_century(digits, expiry.value if expiry else None, part == "birth")
        doubt = None
        if not (day and holds(piece.text)) and digits not in days:
            near = [six for six in days if Hamming.distance(six, digits) <= 2]
            labelled = self.printed.get(part)
            sound = [six for six in near if holds(six + piece.text[6])]
            if self.scanned and len(sound) == 1:
                digits, doubt = sound[0], "The machine-readable zone was misread here; the printed date fits its check digit."
            elif not day:
                self._check("real day", False, part, f"The machine-readable zone gives an impossible {_LABELS[part]}.")
                found = labelled or (days[near[0]] if len(near) == 1 else None)
                return found and replace(found, value=_with_century(_six(found), None, part == "birth") if found.confidence == 0 else found.value, confidence=0.6, doubt="It is taken from the printed page alone.")
            day = _with_century(digits, expiry.value if expiry else None, part == "birth")
        if day is None:
            return None
        self._settled[part] = digits + piece.text[6]
        doubt = self._check_digit(part, holds(self._settled[part])) or doubt
        if same := days.get(digits):
            self._against_print(part, day, None)
            return Finding(same.value if same.confidence else day, piece.start, piece.end, _CONFIRMED, doubt=doubt)
        if rival := self._rival_day(part, day, days):
            doubt = self._against_print(part, day, self.sheet.clean(rival.start, rival.end))
        return Finding(day, piece.start, piece.end, _UNCONFIRMED if doubt else _CHECKED, doubt=doubt)

    def _rival_day(self, part: str, day: date, days: Mapping[str, Finding]) -> Finding | None:
        """A printed date that stands where this one should. One look-alike digit on a scan is the OCR's fault."""
        own = day.strftime("%y%m%d")
        rivals = [one for one in [self.printed.get(part)] if one and one.confidence > 0.8]
        for one in days.values():
            # Nothing on a passport is later than its expiry or earlier than the birth.
            if one.confidence and isinstance(one.value, date) and (one.value > day if part == "expiry" else one.value < day):
                rivals.append(one)
        return next((one for one in rivals if not (self.scanned and _misread(own, _six(one), 1))), None)

    def _number(self) -> Finding | None:
        piece = self.zone.number
        if piece is None or len(piece.text) < 3:
            return self.printed.get("number")
        read, digit = piece.text[:-1], piece.text[-1]
        page = re.sub(r"[ .-]", "", self.page.upper())
        sound = [one for one in _spellings(read, 2 if self.scanned else 0) if holds(one + digit)]
        printed = [one for one in sound if one.strip("<") and one.replace("<", "") in page]
        # A filler read as K leaves the check digit sound, so only the page can tell them apart.
        number = next(iter(printed), None) or self._printed_number(read, digit)
        confirmed = number is not None
        number = number or next(iter(sound[:1] if sound[:1] == [read] or "O" in read or "I" in read[2:] else []), read)
        self._settled["number"] = number + digit
        doubt = self._check_digit("number", holds(number + digit))
        value = number.replace("<", "")
        if confirmed:
            self._against_print("number", value, None)
        elif rival := self._rival_number(value):
            doubt = self._against_print("number", value, rival)
        elif number != read or (self.scanned and (value.endswith("K") or re.search(r"\d[GSLO]|[GSLO]\d*[A-Z]", value))):
            doubt = doubt or "The printed number could not be read, and the check digit cannot tell its look-alikes apart."
        return Finding(value, piece.start, piece.end, _UNCONFIRMED if doubt else _CONFIRMED if confirmed else _CHECKED, doubt=doubt)

    def _printed_tokens(self) -> list[str]:
        return re.findall(r"\b(?=[A-Z]*\d)[A-Z\d]{6,14}\b", self.page)

    def _printed_number(self, read: str, digit: str) -> str | None:
        """A printed number that fits the check digit, where the zone's own does not."""
        if not self.scanned or (holds(read + digit) and len(read) >= 9):
            return None
        fitting = (token.ljust(9, "<") for token in self._printed_tokens() if holds(token + digit))
        return next((token for token in fitting if Levenshtein.distance(token, read) <= 2), None)

    def _rival_number(self, value: str) -> str | None:
        labelled = self.printed.get("number")
        rivals = [re.sub(r"\W", "", str(labelled.value))] if labelled and labelled.confidence > 0.8 else []
        rivals += (token for token in self._printed_tokens() if len(token) == len(value) and Hamming.distance(token, value) <= 2)
        return next((one for one in rivals if not (self.scanned and (_misread(value, one, 3) or one in value))), None)

    def _composite(self) -> None:
        if len(self._settled) == 3:
            passed = composite_holds(self.zone, self._settled["number"], self._settled["birth"], self._settled["expiry"])
            if passed is not None:
                self._check("composite check digit", passed, "line2", "The last check digit of the machine-readable zone does not agree.")

    def _nationality(self) -> Finding:
        piece, state = self.zone.nationality, self.zone.state
        code = "D" if re.fullmatch(r"[D0O]<[<K]*", piece.text) else as_letters(piece.text).rstrip("<")
        if code not in STATES:
            known = [one for one in STATES if _misread(one, piece.text, 1) or (one == state and Levenshtein.distance(one, code) == 1)]
            code = state if state in known else known[0] if len(known) == 1 and code != state else code
        agreed = code == state or bool(re.search(rf"\b{re.escape(code)}\b", self.page))
        if agreed or (code in STATES and not self.scanned):
            return Finding(code, piece.start, piece.end, 0.97 if code in STATES else 0.88)
        return Finding(code, piece.start, piece.end, _UNCONFIRMED, doubt="No check digit covers it, and nothing else on the page confirms it.")

    def _sex(self) -> Finding | None:
        piece = self.zone.sex
        if not (sex := _WORDS["sex"].get(piece.text)):
            return None
        printed = self.printed.get("sex")
        letters = re.fullmatch(r"(?:\w ?/ ?)?([MF])(?:ALE|EMALE)?", str(printed.value).upper()) if printed else None
        doubt = self._against_print("sex", sex, letters[1] if letters[1] != sex else None) if letters else None
        if sex != piece.text and not letters:
            doubt = f"It was read as {piece.text}."
        return Finding(sex, piece.start, piece.end, _UNCONFIRMED if doubt else 0.95, doubt=doubt)

    def _name(self) -> Finding | None:
        if self.zone.name is None:
            return self.printed.get("name")
        name = settle_name(self.zone.name, self.page, self.scanned)
        if name is None:
            return self.printed.get("name")
        printed = self.printed.get("name")
        if name.confidence > _CHECKED:
            self._against_print("name", name.value, None)
        elif printed and printed.confidence > 0.8 and not self.scanned and (name.doubt or "").startswith("The page"):
            return replace(name, doubt=self._against_print("name", name.value, printed.value))
        return name

    def _lines(self) -> Iterator[tuple[str, Finding]]:
        """The lines as the settled fields spell them."""
        zone = self.zone
        sure = all(check.passed for check in self.checks) and not any(one.doubt for one in self.findings.values())
        repairs = [(piece, self._settled.get(part)) for part, piece in (("birth", zone.birth), ("expiry", zone.expiry))]
        repairs += [(zone.nationality, str(self.findings["nationality"].value).ljust(3, "<"))]
        repairs += [(zone.number, self._settled.get("number"))] if zone.number and len(zone.number.text) <= 10 else []
        for number, line in enumerate(zone.lines[:2], 1 if zone.code or len(zone.lines) > 1 + (zone.format == "TD1") else 2):
            text = line.text
            for piece, settled in repairs:
                if settled and line.start <= piece.start < line.end:
                    text = text.replace(piece.text, settled, 1)
            if number == 1 and zone.name and zone.name.end == line.end:
                text = as_letters(text)
            elif number == 1:
                text = as_letters(text[:5]) + text[5:]
            if fillers := max(re.finditer("<{2,}", text), key=lambda run: len(run[0]), default=None):
                text = text[: fillers.start()] + "<" * max(1, len(fillers[0]) + zone.width - len(text)) + text[fillers.end() :]
            exact = sure and len(text) == zone.width and (not self.scanned or (number == 2 and text == line.text and bool(zone.composite)))
            yield f"line{number}", Finding(text, line.start, line.end, _CHECKED if exact else 0.8)


def _spellings(read: str, most: int) -> Iterator[str]:
    """What was read, then what it may have been with up to `most` look-alike characters; fillers for K first."""
    yield read
    if most and re.search("K+<*$", read):
        yield from (read[:at] + "<" * (len(read) - at) for at in range(len(read.rstrip("K<")), len(read)))
    if most and (plain := read.replace("O", "0")) != read:
        yield plain
    for count in range(1, most + 1):
        for places in combinations(range(len(read)), count):
            options = ([other for pair in _WORDS["alike"] if read[at] in pair for other in pair if other != read[at]] for at in places)
            for characters in product(*options):
                swapped = dict(zip(places, characters, strict=True))
                yield "".join(swapped.get(at, character) for at, character in enumerate(read))


def _misread(first: str, second: str, most: int) -> bool:
    """Whether two strings differ in nothing but a few look-alike characters."""
    pairs = [frozenset(pair) for pair in zip(first, second, strict=False) if pair[0] != pair[1]]
    return len(first) == len(second) and len(pairs) <= most and all(pair in _ALIKE for pair in pairs)


def _six(day: Finding) -> str:
    return str(day.value).replace("-", "")[2:]


def _calendar(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _with_century(digits: str, expiry: object, is_birth: bool) -> date | None:
    """Nobody is born in the future or after the passport has expired, and no zone expired before 1980."""
    day = _calendar(2000 + int(digits[:2]), int(digits[2:4]), int(digits[4:]))
    latest = min(date.today(), expiry if isinstance(expiry, date) else date.max) if is_birth else date(2079, 12, 31)
    return day and (day if day <= latest else _calendar(day.year - 100, day.month, day.day))
