import pytest

from workbench.decisions.anonymize import Known, KnownNames, anonymize
from workbench.decisions.leak_gate import MAX_LENGTH, check

MATTER = KnownNames([Known("Quenby Optics Limited", role="Seller"), Known("Anna Wolf", kind="person"), "77-12"])


@pytest.mark.parametrize(
    "text",
    [
        "The seller's liability under clause 8.1 is capped at 20% of the Purchase Price for 12 months.",
        "Closing needs clearance under the Enterprise Act 2002.",
        "Die Klausel ist nach § 307 Abs. 2 BGB unwirksam, weil die Mieterin das Risiko nicht kalkulieren kann.",
        "",
    ],
)
def test_a_general_lesson_passes(text):
    assert check(text, MATTER).passed


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("We told quenby.", "known_name"),
        ("We told Quenbi.", "known_name"),
        ("Das gilt für die Quenbygruppe.", "known_name"),
        ("Ask AW about it.", "known_name"),
        ("It is filed under 77-12.", "known_name"),
        ("We told Zorvath.", "unknown_word"),
        ("We told Mr Price.", "name"),
        ("Das hat Schneider verlangt.", "name"),
        ("They paid 4,500 for it.", "figure"),
        ("They paid £9.", "figure"),
        ("They paid half a million.", "figure"),
        ("It was signed in October.", "figure"),
        ("Write to office@home.", "contact"),
        ("We told Qu\u200benby.", "hidden_text"),
    ],
)
def test_a_possible_identifier_is_a_leak(text, kind):
    assert kind in {finding.kind for finding in check(text, MATTER).leaks}


@pytest.mark.parametrize(
    "text",
    [
        "The target has 45 employees.",
        "The seller is the only manufacturer of such valves.",
        "The client plans to sell its retail arm.",
        "Die Mandantin ist Marktführerin.",
        "Die Käuferin plant den Börsengang.",
    ],
)
def test_a_fact_about_a_party_is_flagged_also_after_anonymizing(text):
    verdict = check(anonymize(text).text)
    assert not verdict.passed
    assert [finding.kind for finding in verdict.findings] == ["party_fact"]


@pytest.mark.parametrize(("text", "known"), [(None, []), ("fine", [7]), ("a" * (MAX_LENGTH + 1), [])], ids=range(3))
def test_what_cannot_be_checked_fails(text, known):
    verdict = check(text, known)
    assert not verdict
    assert [finding.kind for finding in verdict.leaks] == ["unchecked"]
