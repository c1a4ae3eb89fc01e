"""Users, groups, walls and tokens."""

from typing import Any, get_args

import pandas as pd
import streamlit as st
from ibis import _

from workbench.access.explain import Rule
from workbench.schema.taxonomies import Role
from workbench.workspace.core import Workspace

from .ui import day, done, empty, errors, heading, label, paged, plain, t

MATCHES = 50


def render(ws: Workspace) -> None:
    heading(
        t("People and access", "Personen und Zugriff"),
        t("Roles say what someone may do; grants say what she may see.", "Rollen regeln das Tun, Freigaben das Sehen."),
    )
    views = {
        t("People", "Personen"): _people,
        t("Who can see this?", "Wer sieht das?"): _why,
        t("Open copies", "Offene Kopien"): _open_copies,
        t("Matter walls", "Mandatsschranken"): _walls,
        "Tokens": _tokens,
    }
    principals = ws.admin.principals().to_pandas()
    for tab, view in zip(st.tabs(list(views), key="people-tab", on_change="rerun"), views.values(), strict=True):
        if tab.open:
            with tab:
                view(ws, principals)


def _people(ws: Workspace, principals: pd.DataFrame) -> None:
    listing, form = st.columns([3, 2], gap="large")
    with listing:
        if principals.empty:
            empty(t("Only you use this workspace so far.", "Bisher nutzen nur Sie diesen Arbeitsbereich."))
        else:
            shown = {
                "Name": principals.id,
                t("Kind", "Art"): principals.kind.map(label),
                "Mail": principals.email.fillna(""),
                t("Roles", "Rollen"): principals.roles.map(lambda roles: ", ".join(map(label, roles))),
                t("In groups", "In Gruppen"): principals.groups.map(lambda groups: ", ".join(groups or ())),
                t("Active", "Aktiv"): principals.active,
            }
            st.dataframe(pd.DataFrame(shown), hide_index=True)
    with form, errors():
        name = st.selectbox(
            t("Change or add", "Ändern oder anlegen"),
            principals.id,
            None,
            accept_new_options=True,
            placeholder=t("Choose or type a name", "Namen wählen oder eingeben"),
        )
        if name:
            _edit(ws, name, principals)


def _edit(ws: Workspace, name: str, principals: pd.DataFrame) -> None:
    known: dict[str, Any] = next(
        (row for row in principals.fillna({"email": ""}).to_dict("records") if row["id"] == name), {}
    )
    with st.form(f"principal-{name}"):
        kind = known.get("kind") or st.radio(t("Kind", "Art"), ["user", "group"], format_func=label, horizontal=True)
        email = st.text_input(t("Mail address for sign-in", "Mailadresse für die Anmeldung"), known.get("email", ""))
        roles = st.multiselect(t("Roles", "Rollen"), get_args(Role), known.get("roles"), format_func=label)
        options = principals.id[principals.kind == "group"]
        groups = st.multiselect(t("In groups", "In Gruppen"), options, known.get("groups"), accept_new_options=True)
        mapped = ws.admin.mappings().filter(_.principal == name, _.manual).source_principal.to_list()
        caption = t("Accounts in the sources, such as sid:S-1-5-…", "Konten in den Quellen, etwa sid:S-1-5-…")
        accounts = st.multiselect(caption, mapped, mapped, accept_new_options=True)
        active = st.checkbox(t("Active", "Aktiv"), known.get("active", True))
        if st.form_submit_button(t("Save", "Speichern"), type="primary"):
            if kind == "user":
                ws.admin.set_user(name, email=email, roles=roles, groups=groups, active=active)
            else:
                ws.admin.set_group(name, roles=roles, groups=groups)
            for account in set(accounts) ^ set(mapped):
                ws.admin.map(name, account, mapped=account in accounts)
            done(t("Saved.", "Gespeichert."))


