"""Finds the documents that a query names, and what it asks of them."""

from dataclasses import dataclass

from workbench.search.index import Index, Request, Scope
from workbench.search.query import Query
from workbench.search.reach import Reach
from workbench.search.terms import CARD, NAME, sparse
from workbench.search.words import LANGUAGES, parts, stem

MOST_FILES = 2000  # a name that stands in more files than this narrows nothing
MOST_MEANT = 100  # files, with all drafts and copies; words that fit more of them describe a kind of document
MOST_NAMES = 12
SAME_MATTER = 0.93  # the fit of a file that lacks the name, though much of its matter has it
NAME_SHARE = 0.2  # of the files that hold a word: "time" is no name, though some party may be called Time Ltd
CLOSE = 0.8  # of the best fit: a file below it is not the one meant
IN_TITLE, IN_OPENING, IN_TEXT, OTHER_WORDS = 1.0, 0.5, 0.7, 0.25  # what a name counts for, by where it stands


@dataclass(frozen=True)
class Narrowing:
    files: dict[int, float]  # how well each fits the name, up to 1
    question: Query


def narrow(index: Index, reach: Reach, query: Query) -> Narrowing | None:
    halves = query.pointer()
    return (halves and _pointed_at(index, reach.files, *halves)) or _by_party(index, reach, query)


def _pointed_at(index: Index, files: Scope, document: Query, question: Query) -> Narrowing | None:
    names = document.names()
    terms = {CARD + term: OTHER_WORDS * weight for term, weight in document.readings[document.language].terms.items()}
    for word in names:
        terms |= (
            {NAME + word: IN_TITLE}
            | {CARD + each: IN_OPENING for each in _stems(word)}
            | dict.fromkeys(_stems(word), IN_TEXT)
        )
    [found] = index.search(files, [Request(MOST_MEANT, sparse(terms))])
    if not found or (len(found) == MOST_MEANT and found[-1].score >= CLOSE * found[0].score):
        return None
    fits = {match.id: match.score / found[0].score for match in found}
    return Narrowing({id: fit for id, fit in fits.items() if fit >= CLOSE}, question)


def _by_party(index: Index, reach: Reach, query: Query) -> Narrowing | None:
    """A party's name, in any case, or a capitalized word of a title or path keeps the files that mention it."""
    files, names = reach.files, dict(list(query.names().items())[:MOST_NAMES])
    if not names or len(query.words) > 30:
        return None
    [named] = index.search(files, [Request(10, sparse({NAME + word: 1.0 for word in names}))])
    certain = set()
    for file in index.fetch([match.id for match in named]):
        label, _, parties = (set(part.split()) for part in file.words.partition("|"))
        certain |= {word for word in names if word in parties or (names[word] and word in label and not parts(word))}
    requests = [
        Request(MOST_FILES, sparse(dict.fromkeys([NAME + word, *stems], 1.0)))
        for word in sorted(certain)
        for stems in ((), _stems(word))
    ]
    found = index.search(files, requests)
    mentions = {
        word: {match.id for match in anywhere}
        for word, as_name, anywhere in zip(sorted(certain), found[::2], found[1::2], strict=True)
        if len(as_name) >= NAME_SHARE * len(anywhere) and len(anywhere) < MOST_FILES
    }
    if not mentions or not (common := set.intersection(*mentions.values())):
        return None
    question = query.without(set(mentions))
    if not question.words:
        return Narrowing(dict.fromkeys(common, 1.0), query)
    matters = {matter[0]: matter for file in common if (matter := reach.matters.get(file))}.values()
    around = [
        file for matter in matters if len(common.intersection(matter)) >= NAME_SHARE * len(matter) for file in matter
    ]
    return Narrowing(dict.fromkeys(around, SAME_MATTER) | dict.fromkeys(common, 1.0), question)


def _stems(word: str) -> set[str]:
    return {stem(word, language) for language in LANGUAGES}
