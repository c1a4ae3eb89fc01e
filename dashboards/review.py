"""Review: uploads, the queue of doubtful extractions, and the jobs that are stuck."""

import ibis.expr.types as ir
import streamlit as st
from ibis import _

from workbench.registers.cells import DYNAMIC_COLUMNS
from workbench.workspace.core import Workspace

from . import review_sheet
from .review_page import say, title
from .ui import done, empty, errors, paged, plain, t, url

QUEUE = 200


def render(ws: Workspace) -> None:
    top = st.container(horizontal=True, vertical_alignment="bottom", horizontal_alignment="distribute")
    top.header(t("Review", "Prüfung"), anchor=False, width="content")
    views = {
        "upload": t("Upload", "Hochladen"),
        "queue": t("Uploads to check", "Uploads prüfen"),
        "synced": t("Synced documents", "Dokumente aus Quellen"),
    }
    if "admin" in ws.access.roles:
        views["stuck"] = t("Overflow and failures", "Überlauf und Fehler")
    wanted = st.query_params.get("view", "queue")
    default = wanted if wanted in views else "queue"
    view = top.segmented_control(
        "View", views, default=default, format_func=views.__getitem__, required=True, label_visibility="collapsed"
    )
    with errors():
        if view == "upload":
            _upload(ws)
        elif view == "stuck":
            _stuck(ws)
        else:
            _desk(ws, "synced" if view == "synced" else "upload")


def _desk(ws: Workspace, origin: str) -> None:
    if linked := st.query_params.get("file"):
        sheet = ws.uploads.get(linked)
        row = st.container(horizontal=True, vertical_alignment="center")
        row.markdown(f"**{plain(sheet.name)}** · {say(sheet.extraction.doc_class) if sheet.extraction else ''}")
        row.button(t("Back to the queue", "Zur Warteschlange"), on_click=st.query_params.clear)
        review_sheet.show(ws, sheet)
        return
    found = ws.store.query(ws.uploads.queue().filter(_.origin == origin).limit(QUEUE)).to_pylist()
    if not found:
        empty(t("Nothing waits for review. Add papers under Upload.", "Nichts zu prüfen. Neues unter Hochladen."))
        return
    ids, state = [one["id"] for one in found], st.session_state
    # A document keeps its place while it is worked on, though its rank changes. When it is done, the next moves up.
    at = ids.index(state["desk"]) if state.get("desk") in ids else min(state.get("desk-place", 0), len(ids) - 1)
    state["desk"], state["desk-place"] = ids[at], at
    captions = {
        one["id"]: f"{n}/{len(ids)}{'+' * (len(ids) == QUEUE)} · {one['name']} · {say(one['doc_class'])} · "
        f"{t('score', 'Wert')} {one['score']:.2f}"
        for n, one in enumerate(found, 1)
    }
    row = st.container(horizontal=True, vertical_alignment="center")
    row.selectbox("Document", ids, format_func=captions.__getitem__, key="desk", label_visibility="collapsed")
    for caption, key, step in ((t("Previous", "Zurück"), "Left", -1), (t("Next", "Weiter"), "Right", 1)):
        row.button(caption, on_click=state.update, args=({"desk": ids[(at + step) % len(ids)]},), shortcut=key)
    review_sheet.show(ws, ws.uploads.get(ids[at]))


def _upload(ws: Workspace) -> None:
    places = {
        "row": t("A register's row", "Zeile eines Registers"),
        "matter": t("A matter", "Mandat"),
        "submission": t("A batch of my own", "Eigener Stapel"),
    }
    left, right = st.columns(2, gap="large")
    with left:
        place = st.radio(t("Upload to", "Hochladen zu"), places, format_func=places.__getitem__, horizontal=True)
        target: str | None
        if place == "row":
            target = review_sheet.pick_row(ws, "upload")
            link = f"[{t('Add registers and rows', 'Register und Zeilen anlegen')}]({url('registers')})"
            st.caption(
                t("Whoever may read the register sees the files. ", "Sichtbar für alle Leser des Registers. ") + link
            )
        elif place == "matter":
            titles = {one["id"]: one["title"] for one in ws.matters.table().to_pyarrow().to_pylist()}
            target = st.selectbox(t("Matter", "Mandat"), titles, None, titles.__getitem__, placeholder="")
            st.caption(
                t("Whoever may read the whole matter sees the files.", "Sichtbar für alle Leser des ganzen Mandats.")
            )
        else:
            target = st.text_input(t("Name of the batch", "Name des Stapels")).strip()
            st.caption(t("Only you see the files.", "Nur Sie sehen die Dateien."))
    with right, errors():
        upload_form(ws, place, target)
    uploads_table(ws, ws.uploads.table())


