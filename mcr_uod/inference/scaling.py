"""Choosing how large the network sees a picture, so that nobody has to set a size."""

import numpy as np

USUAL_SIDE = 1376
_LARGEST_ZOOM = 1.5
_LONGEST_UNSCALED_SIDE = 2048
# The network is at its best when a picture's smaller objects are about this many pixels across.
_COMFORTABLE_SIZE = 22
_WORTH_A_SECOND_PASS = 1.3
# Enlarging adds no detail, so it pays only for objects much smaller than that.
_WORTH_ENLARGING_VIDEO, _WORTH_ENLARGING_AGAIN = 16, 12


def first_scale(width: int, height: int) -> float:
    """Small pictures are enlarged, ordinary ones left as they are, and large ones get a quick first look."""
    side = max(width, height)
    if side > _LONGEST_UNSCALED_SIDE:
        return USUAL_SIDE / side
    zoom = min(USUAL_SIDE / side, _LARGEST_ZOOM)
    return zoom if zoom > 1.05 else 1.0  # A slight resize only blurs.


def finest_scale(width: int, height: int) -> float:
    """How far a second look may go: to full resolution, or for a small picture to the cost of a usual one."""
    return max(1.0, min(USUAL_SIDE / max(width, height), 2 * _LARGEST_ZOOM))


def may_look_again(width: int, height: int) -> bool:
    return finest_scale(width, height) > _WORTH_A_SECOND_PASS * first_scale(width, height)


def second_scale(width: int, height: int, boxes: np.ndarray) -> float:
    """The scale that suits a picture in which a first look found these boxes, in the network's pixels."""
    scale, finest = first_scale(width, height), finest_scale(width, height)
    if not len(boxes):
        return finest
    if scale > 1:
        return finest if np.median(_sizes(boxes)) < _WORTH_ENLARGING_AGAIN else scale
    # The smallest objects are the ones that a first look misses, so the gap is closed twice over.
    wanted = min(scale * (_COMFORTABLE_SIZE / float(np.quantile(_sizes(boxes), 0.25))) ** 2, finest)
    return wanted if wanted > scale * _WORTH_A_SECOND_PASS else scale


def video_scale(scale: float, boxes: np.ndarray) -> float:
    """For frames in which these boxes were found at `scale`. There are many, so they are enlarged only at need."""
    needless = scale > 1 and len(boxes) and np.quantile(_sizes(boxes), 0.25) / scale >= _WORTH_ENLARGING_VIDEO
    return 1.0 if needless else scale


def _sizes(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2:] - boxes[:, :2]).prod(1) ** 0.5
