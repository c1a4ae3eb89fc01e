"""What is known about a matter, and every way in which people write it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.lexicon import LANGUAGES, cues, key
from workbench.decisions.masking.marks import Mark, visible
from workbench.errors import InvalidInput
from workbench.text.names import kind_of, split_legal_form

Kind = Literal["person", "organisation", "place", "project", "product", "reference"]
TOKEN = re.compile(r"[^\W_]+")
_BETWEEN = re.compile(r"[\s.,&+/_'’()@–‑-]{0,4}")
_WITHOUT_UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")


@dataclass(frozen=True)
class Known:
    """A name of the matter. Its `role` ("the seller", "Vermieterin", "client") is written in its place."""

    name: str
    kind: Kind | None = None  # guessed from the name if not given
    role: str | None = None
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Form:
    kind: str
    role: str | None
    rank: int  # where two entries share a form, the lower rank has it: a name as given, a company's, a person's
    case: Literal["any", "capital", "capitals"]


class KnownNames:
    """A matter's names, prepared once for any number of texts."""

    def __init__(self, entries: Iterable[str | Known] = ()) -> None:
        if isinstance(entries, str):
            raise InvalidInput(f"`known` is a list of names: write [{entries!r}].")
        self.entries = tuple(dict.fromkeys(map(_entry, entries)))
        self._forms: dict[tuple[str, ...], list[_Form]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for entry in self.entries:
            for name in (entry.name, *entry.aliases):
                name = visible(name)[0]
                for spelling in {name, name.translate(_WITHOUT_UMLAUTS)}:
                    for words, form in _forms(spelling, entry.kind or _guess(entry.name), entry.role):
                        self._forms[words].append(form)
                        self._lengths[words[0]].add(len(words))

    @classmethod
    def of(cls, known: "Iterable[str | Known] | KnownNames") -> "KnownNames":
        return known if isinstance(known, KnownNames) else cls(known)

    def mark(self, text: str, keep: bytearray) -> list[Mark]:
        """The longest known form at each word. Inside a citation, initials are a statute's letters and stay."""
        tokens = list(TOKEN.finditer(text)) if self._forms else []
        keys = [key(token[0]) for token in tokens]
        marks: list[Mark] = []
        for at, first in enumerate(keys):
            lengths = {1, *self._lengths.get(first, ())}
            for stop in sorted((at + length for length in lengths if at + length <= len(keys)), reverse=True):
                if mark := self._match(text, tokens[at:stop], tuple(keys[at:stop]), keep):
                    marks.append(mark)
                    break
        return marks

    def _match(self, text: str, tokens: list[re.Match[str]], words: tuple[str, ...], keep: bytearray) -> Mark | None:
        genitive = words not in self._forms and words[-1].endswith("s")
        forms = self._forms.get((*words[:-1], words[-1][:-1]) if genitive else words)
        if not forms:
            return None
        if not all(_BETWEEN.fullmatch(text, a.end(), b.start()) for a, b in pairwise(tokens)):
            return None
        start, end = tokens[0].start(), tokens[-1].end()
        written = text[start : end - genitive]
        fits = {"any": True, "capital": not written.islower(), "capitals": written.isupper()}
        if not (forms := [form for form in forms if fits[form.case] and not (keep[start] and form.rank > 2)]):
            return None
        best = min(form.rank for form in forms)
        forms = [form for form in forms if form.rank == best]
        kinds = {form.kind for form in forms} - {"name"}
        roles = {form.role for form in forms} - {None}
        # A wrong role would reverse the lesson, so a form that two parties share gets none.
        return Mark(
            start, end, kinds.pop() if len(kinds) == 1 else "name", roles.pop() if len(roles) == 1 else None, genitive
        )


def _entry(entry: object) -> Known:
    if isinstance(entry, str):
        return Known(entry)
    if isinstance(entry, Known):
        aliases = (entry.aliases,) if isinstance(entry.aliases, str) else tuple(entry.aliases)
        return Known(entry.name, entry.kind, entry.role, aliases)
    raise InvalidInput(f"A known name is a string or a Known, not {type(entry).__name__}.")


def _guess(name: str) -> str:
    words = [key(word) for word in TOKEN.findall(name)]
    if "@" in name:
        return "person"
    if split_legal_form(name)[1]:
        return "organisation"
    if any(char.isdigit() for char in name):
        return "reference"
    if words and any(words[0] in cues(language).code_name_cues for language in LANGUAGES):
        return "project"
    if len(words) < 2:
        return "name"
    return "person" if kind_of(name) == "natural_person" else "organisation"


def is_ordinary(word: str) -> bool:
    return any(lexicon.is_word(word, language) for language in LANGUAGES)


def is_generic(word: str) -> bool:
    """Whether a word of a name, such as "Holdings", "Dr" or "und", says nothing about whose name it is."""
    return lexicon.is_abbreviation(word) or any(
        lexicon.is_grammar(word, language)
        or lexicon.is_term(word, language)
        or any(
            word in words for words in (vocab.heads, vocab.titles, vocab.particles, vocab.adjectives, vocab.countries)
        )
        for language in LANGUAGES
        for vocab in [cues(language)]
    )


def _forms(name: str, kind: str, role: str | None) -> Iterator[tuple[tuple[str, ...], _Form]]:
    if "@" in name:
        mailbox, _, domain = name.partition("@")
        for part in TOKEN.findall(f"{mailbox} {domain.rpartition('.')[0]}"):
            if len(part) > 2 and not is_ordinary(key(part)):
                yield (key(part),), _Form("name", None, 3, "any")
        return
    whole = tuple(filter(None, map(key, TOKEN.findall(name))))
    if not whole:
        return
    rank = 2 if kind == "person" else 1

    def form(words: tuple[str, ...], rank: int) -> tuple[tuple[str, ...], _Form]:
        if len("".join(words)) <= 3 and name.isupper():
            return words, _Form(kind, role, rank, "capitals")
        return words, _Form(kind, role, rank, "capital" if all(len(w) < 3 or is_ordinary(w) for w in words) else "any")

    yield form(whole, 0)
    if kind == "reference":
        yield form(("".join(whole),), 0)
        return
    stem = tuple(filter(None, map(key, TOKEN.findall(split_legal_form(name)[0]))))
    if kind == "person":
        stem = _personal(name)
        short = [word for word in stem if len(word) > 1 and not any(word in cues(one).particles for one in LANGUAGES)]
        if len(stem) > 1:
            yield form((stem[0], stem[-1]), 0)
            yield form((stem[0][0] + stem[-1],), 3)
    else:
        telling = [word for word in stem if len(word) > 1 and not word.isdigit() and not is_generic(word)]
        short = telling[:1] + [w for w in telling[1:] if not is_ordinary(w) or lexicon.is_listed_name(w)]
    for word in short:
        yield form((word,), rank)
    for length in range(2, len(stem) + 1):
        if length == len(stem) or not all(map(is_generic, stem[:length])):
            yield form(stem[:length], rank)
    if len(stem) > 1 and kind in ("person", "organisation"):
        letters = [word[0] for word in stem if not any(lexicon.is_grammar(word, one) for one in LANGUAGES)]
        for initials in {tuple(letters), tuple(letters[:2]), (*letters[:1], *letters[-1:])}:
            if len(initials) > 1 and (kind == "person" or not lexicon.is_abbreviation("".join(initials))):
                yield initials, _Form(kind, role, 3, "capitals")
                yield ("".join(initials),), _Form(kind, role, 3, "capitals")


def _personal(name: str) -> tuple[str, ...]:
    """Given names, then the surname, without titles. A title that comes last is the surname: "Anna Richter"."""
    surname, _, given = name.partition(",")
    words = list(filter(None, map(key, TOKEN.findall(f"{given} {surname}"))))
    return (*(w for w in words[:-1] if not any(w in cues(one).titles for one in LANGUAGES)), *words[-1:])