def upload_form(ws: Workspace, place: str, target: str | None) -> None:
    batch = st.session_state.get("upload-batch", 0)
    files = st.file_uploader(t("Files", "Dateien"), accept_multiple_files=True, key=f"files-{batch}")
    row = st.container(horizontal=True, vertical_alignment="bottom")
    automatic = t("Work it out", "Automatisch erkennen")
    doc_class = row.selectbox(
        t("Kind of document", "Dokumentart"), ws.uploads.classes(), None, say, placeholder=automatic
    )
    if row.button(t("Upload", "Hochladen"), "send", type="primary", disabled=not (files and target)) and target:
        for file in files:
            ws.uploads.add((file.name, file.getvalue()), doc_class=doc_class, **{place: target})
        st.session_state["upload-batch"] = batch + 1
        done(t("Uploaded. Reading starts in a moment.", "Hochgeladen. Das Auslesen beginnt gleich."))


def uploads_table(ws: Workspace, table: ir.Table, *, brief: bool = False) -> bool:
    """Whether there is any. While one is being read, the page follows it."""
    drawn = ws.uploads.revision()
    if (files := paged(table, "uploads")).empty:
        return False
    shown = {"link": [url("review", file=id) for id in files["id"]]} if "analyst" in ws.access.roles else {}
    shown |= {
        t("File", "Datei"): files["name"],
        "Status": files["state"].map(say),
        t("Fields to check", "Zu prüfende Felder"): files["open_fields"],
    }
    if not brief:
        shown |= {
            t("Kind", "Art"): files["doc_class"].map(say),
            t("Score", "Wert"): files["score"],
            t("Batch", "Stapel"): files["submission"].fillna(""),
            t("Cause", "Ursache"): files["cause"].fillna(""),
        }
    link = st.column_config.LinkColumn("", display_text=t("Open", "Öffnen"))
    st.dataframe(shown, hide_index=True, column_config={"link": link}, placeholder="")
    if files["state"].isin(["PENDING", "PROCESSING"]).any():
        _watch(ws, drawn)
    return True


@st.fragment(run_every=2)
def _watch(ws: Workspace, drawn: int) -> None:
    if ws.uploads.revision() != drawn:
        st.rerun()


def _stuck(ws: Workspace) -> None:
    jobs = paged(ws.uploads.pending().filter(~_.state.isin(["PENDING", "PROCESSING"])), "stuck", 10)
    if jobs.empty:
        empty(t("No upload has failed or overflowed.", "Kein Upload ist fehlgeschlagen oder übergelaufen."))
    for job in jobs.to_dict("records"):
        id = job["id"]
        with st.container(border=True), errors():
            st.markdown(f"**{plain(job['name'])}** · {say(job['state'])}")
            row, columns, doc_class = st.container(), {}, None
            if job["state"] == "OVERFLOW":
                with row:
                    columns = _columns(ws, id, job["row_id"])
            else:
                row.caption(plain(job["cause"]))
                caption = t("To type its values in by hand, choose its kind", "Zur Eingabe von Hand die Art wählen")
                doc_class = row.selectbox(caption, ws.uploads.classes(), None, say, key=f"as-{id}", placeholder="")
            buttons = st.container(horizontal=True)
            if buttons.button(t("Try again", "Erneut versuchen"), f"retry-{id}"):
                ws.uploads.retry(id)
                done(t("It will be tried again in a moment.", "Es wird gleich erneut versucht."))
            if buttons.button(t("Resolve", "Abschließen"), f"resolve-{id}"):
                ws.uploads.resolve(id, columns, doc_class)
                done(t("Resolved.", "Abgeschlossen."))


def _columns(ws: Workspace, id: str, row_id: str) -> dict[str, str]:
    names = {column.id: column.name for column in ws.registers.columns(ws.registers.row(row_id).register_id)}
    advice = t(
        f"A register takes {DYNAMIC_COLUMNS} extracted columns. Make room and try again, or choose a column for each "
        "field that you want and resolve.",
        f"Ein Register fasst {DYNAMIC_COLUMNS} extrahierte Spalten. Schaffen Sie Platz und versuchen Sie es erneut, "
        "oder wählen Sie für jedes gewünschte Feld eine Spalte und schließen Sie ab.",
    )
    st.caption(f"{advice} [{t('To the register', 'Zum Register')}]({url('registers', row=row_id)})")
    chosen, hint = {}, t("Leave it out", "Weglassen")
    for field in ws.uploads.get(id).fields:
        if field.value and field.column_id and field.column_id not in names:
            caption = plain(f"{title(field.name)}: {field.content}"[:120])
            if column := st.selectbox(caption, names, None, names.__getitem__, key=id + field.name, placeholder=hint):
                chosen[field.name] = column
    return chosen
