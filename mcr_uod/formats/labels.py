"""Labelled pictures, as every format reads and writes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import supervision as sv

OCCLUSION = "occlusion"
"""Key in `Detections.data`, where a format has it: 0 none, 1 partial, 2 heavy."""
TRUNCATION = "truncation"
"""Key in `Detections.data`, where a format has it: 1 if the picture's edge cuts the object."""
IGNORED_REGION = "ignored region"
"""The name under which formats without a flag for it hold a row of `LabelledPicture.ignored`."""


@dataclass
class LabelledPicture:
    """Boxes are xyxy pixels of the upright picture, and `class_id` indexes the data set's classes."""

    path: Path
    width: int
    height: int
    detections: sv.Detections
    ignored: np.ndarray = field(default_factory=lambda: np.zeros((0, 4), np.float32))
    """Regions (xyxy) that may hold objects without labels."""
    others: Sequence[int] = ()
    """The rows of `ignored` that are one object of an unlisted class. A box found there still counts as false."""
    conditions: Sequence[str] = ()
    """Tags such as "night" or "fog", where the data set has them."""


@dataclass
class Dataset:
    name: str
    classes: list[str]
    pictures: list[LabelledPicture]
    notes: list[str] = field(default_factory=list)
    """What the reader wants the user to know, such as labels that it found no picture for."""
