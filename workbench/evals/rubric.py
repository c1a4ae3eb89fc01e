"""Derives a rubric from what a final version does, and the notes that a writer needs in order to meet it.

Whatever a check asks for is in the inputs, is put into a note, or is a matter of legal knowledge.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from workbench.evals.figures import figures, listed
from workbench.evals.reading import Reading
from workbench.evals.reference import Reference, Span
from workbench.knowledge.compare import Difference, compare
from workbench.schema.evals import Basis, Check, Criterion, Family
from workbench.schema.vocabulary import vocabulary
from workbench.search.words import located_words, words
from workbench.text.names import split_legal_form

QUOTE = 400  # characters
HINTS = 4  # keywords in one note: enough to ask for a thing, too few to copy it from
_YEAR = re.compile(r"(?:19|20)\d\d")


class Item(NamedTuple):
    criterion: Criterion
    topic: str
    note: str | None


@dataclass
class Brief:
    """What a rubric is made from."""

    reference: Reference
    is_contract: bool
    kinds: Sequence[str]  # what such a document may be called
    parties: Sequence[str]
    inputs: Reading  # without the draft that is to be revised
    earlier: Sequence[str] = ()  # drafts; the one to revise comes first
    revising: bool = False


class Rubric:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.final = brief, brief.reference
        self.say = vocabulary(__package__, "wording")[self.final.language]
        self.drafts = [Reading(text, self.final.language) for text in brief.earlier]

    def items(self) -> list[Item]:
        """In the order of the reference, which meets every one of them. The weights add up to 100."""
        rules = vocabulary(__package__, "tasks")
        families: dict[str, dict[object, Item]] = defaultdict(dict)
        positions = list(self._positions())
        substance = self._points() if not self.brief.is_contract or len(self._headed()) < 3 else ()
        sources = (self._parties(), positions, self._figures(positions), self._clauses(), substance, self._form())
        for item in (item for source in sources for item in source):
            if (check := item.criterion.check) and self.final.meets(check):
                families[item.criterion.family].setdefault(check.model_dump_json(), item)
        shares = {family: rules["weights"][family] for family in families}
        if self.brief.revising:  # handing the draft back unchanged must not earn half the points
            shares["position"] = 1.5 * sum(share for family, share in shares.items() if family != "position")
        kept = []
        for family, found in families.items():
            work = [item for item in found.values() if self._is_work(item.criterion)]
            rest = [item for item in found.values() if not self._is_work(item.criterion)]
            work, rest = (each[:: ceil(len(each) / rules["most"][family]) or 1] for each in (work, rest))
            # Of a revision's positions, those that the draft to revise misses are the work, and get six sevenths.
            heavy = max(1, 6 * len(rest) / len(work)) if work and family == "position" else 1
            chosen, parts = [*work, *rest], [heavy] * len(work) + [1] * len(rest)
            for item, part in zip(chosen, parts, strict=True):
                item.criterion.weight = round(100 * shares[family] / sum(shares.values()) * part / sum(parts), 2)
            kept += chosen
        return sorted(kept, key=lambda item: item.criterion.start or 0)

    def _is_work(self, criterion: Criterion) -> bool:
        return bool(self.brief.revising and criterion.check and not self.drafts[0].meets(criterion.check))

    def _item(
        self, family: Family, name: str, span: Span, check: Check, note: str | None, basis: Basis = "instruction"
    ) -> Item:
        quote = self.final.text[slice(*span)][:QUOTE]
        criterion = Criterion(
            criterion=name,
            description=self.say["as_in"].format(" ".join(quote.split())),
            weight=0,
            kind="scale_1_5" if family == "point" else "binary",
            family=family,
            basis=basis,
            essential=family == "party",
            start=span[0],
            end=span[0] + len(quote),
            quote=quote,
            check=check,
        )
        if self.brief.revising and not self._is_work(criterion):
            criterion.basis, note = "inputs", None
        return Item(criterion, self._topic(span[0]), note)

    def _topic(self, offset: int) -> str:
        section = self.final.section_at(offset)
        return section.heading if section and section.heading and section.start else str(self.say["general"])

    def _parties(self) -> Iterator[Item]:
        for party in self.brief.parties:
            name = split_legal_form(party)[0]
            if places := self.final.holding(name):
                span = self.final.spans[min(places)]
                yield self._item("party", self.say["party"].format(party), span, Check(required=[name]), None)

    def _figures(self, positions: Sequence[Item]) -> Iterator[Item]:
        text = self.final.text
        taken = {
            (item.criterion.start, one) for item in positions for one in (item.criterion.check or Check()).required
        }
        for figure in self.final.figures:
            sentence, printed = self.final.sentence_at(figure.start), text[figure.start : figure.end]
            # Numbers with no unit are mostly those of houses, registers and files, or years.
            if not sentence or (sentence[0], printed) in taken or (figure.bare and not printed.isalpha()):
                continue
            if len(words(text[slice(*sentence)])) > 5 and (context := self._context(sentence, figure[:2])):
                check = Check(required=[printed], words=context, needed=1)
                name = f"{self.say['figure'].format(printed)} ({', '.join(context[:2])})"
                if self.brief.inputs.meets(check.model_copy(update={"needed": min(2, len(context))})):
                    yield self._item("figure", name, sentence, check, self.say["see_inputs"], "inputs")
                else:
                    yield self._item("figure", name, sentence, check, f"{printed} ({', '.join(context)})")

    def _context(self, sentence: Span, span: Span) -> list[str]:
        near = max(sentence[0], span[0] - 90), min(sentence[1], span[1] + 60)
        whole = self.final.telling(self.final.text[slice(*sentence)])
        return [word for word in self.final.key_words(near, HINTS, span) if word in whole][:3]

    def _positions(self) -> Iterator[Item]:
        for draft in self.drafts:
            seen: set[int] = set()
            for change in compare(draft.text, self.final.text).differences:
                for sentence in self._touched(change):
                    if sentence[0] not in seen and (item := self._position(change, sentence, draft)):
                        seen.add(sentence[0])
                        yield item

    def _touched(self, change: Difference) -> list[Span]:
        ends = (
            self.final.sentence_at(change.new_start),
            self.final.sentence_at(max(change.new_end - 1, change.new_start)),
        )
        return list(dict.fromkeys(filter(None, ends)))

    def _position(self, change: Difference, sentence: Span, draft: Reading) -> Item | None:
        text = self.final.text
        span = max(change.new_start, sentence[0]), min(change.new_end, sentence[1])
        context = self._context(sentence, span)
        stated = [text[f.start : f.end] for f in self.final.figures if f.start < span[1] and f.end > span[0]]
        stated = [one for one in stated if not _YEAR.fullmatch(one)][:2]
        turning = [
            text[span[0] + a : span[0] + b] for w, a, b in located_words(text[slice(*span)]) if w in listed("turning")
        ]
        added = [*turning[:1], *self.final.key_words(span, HINTS)][:HINTS]
        about = f" ({', '.join(context)})" if context else ""
        options = []
        if stated:
            options.append((Check(required=stated, words=context, needed=min(1, len(context))), ", ".join(stated)))
        if added:
            check = Check(words=[*added, *context], needed=len(context) + ceil(len(added) / 2))
            alone = Check(required=added[-2:], words=context, needed=min(1, len(context)))
            options += [(one, self.say["include"].format(words=", ".join(added))) for one in (alone, check)]
        old = [change.old[f.start : f.end] for f in figures(change.old) if not f.bare]
        if gone := [*old, *sorted(self.final.telling(change.old), key=len, reverse=True)][:3]:
            check = Check(
                words=context, needed=min(1, len(context)), forbidden=gone if len(gone) > 1 else [*gone, *context[:1]]
            )
            options.append((check, self.say["drop"].format(words=", ".join(gone))))
        for check, note in options:
            if self.final.meets(check) and not draft.meets(check):
                name = self.say["position"].format(f"{self._topic(sentence[0])}, {note}")
                item = self._item("position", name, sentence, check, note + about)
                if change.old:
                    item.criterion.description += self.say["unlike"].format(" ".join(change.old[:QUOTE].split()))
                return item
        return None

    def _headed(self) -> list[int]:
        return [at for at, section in enumerate(self.final.sections) if section.heading and section.start]

    def _clauses(self) -> Iterator[Item]:
        standard = vocabulary(__package__, "tasks")["standard_clauses"]
        for section in map(self.final.sections.__getitem__, self._headed()):
            concept = self.final.ontology.clause_types.get(section.type or "")
            span, heading = (section.start, section.end), section.heading or ""
            key = self.final.key_words(span, HINTS) if self.brief.is_contract else []  # or it would hint at conclusions
            if section.type in standard:
                key = list(filter(self.final.is_legal, key))
            names = getattr(concept, self.final.language, ())
            check = Check(headings=[heading, *names[:6]], words=key, needed=len(key) if len(key) > 2 else 0)
            name = self.say["clause"].format(heading)
            if section.type in standard:
                yield self._item("clause", name, span, check, None, "legal_knowledge")
            elif section.type not in ("signatures", "parties"):
                yield self._item("clause", name, span, check, f"{self.say['cover']}: {', '.join(key)}".rstrip(": "))

    def _points(self) -> Iterator[Item]:
        for sentence in self.final.sentences:
            said, key = self.final.text[slice(*sentence)], self.final.key_words(sentence, 6)
            if len(key) < 3 or not (said.endswith((".", "!", "?")) or "\t" in said):
                continue
            unknown = [word for word in key if not (self.final.is_legal(word) or self.brief.inputs.holding(word))]
            basis: Basis = "instruction"
            if listed("concluding").intersection(words(said)):
                note, basis = self.say["conclude"], "legal_knowledge"
            else:
                hints = [*unknown, *(word for word in key if word not in unknown)][: max(2, min(HINTS, len(unknown)))]
                key = [word for word in key if word in hints or word not in unknown]
                note = ", ".join(word for word in key if word in hints)
            check = Check(words=key, needed=max(2, ceil(0.7 * len(key))))
            yield self._item("point", self.say["point"].format(", ".join(key[:3])), sentence, check, note, basis)

    def _form(self) -> Iterator[Item]:
        final = self.final
        for cited in re.finditer(vocabulary(__package__, "words")["any"]["authority"], final.text):
            name, check = self.say["authority"].format(cited[0]), Check(required=[cited[0]])
            yield self._item("authority", name, cited.span(), check, None, "legal_knowledge")
        if final.spans:
            check = Check(words=list(self.brief.kinds), needed=1)
            yield self._item("formality", self.say["title"], final.spans[0], check, None)
            signing = sorted(listed("signing"))
            if any(final.holding(word) & set(range(len(final.spans))[-4:]) for word in signing):
                check = Check(words=signing, needed=1)
                yield self._item("formality", self.say["signing"], final.spans[-1], check, None, "legal_knowledge")


def notes(items: Sequence[Item]) -> list[str]:
    """One line for each topic."""
    topics: dict[str, dict[str, None]] = defaultdict(dict)
    for item in items:
        if item.note:
            topics[item.topic][item.note] = None
    return [f"- {topic}: {'; '.join(said)}" for topic, said in topics.items()]
