"""Why the detector decided as it did. Everything here is computed by the running model."""

import json
from typing import Annotated, Any

import numpy as np
import supervision as sv
from fastapi import APIRouter, Query, Response

from mcr_uod.language.templates import PAPER_FACTORS
from mcr_uod.projects.boxes import SAME_OBJECT_IOU
from mcr_uod.projects.comparison import compare
from mcr_uod.projects.settings import Settings
from mcr_uod.result import Result
from mcr_uod.ui import figures
from mcr_uod.ui.layers import render_layer
from mcr_uod.ui.routes.answers import answer
from mcr_uod.ui.routes.context import FRAME, PROJECT, AppServices, OwnFrame, OwnProject

BEST_CLASSES = 4
_NUMBER = r"-?\d+(\.\d+)?(e-\d+)?"
router = APIRouter()


@router.get(FRAME + "/layer")
def layer(frame: OwnFrame, services: AppServices, name: str) -> Response:
    with services.backlog.paused():
        routes = services.engine.detector_of(frame.project, frame.settings).routes(frame.settings.classes)
        png, legend = render_layer(name, services.engine.explanation(*frame.query), frame.settings, routes)
    return Response(png, media_type="image/png", headers={"X-Legend": json.dumps(legend)})


@router.get(FRAME + "/attention")
def attention(
    frame: OwnFrame,
    services: AppServices,
    box: Annotated[str | None, Query(pattern=f"^{_NUMBER}(,{_NUMBER}){{3}}$")] = None,
) -> Response:
    """A box's best classes and its attention, or without a box the whole picture's attention."""
    xyxy = None if box is None else np.array(box.split(","), float)
    with services.backlog.paused():
        shares = services.engine.explanation(*frame.query).attention(xyxy).sum(0)
        classes = [] if xyxy is None else _best_classes(services.engine.result(*frame.query), xyxy)
    if not shares.any():
        return answer({"classes": classes, "note": _why_none(frame.settings, "box" if box else "picture")})
    templates = frame.settings.prompts.templates
    charts = {
        "factors": figures.by_factor(shares, frame.settings.prompts),
        "templates": figures.by_template(shares, templates),
    }
    return answer({"classes": classes, "note": _caveat(frame.settings), **charts})


@router.get(FRAME + "/attention-matrix")
def attention_matrix(frame: OwnFrame, services: AppServices) -> Response:
    shares, settings = services.engine.explanation(*frame.query).attention(), frame.settings
    if not shares.any():
        return answer({"note": _why_none(settings, "picture")})
    return answer({"figure": figures.class_by_template(shares, settings.classes, settings.prompts.templates)})


@router.get(FRAME + "/changes")
def changes(frame: OwnFrame, services: AppServices, conf: Annotated[float, Query(gt=0, le=1)]) -> Response:
    paper = services.engine.result(frame.project, frame.item, frame.index, frame.settings.as_in_paper)
    return answer(compare(paper.detections, services.engine.result(*frame.query).detections, conf))


@router.get(PROJECT + "/dictionary")
def dictionary(project: OwnProject, services: AppServices, colour: str = "weather") -> Response:
    settings = services.engine.settings(project)
    detector = services.engine.detector_of(project, settings)
    entries = detector.dictionary(settings.classes, settings.prompts.templates, settings.drift)
    return answer(figures.dictionary_map(entries, settings.classes, settings.prompts, colour))


def _best_classes(result: Result, xyxy: np.ndarray) -> list[tuple[str, Any]]:
    if not len(result.detections):
        return []
    overlap = sv.box_iou_batch(xyxy[None], result.detections.xyxy)[0]
    if overlap.max() < SAME_OBJECT_IOU:
        return []
    scores = np.asarray(result.detections.data["class_scores"])[overlap.argmax()]
    return [(result.classes[k], float(scores[k])) for k in np.argsort(-scores)[:BEST_CLASSES]]


def _why_none(settings: Settings, place: str) -> str:
    if not settings.bacr:
        return "BACR is off, so there is no attention to show."
    return f"No pixel of this {place} is above tau, so BACR leaves it alone. Lower tau to include it."


def _caveat(settings: Settings) -> str:
    caveat = "* Viewpoint is not validated: in the paper's 36 templates it follows from the other three."
    stated = {condition for row in settings.prompts.templates for condition in row.conditions.items()}
    if any(value not in PAPER_FACTORS.get(factor, ()) for factor, value in stated):
        caveat += " Nor are values that the paper's set lacks."
    return caveat
