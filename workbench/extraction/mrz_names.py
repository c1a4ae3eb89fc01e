"""The name in a machine-readable zone. No check digit covers it, so the printed page is its only witness."""

import re

from anyascii import anyascii
from rapidfuzz.distance import Levenshtein, Prefix

from workbench.extraction.finding import Finding
from workbench.extraction.mrz import Piece, as_letters
from workbench.schema.vocabulary import vocabulary

_WORDS = vocabulary(__package__, "mrz")
_SPELLED_OUT = str.maketrans(_WORDS["spelled_out"])
_FILLER = f"[{_WORDS['letters_for_filler']}]"


def settle_name(piece: Piece, page: str, scanned: bool) -> Finding | None:
    """Given names, then the surname, as the zone spells them."""
    printed = _printed_words(page)
    line = as_letters(piece.text)
    if scanned:
        line = re.sub(r"[A-Z]+", lambda word: _restore_fillers(word[0], printed), line)
        line = re.sub(
            r"<K(?=<)(?!<+[A-JL-Z]{2})", "<<", re.sub(r"<K{2,}(?=<|$)|K{3,}", lambda run: "<" * len(run[0]), line)
        )
    # Nothing follows three fillers but more fillers, whatever OCR made of them.
    surname, _, given = re.split(r"<{3,}(?![A-Z]{3})|<{5,}", line.lstrip("<"))[0].partition("<<")
    read = [word for word in (*given.split("<"), *surname.split("<")) if word]
    if not read:
        return None
    run_together = re.sub(r"[^A-Z\n]", "", anyascii(page.upper()))
    settled = [_nearest(word, printed) if scanned else word for word in read]
    # OCR may drop the space between printed words, so the whole of the given names or surname counts too.
    joined = {
        word
        for part in (given, surname)
        if part.count("<") and part.replace("<", "") in run_together
        for word in part.split("<")
    }
    unconfirmed = [word for word in read if word not in printed and word not in joined]
    name = " ".join(settled)
    if not line.endswith("<"):
        return Finding(name, piece.start, piece.end, 0.7, doubt="The zone may have cut the name short.")
    if not unconfirmed:
        return Finding(name, piece.start, piece.end, 0.98)
    if not scanned and len(printed) < 12 and len(unconfirmed) == len(read):  # the back of a card
        return Finding(name, piece.start, piece.end, 0.9)
    return Finding(name, piece.start, piece.end, 0.7, doubt=f"The page does not confirm {', '.join(unconfirmed)}.")


def _printed_words(page: str) -> set[str]:
    capitals = page.replace("ß", "ẞ").upper()
    spellings = (anyascii(capitals).upper(), anyascii(capitals.translate(_SPELLED_OUT)).upper())
    return {word for text in spellings for form in (text, text.replace("'", "")) for word in re.findall("[A-Z]+", form)}


def _restore_fillers(word: str, printed: set[str]) -> str:
    """ "ANNAKMARIAK" as "ANNA<MARIA<", where the page prints those words and not the longer one."""
    if word in printed or not word:
        return word
    if re.fullmatch(f"{_FILLER}+", word) and (len(word) > 3 or set(word) == {"K"}):
        return "<" * len(word)
    for skipped in range(3):
        if not re.fullmatch(f"{_FILLER}*", word[:skipped]):
            break
        for end in range(len(word), skipped + 1, -1):
            if word[skipped:end] in printed and (fillers := re.match(f"{_FILLER}*", word[end:])):
                if fillers.end() == len(word) - end:
                    return "<" * skipped + word[skipped:end] + "<" * fillers.end()
                for taken in range(1, min(2, fillers.end()) + 1):
                    rest = _restore_fillers(word[end + taken :], printed)
                    if set(rest.split("<")) - {""} <= printed:
                        return "<" * skipped + word[skipped:end] + "<" * taken + rest
    return word


def _nearest(word: str, printed: set[str]) -> str:
    """The printed word, where it differs by one letter that OCR is known to drop or get wrong in the zone."""
    if word in printed or len(word) < 4:
        return word
    for other in sorted(one for one in printed if Levenshtein.distance(word, one) == 1):
        at = Prefix.similarity(word, other)
        if len(other) > len(word) and 0 < at < len(word):
            return other
        if len(other) == len(word) and word[at] + other[at] in _WORDS["print_wins"]:
            crowds_vowels = other[at] in "AEIOU" and re.search("[AEIOU]", word[max(0, at - 1) : at + 2])
            return word if crowds_vowels else other
    return word
