"""Reads a folder of labelled contracts: `files/` and `labels.jsonl`."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from workbench.readers import read
from workbench.schema.artifact import Artifact

CLAUSE_TYPES = {
    "Expiration Date": "term",
    "Renewal Term": "renewal",
    "Notice Period To Terminate Renewal": "renewal_notice",
    "Governing Law": "governing_law",
    "Most Favored Nation": "most_favored_nation",
    "Non-Compete": "non_compete",
    "Exclusivity": "exclusivity",
    "No-Solicit Of Customers": "no_solicit_customers",
    "Competitive Restriction Exception": "competitive_restriction_exception",
    "No-Solicit Of Employees": "no_solicit_employees",
    "Non-Disparagement": "non_disparagement",
    "Termination For Convenience": "termination_for_convenience",
    "Rofr/Rofo/Rofn": "first_refusal",
    "Change Of Control": "change_of_control",
    "Anti-Assignment": "assignment",
    "Revenue/Profit Sharing": "revenue_sharing",
    "Price Restrictions": "price_restriction",
    "Minimum Commitment": "minimum_commitment",
    "Volume Restriction": "volume_restriction",
    "Ip Ownership Assignment": "ip_ownership",
    "Joint Ip Ownership": "joint_ip_ownership",
    "License Grant": "license_grant",
    "Non-Transferable License": "non_transferable_license",
    "Affiliate License-Licensor": "affiliate_license_licensor",
    "Affiliate License-Licensee": "affiliate_license_licensee",
    "Unlimited/All-You-Can-Eat-License": "unlimited_license",
    "Irrevocable Or Perpetual License": "perpetual_license",
    "Source Code Escrow": "source_code_escrow",
    "Post-Termination Services": "post_termination",
    "Audit Rights": "audit_rights",
    "Uncapped Liability": "uncapped_liability",
    "Cap On Liability": "limitation_of_liability",
    "Liquidated Damages": "liquidated_damages",
    "Warranty Duration": "warranty_duration",
    "Insurance": "insurance",
    "Covenant Not To Sue": "covenant_not_to_sue",
    "Third Party Beneficiary": "third_party_beneficiary",
}
"""CUAD's categories as clause types. Its other four are the title, the parties and two dates."""


class Contract(NamedTuple):
    label: dict[str, Any]
    artifact: Artifact
    held_out: bool  # a third of the files, by the hash of their names; nothing is tuned or fitted on them


def contracts(folder: Path) -> Iterator[Contract]:
    for line in filter(None, (folder / "labels.jsonl").read_text("utf-8").split("\n")):
        label = json.loads(line)
        held_out = hashlib.sha256(label["file"].encode()).digest()[0] % 3 == 0
        yield Contract(label, read(folder / "files" / label["file"]), held_out)


def marked(contract: Contract) -> list[tuple[int, int, str]]:
    """The labelled passages as spans of our text. The labels' white space and punctuation are not ours."""
    words = list(re.finditer(r"\w+", contract.artifact.text))
    joined = " ".join(word[0] for word in words)
    spans = []
    for category, id in CLAUSE_TYPES.items():
        for passage in contract.label["clauses"].get(category, []):
            wanted = re.findall(r"\w+", passage)
            if wanted and (at := joined.find(" ".join(wanted[:14]))) >= 0:
                first = joined.count(" ", 0, at)
                spans.append((words[first].start(), words[min(first + len(wanted), len(words)) - 1].end(), id))
    return spans
