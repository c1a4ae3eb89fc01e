"""Matters: the list, the conflict check, the doubtful assignments, and who we are."""

import pandas as pd
import streamlit as st

from workbench.schema.ontology import load_ontology
from workbench.workspace.core import Workspace

from . import matter
from .matter import choose_matter, reason
from .ui import day, done, empty, errors, heading, label, language, paged, plain, t, url

QUEUE_ROWS = 10


def render(ws: Workspace) -> None:
    if matter_id := st.query_params.get("matter"):
        matter.render(ws, matter_id)
        return
    heading(
        t("Matters", "Mandate"),
        t("What belongs together, and who is on which side.", "Was zusammengehört, und wer auf welcher Seite steht."),
    )
    views = {
        "list": (t("All matters", "Alle Mandate"), _list),
        "conflicts": (t("Conflict check", "Kollisionsprüfung"), _conflicts),
        "doubtful": (t("Doubtful files", "Unklare Dateien"), _doubtful),
        "unfiled": (t("Files with no matter", "Dateien ohne Mandat"), _unfiled),
        "firm": (t("Our firm and matter list", "Kanzlei und Aktenliste"), _firm),
    }
    views[matter.view({key: name for key, (name, _) in views.items()})][1](ws)


def _list(ws: Workspace) -> None:
    query = st.text_input(t("Title, reference, party or lawyer", "Titel, Aktenzeichen, Partei oder Anwalt"))
    rows = paged(ws.matters.table(query), "matters")
    if rows.empty:
        empty(
            t("No matter has these words.", "Kein Mandat enthält diese Wörter.")
            if query
            else t(
                "No matters yet. Add a folder, or import the matter list.",
                "Noch keine Mandate. Fügen Sie einen Ordner hinzu oder importieren Sie die Aktenliste.",
            )
        )
        return
    ontology = load_ontology(ws.store.folder)
    matter.linked_table(
        [url("matters", matter=id_) for id_ in rows["id"]],
        {
            t("Reference", "Aktenzeichen"): [next(iter(references), "") for references in rows["reference_numbers"]],
            t("Matter", "Mandat"): rows["title"],
            t("Client", "Mandant"): rows["clients"].map(", ".join),
            t("Other side", "Gegenseite"): rows["opposing_parties"].map(", ".join),
            t("Practice area", "Rechtsgebiet"): [
                ontology.label("practice_areas", id_, language()) for id_ in rows["practice_area"]
            ],
            t("Latest", "Zuletzt"): rows["end"].map(day),
            t("Files", "Dateien"): rows["files"],
        },
    )


def _conflicts(ws: Workspace) -> None:
    name = st.text_input(t("Name or register number", "Name oder Registernummer"), st.query_params.get("name", ""))
    st.caption(
        t(
            "This covers the parties of the matters that you may see.",
            "Geprüft werden die Beteiligten der Mandate, die Sie sehen dürfen.",
        )
    )
    if not name.strip():
        return
    with errors():
        rows = ws.matters.conflict_check(name)
        if rows.empty:
            empty(
                t("No party has this or a similar name.", "Kein Beteiligter trägt diesen oder einen ähnlichen Namen.")
            )
            return
        for _, party in rows.groupby("party_id"):
            if {"client", "opposing_party"} <= set(party["role"]):
                who = plain(party["name"].iloc[0])
                st.warning(
                    t(
                        f"{who} is our client in one matter and on the other side in another.",
                        f"{who} ist in einem Mandat Mandant und in einem anderen Gegner.",
                    )
                )
        matches = {
            "same_number": t("Same number", "Gleiche Nummer"),
            "same_name": t("Same name", "Gleicher Name"),
            "other_legal_form": t("Other legal form", "Andere Rechtsform"),
            "part_of_name": t("Part of the name", "Teil des Namens"),
            "similar": t("Similar", "Ähnlich"),
        }
        matter.linked_table(
            [url("matters", matter=id_) for id_ in rows["matter_id"]],
            {
                t("Name", "Name"): rows["name"],
                t("Match", "Treffer"): rows["match"].map(matches),
                t("Numbers", "Nummern"): rows["identifiers"].map(", ".join),
                t("Role", "Rolle"): rows["role"].map(label),
                t("Matter", "Mandat"): rows["matter"],
                t("Reference", "Aktenzeichen"): rows["reference"].fillna(""),
            },
        )


