"""Whether a version is the firm's own work."""

from workbench.decisions.cast import Cast
from workbench.knowledge.features import is_law_firm
from workbench.knowledge.firm import is_us
from workbench.schema.artifact import Artifact
from workbench.schema.documents import DocumentVersion
from workbench.text.names import fold

_CLOSING = 300  # characters
WEIGHTS = {
    "our_letterhead": 3.0,
    "our_author": 2.5,
    "our_signature": 2.0,
    "our_sender": 1.0,
    "our_reference": 1.0,
    "editable": 0.5,
    "unknown_author": -0.5,
    "outside_sender": -2.0,
    "outside_author": -2.5,
    "outside_letterhead": -3.0,
}


def signs(version: DocumentVersion, artifact: Artifact, letterhead: str | None, cast: Cast) -> list[str]:
    firm, margins = cast.background.firm, fold(" ".join([*artifact.headers, *artifact.footers]))
    author, sender = cast.side(version.author), cast.side(version.sent_by_email)
    closing = fold(artifact.text[-_CLOSING:])
    facts = {
        "our_letterhead": any(fold(name) in margins for name in firm.names) or (letterhead and is_us(letterhead, firm)),
        "our_author": author == "firm",
        "our_signature": any(fold(name) in closing for name in (*firm.names, *firm.people)),
        "our_sender": sender == "firm",
        "our_reference": any(fold(reference) in margins for reference in cast.background.references),
        "editable": artifact.format in ("docx", "doc", "odt", "rtf"),
        # Where nobody is known to belong to the firm, a name tells nothing.
        "unknown_author": firm.people and author is None and " " in (version.author or ""),
        "outside_sender": version.sent_by_email and firm.domains and sender != "firm",
        "outside_author": author in ("client", "other_side"),
        "outside_letterhead": letterhead and firm.names and is_law_firm(letterhead) and not is_us(letterhead, firm),
    }
    return [sign for sign, holds in facts.items() if holds]


def balance(found: list[str]) -> float:
    """Above 0 for the firm's own work."""
    return sum(WEIGHTS[sign] for sign in found)
