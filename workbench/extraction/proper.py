"""Reads a name or an address at a place where one is expected.

`workbench.text.names` finds names that announce themselves, by a legal form or a known given name. Here a label or a
phrase has already said that a name follows, so any run of capitalised words will do.
"""

import re
from collections.abc import Iterator

from workbench.extraction.finding import Finding
from workbench.extraction.phrases import STOP, flatten, words
from workbench.extraction.sheet import Cell, Sheet
from workbench.text.dates import find_dates
from workbench.text.names import legal_form

_TOKEN = re.compile(r"\([A-Z][\w .]{0,24}\)|\(haftungsbeschränkt\)|[\w#&+][\w&+'’/.#-]*|[^\w\s]|\t")
_ARABIC = re.compile(r"[ء-ي]+(?: [ء-ي]+)+")
_POSTCODE = re.compile(r"\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[\dA-Z] ?[A-Z\d]{3,4}|\d{4,6})\b")
_GERMAN_ADDRESS = re.compile(
    r"(?:(?:Am|An|Auf|Im|In|Zum|Zur|Unter|Hinter|Vor|Alte[rs]?|Neue[rs]?|Große[rs]?|Kleine[rs]?|[A-ZÄÖÜ]\w+er) (?:de[rnm] )?)?"
    r"(?:[A-ZÄÖÜ]\w+e[nr] (?=[A-ZÄÖÜ]))?[A-ZÄÖÜ][\w.-]+\s\d{1,4}\s?[a-z]?(?:[-–/]\d{1,3})*(?:,[^,\n]{1,30})??(?:,\s*|\s+in\s|\s+)(?:[A-Z]{1,2}-)?\d{4,5}\s"
    r"(?:(?:Bad|St\.|Sankt) )?[A-ZÄÖÜ][\w-]+(?: (?:am|an der|im|ob der) [A-ZÄÖÜ]\w+| \(\w+\))?"
)
_MAX_NAME_WORDS = 12


def _tokens(sheet: Sheet, start: int, end: int) -> list[re.Match[str]]:
    return list(_TOKEN.finditer(sheet.text, start, end))


def _capitalised(word: str) -> bool:
    return word.lstrip("(")[:1].isupper() or bool(re.match(r"(?:[ae]l-|d'|[a-z])[A-Z]", word))


def _is(key: str, sheet: Sheet, token: re.Match[str]) -> bool:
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
    if arabic := _ARABIC.match(sheet.text, start, end):
        return Finding(arabic[0], *arabic.span(), 1)
    line_end = sheet.prose.find(STOP, start, end)
    tokens = _tokens(sheet, start, end if line_end < 0 else line_end + 1)[:_MAX_NAME_WORDS]
    last = _company_end(sheet, tokens) or _person_end(sheet, tokens)
    if not last or not re.search(r"[^\W\d]{2}", sheet.text[start:last]):
        return None
    name = sheet.clean(start, last)
    if name.endswith(".") and not words("abbreviations").fullmatch(sheet.flat[start : last - 1].split()[-1]):
        last -= name.split()[-1].count(".") == 1
    parts = _tokens(sheet, start, last)
    if all(_is("roles", sheet, one) or _is("no_name", sheet, one) or not _capitalised(one[0]) for one in parts):
        return None
    return Finding(sheet.clean(start, last), start, last, 1)


def _company_end(sheet: Sheet, tokens: list[re.Match[str]]) -> int | None:
    """The end of the longest run of name words that closes with a legal form."""
    end = None
    for index, token in enumerate(tokens):
        word = token[0]
        if index and word != "," and legal_form(sheet.text[tokens[0].start() : token.end()]):
            end = token.end()
        elif word == "," and index + 1 < len(tokens) and legal_form(f"x {tokens[index + 1][0]}"):
            continue
        elif end and word not in ("&", "+", "Co.", "(haftungsbeschränkt)") and not _continues_company(sheet, end, token):
            break
        elif not (_capitalised(word) or word[0].isdigit() or word[0] in "&+(" or _is("inside_company", sheet, token)):
            break
        elif word == "(" or (index == 0 and word.islower()):
            break
    return end


def _continues_company(sheet: Sheet, end: int, token: re.Match[str]) -> bool:
    # "Harbour Corporation Holdings Limited": the first legal form was only a word of the name.
    return _capitalised(token[0]) and sheet.text[end - 1] != "." and "\n" not in sheet.text[end : token.start()]


def _person_end(sheet: Sheet, tokens: list[re.Match[str]]) -> int | None:
    end = None
    in_capitals = True
    for index, token in enumerate(tokens):
        word = token[0]
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if _is("no_name", sheet, token) and (index or word != "The"):
            break
        if _capitalised(word) and word[0] != "(" and not any(map(str.isdigit, word)):
            if end and following and following[0] == ":":
                break
            end, in_capitals = token.end(), in_capitals and word.isupper()
        elif not (end and following and (_is("inside_name", sheet, token) or word == "&")):
            # A register's "TAN WEI LING, GRACE" is one person.
            rest = tokens[index + 1 : index + 3]
            given = word == "," and in_capitals and index > 0 and following and following[0].isupper()
            if not (given and not _is("roles", sheet, rest[0]) and not rest[-1][0][0].isdigit()):
                break
            return rest[0].end() if len(rest) == 1 or not _capitalised(rest[1][0]) else end
    return end


