"""A document's page, with a box around each value."""

from base64 import b64encode
from collections.abc import Mapping
from html import escape

import streamlit as st

from workbench.registers import names
from workbench.schema.artifact import Box
from workbench.workspace.core import Workspace

from .ui import language, t

MARGIN = 0.003


def say(id: object) -> str:
    """What people call a class, a state or a kind."""
    return names.say(id if isinstance(id, str) else None, language())


def title(field: str) -> str:
    return names.title(field, language())


def picture(ws: Workspace, id: str, boxes: Mapping[str, Box], current: str | None = None, pages: int = 1) -> None:
    """It shows the page of the `current` field, whose box stands out."""
    number = (
        boxes[current].page if current and current in boxes else min((box.page for box in boxes.values()), default=1)
    )
    if pages > 1:
        caption = t(f"Page, of {pages}", f"Seite, von {pages}")
        number = int(st.number_input(caption, 1, pages, number, key=f"page-{id}-{current}", width=160))
    if st.session_state.get("picture", [None])[0] != (id, number):
        st.session_state["picture"] = (id, number), b64encode(ws.uploads.page_image(id, number)).decode()
    marks = "".join(_mark(name, box, name == current) for name, box in boxes.items() if box.page == number)
    image = (
        f'<img alt="" style="width:100%;display:block" src="data:image/jpeg;base64,{st.session_state["picture"][1]}">'
    )
    st.html(f'<div style="position:relative;border:1px solid #8884">{image}{marks}</div>')


def _mark(name: str, box: Box, current: bool) -> str:
    place = (
        f"position:absolute;left:{box.left - MARGIN:.2%};top:{box.top - MARGIN:.2%};"
        f"width:{box.right - box.left + 2 * MARGIN:.2%};height:{box.bottom - box.top + 2 * MARGIN:.2%};"
    )
    look = "outline:2px solid #d9480f;background:#ffd43b33;z-index:1" if current else "outline:1px solid #1f4e7999"
    return f'<div class="value-box" title="{escape(title(name))}" style="{place}{look}"></div>'
