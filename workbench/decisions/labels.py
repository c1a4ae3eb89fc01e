"""The words in which records, the playbook and its pages speak."""

from workbench.schema import taxonomies
from workbench.schema.ontology import Ontology, Scheme
from workbench.schema.vocabulary import vocabulary

_SCHEMES: dict[str, Scheme] = {
    "clause_type": "clause_types",
    "doc_type": "doc_types",
    "practice_area": "practice_areas",
}


def say(id: str | None, language: str = "en", **values: object) -> str:
    """The label or sentence of an id, in German or else in English."""
    language = "de" if language == "de" else "en"
    entry = vocabulary(__package__, "labels").get(id)
    return str(entry[language]).format(**values) if entry else taxonomies.label(id, language)


def role_label(role: str, language: str) -> str:
    return str(vocabulary(__package__, "roles")[role]["de" if language == "de" else "en"]).split(",")[0]


def clause_labels(clause_type: str, ontology: Ontology) -> dict[str, str]:
    return {language: ontology.label("clause_types", clause_type, language) for language in ("en", "de")}


def facet_label(facet: str, value: str | None, ontology: Ontology, language: str) -> str:
    if value is None or facet == "governing_law":
        return value or ""
    if scheme := _SCHEMES.get(facet):
        return ontology.label(scheme, value, language)
    return role_label(value, language) if facet == "client_role" else say(value, language)


def figure_label(figure: str, language: str) -> str:
    """A stored figure such as "12 month", as people write it."""
    value, unit = figure.split()
    return f"{value} {say(unit if value == '1' else f'{unit}s', language)}"
