"""Running the trunk on a picture of any size."""

from typing import Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.inference import scaling
from mcr_uod.inference.backend import Backend
from mcr_uod.inference.merging import merge
from mcr_uod.inference.query import Limits
from mcr_uod.inference.scene import Scene, network_input
from mcr_uod.model.config import STRIDES

_MOST_PIXELS_AT_ONCE = 12e6
_TILE = 2048
# Past this distance, what lies beyond a tile's edge hardly changes a feature.
_MARGIN = 128


def look_at(picture: np.ndarray, backend: Backend, size: int | None, language: Any) -> Scene:
    """At the long side `size`, or else at a scale that suits the objects which `language` finds at a first look."""
    height, width = picture.shape[:2]

    def at(scale: float) -> Scene:
        return Scene(width, height, scale, features_of(network_input(picture, scale), backend))

    if size:
        return at(size / max(width, height))
    scene = at(scaling.first_scale(width, height))
    if scene.scale >= 1:
        return scene
    boxes, _ = merge(*backend.candidates(scene.features, language, Limits.of(defaults.TAU, defaults.CONFIDENCE, False)))
    finer = scaling.second_scale(width, height, scene.scale, boxes)
    return at(finer) if finer else scene


def features_of(pixels: np.ndarray, backend: Backend, tile: int | None = None) -> Any:
    """The trunk's features, by tiles if the picture is large.

    Features are joined, not boxes, so the head sees one picture and an object on a seam gets one box.
    """
    height, width = pixels.shape[:2]
    if not tile and height * width <= _MOST_PIXELS_AT_ONCE:
        return backend.trunk(pixels)
    side = tile or _TILE

    def window(start: int, length: int) -> slice:
        # Windows at the edges move inwards, so that all have one size and share a compiled graph.
        first = max(0, min(start - _MARGIN, length - side - 2 * _MARGIN))
        return slice(first, first + side + 2 * _MARGIN)

    def core(top: int, left: int) -> list[Any]:
        rows, columns = window(top, height), window(left, width)
        y, x = top - rows.start, left - columns.start
        levels = zip(backend.trunk(np.ascontiguousarray(pixels[rows, columns])), STRIDES, strict=True)
        return [level[:, y // s : (y + side) // s, x // s : (x + side) // s] for level, s in levels]

    def joined(parts: list[list[Any]], axis: int) -> list[Any]:
        return [backend.concatenate(levels, axis) for levels in zip(*parts, strict=True)]

    strips = [joined([core(top, left) for left in range(0, width, side)], 2) for top in range(0, height, side)]
    return tuple(joined(strips, 1))
