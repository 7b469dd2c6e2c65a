"""The figures of the paper's appendix, in Plotly."""

import base64
import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import plotly.graph_objects as go
from PIL import Image
from plotly.subplots import make_subplots

from mcr_uod.evaluation.assessment import Assessment, Run
from mcr_uod.evaluation.findings import BACR_OFF, TAUS
from mcr_uod.evaluation.matching import classes_of
from mcr_uod.evaluation.metrics import Curve, curves
from mcr_uod.media.charting import as_label
from mcr_uod.media.drawing import class_colour

CASES_A_CELL = 48
_RUN_COLOURS = ("#2f6fed", "#8b94a3")
_STEPS = np.linspace(0, 1, 101)
_POINTS_A_MAP = 1200


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    figure: dict[str, Any]
    """Plotly's JSON, without a theme."""
    height: int = 440
    wide: bool = False
    cells: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For a confusion matrix, by "row,column": its `title`, and `cases` of `picture` (a number), `xyxy` and `score`."""


def charts(assessment: Assessment) -> list[Chart]:
    runs = assessment.runs
    found = [*_curve_charts(runs), *map(_confusion, runs)]
    swept = [run for run in runs if run.by_tau]
    found += [_tau_sweep(swept)] if swept else []
    found += [_gains(assessment)] if assessment.comparison else []
    found += [chart for run in swept for chart in _embedding(run)]
    return found + [_maps(assessment, number) for number in assessment.thumbnails]


def _curve_charts(runs: Sequence[Run]) -> Iterator[Chart]:
    def by_recall(curve: Curve) -> np.ndarray:
        return np.append(curve.envelope, 0)[np.searchsorted(curve.recall, _STEPS)]

    def by_confidence(curve: Curve) -> np.ndarray:
        kept = np.searchsorted(-curve.confidence, -_STEPS, side="right")
        return np.append(np.nan, curve.precision)[kept]

    by_run = [
        {name: c for name, c in zip(run.classes, curves(run.pairs, len(run.classes)), strict=True) if c.objects}
        for run in runs
    ]
    for axis, sampled in (("Recall", by_recall), ("Confidence", by_confidence)):
        figure = go.Figure()
        for name, curve in by_run[0].items():
            line = {"color": class_colour(name), "width": 1.3}
            figure.add_scatter(x=_STEPS, y=sampled(curve), name=as_label(name), line=line, legendrank=2000)
        for run, by_class, colour in zip(runs, by_run, _RUN_COLOURS, strict=False):
            mean = np.ma.masked_invalid([sampled(curve) for curve in by_class.values()]).mean(axis=0).filled(np.nan)
            figure.add_scatter(x=_STEPS, y=mean, name=as_label(run.name), line={"color": colour, "width": 3.5})
        figure.update_traces(mode="lines", hovertemplate=f"{axis} %{{x:.2f}}, precision %{{y:.2f}}")
        figure.update_layout(xaxis={"title": axis, "range": [0, 1]}, yaxis={"title": "Precision", "range": [0, 1.02]})
        note = f"At IoU 0.5. Thick lines are means over the classes; thin ones are the classes of {runs[0].name}."
        yield Chart(f"Precision and {axis.lower()}", note, _json(figure))


def _confusion(run: Run) -> Chart:
    counts, last = run.confusion.counts, len(run.classes)
    places = list(range(last + 1))
    rows, columns = ([*map(as_label, run.classes), other] for other in ("no label", "missed"))
    heatmap = go.Heatmap(
        z=(counts / counts.sum(axis=1, keepdims=True).clip(1)).round(4).tolist(),
        text=np.where(counts, counts.astype(str), "").tolist(),
        customdata=[[f"{row} → {column}" for column in columns] for row in rows],
        texttemplate="%{text}" if last <= 20 else None,
        hovertemplate="%{customdata}: %{text} (%{z:.0%} of the row)<extra></extra>",
        colorscale="Blues",
        zmin=0,
        zmax=1,
        showscale=False,
        xgap=1,
        ygap=1,
    )
    figure = go.Figure(heatmap)
    figure.update_xaxes(title="Found", tickvals=places, ticktext=columns, showgrid=False, fixedrange=True)
    figure.update_yaxes(title="Labelled", tickvals=places, ticktext=rows, showgrid=False, fixedrange=True)
    figure.update_yaxes(autorange="reversed", title_standoff=8)

    def title(row: int, column: int) -> str:
        if row == last:
            return f"{run.classes[column]} found where no label matches"
        return f"{run.classes[row]} " + ("missed" if column == last else f"found as {run.classes[column]}")

    cells = {
        f"{row},{column}": {
            "title": f"{title(row, column)}: {len(cases):,}",
            "cases": [*map(vars, cases[:CASES_A_CELL])],
        }
        for (row, column), cases in run.confusion.cases.items()
    }
    note = f"At confidence {run.plan.conf:g} and IoU 0.5, shaded by the share of the row. Click a cell for its boxes."
    return Chart(f"Confusion of {run.name}", note, _json(figure), cells=cells)


def _tau_sweep(runs: Sequence[Run]) -> Chart:
    figure = make_subplots(rows=2, shared_xaxes=True, vertical_spacing=0.06)
    for run, colour in zip(runs, _RUN_COLOURS, strict=False):
        for row, measure in enumerate(("ap50", "ap"), 1):
            values = {tau: round(getattr(found, measure), 2) for tau, found in run.by_tau.items()}
            shared = {"x": TAUS, "showlegend": row == 1, "line_color": colour, "row": row, "col": 1}
            figure.add_scatter(y=[values[tau] for tau in TAUS], name=as_label(run.name), **shared)
            off = [values[BACR_OFF]] * len(TAUS)
            figure.add_scatter(y=off, name="with BACR switched off", mode="lines", line_dash="dot", **shared)
    figure.update_layout(yaxis_title="AP50", yaxis2_title="AP", xaxis2_title="tau")
    pictures = sum(bool(found.by_tau) for found in runs[0].findings)
    return Chart("Sensitivity to tau", f"On {pictures} pictures. {runs[0].metrics.evaluator}.", _json(figure))


def _gains(assessment: Assessment) -> Chart:
    difference, (first, second) = assessment.comparison["AP50"], assessment.runs[:2]
    names = [p.path.name for p, pair in zip(assessment.dataset.pictures, first.pairs, strict=True) if len(pair.truth)]
    order = np.argsort(-difference.gains)
    gains = difference.gains[order]
    bars = go.Bar(
        y=gains.tolist(),
        customdata=[as_label(names[i]) for i in order],
        marker={"color": np.where(gains > 0, *_RUN_COLOURS).tolist(), "line_width": 0},
        hovertemplate="%{customdata}: %{y:+.1f}<extra></extra>",
    )
    figure = go.Figure(bars).update_layout(xaxis={"title": "Pictures", "showticklabels": False}, yaxis_title="AP50")
    note = f"{first.name} minus {second.name}. Wilcoxon signed-rank test: p = {difference.p:.2g}."
    return Chart("Gain on each picture", note, _json(figure))


def _embedding(run: Run) -> Iterator[Chart]:
    from sklearn.manifold import TSNE
    from sklearn.metrics import silhouette_score

    sampled = [(found.features, classes_of(found.scored.truth)) for found in run.findings if found.features is not None]
    labels = np.concatenate([class_ids for _, class_ids in sampled])
    present, random = np.unique(labels), np.random.default_rng(0)
    each = max(_POINTS_A_MAP // max(len(present), 1), 5)
    if len(labels) < 10:
        return
    chosen = np.concatenate([random.permutation(np.flatnonzero(labels == k))[:each] for k in present])
    features, labels = np.concatenate([values for values, _ in sampled], axis=1)[:, chosen], labels[chosen]
    titles = ["Without BACR", "With BACR"]
    if 1 < len(present) < len(labels):
        scores = [silhouette_score(values, labels, metric="cosine") for values in features]
        titles = [f"{title} (silhouette {value:.3f})" for title, value in zip(titles, scores, strict=True)]
    figure = make_subplots(cols=2, subplot_titles=titles, horizontal_spacing=0.03)
    for column, values in enumerate(features, 1):
        tsne = TSNE(perplexity=min(30, len(labels) / 3), metric="cosine", max_iter=500, init="random", random_state=0)
        points = tsne.fit_transform(values)
        for k in present:
            name, (x, y) = as_label(run.classes[k]), points[labels == k].T
            marker = {"color": class_colour(run.classes[k]), "size": 6, "line": {"width": 0.4, "color": "#555"}}
            trace = go.Scatter(x=x, y=y, name=name, legendgroup=name, showlegend=column == 1, marker=marker)
            figure.add_trace(trace.update(mode="markers", hoverinfo="name"), row=1, col=column)
    figure.update_xaxes(visible=False).update_yaxes(visible=False)
    note = (
        f"The features at the centres of {len(labels):,} labelled objects, as they enter and leave BACR. "
        "The silhouette, taken before t-SNE, is higher when classes lie further apart."
    )
    yield Chart(f"t-SNE of {run.name}", note, _json(figure), wide=True)


def _maps(assessment: Assessment, number: int) -> Chart:
    rows = [run.findings[number].maps for run in assessment.runs]
    columns = 1 + max(map(len, rows))
    titles = [
        title
        for run, maps in zip(assessment.runs, rows, strict=True)
        for title in [as_label(run.name), *maps, *[""] * columns][:columns]
    ]
    figure = make_subplots(len(rows), columns, subplot_titles=titles, horizontal_spacing=0.01, vertical_spacing=0.1)
    thumbnail = assessment.thumbnails[number]
    height, width = thumbnail.shape[:2]
    for row, maps in enumerate(rows, 1):
        figure.add_image(source=_data_url(thumbnail), hoverinfo="skip", row=row, col=1)
        heat = max(float(values.max()) for name, values in maps.items() if name.startswith("Features"))
        for column, (name, values) in enumerate(maps.items(), 2):
            steps = {"dx": width / values.shape[1], "dy": height / values.shape[0]}
            scale = {"zmin": 0, "zmax": heat if name.startswith("Features") else 1, "colorscale": "Inferno"}
            trace = go.Heatmap(z=values, showscale=False, hovertemplate="%{z:.2f}<extra></extra>", **steps, **scale)
            figure.add_trace(trace, row=row, col=column)
            own_x = figure.data[-1].xaxis
            figure.update_yaxes(scaleanchor=own_x, autorange="reversed", row=row, col=column)
    figure.update_xaxes(visible=False, constrain="domain").update_yaxes(visible=False, constrain="domain")
    title = f"Feature maps of {assessment.dataset.pictures[number].path.name}"
    note = "At stride 8. Heat is the length of each pixel's feature, on one scale before and after BACR."
    return Chart(title, note, _json(figure), height=40 + 230 * len(rows), wide=True)


def _data_url(rgb: np.ndarray) -> str:
    jpeg = io.BytesIO()
    Image.fromarray(rgb).save(jpeg, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"


def _json(figure: go.Figure) -> dict[str, Any]:
    figure.update_layout(template=None, margin={"l": 10, "r": 10, "t": 26, "b": 10}, hoverlabel_namelength=-1)
    return json.loads(figure.update_annotations(font_size=12).to_json())
