"""Benchmarks, their runs and the leaderboard."""

from typing import Any

import altair as alt
import pandas as pd
import streamlit as st

from workbench.workspace.core import Workspace

from .eval_texts import paper, term
from .ui import day, done, empty, errors, heading, language, plain, t


def render(ws: Workspace) -> None:
    heading(
        "Benchmarks",
        t(
            "Frozen sets of approved tasks, and how models do on them.",
            "Eingefrorene Sätze freigegebener Aufgaben, und wie Modelle darin abschneiden.",
        ),
    )
    benchmarks = ws.evals.benchmarks().set_index("name")
    with st.expander(t("New benchmark", "Neuer Benchmark"), expanded=benchmarks.empty), errors():
        _freeze(ws)
    if benchmarks.empty:
        empty(
            t(
                "No benchmark yet. Approve some tasks, then freeze them here.",
                "Noch kein Benchmark. Geben Sie Aufgaben frei und frieren Sie sie hier ein.",
            )
        )
        return
    name = st.selectbox("Benchmark", list(benchmarks.index))
    about = benchmarks.loc[name]
    st.caption(
        t(
            f"Tasks: {about.tasks}. Matters: {about.matters}. Frozen on {day(about.created_at)}. "
            f"Content hash {about.digest[:12]}",
            f"Aufgaben: {about.tasks}. Mandate: {about.matters}. Eingefroren am "
            f"{day(about.created_at)}. Prüfsumme {about.digest[:12]}",
        )
    )
    if open_ := about.tasks - about.held_out:
        st.warning(
            t(
                f"{open_} of the tasks are not held out: a model that can search the firm's files will "
                "find their answers.",
                f"{open_} der Aufgaben sind nicht zurückgehalten: Ein Modell mit Zugang zur Suche "
                "findet ihre Lösungen.",
            )
        )
    board = ws.evals.leaderboard(name)
    tabs = st.tabs([t("Leaderboard", "Rangliste"), t("New run", "Neuer Lauf"), t("Answers", "Antworten"), "Export"])
    with tabs[0], errors():
        _leaderboard(ws, board)
    with tabs[1], errors():
        _run(ws, name, bool(about.dev))
    with tabs[2], errors():
        _answers(ws, list(board["run"]))
    with tabs[3], errors():
        _export(ws, name)


def _freeze(ws: Workspace) -> None:
    approved, ontology, everything = (
        ws.evals.coverage().query("status == 'approved'"),
        ws.ontology.current(),
        t("All", "Alle"),
    )
    with st.form("freeze", border=False):
        name = st.text_input("Name")
        left, middle, right = st.columns(3)
        areas = left.multiselect(
            t("Practice areas", "Rechtsgebiete"),
            sorted(set(approved["practice_area"])),
            format_func=lambda id: ontology.label("practice_areas", id, language()),
            placeholder=everything,
        )
        types = middle.multiselect(
            t("Task types", "Aufgabenarten"),
            sorted(set(approved["task_type"])),
            format_func=term,
            placeholder=everything,
        )
        languages = right.multiselect(
            t("Languages", "Sprachen"), sorted(set(approved["language"])), format_func=term, placeholder=everything
        )
        size = left.number_input(t("At most so many tasks", "Höchstzahl der Aufgaben"), 1, value=None)
        dev = middle.slider(t("Percent kept apart for trying prompts", "Prozent zum Erproben von Prompts"), 0, 50, 0)
        if st.form_submit_button(t("Freeze", "Einfrieren")):
            ws.evals.freeze(
                name, practice_areas=areas, task_types=types, languages=languages, size=size, dev_share=dev / 100
            )
            done(t("Frozen.", "Eingefroren."))


def _leaderboard(ws: Workspace, board: pd.DataFrame) -> None:
    if board.empty:
        empty(t("No run yet. Start one in the next tab.", "Noch kein Lauf. Starten Sie einen im nächsten Reiter."))
        return
    base, scale = alt.Chart(board).encode(alt.Y("run:N", title=None, sort=None)), alt.Scale(domain=[0, 1])
    title = t("Score, with its 95% interval", "Punktzahl mit 95-%-Intervall")
    st.altair_chart(
        base.mark_rule().encode(alt.X("low:Q", title=title), x2="high:Q")
        + base.mark_circle(size=120, opacity=1).encode(alt.X("score:Q", scale=scale, title=title))
    )
    number = st.column_config.NumberColumn
    columns: dict[str, Any] = {
        "run": t("Run", "Lauf"),
        "score": number(t("Score", "Punktzahl"), format="%.2f"),
        "low": number(t("From", "Von"), format="%.2f"),
        "high": number(t("To", "Bis"), format="%.2f"),
        "tasks": t("Tasks", "Aufgaben"),
        "failed": t("Unanswered", "Unbeantwortet"),
        "left": t("Left", "Offen"),
        "split": t("Part", "Teil"),
        "model": t("Model", "Modell"),
        "judge": term("judge"),
        "tokens": "Tokens",
        "cost": number(t("Cost", "Kosten"), format="dollar"),
        "judge_cost": number(t("Cost of judging", "Kosten der Bewertung"), format="dollar"),
    }
    st.dataframe(board, column_config=columns, column_order=list(columns), hide_index=True, placeholder="")
    judges = dict(zip(board["run"], board["judge"].fillna(""), strict=True))
    rivals = {run: [other for other in judges if other != run and judges[other] == judges[run]] for run in judges}
    if comparable := [run for run in rivals if rivals[run]]:
        left, right = st.columns(2)
        first = left.selectbox(t("Compare", "Vergleiche"), comparable)
        paired = ws.evals.compare(first, right.selectbox(t("with", "mit"), rivals[first]))
        interval = "" if paired.low is None else f" ({paired.low:+.2f} … {paired.high:+.2f})"
        better = plain(paired.better)
        verdict = (
            t(f"{better} is better.", f"{better} ist besser.")
            if paired.better
            else t(
                f"With {paired.matters} matters, chance could explain this.",
                f"Bei {paired.matters} Akten kann das Zufall sein.",
            )
        )
        st.write(
            f"{t('Difference', 'Unterschied')}: {paired.difference:+.2f}{interval}, p = {paired.p_value:.3f}. {verdict}"
        )


