"""The little that chains, threads and relations need to know of one blob, so that a matter's texts need not be held."""

import hashlib
import re
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache
from itertools import pairwise
from typing import Annotated

import numpy as np
from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from workbench.knowledge import marks
from workbench.knowledge.citations import Citation, citations
from workbench.knowledge.cues import cue
from workbench.knowledge.fingerprints import Sample, sample, words
from workbench.knowledge.marks import OPENING, Claim, Stamp
from workbench.schema.artifact import Address, Artifact, Change, Comment, Span
from workbench.schema.metadata import BlobProfile
from workbench.schema.ontology import Ontology
from workbench.text.dates import find_dates
from workbench.text.names import find_names, fold, normalize

Phrases = Annotated[
    Sample,
    PlainValidator(lambda text: np.frombuffer(b64decode(text), "<u4")),
    PlainSerializer(lambda hashes: b64encode(hashes.astype("<u4").tobytes()).decode()),
]

LONG = 1000  # words
_LINE = re.compile(r"_{4,}")
_CAPITALISED = re.compile(r"\b[A-ZÄÖÜ][^\W\d_]{2,}")


@dataclass(frozen=True, slots=True)
class MailTraits:
    subject: str
    sender: Address | None
    recipients: tuple[Address, ...]
    sent_at: datetime | None
    message_id: str | None
    ancestors: tuple[str, ...]  # message ids from the reply headers, nearest first
    own: Phrases
    quoted: Phrases  # of the top of the quoted history, where the mail that is answered stands
    claim: Claim | None  # what the sender calls the attachments
    claim_span: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Traits:
    format: str
    scanned: bool
    length: int  # in words
    wording: str  # digest of the words
    markup: str  # digest of tracked changes and comments; empty where there are none
    phrases: Phrases
    base: Phrases | None  # of the text with tracked changes rejected
    base_wording: str | None
    doc_type: str
    group: str | None
    title: str
    headline: str  # the short lines at the very top
    doc_date: date | None
    parties: tuple[str, ...]  # normalized
    opening: str  # folded
    protagonist: str | None  # the name that the text uses most
    stamp: Stamp
    signature: str | None
    signable: bool
    blanks: int
    form: bool  # the parties themselves are blanks
    calls_itself_template: bool
    annex: str | None
    serial: str | None
    changes: int
    comments: int
    marked_at: datetime | None  # the latest tracked change or comment
    marked_by: str | None
    saved_at: datetime | None
    saved_by: str | None
    latest_mentioned: date | None
    citations: tuple[Citation, ...]
    mail: MailTraits | None

    def packed(self) -> bytes:
        return _adapter().dump_json(self)

    @staticmethod
    def unpacked(data: bytes) -> "Traits":
        return _adapter().validate_json(data)


@cache
def _adapter() -> TypeAdapter[Traits]:
    return TypeAdapter(Traits)


