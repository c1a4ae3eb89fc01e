"""Runs of words that could be a party's name.

A party's place in the sentence vouches for it, so these are looser than `workbench.text.names`: they need no legal
form or known given name.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from workbench.extraction.contracts_wording import phrases
from workbench.text.names import legal_form

TOKEN = re.compile(
    r"\((?:[A-Z][A-Za-z.]+(?: [A-Z]\w+)?|haftungsbeschränkt)\)"
    r"|(?:[^\s,;:()\[\]\"“”„_*]|(?<=[A-Z])_(?=[A-Z]))+|[^ ]| {4,}"
)
ABBREVIATION = re.compile(r"(?:\w\.)+|(?:Dr|Prof|St|Jr|Sr|Bros|Gebr|No|Mfg|Intl|Inc|Ltd|Co|Corp|Pty|Pte)\.", re.I)
LIST_MARK = re.compile(r"\(.*|[\d.]{1,5}|[IVX]+\.")
DOMAIN = re.compile(r"\w+\.(?:com|net|org|io|ai)\b")
LONGEST = 12
LOOKAHEAD = 7


def name_runs(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    tokens = list(TOKEN.finditer(text, start, end))
    words = [token[0] for token in tokens] + ["\n"] * LOOKAHEAD
    index = 0
    while index < len(tokens):
        if _starts_name(words, index):
            first = index
            while index - first < LONGEST and (step := _step(words, index, index > first and _is_form(words[index]))):
                index += step
            full_stop = words[index].endswith(".") and not ABBREVIATION.fullmatch(words[index])
            yield tokens[first].start(), tokens[index].end() - full_stop
        index += 1


@lru_cache(maxsize=20_000)
def _is_form(word: str) -> bool:
    return word in ("plc", "inc.", "ltd.", "llc") or (word != word.lower() and legal_form(f"x {word}") is not None)


@lru_cache(maxsize=20_000)
def _is_name_word(word: str) -> bool:
    plain = word.lower()
    if plain in phrases("not_in_names") or word[0] in "/(" or word == "A":
        return False
    return word != plain or bool(DOMAIN.match(word)) or bool(re.fullmatch(r"\d+[¢+]", word))


def _starts_name(words: list[str], index: int) -> bool:
    word = words[index]
    if word.isdigit():
        return len(word) > 5 and _ends_in_form(words, index)  # a numbered company
    if not _is_name_word(word) or LIST_MARK.fullmatch(word) or word.lower() in phrases("joiners") - {"the"}:
        return False
    lettered = re.fullmatch(r"[A-Z]\.", word) and words[index - 1] == "\n" and not words[index + 1].endswith(".")
    return not lettered and (not _is_form(word) or (len(word) == 2 and _ends_in_form(words, index + 1)))


def _step(words: list[str], index: int, formed: bool) -> int:
    """How many more tokens belong to the name that has reached `index`."""
    word, following, third = words[index : index + 3]
    joiner = following.lower()
    if _is_form(following) or following == "(haftungsbeschränkt)":
        return 1
    if following == ",":
        if _is_form(third) or third.rstrip(".") in ("Jr", "Sr", "II", "III"):
            return 2
        return 2 * (not formed and words[index + 3].lower() in ("&", "and") and words[index + 4].lower() == "co.")
    if joiner in ("and", "und", "&") and third.lower() in phrases("after_and"):
        return 2 * (not formed or joiner != "and")
    if word.endswith(".") and not ABBREVIATION.fullmatch(word):
        return 0
    if formed:
        if word.lower() == "limited" and joiner in ("liability", "partnership"):
            return 1
        if word.lower() == "corporation" and joiner == "of" and _is_name_word(third):
            return 2
        return int(word.lower() in ("corporation", "co.", "co") and _is_name_word(following) and _is_form(third))
    if joiner == "and":
        return 2 * (third.lower() in phrases("trades") and word.lower() not in phrases("roles"))
    if joiner in phrases("joiners"):
        return 2 * (_is_name_word(third) and _joins(words, index))
    if following[0] == "(":
        return int(following[1:-1].lower() not in phrases("roles") and _ends_in_form(words, index + 1))
    if following.isdigit():
        return int(_ends_in_form(words, index + 1) and len(following) < 5)
    if word.isupper() and following.istitle() and joiner in phrases("roles") - phrases("organisations"):
        return 0
    initial = following == "A" and word.istitle() and third.istitle()
    return int(
        _is_name_word(following) or initial or (following.isupper() and _is_form(words[index + 3]) and third == ",")
    )


def _ends_in_form(words: list[str], index: int) -> bool:
    """Whether a legal form, or a word such as "Company", closes the run of name words that follows."""
    for word in words[index + 1 : index + LOOKAHEAD]:
        if _is_form(word) or (word[0].isupper() and word.lower() in phrases("organisations")):
            return True
        if word != "," and not word.isdigit() and not _is_name_word(word) and not re.fullmatch(r"\(.+\)", word):
            return False
    return False


def _joins(words: list[str], index: int) -> bool:
    word, joiner = words[index].lower(), words[index + 1]
    if joiner.lower() not in phrases("prepositions"):
        return True
    if word in phrases("things") | phrases("roles") - phrases("before_of"):
        return False
    return word in phrases("before_of") or joiner.isupper() or _ends_in_form(words, index + 1)
