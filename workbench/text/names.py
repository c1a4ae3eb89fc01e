"""Names of organisations and people: finding them in text, and one rule for comparing them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from anyascii import anyascii

from workbench.schema.vocabulary import vocabulary

NameKind = Literal["legal_entity", "natural_person"]

_MAX_WORDS = 7
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "&": " ", "+": " ", ".": "", "'": "", "’": ""})
_CAPITAL = "[A-ZÀ-ÖØ-ÞĆČĐİŁŚŞŠŻŽ]"
_WORD = rf"{_CAPITAL}[^\W\d_]*(?:[-'’][^\W\d_]{{2,}})*"
_GAP = r"[ \u00a0]"


@dataclass(frozen=True, slots=True)
class Name:
    """A name as written: `text == source[start:end]`."""

    text: str
    start: int
    end: int
    kind: NameKind
    institution: Literal["court", "authority"] | None = None


def fold(text: str) -> str:
    """Lower-case ASCII words without punctuation, so that "Müller-Lüd." and "MUELLER LUED" compare equal."""
    plain = anyascii(unicodedata.normalize("NFC", text).casefold().translate(_UMLAUTS)).lower()
    return " ".join(re.findall(r"[a-z0-9]+", plain))


def split_legal_form(name: str) -> tuple[str, str | None]:
    """The name without its legal form, and the form's id: ("Müller", "gmbh") for "Müller G.m.b.H."."""
    name = " ".join(name.split())
    match = _trailing_form().search(name)
    if not match:
        return name, None
    return name[: match.start()].rstrip(" ,"), _form_ids().get(_form_key(match["form"]))


def legal_form(name: str) -> str | None:
    return split_legal_form(name)[1]


@lru_cache(maxsize=65536)
def normalize(name: str) -> str:
    """The key on which names are resolved: folded, and without legal form, article, titles or "and"."""
    stem, form = split_legal_form(name)
    words = fold(stem).split()
    if form is None:
        while len(words) > 1 and words[0] in _folded("address") | _folded("titles"):
            words.pop(0)
        while len(words) > 1 and words[-1] in _folded("suffixes"):
            words.pop()
    if len(words) > 1 and words[0] == "the":
        words.pop(0)
    return " ".join(word for word in words if word not in ("and", "und")) or fold(name)


def same_name(first: str, second: str) -> bool:
    """Whether two spellings can be one entity: the same key, and no contradiction between their legal forms."""
    return normalize(first) == normalize(second) and len({legal_form(first), legal_form(second)} - {None}) <= 1


def kind_of(name: str) -> NameKind:
    """A guess for a name that stands alone, as in a list of clients."""
    if legal_form(name):
        return "legal_entity"
    surname, _, given = name.partition(",")
    people = find_people(f"{given} {surname}".strip())
    return (
        "natural_person" if people and normalize(people[0].text) == normalize(f"{given} {surname}") else "legal_entity"
    )


def telling_words(name: str) -> list[str]:
    """The folded words by which people shorten a name: not its legal form, given names or descriptive words."""
    words = [word for word in normalize(name).split() if len(word) > 2]
    common = _folded("descriptive") | _folded("generic") | _folded("particles")
    telling = [word for word in words if word not in common]
    return [word for word in telling if word not in _folded("given_names")] or telling[-1:]


def find_names(text: str) -> list[Name]:
    """Organisations and people in reading order. A person's name inside a company's is not reported."""
    names: list[Name] = []
    found = [*find_organisations(text), *find_people(text)]
    for name in sorted(found, key=lambda name: (name.start, -name.end)):
        if not names or name.start >= names[-1].end:
            names.append(name)
        elif name.kind == "legal_entity" and names[-1].kind == "natural_person":
            names[-1] = name
    return names


def find_organisations(text: str) -> list[Name]:
    """Names that end in a legal form, law firms, courts and authorities, in reading order."""
    names = [*_companies(text), *_institutions(text)]
    taken = {position for name in names for position in range(name.start, name.end)}
    names += [firm for firm in _law_firms(text) if taken.isdisjoint(range(firm.start, firm.end))]
    return sorted(names, key=lambda name: name.start)


