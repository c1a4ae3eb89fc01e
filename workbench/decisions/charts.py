"""The one kind of chart that the playbook needs: matters, by a label and a group."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .labels import say

if TYPE_CHECKING:
    import altair as alt

COLOURS = ["#1f4e79", "#e0a030", "#4f9d69", "#9aa5b1"]


def bars(
    counts: Sequence[tuple[str, str, int]], groups: Sequence[str], language: str, stack: bool = False
) -> "alt.Chart":
    """Stack only groups that share no matter: the length of a stack reads as a count."""
    import altair as alt

    names, title = [say(group, language) for group in groups], say("matters", language)
    values = [{"label": label, "group": group, "matters": n} for label, group, n in counts]
    legend = alt.Legend(orient="top", direction="horizontal" if stack else "vertical", labelLimit=260)
    chart: alt.Chart = (
        alt.Chart({"values": values})
        .mark_bar()
        .encode(
            x=alt.X("matters:Q", title=title, axis=alt.Axis(tickMinStep=1, format="d")),
            y=alt.Y("label:N", title=None, sort=None, axis=alt.Axis(labelLimit=260)),
            yOffset=alt.Undefined if stack else alt.YOffset("group:N", sort=names),
            color=alt.Color("group:N", title=None, scale=alt.Scale(domain=names, range=COLOURS), legend=legend),
            tooltip=[alt.Tooltip("group:N", title=" "), alt.Tooltip("matters:Q", title=title)],
        )
        .properties(height=alt.Step(26 if stack else 11))
    )
    return chart
