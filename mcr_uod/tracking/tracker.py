"""Linking detections from frame to frame with BoT-SORT, and gathering what is needed to judge each track later."""

import math
from array import array
from dataclasses import dataclass, field

import numpy as np
import supervision as sv
from trackers import CMC, BIoU, BoTSORTTracker
from trackers.utils.base_tracklet import BaseTracklet

from mcr_uod.tracking.motion import CameraPath, MotionEstimator, warp
from mcr_uod.tracking.track import ROW

WEAK_SHARE = 0.4
"""A box with this share of the confidence asked for can carry on a track, though it is no evidence of an object."""

_START_SHARE = 0.6
# A track that coasts for long takes over its neighbour. Longer gaps are closed afterwards, knowing both their ends.
_COASTING_SECONDS = 0.15
# Where colour is sampled, as shares of a box: its middle, clear of the background in its corners.
_SAMPLES = np.array([(x, y) for y in (0.25, 0.4, 0.6, 0.75) for x in (0.35, 0.5, 0.65)])


@dataclass(slots=True)
class Fragment:
    """A stretch of one object's track."""

    votes: np.ndarray
    """(K,) each class's scores, summed."""
    colour: np.ndarray
    """(6,) RGB of the upper and lower half, summed in proportion to `weight`."""
    weight: float = 0
    packed: bytearray = field(default_factory=bytearray)

    @property
    def rows(self) -> np.ndarray:
        return np.frombuffer(self.packed, ROW)

    def add(self, packed: bytes | bytearray, votes: np.ndarray, colour: np.ndarray, weight: float) -> None:
        self.packed += packed
        self.votes += votes
        self.colour += colour
        self.weight += weight


def colours(rgb: np.ndarray, xyxy: np.ndarray) -> np.ndarray:
    """(N, 6): the mean RGB of the upper and the lower half of each box's middle."""
    points = xyxy[:, None, :2] + _SAMPLES * (xyxy[:, None, 2:] - xyxy[:, None, :2])
    x, y = points.astype(int).clip(0, np.array(rgb.shape[1::-1]) - 1).transpose(2, 0, 1)
    return rgb[y, x].reshape(len(xyxy), 2, len(_SAMPLES) // 2, 3).mean(axis=2).reshape(-1, 6)


def _echoes(xyxy: np.ndarray, scores: np.ndarray, class_scores: np.ndarray) -> np.ndarray:
    """Which doubtful boxes nest with a better one of a like class: a part of it, or it and its neighbour together."""
    doubtful = scores < 0.5
    nested = sv.box_iou_batch(xyxy[doubtful], xyxy, sv.OverlapMetric.IOS) >= 0.7
    kinds = class_scores / np.linalg.norm(class_scores, axis=1, keepdims=True)
    echoes = np.zeros(len(xyxy), bool)
    echoes[doubtful] = (nested & (kinds[doubtful] @ kinds.T > 0.5) & (scores > scores[doubtful, None])).any(axis=1)
    return echoes


class Tracker:
    """Follows the objects of one video. Association ignores class, so that a van that flickers to car stays one."""

    def __init__(self, size: tuple[int, int], fps: float, conf: float) -> None:
        self._size, self._conf = size, conf
        self._motion = MotionEstimator(size[0])
        self._linker = BoTSORTTracker(
            lost_track_buffer=math.ceil(30 * max(_COASTING_SECONDS, 2 / fps)),
            frame_rate=fps,
            high_conf_det_threshold=0.5,
            track_activation_threshold=0.5,
            minimum_iou_threshold_second_assoc=0.4,
            enable_cmc=False,
            # Small objects, and any at a low frame rate, move out of their own box between frames.
            iou=BIoU(buffer_ratio=min(1.0, 0.2 + 3 / fps)),
        )
        self._frames, self._times, self._steps = array("i"), array("d"), array("f")
        self._open: dict[int, Fragment] = {}
        self._closed: list[Fragment] = []
        self._newborn: list[tuple[BaseTracklet, tuple]] = []
        self.ground_lost = 0
        """On how many frames the camera's motion could not be measured."""

    def update(
        self, frame: int, time: float, found: sv.Detections, colour: np.ndarray, small: np.ndarray
    ) -> np.ndarray:
        """Each box's provisional id, or -1. `colour` and `small` are from `colours` and `motion.thumbnail`."""
        scores = np.ones(len(found)) if found.confidence is None else found.confidence
        starts = scores >= _START_SHARE * self._conf
        class_scores = np.asarray(found.data["class_scores"])
        own = np.flatnonzero(~_echoes(found.xyxy, scores, class_scores))
        self._follow_camera(frame, time, self._motion.step(small, found.xyxy[starts]))

        # BoT-SORT multiplies overlap by score and has fixed floors, so it gets scores that suit any `conf`.
        ranks = np.where(starts, 0.8 + 0.2 * scores, 0.3)
        linked = self._linker.update(sv.Detections(found.xyxy[own], confidence=ranks[own], class_id=own))
        ids = np.full(len(found), -1)
        ids[linked.class_id] = linked.tracker_id

        rows = np.zeros(len(found), ROW)
        rows["frame"], rows["xyxy"], rows["score"] = frame, found.xyxy, scores
        sightings = list(
            zip(map(np.void.tobytes, rows), class_scores, colour * scores[:, None], scores.tolist(), strict=True)
        )
        self._record(ids, sightings, found.xyxy)
        return ids

    def finish(self) -> tuple[CameraPath, list[Fragment]]:
        self._close(set(self._open))
        steps = np.reshape(self._steps, (-1, 3, 3))
        fragments, self._closed = self._closed, []
        return CameraPath(self._size, np.array(self._frames), np.array(self._times), steps), fragments

    def _follow_camera(self, frame: int, time: float, step: np.ndarray | None) -> None:
        if step is None:
            self.ground_lost += 1
            step = np.eye(3)
        self._frames.append(frame)
        self._times.append(time)
        self._steps.extend(step.ravel())
        tracklets = self._linker.tracks
        if not tracklets:
            return
        # The library moves its filters by an affine map. Take the one that is nearest to the step around the objects.
        corners = np.array([tracklet.get_state_bbox() for tracklet in tracklets])[:, [0, 1, 2, 1, 0, 3]].reshape(-1, 2)
        moved = warp(step, corners)
        if np.isfinite(moved).all():
            affine = np.linalg.lstsq(np.column_stack([corners, np.ones(len(corners))]), moved)[0]
            CMC.apply_batch(affine.T, tracklets)

    def _record(self, ids: np.ndarray, sightings: list[tuple], xyxy: np.ndarray) -> None:
        # The library gives an id at the second sighting, so the first has been kept until now.
        late = [(tracklet.tracker_id, sighting) for tracklet, sighting in self._newborn]
        for number, sighting in [*late, *zip(ids.tolist(), sightings, strict=True)]:
            if number >= 0:
                if number not in self._open:
                    self._open[number] = Fragment(np.zeros(len(sighting[1])), np.zeros(6))
                self._open[number].add(*sighting)
        self._newborn = [
            (tracklet, sightings[abs(xyxy - tracklet.get_state_bbox()).sum(axis=1).argmin()])
            for tracklet in self._linker.tracks
            if tracklet.tracker_id < 0 and tracklet.age == 0
        ]
        self._close(self._open.keys() - {tracklet.tracker_id for tracklet in self._linker.tracks})

    def _close(self, numbers: set[int]) -> None:
        fragments = (self._open.pop(number) for number in sorted(numbers))
        self._closed += [fragment for fragment in fragments if fragment.rows["score"].max() >= self._conf]
