"""Rebuilds mail threads from reply headers and, where those are lost, from quoted text, subjects and people."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Literal

from workbench.knowledge.cues import cue
from workbench.knowledge.fingerprints import resemblance
from workbench.knowledge.traits import MailTraits
from workbench.knowledge.versions import Version

_LOOK_BACK = 30  # mails under one subject or phrase
_LONGEST_SILENCE = timedelta(days=120)
_LONGEST_BARE_SILENCE = timedelta(days=14)
_UNDATED = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, eq=False)
class Message:
    version: Version
    mail: MailTraits
    subject: str  # without "Re:" and the like
    role: Literal["reply", "forward"] | None
    people: frozenset[str]

    @property
    def sent_at(self) -> datetime:
        return self.mail.sent_at or _UNDATED

    @property
    def sender(self) -> str:
        return (self.mail.sender.email or self.mail.sender.name).casefold() if self.mail.sender else ""


@dataclass(frozen=True)
class Answer:
    message: Message
    parent: Message
    note: str
    confidence: float


@dataclass(frozen=True)
class Thread:
    messages: list[Message]  # earliest first
    answers: list[Answer]


def split_subject(subject: str) -> tuple[str, Literal["reply", "forward"] | None]:
    """The subject without prefixes and gateway tags, and what its first prefix makes the mail."""
    role: Literal["reply", "forward"] | None = None
    while prefix := _prefix().match(subject):
        if not role and prefix["word"]:
            role = "forward" if cue("versions", "forward").fullmatch(prefix["word"]) else "reply"
        subject = subject[prefix.end() :]
    return " ".join(subject.split()), role


def threads(versions: Sequence[Version]) -> list[Thread]:
    messages = [_message(version, mail) for version in versions if (mail := version.traits.mail)]
    messages.sort(key=lambda message: (message.sent_at, message.version.blobs))
    answers = list(_answers(messages))
    position = {message: n for n, message in enumerate(messages)}
    edges = [(position[answer.message], position[answer.parent]) for answer in answers]
    # Two replies to a mail that was never filed still belong together.
    first_with: dict[str, int] = {}
    for n, message in enumerate(messages):
        edges += [(first_with.setdefault(id_, n), n) for id_ in message.mail.ancestors]
    found: dict[int, Thread] = {}
    labels = _components(len(messages), edges)
    for message, label in zip(messages, labels, strict=True):
        found.setdefault(label, Thread([], [])).messages.append(message)
    for answer in answers:
        found[labels[position[answer.message]]].answers.append(answer)
    return list(found.values())


def _components(count: int, edges: list[tuple[int, int]]) -> list[int]:
    if not edges:
        return list(range(count))
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array(([1] * len(edges), tuple(zip(*edges, strict=True))), shape=(count, count))
    return list(connected_components(graph, directed=False)[1])


def _message(version: Version, mail: MailTraits) -> Message:
    people = (one.email or one.name for one in (mail.sender, *mail.recipients) if one)
    return Message(version, mail, *split_subject(mail.subject), frozenset(map(str.casefold, filter(None, people))))


def _answers(messages: Sequence[Message]) -> Iterator[Answer]:
    by_id = {message.mail.message_id: message for message in reversed(messages)}
    earlier: dict[str | int, list[Message]] = {}
    for message in messages:
        known = next((by_id[id_] for id_ in message.mail.ancestors if by_id.get(id_, message) is not message), None)
        if known:
            direct = known.mail.message_id == message.mail.ancestors[0]
            yield Answer(message, known, "reply_header" if direct else "earlier_in_thread", 1.0 if direct else 0.6)
        elif answer := _by_quote(message, earlier) or _by_subject(message, earlier):
            yield answer
        for key in (message.subject.casefold(), *message.mail.own[:4].tolist()):
            earlier.setdefault(key, []).append(message)


def _by_quote(message: Message, earlier: dict[str | int, list[Message]]) -> Answer | None:
    """The latest mail whose words it quotes, even under a new subject."""
    quoted = message.mail.quoted
    candidates = {one for key in quoted.tolist() for one in earlier.get(key, [])[-_LOOK_BACK:]}
    fits = [
        one
        for one in candidates
        # "Please find attached" is in many mails, so a short text counts only under the same subject.
        if (len(one.mail.own) >= 12 or one.subject.casefold() == message.subject.casefold())
        and one.people & message.people
        and resemblance(one.mail.own, quoted).contained >= 0.8
    ]
    if not fits:
        return None
    parent = max(
        fits,
        key=lambda one: (one.sent_at, one.version.blobs),
    )
    return Answer(message, parent, "quoted_text", 0.9)


def _by_subject(message: Message, earlier: dict[str | int, list[Message]]) -> Answer | None:
    """The latest mail under the same subject that its sender had, preferring one from someone whom it writes to."""
    fits: list[tuple[bool, int, Message]] = []
    for one in earlier.get(message.subject.casefold(), [])[-_LOOK_BACK:] if message.subject else []:
        silence = message.sent_at - one.sent_at if message.mail.sent_at else timedelta()
        had_it = message.sender in one.people
        writes_back = had_it and one.sender != message.sender and one.sender in message.people
        if message.role == "forward":
            fit = had_it and silence <= _LONGEST_SILENCE
        elif message.role:
            fit = len(one.people & message.people) >= 2 and silence <= _LONGEST_SILENCE
        else:
            fit = writes_back and silence <= _LONGEST_BARE_SILENCE
        if fit:
            fits.append((writes_back and message.role != "forward", len(fits), one))
    return Answer(message, max(fits)[2], "same_subject", 0.7) if fits else None


@cache
def _prefix() -> re.Pattern[str]:
    word = "|".join(cue("versions", key).pattern for key in ("reply", "forward", "automatic"))
    tag = cue("versions", "gateway").pattern
    return re.compile(rf"\s*(?:(?P<word>{word}) ?(?:[\[(]\d+[\])])? ?:|[\[*]+{tag}[\]*]+:?|{tag}:)", re.IGNORECASE)
