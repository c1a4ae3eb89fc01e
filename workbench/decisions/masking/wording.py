"""Writes a role or a general word in place of each mark, with the article and case that the sentence needs."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.lexicon import Language, cues, key
from workbench.decisions.masking.marks import Mark
from workbench.schema.vocabulary import vocabulary

NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = range(4)
NAMES = frozenset({"name", "person", "organisation", "court", "place", "country", "origin", "project", "product"})
_VALUES = frozenset({"amount", "date", "month", "year", "area", "number"})
_LAST_WORD = re.compile(r"([^\W\d_]+)[  ]\Z")
_NEXT_WORD = re.compile(r"([  -])([^\W\d_]+)")
_OPENS = re.compile(r"(?:\A|(?<!\.\w)(?<!\b[A-Z][a-z])(?<!\bca)[.!?]\s|\n)\s*\Z")
_CONTEXT = 60


@dataclass(frozen=True)
class Noun:
    english: str
    german: tuple[str, ...]  # as in vocabulary/wording.yaml
    definite: bool
    certain: bool = False  # "von einem Jahr" would read as a period

    def in_english(self, another: bool) -> str:
        indefinite = "another" if another else "an" if self.english[0] in "aeiou" else "a"
        return f"{'the' if self.definite else indefinite} {self.english.removeprefix('given ' if another else '')}"

    def in_german(self, case: int, another: bool) -> str:
        noun, gender, *forms = self.german
        if case == GENITIVE or (case == DATIVE and noun == "Beklagte"):
            noun = forms[0] if forms else noun
        elif case != NOMINATIVE and len(forms) > 1:
            noun = forms[1]
        article = _words()["definite" if self.definite else "indefinite"][gender][case]
        adjective = "ander" if another else "bestimmt" if self.certain else ""
        return f"{article} {adjective}{_words()['endings'][gender][case]} {noun}" if adjective else f"{article} {noun}"


def _words() -> Any:
    return vocabulary(__package__, "wording")


@cache
def _role(role: str) -> Noun | None:
    role = re.sub(r"(?i)^(?:the|der|die|das)\s+", "", role.strip(" \"“”„'"))
    if not role or role.lower() in _words()["no_role"].split():
        return None
    for entry in _words()["roles"]:
        german = entry["de"]
        if key(role) == key(german[0] + "in"):
            return Noun(entry["en"], (role.capitalize(), "f"), True)
        if key(role) in map(key, (entry["en"], german[0], *entry.get("also", ()))):
            return Noun(entry["en"], tuple(german), True)
    # A contract may define a party by its short name, which would put the name straight back.
    words = [key(word) for word in re.findall(r"[^\W_]+", role)]
    if not words or not any(
        lexicon.is_term(words[-1], language)
        and all(lexicon.is_term(w, language) or lexicon.is_grammar(w, language) for w in words)
        for language in lexicon.LANGUAGES
    ):
        return None
    role = role.replace("_", " ")
    feminine = role.lower().endswith(tuple(_words()["feminine_endings"].split()))
    return Noun(role.lower(), (role.title(), "f") if feminine else (role.title(), "m", role.title() + "s"), True)


def _noun(mark: Mark) -> Noun:
    entry = _words()["kinds"]["country" if mark.kind == "origin" else mark.kind]
    return (mark.role and _role(mark.role)) or Noun(
        entry["en"], tuple(entry["de"]), entry.get("definite", False), entry.get("certain", False)
    )


@dataclass(frozen=True)
class _Site:
    """A mark with the words around it."""

    mark: Mark
    noun: Noun
    another: bool  # a second value of its kind, so that a change does not read "an amount to an amount"
    before: str
    earlier: str  # the word before `before`
    joint: str  # the space or hyphen before `after`
    after: str


@dataclass(frozen=True)
class _Edit:
    words: str
    back: int = 0  # how many characters before the mark it replaces too
    ahead: int = 0


def rewrite(text: str, marks: list[tuple[Mark, Language]]) -> str:
    """`marks` are in order and do not overlap."""
    parts: list[str] = []
    first_values: dict[str, str] = {}
    done = 0
    for index, (mark, language) in enumerate(marks):
        lead = text[done : mark.start]
        limit = marks[index + 1][0].start if index + 1 < len(marks) else len(text)
        before = _LAST_WORD.search(lead[-_CONTEXT:])
        earlier = before and _LAST_WORD.search(before.string[: before.start()])
        after = _NEXT_WORD.match(text, mark.end, limit)
        value = text[mark.start : mark.end]
        another = mark.kind in _VALUES and first_values.setdefault(mark.kind, value) != value
        joint, following = after.groups() if after else ("", "")
        site = _Site(
            mark, _noun(mark), another, before[1] if before else "", earlier[1] if earlier else "", joint, following
        )
        edit = _english(site) if language == "en" else _german(site)
        cut = mark.start - edit.back
        opens = _OPENS.search(text[max(0, cut - _CONTEXT) : cut]) and len(value) < len(text.strip())
        capital = opens or (edit.back > 1 and text[cut].isupper())
        parts += [text[done:cut], edit.words[:1].upper() + edit.words[1:] if capital else edit.words]
        done = mark.end + edit.ahead
        if value.endswith(".") and re.match(r"\s*\Z|\s*\n", text[done : done + _CONTEXT]):
            parts.append(".")
    return "".join([*parts, text[done:]])


def _english(site: _Site) -> _Edit:
    mark, before, vocab = site.mark, site.before.lower(), cues("en")
    phrase = site.noun.in_english(site.another)
    following = key(site.after)
    verb = following in vocab.auxiliaries or following in vocab.agent_verbs
    modifies = bool(following) and not verb and not lexicon.is_grammar(following, "en")
    article = before in ("the", "a", "an")
    governed = before in vocab.determiners - {"that", "which", "both", "all", "either", "neither"} or before == "s"
    back = len(before) + 1
    if mark.kind == "origin":
        return _Edit("a foreign", back) if before in ("a", "an") else _Edit("foreign")
    if mark.kind == "number" and modifies:
        return _Edit("a number of", back if before in ("some", "about", "around", "the") else 0)
    if governed and modifies and site.joint == " " and mark.kind != "country":
        if mark.role and article and site.noun.definite:
            return _Edit(f"{phrase}'s", back)
        if before in ("a", "an"):
            return _Edit("an" if following[0] in "aeiou" else "a", back)
        return _Edit("", ahead=1)  # "the Acme site" is "the site"
    if article:
        return _Edit(phrase, back)
    if mark.kind in _VALUES and before in ("early", "late", "mid"):
        return _Edit(phrase, back)
    if governed or (mark.kind in _VALUES and before in _words()["adjectives"].split()):
        return _Edit(phrase.partition(" ")[2].removeprefix("given "))
    return _Edit(phrase)


def _german(site: _Site) -> _Edit:
    mark, before, words = site.mark, site.before.lower(), _words()
    noun_follows = site.after[:1].isupper()
    back = len(before) + 1
    if mark.genitive and noun_follows:  # "Acmes Anwalt" is "Anwalt der Käuferin"
        return _Edit(f"{site.after} {site.noun.in_german(GENITIVE, False)}", ahead=len(site.after) + 1)
    governed = key(before) in cues("de").determiners
    if (
        noun_follows
        and mark.kind != "number"
        and (site.joint == "-" or (governed and mark.kind in NAMES and before not in words["articles"]))
    ):
        return _Edit("", ahead=1)
    if site.before[:1].isupper() and not lexicon.is_grammar(key(before), "de") and lexicon.is_word(key(before), "de"):
        apposition = mark.kind in NAMES and not mark.role and key(site.earlier) in cues("de").determiners
        if (apposition and mark.kind != "person") or (mark.kind == "year" and "jahr" in before):
            return _Edit("", 1)  # "des Büros Acme" is "des Büros"
    if mark.kind == "number" and noun_follows:
        return _Edit("etliche" + "n" * (_case(before) == DATIVE))
    if before in words["contractions"]:
        return _Edit(f"{words['contractions'][before]} {site.noun.in_german(DATIVE, site.another)}", back)
    if before in words["articles"]:
        case = _case(site.earlier.lower()) or words["articles"][before]
        if before in ("die", "das") and case == DATIVE:  # "in die" asks where to
            case = ACCUSATIVE
        if before == "der" and not case and site.earlier[:1].isupper() and not site.before[0].isupper():
            case = GENITIVE
        return _Edit(site.noun.in_german(case, site.another), back)
    if mark.kind == "place" and before in ("in", "nach"):
        return _Edit(f"an {site.noun.in_german(DATIVE if before == 'in' else ACCUSATIVE, False)}", back)
    if before in ("anfang", "mitte", "ende"):
        return _Edit(site.noun.in_german(GENITIVE, site.another))
    if mark.kind == "year" and before and not _case(before):
        return _Edit(f"in {site.noun.in_german(DATIVE, site.another)}")
    phrase = site.noun.in_german(_case(before), site.another)
    return _Edit(phrase.partition(" ")[2] if governed else phrase)


def _case(preposition: str) -> int:
    named = (("accusative", ACCUSATIVE), ("dative", DATIVE), ("genitive", GENITIVE))
    return next((case for name, case in named if preposition in _words()[name].split()), NOMINATIVE)
