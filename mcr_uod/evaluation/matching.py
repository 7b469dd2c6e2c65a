"""Which boxes count, and which found box answers which labelled one."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
import supervision as sv

from mcr_uod.formats.labels import LabelledPicture

MAX_BOXES = 500

Protocol = Literal["coco", "visdrone"]


@dataclass(frozen=True)
class Pair:
    """One picture's labelled and found boxes outside its ignored regions. The found ones are sorted, best first."""

    truth: sv.Detections
    found: sv.Detections


def pair_up(picture: LabelledPicture, found: sv.Detections, protocol: Protocol = "coco") -> Pair:
    """Keep the best `MAX_BOXES`, which VisDrone's toolkit counts after it has dropped those in ignored regions."""
    found = found.select(np.argsort(-scores_of(found), kind="stable"))
    truth = picture.detections
    if protocol == "coco":
        found = found.select(slice(MAX_BOXES))
    regions = np.delete(picture.ignored, list(picture.others), axis=0)
    if len(regions):
        mask = np.zeros((picture.height, picture.width), np.uint8)
        for x0, y0, x1, y1 in regions.clip(0).astype(int):
            mask[y0:y1, x0:x1] = 1
        table = cv2.integral(mask)
        truth, found = (boxes.select(_mostly_outside(boxes.xyxy, table)) for boxes in (truth, found))
    return Pair(truth, found.select(slice(MAX_BOXES)))


def _mostly_outside(xyxy: np.ndarray, table: np.ndarray) -> np.ndarray:
    """Whether under half of each box lies in the mask whose summed-area table is given."""
    limit = np.array(table.shape[::-1]) - 1
    start = xyxy[:, :2].round().astype(int)
    end = start + (xyxy[:, 2:] - xyxy[:, :2]).round().astype(int).clip(1)
    (x0, y0), (x1, y1) = start.clip(0, limit).T, end.clip(0, limit).T
    inside = table[y1, x1] - table[y0, x1] - table[y1, x0] + table[y0, x0]
    return 2 * inside < np.maximum((x1 - x0) * (y1 - y0), 1)


def match(pair: Pair, iou: float = 0.5, *, same_class: bool = True) -> np.ndarray:
    """For each found box, best first, the index of the free labelled box that it overlaps most, or -1."""
    matched = np.full(len(pair.found), -1)
    if not len(pair.found) or not len(pair.truth):
        return matched
    overlap = sv.box_iou_batch(pair.found.xyxy, pair.truth.xyxy)
    if same_class:
        overlap[classes_of(pair.found)[:, None] != classes_of(pair.truth)] = 0
    for row in np.flatnonzero(overlap.max(axis=1) >= iou):
        best = overlap[row].argmax()
        if overlap[row, best] >= iou:
            matched[row] = best
            overlap[:, best] = 0
    return matched


def classes_of(boxes: sv.Detections) -> np.ndarray:
    return np.zeros(len(boxes), int) if boxes.class_id is None else boxes.class_id


def scores_of(boxes: sv.Detections) -> np.ndarray:
    return np.ones(len(boxes)) if boxes.confidence is None else boxes.confidence
