"""The suites: their latest results, their history and their thresholds."""

import pandas as pd
import streamlit as st
from ibis import _

from workbench.quality import charts
from workbench.quality.suites import Suite
from workbench.workspace.core import Workspace

from .ui import done, empty, errors, language, plain, t

RUNS_SHOWN = 30
MARKS = {"failed": "🔴", "warned": "🟠", "passed": "🟢", "empty": "⚪"}


def show(ws: Workspace) -> None:
    suites = ws.quality.suites()
    failing: dict[tuple[str, int], list[str]] = {}
    if st.button(t("Check now", "Jetzt prüfen"), type="primary", key="check"):
        with errors(), st.spinner(t("Checking", "Prüfung läuft")):
            report = ws.quality.check()
            failing = {(one.suite, one.position): one.failing for one in report.results}
            if report.passed:
                st.success(t("The workspace passes.", "Der Arbeitsbereich besteht die Prüfung."))
            else:
                st.error(t("The workspace does not pass.", "Der Arbeitsbereich besteht die Prüfung nicht."))
    history = ws.quality.history()
    titles = {name: suite.title(language()) for name, suite in suites.items()}
    for trigger, head in {"check": t("Checks", "Prüfläufe"), "promotion": t("Uploads", "Uploads")}.items():
        runs = history.filter(_.trigger == trigger)
        latest = runs.select("run_id", "created_at").distinct().order_by(_.created_at.desc()).limit(RUNS_SHOWN)
        if len(rows := runs.filter(_.run_id.isin(latest.run_id)).to_pandas()):
            st.subheader(head, anchor=False)
            st.altair_chart(charts.history(rows.replace({"suite": titles}), language()))
            if trigger == "check":
                _results(ws, rows.run_id[rows.created_at.idxmax()], suites, failing)
        elif trigger == "check":
            empty(t("No check has run yet.", "Es lief noch keine Prüfung."))
    _thresholds(ws, suites)


def _results(ws: Workspace, run_id: str, suites: dict[str, Suite], failing: dict[tuple[str, int], list[str]]) -> None:
    worded = {one.title(): one.title(language()) for suite in suites.values() for one in suite.expectations}
    rows = ws.quality.results().filter(_.run_id == run_id).order_by("suite", "position").to_pyarrow().to_pylist()
    shown = [
        {
            t("Outcome", "Ergebnis"): f"{MARKS[row['outcome']]} {charts.say(row['outcome'], language())}",
            "Suite": suites[row["suite"]].title(language()) if row["suite"] in suites else row["suite"],
            t("Rule", "Regel"): worded.get(row["description"], row["description"]),
            t("Limit", "Grenze"): row["limits"],
            t("Rows", "Zeilen"): row["rows"],
            t("Missing it", "Verfehlt"): row["unexpected"],
        }
        | ({t("Such as", "Etwa"): ", ".join(failing[row["suite"], row["position"]])} if failing else {})
        for row in sorted(rows, key=lambda row: list(MARKS).index(row["outcome"]))
    ]
    st.dataframe(pd.DataFrame(shown).convert_dtypes(), hide_index=True, placeholder="")


def _thresholds(ws: Workspace, suites: dict[str, Suite]) -> None:
    st.subheader(t("Thresholds", "Schwellenwerte"), anchor=False)
    names = sorted(suites, key=lambda name: not name.startswith("promotion"))
    name = st.selectbox("Suite", names, format_func=lambda name: suites[name].title(language()), width=320)
    kinds = {
        "min_value": t("at least", "mindestens"),
        "max_value": t("at most", "höchstens"),
        "mostly": t("share of rows", "Anteil der Zeilen"),
    }
    locked = "admin" not in ws.access.roles
    with st.form(f"thresholds-{name}", border=False, width=560), errors():
        changes = {}
        for position, rule in enumerate(suites[name].expectations):
            said = plain(rule.title(language()))
            changes[position] = {
                kind: st.number_input(
                    f"{said} ({kinds[kind]})", value=float(value), disabled=locked, key=f"{name}-{position}-{kind}"
                )
                for kind, value in rule.thresholds.items()
            }
            if not rule.thresholds:
                st.caption(said)
        hint = t("Only an administrator can change these.", "Nur die Administration kann diese Werte ändern.")
        if st.form_submit_button(t("Save", "Speichern"), disabled=locked, help=hint, key="save-thresholds"):
            ws.quality.edit(name, changes)
            done(t("Saved. It applies from the next upload or check.", "Gespeichert. Gilt ab dem nächsten Lauf."))
