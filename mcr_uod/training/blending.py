"""Letting the previous crop of a batch show through a crop: all of it faintly (mixup), or a few objects."""

from typing import NamedTuple

import numpy as np
import supervision as sv
import torch
from torch import Tensor

from mcr_uod.training.crops import Crops

_MOST_PASTED = 4
_FADE = 4
"""Pixels around a pasted box, over which its ground fades into the new one."""


class Blend(NamedTuple):
    mixed: np.ndarray  # (B,)
    windows: np.ndarray  # (B, W, 5), a box and how much shows through it
    borrowed: np.ndarray  # the rows of `Crops.boxes` that show in the next crop too


def draw_blend(crops: Crops, size: int, mixup: float, paste: float, rng: np.random.Generator) -> Blend:
    count, owner = len(crops.sources), crops.tiles // 4
    chance = rng.random(count)
    mixed = chance < mixup
    windows = np.zeros((count, _MOST_PASTED, 5), np.float32)
    windows[mixed, 0] = 0, 0, size, size, 0.5
    borrowed = [np.flatnonzero(np.roll(mixed, -1)[owner])]
    frequency = np.bincount(crops.labels)[crops.labels]
    for crop in np.flatnonzero(~mixed & (chance < mixup + paste) & (crops.sources == np.roll(crops.sources, 1))):
        offered = np.flatnonzero(owner == (crop - 1) % count)
        neighbours = crops.boxes[np.union1d(offered, np.flatnonzero(owner == crop))]
        # An object must bring no part of another with it, and hide none.
        covered = sv.box_iou_batch(crops.boxes[offered], neighbours, sv.OverlapMetric.IOS) > 0.15
        free = offered[covered.sum(1) == 1]
        rarest = free[np.argsort(frequency[free] * rng.random(len(free)))[:_MOST_PASTED]]
        windows[crop, : len(rarest)] = np.pad(crops.boxes[rarest], ((0, 0), (0, 1)), constant_values=1)
        borrowed.append(rarest)
    return Blend(mixed, windows, np.concatenate(borrowed))


def blended(crops: Tensor, behind: Tensor, windows: Tensor) -> Tensor:
    """Crops (B, 3, S, S) with `behind` showing through their windows."""
    centres = torch.arange(crops.shape[-1], device=crops.device) + 0.5
    left, top, right, bottom, opacity = windows[..., None].unbind(2)
    across, down = (
        (1 + torch.minimum(centres - low, high - centres) / _FADE).clamp(0, 1)
        for low, high in ((left, right), (top, bottom))
    )
    return crops.lerp(behind, ((opacity * down)[..., None] * across[:, :, None]).amax(1, keepdim=True))
