"""The parties to a document, with the roles that it defines for them."""

import re
from dataclasses import dataclass

from workbench.text.names import find_names


@dataclass(frozen=True, slots=True)
class ContractParty:
    name: str
    start: int
    end: int
    confidence: float
    role: str | None = None  # as the document defines it: "Seller", "Vermieterin"
    aliases: tuple[str, ...] = ()  # its other defined names, such as a short name


def find_parties(text: str) -> list[ContractParty]:
    names = find_names(text[:3000])
    found = []
    for name, end in zip(names, [*(n.start for n in names[1:]), 3000], strict=False):
        if term := re.search(r'["“„]([A-Z][\w ]{1,30})["”“]', text[name.end : min(end, name.end + 400)]):
            found.append(ContractParty(name.text, name.start, name.end, 0.7, term[1]))
    return found
