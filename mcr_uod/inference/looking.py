"""Running the trunk on a picture of any size."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.hardware import first_that_fits
from mcr_uod.inference import scaling
from mcr_uod.inference.backend import Backend
from mcr_uod.inference.merging import merge
from mcr_uod.inference.query import Limits
from mcr_uod.inference.scene import Scene, network_input
from mcr_uod.media.images import MAX_PIXELS
from mcr_uod.model.config import STRIDES

_MOST_PIXELS_AT_ONCE = 12e6
_TILES = (2048, 768, 256)
# Past this distance, what lies beyond a tile's edge hardly changes a feature.
_MARGIN = 128


def look_at(picture: np.ndarray, backend: Backend, size: int | None, zoom: float, judge: Callable[[], Any]) -> Scene:
    """At `zoom` times the long side `size`, or else times a scale that suits the objects found at a first look.

    `judge` gives the folded classes that the first look is for.
    """
    height, width = picture.shape[:2]

    def at(scale: float) -> Scene:
        scale = min(scale, (MAX_PIXELS / (width * height)) ** 0.5)
        return Scene(width, height, scale, features_of(network_input(picture, scale), backend))

    first = size / max(width, height) if size else scaling.first_scale(width, height)
    if size or not scaling.may_look_again(width, height):
        return at(first * zoom)
    scene = at(first)
    second = scaling.second_scale(width, height, _objects(scene, backend, judge)) * zoom
    return scene if second == first else at(second)


def steady_size(frame: np.ndarray, backend: Backend, judge: Callable[[], Any]) -> int:
    """The long side for the frames of a video that follow this one, so that each needs one look only."""
    scene = look_at(frame, backend, None, 1, judge)
    return round(max(frame.shape[:2]) * scaling.video_scale(scene.scale, _objects(scene, backend, judge)))


def _objects(scene: Scene, backend: Backend, judge: Callable[[], Any]) -> np.ndarray:
    return merge(*backend.candidates(scene.features, judge(), Limits.of(defaults.TAU, defaults.CONFIDENCE, False)))[0]


def features_of(pixels: np.ndarray, backend: Backend) -> Any:
    """The trunk's features, by tiles if the picture is large or memory is short."""
    whole = [None] if pixels.shape[0] * pixels.shape[1] <= _MOST_PIXELS_AT_ONCE else []
    return first_that_fits(
        lambda side: by_tiles(pixels, backend, side) if side else backend.trunk(pixels), [*whole, *_TILES]
    )


def by_tiles(pixels: np.ndarray, backend: Backend, side: int) -> Any:
    """Features are joined, not boxes, so the head sees one picture and an object on a seam gets one box."""
    height, width = pixels.shape[:2]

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
