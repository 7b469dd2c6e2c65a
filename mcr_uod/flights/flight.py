"""What was found in one video: its tracks, their counts and their positions."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import supervision as sv

from mcr_uod.errors import InputError
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.formats.places import GroundMap, MapObject, Place
from mcr_uod.media.geo import FLAT_GROUND, Camera, lacking
from mcr_uod.media.pose import Pose
from mcr_uod.media.projection import distance
from mcr_uod.media.telemetry import Telemetry
from mcr_uod.media.video import VideoInfo
from mcr_uod.tracking.motion import CameraPath
from mcr_uod.tracking.regions import Event, Region
from mcr_uod.tracking.track import ROW, Track

_FRAMES_AT_ONCE = 256
# The position of something parked wanders by some metres as the view of it changes.
_MOVED_METRES = 10


class Attention(NamedTuple):
    times: list[float]
    factors: dict[str, dict[str, list[float]]]
    """For each factor and condition, such as weather and foggy, its share of attention at each time."""


class FrameBoxes(NamedTuple):
    frame: int
    time: float
    detections: sv.Detections
    """Class and score are the track's. `data` has `class_name`, `origin`, and `lat` and `lon` (NaN if not known)."""


@dataclass
class Flight:
    """Frames count from 0. Counts, events and positions are worked out when asked for, so they follow every edit."""

    video: VideoInfo
    camera: CameraPath
    tracks: dict[int, Track]
    classes: list[str]
    regions: list[Region] = field(default_factory=list)
    telemetry: Telemetry | None = None
    pose: Pose | None = None
    """Replaces the telemetry's values, or supplies those that it lacks."""
    attention: Attention | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    name: str = ""

    def __post_init__(self) -> None:
        self.name = self.name or self.video.path.name

    def counts(self) -> dict[str, int]:
        """How many different objects of each class were seen, most first."""
        return dict(Counter(track.label for track in self.tracks.values()).most_common())

    def in_view(self) -> dict[str, np.ndarray]:
        """For each class, how many there are on each frame."""
        counts = {label: np.zeros(len(self.camera.frames), int) for label in self.counts()}
        for track in self.tracks.values():
            counts[track.label][self.camera.slots(track.frames)] += 1
        return counts

    def events(self, region: Region) -> list[Event]:
        return region.events(self.tracks.values(), self.camera)

    def span(self, track: Track) -> tuple[float, float]:
        """When it is first and last seen."""
        first, last = self.video.times[track.frames[[0, -1]]].round(3).tolist()
        return first, last

    def by_frame(self) -> Iterator[FrameBoxes]:
        """Every frame that was looked at, in order."""
        tracks = list(self.tracks.values())
        firsts, lasts = (np.array([track.frames[end] for track in tracks]) for end in (0, -1))
        ids, scores = np.array([track.id for track in tracks], int), np.array([track.score for track in tracks])
        class_ids = np.array([self.classes.index(track.label) for track in tracks], int)
        names = np.array(self.classes)
        for at in range(0, len(self.camera.frames), _FRAMES_AT_ONCE):
            frames = self.camera.frames[at : at + _FRAMES_AT_ONCE]
            present = np.flatnonzero((firsts <= frames[-1]) & (lasts >= frames[0]))
            parts = [
                tracks[n].rows[slice(*np.searchsorted(tracks[n].frames, [frames[0], frames[-1] + 1]))] for n in present
            ]
            rows = np.concatenate([np.zeros(0, ROW), *parts])
            owners = np.repeat(present, [len(part) for part in parts])
            places = self.locate(rows)
            for frame in frames.tolist():
                here = np.flatnonzero(rows["frame"] == frame)
                owner = owners[here]
                data = {"class_name": names[class_ids[owner]], "origin": rows["origin"][here]}
                data["lat"], data["lon"] = places[here].T
                found = sv.Detections(rows["xyxy"][here], None, scores[owner], class_ids[owner], ids[owner], data)
                yield FrameBoxes(frame, float(self.video.times[frame]), found)

    def as_dataset(self) -> Dataset:
        """For the label formats: a picture for each frame, named by its number from 1. It is held in memory."""
        pictures = [
            LabelledPicture(Path(f"{boxes.frame + 1:06}.jpg"), *self.camera.size, boxes.detections)
            for boxes in self.by_frame()
        ]
        return Dataset(self.name, self.classes, pictures)

    def relabel(self, track: int, label: str) -> None:
        label = label.strip()
        if not label:
            raise InputError("a class needs a name")
        self.tracks[track] = replace(self.track(track), label=label)
        if label not in self.classes:
            self.classes.append(label)

    def delete(self, track: int) -> None:
        del self.tracks[self.track(track).id]

    def join(self, track: int, other: int) -> None:
        """Make two tracks one, with the id and class of the first."""
        if track == other:
            raise InputError("choose two different tracks to join")
        self.tracks[track] = self.track(track).joined(self.track(other), self.camera)
        del self.tracks[other]

    def set_box(self, track: int, frame: int, xyxy: tuple[float, float, float, float]) -> None:
        if frame not in self.camera.frames:
            raise InputError(f"frame {frame} is not one of those that were looked at")
        self.tracks[track] = self.track(track).with_box(frame, xyxy)

    def interpolate(self, track: int, first: int | None = None, last: int | None = None) -> None:
        """Redraw a track between its edited boxes, or between its boxes on two frames."""
        self.tracks[track] = self.track(track).interpolated(self.camera, first, last)

    def track(self, number: int) -> Track:
        if number not in self.tracks:
            raise InputError(f"{self.name} has no track {number}")
        return self.tracks[number]

    def pose_at(self, times: np.ndarray) -> Pose:
        return (self.telemetry.at(times) if self.telemetry else Pose()).overridden(self.pose)

    def locate(self, rows: np.ndarray) -> np.ndarray:
        """Latitude and longitude (N, 2) for rows of a track, NaN where there is none."""
        pose = self.pose_at(self.video.times[rows["frame"]])
        if not len(rows) or pose.missing():
            return np.full((len(rows), 2), np.nan)
        return Camera(pose, self.camera.size).locate(rows["xyxy"])

    def ground_map(self) -> GroundMap:
        pose = self.pose_at(self.camera.times)
        path = np.column_stack(np.broadcast_arrays(pose.lat, pose.lon, self.camera.times)[:2])
        flight_path = _each_second(path, self.camera.times)
        if missing := pose.missing():
            return GroundMap(self.name, [], flight_path, [lacking(self.name, missing)])
        objects = [found for track in self.tracks.values() if (found := self._on_map(track))]
        notes = [FLAT_GROUND]
        if self.telemetry and self.telemetry.is_coarse:
            notes.append("The telemetry gives the drone's position to four decimals, which is about 10 m.")
        if unplaced := len(self.tracks) - len(objects):
            notes.append(
                f"No position for {unplaced} of them: too near the horizon, or seen while the pose is not known."
            )
        return GroundMap(self.name, objects, flight_path, notes)

    def _on_map(self, track: Track) -> MapObject | None:
        route = _each_second(self.locate(track.rows), self.video.times[track.frames])
        if not route:
            return None
        places = np.array(route)
        moved = distance(places, places[0]).max() > _MOVED_METRES
        lat, lon = places[len(places) // 2] if moved else np.median(places, axis=0)
        details = dict(zip(("first_seen", "last_seen"), self.span(track), strict=True))
        return MapObject(track.id, track.label, track.score, (float(lat), float(lon)), details, route if moved else [])


def _each_second(places: np.ndarray, times: np.ndarray) -> list[Place]:
    """The first known place in each second, and the last of all, without repeats."""
    known = np.flatnonzero(np.isfinite(places).all(axis=1))
    chosen = np.union1d(known[np.unique(times[known].astype(int), return_index=True)[1]], known[-1:])
    return [(lat, lon) for (lat, lon), _ in groupby(places[chosen].tolist())]
