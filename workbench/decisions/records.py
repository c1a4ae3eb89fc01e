"""Turns one matter's drafts and mail into decision records and playbook positions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from workbench.extraction.contracts_law import jurisdictions
from workbench.schema.decisions import ClausePosition, DecisionRecord, MatterNames, Outcome, Side
from workbench.schema.rows import Evidence, stable_id
from workbench.schema.taxonomies import RationaleCategory

from .anonymize import KnownNames, anonymize
from .cast import Cast
from .changes import Change, find_changes, outcome
from .comment_reasons import ON_THE_CHANGE, reasons_in_comments
from .drafts import plain, terms
from .labels import say
from .mail_reasons import CLEAR, reasons_in_mail
from .meaning import Meaning
from .negotiation import Chain, Message, Round
from .positions import Wording, wordings
from .publication import gated, redacted
from .remarks import NOT_GENERALIZABLE, Reason, categorize
from .summaries import summarize
from .topics import renumbered, shift

RULES = "rules/2"
LONGEST_RATIONALE = 80  # words, from which no second reason is added


@dataclass(frozen=True)
class Findings:
    records: list[DecisionRecord]
    positions: list[ClausePosition]
    names: dict[str, KnownNames]  # by document

    def matter_names(self, source_blobs: Iterable[str]) -> MatterNames:
        entries = (entry for known in self.names.values() for entry in known.entries)
        names = {name for entry in entries for name in (entry.name, *entry.aliases)}
        return MatterNames(document_ids=sorted(self.names), names=sorted(names), source_blobs=sorted(source_blobs))


def find_decisions(
    chains: Sequence[Chain], messages: Sequence[Message], cast: Cast, meaning: Meaning | None = None
) -> Findings:
    rounds = [round_ for chain in chains for round_ in chain.rounds]
    reasons = reasons_in_comments(rounds)
    messages = [replace(message, side=cast.side(message.sender)) for message in messages]
    for change, reason in reasons_in_mail(rounds, messages, set(reasons), meaning):
        reasons[change].append(reason)
    found = Findings([], [], {})
    for chain in chains:
        writer = _Writer(chain, cast)
        records = {
            change: writer.record(round_, change, became, reasons[change])
            for round_ in chain.rounds
            for change, became in _outcomes(round_)
        }
        positions = [writer.position(wording, records) for wording in wordings(chain, cast)]
        found.records.extend(records.values())
        found.positions.extend(positions)
        if records or positions:
            found.names[chain.document_id] = writer.names
    return found


def _outcomes(round_: Round) -> list[tuple[Change, Outcome]]:
    final = round_.chain.final
    if not final or final in round_.earlier(round_.new):
        return [(change, "open") for change in round_.changes]
    later = find_changes(round_.new.draft, final.draft) if round_.changes and final is not round_.new else []
    return [(change, outcome(change, later)) for change in round_.changes]


def likely_category(change: Change, previous: Round | None) -> RationaleCategory | None:
    """A figure that goes part of the way back is a compromise, and a corrected cross-reference mends a slip."""
    if (moved := shift(change)) and previous:
        earlier = (shift(each) for each in previous.changes if terms(each.now) == terms(change.was))
        if any(each and each[1] == moved[1] and -1 < moved[0] / each[0] < 0 for each in earlier):
            return "negotiation_concession"
    return "drafting_error" if renumbered(change) else None


@dataclass
class _Writer:
    chain: Chain
    cast: Cast
    _masked: dict[str, str] = field(default_factory=dict)

    @cached_property
    def names(self) -> KnownNames:
        return self.cast.names(self.chain)

    def mask(self, text: str) -> str:
        if text not in self._masked:
            anonymized = anonymize(plain(text), self.names, language=self.chain.language)
            self._masked[text] = redacted(anonymized.text, self.names)
        return self._masked[text]

    @cached_property
    def _facets(self) -> dict[str, Any]:
        chain, background, about = self.chain, self.cast.background, self.chain.metadata
        laws = jurisdictions().find(about.governing_law or "") if about else []
        return {
            "matter_id": background.matter_id,
            "document_id": chain.document_id,
            "doc_type": about.doc_type if about else None,
            "practice_area": background.practice_area,
            "client_role": self.cast.client_role(chain),
            "governing_law": laws[0].value[0] if laws else None,
            "language": chain.language,
        }

    def _blobs(self, *content_hashes: str) -> list[str]:
        """With those that the facets and the outcome were read from."""
        about, final = self.chain.metadata, self.chain.final
        return sorted(
            {*content_hashes, *(about.source_blobs if about else ()), *([final.content_hash] if final else ())}
        )

    def record(self, round_: Round, change: Change, became: Outcome, reasons: Sequence[Reason]) -> DecisionRecord:
        cast, old, new = self.cast, round_.old, round_.new
        proposer = cast.side(change.author, *new.authors)
        reasons = self._chosen(reasons, proposer)
        lead = reasons[0] if reasons else None
        side = (cast.side(lead.author) or (proposer if lead.author == change.author else None)) if lead else None
        context = " ".join([lead.context, *(reason.text for reason in reasons[1:])]) if lead else ""
        category = categorize(lead.text, side, context, likely_category(change, round_.previous)) if lead else None
        anchor = Evidence(content_hash=new.content_hash, start=change.new[0], end=change.new[1])
        # The base of a redline that the firm did not keep is no file, so there is no span to point at.
        start, end = change.old if old is not new else (None, None)
        evidence = [
            Evidence(content_hash=old.content_hash, start=start, end=end, quote=change.was, note="before"),
            anchor.model_copy(update={"quote": change.now, "note": "after"}),
            *(
                Evidence(content_hash=r.content_hash, start=r.span[0], end=r.span[1], quote=r.text, note=r.source)
                for r in reasons
            ),
        ]
        signature = stable_id(terms(change.clause.heading or ""), terms(change.was), terms(change.now))
        record = DecisionRecord(
            id=stable_id(new.document_id, new.content_hash, change.new, change.old, signature),
            version_from=old.id,
            version_to=new.id,
            locus=self._locus(change) or say("no_clause", self.chain.language),
            change_summary=summarize(change, self.mask, self.chain.language),
            rationale_category=category,
            rationale_text=" ".join(self.mask(reason.text) for reason in reasons) or None,
            generalizable=category not in NOT_GENERALIZABLE,
            clause_type=change.clause.type,
            change_kind=change.kind,
            proposed_by=proposer,
            reason_by=side,
            outcome=became,
            author=change.author,
            reason_author=cast.name_of(lead.author) if lead else None,
            source_evidence=evidence,
            source_blobs=self._blobs(old.content_hash, new.content_hash, *(reason.content_hash for reason in reasons)),
            anchor=anchor,
            signature=signature,
            extracted_by=RULES,
            confidence=round(min(0.95, 0.4 + 0.04 * lead.fit + 0.06 * lead.force), 2) if lead else 0.95,
            **self._facets,
        )
        return gated(record, self.names)

    def _locus(self, change: Change) -> str:
        """To the anonymizer, "10.12" could be a date, and a word alone on its line a signature."""
        heading = change.clause.heading and self.mask(f"{change.clause.heading}:").removesuffix(":")
        return " ".join(filter(None, (change.locus, heading)))

    def _chosen(self, reasons: Sequence[Reason], proposer: Side | None) -> list[Reason]:
        """The best reason, and what the same side plainly added to it. An objection is no reason for the change."""
        side = self.cast.side

        def rank(reason: Reason) -> tuple[bool, bool, bool, float]:
            against = {side(reason.author), proposer} == {"firm", "other_side"}
            in_margin = reason.source == "comment" and reason.fit == ON_THE_CHANGE and not against
            return (
                in_margin and reason.force > 1,
                side(reason.author) == "client",
                in_margin,
                reason.force * min(reason.fit, 5),
            )

        chosen = sorted(reasons, key=rank, reverse=True)[:1]
        for reason in sorted(reasons, key=rank, reverse=True)[1:]:
            same = reason.author == chosen[0].author or (
                side(reason.author) and side(reason.author) == side(chosen[0].author)
            )
            said = " ".join(each.text for each in chosen)
            telling = reason.force > 1 or chosen[0].force <= 1
            if (
                same
                and telling
                and reason.fit >= CLEAR
                and reason.text not in said
                and len(f"{said} {reason.text}".split()) <= LONGEST_RATIONALE
            ):
                chosen.append(reason)
        return chosen

    def position(self, wording: Wording, records: dict[Change, DecisionRecord]) -> ClausePosition:
        text = self.mask(wording.text)
        signature = stable_id(wording.stance, terms(wording.text))
        version = wording.version
        position = ClausePosition(
            id=stable_id(version.document_id, version.content_hash, wording.span, signature),
            clause_type=wording.clause_type,
            stance=wording.stance,
            wording=text,
            unchanged=wording.unchanged,
            decision_ids=[records[change].id for change in wording.changes],
            anchor=Evidence(
                content_hash=version.content_hash, start=wording.span[0], end=wording.span[1], note=wording.stance
            ),
            signature=signature,
            source_blobs=self._blobs(version.content_hash, self.chain.versions[0].content_hash),
            **self._facets,
        )
        return gated(position, self.names)
