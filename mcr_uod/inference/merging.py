"""From overlapping candidates to one box an object."""

import cv2
import numpy as np

_SAME_OBJECT_IOU = 0.6


def merge(boxes: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Boxes (N, 4) and class scores (N, K) of the objects, best first. Classes compete, so synonyms share a box."""
    xywh = np.concatenate([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]], 1)
    kept = np.asarray(cv2.dnn.NMSBoxes(xywh, scores.max(1), 0, _SAME_OBJECT_IOU), int)
    return boxes[kept], scores[kept]
