"""Registers: their rows, what expires and what is missing, and which documents exist."""

from typing import Any, get_args

import pandas as pd
import streamlit as st

from workbench.schema.registers import ColumnType, Register, RegisterKind
from workbench.workspace.core import Workspace

from . import register_row
from .register_row import column_name, shown
from .review_page import say
from .ui import PAGE_ROWS, day, done, empty, errors, heading, plain, t, url


def render(ws: Workspace) -> None:
    if row_id := st.query_params.get("row"):
        with errors():
            register_row.show(ws, row_id)
        return
    purpose = t("Tables that fill from the papers uploaded to their rows.", "Tabellen, die sich aus Uploads füllen.")
    heading(t("Registers", "Register"), purpose)
    roles = ws.access.roles
    views = {"rows": t("Rows", "Zeilen"), "expiring": t("Expiring", "Läuft ab"), "missing": t("Missing", "Fehlt")}
    if "overseer" in roles:
        views["presence"] = t("Documents on file", "Vorhandene Dokumente")
    default = wanted if (wanted := st.query_params.get("view")) in views else "rows"
    view = st.segmented_control(
        "View", views, default=default, format_func=views.__getitem__, required=True, label_visibility="collapsed"
    )
    with errors():
        {"expiring": _expiring, "missing": _missing, "presence": _presence}.get(view or "", _rows)(ws)


def _linked(row_ids: Any, columns: dict[str, Any]) -> None:
    link = st.column_config.LinkColumn("", display_text=t("Open", "Öffnen"), pinned=True)
    table = pd.DataFrame({"": [url("registers", row=id) for id in row_ids]} | columns)
    st.dataframe(table, hide_index=True, column_config={"": link})


def _rows(ws: Workspace) -> None:
    registers, analyst = {one.id: one for one in ws.registers.all()}, "analyst" in ws.access.roles
    if not registers:
        empty(t("There is no register that you may read yet.", "Es gibt noch kein Register, das Sie lesen dürfen."))
        if analyst:
            if st.button(
                t("Set up Individuals, Companies and Stakeholders", "Personen, Gesellschaften und Beteiligte anlegen")
            ):
                for kind in get_args(RegisterKind)[:-1]:
                    ws.registers.create(say(kind), kind=kind)
                done(t("Created.", "Angelegt."))
            _new_register(ws)
        return
    bar = st.container(horizontal=True, vertical_alignment="bottom")
    start = list(registers).index(wanted) if (wanted := st.query_params.get("register")) in registers else 0
    register = registers[bar.selectbox("Register", registers, start, lambda id: registers[id].name, width=260)]
    query = bar.text_input(t("Find", "Suchen"), width=260)
    page = int(bar.number_input(t("Page", "Seite"), 1, key=f"page-{register.id}-{query}", width=120))
    tools = st.container(horizontal=True)
    if analyst:
        with tools:
            _new_row(ws, register)
            _import(ws, register)
            _columns(ws, register)
            _grant(ws, register)
            _new_register(ws)
    for format in ("xlsx", "csv"):
        tools.download_button(
            format.upper(),
            lambda format=format: ws.registers.export(register.id, format=format),  # type: ignore[misc]
            f"{register.name}.{format}",
            icon=":material/download:",
        )
    if report := st.session_state.pop("imported", None):
        st.info(report)
    rows = ws.registers.rows(register.id, query, PAGE_ROWS + 1, (page - 1) * PAGE_ROWS)
    if not rows:
        empty(
            t(
                "No rows here. Add one, or import a spreadsheet.",
                "Keine Zeilen. Legen Sie eine an oder importieren Sie.",
            )
        )
        return
    rows, more = rows[:PAGE_ROWS], len(rows) > PAGE_ROWS
    columns = {column_name(c): [shown(row, c.id) for row in rows] for c in ws.registers.columns(register.id)}
    _linked([row.id for row in rows], columns)
    if more:
        st.caption(t("More rows are on the next page.", "Weitere Zeilen auf der nächsten Seite."))


