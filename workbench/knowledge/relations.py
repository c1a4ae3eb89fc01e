"""Relations between documents: annexes, amendments, replacements, answers and citations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from workbench.knowledge.catalogue import Catalogue, Paper, unique_best
from workbench.knowledge.chains import is_template
from workbench.knowledge.citations import Citation
from workbench.knowledge.cues import cue
from workbench.knowledge.threads import Thread
from workbench.schema.rows import Evidence
from workbench.schema.taxonomies import RelationKind
from workbench.schema.vocabulary import vocabulary
from workbench.text.names import fold


@dataclass(frozen=True)
class Link:
    source: Paper
    target: Paper
    kind: RelationKind
    confidence: float
    evidence: Evidence


def relations(papers: Sequence[Paper], threads: Sequence[Thread], in_matter: bool) -> list[Link]:
    """At most one link from one document to another: the most telling."""
    catalogue = Catalogue(papers, in_matter)
    found = list(_of_mail(papers, threads))
    for paper in papers:
        if is_template(paper.versions[-1]):
            continue
        cited = list(_cited(paper, catalogue))
        found += [*cited, *_annexed(paper, cited, catalogue)]
        for infer in (_amended, _answered, _concerned):
            found += infer(paper, cited, catalogue)
    best: dict[tuple[Paper, Paper], Link] = {}
    for link in sorted(found, key=lambda link: (link.kind == "references", -link.confidence)):
        best.setdefault((link.source, link.target), link)
    return list(best.values())


def _of_mail(papers: Sequence[Paper], threads: Sequence[Thread]) -> Iterator[Link]:
    copies = [(copy, paper) for paper in papers for version in paper.versions for copy in version.copies]
    paper_of = {copy.content_hash: paper for copy, paper in copies}
    for answer in (answer for thread in threads for answer in thread.answers):
        mail = answer.message.version.main
        source, target = paper_of[mail.content_hash], paper_of[answer.parent.version.main.content_hash]
        passed_on = answer.message.role == "forward" or answer.note == "earlier_in_thread"
        kind: RelationKind = "references" if passed_on else "responds_to"
        if source is not target:
            yield Link(source, target, kind, answer.confidence, mail.evidence(answer.note))
    for copy, paper in copies:
        if copy.carrier and (carrier := paper_of[copy.carrier.content_hash]) is not paper:
            yield Link(carrier, paper, "references", 1.0, copy.carrier.evidence("attachment"))


def _cited(paper: Paper, catalogue: Catalogue) -> Iterator[Link]:
    for citation in paper.traits.citations:
        if citation.noun and (resolved := catalogue.resolve(paper, citation)):
            target, confidence = resolved
            evidence = paper.copy.evidence("citation", (citation.start, citation.end))
            yield Link(paper, target, _kind(paper, target, citation), confidence, evidence)
            if citation.label and target.label in (None, citation.label) and paper.traits.group == "pleading":
                yield Link(target, paper, "annex_of", 0.8, evidence)


def _kind(source: Paper, target: Paper, citation: Citation) -> RelationKind:
    """Only a paper that can do so amends, replaces or answers another. A memo that reports it just refers to it."""
    ours, theirs = source.traits, target.traits
    contracts = theirs.group == "contract" and (ours.group == "contract" or source.is_amendment)
    if source.is_amendment and contracts:
        if target.is_amendment:
            return "supersedes" if citation.verb == "supersedes" else "references"
        return "amends" if citation.verb or citation.dated else "references"
    if citation.verb == "supersedes" and (ours.group == "contract" or ours.doc_type == theirs.doc_type != "email"):
        return "supersedes"
    if citation.verb == "amends" and theirs.group == "contract" and (contracts or ours.doc_type == "letter"):
        return "amends"
    letters = ours.doc_type == "letter" and theirs.group not in ("contract", "court", "evidence", "administration")
    exchange = letters or ours.group == theirs.group == "pleading"
    return "responds_to" if citation.verb == "responds_to" and exchange else "references"


def _annexed(paper: Paper, cited: list[Link], catalogue: Catalogue) -> Iterator[Link]:
    """The main document is the one that mentions the annex's label, or that the annex names at its top."""
    if paper.traits.mail or not (paper.label or paper.traits.doc_type == "other_annex"):
        return
    letter = re.sub(r"[\d.]", "", paper.label.split()[-1]) if paper.label and paper.label[-1].isdigit() else ""
    filed_with = vocabulary(__package__, "citations")["exhibit_letters"].get(letter)
    mentioning = catalogue.find(paper, "mentions", paper.label) if paper.label else []
    named = [link.target for link in cited if link.evidence.start is not None and link.evidence.start < 400]
    if filed_with:
        candidates = [one for one in mentioning if one.traits.group == "pleading"]
        candidates = candidates or catalogue.find(paper, "kind", filed_with)
    else:
        contracts = catalogue.find(paper, "kind", "contract")
        described = [one for one in contracts if _describes(one, paper)]
        candidates = [*mentioning, *named, *described] or (contracts if paper.label else [])
    candidates = [one for one in dict.fromkeys(candidates) if not one.traits.mail and one.label != (paper.label or "")]

    def merit(one: Paper) -> tuple[object, ...]:
        main = one.traits.group in ("contract", "pleading")
        earliest = -(one.dated or date.max).toordinal() if filed_with else 0
        signs = (one in mentioning) + (one in named) + _describes(one, paper)
        return main, earliest, signs, not one.label, not one.is_amendment, bool(one.places & paper.places)

    if main := unique_best(candidates, merit):
        mention = next((one for one in main.traits.citations if paper.label and one.label == paper.label), None)
        if mention:
            yield Link(paper, main, "annex_of", 0.9, main.copy.evidence("annex_label", (mention.start, mention.end)))
        else:
            yield Link(paper, main, "annex_of", 0.7, paper.copy.evidence("annex_heading"))


