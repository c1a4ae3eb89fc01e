"""Marks names that nobody told us about: first the words that are evidence of one, then the name around each."""

import re
from dataclasses import dataclass

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.lexicon import LANGUAGES, Language, cues, key, wordlist
from workbench.decisions.masking.marks import Mark
from workbench.text.numerals import from_words

_WORD = re.compile(r"[^\W\d_]+(?:&[A-Z]\b)?")
_SENTENCE_END = re.compile(r"[.!?:;\n\t•→|]|[\d)]\s|[“„\"‘(]$")
_JOINED = re.compile(r"[  ]{1,2}|[-‑'’]|\s?[&+]\s?")
_AFTER_SHORT_FORM = re.compile(r"\.[-  ]?")
_ROMAN = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})")
_STATUTE = re.compile(r"[A-ZÄÖÜ]\w*[a-zäöü]\w*(?:G|O|V|GB)")
_GLOSS = re.compile(r" \((?!the |The |an? )[^\W\d_]+(?:[ -]{1,2}[^\W\d_]+){0,3}\)")
_LONGEST_NAME = 8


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


class Reading:
    """The words of one text, and what their neighbours say about each."""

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

    def marks(self, known: list[Mark]) -> list[Mark]:
        starts = {start for mark in known if mark.kind != "reference" for start in range(mark.start, mark.end)}
        for index, word in enumerate(self.words):
            word.name = word.start in starts or self._is_name(index)
        # What is a name in one place is one throughout, also where it opens a sentence.
        seen = {word.text for word in self.words if word.name and len(word.key) > 2 and self._can_spread(word)}
        for word in self.words:
            word.name = word.name or word.text in seen
        marks: list[Mark] = []
        floor = 0
        for index, word in enumerate(self.words):
            if word.name and index >= floor:
                first, last = self._first(index, floor), self._last(index)
                marks.append(self._mark(first, last))
                floor = last + 1
        return marks

    def _can_spread(self, word: Word) -> bool:
        vocab = cues(word.language)
        plain = lexicon.is_term(word.key, word.language) or lexicon.is_grammar(word.key, word.language)
        return not (plain or word.key in vocab.heads or word.key in vocab.countries or word.key in vocab.adjectives)

    def _is_name(self, index: int) -> bool:
        word, before, after = self.words[index], self.before(index), self.after(index)
        vocab = cues(word.language)
        if not word.capital:
            return self._is_name_in_lower_case(word)
        if len(word.text) == 1:
            return self._is_initial(index)
        if word.title and after.capital:
            return False
        if self._is_announced(index):
            return True
        if word.key in vocab.countries or word.key in vocab.adjectives:
            return self._is_origin(index)
        if lexicon.is_abbreviation(word.key) and not word.text[1:].islower():
            return False
        if word.text.isupper() or (word.text[:-1].isupper() and word.text.endswith("s") and len(word.text) > 2):
            if _ROMAN.fullmatch(word.text) or lexicon.is_abbreviation(word.key.removesuffix("s")):
                return False
            shouted = any(len(near.text) > 1 and near.text.isupper() for near in (before, after))
            if not lexicon.is_word(word.key, word.language) or (len(word.key) < 4 and not shouted):
                return not (lexicon.is_term(word.key, word.language) and len(word.key) > 2)
            return lexicon.is_listed_name(word.key) and not shouted and not lexicon.is_term(word.key, word.language)
        if word.language == "en" and not word.text.isascii() and not lexicon.is_term(word.key, "de"):
            return True
        if _STATUTE.fullmatch(word.text) or lexicon.is_grammar(word.key, word.language):
            return False
        if before.key in vocab.place_prepositions and word.key in wordlist("places") and not after.capital:
            return word.key not in vocab.terms
        if any(lexicon.is_term(word.key, language) for language in (word.language, "en")):
            return word.key in wordlist("given_names") and self._acts(index) and self._is_bare(index)
        if not lexicon.is_word(word.key, word.language):
            return not (word.language == "en" and len(word.key) > 11 and lexicon.is_term(word.key, "de"))
        if self._is_signature(index):
            return True
        return self._is_english_name(index) if word.language == "en" else self._is_german_name(index)

    def _is_name_in_lower_case(self, word: Word) -> bool:
        if any(lexicon.is_word(word.key, language) for language in LANGUAGES) or len(word.key) < 4:
            return False
        return not word.text.islower() or lexicon.is_listed_name(word.key)

    def _is_initial(self, index: int) -> bool:
        """One capital: "Mr K.", "J. Doe" and "von B. ausgeübt", but not "Schedule A" or "z. B."."""
        word, before, following = self.words[index], self.before(index), self.at(index + 1)
        if before.title:
            return True
        spaced = word.gap == " " and self.text[word.end : word.end + 1] == " " and not self.at(index - 1).capital
        if (
            word.language == "de"
            and spaced
            and word.text != "I"
            and not self.text[word.end : word.end + 2][1:].isdigit()
        ):
            return True
        dotted = self.text[word.end : word.end + 1] == "."
        if self.text[word.end : word.end + 2].strip() == "…" or (dotted and len(self.words) == 1):
            return True
        if not dotted or word.opens or (len(self.at(index - 1).text) == 1 and not self.at(index - 1).capital):
            return dotted and len(following.text) == 1 and following.capital and self.joined(index + 1)
        numbered = self.text[word.end + 1 : word.end + 3].strip()[:1].isdigit()
        return not numbered and word.text != "I" and (not before.capital or before.name)

    def _is_announced(self, index: int) -> bool:
        """Whether a title or "Project" before the word, or a legal form after it, leaves no doubt."""
        word, before, after = self.words[index], self.before(index), self.after(index)
        term = lexicon.is_term(word.key, word.language)
        if lexicon.is_grammar(word.key, word.language):
            return False
        if before.title:
            return not term or before.key in ("mr", "mrs", "ms", "dr", "herr", "herrn", "frau")
        if any(before.key in cues(language).code_name_cues for language in LANGUAGES):
            return not term and word.gap != "-"
        if self._is_legal_form(after) and not self._is_legal_form(word):
            return (
                (word.language == "en" and not word.opens) or not term or (not self._is_bare(index) and before.capital)
            )
        return False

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

    def _is_origin(self, index: int) -> bool:
        """A country says where a party is from, unless it names the law that applies."""
        word = self.words[index]
        vocab = cues(word.language)
        near = [self.at(index + step).key for step in (-4, -3, -2, 1, 2)]
        if word.key in ("european", "states") or (word.language == "de" and word.key in vocab.adjectives):
            return False
        return not any(one in vocab.law_words for one in near) and word.key not in ("english", "deutschland")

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

    def _is_signature(self, index: int) -> bool:
        """A line of one uncommon word. Headings are terms, abstract nouns or plurals."""
        word = self.words[index]
        line = self.text[max(0, word.start - 3) : word.end + 3].splitlines()
        plural = word.text.endswith(("en", "s")) or (word.key.endswith("e") and lexicon.is_german_noun(word.key[:-1]))
        plain = plural or word.key in wordlist("english_common")
        return not plain and word.text in map(str.strip, line) and from_words(word.text) is None

    def _is_english_name(self, index: int) -> bool:
        word, after = self.words[index], self.after(index)
        listed = lexicon.is_listed_name(word.key)
        common = word.key in wordlist("english_common") or (
            not listed and word.key.removesuffix("s") in wordlist("english_common")
        )
        if word.opens:
            subject = after.key == "s" or after.key in cues("en").auxiliaries
            if listed:
                given = word.key in wordlist("given_names")
                alone = self._stands_alone(index) and (given or not common)
                return subject or alone or self._acts(index) or (after.capital and given and not self._is_plain(after))
            return not word.key.endswith(("s", "ly")) and not common and (self._acts(index) or after.key == "s")
        if word.key in cues("en").heads or word.title:
            return False
        if self._is_bare(index):
            heading = common and (self.before(index).capital or after.capital or word.key.endswith("s"))
            return listed or not (heading or word.gap == "-")
        if listed:
            return (
                not common
                or (after.capital and not self._is_plain(after))
                or (after.text.islower() and self._is_noun(after))
            )
        if common or word.key.endswith("s"):
            return False
        rare = word.key not in wordlist("english_familiar")
        return rare or word.key in wordlist("english_proper") or self._is_noun(after)

    def _is_plain(self, word: Word) -> bool:
        return lexicon.is_term(word.key, word.language) or lexicon.is_grammar(word.key, word.language)

    def _is_noun(self, word: Word) -> bool:
        return word.key in cues("en").terms or (lexicon.is_abbreviation(word.key) and word.text.isupper())

    def _is_german_name(self, index: int) -> bool:
        word, before, after = self.words[index], self.before(index), self.after(index)
        vocab = cues("de")
        stem = word.key.removesuffix("s") if after.capital else word.key
        listed = lexicon.is_listed_name(word.key) or lexicon.is_listed_name(stem) or stem.endswith("mann")
        noun = lexicon.is_german_noun(word.key) or not lexicon.is_simple_word(word.key, "de")
        apposition = before.capital and not before.opens and word.gap != "-" and not self._is_bare(index - 1)
        compound = not lexicon.is_simple_word(word.key, "de")
        if compound and before.key in ("am", "im", "zum", "vom") and word.key.endswith(vocab.street_endings):
            return not lexicon.is_term(word.key.removesuffix("weg").removesuffix("platz"), "de")
        if not self._is_bare(index):
            return listed and after.gap == "-" and word.key in vocab.name_words
        if word.opens and word.key in wordlist("german"):
            return listed and (
                self._stands_alone(index) or self._acts(index) or (after.key in vocab.auxiliaries and noun)
            )
        if listed or (self._acts(index) and not word.key.endswith(("en", "e"))):
            return True
        if not noun:
            return not word.opens and not after.capital and not word.key.endswith(("es", "em"))
        numbered = self.text[word.end + 1 : word.end + 2].isdigit()  # a street and its house
        alone = numbered or (word.opens and self._stands_alone(index))
        return compound and (apposition or alone or not word.key.endswith(("en", "e", "s", "n")))

    def _first(self, index: int, floor: int) -> int:
        """Takes in the titles, initials and given names before a name."""
        first = index
        last = self._last(index)
        closing = self.words[last]
        company = self._is_legal_form(closing) or (closing.language == "en" and closing.key in cues("en").heads)
        while first > max(floor, index - _LONGEST_NAME) and self.joined(first):
            before = self.words[first - 1]
            vocab = cues(before.language)
            earlier = self.before(first - 1)
            particle = not before.capital and before.key in cues("de").particles and (earlier.title or before.opens)
            # "County of Kent", "Bank of Ayr"
            if particle or (before.key == "of" and earlier.key in vocab.heads and first - 2 >= floor):
                first -= 1 if particle else 2
                continue
            if not before.capital or (lexicon.is_grammar(before.key, before.language) and len(before.text) > 1):
                break
            initial = len(before.text) == 1 and self.words[first].gap.startswith(".")
            cue = before.title or before.key in vocab.code_name_cues or before.key in vocab.heads
            given = before.key in wordlist("given_names") or before.key in ("bad", "st", "sankt", "new", "united")
            part = before.language == "en" and not before.opens and len(before.text) > 1 and not self._is_plain(before)
            if not (
                initial or cue or given or part or (company and not before.opens) or self.words[first].gap in "-'’"
            ):
                break
            first -= 1
        return first

    def _last(self, index: int) -> int:
        """Takes in the rest of a name: up to its legal form or head noun if it has one."""
        last = index
        for ahead in range(index + 1, index + _LONGEST_NAME):
            word, before = self.at(ahead), self.at(ahead - 1)
            if not self.joined(ahead) and not (before.key == "co" and word.key == "kg"):
                break
            vocab = cues(word.language)
            if not word.capital and not word.name and word.key not in ("plc", "mbh", "mbb"):
                # "Court of Appeal" goes on, and so does the name
                if (
                    word.key in ("of", "for")
                    and ahead - 1 == last
                    and before.key in vocab.heads
                    and self.after(ahead).capital
                ):
                    while self.after(ahead).capital and ahead < index + _LONGEST_NAME:
                        ahead += 1
                    return ahead
                if (
                    word.key == "s"
                    and word.gap in "'’"
                    and self.after(ahead).capital
                    and self.after(ahead).key in vocab.heads
                ):
                    continue
                if ahead - 1 == last and word.text in (
                    "court",
                    "prison",
                    "village",
                    "district",
                    "province",
                    "hospital",
                ):
                    return ahead
                if word.key == "am" and before.key in wordlist("places") and self.after(ahead).name:
                    continue
                if word.key in vocab.particles and self.after(ahead).name and self._is_personal(index):
                    continue
                break
            if (word.title and not word.name) or (lexicon.is_grammar(word.key, word.language) and len(word.text) > 1):
                break
            head = any(word.key in cues(language).heads for language in LANGUAGES)
            surname = ahead - 1 == last and (word.gap.startswith(".") or before.key in wordlist("given_names"))
            part = word.language == "en" or word.gap != " " or not self._is_bare(index)
            if (
                word.name
                or head
                or (surname and not before.key.endswith("s") and not self._is_plain(word))
                or (ahead - 1 == last and part and not self._is_plain(word) and not lexicon.is_abbreviation(word.key))
            ):
                last = ahead
        return last

    def _is_personal(self, index: int) -> bool:
        return self.before(index).title or self.words[index].key in wordlist("given_names")

    def _mark(self, first: int, last: int) -> Mark:
        words = self.words[first : last + 1]
        opening, closing = words[0], words[-1]
        vocab = cues(opening.language)
        heads = cues("en").heads | cues("de").heads
        genitive = (
            closing.language == "de"
            and closing.key.endswith("s")
            and self.after(last).capital
            and lexicon.is_listed_name(closing.key[:-1])
        )
        if opening.title:
            kind = "person"
        elif opening.key in vocab.code_name_cues:
            kind = "project"
        elif len(words) > 1 and (head := heads.get(closing.key) or heads.get(opening.key)):
            kind = head
        elif closing.key in vocab.countries:
            kind = "country"
        elif len(words) == 1 and opening.key in vocab.adjectives:
            kind = "origin"
        elif self.before(first).key in ("in", "near", "nach", "aus"):
            kind = "place"
        elif opening.key[: len(opening.key) - genitive] in wordlist("given_names") or len(opening.text) == 1:
            kind = "person"
        elif closing.key in wordlist("places") and closing.key not in wordlist("surnames"):
            kind = "place"
        else:
            kind = "name"
        dot = (
            len(closing.text) == 1 and self.text[closing.end : closing.end + 1] == "." and not self.at(last + 1).capital
        )
        # A name's translation or abbreviation, in brackets after it, names it too.
        gloss = kind in ("court", "organisation") and closing.language == "en" and _GLOSS.match(self.text, closing.end)
        return Mark(
            opening.start,
            gloss.end() if gloss and not gloss[0].islower() else closing.end + dot,
            kind,
            genitive=genitive,
        )
