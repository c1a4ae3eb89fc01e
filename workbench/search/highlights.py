"""Where a passage says what the query asked, also in other words or the other language."""

from html import escape

from workbench.search.lexicon import lexicon
from workbench.search.query import Query
from workbench.search.words import listed, located_words, parts, silent, stem

Span = tuple[int, int]

SNIPPET = 320  # characters
NOTABLE = 0.24  # a term that counts for less, such as "clause", is not marked


def highlights(query: Query, text: str, language: str) -> list[Span]:
    """Sorted spans that do not overlap."""
    reading, known = query.readings[language], lexicon(language, query.ontology)
    wanted = {term for term, weight in reading.terms.items() if weight > NOTABLE}
    located = list(located_words(text))
    kept = [each for each in located if each[0] not in listed("joiners", language)]
    spans = []
    for word, start, end in kept:
        stems = {stem(word, language), *(parts(word) if language == "de" else ())}
        meanings = {meaning.term for each in stems for meaning in known.meanings.get((each,), ())}
        if word not in silent(language) and wanted & (stems | meanings):
            spans.append((start, end))
    for first, found in known.find([stem(word, language) for word, _, _ in kept]):
        if len(found) > 1 and (" ".join(found) in reading.wording or wanted & {m.term for m in known.meanings[found]}):
            spans.append((kept[first][1], kept[first + len(found) - 1][2]))
    words = [word for word, _, _ in located]
    for phrase in map(str.split, [*query.quoted, *query.references]):
        firsts = (first for first in range(len(words)) if words[first : first + len(phrase)] == phrase)
        spans += [(located[first][1], located[first + len(phrase) - 1][2]) for first in firsts]

    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip():
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def window(text: str, spans: list[Span]) -> Span:
    """The stretch of a snippet's length that holds the most marked text, between whole words."""
    lead = SNIPPET // 5
    starts = [0, *(max(0, min(start - lead, len(text) - SNIPPET)) for start, _ in spans)]
    start = max(starts, key=lambda first: sum(e - s for s, e in spans if first <= s and e <= first + SNIPPET))
    end = text.find(" ", start + SNIPPET, start + SNIPPET + lead)
    return text.rfind(" ", 0, start) + 1, min(len(text), start + SNIPPET + lead) if end < 0 else end


def snippet(text: str, spans: list[Span]) -> str:
    start, end = window(text, spans)
    return "… " * (start > 0) + " ".join(text[start:end].split()) + " …" * (end < len(text))


def marked_html(text: str, spans: list[Span]) -> str:
    """The escaped text, with `<mark>` around the spans."""
    pieces, done = [], 0
    for start, end in spans:
        pieces.append(f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>")
        done = end
    return "".join(pieces) + escape(text[done:])