def _new_register(ws: Workspace) -> None:
    with st.popover(t("New register", "Neues Register")), st.form("new-register", True, border=False), errors():
        name = st.text_input("Name")
        kind = st.selectbox(t("It lists", "Es führt"), get_args(RegisterKind), 3, say)
        if st.form_submit_button(t("Create", "Anlegen")):
            st.query_params["register"] = ws.registers.create(name, kind=None if kind == "custom" else kind).id
            done(t("Created.", "Angelegt."))


def _new_row(ws: Workspace, register: Register) -> None:
    with st.popover(t("New row", "Neue Zeile"), type="primary"), st.form("new-row", True, border=False), errors():
        name = st.text_input("Name", key="row-name")
        if st.form_submit_button(t("Add", "Hinzufügen"), key="add-row") and name.strip():
            st.query_params["row"] = ws.registers.add_row(register.id, name).id
            done(t("Added.", "Hinzugefügt."))


def _import(ws: Workspace, register: Register) -> None:
    with st.popover(t("Import", "Importieren")), st.form("import", border=False), errors():
        file = st.file_uploader(t("CSV file or workbook", "CSV-Datei oder Arbeitsmappe"))
        names = {column.id: column_name(column) for column in ws.registers.columns(register.id)}
        row, hint = st.container(horizontal=True), t("Work it out", "Automatisch")
        orders = {"day_first": "31/12/2024", "month_first": "12/31/2024"}
        marks = {".": "1,250.50", ",": "1.250,50"}
        options: dict[str, Any] = {
            "key": row.selectbox(t("Find rows by", "Zeilen erkennen an"), names, format_func=names.__getitem__),
            "sheet": row.text_input(t("Sheet", "Blatt"), placeholder=hint) or None,
        }
        row = st.container(horizontal=True)
        options["date_order"] = row.selectbox(t("Dates", "Daten"), orders, None, orders.__getitem__, placeholder=hint)
        options["decimal"] = row.selectbox(t("Numbers", "Zahlen"), marks, None, marks.__getitem__, placeholder=hint)
        if "admin" in ws.access.roles:
            options["override_locks"] = st.checkbox(t("Overwrite locked cells", "Gesperrte Zellen überschreiben"))
        if st.form_submit_button(t("Import now", "Jetzt importieren")) and file:
            result = ws.registers.import_file(register.id, (file.name, file.getvalue()), **options)
            counts = t(
                f"Rows added: {result.rows_added}. Rows matched: {result.rows_matched}. Cells: {result.changed}.",
                f"Neue Zeilen: {result.rows_added}. Erkannte Zeilen: {result.rows_matched}. Zellen: {result.changed}.",
            )
            rows = ws.registers.names(register.id)
            skipped = [f"{say(s.reason)}: {rows[s.row_id]}, {names[s.column_id]} ({s.value})" for s in result.skipped]
            st.session_state["imported"] = "\n- ".join(map(plain, [counts, *result.notes, *skipped]))
            done(t("Imported.", "Importiert."))


def _columns(ws: Workspace, register: Register) -> None:
    with st.popover(t("Columns", "Spalten")), errors():
        with st.form("new-column", True, border=False):
            name = st.text_input(t("New column", "Neue Spalte"))
            type = st.selectbox(t("Type", "Typ"), get_args(ColumnType), 2, say)
            if st.form_submit_button(t("Add", "Hinzufügen"), key="add-column"):
                ws.registers.add_column(register.id, name, type)
                done(t("Added.", "Hinzugefügt."))
        if "admin" in ws.access.roles and (columns := {c.id: c for c in ws.registers.columns(register.id)[1:]}):
            id = st.selectbox(
                t("Existing column", "Vorhandene Spalte"), columns, 0, lambda id: column_name(columns[id])
            )
            row = st.container(horizontal=True)
            hint = t("It then no longer counts towards the cap.", "Sie zählt dann nicht mehr zur Obergrenze.")
            if row.button(t("Keep for good", "Dauerhaft behalten"), help=hint, disabled=not columns[id].dynamic):
                ws.registers.keep_column(register.id, id)
                done(t("Saved.", "Gespeichert."))
            sure = row.checkbox(t("Empty it in every row", "In allen Zeilen leeren"), key=f"sure-{id}")
            if row.button(t("Remove", "Entfernen"), disabled=not sure):
                ws.registers.remove_column(register.id, id)
                done(t("Removed.", "Entfernt."))


