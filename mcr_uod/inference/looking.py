"""Running the trunk on a picture of any size."""

from typing import Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.inference import scaling
from mcr_uod.inference.backend import Backend
from mcr_uod.inference.merging import merge
from mcr_uod.inference.query import Limits
from mcr_uod.inference.scene import Scene, network_input


def look_at(picture: np.ndarray, backend: Backend, size: int | None, language: Any) -> Scene:
    """At the long side `size`, or else at a scale that suits the objects which `language` finds at a first look."""
    height, width = picture.shape[:2]

    def at(scale: float) -> Scene:
        return Scene(width, height, scale, backend.trunk(network_input(picture, scale)))

    if size:
        return at(size / max(width, height))
    scene = at(scaling.first_scale(width, height))
    if scene.scale >= 1:
        return scene
    boxes, _ = merge(*backend.candidates(scene.features, language, Limits.of(defaults.TAU, defaults.CONFIDENCE, False)))
    finer = scaling.second_scale(width, height, scene.scale, boxes)
    return at(finer) if finer else scene
