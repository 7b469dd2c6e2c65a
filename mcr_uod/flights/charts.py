"""Plotly figures of a flight, as plain dictionaries, for the report and the app."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from plotly.colors import qualitative

from mcr_uod.flights.flight import Attention, Flight
from mcr_uod.formats.places import GroundMap, MapObject
from mcr_uod.media.charting import Figure, as_label
from mcr_uod.media.drawing import class_colour

_MOST_POINTS = 900
_GREY = "#8b94a3"
_LEGEND = {"orientation": "h", "y": 1, "yanchor": "bottom", "x": 0}
_SECONDS = {"ticksuffix": " s", "showgrid": False, "zeroline": False, "hoverformat": ".1f"}


def timeline(flight: Flight) -> Figure:
    """How many objects of each class are in view, stacked."""
    every = slice(None, None, math.ceil(len(flight.camera.times) / _MOST_POINTS))
    looked_at = flight.camera.times[every].round(3)
    # Over a stretch that was not looked at the chart drops to nothing, where a line across would claim a count.
    steps = np.diff(looked_at)
    breaks = np.repeat(np.flatnonzero(steps > max(1, 3 * np.median(steps))) + 1 if len(steps) else [], 2).astype(int)
    times = np.insert(looked_at, breaks, looked_at[breaks - np.resize([1, 0], len(breaks))]).tolist()
    traces = [
        _layer(label, times, np.insert(counts[every], breaks, 0).tolist(), class_colour(label))
        for label, counts in flight.in_view().items()
    ]
    span = [times[0], max(flight.camera.times[-1], times[0] + 0.01)]
    return _over_time(traces, span, {"title": {"text": "in view"}, "rangemode": "tozero"})


def attention_over_time(attention: Attention, factor: str) -> Figure:
    """BACR's attention to each condition of one factor, stacked."""
    traces = [
        _layer(value, attention.times, shares, qualitative.Plotly[i % len(qualitative.Plotly)])
        for i, (value, shares) in enumerate(attention.factors[factor].items())
    ]
    return _over_time(traces, None, {"title": {"text": "attention"}, "tickformat": ".0%", "range": [0, 1]})


def ground_map(ground: GroundMap, tiles: bool = False) -> Figure:
    """Without `tiles` it is drawn to scale on plain axes, and needs neither a network nor WebGL."""

    def trace(places: Sequence[tuple[float | None, float | None]], **style: Any) -> dict[str, Any]:
        lat, lon = ([place[axis] for place in places] for axis in (0, 1))
        return style | ({"type": "scattermap", "lat": lat, "lon": lon} if tiles else {"y": lat, "x": lon})

    by_class: dict[str, list[MapObject]] = defaultdict(list)
    for found in ground.objects:
        by_class[found.label].append(found)
    path_style = {"line": {"color": _GREY, "width": 2}, "marker": {"size": 4}, "hoverinfo": "name"}
    traces = [trace(ground.flight_path, name="flight path", mode="lines+markers", **path_style)]
    for label, members in by_class.items():
        shared = {"name": as_label(label), "legendgroup": label}
        if routes := [place for found in members if found.route for place in (*found.route, (None, None))]:
            line = {"color": class_colour(label), "width": 1}
            traces.append(trace(routes, mode="lines", line=line, showlegend=False, hoverinfo="skip", **shared))
        marker = {"color": class_colour(label), "size": 10} | ({} if tiles else {"line": {"color": "#222", "width": 1}})
        texts = [f"{as_label(label)} {found.id}<br>{found.place[0]:.6f}, {found.place[1]:.6f}" for found in members]
        details = {"text": texts, "hoverinfo": "text", "customdata": [found.id for found in members]}
        traces.append(trace([found.place for found in members], mode="markers", marker=marker, **details, **shared))

    places = np.array(
        [*ground.flight_path, *(place for found in ground.objects for place in (found.place, *found.route))] or [(0, 0)]
    )
    lat, lon = ((places.min(axis=0) + places.max(axis=0)) / 2).tolist()
    stretch = 1 / max(math.cos(math.radians(lat)), 0.01)
    # At least some 40 m across, so that a single point is not shown at a scale of nothing.
    degrees = max(*(np.ptp(places, axis=0) * (stretch, 1)).tolist(), 0.0004)
    layout: dict[str, Any] = {"legend": _LEGEND, "showlegend": True, "hovermode": "closest", "dragmode": "pan"}
    if tiles:
        view = {
            "style": "open-street-map",
            "center": {"lat": lat, "lon": lon},
            "zoom": min(math.log2(180 / degrees), 18),
        }
        return {"data": traces, "layout": layout | {"map": view, "margin": {"l": 0, "r": 0, "t": 30, "b": 0}}}
    axis = {"tickformat": ".4f" if degrees > 0.001 else ".5f", "ticksuffix": "°", "nticks": 5, "zeroline": False}
    half = 0.6 * degrees
    layout["xaxis"] = axis | {"range": [lon - half, lon + half], "automargin": True}
    layout["yaxis"] = axis | {"range": [lat - half / stretch, lat + half / stretch], "automargin": True}
    layout["yaxis"] |= {"scaleanchor": "x", "scaleratio": stretch}
    return {"data": traces, "layout": layout | {"margin": {"l": 8, "r": 8, "t": 30, "b": 8}}}


def _layer(name: str, times: list[float], values: list[float], colour: str) -> dict[str, Any]:
    line = {"color": colour, "width": 1}
    return {"name": as_label(name), "x": times, "y": values, "mode": "lines", "stackgroup": "all", "line": line}


def _over_time(traces: list[dict[str, Any]], span: list[float] | None, yaxis: dict[str, Any]) -> Figure:
    layout = {
        "xaxis": _SECONDS | ({"range": span} if span else {}),
        "yaxis": yaxis | {"fixedrange": True, "nticks": 4},
        "hovermode": "x unified",
        "showlegend": True,
        "legend": _LEGEND | {"traceorder": "normal"},
        "margin": {"l": 56, "r": 12, "t": 24, "b": 22},
    }
    return {"data": traces, "layout": layout}
