"""One object's boxes through a video, and the edits that can be made to them."""

from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise

import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.tracking.motion import CameraPath, warp

ROW = np.dtype([("frame", "i4"), ("xyxy", "f4", 4), ("score", "f2"), ("origin", "u1")])
"""A box on one frame, in 23 bytes: an hour of video has millions."""


class Origin(IntEnum):
    DETECTED = 0
    INTERPOLATED = 1
    MANUAL = 2


@dataclass(frozen=True, eq=False)
class Track:
    """Edits return a new track."""

    id: int
    label: str
    score: float
    rows: np.ndarray
    """Of dtype ROW, at least one, by rising frame."""

    @property
    def frames(self) -> np.ndarray:
        return self.rows["frame"]

    @property
    def xyxy(self) -> np.ndarray:
        return self.rows["xyxy"]

    @property
    def centres(self) -> np.ndarray:
        return (self.xyxy[:, :2] + self.xyxy[:, 2:]) / 2

    @property
    def sizes(self) -> np.ndarray:
        return self.xyxy[:, 2:] - self.xyxy[:, :2]

    def best_row(self) -> np.void:
        """Where the object is shown best: large, and found with confidence."""
        return self.rows[np.argmax(self.rows["score"] * np.sqrt(self.sizes.prod(axis=1)))]

    def with_box(self, frame: int, xyxy: tuple[float, float, float, float]) -> "Track":
        """With a box drawn by hand on this frame."""
        if not (np.isfinite(xyxy).all() and xyxy[0] < xyxy[2] and xyxy[1] < xyxy[3]):
            raise InputError(f"{xyxy} is not a box: expected left, top, right, bottom")
        return self._with_rows(np.array([(frame, xyxy, 1, Origin.MANUAL)], ROW))

    def joined(self, other: "Track", path: CameraPath) -> "Track":
        """With the other's boxes too, and the gap between the two filled. On a frame in both, the better box stays."""
        weights = len(self.rows), len(other.rows)
        rows = np.concatenate([self.rows, other.rows])
        rows = rows[np.lexsort((-rows["score"], rows["origin"] != Origin.MANUAL, rows["frame"]))]
        both = replace(self, rows=_first_on_each_frame(rows))
        gap = min(self.frames[-1], other.frames[-1]), max(self.frames[0], other.frames[0])
        both = replace(both, score=float(np.average([self.score, other.score], weights=weights)))
        before, after = np.searchsorted(both.frames, gap).tolist()
        return both._with_rows(both._between(before, after, path))

    def interpolated(self, path: CameraPath, first: int | None = None, last: int | None = None) -> "Track":
        """With the boxes between two frames drawn again from the boxes on those two and the manual ones between.

        By default those are the first and last frames with a manual box.
        """
        keys = self.rows["origin"] == Origin.MANUAL
        for frame in (first, last):
            if frame is not None and frame not in self.frames:
                raise InputError(f"track {self.id} has no box on frame {frame}")
            keys |= self.frames == frame
        keys &= (self.frames >= (first or 0)) & (self.frames <= (self.frames[-1] if last is None else last))
        at = np.flatnonzero(keys).tolist()
        if len(at) < 2:
            raise InputError(f"track {self.id} needs an edited box on two frames to interpolate between")
        return self._with_rows(np.concatenate([self._between(a, b, path) for a, b in pairwise(at)]))

    def filled(self, path: CameraPath) -> "Track":
        """With a box on the frames where the object was missed or hidden."""
        gaps = np.flatnonzero(np.diff(path.slots(self.frames)) > 1).tolist()
        return self._with_rows(np.concatenate([self._between(a, a + 1, path) for a in gaps])) if len(gaps) else self

    def _between(self, a: int, b: int, path: CameraPath) -> np.ndarray:
        """Rows for the frames between rows a and b. The object moves evenly over the ground, not over the picture."""
        first, last = path.slots(self.frames[[a, b]])
        rows = np.zeros(max(0, last - first - 1), ROW)
        if not len(rows):
            return rows
        ends = replace(self, rows=self.rows[[a, b]])
        times = path.times[first : last + 1]
        share = ((times[1:-1] - times[0]) / (times[-1] - times[0]))[:, None]
        from_start = warp(path.from_slot(first, first, last + 1)[1:-1], ends.centres[0])
        from_end = warp(path.from_slot(last, first, last + 1)[1:-1], ends.centres[1])
        centres = (1 - share) * from_start + share * from_end
        half = ((1 - share) * ends.sizes[0] + share * ends.sizes[1]) / 2
        rows["frame"], rows["origin"] = path.frames[first + 1 : last], Origin.INTERPOLATED
        rows["xyxy"] = np.hstack([centres - half, centres + half]).clip(0, path.size * 2)
        return rows[((centres >= 0) & (centres <= path.size)).all(axis=1)]

    def _with_rows(self, rows: np.ndarray) -> "Track":
        return replace(self, rows=_first_on_each_frame(np.concatenate([rows, self.rows])))


def _first_on_each_frame(rows: np.ndarray) -> np.ndarray:
    return rows[np.unique(rows["frame"], return_index=True)[1]]
