"""Reading and editing the boxes of a frame."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Field, FiniteFloat, StringConstraints

from mcr_uod.errors import InputError
from mcr_uod.language.classes import MAX_NAME_LENGTH
from mcr_uod.projects.boxes import Box
from mcr_uod.projects.engine import is_stale
from mcr_uod.projects.store import Item
from mcr_uod.ui.routes.answers import answer, view_json
from mcr_uod.ui.routes.context import FRAME, ITEM, AppServices, OwnFrame

router = APIRouter()

Corners = tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
Fraction = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class EditedBox(BaseModel):
    id: Annotated[str, StringConstraints(min_length=1, max_length=64)]
    label: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)]
    xyxy: Corners
    score: FiniteFloat | None = None
    origin: Literal["user", "deleted"] = "user"
    source: Corners | None = None
    frame: Count = 0
    track: Count | None = None
    occlusion: Count | None = None
    truncation: Count | None = None

    def on(self, item: Item) -> Box:
        x1, y1, x2, y2 = (round(value, 2) for value in self.xyxy)
        if self.frame >= item.frames or x2 < x1 or y2 < y1:
            raise InputError(f"{item.name}: that box does not lie on the picture")
        return Box(**{**vars(self), "xyxy": (x1, y1, x2, y2), "label": " ".join(self.label.split())})


class Edit(BaseModel):
    put: list[EditedBox] = []
    drop: list[str] = []


def current_view(frame: OwnFrame, services: AppServices) -> dict:
    """The frame's boxes, after detecting if they are out of date. Opening a picture that failed tries it again.

    If some classes are slow, this has the boxes of the others. The item stays stale until the backlog adds the rest.
    """
    item = frame.item
    if is_stale(item, frame.settings) or (item.error and item.kind == "photo" and not item.reviewed):
        with services.backlog.paused():
            if not item.error and services.engine.detect_fast(frame.project, item, frame.settings):
                services.backlog.add(frame.project, item.id)
            else:
                services.engine.detect(frame.project, item, frame.settings, is_open=True)
    return view_json(frame.project, item.id, frame.index, frame.settings)


@router.get(FRAME + "/boxes")
def read_boxes(frame: OwnFrame, services: AppServices) -> Response:
    return answer(current_view(frame, services))


@router.post(ITEM + "/edits")
def save_edits(frame: OwnFrame, edit: Edit) -> Response:
    """Sending the same edit twice does no harm, so the page may retry one whose answer was lost."""
    frame.project.edit(frame.item.id, [box.on(frame.item) for box in edit.put], edit.drop)
    return answer(view_json(frame.project, frame.item.id, frame.index, frame.settings))


@router.patch(ITEM)
def mark_reviewed(
    frame: OwnFrame, services: AppServices, reviewed_at_conf: Annotated[Fraction | None, Body(embed=True)] = None
) -> Response:
    item = frame.project.update_item(frame.item.id, reviewed_at_conf=reviewed_at_conf)
    return answer(current_view(replace(frame, item=item), services))
