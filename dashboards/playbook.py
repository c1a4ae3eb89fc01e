"""The firm's positions on each kind of clause, and a new draft held against them."""

from typing import Any

import streamlit as st

from workbench.decisions.contents import Contents
from workbench.decisions.draft_check import CheckedClause
from workbench.decisions.labels import facet_label, say
from workbench.decisions.playbook import STANCES, Entry
from workbench.knowledge.compare import compare
from workbench.schema.ontology import Ontology
from workbench.workspace.core import Workspace
from workbench.workspace.decision_reviews import fingerprint

from .decision_review import bulk_approval, verdict
from .decision_texts import caption, lesson, prose
from .ui import done, empty, errors, heading, language, plain, t

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
MOST = 6

Facets = dict[str, str | None]


def render(ws: Workspace) -> None:
    heading(
        "Playbook",
        t(
            "How we open, where we give ground and what we settle on, counted by matter.",
            "Womit wir eröffnen, wo wir nachgeben und worauf wir uns einigen, gezählt nach Mandaten.",
        ),
    )
    views = {"read": t("Positions", "Positionen"), "check": t("Check this draft", "Entwurf prüfen")}
    if "curator" in ws.access.roles:
        views["publish"] = t("Approve wording", "Wortlaut freigeben")
    asked = st.query_params.get("view")
    bar = st.container(horizontal=True, vertical_alignment="center")
    view = bar.segmented_control(
        "View",
        views,
        default=asked if asked in views else "read",
        format_func=views.__getitem__,
        required=True,
        key="playbook-view",
        label_visibility="collapsed",
        width="content",
    )
    contents, ontology = ws.decisions.contents(), ws.ontology.current()
    values = {
        "clause_type": {each.clause_type for each in contents.clause_types},
        "client_role": {role for each in contents.clause_types for role in each.client_roles},
        "governing_law": {law for each in contents.clause_types for law in each.governing_laws},
    }
    facets: Facets = {}
    for name in (
        ("client_role", "governing_law") if view == "check" else ("clause_type", "client_role", "governing_law")
    ):
        labels = {value: facet_label(name, value, ontology, language()) for value in values[name]}
        options, title = sorted(labels, key=labels.__getitem__), say(name, language())
        index = options.index(linked) if (linked := st.query_params.get(name)) in options else None
        facets[name] = bar.selectbox(
            title,
            options,
            index,
            labels.__getitem__,
            f"playbook-{name}",
            placeholder=title,
            label_visibility="collapsed",
        )
    if view == "check":
        _check(ws, facets, ontology)
    elif view == "publish":
        _publish(ws, facets, ontology)
    else:
        scope = facets["client_role"], facets["governing_law"]
        _read(ws, ws.decisions.contents(*scope) if any(scope) else contents, facets)


def _read(ws: Workspace, contents: Contents, facets: Facets) -> None:
    covered = [each for each in contents.clause_types if facets["clause_type"] in (None, each.clause_type)]
    if not covered:
        empty(
            t(
                "Nothing here yet. The playbook grows from your matters' contracts and from what curators approve.",
                "Noch nichts vorhanden. Das Playbook entsteht aus den Verträgen Ihrer Mandate und aus Freigegebenem.",
            )
        )
        return
    row, tongue = st.container(horizontal=True), language()
    exports = []
    if any(each.published for each in covered):
        exports.append((False, t("Word, to circulate", "Word, zum Weitergeben")))
    if any(each.unpublished for each in covered):
        exports.append((True, t("Word, with unapproved text", "Word, mit nicht Freigegebenem")))
    for drafts, title in exports:

        def export(drafts: bool = drafts) -> bytes:
            return ws.decisions.export_playbook(None, language=tongue, drafts=drafts, **facets)

        row.download_button(title, export, f"{say('playbook', tongue)}.docx", DOCX, icon=":material/download:")
    if facets["clause_type"]:
        for entry in ws.decisions.playbook(
            facets["clause_type"], facets["client_role"], facets["governing_law"]
        ).entries:
            _entry(entry)
    else:
        st.caption(
            t("Choose a clause type above to read its wording.", "Wählen Sie oben eine Klauselart für den Wortlaut.")
        )
        st.altair_chart(contents.chart(language()))


def _entry(entry: Entry) -> None:
    role, law = entry.scope(language())
    with st.container(border=True):
        st.subheader(plain(say("entry_scope", language(), role=role, law=law)), anchor=False)
        st.caption(_counts(entry.matters, entry.accepted_unchanged))
        for stance, column in zip(STANCES, st.columns(3), strict=True):
            column.markdown(f"**{say(stance, language())}**")
            positions = entry.at(stance)
            for each in positions[:MOST]:
                state = "" if each.published else f" · {say('unapproved', language())}"
                column.html(prose(each.wording) + caption(_counts(each.matters, each.unchanged) + state))
            if not positions:
                column.caption(t("None on record.", "Keine erfasst."))
            elif len(positions) > MOST:
                with column.expander(t(f"{len(positions) - MOST} more", f"{len(positions) - MOST} weitere")):
                    st.html(
                        "".join(prose(each.wording) + caption(_counts(each.matters, 0)) for each in positions[MOST:])
                    )
        why, charts = st.columns([3, 2])
        if entry.lessons:
            why.markdown(f"**{say('why', language())}**")
            why.container(height=600 if len(entry.lessons) > 6 else "content", border=False).html(
                "".join(map(lesson, entry.lessons))
            )
        if entry.figures:
            charts.altair_chart(entry.figures_chart(language()))
        if entry.reasons:
            charts.altair_chart(entry.reasons_chart(language()))


