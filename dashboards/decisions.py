"""Find why a clause changed; for curators, check the evidence and publish it."""

from html import escape
from typing import Any

import streamlit as st

from workbench.decisions.labels import facet_label, say
from workbench.schema.ontology import Ontology
from workbench.workspace.core import Workspace
from workbench.workspace.decisions import Decision

from .decision_review import bulk_approval, review, settings
from .decision_texts import caption, card, prose
from .ui import empty, errors, heading, language, plain, t, url

ROWS = 12
MARK = '<mark style="background:#fdf0c2">{}</mark>'


def render(ws: Workspace) -> None:
    title, corner = st.columns([5, 1], vertical_alignment="center")
    with title:
        heading(
            t("Decisions", "Entscheidungen"),
            t("What changed between drafts, and why.", "Was sich zwischen Entwürfen geändert hat, und warum."),
        )
    roles, ontology = ws.access.roles, ws.ontology.current()
    if "admin" in roles:
        with corner:
            settings(ws)
    bar = st.container(horizontal=True, vertical_alignment="center")
    query = bar.text_input(
        t("Search", "Suche"),
        st.query_params.get("q", ""),
        placeholder=t("Liability cap, notice period, market standard …", "Haftung, Kündigungsfrist, marktüblich …"),
        icon=":material/search:",
        label_visibility="collapsed",
    )
    reviewing = "curator" in roles and bar.toggle(t("Review", "Prüfen"), "review" in st.query_params, key="reviewing")
    facets = _facets(ws.decisions.facets(query, queue=reviewing), ontology, reviewing)
    facets |= {f"{name}_id": st.query_params.get(name) for name in ("matter", "document")}
    find = ws.decisions.queue if reviewing else ws.decisions.search
    page_key = f"decisions-page-{query}-{facets}-{reviewing}"
    page = st.session_state.get(page_key, 0)
    rows = find(query, limit=ROWS + 1, offset=page * ROWS, **facets).astype(object)
    records: list[dict[str, Any]] = rows.where(rows.notna(), None).to_dict("records")
    # A new search lets go of the record that was open; a link to a record opens it whatever the list holds.
    if st.session_state.setdefault("decisions-list", page_key) != page_key:
        st.session_state["decisions-list"] = page_key
        st.query_params.pop("decision", None)
    chosen = st.query_params.get("decision") or next((record["id"] for record in records), None)
    if not chosen and not page:
        _nothing(bool(query or any(facets.values())))
        return
    left, right = st.columns([2, 3], gap="medium")
    with left:
        if reviewing:
            bulk_approval(
                ws, lambda: list(find(query, limit=10_000, offset=0, **facets | {"status": "proposed"})["id"])
            )
        _list(records[:ROWS], chosen, reviewing)
        _turn(page_key, page, more=len(records) > ROWS)
    if chosen:
        with right, errors():
            _detail(ws, ws.decisions.get(chosen), ontology, reviewing)


def _facets(counts: dict[str, dict[str, int]], ontology: Ontology, reviewing: bool) -> dict[str, str | None]:
    names = ["clause_type", "rationale_category", "practice_area", "doc_type", "proposed_by", "outcome"]
    names += ["status"] if reviewing else []
    chosen = {}
    for name, column in zip(names, st.columns(len(names), gap="xsmall"), strict=True):
        labels = {value: f"{facet_label(name, value, ontology, language())} ({n})" for value, n in counts[name].items()}
        title = say(name, language())
        chosen[name] = column.selectbox(
            title,
            labels,
            None,
            labels.__getitem__,
            f"decisions-{name}",
            placeholder=title,
            label_visibility="collapsed",
        )
    return chosen


def _nothing(searched: bool) -> None:
    if searched:
        empty(
            t(
                "No decision fits. Try fewer words or filters.",
                "Keine Entscheidung passt. Versuchen Sie weniger Filter.",
            )
        )
    else:
        empty(
            t(
                "No decisions to show yet. They come from documents with two or more drafts, and those of other "
                "matters appear here once a curator has approved them.",
                "Noch keine Entscheidungen. Sie entstehen aus Dokumenten mit mehreren Entwürfen; die aus anderen "
                "Mandaten erscheinen hier, sobald sie freigegeben sind.",
            )
        )


def _list(records: list[dict[str, Any]], chosen: str | None, reviewing: bool) -> None:
    with st.container(height=430, border=False, gap="xsmall"):
        for record in records:
            with st.container(border=True, gap=None):
                icon = ":material/arrow_right:" if record["id"] == chosen else None
                if st.button(f"**{plain(record['locus'])}**", f"open-{record['id']}", type="tertiary", icon=icon):
                    st.query_params["decision"] = record["id"]
                    st.rerun()
                said = record["rationale_text"] or record["change_summary"]
                state = say(record["status"], language()) if reviewing else None
                flagged = say("flagged", language()) if reviewing and len(record["flags"]) else None
                notes = " · ".join(filter(None, (state, flagged, say(record["rationale_category"], language()))))
                st.html(prose(said if len(said) < 130 else f"{said[:125]}…") + caption(notes))


def _turn(key: str, page: int, more: bool) -> None:
    if page or more:
        row = st.container(horizontal=True)
        for step, title, possible in ((-1, t("Previous", "Zurück"), page > 0), (1, t("Next", "Weiter"), more)):
            if row.button(title, disabled=not possible):
                st.session_state[key] = page + step
                st.query_params.pop("decision", None)
                st.rerun()


def _detail(ws: Workspace, decision: Decision, ontology: Ontology, reviewing: bool) -> None:
    record = decision.record
    if reviewing and decision.redlines:
        review(ws, decision, ontology)
    else:
        st.html(card(record, ontology))
    if not decision.redlines:
        st.caption(
            t("The evidence is open only to those on the matter.", "Die Belege sehen nur Beteiligte des Mandats.")
        )
        return
    redline, reasons = st.columns(2, border=True)
    with redline:
        st.markdown(t("**The change**", "**Die Änderung**"))
        st.html("".join(each.html() for each in decision.redlines) + caption(record["author"] or ""))
        name = (decision.path or "").replace("!", "/").rpartition("/")[2]
        st.markdown(f"[{plain(name)}]({url('document', version=record['version_to'], view='compare')})")
    with reasons:
        st.markdown(t("**What was said**", "**Was dazu gesagt wurde**"))
        for said in decision.reasons:
            where = said.subject if said.source == "mail" else t("Comment in the margin", "Randkommentar")
            words = f"{escape(said.before)}{MARK.format(escape(said.quote))}{escape(said.after)}"
            text = f'<div style="line-height:1.6">{words}</div>'
            st.html(caption(" · ".join(filter(None, (said.author, where)))) + text)
        if not decision.reasons:
            st.caption(say("no_reason", language()))
