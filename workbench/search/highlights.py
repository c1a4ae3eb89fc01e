"""Where a passage says what the query asked, also in other words or the other language."""

from html import escape

from workbench.search.lexicon import Phrase, lexicon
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
    joiners, quiet = listed("joiners", language), silent(language)
    kept = [each for each in located if each[0] not in joiners]
    stems = [stem(word, language) for word, _, _ in kept]

    def asked_for(found: Phrase) -> bool:
        return " ".join(found) in wanted or any(each.term in wanted for each in known.meanings.get(found, ()))

    spans = [
        (start, end)
        for (word, start, end), root in zip(kept, stems, strict=True)
        if (root in wanted and word not in quiet) or (language == "de" and any(asked_for((p,)) for p in parts(word)))
    ]
    for first, found in known.find(stems):
        if asked_for(found) or (len(found) > 1 and " ".join(found) in reading.wording):
            spans.append((kept[first][1], kept[first + len(found) - 1][2]))
    words = [word for word, _, _ in located]
    for phrase in map(str.split, [*query.quoted, *query.references]):
        firsts = (
            first
            for first in range(len(words))
            if words[first] == phrase[0] and words[first : first + len(phrase)] == phrase
        )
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
