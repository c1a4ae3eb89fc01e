"""Search: passages with their filters, who has done such work, and what an opposing counsel has accepted."""

from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from workbench.schema.ontology import load_ontology
from workbench.search.highlights import marked_html, window
from workbench.search.query import LONGEST_QUERY
from workbench.workspace.core import Workspace
from workbench.workspace.search import Narrowed

from .ui import day, empty, errors, heading, label, language, plain, t, url

STEP = 10


def render(ws: Workspace) -> None:
    heading(
        t("Search", "Suche"),
        t(
            "Ask in English or German. Put exact words in quotes, or name a party to search its documents first.",
            "Fragen Sie auf Deutsch oder Englisch. Anführungszeichen suchen wörtlich, ein Parteiname grenzt ein.",
        ),
    )
    st.session_state.setdefault("search-query", st.query_params.get("q", ""))
    query = st.text_input(
        t("Search for", "Suchbegriff"),
        key="search-query",
        max_chars=LONGEST_QUERY,
        placeholder=t("liability cap without carve-outs", "Wettbewerbsverbot mit Karenzentschädigung"),
        icon=":material/search:",
        label_visibility="collapsed",
        on_change=_restart,
    ).strip()
    views = {
        "passages": t("Passages", "Fundstellen"),
        "who": t("Who has done this before?", "Wer hat das schon gemacht?"),
        "accepted": t("What has opposing counsel accepted?", "Was hat die Gegenseite akzeptiert?"),
    }
    view = st.segmented_control(
        t("View", "Ansicht"),
        views,
        format_func=views.__getitem__,
        default=wanted if (wanted := st.query_params.get("view")) in views else "passages",
        required=True,
        key="search-view",
        label_visibility="collapsed",
    )
    with errors():
        names = ws.search.names()
        if view == "accepted":
            _accepted(ws, query, names)
        elif not query:
            empty(
                t(
                    "Type a clause, a question, a name or a reference.",
                    "Geben Sie ein Thema, einen Namen oder ein Aktenzeichen ein.",
                )
            )
        elif view == "who":
            _who(ws, query)
        else:
            _passages(ws, query, names)


def _restart() -> None:
    st.session_state.pop("search-example", None)
    st.session_state.pop("search-shown", None)


def _passages(ws: Workspace, query: str, names: dict[str, dict[str, str]]) -> None:
    results, side = st.columns([3, 1], gap="large")
    with side:
        filters = _filters(ws, query, names)
        every = st.toggle(t("Show every version", "Alle Fassungen zeigen"), key="search-every")
    with results:
        shown = st.session_state.get("search-shown", STEP)
        if example := st.session_state.get("search-example"):
            st.markdown(t("Clauses like ", "Klauseln wie ") + f"**{plain(example[1])}**")
            st.button(t("Back to the results", "Zurück zu den Treffern"), on_click=_restart, icon=":material/undo:")
            hits = ws.search.similar(example[0], shown + 1, **filters)
        else:
            hits = ws.search(query, shown + 1, versions="all" if every else "latest", **filters)
        if hits.attrs["notice"]:
            st.caption(":material/info: " + plain(hits.attrs["notice"]))
        if hits.empty:
            empty(
                t(
                    "Nothing that you may read matches. Try other words or fewer filters.",
                    "Keine Treffer in Ihren Akten. Versuchen Sie andere Wörter oder weniger Filter.",
                )
            )
        for position, hit in enumerate(hits.head(shown).itertuples()):
            _hit(hit, position, names["matter"])
        if len(hits) > shown:
            st.button(t("More", "Mehr"), on_click=st.session_state.update, args=({"search-shown": shown + STEP},))


def _filters(ws: Workspace, query: str, names: dict[str, dict[str, str]]) -> Narrowed:
    ontology, facets = load_ontology(ws.store.folder), ws.search.facets(query)
    named = names | {
        "doc_type": {id: ontology.label("doc_types", id, language()) for id in ontology.doc_types},
        "language": {"en": t("English", "Englisch"), "de": t("German", "Deutsch"), "und": t("Unknown", "Unbekannt")},
    }

    def choose(facet: str, title: str) -> list[str]:
        counts, key = facets[facet], f"search-{facet}"
        return st.multiselect(
            title,
            list(dict.fromkeys([*counts, *st.session_state.get(key, [])])),
            format_func=lambda value: f"{named.get(facet, {}).get(value) or label(value)} ({counts.get(value, 0)})",
            key=key,
            placeholder=t("All", "Alle"),
        )

    def bound(title: str, key: str) -> Any:
        return st.date_input(title, None, "1950-01-01", "2100-01-01", key=key, format="DD.MM.YYYY")

    return Narrowed(
        matter=choose("matter", t("Matter", "Mandat")),
        client=choose("client", t("Client", "Mandant")),
        doc_type=choose("doc_type", t("Type", "Art")),
        status=choose("status", "Status"),
        language=choose("language", t("Language", "Sprache")),
        since=bound(t("Dated from", "Datum ab"), "search-since"),
        until=bound(t("Dated until", "Datum bis"), "search-until"),
    )