def _why(ws: Workspace, principals: pd.DataFrame) -> None:
    who, what = st.columns([1, 2])
    user = who.selectbox("Person", principals.id[principals.kind == "user"], accept_new_options=True)
    words = what.text_input(t("Part of the file's name", "Teil des Dateinamens"))
    files = ws.tables.files.filter(_.path.lower().contains(words.lower())).order_by("path").limit(MATCHES)
    paths = {row["id"]: row["path"] for row in files.select("id", "path").to_pyarrow().to_pylist()}
    file = st.selectbox(t("File", "Datei"), paths, format_func=paths.__getitem__)
    if not (user and file):
        return empty(t("Choose a person and a file.", "Wählen Sie eine Person und eine Datei."))
    answer = ws.admin.explain(file, user)
    if answer.allowed:
        st.success(plain(user) + t(" can see this file.", " kann diese Datei sehen."))
    else:
        st.error(plain(user) + t(" cannot see this file.", " kann diese Datei nicht sehen."))
    st.markdown("\n".join(f"- {_worded(rule)}" for rule in answer.rules))
    return None


def _worded(rule: Rule) -> str:
    wording = {
        "allow": t("The file's permissions admit {}.", "Die Berechtigungen der Datei lassen {} zu."),
        "default_grant": t("The source is granted to {}.", "Die Quelle ist für {} freigegeben."),
        "deny": t("The file's permissions shut out {}.", "Die Berechtigungen der Datei schließen {} aus."),
        "deny_on_copy": t("A copy in this source shuts out {}.", "Eine Kopie in dieser Quelle schließt {} aus."),
        "no_grant": t(
            "No grant names this person or her groups.", "Keine Freigabe nennt die Person oder ihre Gruppen."
        ),
        "member": t("{} is a member of the matter.", "{} gehört zum Mandatsteam."),
        "no_member": t("This person is no member of the matter.", "Die Person gehört nicht zum Mandatsteam."),
        "disabled": t("The account is disabled.", "Das Konto ist gesperrt."),
    }
    return wording[rule.kind].format(f"**{plain(rule.principal)}**")


def _open_copies(ws: Workspace, principals: pd.DataFrame) -> None:
    rows = paged(ws.admin.open_copies(), "copies")
    if rows.empty:
        return empty(
            t("No walled file has a copy in a more open place.", "Keine geschützte Datei hat eine offenere Kopie.")
        )
    shown = {
        t("Walled file", "Geschützte Datei"): rows.walled,
        t("Copy or twin", "Kopie oder Zwilling"): rows["copy"],
        t("Open to", "Offen für"): rows.open_to.map(", ".join),
    }
    st.dataframe(pd.DataFrame(shown), hide_index=True)
    return None


def _walls(ws: Workspace, principals: pd.DataFrame) -> None:
    restricted = ws.admin.matter_restricted()
    caption = t("Only a matter's members see anything of it", "Nur das Mandatsteam sieht etwas vom Mandat")
    if st.toggle(caption, restricted) != restricted:
        ws.admin.restrict_matters(not restricted)
        done(t("Saved.", "Gespeichert."))
    titles = ws.admin.matters()
    if matter := st.selectbox(t("Matter", "Mandat"), titles, format_func=titles.__getitem__):
        members = ws.admin.members(matter)
        chosen = st.multiselect(t("Members", "Mandatsteam"), sorted({*principals.id, *members}), members, key=matter)
        if st.button(t("Save the members", "Team speichern"), type="primary"):
            ws.admin.set_members(matter, chosen)
            done(t("Saved.", "Gespeichert."))


def _tokens(ws: Workspace, principals: pd.DataFrame) -> None:
    with st.form("token"), errors():
        user = st.selectbox(t("For", "Für"), principals.id[principals.kind == "user"])
        purpose = st.text_input(t("Purpose", "Zweck"))
        if st.form_submit_button(t("Create a token for 90 days", "Token für 90 Tage erstellen")) and user:
            st.code(ws.admin.create_token(user, purpose), None)
            st.caption(t("Copy it now. It cannot be shown again.", "Jetzt kopieren. Es wird nicht erneut angezeigt."))
    for token in paged(ws.admin.tokens(), "tokens").to_dict("records"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"**{plain(token['user'])}** · {plain(token['name'])} · {day(token['created_at'])}")
            if st.button(t("Revoke", "Widerrufen"), key=token["id"]):
                ws.admin.revoke_token(token["id"])
                done(t("Revoked.", "Widerrufen."))
