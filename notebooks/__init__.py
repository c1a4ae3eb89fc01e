"""Worked notebooks."""

import altair as alt


def offline_charts() -> None:
    """Have JupyterLab draw Altair's charts itself. Altair's own renderer loads scripts from the internet."""
    # JupyterLab carries Vega-Lite 5, and does not know the type under which Altair sends version 6.
    alt.renderers.register("offline", lambda spec: {"application/vnd.vegalite.v5+json": spec})
    alt.renderers.enable("offline")
