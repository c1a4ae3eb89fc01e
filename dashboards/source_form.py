"""The inputs for a connector's settings, drawn from their schema, so that a firm's own connector gets them too."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from workbench.workspace.core import Workspace

from .ui import plain, t

TITLES = {
    "path": ("Path", "Pfad"),
    "permissions": ("Permissions to read", "Zu lesende Berechtigungen"),
    "accounts_file": ("File of users and their SIDs", "Datei der Benutzer und ihrer SIDs"),
    "username": ("User name", "Benutzername"),
    "password": ("Password", "Passwort"),
    "encrypt": ("Require encryption", "Verschlüsselung verlangen"),
    "host": ("Server", "Server"),
    "security": ("Encryption", "Verschlüsselung"),
    "ca_file": ("Certificate file", "Zertifikatsdatei"),
    "url": ("Address", "Adresse"),
    "token_url": ("Token address", "Token-Adresse"),
    "client_id": ("Client ID", "Client-ID"),
    "client_secret": ("Client secret", "Geheimer Clientschlüssel"),
    "refresh_token": ("Refresh token", "Refresh-Token"),
    "site": ("Site address", "Adresse der Website"),
    "tenant": ("Tenant ID", "Tenant-ID"),
    "library": ("Library", "Bibliothek"),
    "notification_url": ("Address for notifications", "Adresse für Benachrichtigungen"),
    "graph_url": ("Graph address", "Graph-Adresse"),
    "login_url": ("Sign-in address", "Anmeldeadresse"),
    "customer_id": ("Customer ID", "Kundennummer"),
    "folders": ("Folder IDs", "Ordner-IDs"),
    "cabinet_rights": ("Admit all who may view the cabinet", "Alle zulassen, die das Cabinet sehen dürfen"),
}


def names(text: str, separator: str) -> list[str]:
    return [name.strip() for name in text.split(separator) if name.strip()]


def setting_inputs(ws: Workspace, kind: str, key: str, stored: Mapping[str, Any]) -> dict[str, Any]:
    fields = ws.sources.settings(kind)
    main = st.container()
    more = st.expander(t("More settings", "Weitere Einstellungen"))
    values = {}
    for name, field in fields.items():
        with main if field["required"] or name == "password" else more:
            values[name] = _input(name, field, stored.get(name, field.get("default")), f"{key}-{name}")
    return values


def with_secrets_kept(ws: Workspace, kind: str, config: Mapping[str, Any]) -> dict[str, Any]:
    """The settings, with each secret that was typed in moved to the keyring."""
    secret = {name for name, field in ws.sources.settings(kind).items() if field.get("format") == "password"}
    return {n: ws.sources.keep_secret(value) if value and n in secret else value for n, value in config.items()}


def _input(name: str, field: Mapping[str, Any], value: Any, key: str) -> object:
    title = t(*TITLES[name]) if name in TITLES else plain(field["title"])
    hint = plain(field.get("description", "")) or None
    if "enum" in field:
        return st.selectbox(title, field["enum"], field["enum"].index(value) if value else 0, key=key, help=hint)
    if field.get("type") == "boolean":
        return st.checkbox(title, bool(value), key=key, help=hint)
    if field.get("type") == "array":
        return names(st.text_input(title, "; ".join(value or ()), key=key, help=hint), ";")
    if field.get("format") == "password":
        hint = t(
            "It goes to this machine's keyring. Or type env:NAME to name an environment variable.",
            "Es kommt in den Schlüsselbund dieses Rechners. Oder nennen Sie mit env:NAME eine Umgebungsvariable.",
        )
        return st.text_input(title, value or "", key=key, help=hint, type="password", autocomplete="off") or None
    return st.text_input(title, "" if value is None else str(value), key=key, help=hint).strip() or None
