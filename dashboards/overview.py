"""Where the workspace stands: sources, stages, and the files that need attention."""

from typing import get_args

import altair as alt
import pandas as pd
import streamlit as st
from ibis import _

from workbench.schema.taxonomies import ProcessingStatus, StageName
from workbench.workspace.core import Workspace

from .ui import done, empty, errors, heading, label, paged, plain, t

COLOURS = {
    "done": "#1f4e79",
    "running": "#5b9bd5",
    "pending": "#c9d6e3",
    "failed": "#e69f00",
    "quarantined": "#b3261e",
    "skipped": "#9e9e9e",
}


def render(ws: Workspace) -> None:
    heading(
        t("Overview", "Übersicht"), t("What has been read, and what needs you.", "Was gelesen ist und was Sie braucht.")
    )
    admin = "admin" in ws.access.roles
    counts = ws.pipeline.counts()
    if counts["files"]:
        captions = {
            "files": t("Files", "Dateien"),
            "documents": t("Documents", "Dokumente"),
            "matters": t("Matters", "Mandate"),
            "decisions": t("Decision records", "Entscheidungen"),
        }
        for column, (key, caption) in zip(st.columns(len(captions)), captions.items(), strict=True):
            column.metric(caption, f"{counts[key]:,}".replace(",", t(",", ".")), border=True)
    elif admin:
        empty(t("No files yet. Add a folder below.", "Noch keine Dateien. Fügen Sie unten einen Ordner hinzu."))
    else:
        empty(t("No files are shared with you yet.", "Für Sie sind noch keine Dateien freigegeben."))
    left, right = st.columns([3, 2], gap="large") if counts["files"] else (st.container(), st.container())
    if counts["files"]:
        with left:
            _stages(ws)
    if admin:
        with right:
            _sources(ws)
            _progress(ws)
    _problems(ws, admin)


def _stages(ws: Workspace) -> None:
    st.subheader(t("Stages", "Schritte"), anchor=False)
    states = ws.pipeline.status()
    shown = [status for status in get_args(ProcessingStatus) if status in set(states.status)]
    frame = states.assign(stage=states.stage.map(label), status=states.status.map(label))
    colour = alt.Scale(domain=[label(status) for status in shown], range=[COLOURS[status] for status in shown])
    chart = (
        alt.Chart(frame)
        .mark_bar()
        .encode(
            x=alt.X("files", title=t("Files", "Dateien")),
            y=alt.Y(
                "stage",
                title=None,
                sort=[label(stage) for stage in get_args(StageName)],
                axis=alt.Axis(labelLimit=240, labelOverlap=False),
            ),
            color=alt.Color("status", title=None, scale=colour, legend=alt.Legend(orient="bottom")),
        )
    )
    st.altair_chart(chart, height=330)


def _sources(ws: Workspace) -> None:
    st.subheader(t("Sources", "Quellen"), anchor=False)
    for source in ws.sources.all():
        st.markdown(f"**{plain(source.display_name)}** · {label(source.kind)} · {label(source.status)}")
        if source.status_message:
            st.warning(plain(source.status_message))
    with st.form("folder", border=False, clear_on_submit=True):
        folder = st.text_input(t("Add a folder", "Ordner hinzufügen"), placeholder="K:\\Mandate")
        if st.form_submit_button(t("Add and read", "Hinzufügen und lesen"), type="primary") and folder.strip():
            with errors():
                ws.sources.add_folder(folder.strip().strip('"'))  # Explorer's "Copy as path" adds quotes
                done(
                    t(
                        "Added. You can search while it is read.",
                        "Hinzugefügt. Sie können schon während des Lesens suchen.",
                    )
                )


@st.fragment(run_every=2)
def _progress(ws: Workspace) -> None:
    running = ws.pipeline.progress()
    for at in running:
        st.progress(at.done / at.total, f"{label(at.stage)}: {at.done:,} / {at.total:,}")
    before, st.session_state["running"] = st.session_state.get("running"), [at.stage for at in running]
    if before is not None and before != st.session_state["running"]:
        st.rerun()  # the figures around this fragment have changed


def _problems(ws: Workspace, admin: bool) -> None:
    problems = ws.pipeline.problems()
    if not problems.count().execute():
        return
    st.subheader(t("Files that were not read", "Nicht gelesene Dateien"), anchor=False)
    rows = paged(problems.order_by(_.status, _.path), "problems")
    shown = {
        t("File", "Datei"): rows.path,
        "Status": rows.status.map(label),
        t("Cause", "Ursache"): rows.cause,
        t("Stage", "Schritt"): rows.stage.map(label),
    }
    chosen = st.dataframe(pd.DataFrame(shown), hide_index=True, on_select="rerun", selection_mode="multi-row")
    ids = rows.source_object_id.iloc[chosen["selection"]["rows"]].tolist()
    caption = t("Try these again", "Diese erneut versuchen") if ids else t("Try all again", "Alle erneut versuchen")
    if admin and st.button(caption):
        ws.pipeline.retry(ids or None)
        done(t("They will be tried again.", "Sie werden erneut versucht."))
