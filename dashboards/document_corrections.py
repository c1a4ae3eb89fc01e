"""The part of the document page in which a curator merges, splits and corrects."""

from typing import get_args

import streamlit as st
from ibis import _

from workbench.schema.ontology import load_ontology
from workbench.schema.taxonomies import VersionStatus
from workbench.workspace.core import Workspace
from workbench.workspace.document_views import DocumentView, VersionView

from .ui import done, errors, label, language, t

MOST_CHOICES = 200


def name(version: VersionView) -> str:
    return f"{t('Version', 'Fassung')} {version.ordinal}: {label(version.status)}, {version.files[0].name}"


def choose(caption: str, document: DocumentView, default: VersionView) -> VersionView:
    versions = {version.id: version for version in document.versions}
    return versions[st.selectbox(caption, versions, document.versions.index(default), lambda id_: name(versions[id_]))]


def show(ws: Workspace, document: DocumentView) -> None:
    reason = st.text_input(t("Reason (optional, kept with the correction)", "Grund (optional)")) or None
    parts = [_description, _status, _merge, *([_split, _order] if len(document.versions) > 1 else []), _reset]
    columns = st.columns(2)
    for position, part in enumerate(parts):
        with columns[position % 2].container(border=True), errors():
            if changed := part(ws, document, reason):
                st.query_params.from_dict({"document": changed.id, "view": "correct"})
                done(t("Saved. It will outlast later runs.", "Gespeichert. Das gilt auch für spätere Läufe."))


def _description(ws: Workspace, document: DocumentView, reason: str | None) -> DocumentView | None:
    types = {one.id: one.label(language()) for one in load_ontology(ws.store.folder).in_scope("doc_types")}
    ids = sorted(types, key=types.__getitem__)
    title = st.text_input(t("Title", "Titel"), document.title)
    current = ids.index(document.doc_type) if document.doc_type in types else None
    doc_type = st.selectbox(t("Type", "Art"), ids, current, types.__getitem__)
    changed = None
    if st.button(t("Save title and type", "Titel und Art speichern"), key="describe"):
        if title != document.title:
            changed = ws.documents.correct_title(document.id, title, reason)
        if doc_type and doc_type != document.doc_type:
            changed = ws.documents.correct_type(document.id, doc_type, reason)
    return changed


def _status(ws: Workspace, document: DocumentView, reason: str | None) -> DocumentView | None:
    version = choose(t("Status of", "Status von"), document, document.versions[-1])
    states = get_args(VersionStatus)
    state = st.selectbox("Status", states, states.index(version.status), label, key=f"status-{version.id}")
    clicked = st.button(t("Save status", "Status speichern"), key="status")
    return ws.documents.correct_status(version.id, state, reason) if clicked else None


def _merge(ws: Workspace, document: DocumentView, reason: str | None) -> DocumentView | None:
    word = st.text_input(t("Find a document of this matter", "Dokument dieses Mandats suchen")).strip().lower()
    others = ws.documents.table().filter(
        _.matter_id == document.matter_id if document.matter_id else _.matter_id.isnull(),
        _.document_id != document.id,
        (_.title + " " + _.path).lower().contains(word),
    )
    rows = others.order_by(_.title, _.path).limit(MOST_CHOICES).to_pandas()
    names = {row.document_id: f"{row.title} ({row.path.rpartition('/')[2]})" for row in rows.itertuples()}
    other = st.selectbox(t("Is the same document as", "Ist dasselbe Dokument wie"), names, None, names.__getitem__)
    clicked = st.button(t("Merge", "Zusammenführen"), disabled=not other, key="merge")
    return ws.documents.merge(document.id, other, reason) if clicked and other else None


def _split(ws: Workspace, document: DocumentView, reason: str | None) -> DocumentView | None:
    chosen = _several(t("Versions that are another document", "Fassungen, die ein anderes Dokument sind"), document)
    clicked = st.button(t("Split off", "Abtrennen"), disabled=not chosen, key="split")
    return ws.documents.split(document.id, chosen, reason) if clicked else None


def _order(ws: Workspace, document: DocumentView, reason: str | None) -> DocumentView | None:
    chosen = _several(t("All versions, earliest first", "Alle Fassungen, die früheste zuerst"), document)
    complete = len(chosen) == len(document.versions)
    clicked = st.button(t("Save order", "Reihenfolge speichern"), disabled=not complete, key="order")
    return ws.documents.reorder(document.id, chosen, reason) if clicked else None


def _reset(ws: Workspace, document: DocumentView, reason: str | None) -> DocumentView | None:
    st.write(t("Go back to what was inferred for this document.", "Für dieses Dokument gilt wieder das Ermittelte."))
    clicked = st.button(t("Take back corrections", "Korrekturen zurücknehmen"), key="reset")
    return ws.documents.reset(document.id, reason) if clicked else None


def _several(caption: str, document: DocumentView) -> list[str]:
    names = {version.id: name(version) for version in document.versions}
    return st.multiselect(caption, names, format_func=names.__getitem__)
