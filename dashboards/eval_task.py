"""One task: its inputs beside the reference, its rubric, and its holdout."""

from typing import Any, get_args

import pandas as pd
import streamlit as st

from workbench.schema.evals import Check
from workbench.schema.taxonomies import TaskType
from workbench.workspace.core import Workspace
from workbench.workspace.eval_records import Task

from .eval_texts import paper, term
from .ui import day, done, errors, heading, label, plain, t, url

LISTS = ("required", "words", "forbidden")


def show_task(ws: Workspace, task: Task) -> None:
    st.markdown(f"[← {t('All tasks', 'Alle Aufgaben')}]({url('evals')})")
    cutoff = f"{t('cut-off', 'Stichtag')} {day(task.cutoff)}" if task.cutoff else t("undated", "undatiert")
    held = [t("held out", "zurückgehalten")] * task.holdout
    heading(plain(task.title), " · ".join([label(task.task_type), cutoff, term(task.status), *held]))
    if task.revised:
        st.info(
            t(
                "The files have changed since this was reviewed. Reset shows the new proposal.",
                "Die Dateien haben sich seit der Prüfung geändert. Zurücksetzen zeigt den neuen Vorschlag.",
            )
        )
    with st.container(horizontal=True), errors():
        if st.button(t("Approve", "Freigeben"), type="primary", disabled=task.status == "approved"):
            ws.evals.approve(task.id)
            done(t("Approved.", "Freigegeben."))
        if st.button(t("Reject", "Verwerfen"), disabled=task.status == "rejected"):
            ws.evals.reject(task.id)
            done(t("Rejected.", "Verworfen."))
        if st.button(t("Reset", "Zurücksetzen"), disabled=task.reviewed_by is None):
            ws.evals.reset(task.id)
            done(t("Back to the proposal.", "Auf den Vorschlag zurückgesetzt."))
        st.link_button(t("Open the document", "Dokument öffnen"), url("document", document=task.document_id))
    texts, rubric, holdout = st.tabs(
        [
            t("Inputs and reference", "Unterlagen und Lösung"),
            t("Instruction and rubric", "Auftrag und Bewertungsbogen"),
            "Holdout",
        ]
    )
    with texts, errors():
        _texts(ws, task)
    with rubric, errors():
        _editor(ws, task)
    with holdout, errors():
        _holdout(ws, task)


def _texts(ws: Workspace, task: Task) -> None:
    inputs, reference = ws.evals.papers(task.id)
    shown = [(term("instruction"), task.instruction), *((one.title, one.text) for one in inputs)]
    left, right = st.columns(2)
    with left:
        at = st.selectbox(
            t("What the model gets", "Was das Modell erhält"), range(len(shown)), format_func=lambda at: shown[at][0]
        )
        paper(shown[at][1])
    with right:
        number = st.selectbox(
            t("The reference; mark a criterion", "Die Lösung; Kriterium markieren"),
            range(len(task.rubric)),
            format_func=lambda at: task.rubric[at].criterion,
        )
        paper(reference, (task.rubric[number].start or 0, task.rubric[number].end or 0))


def _editor(ws: Workspace, task: Task) -> None:
    rows = [
        one.model_dump(include={"criterion", "description", "weight", "essential"})
        | {name: "; ".join(getattr(check, name)) for name in LISTS}
        | {"needed": check.needed, "scale": one.kind != "binary", "basis": term(one.basis), "number": number}
        for number, one in enumerate(task.rubric)
        for check in [one.check or Check()]
    ]
    columns = {
        "criterion": t("Criterion", "Kriterium"),
        "weight": t("Weight", "Gewicht"),
        "essential": t("Essential", "Unverzichtbar"),
        "scale": t("Scale 1 to 5", "Skala 1 bis 5"),
        "required": t("Must hold", "Muss enthalten"),
        "words": t("Words", "Wörter"),
        "needed": t("How many", "Wie viele"),
        "forbidden": t("Must not hold", "Darf nicht enthalten"),
        "basis": t("Known from", "Ergibt sich aus"),
        "description": t("Description", "Beschreibung"),
    }
    with st.form(f"edit-{task.id}", border=False):
        types = get_args(TaskType)
        task_type = st.selectbox(t("Task type", "Aufgabenart"), types, types.index(task.task_type), format_func=label)
        instruction = st.text_area(term("instruction"), task.instruction, height=220)
        titles = {one.version_id: f"{one.title}, {day(one.dated)}" for one in task.inputs}
        kept = st.multiselect(term("inputs"), titles, list(titles), format_func=titles.__getitem__)
        st.caption(
            t(
                "Part words with semicolons. A criterion with no words is left to the judge model or a person.",
                "Wörter mit Semikolon trennen. Ein Kriterium ohne Wörter bewertet das "
                "Bewertungsmodell oder ein Mensch.",
            )
        )
        edited = st.data_editor(
            pd.DataFrame(rows),
            column_config=columns,
            column_order=list(columns),
            disabled=["basis"],
            num_rows="dynamic",
            hide_index=True,
        )
        if st.form_submit_button(t("Save", "Speichern")):
            rubric = [
                _criterion(task, row) for row in edited.astype(object).where(edited.notna(), None).to_dict("records")
            ]
            ws.evals.edit(
                task.id,
                instruction=instruction,
                task_type=task_type,
                rubric=rubric,
                without_inputs=[id for id in titles if id not in kept],
            )
            done(t("Saved. The task waits for approval.", "Gespeichert. Die Aufgabe wartet auf Freigabe."))


