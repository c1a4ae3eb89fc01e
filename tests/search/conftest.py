"""A small firm of two shares, ingested once for all the tests that only read."""

import pytest

import workbench
from tests import make
from tests.conftest import write_files
from workbench.schema.matters import ListedMatter, ListedParty


def supply_agreement(cap, *more):
    clauses = {
        "Delivery": "The Supplier shall deliver the turbines to the Customer's yard within forty days of each order.",
        "Limitation of liability": cap,
        "Insurance": "The Supplier shall maintain product cover with a reputable insurer throughout the term.",
        "Governing law": "This Agreement is governed by the laws of England and Wales.",
    } | dict(more)
    return make.docx(
        make.para("SUPPLY AGREEMENT", style="Title"),
        'This Agreement is made on 4 March 2024 between Quillfeather Turbines Ltd (the "Supplier") and '
        'Norwold Energy plc (the "Customer").',
        *(part for name, text in clauses.items() for part in (make.heading(name, number=0), make.para(text, number=1))),
    )


CAP = "In no event shall the aggregate liability of the Supplier under this Agreement exceed {} pounds."
OPEN = {
    "2024-0042 Norwold/Supply Agreement v1.docx": supply_agreement(
        CAP.format("one million"), ("Cranes", "The Customer shall provide a gantry crane for unloading.")
    ),
    "2024-0042 Norwold/Supply Agreement v2 final.docx": supply_agreement(CAP.format("two million")),
    "Brackwater/Licence.txt": (
        "SOFTWARE LICENCE AGREEMENT\n\nThis Agreement is made on 9 June 2021 between Brackwater Systems Inc. "
        '(the "Licensor") and Ottley Foods Ltd (the "Licensee").\n\n'
        "1. Warranty\n\nThe software is provided as is, and all implied terms are left out of this text.\n\n"
        "2. Liability\n\nThe total liability of the Licensor shall not exceed the fees paid in the last year.\n\n"
        "3. Visitors\n\nDogs and cats must stay outside the server room at all times.\n"
    ),
    "Hofgut/Mietvertrag.txt": (
        "MIETVERTRAG\n\nzwischen der Hofgut Erlenbach GmbH (Vermieterin) und der Tessaro Möbel AG (Mieterin)\n\n"
        "§ 1 Sicherheit\n\nDie Mieterin leistet bei Übergabe der Räume eine Kaution in Höhe von drei Monatsmieten.\n\n"
        "§ 2 Laufzeit\n\nDer Vertrag läuft auf unbestimmte Zeit. Die Kündigungsfrist beträgt sechs Monate.\n"
    ),
    "Hofgut/Notiz A.txt": "Vermerk\n\nDas Gericht hat in der Sache 5 O 731/22 noch keinen Termin bestimmt.",
    "Hofgut/Notiz B.txt": "Vermerk\n\nIn 22 Fällen und an 5 Tagen: 731 Akten von O bis Z, 731 am 22. Tag.",
    "Mail/note.eml": make.eml("Harbour dredging permit", "It came this morning, at last. I will call you later."),
    "2024-0099/rota.txt": "Our ref: 2024-0099\n\nThe meeting room is booked for Tuesday.",
    "Misc/handbook.txt": "The office opens at nine and the post leaves at four.",
}
WALLED = {
    "2024-0099/Engagement letter.txt": (
        "ENGAGEMENT LETTER\n\nOur ref: 2024-0099\n\nClient: Ravensmoor Holdings Ltd\n\n"
        "We act for our client Ravensmoor Holdings Ltd on the sale of its quarry."
    ),
    "2024-0077 Nightjar/Offer.txt": "Secret: the total liability for Zephyrine Mills AG shall not exceed a pound.",
    "Project Nightjar/Wexcombe handbook.txt": OPEN["Misc/handbook.txt"],
}


def matter(reference, title, client, counsel, responsible):
    parties = [ListedParty(name=client, role="client"), ListedParty(name=counsel, role="opposing_counsel")]
    return ListedMatter(origin="list", reference=reference, title=title, parties=parties, responsible=[responsible])


MATTERS = [
    matter("2024-0042", "Turbines", "Norwold Energy plc", "Harrow Pike LLP", "Anna Adler"),
    matter("2024-0077", "Nightjar", "Zephyrine Mills AG", "Lister Vane LLP", "Ben Berg"),
]


@pytest.fixture(scope="package")
def firm(tmp_path_factory):
    """Anna may read the open share, and Ben the walled one. Search is by keywords."""
    folder = tmp_path_factory.mktemp("search")
    with pytest.MonkeyPatch.context() as patch, workbench.open(folder / "workspace") as ws:
        patch.setenv("WORKBENCH_EMBEDDING_MODEL", "none")
        ws.sources.add_folder(write_files(folder / "open", OPEN), ["anna"])
        ws.sources.add_folder(write_files(folder / "walled", WALLED), ["ben"])
        ws.store.replace(ListedMatter, {"list": MATTERS})
        ws.ingest()
        yield ws
