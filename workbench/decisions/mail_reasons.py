"""Finds the sentences of a matter's mail that explain a change. Where there are none, it finds none."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby

from .changes import Change, Range
from .cues import cues_in, languages_of
from .drafts import plain
from .meaning import Meaning
from .negotiation import Message, Round
from .remarks import Reason, Remark, weigh, without_greeting

CLEAR = 2.2  # a fit from which a sentence has a subject of its own
NEEDED = (2.2, 1.5, 0.7)  # the least fit of a bare statement, an argument, and an outright reason
PLAIN = 3.5  # one that leaves no doubt of the subject
COMMENTED, EXPLAINED = 0.8, 0.6  # what is left of a fit if a comment, or another paragraph, explains the change
LATE = timedelta(days=14)  # how long after a draft a report on it may still come
EARLY = timedelta(days=90)  # how long before a draft its reasons may be given, if the draft before it has no time
_CANDIDATES = 5


@dataclass(frozen=True)
class _Sentence:
    span: Range
    text: str
    remark: Remark
    fits: dict[Change, float]


@dataclass(frozen=True, eq=False)
class _Paragraph:
    message: Message
    sentences: list[_Sentence]
    timing: dict[Change, float]
    covers: bool  # opens with housekeeping


def reasons_in_mail(
    rounds: Sequence[Round], messages: Sequence[Message], commented: Collection[Change], meaning: Meaning | None
) -> list[tuple[Change, Reason]]:
    """People seldom explain a change twice, so each paragraph is read again in the light of all the others."""
    paragraphs = [paragraph for message in messages for paragraph in _paragraphs(message, rounds, meaning)]
    paragraphs.sort(key=lambda each: -max(fit for sentence in each.sentences for fit in (0, *sentence.fits.values())))
    read: dict[_Paragraph, list[tuple[Change, Reason]]] = {}
    explained: dict[Change, set[_Paragraph]] = {}
    for paragraph in paragraphs * 2:
        for change, _ in read.get(paragraph, ()):
            explained[change].discard(paragraph)
        candidates = {change: None for sentence in paragraph.sentences for change in _best(sentence.fits)}
        shares = {c: EXPLAINED if explained.get(c) else COMMENTED if c in commented else 1.0 for c in candidates}
        read[paragraph] = list(_reasons(paragraph, shares)) if shares else []
        for change, _ in read[paragraph]:
            explained.setdefault(change, set()).add(paragraph)
    return [entry for entries in read.values() for entry in entries]


def _best(fits: Mapping[Change, float]) -> list[Change]:
    return sorted(fits, key=lambda change: -fits[change])[:_CANDIDATES]


def _timing(message: Message, round_: Round) -> float:
    """How likely a mail is to speak of a round, from when it was sent and what it carried."""
    old, new = round_.old, round_.new
    if new.id in message.carries:
        return 1.0
    if message.sent is None:
        return 0.5
    weight = 0.6 if old.id in message.carries else 0.75 if message.carries else 0.9
    since = old.time if old is not new and old.time else new.time and new.time - EARLY
    if since and message.sent <= since:
        return 0.0
    if new.time is None:
        return weight * 0.8
    if message.sent <= new.time + timedelta(hours=12):
        return weight
    superseded = round_.next_time is not None and message.sent >= round_.next_time
    return 0.0 if superseded or message.sent > new.time + LATE else weight * 0.6


def _paragraphs(message: Message, rounds: Sequence[Round], meaning: Meaning | None) -> Iterator[_Paragraph]:
    timed = [(round_, weight) for round_ in rounds if round_.changes and (weight := _timing(message, round_))]
    timing = {change: weight for round_, weight in timed for change in round_.changes}
    for spans in message.paragraphs() if timed else ():
        sentences = []
        texts = [without_greeting(plain(message.text[slice(*span)])) for span in spans]
        remarks = [weigh(text, message.side == "client") for text in texts]
        if not any(remark.force for remark in remarks):
            continue
        for span, text, remark in zip(spans, texts, remarks, strict=True):
            scores = (
                entry for round_, _ in timed for entry in _fits(text, round_, meaning if remark.force else None).items()
            )
            fits = {change: score * timing[change] for change, score in scores if score > 0}
            # "Draft attached, with a new clause 8." is no reason, but it says what the next sentence is about.
            if not remark.housekeeping or max(fits.values(), default=0) >= CLEAR:
                sentences.append(_Sentence(span, text, remark, fits))
        if any(sentence.fits for sentence in sentences):
            yield _Paragraph(message, sentences, timing, remarks[0].housekeeping and len(texts[0]) > 15)


def _fits(text: str, round_: Round, meaning: Meaning | None) -> dict[Change, float]:
    fits = round_.subjects.scores(text)
    if meaning and {round_.chain.language, *languages_of(text)} <= set(meaning.settings.languages):
        for change, fit in meaning.fits(text, round_.changes).items():
            fits[change] = fits.get(change, 0) + fit
    return fits


def _subjects(sentences: Sequence[_Sentence], shares: Mapping[Change, float]) -> tuple[Change, ...]:
    """The change that each sentence is about: the best path through the paragraph, where each turn has a price."""
    paths: dict[Change, tuple[float, tuple[Change, ...]]] = dict.fromkeys(shares, (0.0, ()))
    previous = None
    for sentence in sentences:
        price = _price_of_turning(previous, sentence) if previous else 0
        leaders = sorted(paths.values(), key=lambda path: -path[0])[:2]
        for change, stay in list(paths.items()):
            turns = [(score - price, path) for score, path in leaders if path[-1:] != (change,)]
            score, path = max([stay, *turns], key=lambda each: each[0])
            paths[change] = score + sentence.fits.get(change, 0) * shares[change], (*path, change)
        previous = sentence
    return max(paths.values(), key=lambda path: path[0])[1]


def _price_of_turning(previous: _Sentence, sentence: _Sentence) -> float:
    if sentence.remark.turns:
        return -0.5
    if not previous.remark.force and sentence.remark.force:
        return 3.0  # "I have changed X." is followed by the reason for X
    if sentence.remark.continues:
        return 2.0
    return 0.3 if min(previous.remark.force, sentence.remark.force) >= 2.5 else 0.6


def _reasons(paragraph: _Paragraph, shares: Mapping[Change, float]) -> Iterator[tuple[Change, Reason]]:
    message, first = paragraph.message, paragraph.sentences[0]
    path = _subjects(paragraph.sentences, shares)
    crowd = 1 + math.log10(max(1, len(paragraph.timing) / 20))  # among hundreds of changes, some fit by chance
    for change, run in groupby(zip(paragraph.sentences, path, strict=True), key=lambda entry: entry[1]):
        sentences = [sentence for sentence, _ in run]
        said = [sentence for sentence in sentences if sentence.remark.force]
        force = max(sentence.remark.force for sentence in sentences)
        fit = sum(sentence.fits.get(change, 0) for sentence in sentences)
        # The less it sounds like a reason and the further it is from the round, the better it must fit.
        needed = NEEDED[(force > 1) + (force >= 2.5)] * crowd / paragraph.timing[change] ** 2
        # What follows "Draft attached." is mostly about the timetable, unless it sounds like one of the seven reasons.
        if paragraph.covers and not any(cues_in("strong", sentence.text) for sentence in said):
            needed = max(needed, PLAIN)
        # A bare statement counts in the mail that sends the draft, after an announcement, or if its subject is plain.
        introduced = paragraph.timing[change] == 1 or not sentences[0].remark.force or fit >= PLAIN
        # Another change that nobody has explained fits about as well: better no reason than a wrong one.
        rivals = (other for other in shares if other not in path and other.clause is not change.clause)
        doubt = max((shares[other] * sum(each.fits.get(other, 0) for each in sentences) for other in rivals), default=0)
        if said and fit >= max(needed, doubt) and (force > 1 or introduced):
            span, text = (said[0].span[0], said[-1].span[1]), " ".join(sentence.text for sentence in said)
            opens = first not in said and max(first.fits.values(), default=0) < CLEAR
            # "In return, …" makes a bargain of the sentence before it, unless that has a ground of its own.
            following = paragraph.sentences[paragraph.sentences.index(sentences[-1]) + 1 :][:1]
            grounded = "cause" in cues_in("speech", text)
            bargain = [each.text for each in following if not grounded and "exchange" in cues_in("speech", each.text)]
            context = " ".join([first.text] * opens + bargain)
            yield change, Reason(text, message.content_hash, span, "mail", message.sender, force, fit, context)
