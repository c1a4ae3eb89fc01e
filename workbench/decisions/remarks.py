"""Whether some words give a reason at all, and which kind of reason."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from workbench.schema.decisions import Side
from workbench.schema.taxonomies import RationaleCategory
from workbench.search.words import words

from .cues import cues_in, listed

STRONG, WEAK, FROM_CLIENT, LIKELY = 2.5, 1.0, 4.0, 0.9
SHORTEST_STATEMENT = 7  # words; anything shorter must carry a cue to count
# Where cues tie, the narrower category is the likelier one: nearly every reason also speaks of some risk.
_PRIOR: dict[RationaleCategory, float] = {"legal_risk": 0.4, "tactical": 0.3, "negotiation_concession": 0.2}
_TERSE = {"drafting_error", "regulatory_requirement", "market_standard"}  # two words can say it: "Wrong year."
NOT_GENERALIZABLE = ("client_instruction", "tactical", "drafting_error")


@dataclass(frozen=True)
class Reason:
    text: str
    content_hash: str
    span: tuple[int, int]  # the words of a mail; the anchor of a comment
    source: str  # "comment" or "mail"
    author: str
    force: float
    fit: float  # how surely it is about this change
    context: str = ""


@dataclass(frozen=True)
class Remark:
    force: float  # 0: no reason; 1: a statement that may be one; 2 and more: says why
    housekeeping: bool
    turns: bool  # opens another subject
    continues: bool  # opens with a word that points back


def without_greeting(sentence: str) -> str:
    """Without the bullet or the "Hi Anna," that it begins with."""
    greeting = "|".join(listed("greetings"))
    rest = re.sub(rf"^(?:[-–•*]|\(?\w\)|\d\.|(?i:{greeting})\b[^,.!?]{{0,30}}[,!–-])\s+", "", sentence)
    return rest[:1].upper() + rest[1:] if rest != sentence else sentence


@lru_cache(maxsize=20_000)
def weigh(sentence: str, from_client: bool = False) -> Remark:
    """That the client wants a change is a reason, even if he gives no other."""
    speech, strong, weak = (cues_in(section, sentence) for section in ("speech", "strong", "weak"))
    length = len(words(sentence))
    cause, argues = "cause" in speech, "argument" in speech
    force = (
        1.5 * cause + 1.5 * bool(strong) + 0.5 * argues + (length >= SHORTEST_STATEMENT or bool(weak.keys() & _TERSE))
    )
    # A long sentence that argues may well mention a call or an attachment on the way.
    housekeeping = "housekeeping" in speech and (length < 6 or force + length / 8 < 1.7 + 1.5 * speech["housekeeping"])
    housekeeping |= "aside" in speech and length < 25
    goes_on = length >= 24 or (length >= 14 and (argues or len(words(sentence.partition(", ")[2])) >= 9))
    only_announces = "announcement" in speech and not (cause or strong or goes_on)
    asks = sentence.rstrip().endswith("?") and force < 4
    if from_client and not housekeeping and not asks and (length >= SHORTEST_STATEMENT or "announcement" in speech):
        force = max(force, 2.5 if force > 1 or "announcement" in speech or "client_instruction" in weak else 1.5)
    elif housekeeping or only_announces or asks or force < 1:
        force = 0
    turns = "turn" in cues_in("speech", " ".join(words(sentence)[:3]))
    return Remark(force, housekeeping, turns, not listed("pointing_back").isdisjoint(words(sentence)[:1]))


def categorize(
    text: str, side: Side | None = None, context: str = "", likely: RationaleCategory | None = None
) -> RationaleCategory:
    """The category of a reason. `context` is what its author said around it, `likely` what the change suggests."""
    scores = {category: _PRIOR.get(category, 0.0) for category in get_args(RationaleCategory)}
    for said, share in ((text, 1.0), (context, 0.4)):
        for section, weight in (("strong", STRONG), ("weak", WEAK)):
            for category, count in cues_in(section, said).items():
                scores[category] += share * weight * count**0.6
    if likely:
        scores[likely] += LIKELY
    if side == "client":
        scores["client_instruction"] += FROM_CLIENT
    best: RationaleCategory = max(scores, key=lambda category: scores[category])
    return best
