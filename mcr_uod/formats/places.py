"""Objects on the ground, as the map formats write them. A place is (latitude, longitude) on WGS 84."""

from dataclasses import dataclass, field
from typing import Any

Place = tuple[float, float]


@dataclass(frozen=True)
class MapObject:
    id: int
    label: str
    score: float
    place: Place
    details: dict[str, Any] = field(default_factory=dict)
    """Where it was seen: times in a video, or the names of photos."""
    route: list[Place] = field(default_factory=list)
    """The way that it went, if it moved."""

    @property
    def properties(self) -> dict[str, Any]:
        return {"id": self.id, "class": self.label, "score": round(self.score, 4), **self.details}


@dataclass(frozen=True)
class GroundMap:
    name: str
    objects: list[MapObject]
    flight_path: list[Place]
    notes: list[str]
    """What the positions assume, and what has none."""
