"""One matter: its timeline, parties and files, the reasons for each, and the means to correct them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, get_args

import pandas as pd
import streamlit as st
from ibis import _

from workbench.schema.ontology import load_ontology
from workbench.schema.rows import Evidence
from workbench.schema.taxonomies import MatterKind, MatterStatus, PartyRole
from workbench.workspace.core import Workspace
from workbench.workspace.matter_views import MatterView

from .ui import day, done, empty, errors, label, language, paged, plain, t, url

FILE_ROWS = 200
REASONS = {
    "matter_folder": ("From the folder", "Aus dem Ordner"),
    "matter_reference": ("It bears the reference", "Trägt das Aktenzeichen"),
    "matter_thread": ("Its mail thread is in this matter", "Der E-Mail-Verlauf gehört zu diesem Mandat"),
    "matter_copy": ("Its text is that of a file in this matter", "Der Text entspricht einer Datei dieses Mandats"),
    "matter_likeness": ("Shared names and wording", "Gemeinsame Namen und Begriffe"),
    "matter_model": ("The language model chose it", "Vom Sprachmodell gewählt"),
    "matter_none": ("Nothing ties it to a matter", "Nichts verbindet sie mit einem Mandat"),
    "matter_edit": ("Set by", "Festgelegt von"),
    "matter_list": ("From the matter list", "Aus der Aktenliste"),
    "matter_writer": ("Writes its mail and papers", "Schreibt E-Mails und Dokumente"),
    "matter_date": ("The date of a document", "Das Datum eines Dokuments"),
    "matter_subject": ("The most common subject", "Der häufigste Betreff"),
    "matter_document_type": ("The types of its documents", "Die Arten der Dokumente"),
    "matter_wording": ("Typical words, such as", "Typische Wörter, etwa"),
    "party_cue": ("A document gives the role", "Ein Dokument nennt die Rolle"),
    "party_side": ("A party to a contract or lawsuit", "Partei eines Vertrags oder Verfahrens"),
    "party_named": ("Named in its files", "In den Dateien genannt"),
    "party_register": ("Register number", "Registernummer"),
    "client_folder": ("Named first in the folder's name", "Im Ordnernamen zuerst genannt"),
    "client_represented": ("We appear as its lawyers", "Wir treten als Bevollmächtigte auf"),
    "client_addressed": (
        "Our engagement letter or bill is addressed to it",
        "Adressat von Mandatsschreiben oder Rechnung",
    ),
    "client_mail": ("We write to it directly", "Wir schreiben direkt an"),
}
FIELDS = {
    "title": ("Title", "Titel"),
    "reference_numbers": ("References", "Aktenzeichen"),
    "matter_kind": ("Kind", "Art"),
    "practice_area": ("Practice area", "Rechtsgebiet"),
    "responsible": ("Responsible", "Zuständig"),
    "status": ("Status", "Status"),
    "start": ("From", "Von"),
    "end": ("To", "Bis"),
    "party": ("Party", "Beteiligter"),
}


def render(ws: Workspace, matter_id: str) -> None:
    st.markdown(f"[‹ {t('All matters', 'Alle Mandate')}]({url('matters')})")
    with errors():
        matter = ws.matters.get(matter_id)
        st.header(plain(matter.title), anchor=False)
        facts = [
            *matter.reference_numbers[:3],
            label(matter.matter_kind),
            _shown(ws, "practice_area", matter.practice_area),
        ]
        facts += [label(matter.status) if matter.status != "unknown" else "", ", ".join(matter.responsible)]
        facts.append(" – ".join(filter(None, map(day, (matter.time_range.start, matter.time_range.end)))))
        st.caption(plain(" · ".join(filter(None, facts))))
        views = {
            "timeline": (t("Timeline", "Verlauf"), _timeline),
            "parties": (t("Parties", "Beteiligte"), _parties),
            "files": (t("Files", "Dateien"), lambda ws, matter: files(ws, matter.id)),
            "why": (t("Why do we think so", "Warum wir das annehmen"), _why),
        }
        if "curator" in ws.access.roles:
            views["correct"] = (t("Correct", "Korrigieren"), _correct)
        views[view({key: name for key, (name, _draw) in views.items()})][1](ws, matter)


def view(names: Mapping[str, str]) -> str:
    """The part of the page that is chosen. A link may name it."""
    first = st.query_params.get("view", "")
    first = first if first in names else next(iter(names))
    chosen = st.segmented_control(
        t("View", "Ansicht"), list(names), format_func=names.__getitem__, default=first, label_visibility="collapsed"
    )
    return chosen or first


def linked_table(
    links: Sequence[str | None], columns: Mapping[str, Iterable[Any]], key: str | None = None
) -> list[int]:
    """With a `key`, rows can be ticked, and their positions are returned."""
    frame = pd.DataFrame({"link": links} | {name: list(values) for name, values in columns.items()})
    config = {"link": st.column_config.LinkColumn("", display_text=t("Open", "Öffnen"), width=70)}
    if key is None:
        st.dataframe(frame, hide_index=True, height="content", column_config=config)
        return []
    event = st.dataframe(frame, hide_index=True, height="content", column_config=config, on_select="rerun", key=key)
    return [row for row in event["selection"]["rows"] if row < len(frame)]


def reason(note: str | None, quote: object = None) -> str:
    text = t(*REASONS[note]) if note in REASONS else ""
    return f"{text}: {quote}" if isinstance(quote, str) and note != "matter_document_type" else text


def titles(ws: Workspace) -> dict[str, str]:
    rows = ws.matters.table().select("id", "title", "reference_numbers").to_pyarrow().to_pylist()
    return {row["id"]: " ".join([*row["reference_numbers"][:1], row["title"]]) for row in rows}


def choose_matter(names: Mapping[str, str], caption: str, key: str) -> str | None:
    return st.selectbox(caption, list(names), None, names.__getitem__, key=key, placeholder=t("Choose", "Auswählen"))


def assign(ws: Workspace, file_ids: Sequence[str], matter_id: str | None) -> None:
    with errors(), st.spinner():
        ws.matters.assign(file_ids, matter_id)
        done(t("Filed.", "Zugeordnet."))


def files(ws: Workspace, matter_id: str | None) -> None:
    table = ws.matters.files(matter_id)
    if part := st.text_input(t("Path contains", "Pfad enthält")):
        table = table.filter(_.path.lower().contains(part.lower())).order_by("path")
    rows = paged(table, "files", FILE_ROWS)
    if rows.empty:
        empty(t("There are no such files.", "Es gibt keine solchen Dateien."))
        return
    curator = "curator" in ws.access.roles
    ticked = linked_table(
        [url("document", document=id_) if isinstance(id_, str) else None for id_ in rows["document_id"]],
        {
            t("File", "Datei"): rows["path"],
            t("Why", "Warum"): map(reason, rows["note"], rows["quote"]),
            t("Confidence", "Sicherheit"): rows["confidence"].map("{:.0%}".format),
        },
        key=f"files-{hash(tuple(rows['id']))}" if curator else None,  # ticks must not outlive the rows
    )
    if not (chosen := list(rows["id"].iloc[ticked])):
        if curator:
            st.caption(
                t(
                    "Tick files to move them or split them off.",
                    "Markieren Sie Dateien, um sie zu verschieben oder abzutrennen.",
                )
            )
        return
    left, right = st.columns(2)
    with left.container(border=True):
        other = choose_matter(
            {k: v for k, v in titles(ws).items() if k != matter_id}, t("Move to", "Verschieben nach"), "to"
        )
        if st.button(t("Move", "Verschieben"), disabled=not other):
            assign(ws, chosen, other)
        if matter_id and st.button(t("They belong to no matter", "Sie gehören zu keinem Mandat")):
            assign(ws, chosen, None)
    with right.container(border=True):
        title = st.text_input(t("Title of a new matter", "Titel eines neuen Mandats"))
        if st.button(t("Make them a matter", "Als Mandat anlegen"), disabled=not title):
            with errors(), st.spinner():
                ws.matters.split(matter_id, chosen, title)
                done(t("They are a matter of their own now.", "Sie sind jetzt ein eigenes Mandat."))


def _timeline(ws: Workspace, matter: MatterView) -> None:
    rows = paged(ws.matters.timeline(matter.id), "timeline", FILE_ROWS)
    if rows.empty:
        empty(t("This matter has no documents yet.", "Dieses Mandat hat noch keine Dokumente."))
        return
    ontology = load_ontology(ws.store.folder)
    linked_table(
        [url("document", document=id_) for id_ in rows["document_id"]],
        {
            t("Date", "Datum"): map(day, rows["doc_date"]),
            t("Document", "Dokument"): rows["title"],
            t("Type", "Art"): [
                ontology.label("doc_types", id_, language()) if id_ else "" for id_ in rows["doc_type"].fillna("")
            ],
            t("Versions", "Fassungen"): rows["versions"],
            t("Status", "Status"): rows["status"].map(label),
        },
    )


def _parties(ws: Workspace, matter: MatterView) -> None:
    parties = sorted(matter.appearances, key=lambda party: get_args(PartyRole).index(party.role))
    if not parties:
        empty(
            t(
                "No party was found. You can add one under Correct.",
                "Keine Beteiligten gefunden. Sie lassen sich unter Korrigieren ergänzen.",
            )
        )
        return
    st.caption(
        t("Open a party to see its other matters.", "Öffnen Sie einen Beteiligten, um seine anderen Mandate zu sehen.")
    )
    linked_table(
        [url("matters", view="conflicts", name=party.name) for party in parties],
        {
            t("Name", "Name"): [party.name for party in parties],
            t("Role", "Rolle"): [label(party.role) for party in parties],
            t("Numbers", "Nummern"): [", ".join(number.value for number in party.identifiers) for party in parties],
            t("Also written", "Auch geschrieben"): [", ".join(party.aliases) for party in parties],
        },
    )


def _why(ws: Workspace, matter: MatterView) -> None:
    claims: list[tuple[str, str, float, Evidence]] = [
        (t(*FIELDS[fact.field]), _shown(ws, fact.field, fact.value), fact.confidence, evidence)
        for fact in sorted(matter.facts, key=lambda fact: list(FIELDS).index(fact.field))
        for evidence in fact.evidence
    ]
    claims += [(label(p.role), p.name, p.confidence, evidence) for p in matter.appearances for evidence in p.evidence]
    found = ws.matters.files(matter.id).select("content_hash", "path", "document_id").to_pyarrow().to_pylist()
    by_blob = {row["content_hash"]: row for row in found}
    sources = [by_blob.get(claim[3].content_hash, {}) for claim in claims]
    linked_table(
        [url("document", document=source["document_id"]) if source.get("document_id") else None for source in sources],
        {
            t("Fact", "Angabe"): [claim[0] for claim in claims],
            t("Value", "Wert"): [claim[1] for claim in claims],
            t("Confidence", "Sicherheit"): [f"{claim[2]:.0%}" for claim in claims],
            t("Why", "Warum"): [reason(claim[3].note, claim[3].quote) for claim in claims],
            t("File", "Datei"): [source.get("path", "").rpartition("/")[2] for source in sources],
        },
    )


def _correct(ws: Workspace, matter: MatterView) -> None:
    areas = [area.id for area in load_ontology(ws.store.folder).in_scope("practice_areas")]
    choices = {"matter_kind": get_args(MatterKind), "practice_area": areas, "status": get_args(MatterStatus)}
    with st.form("facts"):
        values: dict[str, Any] = {"title": st.text_input(t(*FIELDS["title"]), matter.title)}
        for column, (name, options) in zip(st.columns(3), choices.items(), strict=True):
            shown = {id_: _shown(ws, name, id_) for id_ in (getattr(matter, name), *options)}
            values[name] = column.selectbox(t(*FIELDS[name]), list(shown), format_func=shown.__getitem__)
        for column, name in zip(st.columns(2), ("reference_numbers", "responsible"), strict=True):
            caption = t(*FIELDS[name]) + t(", one a line", ", je Zeile ein Eintrag")
            values[name] = column.text_area(caption, "\n".join(getattr(matter, name))).splitlines()
        if st.form_submit_button(t("Save", "Speichern"), type="primary"):
            with errors(), st.spinner():
                ws.matters.correct(matter.id, **{name: v for name, v in values.items() if v != getattr(matter, name)})
                done(t("Saved.", "Gespeichert."))
    left, right = st.columns(2)
    with left.form("party"):
        party = st.selectbox(
            t("Party, or a new name", "Beteiligter oder neuer Name"),
            [p.name for p in matter.parties],
            accept_new_options=True,
        )
        roles = {role: label(role) for role in get_args(PartyRole)} | {"": t("Not a party", "Nicht beteiligt")}
        role = st.selectbox(t("Role", "Rolle"), list(roles), format_func=roles.__getitem__)
        if st.form_submit_button(t("Set the role", "Rolle festlegen")):
            with errors(), st.spinner():
                ws.matters.correct_party(matter.id, party or "", role or None)
                done(t("Saved.", "Gespeichert."))
    with right.container(border=True):
        others = {id_: title for id_, title in titles(ws).items() if id_ != matter.id}
        other = choose_matter(
            others, t("Merge another matter into this one", "Ein anderes Mandat in dieses aufnehmen"), "merge"
        )
        if st.button(t("Merge", "Zusammenführen"), disabled=not other) and other:
            with errors(), st.spinner():
                st.query_params["matter"] = ws.matters.merge(matter.id, other).id
                done(t("Merged.", "Zusammengeführt."))
        st.caption(
            t("To split the matter, tick files under Files.", "Zum Aufteilen markieren Sie Dateien unter Dateien.")
        )
    _history(ws, matter)


def _history(ws: Workspace, matter: MatterView) -> None:
    actions = {
        "move": t("Files assigned", "Dateien zugeordnet"),
        "split": t("Split", "Aufgeteilt"),
        "merge": t("Merged", "Zusammengeführt"),
        "correct": t("Corrected", "Korrigiert"),
    }
    for edit in ws.matters.edits(matter.id).head(20).to_dict("records"):
        what = t(*FIELDS[edit["field"]]) if edit["field"] in FIELDS else ""
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(
                plain(" · ".join(filter(None, (day(edit["created_at"]), edit["author"], actions[edit["kind"]], what))))
            )
            if st.button(t("Undo", "Zurücknehmen"), key=edit["id"]):
                with errors(), st.spinner():
                    ws.matters.undo(edit["id"])
                    done(t("Undone.", "Zurückgenommen."))


def _shown(ws: Workspace, field: str, value: str) -> str:
    if field == "practice_area":
        return load_ontology(ws.store.folder).label("practice_areas", value, language())
    if field in ("start", "end"):
        return day(date.fromisoformat(value))
    return label(value) if field in ("matter_kind", "status") else value