def names_at(sheet: Sheet, start: int, end: int) -> Finding | None:
    """A name, with any others that "and" joins to it."""
    first = last = name_at(sheet, start, end)
    names = []
    while last:
        names.append(last)
        joiner = re.compile(r",?\s+(?:and|und)\s").match(sheet.flat, last.end, end)
        last = name_at(sheet, joiner.end(), end) if joiner else None
    return first and joined(sheet, names)


def joined(sheet: Sheet, names: list[Finding]) -> Finding:
    word = " und " if " und " in sheet.flat[names[0].end : names[-1].start + 1] else " and "
    return Finding(word.join(str(name.value) for name in names), names[0].start, names[-1].end, 1)


def addresses_in(sheet: Sheet, start: int, end: int) -> Iterator[Finding]:
    """The addresses in running text: runs of capitalised words and numbers that look like one."""
    if german := list(_GERMAN_ADDRESS.finditer(sheet.text, start, end)):
        if not words("english_streets").search(sheet.flat, start, german[0].end()):
            yield from (Finding(sheet.clean(*one.span()), *one.span(), 1) for one in german)
            return
    run: list[re.Match[str]] = []
    for token in [*_tokens(sheet, start, end), None]:
        if run and token and STOP not in sheet.prose[run[-1].start() : token.start()] and _inside_address(sheet, token):
            run.append(token)
            continue
        while run and not (_capitalised(run[-1][0]) or run[-1][0][-1:].isdigit() or run[-1][0][0].isdigit()):
            run.pop()
        if len(run) >= 3 and looks_like_address(sheet.text[run[0].start() : run[-1].end()]):
            first, last = run[0].start(), run[-1].end() - run[-1][0].endswith(".")
            yield Finding(sheet.clean(first, last), first, last, 1)
        opens = token and (_capitalised(token[0]) or token[0][0] in "#0123456789" or _is("units", sheet, token))
        run = [token] if token and opens and not _is("no_name", sheet, token) else []


def _inside_address(sheet: Sheet, token: re.Match[str]) -> bool:
    word = token[0]
    if word[0] == "(" or _is("after_address", sheet, token):
        return False
    return _capitalised(word) or word[0] in "#,0123456789" or _is("inside_address", sheet, token) or _is("units", sheet, token)


def looks_like_address(text: str) -> bool:
    street = any(words(key).search(flatten(text)) for key in ("english_streets", "other_streets", "units"))
    numbered = bool(re.search(r"\d", text))
    parts = len(re.findall(r"[,،\n]", text))
    if not street and find_dates(text):
        return False
    return street + numbered + (parts > 0) + bool(_POSTCODE.search(text)) >= 3 or (street and (numbered or parts > 1))


def address_block(sheet: Sheet, start: int, cell: Cell) -> Finding | None:
    """An address that begins in a cell and may go on in the cells under it."""
    lines = [(start, cell.end)]
    for row in sheet.rows[cell.row + 1 : cell.row + 7]:
        # Beside a label, the address goes on in rows of its own; otherwise down its column.
        beside_label = cell.column > 0 and len(sheet.rows[cell.row]) > 1
        if beside_label and len(row) > 1 and len(row) >= len(sheet.rows[cell.row]) and cell.column % 2:
            break
        following = row[min(cell.column, len(row) - 1)]
        if not _is_address_line(sheet, following, lines[-1]):
            if len(row) > 1 and not _POSTCODE.search(sheet.text, *lines[-1]) and not beside_label:
                continue
            break
        lines.append((following.start, following.end))
    value = ", ".join(sheet.clean(*line).rstrip(",.") for line in lines)
    return Finding(value, start, lines[-1][1], 1) if len(value.split()) > 1 else None


def _is_address_line(sheet: Sheet, cell: Cell, previous: tuple[int, int]) -> bool:
    text = sheet.text[cell.start : cell.end]
    if words("countries").fullmatch(sheet.flat[cell.start : cell.end].rstrip(".")):
        return True
    ends_with_postcode = any(code.end() >= previous[1] - 1 for code in _POSTCODE.finditer(sheet.text, *previous))
    closed = ends_with_postcode and not words("units").search(sheet.flat, max(previous[0], previous[1] - 14), previous[1])
    closed = closed or re.search(r"(?:^|, )\d{4,5} [^\d,]+$", sheet.text[slice(*previous)]) and not words(
        "english_streets"
    ).search(sheet.flat, *previous)
    if closed or words("countries").fullmatch(sheet.flat[slice(*previous)]) or ":" in text or len(text) > 60:
        return False
    if words("after_address").search(sheet.flat, cell.start, cell.end) or re.match(r"§|\d+\.\d* ?\D", text):
        return False
    if any(cell.start <= one.start < cell.end for one in (*sheet.dates, *sheet.amounts)):
        return False
    return all(_inside_address(sheet, token) or token[0] in "-–" for token in _tokens(sheet, cell.start, cell.end))
