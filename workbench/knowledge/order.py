"""Puts a chain in order. Each signal votes on each pair, and the order that breaks the least weight wins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.knowledge.chains import version_number
from workbench.knowledge.fingerprints import resemblance
from workbench.knowledge.marks import claim_in
from workbench.knowledge.versions import Version, is_signed
from workbench.schema.rows import Evidence

# A file's name weighs little and its time on disk nothing: copying and renaming change both.
_WEIGHTS = {
    "signed_last": 40.0,
    "stamped_final": 10.0,
    "source_label": 9.0,
    "change_dates": 8.0,
    "stamp_dates": 8.0,
    "mail_dates": 6.0,
    "best_dates": 5.0,
    "document_dates": 3.0,
    "saved_dates": 2.0,
    "name_numbers": 1.5,
    "name_final": 1.0,
    "printed_last": 0.8,
    "blanks_filled": 0.7,
    "mentioned_dates": 0.6,
    "text_grew": 0.2,
}
_REDLINE_WEIGHT = 60.0
_DETOUR_WEIGHT = 3.0  # drafts change step by step, so neighbours in the right order are alike
_LONGEST_SEARCH = 40
_RANK = {"draft": 0, "final": 1, "executed": 2}


@dataclass(frozen=True)
class Step:
    version: Version
    made_at: datetime | None
    redline_against: Version | None
    evidence: list[Evidence]  # why it follows the step before


def order(chain: Sequence[Version], ranks: Mapping[str, tuple[str, int]]) -> list[Step]:
    """`ranks` holds people's orders by blob: which of their orderings it was in, and its place there."""
    versions = sorted(chain, key=lambda version: version.blobs)
    signals = _signals(versions)
    bases = [_base(n, versions) for n in range(len(versions))]
    if len(versions) > _LONGEST_SEARCH:
        never = datetime.max.replace(tzinfo=UTC)
        dates, signed = signals["best_dates"], signals["signed_last"]
        sequence = sorted(range(len(versions)), key=lambda n: (signed[n], dates[n] or never, signals["text_grew"][n]))
    else:
        sequence = _cheapest(_votes(signals, bases), _distances(versions)) if len(versions) > 1 else [0]
    ranked = [next(filter(None, map(ranks.get, version.blobs)), None) for version in versions]
    sequence = _corrected(sequence, ranked)
    place = {n: at for at, n in enumerate(sequence)}
    steps = []
    for at, n in enumerate(sequence):
        base, previous = bases[n], sequence[at - 1]
        notes = [name for name, values in signals.items() if at and _before(values[previous], values[n])][:3]
        notes = ["ordered_by_person"] * bool(ranked[n]) + ["tracked_against"] * (base == previous) + notes
        against = versions[base] if base is not None and place[base] < at else None
        steps.append(
            Step(versions[n], signals["best_dates"][n], against, [versions[n].main.evidence(x) for x in notes])
        )
    return steps


def _signals(versions: Sequence[Version]) -> dict[str, list[Any]]:
    """Under each signal, a value for each version that grows along the chain; None where it says nothing."""
    saved = _save_times(versions)
    # A header that two versions share was not kept up to date, and dates only the first of them.
    stamps = Counter(version.stamped_at for version in versions)
    rows = []
    for version, saved_at in zip(versions, saved, strict=True):
        one, names = version.traits, [copy.stem for copy in version.copies]
        stamped = version.stamped_at if stamps[version.stamped_at] == 1 else None
        dated = one.doc_date and datetime.combine(one.doc_date, time(), UTC)
        edited = max(filter(None, (one.marked_at, stamped)), default=None)
        seen = min(filter(None, (version.sent_at, saved_at)), default=None)
        labels = (version_number(f"v{copy.label.lstrip('vV')}") for copy in version.copies if copy.label)
        rows.append(
            {
                "signed_last": is_signed(one),
                "stamped_final": _RANK.get(one.stamp.claim or ""),
                "source_label": max(filter(None, labels), default=None),
                "change_dates": one.marked_at,
                "stamp_dates": version.stamped_at,
                "mail_dates": version.sent_at,
                "best_dates": (is_signed(one) and dated) or edited or seen or version.stamped_at or dated,
                "document_dates": one.doc_date,
                "saved_dates": saved_at,
                "name_numbers": max(filter(None, map(version_number, names)), default=None),
                "name_final": max(_RANK.get(claim_in(name) or "", 0.5) for name in names),
                "printed_last": None if one.markup else any(copy.traits.format == "pdf" for copy in version.copies),
                "blanks_filled": -one.blanks,
                "mentioned_dates": one.latest_mentioned,
                "text_grew": one.length,
            }
        )
    return {name: [row[name] for row in rows] for name in _WEIGHTS}


