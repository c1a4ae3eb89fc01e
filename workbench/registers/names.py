"""What columns are called, and when two spellings mean one column or one holder."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from workbench.schema.registers import RegisterColumn
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import fold, legal_form, normalize, same_name

WORDS = vocabulary(__package__, "columns")
NAME = "name"  # every register's first column


def snake(name: str) -> str:
    """
    >>> snake("mrzLine1"), snake("Date of Birth"), snake("Share %")
    ('mrz_line_1', 'date_of_birth', 'share_percent')
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", name).replace("%", " percent ").replace("#", " no ")
    return fold(spaced).replace(" ", "_")


def bare(name: str) -> str:
    return snake(name).replace("_", "")


@cache
def _aliases() -> dict[str, str]:
    own = {bare(spelling): id for id, german in WORDS["german"].items() for spelling in (id, german)}
    return own | {bare(alias): id for id, aliases in WORDS["aliases"].items() for alias in aliases}


@lru_cache(4096)
def column_id(name: str) -> str:
    return _aliases().get(bare(name)) or snake(name)


def column_of(doc_class: str, field: str) -> str:
    return str(WORDS["of_fields"].get(doc_class, {}).get(field) or column_id(field))


def find_column(columns: Iterable[RegisterColumn], name: str) -> RegisterColumn | None:
    wanted = column_id(name).replace("_", "")
    return next((column for column in columns if column.id.replace("_", "") == wanted), None)


def title(name: str, language: str = "en") -> str:
    """A field's or a dynamic column's name, as a person reads it."""
    id = snake(name)
    if language == "de" and id in WORDS["german"]:
        return str(WORDS["german"][id])
    words = " ".join(word.upper() if word in WORDS["capitals"] else word for word in id.split("_"))
    return words[:1].upper() + words[1:]


def say(id: str | None, language: str = "en") -> str:
    """What people call a class, a state or a kind."""
    labels = vocabulary(__package__, "labels").get(id)
    return str(labels[language == "de"]) if labels else title(id or "")


def same_holder(first: str, second: str) -> bool:
    """A person's names may come in any order, as initials, or without the middle ones."""
    if same_name(first, second):
        return True
    if legal_form(first) or legal_form(second):
        return False
    fewer, more = sorted((normalize(first).split(), normalize(second).split()), key=len)
    if len(fewer) < 2 or not any(len(word) > 1 and word in more for word in fewer):
        return False
    for word in sorted(fewer, key=len, reverse=True):
        partners = [other for other in more if word in (other, other[0]) or other == word[0]]
        if not partners:
            return False
        more.remove(max(partners, key=len))
    return True
