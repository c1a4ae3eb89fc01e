"""The fields of a contract: parties, effective date, governing law and term."""

from workbench.extraction.contracts_parties import find_parties
from workbench.extraction.finding import Finding
from workbench.schema.artifact import Artifact


def find_contract_fields(artifact: Artifact) -> dict[str, Finding]:
    parties = find_parties(artifact.text)
    return {"parties": Finding([p.name for p in parties], parties[0].start, parties[-1].end, 0.7)} if parties else {}
