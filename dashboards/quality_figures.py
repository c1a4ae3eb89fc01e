"""What the reviews of a sample show."""

import pandas as pd
import streamlit as st

from workbench.inference.model import ModelSettings
from workbench.quality import charts
from workbench.quality.figures import Rate
from workbench.quality.samples import FROZEN
from workbench.store.export import to_csv
from workbench.workspace.core import Workspace

from .review_page import say, title
from .ui import done, empty, errors, language, t


def accuracy(ws: Workspace, sample: str) -> None:
    audit, runs = ws.quality.audit, ws.quality.audit.runs(sample)
    run = st.selectbox(t("Run", "Lauf"), runs, format_func=_run_name, width=320) if len(runs) > 1 else FROZEN
    summary = audit.summary(sample, run)
    if not summary.accuracy:
        return empty(t("Review some documents first.", "Prüfen Sie zuerst einige Dokumente."))
    figures = {
        t("Fields right", "Felder richtig"): summary.accuracy,
        t("Promoted values wrong", "Übernommene Werte falsch"): summary.promoted_wrong,
        t("Values promoted", "Werte übernommen"): summary.promoted,
        t("Class right", "Klasse richtig"): summary.classes,
    }
    for column, (name, rate) in zip(st.columns(4), figures.items(), strict=True):
        with column:
            _figure(name, rate)
    st.caption(
        t(
            "Missed and invented values are errors. The 95% intervals allow for errors that share a document.",
            "Übersehene und erfundene Werte sind Fehler. 95-%-Intervalle; Fehler im selben Dokument sind bedacht.",
        )
    )
    left, right = st.columns(2, gap="large")
    left.subheader(t("By class", "Nach Klasse"), anchor=False)
    left.altair_chart(charts.accuracy(_worded(audit.accuracy(sample, "doc_class", run)), "doc_class", language()))
    right.subheader(t("Calibration", "Kalibrierung"), anchor=False)
    right.altair_chart(charts.calibration(audit.calibration(sample, run), language()))
    st.subheader(t("By field", "Nach Feld"), anchor=False)
    _by_field(_worded(audit.accuracy(sample, run=run)))
    if len(faults := _worded(audit.errors(sample, run))):
        st.subheader(t("Errors", "Fehler"), anchor=False)
        heads = {
            "verdict": t("Error", "Fehler"),
            "promoted": t("Promoted", "Übernommen"),
            "extracted": t("Extracted", "Extrahiert"),
            "reviewed": t("On the document", "Im Dokument"),
        }
        _findings(faults.assign(verdict=[charts.say(one, language()) for one in faults.verdict]), heads)
    return None


def agreement(ws: Workspace, sample: str) -> None:
    found = ws.quality.audit.agreement(sample)
    if not found.same_value:
        return
    st.subheader(t("Agreement", "Übereinstimmung"), anchor=False)
    left, right, _ = st.columns([1, 1, 2])
    with left:
        _figure(t("Same value", "Gleicher Wert"), found.same_value)
    about = t("On whether the extracted value is right.", "Darüber, ob der extrahierte Wert stimmt.")
    right.metric(t("Cohen's kappa", "Cohens Kappa"), None if found.kappa is None else f"{found.kappa:.2f}", help=about)
    if found.disputes:
        heads = {"first": t("First review", "Erstprüfung"), "second": t("Second review", "Zweitprüfung")}
        _findings(_worded(pd.DataFrame(found.disputes)), heads)


