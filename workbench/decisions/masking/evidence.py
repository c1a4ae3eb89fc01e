"""Decides whether one word is evidence of a name."""

import re

from workbench.decisions.masking import lexicon
from workbench.decisions.masking.lexicon import LANGUAGES, cues, wordlist
from workbench.decisions.masking.words import Word, Words
from workbench.text.numerals import from_words

_ROMAN = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})")
_STATUTE = re.compile(r"[A-ZÄÖÜ]\w*[a-zäöü]\w*(?:G|O|V|GB)")


class Evidence(Words):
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
            return self._is_term_as_name(index)
        if not lexicon.is_word(word.key, word.language):
            return not (word.language == "en" and len(word.key) > 11 and lexicon.is_term(word.key, "de"))
        if self._is_signature(index):
            return True
        return self._is_english_name(index) if word.language == "en" else self._is_german_name(index)

    def _is_term_as_name(self, index: int) -> bool:
        """Bill, Grant and Price are people where they act or stand with no article."""
        word, after = self.words[index], self.after(index)
        given = word.key in wordlist("given_names")
        if not (given or word.key in wordlist("surnames")) or not self._is_bare(index):
            return False
        if self._acts(index):
            return True
        if word.language == "de" or not given or after.capital or self.before(index).capital:
            return False
        return not word.opens or after.key in cues("en").auxiliaries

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
        if before.key in cues(word.language).naming_nouns and word.gap == " " and not term:
            return True
        if "&" in after.gap and after.capital and word.key in wordlist("surnames"):
            return True
        if self._is_legal_form(after) and not self._is_legal_form(word):
            return (
                (word.language == "en" and not word.opens) or not term or (not self._is_bare(index) and before.capital)
            )
        return False

    def _is_origin(self, index: int) -> bool:
        """A country says where a party is from, unless it names the law that applies."""
        word = self.words[index]
        vocab = cues(word.language)
        near = [self.at(index + step).key for step in (-4, -3, -2, 1, 2)]
        if word.key in ("european", "states") or (word.language == "de" and word.key in vocab.adjectives):
            return False
        return not any(one in vocab.law_words for one in near) and word.key not in ("english", "deutschland")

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
            if listed and not common and after.text.islower() and after.key.endswith(("s", "ed")):
                return True
            if listed:
                given = word.key in wordlist("given_names")
                alone = self._stands_alone(index) and (given or not common)
                return subject or alone or self._acts(index) or (after.capital and given and not self._is_plain(after))
            return not word.key.endswith(("s", "ly")) and not common and (self._acts(index) or after.key == "s")
        placed = "place" in (cues("en").heads.get(word.key), cues("en").heads.get(after.key))
        if placed and after.capital and not lexicon.is_grammar(after.key, "en") and after.key not in cues("en").terms:
            return True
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
        if before.key in ("die", "den") and word.key.endswith("s") and word.key[:-1] in wordlist("surnames"):
            return True  # a family
        if not self._is_bare(index):
            return after.gap == "-" and (listed or after.key in vocab.heads)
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
