"""The audit ledger."""

import json
from typing import get_args

import pandas as pd
import streamlit as st
from ibis import _

from workbench.schema.taxonomies import AuditOutcome
from workbench.workspace.core import Workspace

from .ui import empty, heading, label, paged, t

SURFACES = {"dashboard": "Dashboard", "rest": "REST", "mcp": "MCP", "cli": "Terminal", "python": "Python"}


def render(ws: Workspace) -> None:
    heading(
        t("Activity", "Aktivität"),
        t(
            "Every call, allowed or not. No search text is kept.",
            "Jeder Aufruf, ob erlaubt oder nicht. Suchtexte werden nicht gespeichert.",
        ),
    )
    events = ws.admin.activity()
    who, how, check = st.columns([2, 3, 2], vertical_alignment="bottom")
    if person := who.text_input("Person").strip().lower():
        events = events.filter(_.actor_principals.contains(person))
    if outcome := how.pills(t("Outcome", "Ergebnis"), get_args(AuditOutcome), format_func=label):
        events = events.filter(_.outcome == outcome)
    if check.button(t("Check for tampering", "Auf Manipulation prüfen")):
        if broken := ws.admin.verify_ledger():
            st.error(
                t(f"The ledger was altered at event {broken}.", f"Das Protokoll wurde ab Eintrag {broken} verändert.")
            )
        else:
            st.success(t("The ledger is whole.", "Das Protokoll ist unversehrt."))
    rows = paged(events, "activity")
    if rows.empty:
        return empty(t("No such activity.", "Keine solche Aktivität."))
    shown = {
        t("No.", "Nr."): rows.sequence,
        t("When (UTC)", "Wann (UTC)"): rows.created_at.dt.strftime(t("%Y-%m-%d %H:%M:%S", "%d.%m.%Y %H:%M:%S")),
        t("Who", "Wer"): rows.actor_principals.map(", ".join),
        t("Action", "Aktion"): rows.action.map(lambda action: label(action.replace(".", ": "))),
        t("On", "Betrifft"): rows.target_type.map(label),
        t("Through", "Über"): rows.details.map(lambda details: SURFACES.get(json.loads(details)["via"], "Server")),
        t("Outcome", "Ergebnis"): rows.outcome.map(label),
    }
    st.dataframe(pd.DataFrame(shown), hide_index=True, height=480)
    return None
