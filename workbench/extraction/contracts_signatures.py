"""Where a contract is signed, and for whom."""

from functools import lru_cache

from workbench.extraction.contracts_mentions import (
    Mention,
    mentions,
    only_mentioned,
)
from workbench.extraction.contracts_wording import lower, phrases, places, wording


@lru_cache(maxsize=1)
def signature_places(text: str) -> list[int]:
    lowered = lower(text)
    found = places(lowered, *{phrase.split()[0] if "___" in phrase else phrase for phrase in phrases("signing")})
    return [at for at in found if wording("signing").match(lowered, at)][:24]


def signatories(text: str) -> list[Mention]:
    """Who is signed for: the company above a signature, or the person who signs for no company."""
    found = []
    floor = 0
    for at in signature_places(text):
        if at - floor < 8:
            continue
        companies = [m for m in mentions(text, max(floor, at - 160), at) if m.formed and not only_mentioned(text, m)]
        below = mentions(text, at + 3, min(len(text), at + 90))
        if text[at : at + 3].lower() in ("for", "für"):
            found += [m for m in below if m.formed][:1]
        elif companies:
            found += companies[-2:] if text.count("\n", companies[0].end, companies[-1].end) == 0 else companies[-1:]
        signer = next((m for m in below if m.person or text[m.start - 4 : m.start].strip() == "/s/"), None)
        if signer and not companies and not signer.formed and not _holds_office(text, signer):
            found.append(signer)
        floor = at
    return found


def _holds_office(text: str, signer: Mention) -> bool:
    """Whether a person signs for someone else: after "By:", or above a title that no other signer could claim."""
    line = text[text.rfind("\n", 0, signer.start) + 1 : signer.start]
    if line.count("/s/") > 1:
        return line.lower().count("by") > 1 or "by" not in line.lower()
    if wording("roles", before=r"(?m)^\W*", after=r"\W*$").search(text, max(0, signer.start - 40), signer.start):
        return bool(wording("offices").search(text, signer.end, signer.end + 80))
    return "by" in line.lower()[-12:] or bool(wording("offices").search(text, signer.end, signer.end + 80))
