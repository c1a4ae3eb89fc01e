"""Reads a name at a place where one is expected.

`workbench.text.names` finds names that announce themselves, by a legal form or a known given name. Here a label or a
phrase has already said that a name follows, so any run of capitalised words will do.
"""

import re
from itertools import zip_longest

from workbench.extraction.finding import Finding
from workbench.extraction.phrases import STOP, words
from workbench.extraction.sheet import Sheet
from workbench.text.dates import MONTHS
from workbench.text.names import legal_form

_TOKEN = re.compile(r"\([A-Z][\w .]{0,24}\)|\(haftungsbeschränkt\)|[\w#&+][\w&+'’/.#-]*|[^\w\s]|\t")
_ARABIC = re.compile(r"[ء-ي]+(?: [ء-ي]+)+")
_MAX_NAME_WORDS = 12


def tokens_in(sheet: Sheet, start: int, end: int) -> list[re.Match[str]]:
    return list(_TOKEN.finditer(sheet.text, start, end))


def capitalised(word: str) -> bool:
    return word.lstrip("(")[:1].isupper() or bool(re.match(r"(?:[ae]l-|d'|[a-z])[A-Z]", word))


def is_word(key: str, sheet: Sheet, token: re.Match[str]) -> bool:
    return bool(words(key).fullmatch(sheet.flat[token.start() : token.end()].rstrip(".")))


def name_at(sheet: Sheet, start: int, end: int) -> Finding | None:
    """The name that begins here, after any article, quotation mark or form of address."""
    end = min(end, start + 200)
    if sheet.text[start + 1 : start + 2] == " " and words("honorifics").match(sheet.flat, start + 2, end):
        start += 2  # a table's rule, read by OCR as a letter
    while lead := re.compile(rf"[\s\"'(:,.{STOP}-]+").match(sheet.prose, start, end) or words("before_name").match(
        sheet.flat, start, end
    ):
        if lead[0] == "the" and sheet.text[start] == "T":
            break
        start = lead.end()
    if words("title_words").match(sheet.flat, start, end):
        return None
    if arabic := _ARABIC.match(sheet.text, start, end):
        return Finding(arabic[0], *arabic.span(), 1)
    line_end = sheet.prose.find(STOP, start, end)
    tokens = tokens_in(sheet, start, end if line_end < 0 else line_end + 1)[:_MAX_NAME_WORDS]
    last = _company_end(sheet, tokens) or _person_end(sheet, tokens)
    if not last or not re.search(r"[^\W\d]{2}", sheet.text[start:last]):
        return None
    name = sheet.clean(start, last)
    if name.endswith(".") and not words("abbreviations").fullmatch(sheet.flat[start : last - 1].split()[-1]):
        last -= name.split()[-1].count(".") == 1
    if sheet.flat[start:last] in MONTHS:
        return None
    parts = tokens_in(sheet, start, last)
    if all(is_word("roles", sheet, one) or is_word("no_name", sheet, one) or not capitalised(one[0]) for one in parts):
        return None
    return Finding(sheet.clean(start, last), start, last, 1)


def is_company(name: Finding) -> bool:
    return legal_form(str(name.value)) is not None


def _company_end(sheet: Sheet, tokens: list[re.Match[str]]) -> int | None:
    """The end of the longest run of name words that closes with a legal form."""
    end = None
    for index, (token, following) in enumerate(zip_longest(tokens, tokens[1:])):
        # "Co. Clare" is a county.
        is_county = token[0] == "Co." and tokens[index - 1][0] == "," and following and capitalised(following[0])
        if index and token[0] != "," and not is_county and legal_form(sheet.text[tokens[0].start() : token.end()]):
            end = token.end()
        elif token[0] == "," and following and legal_form(f"x {following[0]}"):
            continue
        elif not (_continues_company(sheet, end, token) if end else _inside_company(sheet, token, first=index == 0)):
            break
    return end


def _inside_company(sheet: Sheet, token: re.Match[str], first: bool) -> bool:
    word = token[0]
    is_joiner = word in "&+" or (word[0] == "(" and len(word) > 1) or is_word("inside_company", sheet, token)
    return capitalised(word) or word[0].isdigit() or (is_joiner and not first)


def _continues_company(sheet: Sheet, end: int, token: re.Match[str]) -> bool:
    """In "Harbour Corporation Holdings Limited" the first legal form is only a word of the name."""
    same_line = sheet.text[end - 1] != "." and "\n" not in sheet.text[end : token.start()]
    return token[0] in ("&", "+", "Co.") or (
        same_line and capitalised(token[0]) and not is_word("no_name", sheet, token)
    )


def _person_end(sheet: Sheet, tokens: list[re.Match[str]]) -> int | None:
    end = None
    in_capitals = True
    for index, token in enumerate(tokens):
        word = token[0]
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if (is_word("no_name", sheet, token) and (index or word != "The")) or (
            end and is_word("honorifics", sheet, token)
        ):
            break
        if capitalised(word) and word[0] != "(" and not any(map(str.isdigit, word)):
            if end and following and following[0] == ":":
                break
            end, in_capitals = token.end(), in_capitals and word.isupper()
        elif not (end and following and (is_word("inside_name", sheet, token) or word == "&")):
            # A register's "TAN WEI LING, GRACE" is one person.
            rest = tokens[index + 1 : index + 3]
            given = word == "," and in_capitals and index > 0 and following and following[0].isupper()
            if not (given and not is_word("roles", sheet, rest[0]) and not rest[-1][0][0].isdigit()):
                break
            return rest[0].end() if len(rest) == 1 or not capitalised(rest[1][0]) else end
    return end


def names_at(sheet: Sheet, start: int, end: int) -> Finding | None:
    """A name, with any others that "and" joins to it."""
    first = last = name_at(sheet, start, end)
    names = []
    while last:
        names.append(last)
        joiner = re.compile(r",?\s+(?:and|und|&)\s").match(sheet.flat, last.end, end)
        last = name_at(sheet, joiner.end(), end) if joiner else None
    return first and joined(sheet, names)


def joined(sheet: Sheet, names: list[Finding]) -> Finding:
    word = " und " if " und " in sheet.flat[names[0].end : names[-1].start + 1] else " and "
    return Finding(word.join(str(name.value) for name in names), names[0].start, names[-1].end, 1)
