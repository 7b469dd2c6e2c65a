"""Cutting a box out of a picture as a square."""

import cv2
import numpy as np

_MARGIN = 1.25
_GREY = (123, 117, 104)  # CLIP's mean colour.


def crop(rgb: np.ndarray, xyxy: np.ndarray, side: int) -> np.ndarray:
    """A square around the box, with a little of its surroundings."""
    centre, half = (xyxy[:2] + xyxy[2:]) / 2, (xyxy[2:] - xyxy[:2]).max() * _MARGIN / 2 + 2
    left, top, right, bottom = np.concatenate([centre - half - 2, centre + half + 3]).clip(0).astype(int)
    patch, centre = rgb[top:bottom, left:right], centre - (left, top)
    while half > side and min(patch.shape[:2]) > 1:  # Warping skips pixels, so a large box is halved first.
        patch, centre, half = cv2.pyrDown(patch), centre / 2, half / 2
    zoom = side / 2 / half
    matrix = np.column_stack([np.eye(2) * zoom, side / 2 - centre * zoom])
    return cv2.warpAffine(patch, matrix, (side, side), flags=cv2.INTER_CUBIC, borderValue=_GREY)


def tight_crop(rgb: np.ndarray, xyxy: np.ndarray, side: int) -> np.ndarray:
    """The box alone, stretched. For a question of colour, the next car in the row must stay out of it."""
    (left, top), (right, bottom) = np.floor(xyxy[:2]).astype(int), np.ceil(xyxy[2:]).astype(int)
    patch = rgb[top:bottom, left:right]
    return cv2.resize(patch, (side, side), interpolation=cv2.INTER_AREA if len(patch) > side else cv2.INTER_CUBIC)
