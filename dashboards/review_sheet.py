"""One document on the review desk: its page on the left, its fields on the right, and a key for each action."""

from collections.abc import Callable
from datetime import date
from html import escape
from uuid import uuid4

import streamlit as st

from workbench.errors import WorkbenchError
from workbench.registers.fields import FieldView
from workbench.workspace.core import Workspace
from workbench.workspace.review_desk import Sheet

from .review_page import picture, say, title
from .ui import day, done, errors, plain, t, url

COLOURS = {
    "conflict": "#e03131",
    "waiting": "#e8590c",
    "missing": "#e8590c",
    "rejected": "#868e96",
    "absent": "#868e96",
}
SETTLED = "#2f9e44"
# Streamlit cannot put the cursor into a field. The id makes the script run again for each correction.
FOCUS = """<span id="{}"></span><script>(function focus(tries) {{
  const input = document.querySelector('.st-key-correction input');
  if (input) {{ input.focus(); setTimeout(() => input.select(), 60); }}
  else if (tries) setTimeout(focus, 50, tries - 1);
}})(100)</script>"""


def show(ws: Workspace, sheet: Sheet) -> None:
    if sheet.extraction is None:
        st.info(f"{say(sheet.state)}. {plain(sheet.cause or '')}")
        return
    names = [field.name for field in sheet.fields]
    chosen = st.session_state.get(f"field-{sheet.id}")
    at = names.index(chosen) if chosen in names else next((n for n, f in enumerate(sheet.fields) if f.open), 0)
    left, right = st.columns([11, 10], gap="medium")
    with left, errors():
        if sheet.pages:
            found = sheet.extraction.fields.items()
            boxes = {name: box for name, field in found if (box := field.evidence.box)}
            picture(ws, sheet.id, boxes, names[at] if names else None, sheet.pages)
        else:
            st.caption(t("This kind of file has no page to show.", "Diese Dateiart hat keine Seitenansicht."))
            for name, field in sheet.extraction.fields.items():
                st.markdown(f"**{plain(title(name))}**\n\n> {plain(field.evidence.quote)}")
    with right:
        if message := st.session_state.pop("desk-error", None):
            st.error(plain(message))
        if sheet.fields:
            st.html(_table(sheet.fields, at))
            _field(ws, sheet, at)
        _document(ws, sheet)


def _shown(field: FieldView) -> str:
    return day(date.fromisoformat(field.value)) if field.value and field.type == "DATE" else str(field.content)


def _table(fields: list[FieldView], at: int) -> str:
    cell = "padding:3px 8px;border-bottom:1px solid #8883;vertical-align:top"
    rows = "".join(
        f'<tr style="{"background:#ffd43b33;outline:2px solid #d9480f" if n == at else ""}">'
        f'<td style="{cell}">{escape(title(field.name))}</td>'
        f'<td dir="auto" style="{cell};font-weight:600;overflow-wrap:anywhere">{escape(_shown(field))}</td>'
        f'<td style="{cell};white-space:nowrap;color:{COLOURS.get(field.state, SETTLED)}">'
        f"{escape(say(field.state))}{' 🔒' if field.locked else ''}</td></tr>"
        for n, field in enumerate(fields)
    )
    return f'<table style="width:100%;border-collapse:collapse;font-size:.92rem">{rows}</table>'


def _act(sheet: Sheet, action: Callable[[], Sheet]) -> None:
    """A callback, so that it acts on what was on the screen when the key was pressed."""
    try:
        after = action()
    except WorkbenchError as error:
        st.session_state["desk-error"] = str(error)
        return
    st.session_state.pop("correcting", None)
    names, current = [field.name for field in after.fields], st.session_state.pop(f"field-{sheet.id}", None)
    start = names.index(current) + 1 if current in names else 0
    if waiting := [field.name for field in after.fields[start:] + after.fields[:start] if field.open]:
        st.session_state[f"field-{sheet.id}"] = waiting[0]
    else:
        st.session_state["confirmation"] = plain(t(f"{sheet.name} is reviewed.", f"{sheet.name} ist geprüft."))


