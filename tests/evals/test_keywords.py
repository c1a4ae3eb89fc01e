from workbench.evals.reading import Reading
from workbench.evals.reference import Reference
from workbench.readers import read_bytes
from workbench.schema.evals import Check
from workbench.schema.ontology import core_ontology


def test_keyword_keeps_the_prefix_that_turns_its_meaning():
    text = "The owner grants a non-exclusive licence."
    reference = Reference(read_bytes(text.encode(), "a.txt"), "en", [], core_ontology())
    assert "non-exclusive" in reference.key_words((0, len(text)), 4)
    check = Check(words=["non-exclusive"], needed=1)
    assert reference.meets(check)
    assert not Reading("The owner grants an exclusive licence.", "en").meets(check)
