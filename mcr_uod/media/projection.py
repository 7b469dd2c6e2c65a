"""From a pinhole camera's pixels to latitude and longitude on flat ground."""

import math

import numpy as np
from pyproj import Geod

from mcr_uod.media.pose import Pose

WGS84 = Geod(ellps="WGS84")
MIN_DEPRESSION_DEGREES = 5
"""Nearer to the horizon than this, one degree of error in pitch moves a point by over a fifth of its distance."""

_FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)


def pixels_per_mm(width: int, height: int) -> float:
    """What one millimetre of 35 mm equivalent focal length is in pixels."""
    long, short = max(width, height), min(width, height)
    # The equivalent is defined by the whole sensor's diagonal, and wide pictures are cut from a 4:3 sensor.
    diagonal = long * 5 / 4 if long / short > 1.55 else math.hypot(long, short)
    return diagonal / _FULL_FRAME_DIAGONAL_MM


def project(pose: Pose, size: tuple[int, int], points: np.ndarray) -> np.ndarray:
    """(N, 2) pixels to (N, 2) latitude and longitude; NaN where the pose is unknown or the ray misses the ground.

    Each field of `pose` is one number or N.
    """
    heading, pitch, roll = np.radians(pose.heading), np.radians(pose.pitch), np.radians(np.nan_to_num(pose.roll))
    forward = pose.focal * pixels_per_mm(*size)
    x, y = (np.asarray(points, float).reshape(-1, 2) - np.divide(size, 2)).T
    right, below = x * np.cos(roll) - y * np.sin(roll), x * np.sin(roll) + y * np.cos(roll)
    ahead, down = forward * np.cos(pitch) + below * np.sin(pitch), below * np.cos(pitch) - forward * np.sin(pitch)
    outward = np.hypot(ahead, right)
    lands = (np.arctan2(down, outward) >= np.radians(MIN_DEPRESSION_DEGREES)) & (np.asarray(pose.altitude) > 0)
    metres = pose.altitude * outward / np.where(lands, down, np.nan)
    bearing = np.degrees(heading + np.arctan2(right, ahead))
    lon, lat, bearing, metres = (
        np.array(column) for column in np.broadcast_arrays(pose.lon, pose.lat, bearing, metres)
    )
    lon, lat, _ = WGS84.fwd(lon.tolist(), lat.tolist(), bearing.tolist(), metres.tolist())
    places = np.column_stack([lat, lon])
    places[~np.isfinite(places).all(axis=1)] = np.nan
    return places


def footing(pose: Pose, xyxy: np.ndarray) -> np.ndarray:
    """The pixel where each boxed object stands: its centre from above, moving to its lower edge as the view levels."""
    left, top, right, bottom = np.asarray(xyxy, float).reshape(-1, 4).T
    return np.column_stack([left + right, top + bottom + (bottom - top) * np.cos(np.radians(pose.pitch))]) / 2


def distance(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Metres between places, each (N, 2) or (2,) latitude and longitude."""
    (lat_a, lon_a), (lat_b, lon_b) = (side.T.tolist() for side in np.broadcast_arrays(*np.atleast_2d(a, b)))
    return np.array(WGS84.inv(lon_a, lat_a, lon_b, lat_b)[2])
