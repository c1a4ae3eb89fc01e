"""The documents, and one document with its versions, comparison, relations, reasons and corrections."""

from functools import partial
from html import escape

import streamlit as st
from ibis import _

from workbench.errors import NotFound
from workbench.knowledge.marks import RENDERED
from workbench.schema.ontology import load_ontology
from workbench.workspace.core import Workspace
from workbench.workspace.document_views import DocumentView, Related, VersionView

from . import document_corrections
from .ui import day, empty, errors, heading, label, language, paged, plain, t, url

LONGEST_TEXT = 300_000  # characters; beyond this a browser crawls


def render(ws: Workspace) -> None:
    document_id, version_id = st.query_params.get("document"), st.query_params.get("version")
    if not document_id and not version_id:
        _listing(ws)
        return
    try:
        document = ws.documents.get(document_id or ws.documents.version(version_id or "").document_id)
    except NotFound:
        empty(t("There is no such document, or it is not open to you.", "Dieses Dokument ist für Sie nicht verfügbar."))
        st.markdown(f"[{t('All documents', 'Alle Dokumente')}]({url('document')})")
        return
    _summary(ws, document)
    versions = {version.id: version for version in document.versions}
    # A comparison with a scan is full of reading errors, so it is not the one to open with.
    typed = [version for version in document.versions if version.files[0].format not in RENDERED]
    chosen = versions.get(version_id or "", (typed or document.versions)[-1])
    views = {
        "text": t("Text", "Text"),
        "compare": t("Compare", "Vergleich"),
        "related": t("Related documents", "Zugehörige Dokumente"),
        "why": t("Why do we think so?", "Woraus folgt das?"),
        "correct": t("Correct", "Korrigieren"),
    }
    if len(versions) == 1:
        del views["compare"]
    if "curator" not in ws.access.roles:
        del views["correct"]
    first = "compare" if "compare" in views and not version_id else "text"
    view = st.segmented_control(
        t("View", "Ansicht"),
        views,
        format_func=views.__getitem__,
        default=wanted if (wanted := st.query_params.get("view")) in views else first,
        required=True,
        key=f"view-{document.id}-{len(views)}",
        label_visibility="collapsed",
    )
    with errors():
        if view == "text":
            _text(ws, document, chosen)
        elif view == "compare":
            _comparison(ws, document, chosen)
        elif view == "related":
            _related(ws, document)
        elif view == "why":
            _reasons(ws, document)
        else:
            document_corrections.show(ws, document)


def _listing(ws: Workspace) -> None:
    purpose = t("Each document once, with all its drafts and copies.", "Jedes Dokument einmal, mit allen Fassungen.")
    heading(t("Documents", "Dokumente"), purpose)
    left, right = st.columns([3, 1], vertical_alignment="bottom")
    words = left.text_input(t("Title or path contains", "Titel oder Pfad enthält")).lower().split()
    several = right.toggle(t("Several versions", "Mehrere Fassungen"))
    table = ws.documents.table().filter(_.versions > int(several))
    for word in words:
        table = table.filter((_.title + " " + _.path).lower().contains(word))
    rows = paged(table.order_by(_.doc_date.desc(), _.title, _.document_id), "documents")
    if rows.empty:
        none = t("No documents yet. Add a folder under Sources.", "Noch keine Dokumente. Fügen Sie eine Quelle hinzu.")
        empty(t("No document matches.", "Kein Dokument passt.") if words or several else none)
        return
    columns = {
        "open": [url("document", document=id_) for id_ in rows.document_id],
        t("Title", "Titel"): rows.title,
        t("Type", "Art"): [_type(ws, id_) for id_ in rows.doc_type],
        t("Date", "Datum"): rows.doc_date.map(day),
        t("Versions", "Fassungen"): rows.versions,
        "Status": rows.status.map(label),
        t("File", "Datei"): rows.path,
    }
    link = st.column_config.LinkColumn("", display_text=t("Open", "Öffnen"), width=70)
    st.dataframe(columns, column_config={"open": link}, hide_index=True, height=520 if len(rows) > 14 else "auto")


def _summary(ws: Workspace, document: DocumentView) -> None:
    st.header(plain(document.title), anchor=False)
    facts = [plain(fact) for fact in (_type(ws, document.doc_type), day(document.doc_date), *document.parties) if fact]
    ordinals = {version.id: version.ordinal for version in document.versions}
    if len(ordinals) > 1 and (final := ordinals.get(document.latest_final_version_id or "")):
        facts.append(t(f"latest final: version {final}", f"letzte Endfassung: Fassung {final}"))
    if document.provisional:
        facts.append(t("provisional: read from a draft", "vorläufig: aus einem Entwurf gelesen"))
    if document.matter_id:
        facts.append(f"[{t('Open the matter', 'Zum Mandat')}]({url('matters', matter=document.matter_id)})")
    st.caption(" · ".join(facts))
    rows = [
        {
            t("Version", "Fassung"): version.ordinal,
            "Status": label(version.status),
            t("Date", "Datum"): day(version.made_at),
            t("Written by", "Verfasst von"): version.author or "",
            t("Sent by", "Versandt von"): ", ".join(filter(None, (version.sent_by, day(version.sent_at)))),
            t("Markup of", "Markup zu"): str(ordinals.get(version.redline_against or "", "")),
            t("Files", "Dateien"): ", ".join(dict.fromkeys(file.name for file in version.files)),
        }
        for version in document.versions
    ]
    st.dataframe(rows, hide_index=True)