def _field(ws: Workspace, sheet: Sheet, at: int) -> None:
    field, desk, id, state = sheet.fields[at], ws.uploads, sheet.id, st.session_state
    name, seen = field.name, field.current
    if field.reason:
        other = f" {t('In the register', 'Im Register')}: **{plain(seen or '–')}**" if seen is not None else ""
        st.warning(plain(field.reason) + other)
    elif seen is not None:
        st.info(f"{t('In the register', 'Im Register')}: **{plain(seen or '–')}**")
    if field.extracted:
        confidence = f"{t('Confidence', 'Sicherheit')} {field.extracted.confidence:.0%}"
        st.caption(f"{t('As printed', 'Wortlaut')}: {plain(field.extracted.evidence.quote[:300])} · {confidence}")

    if state.get("correcting") == (id, name):
        with st.form("correction-form", border=False), st.container(key="correction"):
            st.text_input(plain(title(name)), str(field.content), key=f"typed-{id}-{name}")
            row = st.container(horizontal=True)
            saving = (sheet, lambda: desk.correct(id, name, state[f"typed-{id}-{name}"], replaces=seen))
            row.form_submit_button(
                t("Save and lock", "Speichern und sperren"), type="primary", on_click=_act, args=saving
            )
            row.form_submit_button(
                t("Cancel", "Abbrechen"), on_click=state.__delitem__, args=("correcting",), shortcut="Esc"
            )
        st.html(FOCUS.format(uuid4()), unsafe_allow_javascript=True)
        return

    row = st.container(horizontal=True, gap="xsmall")

    def button(caption: str, key: str, action: Callable[[], Sheet], disabled: bool = False) -> None:
        # A button for each field, so that a key pressed twice does not settle the next field unseen.
        row.button(caption, f"{key}-{id}-{name}", on_click=_act, args=(sheet, action), shortcut=key, disabled=disabled)

    accept = t("Accept", "Bestätigen") if seen is None else t("Use this value", "Diesen Wert nehmen")
    button(accept, "A", lambda: desk.accept(id, name, replaces=seen), field.value is None or field.closed)
    editing = ({"correcting": (id, name), f"field-{id}": name},)
    row.button(t("Correct", "Korrigieren"), "correct", on_click=state.update, args=editing, shortcut="E")
    button(t("Reject", "Verwerfen"), "X", lambda: desk.reject(id, name))
    if field.state == "conflict":
        button(t("Keep the register's", "Register behalten"), "K", lambda: desk.keep(id, name))
    for caption, step in (("Up", -1), ("Down", 1)):
        moved = ({f"field-{id}": sheet.fields[(at + step) % len(sheet.fields)].name},)
        row.button(t("Field", "Feld"), caption, on_click=state.update, args=moved, shortcut=caption, type="tertiary")
    row = st.container(horizontal=True, gap="xsmall")
    conflicts = any(field.state == "conflict" for field in sheet.fields)
    button(t("Accept all", "Alle bestätigen"), "Shift+A", lambda: desk.accept(id), conflicts)
    button(t("Reject the document", "Dokument verwerfen"), "Shift+X", lambda: desk.reject(id))


def _document(ws: Workspace, sheet: Sheet) -> None:
    assert sheet.extraction is not None
    found = sheet.extraction
    scored = t(
        f"Score {found.score:.2f}: confidence {found.confidence:.0%}, fields found {found.coverage:.0%}, "
        f"checks passed {found.consistency:.0%}.",
        f"Wert {found.score:.2f}: Sicherheit {found.confidence:.0%}, gefundene Felder {found.coverage:.0%}, "
        f"bestandene Prüfungen {found.consistency:.0%}.",
    )
    held = [] if found.usable else [t("Nothing is promoted before review.", "Ohne Prüfung wird nichts übernommen.")]
    st.caption(plain(" ".join([scored, *found.vetoes, *held, *found.warnings])))
    row = st.container(horizontal=True, vertical_alignment="center")
    if sheet.row_id:
        row.markdown(f"[{t('Its row', 'Zur Zeile')}]({url('registers', row=sheet.row_id)})")
    if sheet.document_id:
        row.markdown(f"[{t('The document', 'Zum Dokument')}]({url('document', document=sheet.document_id)})")
    row.download_button("Original", lambda: ws.uploads.download(sheet.id)[1], sheet.name, type="tertiary")
    with row.popover(t("Put on a row", "Einer Zeile zuordnen"), type="tertiary"), errors():
        target = pick_row(ws, "move")
        if st.button(t("Put it there", "Zuordnen"), disabled=target is None) and target:
            ws.uploads.link(sheet.id, target)
            done(t("Done.", "Zugeordnet."))
    if sheet.origin == "upload":
        with row.popover(t("Read again", "Neu auslesen"), type="tertiary"), errors():
            classes, now = ws.uploads.classes(), sheet.extraction.doc_class
            chosen = st.selectbox(t("As", "Als"), classes, classes.index(now) if now in classes else 0, say)
            if st.button(t("Read it again", "Jetzt neu auslesen")):
                ws.uploads.re_extract(sheet.id, chosen)
                done(t("It will be read again in a moment.", "Es wird gleich neu ausgelesen."))


def pick_row(ws: Workspace, key: str) -> str | None:
    registers = {register.id: register.name for register in ws.registers.all()}
    register = st.selectbox("Register", registers, format_func=registers.__getitem__, key=f"{key}-register")
    rows = ws.registers.names(register) if register else {}
    hint = t("Choose a row", "Zeile wählen")
    return st.selectbox(t("Row", "Zeile"), rows, None, lambda id: rows[id] or "–", key=f"{key}-row", placeholder=hint)
