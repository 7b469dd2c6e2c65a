"""From overlapping candidates to one box an object."""

import cv2
import numpy as np
from scipy.spatial import KDTree

_SAME_OBJECT_IOU = 0.55
_SAME_BOX_IOU = 0.75
_ALIKE_SCORES_COSINE = 0.5
_RIVALS = 4
_SQUARE = 2048


def merge(boxes: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Boxes (N, 4) and class scores (N, K) of the objects, best first.

    An object takes, for each class, the best score among the candidates with nearly its box: what that class
    would have had if asked for alone.
    """
    best = scores.max(1)
    if not best.any():
        return boxes[:0], scores[:0]
    kept = _best_of_each_class(boxes, best, scores.argmax(1))
    kept = kept[~_named_twice(boxes[kept], scores[kept])]
    nearest = KDTree(boxes[kept]).query(boxes)[1]
    alike = (_paired_iou(boxes, boxes[kept[nearest]]) > _SAME_BOX_IOU) & (best <= best[kept[nearest]])
    merged = scores[kept]
    np.maximum.at(merged, nearest[alike], scores[alike])
    return boxes[kept], merged


def _best_of_each_class(boxes: np.ndarray, scores: np.ndarray, class_ids: np.ndarray) -> np.ndarray:
    """The rows that suppression leaves, best first.

    Its time grows with the square of the boxes, so it runs on squares of the picture. Where a border parts an object's
    boxes, `_named_twice` drops the second.
    """
    xywh = np.concatenate([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]], 1)
    squares = ((boxes[:, :2] + boxes[:, 2:]) // (2 * _SQUARE)) @ [1, 2**20]
    order = np.argsort(squares, kind="stable")
    parts = []
    for rows in np.split(order, np.flatnonzero(np.diff(squares[order])) + 1):
        left = cv2.dnn.NMSBoxesBatched(xywh[rows], scores[rows], class_ids[rows], 0, _SAME_OBJECT_IOU)  # type: ignore[arg-type]
        parts.append(rows.take(left))
    kept = np.concatenate(parts)
    return kept[np.argsort(-scores[kept], kind="stable")]


def _named_twice(boxes: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Which boxes, given best first, repeat a better one, mostly under another class.

    A car that might be a van is one object: both boxes hesitate between the same classes. A rider and a motorcycle
    overlap as much, but share no class, and both stay.
    """
    rivals = KDTree(boxes).query(boxes, list(range(1, min(_RIVALS + 1, len(boxes)) + 1)))[1]
    overlap = _paired_iou(boxes[:, None], boxes[rivals])
    unit = scores / np.linalg.norm(scores, axis=1, keepdims=True)
    hesitant = (unit[:, None] * unit[rivals]).sum(2) > _ALIKE_SCORES_COSINE
    same = overlap > np.where(hesitant, _SAME_OBJECT_IOU, _SAME_BOX_IOU)
    return (same & (rivals < np.arange(len(boxes))[:, None])).any(1)


def _paired_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    def area(low: np.ndarray, high: np.ndarray) -> np.ndarray:
        sides = (high - low).clip(0)
        return sides[..., 0] * sides[..., 1]

    shared = area(np.maximum(first[..., :2], second[..., :2]), np.minimum(first[..., 2:], second[..., 2:]))
    return shared / (area(first[..., :2], first[..., 2:]) + area(second[..., :2], second[..., 2:]) - shared + 1e-9)
