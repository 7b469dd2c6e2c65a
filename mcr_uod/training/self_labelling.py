"""Labels for unlabelled footage, from the weights that a run starts with. Far cheaper than a teacher at every step."""

from dataclasses import replace
from pathlib import Path

from mcr_uod.detector import Detector
from mcr_uod.formats.labels import Dataset, LabelledPicture

_SURE = 0.35
_DOUBTFUL = 0.12


def self_labelled(dataset: Dataset, weights: Path) -> Dataset:
    """Sure boxes become labels. Doubtful ones become ignored regions, so that they are not taught as background."""
    detector = Detector(weights)

    def labelled(picture: LabelledPicture) -> LabelledPicture:
        found = detector.detect(picture.path, detector.trained_classes, conf=_DOUBTFUL).detections
        sure = found.confidence >= _SURE  # type: ignore[operator]
        return replace(picture, detections=found[sure], ignored=found.xyxy[~sure])  # type: ignore[arg-type]

    return replace(dataset, classes=list(detector.trained_classes), pictures=list(map(labelled, dataset.pictures)))