def _save_times(versions: Sequence[Version]) -> list[datetime | None]:
    """Without those that came with the template, and those of scans, which tell when the paper was scanned."""
    counts = Counter(version.traits.saved_at for version in versions)
    times = []
    for version in versions:
        one = version.traits
        own = one.stamp.dated or (one.marked_at and one.marked_at.date()) or one.doc_date
        stale = one.saved_at and own and one.saved_at.date() < own - timedelta(days=365)
        times.append(None if stale or one.scanned or counts[one.saved_at] > 1 else one.saved_at)
    return times


def _base(redline: int, versions: Sequence[Version]) -> int | None:
    """The version that this one reads as once its tracked changes are rejected."""
    one = versions[redline].traits
    if one.base is None:
        return None
    fits = [
        (other.wording == one.base_wording, resemblance(one.base, other.phrases).shared, not other.markup, -n)
        for n, version in enumerate(versions)
        if n != redline
        and not is_signed(other := version.traits)
        and not (other.marked_at and one.marked_at and other.marked_at > one.marked_at)
    ]
    if not fits:
        return None
    exact, alike, _, n = max(fits)
    # Untracked edits leave no exact match. Then rejecting must at least bring the text closer to the candidate.
    closer = alike >= 0.85 and alike > resemblance(one.phrases, versions[-n].traits.phrases).shared
    return -n if exact or (closer and alike >= 0.97) else None


def _before(first: Any, second: Any) -> bool:
    return first is not None and second is not None and first < second


def _votes(signals: Mapping[str, list[Any]], bases: Sequence[int | None]) -> NDArray[np.float64]:
    """The weight of evidence that the row's version precedes the column's."""
    votes = np.zeros((len(bases), len(bases)))
    for name, values in signals.items():
        votes += _WEIGHTS[name] * np.array([[_before(a, b) for b in values] for a in values])
    for redline, base in enumerate(bases):
        if base is not None:
            votes[base, redline] += _REDLINE_WEIGHT
    return votes


def _distances(versions: Sequence[Version]) -> NDArray[np.float64]:
    samples = [version.traits.phrases for version in versions]
    apart = np.array([[1 - resemblance(a, b).shared for b in samples] for a in samples])
    # The root lets a small step count although another step rewrote half of the text.
    return np.asarray(np.sqrt(apart / max(apart.max(), 1e-9)))


def _cheapest(votes: NDArray[np.float64], distances: NDArray[np.float64]) -> list[int]:
    def cost(sequence: list[int]) -> float:
        broken = np.tril(votes[np.ix_(sequence, sequence)]).sum()
        return round(float(broken + _DETOUR_WEIGHT * len(sequence) * distances[sequence[:-1], sequence[1:]].sum()), 9)

    best: list[int] = np.argsort(votes.sum(axis=0) - votes.sum(axis=1), kind="stable").tolist()
    improved = True
    while improved:
        improved = False
        for moved in list(best):
            rest = [n for n in best if n != moved]
            trials = [[*rest[:at], moved, *rest[at:]] for at in range(len(best))]
            if cost(trial := min([*trials, best[::-1]], key=cost)) < cost(best):
                best, improved = trial, True
    return best


def _corrected(sequence: list[int], ranked: Sequence[tuple[str, int] | None]) -> list[int]:
    """Versions that a person ordered swap places among themselves; one that came later keeps its inferred place."""
    orderings: dict[str, list[tuple[int, int, int]]] = {}
    for at, n in enumerate(sequence):
        if rank := ranked[n]:
            orderings.setdefault(rank[0], []).append((rank[1], at, n))
    corrected = list(sequence)
    for members in orderings.values():
        for (_, at, _), (_, _, n) in zip(members, sorted(members), strict=True):
            corrected[at] = n
    return corrected
