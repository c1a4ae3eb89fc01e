"""The wordings and small widgets that the evaluator's pages share."""

from html import escape

import streamlit as st

from .ui import label, t


def term(id: object) -> str:
    terms = {
        "reference": ("The answer itself", "Die Lösung selbst"),
        "twin": ("The same version in another format", "Dieselbe Fassung in anderem Format"),
        "signed": ("The signed version", "Die unterzeichnete Fassung"),
        "draft": ("Another draft of it", "Ein anderer Entwurf davon"),
        "copy": ("A near copy", "Eine fast gleiche Kopie"),
        "quote": ("Quotes it", "Zitiert sie"),
        "chosen": ("Hidden by an evaluator", "Von Hand verborgen"),
        "waiting": ("New, and not yet judged", "Neu, noch nicht beurteilt"),
        "template": ("The firm's stock wording", "Mustertext der Kanzlei"),
        "other_matter": ("Belongs to another matter", "Gehört zu einer anderen Akte"),
        "source": ("An earlier paper that the answer draws on", "Eine frühere Unterlage, auf der die Lösung beruht"),
        "decision": ("A decision record drawn from it", "Eine daraus gewonnene Entscheidung"),
        "proposed": ("Proposed", "Vorgeschlagen"),
        "approved": ("Approved", "Freigegeben"),
        "rejected": ("Rejected", "Verworfen"),
        "instruction": ("Instruction", "Auftrag"),
        "inputs": ("Inputs", "Unterlagen"),
        "legal_knowledge": ("Legal knowledge", "Rechtskenntnis"),
        "en": ("English", "Englisch"),
        "de": ("German", "Deutsch"),
        "judge": ("Judge model", "Bewertungsmodell"),
        "check": ("Checks", "Prüfregeln"),
    }
    return t(*terms[id]) if id in terms else label(id)


def paper(text: str, marked: tuple[int, int] | None = None, height: int = 420) -> None:
    start, end = marked or (0, 0)
    body = f"{escape(text[:start])}<mark>{escape(text[start:end])}</mark>{escape(text[end:])}"
    st.container(height=height).html(f'<div style="white-space:pre-wrap">{body}</div>')
