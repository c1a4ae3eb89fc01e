"""Which files are one version: copies, attachments, re-saved files and PDF twins."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time
from functools import cached_property

from rapidfuzz import fuzz

from workbench.knowledge.compare import Comparison, Difference, compare
from workbench.knowledge.fingerprints import resemblance, words
from workbench.knowledge.marks import RENDERED
from workbench.knowledge.traits import MailTraits, Traits
from workbench.schema.artifact import Artifact
from workbench.schema.rows import Evidence

Loader = Callable[[str], Artifact]

_TWIN_TRIES = 3
_NUMBERING = re.compile(
    r"(?:§|\(?\d{1,3}(?:\.\d{1,2})*[.)]?|\(?(?:[a-z]|[ivx]{1,4})[.)]|[^\w\s]|_|\s)*+", re.IGNORECASE
)
_PAGE_NUMBER = re.compile(r"\w+ \d+ (?:\w+|/) \d+")


@dataclass(frozen=True, eq=False)
class Copy:
    """One source object."""

    id: str
    path: str
    name: str
    content_hash: str
    traits: Traits
    carrier: "Copy | None" = None  # the mail that it was attached to
    label: str | None = None  # the source's own version label

    @property
    def folder(self) -> str:
        return self.path.partition("!")[0].rpartition("/")[0]

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0] or self.name

    def evidence(self, note: str, span: tuple[int, int] | None = None) -> Evidence:
        start, end = span or (None, None)
        return Evidence(content_hash=self.content_hash, start=start, end=end, note=note)

    def named(self, note: str) -> Evidence:
        """Evidence from the file's name or place, which belongs to this copy alone."""
        return Evidence(content_hash=self.content_hash, source_object_id=self.id, note=note)


@dataclass(frozen=True, eq=False)
class Version:
    """Copies of one state of a document, the richest first."""

    copies: tuple[Copy, ...]

    @staticmethod
    def of(copies: Iterable[Copy]) -> "Version":
        def richness(copy: Copy) -> tuple[object, ...]:
            one = copy.traits
            return -one.changes, -one.comments, one.scanned, one.format in RENDERED, copy.content_hash, copy.path

        return Version(tuple(sorted(copies, key=richness)))

    @property
    def main(self) -> Copy:
        return self.copies[0]

    @property
    def traits(self) -> Traits:
        return self.main.traits

    @property
    def blobs(self) -> list[str]:
        return list(dict.fromkeys(copy.content_hash for copy in self.copies))

    @cached_property
    def carriers(self) -> list[tuple[Copy, MailTraits]]:
        """The dated mails that carried it, earliest first; for a mail, itself."""
        mails = [self.main] if self.traits.mail else [copy.carrier for copy in self.copies if copy.carrier]
        dated = [(one, mail) for one in mails if (mail := one.traits.mail) and mail.sent_at]
        return sorted(dated, key=lambda pair: (pair[1].sent_at, pair[0].content_hash))

    @property
    def sent_at(self) -> datetime | None:
        return self.carriers[0][1].sent_at if self.carriers else None

    @property
    def stamped_at(self) -> datetime | None:
        days = [copy.traits.stamp.dated for copy in self.copies if copy.traits.stamp.dated]
        return datetime.combine(days[0], time(), UTC) if days else None


def exact_versions(copies: Iterable[Copy]) -> list[Version]:
    """Joins the same bytes, and the same mail saved twice. The result does not depend on the order of the copies."""
    groups: dict[object, list[Copy]] = {}
    for copy in copies:
        mail = copy.traits.mail
        key: object = copy.content_hash
        if mail and mail.sent_at:
            # Some programs give many mails one id, and some exports drop it.
            key = (
                mail.message_id or (mail.subject, copy.traits.wording),
                mail.sent_at.replace(second=0, microsecond=0),
            )
        groups.setdefault(key, []).append(copy)
    return sorted(map(Version.of, groups.values()), key=lambda version: version.main.content_hash)


