"""The few widgets and wordings that all pages share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from urllib.parse import urlencode

import ibis.expr.types as ir
import pandas as pd
import streamlit as st

from workbench.errors import WorkbenchError
from workbench.schema import taxonomies

PAGE_ROWS = 50


def language() -> str:
    return str(st.session_state.get("language", "en"))


def t(english: str, german: str) -> str:
    return german if language() == "de" else english


def label(id: object) -> str:
    """What people call a taxonomy id."""
    return taxonomies.label(id if isinstance(id, str) else None, language())


def day(value: date | None) -> str:
    if value is None or pd.isna(value):
        return ""
    return f"{value:%d.%m.%Y}" if language() == "de" else f"{value.day} {value:%b %Y}"


def plain(text: object) -> str:
    """Users' text for any widget that reads Markdown, labels included. For `st.html`, use `html.escape`."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(text).split()))
    # Links and emoji are found after the escapes are gone; an invisible word joiner stops that.
    return re.sub(r"(\\[:@]|www)", "\\1\u2060", escaped)


def url(page: str, **parameters: str) -> str:
    """The address of a page or of a record on it, for links and link columns. The page reads `st.query_params`."""
    return f"/{page}?{urlencode(parameters | {'language': language()})}"


def heading(title: str, purpose: str) -> None:
    st.header(title, anchor=False)
    st.caption(purpose)


def empty(message: str) -> None:
    """Say why there is nothing here, and what to do about it."""
    st.info(message, icon=":material/inbox:")


def paged(table: ir.Table, key: str, rows: int = PAGE_ROWS) -> pd.DataFrame:
    """One page of an ordered table, cut in the database."""
    total = int(table.count().execute())
    page = 1
    if total > rows:
        pages = -(-total // rows)
        caption = t(f"Page, of {pages}", f"Seite, von {pages}")
        page = int(st.number_input(caption, 1, pages, key=f"{key}-{pages}", width=160))
    return table.limit(rows, offset=(page - 1) * rows).to_pandas()


@contextmanager
def errors() -> Iterator[None]:
    """Show a refusal or a bad input in place, and go on with the page."""
    try:
        yield
    except WorkbenchError as error:
        st.error(plain(error))


def done(message: str) -> None:
    """Confirm an action, and draw the page again with its effect."""
    st.session_state["confirmation"] = message
    st.rerun()
