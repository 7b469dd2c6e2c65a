"""Choosing how large the network sees a picture, so that nobody has to set a size."""

import numpy as np

USUAL_SIDE = 1376
_LARGEST_ZOOM = 1.5
_LONGEST_UNSCALED_SIDE = 2048
_MOST_PIXELS = 50e6  # Their features take 350 MB.
# The network is at its best when a picture's smaller objects are about this many pixels across.
_COMFORTABLE_SIZE = 22
_WORTH_A_SECOND_PASS = 1.3


def first_scale(width: int, height: int) -> float:
    """Small pictures are enlarged, ordinary ones left as they are, and large ones get a quick first look."""
    side = max(width, height)
    if side > _LONGEST_UNSCALED_SIDE:
        return USUAL_SIDE / side
    zoom = min(USUAL_SIDE / side, _LARGEST_ZOOM)
    return zoom if zoom > 1.05 else 1.0  # A slight resize only blurs.


def second_scale(width: int, height: int, scale: float, boxes: np.ndarray) -> float | None:
    """A finer scale, if the `boxes` found at `scale` (in the network's pixels) were small, or there were none."""
    finest = min(1.0, (_MOST_PIXELS / (width * height)) ** 0.5)
    sizes = (boxes[:, 2:] - boxes[:, :2]).prod(1) ** 0.5
    # The smallest objects are the ones that a first look misses, so the gap is closed twice over.
    wanted = scale * (_COMFORTABLE_SIZE / np.quantile(sizes, 0.25)) ** 2 if len(sizes) else finest
    wanted = min(float(wanted), finest)
    return wanted if wanted > scale * _WORTH_A_SECOND_PASS else None
