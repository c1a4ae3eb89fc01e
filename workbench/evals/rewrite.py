"""A firm's language model words the opening of an instruction, and adds criteria that need a judge."""

from pydantic import BaseModel

from workbench.evals.figures import figures
from workbench.evals.wording import covered, runs, stretches
from workbench.inference.model import Model, Prompt
from workbench.schema.evals import Criterion, EvalRecord
from workbench.schema.vocabulary import vocabulary
from workbench.search.words import words

LONGEST_ECHO = 7  # words
MOST_CRITERIA = 5


class Proposed(BaseModel):
    criterion: str
    description: str
    quote: str


class Proposal(BaseModel):
    opening: str
    criteria: list[Proposed]


def rewritten(record: EvalRecord, reference: str, model: Model) -> EvalRecord:
    """An opening that repeats the reference or brings a figure is dropped, and so is a criterion with no true quote."""
    prompt = Prompt("rubric", "1", vocabulary(__package__, "prompts")["rubric"], "EvalRecord")
    proposals = model.ask(prompt, reference, Proposal, sources=[record.reference_blob])
    if not proposals:
        return record
    opening = " ".join(proposals[0].opening.split())
    echoed = stretches(covered(runs(words(opening)), runs(words(reference))))
    if opening and not figures(opening) and all(end - start <= LONGEST_ECHO for start, end in echoed):
        record.instruction, record.extracted_by = f"{opening}\n{record.instruction}", model.credit(prompt)
    grounded = [one for each in proposals for one in each.criteria if len(one.quote) > 15 and one.quote in reference]
    for one in grounded[:MOST_CRITERIA]:
        start = reference.index(one.quote)
        record.rubric.append(
            Criterion(**dict(one), weight=5, kind="scale_1_5", start=start, end=start + len(one.quote))
        )
        record.extracted_by = model.credit(prompt)
    return record
