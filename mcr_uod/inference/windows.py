"""Detecting in an orthomosaic by overlapping windows, in memory that does not grow with it."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import numpy as np

from mcr_uod.inference.merging import merge
from mcr_uod.media.rasters import Raster, open_raster
from mcr_uod.overlap import overlapped
from mcr_uod.result import Result

# In the network's pixels. An object of up to twice the margin lies whole in the window whose core holds its centre.
_CORE, _MARGIN = 2560, 256
# Two windows may disagree by this much on where a centre is. Both then keep the box, and merging drops one.
_DOUBT = 16
# A person from above is then about 15 pixels across, and a bus 300 long.
_METRES_A_PIXEL = 0.04


def by_windows(path: Path, detect: Callable[[np.ndarray], Result], size: int | None, zoom: float) -> Result:
    """`detect` must not resize a window. The scale comes from `size`, or else from the file's ground resolution."""
    with open_raster(path) as raster:
        metres = raster.metres_a_pixel or _METRES_A_PIXEL
        scale = zoom * (size / raster.size.max() if size else min(1.0, metres / _METRES_A_PIXEL))

        def in_window(task: tuple[np.ndarray, np.ndarray, np.ndarray]) -> tuple[np.ndarray, np.ndarray, tuple]:
            core, start, rgb = task
            result = detect(rgb)
            boxes, scores = result.detections.xyxy + np.tile(start, 2), result.detections.data["class_scores"]
            centres = (boxes[:, :2] + boxes[:, 2:]) / 2
            own = ((centres >= core - _DOUBT) & (centres < core + _CORE + _DOUBT)).all(1)
            return boxes[own], np.asarray(scores)[own], result.classes

        boxes, scores, classes = zip(*overlapped(in_window, _windows(raster, scale)), strict=True)
    merged, merged_scores = merge(np.concatenate(boxes), np.concatenate(scores))
    width, height = raster.size.tolist()
    placed = (merged / scale).clip(0, [width, height] * 2).astype(np.float32)
    return Result.of(width, height, classes[0], placed, merged_scores)


def _windows(raster: Raster, scale: float) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The corner of each core, and the corner and pixels of the window around it."""
    extent = (raster.size * scale).astype(int).clip(1)
    for top, left in product(*(range(0, side, _CORE) for side in extent[::-1])):
        core = np.array([left, top])
        start, stop = (core - _MARGIN).clip(0), np.minimum(core + _CORE + _MARGIN, extent)
        rgb = raster.read(start / scale, np.minimum(stop / scale, raster.size), stop - start)
        # Much of an orthomosaic is blank border, for which one pixel says as much as millions.
        yield core, start, rgb if rgb.min() < rgb.max() else rgb[:1, :1]