def find_people(text: str) -> list[Name]:
    """Names that follow a title or begin with a known given name. The span leaves the title out."""
    people: list[Name] = []
    cues = _words("address") | _words("titles")
    given = _words("given_names")
    position = 0
    for word in re.finditer(rf"(?<![\w-]){_WORD}", text):
        if word.start() < position:
            continue
        titled = word[0] in cues
        if not titled and word[0].partition("-")[0].capitalize() not in given:
            continue
        match = _person().match(text, word.start())
        if not match or (titled and not match["titles"]):
            continue
        start = end = match.start("name")
        count = 0
        for part in re.finditer(r"\S+", match["name"]):
            if part[0].lower() in _words("particles") or re.fullmatch(r"\w\.", part[0]):
                continue
            if part[0].lower() in _not_surnames() or _form_key(part[0]) in _form_ids():
                break
            end, count = start + part.end(), count + 1
            # German nouns have capitals too, so the name ends with the first word after the given names.
            if count >= 2 and part[0].partition("-")[0].capitalize() not in given:
                break
        if count >= (1 if titled else 2):
            end -= 2 * text[start:end].endswith(("'s", "’s"))
            people.append(Name(text[start:end], start, end, "natural_person"))
            position = end
    return people


def _companies(text: str) -> Iterator[Name]:
    floor = 0
    for form in _form_in_text().finditer(text):
        window = max(floor, form.start() - 120)
        start = _company_start(text, window, form.start())
        if start is None:
            continue
        # A dot after "Inc" is part of the name; after "GmbH" it ends the sentence.
        end = form.end() - (form[0].endswith(".") and form[0].replace(" ", "").lower() not in _dotted_forms())
        floor = end
        yield Name(text[start:end], start, end, "legal_entity")


def _law_firms(text: str) -> Iterator[Name]:
    floor = 0
    for cue in _law_firm().finditer(text):
        if cue.start() < floor:
            continue
        start = _company_start(text, max(floor, cue.start() - 80), cue.start()) if cue["closing"] else None
        end = cue.end("cue")
        if start is None and cue["partners"] and cue["cue"] in _words("law_firm_opening"):
            start, end = cue.start(), cue.end()
            if not _not_surnames().isdisjoint(cue["partners"].lower().split()[:1]):
                continue
        if start is not None:
            floor = end
            yield Name(text[start:end], start, end, "legal_entity")


def _company_start(text: str, floor: int, end: int) -> int | None:
    """Walks left from a legal form over the words that can be part of a name."""
    line = re.split(r"[\n\r\t|]| {3}", text[floor:end].rstrip(", \u00a0"))[-1]
    offset = floor + len(text[floor:end].rstrip(", \u00a0")) - len(line)
    start, words = None, list[str]()
    for token in reversed(list(re.finditer(r"\S+", line))[-_MAX_WORDS:]):
        word = token[0].lstrip("(\"“„'‘«»*_[>")
        opened = word != token[0] and not re.fullmatch(r"\(\w{2,}\)", token[0])
        if word.lower() in _words("joiners") and words and not opened:
            # "and" and "of" join two parties as often as two words of one name; short names are the safe case.
            if word.isalpha() and (len(words) > 1 or word.lower() in ("von", "im", "am", "for")):
                break
            continue
        if not _is_name_word(word if opened else token[0], last=not words):
            break
        start = offset + token.end() - len(word if opened else token[0])
        words.append(word.lower())
        if opened:
            break
    if not words or set(words) <= _words("generic") or not any(re.search(r"[^\W\d]", word) for word in words):
        return None
    return start


def _is_name_word(word: str, *, last: bool) -> bool:
    if word.lower().rstrip(".") in _before_name() or word.endswith((",", ";", ":")):
        return False
    if word.startswith("("):
        return bool(re.fullmatch(rf"\({_CAPITAL}\w+\)", word)) and word[1:-1].lower() not in _before_name()
    if word.endswith("."):
        return bool(re.fullmatch(rf"(?:{_CAPITAL}\.)+|(?:Dr|St|Gebr|Bros|Wm)\.", word))
    if word.isdigit():
        return last and len(word) <= 4
    return bool(re.fullmatch(r"\w[\w&'’.+!-]*", word)) and word != word.lower() and not legal_form(f"x {word}")