def traits(artifact: Artifact, profile: BlobProfile, ontology: Ontology) -> Traits:
    text, concept = artifact.text, ontology.doc_types.get(profile.doc_type)
    said = _only(text, artifact.mail.own) if artifact.mail else text
    dates = find_dates(said)
    lines = [line for line in text[:OPENING].splitlines() if line.strip()]
    blanks = list(marks.blanks(text))
    marked: list[Change | Comment] = [*artifact.changes, *artifact.comments]
    remarks = [(utc(one.date), one.author, one.text) for one in marked]
    latest = max(remarks, key=lambda one: (one[0] is not None, one[0] or 0), default=(None, None, ""))
    title = profile.title or ""
    length, signable = len(words(text)), marks.is_signable(text)
    names = [party.name for party in profile.parties if "[" not in party.name]
    if len(names) < 2 and not artifact.mail and (signable or length < LONG):
        # Letters, pleadings and powers of attorney have no parties clause, but name their people at the top.
        names += [name.text for name in find_names(text[: OPENING // 2]) if not name.institution]
    parties = tuple(dict.fromkeys(map(normalize, names)))
    deed = profile.doc_type == "power_of_attorney" or bool(concept and concept.group in ("contract", "court"))
    return Traits(
        format=artifact.format,
        scanned=sum(page.ocr for page in artifact.pages) * 2 > len(artifact.pages),
        length=length,
        wording=_wording(text),
        markup=_digest(repr([one[1:] for one in remarks])) if remarks else "",
        phrases=sample(text),
        base=sample(artifact.rejected_text) if artifact.rejected_text else None,
        base_wording=_wording(artifact.rejected_text) if artifact.rejected_text else None,
        doc_type=profile.doc_type,
        group=concept.group if concept else None,
        title=title,
        headline=" ".join(line for line in lines[:2] if len(line) <= 100),
        doc_date=profile.doc_date,
        parties=parties,
        opening=fold(text[: 2 * OPENING]),
        protagonist=_protagonist(text),
        stamp=Stamp() if artifact.mail else marks.stamp(artifact),
        signature="digital" if artifact.signed else marks.signature_mark(artifact, deed),
        signable=signable,
        blanks=len(blanks),
        form=sum(start < OPENING for start in blanks) + len(_LINE.findall(text, 0, OPENING // 2)) >= 2
        and len(parties) < 2,
        calls_itself_template=any(len(line) < 100 and cue("versions", "template").search(line) for line in lines[:4]),
        annex=None if artifact.mail else marks.annex_label([*lines[:2], *artifact.headers, title]),
        serial=next(filter(None, map(marks.serial, [title, *(line[:100] for line in lines[:2])])), None),
        changes=len(artifact.changes),
        comments=len(artifact.comments),
        marked_at=latest[0],
        marked_by=latest[1],
        saved_at=utc(artifact.properties.modified or artifact.properties.created),
        saved_by=artifact.properties.last_modified_by or artifact.properties.author,
        latest_mentioned=max((one.value for one in dates), default=None),
        citations=tuple(citations(said, dates)),
        mail=_mail(artifact, said),
    )


def utc(moment: datetime | None) -> datetime | None:
    """A time with no zone is taken as UTC, so that any two times compare."""
    return moment and (moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC))


def _mail(artifact: Artifact, said: str) -> MailTraits | None:
    if not (mail := artifact.mail):
        return None
    claim, span = _claim(said)
    ancestors = (one.strip("<> ") for one in (mail.in_reply_to, *reversed(mail.references)) if one)
    return MailTraits(
        subject=mail.subject,
        sender=mail.sender,
        recipients=(*mail.to, *mail.cc),
        sent_at=utc(mail.date),
        message_id=(mail.message_id or "").strip("<> ") or None,
        ancestors=tuple(dict.fromkeys(ancestors)),
        own=sample(said.strip()[:600]),
        quoted=sample(_only(artifact.text, mail.quoted).strip()[:2500]),
        claim=claim,
        claim_span=span,
    )


def _claim(said: str) -> tuple[Claim | None, tuple[int, int] | None]:
    claims: tuple[Claim, ...] = ("executed", "final", "draft")
    for claim in claims:
        for match in cue("versions", f"mail_{claim}").finditer(said):
            sentence = re.split(r"[.;!?]\s", said[max(0, match.start() - 80) : match.start()])[-1]
            if claim == "draft" or not cue("versions", "not_yet").search(sentence):
                return claim, match.span()
    return None, None


def _only(text: str, spans: list[Span]) -> str:
    """The text with all else blanked out, so that offsets stay true."""
    parts, position = [], 0
    for span in sorted(spans, key=lambda span: span.start):
        start = max(span.start, position)
        parts += [" " * (start - position), text[start : span.end]]
        position = max(position, span.end)
    return "".join(parts)


def _protagonist(text: str) -> str | None:
    """The commonest capitalised word that is never in lower case and hardly ever follows an article."""
    tokens = re.findall(r"[^\W\d_]+", text)
    counts = Counter(tokens)
    common = [word for word, count in counts.most_common(60) if count >= 8 and _CAPITALISED.fullmatch(word)]
    article = cue("versions", "articles")
    leads = Counter(word for before, word in pairwise(tokens) if word in common and article.fullmatch(before))
    return next(
        (word.lower() for word in common if word.lower() not in counts and leads[word] * 3 < counts[word]), None
    )


def _wording(text: str) -> str:
    return _digest(" ".join(text.split()))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:32]