def _counts(matters: int, unchanged: int) -> str:
    counted = f"{say('matters', language())}: {matters}"
    return f"{counted} · {say('accepted_unchanged', language())}: {unchanged}" if unchanged else counted


def _check(ws: Workspace, facets: Facets, ontology: Ontology) -> None:
    upload = st.file_uploader(
        t("A contract, as Word or PDF. It is not stored.", "Ein Vertrag, als Word oder PDF. Er wird nicht gespeichert.")
    )
    if upload is None:
        return
    key = upload.file_id, facets
    with errors():
        if st.session_state.get("checked-draft", (None,))[0] != key:
            with st.spinner(t("Reading the draft", "Der Entwurf wird gelesen")):
                st.session_state["checked-draft"] = (
                    key,
                    ws.decisions.check_draft(upload.getvalue(), upload.name, **facets),
                )
        clauses: list[CheckedClause] = st.session_state["checked-draft"][1]
        known = [clause for clause in clauses if clause.entries]
        title = t(
            f"Only the {len(known)} of {len(clauses)} clauses that we have a record of",
            f"Nur die {len(known)} von {len(clauses)} Klauseln mit Erfahrungswerten",
        )
        for clause in known if st.toggle(title, bool(known)) else clauses:
            _checked(clause, ontology)


def _checked(clause: CheckedClause, ontology: Ontology) -> None:
    text, past = st.container(border=True).columns(2, gap="medium")
    kind = facet_label("clause_type", clause.clause_type, ontology, language())
    title = " ".join(filter(None, (clause.locus, clause.heading)))
    text.html(prose(title, "font-weight:600") + caption(kind) + prose(clause.text))
    if nearest := clause.nearest:
        stance = f"{say(nearest.stance, language())} · {_counts(nearest.matters, 0)}"
        if clause.same_as_nearest:
            past.success(t("The same as: ", "Entspricht: ") + stance)
        else:
            past.html(
                caption(t("Compared with: ", "Verglichen mit: ") + stance)
                + compare(nearest.wording, clause.text).html(200)
            )
    elif usual := max((p for e in clause.entries for p in e.at("agreed")), key=lambda p: p.matters, default=None):
        past.html(caption(f"{say('agreed', language())} · {_counts(usual.matters, 0)}") + prose(usual.wording))
    if clause.lessons:
        past.html("".join(map(lesson, clause.lessons)))
    elif not clause.entries:
        past.caption(t("No past decision on such a clause.", "Keine frühere Entscheidung zu einer solchen Klausel."))


def _publish(ws: Workspace, facets: Facets, ontology: Ontology) -> None:
    wordings = ws.decisions.wordings(limit=1_000, offset=0, **facets)
    if wordings.empty:
        empty(t("No wording of your matters fits.", "Kein Wortlaut aus Ihren Mandaten passt."))
        return
    left, right = st.columns([3, 2], gap="medium")
    with left:
        bulk_approval(ws, lambda: list(wordings[wordings.status == "proposed"]["id"]))
        shown = {
            say("clause_type", language()): [
                facet_label("clause_type", id, ontology, language()) for id in wordings.clause_type
            ],
            "Position": [say(stance, language()) for stance in wordings.stance],
            say("status", language()): [
                say("flagged" if len(flags) and status == "proposed" else status, language())
                for status, flags in zip(wordings.status, wordings["flags"], strict=True)
            ],
            say("wording", language()): wordings.wording,
        }
        picked = st.dataframe(shown, hide_index=True, on_select="rerun", selection_mode="single-row", height=440)
    with right, errors():
        _wording(
            ws, wordings.iloc[min(next(iter(picked["selection"]["rows"]), 0), len(wordings) - 1)].to_dict(), ontology
        )


def _wording(ws: Workspace, row: dict[str, Any], ontology: Ontology) -> None:
    names = [name for name in ("clause_type", "client_role", "governing_law") if isinstance(row[name], str)]
    facts = [say(row["stance"], language()), *(facet_label(name, row[name], ontology, language()) for name in names)]
    st.html(caption(" · ".join(facts)) + prose(row["wording"]))
    verdict(ws, row["id"], fingerprint(row), row["status"], ws.decisions.check(row["id"]))
    with st.expander(t("Edit", "Bearbeiten")), st.form(f"wording-{row['id']}-{fingerprint(row)}", border=False):
        wording = st.text_area(say("wording", language()), row["wording"], "content")
        if st.form_submit_button(t("Save", "Speichern")):
            ws.decisions.edit(row["id"], wording=wording)
            done(t("Saved. It now waits for approval.", "Gespeichert. Die Freigabe steht noch aus."))
