"""Fog, darkness and rain for testing, simulated in linear light and passed through a camera.

They share no code or constants with the training augmentation, so that a detector cannot pass by knowing them.
"""

import zlib
from collections.abc import Callable

import cv2
import numpy as np

from mcr_uod.errors import InputError

_GAMMA = 2.2
_TO_LINEAR = ((np.arange(256) / 255) ** _GAMMA).astype(np.float32)
_REFERENCE_SIDE = 1360
"""Lengths below are pixels of a picture with this long side."""

Random = np.random.Generator


def degrade(rgb: np.ndarray, kind: str) -> np.ndarray:
    """The picture in that condition. Its own pixels seed the chance, so every run sees the same."""
    if kind not in _SIMULATIONS:
        raise InputError(f"{kind!r} is not a simulated condition; choose from {', '.join(_SIMULATIONS)}")
    random = np.random.default_rng(zlib.crc32(rgb[::16, ::16].tobytes()))
    return _SIMULATIONS[kind](cv2.LUT(rgb, _TO_LINEAR), max(rgb.shape[:2]) / _REFERENCE_SIDE, random)


def _fog(light: np.ndarray, unit: float, random: Random) -> np.ndarray:
    """Koschmieder's law over flat ground, in banks of uneven density, with the blur of forward scattering."""
    depth = random.uniform(0.25, 0.42) * _distance(light) * np.exp(0.2 * _patches(light, 5, random))
    transmission = np.exp(-depth)
    airlight = random.uniform(0.5, 0.65) * _daylight(light) * np.array([0.96, 0.98, 1], np.float32)
    scattered = cv2.addWeighted(light, 0.7, cv2.GaussianBlur(light, (0, 0), 2 * unit), 0.3, 0)
    return _camera(scattered * transmission + airlight * (1 - transmission), 8000, random)


def _dark(light: np.ndarray, unit: float, random: Random) -> np.ndarray:
    """A dim blue sky and pools of sodium light, shot with a slow shutter and few photons."""
    lamps = (_patches(light, 9, random) - 0.3).clip(0)
    sky, sodium = np.array([0.75, 0.9, 1.25], np.float32), np.array([1.5, 0.95, 0.4], np.float32)
    lit = light * (random.uniform(0.035, 0.055) / _daylight(light) * (sky + 2 * lamps * sodium))
    return _camera(cv2.filter2D(lit, -1, _stroke(2.5 * unit, random.uniform(0, np.pi))), 4000, random)


def _rain(light: np.ndarray, unit: float, random: Random) -> np.ndarray:
    """Dark, wet ground under cloud. Far drops merge into a veil, and near ones fall through the exposure as streaks."""
    sky = _daylight(light) * np.array([0.40, 0.43, 0.47], np.float32)
    transmission = np.exp(-0.1 * _distance(light))
    scene = (0.55 * light + 0.1 * light.mean(axis=2, keepdims=True)) * transmission + sky * (1 - transmission)
    wind = np.pi / 2 + random.uniform(-0.35, 0.35)
    height, width = light.shape[:2]
    for count, length, defocus, opacity in ((3500, 14, 0.5, 0.25), (700, 32, 0.8, 0.4), (90, 70, 1.7, 0.7)):
        streaks = np.zeros((height, width), np.uint8)
        starts = random.uniform(-0.05, 1.05, (count, 2)) * (width, height)
        angles = random.normal(wind, 0.04, count)
        falls = np.column_stack([np.cos(angles), np.sin(angles)]) * length * unit * random.uniform(0.6, 1.4, (count, 1))
        lines = np.stack([starts, starts + falls], axis=1).astype(np.int32)
        cv2.polylines(streaks, list(lines), False, 255, max(1, round(unit)), cv2.LINE_AA)
        cover = cv2.GaussianBlur(streaks.astype(np.float32) * (opacity / 255), (0, 0), defocus * unit)[..., None]
        scene += cover * (1.5 * sky - scene)  # A drop refracts the sky, so it is brighter than the ground behind it.
    return _camera(scene, 6000, random)


def _daylight(light: np.ndarray) -> float:
    """How much of a day's light the scene has. Fog is not white at night, and a night cannot fall twice."""
    return float(np.clip(light[::8, ::8].mean() / 0.15, 0.1, 1))


def _distance(light: np.ndarray) -> np.ndarray:
    """To flat ground along each row, relative to the middle one, for a camera that looks 50 degrees down."""
    below_horizon = np.radians(np.linspace(28, 72, len(light), dtype=np.float32))
    return (np.float32(np.sin(np.radians(50))) / np.sin(below_horizon))[:, None, None]


def _patches(light: np.ndarray, across: int, random: Random) -> np.ndarray:
    """A smooth field of about unit variance, (height, width, 1)."""
    coarse = random.standard_normal((max(2, across * 2 // 3), across), np.float32)
    return cv2.resize(coarse, light.shape[1::-1], interpolation=cv2.INTER_CUBIC)[..., None]


def _stroke(length: float, angle: float) -> np.ndarray:
    """The blur kernel of a straight movement."""
    reach = int(length / 2) + 1
    steps = np.linspace(-length / 2, length / 2, 32)
    edges = np.arange(-reach - 0.5, reach + 1)
    kernel, *_ = np.histogram2d(steps * np.sin(angle), steps * np.cos(angle), bins=(edges, edges))
    return (kernel / kernel.sum()).astype(np.float32)


def _camera(light: np.ndarray, electrons: int, random: Random) -> np.ndarray:
    """Shot and read noise for a sensor that collects so many electrons from white, then gamma and JPEG."""
    spread = np.sqrt(light.clip(0) * electrons + 4) / electrons
    measured = (light + spread * random.standard_normal(light.shape, np.float32)).clip(0, 1)
    bgr = cv2.cvtColor(cv2.convertScaleAbs(cv2.pow(measured, 1 / _GAMMA), alpha=255), cv2.COLOR_RGB2BGR)
    _, jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 90])
    return cv2.cvtColor(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)), cv2.COLOR_BGR2RGB)


_SIMULATIONS: dict[str, Callable[[np.ndarray, float, Random], np.ndarray]] = {"fog": _fog, "dark": _dark, "rain": _rain}
KINDS = tuple(_SIMULATIONS)
