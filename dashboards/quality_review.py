"""The first and the blind second review of a sample."""

from contextlib import suppress

import pandas as pd
import streamlit as st

from workbench.errors import NotFound
from workbench.workspace.audit import Item
from workbench.workspace.core import Workspace

from .quality_figures import agreement
from .review_page import picture, say, title
from .ui import done, empty, errors, t

LONG = ("names", "texts", "text", "address")
LONGEST_TEXT = 200_000


def first(ws: Workspace, sample: str) -> None:
    items = ws.quality.audit.items(sample)
    count, total = int(items.reviewed.sum()), len(items)
    st.progress(count / total, t(f"{count} of {total} reviewed", f"{count} von {total} geprüft"))
    _desk(ws, sample, _pick(items, items.reviewed, f"{sample}-first"), None, blind=False)


def second(ws: Workspace, sample: str) -> None:
    reviewer = None
    if ws.access.user is None:
        reviewer = st.text_input(t("Name of the second reviewer", "Name der zweiten prüfenden Person"), width=320)
    items = ws.quality.audit.items(sample, reviewer)
    if (waiting := items[items.open_to_second]).empty:
        empty(
            t(
                "Nothing waits for you. A second review follows the first, and comes from another person.",
                "Für Sie steht nichts an. Die Zweitprüfung folgt auf die erste und kommt von einer anderen Person.",
            )
        )
    else:
        _desk(ws, sample, _pick(waiting, waiting.reviewed_twice, f"{sample}-second"), reviewer, blind=True)
    agreement(ws, sample)


def _pick(items: pd.DataFrame, finished: pd.Series, key: str) -> int:
    """The key changes with each review, so that the box moves on to the next open document."""
    names = {
        int(row.position): f"{'✓ ' if is_done else ''}{row.position}. {row.name}"
        for row, is_done in zip(items.itertuples(), finished, strict=True)
    }
    start, key = int(finished.to_numpy().argmin()), f"{key}-{finished.sum()}-{len(items)}"
    return st.selectbox(t("Document", "Dokument"), names, start, names.__getitem__, key=key)


def _desk(ws: Workspace, sample: str, position: int, reviewer: str | None, *, blind: bool) -> None:
    audit, key = ws.quality.audit, f"{sample}-{position}-{blind}"
    item, classes = audit.item(sample, position, blind=blind), audit.fields()
    page, form = st.columns([3, 2], gap="large")
    with page, errors():
        _page(ws, sample, item)
    earlier = item.review or item.extraction
    doc_class = form.selectbox(
        t("Class", "Klasse"),
        classes,
        list(classes).index(earlier.doc_class) if earlier and earlier.doc_class in classes else None,
        say,
        key=f"{key}-class",
        placeholder=t("What is this document?", "Was ist dieses Dokument?"),
    )
    if not doc_class:
        return
    extracted = {name: field.text for name, field in item.extraction.fields.items()} if item.extraction else {}
    start = item.review.texts if item.review else extracted
    with form.form(f"{key}-{doc_class}", border=False), errors():
        st.caption(
            t(
                "Make each field say what the document says. Leave it empty only if it is not there.",
                "Jedes Feld soll wiedergeben, was im Dokument steht. Leer bleibt es nur, wenn die Angabe fehlt.",
            )
        )
        values = {
            name: (st.text_area if kind in LONG and len(start.get(name, "")) > 50 else st.text_input)(
                title(name), start.get(name, ""), key=f"{key}-{doc_class}-{name}"
            )
            for name, kind in classes[doc_class].items()
        }
        if st.form_submit_button(t("Save and go on", "Speichern und weiter"), type="primary", key="save-review"):
            audit.review(sample, position, values, doc_class=doc_class, blind=blind, reviewer=reviewer)
            done(t("Saved.", "Gespeichert."))


def _page(ws: Workspace, sample: str, item: Item) -> None:
    fields = item.extraction.fields if item.extraction else {}
    boxes = {name: one.evidence.box for name, one in fields.items() if one.evidence.box}
    with suppress(NotFound):  # one that gave no field is not on the review desk
        if pages := ws.uploads.get(item.id).pages:
            picture(ws, item.id, boxes, pages=pages)
            return
    st.container(height=620).text(ws.quality.audit.text(sample, item.position)[:LONGEST_TEXT])
