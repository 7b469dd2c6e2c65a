"""Labelled pictures, as every format reads and writes them."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import supervision as sv

OCCLUSION = "occlusion"
"""Key in `Detections.data`, where a format has it: 0 none, 1 partial, 2 heavy."""


@dataclass
class LabelledPicture:
    """Boxes are xyxy pixels of the upright picture, and `class_id` indexes the data set's classes."""

    path: Path
    width: int
    height: int
    detections: sv.Detections
    ignored: np.ndarray = field(default_factory=lambda: np.zeros((0, 4), np.float32))
    """Regions (xyxy) that may hold objects without labels."""


@dataclass
class Dataset:
    name: str
    classes: list[str]
    pictures: list[LabelledPicture]
