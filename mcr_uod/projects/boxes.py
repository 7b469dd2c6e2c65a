"""Boxes, and the rule by which a user's edits stand in for the detector's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import supervision as sv

Corners = tuple[float, float, float, float]

SAME_OBJECT_IOU = 0.5
# Under another name a drawn box may be a second object, such as a rider on a bicycle, so it must overlap more.
RENAMED_OBJECT_IOU = 0.75


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    xyxy: Corners
    score: float | None = None
    origin: Literal["detector", "user", "deleted"] = "user"
    source: Corners | None = None
    """Where the detector had put the box that this edit replaces."""
    frame: int = 0
    track: int | None = None
    occlusion: int | None = None
    truncation: int | None = None


def corners(boxes: Sequence[Box]) -> np.ndarray:
    return np.array([box.xyxy for box in boxes], np.float32).reshape(-1, 4)


def covered(detected: Sequence[Box], edits: Sequence[Box]) -> set[str]:
    """The ids of the detected boxes of one frame that the user has already dealt with.

    An edit covers one detection where the detector had it, and one where the user moved or drew it. Never more, so
    that deleting one of two overlapping boxes leaves the other.
    """
    claims: list[tuple[Corners, str | None]] = []
    for edit in edits:
        if edit.source is not None:
            claims.append((edit.source, None))
        moved = edit.source is None or sv.box_iou([*edit.source], [*edit.xyxy]) < SAME_OBJECT_IOU
        if moved and edit.origin == "user":
            claims.append((edit.xyxy, edit.label))
    if not claims or not detected:
        return set()
    overlap = sv.box_iou_batch(np.array([place for place, _ in claims], np.float32), corners(detected))
    for row, column in np.argwhere((overlap >= SAME_OBJECT_IOU) & (overlap < RENAMED_OBJECT_IOU)):
        if claims[row][1] not in (None, detected[column].label):
            overlap[row, column] = 0
    return {detected[column].id for _, column in pair_up(overlap)}


def pair_up(overlap: np.ndarray) -> list[tuple[int, int]]:
    """Rows and columns of an IoU matrix that are the same object, each used once, the closest first."""
    rows, columns = np.nonzero(overlap >= SAME_OBJECT_IOU)
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for i in np.argsort(-overlap[rows, columns], kind="stable"):
        row, column = int(rows[i]), int(columns[i])
        if row not in pairs and column not in taken:
            pairs[row] = column
            taken.add(column)
    return list(pairs.items())


def from_detections(detections: sv.Detections, frame: int = 0) -> list[Box]:
    """Boxes without ids: the store gives them theirs."""

    def column(values: np.ndarray | list | None) -> list:
        return [None] * len(detections) if values is None else np.asarray(values).tolist()

    rows = zip(
        column(detections.data.get("class_name")),
        detections.xyxy.astype(float).round(2).tolist(),
        column(None if detections.confidence is None else detections.confidence.astype(float).round(4)),
        column(detections.tracker_id),
        column(detections.data.get("occlusion")),
        column(detections.data.get("truncation")),
        strict=True,
    )
    return [
        Box("", label, tuple(xyxy), score, "detector", None, frame, track, occlusion, truncation)
        for label, xyxy, score, track, occlusion, truncation in rows
    ]


def to_detections(boxes: Sequence[Box], classes: Sequence[str]) -> sv.Detections:
    """Best first, where a box that the user made or accepted scores 1. `classes` must hold every label."""

    def score(box: Box) -> float:
        return box.score if box.origin == "detector" and box.score is not None else 1.0

    boxes = sorted(boxes, key=score, reverse=True)
    index = {name: i for i, name in enumerate(classes)}
    detections = sv.Detections(
        xyxy=corners(boxes),
        confidence=np.array([score(box) for box in boxes], np.float32),
        class_id=np.array([index[box.label] for box in boxes], int),
        data={"class_name": np.array([box.label for box in boxes], str)},
    )
    if any(box.track is not None for box in boxes):
        detections.tracker_id = np.array([-1 if box.track is None else box.track for box in boxes], int)
    for name in ("occlusion", "truncation"):
        values = [getattr(box, name) for box in boxes]
        if any(value is not None for value in values):
            detections.data[name] = np.array([value or 0 for value in values], int)
    return detections