def _grant(ws: Workspace, register: Register) -> None:
    with st.popover(t("Access", "Zugriff")), st.form(f"grant-{register.id}", border=False), errors():
        caption = t("Users and groups who may read it", "Personen und Gruppen mit Lesezugriff")
        names = st.multiselect(caption, register.grant, register.grant, accept_new_options=True)
        if st.form_submit_button(t("Save", "Speichern")):
            ws.registers.set_grant(register.id, names)
            done(t("Saved.", "Gespeichert."))


def _expiring(ws: Workspace) -> None:
    found = ws.registers.expiring(int(st.number_input(t("Within days", "Binnen Tagen"), 0, 36_500, 90, 30, width=160)))
    if found.empty:
        empty(t("Nothing runs out in that time.", "In dieser Zeit läuft nichts ab."))
        return
    columns = {"Name": found["name"], "Register": found["register"], t("What", "Was"): found["what"]}
    dates = {t("Expires", "Läuft ab"): found["expires"].map(day), t("Days left", "Resttage"): found["days_left"]}
    _linked(found["row_id"], columns | dates)


def _missing(ws: Workspace) -> None:
    if (found := ws.registers.missing()).empty:
        empty(t("No individual, company or stakeholder lacks a document.", "Niemandem fehlt ein Dokument."))
        return
    columns = {"Name": found["name"], "Register": found["register"], t("Missing", "Fehlt"): found["missing"].map(say)}
    _linked(found["row_id"], columns)


def _presence(ws: Workspace) -> None:
    number = st.text_input(t("Passport, ID or company number", "Pass-, Ausweis- oder Registernummer"), width=320)
    with errors():
        if (found := ws.registers.presence(number.strip() or None)).empty:
            empty(t("No such document is on file.", "Es liegt kein solches Dokument vor."))
        else:
            columns = {
                t("Workspace", "Arbeitsbereich"): [name or t("This one", "Dieser") for name in found["workspace"]],
                t("Whose", "Von wem"): [
                    name or f"#{id}" for name, id in zip(found["name"], found["subject"], strict=True)
                ],
                t("Document", "Dokument"): found["doc_class"].map(say),
            }
            st.dataframe(columns, hide_index=True)
    if "admin" in ws.access.roles:
        with st.expander(t("Linked workspaces", "Verbundene Arbeitsbereiche")), errors():
            _links(ws)


def _links(ws: Workspace) -> None:
    for link in ws.registers.workspace_links():
        row = st.container(horizontal=True, vertical_alignment="center")
        row.markdown(plain(f"{link['label']}: {link['folder']}"))
        if row.button(t("Unlink", "Trennen"), link["id"]):
            ws.registers.unlink_workspaces(link["id"])
            done(t("Unlinked.", "Getrennt."))
    with st.form("link", border=False):
        folder = st.text_input(t("A folder that all of them reach", "Ein Ordner, den alle erreichen"))
        key = st.text_input(t("The shared key", "Gemeinsamer Schlüssel"), type="password")
        name = st.text_input(t("What the others call this workspace", "Name dieses Arbeitsbereichs bei den anderen"))
        if st.form_submit_button(t("Link", "Verbinden")):
            ws.registers.link_workspaces(folder, key, name)
            done(t("Linked.", "Verbunden."))
