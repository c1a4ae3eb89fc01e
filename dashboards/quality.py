"""The audit of extraction, and the quality gates."""

import streamlit as st

from workbench.workspace.core import Workspace

from . import quality_figures, quality_gates, quality_review
from .review_page import say
from .ui import day, done, empty, errors, heading, t


def render(ws: Workspace) -> None:
    heading(
        t("Quality", "Qualität"),
        t(
            "How often extraction is right, and the rules that it has to meet.",
            "Wie oft die Extraktion stimmt, und welche Regeln sie erfüllen muss.",
        ),
    )
    views = {
        "review": t("Review a sample", "Stichprobe prüfen"),
        "figures": t("Accuracy", "Genauigkeit"),
        "second": t("Second review", "Zweitprüfung"),
        "compare": t("Compare runs", "Läufe vergleichen"),
        "gates": t("Gates", "Regeln"),
    }
    wanted = st.query_params.get("view")
    view = st.segmented_control(
        t("View", "Ansicht"),
        views,
        format_func=views.__getitem__,
        default=wanted if wanted in views else "review",
        required=True,
        label_visibility="collapsed",
        key="quality-view",
    )
    if view == "gates":
        quality_gates.show(ws)
    elif sample := _chosen_sample(ws):
        show = {
            "review": quality_review.first,
            "figures": quality_figures.accuracy,
            "second": quality_review.second,
            "compare": quality_figures.comparison,
        }
        show[view](ws, sample)


def _chosen_sample(ws: Workspace) -> str | None:
    samples = {row["id"]: row for row in ws.quality.audit.samples().to_pyarrow().to_pylist()}
    if not samples:
        empty(
            t(
                "No sample yet. Draw one: its documents and what was extracted from them are frozen for your review.",
                "Noch keine Stichprobe. Ziehen Sie eine: Dokumente und Werte werden zur Prüfung festgehalten.",
            )
        )
        _draw(ws)
        return None

    def described(id: str) -> str:
        row = samples[id]
        of = f" {t('of', 'von')} {row['population']}" if row["population"] else ""
        return f"{row['name']} · {row['documents']}{of} {t('documents', 'Dokumenten')} · {day(row['created_at'])}"

    left, right = st.columns([4, 1], vertical_alignment="bottom")
    ids, wanted = list(samples), st.query_params.get("sample")
    chosen = left.selectbox(t("Sample", "Stichprobe"), ids, ids.index(wanted) if wanted in ids else 0, described)
    with right.popover(t("New sample", "Neue Stichprobe"), width="stretch"):
        _draw(ws)
    return str(chosen)


def _draw(ws: Workspace) -> None:
    with st.form("draw", border=False), errors():
        name = st.text_input("Name", max_chars=80)
        size = st.number_input(t("Documents", "Dokumente"), 1, 2000, 50)
        doc_class = st.selectbox(
            t("Class", "Klasse"),
            ws.quality.audit.fields(),
            index=None,
            format_func=say,
            placeholder=t("All", "Alle"),
        )
        unextracted = st.checkbox(t("Include documents that gave no field", "Auch Dokumente ohne extrahiertes Feld"))
        if st.form_submit_button(t("Draw and freeze", "Ziehen und festhalten"), type="primary", key="freeze"):
            sample = ws.quality.audit.freeze(size, name=name, doc_class=doc_class, unextracted=unextracted)
            st.query_params["sample"] = sample.id
            done(t("The sample is frozen.", "Die Stichprobe ist festgehalten."))
