"""Average precision of detections against a data set. Every figure is in percent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import supervision as sv
from faster_coco_eval import COCO, COCOeval_faster

from mcr_uod.errors import InputError
from mcr_uod.evaluation.matching import MAX_BOXES, Pair, Protocol, classes_of, match, pair_up, scores_of
from mcr_uod.formats.labels import Dataset

EVALUATORS = {
    "coco": f"COCO AP by faster-coco-eval: classes weighted equally, the {MAX_BOXES} best boxes a picture",
    "visdrone": f"VisDrone toolkit's rules: classes weighted by their pictures, the {MAX_BOXES} best boxes a picture",
}
IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
_ANY_AREA = (0.0, 1e10)


@dataclass(frozen=True)
class Metrics:
    """A class without labelled objects has no AP, and is left out."""

    evaluator: str
    ap: float
    ap50: float
    ap75: float
    ap_by_class: dict[str, float]
    ap50_by_class: dict[str, float]
    ap75_by_class: dict[str, float]


def evaluate(dataset: Dataset, detections: Sequence[sv.Detections], protocol: Protocol = "coco") -> Metrics:
    """Score one `Detections` for each picture, whose `class_id` indexes `dataset.classes`.

    Boxes that lie half or more inside an ignored region are dropped on both sides.
    """
    together = zip(dataset.pictures, detections, strict=True)
    return score([pair_up(picture, found, protocol) for picture, found in together], dataset.classes, protocol)


def score(pairs: Sequence[Pair], classes: Sequence[str], protocol: Protocol) -> Metrics:
    if not any(len(pair.truth) for pair in pairs):
        raise InputError("there are no labelled objects to score against")
    table = ap_table(pairs, len(classes), protocol)
    ap, ap50, ap75 = summarise(table, pairs, protocol)

    def by_class(values: np.ndarray) -> dict[str, float]:
        return {name: float(v) for name, v in zip(classes, values, strict=True) if not np.isnan(v)}

    return Metrics(EVALUATORS[protocol], ap, ap50, ap75, *map(by_class, (table.mean(axis=0), table[0], table[5])))


def ap_table(pairs: Sequence[Pair], class_count: int, protocol: Protocol) -> np.ndarray:
    """AP by IoU threshold and class, (10, K), NaN for a class without labelled objects."""
    if protocol == "coco":
        return coco_table(pairs, class_count)
    return np.array([[curve.area() for curve in curves(pairs, class_count, iou)] for iou in IOU_THRESHOLDS])


def summarise(table: np.ndarray, pairs: Sequence[Pair], protocol: Protocol = "coco") -> tuple[float, float, float]:
    """AP, AP50 and AP75 over the classes that have labelled objects."""
    present = np.flatnonzero(~np.isnan(table[0]))
    weights = [sum(k in classes_of(p.truth) for p in pairs) for k in present] if protocol == "visdrone" else None
    by_iou = np.average(table[:, present], axis=1, weights=weights)
    return float(by_iou.mean()), float(by_iou[0]), float(by_iou[5])


def coco_table(
    pairs: Sequence[Pair],
    class_count: int,
    area: tuple[float, float] = _ANY_AREA,
    counted: Sequence[np.ndarray] | None = None,
) -> np.ndarray:
    """`ap_table` by COCO's rules, over the objects of that area for which `counted` (one mask a picture) holds."""
    truths: list[dict[str, Any]] = []
    found: list[dict[str, Any]] = []
    for number, pair in enumerate(pairs):
        rows = _coco_rows(pair.truth, number, first_id=len(truths) + 1)
        if counted is not None:
            for i in np.flatnonzero(~counted[number]):
                rows[i]["area"] = -1.0  # Outside every range of areas: finding it is neither right nor wrong.
        truths += rows
        found += _coco_rows(pair.found, number, first_id=len(found) + 1)
    frame = {"images": [{"id": i} for i in range(len(pairs))], "categories": [{"id": k} for k in range(class_count)]}
    truth, answers = (COCO({**frame, "annotations": rows}) for rows in (truths, found))
    evaluation = COCOeval_faster(truth, answers, "bbox")
    evaluation.params.maxDets = [MAX_BOXES]
    evaluation.params.areaRng, evaluation.params.areaRngLbl = [list(area)], ["all"]
    evaluation.evaluate()
    evaluation.accumulate()
    table = evaluation.eval["precision"][:, :, :, 0, 0].mean(axis=1)
    return np.where(table < 0, np.nan, 100 * table)


def _coco_rows(boxes: sv.Detections, picture: int, first_id: int) -> list[dict[str, Any]]:
    xywh = sv.xyxy_to_xywh(boxes.xyxy.astype(float)).tolist()
    rows = enumerate(zip(xywh, classes_of(boxes).tolist(), scores_of(boxes).tolist(), strict=True), first_id)
    return [
        {"id": i, "image_id": picture, "category_id": k, "bbox": b, "area": b[2] * b[3], "score": score, "iscrowd": 0}
        for i, (b, k, score) in rows
    ]


@dataclass(frozen=True)
class Curve:
    """One class's precision and recall (0 to 1) as the threshold falls through its scores."""

    objects: int
    confidence: np.ndarray
    precision: np.ndarray
    recall: np.ndarray

    @property
    def envelope(self) -> np.ndarray:
        """The best precision at this recall or a higher one."""
        return np.maximum.accumulate(self.precision[::-1])[::-1]

    def area(self) -> float:
        return 100 * float(np.diff(self.recall, prepend=0) @ self.envelope) if self.objects else np.nan


def curves(pairs: Sequence[Pair], class_count: int, iou: float = 0.5) -> list[Curve]:
    scores = np.concatenate([scores_of(pair.found) for pair in pairs])
    order = np.argsort(-scores, kind="stable")
    classes = np.concatenate([classes_of(pair.found) for pair in pairs])[order]
    right = np.concatenate([match(pair, iou) >= 0 for pair in pairs])[order]
    objects = np.bincount(np.concatenate([classes_of(pair.truth) for pair in pairs]), minlength=class_count)
    result = []
    for k, count in enumerate(objects.tolist()):
        hits = right[classes == k].cumsum()
        precision = hits / np.arange(1, len(hits) + 1)
        result.append(Curve(count, scores[order][classes == k], precision, hits / max(count, 1)))
    return result
