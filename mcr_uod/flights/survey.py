"""What was found in a set of photos, with an object that several of them show counted once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import supervision as sv
from pyproj import Transformer
from scipy.optimize import linear_sum_assignment
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from mcr_uod import defaults
from mcr_uod.flights.settings import describe
from mcr_uod.formats.places import GroundMap, MapObject, Place
from mcr_uod.inference.query import Prompts
from mcr_uod.media.exif import photo_pose
from mcr_uod.media.geo import Camera, lacking, photo_locator
from mcr_uod.media.pose import Pose
from mcr_uod.media.projection import distance

if TYPE_CHECKING:
    from mcr_uod.detector import Detector

# How far two photos can disagree on a place: by their GPS fixes, and by a compass and gimbal that are some degrees off.
_FIX_METRES, _SHARE_OF_RANGE = 3, 0.05
_MOST_SIZE_RATIO = 2.5


class Sighting(NamedTuple):
    photo: Path
    name: str
    xyxy: np.ndarray
    label: str
    score: float
    place: Place


@dataclass
class Survey:
    """Add photos in the order that they were taken."""

    name: str = "survey"
    pose: Pose | None = None
    """Replaces the photos' own values, or supplies those that they lack."""
    settings: dict[str, Any] = field(default_factory=dict)
    objects: list[list[Sighting]] = field(default_factory=list, init=False)
    """The sightings of each object. One without a position cannot be matched, and is an object of its own."""
    photos: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self._to_earth = Transformer.from_crs("EPSG:4326", "EPSG:4978")
        self._cameras: list[Place] = []
        self._assumptions: dict[str, None] = {}
        self._lacks: dict[tuple[str, ...], list[str]] = {}
        # For each object: x, y, z in metres from the Earth's centre, then its size in metres.
        self._solids = np.zeros((0, 4))

    def add(self, photo: Path, found: sv.Detections, name: str | None = None) -> None:
        name = name or photo.name
        locator = photo_locator(photo, self.pose)
        pose = locator.pose if isinstance(locator, Camera) else photo_pose(photo).overridden(self.pose)
        self.photos += 1
        if {"lat", "lon"} <= pose.known().keys():
            self._cameras.append((float(pose.lat), float(pose.lon)))
        places, solids, reach = np.full((len(found), 2), np.nan), np.full((len(found), 4), np.nan), 0.0
        if locator is None:
            self._lacks.setdefault(tuple(pose.missing()), []).append(name)
        elif len(found):
            self._assumptions[locator.assumption] = None
            places = locator.locate(found.xyxy)
            lats, lons = places.T.tolist()
            solids[:, :3] = np.transpose(self._to_earth.transform(lats, lons, [0.0] * len(found)))
            # The side of a square of the box's area, laid along its lower edge: the same from any direction.
            left, top, right, bottom = found.xyxy.T
            width = distance(locator.at(np.column_stack([left, bottom])), locator.at(np.column_stack([right, bottom])))
            solids[:, 3] = width * np.sqrt((bottom - top + 1) / (right - left + 1))
            if isinstance(locator, Camera):
                outward = distance(places, np.array([pose.lat, pose.lon]))
                reach = float(np.hypot(np.nan_to_num(outward).mean(), pose.altitude))
        # A box that a person drew has no score.
        scores = np.ones(len(found)) if found.confidence is None else np.nan_to_num(found.confidence, nan=1)
        columns = found.xyxy, found.data.get("class_name", ()), scores.tolist(), places.tolist()
        sightings = [
            Sighting(photo, name, xyxy, str(label), score, (lat, lon))
            for xyxy, label, score, (lat, lon) in zip(*columns, strict=True)
        ]
        same = self._match(sightings, solids, _FIX_METRES + _SHARE_OF_RANGE * reach)
        for new, old in same.items():
            self.objects[old].append(sightings[new])
            self._solids[old] += (solids[new] - self._solids[old]) / len(self.objects[old])
        fresh = [number for number in range(len(found)) if number not in same]
        self.objects += [[sightings[number]] for number in fresh]
        self._solids = np.vstack([self._solids, solids[fresh]])

    def counts(self) -> dict[str, int]:
        """How many different objects of each class were seen, most first."""
        return dict(Counter(map(voted_label, self.objects)).most_common())

    def ground_map(self) -> GroundMap:
        objects = []
        for number, sightings in enumerate(self.objects, 1):
            lat, lon = np.median([sighting.place for sighting in sightings], axis=0).tolist()
            if np.isfinite(lat):
                score = max(sighting.score for sighting in sightings)
                details = {"photos": ", ".join(sighting.name for sighting in sightings)}
                objects.append(MapObject(number, voted_label(sightings), score, (lat, lon), details))
        notes = list(self._assumptions)
        for missing, names in self._lacks.items():
            notes.append(lacking(names[0] + (f" and {len(names) - 1} more" if names[1:] else ""), missing))
        if (unplaced := len(self.objects) - len(objects)) and self.photos > 1:
            notes.append(f"No position for {unplaced} of the objects. Those count once for each photo that shows them.")
        return GroundMap(self.name, objects, self._cameras, notes)

    def _match(self, sightings: Sequence[Sighting], solids: np.ndarray, slack: float) -> dict[int, int]:
        """Which of a photo's sightings are which of the objects so far."""
        new = np.flatnonzero(np.isfinite(solids).all(axis=1))
        if not len(new):
            return {}
        low, high = solids[new, :3].min(axis=0) - slack, solids[new, :3].max(axis=0) + slack
        old = np.flatnonzero(((self._solids[:, :3] >= low) & (self._solids[:, :3] <= high)).all(axis=1))
        here, there = solids[new], self._solids[old]
        sizes = np.sort(np.broadcast_arrays(here[:, 3, None], there[:, 3]), axis=0)
        alike = (cdist(here[:, :3], there[:, :3]) <= slack) & (sizes[1] <= _MOST_SIZE_RATIO * sizes[0])
        if not alike.any():
            return {}
        labels = (
            np.array([sightings[n].label for n in new.tolist()]),
            np.array([voted_label(self.objects[n]) for n in old]),
        )
        same_class = labels[0][:, None] == labels[1]
        a, b = np.nonzero(alike & same_class)
        shift = _common_shift(there[b, :3] - here[a, :3], slack / 5)
        # What is left after the shift grows with the size of an object. Another class must fit twice as well.
        allowed = (slack / 4 + sizes[1] / 2) * np.where(same_class, 1, 0.5)
        cost = np.where(alike, np.square(cdist(here[:, :3] + shift, there[:, :3]) / allowed), 1).clip(max=1)
        return {new[a]: old[b] for a, b in zip(*linear_sum_assignment(cost), strict=True) if cost[a, b] < 1}