def comparison(ws: Workspace, sample: str) -> None:
    audit, runs = ws.quality.audit, ws.quality.audit.runs(sample)
    with st.expander(t("Extract this sample again", "Stichprobe erneut extrahieren"), expanded=len(runs) == 1):
        _new_run(ws, sample)
    if len(runs) == 1:
        return
    left, right = st.columns(2)
    first = left.selectbox(t("Run", "Lauf"), runs, format_func=_run_name)
    second = right.selectbox(t("Against", "Gegen"), [run for run in runs[::-1] if run != first], format_func=_run_name)
    with errors():
        found = audit.compare(sample, first, second)
        left.metric(t("Fields right", "Felder richtig"), f"{found.first:.1%}")
        right.metric(t("Fields right", "Felder richtig"), f"{found.second:.1%}", f"{found.difference:+.1%}")
        for column, run in ((left, first), (right, second)):
            with column:
                _figure(
                    t("Promoted values wrong", "Übernommene Werte falsch"), audit.summary(sample, run).promoted_wrong
                )
        spread, test = f"{found.low:+.1%} … {found.high:+.1%}", f"p = {found.p_value:.3f}"
        st.info(
            t(
                f"The second run is better on {found.better} and worse on {found.worse} of {found.documents} documents "
                f"(difference {spread}; {test}). "
                + ("That is beyond chance." if found.clear else "That may be chance."),
                f"Der zweite Lauf ist bei {found.better} von {found.documents} Dokumenten besser und bei {found.worse} "
                f"schlechter (Differenz {spread}; {test}). "
                + ("Zufall erklärt das kaum." if found.clear else "Das kann Zufall sein."),
            )
        )


def _new_run(ws: Workspace, sample: str) -> None:
    with st.form("run", border=False), errors():
        name = st.text_input(t("Name of the run", "Name des Laufs"), max_chars=80)
        model = st.selectbox(
            t("Language model", "Sprachmodell"),
            list(filter(None, [ws.store.settings[ModelSettings].name])),
            index=None,
            placeholder=t("None: local rules only", "Keines: nur lokale Regeln"),
            accept_new_options="admin" in ws.access.roles,
            help=t("The sample's documents are sent to it.", "Die Dokumente der Stichprobe werden dorthin gesendet."),
        )
        if st.form_submit_button(t("Run", "Starten"), key="new-run"):
            with st.spinner(t("Extracting", "Extraktion läuft")):
                ws.quality.audit.run(sample, name, model=model)
            done(t("The run is stored.", "Der Lauf ist gespeichert."))


def _figure(name: str, rate: Rate | None) -> None:
    st.metric(name, f"{rate.rate:.1%}" if rate else None)
    if rate:
        st.caption(f"{rate.low:.1%} – {rate.high:.1%} · {rate.hits} {t('of', 'von')} {rate.values}")


def _by_field(rows: pd.DataFrame) -> None:
    shares = {"rate": t("Accuracy", "Genauigkeit"), "low": charts.say("low", language())}
    shares["high"] = charts.say("high", language())
    heads = {"doc_class": t("Class", "Klasse"), "field": t("Field", "Feld"), "scope": t("Values", "Werte"), **shares}
    heads |= {verdict: charts.say(verdict, language()) for verdict in ("correct", "wrong", "missed", "invented")}
    shown = rows.assign(scope=[charts.say(scope, language()) for scope in rows.scope])[list(heads)].rename(
        columns=heads
    )
    percent = {head: st.column_config.NumberColumn(format="percent") for head in shares.values()}
    st.dataframe(shown.round(3), hide_index=True, column_config=percent)
    table = to_csv([list(shown.columns), *shown.itertuples(index=False)])
    st.download_button(t("Download as CSV", "Als CSV herunterladen"), table, "accuracy.csv", on_click="ignore")


def _findings(rows: pd.DataFrame, heads: dict[str, str]) -> None:
    heads = {"position": t("No.", "Nr."), "name": t("Document", "Dokument"), "field": t("Field", "Feld"), **heads}
    st.dataframe(rows[list(heads)].fillna("").rename(columns=heads), hide_index=True)


def _worded(rows: pd.DataFrame) -> pd.DataFrame:
    if "doc_class" in rows:
        rows = rows.assign(doc_class=[say(id) for id in rows.doc_class])
    if "field" in rows:
        rows = rows.assign(field=[t("Class", "Klasse") if pd.isna(id) else title(id) for id in rows.field])
    return rows


def _run_name(run: str) -> str:
    return t("As frozen", "Wie festgehalten") if run == FROZEN else run
