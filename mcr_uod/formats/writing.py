"""What the writers share."""

from collections.abc import Sequence

from mcr_uod.formats.labels import IGNORED_REGION, OCCLUSION, TRUNCATION, LabelledPicture
from mcr_uod.formats.reading import Box


def boxes_of(picture: LabelledPicture, classes: Sequence[str]) -> list[Box]:
    """The picture's objects in their order, then its ignored regions."""
    found = picture.detections
    columns = (found.class_id, found.confidence, found.data.get(OCCLUSION), found.data.get(TRUNCATION))
    boxes = []
    for i, xyxy in enumerate(found.xyxy.tolist()):
        class_id, score, occlusion, truncation = (None if column is None else column[i] for column in columns)
        # A box that a person drew among the detector's has no score, which an array holds as NaN.
        score = None if score is None or score != score else float(score)
        occluded, truncated = (None if flag is None else int(flag) for flag in (occlusion, truncation))
        boxes.append(Box(classes[class_id or 0], tuple(xyxy), score, occluded, truncated))
    for i, xyxy in enumerate(picture.ignored.tolist()):
        boxes.append(Box(IGNORED_REGION, tuple(xyxy), ignored=True, other=i in picture.others))
    return boxes


def whole_pixels(box: Box) -> tuple[int, int, int, int]:
    """For formats whose readers take integers only. A box stays at least one pixel wide and high."""
    x0, y0, x1, y1 = map(round, box.xyxy)
    return x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)
