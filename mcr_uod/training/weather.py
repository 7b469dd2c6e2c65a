"""Colour, weather and lens effects on a batch of crops (B, 3, H, W) from 0 to 1."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional as F

from mcr_uod.training.pool import FOGGY, NIGHT, RAINY


def _uniform(crops: Tensor, low: float, high: float, channels: int = 1) -> Tensor:
    return low + (high - low) * torch.rand(len(crops), channels, 1, 1, device=crops.device)


def _chance(crops: Tensor, probability: float) -> Tensor:
    return _uniform(crops, 0, 1) < probability


def _field(crops: Tensor, cells: int) -> Tensor:
    """A smooth random map from 0 to 1."""
    coarse = torch.rand(len(crops), 1, cells, cells, device=crops.device)
    return F.interpolate(coarse, crops.shape[-2:], mode="bilinear", align_corners=True)


def _mean_of_channels(crops: Tensor) -> Tensor:
    return (crops[:, :1] + crops[:, 1:2] + crops[:, 2:]) / 3


def recolour(crops: Tensor) -> Tensor:
    """Other paint, light and cameras. It stays mild enough that a day still looks like a day."""
    turn = _uniform(crops, -0.5, 0.5) * _chance(crops, 0.5)
    crops = crops.lerp(torch.where(turn > 0, crops.roll(1, 1), crops.roll(2, 1)), turn.abs())
    crops = torch.where(_chance(crops, 0.15), crops.flip(1), crops)
    crops = _mean_of_channels(crops).lerp(crops, _uniform(crops, 0.5, 1.5) * ~_chance(crops, 0.04))
    crops = crops.clamp(1e-4, 1) ** _uniform(crops, -0.3, 0.3).exp()
    shade = 1 + (_field(crops, 5) - 0.5) * _uniform(crops, 0, 0.5)
    return (crops * shade * _uniform(crops, 0.8, 1.25) * _uniform(crops, 0.94, 1.06, 3)).clamp(0, 1)


def fog(crops: Tensor) -> Tensor:
    air = _uniform(crops, 0.55, 0.95) * _uniform(crops, 0.95, 1.05, 3)
    depth = _uniform(crops, 0.4, 1.7) * (1 + (_field(crops, 4) - 0.5) * _uniform(crops, 0, 1.2))
    return air.lerp(crops, (-depth).exp())


def night(crops: Tensor) -> Tensor:
    lamps = 1 + _field(crops, 6) ** 4 * _uniform(crops, 0, 2.5) * _chance(crops, 0.5)
    gain = _uniform(crops, -1.8, -0.5).exp() * _uniform(crops, 0.8, 1.2, 3)
    return crops.clamp(min=1e-4) ** _uniform(crops, 1, 1.5) * gain * lamps


def rain(crops: Tensor) -> Tensor:
    count, _, height, width = crops.shape
    y, x = torch.meshgrid(*(torch.arange(side, device=crops.device) for side in (height, width)), indexing="ij")
    # Streaks are the cells of a slanted grid, each of which is wet or dry by its own random number.
    lane = ((x + y * _uniform(crops, -0.5, 0.5)) / _uniform(crops, 1, 2.2)).floor().long() % width
    along = y / _uniform(crops, 10, 40) + lane * 0.618 % 1
    numbers = torch.rand(count, width * 64, device=crops.device)
    wet = numbers.gather(1, (lane * 64 + along.long() % 64).flatten(1)).view(count, 1, height, width)
    streaks = (wet < _uniform(crops, 0.015, 0.12)) * (along % 1 * torch.pi).sin() * _uniform(crops, 0.2, 0.7)
    overcast = _mean_of_channels(crops).lerp(crops, _uniform(crops, 0.6, 1)) * _uniform(crops, 0.65, 1)
    return overcast.lerp(_uniform(crops, 0.4, 0.8), _uniform(crops, 0, 0.3)).lerp(_uniform(crops, 0.8, 1), streaks)


def _blurred(crops: Tensor) -> Tensor:
    """Defocus or motion: each axis has its own strength."""
    for axis in (2, 3):
        neighbours = (crops.roll(1, axis) + crops.roll(-1, axis)) * 0.35
        neighbours = neighbours + (crops.roll(2, axis) + crops.roll(-2, axis)) * 0.15
        crops = crops.lerp(neighbours, _uniform(crops, 0, 0.7))
    return crops


def _noisy(crops: Tensor) -> Tensor:
    return crops + _uniform(crops, 0, 1) ** 2 * 0.035 * torch.randn(crops.shape, device=crops.device)


def _where(chosen: Tensor, effect: Callable[[Tensor], Tensor], crops: Tensor) -> Tensor:
    # A GPU would wait longer for the answer than the effect takes.
    if crops.is_cpu and not torch.compiler.is_compiling() and not chosen.any():
        return crops
    return torch.where(chosen, effect(crops), crops)


def degrade(crops: Tensor, weather: Tensor) -> Tensor:
    """Give each crop its `weather` (B,), then a real lens and an 8-bit sensor."""
    weather = weather.view(-1, 1, 1, 1)
    crops = _where(_chance(crops, 0.2), _blurred, crops)
    for condition, effect in ((FOGGY, fog), (NIGHT, night), (RAINY, rain)):
        crops = _where(weather == condition, effect, crops)
    crops = _where(_chance(crops, 0.25) | (weather == NIGHT), _noisy, crops)
    return (crops.clamp(0, 1) * 255).round() / 255
