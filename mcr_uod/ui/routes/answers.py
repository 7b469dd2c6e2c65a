"""Items, boxes and settings as the page receives them."""

from collections.abc import Iterable
from typing import Any

from fastapi import Response
from pydantic_core import to_json

from mcr_uod.media.drawing import class_colour
from mcr_uod.projects.settings import Settings
from mcr_uod.projects.store import Item, Project
from mcr_uod.ui.layers import layer_menu


def answer(content: Any) -> Response:
    """JSON, without FastAPI's own conversion, which takes longer over a thousand boxes than finding them does."""
    return Response(to_json(content, inf_nan_mode="null"), media_type="application/json")


def item_json(project: Project, item: Item, settings: Settings, labels: Iterable[str] = ()) -> dict[str, Any]:
    counts = project.counts(item, settings.conf)
    return {**vars(item), "counts": counts, "colours": _colours({*counts, *labels})}


def view_json(project: Project, item_id: int, frame: int, settings: Settings) -> dict[str, Any]:
    with project.snapshot():
        boxes = project.boxes(item_id, frame)
        item = item_json(project, project.item(item_id), settings, (box.label for box in boxes))
    return {"item": item, "frame": frame, "boxes": boxes, "key": settings.key}


def settings_json(settings: Settings) -> dict[str, Any]:
    return {
        **{name: getattr(settings, name) for name in ("classes", "tau", "bacr", "zoom", "conf", "key", "revision")},
        "prompts": settings.prompts.to_dict(),
        "adapted": settings.drift is not None,
        "as_paper": settings.key == settings.as_in_paper.key,
        "layers": layer_menu(settings),
        "colours": _colours(settings.classes),
    }


def _colours(labels: Iterable[str]) -> dict[str, str]:
    return {label: class_colour(label) for label in labels}