def _run(ws: Workspace, benchmark: str, has_dev: bool) -> None:
    models, free = ws.evals.models(), "admin" in ws.access.roles
    with st.form("run", border=False):
        name = st.text_input(
            t("Name of the run; the same name resumes it", "Name des Laufs; derselbe Name setzt ihn fort")
        )
        model = st.selectbox(
            t("Model; it gets the client's documents", "Modell; es erhält die Mandantenunterlagen"),
            models,
            None,
            accept_new_options=free,
        )
        files = st.file_uploader(
            t(
                "Or answers made elsewhere, each named after its task's id in the export",
                "Oder fertige Antworten, jede benannt nach der id ihrer Aufgabe im Export",
            ),
            accept_multiple_files=True,
        )
        judge = st.selectbox(term("judge"), models, None, accept_new_options=free)
        split: Any = st.selectbox(t("Part", "Teil"), ["test", "dev"]) if has_dev else None
        if st.form_submit_button(t("Run", "Starten")):
            bar, answers = st.progress(0), {file.name: file.getvalue() for file in files} or None

            def progress(at: Any) -> None:
                bar.progress(at.done / at.total)

            ws.evals.run(benchmark, name, model=model, answers=answers, judge=judge, split=split, progress=progress)
            done(t("The run is finished.", "Der Lauf ist beendet."))


def _answers(ws: Workspace, runs: list[str]) -> None:
    if not runs:
        empty(
            t(
                "A run's answers appear here, for you to check their grades.",
                "Hier prüfen Sie die Bewertung der Antworten eines Laufs.",
            )
        )
        return
    left, right = st.columns(2)
    scored = ws.evals.answers(run := left.selectbox(t("Run", "Lauf"), runs))
    names = {one.task.id: f"{one.task.title}, {term(one.task.task_type)}" for one in scored}
    chosen = right.selectbox(t("Task", "Aufgabe"), list(names), format_func=names.__getitem__)
    task, answer = one = next(one for one in scored if one.task.id == chosen)
    for place, title, text in (
        (left, f"{t('Answer', 'Antwort')}: {one.score:.2f}", answer.error or answer.text),
        (right, t("Reference", "Lösung"), task.reference),
    ):
        with place:
            st.caption(title)
            paper(text, height=300)
    rows = pd.DataFrame(
        {"criterion": each.criterion, "weight": each.weight, **dict(grade)}
        for each, grade in zip(task.rubric, answer.grades, strict=True)
    )
    rows = rows.astype(dict.fromkeys(("check", "judge", "person"), float))
    own = st.column_config.NumberColumn(
        t("Your grade, 0 to 1", "Ihre Bewertung, 0 bis 1"), min_value=0, max_value=1, step=0.25
    )
    columns: dict[str, Any] = {
        "criterion": t("Criterion", "Kriterium"),
        "weight": t("Weight", "Gewicht"),
        "check": term("check"),
        "judge": term("judge"),
        "person": own,
        "quote": "Passage",
    }
    with st.form(f"grades-{run}-{task.id}", border=False):
        edited = st.data_editor(
            rows,
            column_config=columns,
            disabled=[name for name in columns if name != "person"],
            hide_index=True,
            placeholder="",
        )
        reason = st.text_input(t("Reason", "Grund"))
        if st.form_submit_button(t("Save grades", "Bewertungen speichern")):
            for number, (grade, value) in enumerate(zip(answer.grades, edited["person"], strict=True)):
                if (given := None if pd.isna(value) else float(value)) != grade.person:
                    ws.evals.override(run, task.id, number, given, reason)
            done(t("Saved.", "Gespeichert."))
    for grader, count, share, kappa in ws.evals.agreement(run).itertuples(index=False):
        said = t(
            f"agreement with people on {share:.0%} of {count} criteria",
            f"Übereinstimmung mit Menschen bei {share:.0%} von {count} Kriterien",
        )
        st.caption(f"{term(grader)}: {said}" + ("" if pd.isna(kappa) else f", κ = {kappa:.2f}"))


def _export(ws: Workspace, benchmark: str) -> None:
    st.warning(
        t(
            "Inputs and references are client documents, not anonymized. The export holds the tasks that you may read.",
            "Unterlagen und Lösungen sind nicht anonymisierte Mandantendokumente. Der Export "
            "enthält die Aufgaben, die Sie lesen dürfen.",
        )
    )
    if st.checkbox(t("I will treat the export as privileged", "Ich behandle den Export als vertraulich")):
        st.download_button("JSON Lines", lambda: ws.evals.export(benchmark).data, "benchmark.jsonl")
        st.download_button("Inspect AI", lambda: ws.evals.export(benchmark, format="inspect").data, "benchmark.zip")
