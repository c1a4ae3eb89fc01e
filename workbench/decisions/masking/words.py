"""The words of a text, and what the neighbours of each say about it."""

import re
from dataclasses import dataclass

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.lexicon import Language, cues, key

_WORD = re.compile(r"[^\W\d_]+(?:&[A-Z]\b)?")
_SENTENCE_END = re.compile(r"[.!?:;\n\t•→|]|[\d)]\s|[“„\"‘(]$")
_JOINED = re.compile(r"[  ]{1,2}|[-‑'’]|\s?[&+]\s?")
_AFTER_SHORT_FORM = re.compile(r"\.[-  ]?")


@dataclass(slots=True)
class Word:
    text: str
    key: str
    start: int
    end: int
    gap: str  # what stands between the word before and this one
    language: Language
    opens: bool = False  # a sentence, where any word has a capital
    name: bool = False

    @property
    def capital(self) -> bool:
        return self.text[:1].isupper()

    @property
    def title(self) -> bool:
        return self.capital and (self.key in cues(self.language).titles or self.key in ("mr", "mrs", "herr", "frau"))


_NOTHING = Word("", "", 0, 0, "\n", "en")


class Words:
    """`languages` holds the end and language of each line. Words in `taken` stretches are left out."""

    def __init__(self, text: str, languages: list[tuple[int, Language]], taken: bytearray) -> None:
        self.text = text
        self.words: list[Word] = []
        start = 0
        for stop, language in languages:
            for match in _WORD.finditer(text, start, stop):
                if not taken[match.start()]:
                    self._add(match, language)
            start = stop

    def _add(self, match: re.Match[str], language: Language) -> None:
        before = self.words[-1] if self.words else _NOTHING
        word = Word(match[0], key(match[0]), *match.span(), self.text[before.end : match.start()], language)
        shortened = (before.title or len(before.text) == 1) and _AFTER_SHORT_FORM.fullmatch(word.gap)
        word.opens = before is _NOTHING or (not shortened and bool(_SENTENCE_END.search(word.gap[-6:])))
        self.words.append(word)

    def at(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else _NOTHING

    def joined(self, index: int) -> bool:
        """Whether nothing that would end a name stands between this word and the one before."""
        before, word = self.at(index - 1), self.at(index)
        if before is _NOTHING or word is _NOTHING:
            return False
        short = before.capital and (
            before.text in ("Th", "Ch", "Chr", "Ph", "Wm")
            or len(before.text) == 1
            or (before.title and len(before.text) < 5)
            or before.key == "st"
        )
        return bool(_JOINED.fullmatch(word.gap) or (short and _AFTER_SHORT_FORM.fullmatch(word.gap)))

    def before(self, index: int) -> Word:
        return self.at(index - 1) if self.joined(index) else _NOTHING

    def after(self, index: int) -> Word:
        return self.at(index + 1) if self.joined(index + 1) else _NOTHING

    def _is_bare(self, index: int) -> bool:
        """Whether no article governs the word. Common nouns in the singular have one, and names do not."""
        language = self.words[index].language
        vocab = cues(language)
        for back in range(index, index - 4, -1):
            before = self.before(back)
            if before.key in vocab.determiners:
                return False
            if language == "en":
                modifies = before.capital
            else:
                inflected = not before.capital and before.key.endswith(("e", "en", "er", "es", "em"))
                modifies = self.at(back).gap == "-" or (inflected and not lexicon.is_grammar(before.key, "de"))
            if not modifies:
                break
        return True

    def _acts(self, index: int) -> bool:
        verbs = cues(self.words[index].language).agent_verbs
        return self.after(index).key in verbs or (
            self.words[index].language == "de" and self.before(index).key in verbs
        )

    def _stands_alone(self, index: int) -> bool:
        """As in a greeting, a signature or a list of names."""
        return not self.joined(index + 1)

    def _is_plain(self, word: Word) -> bool:
        return lexicon.is_term(word.key, word.language) or lexicon.is_grammar(word.key, word.language)

    def _is_noun(self, word: Word) -> bool:
        return word.key in cues("en").terms or (lexicon.is_abbreviation(word.key) and word.text.isupper())

    def _is_legal_form(self, word: Word) -> bool:
        return word.key in (
            "gmbh",
            "ag",
            "kg",
            "se",
            "ohg",
            "gbr",
            "ug",
            "ltd",
            "llp",
            "llc",
            "inc",
            "plc",
            "limited",
        ) and (word.capital or word.key == "plc")
