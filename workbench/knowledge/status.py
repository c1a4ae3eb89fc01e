"""Draft, final or executed: weighs what the file, its names, its covering mail and its place in the chain say."""

from collections.abc import Iterator, Sequence

from workbench.knowledge.chains import is_template
from workbench.knowledge.fingerprints import resemblance
from workbench.knowledge.marks import RENDERED, claim_in
from workbench.knowledge.versions import Version, is_signed
from workbench.schema.rows import Evidence
from workbench.schema.taxonomies import VersionStatus

# Positive speaks for final, negative for draft. "Final" in a file name cannot outweigh anything in the file.
_WEIGHTS = {
    "stamped_draft": -5.0,
    "tracked_changes": -4.0,
    "later_version": -3.5,
    "blanks": -2.0,
    "comments": -2.0,
    "mailed_as_draft": -2.0,
    "named_draft": -1.75,
    "clean_and_dated": 1.0,
    "last_of_chain": 1.0,
    "printed": 1.25,
    "named_final": 1.5,
    "pdf_twin": 2.0,
    "mailed_as_final": 2.5,
    "signed_later": 3.0,
    "stamped_final": 5.0,
}


def status(chain: Sequence[Version], position: int) -> tuple[VersionStatus, list[Evidence]]:
    """The status of one version of an ordered chain, with the evidence for it, strongest first."""
    version = chain[position]
    if mail := version.traits.mail:
        return ("final", [version.main.evidence("sent_mail")]) if mail.sent_at else ("unknown", [])
    if is_template(version):
        return "unknown", [version.main.evidence("template")]
    if signs := list(_signs_of_signing(version)):
        return "executed", signs
    found = {one.note or "": one for one in (*_own_signs(version), *_signs_from_chain(chain, position))}
    balance = sum(map(_WEIGHTS.__getitem__, found))
    agreeing = sorted((note for note in found if _WEIGHTS[note] * balance > 0), key=lambda note: -abs(_WEIGHTS[note]))
    return "final" if balance > 0 else "draft" if balance < 0 else "unknown", [found[note] for note in agreeing]


def _signs_of_signing(version: Version) -> Iterator[Evidence]:
    one = version.traits
    if one.markup or one.stamp.claim == "draft":
        return
    if is_signed(one):
        note = (
            "digital_signature" if one.signature == "digital" else "signature_mark" if one.signature else "signed_scan"
        )
        yield version.main.evidence(note)
    if one.stamp.claim == "executed":
        yield version.main.evidence("stamped_executed")
    # Nobody signs a Word file, whatever it is called. A PDF can hold a pasted signature that leaves no text.
    if one.format in RENDERED:
        yield from [copy.named("named_executed") for copy in version.copies if claim_in(copy.stem) == "executed"][:1]
        for carrier, mail in version.carriers[:1]:
            if mail.claim == "executed" and (one.signable or one.group == "contract"):
                yield carrier.evidence("mailed_as_executed", mail.claim_span)


def _own_signs(version: Version) -> Iterator[Evidence]:
    one, main = version.traits, version.main
    printed = [copy for copy in version.copies if copy.traits.format in RENDERED]
    facts = {
        f"stamped_{'draft' if one.stamp.claim == 'draft' else 'final'}": one.stamp.claim,
        "tracked_changes": one.changes,
        "comments": one.comments,
        "blanks": one.blanks,
        "printed": one.format in RENDERED,
        # A contract in Word with nothing else to show for it may be any draft.
        "clean_and_dated": not (one.markup or one.blanks) and (one.doc_date or one.group != "contract"),
    }
    yield from (main.evidence(note) for note, holds in facts.items() if holds)
    if printed and one.format not in RENDERED:
        yield printed[0].evidence("pdf_twin")
    for copy in version.copies:
        if claim := claim_in(copy.stem):
            yield copy.named("named_draft" if claim == "draft" else "named_final")
    for carrier, mail in version.carriers:
        # A mail about "the draft" often encloses finished papers as well, and those come as PDF.
        if mail.claim and not (mail.claim == "draft" and one.format in RENDERED):
            yield carrier.evidence("mailed_as_draft" if mail.claim == "draft" else "mailed_as_final", mail.claim_span)


def _signs_from_chain(chain: Sequence[Version], position: int) -> Iterator[Evidence]:
    version = chain[position]
    if position + 1 == len(chain):
        if position and not version.traits.markup:
            yield version.main.evidence("last_of_chain")
        return
    following = chain[position + 1]
    alike = resemblance(version.traits.phrases, following.traits.phrases).contained
    if not any(_signs_of_signing(following)):
        yield following.main.evidence("later_version")
    elif alike >= (0.75 if following.traits.scanned else 0.95):
        yield following.main.evidence("signed_later")
