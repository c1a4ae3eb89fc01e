"""The words in which records, the playbook and its pages speak."""

from workbench.schema import taxonomies
from workbench.schema.vocabulary import vocabulary


def say(id: str | None, language: str = "en", **values: object) -> str:
    """The label or sentence of an id, in German or else in English."""
    language = "de" if language == "de" else "en"
    entry = vocabulary(__package__, "labels").get(id)
    return str(entry[language]).format(**values) if entry else taxonomies.label(id, language)


def figure_label(figure: str, language: str) -> str:
    """ "12 months" for "12 month"."""
    value, unit = figure.split()
    return f"{value} {say(unit if value == '1' else f'{unit}s', language)}"
