from tests import make
from workbench.knowledge.features import matter_features
from workbench.knowledge.roles import Member, appearances
from workbench.readers import read_bytes
from workbench.schema.matters import Firm
from workbench.schema.metadata import BlobProfile

US, THEM = "Ida Wren <ida@wrenoakes.example>", "Tom Voss <tom@vosslegal.example>"
THEIRS = "We act for Gorsedale Bank Limited."
QUOTED = f"Thank you.\n\nOn Mon, 6 May 2024 at 09:30, {THEM} wrote:\n> {THEIRS}"


def member(number, body, sender, to):
    artifact = read_bytes(make.eml("Loan", body, sender=sender, to=to), "mail.eml")
    features = matter_features(artifact, str(number))
    return Member(id=str(number), path="mail.eml", features=features, profile=BlobProfile.model_construct(parties=[]))


def test_client_of_the_other_sides_lawyer_is_not_ours_however_often_it_is_quoted():
    mails = [(THEIRS, THEM, US), *[(QUOTED, US, THEM)] * 3, ("We act for Zelkova Mining Limited.", US, THEM)]
    firm = Firm(names=["Wren Oakes LLP"], domains=["wrenoakes.example"])
    found = appearances([member(number, *mail) for number, mail in enumerate(mails)], firm, None)
    assert {party.name: party.role for party in found} == {
        "Zelkova Mining Limited": "client",
        "Gorsedale Bank Limited": "opposing_party",
    }
