"""Runs of words that could be a party's name.

A party's place in the sentence vouches for it, so these are looser than `workbench.text.names`: they need no legal
form or known given name.
"""

import re
from collections.abc import Iterator

from workbench.extraction.contracts_wording import phrases
from workbench.text.names import legal_form, split_legal_form

TOKEN = re.compile(r"\([A-Z][A-Za-z.]{1,14}\)(?= +[A-Z])|\(haftungsbeschränkt\)|[^\s,;:()\[\]\"“”„_*]+|[^ ]| {4,}")
ABBREVIATION = re.compile(r"(?:\w\.)+|(?:Dr|Prof|St|Jr|Sr|Bros|Gebr|No|Mfg|Intl)\.", re.IGNORECASE)
DOMAIN = re.compile(r"\w+\.(?:com|net|org|io|ai)\b")
LONGEST = 12


def name_runs(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    tokens = list(TOKEN.finditer(text, start, end))
    index = 0
    while index < len(tokens):
        word = tokens[index][0]
        if (
            (_is_name_word(word)
            and not word.startswith("(")
            and not re.fullmatch(r"[\dA-Z]\.|[\d.]+", word))
            or (re.fullmatch(r"[A-Z]\.", word) and text[tokens[index].start() - 1 : tokens[index].start()] != "\n")
        ):
            last = _last_token(tokens, index)
            final = tokens[last][0]
            full_stop = final.endswith(".") and not (
                ABBREVIATION.fullmatch(final) or (_is_form(final) and len(final) <= 5)
            )
            yield tokens[index].start(), tokens[last].end() - full_stop
            index = last
        index += 1


def _is_form(word: str) -> bool:
    return (word != word.lower() and legal_form(f"x {word}") is not None) or word in ("plc", "inc.", "ltd.", "llc")


def _is_name_word(word: str) -> bool:
    if word.lower() in phrases("not_in_names") or word.startswith("/") or word == "A":
        return False
    return word != word.lower() or bool(DOMAIN.match(word)) or (word[0].isdigit() and not word[-1].isdigit())


def _last_token(tokens: list[re.Match[str]], first: int) -> int:
    words = [token[0] for token in tokens[first : first + LONGEST + 4]] + ["\n"] * 3
    last = index = 0
    while index < LONGEST:
        word, following, third = words[index : index + 3]
        formed = index > 0 and _is_form(word)
        step = 0
        if _is_form(following) or following == "(haftungsbeschränkt)":
            step = 1
        elif (following == "," and (_is_form(third) or third in ("Jr.", "Sr.", "Jr", "II", "III"))) or (following.lower() in ("and", "und", "&") and third.lower() in ("co.", "co", "company,", "partner", "sons")):
            step = 2
        elif (
            (formed
            and word.lower() not in ("corporation", "co.", "co", "limited"))
            or (word.endswith(".") and not ABBREVIATION.fullmatch(word))
        ):
            break
        elif following.lower() in phrases("joiners"):
            step = 2 * (_is_name_word(third) and _joins(words, index, formed))
        elif following.lower() == "and":
            step = 2 * (_is_name_word(third) and not formed and _one_name(words, index))
        elif _is_name_word(following) or (following.isdigit() and _is_name_word(third) and _ends_in_form(words, index)):
            step = 1 if not formed or _ends_in_form(words, index + 1) else 0
        elif following == "," and index == 0 and _is_name_word(third) and words[3] in ("&", "and"):
            step = 2 * (words[4].lower() in ("co.", "company"))
        if not step:
            break
        last = index = index + step
    return first + last


def _ends_in_form(words: list[str], index: int) -> bool:
    """Whether a legal form closes the run of name words that follows."""
    for word in words[index + 1 : index + 7]:
        if _is_form(word):
            return True
        if word != "," and not word.isdigit() and not _is_name_word(word):
            return False
    return False


def _joins(words: list[str], index: int, formed: bool) -> bool:
    joiner = words[index + 1].lower()
    if joiner in ("for", "the", "für", "zu", "am"):
        return _ends_in_form(words, index + 1) and not formed
    if joiner == "of":
        return words[index].lower() in phrases("before_of")
    return True


def _one_name(words: list[str], index: int) -> bool:
    """Whether "and" stands inside a name, as in "Marine Oil and Gas Ltd", rather than between two."""
    rest = " ".join(words[index + 2 : index + 6]).split(" (")[0]
    return any(
        split_legal_form("x " + " ".join(rest.split()[:n]))[0] in (f"x {words[index + 2]}",) for n in (2, 3)
    ) and (words[index].lower() not in phrases("roles") and words[index + 2].lower() in phrases("trades"))
