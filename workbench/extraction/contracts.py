"""The fields of a contract: parties, effective date, governing law and term."""

from workbench.extraction.contracts_date import find_effective_date
from workbench.extraction.contracts_law import find_governing_law
from workbench.extraction.contracts_parties import find_parties
from workbench.extraction.contracts_term import find_term
from workbench.extraction.finding import Finding
from workbench.schema.artifact import Artifact


def find_contract_fields(artifact: Artifact) -> dict[str, Finding]:
    """The `GENERIC_LEGAL` fields that the text states. An absent field has no key."""
    found = {
        "parties": _parties(artifact.text),
        "effectiveDate": find_effective_date(artifact.text),
        "governingLaw": find_governing_law(artifact.text),
        "term": find_term(artifact.text),
    }
    return {name: finding for name, finding in found.items() if finding}


def _parties(text: str) -> Finding | None:
    parties = find_parties(text)
    if not parties:
        return None
    doubt = "Only one party is named." if len(parties) == 1 else None
    confidence = min(party.confidence for party in parties)
    return Finding([party.name for party in parties], parties[0].start, parties[-1].end, confidence, doubt=doubt)
