"""Plotly figures of the attention and the dictionary. The page adds its theme's colours and font."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.basedatatypes  # noqa: F401  # Imported on a request's thread, it can deadlock with scikit-learn's import.
import plotly.graph_objects as go
from plotly.colors import qualitative

from mcr_uod.language.prompt_sets import PromptSet
from mcr_uod.language.templates import PAPER_FACTORS, Template, fill
from mcr_uod.media.charting import Figure, as_label
from mcr_uod.media.drawing import class_colour

UNSTATED = "not stated"
_BLUE, _GREY = "#4c8bf5", "#8b94a3"
_SHARE = "%{customdata}<br><b>%{y:.1%}</b><extra></extra>"


def rows_by_value(prompts: PromptSet, factor: str) -> dict[str, list[int]]:
    """The templates that state each value of a factor."""
    rows: dict[str, list[int]] = {value: [] for value in prompts.factors[factor]}
    for row, template in enumerate(prompts.templates):
        rows.setdefault(template.conditions.get(factor, UNSTATED), []).append(row)
    return {value: members for value, members in rows.items() if members}


def by_factor(shares: np.ndarray, prompts: PromptSet) -> Figure:
    """The attention over templates (M,), summed for each value of the four factors."""
    bars, titles, layout = [], [], {}
    marginals = {
        factor: {value: float(shares[rows].sum()) for value, rows in rows_by_value(prompts, factor).items()}
        for factor in PAPER_FACTORS
    }
    room = 1.5 * max(max(sums.values()) for sums in marginals.values())  # For the figure beside the longest bar.
    for i, (factor, sums) in enumerate(marginals.items()):
        validated, axis = factor != "viewpoint", str(i + 1) if i else ""
        left, top = 0.52 * (i % 2), 1 - 0.5 * (i // 2)
        places = list(range(len(sums)))
        bars.append(
            go.Bar(
                name=factor,
                x=list(sums.values()),
                y=places,
                customdata=[as_label(value) for value in sums],
                orientation="h",
                marker={"color": _BLUE if validated else _GREY, "cornerradius": 2},
                texttemplate="%{x:.0%}",
                textposition="outside",
                constraintext="none",
                cliponaxis=False,
                hovertemplate="%{customdata}: %{x:.1%}<extra></extra>",
                xaxis=f"x{axis}",
                yaxis=f"y{axis}",
            )
        )
        layout[f"xaxis{axis}"] = {"domain": [left + 0.18, left + 0.48], "range": [0, room], "visible": False}
        layout[f"yaxis{axis}"] = _named_rows(list(sums), 9) | {
            "domain": [top - 0.47, top - 0.1],
            "range": [max(len(sums), 4) - 0.5, -0.5],
            "anchor": f"x{axis}",
            "automargin": False,
        }
        title = f"<b>{factor.capitalize()}</b>{'' if validated else ' *'}"
        titles.append(_caption(title, left, top))
    return _figure(bars, **layout, annotations=titles, bargap=0.3, margin=dict.fromkeys("lrtb", 0))


def by_template(shares: np.ndarray, templates: Sequence[Template]) -> Figure:
    bars = go.Bar(
        x=list(range(1, len(templates) + 1)),
        y=shares.tolist(),
        customdata=_numbered(templates),
        marker={"color": _BLUE},
        hovertemplate=_SHARE,
    )
    return _figure(
        [bars],
        annotations=[_caption("<b>By template</b>", 0, 1) | {"yanchor": "bottom", "xshift": -32}],
        xaxis={"showgrid": False, "fixedrange": True},
        yaxis={"tickformat": ".0%", "nticks": 3, "fixedrange": True},
        hovermode="closest",
        margin={"l": 32, "r": 0, "t": 22, "b": 16},
    )


def class_by_template(shares: np.ndarray, classes: Sequence[str], templates: Sequence[Template]) -> Figure:
    heatmap = go.Heatmap(
        z=shares.astype(float).round(5).tolist(),
        x=list(range(1, len(templates) + 1)),
        customdata=[_numbered(templates, name) for name in classes],
        colorscale="Viridis",
        zmin=0,
        colorbar={"thickness": 6, "tickformat": ".2~%", "outlinewidth": 0, "xpad": 0, "ypad": 0, "nticks": 5},
        hovertemplate=_SHARE.replace("{y:.1%", "{z:.2%"),
    )
    return _figure(
        [heatmap],
        xaxis={"title": {"text": "Template", "standoff": 4}, "showgrid": False},
        yaxis=_named_rows(classes, 16) | {"autorange": "reversed", "ticks": "", "automargin": True},
        margin={"l": 14, "r": 14, "t": 4, "b": 8},
    )


def dictionary_map(entries: np.ndarray, classes: Sequence[str], prompts: PromptSet, colour: str) -> Figure:
    """The entries (K, M, D) on their first two principal axes, coloured by class or by one factor."""
    count = len(prompts.templates)
    every = np.arange(len(classes) * count).reshape(-1, count)
    if colour in PAPER_FACTORS:
        # Classes lie much further apart than conditions do, and would hide them.
        entries, note = entries - entries.mean(1, keepdims=True), "PCA, with each class's mean removed"
        groups = {value: every[:, rows].ravel() for value, rows in rows_by_value(prompts, colour).items()}
        colours = [qualitative.Plotly[i % len(qualitative.Plotly)] for i in range(len(groups))]
    else:
        note, groups, colours = "PCA", dict(zip(classes, every, strict=True)), list(map(class_colour, classes))
    centred = entries.reshape(every.size, -1) - entries.mean((0, 1))
    variances, axes = np.linalg.eigh(centred.T @ centred)
    axes = axes[:, [-1, -2]]
    # An axis may come out in either direction. Fixing it keeps the map from flipping at each edit.
    points = (centred @ (axes * np.sign(axes.sum(0)))).astype(float).round(4)
    texts = np.array([text for name in classes for text in _numbered(prompts.templates, name)])
    traces = [
        go.Scatter(
            name=as_label(name),
            x=points[members, 0].tolist(),
            y=points[members, 1].tolist(),
            customdata=texts[members].tolist(),
            mode="markers",
            marker={"color": shade, "size": 6, "opacity": 0.8},
            hovertemplate="%{customdata}<extra></extra>",
        )
        for (name, members), shade in zip(groups.items(), colours, strict=True)
    ]
    kept = variances[-2:].sum() / (variances.sum() or 1)
    return _figure(
        traces,
        xaxis={"showticklabels": False, "title": {"text": f"{note}: {kept:.0%} of variance", "font": {"size": 11}}},
        yaxis={"showticklabels": False},
        showlegend=colour in PAPER_FACTORS,  # The classes have their colours in the list beside the picture.
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "maxheight": 0.25},
        margin={"l": 14, "r": 14, "t": 4, "b": 28},
    )


def _figure(traces: list[Any], **layout: Any) -> Figure:
    # Not go.Figure, which copies and checks all of it again at every click.
    return {"data": [trace.to_plotly_json() for trace in traces], "layout": {"showlegend": False, **layout}}


def _numbered(templates: Sequence[Template], class_name: str | None = None) -> list[str]:
    texts = (row.text if class_name is None else fill(row.text, class_name) for row in templates)
    return ["<br>".join(map(as_label, textwrap.wrap(f"{i}. {text}", 30))) for i, text in enumerate(texts, 1)]


def _named_rows(names: Sequence[str], longest: int) -> dict[str, Any]:
    labels = [as_label(name if len(name) <= longest else f"{name[: longest - 1]}…") + " " for name in names]
    return {"tickvals": list(range(len(names))), "ticktext": labels, "showgrid": False, "fixedrange": True}


def _caption(text: str, x: float, y: float) -> dict[str, Any]:
    anchors = {"xref": "paper", "yref": "paper", "xanchor": "left", "yanchor": "top"}
    return {"text": text, "x": x, "y": y, "showarrow": False, "borderpad": 0, **anchors}