def _doubtful(ws: Workspace) -> None:
    rows = paged(ws.matters.doubtful(), "doubtful", QUEUE_ROWS)
    if rows.empty:
        empty(t("No assignment is in doubt.", "Keine Zuordnung ist unklar."))
        return
    titles = matter.titles(ws)
    for row in rows.astype(object).where(pd.notna(rows), None).to_dict("records"):
        with st.container(border=True):
            name = plain(row["path"])
            st.markdown(f"[{name}]({url('document', document=row['document_id'])})" if row["document_id"] else name)
            now = titles.get(row["matter_id"], t("No matter", "Kein Mandat"))
            st.caption(plain(f"{now} · {reason(row['note'], row['quote'])}"))
            if "curator" not in ws.access.roles:
                continue
            choices = {id_: titles[id_] for id_ in (row["matter_id"], row["candidate_id"]) if id_ in titles}
            with st.container(horizontal=True):
                for id_, title in [*choices.items(), (None, t("No matter", "Kein Mandat"))]:
                    if st.button(plain(title), key=f"{row['id']}-{id_}"):
                        matter.assign(ws, [row["id"]], id_)
                with st.popover(t("Another matter", "Anderes Mandat")):
                    other = choose_matter(titles, t("Matter", "Mandat"), f"other-{row['id']}")
                    if st.button(t("File it there", "Dort ablegen"), key=f"file-{row['id']}", disabled=not other):
                        matter.assign(ws, [row["id"]], other)


def _unfiled(ws: Workspace) -> None:
    matter.files(ws, None)


def _firm(ws: Workspace) -> None:
    firm, admin = ws.matters.firm(), "admin" in ws.access.roles
    st.subheader(t("Who we are", "Wer wir sind"), anchor=False)
    st.caption(
        t("Confirmed.", "Bestätigt.")
        if firm.confirmed
        else t(
            "Inferred from mail and letterheads, and not yet confirmed. Sides and roles depend on it.",
            "Aus E-Mails und Briefköpfen erschlossen und noch nicht bestätigt. Seiten und Rollen hängen davon ab.",
        )
    )
    with st.form("firm"):
        names = st.text_area(
            t("The firm's names, one a line", "Namen der Kanzlei, einer je Zeile"), "\n".join(firm.names)
        )
        domains = st.text_area(
            t("Its mail domains, one a line", "Ihre E-Mail-Domains, eine je Zeile"), "\n".join(firm.domains)
        )
        if st.form_submit_button(t("Confirm", "Bestätigen"), type="primary", disabled=not admin):
            with errors():
                ws.matters.confirm_firm(names.splitlines(), domains.splitlines())
                done(t("The firm is confirmed.", "Die Kanzlei ist bestätigt."))
    if firm.people:
        st.caption(t("Our people: ", "Unsere Leute: ") + plain(", ".join(firm.people)))
    if not admin:
        return
    st.subheader(t("Matter list", "Aktenliste"), anchor=False)
    st.caption(
        t(
            "An export from your practice-management system overrules what is inferred. It replaces the last import.",
            "Ein Export aus Ihrer Kanzleisoftware geht dem Erschlossenen vor. Er ersetzt den letzten Import.",
        )
    )
    upload = st.file_uploader(t("CSV or Excel file", "CSV- oder Excel-Datei"), ["csv", "txt", "xlsx", "xls", "ods"])
    if upload and st.button(t("Import", "Importieren")):
        with errors(), st.spinner():
            found = ws.matters.import_list(upload.getvalue(), upload.name)
            st.success(t(f"Matters imported: {len(found.matters)}", f"Importierte Mandate: {len(found.matters)}"))
            if found.warnings:
                st.warning("\n".join(f"- {plain(warning)}" for warning in found.warnings[:50]))