def _criterion(task: Task, row: dict[Any, Any]) -> dict[str, Any]:
    before = {} if row["number"] is None else task.rubric[int(row["number"])].model_dump()
    lists = {name: [item.strip() for item in (row[name] or "").split(";") if item.strip()] for name in LISTS}
    check = (before.get("check") or {}) | lists
    needed = len(lists["words"]) if row["needed"] is None else int(row["needed"])
    return before | {
        "criterion": row["criterion"] or "",
        "description": row["description"] or "",
        "weight": row["weight"] or 0,
        "essential": bool(row["essential"]),
        "kind": "scale_1_5" if row["scale"] else "binary",
        "check": check | {"needed": needed} if any(lists.values()) or check.get("headings") else None,
    }


def _holdout(ws: Workspace, task: Task) -> None:
    files = ws.evals.preview_holdout(task.id)
    files["reason"], count = files["reason"].map(term), files.attrs["decisions"]
    share = st.column_config.ProgressColumn(
        t("Share of the answer", "Anteil der Lösung"), min_value=0, max_value=1, format="percent"
    )
    columns: dict[str, Any] = {"path": t("File", "Datei"), "reason": t("Why", "Grund"), "share": share}
    st.write(
        t(
            f"A holdout takes these files and {count} decision records out of search, playbooks "
            "and MCP, with any copies that you may not read. They still open on their matter's page.",
            f"Ein Holdout nimmt diese Dateien und {count} Entscheidungen aus Suche, Playbooks und "
            "MCP, samt Kopien, die Sie nicht lesen dürfen. In der Akte lassen sie sich weiter öffnen.",
        )
    )
    st.dataframe(files[files["hidden"]], column_config=columns, column_order=list(columns), hide_index=True)
    if not files["hidden"].all():
        st.write(
            t("These share wording with the answer, and stay:", "Diese teilen Wortlaut mit der Lösung und bleiben:")
        )
        st.dataframe(files[~files["hidden"]], column_config=columns, column_order=list(columns), hide_index=True)
    with st.container(horizontal=True):
        if task.holdout and st.button(t("Release", "Aufheben")):
            ws.evals.release(task.id)
            done(t("Released.", "Aufgehoben."))
        if not task.holdout and st.button(t("Hold out", "Zurückhalten"), type="primary"):
            ws.evals.hold_out(task.id)
            done(t("Held out.", "Zurückgehalten."))
        checking = st.button(t("Check for leaks", "Auf Lecks prüfen"))
    if checking:
        report = ws.evals.leak_check(task.id)
        searches, leaks = report.attrs["searches"], int(report["leak"].sum())
        say = st.success if report.attrs["passed"] else st.error
        say(
            t(
                f"{searches} searches found the answer in {leaks} places.",
                f"{searches} Suchen fanden die Lösung an {leaks} Stellen.",
            )
        )
        if len(report):
            names = {
                "path": t("File", "Datei"),
                "leak": t("Leak", "Leck"),
                "reason": t("Why", "Grund"),
                "text": t("Passage", "Passage"),
            }
            st.dataframe(
                report.assign(reason=report["reason"].map(term)),
                column_config=names,
                column_order=list(names),
                hide_index=True,
            )
