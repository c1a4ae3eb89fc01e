"""The systems that the workspace reads: their state, their settings, and adding one."""

import json
from typing import Any

import streamlit as st

from workbench.schema.sources import Source
from workbench.workspace.core import Workspace
from workbench.workspace.sources import SourceCounts

from .source_form import names, setting_inputs, with_secrets_kept
from .ui import day, done, empty, errors, heading, label, paged, plain, t


def render(ws: Workspace) -> None:
    heading(
        t("Sources", "Quellen"),
        t(
            "The systems whose files are read. Nothing is ever written to them.",
            "Die Systeme, deren Dateien gelesen werden. In ihnen wird nie etwas geändert.",
        ),
    )
    sources, counts = ws.sources.all(), ws.sources.counts()
    if not sources:
        empty(
            t(
                "There is no source yet. Add the first one below.",
                "Es gibt noch keine Quelle. Fügen Sie unten eine hinzu.",
            )
        )
    for source in sources:
        with st.container(border=True):
            _source(ws, source, counts.get(source.id, SourceCounts()))
    _add(ws)


def _source(ws: Workspace, source: Source, counts: SourceCounts) -> None:
    id, paused = source.id, source.status == "paused"
    colour = {"active": "green", "paused": "gray", "error": "red"}[source.status]
    st.markdown(f"**{plain(source.display_name)}** :{colour}-badge[{label(source.status)}]")
    when = t("not synced yet", "noch nicht abgeglichen")
    if moment := source.synced_at and source.synced_at.astimezone():
        when = f"{t('synced', 'abgeglichen')} {day(moment)}, {moment:%H:%M}"
    files = f"{counts.files} {t('file', 'Datei') if counts.files == 1 else t('files', 'Dateien')}"
    granted = f"{t('granted to', 'freigegeben für')} {plain(', '.join(source.default_grant) or '–')}"
    st.caption(" · ".join((label(source.kind), files, when, granted)))
    if source.status_message:
        (st.error if source.status == "error" else st.warning)(plain(source.status_message))
    buttons = st.container(horizontal=True, vertical_alignment="center")
    with errors():
        confirm = t(f"Confirm the deletion of {counts.held} files", f"Löschung von {counts.held} Dateien bestätigen")
        if counts.held and buttons.button(confirm, key=f"confirm-{id}", type="primary", disabled=paused):
            _sync(ws, id, confirm_deletions=True)
        if buttons.button(t("Sync now", "Jetzt abgleichen"), key=f"sync-{id}", disabled=paused):
            _sync(ws, id)
        testing = buttons.button(t("Test", "Testen"), key=f"test-{id}")
        if buttons.button(t("Resume", "Fortsetzen") if paused else t("Pause", "Anhalten"), key=f"pause-{id}"):
            (ws.sources.resume if paused else ws.sources.pause)(id)
            done(t("Saved.", "Gespeichert."))
        with buttons.popover(t("Remove", "Entfernen")):
            st.write(
                t(
                    "Its files leave the search and all pages. They stay untouched where they are kept.",
                    "Ihre Dateien verschwinden aus der Suche und allen Seiten. Am Ablageort bleiben sie unberührt.",
                )
            )
            if st.button(t("Remove this source", "Diese Quelle entfernen"), key=f"remove-{id}", type="primary"):
                ws.sources.remove(id)
                done(t("Removed.", "Entfernt."))
        opened = buttons.toggle(t("Settings", "Einstellungen"), key=f"open-{id}")
        if testing:
            ws.sources.test(id)
            st.success(t("The source answers.", "Die Quelle antwortet."))
        if opened:
            _settings(ws, source)
            _accounts(ws, source)


def _sync(ws: Workspace, source_id: str, *, confirm_deletions: bool = False) -> None:
    with st.spinner(t("Syncing…", "Wird abgeglichen…")):
        (report,) = ws.sources.sync(source_id, confirm_deletions=confirm_deletions)
    if report.failed:
        done(t("The sync failed.", "Der Abgleich ist fehlgeschlagen."))
    changed, removed = report.changed, report.removed
    done(t(f"{changed} new or changed, {removed} removed.", f"{changed} neu oder geändert, {removed} entfernt."))


