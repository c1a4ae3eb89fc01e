"""Where an admin extends and scopes the ontology."""

import pandas as pd
import streamlit as st

from workbench.schema.ontology import SCHEMES, Scheme
from workbench.workspace.core import Workspace

from .ui import done, errors, heading, language, plain, t


def render(ws: Workspace) -> None:
    heading(
        t("Ontology", "Ontologie"),
        t(
            "The types by which documents, matters and clauses are sorted. Add your own, teach the firm's words, "
            "and switch off what you never see.",
            "Die Typen, nach denen Dokumente, Mandate und Klauseln geordnet werden. Ergänzen Sie eigene, hinterlegen "
            "Sie die Begriffe der Kanzlei und schalten Sie ab, was nie vorkommt.",
        ),
    )
    ws.access.require("admin")
    browse, trial, file = st.tabs([t("Types", "Typen"), t("Try a text", "Text testen"), t("File", "Datei")])
    # A fault in the file stops the first two tabs. The third is where it is mended.
    with browse, errors():
        _types(ws)
    with trial, errors():
        _trial(ws)
    with file, errors():
        _file(ws)


def _group(id: object) -> str:
    names = {
        "contract": t("Contract", "Vertrag"),
        "pleading": t("Pleading", "Schriftsatz"),
        "court": t("Court", "Gericht"),
        "correspondence": t("Correspondence", "Korrespondenz"),
        "internal": t("Internal", "Intern"),
        "evidence": t("Evidence", "Beleg"),
        "administration": t("Administration", "Verwaltung"),
    }
    return names.get(str(id), "")


def _saved() -> None:
    done(t("Saved. Documents follow at the next run.", "Gespeichert. Die Dokumente folgen beim nächsten Lauf."))


def _types(ws: Workspace) -> None:
    names = {
        "doc_types": t("Document types", "Dokumenttypen"),
        "clause_types": t("Clause types", "Klauseltypen"),
        "practice_areas": t("Practice areas", "Rechtsgebiete"),
        "services": t("Services", "Leistungen"),
    }
    scheme = st.radio(
        t("Kind", "Art"), SCHEMES, format_func=names.__getitem__, horizontal=True, label_visibility="collapsed"
    )
    concepts = ws.ontology.table(scheme, language())
    listing, forms = st.columns([3, 2], gap="large")
    with listing, errors():
        _scope(ws, scheme, concepts)
    with forms:
        with st.expander(t("Add a type of your own", "Eigenen Typ anlegen")), errors():
            _add(ws, scheme, concepts)
        with errors():
            _names(ws, scheme, concepts)


def _scope(ws: Workspace, scheme: Scheme, concepts: pd.DataFrame) -> None:
    shown = concepts.assign(group=concepts.group.map(_group), own=~concepts.core)
    with st.form(f"scope-{scheme}", border=False):
        edited = st.data_editor(
            shown,
            key=f"scope-{scheme}-{ws.ontology.current().fingerprint}",
            hide_index=True,
            height=430,
            column_order=["active", "label", *(["group"] if scheme == "doc_types" else []), "uses", "own"],
            disabled=["label", "group", "uses", "own"],
            column_config={
                "active": t("In scope", "Aktiv"),
                "label": t("Name", "Name"),
                "group": t("Group", "Gruppe"),
                "uses": None if scheme == "services" else t("Found", "Gefunden"),
                "own": t("Our own", "Eigener"),
            },
        )
        if st.form_submit_button(t("Save scope", "Auswahl speichern")):
            ws.ontology.set_scope(scheme, list(edited.id[~edited.active]))
            _saved()


def _phrases(key: str, en: tuple[str, ...] = (), de: tuple[str, ...] = (), cues: tuple[str, ...] = ()) -> list[str]:
    commas = t("Separate them with commas.", "Mit Kommas trennen.")
    return [
        st.text_input(t("English names", "Englische Namen"), ", ".join(en), key=f"{key}-en", help=commas),
        st.text_input(t("German names", "Deutsche Namen"), ", ".join(de), key=f"{key}-de", help=commas),
        st.text_input(t("Typical wording", "Typische Formulierungen"), ", ".join(cues), key=f"{key}-cues", help=commas),
    ]


def _add(ws: Workspace, scheme: Scheme, concepts: pd.DataFrame) -> None:
    with st.form(f"add-{scheme}", border=False):
        st.caption(
            t(
                "The first name is its label. Give titles and headings as they are printed.",
                "Der erste Name ist die Bezeichnung. Nennen Sie Titel und Überschriften wie gedruckt.",
            )
        )
        en, de, cues = _phrases(f"add-{scheme}-{len(concepts)}")
        groups = list(concepts.group.dropna().unique())
        group = st.selectbox(t("Group", "Gruppe"), groups, format_func=_group) if groups else None
        if st.form_submit_button(t("Add", "Anlegen"), type="primary"):
            ws.ontology.add(scheme, en, de, group=group, cues=cues)
            _saved()


def _names(ws: Workspace, scheme: Scheme, concepts: pd.DataFrame) -> None:
    labels = dict(zip(concepts.id, concepts.label, strict=True))
    id = st.selectbox(t("The firm's words for", "Begriffe der Kanzlei für"), labels, format_func=labels.__getitem__)
    concept, own = ws.ontology.current().concepts(scheme)[id], ws.ontology.own_entry(scheme, id)
    if concept.core:
        known = [term for term in concept.terms if term not in own.en + own.de]
        st.caption(t("Already known: ", "Bereits bekannt: ") + plain(", ".join(known)))
    with st.form(f"names-{scheme}-{id}", border=False):
        en, de, cues = _phrases(f"names-{scheme}-{id}-{hash(own)}", own.en, own.de, own.cues)
        with st.container(horizontal=True):
            if st.form_submit_button(t("Save words", "Begriffe speichern")):
                ws.ontology.set_names(scheme, id, en, de, cues)
                _saved()
            if not concept.core and st.form_submit_button(t("Remove this type", "Diesen Typ entfernen")):
                ws.ontology.remove(scheme, id)
                _saved()


def _trial(ws: Workspace) -> None:
    with st.form("trial", border=False):
        text = st.text_area(t("Paste a document or a clause", "Dokument oder Klausel einfügen"), height=200)
        if not st.form_submit_button(t("Show its types", "Typen anzeigen")):
            return
    confidence = st.column_config.ProgressColumn(t("Confidence", "Sicherheit"), format="percent", max_value=1)
    columns = {"text": "Text", "type": t("Type", "Typ"), "confidence": confidence}
    st.dataframe(ws.ontology.try_out(text, language()), hide_index=True, column_config=columns)  # type: ignore[arg-type]


def _file(ws: Workspace) -> None:
    saved = ws.ontology.text()
    st.caption(
        t(
            "All the firm's changes, as they stand in ontology.yaml in the workspace folder.",
            "Alle Änderungen der Kanzlei, wie sie in ontology.yaml im Arbeitsordner stehen.",
        )
    )
    with st.form("file", border=False):
        example = "doc_types:\n  side_letter:\n    group: contract\n    en: Side letter\n    de: Nebenabrede"
        text = st.text_area("ontology.yaml", saved, height=340, placeholder=example, label_visibility="collapsed")
        if st.form_submit_button(t("Check and save", "Prüfen und speichern")):
            ws.ontology.save(text)
            _saved()