def _hit(hit: Any, position: int, matters: dict[str, str]) -> None:
    title = hit.title or hit.path.rpartition("/")[2]
    place = " ".join(filter(None, (hit.locus, hit.heading if hit.heading != title else None)))
    kinds = {"comment": t("Comment", "Kommentar"), "quoted": t("Quoted mail", "Zitierte E-Mail")}
    facts = [
        matters.get(hit.matter_id),
        day(hit.doc_date),
        label(hit.status) if hit.status not in (None, "unknown") else None,
        t(f"{hit.versions} versions match", f"{hit.versions} Fassungen passen") if hit.versions > 1 else None,
        t(f"Page {hit.page}", f"Seite {hit.page}") if hit.page else None,
        kinds.get(hit.kind),
    ]
    with st.container(border=True, gap="xsmall"):
        link = f"[{plain(title)}]({url('document', version=hit.version_id)})" if hit.version_id else plain(title)
        st.markdown(f"**{link}**" + (f" · {plain(place)}" if place else ""))
        st.caption(plain(" · ".join(filter(None, facts))))
        start, end = window(hit.text, hit.highlights)
        inside = [(first - start, last - start) for first, last in hit.highlights if start <= first and last <= end]
        html = "… " * (start > 0) + marked_html(hit.text[start:end], inside) + " …" * (end < len(hit.text))
        if end - start < len(hit.text):
            whole = f"<p style='white-space:pre-line'>{marked_html(hit.text, hit.highlights)}</p>"
            html += (
                f"<details><summary style='opacity:.6'>{t('Whole passage', 'Ganze Stelle')}</summary>{whole}</details>"
            )
        st.html(f"<div>{html}</div><small style='opacity:.6'>{escape(hit.path)}</small>")
        st.button(
            t("More like this", "Ähnliche Klauseln"),
            key=f"search-like-{position}",
            type="tertiary",
            icon=":material/manage_search:",
            on_click=st.session_state.update,
            args=({"search-example": (hit.passage_id, f"{title} {place}"), "search-shown": STEP},),
        )


def _who(ws: Workspace, query: str) -> None:
    people = ws.search.who(query)
    if people.empty:
        empty(
            t(
                "Nobody is known to have worked on this in your matters.",
                "In Ihren Akten hat niemand erkennbar daran gearbeitet.",
            )
        )
    for person in people.itertuples():
        with st.container(border=True, gap="xsmall"):
            st.markdown(f"**{plain(person.person)}**")
            latest = t(" · latest ", " · zuletzt ") + day(person.latest) if day(person.latest) else ""
            st.caption(t("Matters: ", "Mandate: ") + str(person.matters) + latest)
            documents = list(zip(person.titles, person.document_ids, strict=True))[:6]
            st.markdown(" · ".join(f"[{plain(title)}]({url('document', document=id)})" for title, id in documents))


def _accepted(ws: Workspace, topic: str, names: dict[str, dict[str, str]]) -> None:
    counsel = names["opposing_counsel"]
    if not counsel:
        empty(
            t(
                "None of your matters has an opposing counsel yet.",
                "In Ihren Mandaten ist noch kein Gegenanwalt bekannt.",
            )
        )
        return
    chosen = st.selectbox(
        t("Opposing counsel", "Gegenanwalt"), sorted(counsel, key=counsel.__getitem__), format_func=counsel.__getitem__
    )
    records = ws.search.accepted(chosen, topic)
    if records.empty:
        empty(
            t(
                "No accepted change is on record. Try with no search words.",
                "Keine akzeptierte Änderung bekannt. Versuchen Sie es ohne Suchbegriff.",
            )
        )
    for record in records.itertuples():
        with st.container(border=True, gap="xsmall"):
            answer = t("accepted", "akzeptiert") if record.outcome == "stood" else t("in part", "teilweise")
            st.markdown(f"**[{plain(record.locus)}]({url('document', version=record.version_to)})** · {answer}")
            st.caption(plain(names["matter"].get(record.matter_id, "")))
            st.markdown(plain(record.change_summary))
            if pd.notna(record.rationale_text):
                st.caption(plain(record.rationale_text))
