"""How the ground moves through the picture as the camera moves."""

from dataclasses import dataclass

import cv2
import numpy as np

_WORKING_SIDE = 384
_CORNERS = 120
_FEWEST_CORNERS = 8
# With fewer corners than this a homography fits their noise, and a shift, turn and zoom is safer.
_CORNERS_FOR_PERSPECTIVE = 30


def warp(homography: np.ndarray, points: np.ndarray) -> np.ndarray:
    """(..., 2) points through one homography or one each. NaN for those that end up behind the camera."""
    moved = (homography[..., :2] @ points[..., None])[..., 0] + homography[..., 2]
    return moved[..., :2] / np.where(moved[..., 2:] > 0, moved[..., 2:], np.nan)


def thumbnail(rgb: np.ndarray) -> np.ndarray:
    """The small grey picture that motion is measured on. Shrinking by a whole factor is several times quicker."""
    factor = max(1, round(max(rgb.shape[:2]) / _WORKING_SIDE))
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    height, width = (max(1, side // factor) for side in grey.shape)
    return cv2.resize(grey[: height * factor, : width * factor], (width, height), interpolation=cv2.INTER_AREA)


class MotionEstimator:
    """Follows corners on the ground from a key frame on.

    Fitting to the key frame, not to the frame before, keeps a hovering camera from drifting, and lets slow traffic
    build up enough motion to be told from the ground. It also means that corners are seldom searched for.
    """

    def __init__(self, width: int) -> None:
        self._width = width
        self._previous: np.ndarray | None = None
        self._at_key: np.ndarray = np.zeros((0, 2), np.float32)
        self._now = self._at_key
        self._from_key = np.eye(3)
        self._found = 0

    def step(self, small: np.ndarray, objects: np.ndarray) -> np.ndarray | None:
        """The homography from the last frame to this one, in full-size pixels, or None if the ground was lost.

        `small` is the frame's `thumbnail`. No corners are taken in the (N, 4) boxes `objects`, which may move.
        """
        factor = round(self._width / small.shape[1])
        step = np.eye(3) if self._previous is None else self._follow(self._previous, small)
        if step is None or len(self._now) <= 0.7 * self._found:
            self._start_key_frame(small, objects / factor)
        self._previous = small
        enlarge = np.array([[factor, 0, factor / 2], [0, factor, factor / 2], [0, 0, 1]])
        return None if step is None else enlarge @ step @ np.linalg.inv(enlarge)

    def _follow(self, previous: np.ndarray, small: np.ndarray) -> np.ndarray | None:
        if len(self._now) < _FEWEST_CORNERS:
            return None
        now, seen, _ = cv2.calcOpticalFlowPyrLK(previous, small, self._now, self._now.copy(), winSize=(13, 13))
        seen = seen.ravel() == 1
        at_key, now = self._at_key[seen], now[seen]
        if len(now) < _FEWEST_CORNERS:
            return None
        if len(now) >= _CORNERS_FOR_PERSPECTIVE:
            from_key, agree = cv2.findHomography(at_key, now, cv2.RANSAC, 1.0, maxIters=300)
        else:
            affine, agree = cv2.estimateAffinePartial2D(at_key, now, ransacReprojThreshold=1.0)
            from_key = None if affine is None else np.vstack([affine, [0, 0, 1]])
        if from_key is None or agree.sum() < max(_FEWEST_CORNERS, len(now) / 4) or np.linalg.det(from_key) < 0.01:
            return None
        step = from_key @ np.linalg.inv(self._from_key)
        on_ground = agree.ravel() == 1
        self._at_key, self._now, self._from_key = at_key[on_ground], now[on_ground], from_key
        return step

    def _start_key_frame(self, small: np.ndarray, objects: np.ndarray) -> None:
        ground = np.full_like(small, 255)
        for left, top, right, bottom in (objects + np.array([-2, -2, 3, 3])).astype(int).clip(0):
            ground[top:bottom, left:right] = 0
        # A low quality level and a wide spacing spread the corners over plain ground such as grass, too.
        spacing = np.sqrt(small.size / _CORNERS) * 0.6
        corners = cv2.goodFeaturesToTrack(small, _CORNERS, 0.001, spacing, mask=ground, blockSize=5)
        self._at_key = self._now = np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)
        self._from_key, self._found = np.eye(3), len(self._now)


@dataclass(frozen=True)
class CameraPath:
    """The frames that were looked at. A `slot` is a position in these arrays."""

    size: tuple[int, int]
    """Their width and height."""
    frames: np.ndarray
    """(T,) indices into the video, rising."""
    times: np.ndarray
    """(T,) seconds."""
    steps: np.ndarray
    """(T, 3, 3) homographies into each frame from the one before."""

    @property
    def stride(self) -> int:
        return int(np.diff(self.frames).min()) if len(self.frames) > 1 else 1

    def slots(self, frames: np.ndarray | int) -> np.ndarray:
        """For each frame, the last one looked at that is not later."""
        return (np.searchsorted(self.frames, frames, side="right") - 1).clip(0)

    def from_slot(self, anchor: int, first: int = 0, stop: int | None = None) -> np.ndarray:
        """Homographies from the frame at `anchor` into each of the slots `first` up to `stop`, which include it."""
        chain = np.empty((len(self.frames[first:stop]), 3, 3))
        chain[anchor - first] = np.eye(3)
        for at in range(anchor - first + 1, len(chain)):
            chain[at] = _normalised(self.steps[first + at] @ chain[at - 1])
        for at in range(anchor - first - 1, -1, -1):
            chain[at] = _normalised(np.linalg.solve(self.steps[first + at + 1], chain[at + 1]))
        return chain

    def to_slot(self, anchor: int, first: int = 0, stop: int | None = None) -> np.ndarray:
        """The inverses of `from_slot`, up to a positive scale."""
        # The adjugate, which exists even where a long flight has made the chain singular.
        a, b, c = self.from_slot(anchor, first, stop).transpose(2, 0, 1)
        return np.stack([np.cross(b, c), np.cross(c, a), np.cross(a, b)], axis=1)


def _normalised(homography: np.ndarray) -> np.ndarray:
    return homography / abs(homography).max()
