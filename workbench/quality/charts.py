"""The pictures of the audit and of the gates' history, for dashboards and notebooks alike."""

from typing import Any

import altair as alt
import pandas as pd

from workbench.schema.vocabulary import vocabulary

BLUE, AMBER, GREEN, RED, GREY = "#1f4e79", "#e0a030", "#4f9d69", "#c0392b", "#9aa5b1"
OUTCOMES = {"passed": GREEN, "warned": AMBER, "failed": RED, "empty": GREY}
SHARE: dict[str, Any] = {"axis": alt.Axis(format="%"), "scale": alt.Scale(domain=[0, 1])}


def say(word: str, language: str = "en") -> str:
    return str(vocabulary(__package__, "labels")[language][word])


def accuracy(rows: pd.DataFrame, by: str, language: str = "en") -> Any:
    """Of `ws.quality.audit.accuracy`: a point and its interval for all values, and one for the promoted ones."""
    names = [say(scope, language) for scope in ("all", "promoted")]
    base = alt.Chart(rows.assign(scope=[say(scope, language) for scope in rows.scope])).encode(
        y=alt.Y(f"{by}:N", title=None, axis=alt.Axis(labelLimit=260)),
        yOffset=alt.YOffset("scope:N", sort=names),
        color=alt.Color(
            "scope:N", title=None, scale=alt.Scale(domain=names, range=[BLUE, GREEN]), legend=alt.Legend(orient="top")
        ),
        tooltip=_tooltip(language),
    )
    spans = base.mark_rule(strokeWidth=2).encode(alt.X("low:Q", title=say("right", language), **SHARE), x2="high:Q")
    return (spans + base.mark_circle(size=70, opacity=1).encode(x="rate:Q")).properties(height=alt.Step(14))


def calibration(rows: pd.DataFrame, language: str = "en") -> Any:
    """Of `ws.quality.audit.calibration`. A point under the diagonal claims more than it keeps."""
    x = alt.X("confidence:Q", title=say("confidence", language), **SHARE)
    y = alt.Y("rate:Q", title=say("right", language), **SHARE)
    ideal = alt.Chart(pd.DataFrame({"confidence": [0, 1], "rate": [0, 1]})).mark_line(color=GREY, strokeDash=[4, 4])
    base = alt.Chart(rows).encode(x, tooltip=_tooltip(language))
    spans = base.mark_rule(color=BLUE).encode(y="low:Q", y2="high:Q")
    size = alt.Size("values:Q", legend=None, scale=alt.Scale(range=[40, 260]))
    return ideal.encode(x, y) + spans + base.mark_circle(color=BLUE, opacity=1).encode(y, size)


def history(rows: pd.DataFrame, language: str = "en") -> Any:
    """Of `ws.quality.history`: a square for each suite in each run, in the colour of its worst outcome."""
    names = [say(outcome, language) for outcome in OUTCOMES]
    shown = rows.assign(
        outcome=[say(outcome, language) for outcome in rows.outcome],
        when=rows.created_at.dt.strftime("%Y-%m-%d %H:%M:%S"),
    )
    colours = alt.Scale(domain=names, range=list(OUTCOMES.values()))
    return (
        alt.Chart(shown[["suite", "outcome", "when"]])
        .mark_square(size=220, opacity=1)
        .encode(
            x=alt.X("when:O", title="UTC", axis=alt.Axis(labelAngle=-40, labelOverlap=True)),
            y=alt.Y("suite:N", title=None, axis=alt.Axis(labelLimit=260)),
            color=alt.Color("outcome:N", title=None, scale=colours, legend=alt.Legend(orient="top")),
            tooltip=[alt.Tooltip("when:O", title="UTC"), alt.Tooltip("outcome:N", title=say("outcome", language))],
        )
        .properties(height=alt.Step(24))
    )


def _tooltip(language: str) -> list[alt.Tooltip]:
    shares = {"rate": "right", "low": "low", "high": "high"}
    return [
        *(alt.Tooltip(f"{column}:Q", title=say(word, language), format=".1%") for column, word in shares.items()),
        *(alt.Tooltip(f"{column}:Q", title=say(column, language)) for column in ("values", "documents")),
    ]
