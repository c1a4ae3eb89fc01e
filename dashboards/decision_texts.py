"""A decision record as HTML, the same in search, in the curator's preview and beside a checked draft."""

from collections.abc import Mapping
from html import escape
from typing import Any

from workbench.decisions.labels import facet_label, say
from workbench.decisions.playbook import Lesson
from workbench.schema.ontology import Ontology

from .ui import language

SHOWN = (
    *("rationale_category", "proposed_by", "reason_by", "outcome", "client_role"),
    *("clause_type", "doc_type", "practice_area", "governing_law"),
)


def prose(text: str, style: str = "") -> str:
    return f'<div style="margin:.15rem 0;{style}">{escape(text)}</div>'


def caption(text: str) -> str:
    return prose(text, "opacity:.65;font-size:.85em")


def quotation(body: str) -> str:
    return f'<div style="border-left:3px solid #1f4e79;padding:.1rem .8rem;margin:.4rem 0">{body}</div>'


def card(record: Mapping[str, Any], ontology: Ontology) -> str:
    facts = (
        f"{say(name, language())}: {facet_label(name, record[name], ontology, language())}"
        for name in SHOWN
        if record[name]
    )
    reason = prose(record["rationale_text"]) if record["rationale_text"] else caption(say("no_reason", language()))
    title = prose(record["locus"], "font-weight:600;font-size:1.15em")
    return title + prose(record["change_summary"]) + quotation(reason) + caption(" · ".join(facts))


def lesson(said: Lesson) -> str:
    return quotation(caption(said.caption(language())) + prose(said.rationale_text) + caption(said.change_summary))