def _institutions(text: str) -> Iterator[Name]:
    for match in _institution().finditer(text):
        if match[0].split()[-1].lower() not in _before_name() or match[0].endswith("Court"):
            yield Name(match[0], *match.span(), "legal_entity", "court" if match["court"] else "authority")


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(vocabulary(__package__, "names")[key].split())


@cache
def _folded(key: str) -> frozenset[str]:
    return frozenset(word for entry in _words(key) for word in fold(entry).split())


@cache
def _before_name() -> frozenset[str]:
    return frozenset(" ".join(vocabulary(__package__, "names")["before_name"].values()).split())


@cache
def _not_surnames() -> frozenset[str]:
    return _before_name() | _words("after_name") | {word.lower() for word in _words("address") | _words("titles")}


def _either(options: Iterable[str]) -> str:
    return "|".join(sorted(set(options), key=lambda option: (-len(option), option)))


@cache
def _spellings() -> dict[str, str]:
    languages = vocabulary(__package__, "legal_forms").values()
    return {spelling: form for forms in languages for form, spellings in forms.items() for spelling in spellings}


def _form_key(spelling: str) -> str:
    return re.sub(r"[\s.,]", "", spelling).lower()


@cache
def _form_ids() -> dict[str, str]:
    return {_form_key(spelling): form for spelling, form in _spellings().items()}


@cache
def _dotted_forms() -> frozenset[str]:
    return frozenset(spelling.replace(" ", "").lower() for spelling in _spellings() if spelling.endswith("."))


def _form_pattern(spelling: str) -> str:
    words = (re.escape(word).replace(r"\.", r"\. ?").removesuffix(r"\. ?") for word in spelling.split())
    return r"\.?\s?".join(word.replace(r"\. ?", r"(?:\. ?)?") for word in words)


@cache
def _form_in_text() -> re.Pattern[str]:
    ambiguous = vocabulary(__package__, "names")["not_in_capitals"]
    spellings = [*_spellings(), *(spelling.upper() for spelling in _spellings() if spelling not in ambiguous)]
    return re.compile(rf" (?P<form>{_either(map(_form_pattern, spellings))})(?![\w-]|\.\w)\.?")


@cache
def _trailing_form() -> re.Pattern[str]:
    spellings = [*_spellings(), "G.m.b.H.", "A.G.", "K.G."]
    return re.compile(rf"[ ,](?P<form>{_either(map(_form_pattern, spellings))})\.?$", re.IGNORECASE)


@cache
def _law_firm() -> re.Pattern[str]:
    cue = rf"(?P<cue>(?P<closing>{_either(_words('law_firm_closing'))})|{_either(_words('law_firm_opening'))})"
    return re.compile(rf"\b{cue}\b(?P<partners> (?:Dr\. )?{_WORD}(?: (?:& )?{_WORD}){{0,2}})?")


@cache
def _person() -> re.Pattern[str]:
    titles = _either(map(re.escape, _words("address") | _words("titles")))
    filler = rf"(?:(?:{_either(_words('particles'))}|{_CAPITAL}\.){_GAP}){{0,2}}"
    return re.compile(
        rf"(?P<titles>(?:(?:{titles})(?:\.{_GAP}?|{_GAP})){{0,5}})"
        rf"(?P<name>{filler}{_WORD}(?:{_GAP}{filler}{_WORD}){{0,3}})"
    )


@cache
def _institution() -> re.Pattern[str]:
    prefix = _either(map(re.escape, _words("place_prefixes")))
    place = rf"(?:(?:{prefix}) )?{_WORD}(?: (?:am|an der|im) (?:Main|Rhein|Oder|Breisgau|Ruhr)| I{{1,2}}\b)?"
    groups = (
        rf"(?P<{role}>(?:{_either(cues['leading'])}) {place}|{_either(map(re.escape, cues['alone']))})"
        for role, cues in vocabulary(__package__, "names")["institutions"].items()
    )
    return re.compile(rf"\b(?:{'|'.join(groups)})")
