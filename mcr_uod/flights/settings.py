"""The record of how a flight was looked at, for its exports and report."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mcr_uod.inference.query import Prompts, Query

if TYPE_CHECKING:
    from mcr_uod.detector import Detector


def describe(
    detector: "Detector", classes: Sequence[str] | None, prompts: Prompts | None, conf: float
) -> dict[str, Any]:
    query = Query.of(classes, prompts)
    return {
        "classes": ", ".join(query.classes),
        "confidence": conf,
        "zoom": detector.zoom,
        "weights": f"{detector.weights.name} ({detector.fingerprint})",
        "templates": list(query.templates),
    }