def join_twins(chain: Sequence[Version], load: Loader) -> list[Version]:
    """Joins the members of one chain that say the same, in the same state."""
    joined: list[Version] = []
    by_wording: dict[str, list[int]] = {}
    # Originals come first, so that each PDF finds the file that it was printed from.
    for version in sorted(chain, key=lambda one: (one.traits.format in RENDERED, one.traits.scanned, one.blobs)):
        same = by_wording.setdefault(version.traits.wording, [])
        twins = [n for n in same if _same_state(joined[n], version)]
        twin = min(twins, key=lambda n: _remoteness(joined[n], version), default=None)
        if twin is None and version.traits.format in RENDERED:
            twin = _printed_from(version, joined, load)
        if twin is None:
            same.append(len(joined))
            joined.append(version)
        else:
            joined[twin] = Version.of((*joined[twin].copies, *version.copies))
    return joined


def is_signed(traits: Traits) -> bool:
    """Whether it is signed, or is the scan of a paper that is made to be signed."""
    needs_signing = traits.signable or traits.group in ("contract", "court") or traits.doc_type == "power_of_attorney"
    return bool(traits.signature) or (traits.scanned and needs_signing and traits.stamp.claim != "draft")


def _same_state(first: Version, second: Version) -> bool:
    a, b = first.traits, second.traits
    dates = {a.stamp.dated, b.stamp.dated} - {None}
    if a.mail or b.mail or is_signed(a) != is_signed(b) or a.stamp.claim != b.stamp.claim or len(dates) > 1:
        return False
    # A redline and its clean copy are one version if they went out together; else accepting it was a step of its own.
    together = {mail.content_hash for mail, _ in first.carriers} & {mail.content_hash for mail, _ in second.carriers}
    return a.markup == b.markup or (not (a.markup and b.markup) and (bool(together) or b.format in RENDERED))


def _remoteness(original: Version, twin: Version) -> tuple[bool, bool]:
    """A redline and its clean copy read the same. A PDF belongs to the one of its name, or else of its state."""
    named = {copy.stem for copy in original.copies} & {copy.stem for copy in twin.copies}
    return not named, original.traits.markup != twin.traits.markup


def _printed_from(print_: Version, versions: list[Version], load: Loader) -> int | None:
    near = []
    recent = max(0, len(versions) - 200)  # keeps a chain of thousands linear
    for position, other in enumerate(versions[recent:], recent):
        alike = resemblance(print_.traits.phrases, other.traits.phrases).shared
        if alike >= 0.6 and _same_state(other, print_):
            near.append((-alike, _remoteness(other, print_), position))
    for _, _, position in sorted(near)[:_TWIN_TRIES]:
        if _reads_the_same(load(versions[position].main.content_hash), load(print_.main.content_hash)):
            return position
    return None


def _reads_the_same(original: Artifact, printed: Artifact) -> bool:
    """Whether all that differs is what printing does: hyphens, page furniture, list numbers and the order of cells."""
    furniture = set(words(" ".join([*original.headers, *original.footers, *printed.headers, *printed.footers])))
    ocr = any(page.ocr for page in printed.pages)
    comparison = compare(original.text, printed.text)
    moved: Counter[str] = Counter()
    for change in comparison.differences:
        if _squeezed(change.old) == _squeezed(change.new) or (ocr and _is_misread(change)):
            continue
        if change.kind != "replacement" and _is_furniture(change, comparison, furniture):
            continue
        was, now = change.old.casefold().split(), change.new.casefold().split()
        if len(was) == len(now) == 1:
            return False
        moved.update(was)
        moved.subtract(now)
    return not any(moved.values())


def _squeezed(text: str) -> str:
    return re.sub(r"[\s_\xad-]", "", text).casefold()


def _is_furniture(change: Difference, comparison: Comparison, furniture: set[str]) -> bool:
    """Numbers and headers begin a line. In the middle of one, "30" is a term of the contract."""
    text, start = (comparison.old, change.old_start) if change.old else (comparison.new, change.new_start)
    if start and not text[max(0, start - 20) : start].rstrip(" ").endswith(("\n", "\t", "\f")):
        return False
    return all(
        _NUMBERING.fullmatch(line) or _PAGE_NUMBER.fullmatch(line) or set(words(line)) <= furniture
        for line in (change.old or change.new).splitlines()
    )


def _is_misread(change: Difference) -> bool:
    """A figure that differs is never put down to OCR, since a changed amount is what a new version is about."""
    if change.old and change.new and re.findall(r"\d", change.old) != re.findall(r"\d", change.new):
        return False
    return max(len(change.old), len(change.new)) <= 2 or fuzz.ratio(change.old, change.new) >= 70
