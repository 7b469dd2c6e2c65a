"""Lines and zones that stay on the ground as the camera moves, and the objects that cross or enter them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.tracking.motion import CameraPath, warp
from mcr_uod.tracking.track import Track

# An object has crossed once its centre is this share of its size past the line, so one that stops on it counts once.
_CLEARANCE = 0.25


@dataclass(frozen=True)
class Event:
    """A track's crossing of a line, or its time in a zone."""

    track: int
    label: str
    time: float
    direction: Literal["in", "out"] = "in"
    """Across a line, "in" is towards the right hand of one who walks it from its first point."""
    seconds_inside: float | None = None


@dataclass(frozen=True)
class Region:
    name: str
    points: tuple[tuple[float, float], ...]
    """In pixels: two make a line, and more a zone."""
    time: float | None = None
    """The second of the frame that the points were drawn on. By default the first that was looked at."""

    def __post_init__(self) -> None:
        if len(set(self.points)) < min(3, max(2, len(self.points))) or not (np.abs(self.points) < 1e6).all():
            raise InputError(f"{self.name}: a line needs two different points in pixels, and a zone three or more")

    @classmethod
    def parse(cls, text: str, kind: Literal["line", "zone"], default_name: str) -> "Region":
        """From "[NAME=]X,Y,X,Y...[@SECONDS]"."""
        name, _, rest = text.rpartition("=")
        points, _, time = rest.partition("@")
        try:
            numbers = [float(number) for number in re.findall(r"[^,;\s()\[\]]+", points)]
            seconds = float(time.strip().removesuffix("s")) if time else None
        except ValueError:
            numbers = []
        if len(numbers) % 2 or not (len(numbers) == 4 if kind == "line" else len(numbers) >= 6):
            corners = "X,Y,X,Y" if kind == "line" else "X,Y,X,Y,X,Y..."
            raise InputError(f"a {kind} is [NAME=]{corners}[@SECONDS], not {text!r}")
        return cls(name.strip() or default_name, tuple(zip(numbers[::2], numbers[1::2], strict=True)), seconds)

    @property
    def kind(self) -> Literal["line", "zone"]:
        return "line" if len(self.points) == 2 else "zone"

    def anchor(self, times: np.ndarray) -> int:
        """Which of the frames at `times` it was drawn on."""
        if self.time is None:
            return 0
        slack = np.diff(times).max(initial=0.05)
        if not times[0] - slack <= self.time <= times[-1] + slack:
            span = f"{times[0]:.1f} to {times[-1]:.1f} s"
            raise InputError(f"{self.name} was drawn at {self.time:.1f} s, outside the {span} that are tracked")
        return int(abs(times - self.time).argmin())

    def outlines(self, path: CameraPath) -> np.ndarray:
        """(T, points, 2): where it lies in each frame. NaN for a point behind the camera."""
        return warp(path.from_slot(self.anchor(path.times))[:, None], np.array(self.points, float))

    def events(self, tracks: Iterable[Track], path: CameraPath) -> list[Event]:
        """In order of time: every crossing of a line, or each track's first entry into a zone."""
        to_anchor = path.to_slot(self.anchor(path.times))
        frame_seconds = np.gradient(path.times) if len(path.times) > 1 else np.zeros(1)
        events = []
        for track in tracks:
            slots = path.slots(track.frames)
            places = warp(to_anchor[slots], track.centres)
            if self.kind == "line":
                sizes = np.linalg.norm(warp(to_anchor[slots], track.xyxy[:, 2:]) - places, axis=1) * np.sqrt(2)
                crossings = self._crossings(places, sizes)
                events += [Event(track.id, track.label, float(path.times[slots[at]]), way) for at, way in crossings]
            elif len(inside := slots[self._inside(places)]):
                seconds = float(frame_seconds[inside].sum())
                events.append(Event(track.id, track.label, float(path.times[inside[0]]), seconds_inside=seconds))
        return sorted(events, key=lambda event: event.time)

    def _crossings(self, places: np.ndarray, sizes: np.ndarray) -> list[tuple[int, Literal["in", "out"]]]:
        start, end = np.array(self.points, float)
        length = np.linalg.norm(end - start)
        dx, dy = (end - start) / length
        along, across = (places - start) @ (dx, dy), (places - start) @ (-dy, dx)
        clear = np.flatnonzero(abs(across) > _CLEARANCE * sizes)
        crossings: list[tuple[int, Literal["in", "out"]]] = []
        for turn in np.flatnonzero(np.diff(across[clear] > 0)):
            before, after = clear[turn], clear[turn + 1]
            at = before + int(np.argmax(across[before : after + 1] * across[after] > 0))
            share = across[at - 1] / (across[at - 1] - across[at])
            if 0 <= along[at - 1] + share * (along[at] - along[at - 1]) <= length:
                crossings.append((at, "in" if across[after] > 0 else "out"))
        return crossings

    def _inside(self, places: np.ndarray) -> np.ndarray:
        corners = np.array(self.points, np.float32)
        inside = ((places >= corners.min(axis=0)) & (places <= corners.max(axis=0))).all(axis=1)
        inside[inside] = [cv2.pointPolygonTest(corners, place, False) >= 0 for place in places[inside].tolist()]
        return inside
