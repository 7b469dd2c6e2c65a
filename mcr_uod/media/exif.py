"""A photo's camera pose, from its EXIF and DJI's XMP."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import ExifTags

from mcr_uod.media.images import open_image
from mcr_uod.media.pose import Pose
from mcr_uod.media.projection import pixels_per_mm

_GPS, _TAG = ExifTags.GPS, ExifTags.Base
# DJI writes attributes; photo editors save them again as elements.
_DJI_FIELD = re.compile(r"""drone-dji:(\w+)(?:\s*=\s*["']|>)\s*([-+.\d]+)""")
# Turning the stored pixels upright undoes this much of the camera's roll. Mirrored pictures have no pose.
_ROLL_UNDONE = {1: 0, 3: 180, 6: 90, 8: -90}
_MM_IN_UNIT = {2: 25.4, 3: 10, 4: 1}


def photo_pose(path: str | Path) -> Pose:
    """The pose for the upright picture. What the file does not hold is NaN."""
    with open_image(path) as image:
        exif = image.getexif()
        gps, camera = exif.get_ifd(ExifTags.IFD.GPSInfo), {**exif, **exif.get_ifd(ExifTags.IFD.Exif)}
        xmp, size = image.info.get("xmp") or b"", image.size
    dji = {name: _number(value) for name, value in _DJI_FIELD.findall(str(xmp, "utf-8", "replace"))}

    lat = _first(_degrees(gps, _GPS.GPSLatitude, _GPS.GPSLatitudeRef), dji.get("GpsLatitude"))
    lon = _first(_degrees(gps, _GPS.GPSLongitude, _GPS.GPSLongitudeRef), dji.get("GpsLongitude"))
    if not is_fix(lat, lon):
        lat = lon = math.nan
    below_sea = gps.get(_GPS.GPSAltitudeRef) in (1, b"\x01")
    orientation = camera.get(_TAG.Orientation) or 1
    pitch = _first(dji.get("GimbalPitchDegree")) if orientation in _ROLL_UNDONE else math.nan
    # Drones that do not record their gimbal write zeros, which would be read as level and due north.
    if not any(dji.get(f"Gimbal{axis}Degree") for axis in ("Pitch", "Yaw", "Roll")):
        pitch, dji["GimbalYawDegree"] = math.nan, math.nan
    return Pose(
        lat=lat,
        lon=lon,
        altitude=_first(dji.get("RelativeAltitude")),
        elevation=_first(dji.get("AbsoluteAltitude"), _number(gps.get(_GPS.GPSAltitude)) * (-1 if below_sea else 1)),
        heading=_first(dji.get("GimbalYawDegree"), gps.get(_GPS.GPSImgDirection)),
        pitch=pitch,
        roll=_first(dji.get("GimbalRollDegree"), 0) - _ROLL_UNDONE.get(orientation, 0),
        focal=_focal(camera, size, is_dji="RelativeAltitude" in dji),
    )


def is_fix(lat: float, lon: float) -> bool:
    """Receivers without a fix report 0, 0."""
    return abs(lat) <= 90 and abs(lon) <= 180 and (lat, lon) != (0, 0)


def _focal(camera: Mapping[int, Any], size: tuple[int, int], is_dji: bool) -> float:
    """The 35 mm equivalent. DJI leaves its digital zoom out of that tag, where phones include it."""
    zoom = _number(camera.get(_TAG.DigitalZoomRatio))
    stated = _number(camera.get(_TAG.FocalLengthIn35mmFilm)) * (zoom if is_dji and zoom > 1 else 1)
    if stated > 0:
        return stated
    per_mm = _number(camera.get(_TAG.FocalPlaneXResolution)) / _MM_IN_UNIT.get(
        camera.get(_TAG.FocalPlaneResolutionUnit, 2), math.nan
    )
    # The sensor's resolution is that of the picture as it was taken, which may since have been scaled.
    taken = _first(camera.get(_TAG.ExifImageWidth) or None, size[0])
    pixels = _number(camera.get(_TAG.FocalLength)) * per_mm * size[0] / taken
    return pixels / pixels_per_mm(*size) if pixels > 0 else math.nan


def _degrees(gps: Mapping[int, Any], tag: int, side: int) -> float:
    parts = gps.get(tag)
    if not isinstance(parts, tuple) or gps.get(side) not in ("N", "S", "E", "W"):
        return math.nan
    degrees = sum(_number(part) / 60**place for place, part in enumerate(parts))
    return -degrees if gps[side] in "SW" else degrees


def _first(*values: Any) -> float:
    return next((number for number in map(_number, values) if math.isfinite(number)), math.nan)


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, ZeroDivisionError):
        return math.nan
