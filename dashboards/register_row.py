"""One row of a register: its cells, its documents, its entries and its history."""

from datetime import date

import pandas as pd
import streamlit as st
from ibis import _

from workbench.registers.cells import LOCK, content
from workbench.schema.registers import RegisterColumn
from workbench.workspace.core import Workspace
from workbench.workspace.registers import RowView

from .review import upload_form, uploads_table
from .review_page import say, title
from .ui import day, done, empty, errors, paged, plain, t, url


def column_name(column: RegisterColumn) -> str:
    return title(column.id) if column.dynamic else column.name


def shown(row: RowView, column_id: str) -> str:
    value, cell = row.values.get(column_id), row.cells.get(column_id)
    text = day(value) if isinstance(value, date) else str(content(cell))
    return f"{text} 🔒" if cell and cell.locked else text


def show(ws: Workspace, row_id: str) -> None:
    row, analyst = ws.registers.row(row_id), "analyst" in ws.access.roles
    register = next(one for one in ws.registers.all() if one.id == row.register_id)
    columns = ws.registers.columns(register.id)
    st.header(plain(row.name or "–"), anchor=False)
    back = {"register": register.id}
    st.button(plain(register.name), icon=":material/arrow_back:", on_click=st.query_params.from_dict, args=(back,))
    left, right = st.columns(2, gap="large")
    with left, errors():
        _cells(ws, row, columns, analyst)
    with right:
        files = ws.uploads.table().filter(_.row_id == row_id).order_by(_.uploaded_at.desc())
        if not uploads_table(ws, files, brief=True):
            empty(t("No document has been uploaded to this row.", "Zu dieser Zeile gibt es noch kein Dokument."))
        if analyst:
            with errors():
                upload_form(ws, "row", row_id)
    if register.kind != "custom":
        with errors():
            _bridge(ws, row_id, analyst)
    with st.expander(t("History", "Verlauf")):
        changes, names = paged(ws.registers.history(row_id), "history"), {c.id: column_name(c) for c in columns}
        history = {
            t("When (UTC)", "Wann (UTC)"): [f"{day(at)} {at:%H:%M}" for at in changes["changed_at"]],
            t("Column", "Spalte"): [names.get(id) or title(id) for id in changes["column_id"]],
            t("Value", "Wert"): changes["value"].fillna(""),
            say("locked"): changes["locked"],
            t("How", "Wie"): changes["origin"].map(say),
            t("By", "Von"): changes["author"].where(changes["origin"] != "extraction", ""),
            t("Document", "Dokument"): changes["file"].fillna(""),
        }
        st.dataframe(history, hide_index=True)


def _cells(ws: Workspace, row: RowView, columns: list[RegisterColumn], analyst: bool) -> None:
    cells = [row.cells.get(column.id) for column in columns]
    before: dict[str, list[object]] = {
        "column": [column_name(column) for column in columns],
        "value": [str(content(cell)) for cell in cells],
        "locked": [bool(cell and cell.locked) for cell in cells],
    }
    heads = {"column": t("Column", "Spalte"), "value": t("Value", "Wert"), "locked": say("locked")}
    versions = sum(cell.version for cell in row.cells.values())  # a change by someone else discards a stale edit
    edited = st.data_editor(
        pd.DataFrame(before),
        hide_index=True,
        height="content",
        column_config=heads,
        disabled=["column"] if analyst else True,
        key=f"cells-{row.id}-{versions}",
    )
    if not analyst:
        return
    after = list(
        zip(columns, before["value"], before["locked"], edited["value"].fillna(""), edited["locked"], strict=True)
    )
    values = {column.id: new for column, old, _was, new, _locked in after if new != old}
    locks = {column.id: bool(locked) for column, _old, was, _new, locked in after if locked != was}
    buttons = st.container(horizontal=True)
    if buttons.button(t("Save", "Speichern"), type="primary", disabled=not (values or locks)):
        for id in (id for id, locked in locks.items() if not locked):
            ws.registers.lock(row.id, id, locked=False)
        ws.registers.patch(row.id, values | {LOCK + id: True for id, locked in locks.items() if locked})
        done(t("Saved.", "Gespeichert."))
    with buttons.popover(t("Remove the row", "Zeile entfernen"), type="tertiary"):
        if st.button(t("Yes, remove it", "Ja, entfernen")):
            ws.registers.remove_row(row.id)
            st.query_params.from_dict({"register": row.register_id})
            done(t("Removed.", "Entfernt."))


def _bridge(ws: Workspace, row_id: str, analyst: bool) -> None:
    if entries := ws.registers.entries(row_id):
        st.subheader(t("Register entries", "Registereinträge"), anchor=False)
        table = {
            t("Entry", "Eintrag"): [say(entry.kind) for entry in entries],
            t("Who", "Wer"): [entry.person for entry in entries],
            t("Shares", "Anteile"): [str(entry.shares or "") for entry in entries],
            t("Resolved on", "Beschlossen am"): [day(entry.resolved_on) for entry in entries],
            t("Wording", "Wortlaut"): [entry.quote for entry in entries],
        }
        st.dataframe(table, hide_index=True)
    for match in ws.registers.matches(row_id) if analyst else ():
        where = f"[{plain(match.name or '–')}]({url('registers', row=match.row_id)})" if match.row_id else None
        documents = plain(", ".join(map(say, match.documents)) or t("no documents", "keine Dokumente"))
        st.info(f"{t('Same number', 'Gleiche Nummer')}: {where or plain(match.workspace)} ({documents})")
