"""Where a camera is and where it looks, as far as that is known."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

import numpy as np

from mcr_uod.errors import InputError

Value = float | np.ndarray
"""One number, or one for each of several moments. NaN where it is not known."""

LIMITS = {
    "lat": (-90, 90),
    "lon": (-180, 180),
    "altitude": (0.1, 100_000),
    "heading": (-360, 360),
    "pitch": (-180, 90),
    "roll": (-180, 180),
    "focal": (1, 5000),
    "ground": (-1000, 9000),
}
_ALIASES = {"latitude": "lat", "longitude": "lon", "alt": "altitude", "height": "altitude", "yaw": "heading"}


@dataclass(frozen=True)
class Pose:
    lat: Value = math.nan
    lon: Value = math.nan
    altitude: Value = math.nan
    """Metres above the ground."""
    heading: Value = math.nan
    """Degrees clockwise from north."""
    pitch: Value = math.nan
    """Degrees: 0 is level and -90 straight down."""
    roll: Value = math.nan
    """Degrees, positive when the camera's right side is down. Taken as 0 if not known."""
    focal: Value = math.nan
    """Millimetres, 35 mm equivalent."""
    elevation: Value = math.nan
    """The camera's metres above sea level. With `ground` it gives the altitude."""
    ground: Value = math.nan
    """The ground's metres above sea level."""

    @classmethod
    def parse(cls, text: str) -> "Pose":
        """From text such as "pitch=-90, heading=40"."""
        values = {}
        for part in re.split(r"[,;\s]+", re.sub(r"\s*[=:]\s*", "=", text.strip())):
            if part:
                name, equals, value = part.partition("=")
                if not equals:
                    raise InputError(f"pose: expected NAME=NUMBER, such as pitch=-90.5, but found {part!r}")
                values[name] = value
        return cls.given(values)

    @classmethod
    def given(cls, values: Mapping[str, object]) -> "Pose":
        """From what a user typed, checked."""
        numbers = {}
        for typed, value in values.items():
            name = _ALIASES.get(typed.lower(), typed.lower())
            if name not in LIMITS:
                raise InputError(f"pose: {typed!r} is not one of {', '.join(LIMITS)}")
            low, high = LIMITS[name]
            try:
                numbers[name] = float(re.sub(r"(°|mm|m)$", "", str(value).replace("\N{MINUS SIGN}", "-")))
            except ValueError:
                raise InputError(f"pose: {name} must be a number, not {value!r}") from None
            if not low <= numbers[name] <= high:
                raise InputError(f"pose: {name} must be from {low} to {high}, not {value}")
        return cls(**numbers)

    def known(self) -> dict[str, Value]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if not np.isnan(value).all()}

    def overridden(self, given: "Pose | None") -> "Pose":
        """This pose with the values that `given` knows put in place of its own."""
        values = given.known() if given else {}
        pose = replace(self, **values)
        if "altitude" not in values and {"ground", "elevation"} <= pose.known().keys():
            return replace(pose, altitude=pose.elevation - pose.ground)
        return pose

    def missing(self) -> list[str]:
        """What must still be supplied before anything can be placed on a map."""
        known = self.known()
        return [name for name in ("lat", "lon", "altitude", "heading", "pitch", "focal") if name not in known]