def _grant_input(key: str, value: str) -> list[str]:
    text = st.text_input(
        t("Granted to", "Freigegeben für"),
        value,
        key=f"{key}-grant",
        help=t(
            "Users and groups, separated by commas, or “everyone”. They may read the files that have no permissions "
            "of their own, or that are open to all.",
            "Benutzer und Gruppen, durch Kommas getrennt, oder „everyone“. Sie dürfen die Dateien lesen, die keine "
            "eigenen Berechtigungen haben oder allen offenstehen.",
        ),
    )
    return names(text, ",")


def _settings(ws: Workspace, source: Source) -> None:
    id, policy = source.id, source.sync_policy
    with st.form(f"settings-{id}", border=False):
        name = st.text_input("Name", source.display_name, key=f"{id}-name")
        grant = _grant_input(id, ", ".join(source.default_grant))
        left, right = st.columns(2)
        minutes = t("Sync every … minutes", "Abgleich alle … Minuten")
        hours = t("Read all permissions again every … hours", "Alle Berechtigungen neu lesen alle … Stunden")
        example = t("Separated by semicolons, such as Personnel; *.mp4", "Mit Semikolon getrennt, etwa Personal; *.mp4")
        only, without = t("Include only", "Nur einbeziehen"), t("Leave out", "Auslassen")
        changed: dict[str, Any] = {
            "poll_seconds": round(
                60 * left.number_input(minutes, 0.1, value=policy.poll_seconds / 60, step=1.0, format="%g")
            ),
            "full_scan_seconds": round(
                3600 * right.number_input(hours, 0.001, value=policy.full_scan_seconds / 3600, step=1.0, format="%g")
            ),
            "include": names(left.text_input(only, "; ".join(policy.include), help=plain(example)), ";"),
            "exclude": names(right.text_input(without, "; ".join(policy.exclude), help=plain(example)), ";"),
            "webhook": left.checkbox(t("Take up changes at once", "Änderungen sofort übernehmen"), policy.webhook),
            "keep_originals": right.checkbox(
                t("Keep copies of the files", "Kopien der Dateien behalten"), policy.keep_originals
            ),
        }
        config = setting_inputs(ws, source.kind, id, json.loads(source.config_ref))
        if st.form_submit_button(t("Save", "Speichern"), key=f"save-{id}", type="primary"):
            with errors():
                config = with_secrets_kept(ws, source.kind, config)
                ws.sources.update(id, name=name, grant=grant, config=config, **changed)
                done(t("Saved.", "Gespeichert."))


def _accounts(ws: Workspace, source: Source) -> None:
    unmapped = paged(ws.sources.unmapped_accounts(source.id), f"accounts-{source.id}")
    if unmapped.empty:
        return
    st.markdown(f"**{t('Accounts that are mapped to nobody', 'Konten, die niemandem zugeordnet sind')}**")
    titles = {
        "principal": t("Account", "Konto"),
        "allowed": t("Files that admit it", "Dateien mit Zugriff"),
        "denied": t("Files that shut it out", "Dateien mit Sperre"),
    }
    st.dataframe(unmapped[list(titles)].rename(columns=titles), hide_index=True)
    with st.form(f"map-{source.id}", border=False), errors():
        left, right = st.columns(2)
        account = left.selectbox(titles["principal"], unmapped.principal)
        holder = right.selectbox(t("Belongs to", "Gehört zu"), ws.admin.principals().id.to_list(), index=None)
        if st.form_submit_button(t("Map", "Zuordnen")) and holder:
            ws.admin.map(holder, account)
            done(t("Saved.", "Gespeichert."))


def _add(ws: Workspace) -> None:
    st.subheader(t("Add a source", "Quelle hinzufügen"), anchor=False)
    kinds = sorted(ws.sources.kinds(), key=lambda kind: (kind != "local_fs", kind != "smb", kind))
    kind = st.selectbox(t("Kind", "Art"), kinds, format_func=label, key="kind", width=320)
    key = f"new-{kind}-{st.session_state.get('sources added', 0)}"
    with st.form(key, border=False):
        config = setting_inputs(ws, kind, key, {})
        grant = _grant_input(key, ws.access.name)
        if st.form_submit_button(t("Test and add", "Testen und hinzufügen"), key="add", type="primary"):
            with errors():
                given = {name: value for name, value in config.items() if value is not None}
                ws.sources.add(kind, with_secrets_kept(ws, kind, given), grant=grant)
                st.session_state["sources added"] = st.session_state.get("sources added", 0) + 1
                done(
                    t(
                        "Added. You can search while it is read.",
                        "Hinzugefügt. Sie können schon während des Lesens suchen.",
                    )
                )
