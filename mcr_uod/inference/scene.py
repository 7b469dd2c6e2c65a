"""A picture as the network sees it."""

import math
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mcr_uod.model.config import PADDING_GREY, STRIDES


@dataclass(frozen=True, eq=False)
class Scene:
    """The trunk's features of one picture. They do not depend on text, so any number of queries can share them."""

    width: int
    height: int
    scale: float
    """Pixels at the network's input for each pixel of the picture."""
    features: Any
    rgb: np.ndarray = field(default_factory=lambda: np.zeros((0, 0, 3), np.uint8), repr=False)
    """The picture itself, not a copy, for the phrases that need a closer look."""
    regions_file: Path | None = None
    kept: dict[str, Any] = field(default_factory=dict, repr=False)
    """What those phrases have worked out so far. `lock` guards it."""
    lock: threading.Lock = field(default_factory=threading.Lock, repr=False)

    @property
    def nbytes(self) -> int:
        return self.rgb.nbytes + sum(level.nbytes for level in self.features)

    @property
    def grid(self) -> tuple[int, int]:
        """The rows and columns of C1 that lie on the picture, rather than on its padding."""
        rows, columns = (math.ceil(_scaled(side, self.scale) / STRIDES[0]) for side in (self.height, self.width))
        return rows, columns

    def to_picture(self, xyxy: np.ndarray) -> np.ndarray:
        sides = np.array([self.width, self.height] * 2, np.float32)
        stretch = np.array([side / _scaled(side, self.scale) for side in sides], np.float32)
        return (xyxy * stretch).clip(0, sides)


def network_input(picture: np.ndarray, scale: float) -> np.ndarray:
    """The picture resized, and padded at the right and bottom to a multiple of the coarsest stride."""
    height, width = (_scaled(side, scale) for side in picture.shape[:2])
    # Halving averages every pixel and is quick. Bilinear alone would skip pixels, and with them small objects.
    while picture.shape[1] >= 2 * width + 2 and picture.shape[0] >= 2 * height + 2:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    if (height, width) != picture.shape[:2]:
        picture = cv2.resize(picture, (width, height), interpolation=cv2.INTER_LINEAR)
    below, right = (-side % STRIDES[-1] for side in (height, width))
    return cv2.copyMakeBorder(picture, 0, below, 0, right, cv2.BORDER_CONSTANT, value=(PADDING_GREY,) * 3)


def _scaled(side: float, scale: float) -> int:
    return max(1, round(side * scale))
