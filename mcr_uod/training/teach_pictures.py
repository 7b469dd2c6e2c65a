"""Which pictures teach and which judge, and the copies that training reads."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mcr_uod.detector import Detector
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.inference.scene import network_input
from mcr_uod.media.hashing import picture_hash
from mcr_uod.media.images import read_image, write_image

_MOST_HELD_ASIDE = 12
_MOST_PIXELS = 300e6  # Training holds four bytes for each.


class Copies(NamedTuple):
    hashes: np.ndarray
    """Of the pictures that were copied."""
    sides: np.ndarray
    """Each object's longer side, in the copies' pixels."""


def hold_aside(dataset: Dataset, share: float) -> list[int]:
    """A share of the pictures with boxes, and at least one, but never a class's last picture."""
    left = Counter(class_id for picture in dataset.pictures for class_id in _classes(picture))
    candidates = [number for number in _shuffled(dataset) if len(dataset.pictures[number].detections)]
    wanted = min(max(round(share * len(candidates)), 1), _MOST_HELD_ASIDE) if share else 0
    held: list[int] = []
    for number in candidates:
        classes = _classes(dataset.pictures[number])
        if len(held) < wanted and all(left[class_id] > 1 for class_id in classes):
            left.subtract(classes)
            held.append(number)
    return sorted(held)


def copy_for_training(
    dataset: Dataset, sources: Sequence[Path], detector: Detector, folder: Path, on_picture: Callable[[], None]
) -> Copies:
    """Write a data set whose pictures are at the scale that the detector sees them at.

    If they would not all fit in memory, those with the rarest classes go first.
    """
    counts = Counter(class_id for picture in dataset.pictures for class_id in _classes(picture))
    rarest = [min((counts[k] for k in _classes(picture)), default=max(counts.values())) for picture in dataset.pictures]
    copies, hashes, pixels = [], [], 0
    for number in sorted(_shuffled(dataset), key=rarest.__getitem__):
        on_picture()
        if pixels > _MOST_PIXELS:
            continue
        picture, rgb = dataset.pictures[number], read_image(sources[number])
        scale = detector.encode(rgb).scale
        seen = network_input(rgb, scale)
        write_image(folder / (name := Path(f"{number}.jpg")), seen)
        found = replace(picture.detections, xyxy=picture.detections.xyxy * scale)
        copies.append(LabelledPicture(name, seen.shape[1], seen.shape[0], found, picture.ignored * scale))
        hashes.append(picture_hash(rgb))
        pixels += seen.shape[0] * seen.shape[1]
    write_dataset(replace(dataset, pictures=copies), "coco", folder)
    boxes = np.concatenate([copy.detections.xyxy for copy in copies])
    return Copies(np.array(hashes), (boxes[:, 2:] - boxes[:, :2]).max(1))


def _classes(picture: LabelledPicture) -> set[int]:
    return set(np.asarray(picture.detections.class_id).tolist()) if len(picture.detections) else set()


def _shuffled(dataset: Dataset) -> list[int]:
    return np.random.default_rng(0).permutation(len(dataset.pictures)).tolist()
