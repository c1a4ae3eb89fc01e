"""The curator's controls on the decisions and playbook pages."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import get_args

import streamlit as st

from workbench.decisions.labels import say
from workbench.decisions.leak_gate import Finding
from workbench.schema.decisions import Visibility
from workbench.schema.ontology import Ontology
from workbench.schema.taxonomies import RationaleCategory
from workbench.workspace.core import Workspace
from workbench.workspace.decisions import Decision

from .decision_texts import card, prose
from .ui import done, errors, language, plain, t


def settings(ws: Workspace) -> None:
    with st.popover(t("Visibility", "Sichtbarkeit"), icon=":material/visibility:", width="stretch"):
        options, current = get_args(Visibility), ws.decisions.visibility
        title = t("Who sees decisions?", "Wer sieht Entscheidungen?")
        chosen = st.radio(title, options, options.index(current), lambda id: say(f"visibility_{id}", language()))
        if st.button(t("Save", "Speichern"), "save-visibility", disabled=chosen == current):
            ws.decisions.set_visibility(chosen)
            done(t("Saved.", "Gespeichert."))


def bulk_approval(ws: Workspace, ids: Callable[[], Sequence[str]]) -> None:
    hint = t(
        "Only what the leak gate does not flag, from matters that are closed and not restricted.",
        "Nur, was die Anonymitätsprüfung nicht beanstandet, aus abgeschlossenen Mandaten ohne Zugriffsbeschränkung.",
    )
    with st.popover(t("Approve all found", "Alle Treffer freigeben"), icon=":material/done_all:"), errors():
        st.caption(hint)
        if st.button(t("Approve them now", "Jetzt freigeben"), "approve-all", type="primary"):
            result = ws.decisions.approve_many(ids())
            held = [f"{say(why, language())}: {n}" for why, n in Counter(result.held_back.values()).items()]
            done(" · ".join([f"{say('approved', language())}: {len(result.approved)}", *held]))


def verdict(ws: Workspace, id: str, seen: str, status: str, found: Mapping[str, Sequence[Finding]]) -> None:
    """The gate's findings, and the buttons that approve or reject in spite or because of them."""
    findings = [finding for each in found.values() for finding in each]
    accepted = False
    if findings:
        said = dict.fromkeys(f"- {say(f'finding_{f.kind}', language())}: **{plain(f.text or '–')}**" for f in findings)
        st.warning("\n".join(said))
        title = t("I have checked: this identifies nobody", "Geprüft: Das lässt auf niemanden schließen")
        accepted = status != "approved" and st.checkbox(title, key=f"accept-{id}-{seen}")
    # The click arrives in the next run, so what she saw is kept from this one.
    before, st.session_state[f"seen-{id}"] = st.session_state.get(f"seen-{id}", seen), seen
    row = st.container(horizontal=True)
    with errors():
        blocked = status == "approved" or (bool(findings) and not accepted)
        if row.button(t("Approve", "Freigeben"), f"approve-{id}", type="primary", disabled=blocked):
            ws.decisions.approve(id, accept_findings=accepted, seen=before)
            done(t("Approved.", "Freigegeben."))
        if row.button(t("Reject", "Ablehnen"), f"reject-{id}", disabled=status == "rejected"):
            ws.decisions.reject(id)
            done(t("Rejected.", "Abgelehnt."))
        if row.button(t("Undo my changes", "Zurücksetzen"), f"reset-{id}", type="tertiary"):
            ws.decisions.reset(id)
            done(t("Back to the proposal.", "Auf den Vorschlag zurückgesetzt."))


def review(ws: Workspace, decision: Decision, ontology: Ontology) -> None:
    record = decision.record
    titles = [
        t("What the firm will see", "Was die Kanzlei sieht"),
        t("Edit", "Bearbeiten"),
        t("Merge", "Zusammenführen"),
    ]
    preview, edit, merge = st.tabs(titles)
    with preview:
        st.html(card(ws.decisions.preview(record["id"]), ontology))
        if not record["generalizable"]:
            st.info(t("Not generalizable: it stays within its matter.", "Nicht verallgemeinerbar: bleibt im Mandat."))
        if record["revised"]:
            with st.expander(t("Newer files suggest another text", "Neuere Dateien legen einen anderen Text nahe")):
                st.html(prose(record["proposed_change_summary"]) + prose(record["proposed_rationale_text"] or ""))
                if st.button(t("Take it, and review it anew", "Übernehmen und neu prüfen")):
                    ws.decisions.reset(record["id"])
                    done(t("Taken.", "Übernommen."))
        verdict(ws, record["id"], decision.fingerprint, record["status"], ws.decisions.check(record["id"]))
    with edit, errors():
        _edit(ws, decision)
    with merge, errors():
        _merge(ws, decision)


def _edit(ws: Workspace, decision: Decision) -> None:
    record, categories = decision.record, [None, *get_args(RationaleCategory)]
    with st.form(f"edit-{record['id']}-{decision.fingerprint}", border=False):
        fields: dict[str, str | bool | None] = {
            "locus": st.text_input(t("Clause", "Klausel"), record["locus"]),
            "change_summary": st.text_area(
                t("What changed", "Was sich geändert hat"), record["change_summary"], "content"
            ),
            "rationale_text": st.text_area(t("Why", "Warum"), record["rationale_text"] or "", "content"),
        }
        row = st.container(horizontal=True, vertical_alignment="bottom")
        title, index = say("rationale_category", language()), categories.index(record["rationale_category"])
        fields["rationale_category"] = row.selectbox(title, categories, index, lambda id: say(id, language()) or "–")
        general = row.checkbox(t("Of use in other matters", "Für andere Mandate nützlich"), record["generalizable"])
        if row.form_submit_button(t("Save", "Speichern")):
            # Left as it was, the switch follows the category.
            ws.decisions.edit(
                record["id"], **fields, **({} if general == record["generalizable"] else {"generalizable": general})
            )
            done(t("Saved. It now waits for approval.", "Gespeichert. Die Freigabe steht noch aus."))


def _merge(ws: Workspace, decision: Decision) -> None:
    record = decision.record
    same = ws.decisions.queue(limit=2_000, document_id=record["document_id"], status=["proposed", "approved"])
    others = {row.id: f"{row.locus}: {row.change_summary[:70]}" for row in same.itertuples() if row.id != record["id"]}
    title = t("Changes of this document that are the same decision", "Änderungen, die zur selben Entscheidung gehören")
    chosen = st.multiselect(title, others, format_func=others.__getitem__, key=f"merge-{record['id']}", placeholder="")
    if st.button(t("Merge into this one", "Hier zusammenführen"), disabled=not chosen):
        ws.decisions.merge(record["id"], chosen)
        done(t("Merged. Read the joined text before you approve it.", "Zusammengeführt. Bitte den Text prüfen."))
