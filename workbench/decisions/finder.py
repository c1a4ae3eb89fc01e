"""Search and facets over the records that a caller may see."""

from collections.abc import Mapping, Sequence

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.errors import InvalidInput
from workbench.knowledge.clause_types import clause_types
from workbench.schema.ontology import Ontology
from workbench.search.words import LANGUAGES, silent, stem, words

FILTERS = (
    *("clause_type", "rationale_category", "practice_area", "doc_type", "proposed_by", "reason_by", "outcome"),
    *("client_role", "governing_law", "language", "status", "matter_id", "document_id"),
)
MOST_WORDS = 32

Filters = Mapping[str, str | Sequence[str] | None]


def narrowed(records: ir.Table, filters: Filters) -> ir.Table:
    if unknown := sorted(filters.keys() - set(FILTERS).intersection(records.columns)):
        raise InvalidInput(f"Decisions have no facet {unknown[0]!r}. Choose from {', '.join(FILTERS)}.")
    chosen = {name: [wanted] if isinstance(wanted, str) else list(wanted) for name, wanted in filters.items() if wanted}
    return records.filter(*(records[name].isin(wanted) for name, wanted in chosen.items())) if chosen else records


def ranked(records: ir.Table, query: str, ontology: Ontology) -> ir.Table:
    """Best first. The clause type that a query names finds its records in the other language too."""
    asked = list(dict.fromkeys(word for word in words(query) if word not in silent()))
    if len(asked) > MOST_WORDS:
        raise InvalidInput(f"Search for at most {MOST_WORDS} words, or use “check this draft” for a whole clause.")
    score = ibis.literal(0.0)
    if asked:
        text = ibis.literal(" ").join([records.locus, records.change_summary, records.rationale_text.fill_null("")])
        text = text.lower().translate("äöüé", "aoue").replace("ß", "ss")
        for word in asked:
            root = min((stem(word, language) for language in LANGUAGES), key=len)
            root = root if word.startswith(root) else root[:-1]  # "policy" stems to "polici"
            # A long root may be the end of a German compound; a short one must begin a word.
            score += text.re_search(root if len(root) > 4 else rf"\b{root}").ifelse(1 / len(asked), 0)
        for rank, (clause_type, _confidence) in enumerate(clause_types(query, query, ontology)[:2]):
            score += (records.clause_type == clause_type).fill_null(False).ifelse(0.6 / (rank + 1), 0)
        records = records.mutate(score=score).filter(_.score >= 0.5)
    else:
        records = records.mutate(score=score)
    return records.order_by(_.score.desc(), _.rationale_text.isnull(), _.clause_type, _.id)


def facet_counts(records: ir.Table) -> dict[str, dict[str, int]]:
    names = [name for name in FILTERS if not name.endswith("_id")]
    combinations = records.group_by(names).aggregate(n=_.count()).to_pandas()
    counts = {name: combinations.groupby(name)["n"].sum().sort_values(ascending=False) for name in names}
    return {name: {str(value): int(n) for value, n in each.items()} for name, each in counts.items()}