def _describes(main: Paper, annex: Paper) -> bool:
    """Whether the words around one of the main document's annex labels are the annex's title."""
    titles = [cue("relations", "annex").sub(" ", title) for title in (annex.title, fold(annex.traits.headline))]
    wanted = [{word for word in title.split() if len(word) > 3} for title in titles]
    labels = (one for one in main.traits.citations if not one.noun and annex.label in (None, one.label))
    return any(2 * len(title & set(one.phrase.split())) > len(title) for one in labels for title in wanted)


def _amended(paper: Paper, cited: list[Link], catalogue: Catalogue) -> Iterator[Link]:
    """For an amendment that does not cite its contract precisely: the earlier contract that fits best."""
    if not paper.is_amendment or any(link.kind == "amends" for link in cited):
        return
    named = [link.target for link in cited]
    contracts = [one for one in catalogue.find(paper, "kind", "contract") if not one.is_after(paper)]
    candidates = [one for one in contracts if not one.is_amendment and (one in named or paper.shared_parties(one))]

    def merit(one: Paper) -> tuple[object, ...]:
        return bool(one.nouns & paper.subjects), one in named, paper.shared_parties(one), one.traits.doc_type != "nda"

    if contract := unique_best(candidates, merit):
        yield Link(paper, contract, "amends", 0.7, paper.copy.evidence("amendment_title"))


def _answered(paper: Paper, cited: list[Link], catalogue: Catalogue) -> Iterator[Link]:
    """A defence answers the claim and a reply the defence, whether or not they say so."""
    if paper.traits.group != "pleading" or any(link.kind == "responds_to" for link in cited):
        return
    rules = vocabulary(__package__, "citations")
    titles = {title for word in paper.title.split()[:3] for title in rules["rejoinders"].get(word, ())}
    types = rules["answers"].get(paper.traits.doc_type, ())
    earlier = [
        one
        for one in catalogue.find(paper, "kind", "pleading")
        if not one.is_after(paper) and (one.traits.doc_type in types or titles & set(one.title.split()[:3]))
    ]

    def merit(one: Paper) -> tuple[object, ...]:
        return one.traits.doc_type in types[:1], one.dated or date.min

    if answered := unique_best(earlier, merit):
        yield Link(paper, answered, "responds_to", 0.8, paper.copy.evidence("order_of_pleadings"))


def _concerned(paper: Paper, cited: list[Link], catalogue: Catalogue) -> Iterator[Link]:
    """A judgment is about the claim and an appeal about the judgment, if the matter has just one."""
    types = vocabulary(__package__, "citations")["concerns"].get(paper.traits.doc_type, ())
    earlier = [one for one in catalogue.find(paper, "kind", *types) if not one.is_after(paper)]
    if len(earlier) == 1:
        yield Link(paper, earlier[0], "references", 0.5, paper.copy.evidence("course_of_proceedings"))
