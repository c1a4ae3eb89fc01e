"""The leak check: what a model would type in order to find an answer, and whether a hit repeats it."""

from collections.abc import Iterator

from workbench.decisions.drafts import sentence_spans
from workbench.evals.giveaways import MAIL_QUOTE, PROSE
from workbench.evals.wording import covered, runs, stretches
from workbench.schema.artifact import Artifact
from workbench.schema.evals import Hold
from workbench.search.words import words

SENTENCES = 10
_QUERY = 300  # characters


def probes(reference: Artifact, title: str, instruction: str) -> Iterator[str]:
    """The title, the task, and sentences from all through the reference."""
    text = reference.text
    spans = [span for block in reference.blocks for span in sentence_spans(text, block.start, block.end)]
    sentences = [text[start:end] for start, end in spans if len(text[start:end].split()) >= MAIL_QUOTE]
    for query in (title, instruction, *sentences[:: max(1, len(sentences) // SENTENCES)]):
        if plain := " ".join(words(query[:_QUERY])):
            yield plain


def repeated(hold: Hold, found: str) -> int:
    """How many words of the answer a passage repeats, in runs that are more than a name or an address."""
    mask = covered(hold.hashes, runs(words(found)))
    lengths = ((end - start, sum(hold.prose[start:end])) for start, end in stretches(mask))
    return sum(length for length, small in lengths if length >= MAIL_QUOTE and small >= PROSE * length)