def _text(ws: Workspace, document: DocumentView, chosen: VersionView) -> None:
    text, side = st.columns([2, 1], gap="medium")
    with side:
        version = document_corrections.choose(t("Version", "Fassung"), document, chosen)
        artifact = ws.documents.read(version.id)
        for file in version.files:
            st.download_button(
                plain(file.name),
                partial(_original, ws, version.id, file.id),
                file.name,
                icon=":material/download:",
                help=plain(file.path),
                key=file.id,
            )
        for comment in artifact.comments:
            st.caption(f"**{plain(comment.author or t('Comment', 'Kommentar'))}:** {plain(comment.text)}")
    with text:
        pages = next((file.pages for file in version.files if file.format in RENDERED), 0)
        if pages and st.toggle(t("Show the pages", "Seiten anzeigen")):
            page = st.number_input(t(f"Page, of {pages}", f"Seite, von {pages}"), 1, pages, width=160)
            st.image(ws.documents.preview(version.id, int(page)))
            return
        with st.container(border=True):
            st.html(f'<div style="white-space:pre-wrap;line-height:1.6">{escape(artifact.text[:LONGEST_TEXT])}</div>')
        if len(artifact.text) > LONGEST_TEXT:
            st.caption(t("The text goes on. Download the file for the rest.", "Der Rest steht in der Datei."))


def _original(ws: Workspace, version_id: str, file_id: str) -> bytes:
    return ws.documents.download(version_id, file_id).data


def _comparison(ws: Workspace, document: DocumentView, chosen: VersionView) -> None:
    before = document.versions[max(document.versions.index(chosen) - 1, 0)]
    left, middle, right = st.columns([2, 2, 1], vertical_alignment="bottom")
    with left:
        old = document_corrections.choose(t("From", "Von"), document, before)
    with middle:
        new = document_corrections.choose(t("To", "Zu"), document, chosen if chosen != before else document.versions[1])
    whole = right.toggle(t("Whole text", "Ganzer Text"))
    comparison = ws.documents.compare(old.id, new.id)
    if not (count := len(comparison.differences)):
        empty(t("These versions have the same wording.", "Diese Fassungen haben denselben Wortlaut."))
        return
    st.caption(t(f"Changes: {count}", f"Änderungen: {count}"))
    if any(file.format in RENDERED for file in (old.files[0], new.files[0])):
        st.caption(
            t("In a PDF or scan, some may be reading errors.", "Bei PDF oder Scan können Lesefehler dabei sein.")
        )
    st.container(border=True).html(comparison.html(None if whole else 160))


def _related(ws: Workspace, document: DocumentView) -> None:
    related = ws.documents.related(document.id)
    mails = ws.documents.thread(document.thread_id) if document.thread_id else []
    for one in related:
        doubt = t(" (uncertain)", " (unsicher)") if one.confidence < 0.7 else ""
        link = f"[{plain(one.title)}]({url('document', document=one.document_id)})"
        st.markdown(f"{_relation(one)} {link} {plain(day(one.doc_date))}{doubt}")
    if len(mails) > 1:
        st.subheader(t("Thread", "Verlauf"), anchor=False)
        for mail in mails:
            sent = mail.versions[0]
            link = f"[{plain(mail.title)}]({url('document', document=mail.id)})"
            title = f"**{plain(mail.title)}**" if mail.id == document.id else link
            st.markdown(f"{plain(day(sent.sent_at))} · {plain(sent.sent_by or '')} · {title}")
    elif not related:
        empty(t("No document is known to relate to this one.", "Es sind keine zugehörigen Dokumente bekannt."))


def _reasons(ws: Workspace, document: DocumentView) -> None:
    subjects = {
        one.document_id: f"{_relation(one)} {one.title} {day(one.doc_date)}"
        for one in ws.documents.related(document.id)
    }
    subjects |= {version.id: document_corrections.name(version) for version in document.versions}
    subjects[document.id] = t("Description", "Beschreibung")
    topics = {
        "chain": t("Belongs here", "Gehört hierher"),
        "order": t("Follows the one before", "Folgt der vorigen"),
        "status": "Status",
    }
    reasons = ws.documents.why(document.id, language())
    if not reasons:
        empty(t("There is no evidence to show you.", "Es gibt keine Belege, die Ihnen gezeigt werden können."))
    for subject_id in dict.fromkeys([document.id, *(version.id for version in document.versions), *subjects]):
        lines = [
            f"- {topics[one.about] + ': ' if one.about in topics else ''}{plain(one.text)}"
            + (f" “{plain(one.quote)}”" if one.quote else "")
            + (f" :gray[· {plain(one.path.rpartition('/')[2])}]" if one.path else "")
            for one in reasons
            if one.subject_id == subject_id
        ]
        if lines:
            st.markdown("\n".join([f"**{plain(subjects[subject_id])}**", *lines]))


def _relation(related: Related) -> str:
    outgoing, incoming = {
        "annex_of": (t("Annex to", "Anlage zu"), t("Has the annex", "Hat die Anlage")),
        "amends": (t("Amends", "Ändert"), t("Amended by", "Geändert durch")),
        "supersedes": (t("Replaces", "Ersetzt"), t("Replaced by", "Ersetzt durch")),
        "responds_to": (t("Answers", "Antwortet auf"), t("Answered by", "Beantwortet durch")),
    }.get(related.kind, (t("Refers to", "Verweist auf"), t("Referred to in", "Genannt in")))
    return outgoing if related.direction == "outgoing" else incoming


def _type(ws: Workspace, doc_type: object) -> str:
    return load_ontology(ws.store.folder).label("doc_types", doc_type, language()) if isinstance(doc_type, str) else ""
