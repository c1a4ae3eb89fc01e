"""The frame around the pages: who is looking, the language, and the navigation.

A page is a module here with `render(ws)`. Streamlit imports it when it is first opened.
"""

from functools import partial
from html import escape
from importlib import import_module

import streamlit as st

from workbench.schema.taxonomies import Role
from workbench.server.caller import dashboard_workspace
from workbench.workspace.core import Workspace

from .ui import errors, t

LANGUAGES = {"en": "English", "de": "Deutsch"}
STYLE = """<style>
.stMainBlockContainer {padding: 2.4rem 2.2rem 2rem}
.stAppHeader {background: none; pointer-events: none}
.stAppHeader button {pointer-events: auto}
[data-testid=stSidebarHeader] {margin-bottom: 0}
mark {background: #fff0b3}
</style>"""


def sections() -> dict[str, list[tuple[str, str, str, Role]]]:
    """Each page's module, title and icon, and the role that it is offered to."""
    return {
        "": [
            ("overview", t("Overview", "Übersicht"), "home", "reader"),
            ("search", t("Search", "Suche"), "search", "reader"),
            ("matters", t("Matters", "Mandate"), "folder_open", "reader"),
            ("document", t("Documents", "Dokumente"), "description", "reader"),
        ],
        t("Know-how", "Wissen"): [
            ("decisions", t("Decisions", "Entscheidungen"), "gavel", "reader"),
            ("playbook", "Playbook", "menu_book", "reader"),
        ],
        t("Extraction", "Extraktion"): [
            ("review", t("Review", "Prüfung"), "fact_check", "analyst"),
            ("registers", t("Registers", "Register"), "table", "reader"),
            ("quality", t("Quality", "Qualität"), "verified", "analyst"),
        ],
        t("Evaluation", "Evaluation"): [
            ("evals", t("Tasks", "Aufgaben"), "checklist", "evaluator"),
            ("benchmarks", "Benchmarks", "leaderboard", "evaluator"),
        ],
        t("Administration", "Verwaltung"): [
            ("sources", t("Sources", "Quellen"), "cable", "admin"),
            ("people", t("People and access", "Personen und Zugriff"), "group", "admin"),
            ("activity", t("Activity", "Aktivität"), "history", "admin"),
            ("ontology", t("Ontology", "Ontologie"), "account_tree", "admin"),
        ],
    }


def show() -> None:
    st.set_page_config("Legal Workbench", "⚖️", layout="wide")
    st.html(STYLE)
    if "language" not in st.session_state:
        wanted = st.query_params.get("language") or (st.context.locale or "en")[:2]
        st.session_state["language"] = wanted if wanted in LANGUAGES else "en"
    with errors():
        ws = dashboard_workspace(st.context.headers)
        roles = ws.access.roles
        pages = {
            section: [
                st.Page(partial(_render, name, ws), title=title, icon=f":material/{icon}:", url_path=name)
                for name, title, icon, role in entries
                if role in roles
            ]
            for section, entries in sections().items()
        }
        page = st.navigation({section: found for section, found in pages.items() if found}, expanded=True)
        st.sidebar.segmented_control(
            "Language",
            LANGUAGES,
            format_func=LANGUAGES.__getitem__,
            key="language",
            required=True,
            label_visibility="collapsed",
        )
        if ws.access.user:
            leave = f'<a href="/auth/logout" target="_self">{t("Sign out", "Abmelden")}</a>'
            st.sidebar.html(f"<small>{escape(ws.access.user)} · {leave}</small>")
        if confirmation := st.session_state.pop("confirmation", None):
            st.toast(confirmation, icon=":material/check:")
        page.run()


def _render(name: str, ws: Workspace) -> None:
    import_module(f"{__package__}.{name}").render(ws)
