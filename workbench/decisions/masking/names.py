"""Marks names that nobody told us about: first the words that are evidence of one, then the name around each."""

import re

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.evidence import Evidence
from workbench.decisions.masking.lexicon import LANGUAGES, cues, wordlist
from workbench.decisions.masking.marks import Mark
from workbench.decisions.masking.words import Word

_GLOSS = re.compile(r" \((?!the |The |an? )[^\W\d_]+(?:[ -]{1,2}[^\W\d_]+){0,3}\)")
_LONGEST_NAME = 8


class Reading(Evidence):
    """Grows each word that is evidence of a name into the whole name, and says what kind it is."""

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
            given = (
                (before.language == "en" and before.key in wordlist("surnames"))
                or before.key in wordlist("given_names")
                or before.key in ("bad", "st", "sankt", "new", "united")
            )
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
