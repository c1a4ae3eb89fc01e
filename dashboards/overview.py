import streamlit as st

from workbench.workspace.core import Workspace


def render(ws: Workspace) -> None:
    st.dataframe(ws.pipeline.status())
