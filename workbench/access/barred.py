"""Keeps a purged matter or person out of the matter lists that come in later. Only keyed hashes of them are kept."""

import hmac
from collections.abc import Iterable

from workbench.schema.matters import ListedMatter
from workbench.store.database import Store
from workbench.text.names import fold
from workbench.text.references import reference_key

LONGEST_NAME = 6  # words


def reference_bar(store: Store, reference: str) -> str:
    return _bar(store, f"reference {reference_key(reference)}")


def name_bar(store: Store, words: Iterable[str]) -> str:
    """The same for any order of a name's folded words."""
    return _bar(store, f"name {' '.join(sorted(words))}")


def admitted(store: Store, matters: Iterable[ListedMatter]) -> list[ListedMatter]:
    """The list without the purged matters, and its matters without the purged people."""
    if not (barred := store.files.barred):
        return list(matters)

    def clean(text: str) -> bool:
        words = fold(text).split()
        runs = (words[start : start + size] for start in range(len(words)) for size in range(1, LONGEST_NAME + 1))
        return barred.isdisjoint(name_bar(store, run) for run in runs)

    return [
        matter.model_copy(
            update={
                "title": matter.title if clean(matter.title or "") else None,
                "parties": [party for party in matter.parties if clean(party.name)],
                "responsible": list(filter(clean, matter.responsible)),
            }
        )
        for matter in matters
        if reference_bar(store, matter.reference) not in barred
    ]


def _bar(store: Store, text: str) -> str:
    return hmac.digest(store.key, f"barred {text}".encode(), "sha256").hex()
