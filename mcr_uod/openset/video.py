"""Slow phrases in video: CLIP judges a track rather than every frame, and a search runs once a second."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import cv2
import numpy as np
import supervision as sv

from mcr_uod.inference.query import Prompts, Query
from mcr_uod.inference.scene import Scene
from mcr_uod.openset import scoring
from mcr_uod.openset.finder import joined
from mcr_uod.openset.regions import Example
from mcr_uod.result import Result
from mcr_uod.tracking.track import Track

if TYPE_CHECKING:
    from mcr_uod.detector import Detector

_JUDGED_AT_SIGHTINGS = (1, 10, 60)
# Where flow is measured, as shares of a box.
_FLOW_POINTS = np.array([(x, y) for x in (0.3, 0.5, 0.7) for y in (0.3, 0.5, 0.7)], np.float32)


class Follower:
    """Goes with a tracker through one video. `look` may run on any thread; `complete` and `judge` go in frame order."""

    def __init__(
        self,
        detector: "Detector",
        classes: Sequence[str] | None,
        prompts: Prompts | None,
        examples: Sequence[Example],
        frames: range,
        fps: float,
    ) -> None:
        self._detector, self._prompts, self._examples = detector, prompts, examples
        self._query = Query.of(classes, prompts)
        self._routes = detector.routes(classes, examples)
        self._searched = frames[:: max(1, round(fps))] if any(route.search for route in self._routes) else range(0)
        self._checked = np.array([bool(route.head and route.checks) for route in self._routes])
        self._carried = np.zeros((0, 4), np.float32), np.zeros((0, len(self._routes)), np.float32)
        self._grey: np.ndarray = np.zeros((0, 0), np.uint8)
        self._sightings: Counter[int] = Counter()
        # By frame and box, since the ids of fragments are gone once they have been stitched.
        self._verdicts: dict[int, dict[bytes, tuple[np.ndarray, np.ndarray]]] = defaultdict(dict)

    def look(self, scene: Scene, conf: float, tau: float, drift: np.ndarray | None) -> Result:
        """The head's boxes. A class that needs a check has, so far, the score of the thing that it is a sort of."""
        unchecked = [replace(route, kind=None, colour=None, search=None) for route in self._routes]
        return self._detector.answer(scene, unchecked, self._prompts, conf, tau, drift)

    def complete(self, frame: int, scene: Scene, result: Result, conf: float) -> sv.Detections:
        """With the boxes of the last search, which optical flow has carried to this frame."""
        if not self._searched:
            return result.detections
        before, self._grey = self._grey, cv2.cvtColor(scene.rgb, cv2.COLOR_RGB2GRAY)
        if frame in self._searched:
            boxes, scores = self._detector.finder.search(scene, self._routes, self._query, self._examples)
            self._carried = boxes[scores.max(1) >= conf], scores[scores.max(1) >= conf]
        elif len(self._carried[0]):
            self._carried = _carry(*self._carried, before, self._grey)
        own = result.detections.xyxy, np.asarray(result.detections.data["class_scores"])
        return Result.of(scene.width, scene.height, result.classes, *joined(own, self._carried, conf=conf)).detections

    def judge(self, frame: int, scene: Scene, found: sv.Detections) -> None:
        """Show CLIP those of the tracked boxes whose turn it is."""
        if not self._checked.any():
            return
        ids, scores = np.asarray(found.tracker_id), np.asarray(found.data["class_scores"])
        rows = np.flatnonzero((ids >= 0) & (scores[:, self._checked].max(1) >= scores.max(1) / 2))
        self._sightings.update(ids[rows].tolist())
        rows = rows[np.array([self._sightings[number] in _JUDGED_AT_SIGHTINGS for number in ids[rows]], bool)]
        shares = self._detector.finder.shares(scene, self._routes, found.xyxy[rows])
        for row, share in zip(rows, shares, strict=True):
            self._verdicts[frame][found.xyxy[row].astype(np.float32).tobytes()] = scores[row], share

    def settle(self, tracks: list[Track], conf: float) -> list[Track]:
        """The tracks under the classes that CLIP gave them, without those that are none of the classes."""
        if not self._checked.any():
            return tracks
        kept = [settled for track in tracks if (settled := self._settled(track)) and settled.score >= conf]
        return [replace(track, id=number) for number, track in enumerate(kept, 1)]

    def _settled(self, track: Track) -> Track | None:
        classes = self._query.classes
        is_plain = not self._checked[classes.index(track.label)]
        seen = zip(track.frames.tolist(), track.xyxy, strict=True)
        verdicts = [v for frame, box in seen if (v := self._verdicts.get(frame, {}).get(box.tobytes())) is not None]
        if not verdicts:
            return track if is_plain else None
        head, share = np.mean(verdicts, 0)
        scores = scoring.checked(head * track.score / head.max(), share)
        best = int(scores.argmax())
        # Among the head's own classes, the vote of all frames counts for more than that of these few.
        if is_plain and not self._checked[best]:
            return track
        return replace(track, label=classes[best], score=float(scores[best]))


def _carry(boxes: np.ndarray, scores: np.ndarray, before: np.ndarray, now: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each box moved with what is in it. One that is lost, or has mostly left the picture, is dropped."""
    starts = (boxes[:, None, :2] + _FLOW_POINTS * (boxes[:, None, 2:] - boxes[:, None, :2])).reshape(-1, 2)
    ends, status, _ = cv2.calcOpticalFlowPyrLK(before, now, starts, starts.copy())
    steps = np.ma.array(ends - starts, mask=np.repeat(status == 0, 2, axis=1)).reshape(len(boxes), -1, 2)
    moved = boxes + np.tile(np.ma.median(steps, axis=1).filled(np.nan), 2)
    shown = moved.clip(0, now.shape[::-1] * 2).astype(np.float32)
    kept = (shown[:, 2:] - shown[:, :2] > (moved[:, 2:] - moved[:, :2]) / 2).all(1)
    return shown[kept], scores[kept]
