"""What the workspace knows of one matter's drafts and mail, as the rules for decisions need it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import pairwise

from workbench.schema.artifact import Artifact, Comment, Span
from workbench.schema.decisions import Side
from workbench.schema.metadata import DocumentMetadata, DocumentParty
from workbench.schema.ontology import Ontology

from .changes import Change, Range, find_changes, outcome
from .drafts import Draft, sentence_spans, terms
from .topics import Subjects


@dataclass(eq=False)
class Version:
    id: str
    document_id: str
    files: dict[str, Artifact]  # by content hash: the redline, its clean copy, its PDF
    final: bool = False
    time: datetime | None = None
    authors: tuple[str, ...] = ()  # who sent it first, and who saved it last
    ontology: Ontology | None = None

    @cached_property
    def content_hash(self) -> str:
        """Of the file that tells most."""

        def worth(content_hash: str) -> tuple[object, ...]:
            file = self.files[content_hash]
            return not _scanned(file), bool(file.changes), len(file.comments), not file.pages, content_hash

        return max(self.files, key=worth)

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.files[self.content_hash], self.ontology)

    @property
    def scanned(self) -> bool:
        return _scanned(self.draft.artifact)

    @cached_property
    def comments(self) -> list[tuple[str, Comment, Range]]:
        """The comments of all its files, each once, with the file and the anchor in `draft`."""
        found: dict[object, tuple[str, Comment, Range]] = {}
        for content_hash in sorted(self.files, key=lambda each: (each != self.content_hash, each)):
            file = self.files[content_hash]
            by_id = {comment.id: comment for comment in file.comments}
            for comment in file.comments:
                anchor = by_id.get(comment.reply_to or "", comment)
                start = anchor.start
                if file.text != self.draft.text:
                    start = self.draft.text.find(file.text[start : max(anchor.end, start + 40)])
                if start >= 0:
                    span = (start, start + anchor.end - anchor.start)
                    found.setdefault((comment.text, span), (content_hash, comment, span))
        return list(found.values())


def _scanned(artifact: Artifact) -> bool:
    return 2 * sum(page.ocr for page in artifact.pages) > len(artifact.pages)


@dataclass(frozen=True)
class Message:
    content_hash: str
    artifact: Artifact
    sender: str  # an address, or a name where the mail has none
    sent: datetime | None
    carries: frozenset[str] = frozenset()  # ids of the attached versions
    side: Side | None = None

    @property
    def text(self) -> str:
        return self.artifact.text

    def paragraphs(self) -> Iterator[list[Range]]:
        """The sentences of the sender's own words, without quoted history and signature."""
        own = self.artifact.mail.own if self.artifact.mail else [Span(start=0, end=len(self.text))]
        for span in own:
            # Plain-text mail is often wrapped, so a line break ends a paragraph only after a full stop or a greeting.
            breaks = re.compile(r"\n\s*\n|(?<=[.!?:])[ \t]*\n|\n(?=\s*(?:[-•*]|\(?\w[.)])\s)|(?m:^.{0,40}$)\n")
            start = span.start
            for end in [*(found.end() for found in breaks.finditer(self.text, span.start, span.end)), span.end]:
                if sentences := list(sentence_spans(self.text, start, end)):
                    yield sentences
                start = end


@dataclass(eq=False)
class Round:
    """The step from one version to the next. Both are the same for a redline whose base the firm did not keep."""

    old: Version
    new: Version
    base: Draft
    chain: "Chain"
    previous: "Round | None"
    next_time: datetime | None

    @cached_property
    def changes(self) -> list[Change]:
        return find_changes(self.base, self.new.draft)

    @cached_property
    def subjects(self) -> Subjects:
        undone = self.previous.changes if self.previous else []
        restored = {c for c in self.changes if any(outcome(each, [c]) == "reverted" for each in undone)}
        return Subjects(self.changes, self.base, self.new.draft, self.chain.language, restored)

    def earlier(self, version: Version) -> Sequence[Version]:
        return self.chain.versions[: self.chain.versions.index(version)]


@dataclass(eq=False)
class Chain:
    """The versions of one document, earliest first."""

    versions: list[Version]
    language: str = "en"
    is_contract: bool = False
    metadata: DocumentMetadata | None = None

    @property
    def document_id(self) -> str:
        return self.versions[0].document_id

    @property
    def parties(self) -> list[DocumentParty]:
        return self.metadata.party_roles if self.metadata else []

    @cached_property
    def final(self) -> Version | None:
        finals = [version for version in self.versions if version.final]
        return next((version for version in reversed(finals) if not version.scanned), finals[-1] if finals else None)

    @cached_property
    def typed(self) -> list[Version]:
        """Without scans, whose misreadings would pass for changes, and without a clean copy ahead of its redline."""
        typed = [version for version in self.versions if not version.scanned]
        copies = {
            clean
            for clean, redline in pairwise(typed)
            if redline.draft.artifact.changes
            and not clean.draft.artifact.changes
            and terms(clean.draft.text) == terms(redline.draft.text)
        }
        return [version for version in typed if version not in copies]

    @cached_property
    def rounds(self) -> list[Round]:
        typed = self.typed
        rounds: list[Round] = []
        for n, version in enumerate(typed):
            base = typed[n - 1].draft if n else version.draft.before_tracked_changes()
            if base:
                later = typed[n + 1].time if n + 1 < len(typed) else None
                rounds.append(Round(typed[max(0, n - 1)], version, base, self, rounds[-1] if rounds else None, later))
        return rounds
