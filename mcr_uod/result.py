"""What the detector found in one picture."""

from dataclasses import dataclass

import numpy as np
import supervision as sv


@dataclass(frozen=True)
class Result:
    width: int
    height: int
    classes: tuple[str, ...]
    detections: sv.Detections
    """One box an object, best first. `data` holds `class_name` and `class_scores`, a score for each of `classes`."""

    @classmethod
    def of(cls, width: int, height: int, classes: tuple[str, ...], xyxy: np.ndarray, scores: np.ndarray) -> "Result":
        """Each box takes its best class. A tie goes by the alphabet, so that the order of classes is no matter."""
        alphabetical = np.argsort(classes)
        return cls(
            width, height, classes, labelled(xyxy, scores, alphabetical[scores[:, alphabetical].argmax(1)], classes)
        )

    def with_runners_up(self, conf: float) -> sv.Detections:
        """A row for every class of a box that reaches `conf`, best first.

        AP is measured on these: it rewards saying that a car might be a van, which a viewer does not want to see.
        """
        scores = np.asarray(self.detections.data["class_scores"], np.float32)
        boxes, class_ids = np.nonzero(scores >= conf)
        order = np.argsort(-scores[boxes, class_ids], kind="stable")
        return labelled(self.detections.xyxy[boxes[order]], scores[boxes[order]], class_ids[order], self.classes)


def labelled(xyxy: np.ndarray, scores: np.ndarray, class_ids: np.ndarray, classes: tuple[str, ...]) -> sv.Detections:
    return sv.Detections(
        xyxy=xyxy,
        confidence=scores[np.arange(len(scores)), class_ids],
        class_id=class_ids,
        data={"class_name": np.array(classes)[class_ids], "class_scores": scores},
    )
