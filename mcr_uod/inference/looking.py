"""Running the trunk on a picture of any size."""

import math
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
_TILES = (2816, 768, 256)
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


def by_tiles(pixels: np.ndarray, backend: Backend, longest: int) -> Any:
    """Features are joined, not boxes, so the head sees one picture and an object on a seam gets one box."""

    def core(rows: tuple[slice, slice], columns: tuple[slice, slice]) -> list[Any]:
        levels = backend.trunk(np.ascontiguousarray(pixels[rows[0], columns[0]]))
        y, x = rows[1], columns[1]
        return [
            level[:, y.start // s : y.stop // s, x.start // s : x.stop // s]
            for level, s in zip(levels, STRIDES, strict=True)
        ]

    def joined(parts: list[list[Any]], axis: int) -> list[Any]:
        return [backend.concatenate(levels, axis) for levels in zip(*parts, strict=True)]

    down, across = (_windows(length, longest) for length in pixels.shape[:2])
    return tuple(joined([joined([core(rows, columns) for columns in across], 2) for rows in down], 1))


def _windows(length: int, longest: int) -> list[tuple[slice, slice]]:
    """Along one side, each window and where its core lies in it. All have one size, and so share a compiled graph."""
    count = math.ceil(length / longest)
    core = math.ceil(length / count / STRIDES[-1]) * STRIDES[-1]
    size = min(core + _MARGIN * min(count - 1, 2), length)
    firsts = {start: max(0, min(start - _MARGIN, length - size)) for start in range(0, length, core)}
    return [(slice(first, first + size), slice(start - first, start - first + core)) for start, first in firsts.items()]