def _common_shift(offsets: np.ndarray, tolerance: float) -> np.ndarray:
    """The error that a whole photo shares: the offset that most pairs agree on, and of equals the smallest.

    It can be larger than the gap between parked cars, so the nearest object is not always the same one.
    """
    if not len(offsets):
        return np.zeros(3)
    tree = KDTree(offsets)
    support = tree.query_ball_point(offsets, tolerance, return_length=True)
    best = offsets[np.argmax(support - np.linalg.norm(offsets, axis=1) / (10 * tolerance))]
    return offsets[tree.query_ball_point(best, tolerance)].mean(axis=0)


def voted_label(sightings: Iterable[Sighting]) -> str:
    votes: dict[str, float] = {}
    for sighting in sightings:
        votes[sighting.label] = votes.get(sighting.label, 0) + sighting.score
    return max(votes, key=votes.__getitem__)


def survey_photos(
    detector: "Detector",
    photos: Iterable[str | Path],
    classes: Sequence[str] | None = None,
    prompts: Prompts | None = None,
    conf: float = defaults.CONFIDENCE,
    *,
    pose: Pose | None = None,
) -> Survey:
    """Detect in overlapping photos, and count each object once. `pose` supplies what the files lack."""
    survey = Survey(pose=pose, settings=describe(detector, classes, prompts, conf))
    paths = [Path(photo) for photo in photos]
    for path, result in zip(paths, detector.detect_each(paths, classes, prompts, conf), strict=True):
        survey.add(path, result.detections)
    return survey
