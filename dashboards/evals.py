"""Curation: the proposed tasks, what they cover, and what is held out."""

from typing import Any

import altair as alt
import pandas as pd
import streamlit as st
from ibis import _

from workbench.workspace.core import Workspace

from .eval_task import show_task
from .eval_texts import term
from .ui import day, done, empty, errors, heading, language, paged, plain, t, url


def render(ws: Workspace) -> None:
    if record_id := st.query_params.get("task"):
        with errors():
            show_task(ws, ws.evals.get(record_id))
        return
    heading(
        t("Tasks", "Aufgaben"),
        t(
            "Finished work of the firm, as tasks for a model. Open one to check, approve and hold it out.",
            "Abgeschlossene Arbeit der Kanzlei als Aufgaben für ein Modell: öffnen, prüfen, freigeben, zurückhalten.",
        ),
    )
    coverage = ws.evals.coverage()
    tasks, charts, held = st.tabs([t("Candidates", "Kandidaten"), t("Coverage", "Abdeckung"), "Holdouts"])
    with held, errors():
        _holdouts(ws)
    with tasks:
        if coverage.empty:
            empty(
                t(
                    "No tasks yet. They are proposed when a source holds final contracts, pleadings or "
                    "advice of the firm.",
                    "Noch keine Aufgaben. Sie entstehen aus Endfassungen von Verträgen, Schriftsätzen und "
                    "Gutachten der Kanzlei.",
                )
            )
            return
        _candidates(ws, coverage)
    with charts:
        _coverage(ws, coverage)


def _candidates(ws: Workspace, coverage: pd.DataFrame) -> None:
    table = ws.evals.table()
    facets = {"status": "Status", "task_type": t("Task type", "Aufgabenart"), "language": t("Language", "Sprache")}
    for place, (column, name) in zip(st.columns(len(facets)), facets.items(), strict=True):
        if wanted := place.multiselect(
            name, sorted(set(coverage[column])), format_func=term, placeholder=t("All", "Alle")
        ):
            table = table.filter(_[column].isin(wanted))
    listed = table.select("id", "title", *facets, "cutoff", "holdout", "confidence", criteria=_.rubric.length())
    rows = paged(listed.order_by(_.confidence.desc(), "title", "id"), "tasks")
    rows = rows.assign(**{column: rows[column].map(term) for column in facets}, cutoff=rows["cutoff"].map(day))
    rows["id"] = [url("evals", task=id) for id in rows["id"]]
    columns: dict[str, Any] = {
        "id": st.column_config.LinkColumn("", display_text=t("Open", "Öffnen")),
        "title": t("Document", "Dokument"),
        **facets,
        "cutoff": t("Cut-off", "Stichtag"),
        "criteria": t("Criteria", "Kriterien"),
        "holdout": t("Held out", "Zurückgehalten"),
    }
    st.dataframe(rows, column_config=columns, column_order=list(columns), hide_index=True)


def _coverage(ws: Workspace, coverage: pd.DataFrame) -> None:
    ontology = ws.ontology.current()
    named = coverage.assign(
        **{column: coverage[column].map(term) for column in ("task_type", "language", "status")},
        practice_area=[ontology.label("practice_areas", id, language()) for id in coverage["practice_area"]],
    )
    for column in ("practice_area", "task_type", "language"):
        count = alt.X("sum(tasks):Q", title=t("Tasks", "Aufgaben"), axis=alt.Axis(tickMinStep=1))
        st.altair_chart(
            alt.Chart(named)
            .mark_bar()
            .encode(count, alt.Y(f"{column}:N", title=None), alt.Color("status:N", title=None))
        )


def _holdouts(ws: Workspace) -> None:
    holdouts = ws.evals.holdouts()
    if holdouts.empty:
        empty(
            t(
                "Nothing is held out. Open a task to see what its holdout would hide.",
                "Nichts ist zurückgehalten. Jede Aufgabe zeigt, was ihr Holdout verbergen würde.",
            )
        )
    for id, title in holdouts.itertuples(index=False):
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button(t("Release", "Aufheben"), key=f"release-{id}"):
                ws.evals.release(id)
                done(t("Released.", "Aufgehoben."))
            st.markdown(f"[{plain(title)}]({url('evals', task=id)})")
