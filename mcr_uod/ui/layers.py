"""The model's maps, coloured to lie over the picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.language.templates import PAPER_FACTORS
from mcr_uod.openset.routes import Route
from mcr_uod.projects.settings import Settings
from mcr_uod.ui.figures import rows_by_value

if TYPE_CHECKING:
    from mcr_uod.inference.explanation import Explanation

_RAMP_BGR = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[None], cv2.COLORMAP_INFERNO)[0]
_RAMP_STOPS = [f"#{bytes(bgr[::-1]).hex()}" for bgr in _RAMP_BGR[::51]]
_SELECTED_BGRA, _UNSELECTED_BGRA = (255, 229, 0, 200), (0, 0, 0, 170)
_TITLE_LENGTH = 70


def layer_menu(settings: Settings) -> list[dict[str, Any]]:
    groups = {
        "Relevance (LGRE)": {"relevance": "Relevance: any class"}
        | {f"class:{name}": f"Relevance: {name}" for name in settings.classes},
        "Adjustment (BACR)": {
            "selected": "Pixels above tau",
            "before": "Features before BACR",
            "after": "Features after BACR",
        },
    }
    for name, (group, title, _) in _attention_layers(settings).items():
        groups.setdefault(group, {})[name] = title
    return [
        {"title": title, "layers": [{"name": name, "title": text} for name, text in layers.items()]}
        for title, layers in groups.items()
    ]


def render_layer(
    name: str, explanation: "Explanation", settings: Settings, routes: Sequence[Route]
) -> tuple[bytes, dict[str, Any]]:
    """A PNG with a pixel for each cell of the model's grid, and its legend."""
    off = "" if settings.bacr else " (BACR is off)"
    if name == "selected":
        selected = explanation.selected
        bgra = np.where(selected[..., None], _SELECTED_BGRA, _UNSELECTED_BGRA).astype(np.uint8)
        share = f"{selected.mean():.1%} of the picture is adjusted{off}"
        return _png(bgra), {"low": share, "high": "", "colours": [], "smooth": False}
    attention = _attention_layers(settings)
    if name in ("before", "after"):
        # One scale for both, or switching between them would show nothing.
        top = max(float(np.quantile([explanation.heat_before, explanation.heat_after], 0.999)), 1e-6)
        heat = explanation.heat_before if name == "before" else explanation.heat_after
        values, low, high = heat / top, "Feature length 0", f"{top:.3g}{off}"
    elif name in attention:
        values = explanation.attention_map(attention[name][2])
        top = max(float(values.max()), 0.01)
        values, low, high = values / top, "Attention 0", f"{top:.0%}{off}"
    elif name == "relevance":
        values, low, high = explanation.relevance.max(0), "Relevance 0", "1"
    elif name.removeprefix("class:") in settings.classes:
        number = settings.classes.index(name.removeprefix("class:"))
        values, low, high = explanation.relevance[number], "Relevance 0", f"1{_whose(routes[number])}"
    else:
        raise InputError("That layer is no longer offered.")
    bgr = _RAMP_BGR[(values.clip(0, 1) * 255).round().astype(np.uint8)]
    return _png(bgr), {"low": low, "high": high, "colours": _RAMP_STOPS, "smooth": True}


def _whose(route: Route) -> str:
    if not route.head:
        return " (this class is found without LGRE)"
    return "" if route.head == route.phrase else f" (for {route.head})"


def _attention_layers(settings: Settings) -> dict[str, tuple[str, str, list[int]]]:
    """The group, title and template rows of each."""
    layers = {}
    for factor in PAPER_FACTORS:
        group = f"Attention to {factor}{' (not validated)' if factor == 'viewpoint' else ''}"
        for value, rows in rows_by_value(settings.prompts, factor).items():
            layers[f"{factor}:{value}"] = group, f"{factor.capitalize()}: {value}", rows
    for row, template in enumerate(settings.prompts.templates):
        text = template.text if len(template.text) <= _TITLE_LENGTH else f"{template.text[:_TITLE_LENGTH]}…"
        layers[f"template:{row}"] = "Attention to one template", f"{row + 1}. {text}", [row]
    return layers


def _png(pixels: np.ndarray) -> bytes:
    return cv2.imencode(".png", pixels)[1].tobytes()
